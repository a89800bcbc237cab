#include "core/analysis/filter/ColumnComparison.h"
#include "core/base/Identifiers.h"
#include "core/base/Text.h"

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

[[noreturn]] void refuseOperand(const FilterOperand& operand, std::string_view expected) {
    throw FilterError{fmt::format("expected {}, found '{}'", expected, operand.text), operand.offset};
}

void setNumber(FilterOperand& operand, std::optional<std::uint64_t> number, std::string_view expected) {
    if (!number) {
        refuseOperand(operand, expected);
    }
    operand.low = operand.high = *number;
}

void setTime(FilterOperand& operand) {
    const auto time = TypedValue::parse(operand.text, ValueKind::WallClock);
    const auto first = time && time->firstMoment().nanosecond == 0 ? time->firstMoment().inRedo() : std::nullopt;
    const auto last = time ? time->lastMoment().inRedo() : std::nullopt;
    if (!first || !last) {
        refuseOperand(operand, "a time like '2026-03-07 01:44:38'");
    }
    operand.low = toNumber(*first);
    operand.high = toNumber(*last);
}

const TypedValue& addReading(FilterOperand& operand, ValueKind kind) {
    auto value = TypedValue::parse(operand.text, kind);
    if (!value) {
        refuseOperand(operand, acceptedForm(kind).english());
    }
    return operand.readings.emplace_back(std::move(*value));
}

} // namespace

const TypedValue* FilterOperand::as(ValueKind kind) const {
    const auto found = std::ranges::find(readings, kind, &TypedValue::kind);
    return found != readings.end() ? &*found : nullptr;
}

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

void readOperand(FilterNode& test) {
    FilterOperand& operand = test.operand;
    const std::string& text = operand.text;
    switch (test.field) {
    case FilterField::Time:
        return setTime(operand);
    case FilterField::Scn: {
        const auto scn = parseScn(text);
        return setNumber(operand, scn ? std::optional(toNumber(*scn)) : std::nullopt, "a whole number");
    }
    case FilterField::Xid: {
        const auto xid = parseXid(text);
        return setNumber(operand, xid ? std::optional(orderOf(*xid)) : std::nullopt, "an XID like '10.12.572'");
    }
    case FilterField::Opcode:
        if (!consistsOf(text, "0123456789.%_") || text.find_first_of(".%") == std::string::npos) {
            refuseOperand(operand, "an opcode like '11.2'");
        }
        return;
    case FilterField::Operation:
        return setNumber(operand, enumNamed(text, Operation::Unsupported),
                         "an operation such as 'INSERT', 'UPDATE', 'DELETE' or 'DDL'");
    case FilterField::Outcome:
        return setNumber(operand, enumNamed(text, Outcome::Unknown), "'committed', 'rolled_back', 'open' or 'unknown'");
    case FilterField::Rollback:
    case FilterField::Undone:
        operand.low = operand.high = addReading(operand, ValueKind::Boolean).key() == "1" ? 1 : 0;
        return;
    case FilterField::RowId:
        if (test.comparison != Comparison::Like) {
            addReading(operand, ValueKind::RowId);
        }
        return;
    case FilterField::Table:
    case FilterField::Owner:
    case FilterField::User:
        // People paste "APP"."CUST" from SQL, and no name of Oracle's can hold a double quote.
        std::erase(operand.text, '"');
        return;
    case FilterField::OldValue:
    case FilterField::NewValue:
        operand.readings = readingsOf(operand, test.comparison);
        return;
    default:
        if (!isTextField(test.field)) {
            setNumber(operand, parseInteger<std::uint64_t>(text), "a whole number");
        }
    }
}

std::vector<std::string_view> Filter::fieldNames() {
    std::vector<std::string_view> names(fields.size());
    std::ranges::transform(fields, names.begin(), &FieldName::name);
    return names;
}

} // namespace redoscope
