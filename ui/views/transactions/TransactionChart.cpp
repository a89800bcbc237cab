#include "ui/views/transactions/TransactionChart.h"

#include "ui/shared/document/FocusedTransaction.h"
#include "ui/shared/document/Listing.h"
#include "ui/shared/document/ViewState.h"
#include "ui/shared/saving/FileSaver.h"
#include "ui/shared/theme/Theme.h"

#include <QPainter>

namespace redoscope::ui {
namespace {

constexpr int margin = 8;

} // namespace

TransactionChart::TransactionChart(const Context& context, const QString& name, const QString& title, QString advice)
    : m_context(context), m_advice(std::move(advice)) {
    setObjectName(name);
    setAccessibleName(title);
    context.saver.offerPicture(name, *this);
    connect(&context.state, &ViewState::focusChanged, this, [this] { follow(false); });
    connect(&context.listing, &Listing::restarted, this, [this] { follow(true); });
}

QSize TransactionChart::sizeHint() const {
    return {fontMetrics().height() * 20, fontMetrics().height() * 8};
}

QSize TransactionChart::minimumSizeHint() const {
    return {fontMetrics().height() * 8, fontMetrics().height() * 5};
}

void TransactionChart::showEvent(QShowEvent* event) {
    ChartWidget::showEvent(event);
    follow(true);
}

// The last chart stays until the next is ready, so that stepping through the list does not flicker.
void TransactionChart::follow(bool again) {
    const Snapshot& current = m_context.listing.snapshot();
    TransactionId id =
        current.index && isVisible() ? transactionOf(m_context.state.focus(), *current.index) : TransactionId::None;
    m_unsettled = id != TransactionId::None && !current.index->transactions().isSettled(id);
    id = m_unsettled ? TransactionId::None : id;
    update();
    if (std::exchange(m_wanted, id) == id && !again) {
        return;
    }
    if (id == TransactionId::None || current.index != m_snapshot.index) {
        m_job.cancel();
        m_drawn = TransactionId::None;
        m_snapshot = {};
        setAccessibleDescription(m_advice);
    }
    if (id != TransactionId::None) {
        m_job.start([this, taken = current, id, work = prepareWork()](const Job& job) {
            job.post([this, taken, id, deliver = work(*taken.index, id, job)] {
                m_snapshot = taken;
                m_drawn = id;
                deliver();
                setAccessibleDescription(summary());
                update();
            });
        });
    }
}

QRectF TransactionChart::plotArea() const {
    const int line = fontMetrics().height();
    return rect().adjusted(margin, line + margin + 2, -margin, -line - 2);
}

void TransactionChart::paintChart(QPainter& painter) {
    QRect heading(margin, margin / 2, width() - 2 * margin, fontMetrics().height());
    painter.setFont(headingFont());
    painter.setPen(color(ColorRole::Text));
    painter.drawText(heading, Qt::AlignVCenter, accessibleName());
    heading.setLeft(heading.left() + painter.fontMetrics().horizontalAdvance(accessibleName()) + margin);
    painter.setFont(font());
    painter.setPen(color(ColorRole::Muted));
    if (m_drawn != TransactionId::None) {
        painter.drawText(heading, Qt::AlignVCenter,
                         fontMetrics().elidedText(summary(), Qt::ElideRight, heading.width()));
        painter.setFont(smallFont());
        paintPlot(painter);
    } else if (m_wanted == TransactionId::None) {
        painter.drawText(plotArea(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_unsettled ? tr("This transaction is still being read.") : m_advice);
    }
}

void TransactionChart::paintEndLabels(QPainter& painter, double left, const QString& first, double right,
                                      const QString& last) const {
    const QRectF plot = plotArea();
    const int firstWidth = painter.fontMetrics().horizontalAdvance(first);
    const int lastWidth = painter.fontMetrics().horizontalAdvance(last);
    const double lastLeft = std::max(right - lastWidth, left + firstWidth + margin);
    const double baseline = plot.bottom() + painter.fontMetrics().ascent() + 3;
    painter.setPen(color(ColorRole::Muted));
    painter.drawText(QPointF(left, baseline), first);
    if (last != first && lastLeft + lastWidth <= width()) {
        painter.drawText(QPointF(lastLeft, baseline), last);
    }
}

} // namespace redoscope::ui
