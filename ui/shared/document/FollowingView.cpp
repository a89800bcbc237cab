#include "ui/shared/document/FollowingView.h"

#include "core/session/follow/RedoPlace.h"
#include "ui/shared/document/Document.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"

#include <QTimer>

namespace redoscope::ui {
namespace {

/// Filling the lists again takes time, and unsettles whoever is reading them.
constexpr std::chrono::seconds restBetweenJudgements{5};

} // namespace

FollowingView::FollowingView(const Context& context, QObject* parent)
    : QObject(parent), m_context(context), m_rest(new QTimer(this)) {
    m_rest->setSingleShot(true);
    m_rest->setInterval(restBetweenJudgements);
    connect(m_rest, &QTimer::timeout, this, &FollowingView::judgeAgainIfDue);
    connect(&context.document, &Document::indexContinuing, this, &FollowingView::renumber);
    connect(&context.document, &Document::indexContinued, this, [this] {
        m_context.state.setLog(m_log);
        m_context.state.setFocus(m_focus);
    });
    connect(&context.document, &Document::followed, this, &FollowingView::noteEnded);
    connect(&context.listing, &Listing::restarted, this, [this] { m_misjudged = false; });
    connect(&context.listing, &Listing::advanced, this, [this] {
        const auto& index = m_context.listing.snapshot().index;
        m_changesSeen = index != nullptr ? index->changes().size() : 0;
    });
}

void FollowingView::renumber(const Index& index) {
    ViewState& state = m_context.state;
    const Catalogue& earlier = m_context.document.snapshot().index->catalogue();
    const auto same = [&](LogId log) { return findSameLog(index.catalogue(), earlier.log(log)); };
    const auto moved = [&](auto position) {
        const auto log = same(position.log);
        position.log = log.value_or(LogId{});
        return log ? Focus(position) : Focus();
    };
    Focus focus = state.focus();
    if (const auto* record = std::get_if<RecordPosition>(&focus)) {
        focus = moved(*record);
    } else if (const auto* block = std::get_if<BlockPosition>(&focus)) {
        focus = moved(*block);
    } else if (const auto* run = std::get_if<RollbackId>(&focus);
               run != nullptr && !index.transactions().isSettled(run->transaction)) {
        focus = TransactionId{run->transaction};
    }
    m_focus = focus;
    const auto log = state.log();
    m_log = log ? same(*log) : std::nullopt;
    // The panes take the new index one after the other, and meanwhile neither id will do.
    if (m_focus != state.focus()) {
        state.setFocus({});
    }
    if (m_log != state.log()) {
        state.setLog({});
    }
}

void FollowingView::noteEnded(const FollowUpdate& update) {
    // What became of a change, and who made it, is known only when its transaction ends.
    const ViewState& state = m_context.state;
    const bool dependsOnEnd = state.showsNetEffect() || !state.filter().isEmpty() || update.judgesLobs;
    m_misjudged = m_misjudged || (dependsOnEnd && toNumber(update.firstJudged) < m_changesSeen);
    judgeAgainIfDue();
}

void FollowingView::judgeAgainIfDue() {
    if (!m_misjudged || m_rest->isActive()) {
        return;
    }
    if (m_context.listing.counts().percentDone == 100) { // Or a slow filter would never get to the end.
        m_context.document.announceOutcomes();
    }
    m_rest->start();
}

} // namespace redoscope::ui
