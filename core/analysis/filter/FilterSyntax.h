#pragma once

#include "core/analysis/filter/Filter.h"
#include "core/types/TypedValue.h"

namespace redoscope {

enum class FilterField : std::uint8_t {
    Scn,
    Time,
    Xid,
    Container,
    Outcome,
    User,
    Host,
    Program,
    Owner,
    Table,
    Object,
    Operation,
    Rollback,
    Undone,
    Thread,
    Sequence,
    Block,
    RowId,
    OldValue,
    NewValue,
    Opcode,
    Changed,
};

enum class Comparison : std::uint8_t { Equal, Less, LessOrEqual, Greater, GreaterOrEqual, Like, IsNull };

/// A constant, in the form in which its field is compared.
struct FilterOperand {
    enum class Spelling : std::uint8_t {
        Quoted,
        DoubleQuoted,
        Bare,
        /// DATE '...' or TIMESTAMP '...'
        Time,
        /// HEXTORAW('...')
        HexToRaw,
    };

    std::string text;
    /// A date alone stands for the whole day, so a number is a range.
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    Spelling spelling = Spelling::Quoted;
    std::size_t offset = 0;
    /// Columns of one name can differ in type, so a constant for a column is read as each kind that it can be.
    std::vector<TypedValue> readings = {};

    /// Null if it is no value of that kind.
    const TypedValue* as(ValueKind kind) const;
};

/// An XID as an operand's number.
constexpr std::uint64_t orderOf(Xid xid) {
    return std::uint64_t{xid.segment} << 48 | std::uint64_t{xid.slot} << 32 | xid.sequence;
}

constexpr Xid xidAt(std::uint64_t order) {
    return {static_cast<std::uint16_t>(order >> 48), static_cast<std::uint16_t>(order >> 32),
            static_cast<std::uint32_t>(order)};
}

struct FilterNode {
    enum class Kind : std::uint8_t { All, Any, Not, Compare, Search };

    Kind kind = Kind::Compare;
    std::vector<FilterNode> children;
    FilterField field{};
    /// For OldValue and NewValue.
    std::string column;
    Comparison comparison = Comparison::Equal;
    FilterOperand operand;
    /// Of the field, in the filter's text.
    std::size_t offset = 0;

    bool testsColumn() const {
        return kind == Kind::Compare && (field == FilterField::OldValue || field == FilterField::NewValue);
    }
    bool readsLogs() const;
};

struct FilterToken {
    enum class Kind : std::uint8_t { Word, Text, QuotedName, Symbol, End };

    Kind kind = Kind::End;
    std::string text;
    std::size_t offset = 0;
};

struct FieldName {
    std::string_view name;
    FilterField field;
};

/// Null if the word is no field. A word that begins with old. or new. is that field.
const FieldName* findField(std::string_view word);
bool isTextField(FilterField field);
/// Reads the text of a test's operand as its field requires. Throws FilterError.
void readOperand(FilterNode& test);

/// Without the `where` before it and the `;` after it.
std::string_view bareCondition(std::string_view text);

// These throw FilterError for what would otherwise pass for a word.
void refuseStrayTokens(const std::vector<FilterToken>& tokens);
/// For any character that is neither of a name nor allowed, and for a word with nothing but those that are allowed.
void refusePunctuation(const FilterToken& word, std::string_view allowed);
/// For a keyword or a function.
void refuseSqlWord(const FilterToken& word, const FilterToken& next);

/// These throw FilterError. The tokens end with one of kind End.
std::vector<FilterToken> tokenizeFilter(std::string_view text);
FilterNode parseFilter(std::string_view text);

} // namespace redoscope
