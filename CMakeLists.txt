cmake_minimum_required(VERSION 3.25)
project(Redoscope VERSION 0.1.0 DESCRIPTION "Explorer for Oracle redo and archive logs" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

option(REDOSCOPE_BUILD_WINDOW "Build the Qt window" ON)
option(REDOSCOPE_BUILD_TESTS "Build the tests" ON)

include(packaging/cmake/BuildSettings.cmake)
include(packaging/cmake/Sources.cmake)

add_subdirectory(core)
add_subdirectory(app/cli)

if(REDOSCOPE_BUILD_WINDOW)
    # Here, so that the program and the tests see Qt too.
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Sql Svg)
    # Qt 6.4's moc cannot parse libstdc++'s <concepts> when that comes before any Qt header. Its guard keeps it out.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
    # moc needs no built library, so it does not have to wait for one.
    set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
    add_subdirectory(ui)
    add_subdirectory(app/window)
endif()

add_subdirectory(packaging)

if(REDOSCOPE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
