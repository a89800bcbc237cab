#pragma once

#include "core/output/bugreport/StandIns.h"
#include "core/redo/log/Record.h"

// The vectors, and parts of vectors, that hold no rows.

namespace redoscope {

/// The record's header, and the header, field lengths and padding of each vector.
void redactFraming(Redaction& out, const Record& record);

/// For a vector that can be read by itself and is neither encrypted nor to stay blank.
void redactLoneVector(Redaction& out, const Vector& vector, LobIds& lobs);

/// The body of the undo of an ordinary index.
void redactIndexUndo(Redaction& out, Fields body);

} // namespace redoscope
