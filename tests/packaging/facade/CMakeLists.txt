# The facade's singletons across a shared library. A hidden one shares them by itself. A sealed one, which is a Windows
# DLL or has a version script, must adopt them.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
link_libraries(animgraph_strict animgraph_unoptimized animgraph::compiled)

add_library(facade_library OBJECT library.cpp)
add_library(facade_game OBJECT game.cpp)

function(animgraph_test_facade kind)
  add_library(facade_${kind}_library SHARED $<TARGET_OBJECTS:facade_library>)
  add_executable(facade_${kind} $<TARGET_OBJECTS:facade_game>)
  target_link_libraries(facade_${kind} PRIVATE facade_${kind}_library)
  animgraph_test_output(facade_${kind} ${CMAKE_CURRENT_SOURCE_DIR}/${kind}.expected)
endfunction()

if(NOT WIN32)
  animgraph_test_facade(hidden)
endif()
if(WIN32)
  animgraph_test_facade(sealed)
elseif(NOT APPLE)
  animgraph_test_facade(sealed)
  target_link_options(facade_sealed_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/sealed.map)
endif()
