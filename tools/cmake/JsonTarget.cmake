# Functions that find Boost.JSON and define animgraph::json. animgraph::animgraph needs no Boost.

set(ANIMGRAPH_BOOST_JSON "auto" CACHE STRING "Where Boost.JSON's compiled part comes from")
set_property(CACHE ANIMGRAPH_BOOST_JSON PROPERTY STRINGS auto link source external)

# For a target that compiles Boost in a game that may have no exceptions. Without them, g++ refuses Boost 1.81's source,
# and the game would have to define boost::throw_exception.
function(animgraph_keep_exceptions target)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fexceptions>)
  endif()
endfunction()

# Gives the target animgraph_<name> the name animgraph::<name>. An alias would not do: install(EXPORT) refuses a library
# that links a target outside every export set, unless that is imported.
function(animgraph_publish name)
  add_library(animgraph::${name} INTERFACE IMPORTED GLOBAL)
  set_target_properties(animgraph::${name} PROPERTIES INTERFACE_LINK_LIBRARIES animgraph_${name} SYSTEM OFF)
endfunction()

# Sets <mode_variable> to link, source or external. If that cannot be had, it is empty and <problem_variable> says why.
function(animgraph_find_boost_json mode_variable problem_variable)
  set(${mode_variable} "" PARENT_SCOPE)
  set(${problem_variable} "" PARENT_SCOPE)
  set(mode "${ANIMGRAPH_BOOST_JSON}")
  if(NOT mode MATCHES "^(auto|link|source|external)$")
    set(${problem_variable} "ANIMGRAPH_BOOST_JSON is '${mode}', but must be auto, link, source or external." PARENT_SCOPE)
    return()
  endif()
  if(mode MATCHES "auto|link" AND NOT TARGET Boost::json)
    find_package(Boost 1.81 CONFIG QUIET COMPONENTS json)
  endif()
  if(mode STREQUAL "auto" AND TARGET Boost::json)
    set(mode link)
  elseif(mode STREQUAL "auto")
    set(mode source)
  endif()
  if(NOT mode STREQUAL "link")
    find_path(ANIMGRAPH_BOOST_INCLUDE_DIR boost/json/src.hpp HINTS ${Boost_INCLUDE_DIRS} ${BOOST_ROOT} ${Boost_ROOT}
              PATH_SUFFIXES include)
  endif()
  if((mode STREQUAL "link" AND NOT TARGET Boost::json) OR (mode STREQUAL "source" AND NOT ANIMGRAPH_BOOST_INCLUDE_DIR))
    set(${problem_variable} "There is no Boost.JSON for ANIMGRAPH_BOOST_JSON=${ANIMGRAPH_BOOST_JSON}. \
Install Boost 1.81 or later (Debian 12: libboost-json1.81-dev), or add its folder to CMAKE_PREFIX_PATH." PARENT_SCOPE)
  else()
    set(${mode_variable} ${mode} PARENT_SCOPE)
  endif()
endfunction()

function(animgraph_add_json_target mode)
  if(mode STREQUAL "source")
    add_library(animgraph_json STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/boost_json.cpp)
    set_target_properties(animgraph_json PROPERTIES POSITION_INDEPENDENT_CODE ON)
    animgraph_keep_exceptions(animgraph_json)
    target_compile_definitions(animgraph_json PUBLIC BOOST_JSON_NO_LIB BOOST_CONTAINER_NO_LIB)
    set(scope PUBLIC)
  else()
    add_library(animgraph_json INTERFACE)
    set(scope INTERFACE)
  endif()
  target_link_libraries(animgraph_json ${scope} animgraph::animgraph)
  # Unoptimized, a file that calls the loaders has more sections than a plain Windows object file can hold.
  if(MSVC)
    target_compile_options(animgraph_json INTERFACE $<$<COMPILE_LANGUAGE:CXX>:/bigobj>)
  elseif(MINGW)
    target_compile_options(animgraph_json INTERFACE "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa$<COMMA>-mbig-obj>")
  endif()
  if(mode STREQUAL "link")
    target_link_libraries(animgraph_json INTERFACE Boost::json)
  elseif(ANIMGRAPH_BOOST_INCLUDE_DIR)
    target_include_directories(animgraph_json SYSTEM ${scope} ${ANIMGRAPH_BOOST_INCLUDE_DIR})
  endif()
  animgraph_publish(json)
endfunction()
