target_sources(redoscope-tests PRIVATE
    CharacterSetTest.cpp
    GarbageTest.cpp
    JsonAndVectorTest.cpp
    LiteralTest.cpp
    LobTest.cpp
    RealValuesTest.cpp
    ScalarTest.cpp
    TypeNameTest.cpp)
target_link_libraries(redoscope-tests PRIVATE ZLIB::ZLIB)
