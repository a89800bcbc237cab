#include "core/output/rows/PointChoice.h"

#include "core/analysis/filter/Clock.h"
#include "core/analysis/filter/TypedNames.h"
#include "core/base/Text.h"
#include "core/output/rows/RowsProblems.h"

#include <algorithm>
#include <ranges>

namespace redoscope {

namespace {

/// The first SCN and time of the logs.
LogsEnd startOfLogs(const Index& index) {
    LogsEnd start{infiniteScn, RedoRange{}.lastTime};
    if (index.changes().size() > 0) {
        start = {index.changes().scn(ChangeId{0}), index.changes().time(ChangeId{0})};
    }
    for (const ThreadLogs& thread : index.catalogue().threads()) {
        if (index.has(Capability::LogHeaders)) {
            const LogHeader& first = index.catalogue().log(thread.entries.front().log).header;
            start = {std::min(start.scn, first.firstScn), std::min(start.time, first.firstTime)};
        }
    }
    return start;
}

/// An SCN at which all commits up to that second are seen, and no later one. Nothing if the clock showed it twice.
std::optional<Scn> scnAtTime(RedoTime time, Planning& planning) {
    constexpr std::int64_t clockSkew = 60; // The clocks of a cluster's nodes differ by some seconds.
    Scn lowest = scnBefore(startOfLogs(planning.index).scn);
    std::optional<Scn> highest;
    RedoTime latest{};
    for (const TransactionId unit : planning.units.leaders()) {
        const TransactionEntry entry = planning.units.entryOf(unit);
        if (entry.outcome != Outcome::Committed) {
            continue;
        }
        latest = std::max(latest, entry.lastTime);
        if (entry.lastTime > time) {
            highest = highest.value_or(scnBefore(entry.lastScn));
        } else if (!highest) {
            lowest = entry.lastScn;
        } else if (wallClockSeconds(latest) - wallClockSeconds(entry.lastTime) > clockSkew) {
            return std::nullopt;
        }
    }
    // A time within a gap has to give an SCN within it, so that nothing is taken across the gap. That goes for the
    // second in which the gap begins too.
    const auto gap = planning.timeline.losses().firstGapAfter(lowest);
    const Scn shown = gap && planning.timeline.losses().hasGapAt(time, lowest)
                          ? *gap
                          : ServerClock(planning.index).scnAt(time).value_or(gap.value_or(lowest));
    return std::clamp(shown, lowest, std::max(lowest, highest.value_or(planning.logsEnd.scn)));
}

std::optional<Scn> resolve(const PointInTime& point, Planning& planning, Verdict& verdict) {
    const LogsEnd start = startOfLogs(planning.index);
    const LogsEnd& end = planning.logsEnd;
    const Scn* scn = std::get_if<Scn>(&point);
    const RedoTime time = scn == nullptr ? std::get<RedoTime>(point) : RedoTime{};
    if (scn != nullptr ? *scn < scnBefore(start.scn) || *scn > end.scn : time < start.time || time > end.time) {
        verdict.add(problems::pointOutsideLogs,
                    {scn != nullptr ? "SCN " + toString(*scn) : toString(time, ' '), toString(start.scn),
                     toString(start.time, ' '), toString(end.scn), toString(end.time, ' ')});
        return std::nullopt;
    }
    const auto found = scn != nullptr ? std::optional(*scn) : scnAtTime(time, planning);
    if (!found) {
        verdict.add(problems::pointAmbiguous, {toString(time, ' ')});
    }
    return found;
}

/// Why the table is not there at that SCN; nothing if it is.
std::optional<Problem> absenceAt(const KnownTable& table, Scn scn, const Planning& planning) {
    using Kind = DdlEffect::Kind;
    const auto hasChangeBetween = [&](ChangeId first, Scn last) {
        const auto change = std::ranges::lower_bound(table.changes(), first);
        return change != table.changes().end() && effectiveScn(*change, planning) <= last;
    };
    const TableEvent* before = nullptr;
    const TableEvent* after = nullptr;
    for (const TableEvent& event : table.events) {
        if ((event.effect.kind == Kind::Created || event.effect.kind == Kind::Dropped) && after == nullptr) {
            (effectiveScn(event.ddl, planning) <= scn ? before : after) = &event;
        }
    }
    const std::string name = table.nameAt(scn).display();
    if (before != nullptr && before->effect.kind == Kind::Dropped && !hasChangeBetween(before->ddl, scn)) {
        return Problem{&problems::tableNoMore, {}, {name, toString(scnBefore(effectiveScn(before->ddl, planning)))}};
    }
    if (before == nullptr && after != nullptr && after->effect.kind == Kind::Created && !hasChangeBetween({}, scn)) {
        return Problem{&problems::tableNotYet, {}, {name, toString(effectiveScn(after->ddl, planning))}};
    }
    return std::nullopt;
}

bool isCalled(const KnownTable& table, const RowsRequest& request, Scn scn) {
    const QualifiedName typed = parseQualifiedName(trim(request.table)).value_or(QualifiedName{});
    return equalsIgnoringCase(table.nameAt(scn).name, typed.name);
}

std::optional<TablePoint> tableAt(Scn scn, const RowsRequest& request, std::span<const KnownTable* const> tables,
                                  const Planning& planning, Verdict& verdict) {
    const KnownTable* other = nullptr;
    std::optional<Problem> absence;
    for (const KnownTable* table : tables) {
        std::optional<Problem> reason = absenceAt(*table, scn, planning);
        const bool hasName = tables.size() == 1 || isCalled(*table, request, scn);
        if (!reason && hasName) {
            return TablePoint{table, scn};
        }
        if (!reason) {
            other = table;
        } else if (!absence || reason->is(problems::tableNoMore)) {
            absence = std::move(reason);
        }
    }
    // A table that had another name then must not stand in for the one that had this name.
    if (absence) {
        verdict.add(*absence);
        return std::nullopt;
    }
    return TablePoint{other, scn};
}

struct RowLoss {
    const KnownTable* table = nullptr;
    ChangeId ddl = ChangeId::None;
    /// The logs have changes to the rows that it removed.
    bool hasRows = false;
};

std::vector<RowLoss> rowLossesOf(const RowsRequest& request, std::span<const KnownTable* const> tables,
                                 const Planning& planning) {
    std::vector<RowLoss> losses;
    for (const KnownTable* table : tables) {
        auto next = table->changes().begin();
        for (const auto& [ddl, effect] : table->events) {
            // What a table has lost under another name is not what the user asks for, if one still has this name.
            if (effect.replacesRows() &&
                (tables.size() == 1 || isCalled(*table, request, planning.index.changes().scn(ddl)))) {
                const auto later = std::ranges::lower_bound(table->changes(), ddl);
                losses.push_back({table, ddl, std::exchange(next, later) != later});
            }
        }
    }
    std::ranges::sort(losses, {}, &RowLoss::ddl);
    return losses;
}

/// A second TRUNCATE, or the DROP of a truncated table, finds no rows; the user means the statement that did.
TablePoint pointBeforeLoss(const std::vector<RowLoss>& losses, std::span<const KnownTable* const> tables,
                           const Planning& planning, Verdict& verdict) {
    constexpr std::size_t mentionedAtMost = 5;
    const ChangeTable& changes = planning.index.changes();
    const auto withRows = std::find_if(losses.rbegin(), losses.rend(), std::mem_fn(&RowLoss::hasRows));
    const RowLoss& chosen = withRows != losses.rend() ? *withRows : losses.front();
    const Scn scn = scnBefore(effectiveScn(chosen.ddl, planning));
    const std::string name = chosen.table->nameAt(scn).display();
    if (!planning.index.has(Capability::Scns)) {
        return {chosen.table, scn};
    }
    std::size_t mentioned = 0;
    for (const RowLoss& other : std::views::reverse(losses)) {
        if (other.ddl != chosen.ddl && other.hasRows && ++mentioned <= mentionedAtMost) {
            verdict.add(problems::otherAccidents,
                        {name, toString(changes.scn(other.ddl)), toString(changes.time(other.ddl), ' '),
                         toString(scnBefore(effectiveScn(other.ddl, planning)))});
        }
    }
    if (std::ranges::any_of(tables, [&](const KnownTable* table) {
            return table->drop() == nullptr && !table->changes().empty() && table->changes().back() > chosen.ddl;
        })) {
        verdict.add(problems::laterRows, {name, toString(planning.logsEnd.scn)});
    }
    return {chosen.table, scn};
}

} // namespace

void refuseStartAfterLogs(const RedoRange& bounds, Planning& planning, Verdict& verdict) {
    if (bounds.firstScn > planning.logsEnd.scn) {
        resolve(bounds.firstScn, planning, verdict);
    } else if (bounds.firstTime > planning.logsEnd.time) {
        resolve(bounds.firstTime, planning, verdict);
    }
}

std::optional<TablePoint> choosePoint(const RowsRequest& request, std::span<const KnownTable* const> tables,
                                      Planning& planning, Verdict& verdict) {
    std::optional<Scn> scn = planning.logsEnd.scn;
    if (request.asOf) {
        scn = resolve(*request.asOf, planning, verdict);
    } else if (request.before != ChangeId::None) {
        scn = scnBefore(effectiveScn(request.before, planning));
    } else if (const auto losses = rowLossesOf(request, tables, planning); !losses.empty()) {
        return pointBeforeLoss(losses, tables, planning, verdict);
    }
    return scn ? tableAt(*scn, request, tables, planning, verdict) : std::nullopt;
}

} // namespace redoscope
