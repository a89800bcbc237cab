#include "tests/core/output/incident/Model.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::test::incident {
namespace {

using synthetic::SupplementalLogging;

bool shareAColumn(const Places& some, const Places& others) {
    return std::ranges::find_first_of(some, others) != some.end();
}

bool changesNothing(const RowEvent& event) {
    return event.isUpdate() && event.changed().empty();
}

/// Taking back `undone` would wipe out what `later` did, or finds its row gone.
bool collide(const RowEvent& undone, const RowEvent& later) {
    if (undone.row != later.row || changesNothing(undone) || changesNothing(later)) {
        return false;
    }
    return undone.isInsert() ? later.isUpdate() : later.isDelete() || shareAColumn(undone.changed(), later.changed());
}

/// They meet in a way that a planner may fairly call a conflict, even where the undo would go through.
bool comeClose(const RowEvent& undone, const RowEvent& later) {
    const bool losesRow = later.isDelete() || shareAColumn(later.changed(), shapeOf(later.table).primaryKey);
    return (undone.row == later.row && losesRow) || overlap(keysTakenBy(undone.reversed()), keysTakenBy(later)) ||
           overlap(keysTakenBy(undone), parentsTakenBy(later)) ||
           overlap(parentsTakenBy(undone.reversed()), keysTakenBy(later.reversed()));
}

bool changesCompositeKey(const RowEvent& event) {
    const Places& key = shapeOf(event.table).primaryKey;
    return key.size() > 1 && shareAColumn(event.changed(), key);
}

/// Takes changes back, the last one first. A redo is the undo of a history that runs backwards.
class Modeller {
public:
    Modeller(const Incident& incident, const Request& request, OpenWork openWork)
        : m_incident(incident), m_history(incident.history), m_request(request), m_facts(incident.circumstances),
          m_openWork(openWork), m_events(incident.history.events), m_wanted(m_events.size()) {}

    Expectation run(const std::vector<Xid>& alsoUndone) {
        select(alsoUndone);
        if (m_request.direction == ScriptDirection::Redo) {
            mirror();
        } else {
            m_result.start = m_openWork == OpenWork::Commits ? m_history.current : m_history.committed();
            // An exact script has to hold even if the open transactions commit.
            takeBack(m_history.current);
        }
        m_result.wanted = takeBack(m_result.start);
        findLatitudes();
        judgeCircumstances();
        for (std::size_t i = 0; i < m_events.size(); ++i) {
            if (m_wanted[i]) {
                ++m_result.changes;
                judgeChange(i);
            }
        }
        if (m_result.changes == 0) {
            doubt("nothing is selected");
        }
        for (const Xid& xid : alsoUndone) {
            m_result.bystander = isInvolved(xid) ? m_result.bystander : xid;
        }
        return m_result;
    }

private:
    void forbid(const std::string& reason) { m_result.obstacle = m_result.obstacle.value_or(reason); }
    void doubt(const std::string& reason) { m_result.doubt = m_result.doubt.value_or(reason); }

    bool isLost(int log) const { return m_facts.lostLog == log; }
    bool isWhole(const PlayedTransaction& transaction) const {
        return m_facts.lostLog < transaction.firstLog || m_facts.lostLog > transaction.lastLog;
    }
    bool logsKeys() const { return m_facts.logging >= SupplementalLogging::PrimaryKey; }

    /// What lies before the first log is asked for only as a part of a transaction that is chosen whole.
    bool isAskedFor(const RowEvent& event, const PlayedTransaction& transaction) const {
        const bool chosenWhole = !m_request.table && !m_request.user && transaction.lastLog > 0;
        return transaction.ending == Ending::Committed && m_request.coversStep(transaction.lastStep) &&
               m_request.matches(event, transaction) && (event.log > 0 || !isLost(0) || chosenWhole);
    }

