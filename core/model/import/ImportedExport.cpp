#include "core/model/import/ImportedExport.h"

#include "core/model/import/ImportedColumns.h"
#include "core/model/index/Index.h"
#include "core/redo/vectors/SessionVectors.h"

namespace redoscope {

void ImportedExport::fill(Index& index, const std::function<void(const IndexProgress&)>& onProgress,
                          const std::stop_token& stop) const {
    // The file was read when it was opened; what is left takes too little time to be worth stopping halfway.
    IndexProgress progress{.state = IndexState::Stopped, .continuousUntil = m_imported.continuousUntil};
    if (!stop.stop_requested()) {
        for (const OracleSession& session : m_imported.sessions) {
            index.sessions().add({session.number, session.serial, false, false, session.user, session.osUser,
                                  session.host, session.terminal, session.process, session.program, session.clientInfo,
                                  session.clientId, session.transactionName});
        }
        TransactionTable& transactions = index.transactions();
        for (const ImportedTransaction& transaction : m_imported.transactions) {
            transactions.addFlags(transactions.add(transaction.entry.container, transaction.entry.xid),
                                  transaction.entry.flags);
        }
        for (const ImportedChange& change : m_imported.changes) {
            ChangeEntry entry = change.entry;
            entry.partner = entry.isRollback() ? entry.partner : ChangeId::None;
            const ChangeId id = index.changes().append(entry);
            if (entry.partner != ChangeId::None) { // Not before, since a reader may follow it at once.
                index.changes().setPartner(entry.partner, id);
            }
        }
        for (const TransactionId id : m_imported.settled) {
            const ImportedTransaction& transaction = m_imported.transactions[toNumber(id)];
            transactions.settle(id, transaction.entry, transaction.members, transaction.rollbacks);
        }
        for (const ClockTick& tick : m_imported.clock) {
            index.clock().append(tick);
        }
        progress.state = IndexState::Complete;
        progress.records = m_imported.rows;
        progress.bytesDone = progress.bytesTotal = index.catalogue().logs().front().source->size();
    }
    index.setProgress(progress);
    if (onProgress) {
        onProgress(progress);
    }
}

bool ImportedExport::read(NamedChange& change, const Dictionary& dictionary) const {
    Change& raw = change.raw;
    const ImportedChange& own = m_imported[raw.id];
    // A compensation has only the ROWID to find its row by, so its values are those of the change that it undid.
    const bool reverses = own.entry.isRollback() && own.entry.partner != ChangeId::None;
    const ImportedChange& source = reverses ? m_imported[own.entry.partner] : own;
    raw.rowId = own.rowId ? own.rowId : source.rowId;
    raw.importFault = source.fault;

    change.definition = tableOf(raw.entry, dictionary);
    if (own.table != ImportedTableId::None) {
        const TableDefinition& implied = m_imported.tables[own.table];
        const bool fits = change.definition != nullptr && change.definition->name == implied.name;
        change.definition = fits ? change.definition : &implied;
    }
    change.table = tableName(raw.entry, change.definition);
    if (!source.parsed) {
        change.statement = own.text;
        if (raw.entry.operation == Operation::Ddl) {
            raw.ddl = {own.text, change.table.owner, change.table.name};
        } else if (!source.text.empty()) {
            raw.importFault = source.fault.empty() ? "it changes no row" : source.fault;
        }
        return true;
    }

    const ColumnSource columns{source.currentStatement(), source.lobCall.get(), reverses, m_imported.dameng,
                               m_imported.dates};
    if (m_imported.dameng || !isInStoredBytes(columns.statement)) {
        if (change.definition != nullptr) {
            addNamedColumns(change, columns);
        } else {
            change.statement = own.text;
            raw.importFault = "its table has no name";
        }
        return true;
    }
    addStoredBytes(raw, columns);
    // LogMiner knew the table, and found that the row does not fit it.
    change.mismatch = own.table != ImportedTableId::None;
    return false;
}

} // namespace redoscope
