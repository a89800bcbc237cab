#pragma once

#include "ui/shared/base/JobSlot.h"
#include "ui/shared/lists/ListFormat.h"
#include "ui/shared/lists/RowListModel.h"
#include "ui/views/data/DataOrder.h"

#include <QCache>

#include <deque>

class QTimer;

namespace redoscope::ui {

/// The grid's rows. They are selected, sorted and read on workers; it keeps only the pages that were last on screen.
class DataModel : public RowListModel {
    Q_OBJECT

public:
    /// It runs on a worker, and owns what it reads.
    using Source = std::function<std::shared_ptr<const DataRows>(const std::stop_token&)>;

    DataModel();

    /// The present rows stay until the new ones are in order, and those on screen have been read.
    void load(Source source);
    /// Gives up a load or a sort.
    void cancel();
    /// Also lets go of the rows.
    void clear();
    /// Tells which rows are on screen: the first, and one past the last.
    void setScreen(std::function<std::pair<int, int>()> screen) { m_screen = std::move(screen); }

    const OrderedRows& ordered() const { return m_rows; }
    /// Null until the row has been read, for which this asks. It is valid until the event loop runs.
    const DataRow* rowAt(int row) const;

    QVariant data(const QModelIndex& index, int role) const override;
    void sort(int column, Qt::SortOrder order) override;
    StyledText cell(int row, int column) const override;
    std::optional<StyledText> replaced(int row, int column) const override;
    QString details(int row) const override;
    Focus focusAt(int row) const override;
    std::optional<int> reveal(const Focus& focus) override;
    void addPicks(int firstRow, int lastRow, Picks& picks) const override;
    std::function<void(RowPrinter&, const Job&)> rowWriter() const override;
    std::optional<std::pair<int, Qt::SortOrder>> sorting() const override;
    bool isBusy() const override { return m_source != nullptr; }

Q_SIGNALS:
    /// There are other rows now, or the same in another order.
    void loaded();
    void failed(const QString& cause);

private:
    using Page = std::vector<DataRow>;
    using Pages = std::map<int, Page>;
    using Sorting = std::pair<DataColumn, Qt::SortOrder>;

    struct Loaded {
        OrderedRows rows;
        Pages pages;
        /// Empty if the columns stay as they are.
        std::vector<ListColumn> columns;
    };

    static Pages readPages(const OrderedRows& rows, const std::deque<int>& numbers, const std::stop_token& stop);
    void take(Loaded next);
    void keep(Pages pages);
    void want(int page) const;
    void readWantedPages();
    StyledText cellAbout(const DataRow& row, int column) const;

    OrderedRows m_rows;
    ListFormat m_format;
    /// Set while a load runs.
    Source m_source;
    std::optional<Sorting> m_sorting;
    std::function<std::pair<int, int>()> m_screen;

    QCache<int, Page> m_pages;
    /// The newest wish is at the back.
    mutable std::deque<int> m_wanted;
    bool m_isReading = false;
    QTimer* m_readSoon;
    JobSlot m_loadJob;
    JobSlot m_pageJob;
};

} // namespace redoscope::ui
