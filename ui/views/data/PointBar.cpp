#include "ui/views/data/PointBar.h"

#include "core/output/rows/RowRecovery.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/IconButton.h"
#include "ui/shared/base/Label.h"
#include "ui/shared/document/FreedAside.h"
#include "ui/shared/review/OptionControls.h"
#include "ui/views/data/PointSlider.h"
#include "ui/views/data/TableChanges.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace redoscope::ui {

PointBar::PointBar()
    : m_slider(new PointSlider), m_edit(new QLineEdit), m_other(new Label({}, ColorRole::Muted)),
      m_reset(createIconButton("rollback", tr("Back to just before the DROP or TRUNCATE, or else to the end"))) {
    const int timeWidth = fontMetrics().horizontalAdvance(timeText({}) + u'0');
    m_slider->setObjectName("pointSlider");
    m_edit->setObjectName("point");
    m_edit->setAccessibleName(tr("SCN or time"));
    m_edit->setPlaceholderText(tr("SCN or time"));
    m_edit->setAcceptDrops(false); // Files dropped here are for the window.
    m_edit->setFixedWidth(timeWidth + fontMetrics().height());
    standForOption(*m_edit, "--as-of", tr("An SCN, a date and time, or a time of the same day"));
    m_other->setObjectName("pointTime");
    m_other->setElided();
    m_other->setFixedWidth(timeWidth); // Otherwise the slider would change its length under the mouse.
    m_other->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    m_reset->setObjectName("defaultPoint");

    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    line->addWidget(new Label(tr("As of"), ColorRole::Muted));
    line->addWidget(m_slider, 1);
    line->addWidget(m_edit);
    line->addWidget(m_other);
    line->addWidget(m_reset);

    connect(m_slider, &QSlider::valueChanged, this,
            [this] { Q_EMIT m_slider->isSliderDown() ? dragged() : chosen(m_slider->scn()); });
    connect(m_slider, &QSlider::sliderReleased, this, [this] { Q_EMIT chosen(m_slider->scn()); });
    connect(m_edit, &QLineEdit::editingFinished, this, &PointBar::takeTyped);
    // The button takes no focus, so what is half typed would outlive its click.
    connect(this, &PointBar::chosen, this, [this] { m_edit->setModified(false); });
    connect(m_reset, &QToolButton::clicked, this, [this] { Q_EMIT chosen({}); });
}

void PointBar::setTable(const Snapshot& snapshot, const RecoverableTable& table) {
    if (m_table == table.object) {
        return;
    }
    clear();
    m_table = table.object;
    m_hasScns = snapshot.index->has(Capability::Scns);
    m_job.start([this, snapshot, table](const Job& job) {
        job.post([this, accidents = table.accidents,
                  stops = makeFreedAside<BulkVector<Scn>>(stopsOf(table, snapshot, job.stopToken()))] {
            m_hasStops = true;
            m_slider->setStops(stops, accidents);
            m_slider->moveTo(m_scn.value_or(infiniteScn));
        });
    });
}

bool PointBar::cancel() {
    const bool isSearching = m_table && !m_hasStops;
    if (isSearching) {
        clear();
    }
    return isSearching;
}

void PointBar::clear() {
    m_job.cancel();
    m_table.reset();
    m_hasStops = false;
    m_slider->setStops(nullptr, {});
    display({}, {});
}

std::optional<Scn> PointBar::draggedTo() const {
    return m_hasStops && m_slider->isSliderDown() ? std::optional(m_slider->scn()) : std::nullopt;
}

void PointBar::display(const DataPlace::Point& point, const std::optional<ShownPoint>& shown) {
    const auto* askedScn = std::get_if<Scn>(&point);
    const auto* askedTime = std::get_if<RedoTime>(&point);
    std::optional<RedoTime> time = askedTime != nullptr ? std::optional(*askedTime) : std::nullopt;
    m_scn = askedScn != nullptr ? std::optional(*askedScn) : std::nullopt;
    if (shown) {
        m_shown = shown;
        m_scn = shown->scn;
        time = time ? time : shown->time;
    }
    const QString scnPart = m_scn && m_hasScns ? scnText(*m_scn) : QString();
    const QString timePart = time ? timeText(*time) : QString();
    const bool byTime = askedTime != nullptr || !m_hasScns;
    if (!m_edit->hasFocus() || !m_edit->isModified()) {
        m_edit->setText(byTime ? timePart : scnPart);
    }
    m_other->setColorRole(ColorRole::Muted);
    m_other->setText(byTime && !scnPart.isEmpty() ? tr("SCN %1").arg(scnPart) : (byTime ? QString() : timePart));
    m_reset->setEnabled(point != DataPlace::Point());
    if (m_scn && !m_slider->isSliderDown()) {
        m_slider->moveTo(*m_scn);
    }
}

bool PointBar::takeTyped() {
    if (!m_edit->isModified()) {
        return true;
    }
    const QString text = m_edit->text().trimmed();
    auto point = parsePointInTime(text.toStdString());
    if (!point && m_shown && m_shown->time) {
        point = parsePointInTime((timeText(*m_shown->time).section(u' ', 0, 0) + u' ' + text).toStdString());
    }
    if (!point && !text.isEmpty()) {
        m_other->setColorRole(ColorRole::Error);
        m_other->setText(tr("No SCN or time"));
        return false;
    }
    Q_EMIT chosen(point && !text.isEmpty() ? std::visit([](auto found) { return DataPlace::Point(found); }, *point)
                                           : DataPlace::Point());
    return true;
}

} // namespace redoscope::ui
