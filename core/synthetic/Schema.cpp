#include "core/synthetic/Schema.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope::synthetic {

std::uint32_t Column::dictionaryLength() const {
    if (length != 0) {
        return length;
    }
    using enum DataType;
    static const std::map<DataType, std::uint32_t> usual{{Varchar2, 4000},
                                                         {Number, 22},
                                                         {Date, 7},
                                                         {Raw, 2000},
                                                         {RowId, 10},
                                                         {Char, 1},
                                                         {BinaryFloat, 4},
                                                         {BinaryDouble, 8},
                                                         {Clob, 4000},
                                                         {Blob, 4000},
                                                         {Json, 8200},
                                                         {Vector, 8200},
                                                         {Timestamp, 11},
                                                         {TimestampWithZone, 13},
                                                         {IntervalYearToMonth, 5},
                                                         {IntervalDayToSecond, 11},
                                                         {UniversalRowId, 4000},
                                                         {TimestampWithLocalZone, 11},
                                                         {Boolean, 1}};
    const auto found = usual.find(type);
    return found != usual.end() ? found->second : 0;
}

std::optional<std::int16_t> Column::dictionaryScale() const {
    constexpr std::int16_t nanoseconds = 9;
    if (infoOf(type).sizes == DataTypeInfo::Sizes::Fraction) {
        return scale.value_or(nanoseconds);
    }
    return type == DataType::Number && precision ? scale.value_or(0) : scale;
}

ColumnNumber TableSchema::columnNumber(std::string_view columnName) const {
    const auto found = std::ranges::find(columns, columnName, &Column::name);
    if (found == columns.end()) {
        throw std::invalid_argument(name + " has no column " + std::string(columnName));
    }
    return static_cast<ColumnNumber>(found - columns.begin() + 1);
}

} // namespace redoscope::synthetic
