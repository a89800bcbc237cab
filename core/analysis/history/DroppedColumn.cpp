#include "core/analysis/history/DroppedColumn.h"

#include "core/analysis/filter/Spelling.h"
#include "core/analysis/history/DroppedColumnProblems.h"
#include "core/analysis/history/DroppedColumnValues.h"
#include "core/base/Text.h"
#include "core/dictionary/catalog/CatalogColumns.h"
#include "core/model/changes/LobCells.h"
#include "core/model/changes/RemovalReader.h"

#include <algorithm>
#include <ranges>

namespace redoscope {
namespace {

/// Oracle's own hidden columns hold nothing that a user could ask for.
bool isColumnOfUser(const FollowedColumn& column) {
    return !column.definition.internal || isUnusedColumnName(column.definition.name);
}

/// Matches the removals of one table with the drops of its columns.
class DropFinder {
public:
    DropFinder(TableLineage& lineage, ObjectKey table, const std::vector<TableEvent>& events)
        : m_lineage(lineage), m_index(lineage.index()), m_table(table), m_objects{table} {
        gatherRemovals(events);
        m_history =
            columnHistoryOf(lineage, table, events, m_removals.empty() ? Scn{} : entryAt(m_removals.back()).scn);
        supposeLastDrop();
    }

    Result<DroppedColumn> find(std::string_view name, std::optional<Scn> from) {
        using Test = std::function<bool(const FollowedColumn&)>;
        const auto isAlike = [&](const std::string& other) { return equalsIgnoringCase(other, name); };
        const Test hasName = [&](const FollowedColumn& column) { return column.definition.name == name; };
        const Test hasLikeName = [&](const FollowedColumn& column) { return isAlike(column.definition.name); };
        const Test hadName = [&](const FollowedColumn& column) {
            return std::ranges::any_of(column.formerNames, isAlike);
        };
        std::vector<ColumnDrop> drops = m_history.drops;
        if (from) {
            std::erase_if(drops, [&](const ColumnDrop& drop) { return drop.until < *from; });
        } else {
            std::ranges::reverse(drops);
        }
        for (const Test* isIt : {&hasName, &hasLikeName, &hadName}) {
            for (const ColumnDrop& drop : drops) {
                if (const auto column = std::ranges::find_if(drop.columns, *isIt); column != drop.columns.end()) {
                    return judge(drop, *column);
                }
            }
            if (const auto column = std::ranges::find_if(m_history.remaining, *isIt);
                column != m_history.remaining.end()) {
                return whyNotDropped(*column);
            }
        }
        const FollowedColumn unknown{.definition = {.name = std::string(name)}};
        if (m_history.table == nullptr && !m_unexplained.empty()) {
            return whyNotDropped(unknown);
        }
        return failure(problems::droppedColumnUnknown, {}, {withSuggestion(fullName(unknown), name, knownNames())});
    }

    std::vector<std::string> names() {
        std::vector<std::string> found;
        for (const ColumnDrop& drop : m_history.drops) {
            for (const FollowedColumn& column : drop.columns) {
                std::erase(found, column.definition.name);
                if (isColumnOfUser(column) && judge(drop, column)) {
                    found.push_back(column.definition.name);
                }
            }
        }
        return found;
    }

private:
    ColumnRemoval entryAt(std::uint32_t place) const { return m_index.columnRemovals()[place]; }

    std::string tableName() const {
        return redoscope::tableName({.object = m_table.object}, m_history.table).display();
    }
    std::string fullName(const FollowedColumn& column) const { return tableName() + '.' + column.definition.name; }

    std::set<std::string> knownNames() const {
        std::set<std::string> known;
        const auto add = [&](const FollowedColumns& columns) {
            for (const FollowedColumn& column : columns) {
                known.insert(column.definition.name);
            }
        };
        add(m_history.remaining);
        std::ranges::for_each(m_history.drops, add, &ColumnDrop::columns);
        return known;
    }

