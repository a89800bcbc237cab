#include "ui/views/bugreport/ReportChoice.h"

#include "core/model/changes/ChangeReader.h"
#include "core/output/bugreport/BugReport.h"
#include "ui/views/record/RecordSteps.h"

#include <set>

namespace redoscope::ui {
namespace {

class ReportRecordCollector {
public:
    ReportRecordCollector(const ReportChoice& choice, std::stop_token stop)
        : m_index(*choice.snapshot.index), m_shown(choice.shown), m_reader(m_index, *choice.snapshot.dictionary),
          m_stop(std::move(stop)) {}

    std::vector<RecordPosition> records() const { return {m_records.begin(), m_records.end()}; }

    void addFocus(const Focus& focus) {
        if (const auto* transaction = std::get_if<TransactionId>(&focus)) {
            addTransaction(*transaction);
            return;
        }
        for (const RecordStep& step : recordSteps(focus, m_index)) {
            m_records.insert(step.position);
        }
    }

    /// A range of picks also spans what the filter hides.
    void addPicks(const Picks& picks) {
        const TransactionTable& transactions = m_index.transactions();
        const auto addIfShown = [this](auto id) {
            if (isSelected(id, m_shown, m_reader)) {
                addFocus(id);
            }
        };
        for (const RowRange range : picks.changes) {
            forEach(range, [&](std::uint32_t id) { addIfShown(ChangeId{id}); });
        }
        for (const RowRange range : picks.transactions) {
            forEach(range, [&](std::uint32_t place) { addIfShown(transactions.settled(place)); });
        }
        for (const Picks::Members& members : picks.members) {
            const TransactionEntry entry = transactions[members.transaction];
            forEach(members.places, [&](std::uint32_t place) { addIfShown(transactions.member(entry, place)); });
        }
    }

private:
    template <typename Add>
    void forEach(RowRange range, const Add& add) {
        for (std::uint32_t i = 0;
             i < range.count && m_records.size() <= BugReport::mostRecords && !m_stop.stop_requested(); ++i) {
            add(range.first + i);
        }
    }

    void addTransaction(TransactionId id) {
        const TransactionTable& transactions = m_index.transactions();
        if (transactions.isSettled(id)) {
            const TransactionEntry entry = transactions[id];
            m_records.insert({entry.firstRecord, entry.lastRecord});
            forEach({0, entry.members.count},
                    [&](std::uint32_t place) { addFocus(transactions.member(entry, place)); });
        }
    }

    const Index& m_index;
    const Selection& m_shown;
    ChangeReader m_reader;
    std::stop_token m_stop;
    std::set<RecordPosition> m_records;
};

} // namespace

std::vector<RecordPosition> ReportChoice::records(const std::stop_token& stop) const {
    ReportRecordCollector collector(*this, stop);
    if (!std::holds_alternative<RecordPosition>(focus)) {
        collector.addPicks(picks);
    }
    // The focus can be on what no list shows.
    if (collector.records().empty()) {
        collector.addFocus(focus);
    }
    return collector.records();
}

} // namespace redoscope::ui
