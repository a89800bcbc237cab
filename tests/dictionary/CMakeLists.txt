target_sources(redoscope-tests PRIVATE
    CheckpointTest.cpp
    DictionaryCommandTest.cpp
    DictionaryFileTest.cpp
    DictionarySamples.cpp
    ExportScriptTest.cpp
    FlatFileTest.cpp
    MyLogTest.cpp
    ViewExportTest.cpp)
set_source_files_properties(DictionarySamples.cpp TARGET_DIRECTORY redoscope-tests
    PROPERTIES COMPILE_DEFINITIONS REDOSCOPE_DICTIONARY_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
