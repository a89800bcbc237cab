target_sources(redoscope_core PRIVATE
    DdlVector.cpp
    DirectLoadVectors.cpp
    IndexVectors.cpp
    LobVectors.cpp
    NotDecoded.cpp
    Opcodes.cpp
    Pairing.cpp
    RowFields.cpp
    RowVectors.cpp
    SessionVectors.cpp
    Structure.cpp
    TransactionVectors.cpp)
