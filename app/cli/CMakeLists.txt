find_package(CLI11 REQUIRED)

add_executable(redoscope-cli)
redoscope_add_folders(redoscope-cli .)
target_include_directories(redoscope-cli PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(redoscope-cli PRIVATE redoscope_session redoscope_synthetic CLI11::CLI11)
set_source_files_properties(CommandLine.cpp PROPERTIES COMPILE_DEFINITIONS REDOSCOPE_VERSION="${PROJECT_VERSION}")
