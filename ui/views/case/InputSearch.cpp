#include "ui/views/case/InputSearch.h"

#include "core/base/io/FileSystem.h"
#include "core/redo/log/LogOpener.h"
#include "ui/shared/base/DisplayText.h"

#include <QDir>
#include <QFileInfo>
#include <QMultiHash>

#include <algorithm>
#include <map>

namespace redoscope::ui {
namespace {

/// Lists the folders nearest to the root first. It gives up after a while, since a case can lie in a home folder.
QMultiHash<QString, QString> pathsByName(const QString& root, const std::stop_token& stop) {
    constexpr qsizetype mostEntries = 100'000;
    QMultiHash<QString, QString> paths;
    paths.insert(QFileInfo(root).fileName(), root);
    QStringList folders{root};
    while (!folders.isEmpty() && paths.size() < mostEntries && !stop.stop_requested()) {
        for (const QFileInfo& entry :
             QDir(folders.takeFirst()).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            paths.insert(entry.fileName(), entry.filePath());
            if (entry.isDir() && !entry.isSymLink()) {
                folders << entry.filePath();
            }
        }
    }
    return paths;
}

class Search {
public:
    explicit Search(const std::vector<CaseInput>& inputs) : m_result{.missing = inputs} {}

    bool isDone() const { return m_result.missing.empty(); }
    const FoundInputs& result() const { return m_result; }

    template <typename Candidates>
    void tryPaths(const Candidates& candidatesFor) {
        std::erase_if(m_result.missing, [&](const CaseInput& input) {
            const QStringList candidates = candidatesFor(input);
            return std::ranges::any_of(candidates, [&](const QString& path) { return take(input, path); });
        });
    }

    /// What lay in or beside a folder of logs has most likely moved with it.
    void followMoves() {
        tryPaths([this](const CaseInput& input) {
            QStringList candidates;
            for (const auto& [from, to] : m_moves) {
                candidates << QDir(to).filePath(QDir(from).relativeFilePath(input.path));
            }
            return candidates;
        });
    }

    /// Only a log can prove that it is the one, so anything else has to be the only one of its name.
    void tryNames(const QMultiHash<QString, QString>& paths) {
        for (const bool logs : {true, false}) {
            tryPaths([&](const CaseInput& input) {
                const QStringList named = paths.values(QFileInfo(input.path).fileName());
                return (input.kind == CaseInput::Kind::Log) == logs && (logs || named.size() == 1) ? named
                                                                                                   : QStringList();
            });
            followMoves();
        }
    }

private:
    bool holds(const QString& path, const CaseLog& identity) {
        return std::ranges::any_of(m_opener.open({nativePath(path)}), [&](const LogOpener::Opened& opened) {
            return opened.log && CaseLog::of(*opened.log) == identity;
        });
    }

    bool take(CaseInput input, const QString& path) {
        const bool isLog = input.kind == CaseInput::Kind::Log;
        if (isLog ? !holds(path, input.identity) : !QFileInfo::exists(displayPath(fileOnDisk(nativePath(path))))) {
            return false;
        }
        if (isLog) {
            m_moves.emplace(QFileInfo(input.path).path(), QFileInfo(path).path());
        }
        input.path = QDir::cleanPath(path);
        m_result.found.push_back(std::move(input));
        return true;
    }

    FoundInputs m_result;
    Problems m_ignored;
    LogOpener m_opener{m_ignored};
    std::map<QString, QString> m_moves;
};

} // namespace

FoundInputs findInputs(const std::vector<CaseInput>& inputs, const QString& caseFile, const QString& folder,
                       const std::stop_token& stop) {
    const QDir home = QFileInfo(caseFile).absoluteDir();
    Search search(inputs);
    search.tryPaths([&](const CaseInput& input) { return QStringList{home.filePath(input.relativePath), input.path}; });
    if (!search.isDone()) {
        search.tryNames(pathsByName(home.path(), stop));
    }
    if (search.isDone() || folder.isEmpty()) {
        return search.result();
    }
    std::map<CaseLog, QStringList> logs;
    Problems ignored;
    for (const FoundFile& file : findFiles({nativePath(folder)}, ignored)) {
        if (stop.stop_requested()) {
            break;
        }
        for (const LogOpener::Opened& opened : LogOpener(ignored).open(file)) {
            if (opened.log) {
                logs[CaseLog::of(*opened.log)] << displayPath(opened.file.path);
            }
        }
    }
    search.tryPaths([&](const CaseInput& input) {
        return input.kind == CaseInput::Kind::Log ? logs[input.identity] : QStringList();
    });
    search.tryNames(pathsByName(folder, stop));
    return search.result();
}

} // namespace redoscope::ui
