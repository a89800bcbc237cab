#pragma once

#include "core/analysis/history/RowHistory.h"
#include "ui/views/answers/AnswerPane.h"

class QLineEdit;

namespace redoscope::ui {

class AnswerTable;

/// Shows each version of one row, and who made it.
class HistoryPane : public AnswerPane {
    Q_OBJECT

public:
    explicit HistoryPane(const Context& context);

    void showRowOf(ChangeId change);

Q_SIGNALS:
    /// The version is the one that the change left, or with `isFirstSight` the one that it found.
    void versionWanted(redoscope::ChangeId change, bool isFirstSight);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Question question() override;
    void forget() override;

    void fill(const std::shared_ptr<const TracedRows>& history, const std::vector<int>& fields, std::uint64_t changes);
    void followFocus();
    /// Null unless one is highlighted, on screen, and of the present logs.
    const RowVersion* highlightedVersion() const;
    void updateRestoring();

    QLineEdit* m_tableName;
    QLineEdit* m_row;
    AnswerTable* m_table;
    QAction* m_restore;
    /// The change whose row is shown. With None, it is the row that is typed in.
    ChangeId m_anchor = ChangeId::None;
    QString m_askedTable;
    QString m_askedRow;
    std::shared_ptr<const TracedRows> m_history;
};

} // namespace redoscope::ui
