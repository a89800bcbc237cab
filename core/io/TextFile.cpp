#include "core/io/TextFile.h"

#include "core/io/FileSystem.h"

#include <unicode/ustring.h>

#include <algorithm>
#include <cstring>

namespace redoscope {
namespace {

constexpr std::uint64_t startSize = 8192;
constexpr std::size_t pieceSize = std::size_t{256} * 1024;
constexpr std::size_t longestLine = std::size_t{16} << 20;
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

std::string withoutMarks(std::string text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    constexpr char dosEndOfFile = '\x1A';
    std::size_t start = 0;
    while (std::string_view(text).substr(start).starts_with(byteOrderMark)) {
        start += byteOrderMark.size();
    }
    text.erase(0, start);
    text.resize(text.size() - (text.ends_with(dosEndOfFile) ? 1 : 0));
    return text;
}

/// Works in place, since a dictionary can have hundreds of megabytes.
std::string withPlainLines(std::string marked) {
    std::string text = withoutMarks(std::move(marked));
    std::string_view rest = text;
    std::size_t size = 0;
    while (!rest.empty()) {
        const std::string_view line = rest.substr(0, rest.find('\r'));
        if (line.data() != &text[size]) {
            std::memmove(&text[size], line.data(), line.size());
        }
        size += line.size();
        rest.remove_prefix(line.size());
        if (!rest.empty()) {
            rest.remove_prefix(rest.starts_with("\r\n") ? 2 : 1);
            text[size++] = '\n';
        }
    }
    text.resize(size);
    return text;
}

} // namespace

Result<std::string> readTextFile(const std::string& path) {
    return readTextKeepingLineEnds(path).map(withPlainLines);
}

Result<std::string> readTextKeepingLineEnds(const std::string& path) {
    const auto file = openFile(path);
    if (!file) {
        return tl::unexpected(file.error());
    }
    if ((*file)->size() > maximumMegabytes << 20) {
        return failure(problems::textTooLarge, path, {std::to_string(maximumMegabytes)});
    }
    std::string content((*file)->size(), '\0');
    const auto size = (*file)->read(0, {reinterpret_cast<std::uint8_t*>(content.data()), content.size()});
    if (!size) {
        return tl::unexpected(size.error());
    }
    content.resize(*size);
    const auto order = utf16Order(asBytes(content));
    if (!order) {
        return withoutMarks(std::move(content));
    }
    auto text = fromUtf16(asBytes(content), *order, U_SENTINEL);
    if (!text || content.size() % 2 != 0) {
        return failure(problems::damagedText, path);
    }
    return withoutMarks(std::move(*text));
}

Result<std::string> readTextStart(const std::string& path) {
    return openFile(path)
        .and_then([](const auto& file) { return readStart(*file, startSize); })
        .map([](const ByteBuffer& bytes) {
            const auto order = utf16Order(bytes);
            return withPlainLines(order ? fromUtf16(bytes, *order, '?').value_or("") : std::string(asText(bytes)));
        });
}

Result<void> TextPieces::fillPiece() {
    for (std::size_t wanted = pieceSize; wanted <= longestLine; wanted *= 2) {
        m_piece.resize(wanted);
        const auto size = m_file->read(m_offset, {reinterpret_cast<std::uint8_t*>(m_piece.data()), wanted});
        m_piece.resize(size.value_or(0));
        if (m_piece.size() < wanted || m_piece.find('\n') != std::string::npos || m_piece.find('\r') < wanted - 1) {
            return size.map([](std::size_t) {});
        }
    }
    return failure(problems::lineTooLong, m_path, {std::to_string(m_offset), std::to_string(longestLine >> 20)});
}

Result<std::string_view> TextPieces::next() {
    if (m_file == nullptr) {
        const auto file = openFile(m_path);
        if (!file) {
            return tl::unexpected(file.error());
        }
        m_file = *file;
    }
    if (m_offset >= m_file->size()) {
        return std::string_view();
    }
    if (const auto filled = fillPiece(); !filled) {
        return tl::unexpected(filled.error());
    }
    // UTF-16, and lines that end in a carriage return alone, are too rare to be worth cutting up.
    if (m_offset == 0 && (utf16Order(asBytes(m_piece)) || m_piece.find('\n') == std::string::npos)) {
        m_offset = m_file->size();
        return readTextFile(m_path).map(
            [&](std::string text) -> std::string_view { return m_piece = std::move(text); });
    }
    if (const auto lastBreak = m_piece.rfind('\n'); m_offset + m_piece.size() < m_file->size()) {
        m_piece.resize((lastBreak != std::string::npos ? lastBreak : m_piece.rfind('\r')) + 1);
    }
    m_offset += m_piece.size();
    return m_piece = withPlainLines(std::move(m_piece));
}

} // namespace redoscope
