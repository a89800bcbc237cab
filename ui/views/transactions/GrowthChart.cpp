#include "ui/views/transactions/GrowthChart.h"

#include "core/model/index/Index.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/Language.h"
#include "ui/shared/document/FocusedTransaction.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/texts/ChangeText.h"
#include "ui/shared/texts/TransactionText.h"
#include "ui/shared/theme/Icons.h"
#include "ui/shared/theme/Theme.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace redoscope::ui {
namespace {

/// With this many steps, each is a pixel or two wide.
constexpr std::uint32_t mostSteps = 240;
constexpr double widestStep = 36;
constexpr double narrowestSpacedStep = 5;

} // namespace

GrowthChart::GrowthChart(const Context& context)
    : TransactionChart(context, "growthChart", tr("Work"),
                       tr("Select a transaction to see its work grow, and fall back at each rollback.")) {}

TransactionChart::Work GrowthChart::prepareWork() {
    return [this](const Index& index, TransactionId id, const Job& job) {
        return [this, result = TransactionGrowth::of(index, id, mostSteps, job.stopToken())] { m_growth = result; };
    };
}

QString GrowthChart::summary() const {
    const TransactionEntry entry = snapshot().index->transactions()[transaction()];
    QStringList parts{fromUtf8(toString(entry.xid)),
                      tr("%1 changes", nullptr, plural(entry.changes)).arg(countText(entry.changes))};
    if (entry.undone > 0) {
        parts << tr("%1 undone").arg(countText(entry.undone));
    }
    parts << TransactionText::outcome(entry).text;
    return parts.join(QStringLiteral(" · "));
}

QRectF GrowthChart::areaOf(std::size_t step) const {
    const int scale = QFontMetrics(smallFont()).horizontalAdvance(countText(m_growth.peak)) + 5;
    const QRectF plot = plotArea().adjusted(scale, 0, -fontMetrics().height() - 2, 0);
    const double each =
        std::min(widestStep, plot.width() / static_cast<double>(std::max<std::size_t>(m_growth.steps.size(), 1)));
    return {plot.left() + each * static_cast<double>(step), plot.top(), each, plot.height()};
}

double GrowthChart::yOf(std::uint32_t standing) const {
    const QRectF plot = plotArea().adjusted(0, 6, 0, 0);
    return std::round(plot.bottom() - plot.height() * standing / std::max(m_growth.peak, 1U));
}

std::optional<std::size_t> GrowthChart::stepAt(const QPoint& point) const {
    const QRectF first = areaOf(0);
    if (transaction() == TransactionId::None || point.x() < first.left() || point.y() < first.top()) {
        return std::nullopt;
    }
    const auto step = static_cast<std::size_t>((point.x() - first.left()) / std::max(first.width(), 0.01));
    return step < m_growth.steps.size() ? std::optional(step) : std::nullopt;
}

std::optional<std::size_t> GrowthChart::selectedStep() const {
    const Focus& focus = context().state.focus();
    if (transactionOf(focus, *snapshot().index) != transaction()) {
        return std::nullopt;
    }
    return m_growth.stepOf(changeOf(focus, *snapshot().index));
}

