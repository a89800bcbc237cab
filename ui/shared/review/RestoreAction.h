#pragma once

#include "core/analysis/filter/GoTo.h"
#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/review/RestoreOffer.h"

#include <QAction>

class QToolButton;

namespace redoscope::ui {

/// Offers to restore what one change or transaction took away. It is disabled where that is nothing.
class RestoreAction : public QAction {
    Q_OBJECT

public:
    RestoreAction(const Context& context, QObject* parent);

    /// The offer comes at once where the index tells it, and otherwise from a job.
    void lookAt(const Place& place);
    const std::optional<RestoreOffer>& offer() const { return m_offer; }
    QToolButton* createButton(const char* name);

Q_SIGNALS:
    void offerChanged();

private:
    void setOffer(std::optional<RestoreOffer> offer);

    const Document& m_document;
    Place m_place;
    /// The one from which the offer is.
    std::weak_ptr<const RowRecovery> m_recovery;
    std::optional<RestoreOffer> m_offer;
    JobSlot m_job;
};

} // namespace redoscope::ui
