# What is installed, in the components cli, window, library and development. No file holds the prefix, so that
# `cmake --install --prefix` works, and an installation can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_custom_target(redoscope-installables ALL)
add_dependencies(redoscope-installables redoscope_api)

function(redoscope_install_program program component)
    set(page "${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz")
    set(man "${CMAKE_CURRENT_SOURCE_DIR}/man")
    add_custom_command(OUTPUT "${page}"
        COMMAND "${man}/make-page.sh" $<TARGET_FILE:${program}> "${man}/${program}.1.in" "${page}"
        DEPENDS ${program} man/make-page.sh man/from-help.awk man/${program}.1.in
        VERBATIM)
    target_sources(redoscope-installables PRIVATE "${page}")

    install(TARGETS ${program} COMPONENT ${component})
    install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT ${component})
    install(FILES completion.sh DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions" RENAME ${program}
        COMPONENT ${component})
endfunction()

redoscope_install_program(redoscope-cli cli)
set(manual "${CMAKE_INSTALL_DATADIR}/doc/redoscope")
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION "${manual}" COMPONENT cli)
install(DIRECTORY ../docs DESTINATION "${manual}" COMPONENT cli)

if(REDOSCOPE_BUILD_WINDOW)
    redoscope_install_program(redoscope window)
    install(FILES desktop/redoscope.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications" COMPONENT window)
    install(FILES desktop/redoscope.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" COMPONENT window)
    install(FILES desktop/org.redoscope.redoscope.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo"
        COMPONENT window)
    install(FILES ../resources/icons/redoscope.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps"
        COMPONENT window)
endif()

install(TARGETS redoscope_api EXPORT Redoscope
    LIBRARY COMPONENT library NAMELINK_COMPONENT development
    FILE_SET HEADERS COMPONENT development)
# The library's dependencies are all private, so its exported target is the whole CMake package.
set(cmake_package "${CMAKE_INSTALL_LIBDIR}/cmake/Redoscope")
install(EXPORT Redoscope NAMESPACE Redoscope:: FILE RedoscopeConfig.cmake DESTINATION "${cmake_package}"
    COMPONENT development)
write_basic_package_version_file(RedoscopeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/RedoscopeConfigVersion.cmake" DESTINATION "${cmake_package}"
    COMPONENT development)
install(DIRECTORY examples DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/libredoscope-dev" COMPONENT development)

include(debian/Packages.cmake)
