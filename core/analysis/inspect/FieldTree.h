#pragma once

#include "core/base/Problem.h"
#include "core/redo/log/LogLayout.h"
#include "core/redo/vectors/Pairing.h"

namespace redoscope {

/// What a run of bytes is, for colouring it.
enum class FieldRole : std::uint8_t {
    Vector,
    RecordHeader,
    /// The header of a vector, and its table of field lengths.
    VectorHeader,
    Structure,
    /// A field whose meaning we do not know.
    Opaque,
    OldValue,
    NewValue,
    Supplemental,
    /// Says why a vector is not decoded; it has no bytes.
    Fault,
    BlockHeader,
    /// What a damaged block holds.
    Damaged,
};

std::string_view toString(FieldRole role);

struct FieldNode {
    /// Label and value are each one printable line. What they quote from the log is verbatim.
    Message label;
    Message value;
    FieldRole role = FieldRole::Structure;
    /// The offset counts within the record, without block headers. A NULL has no length.
    std::uint32_t offset = 0;
    std::uint32_t length = 0;
    /// For a column value: its number, 0 if the record alone does not tell; and which row of its vector it is in.
    ColumnNumber column = 0;
    std::uint16_t row = 0;
    /// The children are in the order of their bytes.
    std::vector<FieldNode> children;

    bool isColumn() const {
        return role == FieldRole::OldValue || role == FieldRole::NewValue || role == FieldRole::Supplemental;
    }
};

/// One record, or one whole block, with the meaning of its bytes.
struct FieldTree {
    RecordPosition position;
    Rba rba;
    /// Needed to find a field in the file, where a block header can cut through it.
    LogLayout layout;
    ByteBuffer bytes;
    /// The record header, and then each vector.
    std::vector<FieldNode> nodes;
    /// Not set for a block.
    Scn scn{};

    bool isBlock() const { return position.offset == 0; }
    /// Where some of its bytes lie in the file.
    std::vector<FileRange> fileRanges(std::uint32_t offset, std::uint32_t length) const;
    /// Which of its bytes lies at a place in the file, if any.
    std::optional<std::uint32_t> offsetOf(std::uint64_t fileOffset) const;

    /// Null if the record has no such vector.
    const FieldNode* vectorNode(VectorIndex vector) const {
        const std::size_t place = std::size_t{vector} + 1;
        return place < nodes.size() && nodes[place].role == FieldRole::Vector ? &nodes[place] : nullptr;
    }
};

} // namespace redoscope
