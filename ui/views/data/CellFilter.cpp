#include "ui/views/data/CellFilter.h"

#include "core/analysis/filter/FilterText.h"
#include "core/base/Text.h"
#include "ui/shared/texts/ChangeConditions.h"

namespace redoscope::ui {
namespace {

/// abbreviated() has left an ellipsis at its end.
bool isCutForGrid(const Value& value) {
    return value.text.size() >= longestValueInGrid && value.text.ends_with("…");
}

bool needsHextoraw(const Value& value, const ColumnType& type) {
    return !value.decoded() && type.dataType != DataType::Unknown;
}

std::string equalityWith(const Value& value, const std::string& field, const ColumnType& type) {
    if (needsHextoraw(value, type)) {
        return field + " = hextoraw('" + value.text + "')";
    }
    // This condition never goes into the filter bar, so it can hold a text of several lines.
    const bool isWholeText = valueKindOf(type) == ValueKind::Text && !isCutForGrid(value);
    return isWholeText ? equalsCondition(field, value.text) : columnCondition(field, value.text, type);
}

} // namespace

bool CellFilter::passes(const DataCell& cell) const {
    const auto isSame = [this](const Cell& other) {
        return other.state == value.state && other.value.fault == value.value.fault &&
               abbreviated(other.value.text, longestValueInGrid) == value.value.text;
    };
    const bool matches = !cell.isAbsent && (isSame(cell.cell) || (cell.replaced && isSame(*cell.replaced)));
    return matches != excludes;
}

bool CellFilter::isCondition() const {
    return column.role == DataColumn::Role::Value && value.isLogged() &&
           !(needsHextoraw(value.value, column.type) && isCutForGrid(value.value)) && Filter::parse(condition());
}

std::string CellFilter::condition() const {
    const std::string field = columnField("new", column.name);
    if (value.state == Cell::State::Null) {
        return field + (excludes ? " is not null" : " is null");
    }
    const std::string equal = equalityWith(value.value, field, column.type);
    // In SQL's logic, NULL would not differ from the value either.
    return excludes ? "(not " + equal + " or " + field + " is null)" : equal;
}

} // namespace redoscope::ui
