#include "core/analysis/statistics/VolumeTally.h"

#include "core/analysis/filter/Clock.h"
#include "core/analysis/statistics/RedoCauses.h"
#include "core/base/os/Parallel.h"
#include "core/redo/log/RecordScanner.h"

#include <deque>

namespace redoscope {
namespace {

RedoTime minuteOf(RedoTime time) {
    return RedoTime{toNumber(time) - toNumber(time) % 60};
}

/// For each transaction, the first one with the same session and user.
class Actors {
public:
    explicit Actors(const TransactionTable& transactions) {
        std::map<std::tuple<SessionId, ContainerId, std::optional<std::uint32_t>>, TransactionId> first;
        m_actors.reserve(transactions.size());
        for (std::uint32_t number = 0; number < transactions.size(); ++number) {
            const TransactionEntry entry = transactions[TransactionId{number}];
            m_actors.push_back(
                first.try_emplace({entry.session, entry.container, entry.userId}, TransactionId{number}).first->second);
        }
    }

    TransactionId of(TransactionId transaction) const {
        return transaction == TransactionId::None ? transaction : m_actors[toNumber(transaction)];
    }

private:
    std::vector<TransactionId> m_actors;
};

struct Shared {
    const Inquiry& inquiry;
    const Shapes& shapes;
    Actors actors{inquiry.index.transactions()};
    SlotHolders holders{inquiry.index.transactions()};
};

class Counter final : private RecordVisitor {
public:
    Counter(const Shared& shared, VolumeTally& tally)
        : m_shared(shared), m_index(shared.inquiry.index), m_selection(shared.inquiry.selection), m_tally(tally),
          m_causes(m_index, shared.holders) {}

    void count(const Stretch& stretch, Scn abandonedFrom) {
        m_time.reset();
        m_abandonedFrom = abandonedFrom;
        m_logTime = stretch.log->header.firstTime;
        m_scanner.scan(stretch, *this);
    }

private:
    void onDamage(const Damage& /*damage*/) override {} // The index has reported it.

    void onRecord(const Record& record, RedoTime blockTime) override {
        if (record.lwn() || record.layout().legacy) {
            m_time = record.lwn() ? record.lwn()->time : blockTime;
        } else if (!m_time) { // Its LWN began in the stretch before.
            m_time = timeAtScn(m_index, record.scn()).value_or(m_logTime);
        }
        if (record.scn() >= m_abandonedFrom) {
            return;
        }
        for (const CausedVector& vector : m_causes.of(record)) {
            if (vector.change != ChangeId::None) {
                countForChange(vector, record.position());
            } else if (m_selection.filter.isEmpty() && !m_selection.committedOnly &&
                       m_selection.range.contains(record.scn(), *m_time)) {
                add(vector, vector.bytes, Shapes::notSelected, *m_time, false);
            }
        }
    }

    /// The rows of an array operation or a loaded block share its bytes. The vector names the last of them.
    void countForChange(const CausedVector& vector, RecordPosition position) {
        const ChangeEntry entry = m_index.changes()[vector.change];
        const std::uint32_t last = toNumber(vector.change);
        const std::uint32_t rows = std::min<std::uint32_t>(entry.row, last) + 1;
        std::uint32_t shape = Shapes::notSelected;
        std::uint64_t selected = 0;
        for (std::uint32_t back = 0; back < rows; ++back) {
            if (const std::uint32_t own = m_shared.shapes.of(ChangeId{last - back}); own != Shapes::notSelected) {
                shape = own;
                ++selected;
            }
        }
        if (selected > 0) {
            add(vector, vector.bytes * selected / rows, shape, entry.time, entry.position == position);
        }
    }

    void add(const CausedVector& vector, std::uint64_t bytes, std::uint32_t shape, RedoTime time, bool inChange) {
        const Volume volume{bytes, vector.index ? bytes : 0, 1};
        (vector.index ? m_tally.byIndexAndShape[{{vector.container, *vector.index}, shape}] : m_tally.byShape[shape]) +=
            volume;
        m_tally.byActor[m_shared.actors.of(vector.transaction)] += volume;
        m_tally.byMinute[minuteOf(time)] += volume;
        VolumeTally::OpcodeSum& opcode = m_tally.byOpcode[vector.opcode];
        opcode.volume += volume;
        opcode.inChanges = opcode.inChanges || inChange;
    }

    const Shared& m_shared;
    const Index& m_index;
    const Selection& m_selection;
    VolumeTally& m_tally;
    RedoCauses m_causes;
    RecordScanner m_scanner;
    std::optional<RedoTime> m_time;
    RedoTime m_logTime{};
    Scn m_abandonedFrom = infiniteScn;
};

void countChanges(const Shared& shared, VolumeTally& tally) {
    const ChangeTable& changes = shared.inquiry.index.changes();
    for (std::uint32_t row = 0; row < changes.size() && !shared.inquiry.stop.stop_requested(); ++row) {
        const ChangeId id{row};
        if (const std::uint32_t shape = shared.shapes.of(id); shape != Shapes::notSelected) {
            ++tally.byShape[shape].changes;
            ++tally.byActor[shared.actors.of(changes.transaction(id))].changes;
            ++tally.byMinute[minuteOf(changes.time(id))].changes;
        }
    }
}

} // namespace

std::vector<VolumeTally> tallyRedo(const Inquiry& inquiry, const Shapes& shapes) {
    const Shared shared{inquiry, shapes};
    std::vector<VolumeTally> tallies(workerCount());
    countChanges(shared, tallies.front());
    const Catalogue& catalogue = inquiry.index.catalogue();
    if (!inquiry.index.has(Capability::Records)) {
        return tallies;
    }

    std::vector<std::pair<Stretch, Scn>> stretches;
    for (const ThreadLogs& thread : catalogue.threads()) {
        for (const ThreadLogs::Entry& entry : thread.entries) {
            const LogFile& log = catalogue.log(entry.log);
            if (!overlaps(inquiry.selection.range, log)) {
                continue;
            }
            tallies.front().logBytes += std::uint64_t{firstRedoBlock} * log.layout.blockSize;
            for (const Stretch& stretch : cutIntoStretches(log)) {
                stretches.emplace_back(stretch, entry.abandonedFrom);
                tallies.front().logBytes += stretch.size();
            }
        }
    }
    std::deque<Counter> counters;
    for (VolumeTally& tally : tallies) {
        counters.emplace_back(shared, tally);
    }
    const auto work = [&](unsigned worker, std::size_t task) {
        counters[worker].count(stretches[task].first, stretches[task].second);
    };
    runInParallel(stretches.size(), work, inquiry.stop);
    return tallies;
}

} // namespace redoscope
