#include "ui/shared/document/OpenRequest.h"

#include "core/base/io/FileSystem.h"
#include "core/model/import/Import.h"
#include "core/redo/log/LogOpener.h"
#include "core/redo/log/LogProblems.h"
#include "core/synthetic/Sample.h"
#include "ui/shared/base/DisplayText.h"

#include <QStandardPaths>

#include <algorithm>
#include <filesystem>
#include <set>

namespace redoscope::ui {
namespace {

bool isFolder(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored);
}

std::vector<std::string> foldersWithDictionaries(const std::vector<std::string>& paths, const Catalogue& catalogue) {
    std::set<std::string_view> logs;
    for (const LogFile& log : catalogue.logs()) {
        logs.insert(log.name());
    }
    const auto isDictionary = [&](const FoundFile& file) {
        return !logs.contains(file.path) && looksLikeDictionary(file.path);
    };
    std::vector<std::string> folders;
    for (const std::string& path : paths) {
        Problems reportedByCatalogue;
        if (isFolder(path) && std::ranges::any_of(findFiles({path}, reportedByCatalogue), isDictionary)) {
            folders.push_back(path);
        }
    }
    return folders;
}

void moveDictionariesOutOfPaths(OpenRequest& request) {
    std::vector<std::string> others;
    for (std::string& path : request.paths) {
        // A bundle of logs can begin with their dictionary.
        (!isFolder(path) && looksLikeDictionary(path) && !holdsLogs(path) ? request.dictionaries : others)
            .push_back(std::move(path));
    }
    request.paths = std::move(others);
}

/// No file was even meant to be a log.
bool holdsNothingLikeLogs(const Catalogue& catalogue) {
    return std::ranges::all_of(catalogue.problems(), [](const Problem& problem) {
        return problem.is(problems::noLogs) || problem.is(problems::filesSkipped);
    });
}

Result<void> placeSample(OpenRequest& request) {
    const std::string folder = nativePath(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)) + "/sample";
    // Only the files just written are opened: another version of the sample may have left others there.
    return synthetic::writeSample(folder).map([&](const std::vector<std::string>& files) { request.paths = files; });
}

} // namespace

OpenedFiles openFiles(OpenRequest request, const std::vector<std::string>& dictionariesInUse) {
    OpenedFiles opened;
    if (request.sample) {
        if (const auto placed = placeSample(request); !placed) {
            opened.failures = {placed.error()};
            return opened;
        }
    }
    moveDictionariesOutOfPaths(request);
    if (!request.paths.empty()) {
        const SharedSource source =
            openLogsOrExport(request.paths, request.choice, request.importing, OpenQuestions::Warn);
        const Catalogue& catalogue = source->catalogue();
        if (request.dictionaries.empty()) {
            request.dictionaries = foldersWithDictionaries(request.paths, catalogue);
        }
        if (!catalogue.threads().empty()) {
            opened.source = source;
        } else if (request.dictionaries.empty() || !holdsNothingLikeLogs(catalogue)) {
            opened.failures = catalogue.problems();
            return opened;
        }
    }
    if (!opened.source) {
        std::erase_if(request.dictionaries,
                      [&](const auto& path) { return std::ranges::count(dictionariesInUse, path); });
        request.dictionaries.insert(request.dictionaries.begin(), dictionariesInUse.begin(), dictionariesInUse.end());
    }
    opened.loaded = loadDictionary(request.dictionaries, request.dictionaryChoices);
    opened.request = std::move(request);
    return opened;
}

} // namespace redoscope::ui
