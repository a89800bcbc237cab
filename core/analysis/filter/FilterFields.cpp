#include "core/analysis/filter/FilterFields.h"

#include "core/analysis/filter/ColumnComparison.h"
#include "core/analysis/filter/FilterSieve.h"
#include "core/analysis/filter/UpdatedColumns.h"
#include "core/base/Text.h"
#include "core/model/index/Cursors.h"

#include <algorithm>

namespace redoscope {
namespace {

/// What an indexed field is read from. As a local variable of a loop, it costs nothing for the keys that are not read.
struct IndexKeys : ChangeCursor {
    explicit IndexKeys(const Index& logs)
        : ChangeCursor(logs.changes()), index(logs), transactions(logs.transactions()) {}

    const LogHeader& header(ChangeId id) { return index.catalogue().log(log(id)).header; }

    const Index& index;
    TransactionCursor transactions;
};

/// A condition on a number, worked out once for NULL and for each side of its operand.
class NumberTest {
public:
    NumberTest(const FilterNode& node, Truth wanted)
        : m_low(node.operand.low), m_high(node.operand.high),
          m_nullPasses(compareNumber(std::nullopt, node) == wanted) {
        // Where a subtraction or addition wraps round, no number lies on that side.
        m_passes = {compareNumber(m_low - 1, node) == wanted, compareNumber(m_low, node) == wanted,
                    compareNumber(m_high + 1, node) == wanted};
    }

