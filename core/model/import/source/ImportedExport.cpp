#include "core/model/import/source/ImportedExport.h"

#include "core/base/Text.h"
#include "core/model/changes/NamedChange.h"
#include "core/model/import/statements/ExportedDates.h"
#include "core/model/import/statements/LiteralParser.h"
#include "core/model/import/statements/LiteralValues.h"
#include "core/model/index/Index.h"
#include "core/redo/vectors/SessionVectors.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

using Kind = Literal::Kind;

struct ColumnSource {
    Statement statement;
    const LobCall* lobCall = nullptr;
    /// The change takes the statement back.
    bool reversed = false;
    bool dameng = false;
    DateHabits dates;
};

/// What a statement says of one column.
struct Stated {
    std::string_view name;
    const Literal* before = nullptr;
    const Literal* after = nullptr;
    const Literal* supplemental = nullptr;
};

const Literal notLogged{Kind::Missing};

std::vector<Stated> statedColumns(const ColumnSource& source) {
    const Statement& statement = source.statement;
    std::vector<Stated> columns;
    columns.reserve(statement.values.size() + statement.conditions.size());
    for (const Term& term : statement.values) {
        const Literal* before = findTerm(statement.conditions, term.column);
        columns.push_back({term.column,
                           before == nullptr && statement.operation == Operation::Update ? &notLogged : before,
                           &term.value});
    }
    for (const Term& term : statement.conditions) {
        if (statement.operation == Operation::Delete) {
            columns.push_back({term.column, &term.value});
        } else if (findTerm(statement.values, term.column) == nullptr) {
            columns.push_back({term.column, nullptr, nullptr, &term.value});
        }
    }
    return columns;
}

/// Oracle's DELETE names all columns but those that SQL cannot compare. Dameng's may name the key alone.
void addUnstated(std::vector<Stated>& columns, const TableDefinition& table, bool dameng) {
    for (const ColumnDefinition& column : table.columns) {
        const DataType type = column.type.dataType;
        const bool incomparable = column.type.holdsLocator() || type == DataType::Long || type == DataType::LongRaw ||
                                  type == DataType::Opaque || type == DataType::Unknown;
        if (!column.internal && (dameng || incomparable) &&
            std::ranges::count(columns, column.name, &Stated::name) == 0) {
            columns.push_back({column.name, &notLogged});
        }
    }
}

/// Only a dictionary gives lengths. Without one, any string or binary value may be a small LOB.
bool mayBeLob(const ColumnType& type) {
    constexpr std::array quoted{DataType::Unknown, DataType::Varchar2, DataType::Number, DataType::Raw};
    return type.holdsLocator() || type.dataType == DataType::Long || type.dataType == DataType::LongRaw ||
           (!type.length && std::ranges::count(quoted, type.dataType) > 0);
}

bool isValue(const Literal* literal) {
    return literal != nullptr && literal->kind != Kind::Null && literal->kind != Kind::Missing &&
           literal->kind != Kind::ClaimedNull;
}

class ColumnNamer {
public:
    ColumnNamer(NamedChange& change, const ColumnSource& source) : m_change(change), m_source(source) {}

    NamedColumn name(const Stated& stated) {
        const ColumnDefinition& definition = definitionFor(stated);
        const ColumnType& type = definition.type;
        return {definition.number,         definition.name,          &definition,
                cell(stated.before, type), cell(stated.after, type), cell(stated.supplemental, type),
                stated.after != nullptr};
    }

private:
    bool fits(const Literal* literal, const ColumnType& type) const {
        // A string for a date is never written as it is, since the session would read it by its own format.
        if (!isValue(literal) || (literal->kind == Kind::Text && isTimeType(type))) {
            return true;
        }
        const LiteralReading reading = readLiteral(*literal, type, m_source.dates);
        if (reading.value && type.dataType == DataType::Number && literal->kind == Kind::Text && !m_source.dameng) {
            return isPrintedNumber(literal->text);
        }
        return reading.isOfType();
    }

    /// A column can have changed its type since, or be of another table that once had this name.
    const ColumnDefinition& definitionFor(const Stated& stated) {
        const auto& known = m_change.definition->columns;
        const auto found = std::ranges::find(known, stated.name, &ColumnDefinition::name);
        if (found != known.end() && fits(stated.before, found->type) && fits(stated.after, found->type) &&
            fits(stated.supplemental, found->type)) {
            return *found;
        }
        ColumnDefinition own{.name = std::string(stated.name)};
        if (found != known.end()) {
            own = *found;
            own.type = {};
        } else {
            own.number = static_cast<ColumnNumber>((known.empty() ? 0 : known.back().number) +
                                                   m_change.ownDefinitions.size() + 1);
        }
        for (const Literal* literal : {stated.before, stated.after, stated.supplemental}) {
            own.type = literal != nullptr ? widened(own.type, typeOf(*literal, false)) : own.type;
        }
        return *m_change.ownDefinitions.emplace_back(std::make_shared<const ColumnDefinition>(std::move(own)));
    }

