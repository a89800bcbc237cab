#pragma once

#include "core/analysis/statistics/SupplementalAdvice.h"
#include "ui/views/answers/AnswerPane.h"

namespace redoscope::ui {

class AnswerTable;
class SqlBox;

/// Is my supplemental logging enough?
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
