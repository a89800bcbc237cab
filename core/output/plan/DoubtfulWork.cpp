#include "core/base/Text.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/views/ViewExportFormat.h"
#include "core/model/changes/TableCache.h"
#include "core/output/plan/ScriptPlanner.h"
#include "core/output/plan/ScriptProblems.h"
#include "core/output/plan/TableRenames.h"

#include <algorithm>

namespace redoscope {

namespace {

/// The thread and sequence of the log that is missing before the record.
std::pair<std::uint16_t, std::uint32_t> logBefore(RecordPosition record, const Catalogue& catalogue) {
    const LogHeader& own = catalogue.log(record.log).header;
    std::uint32_t first = own.sequence;
    for (const ThreadLogs& thread : catalogue.threads()) {
        for (const ThreadLogs::Entry& entry : thread.entries) {
            if (thread.thread == own.thread && entry.log <= record.log &&
                (entry.afterGap || &entry == &thread.entries.front())) {
                first = catalogue.log(entry.log).header.sequence;
            }
        }
    }
    return {own.thread, std::max(first, 1U) - 1};
}

void leaveOutIncompleteUnits(Planning& planning) {
    ScriptPlan& plan = planning.plan;
    const Catalogue& catalogue = planning.index.catalogue();
    const bool hasBegins = showsBegins(planning);
    std::map<std::pair<std::uint16_t, std::uint32_t>, std::uint64_t> begunBefore;
    std::uint64_t lostRedo = 0;
    const Message beginMissing = msg("the begin of its transaction is not in the logs");
    const Message redoMissing = msg("its transaction was open across a gap or damage");
    BulkVector<TransactionId> units = plan.units;
    units.insert(units.end(), plan.emptyUnits.begin(), plan.emptyUnits.end());
    for (const TransactionId unit : units) {
        const TransactionEntry entry = planning.units.entryOf(unit);
        const bool lacksBegin = hasBegins && !entry.flags.has(TransactionFlag::BeginSeen);
        if (!lacksBegin && !entry.flags.has(TransactionFlag::LostRedo)) {
            continue;
        }
        BulkVector<ChangeId> changes = planning.plannedChangesOf(unit);
        std::erase_if(changes, [&](ChangeId id) { return !isOfRow(planning.index.changes(), id); });
        if (changes.empty() && !plan.emptyUnits.contains(unit)) {
            continue;
        }
        const auto log = planning.index.has(Capability::LogHeaders) ? logBefore(entry.firstRecord, catalogue)
                                                                    : std::pair<std::uint16_t, std::uint32_t>();
        ++(lacksBegin ? begunBefore[log] : lostRedo);
        for (auto id = changes.begin(); id != changes.end() && !planning.options.includeIncomplete; ++id) {
            plan.leftOut.insert(*id, lacksBegin ? beginMissing : redoMissing);
        }
    }
    for (const auto& [log, count] : begunBefore) {
        plan.verdict.add(planning.index.has(Capability::LogHeaders) ? problems::beganBeforeLogs
                                                                    : problems::beganBeforeExport,
                         {count, log.first, log.second});
    }
    if (lostRedo > 0) {
        plan.verdict.add(problems::lostRedo, {lostRedo});
    }
}

/// Finds definitions that may put values under the wrong names.
class DefinitionJudge {
public:
    explicit DefinitionJudge(Planning& planning)
        : m_planning(planning), m_changes(planning.index.changes()), m_definitions(planning.index, planning.dictionary),
          m_hasUnordered(
              std::ranges::count(planning.dictionary.sources(), kindWithoutStoredOrder, &DictionarySource::kind) > 0) {
        for (const auto& source : planning.dictionary.sources()) {
            if (isForeign(source->origin, planning.index.source())) {
                m_foreignFiles.insert(source->file);
            }
            const auto doubtsIt = [&](const Problem& problem) {
                return problem.is(problems::dictionaryUnconfirmed) && problem.file == source->file;
            };
            if (std::ranges::any_of(planning.options.dictionaryProblems, doubtsIt)) {
                addUnconfirmed(*source);
            }
        }
    }

    /// Empty if the definition can be trusted.
    Message doubtAbout(ChangeId id, const LoggedTable& table) {
        const TableDefinition* definition = m_definitions.of(id).table;
        if (definition != nullptr && missesDroppedColumn(id, *definition, table)) {
            return m_columnDropped;
        }
        if (definition != nullptr && !m_unconfirmedObjects.empty() &&
            (m_unconfirmedObjects.contains(m_changes.object(id)) ||
             m_unconfirmedNames.contains({definition->owner, definition->name}))) {
            return m_onlyFound;
        }
        if (definition == nullptr || (!definition->alteredAt && m_foreignFiles.empty() && !m_hasUnordered)) {
            return {};
        }
        const DictionarySource* source = sourceOf(id, *definition);
        if (source != nullptr && m_foreignFiles.contains(source->file)) {
            return m_otherDatabase;
        }
        if (source != nullptr && source->kind == kindWithoutStoredOrder) {
            return m_orderUnknown;
        }
        // The statements of an export name their columns themselves.
        const bool namesItself = !m_planning.index.has(Capability::StoredValues) && source != nullptr &&
                                 source->precedence == Precedence::Followed;
        if (definition->alteredAt && !namesItself && isUnseen(*definition->alteredAt, id, table)) {
            return m_alteredUnseen;
        }
        return {};
    }

private:
    /// DDL in the logs and the statements of an export build on such a table, so it is known by id and by name.
    void addUnconfirmed(const DictionarySource& source) {
        const auto add = [&](ObjectId object, const TableDefinition& table) {
            m_unconfirmedObjects.insert(object);
            m_unconfirmedNames.emplace(table.owner, table.name);
        };
        for (const auto& [object, table] : source.tables) {
            add(object, *table);
        }
        for (const auto& [object, versions] : source.versions) {
            for (const TableVersion& version : versions) {
                add(object, *version.table);
            }
        }
    }

