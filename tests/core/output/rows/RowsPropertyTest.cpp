#include "core/model/ddl/LearnedDictionary.h"
#include "core/output/restore/Restore.h"
#include "core/output/rows/RowRecovery.h"
#include "core/synthetic/RandomWorkload.h"
#include "core/synthetic/SeededRandom.h"
#include "tests/core/output/rows/RowsJudge.h"
#include "tests/support/CommandLine.h"
#include "tests/support/H2Replay.h"
#include "tests/support/Mined.h"

#include <fmt/core.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace redoscope::test::truth {
namespace {

enum class Missing : std::uint8_t { Nothing, OneLog, FirstLogs };

/// The logs that a user would have, and a checkpoint from their start. It lacks the tables that the story creates, so
/// that a table whose CREATE is lost has no dictionary.
synthetic::SyntheticLogs logsOf(const Story& story, const std::vector<TrueTable>& tables, Missing missing,
                                synthetic::SeededRandom& random) {
    synthetic::SyntheticLogs logs{story.logs.files, story.logs.schema};
    for (const DdlStep& step : story.steps) {
        std::erase_if(logs.schema.tables, [&](const synthetic::TableSchema& table) {
            return step.kind == DdlStep::Kind::Create && table.objectId == step.after.schema.objectId;
        });
    }
    if (missing != Missing::Nothing && logs.files.size() > 2) {
        const auto inner = logs.files.begin() + 1 + random.below(std::ssize(logs.files) - 2);
        missing == Missing::OneLog ? logs.files.erase(inner) : logs.files.erase(logs.files.begin(), inner);
    }
    if (missing == Missing::FirstLogs) {
        const Scn start = logs.schema.database.firstScn = logs.files.front().firstScn;
        for (const TrueTable& table : tables) {
            const auto listed =
                std::ranges::find(logs.schema.tables, table.object.object, &synthetic::TableSchema::objectId);
            if (listed != logs.schema.tables.end()) {
                *listed = table.eraAt(start).schema;
            }
        }
    }
    return logs;
}

/// How much the checks have seen, so that none passes for lack of rows.
struct Tally {
    std::size_t whole = 0;
    std::size_t partial = 0;
    std::size_t exact = 0;
};

/// Asks about one story, and holds the answers against the truth.
class Inquiry {
public:
    Inquiry(Story story, Missing missing, Tally& tally)
        : m_story(std::move(story)), m_tables(trueTablesOf(m_story)), m_random(m_story.logs.schema.database.seed),
          m_logs(logsOf(m_story, m_tables, missing, m_random)), m_mined(m_logs),
          m_learned(learnFromLogs(m_mined.index(), m_mined.dictionary())),
          m_recovery(m_mined.index(), m_learned.dictionary, m_learned.problems), m_tally(&tally) {
        for (const synthetic::LedgerTransaction& transaction : m_story.logs.ledger.transactions) {
            if (transaction.outcome == synthetic::Outcome::Committed) {
                m_commits.push_back(transaction.end.value());
            }
        }
        std::ranges::sort(m_commits, {}, &synthetic::Stamp::scn);
    }

    void checkAll(int pointsPerTable) {
        for (const TrueTable& table : m_tables) {
            SCOPED_TRACE(fmt::format("table {}, object {}", table.eras[0].schema.name, toNumber(table.object.object)));
            for (int i = 0; i < pointsPerTable; ++i) {
                checkAsOf(table, drawPoint());
            }
            checkAsOfTime(table);
            checkDefaultPoint(table);
            checkDeleted(table, std::nullopt);
            if (!table.deletions.empty()) {
                checkDeleted(table, m_random.pick(table.deletions).xid);
            }
            for (std::size_t era = 1; era < table.eras.size(); ++era) {
                checkAround(table, era);
            }
        }
    }

    void checkCommandLine() {
        const TemporaryFolder folder;
        saveWithDictionary(m_logs, folder.path());
        for (const TrueTable& table : m_tables) {
            const Scn scn = drawPointIn(table);
            if (!table.existsAt(scn)) {
                continue;
            }
            const Era& era = table.eraAt(scn);
            SCOPED_TRACE(fmt::format("{} as of {}", era.schema.name, toString(scn)));
            const ProcessResult result =
                runCli({"rows", "--table", era.schema.name, "--as-of", toString(scn), "--format", "jsonl", "--no-cache",
                        "--dictionary", folder.path(), folder.path()});
            ASSERT_TRUE(result.status == 0 || result.status == 3) << result.errors;
            const std::vector<ShownRow> shown = parse(result);
            std::vector<WantedRow> wanted = rowsAsOf(table, scn);
            compare(table, era, shown, wanted, result.status == 0);
        }
    }

