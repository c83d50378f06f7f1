# The README's program must compile, and print the text block that follows it.
# The packaging tests build its twin in the integration guide header-only.
set(readme ${PROJECT_SOURCE_DIR}/README.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${readme})
file(READ ${readme} text)
if(NOT text MATCHES "```cpp\n([^`]*)```[^`]*```text\n([^`]*)```")
  message(FATAL_ERROR "README.md has no C++ block with a text block after it")
endif()
set(program "${CMAKE_MATCH_1}")
set(output "${CMAKE_MATCH_2}")
file(CONFIGURE OUTPUT readme.cpp CONTENT "@program@" @ONLY)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/readme.expected "${output}")

add_executable(readme_program ${CMAKE_CURRENT_BINARY_DIR}/readme.cpp)
target_link_libraries(readme_program PRIVATE animgraph_strict animgraph_unoptimized animgraph::compiled)
animgraph_test_output(readme_program ${CMAKE_CURRENT_BINARY_DIR}/readme.expected)
