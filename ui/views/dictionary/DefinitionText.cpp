#include "ui/views/dictionary/DefinitionText.h"

#include "core/base/Text.h"
#include "core/base/io/FileSystem.h"
#include "core/types/TypeNames.h"
#include "ui/shared/base/DisplayText.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

QString columnList(const ColumnNumbers& numbers, const TableDefinition& table) {
    QStringList names;
    for (const ColumnNumber number : numbers) {
        const ColumnDefinition* column = table.column(number);
        names << (column != nullptr ? oneLine(column->name) : QStringLiteral("?"));
    }
    return names.join(", ");
}

bool has(const ColumnNumbers& key, ColumnNumber number) {
    return std::ranges::find(key, number) != key.end();
}

/// Columns are paired by name, since dropping one renumbers those after it.
const ColumnDefinition* visibleColumn(const TableDefinition& table, const std::string& name) {
    const auto found = std::ranges::find(table.columns, name, &ColumnDefinition::name);
    return found != table.columns.end() && !found->internal ? &*found : nullptr;
}

/// The column in the same place, if it has a name that `table` does not know.
const ColumnDefinition* renamedIn(const TableDefinition& other, const ColumnDefinition& column,
                                  const TableDefinition& table) {
    const ColumnDefinition* same = other.column(column.number);
    return same != nullptr && !same->internal && visibleColumn(table, same->name) == nullptr ? same : nullptr;
}

} // namespace

QString DefinitionText::unnamed(ObjectId object) {
    return QStringLiteral("OBJ# %1").arg(toNumber(object));
}

QString DefinitionText::identity(std::optional<ContainerId> container, ObjectId object) {
    if (container.value_or(ContainerId{}) == ContainerId{}) {
        return tr("Object %1").arg(toNumber(object));
    }
    return tr("Object %1 in container %2").arg(toNumber(object)).arg(toNumber(*container));
}

QString DefinitionText::source(const DictionarySource& source) {
    const QString kind = source.precedence == Precedence::User ? tr("Typed in") : translated(source.kind);
    return source.file.empty() ? kind : tr("%1 (%2)").arg(kind, oneLine(fileName(source.file)));
}

QString DefinitionText::sourceDetails(const DictionarySource& source) {
    QStringList lines{DefinitionText::source(source)};
    if (!source.file.empty()) {
        lines << tr("File: %1").arg(oneLine(source.file));
    }
    if (!source.originalFile.empty()) {
        lines << tr("First loaded from: %1").arg(oneLine(source.originalFile));
    }
    if (!source.origin.databaseName.empty()) {
        lines << tr("Database: %1").arg(oneLine(source.origin.databaseName));
    }
    if (source.origin.scn) {
        lines << tr("Taken at SCN %1").arg(scnText(*source.origin.scn));
    }
    return lines.join(u'\n');
}

QString DefinitionText::scnRange(Scn from, Scn until) {
    if (until == infiniteScn) {
        return from == Scn{} ? tr("all") : tr("from %1").arg(scnText(from));
    }
    return from == Scn{} ? tr("before %1").arg(scnText(until))
                         : tr("from %1, before %2").arg(scnText(from), scnText(until));
}

QString DefinitionText::difference(const TableDefinition& before, const TableDefinition& after) {
    QStringList parts;
    if (before.displayName() != after.displayName()) {
        parts << tr("renamed from %1").arg(oneLine(before.displayName()));
    }
    for (const ColumnDefinition& column : after.columns) {
        if (column.internal) {
            continue;
        }
        if (const ColumnDefinition* old = visibleColumn(before, column.name)) {
            if (typeName(old->type) != typeName(column.type)) {
                parts << tr("%1 became %2").arg(oneLine(column.name), fromUtf8(typeName(column.type)));
            }
            if (old->notNull.has_value() && column.notNull.has_value() && old->notNull != column.notNull) {
                parts << tr("%1 became %2").arg(oneLine(column.name), *column.notNull ? "NOT NULL" : "NULL");
            }
        } else if (const ColumnDefinition* renamed = renamedIn(before, column, after)) {
            parts << tr("%1 renamed to %2").arg(oneLine(renamed->name), oneLine(column.name));
        } else {
            parts << tr("%1 added").arg(oneLine(column.name));
        }
    }
    for (const ColumnDefinition& column : before.columns) {
        if (!column.internal && visibleColumn(after, column.name) == nullptr &&
            renamedIn(after, column, before) == nullptr) {
            parts << tr("%1 dropped").arg(oneLine(column.name));
        }
    }
    return parts.isEmpty() ? tr("same columns") : parts.join(", ");
}

QString DefinitionText::notes(const ColumnDefinition& column, const TableDefinition& table) {
    const auto inKey = [&](const ColumnNumbers& key) { return has(key, column.number); };
    const std::initializer_list<std::pair<bool, QString>> facts{
        {column.guessed, tr("type is a guess")},
        {inKey(table.primaryKey), tr("primary key")},
        {std::ranges::any_of(table.uniqueKeys, inKey), tr("unique key")},
        {std::ranges::any_of(table.foreignKeys, inKey, &ForeignKey::columns), tr("foreign key")},
        {column.notNull.value_or(false), QStringLiteral("NOT NULL")},
        {column.hasDefault.value_or(false) && !column.identity, tr("has a default")},
        {column.number <= table.clusterKeyColumns, tr("cluster key")},
        {column.internal, tr("internal or unused")},
        {column.identity || column.identityAlways, tr("identity")},
        {column.defaultNotStored, tr("older rows do not store its default")},
        {column.type.encrypted, tr("encrypted")}};
    QStringList notes;
    for (const auto& [holds, text] : facts) {
        if (holds) {
            notes << text;
        }
    }
    return notes.join(", ");
}

QStringList DefinitionText::constraints(const TableDefinition& table) {
    QStringList lines;
    if (!table.primaryKey.empty()) {
        lines << (table.indexOrganized ? tr("Index-organized by (%1)") : tr("Primary key (%1)"))
                     .arg(columnList(table.primaryKey, table));
    }
    for (const ColumnNumbers& key : table.uniqueKeys) {
        lines << tr("Unique key (%1)").arg(columnList(key, table));
    }
    if (lines.isEmpty()) {
        lines << tr("No key is known");
    }
    for (const ForeignKey& key : table.foreignKeys) {
        const QString parent =
            key.parentTable.empty()
                ? tr("a table that is not in the dictionary")
                : oneLine(key.parentOwner + '.' + key.parentTable + " (" + join(key.parentColumns, ", ") + ')');
        lines << tr("Foreign key %1 (%2) to %3, on delete %4")
                     .arg(oneLine(key.name), columnList(key.columns, table), parent,
                          fromUtf8(toString(key.deleteRule)));
    }
    for (const Trigger& trigger : table.triggers) {
        lines << tr("Trigger %1: %2, %3").arg(oneLine(trigger.name), oneLine(trigger.timing), oneLine(trigger.events));
    }
    return lines;
}

} // namespace redoscope::ui