    /// Each table goes into a side table that the script creates.
    void restoreOn(H2Replay& h2) {
        for (const TrueTable& table : m_tables) {
            const Scn scn = drawPointIn(table);
            const PastRows rows = m_recovery.select({.object = table.object, .asOf = scn});
            const std::vector<ShownRow> shown = shownRowsOf(rows);
            std::vector<WantedRow> wanted = rowsAsOf(table, scn);
            judge(table, shown, wanted);
            std::erase_if(wanted, [](const WantedRow& row) {
                return row.shown == nullptr || !row.shown->isWhole || hasLongBlob(row);
            });
            if (wanted.empty()) {
                continue;
            }
            const std::string label = fmt::format("seed {}, {} as of {}", m_logs.schema.database.seed,
                                                  table.eraAt(scn).schema.name, toString(scn));
            const RestoreOptions options{QualifiedName{"", "SIDE"}, true, {.dialect = ScriptDialect::Plain}};
            const RestoreScript restore = prepareRestore(rows, options).value();
            ASSERT_EQ(restore.script.partCount(), 1U) << label << ": " << codesOf(restore.report.verdict.reasons);
            EXPECT_EQ(restore.report.restored, wanted.size()) << label;
            EXPECT_EQ(restore.report.leftOut, shown.size() - wanted.size()) << label;
            StringOutput script;
            ASSERT_TRUE(restore.script.write(0, script));
            replay(h2, label, script.text(), table.eraAt(scn), wanted);
            m_tally->whole += wanted.size();
        }
    }

private:
    /// The plain dialect has no literal for one, so it has to leave the row out and count it.
    static bool hasLongBlob(const WantedRow& row) {
        constexpr std::size_t longestRaw = 2000;
        const std::vector<synthetic::Cell> cells = cellsOf(*row.values, *row.era);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (row.era->schema.columns[i].type == DataType::Blob && cells[i] && cells[i]->size() > longestRaw) {
                return true;
            }
        }
        return false;
    }

    static std::vector<ShownRow> parse(const ProcessResult& result) {
        std::vector<ShownRow> rows;
        for (const nlohmann::json& line : jsonLines(result)) {
            ShownRow row{line.at("row_id").is_null() ? "" : line.at("row_id").get<std::string>(), {}, line.at("whole")};
            for (const auto& [name, value] : line.at("values").items()) {
                row.values[name] = value.is_null() ? std::nullopt : std::optional(value.get<std::string>());
            }
            rows.push_back(std::move(row));
        }
        return rows;
    }

    /// H2 prints a value by its column's type, so the rows are compared in a copy that has the types of the expected
    /// ones.
    static void replay(H2Replay& h2, const std::string& label, const std::string& script, const Era& era,
                       const std::vector<WantedRow>& wanted) {
        synthetic::Schema schema{.tables = {era.schema}};
        schema.tables[0].name = "COPY";
        TableRows expected{{"COPY", {}}};
        h2.start(schema, expected);
        h2.run(script + "\ninsert into APP.COPY select * from APP.SIDE;\ndrop table APP.SIDE;\n");
        for (const WantedRow& row : wanted) {
            expected["COPY"].push_back({row.row->rowId, cellsOf(*row.values, era)});
        }
        h2.expect(label, expected);
    }

    bool isIntact() const { return m_logs.files.size() == m_story.logs.files.size(); }
    bool tellsAllOf(const TrueTable& table) const { return isIntact() && table.isLegible; }

    /// A change to any table that is not decoded makes a verdict incomplete.
    bool hasNoProblems() const { return m_mined.problemCodes().empty(); }

    bool isLost(const Era& era) const {
        return std::ranges::any_of(m_story.logs.files, [&](const synthetic::LogFile& file) {
            return file.firstScn > m_logs.files.front().firstScn && era.from >= file.firstScn &&
                   era.start < file.nextScn &&
                   std::ranges::count(m_logs.files, file.name, &synthetic::LogFile::name) == 0;
        });
    }

