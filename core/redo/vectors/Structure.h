#pragma once

#include "core/redo/log/Record.h"
#include "core/redo/vectors/NotDecoded.h"

namespace redoscope {

/// Is told what the bytes mean while a decoder reads them. The inspector builds its field tree this way; the indexer
/// passes none, and then nothing is formatted or allocated.
class FieldSink {
public:
    virtual ~FieldSink() = default;

    /// Begins a structure, to which the items that follow belong.
    virtual void structure(MessageId label, Bytes bytes) = 0;
    virtual void item(MessageId label, Bytes bytes, Message value) = 0;
    /// A whole field with one value.
    virtual void field(MessageId label, Bytes bytes, Message value) = 0;
};

struct DecodeContext {
    LogLayout layout;
    FieldSink* sink = nullptr;

    /// Names a field that has no inner structure, or none that we know.
    void showField(MessageId label, Bytes bytes) const;
    void showText(MessageId label, Bytes bytes) const;
    /// Shows a field as a list of 16-bit numbers.
    void showNumbers(MessageId label, Bytes bytes) const;
};

/// The size of an item, and how it is shown.
enum class As : std::uint8_t {
    U8,
    U16,
    U32,
    Signed16,
    Hex8,
    Hex16,
    Hex32,
    Dba,
    Xid,
    Uba,
    Scn,
    RowAddress,
    Opcode,
    Time,
    Letters, ///< Row flags, as KCHDFLPN.
    Raw,
};

/// A bounds-checked view of one structure. An item's offset, type and label stand once, where it is read. Structures
/// grow between releases, so only the items that are read have to be present.
class Structure {
public:
    Structure(const DecodeContext& context, MessageId label, Bytes bytes)
        : m_context(context), m_label(label), m_bytes(bytes) {
        if (context.sink != nullptr) {
            context.sink->structure(label, bytes);
        }
    }

    std::size_t size() const { return m_bytes.size(); }

    // These throw DecodeError if the item is not there.
    std::uint8_t u8(std::size_t offset, MessageId label, As as = As::U8) const { return item(offset, 1, label, as)[0]; }
    std::uint16_t u16(std::size_t offset, MessageId label, As as = As::U16) const {
        return m_context.layout.u16(item(offset, 2, label, as), 0);
    }
    std::uint32_t u32(std::size_t offset, MessageId label, As as = As::U32) const {
        return m_context.layout.u32(item(offset, 4, label, as), 0);
    }
    Dba dba(std::size_t offset, MessageId label) const { return Dba{u32(offset, label, As::Dba)}; }
    Xid xid(std::size_t offset, MessageId label) const {
        return m_context.layout.xid(item(offset, 8, label, As::Xid), 0);
    }
    Uba uba(std::size_t offset, MessageId label) const {
        return m_context.layout.uba(item(offset, 7, label, As::Uba), 0);
    }
    RowAddress rowAddress(std::size_t offset, MessageId label) const {
        return m_context.layout.rowAddress(item(offset, 6, label, As::RowAddress), 0);
    }
    Opcode opcode(std::size_t offset, MessageId label) const {
        const Bytes bytes = item(offset, 2, label, As::Opcode);
        return {bytes[0], bytes[1]};
    }
    /// The field tree shows these bytes in hex.
    Bytes bytes(std::size_t offset, std::size_t count, MessageId label) const {
        return item(offset, count, label, As::Raw);
    }

    /// For an item that only the field tree needs. It may be absent.
    void show(std::size_t offset, As as, MessageId label) const {
        if (m_context.sink != nullptr) {
            showIfPresent(offset, as, label);
        }
    }

private:
    Bytes item(std::size_t offset, std::size_t count, MessageId label, As as) const {
        if (offset + count > m_bytes.size()) {
            throw DecodeError(NotDecoded::ShortField, m_label);
        }
        const Bytes bytes = m_bytes.subspan(offset, count);
        if (m_context.sink != nullptr) {
            report(bytes, as, label);
        }
        return bytes;
    }

    void showIfPresent(std::size_t offset, As as, MessageId label) const;
    void report(Bytes bytes, As as, MessageId label) const;

    const DecodeContext& m_context;
    MessageId m_label;
    Bytes m_bytes;
};

/// A field by its number, from 1. Throws DecodeError if there is none.
inline Bytes requireField(Fields fields, std::size_t number, MessageId subject) {
    if (number > fields.size()) {
        throw DecodeError(NotDecoded::ShortField, subject);
    }
    return fields[number - 1];
}

/// A field by its number, from 1; empty if there is none.
inline Bytes optionalField(Fields fields, std::size_t number) {
    return number <= fields.size() ? fields[number - 1] : Bytes{};
}

inline Structure structureIn(const DecodeContext& context, Fields fields, std::size_t number, MessageId label) {
    return {context, label, requireField(fields, number, label)};
}

} // namespace redoscope
