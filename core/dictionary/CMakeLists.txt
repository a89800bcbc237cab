target_sources(redoscope_core PRIVATE
    CatalogColumns.cpp
    CatalogRows.cpp
    CatalogViews.cpp
    CheckpointFormat.cpp
    CheckpointObject.cpp
    DelimitedLine.cpp
    DelimitedText.cpp
    Dictionary.cpp
    DictionaryFileFormat.cpp
    DictionaryFileWriter.cpp
    DictionaryFormat.cpp
    DictionaryLoader.cpp
    ExportedRecords.cpp
    FilePairs.cpp
    FileRecord.cpp
    FileSyntax.cpp
    FlatCatalog.cpp
    FlatFileFormat.cpp
    FlatRow.cpp
    FlatStatements.cpp
    MyLogFormat.cpp
    MyLogList.cpp
    MyLogTables.cpp
    SavedRecords.cpp
    SheetCatalog.cpp
    SheetNumber.cpp
    SqlPlusSpool.cpp
    TableDefinition.cpp
    TableListing.cpp
    ViewColumns.cpp
    ViewExportFormat.cpp
    ViewHeader.cpp
    ViewSheet.cpp)

# The script is compiled in, so that the programs need no files beside them.
set(export_script "${PROJECT_SOURCE_DIR}/resources/sql/export-dictionary.sql")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${export_script}")
file(READ "${export_script}" EXPORT_SCRIPT)
configure_file(ExportScript.cpp.in ExportScript.cpp @ONLY)
target_sources(redoscope_core PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/ExportScript.cpp")