    void select(const std::vector<Xid>& alsoUndone) {
        for (std::size_t i = 0; i < m_events.size(); ++i) {
            const PlayedTransaction& transaction = m_history.transactionOf(m_events[i]);
            const bool added = std::ranges::count(alsoUndone, transaction.xid) > 0;
            m_wanted[i] = isAskedFor(m_events[i], transaction) || (added && transaction.ending == Ending::Committed);
            if (transaction.ending == Ending::Open && m_request.matches(m_events[i], transaction)) {
                doubt("an open transaction passes the filter");
            }
        }
        while (m_facts.knownConstraints() == Constraints::All && addCascadedChildren()) {
        }
    }

    bool addCascadedChildren() {
        std::set<std::optional<RowNumber>> deleted;
        for (std::size_t i = 0; i < m_events.size(); ++i) {
            if (m_wanted[i] && m_events[i].isDelete()) {
                deleted.insert(m_events[i].row);
            }
        }
        const std::vector<bool> before = m_wanted;
        for (std::size_t i = 0; i < m_events.size(); ++i) {
            m_wanted[i] = m_wanted[i] || deleted.contains(m_events[i].cause);
        }
        return m_wanted != before;
    }

    void mirror() {
        std::vector<RowEvent> mirrored;
        for (std::size_t i = m_events.size(); i-- > 0;) {
            if (m_wanted[i]) {
                mirrored.push_back(m_events[i].reversed());
            }
        }
        m_events = std::move(mirrored);
        m_wanted.assign(m_events.size(), true);
        m_result.start = m_history.initial;
    }

    Tables takeBack(Tables tables) {
        const Constraints known = m_facts.knownConstraints();
        std::optional<int> statement;
        for (std::size_t i = m_events.size(); i-- > 0;) {
            if (!m_wanted[i]) {
                continue;
            }
            if (statement && statement != m_events[i].statement && findViolation(tables, known)) {
                doubt("a constraint is broken on the way");
            }
            statement = m_events[i].statement;
            m_events[i].reversed().applyTo(tables);
        }
        if (const auto violation = findViolation(tables, known)) {
            forbid("in the end " + *violation);
        }
        return tables;
    }

    void judgeCircumstances() {
        if (m_facts.lostLog || m_facts.source != NameSource::OwnFile || m_facts.age != DictionaryAge::Current ||
            m_facts.logging == SupplementalLogging::Off) {
            doubt("the logs or the dictionary are not the best");
        }
        const History& other = m_incident.otherHistory;
        for (const RowEvent& event : m_request.namesContainer ? std::vector<RowEvent>() : other.events) {
            if (isAskedFor(event, other.transactionOf(event)) && !changesNothing(event)) {
                forbid("the other container has changes that are asked for");
            } else if (m_request.matches(event, other.transactionOf(event))) {
                doubt("the other container has changes that pass the filter");
            }
        }
        for (const PlayedDdl& ddl : m_history.ddl) {
            const bool byOwner = m_request.user.value_or(shopOwner) == shopOwner;
            if (byOwner && !m_request.xid && !m_request.operation && m_request.coversStep(ddl.step)) {
                doubt("DDL is selected");
            }
        }
    }

    void judgeChange(std::size_t place) {
        const RowEvent& event = m_events[place];
        if (!isWhole(m_history.transactionOf(event)) && !changesNothing(event)) {
            forbid("a part of the transaction is in the lost log: " + event.describe());
        }
        if (!logsKeys() && changesCompositeKey(event)) {
            doubt("only a part of a changed key is logged");
        }
        for (std::size_t i = 0; i < m_events.size(); ++i) {
            const RowEvent& other = m_events[i];
            if (m_wanted[i] || (i < place && other.statement != event.statement)) {
                continue;
            }
            if (i > place && collide(event, other)) {
                forbid(fmt::format("{} conflicts with {}", event.describe(), other.describe()));
            } else if (mayConflict(event, other)) {
                doubt(fmt::format("{} comes close to {}", event.describe(), other.describe()));
            }
        }
        for (const PlayedDdl& ddl : m_history.ddl) {
            if (ddl.table == event.table && ddl.position > place) {
                judgeLaterDdl(event, ddl);
            }
        }
    }

