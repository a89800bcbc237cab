#include "core/model/import/text/ExportText.h"

#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/base/io/TextFile.h"
#include "core/redo/log/ForeignFile.h"
#include "core/types/CharacterSets.h"

#include <algorithm>

namespace redoscope {
namespace {

bool isErrorMessage(std::string_view line) {
    // SQL Developer ends a script's output at a number of rows that its preferences set.
    return beginsWithClientError(line) ||
           (line.starts_with("Only ") && line.find(" rows currently supported") != std::string_view::npos);
}

bool endsAllLinesInCrLf(std::string_view text) {
    std::size_t at = text.find('\n');
    const bool hasLines = at != std::string_view::npos;
    while (at != std::string_view::npos && at > 0 && text[at - 1] == '\r') {
        at = text.find('\n', at + 1);
    }
    return hasLines && at == std::string_view::npos;
}

void dropReturnsBeforeFeeds(std::string& text) {
    std::size_t size = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            text[size++] = text[at];
        }
    }
    text.resize(size);
}

ExportText withKnownLines(std::string text) {
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    // A file from Windows can have been converted once more.
    constexpr int mostConversions = 2;
    int conversions = 0;
    for (; conversions < mostConversions && endsAllLinesInCrLf(text); ++conversions) {
        dropReturnsBeforeFeeds(text);
    }
    // A CR LF that is left shows that every LF was given a CR, also inside values, so that they are now as they were.
    const bool windowsLines = conversions > 0 && text.find("\r\n") == std::string::npos;
    return {std::move(text), windowsLines};
}

} // namespace

Result<ExportText> readExportText(const std::string& encoding, ImportLog& log) {
    auto converted = readTextKeepingLineEnds(log.file(), {encodingNamed(encoding), &problems::unknownEncoding});
    if (converted || !isEncodingProblem(converted.error())) {
        return std::move(converted).map(withKnownLines);
    }
    return log.askForEncoding(converted.error())
        .and_then([&] { return readTextOutline(log.file()); })
        .map([](std::string text) {
            std::ranges::replace_if(text, [](char byte) { return static_cast<std::uint8_t>(byte) >= 0x80; }, '?');
            ExportText outline = withKnownLines(std::move(text));
            outline.asciiOnly = true;
            return outline;
        });
}

std::string_view takeLine(std::string_view& text) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    while (line.ends_with('\r')) {
        line.remove_suffix(1);
    }
    return line;
}

bool isClientMessage(std::string_view line) {
    return isPromptOrFeedback(line) || isErrorMessage(line) || trim(line) == "ERROR:";
}

bool RowCounter::takeMessage(std::string_view line, std::uint32_t number) {
    if (!isClientMessage(line)) {
        return false;
    }
    if (isErrorMessage(line)) {
        m_log.add(problems::exportError, number, {trim(line)});
    } else if (const auto said = selectedRowCount(line)) {
        if (*said != m_rows && m_rows > 0) {
            m_log.add(problems::exportRowCount, number, {*said, m_rows});
        }
        m_rows = 0;
    }
    return true;
}

} // namespace redoscope