    /// A partition shares the definition of its table. Without one, only the DDL in its transaction ties the two.
    void gatherRemovals(const std::vector<TableEvent>& events) {
        std::set<TransactionId> dropping;
        for (const TableEvent& event : events) {
            if (m_index.changes().object(event.ddl) == m_table.object) {
                dropping.insert(m_index.changes().transaction(event.ddl));
            }
        }
        dropping.erase(TransactionId::None);
        const TableLineage::Versions& own = m_lineage.versionsOf(m_table);
        const std::uint32_t count = m_index.columnRemovals().size();
        for (std::uint32_t place = 0; place < count; ++place) {
            const ColumnRemoval removal = entryAt(place);
            const ObjectKey object = objectOf(removal, m_lineage.dictionary());
            if (object.container != m_table.container || m_objects.contains(object)) {
                continue;
            }
            const TableLineage::Versions& versions = m_lineage.versionsOf(object);
            if (versions.empty() ? dropping.contains(removal.transaction)
                                 : !own.empty() && versions.back().second == own.back().second) {
                m_objects.insert(object);
            }
        }
        for (std::uint32_t place = 0; place < count; ++place) {
            const ColumnRemoval removal = entryAt(place);
            if (!isPartOfSplitUndo(removal) && m_objects.contains(objectOf(removal, m_lineage.dictionary())) &&
                m_index.transactions().outcome(removal.transaction) != Outcome::RolledBack) {
                m_removals.push_back(place);
            }
        }
    }

    /// The first record of one drop can have the SCN of another's commit, so a removal goes by its own commit.
    BulkVector<std::uint32_t> removalsBetween(Scn after, Scn until) const {
        BulkVector<std::uint32_t> within;
        std::ranges::copy_if(m_removals, std::back_inserter(within), [&](std::uint32_t place) {
            const ColumnRemoval removal = entryAt(place);
            const Scn end = std::max(removal.scn, endOfTransaction(m_index, removal.transaction));
            return after < end && end <= until;
        });
        return within;
    }

    /// Removals that no DDL accounts for are taken for a drop of the column at their position.
    void supposeLastDrop() {
        const Scn after = m_history.drops.empty() ? Scn{} : m_history.drops.back().until;
        m_unexplained = removalsBetween(after, infiniteScn);
        std::optional<int> position;
        for (const std::uint32_t place : m_unexplained) {
            if (const ColumnRemoval removal = entryAt(place); removal.fault == NotDecoded::No) {
                position = std::max<int>(position.value_or(0), removal.position);
            }
        }
        if (!position || isDefinitionTooNew()) {
            return;
        }
        const TableDefinition* table = m_history.table;
        const auto number =
            static_cast<ColumnNumber>(*position + 1 + (table != nullptr ? table->clusterKeyColumns : 0));
        const auto known = std::ranges::find(m_history.remaining, number, &FollowedColumn::number);
        if (known != m_history.remaining.end()) {
            m_history.drops.push_back({{*known}, after, infiniteScn});
        } else if (table == nullptr) {
            const FollowedColumn nameless{{number, placeholderName(number)}, number};
            m_history.drops.push_back({{nameless}, after, infiniteScn});
        }
    }

    /// In a dictionary from after the drop, the next column has taken the position.
    bool isDefinitionTooNew() const {
        const ColumnRemoval last = entryAt(m_unexplained.back());
        const TransactionTable& transactions = m_index.transactions();
        const bool hasTime = last.transaction != TransactionId::None && transactions.isSettled(last.transaction);
        return m_history.takenAt > last.scn || (hasTime && m_history.table != nullptr &&
                                                m_history.table->alteredAt >= transactions[last.transaction].firstTime);
    }

    Result<DroppedColumn> judge(const ColumnDrop& drop, const FollowedColumn& column) {
        auto dropped = judgeRemovals(m_lineage.reader(), {m_objects, m_history.table, drop, column, fullName(column),
                                                          removalsBetween(drop.after, drop.until)});
        // The text of a drop in steps could come with its first transaction, so what follows may be more of it.
        const bool mayGoOn = drop.inSteps && !drop.isFollowed && !m_unexplained.empty() &&
                             removalsBetween(drop.until, infiniteScn).size() == m_unexplained.size();
        if (dropped && mayGoOn) {
            dropped->problems.push_back(
                {&problems::droppedValuesUnread,
                 {},
                 {m_unexplained.size(), fullName(column), msg("no DDL in the logs accounts for it")}});
        }
        return dropped;
    }

