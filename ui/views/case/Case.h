#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/dictionary/Dictionary.h"
#include "core/model/import/ImportOptions.h"
#include "core/redo/log/Catalogue.h"
#include "ui/shared/document/DataPlace.h"

#include <QString>

namespace redoscope::ui {

/// What tells a log from all others, wherever it lies and whatever it is called.
struct CaseLog {
    std::uint32_t databaseId = 0;
    std::uint32_t resetlogsId = 0;
    std::uint16_t thread = 0;
    std::uint32_t sequence = 0;

    static CaseLog of(const LogFile& log) {
        return {log.header.databaseId, log.header.incarnation.resetlogsId, log.header.thread, log.header.sequence};
    }
    auto operator<=>(const CaseLog&) const = default;
};

struct CaseInput {
    enum class Kind : std::uint8_t { Log, Export, Dictionary };

    Kind kind = Kind::Log;
    QString path;
    /// Relative to the folder in which the case file was saved.
    QString relativePath;
    /// Set for a log only.
    CaseLog identity;

    bool operator==(const CaseInput&) const = default;
};

/// Names its place by what the redo says, not by ids, so that it holds for any set of logs that has the place.
struct Bookmark {
    enum class Kind : std::uint8_t { Change, Transaction, Record };

    Kind kind = Kind::Change;
    QString label;
    QString note;
    Scn scn{};
    RedoTime time{};
    /// These place a change or a record.
    CaseLog log;
    std::uint32_t block = 0;
    std::uint16_t offset = 0;
    /// Which of the changes that begin in the record.
    std::uint32_t ordinal = 0;
    /// These identify a transaction.
    ContainerId container{};
    Xid xid;

    bool operator==(const Bookmark&) const = default;
};

struct NamedFilter {
    QString name;
    QString text;

    bool operator==(const NamedFilter&) const = default;
};

/// What the user has put in writing.
struct Findings {
    std::vector<Bookmark> bookmarks;
    std::vector<NamedFilter> filters;
    QString notes;

    bool operator==(const Findings&) const = default;
};

/// All that a case file keeps. It holds no redo.
struct Case {
    /// The built-in sample, in place of inputs.
    bool sample = false;
    std::vector<CaseInput> inputs;
    HistoryChoice choice;
    ImportOptions importing;
    DictionaryChoices dictionaryChoices;
    /// The text of a dictionary file; empty if there are none.
    QByteArray typedNames;
    QString filter;
    RedoRange range;
    std::optional<CaseLog> onlyLog;
    bool systemChanges = false;
    bool netEffect = false;
    Findings findings;
    /// Its point is never a change, whose id would not hold in another set of logs.
    DataPlace data;
};

} // namespace redoscope::ui
