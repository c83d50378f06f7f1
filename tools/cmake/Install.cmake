# Installs the headers, a CMake package and pkg-config files. None depends on where it lies, or on how Boost was found.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_DATADIR}/cmake/animgraph)
write_basic_package_version_file(animgraphConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

install(DIRECTORY include/animgraph DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS animgraph EXPORT animgraphTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT animgraphTargets NAMESPACE animgraph:: DESTINATION ${package_dir})
install(FILES tools/cmake/animgraphConfig.cmake tools/cmake/JsonTarget.cmake tools/cmake/boost_json.cpp
              tools/cmake/CompiledTarget.cmake tools/cmake/compiled.cpp
              tools/cmake/AnimgraphData.cmake ${PROJECT_BINARY_DIR}/animgraphConfigVersion.cmake
        DESTINATION ${package_dir})

set(pkgconfig_dir ${CMAKE_INSTALL_DATADIR}/pkgconfig)
file(RELATIVE_PATH include_from_pkgconfig ${CMAKE_INSTALL_FULL_DATADIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
foreach(name animgraph animgraph-json)
  configure_file(tools/cmake/${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${pkgconfig_dir})
endforeach()

install(DIRECTORY schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/animgraph)
install(FILES tools/debuggers/animgraph_gdb.py tools/debuggers/animgraph.natvis
        DESTINATION ${CMAKE_INSTALL_DATADIR}/animgraph/debuggers)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
if(TARGET animgraph_cli)
  install(TARGETS animgraph_cli OPTIONAL)
endif()
