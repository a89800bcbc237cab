#pragma once

#include "core/analysis/statistics/RedoVolume.h"
#include "ui/views/answers/AnswerPane.h"

class QButtonGroup;

namespace redoscope::ui {

class AnswerTable;
class MinuteChart;

/// Shows what the redo was written for: by table, user, program and so on.
class VolumePane : public AnswerPane {
    Q_OBJECT

public:
    explicit VolumePane(const Context& context);

private:
    Question question() override;
    void forget() override;

    Breakdown breakdown() const;
    const std::vector<VolumeShare>& shares() const { return m_volume->shares.at(breakdown()); }
    void fill();
    void fillTable();

    QButtonGroup* m_choices;
    MinuteChart* m_chart;
    AnswerTable* m_table;
    std::shared_ptr<const RedoVolume> m_volume;
    /// The largest amount, in bytes, or else in changes where the size of the redo is not known.
    std::uint64_t m_largest = 1;
};

} // namespace redoscope::ui
