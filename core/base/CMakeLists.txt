target_sources(redoscope_core PRIVATE Bytes.cpp Identifiers.cpp Problem.cpp RedoTime.cpp Text.cpp)
