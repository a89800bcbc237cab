#include "core/analysis/inspect/JsonIndenter.h"

#include <rapidjson/prettywriter.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON prescribes the names of a stream's and a handler's functions.

/// Both the input stream and the handler of a RapidJSON reader. It copies each token as it was spelled, since the
/// reader would resolve escapes. The reader also rejects numbers beyond a double and unpaired surrogates, which JSON
/// allows, so it is shown only the first digit of each run, and \n in place of \u.
class JsonIndenter : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonIndenter> {
public:
    JsonIndenter(const ByteSource& text, const std::function<void(std::string_view)>& take)
        : m_text(text), m_take(take) {
        m_writer.SetIndent(' ', 2);
        readPiece();
    }

    bool run() {
        constexpr unsigned flags = rapidjson::kParseIterativeFlag | rapidjson::kParseNumbersAsStringsFlag;
        const bool isJson = !rapidjson::Reader().Parse<flags>(*this, *this).IsError() && Tell() == m_text.size();
        m_take({m_lines.GetString(), m_lines.GetSize()});
        return isJson;
    }

    char Peek() const { return m_piece[m_place] == 'u' && m_taken.ends_with('\\') ? 'n' : m_piece[m_place]; }
    char Take() {
        const char shown = Peek();
        do {
            m_taken += m_piece[m_place];
            if (++m_place >= m_piece.size()) {
                readPiece();
            }
        } while (shown >= '0' && shown <= '9' && Peek() >= '0' && Peek() <= '9');
        return shown;
    }
    std::size_t Tell() const { return m_offset + m_place; }
    // The reader needs these to compile, but calls them only to parse in place.
    static char* PutBegin() { return nullptr; }
    static void Put(char /*character*/) {}
    static std::size_t PutEnd(char* /*begin*/) { return 0; }

    bool StartObject() { return enter() && m_writer.StartObject(); }
    bool StartArray() { return enter() && m_writer.StartArray(); }
    bool EndObject(rapidjson::SizeType /*count*/) { return m_depth-- > 0 && m_writer.EndObject(); }
    bool EndArray(rapidjson::SizeType /*count*/) { return m_depth-- > 0 && m_writer.EndArray(); }

    /// Gets every key and scalar.
    bool Default() {
        const std::string_view token = std::string_view(m_taken).substr(m_taken.find_first_not_of(" \t\r\n,:[]{}"));
        m_writer.RawValue(token.data(), token.size(), rapidjson::kStringType);
        m_taken.clear();
        return m_depth > 0;
    }

private:
    /// Indentation makes the text grow with the square of the depth.
    bool enter() { return ++m_depth <= 200; }

    /// At the end the piece is empty, and its terminating zero tells the reader so.
    void readPiece() {
        m_take({m_lines.GetString(), m_lines.GetSize()});
        m_lines.Clear();
        m_offset += std::exchange(m_place, 0);
        m_piece.resize(std::min<std::uint64_t>(m_text.size() - m_offset, 1U << 16));
        const auto count = m_text.read(m_offset, {reinterpret_cast<std::uint8_t*>(m_piece.data()), m_piece.size()});
        m_piece.resize(count ? *count : throw MessageError(count.error().toMessage()));
    }

    const ByteSource& m_text;
    const std::function<void(std::string_view)>& m_take;
    std::string m_piece;
    std::uint64_t m_offset = 0;
    std::size_t m_place = 0;
    /// What the reader has taken since the last key or scalar.
    std::string m_taken;
    int m_depth = 0;
    rapidjson::StringBuffer m_lines;
    rapidjson::PrettyWriter<rapidjson::StringBuffer> m_writer{m_lines};
};

// NOLINTEND(readability-identifier-naming)

} // namespace

bool indentJson(const ByteSource& text, const std::function<void(std::string_view)>& take) {
    return JsonIndenter(text, take).run();
}

} // namespace redoscope
