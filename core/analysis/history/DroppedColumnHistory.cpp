#include "core/analysis/history/DroppedColumnHistory.h"

#include "core/base/SqlLexer.h"
#include "core/dictionary/catalog/CatalogColumns.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

Scn scnJustBefore(Scn scn) {
    return Scn{std::max<std::uint64_t>(toNumber(scn), 1) - 1};
}

/// What the text of one ALTER TABLE does to columns.
struct ColumnStatement {
    enum class Action : std::uint8_t { None, Add, Rename, SetUnused, Drop };

    Action action = Action::None;
    ChangeId ddl = ChangeId::None;
    /// Those of its transaction.
    Scn before{};
    Scn end{};
    /// Empty for DROP UNUSED COLUMNS and DROP COLUMNS CONTINUE.
    std::vector<std::string> names;
    std::string newName;
    bool inSteps = false;
};

using ColumnStatements = std::vector<ColumnStatement>;

/// Adds what a DdlEffect does not tell.
void readColumnClauses(std::string_view text, ColumnStatement& statement) {
    using Action = ColumnStatement::Action;
    for (SqlLexer lexer(text); lexer.peek().kind != SqlToken::Kind::End;) {
        if (lexer.accept({"SET", "UNUSED"})) {
            statement.action = statement.action == Action::Drop ? Action::SetUnused : statement.action;
        } else if (lexer.accept({"DROP", "UNUSED", "COLUMNS"})) {
            statement.action = Action::Drop;
        } else if (lexer.accept({"DROP", "COLUMNS", "CONTINUE"})) {
            statement.action = Action::Drop;
            statement.inSteps = true;
        } else if (lexer.accept({"RENAME", "COLUMN"})) {
            lexer.take();
            statement.newName = lexer.accept({"TO"}) ? lexer.take().value() : "";
        } else if (lexer.take().is("CHECKPOINT")) {
            statement.inSteps = true;
        }
    }
}

ColumnStatement::Action columnActionOf(DdlEffect::Kind kind) {
    switch (kind) {
    case DdlEffect::Kind::ColumnAdded:
        return ColumnStatement::Action::Add;
    case DdlEffect::Kind::ColumnRenamed:
        return ColumnStatement::Action::Rename;
    case DdlEffect::Kind::ColumnDropped:
        return ColumnStatement::Action::Drop;
    default:
        return ColumnStatement::Action::None;
    }
}

ColumnStatements readColumnStatements(ChangeReader& reader, const std::vector<TableEvent>& events) {
    using Action = ColumnStatement::Action;
    const Index& index = reader.index();
    ColumnStatements statements;
    for (const auto& [ddl, effect] : events) {
        const Action action = columnActionOf(effect.kind);
        if (action == Action::None && effect.kind != DdlEffect::Kind::Other) {
            continue;
        }
        if (statements.empty() || statements.back().ddl != ddl) {
            const ChangeEntry entry = index.changes()[ddl];
            statements.push_back({action, ddl, scnBeforeTransaction(index, entry.transaction, entry.scn),
                                  std::max(entry.scn, endOfTransaction(index, entry.transaction))});
            readColumnClauses(readNamed(reader, ddl).statement, statements.back());
        }
        if (action != Action::None) {
            statements.back().names.push_back(effect.column);
        }
    }
    std::erase_if(statements, [](const ColumnStatement& statement) { return statement.action == Action::None; });
    return statements;
}

FollowedColumn startFollowing(const ColumnDefinition& column) {
    return {column, column.number, isUnusedColumnName(column.name) ? std::optional(Scn{}) : std::nullopt};
}

FollowedColumns startFollowing(const TableDefinition& table) {
    FollowedColumns columns;
    columns.reserve(table.columns.size());
    for (const ColumnDefinition& column : table.columns) {
        columns.push_back(startFollowing(column));
    }
    return columns;
}

auto isReadableAs(const std::string& name) {
    return [&name](const FollowedColumn& column) { return !column.readableUntil && column.definition.name == name; };
}

