target_sources(redoscope_core PRIVATE ByteSource.cpp FileSystem.cpp OutputFile.cpp Spool.cpp TextFile.cpp)
