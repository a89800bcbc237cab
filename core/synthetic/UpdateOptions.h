#pragma once

#include <cstdint>

namespace redoscope::synthetic {

/// What an update does to the pieces of its row. A row that no longer fits them is rebuilt in any case.
enum class Movement : std::uint8_t {
    InPlace,
    /// The last piece goes to another block. If it is the only one, the row migrates and leaves an empty head.
    MoveLastPiece,
    /// The second half of the last piece becomes a piece of its own.
    SplitLastPiece,
    /// The row is laid out anew from its head, which brings a migrated row home.
    Rebuild,
};

struct UpdateOptions {
    Movement movement = Movement::InPlace;
    /// Opens with a row lock (11.4), as a trigger causes. Ignored without supplemental logging.
    bool lockFirst = false;
    /// Packs the values into one field wherever they are consecutive columns of a piece.
    bool vectorForm = false;
};

} // namespace redoscope::synthetic
