#include "core/logminer/views/ContentsRow.h"

#include "core/output/script/LogMinerText.h"

#include <algorithm>

namespace redoscope::logminer {
namespace {

SqlStyle styleOf(const MiningSession& session) {
    return {.pretty = session.has(MiningOption::PrintPrettySql),
            .delimiter = !session.has(MiningOption::NoSqlDelimiter),
            .rowId = !session.has(MiningOption::NoRowIdInStatement)};
}

int codeOf(Operation operation) {
    switch (operation) {
    case Operation::Insert:
        return 1;
    case Operation::Delete:
        return 2;
    case Operation::Update:
        return 3;
    case Operation::Ddl:
        return 5;
    case Operation::LobWrite:
        return 10;
    case Operation::LobTrim:
        return 11;
    case Operation::Lock:
        return 25;
    case Operation::LobErase:
        return 29; // As databases give it. The manual says 28.
    default:
        return 255;
    }
}

} // namespace

ContentsRow::ContentsRow(MiningSession& session, const ScannedRow& row) : m_session(session), m_row(row) {
    if (row.key.kind == RowKind::Change) {
        m_change = session.index().changes()[ChangeId{row.key.id}];
    }
}

const RedoBreak* ContentsRow::redoBreak() const {
    return key().kind == RowKind::Break ? &m_session.breaks()[key().id] : nullptr;
}

const TransactionEntry* ContentsRow::transaction() {
    const TransactionId id = transactionId();
    if (!m_transaction && redoBreak() == nullptr && id != TransactionId::None) {
        m_transaction = m_session.index().transactions()[id];
    }
    return m_transaction ? &*m_transaction : nullptr;
}

const NamedChange* ContentsRow::named() {
    if (m_named == nullptr && m_change) {
        m_named = m_session.named(ChangeId{key().id});
    }
    return m_named.get();
}

Scn ContentsRow::scn() {
    if (m_change || redoBreak() != nullptr) {
        return m_change ? m_change->scn : redoBreak()->scn;
    }
    return key().kind == RowKind::Start ? transaction()->firstScn : transaction()->lastScn;
}

RedoTime ContentsRow::time() {
    if (m_change || redoBreak() != nullptr) {
        return m_change ? m_change->time : redoBreak()->time;
    }
    return key().kind == RowKind::Start ? transaction()->firstTime : transaction()->lastTime;
}

RecordPosition ContentsRow::position() {
    if (m_change || redoBreak() != nullptr) {
        return m_change ? m_change->position : RecordPosition{redoBreak()->log};
    }
    return key().kind == RowKind::Start ? transaction()->firstRecord : transaction()->lastRecord;
}

std::optional<ContainerId> ContentsRow::container() {
    if (m_change) {
        return m_change->container;
    }
    return transaction() != nullptr ? std::optional(transaction()->container) : std::nullopt;
}

std::pair<std::string_view, SqlValue> ContentsRow::operation() {
    using Named = std::pair<std::string_view, SqlValue>;
    switch (key().kind) {
    case RowKind::Change:
        return {toString(m_change->operation), codeOf(m_change->operation)};
    case RowKind::Start:
        return {"START", 6};
    case RowKind::End:
        return transaction()->outcome == Outcome::Committed ? Named("COMMIT", 7) : Named("ROLLBACK", 36);
    case RowKind::Break:
        break;
    }
    // Oracle publishes no code for the first.
    return redoBreak()->block ? Named("CORRUPTED_BLOCKS", SqlValue()) : Named("MISSING_SCN", 34);
}

const TableName& ContentsRow::table() {
    if (!m_table) {
        m_table = m_change ? m_session.tableNameOf(ChangeId{key().id}) : TableName{};
    }
    return *m_table;
}

const OracleSession& ContentsRow::user() {
    if (!m_user) {
        m_user = transaction() != nullptr ? sessionOf(*transaction(), m_session.index(), m_session.dictionary())
                                          : OracleSession{};
    }
    return *m_user;
}

std::vector<std::string> ContentsRow::piecesOf(std::string statement) const {
    constexpr std::size_t longestPiece = 4000;
    constexpr std::size_t longestCharacter = 4;
    if (!m_session.request().splitsLongSql) {
        return {std::move(statement)};
    }
    std::vector<std::string> pieces;
    for (std::string_view rest = statement; !rest.empty(); rest.remove_prefix(pieces.back().size())) {
        std::size_t size = std::min(rest.size(), longestPiece);
        while (size < rest.size() && size > longestPiece - longestCharacter && (rest[size] & 0xC0) == 0x80) {
            --size;
        }
        pieces.emplace_back(rest.substr(0, size));
    }
    return pieces;
}

SqlValue ContentsRow::currentOf(const std::vector<std::string>& pieces) const {
    return key().piece < pieces.size() ? SqlValue(pieces[key().piece]) : SqlValue();
}

SqlValue ContentsRow::redoText() {
    if (m_redo) {
        return currentOf(*m_redo);
    }
    const SqlStyle style = styleOf(m_session);
    std::string statement;
    if (m_change) {
        statement = redoSql(*named(), style);
    } else if (redoBreak() == nullptr) {
        const char* const ending = transaction()->outcome == Outcome::Committed ? "commit" : "rollback";
        statement = key().kind == RowKind::Start ? "set transaction read write" : ending;
        statement += style.delimiter ? ";" : "";
    }
    m_redo = piecesOf(std::move(statement));
    return currentOf(*m_redo);
}

SqlValue ContentsRow::undoText() {
    if (!m_undo) {
        m_undo = piecesOf(m_change ? undoSql(*named(), styleOf(m_session)).value_or("") : "");
    }
    return currentOf(*m_undo);
}

bool ContentsRow::continues() {
    if (!m_session.request().splitsLongSql) {
        return false;
    }
    redoText();
    undoText();
    return key().piece + 1 < std::max(m_redo->size(), m_undo->size());
}

} // namespace redoscope::logminer
