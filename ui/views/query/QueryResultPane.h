#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/document/Context.h"
#include "ui/shared/document/Focus.h"
#include "ui/shared/theme/ColorRole.h"
#include "ui/views/query/QueryJob.h"

#include <QElapsedTimer>
#include <QWidget>

namespace redoscope::ui {

class CompactTableView;
class Label;
class PlaceholderStack;
class QueryResultModel;

/// Runs a query on a worker, and shows its rows as they come. The current row is the window's focus.
class QueryResultPane : public QWidget {
    Q_OBJECT

public:
    explicit QueryResultPane(const Context& context);

    /// While the logs are being indexed, it waits for that to end.
    void run(std::string sql, const logminer::MiningRequest& request);
    void cancel();
    void showError(const QString& cause);
    bool isBusy() const { return m_stage != Stage::Idle; }
    QAction& exportAction() const { return *m_export; }

Q_SIGNALS:
    void busyChanged();
    void failedAt(std::size_t offset);

private:
    enum class Stage : std::uint8_t { Idle, Waiting, Running };

    void addTableActions();
    QueryJob currentQuery() const;
    void startIfReady();
    void takeRows(std::vector<logminer::ResultRow> rows);
    void finish(const logminer::QueryOutcome& outcome, bool hasMoreRows);
    void clear();
    void setStage(Stage stage);
    void setStatus(const QString& text, ColorRole role = ColorRole::Muted);
    QString rowsText() const;
    /// Nothing for a row that sums up several.
    Focus focusAt(std::size_t row) const;
    void followCurrentRow();

    Context m_context;
    QueryResultModel* m_model;
    CompactTableView* m_table;
    PlaceholderStack* m_stack;
    Label* m_status;
    QAction* m_export = nullptr;
    Stage m_stage = Stage::Idle;
    std::string m_sql;
    logminer::MiningRequest m_request;
    /// The index that the rows came from. While logs are followed, later ones number the logs anew.
    std::weak_ptr<const Index> m_queried;
    QElapsedTimer m_clock;
    JobSlot m_job;
};

/// Whether the index and the names are final, or as final as they get while logs are followed.
bool isReadyForQueries(const Document& document);

} // namespace redoscope::ui
