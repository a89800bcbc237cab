#include "core/dictionary/native/SavedRecords.h"

#include "core/dictionary/catalog/AlterationTime.h"
#include "core/dictionary/catalog/CatalogColumns.h"
#include "core/dictionary/native/FileSyntax.h"

#include <algorithm>

namespace redoscope {
namespace {

void readMarks(FileRecord& record, ColumnDefinition& column) {
    const std::string_view marks = record.word();
    if (marks.empty()) {
        return;
    }
    for (const std::string_view mark : split(marks, ' ')) {
        bool known = mark.empty();
        fileSyntax::forEachMark(column, [&](std::string_view word, bool& member) {
            if (equalsIgnoringCase(word, mark)) {
                member = known = true;
            }
        });
        fileSyntax::forEachMarkPair(
            column, [&](std::string_view yes, std::string_view no, std::optional<bool>& member) {
                if (const bool isYes = equalsIgnoringCase(yes, mark); isYes || equalsIgnoringCase(no, mark)) {
                    known = member.value_or(isYes) == isYes;
                    member = isYes;
                }
            });
        if (const std::string_view start = fileSyntax::charactersMark;
            equalsIgnoringCase(mark.substr(0, start.size()), start)) {
            column.characters = parseInteger<std::uint32_t>(mark.substr(start.size()));
            known = column.characters.has_value();
        }
        record.expect(known);
    }
}

} // namespace

bool SavedRecords::read(std::string_view kind, FileRecord& record) {
    static constexpr auto kinds = std::to_array<RecordKind<SavedRecords>>({
        {"column", &SavedRecords::readColumn},
        {"table", &SavedRecords::readTable},
        {"no-table", &SavedRecords::readNoTable},
        {"altered", &SavedRecords::readAltered},
        {"oracle-maintained", &SavedRecords::readOracleMaintained},
        {"primary-key", &SavedRecords::readPrimaryKey},
        {"unique-key", &SavedRecords::readUniqueKey},
        {"foreign-key", &SavedRecords::readForeignKey},
        {"parent-column", &SavedRecords::readParentColumn},
        {"trigger", &SavedRecords::readTrigger},
        {"for-object", &SavedRecords::readForObject},
        {"for-version", &SavedRecords::readForVersion},
        {"segment", &SavedRecords::readSegment},
        {"object", &SavedRecords::readObject},
        {"user", &SavedRecords::readUser},
        {"database", &SavedRecords::readDatabase},
        {"thread", &SavedRecords::readThread},
        {"container", &SavedRecords::readContainer},
        {"locale", &SavedRecords::readLocale},
    });
    return readRecord(*this, kinds, kind, record);
}

void SavedRecords::readDatabase(FileRecord& record) {
    DictionaryOrigin& origin = m_source.origin;
    origin.databaseId = record.optionalNumber<std::uint32_t>();
    origin.databaseName = record.text();
    origin.activationId = record.optionalNumber<std::uint32_t>();
    origin.resetlogsId = record.optionalNumber<std::uint32_t>();
    origin.scn = record.optionalNumber<Scn>();
}

void SavedRecords::readContainer(FileRecord& record) {
    DictionaryOrigin& origin = m_source.origin;
    origin.container = record.optionalNumber<ContainerId>();
    origin.containerUid = record.optionalNumber<std::uint32_t>();
    origin.containerName = record.text();
}

void SavedRecords::readLocale(FileRecord& record) {
    DictionaryOrigin& origin = m_source.origin;
    origin.characterSet = record.number<CharacterSetId>();
    origin.nationalCharacterSet = record.number<CharacterSetId>();
    origin.timeZone = record.text();
}

void SavedRecords::readThread(FileRecord& record) {
    m_source.origin.threads.push_back(record.number<std::uint16_t>());
}

void SavedRecords::readUser(FileRecord& record) {
    const auto id = record.number<std::uint32_t>();
    m_source.users[id] = record.text();
}

void SavedRecords::readSegment(FileRecord& record) {
    const auto segment = record.number<DataObjectId>();
    m_source.segments[segment] = record.number<ObjectId>();
}

void SavedRecords::readObject(FileRecord& record) {
    const auto id = record.number<ObjectId>();
    m_source.objects[id] = {.kind = static_cast<ObjectKind>(record.choice(fileSyntax::objectKinds)),
                            .owner = record.text(),
                            .name = record.text(),
                            .partition = record.text(),
                            .table = record.optionalNumber<ObjectId>(),
                            .lobColumn = record.number<ColumnNumber>()};
}

void SavedRecords::readTable(FileRecord& record) {
    // The columns keep their room, so that they are not moved about while each table grows.
    m_open.columns.clear();
    m_open = {.columns = std::move(m_open.columns)};
    m_open.owner = record.text();
    m_open.name = record.text();
    m_open.indexOrganized = record.choice(fileSyntax::organizations) == 1;
    m_open.clusterKeyColumns = record.number<std::uint16_t>();
    m_state = State::Open;
}

void SavedRecords::readNoTable(FileRecord& /*record*/) {
    m_closed = nullptr;
    m_state = State::Closed;
}

void SavedRecords::readAltered(FileRecord& record) {
    const std::string_view text = record.word();
    const bool unknown = equalsIgnoringCase(text, fileSyntax::unknownTime);
    const RedoTime time = AlterationTimes().latest(text);
    record.expect(unknown || time != unreadableAlterationTime());
    openTable(record).alteredAt = time;
}

void SavedRecords::readOracleMaintained(FileRecord& record) {
    openTable(record).oracleMaintained = true;
}

void SavedRecords::readColumn(FileRecord& record) {
    std::vector<ColumnDefinition>& columns = openTable(record).columns;
    const ColumnNumber previous = columns.empty() ? 0 : columns.back().number;
    ColumnDefinition& column = columns.emplace_back();
    column.number = record.number<ColumnNumber>();
    if (column.number <= previous) {
        record.markMisplaced();
    }
    column.name = record.text();
    column.position = record.number<std::uint16_t>();
    column.type.dataType = record.number<DataType>();
    column.type.length = record.optionalNumber<std::uint32_t>();
    column.type.precision = record.optionalNumber<std::int16_t>();
    column.type.scale = record.optionalNumber<std::int16_t>();
    column.type.characterSet = record.number<CharacterSetId>();
    column.type.databaseZone = record.text();
    readMarks(record, column);
    column.identity = column.identity || column.identityAlways;
    // Version 1 marked every hidden column of Oracle's making, even those that applications set.
    if (m_fileVersion == 1 && column.position == 0 && !isNamedAsInternal(column.name)) {
        column.internal = false;
    }
}

void SavedRecords::readPrimaryKey(FileRecord& record) {
    openTable(record).primaryKey = record.columnNumbers();
}

void SavedRecords::readUniqueKey(FileRecord& record) {
    record.expect(!openTable(record).uniqueKeys.emplace_back(record.columnNumbers()).empty());
}

void SavedRecords::readForeignKey(FileRecord& record) {
    openTable(record).foreignKeys.push_back(
        {.name = record.text(),
         .columns = record.columnNumbers(),
         .parentOwner = record.text(),
         .parentTable = record.text(),
         .deleteRule = static_cast<DeleteRule>(record.choice(fileSyntax::deleteRules))});
}

void SavedRecords::readParentColumn(FileRecord& record) {
    std::string name = record.text();
    if (std::vector<ForeignKey>& keys = openTable(record).foreignKeys; keys.empty()) {
        record.markMisplaced();
    } else {
        keys.back().parentColumns.push_back(std::move(name));
    }
}

void SavedRecords::readTrigger(FileRecord& record) {
    openTable(record).triggers.push_back(
        {.owner = record.text(), .name = record.text(), .timing = record.text(), .events = record.text()});
}

void SavedRecords::readForObject(FileRecord& record) {
    const auto& table = closedTable(record);
    if (table == nullptr || !m_source.tables.emplace(record.number<ObjectId>(), table).second) {
        record.markMisplaced();
    }
}

void SavedRecords::readForVersion(FileRecord& record) {
    std::vector<TableVersion>& versions = m_source.versions[record.number<ObjectId>()];
    TableVersion version{.from = record.number<Scn>(),
                         .until = record.optionalNumber<Scn>().value_or(infiniteScn),
                         .table = closedTable(record)};
    record.expect(version.from <= version.until);
    const auto later = std::ranges::upper_bound(versions, version.from, {}, &TableVersion::until);
    if (later != versions.end() && later->from < version.until) {
        record.markMisplaced();
    }
    versions.insert(later, std::move(version));
}

TableDefinition& SavedRecords::openTable(FileRecord& record) {
    if (m_state != State::Open) {
        record.markMisplaced();
    }
    return m_open;
}

const std::shared_ptr<const TableDefinition>& SavedRecords::closedTable(FileRecord& record) {
    if (m_state == State::BeforeTables) {
        record.markMisplaced();
    } else if (m_state == State::Open) {
        m_closed = std::make_shared<const TableDefinition>(m_open);
        m_state = State::Closed;
    }
    return m_closed;
}

} // namespace redoscope
