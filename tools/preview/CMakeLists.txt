# Debian ships ImGui's back ends only as sources. These are their names in version 1.86.
find_package(SDL2 2.0.18 CONFIG QUIET)
find_path(ANIMGRAPH_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
find_path(ANIMGRAPH_IMGUI_BACKENDS imgui_impl_sdl.cpp PATHS /usr/share/doc/libimgui-dev/examples/backends)
find_file(ANIMGRAPH_PREVIEW_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF)
if(NOT (SDL2_FOUND AND ANIMGRAPH_HAS_IMGUI AND ANIMGRAPH_IMGUI_BACKENDS AND ANIMGRAPH_STB_INCLUDE_DIR
        AND ANIMGRAPH_STB_LIBRARY))
  message(STATUS "animgraph-preview is left out: it needs SDL2, stb, and Dear ImGui with its back ends' sources")
  return()
endif()

# Not our code, so it gets neither our warnings nor our linters.
add_library(animgraph_imgui_sdl STATIC EXCLUDE_FROM_ALL
  ${ANIMGRAPH_IMGUI_BACKENDS}/imgui_impl_sdl.cpp ${ANIMGRAPH_IMGUI_BACKENDS}/imgui_impl_sdlrenderer.cpp)
target_include_directories(animgraph_imgui_sdl SYSTEM PUBLIC
  ${ANIMGRAPH_IMGUI_BACKENDS} ${ANIMGRAPH_IMGUI_INCLUDE_DIR}/backends)
target_link_libraries(animgraph_imgui_sdl PUBLIC animgraph_imgui SDL2::SDL2)
set_target_properties(animgraph_imgui_sdl PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(animgraph_preview
  character.cpp main.cpp previewer.cpp problems.cpp root_motion.cpp sheets.cpp stage.cpp transport.cpp window.cpp)
target_include_directories(animgraph_preview SYSTEM PRIVATE ${ANIMGRAPH_STB_INCLUDE_DIR})
target_link_libraries(animgraph_preview PRIVATE animgraph_art animgraph_imgui_sdl CLI11::CLI11)
target_compile_definitions(animgraph_preview PRIVATE ANIMGRAPH_PREVIEW_VERSION="${PROJECT_VERSION}"
                           ANIMGRAPH_PREVIEW_FONT="${ANIMGRAPH_PREVIEW_FONT}")
# One unit, so that the library's headers are compiled once. Reading the arguments need not be fast.
set_target_properties(animgraph_preview PROPERTIES UNITY_BUILD ON OUTPUT_NAME animgraph-preview
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
