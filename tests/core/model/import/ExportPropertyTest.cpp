#include "core/base/Text.h"
#include "core/model/import/statements/Statement.h"
#include "core/synthetic/SeededRandom.h"
#include "tests/core/model/import/Imported.h"
#include "tests/core/model/import/LobWorkload.h"
#include "tests/support/Mined.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <regex>

namespace redoscope::test {
namespace {

/// What a DBA's query and tools did to LogMiner's rows.
struct ExportHabits {
    enum class Order : std::uint8_t { Mined, NewestFirst, Reversed, Shuffled };

    explicit ExportHabits(synthetic::SeededRandom& random)
        : hasInternalRows(random.percent(70)), hasAddresses(random.percent(70)), overlaps(random.percent(50)),
          cutsStatements(random.percent(40)), order(static_cast<Order>(random.below(4))) {}

    /// No column tells the order of the pieces of a statement.
    bool lacksNothing() const { return hasInternalRows && hasAddresses && (!cutsStatements || order == Order::Mined); }

    bool hasInternalRows;
    /// RS_ID and SSN.
    bool hasAddresses;
    bool overlaps;
    bool cutsStatements;
    Order order;
};

using ExportLines = std::vector<std::vector<std::string>>;

void addLinesOf(const MinedRow& row, const ExportHabits& habits, ExportLines& lines) {
    constexpr std::size_t shortestPiece = 90;
    const std::size_t size = habits.cutsStatements ? std::max(shortestPiece, row.redo.size() / 3 + 1) : row.redo.size();
    std::size_t at = 0;
    do {
        auto& line = lines.emplace_back(
            std::vector{std::to_string(row.scn), std::to_string(row.xid.segment), std::to_string(row.xid.slot),
                        std::to_string(row.xid.sequence), row.operation, std::to_string(row.code),
                        std::to_string(int{row.rollback}), row.table, row.rowId,
                        std::to_string(int{at + size < row.redo.size()}), row.redo.substr(at, size)});
        if (habits.hasAddresses) {
            line.push_back(fmt::format(" 0x000007.{:08x}.0010 ", row.record));
            line.push_back(std::to_string(row.placeInRecord));
        }
        at += size;
    } while (at < row.redo.size());
}

std::string exportOf(const std::vector<MinedRow>& rows, const ExportHabits& habits, synthetic::SeededRandom& random) {
    ExportLines lines;
    const auto mine = [&](std::uint64_t first, std::uint64_t last) {
        for (const MinedRow& row : rows) {
            if (row.scn >= first && row.scn <= last && (habits.hasInternalRows || row.operation != "INTERNAL")) {
                addLinesOf(row, habits, lines);
            }
        }
    };
    const std::uint64_t cut = random.pick(rows).scn;
    mine(0, habits.overlaps ? cut : rows.back().scn);
    if (habits.overlaps) {
        mine(cut - random.below<std::uint64_t>(20), rows.back().scn);
    }
    if (habits.order == ExportHabits::Order::NewestFirst) {
        std::ranges::stable_sort(lines, std::greater{}, [](const auto& line) { return line.front(); });
    } else if (habits.order == ExportHabits::Order::Reversed) {
        std::ranges::reverse(lines);
    }
    for (std::size_t left = lines.size(); habits.order == ExportHabits::Order::Shuffled && left > 1; --left) {
        std::swap(lines[left - 1], lines[random.below(left)]);
    }
    std::vector<std::string> header{"SCN",      "XIDUSN",     "XIDSLT", "XIDSQN", "OPERATION", "OPERATION_CODE",
                                    "ROLLBACK", "TABLE_NAME", "ROW_ID", "CSF",    "SQL_REDO"};
    if (habits.hasAddresses) {
        header.insert(header.end(), {"RS_ID", "SSN"});
    }
    lines.insert(lines.begin(), header);
    return csv(lines);
}

/// One on each line. The logs also know where a LOB was NULL before, and test that; no export does.
std::vector<std::string> comparableStatements(const Mined::Script& script) {
    static const std::regex testOfLob(R"re( and\s+"(BODY|PHOTO)" is null)re");
    static const std::regex fold(R"(\n\s+)");
    const std::string text = std::regex_replace(join(script.statements(), "\n"), fold, "");
    std::vector<std::string> statements;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.empty()) {
            statements.push_back(std::regex_replace(std::string(line), testOfLob, ""));
        }
    }
    return statements;
}

/// The rows that a script leaves in an empty table, by ID.
std::map<std::string, std::map<std::string, std::string>> effectOf(const Mined::Script& script) {
    std::map<std::string, std::map<std::string, std::string>> rows;
    for (const std::string& line : comparableStatements(script)) {
        const Statement statement = parseStatement(line);
        const bool inserts = statement.operation == Operation::Insert;
        const std::string id = findTerm(inserts ? statement.values : statement.conditions, "ID")->text;
        EXPECT_NE(rows.contains(id), inserts) << line;
        for (const Term& term : statement.values) {
            rows[id][term.column] = term.value.kind == Literal::Kind::Null ? "NULL" : term.value.text;
        }
        if (statement.operation == Operation::Delete) {
            rows.erase(id);
        }
    }
    return rows;
}

TEST(ExportProperty, GivesTheScriptOfTheLogsOrAnIncompleteVerdict) {
    const ScriptOptions redo{.dialect = ScriptDialect::Plain};
    const std::uint64_t first = numberInVariable("REDOSCOPE_FIRST_SEED", 1);
    const std::uint64_t seeds = numberInVariable("REDOSCOPE_SEEDS", 400);
    std::uint64_t exact = 0;
    for (std::uint64_t seed = first; seed < first + seeds; ++seed) {
        const LobWorkload workload = runLobWorkload(seed);
        synthetic::SeededRandom random(~seed);
        const ExportHabits habits(random);
        const std::string text = exportOf(workload.rows, habits, random);
        SCOPED_TRACE(fmt::format("seed {}", seed));

        const Mined::Script wanted = Mined(workload.logs).script(redo);
        ASSERT_EQ(wanted.report.verdict.kind(), Verdict::Kind::Exact) << wanted.text;
        const Mined::Script script = Imported(text, {}, dictionaryOf(workload.logs)).script(redo);
        const Verdict::Kind verdict = script.report.verdict.kind();
        exact += verdict == Verdict::Kind::Exact ? 1 : 0;
        if (habits.lacksNothing()) {
            EXPECT_EQ(verdict, Verdict::Kind::Exact) << script.text;
            EXPECT_EQ(join(comparableStatements(script), "\n"), join(comparableStatements(wanted), "\n"));
        } else if (verdict == Verdict::Kind::Exact) {
            // Less than that cannot show where each statement ends, nor the order of changes to different rows.
            EXPECT_EQ(effectOf(script), effectOf(wanted)) << script.text << wanted.text;
        } else {
            EXPECT_EQ(verdict, Verdict::Kind::Incomplete) << script.text;
        }
        for (const std::string& value : workload.undoneValues) {
            EXPECT_THAT(script.statements(),
                        testing::Each(testing::Not(
                            testing::AnyOf(testing::HasSubstr(value), testing::HasSubstr(toHex(asBytes(value)))))));
        }
        ASSERT_FALSE(HasFailure()) << "The export:\n" << text;
    }
    RecordProperty("exact", std::to_string(exact));
}

} // namespace
} // namespace redoscope::test
