# Adds the .cpp files of folders to a target. No list has to be kept, and no test can be forgotten.
#
# With CMAKE_UNITY_BUILD, each folder is compiled as one unit. Most of a file's compile time goes into the same library
# headers, so that is several times faster. In return, file-local names have to be unique within their folder.
function(redoscope_add_folders target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    foreach(folder ${ARGN})
        cmake_path(ABSOLUTE_PATH folder NORMALIZE)
        cmake_path(APPEND folder "*.cpp" OUTPUT_VARIABLE pattern)
        file(GLOB sources CONFIGURE_DEPENDS "${pattern}")
        target_sources(${target} PRIVATE ${sources})

        file(RELATIVE_PATH group "${PROJECT_SOURCE_DIR}" "${folder}")
        string(REGEX REPLACE "/$" "" group "${group}")
        string(MAKE_C_IDENTIFIER "${group}" group)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    endforeach()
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