    Cell cell(const Literal* literal, const ColumnType& type) const {
        if (literal == nullptr || literal->kind == Kind::Missing) {
            return {.remark = literal != nullptr ? remarkOf(*literal) : Message()};
        }
        if (literal->kind == Kind::ClaimedNull && mayBeLob(type) && !m_source.dameng) {
            return {.remark = msg("SQL_UNDO has NULL, as it has for any LOB")};
        }
        // LogMiner has these words in place of a long value, whose pieces follow in rows that we do not read.
        if (literal->text == "LONG DATA" && mayBeLob(type)) {
            return {.remark = msg("a LONG value that the statement does not hold")};
        }
        // To Oracle, but not to Dameng, an empty string is NULL.
        if (!isValue(literal) || (literal->kind == Kind::Text && literal->text.empty() && !m_source.dameng)) {
            return {.state = Cell::State::Null, .implied = literal->kind == Kind::ClaimedNull};
        }
        LiteralReading reading = readLiteral(*literal, type, m_source.dates);
        if (!reading.isOfType()) {
            return {.value = {literal->text},
                    .remark =
                        msg("a value that is not understood: {0}", abbreviated(literal->text, longestValueShown))};
        }
        Message remark = reading.doubt != LiteralReading::Doubt::None ? reading.remark(*literal) : Message();
        if (!reading.value) {
            return {.value = {literal->text}, .remark = std::move(remark)};
        }
        return {.state = Cell::State::Value, .value = std::move(*reading.value), .remark = std::move(remark)};
    }

    NamedChange& m_change;
    const ColumnSource& m_source;
};

void reverse(std::vector<Stated>& columns) {
    for (Stated& column : columns) {
        std::swap(column.before, column.after);
    }
}

void sortImages(Change& change) {
    for (RowImage* image : {&change.before, &change.after, &change.supplemental}) {
        std::ranges::sort(*image, {}, &ColumnData::number);
    }
}

LobEdit editOf(const LobCall& call) {
    const auto fitted = [](std::uint64_t number) {
        return static_cast<std::uint32_t>(std::min<std::uint64_t>(number, 0xFFFFFFFF));
    };
    const LobAction other = call.operation == Operation::LobTrim ? LobAction::Trim : LobAction::Erase;
    return {call.operation == Operation::LobWrite ? LobAction::Write : other, fitted(call.offset), fitted(call.amount)};
}

/// Fills the columns and the images of a change whose definition is set.
void addNamedColumns(NamedChange& change, const ColumnSource& source) {
    std::vector<Stated> stated = statedColumns(source);
    const bool unpaired = change.raw.entry.isRollback() && !source.reversed;
    if (source.statement.operation == Operation::Delete && !unpaired) {
        addUnstated(stated, *change.definition, source.dameng);
    }
    if (source.reversed) {
        reverse(stated);
    }
    ColumnNamer namer(change, source);
    Change& raw = change.raw;
    for (const Stated& column : stated) {
        const NamedColumn& named = change.columns.emplace_back(namer.name(column));
        for (const auto& [cell, image] : {std::pair{&named.before, &raw.before},
                                          {&named.after, &raw.after},
                                          {&named.supplemental, &raw.supplemental}}) {
            if (cell->isLogged()) {
                image->push_back({named.number, toBuffer(asBytes(cell->value.text)), cell->implied});
            }
        }
    }
    sortImages(raw);
    std::ranges::stable_sort(change.columns, {}, [](const NamedColumn& column) {
        return column.definition->position != 0 ? int{column.definition->position} : 0x10000 + column.number;
    });
    if (source.lobCall != nullptr) {
        NamedColumn lob = namer.name({source.statement.lobColumn, nullptr, &notLogged});
        raw.lobWork = {lob.number, {}, editOf(*source.lobCall)};
        lob.after.remark = describeEdit(raw.lobWork->edit);
        change.columns.insert(change.columns.begin(), std::move(lob));
    }
}

