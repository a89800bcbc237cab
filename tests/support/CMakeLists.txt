add_library(redoscope_test_support STATIC)
redoscope_add_folders(redoscope_test_support .)
target_link_libraries(redoscope_test_support PUBLIC redoscope_session redoscope_synthetic nlohmann_json::nlohmann_json)
set(places
    REDOSCOPE_CLI="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/redoscope-cli"
    REDOSCOPE_SHARED_DIR="${REDOSCOPE_SHARED_DIR}"
    REDOSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_source_files_properties(CommandLine.cpp TestFiles.cpp PROPERTIES COMPILE_DEFINITIONS "${places}")
