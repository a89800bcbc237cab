# The fuzz targets are plain functions. The ordinary tests run them too, on their seeds.
add_library(redoscope_fuzz_targets STATIC)
redoscope_add_folders(redoscope_fuzz_targets .)
target_link_libraries(redoscope_fuzz_targets PUBLIC redoscope_test_support PRIVATE ZLIB::ZLIB)

# Every build compiles the driver, but only the fuzz preset has a libFuzzer to link it with.
add_library(redoscope_fuzz_driver OBJECT)
redoscope_add_folders(redoscope_fuzz_driver program)
target_link_libraries(redoscope_fuzz_driver PUBLIC redoscope_fuzz_targets)

if(REDOSCOPE_SANITIZERS MATCHES "fuzzer")
    target_compile_options(redoscope_fuzz_targets PRIVATE -O1)
    find_library(FUZZER_LIBRARY "clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}" REQUIRED
        PATHS /usr/lib/llvm-19/lib/clang/19/lib/linux)
    add_executable(redoscope-fuzz)
    target_link_libraries(redoscope-fuzz PRIVATE redoscope_fuzz_driver "${FUZZER_LIBRARY}")
endif()