    bool operator()(std::uint64_t number) const {
        return m_passes[static_cast<std::size_t>(number >= m_low) + static_cast<std::size_t>(number > m_high)];
    }
    bool operator()(std::optional<std::uint64_t> number) const { return number ? (*this)(*number) : m_nullPasses; }

private:
    std::uint64_t m_low;
    std::uint64_t m_high;
    bool m_nullPasses;
    /// Below, within and above the operand.
    std::array<bool, 3> m_passes{};
};

template <typename Read>
[[gnu::flatten]] void keepByNumber(const FilterNode& test, Truth wanted, const Index& index,
                                   std::vector<ChangeId>& changes) {
    IndexKeys keys(index);
    keepIf(changes, [&, passes = NumberTest(test, wanted)](ChangeId id) { return passes(Read()(keys, id)); });
}

/// For a number in the index. Each lambda gets a loop of its own, into which it is inlined.
template <typename Read>
constexpr FieldValue indexed(Read /*read*/) {
    const auto testOne = [](const FilterNode& test, TestedChange& change) {
        IndexKeys keys(change.reader().index());
        return compareNumber(Read()(keys, change.id()), test);
    };
    return {.test = testOne, .narrow = keepByNumber<Read>};
}

constexpr FieldValue sessionName(decltype(FieldValue::ofSession) read) {
    const auto testOne = [](const FilterNode& test, TestedChange& change) {
        const Index& index = change.reader().index();
        const TransactionEntry transaction = index.transactions()[index.changes().transaction(change.id())];
        return compareName(test.field->value.ofSession(transaction, index, change.reader().dictionary()), test);
    };
    return {.test = testOne, .ofSession = read};
}

template <std::string OracleSession::* Member>
std::string sessionMember(const TransactionEntry& transaction, const Index& index, const Dictionary& dictionary) {
    return sessionOf(transaction, index, dictionary).*Member;
}

constexpr FieldValue tableNamePart(std::string TableName::* part) {
    const auto testOne = [](const FilterNode& test, TestedChange& change) {
        const ChangeEntry entry = change.reader().index().changes()[change.id()];
        // DDL names its object itself.
        return evaluateForTable(test, entry.operation == Operation::Ddl
                                          ? change.named().table
                                          : tableName(entry, tableOf(entry, change.reader().dictionary())));
    };
    return {.test = testOne, .ofTable = part};
}

Truth testRowId(const FilterNode& test, TestedChange& change) {
    const auto& rowId = change.named().raw.rowId;
    const std::string text = rowId ? toString(*rowId) : "";
    const TypedValue* constant = test.operand.as(ValueKind::RowId);
    return constant != nullptr ? truthOf(constant->placeOf(text, {}), test.comparison)
                               : compareText(text, test.operand.text, test.comparison);
}

/// True if it holds for any vector in the records of the change.
Truth testOpcodes(const FilterNode& test, TestedChange& change) {
    ChangeReader& reader = change.reader();
    for (const ChangePart& part : reader.index().changes().parts(change.id())) {
        const Record* record = part.kind != ChangePart::Kind::Amendment ? reader.record(part.position) : nullptr;
        const auto fits = [&](const Vector& vector) {
            return compareText(toString(vector.opcode), test.operand.text, test.comparison) == Truth::True;
        };
        if (record != nullptr && std::ranges::any_of(record->vectors(), fits)) {
            return Truth::True;
        }
    }
    return Truth::False;
}

Truth testChangedColumns(const FilterNode& test, TestedChange& change) {
    ChangeReader& reader = change.reader();
    const ChangeTable& changes = reader.index().changes();
    if (changes.operation(change.id()) != Operation::Update) {
        return compareName("", test);
    }
    const TableDefinition* table = tableOf(changes[change.id()], reader.dictionary());
    return compareName(columnList(readUpdatedColumns(reader, change.id()).written, table), test);
}

Truth testColumn(const FilterNode& test, TestedChange& change) {
    const bool old = test.field == FilterField::oldValue;
    if (change.reader().index().changes().operation(change.id()) == (old ? Operation::Insert : Operation::Delete)) {
        return Truth::Unknown;
    }
    const NamedColumn* column = testedColumn(change.named(), test.column);
    return column == nullptr ? Truth::Unknown
                             : compareCell(old ? column->oldValue() : column->newValue(), column->definition, test);
}

template <auto Last>
std::vector<std::string> wordsUpTo() {
    std::vector<std::string> words(toNumber(Last) + std::size_t{1});
    for (std::size_t value = 0; value < words.size(); ++value) {
        words[value] = toString(static_cast<decltype(Last)>(value));
    }
    return words;
}

// clang-format off
constexpr auto fieldTable = std::to_array<FilterField>({
    {.name = "scn", .type = FieldType::Scn,
     .value = indexed([](IndexKeys& keys, ChangeId id) { return toNumber(keys.scn(id)); }), .needs = Capability::Scns},
    {.name = "time", .type = FieldType::Time,
     .value = indexed([](IndexKeys& keys, ChangeId id) { return toNumber(keys.time(id)); }),
     .logMinerColumns = {"timestamp"}},
    {.name = "xid", .type = FieldType::Xid, .scope = FieldScope::Transaction,
     .value = indexed([](IndexKeys& keys, ChangeId id) {
         const TransactionId own = keys.transaction(id);
         return own != TransactionId::None ? std::optional(orderOf(keys.transactions.xid(own))) : std::nullopt;
     })},
    {.name = "con_id", .value = indexed([](IndexKeys& keys, ChangeId id) { return toNumber(keys.container(id)); }),
     .alias = "container"},
    {.name = "outcome", .type = FieldType::Choice, .scope = FieldScope::Transaction,
     .value = indexed([](IndexKeys& keys, ChangeId id) {
         const TransactionId own = keys.transaction(id);
         const TransactionEntry* settled = keys.transactions.settled(own);
         return toNumber(settled != nullptr ? settled->outcome : keys.index.transactions().outcome(own));
     }),
     .choices = wordsUpTo<Outcome::Unknown>, .expected = msg("'committed', 'rolled_back', 'open' or 'unknown'")},
    {.name = "user", .type = FieldType::Identifier, .scope = FieldScope::Session, .value = sessionName(userOf),
     .logMinerColumns = {"username"}},
    {.name = "host", .type = FieldType::Text, .scope = FieldScope::Session,
     .value = sessionName(sessionMember<&OracleSession::host>), .logMinerColumns = {"machine_name"}},
    {.name = "program", .type = FieldType::Text, .scope = FieldScope::Session,
     .value = sessionName(sessionMember<&OracleSession::program>)},
    {.name = "owner", .type = FieldType::Identifier, .scope = FieldScope::Table,
     .value = tableNamePart(&TableName::owner), .needsNames = true, .logMinerColumns = {"seg_owner"}},
    {.name = "table", .type = FieldType::Identifier, .scope = FieldScope::Table,
     .value = tableNamePart(&TableName::name), .needsNames = true, .logMinerColumns = {"table_name", "seg_name"}},
    {.name = "object_id", .value = indexed([](IndexKeys& keys, ChangeId id) { return toNumber(keys.object(id)); })},
    {.name = "operation", .type = FieldType::Choice,
     .value = indexed([](IndexKeys& keys, ChangeId id) { return toNumber(keys.operation(id)); }),
     .choices = wordsUpTo<Operation::Unsupported>,
     .expected = msg("an operation such as 'INSERT', 'UPDATE', 'DELETE' or 'DDL'")},
    {.name = "rollback", .type = FieldType::Flag,
     .value = indexed([](IndexKeys& keys, ChangeId id) { return keys.flags(id).has(ChangeFlag::Rollback); })},
    {.name = "undone", .type = FieldType::Flag,
     .value = indexed([](IndexKeys& keys, ChangeId id) { return keys.flags(id).has(ChangeFlag::Undone); })},
    {.name = "thread", .scope = FieldScope::Log,
     .value = indexed([](IndexKeys& keys, ChangeId id) { return keys.header(id).thread; })},
    {.name = "sequence", .scope = FieldScope::Log,
     .value = indexed([](IndexKeys& keys, ChangeId id) { return keys.header(id).sequence; })},
    {.name = "block", .scope = FieldScope::Log,
     .value = indexed([](IndexKeys& keys, ChangeId id) { return keys.block(id); })},
    {.name = "rowid", .type = FieldType::RowId, .scope = FieldScope::Record, .value = {testRowId}, .alias = "row_id"},
    {.name = "opcode", .type = FieldType::Opcode, .scope = FieldScope::Record, .value = {testOpcodes},
     .needs = Capability::Records, .isAlsoWord = true},
    {.name = "changed", .type = FieldType::Text, .scope = FieldScope::Record, .value = {testChangedColumns},
     .needsNames = true, .isAlsoWord = true},
    {.name = "old.", .type = FieldType::Column, .scope = FieldScope::Record, .value = {testColumn}, .needsNames = true},
    {.name = "new.", .type = FieldType::Column, .scope = FieldScope::Record, .value = {testColumn}, .needsNames = true},
});
// clang-format on

/// A name that is not in the table is a compile error.
consteval const FilterField* fieldNamed(std::string_view name) {
    std::size_t row = 0;
    while (fieldTable.at(row).name != name) {
        ++row;
    }
    return &fieldTable.at(row);
}

} // namespace

const FilterField* const FilterField::xid = fieldNamed("xid");
const FilterField* const FilterField::container = fieldNamed("con_id");
const FilterField* const FilterField::user = fieldNamed("user");
const FilterField* const FilterField::owner = fieldNamed("owner");
const FilterField* const FilterField::table = fieldNamed("table");
const FilterField* const FilterField::changed = fieldNamed("changed");
const FilterField* const FilterField::oldValue = fieldNamed("old.");

std::span<const FilterField> FilterField::all() {
    return fieldTable;
}

const FilterField* FilterField::find(std::string_view word) {
    const auto* found = std::ranges::find_if(fieldTable, [&](const FilterField& field) {
        return equalsIgnoringCase(field.name,
                                  field.type == FieldType::Column ? word.substr(0, field.name.size()) : word) ||
               (!field.alias.empty() && equalsIgnoringCase(field.alias, word));
    });
    return found != fieldTable.end() ? found : nullptr;
}

std::vector<std::string_view> Filter::fieldNames() {
    std::vector<std::string_view> names;
    for (const FilterField& field : fieldTable) {
        names.insert(names.end(), {field.name, field.alias});
    }
    std::erase(names, "");
    return names;
}

} // namespace redoscope
