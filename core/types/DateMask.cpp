#include "core/types/DateMask.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <locale>

namespace redoscope {

std::optional<MaskElement> takeMaskElement(std::string_view& mask) {
    // Of two that begin alike, the longer comes first. SSSSS and DDD are here so as not to be read as shorter ones.
    static constexpr auto names = std::to_array<std::string_view>(
        {"YYYY", "SYYYY", "RRRR", "YY",   "RR", "MONTH", "MON", "MM",  "MI",  "DDD",  "DD",
         "DAY",  "DY",    "HH24", "HH12", "HH", "SSSSS", "SS",  "AM",  "PM",  "A.M.", "P.M.",
         "AD",   "BC",    "A.D.", "B.C.", "FM", "FX",    "FF1", "FF2", "FF3", "FF4",  "FF5",
         "FF6",  "FF7",   "FF8",  "FF9",  "FF", "X",     "TZH", "TZM", "TZR", "TZD"});
    const std::string_view all = mask;
    if (const auto close = all.front() == '"' ? all.find('"', 1) : std::string_view::npos;
        close != std::string_view::npos) {
        mask.remove_prefix(close + 1);
        return MaskElement{{}, all.substr(1, close - 1)};
    }
    if (!std::isalnum(all.front(), std::locale::classic())) {
        mask.remove_prefix(1);
        return MaskElement{{}, all.substr(0, 1)};
    }
    const auto* const name = std::ranges::find_if(names, [&](std::string_view candidate) {
        return equalsIgnoringCase(all.substr(0, candidate.size()), candidate);
    });
    if (name == names.end() || *name == "SSSSS" || *name == "DDD") {
        return std::nullopt;
    }
    mask.remove_prefix(name->size());
    return MaskElement{*name, all.substr(0, name->size())};
}

} // namespace redoscope
