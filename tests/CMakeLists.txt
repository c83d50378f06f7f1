find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Runs a program from the project's root, with any further arguments, and compares what it prints with a file.
function(animgraph_test_output target expected)
  add_test(NAME ${target} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
           COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${target}> -DEXPECTED=${expected} "-DARGUMENTS=${ARGN}"
                   "-DEMULATOR=${CMAKE_CROSSCOMPILING_EMULATOR}" -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/expect_output.cmake)
endfunction()

# One unit for each group: the library's templates and Catch2 are compiled four times, not fifty.
function(animgraph_test_group target group)
  list(TRANSFORM ARGN PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_include_directories(${target} PRIVATE .)
  target_link_libraries(${target} PRIVATE
    animgraph_editing animgraph::json animgraph_catch animgraph_entt animgraph_imgui Threads::Threads)
endfunction()

# Tests of single cases take far longer to optimize than to run. The random games run the same inline paths optimized.
add_library(animgraph_case_tests OBJECT)
target_link_libraries(animgraph_case_tests PRIVATE animgraph_unoptimized)
animgraph_test_group(animgraph_case_tests loading
  core/*.cpp definition/*.cpp compile/*.cpp json/*.cpp gamedata/*.cpp scenarios/*.cpp support/support.cpp)
animgraph_test_group(animgraph_case_tests runtime runtime/*.cpp adapters/*.cpp)
animgraph_test_group(animgraph_case_tests editing editing/*.cpp)

add_executable(animgraph_tests support/count_allocations.cpp)
target_link_libraries(animgraph_tests PRIVATE animgraph_case_tests)
animgraph_test_group(animgraph_tests random properties/*.cpp analysis/*.cpp fuzz/*_test.cpp fuzz/targets.cpp
  fuzz/edit_target.cpp)
# Optimized, the random games are cheap enough for many more.
target_compile_definitions(animgraph_tests PRIVATE
  "$<$<CONFIG:Release>:ANIMGRAPH_GAME_FACTOR=10;ANIMGRAPH_PROOF_FACTOR=4>")

# The readers of art files, and so their fuzz targets, come with the tools.
add_library(animgraph_fuzzed_art INTERFACE)
if(TARGET animgraph_art AND ANIMGRAPH_HAS_ART)
  target_link_libraries(animgraph_fuzzed_art INTERFACE animgraph_art)
  file(GLOB art_targets CONFIGURE_DEPENDS fuzz/*_targets.cpp)
  animgraph_test_group(animgraph_tests random fuzz/*_targets.cpp)
endif()
target_link_libraries(animgraph_tests PRIVATE animgraph_fuzzed_art)

foreach(tag core definition compile json runtime analysis adapters editing properties fuzz gamedata scenarios)
  add_test(NAME ${tag} COMMAND animgraph_tests "[${tag}]" --warn NoAssertions)
endforeach()

# By path, since a cross build would run the target Python3::Interpreter in its emulator.
add_test(NAME public_use COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/docs/test_public_use.py)
add_test(NAME include_order COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/docs/test_include_order.py)

if(ANIMGRAPH_BUILD_TOOLS AND NOT CMAKE_CROSSCOMPILING)
  set(command_tests docs cli export_layouts generators mistakes output)
  if(ANIMGRAPH_HAS_ART)
    list(APPEND command_tests atlases init olympe pack pack_pictures repack)
  endif()
  foreach(test IN LISTS command_tests)
    set(folder $<IF:$<STREQUAL:${test},docs>,docs,cli>)
    add_test(NAME ${test} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/test_${test}.py)
  endforeach()
  # The system's Python has the jsonschema package; the first on the path may not.
  foreach(python ${Python3_EXECUTABLE} /usr/bin/python3)
    execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE lacks_jsonschema ERROR_QUIET)
    if(NOT lacks_jsonschema AND NOT TEST schemas)
      add_test(NAME schemas COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/cli/test_schemas.py)
      list(APPEND command_tests schemas)
    endif()
  endforeach()
  add_test(NAME folders COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/cli/test_folders.py)
  list(APPEND command_tests folders)
  set_tests_properties(${command_tests} PROPERTIES ENVIRONMENT ANIMGRAPH=$<TARGET_FILE:animgraph_cli>)
  add_test(NAME model COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/model/compare.py
                              $<TARGET_FILE:animgraph_cli> --count 300)
endif()

find_program(ANIMGRAPH_XVFB Xvfb)
find_program(ANIMGRAPH_XDOTOOL xdotool)
if(TARGET animgraph_preview AND ANIMGRAPH_HAS_ART AND ANIMGRAPH_XVFB AND ANIMGRAPH_XDOTOOL)
  function(animgraph_test_in_window name script program)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/preview/${script} ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
      "ANIMGRAPH_PREVIEW=$<TARGET_FILE:${program}>;ANIMGRAPH=$<TARGET_FILE:animgraph_cli>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tools/pictures:${CMAKE_CURRENT_SOURCE_DIR}/cli")
  endfunction()
  animgraph_test_in_window(preview test_preview.py animgraph_preview)
  animgraph_test_in_window(editor test_editor.py animgraph_preview)
  if(TARGET animgraph_preview_newer_imgui)
    animgraph_test_in_window(editor_newer_imgui test_editor.py animgraph_preview_newer_imgui -k art -k screens)
  endif()
endif()

option(ANIMGRAPH_BUILD_FUZZER "Build the libFuzzer program; the fuzz preset has its flags" OFF)
if(ANIMGRAPH_BUILD_FUZZER)
  add_executable(animgraph_fuzzer fuzz/fuzzer.cpp fuzz/targets.cpp fuzz/edit_target.cpp ${art_targets})
  target_include_directories(animgraph_fuzzer PRIVATE .)
  target_link_libraries(animgraph_fuzzer PRIVATE animgraph_editing animgraph_fuzzed_art)
  target_compile_definitions(animgraph_fuzzer PRIVATE ANIMGRAPH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_options(animgraph_fuzzer PRIVATE -fsanitize=fuzzer)
  set_target_properties(animgraph_fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

add_subdirectory(packaging)
add_subdirectory(release)
if(ANIMGRAPH_BUILD_EXAMPLES)
  add_subdirectory(docs)
endif()