/// Unlike successorOf(), it also follows columns that are internal, or become so.
const ColumnDefinition* storedSuccessor(const ColumnDefinition& column, const TableDefinition& from,
                                        const TableDefinition& to) {
    const auto named = [](const TableDefinition& table, const std::string& name) {
        const auto found = std::ranges::find(table.columns, name, &ColumnDefinition::name);
        return found != table.columns.end() ? &*found : nullptr;
    };
    if (const ColumnDefinition* same = named(to, column.name)) {
        return same;
    }
    if (to.columns.size() >= from.columns.size()) {
        const ColumnDefinition* inItsPlace = to.column(column.number);
        return inItsPlace != nullptr && named(from, inItsPlace->name) == nullptr ? inItsPlace : nullptr;
    }
    // The names of Oracle's hidden columns hold their numbers, and so can change with a drop.
    const auto renamed = std::ranges::find_if(to.columns, [&](const ColumnDefinition& other) {
        return other.internal && other.type.dataType == column.type.dataType && named(from, other.name) == nullptr;
    });
    return column.internal && !isUnusedColumnName(column.name) && renamed != to.columns.end() ? &*renamed : nullptr;
}

/// Carries the columns over to the next version, which holds from `scn`. Returns those that it lacks.
FollowedColumns followVersion(FollowedColumns& columns, const TableDefinition& from, const TableDefinition& to,
                              Scn scn) {
    FollowedColumns next = startFollowing(to);
    FollowedColumns gone;
    for (std::size_t place = 0; place < columns.size(); ++place) {
        FollowedColumn& column = columns[place];
        const ColumnDefinition* successor = storedSuccessor(from.columns[place], from, to);
        if (successor == nullptr) {
            gone.push_back(std::move(column));
            continue;
        }
        if (!successor->internal) {
            if (successor->name != column.definition.name) {
                column.formerNames.push_back(column.definition.name);
            }
            column.definition = *successor;
            column.readableUntil.reset();
        } else if (!from.columns[place].internal) {
            column.readableUntil = scnJustBefore(scn);
        }
        column.number = successor->number;
        next[static_cast<std::size_t>(successor - to.columns.data())] = std::move(column);
    }
    columns = std::move(next);
    return gone;
}

/// Applies the text of a statement, and returns the columns that it takes out of the rows.
FollowedColumns followStatement(FollowedColumns& columns, const ColumnStatement& statement) {
    using Action = ColumnStatement::Action;
    for (const std::string& name : statement.names) {
        auto column = std::ranges::find_if(columns, isReadableAs(name));
        if (column == columns.end()) {
            column = columns.insert(column, FollowedColumn{.definition = {.name = name}});
        }
        if (statement.action == Action::Rename) {
            column->formerNames.push_back(std::exchange(column->definition.name, statement.newName));
        } else if (statement.action != Action::Add) {
            column->readableUntil = statement.before;
        }
    }
    FollowedColumns gone;
    if (statement.action != Action::Drop) {
        return gone;
    }
    const auto isUnused = [](const FollowedColumn& column) { return column.readableUntil.has_value(); };
    std::ranges::copy_if(columns, std::back_inserter(gone), isUnused);
    std::erase_if(columns, isUnused);
    for (FollowedColumn& column : columns) {
        const auto isBefore = [&](const FollowedColumn& other) {
            return other.number != 0 && other.number < column.number;
        };
        column.number = static_cast<ColumnNumber>(column.number - std::ranges::count_if(gone, isBefore));
    }
    return gone;
}

/// A definition from which the text of later statements can be followed. A period counts the statements before it.
struct ColumnOutset {
    const TableDefinition* table = nullptr;
    FollowedColumns columns;
    std::optional<Scn> takenAt;
    /// The periods that it can be from, ascending. They are worked out when they are first needed.
    std::vector<std::size_t> periods;
};

