#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/document/DataPlace.h"

#include <QWidget>

#include <memory>

class QPushButton;
class QTimer;

namespace redoscope {
class RowRecovery;
struct RowsRequest;
} // namespace redoscope

namespace redoscope::ui {

class ChangeDataRows;
class DataChips;
class DataGrid;
class DataModel;
class DataSummary;
class PastDataRows;
class PlaceholderStack;
class PointBar;
class TableChooser;

/// One table in a grid: its rows as of a point, its changes, its deleted rows, or a dropped column. It shows what
/// ViewState::dataPlace() says, and works only while it is on screen.
class DataTab : public QWidget {
    Q_OBJECT

public:
    explicit DataTab(const Context& context);

    /// It shows what is asked for, with its counts, or else why it cannot.
    bool isCurrent() const;

    /// Whether deleted rows are on screen, and some of them highlighted.
    bool highlightsDeletedRows() const;
    /// Asks for the dialog that restores all of those.
    void restoreHighlighted();

Q_SIGNALS:
    /// Another pane has asked for rows.
    void wanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Command : std::uint8_t { None, Export, Restore };

    QLayout* createControls();
    void connectParts();
    void takeSnapshot();
    void takeRequest(const RowsRequest& request);
    void followPlace();
    void followListing();

    /// Brings the grid up to date, at once or else when the tab is next shown.
    void refresh();
    /// Also chooses a table, if none is chosen yet.
    void findTables();
    void loadRows();
    RowsRequest request() const;

    void showLoaded();
    void showPastRows(const std::shared_ptr<const PastDataRows>& rows);
    void showChanges(const ChangeDataRows& rows);
    void showDelay();
    /// Empties the grid.
    void explain(const QString& reason, const QString& advice = {});

    /// Applies a point that is typed but not entered. False if it does not parse.
    bool takeTyped();
    /// The grid has the rows that the controls ask for.
    bool hasWantedRows() const;
    void exportRows();
    void runWhenLoaded(Command command);

    Context m_context;
    DataModel* m_model;
    DataGrid* m_grid;
    PlaceholderStack* m_stack;
    TableChooser* m_chooser;
    PointBar* m_point;
    DataChips* m_chips;
    DataSummary* m_summary;
    QPushButton* m_restore;
    QAction* m_export;
    /// Runs from the start of a load until that is worth telling.
    QTimer* m_delay;

    /// The place to which the chips and the options belong.
    DataPlace m_place;
    /// The place of the rows in the grid, and the name of their table.
    DataPlace m_loadedPlace;
    std::string m_tableName;
    /// A request by the name of a table, until that is found.
    std::shared_ptr<const RowsRequest> m_unresolved;
    /// Whose tables the chooser has.
    std::weak_ptr<const RowRecovery> m_listed;
    bool m_isStale = true;
    bool m_isCounting = false;
    /// It waits for the rows.
    Command m_pending = Command::None;
    JobSlot m_tablesJob;
    JobSlot m_countJob;
    JobSlot m_picksJob;
};

} // namespace redoscope::ui
