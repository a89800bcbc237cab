#pragma once

#include "core/synthetic/Database.h"
#include "core/synthetic/DictionaryFiles.h"
#include "tests/ui/support/WindowDriver.h"

#include <QAction>
#include <QTableView>

#include <algorithm>
#include <stdexcept>

namespace redoscope::test {

/// Ends the scenario, and opens its logs with their dictionary.
inline void openScenario(WindowDriver& driver, synthetic::Database& database, const TemporaryFolder& folder) {
    const synthetic::SyntheticLogs logs = database.finish();
    folder.write("names.json", synthetic::checkpointFiles(logs.schema).front().text);
    logs.save(folder.path()).value();
    driver.drop({folder.path()});
}

/// Waits until the row grid has the column, and clicks one of its three cells.
inline QModelIndex clickCell(WindowDriver& driver, const QString& column, int place) {
    auto& grid = driver.find<QTableView>("rowGrid");
    QModelIndex cell;
    const auto isThere = [&] {
        const QAbstractItemModel& model = *grid.model();
        cell = model.match(model.index(0, 0), Qt::DisplayRole, column, 1, Qt::MatchExactly).value(0);
        return cell.isValid() && grid.isVisible();
    };
    if (!QTest::qWaitFor(isThere, patience)) {
        throw std::logic_error("the grid has no " + column.toStdString());
    }
    cell = cell.siblingAtColumn(place);
    grid.scrollTo(cell);
    QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(cell).center());
    return cell;
}

/// As from its context menu.
inline void runCommand(const QWidget& widget, const QString& name) {
    const QList<QAction*> actions = widget.actions();
    const auto found = std::ranges::find(actions, name, &QAction::objectName);
    if (found == actions.end() || !(*found)->isEnabled()) {
        throw std::logic_error(name.toStdString() + " is not offered");
    }
    (*found)->trigger();
}

} // namespace redoscope::test
