#include "core/output/plan/GivenNames.h"

#include "core/analysis/filter/TypedNames.h"
#include "core/base/SqlLexer.h"

namespace redoscope {

bool GivenName::matches(std::string_view other) const {
    return isQuoted ? name == other : equalsIgnoringCase(name, other);
}

std::vector<GivenName> parseGivenName(std::string_view text) {
    std::vector<GivenName> parts;
    for (const std::string_view part : splitOutsideQuotes(text, ".")) {
        auto name = parseTypedName(part);
        if (!name) {
            return {};
        }
        parts.push_back({std::move(*name), trim(part).starts_with('"')});
    }
    return parts;
}

bool matchesTable(const std::vector<GivenName>& parts, std::string_view owner, std::string_view table) {
    return (parts.size() == 1 || (parts.size() == 2 && parts.front().matches(owner))) && parts.back().matches(table);
}

std::vector<std::string_view> splitOutsideQuotes(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    bool isQuoted = false;
    std::size_t start = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        isQuoted = isQuoted != (text[place] == '"');
        if (!isQuoted && separators.find(text[place]) != std::string_view::npos) {
            parts.push_back(text.substr(start, place - start));
            start = place + 1;
        }
    }
    parts.push_back(text.substr(start));
    return parts;
}

std::optional<std::vector<std::string>> parseColumnList(std::string_view text) {
    std::vector<std::string> columns;
    for (const std::string_view column : splitOutsideQuotes(text, ",")) {
        if (const std::size_t parts = parseGivenName(column).size(); parts == 0 || parts > 3) {
            return std::nullopt;
        }
        columns.emplace_back(trim(column));
    }
    return columns;
}

bool hasWord(std::string_view text, std::string_view name) {
    const std::string upper = toUpper(text);
    const std::string word = toUpper(name);
    for (std::size_t start = upper.find(word); start != std::string::npos && !word.empty();
         start = upper.find(word, start + 1)) {
        const std::size_t end = start + word.size();
        if ((start == 0 || !isNameCharacter(upper[start - 1])) &&
            (end == upper.size() || !isNameCharacter(upper[end]))) {
            return true;
        }
    }
    return false;
}

std::string newNameIn(std::string_view statement) {
    SqlLexer lexer(statement);
    bool renames = false;
    for (SqlToken token = lexer.take(); token.kind != SqlToken::Kind::End; token = lexer.take()) {
        if (renames && token.is("TO")) {
            const SqlToken name = lexer.take();
            return lexer.accept({"."}) ? lexer.take().value() : name.value();
        }
        renames = renames || token.is("RENAME");
    }
    return {};
}

} // namespace redoscope
