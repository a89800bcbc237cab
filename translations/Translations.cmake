# The compiled translations, as resources of the window's library, and the tool behind ./dev translations.

find_package(Qt6 REQUIRED COMPONENTS LinguistTools Xml)

set(translated "${CMAKE_CURRENT_BINARY_DIR}/translations")
configure_file("${CMAKE_CURRENT_LIST_DIR}/patterns.txt" "${translated}/patterns.txt" COPYONLY)
set(translated_files "${translated}/patterns.txt")
file(GLOB catalogues CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.ts")
foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT "${translated}/${name}.qm" DEPENDS "${catalogue}"
        COMMAND Qt6::lrelease -silent -nounfinished "${catalogue}" -qm "${translated}/${name}.qm" VERBATIM)
    list(APPEND translated_files "${translated}/${name}.qm")
endforeach()
qt_add_resources(redoscope_ui translations BASE "${translated}" PREFIX /translations FILES ${translated_files})

add_executable(redoscope-translations EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/ui/base/TextPattern.cpp")
redoscope_add_folders(redoscope-translations "${CMAKE_CURRENT_LIST_DIR}/tool")
target_link_libraries(redoscope-translations PRIVATE redoscope_settings Qt6::Xml)
target_include_directories(redoscope-translations PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(redoscope-translations PRIVATE REDOSCOPE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
