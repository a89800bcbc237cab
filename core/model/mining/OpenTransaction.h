#pragma once

#include "core/model/mining/DirectWriteSigns.h"
#include "core/model/mining/RedoStream.h"
#include "core/model/mining/UndoStack.h"

namespace redoscope {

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
    /// The part of it that has not been rolled back.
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

} // namespace redoscope
