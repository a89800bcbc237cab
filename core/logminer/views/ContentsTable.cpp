#include "core/logminer/views/ContentsRow.h"
#include "core/logminer/views/Tables.h"

#include <algorithm>

namespace redoscope::logminer {
namespace {

using Test = Constraint::Test;

std::string_view nameOf(std::size_t column) {
    return column < contentsColumns().size() ? contentsColumns()[column].name : "";
}

void narrowScns(ScanBounds& bounds, const Constraint& constraint) {
    Scn lowest = infiniteScn;
    Scn highest{};
    for (const SqlValue& value : constraint.values) {
        if (const auto* number = value.as<std::int64_t>()) {
            const Scn scn{static_cast<std::uint64_t>(std::max<std::int64_t>(*number, 0))};
            lowest = std::min(lowest, scn);
            highest = std::max(highest, scn);
        } else if (!value.isNull()) { // Beyond all integers.
            return;
        }
    }
    if (constraint.test != Test::AtMost) {
        bounds.firstScn = std::max(bounds.firstScn, lowest);
    }
    if (constraint.test != Test::AtLeast) {
        bounds.lastScn = std::min(bounds.lastScn, highest);
    }
}

std::set<TransactionId> transactionsIn(MiningSession& session, const Constraint& constraint) {
    std::set<TransactionId> transactions;
    for (const SqlValue& value : constraint.values) {
        if (const auto xid = session.xidIn(value.bytes())) {
            const std::vector<TransactionId> found = session.transactionsWith(*xid);
            transactions.insert(found.begin(), found.end());
        }
    }
    return transactions;
}

ScanBounds boundsOf(MiningSession& session, const std::vector<Constraint>& constraints) {
    ScanBounds bounds;
    for (const Constraint& constraint : constraints) {
        if (nameOf(constraint.column) == "SCN") {
            narrowScns(bounds, constraint);
        } else if (nameOf(constraint.column) == "XID") {
            bounds.transactions = transactionsIn(session, constraint);
        }
    }
    return bounds;
}

class ContentsCursor final : public Cursor {
public:
    ContentsCursor(MiningSession& session, const std::vector<Constraint>& constraints)
        : m_session(session), m_scan(session, boundsOf(session, constraints)) {
        for (const Constraint& constraint : constraints) {
            if (nameOf(constraint.column) != "SCN" && nameOf(constraint.column) != "XID") {
                m_keys.push_back(constraint);
                std::ranges::sort(m_keys.back().values);
            }
        }
        // The operation first, since the name of a DDL's table is the one key that is not in the index.
        std::ranges::sort(m_keys, {}, &Constraint::column);
    }

    bool next() override {
        if (m_row && m_row->continues()) {
            m_row->nextPiece();
            return true;
        }
        while (const auto row = m_scan.next()) {
            m_row.emplace(m_session, *row);
            if (std::ranges::all_of(m_keys, [this](const Constraint& key) {
                    return std::ranges::binary_search(key.values, column(key.column));
                })) {
                return true;
            }
        }
        return false;
    }

    SqlValue column(std::size_t place) override {
        if (place == contentsColumns().size()) {
            return rowId();
        }
        const auto read = contentsColumns()[place].read;
        return read != nullptr ? read(*m_row) : SqlValue();
    }

    std::int64_t rowId() const override { return m_row->key().asNumber(); }

private:
    MiningSession& m_session;
    RowScan m_scan;
    std::vector<Constraint> m_keys;
    std::optional<ContentsRow> m_row;
};

class ContentsTable final : public VirtualTable {
public:
    explicit ContentsTable(MiningSession& session) : m_session(session) {}

    double selectivity(std::size_t column, Test test) const override {
        const std::string_view name = nameOf(column);
        if (test != Test::OneOf) {
            return name == "SCN" ? 0.5 : 1;
        }
        if (name == "SCN" || name == "XID") {
            return 1e-6;
        }
        const bool isKey = name == "OPERATION" || name == "OPERATION_CODE" || name == "SEG_OWNER" ||
                           name == "SEG_NAME" || name == "TABLE_NAME";
        return isKey ? 0.7 : 1;
    }

    bool ascendsBy(std::size_t column) override { return nameOf(column) == "SCN" && RowScan::ascends(m_session); }

    double rowCount() const override {
        return m_session.index().changes().size() + 2.0 * m_session.index().transactions().size();
    }

    std::unique_ptr<Cursor> open(const std::vector<Constraint>& constraints) override {
        return std::make_unique<ContentsCursor>(m_session, constraints);
    }

private:
    MiningSession& m_session;
};

} // namespace

std::unique_ptr<VirtualTable> contentsOf(MiningSession& session) {
    return std::make_unique<ContentsTable>(session);
}

} // namespace redoscope::logminer
