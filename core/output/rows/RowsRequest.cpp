#include "core/output/rows/RowsRequest.h"

#include "core/types/TimeLiteral.h"

namespace redoscope {

std::optional<PointInTime> parsePointInTime(std::string_view text) {
    if (const auto scn = parseScn(text)) {
        return *scn;
    }
    const auto time = parseRedoTime(text);
    return time ? std::optional<PointInTime>(*time) : std::nullopt;
}

} // namespace redoscope
