#pragma once

#include "core/redo/vectors/Structure.h"

namespace redoscope {

/// Who began a transaction. The texts are views into the record, in the database's character set, and often empty.
struct SessionVector {
    std::uint32_t session = 0;
    std::uint16_t serial = 0;
    /// A recursive transaction, which Oracle began for a system change.
    bool recursive = false;
    bool ddl = false;
    std::string_view user;
    std::string_view osUser;
    std::string_view host;
    std::string_view terminal;
    std::string_view process;
    std::string_view program;
    std::string_view clientInfo;
    std::string_view clientId;
    std::string_view transactionName;
};

/// 5.19, and 5.20: the short form for a session that has been described before.
SessionVector decodeSession(const DecodeContext& context, const Vector& vector);

} // namespace redoscope
