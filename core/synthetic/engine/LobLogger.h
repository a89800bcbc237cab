#pragma once

#include "core/synthetic/engine/TableState.h"
#include "core/synthetic/engine/Transaction.h"
#include "core/synthetic/lob/LobMarkers.h"

namespace redoscope::synthetic {

/// Logs what a write to one LOB column changes outside the row: pages, header block and LOB index, between markers.
class LobLogger {
public:
    LobLogger(Transaction& transaction, TableState& table, ColumnNumber column);

    /// `previous` is absent for a LOB that does not exist yet.
    void log(const LobVersion* previous, const LobVersion& lob, const LobOperation& operation, const LobRow& row);

private:
    void writePage(const LobVersion& lob, std::size_t page);
    void writeHeaderBlock(const LobVersion& lob);
    void updateIndex(const LobVersion* previous, const LobVersion& lob);

    template <typename Add, typename... Arguments>
    void writeAlone(Add add, const Arguments&... arguments) {
        RecordBody record = m_transaction->newRecord();
        add(record, m_context, arguments...);
        m_transaction->write(record);
    }

    Transaction* m_transaction;
    Encoder* m_encoder;
    const Column* m_column;
    const LobSegment* m_segment;
    LobContext m_context;
};

} // namespace redoscope::synthetic
