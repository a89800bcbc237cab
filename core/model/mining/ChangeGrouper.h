#pragma once

#include "core/model/index/ChangeTable.h"
#include "core/model/mining/OpenTransaction.h"
#include "core/model/mining/RedoStream.h"

namespace redoscope {

/// Joins the pieces that one transaction logs into changes, and adds those to the index. A change takes the SCN and
/// the position of its first piece.
class ChangeGrouper {
public:
    ChangeGrouper(ChangeTable& changes, OpenTransaction& transaction)
        : m_changes(changes), m_transaction(transaction) {}

    /// Adds a change that is whole at once.
    ChangeId add(const OrderedRecord& record, ChangeEntry entry, Opcode opcode);

    /// Takes a forward piece, or a compensation whose change is not in the logs. `parts` ends with the piece itself.
    /// Returns the changes that it belongs to.
    RowRange addPiece(const OrderedRecord& record, const StepEvent& step, std::span<const ChangePart> parts);

    void addDdl(const OrderedRecord& record, const DdlEvent& ddl);

    /// Gives up on the pieces still missing from a change, or from all.
    void abandon(ChangeId change);
    void abandonAll();

    void setFault(ChangeId change, NotDecoded fault, Opcode opcode);

private:
    RowRange addWhole(const OrderedRecord& record, const StepEvent& step, std::span<const ChangePart> parts,
                      Operation operation);
    OpenChange& open(const OrderedRecord& record, const StepEvent& step, Operation operation);
    ChangeId addFlagged(const OrderedRecord& record, const StepEvent& step, std::span<const ChangePart> parts);
    ChangeId addLinked(const OrderedRecord& record, const StepEvent& step, std::span<const ChangePart> parts);
    void join(OpenChange& change, const StepEvent& step, std::span<const ChangePart> parts);
    void close(NotDecoded fault);
    void noteFinished(ChangeId change, ObjectId object, RowAddress head, bool fillsEmptyLobs);

    ChangeTable& m_changes;
    OpenTransaction& m_transaction;
};

} // namespace redoscope
