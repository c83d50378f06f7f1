# Compiled once for the command, the previewer and the tests.
add_library(animgraph_common STATIC EXCLUDE_FROM_ALL
  common/bank_writer.cpp common/data_files.cpp common/json_value.cpp common/output.cpp common/script.cpp
  common/script_player.cpp common/spelt_out_bank.cpp)
set_target_properties(animgraph_common PROPERTIES UNITY_BUILD ON)
target_include_directories(animgraph_common PUBLIC .)
target_link_libraries(animgraph_common PUBLIC animgraph_strict animgraph::compiled PRIVATE animgraph::json)

# The editor's model. It needs no window, so the tests have it wherever they are built.
file(GLOB editing CONFIGURE_DEPENDS preview/editing/*.cpp)
add_library(animgraph_editing STATIC EXCLUDE_FROM_ALL ${editing})
set_target_properties(animgraph_editing PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(animgraph_editing PUBLIC animgraph_common)

if(ANIMGRAPH_BUILD_TOOLS)
  find_package(CLI11 REQUIRED)
  add_subdirectory(art)
  add_executable(animgraph_cli
    cli/check.cpp cli/convert.cpp cli/generate.cpp cli/init.cpp cli/load_option.cpp cli/main.cpp cli/pack.cpp
    cli/pairs.cpp cli/repack.cpp cli/run.cpp cli/sheets.cpp)
  target_link_libraries(animgraph_cli PRIVATE animgraph_art CLI11::CLI11)
  target_compile_definitions(animgraph_cli PRIVATE ANIMGRAPH_CLI_VERSION="${PROJECT_VERSION}")
  set_target_properties(animgraph_cli PROPERTIES OUTPUT_NAME animgraph RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  # Two units, so that the library's headers are compiled once, and CLI11 once. Reading the arguments need not be fast.
  set_target_properties(animgraph_cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  set_source_files_properties(cli/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  if(ANIMGRAPH_BUILD_PREVIEW)
    add_subdirectory(preview)
  endif()
endif()
