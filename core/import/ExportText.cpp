#include "core/import/ExportText.h"

#include "core/dictionary/DictionaryProblems.h"
#include "core/io/TextFile.h"

#include <algorithm>

namespace redoscope {
namespace {

ExportText withKnownLines(std::string text) {
    std::size_t feeds = 0;
    std::size_t pairs = 0;
    for (auto at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
        ++feeds;
        pairs += at > 0 && text[at - 1] == '\r' ? 1 : 0;
    }
    if (feeds == 0) {
        std::ranges::replace(text, '\r', '\n');
    }
    if (feeds == 0 || pairs < feeds) {
        return {std::move(text)};
    }
    std::size_t size = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r' || text[at + 1] != '\n') {
            text[size++] = text[at];
        }
    }
    text.resize(size);
    return {std::move(text), true};
}

} // namespace

bool isEncodingProblem(const Problem& problem) {
    return problem.is(problems::unknownEncoding) || problem.is(problems::dictionaryEncoding) ||
           problem.is(problems::noSuchEncoding) || problem.is(problems::unmarkedUtf16) ||
           problem.is(problems::markOfOtherEncoding);
}

Result<ExportText> readExportText(const std::string& encoding, ImportLog& log) {
    auto converted = readTextKeepingLineEnds(log.file(), {encoding, &problems::unknownEncoding});
    if (converted || !isEncodingProblem(converted.error())) {
        return std::move(converted).map(withKnownLines);
    }
    return log.askForEncoding(converted.error())
        .and_then([&] { return readTextOutline(log.file()); })
        .map([](std::string text) {
            std::ranges::replace_if(text, [](char byte) { return static_cast<std::uint8_t>(byte) >= 0x80; }, '?');
            ExportText outline = withKnownLines(std::move(text));
            outline.lostLetters = true;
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

} // namespace redoscope
