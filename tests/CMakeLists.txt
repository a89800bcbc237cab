find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED GLOBAL)
include(GoogleTest)

set(REDOSCOPE_SHARED_DIR "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
    "Folder with real/ (logs written by Oracle) and tools/refdecode.py; without it, tests skip, or fail in CI")

include_directories("${PROJECT_SOURCE_DIR}")
add_subdirectory(benchmarks EXCLUDE_FROM_ALL)

# Optimising test bodies takes several times longer than running them.
add_compile_options(-O0)

add_subdirectory(support)
add_subdirectory(fuzz)

# One executable for all that needs no Qt: linking is the slow part of a small change.
add_executable(redoscope-tests)
redoscope_add_folders(redoscope-tests
    core/base core/types core/redo core/dictionary core/model core/model/import core/analysis core/output/script
    core/output/rows core/output/restore core/output/tables
    core/output/incident core/output/grammar core/output/bugreport core/logminer core/session core/synthetic
    app fuzz/regressions project)
target_link_libraries(redoscope-tests PRIVATE
    redoscope_api redoscope_fuzz_targets redoscope_test_support
    GTest::gmock GTest::gtest_main PkgConfig::Zstd SQLite::SQLite3 ZLIB::ZLIB)
add_dependencies(redoscope-tests redoscope-cli)
gtest_discover_tests(redoscope-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

if(REDOSCOPE_BUILD_WINDOW)
    add_subdirectory(ui)
endif()
