#include "core/logminer/views/Views.h"

#include "core/logminer/views/ContentsRow.h"
#include "core/logminer/views/Tables.h"

namespace redoscope::logminer {
namespace {

using Rows = std::vector<std::vector<SqlValue>>;

class ListCursor final : public Cursor {
public:
    explicit ListCursor(const Rows& rows) : m_rows(rows) {}

    bool next() override {
        ++m_passed;
        return m_passed <= m_rows.size();
    }

    SqlValue column(std::size_t place) override {
        const std::vector<SqlValue>& row = m_rows[m_passed - 1];
        return place < row.size() ? row[place] : SqlValue();
    }

    std::int64_t rowId() const override { return static_cast<std::int64_t>(m_passed); }

private:
    const Rows& m_rows;
    std::size_t m_passed = 0;
};

/// A view that is small enough to be made beforehand.
class ListTable final : public VirtualTable {
public:
    explicit ListTable(Rows rows) : m_rows(std::move(rows)) {}

    double rowCount() const override { return static_cast<double>(m_rows.size()); }

    std::unique_ptr<Cursor> open(const std::vector<Constraint>& /*constraints*/) override {
        return std::make_unique<ListCursor>(m_rows);
    }

private:
    Rows m_rows;
};

std::vector<View> listViews() {
    std::vector<View> all{{"V$LOGMNR_CONTENTS", contentsTable}};
    for (const ContentsColumn& column : contentsColumns()) {
        all.front().columns.push_back({.name = std::string(column.name), .type = column.type, .hidden = column.hidden});
    }
    for (LogView& ofLogs : logViews()) {
        all.push_back(std::move(ofLogs.view));
    }
    all.push_back({"DUAL", "dual", {{"DUMMY", SqlType::Text}}});
    return all;
}

} // namespace

const std::vector<View>& views() {
    static const std::vector<View> all = listViews();
    return all;
}

void addViews(const Connection& connection, MiningSession& session) {
    addTable(connection, views().front(), contentsOf(session));
    const bool hasLogs = session.index().has(Capability::LogHeaders);
    for (const LogView& ofLogs : logViews()) {
        addTable(connection, ofLogs.view, std::make_unique<ListTable>(hasLogs ? ofLogs.rows(session) : Rows()));
    }
    addTable(connection, views().back(), std::make_unique<ListTable>(Rows(1, {SqlValue("X")})));
}

} // namespace redoscope::logminer
