add_executable(redoscope-window-benchmark)
redoscope_add_folders(redoscope-window-benchmark .)
target_link_libraries(redoscope-window-benchmark PRIVATE redoscope_ui redoscope_synthetic)
