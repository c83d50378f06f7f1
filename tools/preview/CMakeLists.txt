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

set(imgui animgraph_imgui)
if(backends)
  # Not our code, so it gets none of our warnings, linters and checks.
  add_library(animgraph_imgui_backends STATIC EXCLUDE_FROM_ALL ${backends})
  target_include_directories(animgraph_imgui_backends SYSTEM PUBLIC
    ${ANIMGRAPH_IMGUI_BACKENDS} ${ANIMGRAPH_IMGUI_INCLUDE_DIR}/backends)
  target_link_libraries(animgraph_imgui_backends PUBLIC animgraph_imgui SDL2::SDL2 ${CMAKE_DL_LIBS})
  set_target_properties(animgraph_imgui_backends PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_compile_options(animgraph_imgui_backends PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-sanitize=undefined>)
  set(imgui animgraph_imgui_backends)
endif()

# Few units, so that the library's headers are not compiled for each file. Reading the arguments need not be fast.
file(GLOB shell CONFIGURE_DEPENDS *.cpp graph/*.cpp)
file(GLOB forms CONFIGURE_DEPENDS forms/*.cpp clips/*.cpp)
list(FILTER shell EXCLUDE REGEX /main.cpp$)
set_source_files_properties(${shell} PROPERTIES UNITY_GROUP shell)
set_source_files_properties(${forms} PROPERTIES UNITY_GROUP forms)
add_library(animgraph_preview_main OBJECT main.cpp)
target_link_libraries(animgraph_preview_main PRIVATE animgraph_common animgraph_unoptimized CLI11::CLI11)
target_compile_definitions(animgraph_preview_main PRIVATE ANIMGRAPH_PREVIEW_VERSION="${PROJECT_VERSION}")

# Further arguments are libraries, Dear ImGui among them.
function(animgraph_add_editor target)
  add_executable(${target} ${shell} ${forms})
  target_include_directories(${target} SYSTEM PRIVATE ${ANIMGRAPH_STB_INCLUDE_DIR})
  target_link_libraries(${target} PRIVATE
    animgraph_preview_main animgraph_editing animgraph_art ${ARGN} SDL2::SDL2 OpenGL::GL ${ANIMGRAPH_STB_LIBRARY})
  target_compile_definitions(${target} PRIVATE ANIMGRAPH_PREVIEW_FONT="${ANIMGRAPH_PREVIEW_FONT}")
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

animgraph_add_editor(animgraph_preview ${imgui})
set_target_properties(animgraph_preview PROPERTIES OUTPUT_NAME animgraph-preview
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# For the tests, once more with the newer Dear ImGui that `tools/dev test` fetches.
set(newer ${PROJECT_SOURCE_DIR}/build/imgui)
if(ANIMGRAPH_BUILD_TESTS AND EXISTS ${newer}/lib/libimgui.so)
  animgraph_add_editor(animgraph_preview_newer_imgui ${newer}/lib/libimgui.so animgraph_unoptimized)
  target_include_directories(animgraph_preview_newer_imgui SYSTEM PRIVATE ${newer}/include)
  set_target_properties(animgraph_preview_newer_imgui PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()
