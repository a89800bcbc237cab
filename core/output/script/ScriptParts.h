#pragma once

#include "core/base/io/Spool.h"
#include "core/model/changes/Names.h"
#include "core/output/plan/ScriptOptions.h"

#include <map>

namespace redoscope {

/// The statements and comments of a script, dealt out to its parts. They wait in one spool, since the header that goes
/// before them reports on them.
class ScriptParts {
public:
    struct Part {
        /// Empty unless the script is split by table.
        std::string table;
        std::uint64_t statements = 0;
        std::uint64_t bytes = 0;
        /// Offsets in the spool, and lengths.
        std::vector<std::pair<std::uint64_t, std::uint64_t>> extents;
        /// The last transaction whose comment the part has got, counted from 1.
        std::uint64_t transaction = 0;
    };

    explicit ScriptParts(const ScriptOptions& options) : m_split(options.split), m_commitEvery(options.commitEvery) {}

    /// The comment goes to each part that gets some of the transaction.
    void beginTransaction(std::string comment);
    void addComment(const TableName& table, std::string_view text) { add(partFor(table, text.size()), text); }
    void addStatement(const TableName& table, std::string_view text);
    /// For a statement that has to run before all others, but can only be written after them.
    void addFirstStatement(std::string_view text);

    bool failed() const { return m_spool.failed(); }
    /// Afterwards there is at least one part, even if it is empty.
    Result<void> finish();

    const std::vector<Part>& parts() const { return m_parts; }
    const Spool& spool() const { return m_spool; }

private:
    Part& partFor(const TableName& table, std::size_t bytes);
    void add(Part& part, std::string_view text);

    ScriptSplit m_split;
    std::uint64_t m_commitEvery;
    Spool m_spool;
    std::uint64_t m_spooled = 0;
    std::vector<Part> m_parts;
    /// The newest part of each table.
    std::map<std::string, std::size_t> m_current;
    std::string m_comment;
    std::uint64_t m_transaction = 0;
    /// The count of statements so far, for --commit-every. There is one for each table if the script is split by table.
    std::map<std::string, std::uint64_t> m_uncommitted;
};

} // namespace redoscope
