#include "core/dictionary/native/ExportedRecords.h"

#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/catalog/AlterationTime.h"
#include "core/dictionary/native/FileSyntax.h"

#include <algorithm>

namespace redoscope {
namespace {

using KeyKind = CatalogViews::KeyKind;
using Property = CatalogRows::ColumnProperty;

QualifiedName takeName(FileRecord& record) {
    return {record.text(), record.text()};
}

/// Takes the name of a key, and the position and the name of one of its columns.
CatalogViews::Key& takeKeyColumn(FileRecord& record, CatalogViews::Table& table, KeyKind kind) {
    std::string name = record.text();
    const auto found = std::ranges::find_if(
        table.keys, [&](const CatalogViews::Key& key) { return key.kind == kind && key.name == name; });
    auto& key = found != table.keys.end() ? *found : table.keys.emplace_back(CatalogViews::Key{kind, std::move(name)});
    const auto position = record.number<std::uint16_t>();
    key.columnAtPosition[position] = record.text();
    return key;
}

} // namespace

bool ExportedRecords::read(std::string_view kind, FileRecord& record) {
    static constexpr auto kinds = std::to_array<RecordKind<ExportedRecords>>({
        {"dba-column", &ExportedRecords::readColumn},
        {"dba-object", &ExportedRecords::readObject},
        {"dba-table", &ExportedRecords::readTable},
        {"dba-mview-log", &ExportedRecords::readMaterializedViewLog},
        {"dba-invisible-column", &ExportedRecords::readInvisibleColumn},
        {"dba-identity-column", &ExportedRecords::readIdentityColumn},
        {"dba-default-identity-column", &ExportedRecords::readDefaultIdentityColumn},
        {"dba-encrypted-column", &ExportedRecords::readEncryptedColumn},
        {"dba-cluster-key", &ExportedRecords::readClusterKey},
        {"dba-overflow", &ExportedRecords::readOverflow},
        {"dba-index", &ExportedRecords::readIndex},
        {"dba-unique-index-column", &ExportedRecords::readUniqueIndexColumn},
        {"dba-constraint-column", &ExportedRecords::readConstraintColumn},
        {"dba-lob", &ExportedRecords::readLob},
        {"dba-trigger", &ExportedRecords::readTrigger},
        {"dba-changed", &ExportedRecords::readChanged},
    });
    return readRecord(*this, kinds, kind, record);
}

void ExportedRecords::define(DictionarySource& source, Problems& problems) && {
    // The queries ran one after another, so their rows for such a table may not fit together.
    for (const QualifiedName& name : m_changed) {
        m_views.tables[name].leftOut = true;
        addOrCount(problems, {&problems::changedDuringExport, source.file, {name.display()}});
    }
    // DBA_TAB_COLS leaves out the tables that store nested tables.
    for (const QualifiedName& name : defineTables(std::move(m_views), source, problems)) {
        addOrCount(problems, {&problems::columnsNotListed, source.file, {name.display()}});
    }
}

void ExportedRecords::readObject(FileRecord& record) {
    CatalogViews::Object object{.id = record.number<ObjectId>(),
                                .segment = record.optionalNumber<DataObjectId>().value_or(DataObjectId{})};
    const auto kind = objectKindNamed(record.word());
    record.expect(kind.has_value());
    object.kind = kind.value_or(ObjectKind::Table);
    object.name = takeName(record);
    object.partition = record.text();
    m_views.objects.push_back(std::move(object));
}

void ExportedRecords::readTable(FileRecord& record) {
    // ORACLE_MAINTAINED is empty in 11.2.
    static constexpr auto answers = std::to_array<std::string_view>({"Y", "N", ""});

    CatalogViews::Table& table = takeTable(record);
    if (const std::string time = record.text(); !time.empty()) {
        table.alteredAt = AlterationTimes().latest(time);
    }
    const bool secondary = record.choice(answers) == 0;
    const bool maintained = record.choice(answers) == 0;
    table.oracleMaintained = table.oracleMaintained || secondary || maintained;
}

void ExportedRecords::readMaterializedViewLog(FileRecord& record) {
    takeTable(record).oracleMaintained = true;
}

void ExportedRecords::readColumn(FileRecord& record) {
    // CHAR_USED is empty unless the column holds text.
    static constexpr auto units = std::to_array<std::string_view>({"C", "B", ""});

    CatalogViews::Table& table = takeTable(record);
    ViewColumn column{.name = record.text(),
                      .stored = record.optionalNumber<ColumnNumber>().value_or(0),
                      .internalNumber = record.number<std::uint16_t>(),
                      .position = record.optionalNumber<std::uint16_t>().value_or(0),
                      .typeName = record.word(),
                      .typeHasOwner = !record.word().empty(),
                      .length = record.optionalNumber<std::uint32_t>(),
                      .precision = record.optionalNumber<std::int16_t>(),
                      .scale = record.optionalNumber<std::int16_t>(),
                      .nullable = record.yesOrNo(),
                      .hasDefault = record.optionalNumber<std::uint32_t>().value_or(0) > 0,
                      .hidden = record.yesOrNo(),
                      .isVirtual = record.yesOrNo()};
    if (m_fileVersion >= 3) {
        if (const std::string_view unit = units.at(record.choice(units)); !unit.empty()) {
            column.countsCharacters = unit == "C";
        }
        column.characters = record.optionalNumber<std::uint32_t>();
    }
    m_columns.add(std::move(column), table);
}

void ExportedRecords::readInvisibleColumn(FileRecord& record) {
    markColumn(record, Property::SystemGenerated, false);
}

void ExportedRecords::readIdentityColumn(FileRecord& record) {
    markColumn(record, Property::IdentityAlways, true);
}

void ExportedRecords::readDefaultIdentityColumn(FileRecord& record) {
    markColumn(record, Property::IdentityByDefault, true);
}

void ExportedRecords::readEncryptedColumn(FileRecord& record) {
    markColumn(record, Property::Encrypted, true);
}

void ExportedRecords::readClusterKey(FileRecord& record) {
    CatalogViews::Table& table = takeTable(record);
    table.clusterKeyColumns = record.number<std::uint16_t>();
}

void ExportedRecords::readOverflow(FileRecord& record) {
    const QualifiedName name = takeName(record);
    m_views.overflows[name] = {.table = {name.owner, record.text()}, .holdsRows = true};
}

void ExportedRecords::readIndex(FileRecord& record) {
    const QualifiedName name = takeName(record);
    m_views.indexes[name] = {.table = takeName(record), .holdsRows = equalsIgnoringCase(record.word(), "IOT - TOP")};
}

void ExportedRecords::readUniqueIndexColumn(FileRecord& record) {
    CatalogViews::Table& table = takeTable(record);
    takeKeyColumn(record, table, KeyKind::UniqueIndex);
}

void ExportedRecords::readConstraintColumn(FileRecord& record) {
    static constexpr auto types = std::to_array<std::string_view>({"P", "U", "R"});
    static constexpr std::array kinds{KeyKind::Primary, KeyKind::Unique, KeyKind::Foreign};
    static constexpr auto states = std::to_array<std::string_view>({"NOT VALIDATED", "VALIDATED"});

    CatalogViews::Table& table = takeTable(record);
    const KeyKind kind = kinds.at(record.choice(types));
    CatalogViews::Key& key = takeKeyColumn(record, table, kind);
    key.validated = record.choice(states) == 1;
    key.parentKey = takeName(record);
    if (kind == KeyKind::Foreign) {
        key.deleteRule = static_cast<DeleteRule>(record.choice(fileSyntax::deleteRules));
    } else {
        record.word();
    }
}

void ExportedRecords::readLob(FileRecord& record) {
    const QualifiedName table = takeName(record);
    CatalogRows::Column* column = m_views.tables[table].column(record.text());
    m_views.lobs[{table.owner, record.text()}] = {.table = table,
                                                  .lobColumn = column != nullptr ? column->stored : ColumnNumber{0}};
    // This tells an extended string from a column that was only widened, and stayed in the row.
    if (column != nullptr && column->type.dataType != DataType::Unknown && column->type.dataType != DataType::Opaque) {
        column->properties.set(Property::StoredAsLob);
    }
}

void ExportedRecords::readTrigger(FileRecord& record) {
    CatalogViews::Table& table = takeTable(record);
    table.triggers.push_back(
        {.owner = record.text(), .name = record.text(), .timing = record.text(), .events = record.text()});
}

void ExportedRecords::readChanged(FileRecord& record) {
    m_changed.push_back(takeName(record));
}

CatalogViews::Table& ExportedRecords::takeTable(FileRecord& record) {
    FileRecord ahead = record;
    const std::string_view owner = ahead.word();
    const std::string_view name = ahead.word();
    if (m_last.table != nullptr && m_last.name == name && m_last.owner == owner) {
        record = ahead;
    } else {
        m_last = {std::string(owner), std::string(name), &m_views.tables[takeName(record)]};
    }
    return *m_last.table;
}

void ExportedRecords::markColumn(FileRecord& record, Property property, bool set) {
    CatalogViews::Table& table = takeTable(record);
    if (CatalogRows::Column* column = table.column(record.text())) {
        column->properties.set(property, set);
    }
}

} // namespace redoscope
