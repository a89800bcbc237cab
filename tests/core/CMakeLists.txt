target_sources(redoscope-tests PRIVATE BaseTest.cpp)