    static Verdict verdictOf(const PastRows& rows) {
        return rows.verdictWith(rows.forEach([](const PastRow&) { return true; }));
    }

    /// No reader can notice that a lost log has added a column, or has renumbered them by dropping one. So long as the
    /// verdict is not exact, it is not held to what depends on that. The definition that a later DROP TABLE logs is
    /// preferred to a checkpoint, so it carries such DDL back in time.
    std::vector<ShownRow> claimsOf(const TrueTable& table, const PastRows& rows, const Verdict& verdict) const {
        std::vector<ShownRow> shown = shownRowsOf(rows);
        for (std::size_t i = 1; i < table.eras.size() && verdict.kind() != Verdict::Kind::Exact; ++i) {
            const Era& era = table.eras[i];
            const bool bearsOnPoint = era.start <= rows.facts().scn || table.eras.back().kind == DdlStep::Kind::Drop;
            if (era.ids == table.eras[i - 1].ids || !bearsOnPoint || !isLost(era)) {
                continue;
            }
            for (ShownRow& row : shown) {
                row.isWhole = false;
                if (era.kind == DdlStep::Kind::DropColumn) {
                    row.values.clear();
                }
            }
        }
        return shown;
    }

    /// A commit, the SCN before one, or any. Transactions are open at most of them.
    Scn drawPoint() {
        const std::uint64_t first = toNumber(m_commits.front().scn);
        const std::uint64_t anywhere = first + m_random.below(toNumber(m_commits.back().scn) - first + 1);
        return Scn{m_random.percent(50) ? anywhere : toNumber(m_random.pick(m_commits).scn) - m_random.below(2U)};
    }

    /// One at which the table has rows, if that is easily found.
    Scn drawPointIn(const TrueTable& table) {
        Scn scn = drawPoint();
        for (int tries = 0; tries < 20 && rowsAsOf(table, scn).empty(); ++tries) {
            scn = drawPoint();
        }
        return scn;
    }

    void compare(const TrueTable& table, const Era& era, const std::vector<ShownRow>& shown,
                 std::vector<WantedRow>& wanted, bool isExact) {
        judge(table, shown, wanted);
        if (tellsAllOf(table)) {
            expectAllThatIsTold(era, wanted);
        }
        if (isExact) {
            expectEveryRow(wanted);
        }
        for (const ShownRow& row : shown) {
            ++(row.isWhole ? m_tally->whole : m_tally->partial);
        }
        m_tally->exact += isExact && !shown.empty() ? 1 : 0;
    }

    /// Returns whether the verdict is exact.
    bool compare(const TrueTable& table, const Era& era, const PastRows& rows, std::vector<WantedRow> wanted) {
        const Verdict verdict = verdictOf(rows);
        SCOPED_TRACE("verdict: " + codesOf(verdict.reasons));
        const std::vector<ShownRow> shown = claimsOf(table, rows, verdict);
        EXPECT_EQ(shown.size(), rows.size());
        compare(table, era, shown, wanted, verdict.kind() == Verdict::Kind::Exact);
        return verdict.kind() == Verdict::Kind::Exact;
    }

    void checkAnswer(const TrueTable& table, const PastRows& rows, Scn scn) {
        SCOPED_TRACE("as of " + toString(scn));
        const Era& era = table.eraAt(scn);
        const bool isExact = compare(table, era, rows, rowsAsOf(table, scn));
        const std::string codes = codesOf(rows.verdict().reasons);
        if (!tellsAllOf(table)) {
            return;
        }
        ASSERT_EQ(rows.verdict().isRefused(), !table.existsAt(scn)) << codes;
        if (table.existsAt(scn)) {
            EXPECT_TRUE(std::ranges::equal(rows.columns(), era.schema.columns, {}, &ColumnDefinition::name,
                                           &synthetic::Column::name));
            EXPECT_EQ(rows.facts().table.display(), "APP." + era.schema.name);
            EXPECT_EQ(rows.facts().hasWholeLife, table.startsEmptyBefore(scn)) << codes;
            EXPECT_TRUE(isExact == table.startsEmptyBefore(scn) || (!isExact && !hasNoProblems())) << codes;
        }
    }

