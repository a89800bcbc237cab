#include "core/base/io/CsvLine.h"

#include "core/base/Text.h"

#include <algorithm>

namespace redoscope {
namespace {

bool beginsLikeFormula(std::string_view text) {
    return !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos;
}

/// The number can have any size and precision. "~" is the infinity of NUMBER, and "Inf" that of the binary floats.
bool isNumberWithSign(std::string_view text) {
    if (!text.starts_with('-') && !text.starts_with('+')) {
        return false;
    }
    text.remove_prefix(1);
    double ignored = 0;
    const auto parsed = std::from_chars(text.data(), text.data() + text.size(), ignored);
    const bool isDecimal = text.find_first_of("0123456789.") == 0 && parsed.ptr == text.data() + text.size();
    return isDecimal || text == "Inf" || text == "~";
}

bool needsGuard(std::string_view value) {
    return looksGuarded(value) || (beginsLikeFormula(value) && !isNumberWithSign(value));
}

bool needsCsvQuotes(std::string_view field) {
    return field.find_first_of(",;\"\r\n") != std::string_view::npos;
}

bool canCarrySignature(std::string_view field) {
    return !field.empty() && !needsCsvQuotes(field);
}

} // namespace

std::string csvLine(std::vector<std::string> values, CsvGuard guard) {
    bool lacksSignature = false;
    for (std::string& value : values) {
        if (guard != CsvGuard::None && needsGuard(value)) {
            value.insert(0, 1, '\'');
            lacksSignature = guard == CsvGuard::SignedApostrophe;
        }
    }
    for (std::string& field : values) {
        const bool signs = lacksSignature && canCarrySignature(field);
        if (signs || needsCsvQuotes(field)) {
            field = enquote(field, '"');
        }
        lacksSignature = lacksSignature && !signs;
    }
    return join(values, ",");
}

bool looksGuarded(std::string_view field) {
    return field.starts_with('\'') &&
           beginsLikeFormula(field.substr(std::min(field.find_first_not_of('\''), field.size())));
}

void removeGuards(std::vector<std::string>& fields) {
    for (std::string& field : fields) {
        field.erase(0, looksGuarded(field) ? 1 : 0);
    }
}

bool isOwnCsvLine(std::string_view line, std::vector<std::string> fields) {
    if (std::ranges::any_of(fields, looksGuarded) && std::ranges::none_of(fields, canCarrySignature)) {
        return false;
    }
    removeGuards(fields);
    return csvLine(std::move(fields), CsvGuard::SignedApostrophe) == line;
}

} // namespace redoscope
