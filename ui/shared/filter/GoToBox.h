#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"

#include <QLineEdit>

namespace redoscope::ui {

/// Takes an SCN, a time, an XID, an RBA or a ROWID, and selects what is there.
class GoToBox : public QLineEdit {
    Q_OBJECT

public:
    explicit GoToBox(const Context& context);

    QSize sizeHint() const override;

private:
    void go();
    /// Empty takes the complaint back.
    void complain(const QString& text);

    Context m_context;
    JobSlot m_job;
};

} // namespace redoscope::ui
