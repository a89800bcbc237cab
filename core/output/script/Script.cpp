#include "core/output/script/Script.h"

#include "core/base/Text.h"
#include "core/dictionary/TableListing.h"
#include "core/output/plan/ScriptProblems.h"
#include "core/output/script/ScriptBody.h"
#include "core/output/script/ScriptText.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

std::string asFileName(std::string name) {
    constexpr std::size_t longest = 100;
    const auto isUnusual = [](char c) {
        return (c < '0' || c > '9') && (c < 'A' || c > 'Z') && (c < 'a' || c > 'z') && c != '.';
    };
    name.resize(std::min(name.size(), longest));
    std::ranges::replace_if(name, isUnusual, '_');
    return name;
}

std::string_view stemOf(std::string_view path) {
    for (const std::string_view suffix : {".zst", ".sql"}) {
        path.remove_suffix(path.ends_with(suffix) ? suffix.size() : 0);
    }
    return path;
}

bool isOwner(const std::string& name, ChangeReader& reader, const ScriptPlan& plan) {
    const auto isIts = [&](const ListedTable& listed) { return equalsIgnoringCase(listed.table->owner, name); };
    bool found = std::ranges::any_of(listTables(reader.dictionary()), isIts);
    // Only DDL names an owner by itself.
    const ChangeTable& changes = reader.index().changes();
    for (std::uint32_t row = 0; row < changes.size() && !found; ++row) {
        const ChangeId id{row};
        found = plan.changes.contains(id) && changes.operation(id) == Operation::Ddl &&
                equalsIgnoringCase(readNamed(reader, id).table.owner, name);
    }
    return found;
}

void judgeRemaps(Planning& planning) {
    for (const SchemaRemap& remap : planning.options.remaps) {
        if (!isOwner(remap.from, planning.lineage.reader(), planning.plan)) {
            planning.plan.verdict.add(problems::unknownSchema, {remap.from});
        }
    }
}

/// Tells the plan of the changes that turned out to have no faithful statement. False if that alters no other
/// statement.
bool learnRefusals(const LeftOutChanges& refused, Planning& planning) {
    if (refused.isEmpty()) {
        return false;
    }
    for (std::uint32_t row = 0; row < planning.units.changeCount(); ++row) {
        if (const ChangeId id{row}; refused.contains(id)) {
            planning.plan.leftOut.insert(id, refused.reasonOf(id));
        }
    }
    return leaveOutDependents(planning);
}

struct WrittenBody {
    ScriptReport report;
    std::shared_ptr<ScriptParts> parts;
};

/// Only writing shows some of what cannot be written, and that bears on other statements. So it is done again until
/// nothing new comes to light; usually once is enough.
Result<WrittenBody> writeBody(Planning& planning) {
    std::set<TableKey> byRowId;
    while (!planning.progress.isCancelled()) {
        auto parts = std::make_shared<ScriptParts>(planning.options);
        ScriptBody body(planning, *parts);
        body.finder().preferRowIds(byRowId);
        ScriptReport report = body.write();
        if (const auto spooled = parts->finish(); !spooled) {
            return tl::unexpected(spooled.error());
        }
        const std::set<TableKey>& mixed = body.finder().mixedTables();
        if (!learnRefusals(body.refused(), planning) && std::ranges::includes(byRowId, mixed)) {
            for (const TableKey& table : mixed) {
                report.verdict.add(problems::equalRows, {displayName(table)});
            }
            addCaveats(report, body.tally(), planning);
            return WrittenBody{std::move(report), std::move(parts)};
        }
        byRowId.insert(mixed.begin(), mixed.end());
    }
    return WrittenBody{};
}

} // namespace

PreparedScript::PreparedScript(ScriptOptions options, ScriptReport report, std::string header,
                               std::shared_ptr<const ScriptParts> parts)
    : m_options(std::move(options)), m_report(std::move(report)), m_header(std::move(header)),
      m_parts(std::move(parts)) {
    m_options.onProgress = nullptr;
}