    const DictionarySource* sourceOf(ChangeId id, const TableDefinition& definition) const {
        for (const auto& source : m_planning.dictionary.sources()) {
            const auto found = source->tables.find(m_changes.object(id));
            if (found != source->tables.end() && found->second.get() == &definition) {
                return source.get();
            }
        }
        return nullptr;
    }

    /// The text of DDL shows a DROP COLUMN that the dictionary could not be followed through.
    bool missesDroppedColumn(ChangeId id, const TableDefinition& definition, const LoggedTable& table) const {
        // What lies beyond a DROP TABLE was done to another table of the same name.
        const auto isOwn = [&](ChangeId ddl) {
            const TableEvent* drop = table.firstAfter(std::min(id, ddl), DdlEffect::Kind::Dropped);
            return drop == nullptr || drop->ddl > std::max(id, ddl);
        };
        const auto isMissed = [&](const TableEvent& event) {
            return event.effect.kind == DdlEffect::Kind::ColumnDropped && isOwn(event.ddl) &&
                   (definition.columnNamed(event.effect.column) != nullptr) ==
                       table.lackedColumn(id, event.effect.column);
        };
        return m_planning.index.has(Capability::EveryChange) && std::ranges::any_of(table.events, isMissed) &&
               m_planning.lineage.isOnlyVersion(id, definition);
    }

    bool isUnseen(RedoTime altered, ChangeId id, const LoggedTable& table) const {
        return altered > m_changes.time(id) &&
               (altered > m_planning.logsEnd.time ||
                m_planning.timeline.losses().hasGapAt(altered, m_changes.scn(id))) &&
               std::ranges::none_of(table.events,
                                    [&](const TableEvent& event) { return m_changes.time(event.ddl) == altered; });
    }

