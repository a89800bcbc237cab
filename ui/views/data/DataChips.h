#pragma once

#include "core/output/rows/RowsRequest.h"
#include "ui/views/data/CellFilter.h"

#include <QWidget>

namespace redoscope::ui {

/// What narrows the grid, as chips that a click removes. It hides itself while there are none.
class DataChips : public QWidget {
    Q_OBJECT

public:
    DataChips();

    const std::vector<CellFilter>& filters() const { return m_filters; }
    bool isEmpty() const { return m_filters.empty() && !hasSelection() && m_shownValues.isEmpty(); }
    /// Puts them all into a request.
    void narrow(RowsRequest& request) const;

    /// These send no signal.
    void add(const CellFilter& filter);
    /// Replaces them with what narrows the request.
    void takeFrom(const RowsRequest& request);
    /// Keeps only those that any kind of rows of the table can be tested for.
    void keepValueFilters();

Q_SIGNALS:
    void removed();

private:
    bool hasSelection() const;
    void rebuild();
    void addChip(const QString& text, const std::function<void()>& remove);

    std::vector<CellFilter> m_filters;
    /// These two have come with a request from another pane.
    Selection m_selection;
    Filter m_shownValues;
};

} // namespace redoscope::ui
