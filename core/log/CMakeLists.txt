target_sources(redoscope_core PRIVATE
    Block.cpp
    Catalogue.cpp
    Continuity.cpp
    Damage.cpp
    LogFile.cpp
    LogLayout.cpp
    Record.cpp
    RecordFetcher.cpp
    RecordScanner.cpp)
