#include "core/io/TextFile.h"

#include "core/io/FileSystem.h"

#include <unicode/ustring.h>

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::uint64_t startSize = 8192;
/// ICU counts in 32 bits, and UTF-8 can be half as long again as UTF-16.
constexpr std::uint64_t maximumMegabytes = 1024;

std::optional<ByteOrder> utf16Order(Bytes bytes) {
    if (bytes.size() < 2) {
        return std::nullopt;
    }
    // Without a mark, the first character tells: it is ASCII in any file that we read.
    for (const ByteOrder order : {ByteOrder::Little, ByteOrder::Big}) {
        const std::uint16_t first = loadU16(bytes.data(), order);
        if (first == 0xFEFF || (first >= '\t' && first <= '~')) {
            return order;
        }
    }
    return std::nullopt;
}

/// With `replacement` U_SENTINEL, half a surrogate pair gives nothing.
std::optional<std::string> fromUtf16(Bytes bytes, ByteOrder order, UChar32 replacement) {
    std::u16string units(bytes.size() / 2, u'\0');
    for (std::size_t i = 0; i < units.size(); ++i) {
        units[i] = loadU16(&bytes[2 * i], order);
    }
    std::string text(units.size() * 3, '\0');
    std::int32_t length = 0;
    UErrorCode status = U_ZERO_ERROR;
    u_strToUTF8WithSub(text.data(), static_cast<std::int32_t>(text.size()), &length, units.data(),
                       static_cast<std::int32_t>(units.size()), replacement, nullptr, &status);
    if (status > U_ZERO_ERROR) {
        return std::nullopt;
    }
    text.resize(static_cast<std::size_t>(length));
    return text;
}

std::string withPlainLines(std::string_view text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    constexpr char dosEndOfFile = '\x1A';
    while (text.starts_with(byteOrderMark)) {
        text.remove_prefix(byteOrderMark.size());
    }
    text.remove_suffix(text.ends_with(dosEndOfFile) ? 1 : 0);
    std::string result;
    result.reserve(text.size());
    for (auto end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
        result.append(text.substr(0, end));
        text.remove_prefix(end + 1);
        result += text.starts_with('\n') ? "" : "\n";
    }
    result += text;
    return result;
}

} // namespace

Result<std::string> readTextFile(const std::string& path) {
    const auto file = openFile(path);
    if (!file) {
        return tl::unexpected(file.error());
    }
    if ((*file)->size() > maximumMegabytes << 20) {
        return failure(problems::textTooLarge, path, {std::to_string(maximumMegabytes)});
    }
    const auto bytes = readStart(**file, (*file)->size());
    if (!bytes) {
        return tl::unexpected(bytes.error());
    }
    const auto order = utf16Order(*bytes);
    if (!order) {
        return withPlainLines(asText(*bytes));
    }
    const auto text = fromUtf16(*bytes, *order, U_SENTINEL);
    if (!text || bytes->size() % 2 != 0) {
        return failure(problems::damagedText, path);
    }
    return withPlainLines(*text);
}

Result<std::string> readTextStart(const std::string& path) {
    return openFile(path)
        .and_then([](const auto& file) { return readStart(*file, startSize); })
        .map([](const ByteBuffer& bytes) {
            const auto order = utf16Order(bytes);
            return order ? withPlainLines(fromUtf16(bytes, *order, '?').value_or("")) : withPlainLines(asText(bytes));
        });
}

} // namespace redoscope
