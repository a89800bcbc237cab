#pragma once

#include "core/base/Problem.h"
#include "core/model/index/Entries.h"

namespace redoscope {

/// A later transaction that changed data which an undo script changes.
struct Conflict {
    TransactionId transaction = TransactionId::None;
    Xid xid;
    std::string user;
    /// Of its commit, or else of its last record.
    Scn scn{};
    RedoTime time{};
    /// Its changes to that data, and their tables.
    std::uint64_t changes = 0;
    std::vector<std::string> tables;
    /// Empty unless it is DDL, such as a TRUNCATE.
    std::string statement;
    bool committed = true;

    /// On one line.
    Message describe() const;
};

/// Whether a script can be trusted. The command line, the header, the library and the window all show this one value.
struct Verdict {
    enum class Kind : std::uint8_t {
        /// It does all that was asked, and nothing in the logs speaks against running it.
        Exact,
        /// Each statement is right, but something that was asked for is left out, or may lie in redo that we lack.
        Incomplete,
        /// Running it could destroy or falsify data, so there is no script.
        Refused,
    };

    /// The gravest come first. An error refuses the script, a warning makes it incomplete, and a notice only informs.
    Problems reasons;
    /// Of an undo, the SCN up to which the logs were searched for conflicts.
    std::optional<Scn> checkedUntil;

    void add(Problem reason);
    void add(const ProblemKind& kind, Messages arguments = {}) { add(Problem{&kind, {}, std::move(arguments)}); }
    bool has(const ProblemKind& kind) const;
    Kind kind() const;
    bool isRefused() const { return kind() == Kind::Refused; }
};

/// exact, incomplete or refused
std::string_view toString(Verdict::Kind kind);

} // namespace redoscope
