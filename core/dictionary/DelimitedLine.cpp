#include "core/dictionary/DelimitedLine.h"

#include "core/base/Text.h"
#include "core/dictionary/DelimitedText.h"

namespace redoscope {
namespace {

/// A tab counts only where nothing else ends the first field, since SQL*Plus pads with tabs.
char separatorOf(std::string_view line) {
    constexpr std::string_view punctuation = ",;|";
    line = trim(line);
    const auto first = line.find_first_of(",;|\t");
    if (first == std::string_view::npos) {
        return ',';
    }
    const char next = trim(line.substr(first)).front();
    return punctuation.find(next) != std::string_view::npos ? next : '\t';
}

/// Also takes off the no-break spaces that come with text pasted from a web page.
std::string_view withoutPadding(std::string_view field) {
    for (field = trim(field); field.starts_with(noBreakSpace);) {
        field = trim(field.substr(noBreakSpace.size()));
    }
    while (field.ends_with(noBreakSpace)) {
        field = trim(field.substr(0, field.size() - noBreakSpace.size()));
    }
    return field;
}

std::string toField(std::string_view text) {
    text = withoutPadding(text);
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) {
        return std::string(text);
    }
    // A name cannot hold a double quote, so any inside are a second layer around it.
    std::string field(text);
    std::erase(field, '"');
    return std::string(withoutPadding(field));
}

} // namespace

std::vector<std::string> splitFields(std::string_view line) {
    const char separator = separatorOf(line);
    std::vector<std::string> fields;
    std::size_t start = 0;
    bool inQuotes = false;
    bool inBrackets = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '"') {
            inQuotes = !inQuotes;
        } else if (!inQuotes && (line[at] == '(' || line[at] == ')')) {
            inBrackets = line[at] == '(';
        } else if (line[at] == separator && !inQuotes && !inBrackets) {
            fields.push_back(toField(line.substr(start, at - start)));
            start = at + 1;
        }
    }
    fields.push_back(toField(line.substr(start)));
    return fields;
}

} // namespace redoscope