    Planning& m_planning;
    const ChangeTable& m_changes;
    TableCache m_definitions;
    std::set<std::string> m_foreignFiles;
    std::set<ObjectId> m_unconfirmedObjects;
    std::set<std::pair<std::string_view, std::string_view>> m_unconfirmedNames;
    bool m_hasUnordered;
    const Message m_onlyFound = msg("its dictionary was only found among the logs, and may not fit them; if it does, "
                                    "name it with --dictionary, or give --confirm-table");
    const Message m_columnDropped = msg("a column was dropped, and its dictionary is from the other side of that; give "
                                        "a dictionary of the right time, or --confirm-table if no column has moved");
    const Message m_otherDatabase =
        msg("its dictionary is from another database; if the table is the same there, give --confirm-table");
    const Message m_orderUnknown =
        msg("its dictionary does not tell the stored order of the columns; export DBA_TAB_COLS, or give "
            "--confirm-table if the table never had hidden or unused columns");
    const Message m_alteredUnseen = msg("the table was altered where these logs do not show it; add later logs or an "
                                        "older dictionary, or give --confirm-table if no column was dropped or moved");
};

void leaveOutUnconfirmedTables(Planning& planning) {
    ScriptPlan& plan = planning.plan;
    DefinitionJudge judge(planning);
    std::set<std::string> unconfirmed;
    for (const TableKey& key : plan.tables) {
        const auto isIt = [&](const std::string& name) { return isNameOf(name, *key.table); };
        if (key.table == nullptr || std::ranges::any_of(planning.options.confirmedTables, isIt)) {
            continue;
        }
        const LoggedTable& table = planning.timeline.tables()[key];
        for (const ChangeId id : table.changes) {
            const Message doubt = plan.writes(id) ? judge.doubtAbout(id, table) : Message();
            if (!doubt.empty()) {
                plan.leftOut.insert(id, doubt);
                unconfirmed.insert(displayName(key));
            }
        }
    }
    plan.unconfirmedTables.assign(unconfirmed.begin(), unconfirmed.end());
}

/// Whether the statements before the DDL and those after it need different tables, since the script does not run it.
bool isShapeLeft(const TableEvent& event, const TableKey& table, const Planning& planning) {
    using Kind = DdlEffect::Kind;
    const Kind kind = event.effect.kind;
    return (kind == Kind::ColumnRenamed || kind == Kind::ColumnDropped ||
            (kind == Kind::Renamed && planning.plan.remapped.find(table.table) == nullptr)) &&
           !(planning.options.includeDdl && planning.plan.writes(event.ddl));
}

/// For each table that an export has under several names, the first such DDL between its statements.
std::set<ChangeId> shapesLeftAcrossNames(Planning& planning) {
    const TableRenames renames(planning);
    const LoggedTables& tables = planning.timeline.tables();
    std::map<QualifiedName, std::pair<TableKey, TableRenames::Stretch>> written;
    for (auto key = planning.plan.tables.begin(); key != planning.plan.tables.end() && !renames.isEmpty(); ++key) {
        for (const auto& [newest, own] :
             renames.stretchesOf(tables[*key], [&](ChangeId id) { return planning.plan.writes(id); })) {
            TableRenames::Stretch& all = written.try_emplace(newest, *key, own).first->second.second;
            all = {std::min(all.first, own.first), std::max(all.last, own.last)};
        }
    }
    std::set<ChangeId> found;
    for (const auto& [newest, table] : written) {
        for (const TableEvent& event : tables.events()) {
            if (table.second.first < event.ddl && event.ddl < table.second.last &&
                isShapeLeft(event, table.first, planning) && renames.isAbout(event, newest)) {
                found.insert(event.ddl);
                break;
            }
        }
    }
    return found;
}

/// A redo has the names of each change's own time, so DDL between its changes has to run too.
void judgeRenamesWithin(Planning& planning) {
    const auto isWritten = [&](ChangeId id) { return planning.plan.writes(id); };
    std::set<ChangeId> found = shapesLeftAcrossNames(planning);
    for (const TableKey& key : planning.plan.tables) {
        const LoggedTable& table = planning.timeline.tables()[key];
        for (const TableEvent& event : table.events) {
            const auto later = std::ranges::upper_bound(table.changes, event.ddl);
            if (isShapeLeft(event, key, planning) && std::any_of(table.changes.begin(), later, isWritten) &&
                std::any_of(later, table.changes.end(), isWritten)) {
                found.insert(event.ddl);
                break;
            }
        }
    }
    for (const ChangeId ddl : found) {
        planning.plan.verdict.add(problems::shapeChanges,
                                  {toString(planning.index.changes().scn(ddl)), briefDdl(ddl, planning)});
    }
}

} // namespace

bool showsBegins(const Planning& planning) {
    return planning.index.has(Capability::EveryChange) ||
           std::ranges::any_of(planning.units.leaders(), [&](TransactionId unit) {
               return planning.index.transactions().flags(unit).has(TransactionFlag::BeginSeen);
           });
}

LeftOutChanges changesInDoubt(Planning& planning, const LoggedTable& table) {
    DefinitionJudge judge(planning);
    LeftOutChanges doubts;
    for (const ChangeId id : table.changes) {
        if (const Message doubt = judge.doubtAbout(id, table); !doubt.empty()) {
            doubts.insert(id, doubt);
        }
    }
    return doubts;
}

void leaveOutDoubtfulWork(Planning& planning) {
    leaveOutIncompleteUnits(planning);
    leaveOutUnconfirmedTables(planning);
}

void judgeSelectedDdl(Planning& planning) {
    constexpr std::size_t listedAtMost = 20;
    const bool undo = planning.options.isUndo();
    std::vector<TableEvent> events = planning.timeline.tables().events();
    std::erase_if(events, [&](const TableEvent& event) { return !planning.plan.changes.contains(event.ddl); });
    // The first and the last CREATE of each table.
    std::map<std::pair<std::string, std::string>, std::pair<ChangeId, ChangeId>> creations;
    for (const auto& [ddl, effect] : events) {
        if (effect.kind == DdlEffect::Kind::Created) {
            creations.try_emplace({effect.owner, effect.table}, ddl, ddl).first->second.second = ddl;
        }
    }
    // A table that the selection itself creates had no data for an undo to restore, and a redo loses none by keeping
    // it.
    const auto isHarmless = [&](ChangeId ddl, const DdlEffect& effect) {
        const auto created = creations.find({effect.owner, effect.table});
        return created != creations.end() &&
               (undo ? created->second.first < ddl
                     : created->second.second < ddl && effect.kind == DdlEffect::Kind::Dropped);
    };
    if (!undo) {
        judgeRenamesWithin(planning);
    }
    std::set<ChangeId> reported;
    for (const auto& [ddl, effect] : events) {
        if (effect.changesData() && (undo || !planning.options.includeDdl) && !isHarmless(ddl, effect) &&
            reported.size() < listedAtMost && reported.insert(ddl).second) {
            planning.plan.verdict.add(undo ? problems::ddlNotUndone : problems::ddlNotRepeated,
                                      {toString(planning.index.changes().scn(ddl)), briefDdl(ddl, planning)});
        }
    }
}

std::string briefDdl(ChangeId ddl, Planning& planning) {
    constexpr std::size_t longest = 200;
    std::string text = abbreviated(trim(readNamed(planning.lineage.reader(), ddl).statement), longest);
    std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r' || c == '\t'; }, ' ');
    return text;
}

} // namespace redoscope
