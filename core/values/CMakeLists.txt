target_sources(redoscope_core PRIVATE
    CharacterSets.cpp
    DateTime.cpp
    Intervals.cpp
    LobCompression.cpp
    LobLocator.cpp
    Numbers.cpp
    Oson.cpp
    OsonScalars.cpp
    RowIds.cpp
    TimeZoneRegions.cpp
    TimeZoneRules.cpp
    Timestamps.cpp
    TypeNames.cpp
    Unicode.cpp
    Value.cpp
    VectorImage.cpp)
