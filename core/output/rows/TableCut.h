#pragma once

#include "core/output/rows/KnownTables.h"

namespace redoscope {

/// The steps that tell of one row at a point, as places in TableRows::steps. Those from `first` up to `split` lead to
/// the point, and those from there up to `end` follow it. Nothing is lost between them and the point.
struct RowPlace {
    std::uint32_t first = 0;
    std::uint32_t split = 0;
    std::uint32_t end = 0;
};

/// When each transaction's work became visible, in a form that is quick to ask for millions of changes.
class TransactionEnds {
public:
    explicit TransactionEnds(const Planning& planning);

    /// The SCN of its unit's commit or rollback. For one that ended unseen, the earliest at which it can have; for an
    /// open one, infiniteScn.
    Scn of(ChangeId change) const {
        const TransactionId id = m_changes.transaction(change);
        return toNumber(id) < m_ends.size() ? m_ends[toNumber(id)] : m_changes.scn(change);
    }
    /// The transactions that began before the logs, or were open across a gap. Ascending.
    const std::vector<TransactionId>& partlySeen() const { return m_partlySeen; }

private:
    const ChangeTable& m_changes;
    BulkVector<Scn> m_ends;
    std::vector<TransactionId> m_partlySeen;
};

/// What is worked out once for a table that has row changes, whatever the point.
struct TableSurvey {
    /// SCNs between which rows can have come, gone or changed, with no change in the logs that says which.
    struct Break {
        Scn first{};
        Scn last{};
    };

    TableSurvey(const KnownTable& table, Planning& planning);

    const TableRows& rows;
    LeftOutChanges doubts;
    std::vector<Break> breaks;
    /// Its changes that are not decoded. Ascending.
    std::vector<ChangeId> undecoded;
};

/// The part of a table's history that bears on a point: that between the TRUNCATEs and DROPs around it.
struct Epoch {
    Epoch(const KnownTable& table, Scn scn, const Planning& planning);

    bool contains(ChangeId id) const { return id >= first && id < end; }

    ChangeId first{};
    ChangeId end = ChangeId::None;
    /// When the table was last known to be empty; nothing if that is not in the logs.
    std::optional<Scn> emptyAt;
    /// The CREATE, TRUNCATE or DROP that shows this.
    ChangeId emptiedBy = ChangeId::None;
    /// The changes between these have the ROWIDs that hold at the point.
    ChangeId lastMove{};
    ChangeId nextMove = ChangeId::None;
};

/// The rows that a table had at one SCN.
struct TableCut {
    struct Terms {
        Scn scn{};
        bool includeUncertain = false;
        /// If it is not null, only rows with one of these changes count.
        const ChangeSet* changes = nullptr;
    };

    /// It reads no log.
    TableCut(const KnownTable& table, const TableSurvey& survey, const TransactionEnds& ends, const Terms& terms,
             Planning& planning);

    BulkVector<RowPlace> places;
    /// Rows that may have been there, but that unseen changes may separate from all their steps.
    std::uint64_t uncertain = 0;
};

} // namespace redoscope
