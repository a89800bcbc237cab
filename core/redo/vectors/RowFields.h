#pragma once

#include "core/redo/vectors/RowOperation.h"
#include "core/redo/vectors/Structure.h"

// The pieces of grammar that table rows, index-organized rows and loaded blocks share.

namespace redoscope {

/// Takes fields from the front of a list.
class FieldCursor {
public:
    explicit FieldCursor(Fields fields) : m_rest(fields) {}

    bool atEnd() const { return m_rest.empty(); }
    /// The next field, or the one so many places ahead. Empty at the end.
    Bytes peek(std::size_t ahead = 1) const { return optionalField(m_rest, ahead); }

    Bytes take(MessageId subject) {
        const Bytes field = requireField(m_rest, 1, subject);
        m_rest = m_rest.subspan(1);
        return field;
    }

    void skipEmpty() {
        while (!m_rest.empty() && m_rest.front().empty()) {
            m_rest = m_rest.subspan(1);
        }
    }

private:
    Fields m_rest;
};

/// Takes the values of `count` columns at the positions 0, 1 and so on. The bitmap at `bitmapOffset` marks the NULLs.
void takeAllColumns(const Structure& header, std::size_t bitmapOffset, std::size_t count, FieldCursor& fields,
                    std::vector<ColumnBytes>& into);

/// Takes a field of positions, and then the values of those columns.
void takeListedColumns(const DecodeContext& context, const Structure& header, std::size_t bitmapOffset,
                       FieldCursor& fields, std::vector<ColumnBytes>& into);

/// Takes `count` values that each follow their length, as a block stores them. Returns the rest of the bytes.
Bytes takePackedColumns(const LogLayout& layout, Bytes packed, std::size_t firstPosition, std::size_t count,
                        std::vector<ColumnBytes>& into);

/// Takes the supplemental header and its columns.
void takeSupplement(const DecodeContext& context, FieldCursor& fields, RowOperation& into);

/// The usual size of a supplemental header, which it has where the piece is the head of its row.
constexpr std::size_t supplementHeaderSize = 20;

} // namespace redoscope