class ColumnHistorian {
public:
    ColumnHistorian(TableLineage& lineage, ObjectKey table, const std::vector<TableEvent>& events)
        : m_lineage(lineage), m_table(table), m_statements(readColumnStatements(lineage.reader(), events)),
          m_isFollowed(m_statements.size()) {}

    ColumnHistory tell(Scn scn) {
        gatherSnapshots();
        followVersions();
        for (ColumnDrop& drop : m_history.drops) {
            findStatementsOf(drop);
        }
        for (std::size_t place = 0; place < m_statements.size(); ++place) {
            const ColumnStatement& statement = m_statements[place];
            if (statement.action == Action::Drop && !m_isFollowed[place]) {
                m_history.drops.push_back({.columns = columnsAt(place, statement.before).first,
                                           .until = statement.end,
                                           .ddl = statement.ddl,
                                           .inSteps = statement.inSteps});
            }
        }
        std::ranges::stable_sort(m_history.drops, {}, &ColumnDrop::until);
        for (std::size_t place = 1; place < m_history.drops.size(); ++place) {
            m_history.drops[place].after = std::max(m_history.drops[place].after, m_history.drops[place - 1].until);
        }
        const Scn newest = m_versions.empty() ? Scn{} : m_versions.back().takenAt.value_or(Scn{});
        auto [remaining, outset] = columnsAt(m_statements.size(), std::max(scn, newest));
        m_history.remaining = std::move(remaining);
        const TableLineage::Versions& versions = m_lineage.versionsOf(m_table);
        m_history.table = versions.empty() ? nullptr : versions.back().second;
        if (outset != nullptr) {
            m_history.table = outset->table;
            m_history.takenAt = outset->takenAt;
        }
        return std::move(m_history);
    }

private:
    using Action = ColumnStatement::Action;

    const TableDefinition* definitionAt(Scn scn) const {
        return m_lineage.dictionary().table(m_table.container, m_table.object, scn);
    }

    void gatherSnapshots() {
        for (const auto& source : m_lineage.dictionary().sources()) {
            const auto found = source->tables.find(m_table.object);
            if (found != source->tables.end() && !found->second->columns.empty() &&
                source->origin.container.value_or(m_table.container) == m_table.container) {
                m_snapshots.push_back({found->second.get(), startFollowing(*found->second), source->origin.scn});
            }
        }
    }

    void followVersions() {
        Scn unbrokenFrom{};
        for (const auto& [from, table] : m_lineage.versionsOf(m_table)) {
            const bool isSnapshot = std::ranges::count(m_snapshots, table, &ColumnOutset::table) > 0;
            if (isSnapshot || (!m_versions.empty() && m_versions.back().table == table)) {
                continue;
            }
            const std::optional<Scn> takenAt = from != Scn{} ? std::optional(from) : std::nullopt;
            // Where a definition was lost in between, any number of statements lie between the two.
            if (m_versions.empty() || definitionAt(scnJustBefore(from)) != m_versions.back().table) {
                m_versions.push_back({table, startFollowing(*table), takenAt});
                unbrokenFrom = from;
                continue;
            }
            FollowedColumns columns = m_versions.back().columns;
            if (FollowedColumns gone = followVersion(columns, *m_versions.back().table, *table, from); !gone.empty()) {
                m_history.drops.push_back(
                    {.columns = std::move(gone), .after = unbrokenFrom, .until = from, .isFollowed = true});
                unbrokenFrom = from;
            }
            m_versions.push_back({table, std::move(columns), takenAt});
        }
    }

