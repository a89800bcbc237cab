target_sources(redoscope-tests PRIVATE
    ColumnValueTest.cpp
    LayoutTest.cpp
    ReferenceDecoder.cpp
    SampleTest.cpp
    WorkloadTest.cpp)
target_link_libraries(redoscope-tests PRIVATE redoscope_writer)
