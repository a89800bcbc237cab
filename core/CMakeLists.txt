# All decoding and analysis. No Qt here: the command line must run on a database server.

find_package(fmt REQUIRED GLOBAL)
find_package(ICU REQUIRED GLOBAL COMPONENTS uc i18n)
find_package(LibArchive REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
find_package(SQLite3 REQUIRED GLOBAL)
find_package(TBB REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
find_package(tl-expected REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)
find_library(LibCsv_LIBRARY csv REQUIRED)
# On Debian 13, its file for pkg-config requires packages that are not installed with it.
find_library(XlsxWriter_LIBRARY xlsxwriter REQUIRED)
pkg_check_modules(XxHash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
pkg_check_modules(Zstd REQUIRED IMPORTED_TARGET GLOBAL libzstd)
# These have only headers, which lie in the compiler's own path.
find_package(Boost REQUIRED CONFIG)
pkg_check_modules(RapidJson REQUIRED RapidJSON)

redoscope_add_layer(base FOLDERS . os io
    LIBRARIES ICU::uc ICU::i18n LibArchive::LibArchive PkgConfig::Zstd ZLIB::ZLIB ${LibCsv_LIBRARY} ${CMAKE_DL_LIBS})
target_link_libraries(redoscope_base PUBLIC fmt::fmt TBB::tbb Threads::Threads tl::expected)
redoscope_add_layer(types ON base FOLDERS . LIBRARIES ICU::uc ICU::i18n ZLIB::ZLIB)
redoscope_add_layer(redo ON types FOLDERS log vectors)
redoscope_add_layer(dictionary ON redo FOLDERS ...)
redoscope_add_layer(model ON dictionary FOLDERS index mining changes ddl import/... LIBRARIES PkgConfig::XxHash)
redoscope_add_layer(analysis ON model FOLDERS inspect filter history statistics)
redoscope_add_layer(output ON analysis FOLDERS plan script tables rows restore bugreport
    LIBRARIES ICU::uc ${XlsxWriter_LIBRARY})
redoscope_add_layer(logminer ON output FOLDERS ... LIBRARIES SQLite::SQLite3)
redoscope_add_layer(session ON logminer FOLDERS . follow)
# The log writer cannot see `redo`, so that it shares no format code with the reader that it tests.
redoscope_add_layer(synthetic ON types FOLDERS . engine lob log sample vectors workload LIBRARIES ZLIB::ZLIB)

redoscope_embed_script(redoscope_dictionary dictionary/native/ExportScript.cpp.in export-dictionary.sql)
redoscope_embed_script(redoscope_model model/import/SqlPlusExportScript.cpp.in export-logminer-sqlplus.sql)
redoscope_embed_script(redoscope_model model/import/DisqlExportScript.cpp.in export-logminer-disql.sql)

add_subdirectory(session/api)
