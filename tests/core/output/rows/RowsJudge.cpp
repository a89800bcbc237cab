#include "tests/core/output/rows/RowsJudge.h"

#include "core/base/Text.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace redoscope::test::truth {
namespace {

struct TrueColumn {
    ColumnId id = 0;
    DataType type = DataType::Unknown;
};

/// By each name that they have had. The workloads use no name twice in a table.
using TrueColumns = std::map<std::string, TrueColumn>;

TrueColumns columnsOf(const TrueTable& table) {
    TrueColumns columns;
    for (const Era& era : table.eras) {
        for (std::size_t i = 0; i < era.ids.size(); ++i) {
            columns[era.schema.columns[i].name] = {era.ids[i], era.schema.columns[i].type};
        }
    }
    return columns;
}

std::optional<std::string> textOf(const TrueValues& values, const TrueColumn& column) {
    const auto found = values.find(column.id);
    if (found == values.end()) {
        return std::nullopt;
    }
    const ByteBuffer& bytes = found->second;
    if (column.type == DataType::Clob) { // They hold ASCII letters, in UTF-16.
        std::string text(asText(bytes));
        std::erase(text, '\0');
        return text;
    }
    const ColumnType type{column.type == DataType::Blob ? DataType::Raw : column.type, CharacterSetId::Al32Utf8};
    return bytes.empty() ? "" : decodeValue(bytes, type).text;
}

std::string nameOf(const TrueRow& row) {
    return row.rowId ? toString(*row.rowId) : "";
}

/// Without a dictionary the widest row gives the columns, so there can be more than the era has. Those are NULL.
std::optional<TrueColumn> columnCalled(const std::string& name, const TrueColumns& columns, const Era& era) {
    if (name.starts_with("COL ")) {
        const std::size_t place = std::stoul(name.substr(4)) - 1;
        return place < era.ids.size() ? TrueColumn{era.ids[place], era.schema.columns[place].type}
                                      : TrueColumn{~ColumnId{}};
    }
    return columns.contains(name) ? std::optional(columns.at(name)) : std::nullopt;
}

/// Empty if the row may be shown so.
std::string objectionTo(const ShownRow& shown, const WantedRow& wanted, const TrueColumns& columns) {
    std::set<ColumnId> known;
    for (const auto& [name, value] : shown.values) {
        const std::optional<TrueColumn> column = columnCalled(name, columns, *wanted.era);
        if (!column) {
            return "the table never had a column " + name;
        }
        if (const auto truth = textOf(*wanted.values, *column); truth != value) {
            return fmt::format("{} is {}, and not {}", name, abbreviated(truth.value_or("NULL"), 70),
                               abbreviated(value.value_or("NULL"), 70));
        }
        known.insert(column->id);
    }
    const bool hasAll = std::ranges::all_of(wanted.columns, [&](ColumnId id) { return known.contains(id); });
    return shown.isWhole && !hasAll ? "it is not whole" : "";
}

void match(const ShownRow& shown, std::vector<WantedRow>& wanted, const TrueColumns& columns) {
    std::string objection = "there is no such row, or it is shown twice";
    for (WantedRow& candidate : wanted) {
        if (candidate.shown == nullptr && (shown.rowId.empty() || shown.rowId == nameOf(*candidate.row))) {
            objection = objectionTo(shown, candidate, columns);
            if (objection.empty()) {
                candidate.shown = &shown;
                return;
            }
        }
    }
    ADD_FAILURE() << "row '" << shown.rowId << "': " << objection << "; it is shown as "
                  << abbreviated(testing::PrintToString(shown.values), 300);
}

/// The content of a LOB from before the logs need not be in them. An inserted row lacks the columns that came later.
std::set<ColumnId> toldOf(const TrueRow& row, const Era& era) {
    std::set<ColumnId> told;
    for (std::size_t i = 0; i < era.ids.size(); ++i) {
        if (row.isInserted || (row.logged.contains(era.ids[i]) && !era.schema.columns[i].isLob())) {
            told.insert(era.ids[i]);
        }
    }
    return told;
}

} // namespace

std::vector<ShownRow> shownRowsOf(const PastRows& rows) {
    std::vector<ShownRow> result;
    rows.forEach([&](const PastRow& row) {
        ShownRow shown{row.rowId ? toString(*row.rowId) : "", {}, row.isWhole};
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            if (const Cell& cell = row.cells[i].cell; row.cells[i].isKnown()) {
                shown.values[rows.columns().at(i).name] =
                    cell.state == Cell::State::Null ? std::nullopt : std::optional(cell.value.text);
            }
        }
        result.push_back(std::move(shown));
        return true;
    });
    return result;
}

std::vector<WantedRow> rowsAsOf(const TrueTable& table, Scn scn) {
    const Era& era = table.eraAt(scn);
    std::vector<WantedRow> wanted;
    for (const TrueRow& row : table.rows) {
        if (row.existsAt(scn)) {
            wanted.push_back({&row, &row.at(scn), &era, era.ids, toldOf(row, era)});
        }
    }
    return wanted;
}

std::vector<WantedRow> deletedRows(const TrueTable& table, std::optional<Xid> xid, Scn first) {
    std::vector<WantedRow> wanted;
    for (const TrueDeletion& deletion : table.deletions) {
        if (xid.value_or(deletion.xid) == deletion.xid && deletion.scn >= first) {
            const TrueRow& row = table.rows[deletion.row];
            const Era& era = table.eraAt(deletion.scn);
            wanted.push_back({&row, &row.versions.back().second, &era, era.ids, toldOf(row, era)});
        }
    }
    return wanted;
}

void judge(const TrueTable& table, const std::vector<ShownRow>& shown, std::vector<WantedRow>& wanted) {
    const TrueColumns columns = columnsOf(table);
    // A row that fits several must not take the place of one that tells more of itself.
    std::vector<const ShownRow*> order;
    std::ranges::transform(shown, std::back_inserter(order), [](const ShownRow& row) { return &row; });
    std::ranges::stable_sort(order, std::greater(),
                             [](const ShownRow* row) { return std::pair(!row->rowId.empty(), row->values.size()); });
    for (const ShownRow* row : order) {
        match(*row, wanted, columns);
    }
}

void expectAllThatIsTold(const Era& era, const std::vector<WantedRow>& wanted) {
    for (const WantedRow& row : wanted) {
        if (row.shown == nullptr) {
            EXPECT_TRUE(row.told.empty()) << "row '" << nameOf(*row.row) << "' is left out";
            continue;
        }
        for (std::size_t i = 0; i < era.ids.size(); ++i) {
            const std::string& name = era.schema.columns[i].name;
            EXPECT_TRUE(!row.told.contains(era.ids[i]) || row.shown->values.contains(name))
                << "row '" << row.shown->rowId << "' lacks " << name;
        }
        if (row.columns == era.ids && row.shown->values.size() == era.ids.size()) {
            EXPECT_TRUE(row.shown->isWhole) << "row '" << row.shown->rowId << "' is whole";
        }
    }
}

void expectEveryRow(const std::vector<WantedRow>& wanted) {
    for (const WantedRow& row : wanted) {
        EXPECT_TRUE(row.shown != nullptr && row.shown->isWhole)
            << "the verdict is exact, but row '" << nameOf(*row.row) << "' is left out or partial";
    }
}

} // namespace redoscope::test::truth
