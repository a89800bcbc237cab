#pragma once

#include "core/query/Filter.h"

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
    std::string text;
    /// A date alone stands for the whole day, so a number is a range.
    std::uint64_t low = 0;
    std::uint64_t high = 0;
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
/// Throws FilterError.
FilterOperand operandFor(FilterField field, const FilterToken& token);

/// These throw FilterError. The tokens end with one of kind End.
std::vector<FilterToken> tokenizeFilter(std::string_view text);
FilterNode parseFilter(std::string_view text);

} // namespace redoscope
