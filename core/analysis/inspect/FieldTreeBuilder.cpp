#include "core/analysis/inspect/FieldTreeBuilder.h"

#include "core/base/Text.h"
#include "core/redo/vectors/Opcodes.h"

#include <algorithm>

namespace redoscope {

FieldTreeBuilder::FieldTreeBuilder(const Record& record) : m_record(record) {
    m_nodes.push_back(
        nodeFor(msg("Record header"), record.bytes().first(record.headerSize()), FieldRole::RecordHeader));
    for (const Vector& vector : record.vectors()) {
        m_nodes.push_back(nodeFor(msg("Vector {0}", toString(vector.opcode)), vector.bytes, FieldRole::Vector));
        m_nodes.back().value = opcodeName(vector.opcode);
    }
}

void FieldTreeBuilder::structure(MessageId label, Bytes bytes) {
    // The record header is a top node already.
    if (!bytes.empty() && offsetOf(bytes) > 0) {
        field(label, bytes, {});
    }
}

void FieldTreeBuilder::item(MessageId label, Bytes bytes, Message value) {
    FieldNode& top = topNodeAt(offsetOf(bytes));
    const auto holds = [&](const FieldNode& node) { return offsetOf(bytes) - node.offset < node.length; };
    const auto found = std::find_if(top.children.rbegin(), top.children.rend(), holds);
    FieldNode& parent = found != top.children.rend() && top.role == FieldRole::Vector ? *found : top;
    parent.children.push_back(nodeFor(label, bytes, parent.role));
    parent.children.back().value = std::move(value);
}

void FieldTreeBuilder::field(MessageId label, Bytes bytes, Message value) {
    FieldNode& top = topNodeAt(offsetOf(bytes));
    const bool inHeader = offsetOf(bytes) - top.offset <= m_record.layout().vectorHeaderSize() + 2;
    top.children.push_back(nodeFor(label, bytes, inHeader ? FieldRole::VectorHeader : FieldRole::Structure));
    top.children.back().value = std::move(value);
}

void FieldTreeBuilder::add(VectorIndex vector, FieldNode node, Bytes bytes) {
    FieldNode& top = m_nodes[vector + 1U];
    const std::uint32_t previousEnd =
        top.children.empty() ? top.offset : top.children.back().offset + top.children.back().length;
    node.offset = bytes.empty() ? previousEnd : offsetOf(bytes);
    node.length = static_cast<std::uint32_t>(bytes.size());
    top.children.push_back(std::move(node));
}

std::vector<FieldNode> FieldTreeBuilder::finish() {
    for (std::size_t i = 0; i < m_record.vectors().size(); ++i) {
        addUnexplainedFields(m_record.vectors()[i], m_nodes[i + 1]);
    }
    const auto place = [](const FieldNode& node) { return std::pair(node.offset, node.length > 0); };
    for (FieldNode& top : m_nodes) {
        std::ranges::stable_sort(top.children, {}, place);
        for (FieldNode& child : top.children) {
            std::ranges::stable_sort(child.children, {}, place);
        }
    }
    const std::uint32_t framed = m_nodes.back().offset + m_nodes.back().length;
    if (framed < m_record.bytes().size()) {
        m_nodes.push_back(
            nodeFor(msg("Bytes that form no vector"), m_record.bytes().subspan(framed), FieldRole::Opaque));
    }
    return std::move(m_nodes);
}

std::uint32_t FieldTreeBuilder::offsetOf(Bytes bytes) const {
    return static_cast<std::uint32_t>(bytes.data() - m_record.bytes().data());
}

FieldNode FieldTreeBuilder::nodeFor(Message label, Bytes bytes, FieldRole role) const {
    return {.label = std::move(label),
            .role = role,
            .offset = offsetOf(bytes),
            .length = static_cast<std::uint32_t>(bytes.size())};
}

FieldNode& FieldTreeBuilder::topNodeAt(std::uint32_t offset) {
    return *(std::ranges::upper_bound(m_nodes, offset, {}, &FieldNode::offset) - 1);
}

void FieldTreeBuilder::addUnexplainedFields(const Vector& vector, FieldNode& node) const {
    std::vector<std::uint32_t> explained;
    for (const FieldNode& child : node.children) {
        if (child.length > 0) {
            explained.push_back(child.offset);
        }
    }
    std::ranges::sort(explained);
    for (std::size_t i = 0; i < vector.fields.size(); ++i) {
        const Bytes field = vector.fields[i];
        const auto next = std::ranges::lower_bound(explained, offsetOf(field));
        if (!field.empty() && (next == explained.end() || *next >= offsetOf(field) + field.size())) {
            node.children.push_back(nodeFor(msg("Field {0}", i + 1), field, FieldRole::Opaque));
            node.children.back().value = abbreviatedHex(field);
        }
    }
}

} // namespace redoscope
