#include "core/model/mining/ProblemLog.h"

#include <utility>

namespace redoscope {

void ProblemLog::addDamage(const Damage& damage) {
    if (!m_heldBack || !m_heldBack->absorb(damage)) {
        flush();
        m_heldBack = damage;
    }
}

void ProblemLog::addNotDecoded(NotDecoded cause, Opcode opcode, ObjectId object, RecordPosition position) {
    const auto [listed, isNew] = m_notDecoded.try_emplace({cause, opcode, object});
    if (!isNew) {
        m_index->countProblemAgain(listed->second);
        return;
    }
    flush();
    listed->second = m_index->addProblem({.kind = &problemKind(cause),
                                          .file = m_index->catalogue().log(position.log).name(),
                                          .arguments = {toString(opcode), toNumber(object), describe(cause)},
                                          .block = position.block,
                                          .record = position});
}

void ProblemLog::addUnmatchedRollback(Xid xid, RecordPosition position) {
    if (m_unmatchedRollback) {
        m_index->countProblemAgain(*m_unmatchedRollback);
        return;
    }
    flush();
    m_unmatchedRollback = m_index->addProblem({.kind = &problems::unmatchedRollback,
                                               .file = m_index->catalogue().log(position.log).name(),
                                               .arguments = {toString(xid)},
                                               .block = position.block,
                                               .record = position});
}

void ProblemLog::add(Problem problem) {
    flush();
    m_index->addProblem(std::move(problem));
}

void ProblemLog::flush() {
    constexpr std::size_t listedAtMost = 100;
    if (!m_heldBack) {
        return;
    }
    auto& [count, last] = m_damageListed[{m_heldBack->log, m_heldBack->kind}];
    if (++count <= listedAtMost) {
        last = m_index->addProblem(m_heldBack->toProblem(m_index->catalogue().log(m_heldBack->log)));
    } else {
        m_index->countProblemAgain(last);
    }
    m_heldBack.reset();
}

void ProblemLog::moveTo(Index& index, const LogRenumbering& logs) {
    m_index = &index;
    if (m_heldBack) {
        logs.apply(m_heldBack->log);
    }
    if (m_heldBack && m_heldBack->record) {
        logs.apply(m_heldBack->record->log);
    }
    for (const auto& [key, listed] : std::exchange(m_damageListed, {})) {
        auto moved = key;
        logs.apply(moved.first);
        m_damageListed[moved] = listed;
    }
}

} // namespace redoscope
