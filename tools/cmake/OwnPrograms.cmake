# Settings of the project's own programs. None of them reaches a game that uses the library.

if(NOT TARGET animgraph::json)
  message(FATAL_ERROR "The tools, examples, tests and benchmarks need Boost.JSON 1.81 or later "
                      "(Debian 12: libboost-json1.81-dev).")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)

add_library(animgraph_strict INTERFACE)
target_link_libraries(animgraph_strict INTERFACE animgraph::animgraph)
if(NOT MSVC)
  target_compile_options(animgraph_strict INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Wcast-qual -Wdouble-promotion
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wundef
    $<$<BOOL:${ANIMGRAPH_WARNINGS_AS_ERRORS}>:-Werror>)
endif()

target_link_libraries(animgraph_compiled PRIVATE animgraph_strict)
set_target_properties(animgraph_compiled PROPERTIES EXPORT_COMPILE_COMMANDS "${CMAKE_EXPORT_COMPILE_COMMANDS}")

# For programs that only show how the library is used: optimizing them takes three times as long as compiling.
add_library(animgraph_unoptimized INTERFACE)
target_compile_options(animgraph_unoptimized INTERFACE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

find_package(Threads REQUIRED)

# Without EnTT, its test and its benchmark are left out.
find_package(EnTT 3.16 CONFIG QUIET HINTS ${PROJECT_SOURCE_DIR}/build/entt)
add_library(animgraph_entt INTERFACE)
if(EnTT_FOUND)
  target_link_libraries(animgraph_entt INTERFACE EnTT::EnTT)
  target_compile_definitions(animgraph_entt INTERFACE ANIMGRAPH_HAS_ENTT)
endif()

# Without Dear ImGui, the inspector's tests and the previewer are left out. Debian's build of it needs stb's.
add_library(animgraph_imgui INTERFACE)
find_path(ANIMGRAPH_IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui)
find_library(ANIMGRAPH_IMGUI_LIBRARY imgui)
find_library(ANIMGRAPH_STB_LIBRARY stb)
if(ANIMGRAPH_IMGUI_INCLUDE_DIR AND ANIMGRAPH_IMGUI_LIBRARY AND NOT CMAKE_CROSSCOMPILING)
  set(ANIMGRAPH_HAS_IMGUI ON)
  target_include_directories(animgraph_imgui SYSTEM INTERFACE ${ANIMGRAPH_IMGUI_INCLUDE_DIR})
  target_link_libraries(animgraph_imgui INTERFACE
    ${ANIMGRAPH_IMGUI_LIBRARY} $<$<BOOL:${ANIMGRAPH_STB_LIBRARY}>:${ANIMGRAPH_STB_LIBRARY}>)
  target_compile_definitions(animgraph_imgui INTERFACE ANIMGRAPH_HAS_IMGUI)
endif()
