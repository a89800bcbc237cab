target_sources(redoscope_core PRIVATE
    ChangeTable.cpp
    Entries.cpp
    Index.cpp
    LobHistory.cpp
    Sessions.cpp
    TransactionTable.cpp)
