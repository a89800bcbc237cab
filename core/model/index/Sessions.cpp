#include "core/model/index/Sessions.h"

#include "core/redo/vectors/SessionVectors.h"

namespace redoscope {

SessionId Sessions::add(const SessionVector& vector) {
    using std::string;
    return add(OracleSession{vector.session, vector.serial, string(vector.user), string(vector.osUser),
                             string(vector.host), string(vector.terminal), string(vector.process),
                             string(vector.program), string(vector.clientInfo), string(vector.clientId),
                             string(vector.transactionName)});
}

SessionId Sessions::add(OracleSession session) {
    const std::scoped_lock lock(m_mutex);
    return addLocked(std::move(session));
}

SessionId Sessions::complete(SessionId brief, SessionId full) {
    const std::scoped_lock lock(m_mutex);
    const auto [known, isNew] = m_completed.try_emplace({brief, full}, brief);
    const OracleSession& current = *m_sessions[toNumber(brief)].session;
    const OracleSession& earlier = *m_sessions[toNumber(full)].session;
    // Session numbers start again with the instance; another user under the same numbers is another session.
    if (isNew && (current.user.empty() || current.user == earlier.user)) {
        OracleSession merged = earlier;
        merged.clientId = current.clientId;
        merged.transactionName = current.transactionName;
        known->second = addLocked(std::move(merged));
    }
    return known->second;
}

const OracleSession& Sessions::operator[](SessionId id) const {
    static const OracleSession unknown;
    return id == SessionId::None ? unknown : *m_sessions[toNumber(id)].session;
}

SessionId Sessions::addLocked(OracleSession session) {
    const auto [entry, isNew] = m_ids.try_emplace(std::move(session), static_cast<SessionId>(m_sessions.size()));
    if (isNew) {
        m_sessions.append({&entry->first});
    }
    return entry->second;
}

} // namespace redoscope
