#pragma once

#include "core/synthetic/log/RecordBody.h"

namespace redoscope::synthetic {

// The markers that tell who ran a transaction, and how it ended.

struct SessionIdentity {
    SessionOptions options;
    std::uint16_t number = 0;
    std::uint16_t serial = 0;
    std::uint32_t userId = 0;
    /// Set once a 5.19 has described the session.
    bool described = false;
};

namespace transaction_flag {
constexpr std::uint16_t ddl = 0x0001;
constexpr std::uint16_t recursive = 0x0004;
} // namespace transaction_flag

struct TransactionTraits {
    std::string name;
    std::uint16_t flags = 0;
    /// The coordinator, for a server of a parallel statement.
    Xid parent;
};

/// 5.19, or 5.20 for a session that has been described.
void addSessionInfo(RecordBody& record, const SessionIdentity& session, const TransactionTraits& traits);

/// 24.4
void addEndMarker(RecordBody& record, Xid xid, bool rolledBack, const TransactionTraits& traits, Scn startScn);

} // namespace redoscope::synthetic
