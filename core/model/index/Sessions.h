#pragma once

#include "core/model/index/Column.h"
#include "core/model/index/Entries.h"

#include <map>
#include <mutex>

namespace redoscope {

struct SessionVector;

/// Who ran a transaction. The texts are in the database's character set, and empty where the logs do not tell.
struct OracleSession {
    std::uint32_t number = 0;
    std::uint16_t serial = 0;
    std::string user;
    std::string osUser;
    std::string host;
    std::string terminal;
    std::string process;
    std::string program;
    std::string clientInfo;
    std::string clientId;
    std::string transactionName;

    auto operator<=>(const OracleSession&) const = default;
};

/// Stores each distinct session description once. Any thread may call it.
class Sessions {
public:
    SessionId add(const SessionVector& vector);
    SessionId add(OracleSession session);

    /// Fills in what a short description leaves out from the full one that the session gave earlier.
    SessionId complete(SessionId brief, SessionId full);

    /// An empty description for SessionId::None. The reference stays valid.
    const OracleSession& operator[](SessionId id) const;
    /// The ids count from 0.
    std::uint32_t size() const { return m_sessions.size(); }

private:
    struct Stored {
        const OracleSession* session; ///< A key of m_ids.
    };

    SessionId addLocked(OracleSession session);

    std::mutex m_mutex;
    std::map<OracleSession, SessionId> m_ids;
    /// Read without the lock, which all cores would otherwise take for each change.
    Column<Stored> m_sessions;
    std::map<std::pair<SessionId, SessionId>, SessionId> m_completed;
};

} // namespace redoscope