    /// An interrupted drop has several statements. The text may also follow in a transaction of its own.
    void findStatementsOf(ColumnDrop& drop) {
        const auto isGone = [&](const std::string& name) {
            return std::ranges::any_of(drop.columns,
                                       [&](const FollowedColumn& column) { return column.definition.name == name; });
        };
        for (std::size_t place = 0; place < m_statements.size(); ++place) {
            const ColumnStatement& statement = m_statements[place];
            const bool isLater = statement.end > drop.until;
            const bool isOfIt = statement.end == drop.until || std::ranges::all_of(statement.names, isGone);
            if (statement.action == Action::Drop && statement.end > drop.after && !m_isFollowed[place] && isOfIt &&
                (!isLater || drop.ddl == ChangeId::None)) {
                m_isFollowed[place] = true;
                drop.ddl = drop.ddl == ChangeId::None || !statement.names.empty() ? statement.ddl : drop.ddl;
                drop.inSteps = drop.inSteps || statement.inSteps;
            }
            if (isLater) {
                return;
            }
        }
    }

    /// The names that were set unused before the period, and not dropped since, each with its statement.
    std::map<std::string, const ColumnStatement*> unusedIn(std::size_t period) const {
        std::map<std::string, const ColumnStatement*> unused;
        for (; period > 0 && m_statements[period - 1].action != Action::Drop; --period) {
            const ColumnStatement& statement = m_statements[period - 1];
            for (std::size_t i = 0; statement.action == Action::SetUnused && i < statement.names.size(); ++i) {
                unused.try_emplace(statement.names[i], &statement);
            }
        }
        return unused;
    }

    /// How many columns speak against the definition being from that period. Even the right period can have some, since
    /// virtual columns are in no definition.
    std::ptrdiff_t misfitsIn(std::size_t period, const FollowedColumns& columns) const {
        std::map<std::string, bool> exists;
        const auto expect = [&](const ColumnStatement& statement, bool isPast) {
            for (const std::string& name : statement.names) {
                exists.try_emplace(name, (statement.action == Action::Add) == isPast);
            }
            if (statement.action == Action::Rename) {
                exists.try_emplace(statement.newName, isPast);
            }
        };
        bool hadDrop = false;
        for (std::size_t place = period; place > 0; --place) {
            expect(m_statements[place - 1], true);
            hadDrop = hadDrop || m_statements[place - 1].action == Action::Drop;
        }
        for (std::size_t place = period; place < m_statements.size(); ++place) {
            expect(m_statements[place], false);
        }
        const bool hasUnused =
            std::ranges::any_of(columns, [](const FollowedColumn& column) { return column.readableUntil.has_value(); });
        const auto isWrong = [&](const auto& entry) {
            return std::ranges::any_of(columns, isReadableAs(entry.first)) != entry.second;
        };
        return std::ranges::count_if(exists, isWrong) + (hasUnused && hadDrop && unusedIn(period).empty() ? 1 : 0);
    }

    const std::vector<std::size_t>& periodsOf(ColumnOutset& outset) const {
        if (!outset.periods.empty()) {
            return outset.periods;
        }
        std::vector<std::ptrdiff_t> misfits(m_statements.size() + 1);
        for (std::size_t period = 0; period < misfits.size(); ++period) {
            misfits[period] = misfitsIn(period, outset.columns);
        }
        const std::ptrdiff_t fewest = std::ranges::min(misfits);
        const auto isPast = [&](const ColumnStatement& statement) { return statement.end <= outset.takenAt; };
        const auto stated = static_cast<std::size_t>(std::ranges::count_if(m_statements, isPast));
        const bool isAsStated = outset.takenAt && misfits[stated] == fewest;
        for (std::size_t period = 0; period < misfits.size(); ++period) {
            if (isAsStated ? period == stated : misfits[period] == fewest) {
                outset.periods.push_back(period);
            }
        }
        return outset.periods;
    }

