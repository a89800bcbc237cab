#pragma once

#include "core/analysis/statistics/TransactionGrowth.h"
#include "ui/views/transactions/TransactionChart.h"

namespace redoscope::ui {

/// The selected transaction's work: a column for each change, as high as the number of changes that stood after it. A
/// click selects the change.
class GrowthChart : public TransactionChart {
    Q_OBJECT

public:
    explicit GrowthChart(const Context& context);

    const TransactionGrowth& growth() const { return m_growth; }
    /// The area of a step, at the full height of the plot.
    QRectF areaOf(std::size_t step) const;

    QString summary() const override;
    QString detailsAt(const QPoint& point) const override;

protected:
    Work prepareWork() override;
    void paintPlot(QPainter& painter) const override;
    bool isClickableAt(const QPoint& point) const override { return stepAt(point).has_value(); }
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<std::size_t> stepAt(const QPoint& point) const;
    std::optional<std::size_t> selectedStep() const;
    double yOf(std::uint32_t standing) const;
    void paintStep(QPainter& painter, std::size_t place) const;
    void paintOutline(QPainter& painter) const;
    void select(std::size_t place);

    TransactionGrowth m_growth;
};

} // namespace redoscope::ui
