#pragma once

#include "core/logminer/views/MiningSession.h"

#include <set>

namespace redoscope::logminer {

enum class RowKind : std::uint8_t { Change, Start, End, Break };

/// Names a row of V$LOGMNR_CONTENTS.
struct RowKey {
    RowKind kind = RowKind::Change;
    /// The id of the change or the transaction, or a place among the breaks.
    std::uint32_t id = 0;
    /// Counts the rows of a statement that is split, from 0.
    std::uint32_t piece = 0;

    std::int64_t asNumber() const { return std::int64_t{piece} << 34 | std::int64_t{toNumber(kind)} << 32 | id; }
    static RowKey fromNumber(std::int64_t number) {
        return {static_cast<RowKind>(number >> 32 & 3), static_cast<std::uint32_t>(number),
                static_cast<std::uint32_t>(number >> 34)};
    }
};

struct ScannedRow {
    RowKey key;
    /// Its place in its transaction, from 1. Only a scan of whole transactions knows it.
    std::optional<std::uint32_t> sequence;
};

/// How a query's WHERE clause narrows the range of its session.
struct ScanBounds {
    Scn firstScn{};
    Scn lastScn = infiniteScn;
    std::optional<std::set<TransactionId>> transactions;
};

/// Walks the rows of V$LOGMNR_CONTENTS in LogMiner's order, by merging the lists of the index as it goes.
class RowScan {
public:
    RowScan(MiningSession& session, ScanBounds bounds);

    /// Throws at damage without SKIP_CORRUPTION, and when the query is stopped.
    std::optional<ScannedRow> next();

    /// Whether no row has a lower SCN than the one before.
    static bool ascends(MiningSession& session);

private:
    /// What is left of one list.
    struct Remainder {
        std::uint32_t next = 0;
        std::uint32_t end = 0;

        bool hasMore() const { return next < end; }
    };

    struct Candidate {
        ScannedRow row;
        Scn scn{};
        RedoTime time{};
        TransactionId transaction = TransactionId::None;
    };

    void seek(Scn lastCommit);
    /// These give the next row without passing it.
    std::optional<Candidate> inRedoOrder();
    std::optional<Candidate> inCommitOrder();
    void pass(const Candidate& candidate);
    void loadStart();
    void loadEnd();
    bool isWanted(const Candidate& candidate);

    MiningSession& m_session;
    const ChangeTable& m_changeTable;
    const TransactionTable& m_transactionTable;
    Selection m_selection;
    std::optional<std::set<TransactionId>> m_transactions;
    Remainder m_changes;
    Remainder m_starts;
    Remainder m_ends;
    std::uint32_t m_nextBreak = 0;
    /// The next transactions of m_starts and of m_ends.
    TransactionEntry m_start;
    TransactionEntry m_end;
    /// In commit order: how far into that transaction, where 0 is its START; and how many rows it has had.
    std::uint32_t m_step = 0;
    std::uint32_t m_sequence = 0;
};

} // namespace redoscope::logminer
