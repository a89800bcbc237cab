#pragma once

#include "core/dictionary/TableDefinition.h"
#include "core/output/plan/SqlFlavor.h"

namespace redoscope {

/// The type that a new column needs in order to hold the values of an old one unchanged.
struct DeclaredType {
    enum class Fit : std::uint8_t {
        Exact,
        /// A size is not known, so this is the widest that it can have been.
        Widened,
        /// A CHAR or NCHAR whose length is not known has become a type that does not pad.
        Unpadded,
    };

    /// As in a CREATE TABLE.
    std::string text;
    Fit fit = Fit::Exact;
    /// It needs MAX_STRING_SIZE = EXTENDED.
    bool isExtended = false;
};

/// Nothing for a type that is not known, or that we have no name for.
std::optional<DeclaredType> declaredType(const ColumnDefinition& column, SqlFlavor flavor);

} // namespace redoscope
