# Defines animgraph::compiled, if there is an animgraph::json. It is built by the game, with the game's compiler.

if(TARGET animgraph::json AND NOT TARGET animgraph::compiled)
  add_library(animgraph_compiled STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/compiled.cpp)
  add_library(animgraph::compiled ALIAS animgraph_compiled)
  # A game that never links it should not find it in its compilation database either.
  set_target_properties(animgraph_compiled PROPERTIES
    POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
  target_compile_definitions(animgraph_compiled PUBLIC ANIMGRAPH_SEPARATE_COMPILATION)
  # Private, so that Boost's include path and the big-object flag reach only this file.
  target_link_libraries(animgraph_compiled PUBLIC animgraph::animgraph PRIVATE animgraph::json)
  animgraph_keep_exceptions(animgraph_compiled)
endif()
