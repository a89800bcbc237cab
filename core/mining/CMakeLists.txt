target_sources(redoscope_core PRIVATE
    ChangeGrouper.cpp
    EventScanner.cpp
    Indexer.cpp
    Piece.cpp
    PieceReader.cpp
    ProblemLog.cpp
    RedoStream.cpp
    ScanPool.cpp
    Settlement.cpp
    StepDecoder.cpp
    Stitcher.cpp
    TransactionSlots.cpp)
