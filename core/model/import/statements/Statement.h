#pragma once

#include "core/base/Message.h"
#include "core/model/index/Entries.h"

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace redoscope {

/// How many bytes of a value from the export a message quotes.
inline constexpr std::size_t longestValueShown = 60;

/// Thrown where a statement is not of a form that LogMiner writes.
struct SqlSyntaxError {
    Message cause;
};

/// A value as a statement spells it.
struct Literal {
    enum class Kind : std::uint8_t {
        Null,
        /// Any string in quotes, which is also how Oracle's LogMiner writes numbers.
        Text,
        NationalText,
        Number,
        Date,
        Timestamp,
        ZonedTimestamp,
        YearToMonth,
        DayToSecond,
        /// Hex digits.
        Raw,
        Clob,
        Blob,
        Json,
        Xml,
        Vector,
        Boolean,
        /// The statement does not give the value. The text is a remark in English, which remarkOf() makes a Message.
        Missing,
        /// A NULL that only SQL_UNDO claims, as it does of every old LOB.
        ClaimedNull,
    };

    Kind kind = Kind::Null;
    std::string text;
    /// The format of TO_DATE and its like, if they have one. For a missing value, the argument of its remark.
    std::string mask;

    static Literal missing(MessageId remark) { return {Kind::Missing, remark.english()}; }

    bool isEmptyLob() const { return (kind == Kind::Clob || kind == Kind::Blob || kind == Kind::Json) && text.empty(); }
    bool operator==(const Literal&) const = default;
};

struct Term {
    std::string column;
    Literal value;
};

using Terms = std::vector<Term>;

/// Null if no term is of that column.
const Literal* findTerm(const Terms& terms, std::string_view column);
void setTerm(Terms& terms, Term term);

/// An INSERT, UPDATE, DELETE or SELECT FOR UPDATE of one row.
struct Statement {
    Operation operation = Operation::Unsupported;
    std::string owner;
    std::string table;
    /// VALUES or SET.
    Terms values;
    /// WHERE, apart from the ROWID.
    Terms conditions;
    std::string rowId;
    /// The column that a SELECT takes the LOB locator of.
    std::string lobColumn;
};

/// Takes Oracle's compact and pretty forms, and Dameng's. Throws SqlSyntaxError, as do the next two.
Statement parseStatement(std::string_view text);
/// For a statement that parseStatement() refuses, since some of its strings have quotes that are not doubled.
Statement parseUndoubledStatement(std::string_view text);

/// A call of DBMS_LOB.
struct LobCall {
    Operation operation = Operation::LobWrite;
    /// Counts characters for a CLOB and bytes for a BLOB. For a trim, it is the length that is left.
    std::uint64_t amount = 0;
    /// The first character or byte has offset 1.
    std::uint64_t offset = 1;
    Literal data;
};

/// The PL/SQL of a row about a LOB: it selects a locator, or works on one, or both.
struct LobBlock {
    std::optional<Statement> locator;
    std::vector<LobCall> calls;
    /// Whether a string had quotes that were not doubled.
    bool recovered = false;
};

LobBlock parseLobBlock(std::string_view text);

/// The owner, which may be empty, and the table of CREATE, ALTER, DROP or TRUNCATE TABLE.
std::optional<std::pair<std::string, std::string>> tableOfDdl(std::string_view text);

/// Whether the text begins like an INSERT, UPDATE or DELETE.
bool beginsRowStatement(std::string_view text);
/// Whether it begins like DDL.
bool beginsDdl(std::string_view text);
/// Whether it begins like anything that SQL_REDO holds.
bool beginsStatement(std::string_view text);

} // namespace redoscope
