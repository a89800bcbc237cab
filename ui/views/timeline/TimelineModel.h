#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/document/Snapshot.h"
#include "ui/views/timeline/TimelineScene.h"

class QTimer;

namespace redoscope::ui {

/// Keeps the timeline's scene in step with the logs, the filter and the selection. The bars come from the headers at
/// once; the activity comes from a worker, and again from time to time while indexing goes on.
class TimelineModel : public QObject {
    Q_OBJECT

public:
    explicit TimelineModel(const Context& context);

    const TimelineScene& scene() const { return m_scene; }
    /// What the scene refers to.
    const Index* index() const { return m_index.get(); }
    /// Whether the scene's activity is that of index(), so that its marks can be followed.
    bool hasMarks() const { return m_scene.activity && !m_activityIsStale; }

    void setAxis(ActivityAxis::Kind kind);
    /// Shows as much of the span as lies within the logs.
    void showSpan(AxisSpan span);
    void setPointer(std::optional<double> position, std::optional<LogId> log, std::optional<AxisSpan> dragged);

Q_SIGNALS:
    void changed();

private:
    void takeLogs(ActivityAxis::Kind kind);
    void layOut();
    void measureActivity();
    void measureIfDue();
    void markDictionaryBuilds();
    void followState();
    void followPoint();

    Context m_context;
    std::shared_ptr<const Index> m_index;
    TimelineScene m_scene;
    bool m_measuring = false;
    /// The index has grown since the last measurement began.
    bool m_grown = false;
    /// The activity is that of the previous index. It stays until the next is ready, to avoid flicker.
    bool m_activityIsStale = false;
    QTimer* m_pause;
    JobSlot m_job;
};

} // namespace redoscope::ui
