#pragma once

#include "core/base/Problem.h"

#include <exception>

namespace redoscope {

/// Why a vector that can hold user data gave none, or only a part.
enum class NotDecoded : std::uint8_t {
    No,
    Encrypted,
    Unlogged,
    CompressedBlock,
    CompressedRow,
    UnknownOpcode,
    ShortField,
    Inconsistent,
    MissingUndo,
    MissingPiece,
    UnknownColumns,
    ChainedLoad,
    LoadPartlyUndone,
    IndexOrganized,
    XmlDocument,
};

/// The arguments of the problem are the opcode, the object and describe(cause).
const ProblemKind& problemKind(NotDecoded cause);

/// The cause as a short phrase, such as "it is encrypted".
MessageId describe(NotDecoded cause);

/// Thrown by the decoders when bytes do not fit the layout, and caught at the vector: the next one is still decoded.
class DecodeError : public std::exception {
public:
    /// `subject` names the structure at fault.
    DecodeError(NotDecoded cause, MessageId subject) : m_cause(cause), m_subject(subject) {}

    NotDecoded cause() const { return m_cause; }
    MessageId subject() const { return m_subject; }
    const char* what() const noexcept override { return m_subject.english(); }

private:
    NotDecoded m_cause;
    MessageId m_subject;
};

} // namespace redoscope
