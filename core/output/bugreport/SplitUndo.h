#pragma once

#include "core/output/bugreport/Redaction.h"
#include "core/redo/vectors/TransactionVectors.h"

namespace redoscope {

/// The body of an undo record that was logged in parts, joined so that it can be redacted as one.
class SplitUndo {
public:
    struct Part {
        /// Of the record that holds it.
        Redaction* out = nullptr;
        Fields body;
        Flags<UndoFlag> flags;
    };

    /// From the head on; at least that.
    explicit SplitUndo(std::vector<Part> parts);
    SplitUndo(const SplitUndo&) = delete;
    SplitUndo& operator=(const SplitUndo&) = delete;

    Fields fields() const { return m_fields; }
    Redaction& redaction() { return m_redaction; }

    /// Carries the result over to the records of the parts.
    void handBack() const;

private:
    std::vector<Part> m_parts;
    ByteBuffer m_bytes;
    Redaction m_redaction;
    std::vector<Bytes> m_fields;
};

} // namespace redoscope
