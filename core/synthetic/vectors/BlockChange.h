#pragma once

#include "core/synthetic/vectors/UndoVectors.h"

namespace redoscope::synthetic {

/// A change to one block, with its undo. The transaction puts its own field in front of both lists.
struct BlockChange {
    explicit BlockChange(Encoder& encoder) : redo(encoder), undo(encoder) {}

    UndoSubject subject;
    Dba block{};
    bool encrypted = false;

    Opcode opcode;
    FieldList redo;
    FieldList undo;

    /// A rollback replays the undo under this opcode. Without one it has no data vector.
    std::optional<Opcode> rollbackOpcode;
    /// Makes what changes the replay needs.
    void (*markRollback)(FieldList& body) = nullptr;
};

} // namespace redoscope::synthetic
