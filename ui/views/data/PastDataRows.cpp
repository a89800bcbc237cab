#include "ui/views/data/PastDataRows.h"

#include "core/output/rows/RowRecovery.h"
#include "core/output/rows/RowsListing.h"

namespace redoscope::ui {
namespace {

class PastRowReader final : public DataRows::Reader {
public:
    explicit PastRowReader(const PastRows& rows) : m_rows(rows), m_reader(rows) {}

    void read(std::uint32_t place, DataRow& row) override {
        m_reader.read(place, m_row);
        Focus ofRow;
        if (m_row.record) {
            ofRow = *m_row.record;
        } else if (m_row.change != ChangeId::None) {
            ofRow = m_row.change;
        }
        row.isPartial = !m_row.isWhole;
        row.cells.clear();
        row.cells.reserve(m_row.cells.size() + 2);
        row.cells.push_back(DataCell::about(m_row.isWhole ? "whole" : "partial", ofRow));
        for (const PastCell& past : m_row.cells) {
            DataCell& cell = row.cells.emplace_back(DataCell{.cell = past.cell, .source = ofRow});
            if (past.change != ChangeId::None) {
                cell.source = past.change;
                cell.value = {past.number, past.isAfterImage};
            }
        }
        row.cells.push_back(DataCell::about(m_row.rowId ? toString(*m_row.rowId) : "", ofRow));
    }

    bool print(std::uint32_t place, RowPrinter& printer) override {
        m_reader.read(place, m_row);
        return printRow(printer, m_rows, m_row);
    }

private:
    const PastRows& m_rows;
    PastRows::Reader m_reader;
    PastRow m_row;
};

} // namespace

PastDataRows::PastDataRows(const Snapshot& snapshot, const RowsRequest& request, const std::stop_token& stop)
    : DataRows(snapshot), m_past(snapshot.recovery->select(request, stop)) {
    constexpr std::size_t mostCountedAtOnce = 2000;
    addColumn(DataColumn::about(DataColumn::Role::Wholeness));
    for (const ColumnDefinition& column : m_past.columns()) {
        addColumn({.name = column.name, .type = column.type});
    }
    addColumn(DataColumn::about(DataColumn::Role::RowId));
    if (m_past.size() <= mostCountedAtOnce) {
        count(stop);
    }
}

std::optional<RowCounts> PastDataRows::counts() const {
    const std::scoped_lock lock(m_mutex);
    return m_counts;
}

void PastDataRows::count(const std::stop_token& stop) const {
    const RowCounts counted = m_past.render([](unsigned, const PastRow&, std::string&) {},
                                            [&](std::string_view, std::size_t) { return !stop.stop_requested(); });
    if (!stop.stop_requested()) {
        const std::scoped_lock lock(m_mutex);
        m_counts = counted;
    }
}

std::unique_ptr<DataRows::Reader> PastDataRows::reader() const {
    return std::make_unique<PastRowReader>(m_past);
}

} // namespace redoscope::ui
