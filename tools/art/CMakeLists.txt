# The readers of art tools' own files, for the command and the previewer.
find_package(ZLIB REQUIRED)
find_package(pugixml REQUIRED)
find_path(ANIMGRAPH_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(animgraph_art STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(animgraph_art SYSTEM PRIVATE ${ANIMGRAPH_STB_INCLUDE_DIR})
target_link_libraries(animgraph_art PUBLIC animgraph_common
                      PRIVATE animgraph::json ZLIB::ZLIB pugixml::pugixml ${ANIMGRAPH_STB_LIBRARY})
# One unit, so that the library's headers are compiled once.
set_target_properties(animgraph_art PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
