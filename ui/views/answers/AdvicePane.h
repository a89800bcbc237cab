#pragma once

#include "core/analysis/statistics/SupplementalAdvice.h"
#include "ui/views/answers/AnswerPane.h"

namespace redoscope::ui {

class AnswerTable;
class SqlBox;

/// Tells for each table whether its supplemental logging is enough.
class AdvicePane : public AnswerPane {
    Q_OBJECT

public:
    explicit AdvicePane(const Context& context);

private:
    Question question() override;
    void forget() override;

    void fill(const std::shared_ptr<const std::vector<SupplementalAdvice>>& tables);

    AnswerTable* m_table;
    SqlBox* m_fix;
};

} // namespace redoscope::ui
