#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/DataPlace.h"
#include "ui/shared/document/Snapshot.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace redoscope {
struct RecoverableTable;
}

namespace redoscope::ui {

class Label;
class PointSlider;

/// Sets the point as of which rows are shown: with a slider, or by a typed SCN or time.
class PointBar : public QWidget {
    Q_OBJECT

public:
    PointBar();

    /// Finds the table's commits on a worker, unless it has them.
    void setTable(const Snapshot& snapshot, const RecoverableTable& table);
    /// Gives up that search, and tells whether it was still running.
    bool cancel();
    void clear();
    /// `shown` is what the point has turned out to be; nothing if the logs do not have it.
    void display(const DataPlace::Point& point, const std::optional<ShownPoint>& shown);
    /// The point under the handle while it is being dragged.
    std::optional<Scn> draggedTo() const;
    /// Takes what has been typed, as Enter does. False if that is no point.
    bool takeTyped();

Q_SIGNALS:
    void dragged();
    void chosen(const redoscope::ui::DataPlace::Point& point);

private:
    PointSlider* m_slider;
    QLineEdit* m_edit;
    Label* m_other;
    QToolButton* m_reset;
    std::optional<ObjectKey> m_table;
    bool m_hasStops = false;
    /// Some exports have no SCNs.
    bool m_hasScns = true;
    std::optional<ShownPoint> m_shown;
    /// The point to which the slider goes once it has its stops.
    std::optional<Scn> m_scn;
    JobSlot m_job;
};

} // namespace redoscope::ui
