#include "core/synthetic/ReplayWorkload.h"

#include "core/synthetic/workload/RandomSchema.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace redoscope::synthetic {
namespace {

using namespace std::string_view_literals;

constexpr int sessionCount = 3;
constexpr int preloadedRows = 8;

constexpr std::array awkwardPieces{
    "'"sv,      "''"sv,    R"(")"sv,   "&x"sv,      "&&"sv,   "\n"sv,   "\n\n"sv,
    "\n/\n"sv,  "\n.\n"sv, "\r\n"sv,   "\t"sv,      "\0"sv,   "\x1b"sv, ";"sv,
    ";\n"sv,    "-- "sv,   "/*"sv,     "*/"sv,      " -\n"sv, R"(\)"sv, R"(\0041)"sv,
    " "sv,      "null"sv,  "{d ?}"sv,  "\n#x"sv,    "%_"sv,   "Tom"sv,  "Müller"sv,
    "日本語"sv, "😀"sv,    "\u00a0"sv, "e\u0301"sv, "$$"sv,   "// "sv,  "'); drop table t; --"sv};
constexpr std::array exoticPieces{"\u0085"sv, "\u2028"sv, "\u200f"sv};

struct ReplayClient {
    Session* session = nullptr;
    std::vector<Savepoint> savepoints;
};

struct ReplayTable {
    Table* table = nullptr;
    /// It has or is the target of a foreign key. One transaction at a time works on such tables.
    bool related = false;

    const TableSchema& schema() const { return table->schema(); }
};

class ReplayRun {
public:
    explicit ReplayRun(const ReplayWorkloadOptions& options)
        : m_options(options), m_random(options.seed),
          m_database({.seed = options.seed, .logBlocks = 400, .splitUndo = options.seed % 2 == 0}) {
        using enum DataType;
        using enum SupplementalLogging;
        const SupplementalLogging level = m_random.percent(50) ? PrimaryKey : AllColumns;
        add("OWNERS", {{"ID"}, {"NAME", Varchar2}, {"BORN", Date}, {"SCORE"}}, level);
        add("PETS", {{"ID"}, {"OWNER_ID"}, {"VET_ID"}, {"NAME", Varchar2}, {"SEEN", Timestamp}, {"CHIP", Raw}}, level);
        add("STAFF", {{"ID"}, {"BOSS_ID"}, {"select", Varchar2}}, level);
        add("VISITS", {{"KIND"}, {"MARK", Varchar2}}, AllColumns);
        add("TAGS", {{"KIND"}, {"MARK", Varchar2}}, Minimal);
        add("Größe & 'more'; --", {{"ID"}, {"a b", Varchar2}, {"SCORE"}}, Minimal);
        if (options.exotic) {
            add("LETTERS", {{"ID"}, {"BODY", Clob}, {"TITLE", Varchar2}, {"SCAN", Blob}}, Minimal);
        }
        for (int i = 0; i < sessionCount; ++i) {
            m_clients.push_back({&m_database.connect({.user = fmt::format("USER{}", i)})});
        }
    }

    SyntheticLogs run() {
        for (int step = 0; step < m_options.steps; ++step) {
            ReplayClient& client = m_random.pick(m_clients);
            if (m_random.percent(72)) {
                changeRow(client, m_random.pick(m_tables));
            } else {
                steer(client);
            }
        }
        return m_database.finish();
    }

private:
    void add(const std::string& name, const std::vector<Column>& columns, SupplementalLogging logging) {
        const auto key = columns.front().name == "ID" ? std::vector<std::string>{"ID"} : std::vector<std::string>{};
        const bool related = std::ranges::any_of(replayReferences(), [&](const Reference& reference) {
            return reference.table == name || reference.parent == name;
        });
        m_tables.push_back(
            {&m_database.createTable("ZOO", name, columns, key, {.supplementalLogging = logging}), related});
        // With minimal logging, an update of a row that is older than the logs gives nothing but its ROWID.
        for (int i = 0; i < preloadedRows && logging != SupplementalLogging::Minimal; ++i) {
            m_tables.back().table->preload(drawRow(m_tables.back()));
        }
    }

    void steer(ReplayClient& client) {
        const int lot = m_random.below(100);
        if (lot < 25) {
            client.savepoints.push_back(client.session->savepoint());
        } else if (lot < 50 && !client.savepoints.empty()) {
            client.savepoints.resize(1 + m_random.below(client.savepoints.size()));
            client.session->rollbackTo(client.savepoints.back());
        } else {
            lot < 88 ? client.session->commit() : client.session->rollback();
            reuseRowIds(*client.session);
            client.savepoints.clear();
            m_familyHolder = m_familyHolder == &client ? nullptr : m_familyHolder;
            m_database.advanceTime(std::chrono::seconds(m_random.below(5)));
        }
    }

    void reuseRowIds(const Session& session) {
        for (const auto& [rowId, row] : std::exchange(m_deleted[&session], {})) {
            if (!row.exists()) {
                row.table->reuse(rowId);
            }
        }
        for (const ReplayTable& table : m_tables) {
            for (const Row& row : table.table->rows()) {
                if (session.canChange(row)) {
                    m_committed.emplace(row.table, row.number);
                }
            }
        }
    }

    void changeRow(ReplayClient& client, const ReplayTable& table) {
        if (table.related) {
            m_familyHolder = m_familyHolder != nullptr ? m_familyHolder : &client;
        }
        Session& session = *(table.related ? m_familyHolder : &client)->session;
        std::vector<Row> rows = table.table->rows();
        std::erase_if(rows, [&](const Row& row) { return !session.canChange(row); });
        const int lot = m_random.below(100);
        if (lot < 40 || rows.empty()) {
            session.insert(*table.table, drawRow(table));
        } else if (lot < 82) {
            update(session, table, m_random.pick(rows));
        } else {
            remove(session, m_random.pick(rows), m_random.percent(60));
        }
    }

