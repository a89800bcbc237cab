#include "core/analysis/statistics/Shapes.h"

#include "core/analysis/filter/FilterText.h"
#include "core/analysis/filter/UpdatedColumns.h"
#include "core/base/os/Parallel.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/NamedChange.h"

#include <mutex>

namespace redoscope {
namespace {

struct ShapeKey {
    std::uintptr_t definition = 0;
    ObjectId object{};
    Operation operation{};
    bool rollback = false;
    ColumnNumbers columns;
    /// DDL names its object itself.
    std::pair<std::string, std::string> ddlObject;

    auto operator<=>(const ShapeKey&) const = default;
};

} // namespace

std::string Shape::text() const {
    std::string text = (rollback ? "rollback by " : "") + std::string(toString(operation));
    text += table.name.empty() ? "" : ' ' + table.display();
    return columns.empty() ? text : text + " set " + columns;
}

std::string Shape::conditionOnTable() const {
    return table.name.empty() ? "" : tableCondition(table.owner, table.name);
}

std::string Shape::condition() const {
    std::string text = bothConditions(conditionOnTable(), equalsCondition("operation", toString(operation)));
    text += columns.empty() ? "" : " and " + equalsCondition("changed", columns);
    return text + (rollback ? " and rollback" : " and not rollback");
}

Shapes::Shapes(const Inquiry& inquiry, ShapeDetail detail)
    : m_shapeOfChange(inquiry.index.changes().size(), notSelected) {
    Selection selection = inquiry.selection;
    selection.includeSystemChanges = selection.includeLocks = true; // They take room like any other.
    std::vector<std::map<ShapeKey, std::uint32_t>> known(workerCount());
    std::mutex mutex;
    visitChanges(inquiry, [&](unsigned worker, ChangeReader& reader, ChangeId id) {
        if (!isSelected(id, selection, reader)) {
            return;
        }
        const ChangeEntry entry = inquiry.index.changes()[id];
        const TableDefinition* table = tableOf(entry, inquiry.dictionary);
        ShapeKey key{reinterpret_cast<std::uintptr_t>(table), entry.object, entry.operation, entry.isRollback()};
        if (entry.operation == Operation::Update && detail == ShapeDetail::Columns) {
            key.columns = readUpdatedColumns(reader, id).written;
        } else if (entry.operation == Operation::Ddl) {
            const TableName named = readNamed(reader, id).table;
            key.ddlObject = {named.owner, named.name};
        }
        auto found = known[worker].find(key);
        if (found == known[worker].end()) {
            TableName name = entry.operation == Operation::Ddl ? TableName{key.ddlObject.first, key.ddlObject.second}
                                                               : tableName(entry, table);
            if (entry.object == ObjectId{} && name.name == tableName(entry, nullptr).name) {
                name = {};
            }
            const std::scoped_lock lock(mutex);
            m_shapes.push_back({name, entry.operation, key.rollback, columnList(key.columns, table)});
            found = known[worker].emplace(std::move(key), m_shapes.size() - 1).first;
        }
        m_shapeOfChange[toNumber(id)] = found->second;
    });
}

} // namespace redoscope