    bool mayConflict(const RowEvent& undone, const RowEvent& later) const {
        const bool keyUnknown =
            !logsKeys() && undone.table == later.table && (changesCompositeKey(undone) || changesCompositeKey(later));
        return keyUnknown || comeClose(undone, later);
    }

    void judgeLaterDdl(const RowEvent& event, const PlayedDdl& ddl) {
        if (ddl.removesRows() && !changesNothing(event)) {
            forbid("the table was truncated or dropped after " + event.describe());
        } else if (ddl.kind != DdlKind::AddColumn && (ddl.kind != DdlKind::Move || !logsKeys())) {
            doubt("DDL has changed the columns or the ROWIDs");
        }
    }

    /// Whether the transaction meets an earlier change that is undone. DDL and lost logs can make it seem to.
    bool isInvolved(const Xid& xid) const {
        for (std::size_t later = 0; later < m_events.size(); ++later) {
            const RowEvent& event = m_events[later];
            for (std::size_t i = 0; i < m_events.size() && m_history.transactionOf(event).xid == xid; ++i) {
                const bool precedes = i < later || (i > later && m_events[i].statement == event.statement);
                if (m_wanted[i] && precedes && (collide(m_events[i], event) || mayConflict(m_events[i], event))) {
                    return true;
                }
            }
        }
        return !m_history.ddl.empty() || m_facts.lostLog;
    }

    void findLatitudes() {
        for (const ShopTable table : shopTables) {
            for (const auto& [number, row] : m_result.start[table]) {
                admit(m_result.latitudes[table][number], row);
                m_result.latitudes[table][number].mayBeGone = false;
                admit(m_reachable[number], row);
            }
        }
        for (std::size_t i = m_events.size(); i-- > 0;) {
            const RowEvent& event = m_events[i];
            const bool lasts = m_history.transactionOf(event).ending != Ending::Open || m_openWork == OpenWork::Commits;
            if (m_wanted[i] && !isKnownToBeWiped(i)) {
                widenLatitude(event);
            } else if (!m_wanted[i] && lasts && !isLost(event.log)) {
                protect(event);
            }
        }
    }

    bool isKnownToBeWiped(std::size_t place) const {
        return std::ranges::any_of(m_history.ddl, [&](const PlayedDdl& ddl) {
            return ddl.removesRows() && ddl.table == m_events[place].table && ddl.position > place && !isLost(ddl.log);
        });
    }

    static void admit(Latitude& latitude, const Fields& row) {
        latitude.mayBeThere = true;
        latitude.values.resize(row.size());
        for (std::size_t column = 0; column < row.size(); ++column) {
            latitude.values[column].insert(row[column]);
        }
    }

    /// The logs show this work of others, so no earlier change may be taken back through it.
    void protect(const RowEvent& event) {
        const Places columns = event.isDelete() ? m_history.columns[event.table] : event.changed();
        std::ranges::copy(columns, std::back_inserter(m_protected[event.row]));
    }

    /// A change may be taken back only from the values that it left, and only if its transaction is whole in the logs.
    void widenLatitude(const RowEvent& event) {
        Latitude ignored;
        Latitude& latitude =
            isWhole(m_history.transactionOf(event)) ? m_result.latitudes[event.table][event.row] : ignored;
        Latitude& reachable = m_reachable[event.row];
        const Places& untouchable = m_protected[event.row];
        if (event.isDelete()) {
            admit(reachable, *event.before);
            admit(latitude, *event.before);
        } else if (event.isInsert()) {
            latitude.mayBeGone = latitude.mayBeGone || (untouchable.empty() && reachable.admits(*event.after));
        }
        for (const std::size_t column : reachable.mayBeThere ? event.changed() : Places()) {
            if (!shareAColumn({column}, untouchable) && reachable.values[column].contains((*event.after)[column])) {
                reachable.values[column].insert((*event.before)[column]);
                latitude.values.resize(reachable.values.size());
                latitude.values[column].insert((*event.before)[column]);
            }
        }
    }