    /// A name is taken to mean the table that had it then.
    void checkAsOf(const TrueTable& table, Scn scn) {
        RowsRequest request{.object = table.object, .asOf = scn};
        if (tellsAllOf(table) && table.existsAt(scn) && m_logs.schema.containers.size() == 1 && m_random.percent(50)) {
            request = {.table = table.eraAt(scn).schema.name, .asOf = scn};
        }
        checkAnswer(table, m_recovery.select(request), scn);
    }

    void checkAsOfTime(const TrueTable& table) {
        const RedoTime time = m_random.pick(m_commits).time;
        const auto later = std::ranges::upper_bound(m_commits, time, {}, &synthetic::Stamp::time);
        SCOPED_TRACE("at " + toString(time));
        checkAnswer(table, m_recovery.select({.object = table.object, .asOf = time}), std::prev(later)->scn);
    }

    void checkDefaultPoint(const TrueTable& table) {
        SCOPED_TRACE("by default");
        const PastRows rows = m_recovery.select({.object = table.object});
        const Scn scn = rows.facts().scn;
        if (!rows.verdict().isRefused()) {
            checkAnswer(table, rows, scn);
        }
        // It is the last accident that took rows of which the logs tell.
        for (auto era = table.eras.rbegin(); tellsAllOf(table) && era != table.eras.rend(); ++era) {
            if (std::ranges::any_of(table.rows,
                                    [&](const TrueRow& row) { return row.gone == era->from && !row.logged.empty(); })) {
                EXPECT_GE(toNumber(scn) + 1, toNumber(era->start)) << codesOf(rows.verdict().reasons);
                EXPECT_FALSE(rows.verdict().isRefused());
                break;
            }
        }
    }

    void checkDeleted(const TrueTable& table, std::optional<Xid> xid) {
        const std::string filter = xid ? fmt::format("xid = '{}'", toString(*xid)) : "";
        SCOPED_TRACE("deleted " + filter);
        const PastRows rows = m_recovery.select({.object = table.object,
                                                 .kind = RowsRequest::Kind::Deleted,
                                                 .selection = {.filter = Filter::parse(filter).value()}});
        std::vector<WantedRow> wanted = deletedRows(table, xid, m_logs.files.front().firstScn);
        // They have the columns of the last DELETE. If an earlier row had another, the verdict has to say so.
        const Era& era = table.eraAt(rows.facts().scn);
        std::size_t notShown = 0;
        for (WantedRow& row : wanted) {
            notShown += std::erase_if(row.columns, [&](ColumnId id) { return std::ranges::count(era.ids, id) == 0; });
        }
        const bool isExact = compare(table, era, rows, wanted);
        EXPECT_FALSE(isExact && notShown > 0);
        if (tellsAllOf(table) && table.eras.size() == 1 && table.eras[0].schema.lobSegments.empty()) {
            EXPECT_TRUE(isExact || wanted.empty() || table.hasOpenDeletion || !hasNoProblems())
                << codesOf(rows.verdict().reasons);
        }
    }

    void checkAround(const TrueTable& table, std::size_t place) {
        const Era& era = table.eras[place];
        for (const Scn scn : {Scn{toNumber(era.start) - 1}, Scn{toNumber(era.from) - 1}, era.from}) {
            checkAsOf(table, scn);
        }
        if (era.kind == DdlStep::Kind::DropColumn) {
            const Era& before = table.eras[place - 1];
            const auto lost = std::ranges::mismatch(before.ids, era.ids).in1 - before.ids.begin();
            checkDroppedColumn(table, era.start, static_cast<std::size_t>(lost));
        }
    }

