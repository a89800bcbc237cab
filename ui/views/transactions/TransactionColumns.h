#pragma once

#include "core/analysis/statistics/TransactionOrder.h"
#include "ui/shared/lists/ListFormat.h"
#include "ui/shared/lists/RowListModel.h"

#include <QCoreApplication>

namespace redoscope::ui {

/// The columns of a transaction's own row: what they show, and how they sort, filter and export.
class TransactionColumns {
    Q_DECLARE_TR_FUNCTIONS(TransactionColumns)

public:
    enum Column {
        XidColumn,
        ContainerColumn,
        OutcomeColumn,
        BeginColumn,
        EndColumn,
        UserColumn,
        ProgramColumn,
        HostColumn,
        DurationColumn,
        ChangesColumn,
        UndoneColumn,
        RedoColumn,
        TablesColumn,
    };

    static std::vector<ListColumn> all();
    static OrderKey keyOf(int column);
    static int columnOf(OrderKey key);

    TransactionColumns() = default;
    explicit TransactionColumns(const Snapshot& snapshot) : m_snapshot(snapshot), m_format(ListFormat::of(snapshot)) {}

    QString specimen(int column) const;
    StyledText cell(TransactionId id, int column) const;
    std::vector<std::string> conditions(TransactionId id, int column) const;
    /// What the command line prints, then its duration and all of its tables. The caller ends the row.
    void write(RowPrinter& rows, TransactionId id) const;

private:
    Snapshot m_snapshot;
    ListFormat m_format;
};

} // namespace redoscope::ui
