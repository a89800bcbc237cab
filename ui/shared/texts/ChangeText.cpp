#include "ui/shared/texts/ChangeText.h"

#include "core/base/Text.h"
#include "core/model/changes/NamedChange.h"
#include "ui/shared/base/DisplayText.h"

namespace redoscope::ui {
namespace {

constexpr std::size_t longestValueShown = 48;
constexpr qsizetype mostColumns = 16;

QString cellText(const Cell& cell, const ColumnType& type) {
    if (cell.state != Cell::State::Value) {
        return cell.isLogged() ? "NULL" : "?";
    }
    const QString text = oneLine(abbreviated(cell.value.text, longestValueShown));
    if (!cell.value.decoded()) {
        return "0x" + text;
    }
    return type.dataType == DataType::Number ? text : u'\'' + text + u'\'';
}

QString columnText(const NamedColumn& column, Operation operation) {
    const QString name = oneLine(column.name);
    if (operation == Operation::Update && column.written && column.oldValue().isLogged()) {
        return QStringLiteral("%1: %2 → %3")
            .arg(name, cellText(column.oldValue(), column.type()), cellText(column.after, column.type()));
    }
    return name + u'=' +
           cellText(operation == Operation::Delete ? column.oldValue() : column.newValue(), column.type());
}

} // namespace

QString ChangeText::operation(const ChangeEntry& change) {
    return fromUtf8(toString(change.operation));
}

ColorRole ChangeText::operationColor(const ChangeEntry& change) {
    switch (change.operation) {
    case Operation::Insert:
        return ColorRole::Insert;
    case Operation::Delete:
        return ColorRole::Delete;
    case Operation::Ddl:
        return ColorRole::Ddl;
    case Operation::Lock:
        return ColorRole::Muted;
    case Operation::Unsupported:
        return ColorRole::Warning;
    default:
        return ColorRole::Update;
    }
}

QString ChangeText::table(const ChangeEntry& change, const Snapshot& snapshot) {
    const TableDefinition* definition = tableOf(change, *snapshot.dictionary);
    const TableName name = tableName(change, definition);
    return oneLine(definition != nullptr ? name.display() : name.name);
}

QString ChangeText::values(const NamedChange& change) {
    const Operation operation = change.raw.entry.operation;
    if (operation == Operation::Ddl && !change.statement.empty()) {
        return oneLine(fromUtf8(change.statement).simplified().toStdString());
    }
    // The columns that an update wrote matter more than the supplemental ones.
    QStringList parts;
    QStringList unchanged;
    for (const NamedColumn& column : change.columns) {
        const bool isKey =
            change.definition != nullptr && std::ranges::count(change.definition->primaryKey, column.number) > 0;
        const bool leads = operation != Operation::Update || column.written || isKey;
        (leads ? parts : unchanged) << columnText(column, operation);
    }
    parts << unchanged;
    if (parts.size() > mostColumns) {
        parts.resize(mostColumns);
        parts << QStringLiteral("…");
    }
    if (parts.isEmpty() && change.raw.rowId) {
        parts << "ROWID " + fromUtf8(toString(*change.raw.rowId));
    }
    if (const Message caveat = change.caveat(); !caveat.empty()) {
        parts.prepend(u'[' + translated(caveat) + u']');
    }
    return parts.join(", ");
}

QString ChangeText::state(const ChangeEntry& change) {
    if (change.isUndone()) {
        return tr("undone");
    }
    if (change.isRollback()) {
        return tr("compensation");
    }
    return change.fault != NotDecoded::No ? tr("not decoded") : QString();
}

QString ChangeText::explanation(const ChangeEntry& change, const Snapshot& snapshot) {
    const bool paired = change.partner != ChangeId::None;
    const QString partnerScn = paired ? scnText(snapshot.index->changes().scn(change.partner)) : QString();
    if (change.isUndone()) {
        return paired ? tr("Undone by a rollback at SCN %1.").arg(partnerScn) : tr("Undone by a rollback.");
    }
    if (change.isRollback()) {
        return paired ? tr("Written by a rollback, to take back the change at SCN %1.").arg(partnerScn)
                      : tr("Written by a rollback, to take back a change that is not in these logs.");
    }
    return change.fault != NotDecoded::No ? tr("Not decoded: %1.").arg(translated(describe(change.fault))) : QString();
}

QString ChangeText::details(const ChangeEntry& change, const Snapshot& snapshot) {
    const Rba rba = snapshot.index->catalogue().log(change.position.log).rba(change.position);
    QStringList lines{operation(change) + u' ' + table(change, snapshot),
                      tr("%1, SCN %2").arg(timeText(change.time), scnText(change.scn)),
                      tr("RBA %1, %2 of redo").arg(fromUtf8(toString(rba)), sizeText(change.redoBytes)),
                      explanation(change, snapshot)};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace redoscope::ui
