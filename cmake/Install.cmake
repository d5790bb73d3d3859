# The component `engine` is for games; `programs` is for designers, and is what the package holds.

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Buffsmith)
set_target_properties(buffsmith_engine PROPERTIES EXPORT_NAME engine)
write_basic_package_version_file(BuffsmithConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS buffsmith_engine EXPORT BuffsmithTargets ARCHIVE COMPONENT engine
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/buffsmith)
install(EXPORT BuffsmithTargets NAMESPACE Buffsmith:: DESTINATION ${package_folder} COMPONENT engine)
install(FILES cmake/BuffsmithConfig.cmake ${PROJECT_BINARY_DIR}/BuffsmithConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT engine)
install(DIRECTORY engine DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/buffsmith COMPONENT engine
        FILES_MATCHING PATTERN *.h PATTERN exchange EXCLUDE)

if(NOT BUFFSMITH_PROGRAMS)
    return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
install(TARGETS buffsmith buffsmith-cli buffsmith-cli-qt)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/buffsmith)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/buffsmith)
install(FILES resources/buffsmith.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/buffsmith-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME buffsmith.xml)
install(FILES resources/icons/buffsmith.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(CPACK_PACKAGE_NAME buffsmith)
set(CPACK_PACKAGE_CONTACT "Buffsmith maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Designers stack modifiers and adjustments, and watch damage plotted live over time.")
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} programs /)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-wqy-microhei")
include(CPack)
