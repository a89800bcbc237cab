#pragma once

#include "ui/shared/base/JobSlot.h"

namespace redoscope::ui {

class HexView;

/// Looks for what the user has typed among the bytes of a view, on a worker, and marks it there.
class HexFinder : public QObject {
    Q_OBJECT

public:
    enum class Kind { Text, WideText, Bytes, Number };

    explicit HexFinder(HexView& view);

    /// Searches from the cursor on, and wraps around at the end.
    void find(Kind kind, const QString& typed, bool backward);
    void cancel();
    bool isRunning() const { return m_running; }

Q_SIGNALS:
    /// Tells how far the search is, or how it has ended.
    void reported(const QString& news, bool isFault);

private:
    struct Request;

    void search(const Request& request, const Job& job);
    void end(const QString& news, bool isFault);

    HexView& m_view;
    bool m_running = false;
    JobSlot m_job;
};

} // namespace redoscope::ui