    void checkDroppedColumn(const TrueTable& table, Scn scn, std::size_t place) {
        const Era& era = table.eraAt(scn);
        const synthetic::Column& column = era.schema.columns[place];
        SCOPED_TRACE("dropped column " + column.name);
        const PastRows rows = m_recovery.select(
            {.object = table.object, .kind = RowsRequest::Kind::DroppedColumn, .droppedColumn = column.name});

        // Of a row in several pieces, an 11.14 does not tell the ROWID, or even that it has the whole value.
        const bool isPlain = era.schema.options.pieceBytes == synthetic::TableOptions().pieceBytes;
        const ColumnId id = era.ids[place];
        std::vector<WantedRow> wanted = rowsAsOf(table, scn);
        for (WantedRow& row : wanted) {
            row.columns = {id};
            if (!era.schema.key.empty() && (isIntact() || rows.facts().isDefined)) {
                row.columns.push_back(era.ids[era.schema.key.front() - 1]);
            }
            std::erase_if(row.told, [&](ColumnId told) { return std::ranges::count(row.columns, told) == 0; });
            if (!column.isLob()) {
                row.told.insert(id);
            }
            if (!isPlain || !row.values->contains(id)) {
                row.told.clear();
            }
        }
        const Verdict verdict = verdictOf(rows);
        SCOPED_TRACE("verdict: " + codesOf(verdict.reasons));
        std::vector<ShownRow> shown = claimsOf(table, rows, verdict);
        // Only the change that chained a row tells its pieces from rows, and that change can be in a lost log.
        for (ShownRow& row : shown) {
            row.rowId = isPlain || isIntact() ? row.rowId : "";
        }
        compare(table, era, shown, wanted, false);
        if (verdict.kind() == Verdict::Kind::Exact) {
            const auto hasValue = [&](const ShownRow& row) {
                return row.values.contains(column.name) && row.values.at(column.name);
            };
            EXPECT_EQ(std::ranges::count_if(shown, hasValue),
                      std::ranges::count_if(wanted, [id](const WantedRow& row) { return row.values->contains(id); }));
        }
    }

    Story m_story;
    std::vector<TrueTable> m_tables;
    synthetic::SeededRandom m_random;
    synthetic::SyntheticLogs m_logs;
    Mined m_mined;
    LearnedDictionary m_learned;
    RowRecovery m_recovery;
    Tally* m_tally;
    std::vector<synthetic::Stamp> m_commits;
};

Tally forSeeds(std::uint64_t usual, const std::function<void(std::uint64_t seed, Tally&)>& check) {
    Tally tally;
    const std::uint64_t first = numberInVariable("REDOSCOPE_FIRST_SEED", 1);
    const std::uint64_t end = first + numberInVariable("REDOSCOPE_SEEDS", usual);
    for (std::uint64_t seed = first; seed < end; ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        check(seed, tally);
    }
    EXPECT_GT(tally.whole, 0U);
    return tally;
}

TEST(RowsProperty, TablesAreAsTheWriterHadThem) {
    const Tally tally = forSeeds(
        16, [](std::uint64_t seed, Tally& seen) { Inquiry(runDdlWorkload(seed), Missing::Nothing, seen).checkAll(6); });
    EXPECT_GT(tally.partial, 0U);
    EXPECT_GT(tally.exact, 0U);
}

TEST(RowsProperty, NothingIsWrongWhereLogsAreMissing) {
    forSeeds(8, [](std::uint64_t seed, Tally& seen) {
        for (const Missing missing : {Missing::OneLog, Missing::FirstLogs}) {
            SCOPED_TRACE(missing == Missing::OneLog ? "without one log" : "without the first logs");
            Inquiry(runDdlWorkload(seed), missing, seen).checkAll(6);
        }
    });
}

TEST(RowsProperty, HoldsForAllKindsOfTableAndDatabase) {
    forSeeds(6, [](std::uint64_t seed, Tally& seen) {
        Inquiry({synthetic::runRandomWorkload({.seed = seed})}, Missing::Nothing, seen).checkAll(3);
    });
}

TEST(RowsProperty, TheCommandLinePrintsTheSame) {
    forSeeds(2, [](std::uint64_t seed, Tally& seen) {
        Inquiry(runDdlWorkload(seed), Missing::Nothing, seen).checkCommandLine();
    });
}

TEST(RowsProperty, RestoredTablesAreTheSameOnH2) {
    if (maySkipH2()) {
        GTEST_SKIP() << "needs H2 (libh2-java)";
    }
    H2Replay h2(H2Replay::Functions::Oracle);
    forSeeds(4, [&h2](std::uint64_t seed, Tally& seen) {
        Inquiry(runDdlWorkload(seed), Missing::Nothing, seen).restoreOn(h2);
    });
    EXPECT_EQ(h2.finish(), "");
}

} // namespace
} // namespace redoscope::test::truth
