<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AnswerTable</name>
    <message numerus="yes">
        <source>%1 bytes</source>
        <translation>
            <numerusform>%1 byte</numerusform>
            <numerusform>%1 bytes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DataSummary</name>
    <message numerus="yes">
        <source>%1 rows; counting the whole ones…</source>
        <translation>
            <numerusform>%1 row; counting the whole ones…</numerusform>
            <numerusform>%1 rows; counting the whole ones…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DataTab</name>
    <message numerus="yes">
        <source>%1 more are hidden by filters.</source>
        <translation>
            <numerusform>%1 more is hidden by filters.</numerusform>
            <numerusform>%1 more are hidden by filters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changes to %2</source>
        <translation>
            <numerusform>%1 change to %2</numerusform>
            <numerusform>%1 changes to %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentBanner</name>
    <message numerus="yes">
        <source>%1 problems. The first: %2</source>
        <translation>
            <numerusform>%1 problem. The first: %2</numerusform>
            <numerusform>%1 problems. The first: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Names are from %1 dictionaries, among them %2.</source>
        <translation>
            <numerusform>Names are from %1 dictionary, among them %2.</numerusform>
            <numerusform>Names are from %1 dictionaries, among them %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These files are from %1 databases, which are never read together. This is %2.</source>
        <translation>
            <numerusform>These files are from %1 database, which are never read together. This is %2.</numerusform>
            <numerusform>These files are from %1 databases, which are never read together. This is %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message numerus="yes">
        <source> in %1 files</source>
        <translation>
            <numerusform> in %1 file</numerusform>
            <numerusform> in %1 files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changes are left out.</source>
        <translation>
            <numerusform>%1 change is left out.</numerusform>
            <numerusform>%1 changes are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ready to export %1 statements%2.</source>
        <translation>
            <numerusform>Ready to export %1 statement%2.</numerusform>
            <numerusform>Ready to export %1 statements%2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportForm</name>
    <message numerus="yes">
        <source>&amp;All that passes the filter (%1 changes)</source>
        <translation>
            <numerusform>&amp;All that passes the filter (%1 change)</numerusform>
            <numerusform>&amp;All that passes the filter (%1 changes)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GrowthChart</name>
    <message numerus="yes">
        <source>%1 changes</source>
        <translation>
            <numerusform>%1 change</numerusform>
            <numerusform>%1 changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 steps, from SCN %2 to %3</source>
        <translation>
            <numerusform>%1 step, from SCN %2 to %3</numerusform>
            <numerusform>%1 steps, from SCN %2 to %3</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HexView</name>
    <message numerus="yes">
        <source>%1 bytes at %2</source>
        <translation>
            <numerusform>%1 byte at %2</numerusform>
            <numerusform>%1 bytes at %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryPane</name>
    <message numerus="yes">
        <source>%1 changes to %2 different rows, which had this key or ROWID in turn.</source>
        <translation>
            <numerusform>%1 change to %2 different rows, which had this key or ROWID in turn.</numerusform>
            <numerusform>%1 changes to %2 different rows, which had this key or ROWID in turn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LaneChart</name>
    <message numerus="yes">
        <source>%1 other transactions</source>
        <translation>
            <numerusform>%1 other transaction</numerusform>
            <numerusform>%1 other transactions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MinuteChart</name>
    <message numerus="yes">
        <source>%1 changes</source>
        <translation>
            <numerusform>%1 change</numerusform>
            <numerusform>%1 changes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>QueryResultPane</name>
    <message numerus="yes">
        <source>%1 rows</source>
        <translation>
            <numerusform>%1 row</numerusform>
            <numerusform>%1 rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordPane</name>
    <message numerus="yes">
        <source>%1 at %2, %3 bytes, in %4</source>
        <translation>
            <numerusform>%1 at %2, %3 byte, in %4</numerusform>
            <numerusform>%1 at %2, %3 bytes, in %4</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message numerus="yes">
        <source>It restores %1 rows to %2.</source>
        <translation>
            <numerusform>It restores %1 row to %2.</numerusform>
            <numerusform>It restores %1 rows to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rows are left out.</source>
        <translation>
            <numerusform>%1 row is left out.</numerusform>
            <numerusform>%1 rows are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RestoreForm</name>
    <message numerus="yes">
        <source>Rows were also deleted from %1 other tables. Restore each in turn.</source>
        <translation>
            <numerusform>Rows were also deleted from %1 other table. Restore each in turn.</numerusform>
            <numerusform>Rows were also deleted from %1 other tables. Restore each in turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table lost %1 other columns too. Restore each in turn.</source>
        <translation>
            <numerusform>The table lost %1 other column too. Restore each in turn.</numerusform>
            <numerusform>The table lost %1 other columns too. Restore each in turn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowListView</name>
    <message numerus="yes">
        <source>(%1 more rows were not copied; export the table to get them all.)</source>
        <translation>
            <numerusform>(%1 more row was not copied; export the table to get them all.)</numerusform>
            <numerusform>(%1 more rows were not copied; export the table to get them all.)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowsChoice</name>
    <message numerus="yes">
        <source>%1 (%2 rows)</source>
        <translation>
            <numerusform>%1 (%2 row)</numerusform>
            <numerusform>%1 (%2 rows)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScriptReview</name>
    <message numerus="yes">
        <source>%1 changes to %2</source>
        <translation>
            <numerusform>%1 change to %2</numerusform>
            <numerusform>%1 changes to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 later transactions changed the same data</source>
        <translation>
            <numerusform>%1 later transaction changed the same data</numerusform>
            <numerusform>%1 later transactions changed the same data</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScriptScope</name>
    <message numerus="yes">
        <source>%1 changes</source>
        <translation>
            <numerusform>%1 change</numerusform>
            <numerusform>%1 changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changes to %2</source>
        <translation>
            <numerusform>%1 change to %2</numerusform>
            <numerusform>%1 changes to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tables</source>
        <translation>
            <numerusform>%1 table</numerusform>
            <numerusform>%1 tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 transactions</source>
        <translation>
            <numerusform>%1 transaction</numerusform>
            <numerusform>%1 transactions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message numerus="yes">
        <source>%1 notices</source>
        <translation>
            <numerusform>%1 notice</numerusform>
            <numerusform>%1 notices</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 problems</source>
        <translation>
            <numerusform>%1 problem</numerusform>
            <numerusform>%1 problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 system changes hidden</source>
        <translation>
            <numerusform>%1 system change hidden</numerusform>
            <numerusform>%1 system changes hidden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TimelineText</name>
    <message numerus="yes">
        <source>%1 SCNs</source>
        <translation>
            <numerusform>%1 SCN</numerusform>
            <numerusform>%1 SCNs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 logs</source>
        <translation>
            <numerusform>%1 log</numerusform>
            <numerusform>%1 logs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TransactionText</name>
    <message numerus="yes">
        <source>%1 changes undone</source>
        <translation>
            <numerusform>%1 change undone</numerusform>
            <numerusform>%1 changes undone</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 partial rollbacks</source>
        <translation>
            <numerusform>%1 partial rollback</numerusform>
            <numerusform>%1 partial rollbacks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ValueViewer</name>
    <message numerus="yes">
        <source>%1 bytes, as Oracle stores them</source>
        <translation>
            <numerusform>%1 byte, as Oracle stores it</numerusform>
            <numerusform>%1 bytes, as Oracle stores them</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VolumePane</name>
    <message numerus="yes">
        <source>%1 changes. An export does not tell the size of their redo.</source>
        <translation>
            <numerusform>%1 change. An export does not tell the size of its redo.</numerusform>
            <numerusform>%1 changes. An export does not tell the size of their redo.</numerusform>
        </translation>
    </message>
</context>
</TS>
