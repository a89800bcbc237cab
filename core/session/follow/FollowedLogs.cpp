#include "core/session/follow/FollowedLogs.h"

#include "core/redo/log/LogProblems.h"
#include "core/session/follow/FollowProblems.h"

#include <algorithm>

namespace redoscope {
namespace {

template <typename Copies>
const typename Copies::mapped_type& copiesOf(const Copies& copies, const LogIdentity& identity) {
    static const typename Copies::mapped_type none;
    const auto found = copies.find(identity);
    return found != copies.end() ? found->second : none;
}

bool isAboutForeignLog(const Problem& problem) {
    return problem.is(problems::otherDatabase) || problem.is(problems::otherIncarnation) ||
           problem.is(problems::noSuchDatabase);
}

} // namespace

FollowedLogs::FollowedLogs(std::vector<std::string> paths, const HistoryChoice& choice, FollowClock::duration patience,
                           LogByThread needed)
    : m_watch(std::move(paths)), m_choice(choice), m_patience(patience), m_needed(std::move(needed)) {}

bool FollowedLogs::update(bool lastCall) {
    m_now = FollowClock::now();
    m_ended = lastCall;
    m_watch.look(m_now);
    if (m_revision == m_watch.revision() && !m_waitsOut && !lastCall) {
        return false;
    }
    m_revision = m_watch.revision();
    m_waitsOut = false;
    m_heldBack.clear();
    const Copies copies = m_watch.copies();
    const bool improved = takeBetterCopies(copies);
    return admit(copies, lastCall) || improved;
}

void FollowedLogs::findMoved() {
    m_watch.look(FollowClock::now());
    const Copies copies = m_watch.copies();
    m_copyExpectedUntil = {};
    for (auto& [identity, followed] : m_logs) {
        locate(followed, copiesOf(copies, identity));
    }
}

const LogCopy* FollowedLogs::locate(Followed& followed, const std::vector<const LogCopy*>& copies) {
    const LogFile& log = followed.pinned.log();
    const LogCopy* best = nullptr;
    FollowClock::time_point expectedUntil;
    followed.lost = true;
    for (const LogCopy* copy : copies) {
        const bool isStale = copy->log.state == LogState::Open && log.state != LogState::Open;
        if (isStale || copy->log.header.firstScn != log.header.firstScn) {
            continue;
        }
        const bool isInUse = copy->log.name() == log.name();
        followed.lost = followed.lost && !isInUse && !copy->whole;
        if (!copy->whole) {
            expectedUntil = std::max(expectedUntil, copy->since + m_patience);
        } else if (best == nullptr || (isInUse && rankOf(*copy) == rankOf(*best))) {
            best = copy;
        }
    }
    if (best != nullptr) {
        followed.pinned.readFrom(best->log);
    } else {
        m_copyExpectedUntil = std::max(m_copyExpectedUntil, expectedUntil);
    }
    if (log.state == LogState::Open) {
        m_endExpectedUntil = std::max(m_endExpectedUntil, expectedUntil);
    }
    return best;
}

bool FollowedLogs::takeBetterCopies(const Copies& copies) {
    bool changed = false;
    m_copyExpectedUntil = m_endExpectedUntil = {};
    for (auto& [identity, followed] : m_logs) {
        const LogCopy* best = locate(followed, copiesOf(copies, identity));
        const LogFile& log = followed.pinned.log();
        if (best == nullptr || (followed.whole && best->log.name() == log.name() && best->log.state == log.state)) {
            continue;
        }
        if (followed.cutOff) {
            if (best->log.state != LogState::Open) {
                m_lateLogs.try_emplace(identity, best->log.name());
            }
        } else if (auto pinned = PinnedLog::of(best->log, &followed.pinned)) {
            followed = {std::move(*pinned), true};
            changed = true;
        } else {
            m_revision.reset();
        }
    }
    return changed;
}

bool FollowedLogs::admit(const Copies& copies, bool lastCall) {
    auto all = sources();
    for (const auto& [identity, list] : copies) {
        if (!m_logs.contains(identity)) {
            all.push_back(list.front()->log.source);
        }
    }
    if (all.size() == m_logs.size()) {
        return false;
    }
    const Catalogue candidates = Catalogue::open(all, m_choice, HeaderRecovery::Off);
    m_foreignLogs.clear();
    std::ranges::copy_if(candidates.problems(), std::back_inserter(m_foreignLogs), isAboutForeignLog);
    bool changed = false;
    for (const ThreadLogs& thread : candidates.threads()) {
        changed = admitThread(candidates, thread, copies, lastCall) || changed;
    }
    for (const LogGap& gap : m_earlierGaps) {
        for (const auto& [identity, followed] : m_logs) {
            if (const LogFile& log = followed.pinned.log();
                gap.contains(identity) && followed.whole && log.state != LogState::Open) {
                m_lateLogs.try_emplace(identity, log.name());
            }
        }
    }
    if (changed) { // Stay with this database, however many logs of another may come.
        m_choice.databaseId = m_logs.begin()->first.databaseId;
    }
    return changed;
}

bool FollowedLogs::admitThread(const Catalogue& candidates, const ThreadLogs& thread, const Copies& copies,
                               bool lastCall) {
    const std::uint32_t databaseId = candidates.databases().front().id;
    const auto after = m_logs.upper_bound({databaseId, thread.thread, {~0U, ~0U}});
    auto last =
        after != m_logs.begin() && std::prev(after)->first.thread == thread.thread ? std::prev(after) : m_logs.end();
    const auto needed = m_needed.find(thread.thread);

    bool changed = false;
    for (const ThreadLogs::Entry& entry : thread.entries) {
        const LogIdentity identity = LogIdentity::of(candidates.log(entry.log));
        if (m_logs.contains(identity)) {
            continue;
        }
        if (!copies.contains(identity)) { // It was reused a moment ago.
            m_revision.reset();
            break;
        }
        const LogCopy& copy = *copies.at(identity).front();
        const bool isFirst = last == m_logs.end();
        if (!isFirst && identity < last->first) {
            m_lateLogs.try_emplace(identity, copy.log.name());
            continue;
        }
        const bool startsLate = isFirst && needed != m_needed.end() && needed->second < identity.serial;
        const bool afterGap = startsLate || entry.afterGap;
        // A gap among logs that were read before has had its time.
        const bool wasRead = needed != m_needed.end() && identity.serial <= needed->second;
        if (!lastCall && mustWait(copy, afterGap && !wasRead, &entry == &thread.entries.back())) {
            m_heldBack.push_back(copy.log.name());
            break;
        }
        auto pinned = PinnedLog::of(copy.log);
        if (!pinned) {
            m_revision.reset();
            break;
        }
        if (startsLate) {
            m_lateStarts[thread.thread] = {
                &problems::neededLogGone, copy.log.name(), {thread.thread, needed->second.sequence}};
        }
        if (!isFirst) {
            last->second.cutOff = !last->second.whole || last->second.pinned.log().state == LogState::Open;
        }
        last = m_logs.emplace(identity, Followed{std::move(*pinned), copy.whole}).first;
        changed = true;
    }
    return changed;
}

bool FollowedLogs::mustWait(const LogCopy& copy, bool afterGap, bool isLast) {
    if (!copy.whole && isLast) { // Waiting holds up nothing.
        return true;
    }
    const bool waits = (afterGap || !copy.whole) && m_now < std::max(copy.since + m_patience, m_endExpectedUntil);
    m_waitsOut = m_waitsOut || waits;
    return waits;
}

std::vector<std::shared_ptr<const ByteSource>> FollowedLogs::sources() const {
    std::vector<std::shared_ptr<const ByteSource>> all;
    all.reserve(m_logs.size());
    for (const auto& [identity, followed] : m_logs) {
        all.push_back(followed.pinned.log().source);
    }
    return all;
}

std::set<LogGap> FollowedLogs::gaps() const {
    std::set<LogGap> found;
    LogByThread unread;
    for (const auto& [identity, followed] : m_logs) {
        const auto needed = m_needed.find(identity.thread);
        const LogSerial from =
            std::max(unread[identity.thread], needed != m_needed.end() ? needed->second : LogSerial{});
        if (from < identity.serial) {
            found.insert({identity.thread, from, identity.serial});
        }
        unread[identity.thread] = {identity.serial.resetlogsId, identity.serial.sequence + (followed.cutOff ? 0 : 1)};
    }
    return found;
}

Catalogue FollowedLogs::catalogue() const {
    return Catalogue::open(sources(), m_choice, HeaderRecovery::Off);
}

Problems FollowedLogs::problems(const Catalogue& catalogue) const {
    Problems found;
    for (const auto& [thread, problem] : m_lateStarts) {
        found.push_back(problem);
    }
    for (const Problem& problem : catalogue.problems()) {
        if (problem.is(problems::unevenThreads)) { // Live threads always are uneven, and the one ahead waits.
            continue;
        }
        const auto isLostOne = [&](const auto& entry) {
            return entry.second.lost && entry.second.cutOff &&
                   problem.arguments == Messages{entry.first.thread, entry.first.serial.sequence};
        };
        found.push_back(problem);
        if (problem.is(problems::openLogFollowed) && std::ranges::any_of(m_logs, isLostOne)) {
            found.back().kind = &problems::overwrittenUnread;
        }
    }
    for (const auto& [identity, name] : m_lateLogs) {
        found.push_back({&problems::lateLog, name, {identity.thread, identity.serial.sequence}});
    }
    found.insert(found.end(), m_foreignLogs.begin(), m_foreignLogs.end());
    std::ranges::move(m_watch.problemsSince(m_ended ? m_now : m_now - m_patience), std::back_inserter(found));
    return found;
}

} // namespace redoscope
