#include "core/model/index/Entries.h"

#include <array>

namespace redoscope {

std::string_view toString(Operation operation) {
    constexpr std::array names{"INSERT",    "UPDATE",   "DELETE",    "DDL",        "SELECT_FOR_UPDATE",
                               "LOB_WRITE", "LOB_TRIM", "LOB_ERASE", "UNSUPPORTED"};
    return names.at(toNumber(operation));
}

std::string_view toString(Outcome outcome) {
    constexpr std::array names{"open", "committed", "rolled_back", "unknown"};
    return names.at(toNumber(outcome));
}

} // namespace redoscope
