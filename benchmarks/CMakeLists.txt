add_executable(redoscope-benchmark
    Bench.cpp
    DictionaryBenchmark.cpp
    main.cpp)
target_link_libraries(redoscope-benchmark PRIVATE redoscope_core)
