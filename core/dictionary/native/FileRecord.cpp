#include "core/dictionary/native/FileRecord.h"

#include "core/dictionary/DictionaryProblems.h"
#include "core/dictionary/native/FileSyntax.h"

#include <algorithm>

namespace redoscope {

std::string FileRecord::text() {
    auto value = fileSyntax::unescaped(word());
    expect(value.has_value());
    return std::move(value).value_or("");
}

std::size_t FileRecord::choice(std::span<const std::string_view> words) {
    const std::string_view field = word();
    auto found = std::ranges::find(words, field);
    if (found == words.end()) {
        found = std::ranges::find_if(words, [&](std::string_view other) { return equalsIgnoringCase(field, other); });
    }
    expect(found != words.end());
    return found != words.end() ? static_cast<std::size_t>(found - words.begin()) : 0;
}

bool FileRecord::yesOrNo() {
    static constexpr auto words = std::to_array<std::string_view>({"NO", "YES", "N", "Y"});
    return choice(words) % 2 == 1;
}

ColumnNumbers FileRecord::columnNumbers() {
    ColumnNumbers numbers;
    for (const std::string_view part : split(word(), ' ')) {
        if (const auto value = parseInteger<ColumnNumber>(part)) {
            numbers.push_back(*value);
        } else {
            expect(part.empty());
        }
    }
    return numbers;
}

std::optional<Problem> FileRecord::problem() const {
    constexpr std::size_t longestEcho = 60;
    // A spreadsheet fills short rows up with empty fields.
    if (m_next > m_fields.size() || !std::ranges::all_of(m_fields.subspan(m_next), &std::string_view::empty)) {
        return Problem{&problems::wrongFieldCount, {}, {m_next, m_fields.size()}};
    }
    if (m_wrongField != 0) {
        return Problem{&problems::badField, {}, {m_wrongField, abbreviated(m_fields[m_wrongField - 1], longestEcho)}};
    }
    if (m_misplaced) {
        return Problem{&problems::misplacedRecord, {}, {m_fields.front()}};
    }
    return std::nullopt;
}

} // namespace redoscope
