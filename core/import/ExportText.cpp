#include "core/import/ExportText.h"

#include "core/base/Text.h"
#include "core/io/TextFile.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace redoscope {
namespace {

Result<std::string> convert(std::string_view text, const std::string& encoding, const ImportLog& log) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    if (status > U_ZERO_ERROR) {
        return tl::unexpected(log.problem(problems::noSuchEncoding, {}, {encoding}));
    }
    ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    const icu::UnicodeString units(text.data(), static_cast<std::int32_t>(text.size()), converter.getAlias(), status);
    if (status > U_ZERO_ERROR) {
        return tl::unexpected(log.problem(problems::unknownEncoding, {}, {encoding}));
    }
    std::string converted;
    units.toUTF8String(converted);
    return converted;
}

Result<std::string> fromOtherEncoding(std::string_view text, const std::string& encoding, const ImportLog& log) {
    // The bytes cannot tell their encoding: Korean and Russian text is often valid GB18030 too.
    if (!encoding.empty()) {
        return convert(text, encoding, log);
    }
    std::uint32_t line = 1;
    for (std::string_view rest = text; isValidUtf8(takeLine(rest));) {
        ++line;
    }
    return tl::unexpected(log.problem(problems::unknownEncoding, line, {"UTF-8"}));
}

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

Result<ExportText> readExportText(const std::string& encoding, ImportLog& log) {
    return readTextKeepingLineEnds(log.file()).and_then([&](std::string text) -> Result<ExportText> {
        if (isValidUtf8(text)) {
            return withKnownLines(std::move(text));
        }
        auto converted = fromOtherEncoding(text, encoding, log);
        if (converted) {
            return withKnownLines(std::move(*converted));
        }
        return log.askForEncoding(converted.error()).map([&] {
            std::ranges::replace_if(text, [](char byte) { return static_cast<std::uint8_t>(byte) >= 0x80; }, '?');
            ExportText outline = withKnownLines(std::move(text));
            outline.lostLetters = true;
            return outline;
        });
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
