add_subdirectory(facade)

# These build games of their own, so once is enough.
option(ANIMGRAPH_TEST_PACKAGING "Test each way of adding the library to a game" OFF)
if(NOT ANIMGRAPH_TEST_PACKAGING)
  return()
endif()

set(entt_includes $<TARGET_PROPERTY:animgraph_entt,INTERFACE_INCLUDE_DIRECTORIES>)
set(imgui_includes $<TARGET_PROPERTY:animgraph_imgui,INTERFACE_INCLUDE_DIRECTORIES>)
set(warnings $<TARGET_PROPERTY:animgraph_strict,INTERFACE_COMPILE_OPTIONS>)
set(environment
  "ANIMGRAPH_WARNINGS=$<JOIN:${warnings}, >"
  ANIMGRAPH_OBJECT=$<TARGET_OBJECTS:animgraph_compiled>
  "ANIMGRAPH_ADAPTERS=$<$<BOOL:${EnTT_FOUND}>:entt> $<$<BOOL:${ANIMGRAPH_HAS_IMGUI}>:imgui>"
  ANIMGRAPH_ADAPTER_INCLUDES=$<JOIN:${entt_includes},:>:$<JOIN:${imgui_includes},:>)

function(animgraph_test_packaging name script)
  add_test(NAME packaging_${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
  set_tests_properties(packaging_${name} PROPERTIES ENVIRONMENT "${environment}" COST 100)  # the longest start first
endfunction()

foreach(group Ways Engines Compiled)
  animgraph_test_packaging(${group} test_packaging.py ${group})
endforeach()
animgraph_test_packaging(Installed test_installed.py)
animgraph_test_packaging(Macros test_macros.py)
animgraph_test_packaging(Compilers test_compilers.py)
animgraph_test_packaging(Debuggers test_debuggers.py)

# Its game borrows the compiled library, and its other commands are those that were built here.
if(COMMAND animgraph_test_in_window)
  list(APPEND environment PYTHONPATH=${PROJECT_SOURCE_DIR}/tools/pictures "PATH=${PROJECT_BINARY_DIR}/bin:$ENV{PATH}"
                          CMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CURRENT_SOURCE_DIR}/borrow_object.sh)
  animgraph_test_packaging(Tutorial test_tutorial.py)
endif()
