# Each example runs from the project's root. As a test, it must print what its .expected file holds.
function(animgraph_example name)
  add_executable(example_${name} ${name}.cpp)
  target_link_libraries(example_${name} PRIVATE animgraph_strict animgraph_unoptimized ${ARGN})
  set_target_properties(example_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  if(ANIMGRAPH_BUILD_TESTS)
    animgraph_test_output(example_${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name}.expected)
  endif()
endfunction()

add_library(example_gamedata STATIC gamedata.cpp)
target_link_libraries(example_gamedata PRIVATE animgraph_strict animgraph_unoptimized PUBLIC animgraph::compiled)

foreach(name custom_ecs archetypes game_objects rollback)
  animgraph_example(${name} example_gamedata)
endforeach()
animgraph_example(threads example_gamedata Threads::Threads)
animgraph_example(behaviour_tree animgraph::compiled)
add_subdirectory(arena)
