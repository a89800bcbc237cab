#pragma once

#include "core/base/io/BulkMemory.h"
#include "core/output/rows/PastRows.h"

#include <QCoreApplication>
#include <QSlider>

namespace redoscope::ui {

/// Goes from one commit of a table to the next, in steps of equal width, below marks for its accidents.
class PointSlider : public QSlider {
    Q_DECLARE_TR_FUNCTIONS(PointSlider)

public:
    using Stops = std::shared_ptr<const BulkVector<Scn>>;

    PointSlider();

    /// Null disables it. These two send no signal.
    void setStops(Stops stops, std::vector<Accident> accidents);
    /// Moves to the last stop at or before the SCN.
    void moveTo(Scn scn);
    Scn scn() const { return (*m_stops)[value()]; }
    /// The middle of an accident's mark.
    QPoint markOf(const Accident& accident) const;

    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    int stopAt(Scn scn) const;
    QRect handleAt(int stop) const;
    const Accident* accidentAt(const QPoint& point) const;

    Stops m_stops;
    std::vector<Accident> m_accidents;
};

} // namespace redoscope::ui
