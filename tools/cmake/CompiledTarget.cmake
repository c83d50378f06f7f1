# Defines animgraph::compiled, which needs animgraph::json. It is built by the game, with the game's compiler.
function(animgraph_add_compiled_target)
  add_library(animgraph_compiled STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/compiled.cpp)
  # A game that never links it should not find it in its compilation database either.
  set_target_properties(animgraph_compiled PROPERTIES
    POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_compile_definitions(animgraph_compiled PUBLIC ANIMGRAPH_SEPARATE_COMPILATION)
  # Private, so that Boost's include path and the big-object flag reach only this file.
  target_link_libraries(animgraph_compiled PUBLIC animgraph::animgraph PRIVATE animgraph::json)
  animgraph_keep_exceptions(animgraph_compiled)
  animgraph_publish(compiled)
endfunction()
