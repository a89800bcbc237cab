#include "core/logminer/Tables.h"

#include <algorithm>

namespace redoscope::logminer {
namespace {

using enum SqlType;
using Rows = std::vector<std::vector<SqlValue>>;
using Log = const LogFile&;

struct LogColumn {
    const char* name;
    SqlType type;
    /// Null where the headers do not tell.
    SqlValue (*read)(Log) = nullptr;
};

template <auto Field>
SqlValue ofHeader(Log log) {
    return log.header.*Field;
}

SqlValue fileName(Log log) {
    return log.name();
}

SqlValue blockSize(Log log) {
    return log.layout.blockSize;
}

SqlValue resetlogsScn(Log log) {
    return log.header.incarnation.resetlogsScn;
}

const std::vector<LogColumn>& minedLogColumns() {
    static const std::vector<LogColumn> columns{
        {"LOG_ID", Integer, ofHeader<&LogHeader::sequence>},
        {"FILENAME", Text, fileName},
        {"LOW_TIME", Date, ofHeader<&LogHeader::firstTime>},
        {"HIGH_TIME", Date, ofHeader<&LogHeader::nextTime>},
        {"DB_ID", Integer, ofHeader<&LogHeader::databaseId>},
        {"DB_NAME", Text, ofHeader<&LogHeader::databaseName>},
        {"RESET_SCN", Integer, resetlogsScn},
        {"RESET_SCN_TIME", Date},
        {"COMPATIBLE", Text, [](Log log) -> SqlValue { return toString(log.layout.version); }},
        {"THREAD_ID", Integer, ofHeader<&LogHeader::thread>},
        {"THREAD_SQN", Integer, ofHeader<&LogHeader::sequence>},
        {"LOW_SCN", Integer, ofHeader<&LogHeader::firstScn>},
        {"NEXT_SCN", Integer, ofHeader<&LogHeader::nextScn>},
        {"DICTIONARY_BEGIN", Text},
        {"DICTIONARY_END", Text},
        {"TYPE", Text, [](Log log) -> SqlValue { return log.state == LogState::Archived ? "ARCHIVED" : "ONLINE"; }},
        {"BLOCKSIZE", Integer, blockSize},
        {"FILESIZE", Integer, [](Log log) -> SqlValue { return log.source->size(); }},
        {"INFO", Text},
        {"STATUS", Integer},
        {"CON_ID", Integer}};
    return columns;
}

const std::vector<LogColumn>& archivedLogColumns() {
    static const std::vector<LogColumn> columns{
        {"RECID", Integer},
        {"STAMP", Integer},
        {"NAME", Text, fileName},
        {"DEST_ID", Integer, [](Log) -> SqlValue { return 1; }},
        {"THREAD#", Integer, ofHeader<&LogHeader::thread>},
        {"SEQUENCE#", Integer, ofHeader<&LogHeader::sequence>},
        {"RESETLOGS_CHANGE#", Integer, resetlogsScn},
        {"RESETLOGS_TIME", Date},
        {"RESETLOGS_ID", Integer, [](Log log) -> SqlValue { return log.header.incarnation.resetlogsId; }},
        {"FIRST_CHANGE#", Integer, ofHeader<&LogHeader::firstScn>},
        {"FIRST_TIME", Date, ofHeader<&LogHeader::firstTime>},
        {"NEXT_CHANGE#", Integer, ofHeader<&LogHeader::nextScn>},
        {"NEXT_TIME", Date, ofHeader<&LogHeader::nextTime>},
        {"BLOCKS", Integer, [](Log log) -> SqlValue { return log.endBlock - 1; }},
        {"BLOCK_SIZE", Integer, blockSize},
        {"CREATOR", Text},
        {"REGISTRAR", Text},
        {"STANDBY_DEST", Text, [](Log) -> SqlValue { return "NO"; }},
        {"ARCHIVED", Text, [](Log) -> SqlValue { return "YES"; }},
        {"APPLIED", Text},
        {"DELETED", Text, [](Log) -> SqlValue { return "NO"; }},
        {"STATUS", Text, [](Log) -> SqlValue { return "A"; }},
        {"COMPLETION_TIME", Date, ofHeader<&LogHeader::nextTime>},
        {"DICTIONARY_BEGIN", Text},
        {"DICTIONARY_END", Text},
        {"ACTIVATION#", Integer, ofHeader<&LogHeader::activationId>},
        {"CON_ID", Integer}};
    return columns;
}

/// Whether a full log is ACTIVE or INACTIVE, only the control file knows.
SqlValue groupStatus(Log log) {
    if (log.state == LogState::Switched) {
        return {};
    }
    return log.state == LogState::Open ? "CURRENT" : "UNUSED";
}

const std::vector<LogColumn>& groupColumns() {
    static const std::vector<LogColumn> columns{
        {"GROUP#", Integer, ofHeader<&LogHeader::group>},
        {"THREAD#", Integer, ofHeader<&LogHeader::thread>},
        {"SEQUENCE#", Integer, ofHeader<&LogHeader::sequence>},
        {"BYTES", Integer, [](Log log) -> SqlValue { return log.source->size() - log.layout.blockSize; }},
        {"BLOCKSIZE", Integer, blockSize},
        {"MEMBERS", Integer},
        {"ARCHIVED", Text},
        {"STATUS", Text, groupStatus},
        {"FIRST_CHANGE#", Integer, ofHeader<&LogHeader::firstScn>},
        {"FIRST_TIME", Date, ofHeader<&LogHeader::firstTime>},
        {"NEXT_CHANGE#", Integer, ofHeader<&LogHeader::nextScn>},
        {"NEXT_TIME", Date, ofHeader<&LogHeader::nextTime>},
        {"CON_ID", Integer}};
    return columns;
}

std::vector<SqlValue> rowOf(Log log, const std::vector<LogColumn>& columns) {
    std::vector<SqlValue> row;
    row.reserve(columns.size());
    for (const LogColumn& column : columns) {
        row.push_back(column.read != nullptr ? column.read(log) : SqlValue());
    }
    return row;
}

Rows minedLogs(const MiningSession& session) {
    constexpr int outsideTheRange = 2;
    constexpr int missing = 4;
    const Catalogue& catalogue = session.index().catalogue();
    const std::vector<LogColumn>& columns = minedLogColumns();
    Rows rows;
    const auto set = [&](std::string_view name, SqlValue value) {
        rows.back()[static_cast<std::size_t>(std::ranges::find(columns, name, &LogColumn::name) - columns.begin())] =
            std::move(value);
    };
    for (const ThreadLogs& thread : catalogue.threads()) {
        for (std::size_t i = 0; i < thread.entries.size(); ++i) {
            Log log = catalogue.log(thread.entries[i].log);
            if (i > 0 && thread.entries[i].afterGap) {
                const LogHeader& before = catalogue.log(thread.entries[i - 1].log).header;
                rows.emplace_back(columns.size());
                set("FILENAME", describeGap(before, log.header));
                set("THREAD_ID", thread.thread);
                set("LOW_SCN", before.nextScn);
                set("NEXT_SCN", log.header.firstScn);
                set("INFO", "MISSING_LOGFILE");
                set("STATUS", missing);
            }
            rows.push_back(rowOf(log, columns));
            set("STATUS", overlaps(session.request().range, log) ? 0 : outsideTheRange);
        }
    }
    return rows;
}

bool isOfTheDatabase(const Catalogue& catalogue, Log log) {
    return catalogue.role(log.id) != LogRole::OtherDatabase;
}

Rows archivedLogs(const MiningSession& session) {
    const Catalogue& catalogue = session.index().catalogue();
    Rows rows;
    for (Log log : catalogue.logs()) {
        // A copy would count its redo twice.
        if (log.state == LogState::Archived && isOfTheDatabase(catalogue, log) &&
            catalogue.role(log.id) != LogRole::Duplicate) {
            rows.push_back(rowOf(log, archivedLogColumns()));
        }
    }
    return rows;
}

Rows groups(const MiningSession& session) {
    const Catalogue& catalogue = session.index().catalogue();
    Rows rows;
    for (Log log : catalogue.logs()) {
        if (log.state != LogState::Archived && isOfTheDatabase(catalogue, log)) {
            rows.push_back(rowOf(log, groupColumns()));
        }
    }
    // The members of a group have the same header.
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

View viewOf(std::string_view name, std::string_view table, const std::vector<LogColumn>& columns) {
    View view{name, table};
    view.columns.reserve(columns.size());
    for (const LogColumn& column : columns) {
        view.columns.push_back({column.name, column.type});
    }
    return view;
}

} // namespace

std::vector<LogView> logViews() {
    return {{viewOf("V$LOGMNR_LOGS", "mined_logs", minedLogColumns()), minedLogs},
            {viewOf("V$ARCHIVED_LOG", "archived_logs", archivedLogColumns()), archivedLogs},
            {viewOf("V$LOG", "log_groups", groupColumns()), groups}};
}

} // namespace redoscope::logminer