    void update(Session& session, const ReplayTable& table, const Row& row) {
        Assignments assignments;
        for (const Column& column : table.schema().columns) {
            // A new boss could make a cycle, and a parent's key is held by its children.
            const bool fixed = column.name == "BOSS_ID" || (column.name == "ID" && !childrenOf(row).empty());
            if (!fixed && m_random.percent(column.name == "ID" ? 20 : 45)) {
                assignments.push_back({column.name, draw(table, column)});
            }
        }
        if (!assignments.empty()) {
            session.update(row, assignments);
        }
    }

    void remove(Session& session, const Row& row, bool parentFirst) {
        const auto children = childrenOf(row);
        // A rollback frees the ROWID of a new row by itself.
        if (m_committed.contains({row.table, row.number})) {
            m_deleted[&session].emplace(*row.rowId(), row);
        }
        if (parentFirst) {
            session.remove(row);
        }
        for (const auto& [child, reference] : children) {
            if (child.exists() && reference->setsNull) {
                session.update(child, {{reference->column, std::nullopt}});
            } else if (child.exists()) {
                remove(session, child, parentFirst);
            }
        }
        if (!parentFirst) {
            session.remove(row);
        }
    }

    Table& tableNamed(const std::string& name) const {
        return *std::ranges::find(m_tables, name, [](const ReplayTable& table) { return table.schema().name; })->table;
    }

    std::vector<std::pair<Row, const Reference*>> childrenOf(const Row& parent) const {
        std::vector<std::pair<Row, const Reference*>> children;
        for (const Reference& reference : replayReferences()) {
            Table& table = tableNamed(reference.table);
            for (const Row& row : reference.parent == parent.table->schema().name ? table.rows() : std::vector<Row>{}) {
                if (row.values()[table.schema().columnNumber(reference.column) - 1U] == parent.values().front()) {
                    children.emplace_back(row, &reference);
                }
            }
        }
        return children;
    }

    ColumnValues drawRow(const ReplayTable& table) {
        ColumnValues values;
        values.reserve(table.schema().columns.size());
        for (const Column& column : table.schema().columns) {
            values.push_back(draw(table, column));
        }
        return values;
    }

    ColumnValue draw(const ReplayTable& table, const Column& column) {
        if (column.name == "ID") {
            return table.related ? lowestFreeKey(*table.table) : ++m_lastId;
        }
        if (m_random.percent(15)) {
            return std::nullopt;
        }
        if (const auto reference = std::ranges::find(replayReferences(), column.name, &Reference::column);
            reference != replayReferences().end()) {
            const std::vector<Row> parents = tableNamed(reference->parent).rows();
            return parents.empty() ? ColumnValue() : ColumnValue(*m_random.pick(parents).values().front());
        }
        if (column.name == "KIND" || column.name == "MARK") {
            return column.name == "KIND" ? ColumnValue(m_random.below(2)) : ColumnValue("it's\n&");
        }
        switch (column.type) {
        case DataType::Number:
            return drawNumber();
        case DataType::Varchar2:
            return drawText(m_random.percent(4) ? 3900 : m_random.between(1, 25));
        case DataType::Clob:
            return drawText(m_random.percent(30) ? 12'000 : m_random.below(50));
        case DataType::Blob:
            return m_random.bytes(m_random.percent(30) ? 2000 : m_random.below(20));
        default:
            return drawValue(column, 2000, m_random);
        }
    }

    static int lowestFreeKey(Table& table) {
        const std::vector<Row> rows = table.rows();
        int key = 1;
        while (std::ranges::any_of(
            rows, [&](const Row& row) { return row.values().front() == encodeNumber(std::to_string(key)); })) {
            ++key;
        }
        return key;
    }

    std::string drawNumber() {
        std::string text = m_random.percent(40) ? "-" : "";
        for (int digits = m_random.between(1, 38); digits > 0; --digits) {
            text += static_cast<char>('0' + m_random.below(10));
        }
        return fmt::format("{}E{}", text, m_random.percent(20) ? m_random.between(-125, 85) : -m_random.below(10));
    }

    std::string drawText(std::size_t bytes) {
        std::string text;
        while (text.size() < bytes) {
            text +=
                m_options.exotic && m_random.percent(5) ? m_random.pick(exoticPieces) : m_random.pick(awkwardPieces);
            text += m_random.letters(m_random.below(1 + std::min<std::size_t>(bytes / 20, 60)));
        }
        return text;
    }

    ReplayWorkloadOptions m_options;
    SeededRandom m_random;
    Database m_database;
    std::vector<ReplayTable> m_tables;
    std::vector<ReplayClient> m_clients;
    ReplayClient* m_familyHolder = nullptr;
    std::set<std::pair<const Table*, std::uint64_t>> m_committed;
    std::map<const Session*, std::map<RowId, Row>> m_deleted;
    int m_lastId = 0;
};

} // namespace

const std::vector<Reference>& replayReferences() {
    static const std::vector<Reference> references{
        {"PETS", "VET_ID", "OWNERS", true}, {"PETS", "OWNER_ID", "OWNERS"}, {"STAFF", "BOSS_ID", "STAFF"}};
    return references;
}

SyntheticLogs runReplayWorkload(const ReplayWorkloadOptions& options) {
    return ReplayRun(options).run();
}

} // namespace redoscope::synthetic
