#pragma once

#include "core/model/index/Column.h"
#include "core/model/index/Entries.h"

namespace redoscope {

/// All changes, a column for each field, so that a filter reads only the keys that it tests.
class ChangeTable {
public:
    std::uint32_t size() const { return m_scn.size(); }
    ChangeEntry operator[](ChangeId id) const;

    Scn scn(ChangeId id) const { return m_scn[toNumber(id)]; }
    RedoTime time(ChangeId id) const { return m_time[toNumber(id)]; }
    TransactionId transaction(ChangeId id) const { return m_transaction[toNumber(id)]; }
    ContainerId container(ChangeId id) const { return m_container[toNumber(id)]; }
    ObjectId object(ChangeId id) const { return m_object[toNumber(id)]; }
    Operation operation(ChangeId id) const { return m_operation[toNumber(id)]; }
    Flags<ChangeFlag> flags(ChangeId id) const { return Flags<ChangeFlag>(m_flags[toNumber(id)]); }
    NotDecoded fault(ChangeId id) const { return m_fault[toNumber(id)]; }
    ChangeId partner(ChangeId id) const { return m_partner[toNumber(id)]; }

    /// The parts of a change in log order. There is always at least one.
    std::vector<ChangePart> parts(ChangeId id) const;
    /// Where its record is, if the change is a single pair of vectors.
    std::optional<RecordPosition> onlyRecord(ChangeId id) const;

    ChangeId append(const ChangeEntry& entry);
    void addFlag(ChangeId id, ChangeFlag flag) { m_flags.set(toNumber(id), flags(id).set(flag).bits()); }
    void setOperation(ChangeId id, Operation operation) { m_operation.set(toNumber(id), operation); }
    void setFault(ChangeId id, NotDecoded fault) { m_fault.set(toNumber(id), fault); }
    void setPartner(ChangeId id, ChangeId partner) { m_partner.set(toNumber(id), partner); }
    void addRedoBytes(ChangeId id, std::uint32_t bytes);
    void setParts(ChangeId id, std::span<const ChangePart> parts);

    /// For copying or caching the index. The column that gives size() is the last, so that it is published last.
    std::vector<ColumnStorage*> columns();
    void renumber(const LogRenumbering& logs);

private:
    friend class ChangeCursor;

    struct Place {
        LogId log{};
        std::uint32_t block = 0;
        std::uint16_t offset = 0;
        VectorPair vectors;
        std::uint16_t row = 0;
    };

    struct StoredPart {
        ChangePart part;
        bool last = false;

        friend auto fieldsOf(const StoredPart& stored) { return std::tie(stored.part, stored.last); }
    };

    Column<Scn> m_scn;
    Column<RedoTime> m_time;
    Column<TransactionId> m_transaction;
    Column<ContainerId> m_container;
    Column<ObjectId> m_object;
    Column<Operation> m_operation;
    Column<Flags<ChangeFlag>::Bits> m_flags;
    Column<NotDecoded> m_fault;
    Column<Place> m_place;
    Column<std::uint32_t> m_redoBytes;
    Column<ChangeId> m_partner;
    Column<std::uint32_t> m_firstPart;
    Column<StoredPart> m_parts;
};

/// The ids of the changes at an SCN. Where there are none, `first` is that of the next change, or else the count.
RowRange changesAt(const ChangeTable& changes, Scn scn);

} // namespace redoscope
