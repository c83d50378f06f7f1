# The wiring of the tests that pin each release. Unlike their folders, it may be edited.

set(folder ${CMAKE_CURRENT_SOURCE_DIR}/v0_1_0)
file(GLOB sources ${folder}/*.cpp)
list(REMOVE_ITEM sources ${folder}/assert_hook.cpp)

option(ANIMGRAPH_TEST_RELEASES_COMPILED "Build the pinned program with animgraph::compiled, not header-only" OFF)
add_executable(animgraph_release_0_1_0 ${sources})
target_link_libraries(animgraph_release_0_1_0 PRIVATE
  animgraph_strict animgraph::json animgraph_entt animgraph_imgui
  $<$<BOOL:${ANIMGRAPH_TEST_RELEASES_COMPILED}>:animgraph::compiled>)
if(MINGW)  # unoptimized, one unit has too many section names for its assembler, and several take its linker many minutes
  target_compile_options(animgraph_release_0_1_0 PRIVATE -O1)
else()
  target_link_libraries(animgraph_release_0_1_0 PRIVATE animgraph_unoptimized)
endif()
target_compile_definitions(animgraph_release_0_1_0 PRIVATE
  RELEASE_FOLDER="${folder}" RELEASE_PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
# One unit, but for the files that show what a header gives alone.
set_target_properties(animgraph_release_0_1_0 PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
foreach(name fwd_alone name_alone values definition_structs analysis_alone)
  set_source_files_properties(${folder}/${name}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endforeach()
add_test(NAME release_0_1_0 COMMAND animgraph_release_0_1_0)

add_executable(animgraph_release_0_1_0_assert ${folder}/assert_hook.cpp)
target_link_libraries(animgraph_release_0_1_0_assert PRIVATE animgraph_strict animgraph_unoptimized)
add_test(NAME release_0_1_0_assert COMMAND animgraph_release_0_1_0_assert)

if(ANIMGRAPH_BUILD_TOOLS AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME release_0_1_0_command COMMAND Python3::Interpreter ${folder}/test_command.py)
  set(programs ANIMGRAPH=$<TARGET_FILE:animgraph_cli>)
  if(TARGET animgraph_preview)
    list(APPEND programs ANIMGRAPH_PREVIEW=$<TARGET_FILE:animgraph_preview>)
  endif()
  set_tests_properties(release_0_1_0_command PROPERTIES ENVIRONMENT "${programs}")

  # That release needed no library for art files. The stand-ins come first, so the readers' unit is not linked.
  if(ANIMGRAPH_HAS_ART)
    add_executable(animgraph_json_only $<TARGET_OBJECTS:animgraph_cli> ${PROJECT_SOURCE_DIR}/tools/art/no_readers.cpp)
    target_link_libraries(animgraph_json_only PRIVATE animgraph_art animgraph_unoptimized)
    add_test(NAME release_0_1_0_json_only COMMAND Python3::Interpreter ${folder}/test_command.py)
    set_tests_properties(release_0_1_0_json_only PROPERTIES ENVIRONMENT ANIMGRAPH=$<TARGET_FILE:animgraph_json_only>)
  endif()
endif()
