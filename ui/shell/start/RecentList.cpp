#include "ui/shell/start/RecentList.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/document/Document.h"

#include <QDir>
#include <QSettings>

namespace redoscope::ui {
namespace {

constexpr qsizetype mostEntries = 8;
constexpr auto listKey = "recent";
constexpr auto pathsKey = "paths";
constexpr auto dictionariesKey = "dictionaries";

QStringList absolute(const std::vector<std::string>& paths) {
    QStringList result;
    for (const std::string& path : paths) {
        result << QDir::cleanPath(QDir::current().absoluteFilePath(displayPath(path)));
    }
    return result;
}

std::vector<std::string> native(const QStringList& paths) {
    std::vector<std::string> result;
    std::ranges::transform(paths, std::back_inserter(result), nativePath);
    return result;
}

} // namespace

QString RecentList::Entry::name() const {
    const QString first = oneLine(QFileInfo(paths.front()).fileName().toStdString());
    return paths.size() > 1 ? tr("%1 and %2 more").arg(first, countText(paths.size() - 1)) : first;
}

QString RecentList::Entry::folder() const {
    return oneLine(QFileInfo(paths.front()).path().toStdString());
}

OpenRequest RecentList::Entry::request() const {
    return {native(paths), native(dictionaries)};
}

RecentList::RecentList(const Document& document) {
    QSettings settings;
    const int count = settings.beginReadArray(listKey);
    for (int i = 0; i < count && i < mostEntries; ++i) {
        settings.setArrayIndex(i);
        m_entries << Entry{settings.value(pathsKey).toStringList(), settings.value(dictionariesKey).toStringList()};
    }
    settings.endArray();
    m_entries.removeIf([](const Entry& entry) { return entry.paths.isEmpty(); });

    const auto noteOpenLogs = [this, &document] {
        if (!document.request().paths.empty() && !document.request().sample) {
            note(document.request());
        }
    };
    connect(&document, &Document::logsReplaced, this, noteOpenLogs);
    connect(&document, &Document::dictionaryReplaced, this, noteOpenLogs);
}

void RecentList::note(const OpenRequest& request) {
    const Entry newest{absolute(request.paths), absolute(request.dictionaries)};
    m_entries.removeIf([&](const Entry& entry) { return entry.paths == newest.paths; });
    m_entries.prepend(newest);
    m_entries.resize(std::min(m_entries.size(), mostEntries));
    store();
}

void RecentList::noteCase(const QString& path) {
    note({.paths = {nativePath(path)}});
}

void RecentList::clear() {
    m_entries.clear();
    store();
}

void RecentList::store() {
    QSettings settings;
    settings.remove(listKey);
    settings.beginWriteArray(listKey);
    for (int i = 0; i < m_entries.size(); ++i) {
        settings.setArrayIndex(i);
        settings.setValue(pathsKey, m_entries[i].paths);
        settings.setValue(dictionariesKey, m_entries[i].dictionaries);
    }
    settings.endArray();
    Q_EMIT changed();
}

} // namespace redoscope::ui
