add_executable(redoscope-benchmark)
redoscope_add_folders(redoscope-benchmark .)
target_link_libraries(redoscope-benchmark PRIVATE redoscope_core redoscope_writer)
