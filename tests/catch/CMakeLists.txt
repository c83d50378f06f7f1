# Catch2 2.13 and 3.x behind one header and one main.
if(Catch2_VERSION_MAJOR GREATER_EQUAL 3)
  add_library(animgraph_catch INTERFACE)
  target_link_libraries(animgraph_catch INTERFACE Catch2::Catch2WithMain)
else()
  add_library(animgraph_catch STATIC EXCLUDE_FROM_ALL main.cpp)
  target_link_libraries(animgraph_catch PUBLIC Catch2::Catch2)
  # Catch2 itself is not under test, and this takes a fifth of the time to build.
  target_compile_options(animgraph_catch PRIVATE "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0;-fno-sanitize=all>")
endif()
target_include_directories(animgraph_catch INTERFACE .)
target_compile_definitions(animgraph_catch INTERFACE ANIMGRAPH_CATCH_MAJOR=${Catch2_VERSION_MAJOR}
                           ANIMGRAPH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
