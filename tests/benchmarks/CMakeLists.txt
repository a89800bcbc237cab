add_executable(redoscope-benchmark)
redoscope_add_folders(redoscope-benchmark .)
target_link_libraries(redoscope-benchmark PRIVATE redoscope_session redoscope_synthetic)

if(REDOSCOPE_BUILD_WINDOW)
    add_subdirectory(window)
endif()
