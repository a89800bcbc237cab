#pragma once

#include "core/analysis/statistics/RedoVolume.h"
#include "ui/views/answers/AnswerPane.h"

class QButtonGroup;

namespace redoscope::ui {

class AnswerTable;
class MinuteChart;

/// What filled the archive disk?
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
    /// In bytes, or in changes where there are none.
    std::uint64_t m_largest = 1;
};

} // namespace redoscope::ui
