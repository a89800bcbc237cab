#pragma once

#include "core/analysis/filter/Filter.h"
#include "core/analysis/filter/FilterFields.h"
#include "core/types/TypedValue.h"

namespace redoscope {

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

/// Packs an XID into one number that sorts as XIDs do.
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
    /// Null unless the kind is Compare.
    const FilterField* field = nullptr;
    /// The name after old. or new.
    std::string column;
    Comparison comparison = Comparison::Equal;
    FilterOperand operand;
    /// Where the field stands in the filter's text.
    std::size_t offset = 0;

    bool tests(FieldScope scope) const { return field != nullptr && field->scope == scope; }
    bool testsColumn() const { return field != nullptr && field->type == FieldType::Column; }
    /// Whether the column is given by its number, as in old."COL 1".
    bool testsUnnamedColumn() const;
    /// Whether it takes all of its children, and not just one, to give the node that truth.
    bool needsAllChildren(bool wanted) const { return kind == Kind::Not || (kind == Kind::All) == wanted; }
    bool readsLogs() const;
};

struct FilterToken {
    enum class Kind : std::uint8_t { Word, Text, QuotedName, Symbol, End };

    Kind kind = Kind::End;
    std::string text;
    std::size_t offset = 0;
};

/// Without the `where` before it and the `;` after it.
std::string_view bareCondition(std::string_view text);

// These three throw FilterError for SQL, shell syntax and typographic marks that would otherwise be searched for.

void refuseStrayTokens(const std::vector<FilterToken>& tokens);
/// Refuses a character that is neither part of a name nor in `allowed`, and a word that has only allowed ones.
void refusePunctuation(const FilterToken& word, std::string_view allowed);
/// Refuses an SQL keyword or a call of a function.
void refuseSqlWord(const FilterToken& word, const FilterToken& next);

/// These throw FilterError. The tokens end with one of kind End.
std::vector<FilterToken> tokenizeFilter(std::string_view text);
FilterNode parseFilter(std::string_view text);

} // namespace redoscope
