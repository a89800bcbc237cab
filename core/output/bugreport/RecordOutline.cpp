#include "core/output/bugreport/RecordOutline.h"

#include "core/analysis/inspect/RecordInspector.h"
#include "core/model/mining/Piece.h"
#include "core/redo/vectors/Opcodes.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

void outlineNode(const FieldNode& node, std::vector<std::string>& lines) {
    lines.push_back(fmt::format("{} at {}, {} bytes", node.label.english(), node.offset, node.length));
    // How far a decoder got before it failed does not count, nor in which structure it did.
    if (const auto fault = std::ranges::find(node.children, FieldRole::Fault, &FieldNode::role);
        fault != node.children.end()) {
        lines.push_back(fault->value.arguments().back().english());
        return;
    }
    for (const FieldNode& child : node.children) {
        outlineNode(child, lines);
    }
}

/// Some faults show only when a vector and its undo are taken together.
NotDecoded faultOfPair(const Record& record, VectorPair pair) try {
    const Vector& undoVector = record.vectors()[pair.undo];
    const Vector& data = record.vectors()[pair.data];
    if (undoVector.opcode != opcodes::undoRecord || undoVector.encrypted || data.encrypted) {
        return NotDecoded::No;
    }
    const DecodeContext context{record.layout()};
    const UndoRecord undo = decodeUndoRecord(context, undoVector);
    Piece piece;
    return !undo.subject.isSplit() && piece.decode(context, undo.subject, undo.body, data) ? piece.summarize().fault
                                                                                           : NotDecoded::No;
} catch (const DecodeError& error) {
    return error.cause();
}

} // namespace

std::vector<std::string> outlineOf(const Record& record, const LogFile& log) {
    std::vector<std::string> lines;
    for (const FieldNode& node : inspectRecord(record, log, Dictionary()).nodes) {
        outlineNode(node, lines);
    }
    VectorPairer pairer;
    for (const VectorPair pair : pairer.pair(record)) {
        if (pair.undo != noVector && pair.data != noVector) {
            if (const NotDecoded fault = faultOfPair(record, pair); fault != NotDecoded::No) {
                lines.push_back(fmt::format("vector {}: {}", pair.data + 1, describe(fault).english()));
            }
        }
    }
    return lines;
}

} // namespace redoscope
