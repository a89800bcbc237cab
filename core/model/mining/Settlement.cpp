#include "core/model/mining/ChangeGrouper.h"
#include "core/model/mining/OpenTransaction.h"
#include "core/redo/vectors/Opcodes.h"

#include <algorithm>

namespace redoscope {
namespace {

/// The run that undid a change; the number of runs if none did.
std::size_t runThatUndid(const OpenTransaction& transaction, const ChangeTable& changes, ChangeId change) {
    const auto endsBefore = [&](const RollbackRun& run) {
        const std::uint32_t end = run.compensations.first + run.compensations.count;
        return end == 0 || transaction.members[end - 1] < changes.partner(change);
    };
    return static_cast<std::size_t>(std::ranges::partition_point(transaction.rollbacks, endsBefore) -
                                    transaction.rollbacks.begin());
}

void fold(ChangeTable& changes, ChangeId change) {
    changes.addFlag(change, ChangeFlag::Folded);
    if (changes.partner(change) != ChangeId::None) {
        changes.addFlag(changes.partner(change), ChangeFlag::Folded);
    }
}

/// Oracle inserts a row with empty LOBs and fills them with an update. To the user that is one INSERT, unless a
/// rollback came between the two.
void foldLobWork(OpenTransaction& transaction, ChangeTable& changes) {
    for (const auto& [insert, update] : transaction.fills) {
        if (runThatUndid(transaction, changes, insert) == runThatUndid(transaction, changes, update)) {
            std::vector<ChangePart> parts = changes.parts(insert);
            parts.push_back({.kind = ChangePart::Kind::Amendment, .amendment = update});
            changes.setParts(insert, parts);
            changes.addRedoBytes(insert, changes[update].redoBytes);
            fold(changes, update);
        }
    }
    std::ranges::sort(transaction.locators);
    for (const LobWork& work : transaction.lobWork) {
        if (std::ranges::binary_search(transaction.locators, work.lob)) {
            fold(changes, work.change);
        }
    }
}

/// Drops the folded members, and the runs of undo that took back no change.
void compact(OpenTransaction& transaction, const ChangeTable& changes) {
    auto& members = transaction.members;
    const auto isFolded = [&](ChangeId id) { return changes.flags(id).has(ChangeFlag::Folded); };
    std::uint32_t scanned = 0;
    std::uint32_t folded = 0;
    const auto newPlace = [&](std::uint32_t place) {
        for (; scanned < place; ++scanned) {
            folded += isFolded(members[scanned]) ? 1 : 0;
        }
        return place - folded;
    };
    for (RollbackRun& run : transaction.rollbacks) {
        const std::uint32_t end = run.compensations.first + run.compensations.count;
        run.compensations.first = newPlace(run.compensations.first);
        run.compensations.count = newPlace(end) - run.compensations.first;
    }
    std::erase_if(transaction.rollbacks, [](const RollbackRun& run) { return run.compensations.count == 0; });
    std::erase_if(members, isFolded);
    // A run that went back to a folded change went back to the listed one before it.
    for (RollbackRun& run : transaction.rollbacks) {
        if (run.backTo != ChangeId::None && isFolded(run.backTo)) {
            const auto after = std::ranges::upper_bound(members, run.backTo);
            run.backTo = after == members.begin() ? ChangeId::None : *(after - 1);
        }
    }
}

void reportFaults(const OpenTransaction& transaction, Index& index, ProblemLog& problems) {
    for (const auto& [id, opcode] : transaction.faulty) {
        const ChangeEntry change = index.changes()[id];
        // A statement that fails between two pieces of a row is rolled back before it is whole. Nothing is missing.
        if (change.fault != NotDecoded::MissingPiece || !change.isUndone()) {
            problems.addNotDecoded(change.fault, opcode, change.object, change.position);
            index.transactions().addFlags(transaction.id, {TransactionFlag::HasUndecoded});
        }
    }
}

} // namespace

void settle(OpenTransaction& transaction, Outcome outcome, Index& index, ProblemLog& problems) {
    ChangeTable& changes = index.changes();
    ChangeGrouper grouper(changes, transaction);
    grouper.abandonAll();

    if (!transaction.rollbacks.empty()) {
        RollbackRun& last = transaction.rollbacks.back();
        last.full = outcome == Outcome::RolledBack && transaction.rollingBack;
        // Loaded rows have no undo of their own, so the redo does not tell whether a rollback reached them.
        for (std::uint32_t place = 0; outcome != Outcome::RolledBack && place < last.compensations.first; ++place) {
            if (changes.flags(transaction.members[place]).has(ChangeFlag::Loaded)) {
                grouper.setFault(transaction.members[place], NotDecoded::LoadPartlyUndone, opcodes::loadedBlock);
            }
        }
    }
    foldLobWork(transaction, changes);
    compact(transaction, changes);
    reportFaults(transaction, index, problems);

    TransactionEntry& entry = transaction.entry;
    entry.outcome = outcome;
    entry.lobMoment = index.lobs().now();
    for (const ChangeId id : transaction.members) {
        const auto flags = changes.flags(id);
        const Operation operation = changes.operation(id);
        if (!flags.has(ChangeFlag::Rollback) && operation != Operation::Ddl && operation != Operation::Lock) {
            ++entry.changes;
            entry.undone += flags.has(ChangeFlag::Undone) ? 1 : 0;
        }
    }
    index.transactions().settle(transaction.id, entry, transaction.members, transaction.rollbacks);
    transaction.reset();
}

} // namespace redoscope
