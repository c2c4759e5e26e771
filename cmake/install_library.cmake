# Installs the libraries, the headers, and the files by which pkg-config and CMake find them. No file names the
# prefix, so it may be chosen when installing, and moved afterwards.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS nonet_shared nonet_static EXPORT nonet INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/nonet TYPE INCLUDE FILES_MATCHING PATTERN *.h)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nonet)
install(EXPORT nonet NAMESPACE nonet:: FILE nonet-targets.cmake DESTINATION ${package_folder})
file(CONFIGURE OUTPUT generated/nonet-config.cmake @ONLY CONTENT
     "include(\"\${CMAKE_CURRENT_LIST_DIR}/nonet-targets.cmake\")\n")
write_basic_package_version_file(generated/nonet-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/generated/nonet-config.cmake
              ${PROJECT_BINARY_DIR}/generated/nonet-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH way_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(packaging/nonet.pc.in generated/nonet.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/generated/nonet.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
