target_sources(redoscope_core PRIVATE Filter.cpp FilterParser.cpp FilterTokens.cpp RecordWalk.cpp Selection.cpp TextMatching.cpp)
