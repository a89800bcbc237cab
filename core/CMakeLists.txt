# The decoder library. No Qt here: the command line must run on a database server.

find_package(fmt REQUIRED GLOBAL)
find_package(ICU REQUIRED GLOBAL COMPONENTS uc i18n)
find_package(LibArchive REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
find_package(SQLite3 REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
find_package(tl-expected REQUIRED GLOBAL)
find_library(LibCsv_LIBRARY csv REQUIRED)
find_package(ZLIB REQUIRED GLOBAL)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)

add_library(redoscope_core STATIC)
target_link_libraries(redoscope_core
    PUBLIC redoscope_settings fmt::fmt tl::expected Threads::Threads
    PRIVATE ICU::uc ICU::i18n LibArchive::LibArchive nlohmann_json::nlohmann_json PkgConfig::Zstd SQLite::SQLite3 ZLIB::ZLIB
        ${LibCsv_LIBRARY} ${CMAKE_DL_LIBS})

# In the order that data flows; a folder includes only from those before it.
redoscope_add_folders(redoscope_core
    base os io log values vectors dictionary index mining changes schema import inspect query history plan sql analysis
    report follow logminer bugreport)
redoscope_embed_script(redoscope_core dictionary/ExportScript.cpp.in export-dictionary.sql)
add_subdirectory(import)
