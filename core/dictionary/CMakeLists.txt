target_sources(redoscope_core PRIVATE
    CatalogColumns.cpp
    CatalogRows.cpp
    CheckpointFormat.cpp
    CheckpointObject.cpp
    DelimitedLine.cpp
    Dictionary.cpp
    DictionaryFormat.cpp
    DictionaryLoader.cpp
    MyLogFormat.cpp
    MyLogList.cpp
    MyLogTables.cpp
    SqlPlusSpool.cpp
    TableDefinition.cpp)
