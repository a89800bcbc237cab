add_library(redoscope_test_support STATIC CommandLine.cpp Mined.cpp Process.cpp TestFiles.cpp)
target_link_libraries(redoscope_test_support PUBLIC redoscope_core redoscope_writer nlohmann_json::nlohmann_json)
target_compile_definitions(redoscope_test_support PRIVATE
    REDOSCOPE_CLI="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/redoscope-cli"
    REDOSCOPE_SHARED_DIR="${REDOSCOPE_SHARED_DIR}")
