#pragma once

#include "core/model/mining/RedoStream.h"
#include "core/model/mining/UndoStack.h"
#include "core/redo/vectors/Opcodes.h"

#include <algorithm>
#include <set>

namespace redoscope {

/// A direct write that is NOLOGGING or encrypted names its segment but no transaction. This is what one transaction
/// shows of being the writer.
class DirectWriteSigns {
public:
    /// False if the transaction had changed that segment before.
    bool noteUndo(const UndoSubject& subject) {
        constexpr Opcode beginOnly{5, 7};
        const bool isOfRow = subject.opcode == opcodes::rowUndo || subject.opcode.layer == opcodes::indexUndo.layer;
        m_managesSegments = m_managesSegments || (!isOfRow && subject.opcode != beginOnly);
        return subject.opcode != beginOnly && insert(m_changed, subject.dataObject);
    }
    void noteDdl(DdlKind kind) {
        m_managesSegments = true;
        m_ddl = std::max(m_ddl, kind);
    }
    void noteLobOutOfRow() { m_hasLobOutOfRow = true; }

    bool hasChanged(DataObjectId segment) const { return std::ranges::binary_search(m_changed, segment); }
    bool managesSegments() const { return m_managesSegments; }
    bool hasLobOutOfRow() const { return m_hasLobOutOfRow; }
    DdlKind ddl() const { return m_ddl; }

    /// For a write that is shown to be another's. What this transaction does later can still point to it.
    void noteWriteOfAnother(DataObjectId segment) { insert(m_writtenMeanwhile, segment); }
    const std::vector<DataObjectId>& writesOfOthers() const { return m_writtenMeanwhile; }

    /// Keeps the memory for the next transaction.
    void clear() {
        m_changed.clear();
        m_writtenMeanwhile.clear();
        m_ddl = DdlKind::None;
        m_managesSegments = false;
        m_hasLobOutOfRow = false;
    }

private:
    static bool insert(std::vector<DataObjectId>& sorted, DataObjectId segment) {
        const auto place = std::ranges::lower_bound(sorted, segment);
        if (place != sorted.end() && *place == segment) {
            return false;
        }
        sorted.insert(place, segment);
        return true;
    }

    std::vector<DataObjectId> m_changed;
    std::vector<DataObjectId> m_writtenMeanwhile;
    DdlKind m_ddl = DdlKind::None;
    /// It has DDL, or undo that is not of a row or an index, such as that of space management.
    bool m_managesSegments = false;
    bool m_hasLobOutOfRow = false;
};

/// A segment that is taken for the index which a DDL transaction builds. The text of the DDL can follow the writes, so
/// the transactions that were spared are marked after all if it says something else.
struct IndexBuild {
    DataObjectId segment{};
    std::set<TransactionId> spared;
};

/// A rollback record that has sorted before the change that it takes back, or behind such a record.
struct WaitingRollback {
    OrderedRecord record;
    StepEvent step;
};

/// A change whose last piece has not come yet.
struct OpenChange {
    ChangeId id{};
    ObjectId object{};
    Opcode opcode;
    std::vector<ChangePart> parts;
    /// Supplemental logging flags its first and last piece. Without that, the links between pieces have to tell.
    bool flagged = false;
    /// The ends of links between pieces that were made or broken, and still wait for their counterpart.
    std::vector<std::pair<RowAddress, int>> looseLinks;
    /// Whether it has a piece with the row's first column, from which the others are counted.
    bool hasFirstColumn = false;
    bool fillsEmptyLobs = true;
    RowAddress head;
};

/// A write, trim or erase of a LOB, which a row change may turn out to cover.
struct LobWork {
    ChangeId change{};
    LobId lob{};
    LobMoment edit{};
    ColumnNumber column = 0;
    /// How many undo steps the transaction had before it.
    std::size_t undoDepth = 0;
};

/// What the ordered pass has to remember of a transaction until it ends.
struct OpenTransaction {
    TransactionId id = TransactionId::None;
    TransactionKey key;
    std::uint16_t thread = 0;
    /// Its container is that of the data. With shared undo it stays the root until a vector names another.
    TransactionEntry entry;
    /// A vector that changes data has named the container, and not only its session.
    bool hasData = false;
    /// The counts of its thread's losses and of all faults when it began. A later one can make it incomplete.
    std::uint64_t lossesAtBegin = 0;
    std::uint64_t faultsAtBegin = 0;
    /// The latest record that shows it to be open. Its commit can only follow that, and only in that thread.
    struct LastSign {
        std::uint16_t thread = 0;
        /// How many places that could hide a commit had been passed, in all threads.
        std::uint64_t holes = 0;
        /// Its LWN lost records that may belong after it.
        bool nearDamage = false;
    } lastSign;
    /// One of its row changes has a supplemental header.
    bool supplemented = false;

    /// The transaction that committed last in this slot.
    struct Predecessor {
        TransactionId id = TransactionId::None;
        Scn commitScn{};
    } predecessor;
    /// Where it last wrote undo. An undo block serves one open transaction at a time.
    Dba undoBlock{};
    DirectWriteSigns directWriteSigns;
    std::optional<IndexBuild> indexBuild;

    UndoStack undoSteps;
    BulkVector<ChangeId> members;
    std::vector<RollbackRun> rollbacks;
    bool rollingBack = false;
    BulkVector<WaitingRollback> waitingRollbacks;
    std::size_t firstWaiting = 0;
    std::optional<RecordPosition> unmatchedRollback;

    std::vector<ChangePart> splitUndo;
    std::vector<OpenChange> openChanges;
    /// Changes that are not wholly decoded. They are reported at the end, when it is known which were undone.
    std::vector<std::pair<ChangeId, Opcode>> faulty;

    /// The latest insert, while nothing but the filling of its LOBs has followed.
    struct Insert {
        ChangeId change = ChangeId::None;
        ObjectId object{};
        RowAddress head;
    } lastInsert;
    /// Each insert with an update that filled its LOBs.
    std::vector<std::pair<ChangeId, ChangeId>> fills;
    /// The latest marker that names the row whose LOBs are worked on.
    std::optional<ChangePart> lobRow;
    std::vector<LobWork> lobWork;
    /// The part of lobWork that has not been rolled back.
    std::vector<LobWork> lastingLobWork;
    std::vector<LobId> locators;

    bool isOpen() const { return id != TransactionId::None; }
    bool holds(Xid xid) const { return isOpen() && key.xid == xid; }
    bool hasWaitingRollbacks() const { return firstWaiting < waitingRollbacks.size(); }

    /// Keeps the memory of the usual lists for the slot's next transaction.
    void reset() {
        constexpr std::size_t worthKeeping = 256;
        OpenTransaction fresh;
        fresh.undoSteps = std::move(undoSteps);
        fresh.undoSteps.clear();
        fresh.directWriteSigns = std::move(directWriteSigns);
        fresh.directWriteSigns.clear();
        if (members.capacity() <= worthKeeping) {
            fresh.members = std::move(members);
            fresh.members.clear();
        }
        *this = std::move(fresh);
    }
};

/// Draws the conclusions that need a whole transaction, and enters it in the index.
void settle(OpenTransaction& transaction, Outcome outcome, Index& index, ProblemLog& problems);

} // namespace redoscope
