#include "ui/views/transactions/LaneChart.h"

#include "core/model/changes/Names.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/texts/TransactionText.h"
#include "ui/shared/theme/Theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace redoscope::ui {
namespace {

/// This share of the width is shown on each side of the transaction itself.
constexpr double surroundings = 0.12;
constexpr double narrowestBar = 4;

} // namespace

LaneChart::LaneChart(const Context& context)
    : TransactionChart(context, "laneChart", tr("Concurrent transactions"),
                       tr("Select a transaction to see which others ran at the same time.")) {}

TransactionChart::Work LaneChart::prepareWork() {
    const TransactionLanes::Options options{.includeRecursive = context().state.showsSystemChanges()};
    return [this, options](const Index& index, TransactionId id, const Job& job) {
        return [this, result = TransactionLanes::of(index, id, options, job.stopToken())] {
            m_lanes = result;
            m_cursor = 0;
        };
    };
}

QString LaneChart::summary() const {
    if (m_lanes.concurrent == 0) {
        return tr("no other transaction");
    }
    const QString all =
        tr("%1 other transactions", nullptr, plural(m_lanes.concurrent)).arg(countText(m_lanes.concurrent));
    const std::size_t drawn = m_lanes.bars.size() - 1;
    return drawn < m_lanes.concurrent ? tr("%1, %2 drawn").arg(all, countText(drawn)) : all;
}

double LaneChart::xOf(Scn scn) const {
    const TransactionLanes::Bar& own = m_lanes.bars.front();
    const auto distance = [](Scn from, Scn to) { return static_cast<double>(toNumber(to) - toNumber(from)); };
    const double along = scn < own.firstScn ? -distance(scn, own.firstScn) : distance(own.firstScn, scn);
    const double share = surroundings + (1 - 2 * surroundings) * along / (distance(own.firstScn, own.lastScn) + 1);
    return plotArea().left() + plotArea().width() * std::clamp(share, 0.0, 1.0);
}

QRectF LaneChart::areaOf(const TransactionLanes::Bar& bar) const {
    const QRectF plot = plotArea();
    const double lane = std::min(plot.height() / std::max(m_lanes.lanes, 1U), fontMetrics().height() + 5.0);
    const double left = xOf(bar.firstScn);
    const double right = xOf(Scn{toNumber(bar.lastScn) + 1});
    return {left, plot.top() + lane * bar.lane, std::max(right - left, narrowestBar), lane - (lane > 8 ? 3 : 1)};
}

const TransactionLanes::Bar* LaneChart::barAt(const QPoint& point) const {
    if (transaction() == TransactionId::None) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(m_lanes.bars, [&](const auto& bar) { return areaOf(bar).contains(point); });
    return found != m_lanes.bars.end() ? &*found : nullptr;
}

void LaneChart::paintPlot(QPainter& painter) const {
    const TransactionLanes::Bar& own = m_lanes.bars.front();
    const QRectF span = areaOf(own);
    painter.fillRect(QRectF(span.left(), plotArea().top(), span.width(), plotArea().height()),
                     tint(ColorRole::Accent, 0.06F));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const TransactionLanes::Bar& bar : m_lanes.bars) {
        paintBar(painter, bar);
    }
    if (hasFocus() && m_cursor > 0) {
        painter.setPen(QPen(color(ColorRole::Text), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(areaOf(m_lanes.bars[m_cursor]));
    }
    paintEndLabels(painter, span.left(), tr("SCN %1").arg(scnText(own.firstScn)), span.right(), scnText(own.lastScn));
}

void LaneChart::paintBar(QPainter& painter, const TransactionLanes::Bar& bar) const {
    const TransactionEntry entry = snapshot().index->transactions()[bar.transaction];
    const StyledText outcome = TransactionText::outcome(entry);
    const bool own = bar.lane == 0;
    const QRectF area = QRectF(areaOf(bar).toRect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const ColorRole role = own ? ColorRole::Accent : outcome.color;
    painter.setPen(QPen(tint(role, 0.85F), 1, entry.outcome == Outcome::Open ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(own ? color(role) : tint(role, 0.2F));
    painter.drawRoundedRect(area, 2, 2);

    const QString xid = fromUtf8(toString(entry.xid));
    const QString who = (xid + u' ' + oneLine(userOf(entry, *snapshot().index, *snapshot().dictionary))).trimmed();
    painter.setPen(color(own ? ColorRole::OnAccent : ColorRole::Text));
    paintFittingLabel(painter, area, {tr("%1, %2").arg(who, outcome.text), who, xid});
}

QString LaneChart::detailsAt(const QPoint& point) const {
    const TransactionLanes::Bar* bar = barAt(point);
    if (bar == nullptr) {
        return {};
    }
    return TransactionText::asLines(
        TransactionText::facts(snapshot().index->transactions()[bar->transaction], snapshot()));
}

void LaneChart::mousePressEvent(QMouseEvent* event) {
    if (const auto* bar = barAt(event->pos()); bar != nullptr && event->button() == Qt::LeftButton) {
        context().state.setFocus(bar->transaction);
    }
}

void LaneChart::keyPressEvent(QKeyEvent* event) {
    if (transaction() == TransactionId::None || isCommand(*event)) {
        return event->ignore();
    }
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Up:
        m_cursor = std::max<std::size_t>(m_cursor, 1) - 1;
        break;
    case Qt::Key_Right:
    case Qt::Key_Down:
        m_cursor = std::min(m_cursor + 1, m_lanes.bars.size() - 1);
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return context().state.setFocus(m_lanes.bars[m_cursor].transaction);
    default:
        return event->ignore();
    }
    setAccessibleDescription(detailsAt(areaOf(m_lanes.bars[m_cursor]).center().toPoint()));
    update();
}

} // namespace redoscope::ui
