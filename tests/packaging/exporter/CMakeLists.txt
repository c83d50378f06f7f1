# An engine that links every target of animgraph, and installs a CMake package of its own.
cmake_minimum_required(VERSION 3.21)
project(engine CXX)
if(VENDORED)
  set(ANIMGRAPH_INSTALL ON)
  add_subdirectory(../animgraph animgraph)
else()
  find_package(animgraph REQUIRED COMPONENTS json compiled)
endif()

file(CONFIGURE OUTPUT engine.cpp CONTENT "")
add_library(engine STATIC ${PROJECT_BINARY_DIR}/engine.cpp)
target_link_libraries(engine PUBLIC animgraph::animgraph animgraph::compiled PRIVATE animgraph::json)

install(TARGETS engine EXPORT engineTargets)
install(EXPORT engineTargets NAMESPACE engine:: DESTINATION share/cmake/engine)
install(FILES engineConfig.cmake DESTINATION share/cmake/engine)
