target_sources(redoscope-tests PRIVATE
    BaseTest.cpp
    RandomWorkloadTest.cpp
    RealRecordsTest.cpp)
