#include "ui/views/timeline/TimelineModel.h"

#include "ui/shared/document/Document.h"
#include "ui/shared/document/FocusedTransaction.h"
#include "ui/shared/document/FreedAside.h"
#include "ui/shared/document/ViewState.h"

#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>
#include <cmath>

namespace redoscope::ui {
namespace {

constexpr std::chrono::milliseconds shortestPause{1000};
/// The pause is so many times as long as a measurement, to leave the processor to the indexer.
constexpr int pausePerWork = 4;

std::optional<TimelineScene::Marker> markerFor(const Focus& focus, const Index& index, const ActivityAxis& axis) {
    if (const ChangeId change = changeOf(focus, index); change != ChangeId::None) {
        const ChangeEntry entry = index.changes()[change];
        return {{entry.position.log, axis.positionOf(entry.scn, entry.time)}};
    }
    if (const TransactionId id = transactionOf(focus, index);
        id != TransactionId::None && index.transactions().isSettled(id)) {
        const TransactionEntry entry = index.transactions()[id];
        return {{entry.lastRecord.log, axis.positionOf(entry.lastScn, entry.lastTime)}};
    }
    return std::nullopt;
}

/// Just behind the last redo that has been indexed.
double latestPosition(const Index& index, const ActivityAxis& axis) {
    double latest = 0;
    if (const std::uint32_t ticks = index.clock().size(); ticks > 0) {
        latest = axis.positionOf(index.clock()[ticks - 1].scn, index.clock()[ticks - 1].time) + 1;
    }
    if (const std::uint32_t changes = index.changes().size(); changes > 0) {
        const ChangeEntry last = index.changes()[ChangeId{changes - 1}];
        latest = std::max(latest, axis.positionOf(last.scn, last.time) + 1);
    }
    return latest;
}

} // namespace

TimelineModel::TimelineModel(const Context& context) : m_context(context), m_pause(new QTimer(this)) {
    m_pause->setSingleShot(true);
    connect(m_pause, &QTimer::timeout, this, &TimelineModel::measureIfDue);
    const Document* document = &context.document;
    connect(document, &Document::logsReplaced, this, [this] {
        m_scene = {.axis = m_scene.axis};
        takeLogs(m_scene.axis.kind);
    });
    connect(document, &Document::indexingEnded, this, [this] { takeLogs(m_scene.axis.kind); });
    connect(document, &Document::activityChanged, this, [this, document] {
        m_grown = m_grown || document->isIndexing();
        measureIfDue();
    });
    connect(document, &Document::dictionaryReplaced, this, &TimelineModel::markDictionaryBuilds);
    connect(&context.state, &ViewState::criteriaChanged, this, &TimelineModel::followState);
    connect(&context.state, &ViewState::focusChanged, this, &TimelineModel::followState);
    connect(&context.state, &ViewState::shownPointChanged, this, &TimelineModel::followPoint);
    connect(&m_job, &JobSlot::failed, this, [this] { m_measuring = false; });
}

// A zoom carries over to the other axis, as the same stretch of redo.
void TimelineModel::setAxis(ActivityAxis::Kind kind) {
    if (kind == m_scene.axis.kind) {
        return;
    }
    const bool zoomed = m_scene.visible != m_scene.layout.whole;
    const RedoRange seen = m_scene.axis.rangeOf(m_scene.visible);
    takeLogs(kind);
    if (zoomed && m_index != nullptr) {
        showSpan(m_scene.axis.spanOf(seen, m_index->clock()));
    }
}

void TimelineModel::takeLogs(ActivityAxis::Kind kind) {
    m_job.cancel();
    m_measuring = false;
    m_activityIsStale = m_activityIsStale || m_index != m_context.document.snapshot().index;
    m_index = m_context.document.snapshot().index;
    const ActivityAxis axis = m_index != nullptr ? ActivityAxis::of(kind, m_index->catalogue()) : ActivityAxis{kind};
    if (axis != m_scene.axis) {
        m_scene = {.axis = axis};
    }
    m_scene.hovered.reset();
    if (m_index != nullptr) {
        layOut();
        measureActivity();
    }
    markDictionaryBuilds();
}

void TimelineModel::layOut() {
    const bool zoomed = m_scene.visible != m_scene.layout.whole;
    m_scene.layout = TimelineLayout::of(m_index->catalogue(), m_scene.axis, latestPosition(*m_index, m_scene.axis));
    showSpan(zoomed ? m_scene.visible : m_scene.layout.whole);
    followState();
}

void TimelineModel::measureIfDue() {
    if (m_index != nullptr && m_grown && !m_measuring && !m_pause->isActive()) {
        measureActivity();
    }
}

void TimelineModel::measureActivity() {
    m_measuring = true;
    m_grown = false;
    m_job.start([this, measured = m_index, axis = m_scene.axis](const Job& job) {
        QElapsedTimer clock;
        clock.start();
        const auto activity =
            makeFreedAside<const ActivityProfile>(ActivityProfile::of(*measured, axis, job.stopToken()));
        job.post([this, activity, took = std::chrono::milliseconds(clock.elapsed())] {
            m_measuring = false;
            m_activityIsStale = false;
            m_pause->start(std::max(shortestPause, took * pausePerWork));
            m_scene.activity = activity;
            layOut();
        });
    });
}

void TimelineModel::markDictionaryBuilds() {
    m_scene.dictionaryBegins.clear();
    m_scene.dictionaryEnds.clear();
    for (const DictionaryBuild& build : m_context.document.dictionaryState().builds()) {
        if (build.beginLog) {
            m_scene.dictionaryBegins.insert(*build.beginLog);
        }
        if (build.endLog) {
            m_scene.dictionaryEnds.insert(*build.endLog);
        }
    }
    Q_EMIT changed();
}

void TimelineModel::followState() {
    const ViewState& state = m_context.state;
    m_scene.chosen = state.log();
    m_scene.marker.reset();
    m_scene.range.reset();
    if (m_index != nullptr) {
        m_scene.marker = markerFor(state.focus(), *m_index, m_scene.axis);
        if (state.range() != RedoRange{}) {
            m_scene.range = m_scene.axis.spanOf(state.range(), m_index->clock());
        }
    }
    followPoint();
}

void TimelineModel::followPoint() {
    const auto& point = m_context.state.shownPoint();
    const bool isKnown = point && (m_scene.axis.isTime() ? point->time.has_value() : point->scn != Scn{});
    m_scene.dataPoint =
        isKnown ? std::optional(m_scene.axis.positionOf(point->scn, point->time.value_or(RedoTime{}))) : std::nullopt;
    Q_EMIT changed();
}

void TimelineModel::showSpan(AxisSpan span) {
    const AxisSpan whole = m_scene.layout.whole;
    span = {std::isfinite(span.begin) ? span.begin : whole.begin, std::isfinite(span.end) ? span.end : whole.end};
    const double length = std::max(span.length(), 2.0);
    const double begin = std::max(whole.begin, std::min(span.begin, whole.end - length));
    // Very far from the origin, a double cannot tell neighbouring SCNs apart.
    m_scene.visible = length < whole.length() && begin + length > begin ? AxisSpan{begin, begin + length} : whole;
    Q_EMIT changed();
}

void TimelineModel::setPointer(std::optional<double> position, std::optional<LogId> log,
                               std::optional<AxisSpan> dragged) {
    m_scene.pointer = position;
    m_scene.hovered = log;
    m_scene.dragged = dragged;
    Q_EMIT changed();
}

} // namespace redoscope::ui
