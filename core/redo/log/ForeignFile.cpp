#include "core/redo/log/ForeignFile.h"

#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/redo/log/LogOpener.h"
#include "core/redo/log/LogProblems.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

bool hasAnyOf(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

/// Those that we unpack come here only if they are packed too deep.
const char* packerOf(std::string_view start) {
    constexpr auto packers = std::to_array<std::pair<std::string_view, const char*>>({{"\x1f\x8b", "gzip"},
                                                                                      {"\x28\xb5\x2f\xfd", "zstd"},
                                                                                      {"PK\x03\x04", "zip"},
                                                                                      {"BZh", "bzip2"},
                                                                                      {"\xfd\x37zXZ", "xz"},
                                                                                      {"\x1f\x9d", "compress (.Z)"},
                                                                                      {"7z\xbc\xaf\x27\x1c", "7-Zip"},
                                                                                      {"Rar!\x1a\x07", "RAR"},
                                                                                      {"\x04\x22\x4d\x18", "lz4"}});
    const auto* found = std::ranges::find_if(packers, [&](const auto& one) { return start.starts_with(one.first); });
    return found != packers.end() ? found->second : nullptr;
}

/// All that we look for is ASCII, so it is enough to drop a byte-order mark and the zeros of UTF-16.
std::string asciiOutline(std::string_view start) {
    const bool isWide = start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff");
    std::string text(start.substr(isWide ? 2 : 0));
    if (isWide) {
        std::erase(text, '\0');
    }
    return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text;
}

std::optional<Problem> nameForeignText(const std::string& name, std::string_view text) {
    constexpr std::size_t longestQuote = 300;
    const std::string upper = toUpper(text);
    if (isMarkup(text)) {
        if (hasAnyOf(upper, {"<WORKBOOK", "OFFICE:SPREADSHEET"})) {
            return Problem{&problems::workbook, name};
        }
        const bool isHtml = hasAnyOf(upper, {"<HTML", "<TABLE>", "<TABLE ", "<BR>", "<P>"});
        return Problem{&problems::markup, name, {isHtml ? "HTML" : "XML"}};
    }
    if (isSavedAsInserts(text)) {
        return Problem{&problems::savedAsInserts, name};
    }
    const bool hasStatements =
        hasAnyOf(upper, {"INSERT INTO \"", "DELETE FROM \"", "UPDATE \"", "SET TRANSACTION READ WRITE"});
    std::uint32_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (!hasStatements && beginsWithClientError(line)) {
            const std::string quote = abbreviated(trim(line), longestQuote);
            return Problem{.kind = &problems::onlyAnError, .file = name, .arguments = {quote}, .line = number};
        }
    }
    if (!hasStatements && std::ranges::any_of(split(text, '\n'), [](auto line) { return saysNoRows(trim(line)); })) {
        return Problem{&problems::noRowsSelected, name};
    }
    if (hasStatements || hasAnyOf(upper, {"SQL_REDO", "SQL_UNDO"})) {
        return Problem{&problems::exportAmongLogs, name};
    }
    return std::nullopt;
}

} // namespace

std::optional<Problem> nameForeignBytes(const ByteSource& source) {
    constexpr std::uint64_t searched = 16U << 10;
    const ByteBuffer bytes = readStart(source, searched).value_or(ByteBuffer());
    const std::string_view start = asText(bytes);
    if (const char* packer = packerOf(start)) {
        return Problem{&problems::compressedFile, source.name(), {packer}};
    }
    if (start.starts_with("\xd0\xcf\x11\xe0")) { // The old .xls, and any workbook with a password.
        return Problem{&problems::workbook, source.name()};
    }
    const std::string text = asciiOutline(start);
    return text.find('\0') >= text.find('\n') ? nameForeignText(source.name(), text) : std::nullopt;
}

std::optional<Problem> nameForeignFile(const std::string& path) {
    Problems ignored;
    const auto opened = LogOpener(ignored).open({path});
    if (opened.size() != 1 || opened.front().log) {
        return std::nullopt;
    }
    const Problem& refusal = opened.front().log.error();
    const bool isNamed = isUnreadForm(refusal) || refusal.is(problems::onlyAnError) ||
                         refusal.is(problems::noRowsSelected) || refusal.is(problems::emptyFile);
    return isNamed ? std::optional(refusal) : std::nullopt;
}

bool isUnreadForm(const Problem& problem) {
    using namespace problems;
    return problem.is(workbook) || problem.is(markup) || problem.is(savedAsInserts) || problem.is(lockedZip) ||
           problem.is(compressedFile);
}

bool isNoLog(const Problem& problem) {
    using namespace problems;
    return isUnreadForm(problem) || problem.kind->code == notRedo.code || problem.is(emptyFile) ||
           problem.is(onlyAnError) || problem.is(noRowsSelected);
}

bool isPartOfWorkbook(std::string_view member) {
    return member.starts_with("xl/") || member == "content.xml";
}

bool isMarkup(std::string_view start) {
    start = trim(start);
    // SET MARKUP HTML ON without SPOOL ON writes no head, and its prompt can come first.
    const std::string opening = toUpper(start.substr(0, 10));
    if (opening.starts_with("SQL&GT;")) {
        return true;
    }
    // The XML and HTML of SQLcl come below the query that it shows.
    if (typedAfterPrompt(start.substr(0, start.find('\n')))) {
        const std::string upper = toUpper(start.substr(0, start.find('"')));
        return hasAnyOf(upper, {"\n<?XML", "\n<!DOCTYPE", "\n<HTML", "\n<P>", "\n<BR>", "\nSQL&GT;"});
    }
    const std::string_view tag = start.substr(0, start.find('>'));
    return start.starts_with('<') && tag.size() < start.size() && opening.find("<NULL>") != 0 &&
           (opening.find_first_of("?!") == 1 || hasAnyOf(start, {"</", "/>", "<br>"}));
}

bool isSavedAsInserts(std::string_view start) {
    const std::string upper = toUpper(start);
    constexpr auto preamble = std::to_array<std::string_view>({"REM ", "SET ", "PROMPT ", "--"});
    for (const std::string_view line : split(upper, '\n')) {
        if (line.starts_with("INSERT INTO ")) {
            const auto from = static_cast<std::size_t>(line.data() - upper.data());
            const std::string_view head = std::string_view(upper).substr(from, upper.find("VALUES", from) - from);
            // LogMiner's own statements have no blank before their columns.
            return hasAnyOf(head, {"SQL_REDO", "SQL_UNDO"}) && !hasAnyOf(head, {"\"(\""});
        }
        const auto opens = [&](std::string_view word) { return line.starts_with(word); };
        if (!trim(line).empty() && !isPromptOrFeedback(line) && std::ranges::none_of(preamble, opens)) {
            break;
        }
    }
    return false;
}

bool beginsWithClientError(std::string_view line) {
    // SQL Developer and DBeaver put words of their own in front.
    if (line.starts_with("SQL Error")) {
        line.remove_prefix(std::min(line.find("ORA-"), line.size()));
    }
    const auto hasCode = [&](std::string_view opening, std::string_view closing) {
        const std::size_t end = line.find_first_not_of("0123456789", opening.size());
        return line.starts_with(opening) && end != std::string_view::npos && end >= opening.size() + 3 &&
               line.substr(end).starts_with(closing);
    };
    return hasCode("ORA-", ":") || hasCode("SP2-", ":") || hasCode("TNS-", ":") || hasCode("[-", "]:");
}

} // namespace redoscope
