#include "ui/shared/lists/ListHeader.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/lists/RowListModel.h"
#include "ui/shared/lists/RowPainter.h"
#include "ui/shared/theme/Theme.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QSettings>

#include <algorithm>

namespace redoscope::ui {
namespace {

constexpr int widestColumn = 2000;

} // namespace

ListHeader::ListHeader(RowListModel& list, QWidget* parent) : QHeaderView(Qt::Horizontal, parent), m_list(list) {
    setModel(&list);
    setAccessibleName(tr("Column titles"));
    setStretchLastSection(true);
    setTextElideMode(Qt::ElideRight);
    setSectionsClickable(list.sorting().has_value());
    arrangeColumns();

    connect(&list, &RowListModel::modelReset, this, &ListHeader::arrangeColumns);
    connect(&list, &RowListModel::statusChanged, this, [this] { viewport()->update(); });
    connect(this, &QHeaderView::sectionClicked, this, &ListHeader::sortBy);
    connect(this, &QHeaderView::sectionResized, this, [this](int column) {
        if (m_dragged && column != shownColumns().back()) { // The last column only fills what is left.
            m_dragged = column;
        }
    });
}

void ListHeader::rememberAs(const QString& name) {
    m_group = "lists/" + name;
    arrangeColumns();
}

QString ListHeader::settingKey(int column, const char* property) const {
    return QString("%1/%2/%3").arg(m_group, m_list.columns()[column].key, property);
}

void ListHeader::remember(int column, const char* property, const QVariant& value) const {
    if (!m_group.isEmpty()) {
        QSettings().setValue(settingKey(column, property), value);
    }
}

void ListHeader::arrangeColumns() {
    if (m_dragged) {
        return;
    }
    const QSettings settings;
    for (int column = 0; column < m_list.columnCount(); ++column) {
        const ListColumn& description = m_list.columns()[column];
        const QFontMetrics metrics(StyledText{.style = description.style}.font());
        const int arrow = column == 0 && m_list.isTree() ? fontMetrics().height() : 0;
        const int fitting = std::max(arrow + metrics.horizontalAdvance(m_list.specimen(column)),
                                     fontMetrics().horizontalAdvance(description.title)) +
                            2 * RowPainter::padding + 2;
        const int chosen = settings.value(settingKey(column, "width")).toInt();
        // The first column holds the tree, so it is never hidden.
        setSectionHidden(column,
                         column > 0 && !settings.value(settingKey(column, "shown"), description.shownAtFirst).toBool());
        resizeSection(column, chosen > 0 ? std::clamp(chosen, minimumSectionSize(), widestColumn) : fitting);
    }
}

std::vector<int> ListHeader::shownColumns() const {
    std::vector<int> shown;
    for (int column = 0; column < count(); ++column) {
        if (!isSectionHidden(column)) {
            shown.push_back(column);
        }
    }
    return shown;
}

// The style's own arrow would take the room of two letters from every title.
void ListHeader::paintSection(QPainter* painter, const QRect& area, int column) const {
    painter->save();
    QHeaderView::paintSection(painter, area, column);
    painter->restore();
    if (const auto sorting = m_list.sorting(); sorting && sorting->first == column) {
        const QPointF middle(area.center().x(), area.top() + 3);
        const double rise = sorting->second == Qt::AscendingOrder ? -1.5 : 1.5;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(QPen(color(ColorRole::Accent), 1.5));
        painter->drawPolyline(
            QPolygonF({middle + QPointF(-4, -rise), middle + QPointF(0, rise), middle + QPointF(4, -rise)}));
        painter->setRenderHint(QPainter::Antialiasing, false);
    }
}

void ListHeader::sortBy(int column) {
    const auto now = m_list.sorting();
    if (now && now->first == column) {
        m_list.sort(column, now->second == Qt::AscendingOrder ? Qt::DescendingOrder : Qt::AscendingOrder);
    } else {
        m_list.sort(column, m_list.headerData(column, Qt::Horizontal, Qt::InitialSortOrderRole).value<Qt::SortOrder>());
    }
}

void ListHeader::fillMenu(QMenu& menu) {
    const auto sorting = m_list.sorting();
    QMenu* sortMenu = sorting ? menu.addMenu(tr("&Sort by")) : nullptr;
    menu.addSeparator();
    for (int column = 0; column < count(); ++column) {
        const QString title = withoutMnemonics(m_list.columns()[column].title);
        QAction* choice = menu.addAction(title, this, [this, column](bool shown) {
            remember(column, "shown", shown);
            setSectionHidden(column, !shown);
        });
        choice->setCheckable(true);
        choice->setChecked(!isSectionHidden(column));
        choice->setEnabled(column > 0);
        if (sorting) {
            QAction* order = sortMenu->addAction(title, this, [this, column] { sortBy(column); });
            order->setCheckable(true);
            order->setChecked(column == sorting->first);
        }
    }
    menu.addSeparator();
    menu.addAction(tr("&Reset Columns"), this, [this] {
        if (!m_group.isEmpty()) {
            QSettings().remove(m_group);
        }
        arrangeColumns();
    });
}

void ListHeader::mousePressEvent(QMouseEvent* event) {
    m_dragged = event->button() == Qt::LeftButton ? std::optional(-1) : std::nullopt;
    QHeaderView::mousePressEvent(event);
}

void ListHeader::mouseReleaseEvent(QMouseEvent* event) {
    if (const int column = std::exchange(m_dragged, std::nullopt).value_or(-1); column >= 0) {
        remember(column, "width", sectionSize(column));
    }
    QHeaderView::mouseReleaseEvent(event);
}

void ListHeader::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu);
    menu->popup(event->globalPos());
}

} // namespace redoscope::ui
