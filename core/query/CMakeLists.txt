target_sources(redoscope_core PRIVATE Filter.cpp FilterParser.cpp FilterTokens.cpp Selection.cpp TextMatching.cpp)