    /// The columns that the statement at `place` drops; or, for the place after the last, those that remain.
    FollowedColumns followText(FollowedColumns columns, std::size_t period, std::size_t place) const {
        // A dictionary has an unused column only under a name of Oracle's making.
        const auto isNameless = [](const FollowedColumn& column) { return isUnusedColumnName(column.definition.name); };
        const auto unused = unusedIn(period);
        for (const auto& entry : unused) {
            const auto isIt = [&](const FollowedColumn& column) {
                return column.readableUntil && column.definition.name == entry.first;
            };
            if (unused.size() == 1 && std::ranges::count_if(columns, isNameless) == 1 &&
                std::ranges::none_of(columns, isIt)) {
                FollowedColumn& column = *std::ranges::find_if(columns, isNameless);
                column.definition.name = entry.first;
                column.readableUntil = entry.second->before;
            } else if (std::ranges::none_of(columns, isIt)) {
                columns.push_back({.definition = {.name = entry.first}, .readableUntil = entry.second->before});
            }
        }
        for (; period < place; ++period) {
            followStatement(columns, m_statements[period]);
        }
        return place < m_statements.size() ? followStatement(columns, m_statements[place]) : columns;
    }

    /// Nothing if the definition may be from after the statement, or if its period makes a difference.
    std::optional<FollowedColumns> followText(ColumnOutset& outset, std::size_t place) const {
        const std::vector<std::size_t>& periods = periodsOf(outset);
        if (periods.back() > place) {
            return std::nullopt;
        }
        FollowedColumns columns = followText(outset.columns, periods.back(), place);
        const auto agrees = [&](std::size_t period) {
            return std::ranges::equal(columns, followText(outset.columns, period, place), {}, &FollowedColumn::number,
                                      &FollowedColumn::number);
        };
        // What remains after all statements only serves a drop without DDL, which has checks of its own.
        return place == m_statements.size() || std::ranges::all_of(periods, agrees) ? std::optional(std::move(columns))
                                                                                    : std::nullopt;
    }

    /// As followText(), from the definition that is the fewest statements away. Without any, only names are known.
    std::pair<FollowedColumns, const ColumnOutset*> columnsAt(std::size_t place, Scn scn) {
        std::vector<ColumnOutset*> outsets;
        outsets.reserve(m_snapshots.size() + 1);
        for (ColumnOutset& snapshot : m_snapshots) {
            outsets.push_back(&snapshot);
        }
        const auto next = std::ranges::upper_bound(m_versions, std::optional(scn), {}, &ColumnOutset::takenAt);
        if (next != m_versions.begin()) {
            outsets.push_back(&*std::prev(next));
        }
        const auto rank = [&](const ColumnOutset& outset) {
            return std::pair(outset.periods.back(), outset.table == definitionAt(scn));
        };
        std::pair<FollowedColumns, const ColumnOutset*> best{followText({}, 0, place), nullptr};
        for (ColumnOutset* outset : outsets) {
            auto columns = followText(*outset, place);
            if (columns && (best.second == nullptr || rank(*outset) >= rank(*best.second))) {
                best = {std::move(*columns), outset};
            }
        }
        return best;
    }

    TableLineage& m_lineage;
    ObjectKey m_table;
    ColumnStatements m_statements;
    /// For each statement, whether the dictionary's changes show its drop.
    std::vector<bool> m_isFollowed;
    std::vector<ColumnOutset> m_snapshots;
    /// Oldest first.
    std::vector<ColumnOutset> m_versions;
    ColumnHistory m_history;
};

} // namespace

ColumnHistory columnHistoryOf(TableLineage& lineage, ObjectKey table, const std::vector<TableEvent>& events, Scn scn) {
    return ColumnHistorian(lineage, table, events).tell(scn);
}

Scn endOfTransaction(const Index& index, TransactionId id) {
    return index.transactions().isSettled(id) ? index.transactions()[id].lastScn : infiniteScn;
}

Scn scnBeforeTransaction(const Index& index, TransactionId id, Scn scn) {
    if (id == TransactionId::None || !index.transactions().isSettled(id)) {
        return scnJustBefore(scn);
    }
    // Its first record can have the SCN of the commit before it.
    const TransactionEntry transaction = index.transactions()[id];
    return std::min(transaction.firstScn, scnJustBefore(transaction.lastScn));
}

} // namespace redoscope
