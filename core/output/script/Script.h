#pragma once

#include "core/analysis/filter/Selection.h"
#include "core/base/io/OutputFile.h"
#include "core/dictionary/Dictionary.h"
#include "core/model/index/Index.h"
#include "core/output/plan/ScriptOptions.h"
#include "core/output/plan/Verdict.h"

#include <stop_token>

namespace redoscope {

class ScriptParts;

/// What a script holds and lacks. Its header says the same.
struct ScriptReport {
    struct LeftOut {
        std::string table;
        Message reason;
        std::uint64_t changes = 0;
    };

    Verdict verdict;
    /// The selection has no committed change by a user.
    bool selectsNothing = false;
    std::uint64_t statements = 0;
    std::uint64_t transactions = 0;
    /// Changes by users that were selected, but that no statement would reproduce faithfully.
    std::vector<LeftOut> leftOut;
    /// What the DBA should know before running it.
    Messages caveats;
    /// If it was cancelled, nothing was written, and the verdict means nothing.
    bool cancelled = false;

    /// The first few of the `conflictCount` conflicts, in commit order.
    std::vector<Conflict> conflicts;
    std::uint64_t conflictCount = 0;
    /// The first few of the `ddlCount` statements on its tables that the script neither runs nor reverses.
    std::vector<std::string> ddl;
    std::uint64_t ddlCount = 0;
    /// SQL that takes triggers, cascades and identity columns out of the way, and SQL that puts them back.
    std::vector<std::string> runBefore;
    std::vector<std::string> runAfter;
    /// From the first change that has a statement to the last.
    std::optional<RedoRange> range;
    /// Tables whose changes are left out until they are among ScriptOptions::confirmedTables.
    std::vector<std::string> unconfirmedTables;
};

/// A script that is made but not saved, so that its report and its start can be looked at first. It needs neither
/// index nor dictionary any more. Copies share its text, and any thread may read that.
class PreparedScript {
public:
    PreparedScript() = default;
    /// The header goes before each of the parts, which have to be finished. A refused script has none.
    PreparedScript(ScriptOptions options, ScriptReport report, std::string header,
                   std::shared_ptr<const ScriptParts> parts);

    /// See writeScript(). It fails only if the temporary folder is full; a refusal is in the verdict.
    static Result<PreparedScript> prepare(const Index& index, const Dictionary& dictionary, const Selection& selection,
                                          ScriptOptions options, const std::stop_token& stop = {});

    const ScriptReport& report() const { return m_report; }
    /// 0 if it was cancelled or refused.
    std::size_t partCount() const;
    /// The bytes of all parts together, before compression.
    std::uint64_t size() const;

    /// Where a part goes: "undo.sql" gives "undo.001.sql" and "undo.002.SHOP.ORDERS.sql", unless no split was asked
    /// for.
    std::string pathOf(std::size_t part, const std::string& path) const;

    /// Whether pathOf() could give that name to a part of some split script. Both are without a folder.
    static bool isNameOfPart(std::string_view candidate, std::string_view name);

    /// It stops early when the output has failed, and does not call `output.finish()`.
    Result<void> write(std::size_t part, Output& output) const;

private:
    std::string header(std::size_t part) const;
    std::string footer(std::size_t part) const;

    ScriptOptions m_options;
    ScriptReport m_report;
    std::string m_header;
    std::shared_ptr<const ScriptParts> m_parts;
};

/// Unless the verdict refuses it, writes the net effect of the selected changes as SQL that is safe to run: literals do
/// not depend on NLS settings, rows are found by their key where one is logged, and system changes are never
/// included. The index must be finished. It does not call `output.finish()`.
Result<ScriptReport> writeScript(const Index& index, const Dictionary& dictionary, const Selection& selection,
                                 const ScriptOptions& options, Output& output, const std::stop_token& stop = {});

} // namespace redoscope
