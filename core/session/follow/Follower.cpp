#include "core/session/follow/Follower.h"

#include "core/model/ddl/BuiltInTables.h"
#include "core/model/mining/Merger.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

/// While catching up, an online log can be reused before its turn comes. Its archived copy is looked for this often.
constexpr std::uint64_t bytesBetweenLooks = 256U << 20;

bool changesDefinitions(const Index& index, TransactionId id) {
    using namespace built_in;
    const TransactionEntry transaction = index.transactions()[id];
    bool found = transaction.flags.has(TransactionFlag::Ddl);
    for (std::uint32_t place = 0; place < transaction.members.count && !found; ++place) {
        const ChangeId change = index.transactions().member(transaction, place);
        const ObjectId object = index.changes().object(change);
        found =
            index.changes().operation(change) == Operation::Ddl ||
            std::ranges::count(std::array{tables, objects, columns, users, constraints, constraintColumns}, object) > 0;
    }
    return found;
}

} // namespace

Follower::Follower(FollowOptions options)
    : m_options(std::move(options)), m_logs(m_options.paths, m_options.choice, m_options.patience, m_options.needed) {}

Follower::~Follower() = default;

FollowNews Follower::poll(const std::stop_token& stop) {
    while (!step(stop, false) && !stop.stop_requested()) {
    }
    return std::exchange(m_news, {});
}

FollowNews Follower::finish(const std::stop_token& stop) {
    const bool done = step(stop, true);
    if (m_merger != nullptr) {
        m_merger->finish(done ? std::nullopt : std::optional(m_merger->stopped()));
        noteFinished(0, {{~0U, ~0U}});
    }
    m_news.mayChangeNames = true;
    return std::exchange(m_news, {});
}

void Follower::giveUp(const std::exception& error) {
    if (m_merger != nullptr) {
        m_merger->finish(m_merger->failed(error));
    }
}

bool Follower::step(const std::stop_token& stop, bool lastCall) {
    if (m_logs.update(lastCall)) {
        adoptCatalogue();
    }
    if (m_index == nullptr || (m_logs.awaitsCopy() && !lastCall)) {
        return true;
    }
    const Catalogue& catalogue = m_index->catalogue();
    m_index->setProblemsOfLogSet(m_logs.problems(catalogue));
    for (const ThreadLogs& thread : catalogue.threads()) {
        addNewRedo(thread, lastCall);
    }
    const auto afterRecord = [&](const RedoStream& stream) {
        const PlaceInLog place = stream.place();
        m_news.any = true;
        noteFinished(stream.thread(), {LogSerial::of(catalogue.log(place.lwn.log)), place.lwn.block, place.record});
    };
    return m_merger->run(stop, {!lastCall, lastCall ? MergeOptions().bytes : bytesBetweenLooks, afterRecord});
}

void Follower::adoptCatalogue() {
    auto index = std::make_shared<Index>(m_logs.catalogue());
    m_news.any = true;
    if (m_index == nullptr || !canGoOnWith(index->catalogue())) {
        m_news = {.any = true, .mayChangeNames = true, .startedAgain = m_index != nullptr};
        m_merger = std::make_unique<Merger>(*index, m_options.indexing);
        m_cursors.clear();
        m_changesNoted = m_settledNoted = 0;
    } else {
        std::map<LogIdentity, LogId> ids;
        for (const LogFile& log : index->catalogue().logs()) {
            ids[LogIdentity::of(log)] = log.id;
        }
        LogRenumbering renumbering;
        for (const LogFile& log : m_index->catalogue().logs()) {
            renumbering.ids.push_back(ids.at(LogIdentity::of(log)));
        }
        index->continueFrom(m_index, renumbering);
        m_merger->moveTo(*index, renumbering);
        m_news.mayChangeNames = std::exchange(m_hasNewObjects, false) || m_news.mayChangeNames;
    }
    m_index = std::move(index);
}