    tl::unexpected<Problem> whyNotDropped(const FollowedColumn& column) {
        const std::string name = fullName(column);
        if (m_unexplained.empty()) {
            return failure(column.readableUntil ? problems::columnOnlyUnused : problems::columnNotDropped, {}, {name});
        }
        if (const auto read = readRemoval(m_lineage.reader(), m_unexplained.front()); !read) {
            return failure(problems::dropNotRead, {}, {name, read.error()});
        }
        if (isDefinitionTooNew()) {
            return failure(problems::dropAmbiguous, {},
                           {name, msg("the DDL is not in the logs, and the dictionary is from after the drop")});
        }
        const ColumnDrop* last = m_history.drops.empty() ? nullptr : &m_history.drops.back();
        if (last != nullptr && last->ddl == ChangeId::None && !last->isFollowed) {
            return failure(problems::dropAmbiguous, {},
                           {name, msg("the DDL is not in the logs, and they have the position of {0}",
                                      last->columns.front().definition.name)});
        }
        return failure(problems::dropAmbiguous, {},
                       {name, msg("the DDL is not in the logs, and no dictionary has a column at their position")});
    }

    TableLineage& m_lineage;
    const Index& m_index;
    ObjectKey m_table;
    std::set<ObjectKey> m_objects;
    /// Those of the table that were not rolled back, and those among them that follow the last known drop.
    BulkVector<std::uint32_t> m_removals;
    BulkVector<std::uint32_t> m_unexplained;
    ColumnHistory m_history;
};

Cell droppedCell(ChangeReader& reader, const DroppedColumn& dropped, Bytes stored) {
    const ColumnDefinition& column = dropped.column;
    if (stored.empty()) {
        return column.defaultNotStored ? Cell{.remark = msg("may be the column's default")} : Cell{Cell::State::Null};
    }
    Cell cell{Cell::State::Value, decodeValue(stored, column.type)};
    if (cell.value.fault != ValueFault::LobNotLogged) {
        return cell;
    }
    // Nothing writes to a LOB while its column is being dropped, so the DDL finds it as the removal did.
    const auto locator = parseLobLocator(stored);
    return locator && dropped.ddl != ChangeId::None
               ? lobCell(reader.lobs(), changeWithoutValues(reader.index(), dropped.ddl), Side::Undo, stored, *locator,
                         column.type)
               : Cell{.remark = msg("a LOB whose content is not in the logs")};
}

} // namespace

Result<DroppedColumn> findDroppedColumn(TableLineage& lineage, ObjectKey table, const std::vector<TableEvent>& events,
                                        std::string_view name, std::optional<Scn> from) {
    if (!lineage.index().has(Capability::Records)) {
        return failure(problems::dropNeedsLogs, {});
    }
    return DropFinder(lineage, table, events).find(name, from);
}

std::vector<std::string> droppedColumnsOf(TableLineage& lineage, ObjectKey table,
                                          const std::vector<TableEvent>& events) {
    if (lineage.index().columnRemovals().size() == 0) {
        return {};
    }
    return DropFinder(lineage, table, events).names();
}

DroppedValue readDroppedValue(ChangeReader& reader, const DroppedColumn& dropped, std::size_t place) {
    const std::uint32_t removal = dropped.removals[place];
    DroppedValue value{.record = reader.index().columnRemovals()[removal].record};
    const auto read = readRemoval(reader, removal);
    if (!read) {
        value.cell.remark = read.error();
        return value;
    }
    const auto irregular =
        std::ranges::lower_bound(dropped.irregulars, removal, {}, &DroppedColumn::Irregular::removal);
    const bool isIrregular = irregular != dropped.irregulars.end() && irregular->removal == removal;
    value.rowId = isIrregular ? irregular->rowId : read->piece;
    value.cell = isIrregular && irregular->mayBeCut ? Cell{.remark = msg("may be cut between two row pieces")}
                                                    : droppedCell(reader, dropped, read->bytes);
    return value;
}

} // namespace redoscope
