find_package(SDL2 2.0.18 CONFIG QUIET)
find_package(OpenGL QUIET)
find_path(ANIMGRAPH_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
find_file(ANIMGRAPH_PREVIEW_FONT DejaVuSans.ttf PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu dejavu TTF)

# Most packages of Dear ImGui have its back ends in the library, with their headers beside its own. Debian ships their
# sources, as a checkout has them. The one for SDL2 got its 2 in version 1.89.3.
if(NOT EXISTS ${ANIMGRAPH_IMGUI_INCLUDE_DIR}/imgui_impl_opengl3.h)
  find_path(ANIMGRAPH_IMGUI_BACKENDS imgui_impl_opengl3.cpp
            PATHS ${ANIMGRAPH_IMGUI_INCLUDE_DIR}/backends /usr/share/doc/libimgui-dev/examples/backends)
  file(GLOB backends ${ANIMGRAPH_IMGUI_BACKENDS}/imgui_impl_opengl3.cpp ${ANIMGRAPH_IMGUI_BACKENDS}/imgui_impl_sdl.cpp
       ${ANIMGRAPH_IMGUI_BACKENDS}/imgui_impl_sdl2.cpp)
endif()
if(NOT (SDL2_FOUND AND OPENGL_FOUND AND ANIMGRAPH_HAS_IMGUI AND ANIMGRAPH_STB_INCLUDE_DIR AND ANIMGRAPH_STB_LIBRARY
        AND (backends OR EXISTS ${ANIMGRAPH_IMGUI_INCLUDE_DIR}/imgui_impl_opengl3.h)))
  message(STATUS "animgraph-preview is left out: it needs SDL2, OpenGL, stb, and Dear ImGui with its back ends for both")
  return()
endif()

set(screen_libraries animgraph_imgui SDL2::SDL2 OpenGL::GL ${CMAKE_DL_LIBS})
if(backends)
  # Not our code, so it gets none of our warnings, linters and checks.
  add_library(animgraph_imgui_backends STATIC EXCLUDE_FROM_ALL ${backends})
  target_include_directories(animgraph_imgui_backends SYSTEM PUBLIC
    ${ANIMGRAPH_IMGUI_BACKENDS} ${ANIMGRAPH_IMGUI_INCLUDE_DIR}/backends)
  target_link_libraries(animgraph_imgui_backends PUBLIC ${screen_libraries})
  set_target_properties(animgraph_imgui_backends PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(animgraph_imgui_backends PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-sanitize=undefined>)
  set(screen_libraries animgraph_imgui_backends)
endif()

file(GLOB shell CONFIGURE_DEPENDS *.cpp graph/*.cpp)
file(GLOB forms CONFIGURE_DEPENDS forms/*.cpp clips/*.cpp)
add_executable(animgraph_preview ${shell} ${forms})
target_include_directories(animgraph_preview SYSTEM PRIVATE ${ANIMGRAPH_STB_INCLUDE_DIR})
target_link_libraries(animgraph_preview PRIVATE animgraph_editing animgraph_art ${screen_libraries} CLI11::CLI11)
target_compile_definitions(animgraph_preview PRIVATE ANIMGRAPH_PREVIEW_VERSION="${PROJECT_VERSION}"
                           ANIMGRAPH_PREVIEW_FONT="${ANIMGRAPH_PREVIEW_FONT}")
# Few units, so that the library's headers are not compiled for each file. Only the first need be fast: it has the
# canvas and its layout.
set_target_properties(animgraph_preview PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP OUTPUT_NAME animgraph-preview
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set_source_files_properties(${shell} PROPERTIES UNITY_GROUP shell)
set_source_files_properties(${forms} PROPERTIES UNITY_GROUP forms)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
