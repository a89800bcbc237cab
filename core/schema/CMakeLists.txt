target_sources(redoscope_core PRIVATE
    BuildLayouts.cpp
    BuiltInTables.cpp
    CatalogImage.cpp
    DictionaryBuilds.cpp
    DictionaryChanges.cpp
    LearnedDictionary.cpp
    TableEdit.cpp
    TableHistories.cpp)
