#include "core/analysis/history/DdlHistory.h"

#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/NamedChange.h"

namespace redoscope {

std::vector<DdlEntry> listDdl(const Inquiry& inquiry) {
    const Index& index = inquiry.index;
    ChangeReader reader(index, inquiry.dictionary);
    std::vector<DdlEntry> list;
    for (std::uint32_t row = 0; row < index.changes().size() && !inquiry.stop.stop_requested(); ++row) {
        const ChangeId id{row};
        if (index.changes().operation(id) != Operation::Ddl || !isSelected(id, inquiry.selection, reader)) {
            continue;
        }
        NamedChange change = readNamed(reader, id);
        const ChangeEntry& entry = change.raw.entry;
        const TransactionEntry transaction = index.transactions()[entry.transaction];
        const bool named = entry.object != ObjectId{} || !change.raw.ddl.objectName.empty();
        const bool began = transaction.flags.has(TransactionFlag::BeginSeen) && index.has(Capability::Scns);
        list.push_back({id, entry.scn, entry.time, transaction, sessionOf(transaction, index, inquiry.dictionary),
                        named ? change.table : TableName{}, std::move(change.statement),
                        began ? std::optional(transaction.firstScn) : std::nullopt});
    }
    return list;
}

} // namespace redoscope
