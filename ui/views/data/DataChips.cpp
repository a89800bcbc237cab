#include "ui/views/data/DataChips.h"

#include "core/analysis/filter/FilterText.h"
#include "core/base/Text.h"
#include "ui/shared/base/DisplayText.h"
#include "ui/shared/base/IconButton.h"
#include "ui/views/data/DataText.h"

#include <QBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace redoscope::ui {

DataChips::DataChips() {
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    line->setSpacing(4);
    line->setAlignment(Qt::AlignLeft);
    // Many chips are squeezed, rather than widen the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hide();
}

bool DataChips::hasSelection() const {
    return m_selection.hasPicks() || !m_selection.filter.isEmpty() || m_selection.range != RedoRange{};
}

void DataChips::narrow(RowsRequest& request) const {
    std::string condition = m_shownValues.text();
    for (const CellFilter& filter : m_filters) {
        condition = bothConditions(condition, filter.condition());
    }
    request.selection = m_selection;
    request.shownValues = Filter::parse(condition).value();
}

void DataChips::add(const CellFilter& filter) {
    if (std::ranges::none_of(m_filters, [&](const CellFilter& other) {
            return other.column.isSameAs(filter.column) && other.value.sameValueAs(filter.value) &&
                   other.excludes == filter.excludes;
        })) {
        m_filters.push_back(filter);
        rebuild();
    }
}

void DataChips::takeFrom(const RowsRequest& request) {
    m_filters.clear();
    m_selection = request.selection;
    m_shownValues = request.shownValues;
    rebuild();
}

void DataChips::keepValueFilters() {
    std::erase_if(m_filters, [](const CellFilter& filter) { return filter.column.isDropped || !filter.isCondition(); });
    m_selection = {};
    m_shownValues = {};
    rebuild();
}

void DataChips::rebuild() {
    constexpr std::size_t longestShown = 48;
    for (QToolButton* chip : findChildren<QToolButton*>()) {
        chip->hide();
        chip->deleteLater(); // Its click may be what has led here.
    }
    if (hasSelection()) {
        addChip(m_selection.filter.isEmpty() || m_selection.hasPicks()
                    ? tr("Only the chosen changes")
                    : oneLine(abbreviated(m_selection.filter.text(), longestShown)),
                [this] { m_selection = {}; });
    }
    if (!m_shownValues.isEmpty()) {
        addChip(oneLine(abbreviated(m_shownValues.text(), longestShown)), [this] { m_shownValues = {}; });
    }
    for (std::ptrdiff_t place = 0; place < std::ssize(m_filters); ++place) {
        addChip(DataText::label(m_filters[place]), [this, place] { m_filters.erase(m_filters.begin() + place); });
    }
    setVisible(!isEmpty());
}

void DataChips::addChip(const QString& text, const std::function<void()>& remove) {
    QToolButton* chip = createIconButton("close", tr("Remove the filter %1").arg(text));
    chip->setObjectName("dataChip");
    chip->setToolTip(plainToolTip(chip->accessibleName()));
    chip->setText(withoutMnemonics(text));
    chip->setAutoRaise(false);
    chip->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout()->addWidget(chip);
    connect(chip, &QToolButton::clicked, this, [this, remove] {
        remove();
        rebuild();
        Q_EMIT removed();
    });
}

} // namespace redoscope::ui
