#include "core/analysis/inspect/ValueContent.h"

#include "core/analysis/inspect/GatheredBytes.h"
#include "core/analysis/inspect/JsonIndenter.h"
#include "core/base/Text.h"
#include "core/model/changes/NamedChange.h"
#include "core/types/LobLocator.h"

#include <algorithm>
#include <stdexcept>

namespace redoscope {
namespace {

using Source = std::shared_ptr<const ByteSource>;
/// Gives nothing unless the bytes are whole characters.
using TextDecoder = std::function<std::optional<std::string>(Bytes)>;

bool isBinary(const ColumnType& type) {
    return type.info().kind == ValueKind::Raw;
}

/// A BLOB often holds text, though no dictionary says so.
std::optional<std::string> asPlainText(Bytes bytes) {
    const auto isOdd = [](std::uint8_t byte) { return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r'; };
    const bool plain = std::ranges::none_of(bytes, isOdd) && isValidUtf8(asText(bytes));
    return plain ? std::optional<std::string>(asText(bytes)) : std::nullopt;
}

class ValueReader {
public:
    ValueReader(ChangeReader& reader, const Change& change, const NamedColumn& column, Side side, std::stop_token stop)
        : m_reader(reader), m_change(change), m_column(column),
          m_cell(side == Side::Undo ? column.oldValue() : column.newValue()), m_stop(std::move(stop)) {
        const RowImage& old = &m_cell == &column.before ? change.before : change.supplemental;
        if (const ColumnData* data = findColumn(&m_cell == &column.after ? change.after : old, column.number)) {
            m_inRow = data->bytes;
        }
    }

    ValueContent read() {
        ValueContent content{.stored = readStored()};
        if (!content.stored && m_cell.state != Cell::State::Value) {
            content.remark = m_cell.isLogged() ? msg("it is NULL") : m_cell.remark;
            return content;
        }
        const bool binary = isBinary(m_column.type()) || !m_cell.value.decoded();
        if (!m_cell.value.decoded()) {
            content.remark = describe(m_cell.value.fault);
        }
        if (binary && content.stored) {
            // Text of a known type that did not decode must not pass for UTF-8.
            const bool mayBeText = m_cell.value.decoded() || m_cell.value.fault == ValueFault::UnknownType;
            content.text = mayBeText ? decodePieces(*content.stored, asPlainText) : nullptr;
        } else if (m_cell.isLogged()) {
            content.text = memorySource(m_column.name, toBuffer(asBytes(m_cell.value.text)));
        } else {
            content.text = decodeLargeLob(*content.stored);
            content.remark = content.text ? Message() : describe(ValueFault::Malformed);
        }
        content.json = content.text ? indent(*content.text) : nullptr;
        return content;
    }

private:
    void checkStop() const {
        if (m_stop.stop_requested()) {
            throw std::runtime_error("stopped");
        }
    }

    Source readStored() {
        if (!m_reader.index().has(Capability::Records)) {
            const bool inHex =
                m_cell.state == Cell::State::Value && (isBinary(m_column.type()) || !m_cell.value.decoded());
            auto bytes = inHex ? fromHex(m_cell.value.text) : std::nullopt;
            return bytes ? memorySource(m_column.name, std::move(*bytes)) : nullptr;
        }
        const ColumnType& type = m_column.type();
        const auto locator = type.holdsLocator() && !type.encrypted ? parseLobLocator(m_inRow) : std::nullopt;
        if (!locator) {
            return m_inRow.empty() ? nullptr : memorySource(m_column.name, toBuffer(m_inRow));
        }
        LobPlan plan;
        if (locator->storage != LobLocator::Storage::Inline) {
            plan = m_reader.lobs().trace(m_change, &m_cell == &m_column.after ? Side::Redo : Side::Undo, *locator);
        }
        const auto content = std::make_shared<GatheredBytes>(m_column.name);
        const bool whole = m_reader.lobs().stream(plan, *locator, [&](Bytes page) {
            checkStop();
            content->append(page);
        });
        return whole ? content : nullptr;
    }

    Source decodeLargeLob(const ByteSource& stored) const {
        const TextDecoder decode = [this](Bytes bytes) {
            Value value = decodeLobValue(m_inRow, bytes, m_column.type());
            return value.decoded() ? std::optional(std::move(value.text)) : std::nullopt;
        };
        if (m_column.type().dataType != DataType::Json) {
            return decodePieces(stored, decode);
        }
        const auto image = readStart(stored, stored.size());
        const auto text = image ? decode(*image) : std::nullopt;
        return text ? memorySource(m_column.name, toBuffer(asBytes(*text))) : nullptr;
    }

    /// A piece can end inside a character, whose start then waits for the next piece.
    Source decodePieces(const ByteSource& stored, const TextDecoder& decode) const {
        constexpr std::size_t longestCharacter = 4;
        const auto text = std::make_shared<GatheredBytes>(m_column.name);
        ByteBuffer waiting;
        forEachPiece(stored, [&](Bytes piece) {
            checkStop();
            waiting.insert(waiting.end(), piece.begin(), piece.end());
            for (std::size_t rest = 0; rest < std::min(longestCharacter, waiting.size()); ++rest) {
                if (const auto decoded = decode(Bytes(waiting).first(waiting.size() - rest))) {
                    text->append(asBytes(*decoded));
                    waiting = toBuffer(Bytes(waiting).last(rest));
                    return true;
                }
            }
            return false;
        });
        return waiting.empty() ? text : nullptr;
    }

    Source indent(const ByteSource& text) const {
        const auto json = std::make_shared<GatheredBytes>(m_column.name);
        const auto append = [&](std::string_view lines) {
            checkStop();
            json->append(asBytes(lines));
        };
        return indentJson(text, append) ? json : nullptr;
    }

    ChangeReader& m_reader;
    const Change& m_change;
    const NamedColumn& m_column;
    const Cell& m_cell;
    std::stop_token m_stop;
    /// The bytes that the row itself stores. For a LOB, they are its locator.
    Bytes m_inRow;
};

} // namespace

ValueContent readValueContent(ChangeReader& reader, const ValueAddress& address, const std::stop_token& stop) {
    const NamedChange change = readNamed(reader, address.change);
    const auto column = std::ranges::find(change.columns, address.column, &NamedColumn::number);
    if (column == change.columns.end()) {
        return {.remark = change.caveat()};
    }
    return ValueReader(reader, change.raw, *column, address.side, stop).read();
}

} // namespace redoscope
