target_sources(redoscope_core PRIVATE
    ChangeReader.cpp
    LobReader.cpp
    Names.cpp
    NamedChange.cpp
    RowAssembler.cpp)
