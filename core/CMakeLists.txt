# The decoder library. No Qt here: the command line must run on a database server.

find_package(fmt REQUIRED GLOBAL)
find_package(ICU REQUIRED GLOBAL COMPONENTS uc i18n)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
find_package(tl-expected REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)

add_library(redoscope_core STATIC)
target_link_libraries(redoscope_core
    PUBLIC redoscope_settings fmt::fmt tl::expected Threads::Threads
    PRIVATE ICU::uc ICU::i18n nlohmann_json::nlohmann_json ZLIB::ZLIB)

# In the order that data flows; a folder includes only from those before it.
foreach(layer base io log values vectors dictionary index mining changes schema inspect query sql)
    add_subdirectory(${layer})
endforeach()
