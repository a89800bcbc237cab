target_sources(redoscope-tests PRIVATE
    AccountingTest.cpp
    BaseTest.cpp
    CatalogueTest.cpp
    ContainerTest.cpp
    FilterTest.cpp
    LearnedDictionaryTest.cpp
    LobChangeTest.cpp
    NamingTest.cpp
    RandomWorkloadTest.cpp
    RealRecordsTest.cpp
    RollbackTest.cpp
    SqlTest.cpp)
