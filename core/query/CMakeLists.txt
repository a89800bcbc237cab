target_sources(redoscope_core PRIVATE
    Filter.cpp
    FilterParser.cpp
    FilterTokens.cpp
    ObjectSample.cpp
    RecordWalk.cpp
    Selection.cpp
    TableOutline.cpp
    TextMatching.cpp
    TypeGuesser.cpp
    TypedNames.cpp
    UnnamedObjects.cpp)
