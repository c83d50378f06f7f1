# Each example runs from the project's root. As a test, it must print what its .expected file holds.
function(animgraph_example name)
  add_executable(example_${name} ${name}.cpp)
  target_link_libraries(example_${name} PRIVATE animgraph_strict ${ARGN})
  set_target_properties(example_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(ANIMGRAPH_BUILD_TESTS)
    animgraph_test_output(example_${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.expected)
  endif()
endfunction()

animgraph_example(custom_ecs animgraph::json)
animgraph_example(behaviour_tree)
