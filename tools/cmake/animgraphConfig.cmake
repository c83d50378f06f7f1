include(${CMAKE_CURRENT_LIST_DIR}/animgraphTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/JsonTarget.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/CompiledTarget.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/AnimgraphData.cmake)