Result<PreparedScript> PreparedScript::prepare(const Index& index, const Dictionary& dictionary,
                                               const Selection& selection, ScriptOptions options,
                                               const std::stop_token& stop) {
    options.flavor = options.flavor.value_or(isFromDameng(index) ? SqlFlavor::Dameng : SqlFlavor::Oracle);
    options.commit = options.commit || options.commitEvery > 0;
    ScriptProgress progress(options, stop);
    Planning planning(index, dictionary, options, progress);
    const ScriptPlan& plan = planning.plan;
    planScript(planning, selection);
    if (!plan.verdict.isRefused() && !progress.isCancelled()) {
        judgeRemaps(planning);
    }
    auto body = plan.verdict.isRefused() ? WrittenBody{} : writeBody(planning);
    if (!body) {
        return tl::unexpected(body.error());
    }

    ScriptReport report;
    std::shared_ptr<const ScriptParts> parts;
    Verdict verdict = plan.verdict;
    std::ranges::for_each(body->report.verdict.reasons, [&](const Problem& reason) { verdict.add(reason); });
    if (!verdict.isRefused() && !progress.isCancelled()) {
        report = std::move(body->report);
        parts = std::move(body->parts);
    }
    report.verdict = std::move(verdict);
    report.selectsNothing = plan.changes.size() == 0 && plan.orphans.empty();
    report.conflicts = plan.conflicts;
    report.conflictCount = plan.conflictCount;
    report.unconfirmedTables = plan.unconfirmedTables;
    report.cancelled = progress.isCancelled();
    std::string header = scriptHeader(planning, selection, report);
    return PreparedScript(options, std::move(report), std::move(header), std::move(parts));
}

std::size_t PreparedScript::partCount() const {
    return m_parts != nullptr ? m_parts->parts().size() : 0;
}

std::uint64_t PreparedScript::size() const {
    std::uint64_t bytes = 0;
    for (std::size_t part = 0; part < partCount(); ++part) {
        bytes += header(part).size() + m_parts->parts()[part].bytes + footer(part).size();
    }
    return bytes;
}

std::string PreparedScript::pathOf(std::size_t part, const std::string& path) const {
    if (!m_options.split.isWanted()) {
        return path;
    }
    const std::string_view stem = stemOf(path);
    const std::string& table = m_parts->parts().at(part).table;
    const std::size_t digits = std::max<std::size_t>(3, std::to_string(partCount()).size());
    return fmt::format("{}.{:0{}}{}{}", stem, part + 1, digits, table.empty() ? "" : '.' + asFileName(table),
                       path.substr(stem.size()));
}

bool PreparedScript::isNameOfPart(std::string_view candidate, std::string_view name) {
    const std::string start = std::string(stemOf(name)) + '.';
    const std::string_view end = name.substr(start.size() - 1);
    if (candidate.size() < start.size() + end.size() || !candidate.starts_with(start) || !candidate.ends_with(end)) {
        return false;
    }
    const std::string_view middle = candidate.substr(start.size(), candidate.size() - start.size() - end.size());
    const std::string_view number = middle.substr(0, middle.find('.'));
    return number.size() >= 3 && parseInteger<std::uint64_t>(number).has_value();
}

Result<void> PreparedScript::write(std::size_t part, Output& output) const {
    output.write(header(part));
    for (const auto& [offset, length] : m_parts->parts().at(part).extents) {
        if (auto copied = m_parts->spool().copyTo(output, offset, length); !copied) {
            return copied;
        }
    }
    output.write(footer(part));
    return {};
}

std::string PreparedScript::header(std::size_t part) const {
    if (!m_options.split.isWanted()) {
        return m_header;
    }
    const ScriptParts::Part& content = m_parts->parts().at(part);
    return commentLines(fmt::format("Part {} of {}: {}{}. Run all parts in order, in one session.\n\n", part + 1,
                                    partCount(), msgN("{0} {0|statement|statements}", content.statements).english(),
                                    content.table.empty() ? "" : " for " + printable(content.table))) +
           m_header;
}

std::string PreparedScript::footer(std::size_t part) const {
    return scriptFooter(m_options, part + 1 == partCount() ? 0 : part + 2);
}

Result<ScriptReport> writeScript(const Index& index, const Dictionary& dictionary, const Selection& selection,
                                 const ScriptOptions& options, Output& output, const std::stop_token& stop) {
    const auto script = PreparedScript::prepare(index, dictionary, selection, options, stop);
    if (!script) {
        return tl::unexpected(script.error());
    }
    for (std::size_t part = 0; part < script->partCount(); ++part) {
        if (const auto written = script->write(part, output); !written) {
            return tl::unexpected(written.error());
        }
    }
    return script->report();
}

} // namespace redoscope
