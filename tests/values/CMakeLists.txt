target_sources(redoscope-tests PRIVATE
    CharacterSetTest.cpp
    CheckpointTest.cpp
    GarbageTest.cpp
    JsonAndVectorTest.cpp
    LiteralTest.cpp
    LobTest.cpp
    MyLogTest.cpp
    RealValuesTest.cpp
    ScalarTest.cpp
    TypeNameTest.cpp)
target_link_libraries(redoscope-tests PRIVATE ZLIB::ZLIB)
