#include "ui/views/data/TableChooser.h"

#include "ui/shared/base/DisplayText.h"
#include "ui/shared/theme/Icons.h"
#include "ui/views/data/TableChanges.h"

#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>

namespace redoscope::ui {
namespace {

/// The dropped columns follow these in the list of subjects.
constexpr int fixedSubjects = static_cast<int>(DataPlace::Subject::DroppedColumn);

/// The last DROP or TRUNCATE; null if there is none.
const Accident* lastLossOf(const RecoverableTable& table) {
    const auto found = std::find_if(table.accidents.rbegin(), table.accidents.rend(), [](const Accident& accident) {
        return accident.kind == Accident::Kind::Drop || accident.kind == Accident::Kind::Truncate;
    });
    return found != table.accidents.rend() ? &*found : nullptr;
}

} // namespace

TableChooser::TableChooser() : m_table(new QComboBox), m_subject(new QComboBox) {
    m_table->setObjectName("dataTable");
    m_table->setAccessibleName(tr("Table"));
    m_table->setMaxVisibleItems(24);
    m_subject->setObjectName("dataSubject");
    m_subject->setAccessibleName(tr("What to show"));
    m_subject->addItems({tr("Rows as of a point"), tr("Changes"), tr("Deleted rows")});
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    for (QComboBox* box : {m_table, m_subject}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(6);
        line->addWidget(box, box == m_table ? 5 : 3);
    }
    connect(m_table, &QComboBox::activated, this, &TableChooser::chooseTable);
    connect(m_subject, &QComboBox::activated, this, &TableChooser::chooseSubject);
    setEnabled(false);
}

void TableChooser::setTables(std::vector<RecoverableTable> tables, const ListFormat& format) {
    m_tables = std::move(tables);
    m_table->clear();
    const bool namesContainers = std::ranges::any_of(m_tables, [this](const RecoverableTable& table) {
        return table.object.container != m_tables.front().object.container;
    });
    for (const RecoverableTable& table : m_tables) {
        QString text = oneLine(table.name.display());
        if (namesContainers) {
            text = tr("%1 in container %2").arg(text, QString::number(toNumber(table.object.container)));
        }
        if (const Accident* loss = lastLossOf(table)) {
            const QString pattern =
                loss->kind == Accident::Kind::Drop ? tr("%1 (dropped %2)") : tr("%1 (truncated %2)");
            m_table->addItem(themedIcon("warning", ColorRole::Error),
                             pattern.arg(text, format.time(loss->time).chopped(3)));
        } else {
            m_table->addItem(themedIcon("table", ColorRole::Muted), text);
        }
    }
    setEnabled(!m_tables.empty());
}

const RecoverableTable* TableChooser::display(const DataPlace& place, const Snapshot& snapshot) {
    m_place = place;
    auto found = std::ranges::find(m_tables, place.table, &RecoverableTable::object);
    if (found == m_tables.end() && place.table) { // It can be another partition than the one that is listed.
        TableChanges wanted(snapshot, *place.table);
        found = std::ranges::find_if(m_tables, [&](const auto& table) { return wanted.isTable(table.object); });
    }
    const RecoverableTable* table = found != m_tables.end() ? &*found : nullptr;
    m_table->setCurrentIndex(table != nullptr ? static_cast<int>(found - m_tables.begin()) : -1);

    std::vector<std::string> dropped = table != nullptr ? table->droppedColumns : std::vector<std::string>();
    int subject = static_cast<int>(place.subject);
    if (place.subject == DataPlace::Subject::DroppedColumn) {
        // A column whose values are not in the logs is listed too; the verdict then says why there are none.
        const auto own = std::ranges::find(dropped, place.droppedColumn);
        subject += static_cast<int>(own - dropped.begin());
        if (own == dropped.end()) {
            dropped.push_back(place.droppedColumn);
        }
    }
    if (std::exchange(m_droppedColumns, dropped) != dropped) {
        m_subject->model()->removeRows(fixedSubjects, m_subject->count() - fixedSubjects);
        for (const std::string& column : dropped) {
            m_subject->addItem(tr("Dropped column %1").arg(oneLine(column)));
        }
    }
    m_subject->setCurrentIndex(subject);
    return table;
}

DataPlace TableChooser::withRowsToShow(DataPlace place) const {
    const auto table = std::ranges::find(m_tables, place.table, &RecoverableTable::object);
    if (table != m_tables.end() && table->changes == 0 && !table->droppedColumns.empty()) {
        return {place.table, DataPlace::Subject::DroppedColumn, table->droppedColumns.back()};
    }
    return place;
}

// The point is not carried over: at the point of one table, another may not exist, or lack its last rows.
void TableChooser::chooseTable(int row) {
    if (const ObjectKey table = m_tables[row].object; table != m_place.table) {
        const bool keepsSubject = m_place.subject != DataPlace::Subject::DroppedColumn;
        Q_EMIT chosen(withRowsToShow({table, keepsSubject ? m_place.subject : DataPlace::Subject::Rows}));
    }
}

void TableChooser::chooseSubject(int row) {
    DataPlace place = m_place;
    place.subject = static_cast<DataPlace::Subject>(std::min(row, fixedSubjects));
    place.droppedColumn = row >= fixedSubjects ? m_droppedColumns[row - fixedSubjects] : "";
    // For a dropped column, a change is the DDL that dropped it.
    if (place.droppedColumn != m_place.droppedColumn && std::holds_alternative<ChangeId>(place.point)) {
        place.point = {};
    }
    Q_EMIT chosen(place);
}

} // namespace redoscope::ui
