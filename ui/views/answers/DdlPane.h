#pragma once

#include "core/analysis/history/DdlHistory.h"
#include "ui/views/answers/AnswerPane.h"

class QLineEdit;

namespace redoscope::ui {

class AnswerTable;
class RestoreAction;

/// Lists the DDL in the logs, and searches its text.
class DdlPane : public AnswerPane {
    Q_OBJECT

public:
    explicit DdlPane(const Context& context);

private:
    Question question() override;
    void forget() override;

    using Statements = std::vector<DdlEntry>;
    using Found = std::vector<const DdlEntry*>;

    void search();
    void fill(const std::shared_ptr<const Statements>& statements, const std::shared_ptr<const Found>& found);
    /// Null if none is selected.
    const DdlEntry* current() const;
    void updateCommands();
    void copyUntilScn();

    QLineEdit* m_search;
    QAction* m_copy;
    RestoreAction* m_restore;
    AnswerTable* m_table;
    std::shared_ptr<const Statements> m_statements;
    /// The statements that contain the text searched for.
    std::shared_ptr<const Found> m_shown;
    JobSlot m_searching;
};

} // namespace redoscope::ui
