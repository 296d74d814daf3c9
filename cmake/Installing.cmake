# Two components, each of which is also a .deb: the programs, and the engine for other projects.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
if(MARGINALIA_BUILD_CLI)
    install(TARGETS marginalia-cli)
endif()
if(MARGINALIA_BUILD_APP)
    install(TARGETS marginalia)
    install(FILES resources/desktop/marginalia.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/desktop/marginalia.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES resources/icons/marginalia.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()
# The window has its own copies inside it. These are for the command line, and for authors to start from.
install(DIRECTORY resources/examples tutorials DESTINATION ${CMAKE_INSTALL_DATADIR}/marginalia)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/marginalia)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/marginalia RENAME copyright)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/marginalia PATTERN *.sh EXCLUDE)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME engine)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Marginalia)
install(TARGETS marginalia_engine EXPORT MarginaliaTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY engine/marginalia TYPE INCLUDE FILES_MATCHING PATTERN *.h)
install(EXPORT MarginaliaTargets NAMESPACE marginalia:: DESTINATION ${package_folder})
write_basic_package_version_file(MarginaliaConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/MarginaliaConfig.cmake ${PROJECT_BINARY_DIR}/MarginaliaConfigVersion.cmake
    DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "The Marginalia project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME marginalia)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "Draw Bayesian and Markov networks, HMMs and CRFs, and step through their mathematics.")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
# What is loaded or started at run time, which the linker cannot see.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-lmodern, fonts-noto-cjk, graphviz, hicolor-icon-theme, shared-mime-info")

set(CPACK_DEBIAN_ENGINE_PACKAGE_NAME libmarginalia-dev)
set(CPACK_DEBIAN_ENGINE_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_ENGINE_DESCRIPTION "The engine as a static C++23 library for GCC 16, without Qt.")
set(CPACK_DEBIAN_ENGINE_PACKAGE_DEPENDS
    "libcsv-dev, libhwy-dev, libicu-dev, liblbfgs-dev, libpugixml-dev, libtbb-dev, nlohmann-json3-dev, zlib1g-dev")
include(CPack)
