#include "core/base/Text.h"
#include "tests/support/TestFiles.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <set>

namespace redoscope::test {
namespace {

/// Any C header counts as the system's unless it is of a library that runs everywhere.
bool isHeaderOfSystem(std::string_view header) {
    static const std::set<std::string_view> libraries{"archive.h", "archive_entry.h", "csv.h",
                                                      "sqlite3.h", "xxhash.h",        "zlib.h",
                                                      "zstd.h",    "zstd_errors.h",   "xlsxwriter.h"};
    constexpr std::array folders{"fmt/", "oneapi/", "rapidjson/", "unicode/", "redoscope/", "KSyntaxHighlighting/",
                                 "Qt"};
    const bool ofLibrary = libraries.contains(header) || header.ends_with("intrin.h") || header == "arm_neon.h" ||
                           std::ranges::any_of(folders, [&](const char* folder) { return header.starts_with(folder); });
    return header == "csignal" || (header.ends_with(".h") && !ofLibrary);
}

/// Standard headers bring some of the system's functions along, so calls are looked for too.
bool callsSystem(std::string_view line) {
    constexpr std::array calls{"fileno(",   "mkstemp(",    "mkostemp(", "mkdtemp(",       "localtime_r(",
                               "gmtime_r(", "timegm(",     "setenv(",   "secure_getenv(", "popen(",
                               "fdopen(",   "strcasecmp(", "realpath(", "memmem(",        "\"/proc/"};
    return std::ranges::any_of(calls, [&](const char* call) { return line.find(call) != std::string_view::npos; });
}

std::vector<std::string> systemLinesBelow(const std::string& folder) {
    constexpr std::string_view include = "#include <";
    std::vector<std::string> found;
    std::error_code absent;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(sourcePath(folder), absent)) {
        if (entry.path().extension() != ".cpp" && entry.path().extension() != ".h") {
            continue;
        }
        const std::string text = readFile(entry.path());
        for (const std::string_view line : split(text, '\n')) {
            if (line.starts_with(include) ? isHeaderOfSystem(line.substr(0, line.find('>')).substr(include.size()))
                                          : callsSystem(line)) {
                found.push_back(entry.path().string() + ": " + std::string(line));
            }
        }
    }
    return found;
}

TEST(Portability, OnlyTheSourcesOfOneFolderUseTheOperatingSystem) {
    using namespace testing;
    const auto inItsPlace = AllOf(StartsWith(sourcePath("core/base/os/")), HasSubstr(".cpp: "));
    EXPECT_THAT(systemLinesBelow("core"),
                AllOf(Each(inItsPlace), Contains(EndsWith("<unistd.h>")), Contains(HasSubstr("mkostemp"))));
    for (const char* folder : {"app", "packaging/examples", "ui"}) {
        EXPECT_THAT(systemLinesBelow(folder), IsEmpty());
    }
}

} // namespace
} // namespace redoscope::test
