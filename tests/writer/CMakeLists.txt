target_sources(redoscope-tests PRIVATE
    ColumnValueTest.cpp
    DictionaryFilesTest.cpp
    LayoutTest.cpp
    LobTest.cpp
    ReferenceDecoder.cpp
    RowTest.cpp
    SampleTest.cpp
    Scenario.cpp
    TransactionTest.cpp
    WorkloadTest.cpp)
target_link_libraries(redoscope-tests PRIVATE redoscope_writer)
