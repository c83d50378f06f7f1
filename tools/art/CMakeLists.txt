# The readers of art tools' own files, and what starts a character from them, for the command and the previewer.
find_package(ZLIB QUIET)
find_package(pugixml QUIET)
find_path(ANIMGRAPH_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)

file(GLOB starters CONFIGURE_DEPENDS plain/*.cpp starter/*.cpp repacker.cpp)
file(GLOB_RECURSE readers CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM readers ${starters} ${CMAKE_CURRENT_SOURCE_DIR}/no_readers.cpp)

add_library(animgraph_art STATIC EXCLUDE_FROM_ALL ${starters})
target_link_libraries(animgraph_art PUBLIC animgraph_common)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 19)
  target_compile_options(animgraph_art PRIVATE -Wno-deprecated-declarations)  # for a call inside libstdc++ 12's stable_sort
endif()
# Two units, so that the library's headers are not compiled for each file.
set_target_properties(animgraph_art PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${starters} PROPERTIES UNITY_GROUP starters)
set_source_files_properties(${readers} PROPERTIES UNITY_GROUP readers)
set_source_files_properties(picture_decoder.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # it configures stb_image

if(ZLIB_FOUND AND pugixml_FOUND AND ANIMGRAPH_STB_INCLUDE_DIR AND ANIMGRAPH_STB_LIBRARY)
  target_sources(animgraph_art PRIVATE ${readers})
  target_compile_definitions(animgraph_art INTERFACE ANIMGRAPH_HAS_ART)
  target_include_directories(animgraph_art SYSTEM PRIVATE ${ANIMGRAPH_STB_INCLUDE_DIR})
  target_link_libraries(animgraph_art PRIVATE animgraph::json ZLIB::ZLIB pugixml::pugixml ${ANIMGRAPH_STB_LIBRARY})
  set(ANIMGRAPH_HAS_ART ON CACHE INTERNAL "")
else()
  message(WARNING "The animgraph command will read only JSON. For pictures, atlases and Aseprite's files it needs zlib, "
                  "stb and pugixml (Debian: zlib1g-dev libstb-dev libpugixml-dev).")
  target_sources(animgraph_art PRIVATE no_readers.cpp)
  set(ANIMGRAPH_HAS_ART OFF CACHE INTERNAL "")
endif()
