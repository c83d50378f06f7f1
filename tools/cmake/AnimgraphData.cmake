# animgraph_add_data(<target> <folder> [HEADER <name>] [NAMESPACE <name>] [STRICT] [CHECK_OPTIONS <option>...]
#                    [SPRITES <file>...] [PACK_OPTIONS <option>...])
#
# Before <target> is built, packs the SPRITES into the folder and whatever was packed before, checks the folder, and
# writes a header of its names for the target to include.
# It runs at every build, since the folder may gain files or import from outside; an unchanged header keeps its time.
function(animgraph_add_data target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "STRICT" "HEADER;NAMESPACE" "CHECK_OPTIONS;SPRITES;PACK_OPTIONS")
  if(arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "animgraph_add_data: unknown, or without a value: "
                        "${arg_UNPARSED_ARGUMENTS} ${arg_KEYWORDS_MISSING_VALUES}")
  endif()
  if(TARGET animgraph_cli AND NOT ANIMGRAPH_COMMAND AND NOT CMAKE_CROSSCOMPILING)
    set(command animgraph_cli)
  else()
    find_program(ANIMGRAPH_COMMAND animgraph HINTS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../bin)
    set(command ${ANIMGRAPH_COMMAND})
  endif()
  if(NOT command)
    message(FATAL_ERROR "animgraph_add_data needs the animgraph command. Set ANIMGRAPH_BUILD_TOOLS to ON before adding "
                        "animgraph (it needs CLI11), or set ANIMGRAPH_COMMAND to a built one.")
  endif()

  get_filename_component(folder "${folder}" ABSOLUTE)
  set(step ${target}_animgraph_data)
  set(number 1)
  while(TARGET ${step})
    math(EXPR number "${number} + 1")
    set(step ${target}_animgraph_data${number})
  endwhile()
  set(steps)
  if(arg_SPRITES)
    list(APPEND steps COMMAND ${command} pack ${arg_SPRITES} --out "${folder}" ${arg_PACK_OPTIONS})
  endif()
  list(APPEND steps COMMAND ${command} repack "${folder}"
                    COMMAND ${command} check $<$<BOOL:${arg_STRICT}>:--strict> "${folder}" ${arg_CHECK_OPTIONS})
  if(arg_HEADER)
    set(include_dir "${CMAKE_CURRENT_BINARY_DIR}/${step}_include")
    set(header "${include_dir}/${arg_HEADER}")
    list(APPEND steps COMMAND ${command} header "${folder}" --out "${header}"
                      $<$<BOOL:${arg_NAMESPACE}>:--namespace=${arg_NAMESPACE}> BYPRODUCTS "${header}")
    target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${include_dir}>")
  endif()
  add_custom_target(${step} ${steps} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" COMMAND_EXPAND_LISTS VERBATIM
                    COMMENT "Checking ${folder}")
  add_dependencies(${target} ${step})
endfunction()
