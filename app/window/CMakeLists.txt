add_executable(redoscope)
redoscope_add_folders(redoscope .)
target_link_libraries(redoscope PRIVATE redoscope_ui)
target_compile_definitions(redoscope PRIVATE REDOSCOPE_VERSION="${PROJECT_VERSION}")
