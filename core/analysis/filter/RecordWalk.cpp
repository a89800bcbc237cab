#include "core/analysis/filter/RecordWalk.h"

#include "core/model/changes/ChangeReader.h"
#include "core/redo/log/RecordScanner.h"

#include <algorithm>

namespace redoscope {
namespace {

class Walker final : public RecordVisitor {
public:
    Walker(const RedoRange& range, const RecordCallback& visit) : m_range(range), m_visit(visit) {}

    void walk(const LogFile& log) {
        m_log = &log;
        m_time = log.header.firstTime;
        for (const Stretch& stretch : cutIntoStretches(log)) {
            if (m_going) {
                m_scanner.scan(stretch, *this);
            }
        }
    }

    const std::vector<Damage>& damage() const { return m_damage; }

private:
    void onRecord(const Record& record, RedoTime blockTime) override {
        if (record.lwn() || m_log->layout.legacy) {
            m_time = record.lwn() ? record.lwn()->time : blockTime;
        }
        if (m_going && m_range.contains(record.scn(), m_time)) {
            m_going = m_visit(*m_log, record, m_time);
        }
    }

    void onDamage(const Damage& damage) override {
        if (m_damage.empty() || !m_damage.back().absorb(damage)) {
            m_damage.push_back(damage);
        }
    }

    const RedoRange& m_range;
    const RecordCallback& m_visit;
    RecordScanner m_scanner;
    const LogFile* m_log = nullptr;
    RedoTime m_time{};
    bool m_going = true;
    std::vector<Damage> m_damage;
};

void addRecords(ChangeId change, const ChangeTable& changes, std::vector<RecordPosition>& records) {
    for (const ChangePart& part : changes.parts(change)) {
        if (part.kind == ChangePart::Kind::Amendment) {
            addRecords(part.amendment, changes, records);
        } else {
            records.push_back(part.position);
        }
    }
}

} // namespace

Problems walkRecords(const Catalogue& catalogue, const RedoRange& range, const RecordCallback& visit) {
    Walker walker(range, visit);
    for (const LogFile& log : catalogue.logs()) {
        if (catalogue.role(log.id) == LogRole::Read && overlaps(range, log)) {
            walker.walk(log);
        }
    }
    Problems problems;
    for (const Damage& damage : walker.damage()) {
        problems.push_back(damage.toProblem(catalogue.log(damage.log)));
    }
    return problems;
}

std::vector<RecordPosition> recordsOfSelection(const Selection& selection, ChangeReader& reader) {
    std::vector<RecordPosition> records;
    forEachSelected(selection, reader, [&](ChangeId change) {
        addRecords(change, reader.index().changes(), records);
        return true;
    });
    std::ranges::sort(records);
    return records;
}

} // namespace redoscope
