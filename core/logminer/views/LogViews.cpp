#include "core/logminer/views/Tables.h"

#include <algorithm>

namespace redoscope::logminer {
namespace {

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
        {"LOG_ID", SqlType::Integer, ofHeader<&LogHeader::sequence>},
        {"FILENAME", SqlType::Text, fileName},
        {"LOW_TIME", SqlType::Date, ofHeader<&LogHeader::firstTime>},
        {"HIGH_TIME", SqlType::Date, ofHeader<&LogHeader::nextTime>},
        {"DB_ID", SqlType::Integer, ofHeader<&LogHeader::databaseId>},
        {"DB_NAME", SqlType::Text, ofHeader<&LogHeader::databaseName>},
        {"RESET_SCN", SqlType::Integer, resetlogsScn},
        {"RESET_SCN_TIME", SqlType::Date},
        {"COMPATIBLE", SqlType::Text, [](Log log) -> SqlValue { return toString(log.layout.version); }},
        {"THREAD_ID", SqlType::Integer, ofHeader<&LogHeader::thread>},
        {"THREAD_SQN", SqlType::Integer, ofHeader<&LogHeader::sequence>},
        {"LOW_SCN", SqlType::Integer, ofHeader<&LogHeader::firstScn>},
        {"NEXT_SCN", SqlType::Integer, ofHeader<&LogHeader::nextScn>},
        {"DICTIONARY_BEGIN", SqlType::Text},
        {"DICTIONARY_END", SqlType::Text},
        {"TYPE", SqlType::Text,
         [](Log log) -> SqlValue { return log.state == LogState::Archived ? "ARCHIVED" : "ONLINE"; }},
        {"BLOCKSIZE", SqlType::Integer, blockSize},
        {"FILESIZE", SqlType::Integer, [](Log log) -> SqlValue { return log.source->size(); }},
        {"INFO", SqlType::Text},
        {"STATUS", SqlType::Integer},
        {"CON_ID", SqlType::Integer}};
    return columns;
}

const std::vector<LogColumn>& archivedLogColumns() {
    static const std::vector<LogColumn> columns{
        {"RECID", SqlType::Integer},
        {"STAMP", SqlType::Integer},
        {"NAME", SqlType::Text, fileName},
        {"DEST_ID", SqlType::Integer, [](Log) -> SqlValue { return 1; }},
        {"THREAD#", SqlType::Integer, ofHeader<&LogHeader::thread>},
        {"SEQUENCE#", SqlType::Integer, ofHeader<&LogHeader::sequence>},
        {"RESETLOGS_CHANGE#", SqlType::Integer, resetlogsScn},
        {"RESETLOGS_TIME", SqlType::Date},
        {"RESETLOGS_ID", SqlType::Integer, [](Log log) -> SqlValue { return log.header.incarnation.resetlogsId; }},
        {"FIRST_CHANGE#", SqlType::Integer, ofHeader<&LogHeader::firstScn>},
        {"FIRST_TIME", SqlType::Date, ofHeader<&LogHeader::firstTime>},
        {"NEXT_CHANGE#", SqlType::Integer, ofHeader<&LogHeader::nextScn>},
        {"NEXT_TIME", SqlType::Date, ofHeader<&LogHeader::nextTime>},
        {"BLOCKS", SqlType::Integer, [](Log log) -> SqlValue { return log.endBlock - 1; }},
        {"BLOCK_SIZE", SqlType::Integer, blockSize},
        {"CREATOR", SqlType::Text},
        {"REGISTRAR", SqlType::Text},
        {"STANDBY_DEST", SqlType::Text, [](Log) -> SqlValue { return "NO"; }},
        {"ARCHIVED", SqlType::Text, [](Log) -> SqlValue { return "YES"; }},
        {"APPLIED", SqlType::Text},
        {"DELETED", SqlType::Text, [](Log) -> SqlValue { return "NO"; }},
        {"STATUS", SqlType::Text, [](Log) -> SqlValue { return "A"; }},
        {"COMPLETION_TIME", SqlType::Date, ofHeader<&LogHeader::nextTime>},
        {"DICTIONARY_BEGIN", SqlType::Text},
        {"DICTIONARY_END", SqlType::Text},
        {"ACTIVATION#", SqlType::Integer, ofHeader<&LogHeader::activationId>},
        {"CON_ID", SqlType::Integer}};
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
        {"GROUP#", SqlType::Integer, ofHeader<&LogHeader::group>},
        {"THREAD#", SqlType::Integer, ofHeader<&LogHeader::thread>},
        {"SEQUENCE#", SqlType::Integer, ofHeader<&LogHeader::sequence>},
        {"BYTES", SqlType::Integer, [](Log log) -> SqlValue { return log.source->size() - log.layout.blockSize; }},
        {"BLOCKSIZE", SqlType::Integer, blockSize},
        {"MEMBERS", SqlType::Integer},
        {"ARCHIVED", SqlType::Text},
        {"STATUS", SqlType::Text, groupStatus},
        {"FIRST_CHANGE#", SqlType::Integer, ofHeader<&LogHeader::firstScn>},
        {"FIRST_TIME", SqlType::Date, ofHeader<&LogHeader::firstTime>},
        {"NEXT_CHANGE#", SqlType::Integer, ofHeader<&LogHeader::nextScn>},
        {"NEXT_TIME", SqlType::Date, ofHeader<&LogHeader::nextTime>},
        {"CON_ID", SqlType::Integer}};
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
