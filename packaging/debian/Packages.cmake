# One Debian package for each component. dpkg-shlibdeps finds the libraries; what is loaded at run time is named here.

set(CPACK_PACKAGE_CONTACT "The Redoscope maintainers <maintainers@redoscope.invalid>" CACHE STRING
    "The Maintainer field of the Debian packages")

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SOURCE redoscope)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

string(TIMESTAMP build_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(debian/changelog.in changelog @ONLY)
execute_process(COMMAND gzip -9nf "${CMAKE_CURRENT_BINARY_DIR}/changelog" COMMAND_ERROR_IS_FATAL ANY)

function(redoscope_debian_package component name summary details)
    string(TOUPPER ${component} key)
    set(CPACK_DEBIAN_${key}_PACKAGE_NAME ${name} PARENT_SCOPE)
    string(JOIN "\n" description "${summary}"
        "Redoscope reads Oracle redo and archive logs with no database and no Oracle"
        "software, and writes the SQL that repeats a transaction or takes it back." "" "${details}")
    set(CPACK_DEBIAN_${key}_DESCRIPTION "${description}" PARENT_SCOPE)
    install(FILES debian/copyright "${CMAKE_CURRENT_BINARY_DIR}/changelog.gz"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/${name}" COMPONENT ${component})
endfunction()

redoscope_debian_package(cli redoscope-cli "explorer for Oracle redo logs (command line)"
    "This package has the command line and the manual. It needs no GUI library.")

if(REDOSCOPE_BUILD_WINDOW)
    redoscope_debian_package(window redoscope "explorer for Oracle redo logs" "This package has the window.")
    # Debian 12 has the SVG plugins in the library's package.
    string(JOIN ", " CPACK_DEBIAN_WINDOW_PACKAGE_DEPENDS "redoscope-cli (= ${PROJECT_VERSION})"
        qt6-qpa-plugins "qt6-svg-plugins | libqt6svg6 (<< 6.5)" libqt6sql6-sqlite qt6-translations-l10n)
    set(CPACK_DEBIAN_WINDOW_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info")
    set(CPACK_DEBIAN_WINDOW_PACKAGE_SUGGESTS fonts-noto-cjk)
endif()

redoscope_debian_package(library libredoscope1 "reader of Oracle redo logs (shared library)"
    "This package has the shared library.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_LIST_DIR}/triggers")
install(FILES debian/lintian-overrides DESTINATION "${CMAKE_INSTALL_DATADIR}/lintian/overrides" RENAME libredoscope1
    COMPONENT library)

redoscope_debian_package(development libredoscope-dev "reader of Oracle redo logs (development files)"
    "This package has the C++ header, the CMake package and an example.")
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_DEPENDS "libredoscope1 (= ${PROJECT_VERSION})")

include(CPack)
