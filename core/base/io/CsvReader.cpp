#include "core/base/io/CsvReader.h"

#include "core/base/Text.h"

#include <csv.h>

#include <algorithm>
#include <new>
#include <optional>
#include <utility>

namespace redoscope {
namespace {

/// libcsv asks byte by byte, so both bytes of a no-break space count.
constexpr auto isCsvPadding = [](unsigned char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == 0xC2 || byte == 0xA0;
};

/// Hands libcsv one field at a time, so that we know where in the text each lies.
class CsvFieldParser {
public:
    explicit CsvFieldParser(char separator) {
        csv_init(&m_parser, 0);
        csv_set_delim(&m_parser, static_cast<unsigned char>(separator));
        csv_set_space_func(&m_parser, [](unsigned char byte) { return isCsvPadding(byte) ? 1 : 0; });
        csv_set_term_func(&m_parser, [](unsigned char byte) { return byte == '\n' ? 1 : 0; });
    }
    CsvFieldParser(const CsvFieldParser&) = delete;
    CsvFieldParser& operator=(const CsvFieldParser&) = delete;
    ~CsvFieldParser() { csv_free(&m_parser); }

    /// Takes text up to a separator or a line feed, and gives the field if it ends there. It lasts until the next call.
    std::optional<std::string_view> feed(std::string_view text) {
        m_field.reset();
        // By itself, libcsv's buffer grows in small steps of one size.
        csv_set_blk_size(&m_parser, csv_get_buffer_size(&m_parser) + std::max<std::size_t>(text.size(), 256));
        if (csv_parse(&m_parser, text.data(), text.size(), takeField, nullptr, this) != text.size()) {
            throw std::bad_alloc();
        }
        return m_field;
    }

private:
    static void takeField(void* text, std::size_t size, void* self) {
        static_cast<CsvFieldParser*>(self)->m_field = std::string_view(static_cast<const char*>(text), size);
    }

    csv_parser m_parser{};
    std::optional<std::string_view> m_field;
};

/// The next separator or line feed, or the end of the text.
std::size_t nextCsvStop(std::string_view text, std::size_t at, char separator) {
    while (at < text.size() && text[at] != separator && text[at] != '\n') {
        ++at;
    }
    return at;
}

} // namespace

std::string_view withoutPadding(std::string_view text) {
    for (text = trim(text); text.starts_with(utf8NoBreakSpace);) {
        text = trim(text.substr(utf8NoBreakSpace.size()));
    }
    while (text.ends_with(utf8NoBreakSpace)) {
        text = trim(text.substr(0, text.size() - utf8NoBreakSpace.size()));
    }
    return text;
}

void CsvReader::continueWith(std::string_view piece) {
    m_text = piece;
    m_start = m_end = 0;
    m_started = false;
}

bool CsvReader::nextLine() {
    do {
        const std::size_t start = std::exchange(m_started, true) ? m_end + 1 : 0;
        if (start >= m_text.size()) {
            return false;
        }
        m_start = start;
        m_end = lineEnd(m_start);
        m_lineNumber += m_lines;
        m_lines = 1;
    } while (rawLine().find_first_not_of(" \t\f,;|\"") == std::string_view::npos);
    return true;
}

std::string_view CsvReader::rawLine() const {
    const std::string_view text = m_text.substr(m_start, m_end - m_start);
    return text.substr(0, text.find_last_not_of('\r') + 1);
}

std::string_view CsvReader::line() const {
    return trim(rawLine());
}

bool CsvReader::split(char separator, std::vector<std::string_view>& fields, GreedyField greedy) {
    fields.clear();
    m_unescaped.clear();
    CsvFieldParser parser(separator);
    for (std::size_t start = m_start, end = 0; start <= m_end; start = end + 1) {
        end = nextCsvStop(m_text, start, separator);
        const std::string_view first = m_text.substr(start, end - start);
        const auto opening = static_cast<std::size_t>(std::ranges::find_if_not(first, isCsvPadding) - first.begin());
        // libcsv would drop the blanks of a field without quotes, and has nothing else to do there.
        if (!first.substr(opening).starts_with('"')) {
            end = fields.size() == greedy.place ? greedyEnd(end, separator, greedy.fieldsAfter) : end;
            fields.push_back(bareField(start, end));
            continue;
        }
        // Nor has it in a plain word between two quotes, where it made a large dictionary take twice as long to split.
        if (opening == 0 && first.size() > 1 && first.find('"', 1) == first.size() - 1) {
            fields.push_back(first.substr(1, first.size() - 2));
            continue;
        }
        std::optional<std::string_view> field = parser.feed(m_text.substr(start, end + 1 - start));
        while (!field && end < m_text.size()) {
            const std::size_t from = std::exchange(end, nextCsvStop(m_text, end + 1, separator)) + 1;
            field = parser.feed(m_text.substr(from, end + 1 - from));
        }
        field = field ? field : parser.feed("\n");
        if (!field) {
            fields.push_back(bareField(start, m_end));
            return false;
        }
        for (; m_end < end; ++m_lines) {
            m_end = lineEnd(m_end + 1);
        }
        const std::string_view asWritten = m_text.substr(start + opening + 1, field->size());
        fields.push_back(asWritten == *field ? asWritten : std::string_view(m_unescaped.emplace_front(*field)));
    }
    return true;
}

std::size_t CsvReader::lineEnd(std::size_t from) const {
    return std::min(m_text.find('\n', from), m_text.size());
}

std::string_view CsvReader::bareField(std::size_t start, std::size_t end) const {
    std::string_view field = m_text.substr(start, end - start);
    field.remove_suffix(end == m_end && field.ends_with('\r') ? 1 : 0);
    const bool mayBePadded = !field.empty() && (isCsvPadding(field.front()) || isCsvPadding(field.back()));
    return m_blanks == CsvBlanks::Dropped && mayBePadded ? withoutPadding(field) : field;
}

/// `start` is where the field would end if it took no separator.
std::size_t CsvReader::greedyEnd(std::size_t start, char separator, std::size_t fieldsAfter) const {
    std::size_t end = m_end;
    for (std::size_t after = 0; after < fieldsAfter && end > start; ++after) {
        end = m_text.rfind(separator, end - 1);
    }
    return end;
}

} // namespace redoscope
