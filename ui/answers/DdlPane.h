#pragma once

#include "core/analysis/DdlHistory.h"
#include "ui/answers/AnswerPane.h"

class QLineEdit;

namespace redoscope::ui {

class AnswerTable;

/// When was it dropped?
class DdlPane : public AnswerPane {
    Q_OBJECT

public:
    explicit DdlPane(const Context& context);

private:
    Question question() override;
    void forget() override;

    void fill();
    /// Null if none is selected.
    const DdlEntry* current() const;
    void copyUntilScn();

    QLineEdit* m_search;
    QAction* m_copy;
    AnswerTable* m_table;
    std::shared_ptr<const std::vector<DdlEntry>> m_statements;
    /// Those that hold the text searched for.
    std::vector<const DdlEntry*> m_shown;
};

} // namespace redoscope::ui
