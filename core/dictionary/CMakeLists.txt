target_sources(redoscope_core PRIVATE Dictionary.cpp TableDefinition.cpp)
