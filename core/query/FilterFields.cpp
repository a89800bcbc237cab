#include "core/base/Text.h"
#include "core/query/FilterSyntax.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

constexpr auto fields = std::to_array<FieldName>({
    {"scn", FilterField::Scn},
    {"time", FilterField::Time},
    {"xid", FilterField::Xid},
    {"con_id", FilterField::Container},
    {"container", FilterField::Container},
    {"outcome", FilterField::Outcome},
    {"user", FilterField::User},
    {"host", FilterField::Host},
    {"program", FilterField::Program},
    {"owner", FilterField::Owner},
    {"table", FilterField::Table},
    {"object_id", FilterField::Object},
    {"operation", FilterField::Operation},
    {"rollback", FilterField::Rollback},
    {"undone", FilterField::Undone},
    {"thread", FilterField::Thread},
    {"sequence", FilterField::Sequence},
    {"block", FilterField::Block},
    {"rowid", FilterField::RowId},
    {"row_id", FilterField::RowId},
    {"opcode", FilterField::Opcode},
    {"changed", FilterField::Changed},
    {"old.", FilterField::OldValue},
    {"new.", FilterField::NewValue},
});

template <typename Enum>
std::optional<std::uint64_t> enumNamed(std::string_view name, Enum last) {
    for (std::uint8_t value = 0; value <= toNumber(last); ++value) {
        if (equalsIgnoringCase(toString(Enum{value}), name)) {
            return value;
        }
    }
    return std::nullopt;
}

} // namespace

const FieldName* findField(std::string_view word) {
    const auto* found = std::ranges::find_if(fields, [&](const FieldName& field) {
        return equalsIgnoringCase(field.name, field.name.ends_with('.') ? word.substr(0, field.name.size()) : word);
    });
    return found != fields.end() ? found : nullptr;
}

bool isTextField(FilterField field) {
    using enum FilterField;
    return field == User || field == Host || field == Program || field == Owner || field == Table || field == RowId ||
           field == OldValue || field == NewValue || field == Opcode || field == Changed;
}

FilterOperand operandFor(FilterField field, const FilterToken& token) {
    const std::string& text = token.text;
    const auto exactly = [&](std::optional<std::uint64_t> number, std::string_view expected) {
        if (!number) {
            throw FilterError{fmt::format("expected {}, found '{}'", expected, text), token.offset};
        }
        return FilterOperand{text, *number, *number};
    };
    switch (field) {
    case FilterField::Time: {
        const auto earliest = parseRedoTime(text);
        FilterOperand operand =
            exactly(earliest ? std::optional(toNumber(*earliest)) : std::nullopt, "a time like '2026-03-07 01:44:38'");
        operand.high = toNumber(*parseRedoTime(text, MissingParts::Latest));
        return operand;
    }
    case FilterField::Xid: {
        const auto xid = parseXid(text);
        return exactly(xid ? std::optional(orderOf(*xid)) : std::nullopt, "an XID like '10.12.572'");
    }
    case FilterField::Opcode:
        if (text.find_first_not_of("0123456789.%_") != std::string::npos ||
            text.find_first_of(".%") == std::string::npos) {
            exactly(std::nullopt, "an opcode like '11.2'");
        }
        return {text};
    case FilterField::Operation:
        return exactly(enumNamed(text, Operation::Unsupported),
                       "an operation such as 'INSERT', 'UPDATE', 'DELETE' or 'DDL'");
    case FilterField::Outcome:
        return exactly(enumNamed(text, Outcome::Unknown), "'committed', 'rolled_back', 'open' or 'unknown'");
    case FilterField::Rollback:
    case FilterField::Undone: {
        const bool yes = equalsIgnoringCase(text, "true") || text == "1";
        const bool valid = yes || equalsIgnoringCase(text, "false") || text == "0";
        return exactly(valid ? std::optional<std::uint64_t>(yes) : std::nullopt, "true or false");
    }
    default:
        return isTextField(field) ? FilterOperand{text} : exactly(parseInteger<std::uint64_t>(text), "a whole number");
    }
}

std::vector<std::string_view> Filter::fieldNames() {
    std::vector<std::string_view> names(fields.size());
    std::ranges::transform(fields, names.begin(), &FieldName::name);
    return names;
}

} // namespace redoscope
