target_sources(redoscope_core PRIVATE
    ChangeReader.cpp
    LobReader.cpp
    LobTimeline.cpp
    Names.cpp
    NamedChange.cpp
    RowAssembler.cpp)
