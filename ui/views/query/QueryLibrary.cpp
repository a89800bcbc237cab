#include "ui/views/query/QueryLibrary.h"

#include <QSettings>

namespace redoscope::ui {
namespace {

constexpr auto historyKey = "query/history";
constexpr qsizetype longestHistory = 25;

} // namespace

std::vector<QueryLibrary::Example> QueryLibrary::examples() {
    return {{tr("Changes to users' tables"), "SELECT SCN, TIMESTAMP, USERNAME, OPERATION, SQL_REDO\n"
                                             "FROM V$LOGMNR_CONTENTS\n"
                                             "WHERE SEG_OWNER NOT IN ('SYS', 'SYSTEM')"},
            {tr("Who deleted what"), "SELECT USERNAME, MACHINE_NAME, TABLE_NAME, COUNT(*) AS DELETED,\n"
                                     "       MIN(TIMESTAMP) AS SINCE\n"
                                     "FROM V$LOGMNR_CONTENTS\n"
                                     "WHERE OPERATION = 'DELETE' AND ROLLBACK = 0\n"
                                     "GROUP BY USERNAME, MACHINE_NAME, TABLE_NAME\n"
                                     "ORDER BY DELETED DESC"},
            {tr("The busiest tables"), "SELECT SEG_OWNER, TABLE_NAME, COUNT(*) AS CHANGES,\n"
                                       "       SUM(DECODE(OPERATION, 'INSERT', 1, 0)) AS INSERTS,\n"
                                       "       SUM(DECODE(OPERATION, 'UPDATE', 1, 0)) AS UPDATES,\n"
                                       "       SUM(DECODE(OPERATION, 'DELETE', 1, 0)) AS DELETES\n"
                                       "FROM V$LOGMNR_CONTENTS WHERE TABLE_NAME IS NOT NULL\n"
                                       "GROUP BY SEG_OWNER, TABLE_NAME ORDER BY CHANGES DESC"},
            {tr("The largest transactions"), "SELECT XID, USERNAME, COUNT(*) AS CHANGES,\n"
                                             "       ROUND((MAX(TIMESTAMP) - MIN(TIMESTAMP)) * 86400) AS SECONDS\n"
                                             "FROM V$LOGMNR_CONTENTS WHERE OPERATION_CODE IN (1, 2, 3)\n"
                                             "GROUP BY XID, USERNAME ORDER BY CHANGES DESC\n"
                                             "FETCH FIRST 20 ROWS ONLY"},
            {tr("DDL"), "SELECT TIMESTAMP, USERNAME, SQL_REDO\n"
                        "FROM V$LOGMNR_CONTENTS\n"
                        "WHERE OPERATION = 'DDL'"},
            {tr("One column, before and after"),
             "SELECT TIMESTAMP, USERNAME,\n"
             "       DBMS_LOGMNR.MINE_VALUE(UNDO_VALUE, 'SHOP.ORDERS.STATUS') AS OLD_VALUE,\n"
             "       DBMS_LOGMNR.MINE_VALUE(REDO_VALUE, 'SHOP.ORDERS.STATUS') AS NEW_VALUE\n"
             "FROM V$LOGMNR_CONTENTS\n"
             "WHERE DBMS_LOGMNR.COLUMN_PRESENT(UNDO_VALUE, 'SHOP.ORDERS.STATUS') = 1"},
            {tr("Archived redo by the hour"), "SELECT TRUNC(FIRST_TIME, 'HH24') AS HOUR, COUNT(*) AS LOGS,\n"
                                              "       ROUND(SUM(BLOCKS * BLOCK_SIZE) / 1024 / 1024, 2) AS MB\n"
                                              "FROM V$ARCHIVED_LOG\n"
                                              "GROUP BY TRUNC(FIRST_TIME, 'HH24') ORDER BY 1"},
            {tr("The logs and their gaps"), "SELECT THREAD_ID, THREAD_SQN, LOW_SCN, NEXT_SCN, INFO, FILENAME\n"
                                            "FROM V$LOGMNR_LOGS"}};
}

QStringList QueryLibrary::history() {
    return QSettings().value(historyKey).toStringList();
}

void QueryLibrary::remember(const QString& query) {
    QStringList queries = history();
    queries.removeAll(query);
    queries.prepend(query);
    QSettings().setValue(historyKey, queries.mid(0, longestHistory));
}

void QueryLibrary::clearHistory() {
    QSettings().remove(historyKey);
}

} // namespace redoscope::ui
