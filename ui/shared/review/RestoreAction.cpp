#include "ui/shared/review/RestoreAction.h"

#include "ui/shared/document/Document.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/theme/Icons.h"

#include <QToolButton>

namespace redoscope::ui {
namespace {

Selection picksOf(const Place& place) {
    Selection picks;
    if (const auto* change = std::get_if<ChangeId>(&place)) {
        picks.pickedChanges.push_back(*change);
    } else if (const auto* transaction = std::get_if<TransactionId>(&place)) {
        picks.pickedTransactions.push_back(*transaction);
    }
    return picks;
}

/// Only DDL has to be read from the logs.
bool isQuickToJudge(const Selection& picks, const Index& index) {
    constexpr int fewChanges = 1000;
    int seen = 0;
    bool isQuick = true;
    forEachPicked(picks, index, [&](ChangeId id) {
        isQuick = ++seen <= fewChanges && index.changes().operation(id) != Operation::Ddl;
        return isQuick;
    });
    return isQuick;
}

} // namespace

RestoreAction::RestoreAction(const Context& context, QObject* parent) : QAction(parent), m_document(context.document) {
    setIcon(themedIcon("restore", ColorRole::Accent));
    setOffer(std::nullopt);
    connect(this, &QAction::triggered, this, [this, state = &context.state] {
        if (const auto offer = m_offer) {
            state->requestRestore(offer->request);
        }
    });
    connect(&m_document, &Document::logsReplaced, this, [this] { lookAt({}); });
    const auto lookAgain = [this] {
        if (m_recovery.lock() != m_document.snapshot().recovery || (m_offer && m_recovery.expired())) {
            lookAt(m_place);
        }
    };
    connect(&m_document, &Document::dictionaryReplaced, this, lookAgain);
    connect(&m_document, &Document::activityChanged, this, lookAgain);
}

void RestoreAction::lookAt(const Place& place) {
    const Snapshot& snapshot = m_document.snapshot();
    m_job.cancel();
    m_place = place;
    m_recovery = snapshot.recovery;
    const Selection picks = picksOf(place);
    if (snapshot.recovery == nullptr) {
        setOffer(std::nullopt);
    } else if (isQuickToJudge(picks, *snapshot.index)) {
        setOffer(RestoreOffer::of(picks, snapshot));
    } else {
        setOffer(std::nullopt);
        m_job.start([this, snapshot, picks](const Job& job) {
            job.post([this, found = RestoreOffer::of(picks, snapshot, job.stopToken())] { setOffer(found); });
        });
    }
}

QToolButton* RestoreAction::createButton(const char* name) {
    auto* button = new QToolButton;
    button->setDefaultAction(this);
    button->setObjectName(name);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

void RestoreAction::setOffer(std::optional<RestoreOffer> offer) {
    m_offer = std::move(offer);
    const RowsRequest::Kind kind = m_offer ? m_offer->request.kind : RowsRequest::Kind::AsOf;
    setText(RestoreOffer::textFor(kind));
    setIconText(text());
    setToolTip(tr("Bring back what the logs hold of the lost data, and see Oracle's own ways"));
    setEnabled(m_offer.has_value());
    Q_EMIT offerChanged();
}

} // namespace redoscope::ui
