find_package(CLI11 REQUIRED)

add_executable(redoscope-cli
    Arguments.cpp
    ChangeCommands.cpp
    DictionaryCommand.cpp
    ExportCommands.cpp
    Job.cpp
    Json.cpp
    LogCommands.cpp
    RecordCommands.cpp
    RowPrinter.cpp
    main.cpp)
target_link_libraries(redoscope-cli PRIVATE redoscope_core redoscope_writer CLI11::CLI11)
set_source_files_properties(Arguments.cpp PROPERTIES COMPILE_DEFINITIONS REDOSCOPE_VERSION="${PROJECT_VERSION}")
