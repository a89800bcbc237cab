#include "core/output/script/DictionaryDdl.h"

#include "core/analysis/filter/TableOutline.h"
#include "core/analysis/history/DdlEffects.h"
#include "core/analysis/history/TableLineage.h"
#include "core/base/Text.h"
#include "core/dictionary/OracleNames.h"
#include "core/model/index/ChangeSource.h"
#include "core/model/index/Cursors.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace redoscope {
namespace {

constexpr ProblemKind tableNotDeclared{"table_not_declared", Severity::Warning,
                                       msg("there is no CREATE TABLE for {0}: {1}")};

/// The SCN of each drop, by the object first, since a dictionary need not name its container.
using DropScns = std::map<std::pair<ObjectId, ContainerId>, Scn>;

/// A table that was dropped keeps its versions, and the last of them ends.
DropScns dropsInVersions(const Dictionary& dictionary) {
    DropScns drops;
    for (const auto& source : dictionary.sources()) {
        for (const auto& [object, versions] : source->versions) {
            if (!versions.empty() && versions.back().until != infiniteScn) {
                drops[{object, source->origin.container.value_or(ContainerId{})}] = versions.back().until;
            }
        }
    }
    return drops;
}

/// DDL takes effect when its transaction commits. An export need not tell the transaction.
Scn commitScnOf(ChangeId ddl, const Index& index) {
    const ChangeEntry entry = index.changes()[ddl];
    return entry.transaction != TransactionId::None
               ? std::max(entry.scn, index.transactions()[entry.transaction].lastScn)
               : entry.scn;
}

/// The statements also show the drops whose changes to the data dictionary could not be followed.
void addDropStatements(const Index& index, const Dictionary& dictionary, DropScns& drops) {
    DropScns stated;
    ChangeReader reader(index, dictionary);
    ChangeCursor changes(index.changes());
    for (std::uint32_t row = 0, count = index.changes().size(); row < count; ++row) {
        const ChangeId id{row};
        if (changes.operation(id) != Operation::Ddl || !hasEffect(id, index)) {
            continue;
        }
        const std::pair key(changes.object(id), changes.container(id));
        for (const DdlEffect& effect : effectsOfDdl(readNamed(reader, id).statement)) {
            if (effect.kind == DdlEffect::Kind::Dropped && !effect.table.empty()) {
                stated.try_emplace(key, commitScnOf(id, index));
            } else if (effect.kind == DdlEffect::Kind::Undropped || effect.kind == DdlEffect::Kind::Created) {
                stated.erase(key);
            }
        }
    }
    stated.merge(drops);
    drops = std::move(stated);
}

std::optional<Scn> dropOf(const OutlinedTable& table, const DropScns& drops) {
    const auto found = drops.lower_bound({table.object, table.container.value_or(ContainerId{})});
    const bool isIts = found != drops.end() && found->first.first == table.object &&
                       table.container.value_or(found->first.second) == found->first.second;
    return isIts ? std::optional(found->second) : std::nullopt;
}

/// Nothing for a table of which only a built-in layout is known.
std::optional<FinalDefinition> finalDefinitionOf(const OutlinedTable& table, const Dictionary& dictionary,
                                                 std::optional<Scn> droppedAt) {
    std::vector<TableHistory::Period> periods = historyOf(table, dictionary).periods;
    // After a drop, the dictionary falls back on any older snapshot.
    while (periods.size() > 1 && periods.back().from >= droppedAt.value_or(infiniteScn)) {
        periods.pop_back();
    }
    const auto isInRecycleBin = [&] { return periods.back().table->name.starts_with("BIN$"); };
    while (periods.size() > 1 && isInRecycleBin()) {
        droppedAt = periods.back().from;
        periods.pop_back();
    }
    if (periods.empty() || periods.back().source->precedence == Precedence::BuiltIn) {
        return std::nullopt;
    }
    return FinalDefinition{table.container, table.object, periods.back().table, droppedAt || isInRecycleBin(),
                           droppedAt};
}

std::string headingOf(const FinalDefinition& definition) {
    std::string text =
        fmt::format("-- {}, object {}", printable(definition.table->displayName()), toNumber(definition.object));
    if (const ContainerId container = definition.container.value_or(ContainerId{});
        container != ContainerId{} && !isPlaceholder(container)) {
        text += fmt::format(" in container {}", toNumber(container));
    }
    if (definition.isDropped) {
        text += definition.droppedAt ? ", DROPPED at SCN " + toString(*definition.droppedAt) : ", DROPPED";
    }
    return text + '\n';
}

} // namespace

std::vector<FinalDefinition> finalDefinitions(const Dictionary& dictionary, const Index* index, std::string_view name) {
    DropScns drops = dropsInVersions(dictionary);
    if (index != nullptr) {
        addDropStatements(*index, dictionary, drops);
    }
    const auto isWanted = [&](const TableDefinition* table) {
        return name.empty() ? !table->oracleMaintained && !isOracleTableName(table->owner, table->name)
                            : isNameOf(name, *table);
    };
    std::vector<FinalDefinition> found;
    for (const OutlinedTable& table : outlineTables(dictionary)) {
        auto definition = std::ranges::any_of(table.definitions, isWanted)
                              ? finalDefinitionOf(table, dictionary, dropOf(table, drops))
                              : std::nullopt;
        if (!definition) {
            continue;
        }
        if (index != nullptr && !index->has(Capability::Scns)) {
            definition->droppedAt.reset();
        }
        found.push_back(*definition);
    }
    // Of two tables with one name, the one that still exists comes first.
    std::ranges::stable_sort(found, {}, [](const FinalDefinition& one) {
        return std::tie(one.container, one.table->owner, one.table->name, one.isDropped);
    });
    return found;
}

Problems writeCreateTables(const std::vector<FinalDefinition>& tables, Output& output) {
    Problems found;
    bool substitutes = true;
    for (const FinalDefinition& definition : tables) {
        const TableDefinition& table = *definition.table;
        const auto created = createTable(table, {table.owner, table.name});
        if (!created) {
            found.push_back({&tableNotDeclared, {}, {table.displayName(), created.error()}});
        }
        const std::string text = headingOf(definition) + (created ? withRemarks(*created)
                                                                  : fmt::format("-- No statement: {}.\n",
                                                                                printable(created.error().english())));
        output.write(&definition == &tables.front() ? "" : "\n");
        // Other clients do not know the command, so it is written only where it is needed.
        if (substitutes && text.find('&') != std::string::npos) {
            output.write("set define off\n");
            substitutes = false;
        }
        output.write(text);
    }
    return found;
}

} // namespace redoscope
