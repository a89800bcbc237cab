#pragma once

#include "core/model/mining/ChangeGrouper.h"
#include "core/model/mining/PieceReader.h"
#include "core/model/mining/TransactionSlots.h"

namespace redoscope {

/// The one ordered pass: it follows each transaction through the events.
class TransactionAssembler {
public:
    TransactionAssembler(Index& index, ProblemLog& problems, const ObjectSet& indexOrganized)
        : m_index(&index), m_problems(problems), m_slots(index, problems),
          m_reader(std::make_unique<PieceReader>(index.catalogue())), m_splitSteps(indexOrganized) {}

    void take(const OrderedRecord& record);

    /// Settles the transactions that are still open, with that outcome.
    void finish(Outcome outcome) { m_slots.endAll(outcome); }

    const TransactionSlots& transactions() const { return m_slots; }
    /// Goes on in an index that continues the present one.
    void moveTo(Index& index, const LogRenumbering& logs);

private:
    void on(const BeginEvent& event);
    void on(const SessionEvent& event);
    void on(const StepEvent& event);
    void on(const EndEvent& event);
    void on(const LoadEvent& event);
    void on(const DdlEvent& event);
    void on(const FaultEvent& event);
    void on(const LobMarkerEvent& event);
    void on(const LobDataEvent& event);
    void on(const LocatorEvent& event);
    void on(const LeafEvent& event);
    void on(const RemovalEvent& event);

    void dispatch(std::span<const Event> events);
    void stepForward(OpenTransaction& transaction, const StepEvent& step, std::span<const ChangePart> parts);
    void stepWithSplitUndo(OpenTransaction& transaction, StepEvent step);
    /// The transaction can be null.
    ChangeId addChange(OpenTransaction* transaction, ChangeEntry entry, Opcode opcode);

    ChangeGrouper grouper(OpenTransaction& transaction) { return {m_index->changes(), transaction}; }

    Index* m_index;
    ProblemLog& m_problems;
    TransactionSlots m_slots;
    std::unique_ptr<PieceReader> m_reader;
    StepDecoder m_splitSteps;
    /// The latest full description of each session, by thread and session numbers.
    std::unordered_map<std::uint64_t, SessionId> m_fullSessions;

    const OrderedRecord* m_record = nullptr;
    /// The transaction whose step came last, for the events that follow a step.
    OpenTransaction* m_stepping = nullptr;
    /// The parts of the latest split undo that had no data vector to pair with, such as that of an 11.14.
    std::vector<ChangePart> m_unpairedUndo;
};

} // namespace redoscope
