# Adds the .cpp files of folders to a target. No list has to be kept, and no test can be forgotten.
#
# With CMAKE_UNITY_BUILD, each folder is compiled as one unit, together with its subfolders if it is written as
# `folder/...`. Most of a file's compile time goes into the same library headers, so that is several times faster. In
# return, file-local names have to be unique within their unit.
function(redoscope_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    foreach(folder ${ARGN})
        set(mode GLOB)
        if(folder MATCHES "^(.*)/\\.\\.\\.$")
            set(folder "${CMAKE_MATCH_1}")
            set(mode GLOB_RECURSE)
        endif()
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        cmake_path(APPEND folder "*.cpp" OUTPUT_VARIABLE pattern)
        file(${mode} sources CONFIGURE_DEPENDS "${pattern}")
        target_sources(${target} PRIVATE ${sources})

        file(RELATIVE_PATH group "${PROJECT_SOURCE_DIR}" "${folder}")
        string(REGEX REPLACE "/$" "" group "${group}")
        string(MAKE_C_IDENTIFIER "${group}" group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Makes the library redoscope_NAME of the folder NAME, which builds on the layers in ON.
#
# The project's root is not on its include path. In its place, each layer exports a folder that holds only a link to
# itself. So "core/redo/log/Record.h" is found by the layers that build on `redo`, and by no other.
function(redoscope_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "ON;FOLDERS;LIBRARIES")
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME parent)
    set(exported "${PROJECT_BINARY_DIR}/layers/${name}")
    file(MAKE_DIRECTORY "${exported}/${parent}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/${name}" "${exported}/${parent}/${name}" SYMBOLIC)

    list(TRANSFORM layer_ON PREPEND redoscope_)
    list(TRANSFORM layer_FOLDERS PREPEND ${name}/)
    add_library(redoscope_${name} STATIC)
    redoscope_add_folders(redoscope_${name} ${layer_FOLDERS})
    target_include_directories(redoscope_${name} PUBLIC "${exported}")
    target_link_libraries(redoscope_${name} PUBLIC redoscope_settings ${layer_ON} PRIVATE ${layer_LIBRARIES})
    # The layers go into the shared library too. With hidden symbols, their calls stay direct and can be inlined.
    set_target_properties(redoscope_${name} PROPERTIES
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# Compiles a file of resources/sql in, so that the programs need no files beside them. The template has @SCRIPT@ where
# the text goes.
function(redoscope_embed_script target template script)
    set(path "${PROJECT_SOURCE_DIR}/resources/sql/${script}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
    file(READ "${path}" SCRIPT)
    cmake_path(GET template STEM LAST_ONLY name)
    configure_file("${template}" "${name}" @ONLY)
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}")
endfunction()
