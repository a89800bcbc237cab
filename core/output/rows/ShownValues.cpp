#include "core/analysis/filter/ColumnComparison.h"
#include "core/base/os/Parallel.h"
#include "core/output/rows/RowsProblems.h"
#include "core/output/rows/RowsState.h"

#include <algorithm>

namespace redoscope {

namespace {

enum class Passing : std::uint8_t { No, Yes, Unjudged };

/// Removes the items that do not pass.
void keepPassing(auto& items, const BulkVector<Passing>& results) {
    std::size_t kept = 0;
    for (std::size_t place = 0; place < items.size(); ++place) {
        if (results[place] == Passing::Yes) {
            items[kept++] = items[place];
        }
    }
    items.resize(kept);
}

} // namespace

void keepShownValues(const std::shared_ptr<RowsState>& rows) {
    const Filter& filter = rows->request.shownValues;
    if (filter.isEmpty() || rows->shape == nullptr || rows->verdict.isRefused()) {
        return;
    }
    const std::vector<ColumnDefinition>& columns = rows->facts.columns;
    std::map<const FilterNode*, std::size_t> places;
    for (const auto& [test, isNegated] : testsOf(filter)) {
        const auto column = std::ranges::find(columns, test->column, &ColumnDefinition::name);
        if (column == columns.end()) {
            rows->verdict.add(problems::columnNotShown, {rows->facts.table.display(), test->column});
            return;
        }
        places[test] = static_cast<std::size_t>(column - columns.begin());
    }

    const PastRows all(rows);
    std::deque<PastRows::Reader> readers;
    std::vector<PastRow> current(workerCount());
    while (readers.size() < current.size()) {
        readers.emplace_back(all);
    }
    BulkVector<Passing> results(all.size());
    rows->recovery->planning->timeline.pool().forEach(
        results.size(), [&](unsigned worker, TableLineage&, std::size_t row) {
            readers[worker].read(row, current[worker]);
            bool lacksValue = false;
            const Truth truth = evaluate(*filter.root(), [&](const FilterNode& test) {
                const auto place = places.find(&test);
                if (place == places.end()) {
                    return Truth::Unknown;
                }
                const Cell& cell = current[worker].cells[place->second].cell;
                const ColumnDefinition& column = columns[place->second];
                lacksValue = lacksValue || !cell.isLogged();
                return compareCell(cell, column.type.dataType != DataType::Unknown ? &column : nullptr, test);
            });
            if (truth == Truth::True) {
                results[row] = Passing::Yes;
            } else if (truth == Truth::Unknown && lacksValue) {
                results[row] = Passing::Unjudged;
            }
        });
    if (rows->dropped) {
        keepPassing(rows->dropped->removals, results);
    } else {
        keepPassing(rows->places, results);
    }
    if (const auto unjudged = std::ranges::count(results, Passing::Unjudged); unjudged > 0) {
        rows->verdict.add(problems::unjudgedRows, {unjudged});
    }
}

} // namespace redoscope
