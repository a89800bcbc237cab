#pragma once

#include "core/analysis/inspect/FieldTree.h"
#include "core/redo/vectors/Structure.h"

namespace redoscope {

/// Collects what the decoders say of a record. It files each item by the address of its bytes, so they can report on
/// two vectors at once and in any order.
class FieldTreeBuilder final : public FieldSink {
public:
    explicit FieldTreeBuilder(const Record& record);

    void structure(MessageId label, Bytes bytes) override;
    void item(MessageId label, Bytes bytes, Message value) override;
    void field(MessageId label, Bytes bytes, Message value) override;

    /// Empty bytes give the node no place, and put it after the one added before.
    void add(VectorIndex vector, FieldNode node, Bytes bytes);

    /// Adds the fields that no decoder has reported, and sorts the nodes by offset.
    std::vector<FieldNode> finish();

private:
    std::uint32_t offsetOf(Bytes bytes) const;
    FieldNode nodeFor(Message label, Bytes bytes, FieldRole role) const;
    FieldNode& topNodeAt(std::uint32_t offset);
    void addUnexplainedFields(const Vector& vector, FieldNode& node) const;

    const Record& m_record;
    std::vector<FieldNode> m_nodes;
};

} // namespace redoscope
