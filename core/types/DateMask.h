#pragma once

#include <optional>
#include <string_view>

namespace redoscope {

/// A piece of a mask of TO_DATE or TO_CHAR.
struct MaskElement {
    /// In upper case; empty for punctuation and quoted text.
    std::string_view name;
    std::string_view spelling;

    bool isYear() const { return name.ends_with("YY") || name.ends_with("RR"); }
};

/// Takes the first element off a mask that is not empty. Nothing for one that we do not have.
std::optional<MaskElement> takeMaskElement(std::string_view& mask);

} // namespace redoscope