void GrowthChart::paintPlot(QPainter& painter) const {
    const QRectF plot = plotArea();
    const TransactionEntry entry = snapshot().index->transactions()[transaction()];
    if (m_growth.steps.empty()) {
        painter.setFont(font());
        painter.drawText(plot, Qt::AlignCenter | Qt::TextWordWrap, tr("It changed no rows in these logs."));
        return;
    }
    const double left = areaOf(0).left();
    const double right = areaOf(m_growth.steps.size()).left();
    for (const std::uint32_t level : {0U, m_growth.peak}) {
        painter.fillRect(QRectF(left, yOf(level), plot.right() - left, 1), tint(ColorRole::Border, 0.7F));
        painter.drawText(QRectF(0, yOf(level) - 10, left - 4, 16), Qt::AlignRight | Qt::AlignVCenter, countText(level));
    }
    for (std::size_t place = 0; place < m_growth.steps.size(); ++place) {
        paintStep(painter, place);
    }
    paintOutline(painter);
    if (const auto selected = selectedStep()) {
        painter.setPen(QPen(color(ColorRole::Accent), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(areaOf(*selected));
    }
    const StyledText outcome = TransactionText::outcome(entry);
    const int side = fontMetrics().height() - 1;
    const auto top = static_cast<int>(std::min(yOf(m_growth.steps.back().standing) - side / 2.0, plot.bottom() - side));
    themedIcon(outcome.icon, outcome.color).paint(&painter, {static_cast<int>(right) + 3, top, side, side});
    const bool oneDay = timeText(entry.firstTime).section(u' ', 0, 0) == timeText(entry.lastTime).section(u' ', 0, 0);
    const auto label = oneDay ? timeOfDayText : timeText;
    paintEndLabels(painter, left, label(entry.firstTime), right, label(entry.lastTime));
}

void GrowthChart::paintStep(QPainter& painter, std::size_t place) const {
    const TransactionGrowth::Step& step = m_growth.steps[place];
    const QRectF area = areaOf(place);
    QRectF column(QPointF(std::round(area.left()), yOf(step.standing)), QPointF(std::round(area.right()), yOf(0)));
    if (step.firstCompensation != ChangeId::None) {
        painter.fillRect(QRectF(column.left(), area.top(), column.width(), area.height()),
                         tint(ColorRole::Warning, 0.14F));
    }
    column.adjust(0, 0, area.width() >= narrowestSpacedStep ? -1 : 0, 0);
    if (step.firstCompensation != ChangeId::None) {
        painter.fillRect(column, tint(ColorRole::Warning, 0.45F));
        return;
    }
    const ColorRole role =
        step.members == 1 ? ChangeText::operationColor(snapshot().index->changes()[step.first]) : ColorRole::Accent;
    const bool undone = step.undone * 2 > step.members;
    painter.fillRect(column, tint(role, undone ? 0.1F : 0.35F));
    if (undone) {
        painter.fillRect(column, QBrush(tint(role, 0.55F), Qt::BDiagPattern));
    }
}

void GrowthChart::paintOutline(QPainter& painter) const {
    QPolygonF line{QPointF(areaOf(0).left(), yOf(0))};
    for (std::size_t place = 0; place < m_growth.steps.size(); ++place) {
        const TransactionGrowth::Step& step = m_growth.steps[place];
        const QRectF area = areaOf(place);
        line << QPointF(area.left(), yOf(step.peak)) << QPointF(area.right(), yOf(step.standing));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color(ColorRole::Header), 1.2));
    painter.drawPolyline(line);
}

QString GrowthChart::detailsAt(const QPoint& point) const {
    const auto place = stepAt(point);
    if (!place) {
        return {};
    }
    const TransactionGrowth::Step& step = m_growth.steps[*place];
    const ChangeTable& changes = snapshot().index->changes();
    QStringList lines;
    if (step.members == 1) {
        lines << ChangeText::details(changes[step.first], snapshot());
    } else {
        lines << tr("%1 steps, from SCN %2 to %3", nullptr, plural(step.members))
                     .arg(countText(step.members), scnText(changes.scn(step.first)), scnText(changes.scn(step.last)));
        if (step.firstCompensation != ChangeId::None) {
            lines << tr("A rollback is among them");
        }
    }
    lines << tr("Changes that stand after it: %1").arg(countText(step.standing));
    return lines.join(u'\n');
}

void GrowthChart::select(std::size_t place) {
    const TransactionGrowth::Step& step = m_growth.steps[place];
    context().state.setFocus(step.firstCompensation != ChangeId::None ? step.firstCompensation : step.first);
}

void GrowthChart::mousePressEvent(QMouseEvent* event) {
    if (const auto step = stepAt(event->pos()); step && event->button() == Qt::LeftButton) {
        select(*step);
    }
}

void GrowthChart::keyPressEvent(QKeyEvent* event) {
    if (transaction() == TransactionId::None || m_growth.steps.empty() || isCommand(*event)) {
        return event->ignore();
    }
    const auto selected = selectedStep();
    const std::size_t last = m_growth.steps.size() - 1;
    switch (event->key()) {
    case Qt::Key_Left:
        return select(selected ? std::max<std::size_t>(*selected, 1) - 1 : last);
    case Qt::Key_Right:
        return select(selected ? std::min(*selected + 1, last) : 0);
    case Qt::Key_Home:
        return select(0);
    case Qt::Key_End:
        return select(last);
    default:
        event->ignore();
    }
}

} // namespace redoscope::ui