    const Incident& m_incident;
    const History& m_history;
    const Request& m_request;
    const Circumstances& m_facts;
    OpenWork m_openWork;
    std::vector<RowEvent> m_events;
    std::vector<bool> m_wanted;
    std::map<RowNumber, Places> m_protected;
    /// What the undo of all wanted changes passes through, also of those that the script has to leave out.
    std::map<RowNumber, Latitude> m_reachable;
    Expectation m_result;
};

/// Pairs each of some things with a partner of its own, by Kuhn's algorithm.
class Pairing {
public:
    using Fits = std::function<bool(std::size_t, std::size_t)>;

    Pairing(std::size_t partners, Fits fits) : m_holders(partners), m_fits(std::move(fits)) {}

    bool add(std::size_t thing) {
        std::vector<bool> tried(m_holders.size());
        return place(thing, tried);
    }

private:
    // NOLINTNEXTLINE(misc-no-recursion): the holder of a partner looks for another one in turn.
    bool place(std::size_t thing, std::vector<bool>& tried) {
        for (std::size_t partner = 0; partner < m_holders.size(); ++partner) {
            if (tried[partner] || !m_fits(thing, partner)) {
                continue;
            }
            tried[partner] = true;
            if (!m_holders[partner] || place(*m_holders[partner], tried)) {
                m_holders[partner] = thing;
                return true;
            }
        }
        return false;
    }

    std::vector<std::optional<std::size_t>> m_holders;
    Fits m_fits;
};

} // namespace

bool Latitude::admits(const Fields& row) const {
    return mayBeThere && std::ranges::equal(values, row, [](const std::set<Datum>& allowed, const Datum& datum) {
               return allowed.contains(datum);
           });
}

Expectation expect(const Incident& incident, const Request& request, const std::vector<Xid>& alsoUndone,
                   OpenWork openWork) {
    return Modeller(incident, request, openWork).run(alsoUndone);
}

std::string differences(const FoundTables& found, const Tables& wanted) {
    std::string text;
    for (const ShopTable table : shopTables) {
        std::multiset<Fields> surplus(found[table].begin(), found[table].end());
        for (const auto& [number, row] : wanted[table]) {
            if (surplus.extract(row).empty()) {
                text += fmt::format("{} lacks #{} {}\n", shapeOf(table).name, number, describeRow(row));
            }
        }
        for (const Fields& row : surplus) {
            text += fmt::format("{} should not have {}\n", shapeOf(table).name, describeRow(row));
        }
    }
    return text;
}

/// Equal rows can stand in for each other, so rows are paired by their values. If one pairing explains each row that is
/// found, and another finds each row that has to stay, then some pairing does both (Mendelsohn and Dulmage).
std::string harmDone(const FoundTables& found, const Expectation& expectation) {
    std::string text;
    for (const ShopTable table : shopTables) {
        const std::vector<Fields>& rows = found[table];
        const std::vector<std::pair<RowNumber, Latitude>> latitudes(expectation.latitudes[table].begin(),
                                                                    expectation.latitudes[table].end());
        const auto fits = [&](std::size_t row, std::size_t known) { return latitudes[known].second.admits(rows[row]); };
        Pairing explained(latitudes.size(), fits);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (!explained.add(row)) {
                text += fmt::format("{} should not have {}\n", shapeOf(table).name, describeRow(rows[row]));
            }
        }
        Pairing kept(rows.size(), [&](std::size_t known, std::size_t row) { return fits(row, known); });
        for (std::size_t known = 0; known < latitudes.size(); ++known) {
            if (!latitudes[known].second.mayBeGone && !kept.add(known)) {
                text += fmt::format("{} has lost #{}\n", shapeOf(table).name, latitudes[known].first);
            }
        }
    }
    return text;
}

} // namespace redoscope::test::incident
