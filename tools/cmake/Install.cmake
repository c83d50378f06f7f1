# Installs the headers and a CMake package. Nothing in it depends on where it lies, or on how this copy found Boost.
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
install(DIRECTORY schemas DESTINATION ${CMAKE_INSTALL_DATADIR}/animgraph)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
if(TARGET animgraph_cli)
  install(TARGETS animgraph_cli OPTIONAL)
endif()
