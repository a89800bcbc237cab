#pragma once

#include "core/analysis/statistics/TransactionLanes.h"
#include "ui/views/transactions/TransactionChart.h"

namespace redoscope::ui {

/// The selected transaction and the concurrent ones, whatever the filter, along SCNs. A click selects one.
class LaneChart : public TransactionChart {
    Q_OBJECT

public:
    explicit LaneChart(const Context& context);

    const TransactionLanes& lanes() const { return m_lanes; }
    QRectF areaOf(const TransactionLanes::Bar& bar) const;

    QString summary() const override;
    QString detailsAt(const QPoint& point) const override;

protected:
    Work prepareWork() override;
    void paintPlot(QPainter& painter) const override;
    bool isClickableAt(const QPoint& point) const override { return barAt(point) != nullptr; }
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    double xOf(Scn scn) const;
    const TransactionLanes::Bar* barAt(const QPoint& point) const;
    void paintBar(QPainter& painter, const TransactionLanes::Bar& bar) const;

    TransactionLanes m_lanes;
    /// The bar that the keyboard is on.
    std::size_t m_cursor = 0;
};

} // namespace redoscope::ui
