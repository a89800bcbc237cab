# The synthetic log writer: scenarios with a known answer, for tests, benchmarks and the sample. No Qt here.

add_library(redoscope_writer STATIC
    ColumnValue.cpp
    Database.cpp
    DictionaryFiles.cpp
    LogFolder.cpp
    Sample.cpp
    Schema.cpp
    Session.cpp
    SyntheticLogs.cpp
    Table.cpp
    engine/Container.cpp
    engine/Engine.cpp
    engine/Journal.cpp
    engine/RowLogger.cpp
    engine/RowPlan.cpp
    engine/Segment.cpp
    engine/StoredRow.cpp
    engine/TableState.cpp
    engine/TableWriter.cpp
    engine/Transaction.cpp
    engine/UndoChain.cpp
    engine/UndoSegments.cpp
    engine/UpdatePlanner.cpp
    log/Blocks.cpp
    log/Encoder.cpp
    log/FieldList.cpp
    log/LogHeader.cpp
    log/LogImage.cpp
    log/LogStore.cpp
    log/RecordBody.cpp
    log/RedoThread.cpp
    sample/Shop.cpp
    sample/ShopDay.cpp
    vectors/IndexVectors.cpp
    vectors/RowPiece.cpp
    vectors/RowVectors.cpp
    vectors/SessionVectors.cpp
    vectors/Supplement.cpp
    vectors/UndoVectors.cpp)
target_link_libraries(redoscope_writer PUBLIC redoscope_core PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
