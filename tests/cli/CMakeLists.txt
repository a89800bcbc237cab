target_sources(redoscope-tests PRIVATE CommandLineTest.cpp)
add_dependencies(redoscope-tests redoscope-cli)
