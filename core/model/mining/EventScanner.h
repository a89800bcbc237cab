#pragma once

#include "core/model/index/Sessions.h"
#include "core/model/mining/StepDecoder.h"
#include "core/redo/log/RecordScanner.h"
#include "core/redo/vectors/DirectLoadVectors.h"

namespace redoscope {

/// Turns the records of a stretch into events. It knows nothing of other stretches, so each worker has its own.
class EventScanner final : private RecordVisitor {
public:
    /// `indexOrganized` tells which indexes are tables.
    EventScanner(Sessions& sessions, const ObjectSet& indexOrganized) : m_sessions(sessions), m_steps(indexOrganized) {}

    void scan(const Stretch& stretch, ScannedStretch& into);

private:
    void onRecord(const Record& record, RedoTime blockTime) override;
    void onDamage(const Damage& damage) override;

    void scanSingle(VectorIndex index);
    void scanPair(VectorPair pair);
    void scanSession(const Vector& vector);
    void scanLoadedBlock(VectorIndex index);
    void addFault(VectorIndex index, NotDecoded cause, std::optional<Xid> xid = {},
                  std::optional<ObjectId> object = {});

    /// For a vector that is encrypted or NOLOGGING. A marker in its record can still name its transaction.
    void addUnreadable(VectorIndex index, NotDecoded cause);
    std::optional<LoadMarker> loadMarker() const;
    FaultOwner ownerOfUnreadable(const Vector& vector);

    const Vector& vectorAt(VectorIndex index) const { return m_record->vectors()[index]; }

    Sessions& m_sessions;
    StepDecoder m_steps;
    RecordScanner m_scanner;
    VectorPairer m_pairer;
    RowOperation m_loadedRows;

    ScannedStretch* m_into = nullptr;
    const Record* m_record = nullptr;
    DecodeContext m_context;
    /// The transaction that the record begins; its session vector has no XID of its own.
    std::optional<TransactionKey> m_begun;
    /// Worked out once for a record, and only if it has an unreadable vector.
    std::optional<FaultOwner> m_undoWriter;
};

} // namespace redoscope
