#pragma once

#include "core/redo/log/LogFile.h"

namespace redoscope {

/// What becomes of a log in its set.
enum class LogRole : std::uint8_t { Read, Duplicate, OtherDatabase, OtherIncarnation, Abandoned, NeverUsed };

std::string_view toString(LogRole role);

/// Which redo to read where the files hold more than one history.
struct HistoryChoice {
    /// By default, the database with the most logs.
    std::optional<std::uint32_t> databaseId;
    /// By default, the newest incarnation. Those that lead to it are read too.
    std::optional<std::uint32_t> resetlogsId;
};

struct DatabaseSummary {
    std::uint32_t id = 0;
    std::string name;
    std::size_t logs = 0;
};

/// The logs of one redo thread, oldest first.
struct ThreadLogs {
    struct Entry {
        LogId log{};
        /// Redo is missing between the previous log and this one.
        bool afterGap = false;
        /// Redo at or above this SCN was abandoned by a RESETLOGS.
        Scn abandonedFrom = infiniteScn;
    };

    std::uint16_t thread = 0;
    std::vector<Entry> entries;
};

/// A set of logs, from their headers alone. A log is known by database, incarnation, thread and sequence, never by
/// its name.
class Catalogue {
public:
    /// Opens files, and all below folders. What cannot be opened becomes a problem.
    static Catalogue open(const std::vector<std::string>& paths, const HistoryChoice& choice = {},
                          HeaderRecovery recovery = HeaderRecovery::On);
    static Catalogue open(const std::vector<std::shared_ptr<const ByteSource>>& sources,
                          const HistoryChoice& choice = {}, HeaderRecovery recovery = HeaderRecovery::On);

    /// For changes that come without their logs. The stand-ins are in the order of thread and sequence.
    static Catalogue ofPlaceholders(std::vector<LogFile> logs, Problems problems);

    /// Every log found, by database, incarnation, thread and sequence. A LogId is a place in this list.
    const std::vector<LogFile>& logs() const { return m_logs; }
    const LogFile& log(LogId id) const { return m_logs[toNumber(id)]; }
    LogRole role(LogId id) const { return m_roles[toNumber(id)]; }

    /// The logs that are read; empty if there are none.
    const std::vector<ThreadLogs>& threads() const { return m_threads; }
    /// The database whose logs are read comes first.
    const std::vector<DatabaseSummary>& databases() const { return m_databases; }
    const Problems& problems() const { return m_problems; }

    /// The SCN at which the first gap begins, or else the end of the logs (infiniteScn if the last is open). Damage
    /// inside a log is not known here.
    Scn continuousUntil() const { return m_continuousUntil; }

private:
    Catalogue(std::vector<LogFile> logs, Problems problems, const HistoryChoice& choice);

    bool chooseDatabase(std::optional<std::uint32_t> databaseId);
    /// The chosen incarnation and its ancestors, newest first.
    std::vector<Incarnation> chooseIncarnations(std::optional<std::uint32_t> resetlogsId) const;
    void arrangeThreads(const std::vector<Incarnation>& lineage);
    void setAside(const LogFile& log, LogRole role, const ProblemKind& kind, Messages arguments);

    std::vector<LogFile> m_logs;
    std::vector<LogRole> m_roles;
    std::vector<ThreadLogs> m_threads;
    std::vector<DatabaseSummary> m_databases;
    Problems m_problems;
    Scn m_continuousUntil = infiniteScn;
};

} // namespace redoscope