bool Follower::canGoOnWith(const Catalogue& catalogue) const {
    const auto fits = [&](const ThreadLogs& thread) {
        const auto cursor = m_cursors.find(thread.thread);
        if (cursor == m_cursors.end()) {
            return catalogue.log(thread.entries.front().log).header.firstScn > m_merger->lastScn();
        }
        // A RESETLOGS can abandon redo that was read.
        return LogSerial::of(catalogue.log(thread.entries.back().log)).resetlogsId == cursor->second.log.resetlogsId;
    };
    return std::ranges::all_of(catalogue.threads(), fits);
}

void Follower::addNewRedo(const ThreadLogs& thread, bool lastCall) {
    const Catalogue& catalogue = m_index->catalogue();
    const auto serialOf = [&](const ThreadLogs::Entry& entry) { return LogSerial::of(catalogue.log(entry.log)); };
    const auto [known, isNew] = m_cursors.try_emplace(thread.thread);
    Cursor& cursor = known->second;
    for (auto next = std::ranges::lower_bound(thread.entries, cursor.log, {}, serialOf); next != thread.entries.end();
         ++next) {
        ThreadLogs::Entry entry = *next;
        const LogFile& log = catalogue.log(entry.log);
        if (serialOf(entry) != cursor.log) {
            cursor = {serialOf(entry)};
            entry.afterGap =
                entry.afterGap || (isNew && next == thread.entries.begin() && m_logs.beginsLate(thread.thread));
        } else if (cursor.logIsDone) {
            continue;
        } else {
            entry.afterGap = false;
        }
        RedoStream& stream = m_merger->streamOf(log);
        const bool mayGrow = next + 1 == thread.entries.end() && !lastCall;
        if (log.state == LogState::Open && (mayGrow || m_logs.isLost(log))) {
            const std::uint32_t end = findEndOfLwns(log, cursor.block);
            stream.addBlocks(log, entry, std::exchange(cursor.block, end), end);
        } else {
            stream.addRest(log, entry, cursor.block);
            cursor.logIsDone = true;
        }
    }
}

void Follower::noteFinished(std::uint16_t thread, const RedoPlace& place) {
    const ChangeTable& changes = m_index->changes();
    for (; m_changesNoted < changes.size(); ++m_changesNoted) {
        const ChangeId change{m_changesNoted};
        m_hasNewObjects = m_objects.insert(changes.object(change)).second || m_hasNewObjects;
        const bool isRecursive =
            m_index->transactions().flags(changes.transaction(change)).has(TransactionFlag::Recursive);
        m_news.mayChangeNames =
            m_containers.emplace(changes.container(change), isRecursive).second || m_news.mayChangeNames;
        if (changes.transaction(change) == TransactionId::None) {
            m_news.finished.push_back({TransactionId::None, change, thread, place});
        }
    }
    const TransactionTable& transactions = m_index->transactions();
    for (; m_settledNoted < transactions.settledCount(); ++m_settledNoted) {
        const TransactionId transaction = transactions.settled(m_settledNoted);
        m_news.finished.push_back({transaction, ChangeId::None, thread, place});
        m_news.mayChangeNames = m_news.mayChangeNames || changesDefinitions(*m_index, transaction);
    }
}

Problems Follower::problems() const {
    return m_index != nullptr ? m_index->problems() : m_logs.problems(m_logs.catalogue());
}

LogByThread Follower::needed() const {
    LogByThread first;
    for (const auto& [thread, cursor] : m_cursors) {
        first[thread] = {cursor.log.resetlogsId, cursor.log.sequence + (cursor.logIsDone ? 1 : 0)};
    }
    for (const LogId id : m_merger != nullptr ? m_merger->logsInUse() : std::vector<LogId>()) {
        const LogFile& log = m_index->catalogue().log(id);
        first[log.header.thread] = std::min(first[log.header.thread], LogSerial::of(log));
    }
    // What an earlier run was done with is not needed again because it is being read again.
    for (const auto& [thread, serial] : m_options.needed) {
        first[thread] = std::max(first[thread], serial);
    }
    return first;
}

std::optional<std::uint16_t> Follower::awaitedThread() const {
    return m_merger != nullptr ? m_merger->awaitedThread() : std::nullopt;
}

} // namespace redoscope
