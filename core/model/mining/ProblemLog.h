#pragma once

#include "core/model/index/Index.h"
#include "core/redo/log/Damage.h"

#include <tuple>

namespace redoscope {

namespace problems {

inline constexpr ProblemKind indexingStopped{"stopped", Severity::Warning,
                                             msg("indexing was cancelled; only the redo up to SCN {0} was read")};
inline constexpr ProblemKind indexingFailed{"indexing_failed", Severity::Error,
                                            msg("indexing failed ({1}); only the redo up to SCN {0} was read")};
inline constexpr ProblemKind unmatchedRollback{
    "unmatched_rollback", Severity::Warning,
    msg("a rollback in transaction {0} matches no single change, so the transaction counts as damaged")};

} // namespace problems

/// Adds the problems found while indexing to the index, so that a flood of similar ones stays one entry.
class ProblemLog {
public:
    explicit ProblemLog(Index& index) : m_index(&index) {}

    /// Damage can go on in the next stretch, so it is held back until flush() or the next separate damage.
    void addDamage(const Damage& damage);
    void addNotDecoded(NotDecoded cause, Opcode opcode, ObjectId object, RecordPosition position);
    void addUnmatchedRollback(Xid xid, RecordPosition position);
    void add(Problem problem);
    void flush();
    void moveTo(Index& index, const LogRenumbering& logs);

private:
    Index* m_index;
    std::optional<Damage> m_heldBack;
    std::map<std::tuple<NotDecoded, Opcode, ObjectId>, std::size_t> m_notDecoded;
    std::optional<std::size_t> m_unmatchedRollback;
    /// Per log and kind: how many are listed, and where the last is.
    std::map<std::pair<LogId, const ProblemKind*>, std::pair<std::size_t, std::size_t>> m_damageListed;
};

} // namespace redoscope
