#pragma once

#include "core/synthetic/Ledger.h"
#include "core/synthetic/lob/LobVectors.h"

namespace redoscope::synthetic {

// 11.17: what supplemental logging says around the writing of a LOB.

struct LobOperation {
    enum class Kind : std::uint8_t { Write = 0x02, Trim = 0x66 };

    Kind kind = Kind::Write;
    /// In bytes, or characters of a CLOB. The offset counts from 0; the amount of a trim is the new length.
    std::size_t offset = 0;
    std::size_t amount = 0;
};

struct LobRow {
    /// Nothing while the row has not been inserted.
    std::optional<RowId> rowId;
    ColumnMap identifyingColumns;
};

void addLobRowMarker(RecordBody& record, const LobContext& context, const LobOperation& operation, const LobRow& row);
void addLobStartMarker(RecordBody& record, const LobContext& context, const LobOperation& operation,
                       const LobVersion& lob);
void addLobEndMarker(RecordBody& record, const LobContext& context, const LobOperation& operation);

} // namespace redoscope::synthetic
