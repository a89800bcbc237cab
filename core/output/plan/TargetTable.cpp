#include "core/output/plan/TargetTable.h"

#include "core/output/plan/GivenNames.h"
#include "core/types/TypeNames.h"

namespace redoscope {
namespace {

constexpr Scn afterAllLogs{toNumber(infiniteScn) - 1};

/// What the text of DDL tells of one name.
struct NameInDdl {
    bool isTaken = false;
    /// When it was dropped or renamed, unless it was taken again.
    std::optional<Scn> freedAt;
    bool gotIdentity = false;
};

NameInDdl followNameInDdl(const TableName& name, ContainerId container, const Planning& planning) {
    using Kind = DdlEffect::Kind;
    ChangeReader reader(planning.index, planning.dictionary);
    const ChangeTable& changes = planning.index.changes();
    NameInDdl found;
    for (const auto& [ddl, effect] : planning.timeline.tables().events()) {
        const bool isMeant =
            effect.table.empty() ? effect.owner == name.owner : mayBeSameTable({effect.owner, effect.table}, name);
        const bool isGiven = effect.kind == Kind::Renamed &&
                             mayBeSameTable({effect.owner, newNameIn(readNamed(reader, ddl).statement)}, name);
        if ((!isMeant && !isGiven) || changes.container(ddl) != container) {
            continue;
        }
        if (effect.kind == Kind::Created || effect.kind == Kind::Undropped || isGiven) {
            found.isTaken = true;
            found.freedAt.reset();
        } else if (effect.kind == Kind::Dropped || effect.kind == Kind::Renamed) {
            found = {.freedAt = changes.scn(ddl)};
        } else if (effect.kind == Kind::GotIdentity) {
            found.gotIdentity = true;
        }
    }
    return found;
}

/// The objects that have had the name, each with the last SCN at which a source shows it under that name.
std::map<ObjectId, Scn> bearersOfName(const TableName& name, ContainerId container, const Dictionary& dictionary) {
    std::map<ObjectId, Scn> bearers;
    const auto consider = [&](ObjectId object, const TableDefinition* table, Scn scn) {
        if (table != nullptr && table->name == name.name && mayBeSameTable({table->owner, table->name}, name)) {
            Scn& latest = bearers[object];
            latest = std::max(latest, scn);
        }
    };
    for (const auto& source : dictionary.sources()) {
        if (source->origin.container.value_or(container) != container) {
            continue;
        }
        for (const auto& [object, table] : source->tables) {
            consider(object, table.get(), source->origin.scn.value_or(Scn{}));
        }
        for (const auto& [object, versions] : source->versions) {
            for (const TableVersion& version : versions) {
                consider(object, version.table.get(), version.from);
            }
        }
    }
    return bearers;
}

/// A dictionary from before a DROP goes on giving the table's definition after it.
bool hasLastVersionEnded(ObjectKey table, const Dictionary& dictionary) {
    return std::ranges::any_of(dictionary.sources(), [&](const auto& source) {
        const auto versions = source->versions.find(table.object);
        return source->origin.container.value_or(table.container) == table.container &&
               versions != source->versions.end() && !versions->second.empty() &&
               versions->second.back().until != infiniteScn;
    });
}

/// A size that is not stated sets no limit.
template <typename Size>
bool isAtLeast(std::optional<Size> room, std::optional<Size> needed) {
    return !room || (needed && *room >= *needed);
}

bool holdsAllNumbers(const ColumnType& target, const ColumnType& source) {
    if (!target.scale) { // With a precision, it is a FLOAT, which rounds to so many bits.
        constexpr std::int16_t allBits = 126;
        return target.precision.value_or(allBits) >= allBits ||
               (!source.scale && isAtLeast(target.precision, source.precision));
    }
    const auto wholeDigits = [](const ColumnType& type) { return type.precision.value_or(38) - *type.scale; };
    return isAtLeast(target.scale, source.scale) && wholeDigits(target) >= wholeDigits(source);
}

/// Oracle rounds numbers and fractions of seconds, and pads text, without an error.
bool holdsAllValues(const ColumnType& target, const ColumnType& source) {
    if (target.xml || source.xml) {
        return target.xml == source.xml;
    }
    if (target.dataType != source.dataType || target.national != source.national) {
        return false;
    }
    switch (target.info().sizes) {
    case DataTypeInfo::Sizes::Length:
        return target.dataType == DataType::Char ? !target.length || target.length == source.length
                                                 : isAtLeast(target.length, source.length);
    case DataTypeInfo::Sizes::PrecisionAndScale:
        return holdsAllNumbers(target, source);
    case DataTypeInfo::Sizes::Fraction:
        return isAtLeast(target.scale, source.scale);
    case DataTypeInfo::Sizes::Interval:
        return isAtLeast(target.precision, source.precision) && isAtLeast(target.scale, source.scale);
    case DataTypeInfo::Sizes::None:
        break;
    }
    return true;
}

/// Where a length counts characters, the length in bytes is more than it lets in.
bool holdsAllCharacters(const ColumnDefinition& target, const ColumnDefinition& source) {
    if (!target.countsCharacters.value_or(false) || target.type.national) {
        return true;
    }
    const bool sourceCounts = source.countsCharacters.value_or(false);
    return (sourceCounts && !source.characters) ||
           isAtLeast(target.characters, sourceCounts ? source.characters : source.type.length) ||
           (!source.countsCharacters && target.type.length == source.type.length);
}

} // namespace

bool mayBeSameTable(const TableName& left, const TableName& right) {
    return left.name == right.name && (left.owner == right.owner || left.owner.empty() || right.owner.empty());
}

ExistingTable findExistingTable(const TableName& name, ContainerId container, const Planning& planning) {
    const Dictionary& dictionary = planning.dictionary;
    const NameInDdl ddl = followNameInDdl(name, container, planning);
    for (const auto& [object, seenAt] : bearersOfName(name, container, dictionary)) {
        const TableDefinition* table = dictionary.table(container, object, afterAllLogs);
        if (table != nullptr && table->name == name.name && (!ddl.freedAt || *ddl.freedAt < seenAt) &&
            !hasLastVersionEnded({container, object}, dictionary)) {
            return {true, table->columns.empty() ? nullptr : table, ddl.gotIdentity};
        }
    }
    return {ddl.isTaken, nullptr, ddl.gotIdentity};
}

const ColumnDefinition* columnWithExactName(const TableDefinition& table, const std::string& name) {
    const auto found = std::ranges::find(table.columns, name, &ColumnDefinition::name);
    return found != table.columns.end() && !found->internal ? &*found : nullptr;
}

Messages misfitsOf(const TableDefinition& table, const std::vector<ColumnDefinition>& columns) {
    Messages misfits;
    for (const ColumnDefinition& column : columns) {
        const ColumnDefinition* target = columnWithExactName(table, column.name);
        if (target == nullptr) {
            misfits.push_back(msg("it has no column {0}", column.name));
        } else if (!target->guessed &&
                   (!holdsAllValues(target->type, column.type) || !holdsAllCharacters(*target, column))) {
            misfits.push_back(msg("its column {0} is {1}, and may not hold the values of a {2}", column.name,
                                  typeName(target->type), typeName(column.type)));
        }
    }
    for (const ColumnDefinition& target : table.columns) {
        const bool isFilled = target.internal || target.identity || target.hasDefault.value_or(true) ||
                              std::ranges::find(columns, target.name, &ColumnDefinition::name) != columns.end();
        if (!isFilled && target.notNull.value_or(false)) {
            misfits.push_back(msg("its column {0} is NOT NULL, and the rows have no value for it", target.name));
        }
    }
    return misfits;
}

} // namespace redoscope
