include(CMakeFindDependencyMacro)
find_dependency(animgraph COMPONENTS json compiled)
include(${CMAKE_CURRENT_LIST_DIR}/engineTargets.cmake)
