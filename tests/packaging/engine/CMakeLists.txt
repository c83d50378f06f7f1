# An engine in a shared library with hidden symbols, which already compiles Boost.JSON, and a game on top of it.
cmake_minimum_required(VERSION 3.21)
project(game CXX)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(ANIMGRAPH_BOOST_JSON external CACHE STRING "")
add_subdirectory(animgraph)

add_library(engine SHARED engine.cpp loading.cpp)
target_link_libraries(engine PRIVATE animgraph::json PUBLIC animgraph::animgraph)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE engine)
