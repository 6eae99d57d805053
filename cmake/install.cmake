# Installs the engine's libraries and headers as the package `connect4`.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/connect4)

install(TARGETS connect4_whole EXPORT connect4)
foreach(name game protocol solver search coach service shipped)
  install(TARGETS connect4_${name} EXPORT connect4)
  install(DIRECTORY engine/${name} DESTINATION include/connect4 FILES_MATCHING PATTERN *.h)
endforeach()
install(EXPORT connect4 NAMESPACE connect4:: FILE connect4-targets.cmake DESTINATION ${package_folder})

write_basic_package_version_file(connect4-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/connect4-config.cmake ${PROJECT_BINARY_DIR}/connect4-config-version.cmake
  DESTINATION ${package_folder})
