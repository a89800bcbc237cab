#include "core/base/io/ClientLines.h"

#include "core/base/Text.h"

#include <algorithm>
#include <array>
#include <string>

namespace redoscope {
namespace {

constexpr std::size_t longestClientPhrase = 100;
constexpr std::string_view feedbackDigits = "0123456789";

/// Each 9 of the pattern stands for a digit.
bool beginsInShape(std::string_view text, std::string_view pattern) {
    return std::ranges::equal(text.substr(0, pattern.size()), pattern, [](char found, char wanted) {
        return wanted == '9' ? found >= '0' && found <= '9' : found == wanted;
    });
}

/// SET TIME ON puts the time before each prompt and line number.
std::string_view withoutClockTime(std::string_view line) {
    constexpr std::string_view clock = "99:99:99 ";
    return line.substr(beginsInShape(line, clock) ? clock.size() : 0);
}

/// Words with single blanks between them, as against the fields or the padded columns of a row.
bool isClientPhrase(std::string_view text) {
    return text.size() <= longestClientPhrase && text.find_first_of("\"',;|\t<>={") == std::string_view::npos &&
           text.find("  ") == std::string_view::npos && !text.starts_with(' ');
}

bool beginsClientCommand(std::string_view typed) {
    constexpr auto commands = std::to_array<std::string_view>(
        {"ALTER", "BEGIN", "CLEAR",   "COL",   "COLUMN", "COMMIT",   "CONN", "CONNECT", "DECLARE", "DEFINE",
         "DESC",  "EXEC",  "EXECUTE", "EXIT",  "PROMPT", "QUIT",     "R",    "REM",     "RUN",     "SELECT",
         "SET",   "SHOW",  "SPO",     "SPOOL", "START",  "WHENEVER", "WITH", "/"});
    return typed.starts_with('@') || typed.starts_with("--") ||
           std::ranges::count(commands, toUpper(typed.substr(0, typed.find_first_of(" ;")))) > 0;
}

/// Such as "Elapsed: 00:00:00.01".
bool isTimingLine(std::string_view line) {
    constexpr std::string_view clock = "99:99:99.99";
    const std::string_view label = line.substr(0, line.find_first_of(feedbackDigits));
    return trim(label).ends_with(':') && isClientPhrase(trim(label)) && !label.starts_with(' ') &&
           line.size() <= label.size() + clock.size() + 1 && beginsInShape(line.substr(label.size()), clock);
}

} // namespace

std::optional<std::string_view> typedAfterPrompt(std::string_view line) {
    line = withoutClockTime(withoutByteOrderMark(line));
    const std::size_t end = line.substr(0, longestClientPhrase).find('>');
    if (end == 0 || end == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view prompt = line.substr(0, end);
    const std::string_view typed = trim(line.substr(end + 1));
    // A folded statement can have a > too, but no command comes after it.
    const bool namesSession = prompt.find('@') != std::string_view::npos || prompt.ends_with("SQL");
    const bool isPrompt =
        prompt == "SQL" || (isClientPhrase(prompt) && (typed.empty() ? namesSession : beginsClientCommand(typed)));
    return isPrompt ? std::optional(typed) : std::nullopt;
}

std::optional<std::uint64_t> selectedRowCount(std::string_view line) {
    line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    // A client that lacks the letters of its language prints question marks.
    if (!line.ends_with('.') && !line.ends_with("。") && !line.ends_with("??") && !line.ends_with(" rows got")) {
        return std::nullopt;
    }
    const std::size_t first = std::min(line.find_first_of(feedbackDigits), line.size());
    const std::string_view before = line.substr(0, first);
    std::string_view after = line.substr(std::min(line.find_first_not_of(feedbackDigits, first), line.size()));
    std::string digits(line.substr(first, line.size() - first - after.size()));
    for (; beginsInShape(after, ",999") || beginsInShape(after, ".999"); after.remove_prefix(4)) { // As SQLcl does.
        digits += after.substr(1, 3);
    }
    // Chinese and Japanese need no blank around the number.
    const auto setsApart = [](char next) { return next == ' ' || next == '?' || (next & 0x80) != 0; };
    const bool standsAlone = (before.empty() || setsApart(before.back())) && !after.empty() &&
                             (setsApart(after.front()) || (after == "." && !before.empty()));
    const bool isSentence = standsAlone && after.find_first_of(feedbackDigits) == std::string_view::npos &&
                            !before.starts_with('#') && !before.starts_with("--") &&
                            isClientPhrase(std::string(before) + '0' + std::string(after));
    return isSentence ? parseInteger<std::uint64_t>(digits) : std::nullopt;
}

bool saysNoRows(std::string_view line) {
    // This feedback has no number to recognise it by, so its translations are listed.
    constexpr auto openings = std::to_array<std::string_view>(
        {"no rows selected", "Es wurden keine Zeilen ausgew", "aucune ligne s", "ninguna fila seleccionada", "未选定行",
         "レコードが選択されませんでした", "строки не выбраны"});
    return line == "no rows" || selectedRowCount(line) == 0U ||
           std::ranges::any_of(openings, [&](std::string_view opening) { return line.starts_with(opening); });
}

bool isPromptOrFeedback(std::string_view line) {
    constexpr auto openings = std::to_array<std::string_view>(
        {"Elapsed:", "PL/SQL procedure success", "Session altered.",
         "used time: ", "已用时间: ", "DMSQL executed successfully", "DMSQL 过程已成功完成"});
    return typedAfterPrompt(line) || selectedRowCount(line) || saysNoRows(line) || isTimingLine(line) ||
           std::ranges::any_of(openings, [&](std::string_view opening) { return line.starts_with(opening); });
}

bool isEchoedQuery(std::string_view line) {
    const std::string upper = ' ' + toUpper(line) + ' ';
    const std::string_view text = trim(withoutClockTime(line));
    const bool numbered = parseInteger<unsigned>(text.substr(0, text.find_first_of(" *"))).has_value();
    return numbered || text.starts_with("--") || text.starts_with('#') || upper.find(" SELECT ") != std::string::npos ||
           upper.find(" FROM ") != std::string::npos;
}

std::string_view withoutByteOrderMark(std::string_view line) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return line.substr(line.starts_with(mark) ? mark.size() : 0);
}

} // namespace redoscope