/// Fills the images from a statement that has numbered columns and stored bytes.
void addStoredBytes(Change& change, const ColumnSource& source) {
    std::vector<Stated> stated = statedColumns(source);
    if (source.reversed) {
        reverse(stated);
    }
    for (const Stated& column : stated) {
        const ColumnNumber number =
            parseInteger<ColumnNumber>(column.name.substr(column.name.find(' ') + 1)).value_or(0);
        for (const auto& [literal, image] : {std::pair{column.before, &change.before},
                                             {column.after, &change.after},
                                             {column.supplemental, &change.supplemental}}) {
            if (literal != nullptr && literal->kind != Kind::Missing) {
                image->push_back({number, fromHex(literal->text).value_or(ByteBuffer{}),
                                  literal->kind == Kind::ClaimedNull,
                                  literal->kind == Kind::Raw && literal->text.empty()});
            } else if (literal != nullptr && change.entry.operation != Operation::Update) {
                change.importFault = msg("the export lacks the value of {0}", column.name);
            }
        }
    }
    sortImages(change);
}

} // namespace

void ImportedExport::fill(Index& index, const std::function<void(const IndexProgress&)>& onProgress,
                          const std::stop_token& stop) const {
    // The file was read when it was opened; what is left takes too little time to be worth stopping halfway.
    IndexProgress progress{.state = IndexState::Stopped, .continuousUntil = m_imported.continuousUntil};
    if (!stop.stop_requested()) {
        for (const OracleSession& session : m_imported.sessions) {
            index.sessions().add({session.number, session.serial, false, false, session.user, session.osUser,
                                  session.host, session.terminal, session.process, session.program, session.clientInfo,
                                  session.clientId, session.transactionName});
        }
        TransactionTable& transactions = index.transactions();
        for (const ImportedTransaction& transaction : m_imported.transactions) {
            transactions.addFlags(transactions.add(transaction.entry.container, transaction.entry.xid),
                                  transaction.entry.flags);
        }
        for (const ImportedChange& change : m_imported.changes) {
            ChangeEntry entry = change.entry;
            entry.partner = entry.isRollback() ? entry.partner : ChangeId::None;
            const ChangeId id = index.changes().append(entry);
            if (entry.partner != ChangeId::None) { // Not before, since a reader may follow it at once.
                index.changes().setPartner(entry.partner, id);
            }
        }
        for (const TransactionId id : m_imported.settled) {
            const ImportedTransaction& transaction = m_imported.transactions[toNumber(id)];
            transactions.settle(id, transaction.entry, transaction.members, transaction.rollbacks);
        }
        for (const ClockTick& tick : m_imported.clock) {
            index.clock().append(tick);
        }
        progress.state = IndexState::Complete;
        progress.records = m_imported.rows;
        progress.bytesDone = progress.bytesTotal = index.catalogue().logs().front().source->size();
    }
    index.setProgress(progress);
    if (onProgress) {
        onProgress(progress);
    }
}

bool ImportedExport::read(NamedChange& change, const Dictionary& dictionary) const {
    Change& raw = change.raw;
    const ImportedChange& own = m_imported[raw.id];
    // A compensation has only the ROWID to find its row by, so its values are those of the change that it undid.
    const bool reverses = own.entry.isRollback() && own.entry.partner != ChangeId::None;
    const ImportedChange& source = reverses ? m_imported[own.entry.partner] : own;
    raw.rowId = own.rowId ? own.rowId : source.rowId;
    raw.importFault = source.fault.toMessage();

    change.definition = tableOf(raw.entry, dictionary);
    if (own.table != ImportedTableId::None) {
        const TableDefinition& implied = m_imported.tables[own.table];
        const bool fits = change.definition != nullptr && change.definition->name == implied.name;
        change.definition = fits ? change.definition : &implied;
    }
    change.table = tableName(raw.entry, change.definition);
    if (!source.parsed) {
        change.statement = own.text;
        if (raw.entry.operation == Operation::Ddl) {
            raw.ddl = {own.text, change.table.owner, change.table.name};
        } else if (!source.text.empty() && source.fault.empty()) {
            raw.importFault = msg("it changes no row");
        }
        return true;
    }

    const ColumnSource columns{source.currentStatement(), source.lobCall.get(), reverses, m_imported.dameng,
                               m_imported.dates};
    if (m_imported.dameng || !isInStoredBytes(columns.statement)) {
        if (change.definition != nullptr) {
            addNamedColumns(change, columns);
        } else {
            change.statement = own.text;
            raw.importFault = msg("its table has no name");
        }
        return true;
    }
    addStoredBytes(raw, columns);
    // LogMiner knew the table, and found that the row does not fit it.
    change.mismatch = own.table != ImportedTableId::None;
    return false;
}

} // namespace redoscope
