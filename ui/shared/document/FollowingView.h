#pragma once

#include "ui/shared/document/Context.h"
#include "ui/shared/document/Focus.h"
#include "ui/shared/document/FollowJob.h"

class QTimer;

namespace redoscope::ui {

/// Keeps the filter, the selection and the lists right while the index under them grows or is replaced.
class FollowingView : public QObject {
    Q_OBJECT

public:
    FollowingView(const Context& context, QObject* parent);

private:
    void renumber(const Index& index);
    void noteEnded(const FollowUpdate& update);
    void judgeAgainIfDue();

    Context m_context;
    /// What the view state gets once all panes have the new index.
    Focus m_focus;
    std::optional<LogId> m_log;
    /// The lists may have judged the changes below this one.
    std::uint32_t m_changesSeen = 0;
    bool m_misjudged = false;
    QTimer* m_rest;
};

} // namespace redoscope::ui
