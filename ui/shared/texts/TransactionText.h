#pragma once

#include "ui/shared/document/Snapshot.h"
#include "ui/shared/lists/RowListModel.h"

#include <QCoreApplication>

namespace redoscope::ui {

/// How transactions and their rollbacks are put into words.
class TransactionText {
    Q_DECLARE_TR_FUNCTIONS(TransactionText)

public:
    using Facts = std::vector<std::pair<QString, QString>>;

    /// Only so many changes are searched for tables, so that a cell is quick for a huge transaction too.
    static constexpr std::uint32_t membersSeenForTables = 500;

    static StyledText outcome(const TransactionEntry& transaction);
    /// The longest outcome in the window's language, for the width of a column.
    static QString longestOutcome();
    /// What is out of the ordinary, in a few words; mostly empty.
    static StyledText remarks(const TransactionEntry& transaction, const Snapshot& snapshot);
    static QString duration(const TransactionEntry& transaction);
    static QString tables(const TransactionEntry& transaction, const Snapshot& snapshot);
    /// The first change to each object, among its first so many members.
    static std::vector<ChangeEntry> firstChanges(const TransactionEntry& transaction, const Snapshot& snapshot,
                                                 std::uint32_t mostMembers = membersSeenForTables);

    /// For an undone change or a compensation: a word that leads to the other, if that is in the logs.
    static StyledText undoLink(const ChangeEntry& change);

    static QString rollbackTitle(const RollbackRun& rollback);
    /// How many changes a rollback took back, and to which point.
    static QString rollbackExtent(const RollbackRun& rollback, const Snapshot& snapshot);

    /// All that is known, as names and values.
    static Facts facts(const TransactionEntry& transaction, const Snapshot& snapshot);
    static Facts facts(const RollbackRun& rollback, const Snapshot& snapshot);
    static QString asLines(const Facts& facts);
};

} // namespace redoscope::ui
