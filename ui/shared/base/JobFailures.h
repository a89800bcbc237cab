#pragma once

#include <QObject>

namespace redoscope::ui {

/// Hears from every JobSlot whose work throws. The main window shows the cause, so no owner of a slot can swallow it.
class JobFailures : public QObject {
    Q_OBJECT

public:
    /// Only the GUI thread may call this.
    static JobFailures& instance();

Q_SIGNALS:
    void occurred(const QString& cause);

private:
    JobFailures() = default;
};

} // namespace redoscope::ui
