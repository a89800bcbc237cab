<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;About Redoscope</source>
        <translation>关于 Redoscope(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Changes</source>
        <translation>更改(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Dictionary</source>
        <translation>字典(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Export SQL Script…</source>
        <translation>导出 SQL 脚本(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>筛选(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Name This Table…</source>
        <translation>命名此表(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Objects Without a Name</source>
        <translation>未命名的对象(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Open Logs…</source>
        <translation>打开日志(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>问题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Typed-in Names…</source>
        <translation>保存输入的名称(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Transactions</source>
        <translation>事务(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Unload Dictionaries</source>
        <translation>卸载字典(&amp;U)</translation>
    </message>
    <message>
        <source>About Redoscope</source>
        <translation>关于 Redoscope</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Common &amp;Jobs</source>
        <translation>常见任务(&amp;J)</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>Ctrl+3</source>
        <translation>Ctrl+3</translation>
    </message>
    <message>
        <source>Ctrl+4</source>
        <translation>Ctrl+4</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>字典</translation>
    </message>
    <message>
        <source>Export &amp;Undo Script…</source>
        <translation>导出撤消脚本(&amp;U)…</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Load &amp;Dictionary…</source>
        <translation>加载字典(&amp;D)…</translation>
    </message>
    <message>
        <source>Load a Dictionary</source>
        <translation>加载字典</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Redo Logs</source>
        <translation>打开重做日志</translation>
    </message>
    <message>
        <source>Open a Folder of Logs</source>
        <translation>打开日志文件夹</translation>
    </message>
    <message>
        <source>Open the Synthetic &amp;Sample</source>
        <translation>打开合成示例(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Redoscope %1
An offline explorer for Oracle redo logs.

Qt %2; SQL highlighter: %3.
Free software under the GNU GPL, version 3 or later.
The translations were written by a language model; no native speaker has reviewed them.</source>
        <translation>Redoscope %1
Oracle 重做日志的离线浏览器。

Qt %2；SQL 高亮：%3。
自由软件，遵循 GNU GPL 第 3 版或更高版本。
译文由语言模型撰写，未经母语人士审校。</translation>
    </message>
    <message>
        <source>Save the &amp;Export Script for SQL*Plus…</source>
        <translation>保存 SQL*Plus 导出脚本(&amp;E)…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤消…</translation>
    </message>
    <message>
        <source>S&amp;ystem Changes</source>
        <translation>系统更改(&amp;Y)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Also list the changes that Oracle makes to its dictionary tables, mostly in recursive transactions</source>
        <translation>同时列出 Oracle 对其字典表所做的更改（多在递归事务中）</translation>
    </message>
</context>
<context>
    <name>AdvicePane</name>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1或更高</translation>
    </message>
    <message>
        <source>%1, at times more</source>
        <translation>%1，有时更高</translation>
    </message>
    <message>
        <source>An undo script finds an updated row by its key only if the key is logged.</source>
        <translation>只有记录了键，撤消脚本才能按键找到被更新的行。</translation>
    </message>
    <message>
        <source>Array operations and direct loads look the same at every level.</source>
        <translation>数组操作和直接路径加载在各个级别下都相同。</translation>
    </message>
    <message>
        <source>Clear the filter, or open the logs of another period.</source>
        <translation>请清除筛选条件，或打开其他时段的日志。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Its updates name their row by ROWID alone.</source>
        <translation>其更新仅通过 ROWID 标识行。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Load a dictionary to find out.</source>
        <translation>加载字典即可得知。</translation>
    </message>
    <message>
        <source>No change shows a need for more.</source>
        <translation>没有更改表明需要更高级别。</translation>
    </message>
    <message>
        <source>No row changes are shown</source>
        <translation>未显示任何行更改</translation>
    </message>
    <message>
        <source>Of its redo</source>
        <translation>占其重做</translation>
    </message>
    <message>
        <source>Of the %1 that its row changes take</source>
        <translation>其行更改共占用 %1</translation>
    </message>
    <message>
        <source>Only an update that leaves out some columns shows the exact level.</source>
        <translation>只有未涉及全部列的更新才能显示确切级别。</translation>
    </message>
    <message>
        <source>Supplemental logging by table</source>
        <translation>各表的补充日志</translation>
    </message>
    <message>
        <source>Supplemental logging takes %1 of this redo.</source>
        <translation>补充日志在这些重做中占用 %1。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>The setting was changed within these logs.</source>
        <translation>该设置在这些日志期间被更改过。</translation>
    </message>
    <message>
        <source>To log the keys from now on</source>
        <translation>从现在起记录键</translation>
    </message>
    <message>
        <source>Undo by key</source>
        <translation>按键撤消</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新数</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>key unknown</source>
        <translation>键未知</translation>
    </message>
    <message>
        <source>minimal</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>no updates</source>
        <translation>无更新</translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>supplemental logging</source>
        <translation>补充日志</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
</context>
<context>
    <name>AnswerPane</name>
    <message>
        <source>Going through the logs…</source>
        <translation>正在分析日志…</translation>
    </message>
    <message>
        <source>New redo is being followed</source>
        <translation>正在跟踪新的重做</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>The answer comes when all are indexed.</source>
        <translation>全部建立索引后即给出答案。</translation>
    </message>
    <message>
        <source>The answer comes when you stop that, with F9.</source>
        <translation>按 F9 停止跟踪后即给出答案。</translation>
    </message>
    <message>
        <source>The answer could not be worked out</source>
        <translation>无法得出答案</translation>
    </message>
    <message>
        <source>The filter does not fit these tables</source>
        <translation>筛选条件不适用于这些表</translation>
    </message>
</context>
<context>
    <name>AnswerTable</name>
    <message numerus="yes">
        <source>%1 bytes</source>
        <translation>
            <numerusform>%1 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Filter by This</source>
        <translation>按此筛选(&amp;F)</translation>
    </message>
</context>
<context>
    <name>AnswersTab</name>
    <message>
        <source>&amp;History of This Row</source>
        <translation>此行的历史(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Who Changed This Row?</source>
        <translation>谁更改了此行？(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+6</source>
        <translation>Ctrl+6</translation>
    </message>
    <message>
        <source>Ctrl+7</source>
        <translation>Ctrl+7</translation>
    </message>
    <message>
        <source>Ctrl+8</source>
        <translation>Ctrl+8</translation>
    </message>
    <message>
        <source>Ctrl+9</source>
        <translation>Ctrl+9</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>Is My &amp;Supplemental Logging Enough?</source>
        <translation>补充日志是否足够？(&amp;S)</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>问题类型</translation>
    </message>
    <message>
        <source>Redo volume</source>
        <translation>重做量</translation>
    </message>
    <message>
        <source>Row history</source>
        <translation>行历史</translation>
    </message>
    <message>
        <source>Supplemental logging</source>
        <translation>补充日志</translation>
    </message>
    <message>
        <source>What &amp;Filled the Archive Disk?</source>
        <translation>是什么占满了归档磁盘？(&amp;F)</translation>
    </message>
    <message>
        <source>When Was It &amp;Dropped?</source>
        <translation>何时被删除？(&amp;D)</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>未打开任何内容。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 项</translation>
    </message>
</context>
<context>
    <name>BugReportDialog</name>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Export for a Bu&amp;g Report…</source>
        <translation>导出用于缺陷报告(&amp;G)…</translation>
    </message>
    <message>
        <source>Export for a Bug Report</source>
        <translation>导出用于缺陷报告</translation>
    </message>
    <message>
        <source>Making the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>No report can be made of this selection</source>
        <translation>无法根据所选内容生成报告</translation>
    </message>
    <message>
        <source>Not every record decodes as its original does, since bytes that might be values are blank.</source>
        <translation>可能是值的字节已被清零，因此并非每条记录的解码结果都与原记录相同。</translation>
    </message>
    <message>
        <source>Records: %1. Size: %2. The bytes shown are exactly those that will be saved.</source>
        <translation>记录数：%1。大小：%2。将保存的正是所显示的字节。</translation>
    </message>
    <message>
        <source>Redo log (*.arc)</source>
        <translation>重做日志 (*.arc)</translation>
    </message>
    <message>
        <source>Save the Bug Report</source>
        <translation>保存缺陷报告</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>The report is a small log with just the selected records. Values, names and login details are overwritten, and whatever is not known to be structure is blanked. It still tells object ids, row addresses, SCNs, times, the length of each value, and with a dictionary the types of columns.</source>
        <translation>报告是一个只含所选记录的小日志。值、名称和登录信息会被覆盖，凡不能确定为结构的内容都会清零。其中仍可看到对象 ID、行地址、SCN、时间、每个值的长度，有字典时还可看到列的类型。</translation>
    </message>
</context>
<context>
    <name>CaseCommands</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>Add Book&amp;mark</source>
        <translation>添加书签(&amp;M)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Locate Them…</source>
        <translation>查找文件…</translation>
    </message>
    <message>
        <source>Nothing is listed until you correct the filter of this case, “%1”: %2</source>
        <translation>更正此案例的筛选条件“%1”之前，不会列出任何内容：%2</translation>
    </message>
    <message>
        <source>Open Case…</source>
        <translation>打开案例…</translation>
    </message>
    <message>
        <source>Open a Case</source>
        <translation>打开案例</translation>
    </message>
    <message>
        <source>Redoscope case (*.redocase)</source>
        <translation>Redoscope 案例 (*.redocase)</translation>
    </message>
    <message>
        <source>Save Case</source>
        <translation>保存案例</translation>
    </message>
    <message>
        <source>Save Case As…</source>
        <translation>案例另存为…</translation>
    </message>
    <message>
        <source>Save the Case</source>
        <translation>保存案例</translation>
    </message>
    <message>
        <source>The case is open without some of its files, which were not found: %1</source>
        <translation>案例已打开，但部分文件未找到：%1</translation>
    </message>
    <message>
        <source>The logs of this case were not found: %1</source>
        <translation>未找到此案例的日志：%1</translation>
    </message>
    <message>
        <source>Unsaved Case</source>
        <translation>案例未保存</translation>
    </message>
    <message>
        <source>Where Are the Files Now?</source>
        <translation>这些文件现在在哪里？</translation>
    </message>
    <message>
        <source>Your bookmarks, filters and notes are not saved.</source>
        <translation>您的书签、筛选条件和备注尚未保存。</translation>
    </message>
    <message>
        <source>case</source>
        <translation>案例</translation>
    </message>
</context>
<context>
    <name>CaseTab</name>
    <message>
        <source>%1, changed since it was saved</source>
        <translation>%1，保存后已更改</translation>
    </message>
    <message>
        <source>&amp;Edit the Note</source>
        <translation>编辑备注(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Keep This Filter</source>
        <translation>保留此筛选条件(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>Bookmarks and filters</source>
        <translation>书签和筛选条件</translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation>尚无书签</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Notes on this case</source>
        <translation>此案例的备注</translation>
    </message>
    <message>
        <source>Select a change or a transaction, and press Ctrl+B.</source>
        <translation>请选择一项更改或一个事务，然后按 Ctrl+B。</translation>
    </message>
    <message>
        <source>That place is not in the open logs.</source>
        <translation>该位置不在已打开的日志中。</translation>
    </message>
    <message>
        <source>bookmarks</source>
        <translation>书签</translation>
    </message>
</context>
<context>
    <name>ChangeListModel</name>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>ROWID</source>
        <translation>ROWID</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>SCN</source>
        <translation>SCN</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>XID</source>
        <translation>XID</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>ChangeText</name>
    <message>
        <source>%1, SCN %2</source>
        <translation>%1，SCN %2</translation>
    </message>
    <message>
        <source>Not decoded: %1.</source>
        <translation>未解码：%1。</translation>
    </message>
    <message>
        <source>RBA %1, %2 of redo</source>
        <translation>RBA %1，重做 %2</translation>
    </message>
    <message>
        <source>Undone by a rollback at SCN %1.</source>
        <translation>已被 SCN %1 处的回滚撤消。</translation>
    </message>
    <message>
        <source>Undone by a rollback.</source>
        <translation>已被回滚撤消。</translation>
    </message>
    <message>
        <source>Written by a rollback, to take back a change that is not in these logs.</source>
        <translation>由回滚写入，用于撤消不在这些日志中的更改。</translation>
    </message>
    <message>
        <source>Written by a rollback, to take back the change at SCN %1.</source>
        <translation>由回滚写入，用于撤消 SCN %1 处的更改。</translation>
    </message>
    <message>
        <source>compensation</source>
        <translation>补偿</translation>
    </message>
    <message>
        <source>not decoded</source>
        <translation>未解码</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>已撤消</translation>
    </message>
</context>
<context>
    <name>ColorLegend</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
</context>
<context>
    <name>ColumnDraft</name>
    <message>
        <source>%1 does not fit %2 of %3 values from the logs, which will be shown in hex.</source>
        <translation>日志中的 %3 个值有 %2 个不符合 %1，将以十六进制显示。</translation>
    </message>
    <message>
        <source>%1 is not a type that Redoscope knows.</source>
        <translation>Redoscope 不认识类型 %1。</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>(stored outside the row)</source>
        <translation>（存储在行外）</translation>
    </message>
    <message>
        <source>A name has at most 128 bytes.</source>
        <translation>名称最多为 128 字节。</translation>
    </message>
    <message>
        <source>A name has no double quote or control character in it, and a full stop only if it is in double quotes.</source>
        <translation>名称不能包含双引号或控制字符；只有用双引号括起时才能包含句点。</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>需要名称。</translation>
    </message>
    <message>
        <source>Another column has this name.</source>
        <translation>另一列已使用此名称。</translation>
    </message>
    <message>
        <source>Guessed from the values in the logs.</source>
        <translation>根据日志中的值推测。</translation>
    </message>
    <message>
        <source>Shown as %1.</source>
        <translation>显示为 %1。</translation>
    </message>
    <message>
        <source>Without a type, values are shown in hex.</source>
        <translation>没有类型时，值以十六进制显示。</translation>
    </message>
    <message>
        <source>no name yet</source>
        <translation>尚未命名</translation>
    </message>
    <message>
        <source>no values seen</source>
        <translation>未见到值</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>ColumnDraftModel</name>
    <message>
        <source>Column %1: %2</source>
        <translation>列 %1：%2</translation>
    </message>
    <message>
        <source>Column name</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Scripts find a row by the ticked columns, so they must be unique.</source>
        <translation>脚本按勾选的列查找行，因此这些列必须唯一。</translation>
    </message>
    <message>
        <source>Tick it if you know that the type is right.</source>
        <translation>如果确知类型正确，请勾选。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Values in the logs</source>
        <translation>日志中的值</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>推测</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>&apos;!&apos; is not supported; write &apos;not&apos;</source>
        <translation>不支持 &apos;!&apos;；请写 &apos;not&apos;</translation>
    </message>
    <message>
        <source>&apos;&amp;&amp;&apos; is not supported; write &apos;and&apos;</source>
        <translation>不支持 &apos;&amp;&amp;&apos;；请写 &apos;and&apos;</translation>
    </message>
    <message>
        <source>&apos;;&apos; can only end a filter</source>
        <translation>&apos;;&apos; 只能位于筛选条件的末尾</translation>
    </message>
    <message>
        <source>&apos;==&apos; is not supported; write &apos;=&apos;</source>
        <translation>不支持 &apos;==&apos;；请写 &apos;=&apos;</translation>
    </message>
    <message>
        <source>&apos;and&apos;, &apos;or&apos; or the end</source>
        <translation>&apos;and&apos;、&apos;or&apos; 或结尾</translation>
    </message>
    <message>
        <source>&apos;committed&apos;, &apos;rolled_back&apos;, &apos;open&apos; or &apos;unknown&apos;</source>
        <translation>&apos;committed&apos;、&apos;rolled_back&apos;、&apos;open&apos; 或 &apos;unknown&apos;</translation>
    </message>
    <message>
        <source>&apos;in&apos; or &apos;between&apos;</source>
        <translation>&apos;in&apos; 或 &apos;between&apos;</translation>
    </message>
    <message>
        <source>&apos;in&apos;, &apos;between&apos; or &apos;like&apos;</source>
        <translation>&apos;in&apos;、&apos;between&apos; 或 &apos;like&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not fit the date format &apos;{1}&apos;</source>
        <translation>&apos;{0}&apos; 与日期格式 &apos;{1}&apos; 不匹配</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no meaning here; text that holds it needs quotes</source>
        <translation>&apos;{0}&apos; 在此处没有含义；包含它的文本需要加引号</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a column, and two columns cannot be compared; text needs single quotes</source>
        <translation>&apos;{0}&apos; 是列，而两列不能相互比较；文本需要加单引号</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a function, and filters have none; write the value itself</source>
        <translation>&apos;{0}&apos; 是函数，而筛选条件不支持函数；请直接写出值</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is no {1}</source>
        <translation>&apos;{0}&apos; 不是有效的 {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a plain quote; write &apos; in its place</source>
        <translation>&apos;{0}&apos; 不是普通引号；请改用 &apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not an option of START_LOGMNR</source>
        <translation>&apos;{0}&apos; 不是 START_LOGMNR 的选项</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; lacks {1} (see --assume-dates)</source>
        <translation>&apos;{0}&apos; 缺少{1}（参见 --assume-dates）</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; {1}</source>
        <translation>&apos;{0}&apos; {1}</translation>
    </message>
    <message>
        <source>&apos;||&apos; is not supported; write &apos;or&apos;</source>
        <translation>不支持 &apos;||&apos;；请写 &apos;or&apos;</translation>
    </message>
    <message>
        <source>1 begin, 3 end, 4 row</source>
        <translation>1 开始，3 结束，4 行</translation>
    </message>
    <message>
        <source>1 commit, 2 rollback</source>
        <translation>1 提交，2 回滚</translation>
    </message>
    <message>
        <source>AM or PM</source>
        <translation>上午/下午标记</translation>
    </message>
    <message>
        <source>CHR outside ASCII</source>
        <translation>超出 ASCII 范围的 CHR</translation>
    </message>
    <message>
        <source>COUNT needs a value or *</source>
        <translation>COUNT 需要一个值或 *</translation>
    </message>
    <message>
        <source>CSV of DBA_OBJECTS and DBA_TAB_COLS</source>
        <translation>DBA_OBJECTS 和 DBA_TAB_COLS 的 CSV</translation>
    </message>
    <message>
        <source>CSV of DBA_OBJECTS and DBA_TAB_COLUMNS</source>
        <translation>DBA_OBJECTS 和 DBA_TAB_COLUMNS 的 CSV</translation>
    </message>
    <message>
        <source>DBA_OBJECTS joined with DBA_TAB_COLS</source>
        <translation>DBA_OBJECTS 与 DBA_TAB_COLS 的联接</translation>
    </message>
    <message>
        <source>DDL_DICT_TRACKING allows no missing log: {0}</source>
        <translation>DDL_DICT_TRACKING 不允许缺少日志：{0}</translation>
    </message>
    <message>
        <source>DICT_FROM_ONLINE_CATALOG does not go with {0}</source>
        <translation>DICT_FROM_ONLINE_CATALOG 不能与 {0} 同时使用</translation>
    </message>
    <message>
        <source>DISTINCT in this call of {0}</source>
        <translation>此 {0} 调用中的 DISTINCT</translation>
    </message>
    <message>
        <source>Dameng takes a value for an identity column only after SET IDENTITY_INSERT. If the script lacks that for a table, name the table with --identity-table.</source>
        <translation>达梦只有在 SET IDENTITY_INSERT 之后才接受标识列的值。如果脚本中某个表缺少该语句，请用 --identity-table 指定该表。</translation>
    </message>
    <message>
        <source>Dates are assumed. Where the export lacks them, the time is midnight or AM, and the century is that which TO_DATE gives. The rows may have held other values.</source>
        <translation>日期是假定的。导出文件中缺少相应部分时，时间取午夜或上午，世纪取 TO_DATE 给出的世纪。这些行原来的值可能不同。</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>超出磁盘配额</translation>
    </message>
    <message>
        <source>EXCEPT (write MINUS)</source>
        <translation>EXCEPT（请写 MINUS）</translation>
    </message>
    <message>
        <source>EXTRACT of {0}</source>
        <translation>对 {0} 的 EXTRACT</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>文件名过长</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>文件过大</translation>
    </message>
    <message>
        <source>Foreign key {0} passes a DELETE from {1} on to {2} (ON DELETE {3}).</source>
        <translation>外键 {0} 会把 {1} 上的 DELETE 传递到 {2}（ON DELETE {3}）。</translation>
    </message>
    <message>
        <source>INFO does not tell them apart here, so narrow by SEG_OWNER or USERNAME</source>
        <translation>此处 INFO 无法区分二者，请按 SEG_OWNER 或 USERNAME 缩小范围</translation>
    </message>
    <message>
        <source>INSERT, UPDATE or DELETE</source>
        <translation>INSERT、UPDATE 或 DELETE</translation>
    </message>
    <message>
        <source>INSTR counts occurrences from 1</source>
        <translation>INSTR 的出现次数从 1 算起</translation>
    </message>
    <message>
        <source>Identity column {0} stays behind. Restart it above the new rows, with START WITH LIMIT VALUE.</source>
        <translation>标识列 {0} 不会随之推进。请用 START WITH LIMIT VALUE 使其从大于新行的值重新开始。</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>输入/输出错误</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>是一个目录</translation>
    </message>
    <message>
        <source>It is written for Dameng, from its manuals. No Dameng has run such a script.</source>
        <translation>脚本依据达梦的手册编写，此类脚本从未在达梦上运行过。</translation>
    </message>
    <message>
        <source>LIMIT (write FETCH FIRST n ROWS ONLY)</source>
        <translation>LIMIT（请写 FETCH FIRST n ROWS ONLY）</translation>
    </message>
    <message>
        <source>LOB block</source>
        <translation>LOB 块</translation>
    </message>
    <message>
        <source>LogMiner flat file</source>
        <translation>LogMiner 平面文件</translation>
    </message>
    <message>
        <source>LogMiner reports {0} here; transactions that were open may have lost changes</source>
        <translation>LogMiner 在此处报告 {0}；当时未结束的事务可能丢失了更改</translation>
    </message>
    <message>
        <source>MyLOG table and column lists</source>
        <translation>MyLOG 的表清单和列清单</translation>
    </message>
    <message>
        <source>Names that are not ASCII are written as characters, and in this character set Oracle may take some for others. Check that they name the right tables and columns.</source>
        <translation>非 ASCII 的名称按字符写出，在此字符集中 Oracle 可能把某些字符当作其他字符。请检查它们是否指向正确的表和列。</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备上没有剩余空间</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有该文件或目录</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>不是目录</translation>
    </message>
    <message>
        <source>Nothing checks that each statement hits exactly one row; watch the counts.</source>
        <translation>不会检查每条语句是否恰好命中一行；请留意行数。</translation>
    </message>
    <message>
        <source>OpenLogReplicator checkpoint</source>
        <translation>OpenLogReplicator 检查点</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>不允许的操作</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>权限不足</translation>
    </message>
    <message>
        <source>RAWTOHEX of a number or a date</source>
        <translation>对数字或日期使用 RAWTOHEX</translation>
    </message>
    <message>
        <source>ROUND it first</source>
        <translation>请先用 ROUND 取整</translation>
    </message>
    <message>
        <source>ROUND of a date</source>
        <translation>对日期使用 ROUND</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>只读文件系统</translation>
    </message>
    <message>
        <source>Record at {0}</source>
        <translation>位于 {0} 的记录</translation>
    </message>
    <message>
        <source>SCNs are rounded, such as {0}, so row numbers stand in for them; export after SET NUMWIDTH 20, and not through a spreadsheet</source>
        <translation>SCN 已被舍入（如 {0}），因此以行号代替；请在 SET NUMWIDTH 20 之后导出，且不要经过电子表格</translation>
    </message>
    <message>
        <source>SQL_UNDO has NULL, as it has for any LOB</source>
        <translation>SQL_UNDO 中为 NULL，任何 LOB 都是如此</translation>
    </message>
    <message>
        <source>SYS.SEQ$ row {0}</source>
        <translation>SYS.SEQ$ 行 {0}</translation>
    </message>
    <message>
        <source>Sequence {0} stays behind. Advance it above the new rows.</source>
        <translation>序列 {0} 不会随之推进。请将其推进到大于新行的值。</translation>
    </message>
    <message>
        <source>Sequence {0} stays behind. Advance it to {1}.</source>
        <translation>序列 {0} 不会随之推进。请将其推进到 {1}。</translation>
    </message>
    <message>
        <source>Some names are not ASCII. This file is UTF-8: set NLS_LANG to .AL32UTF8.</source>
        <translation>部分名称不是 ASCII。此文件为 UTF-8：请将 NLS_LANG 设为 .AL32UTF8。</translation>
    </message>
    <message>
        <source>Some text is not ASCII. The client has to read this file as UTF-8.</source>
        <translation>部分文本不是 ASCII。客户端必须按 UTF-8 读取此文件。</translation>
    </message>
    <message>
        <source>Stale file handle</source>
        <translation>文件句柄已失效</translation>
    </message>
    <message>
        <source>TO_NUMBER with the format &apos;{0}&apos;</source>
        <translation>格式为 &apos;{0}&apos; 的 TO_NUMBER</translation>
    </message>
    <message>
        <source>TRUNC is</source>
        <translation>可以使用 TRUNC</translation>
    </message>
    <message>
        <source>TRUNC to &apos;{0}&apos;</source>
        <translation>TRUNC 到 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>The dictionary gives no owners. Run the script in the schema of its tables.</source>
        <translation>字典未给出所有者。请在这些表所属的方案中运行脚本。</translation>
    </message>
    <message>
        <source>The order between tables is lost, so foreign keys may have to be disabled.</source>
        <translation>表之间的顺序已丢失，因此可能需要禁用外键。</translation>
    </message>
    <message>
        <source>The script draws no numbers, so any sequence that fills its tables stays behind, even if these logs do not show it.</source>
        <translation>脚本不从序列取号，因此为其表提供值的序列都不会随之推进，即使这些日志中没有显示该序列。</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>打开的文件过多</translation>
    </message>
    <message>
        <source>Transaction {0}</source>
        <translation>事务 {0}</translation>
    </message>
    <message>
        <source>Transaction {0} by {1}</source>
        <translation>{1} 的事务 {0}</translation>
    </message>
    <message>
        <source>Trigger {0} on {1} fires again ({2}; {3}).</source>
        <translation>{1} 上的触发器 {0} 会再次触发（{2}；{3}）。</translation>
    </message>
    <message>
        <source>Triggers and foreign keys that the dictionary does not know of act again, too.</source>
        <translation>字典中没有记载的触发器和外键也会再次生效。</translation>
    </message>
    <message>
        <source>Triggers fire again, and foreign keys cascade again. The dictionary names none, but not every kind of dictionary has them. Disable those that should not act.</source>
        <translation>触发器会再次触发，外键会再次级联。字典中未列出任何一个，但并非每种字典都包含它们。请禁用不应生效的那些。</translation>
    </message>
    <message>
        <source>UNISTR has an escape that is no character</source>
        <translation>UNISTR 中有不代表任何字符的转义序列</translation>
    </message>
    <message>
        <source>Without a dictionary, numbers keep their quotes. Run it with the decimal mark that the export has.</source>
        <translation>没有字典时，数字保留引号。运行时请使用与导出文件相同的小数点字符。</translation>
    </message>
    <message>
        <source>YEAR, MONTH or DAY</source>
        <translation>YEAR、MONTH 或 DAY</translation>
    </message>
    <message>
        <source>a BINARY_FLOAT or BINARY_DOUBLE literal</source>
        <translation>BINARY_FLOAT 或 BINARY_DOUBLE 字面量</translation>
    </message>
    <message>
        <source>a CAST to anything but DATE, TIMESTAMP, NUMBER or VARCHAR2(n)</source>
        <translation>CAST 为 DATE、TIMESTAMP、NUMBER 或 VARCHAR2(n) 以外的类型</translation>
    </message>
    <message>
        <source>a LOB whose content is not in the export</source>
        <translation>内容不在导出中的 LOB</translation>
    </message>
    <message>
        <source>a LOB whose content is not in the logs</source>
        <translation>内容不在日志中的 LOB</translation>
    </message>
    <message>
        <source>a LOB whose old content is not in the export</source>
        <translation>旧内容不在导出中的 LOB</translation>
    </message>
    <message>
        <source>a LONG value that the statement does not hold</source>
        <translation>语句中未包含的 LONG 值</translation>
    </message>
    <message>
        <source>a RANGE window</source>
        <translation>RANGE 窗口</translation>
    </message>
    <message>
        <source>a ROWID of 18 characters</source>
        <translation>18 个字符的 ROWID</translation>
    </message>
    <message>
        <source>a ROWID such as {0} does not fit Oracle&apos;s form, and is left out; keys find such rows</source>
        <translation>{0} 这样的 ROWID 不符合 Oracle 的格式，已略去；此类行按键查找</translation>
    </message>
    <message>
        <source>a ROWS window</source>
        <translation>ROWS 窗口</translation>
    </message>
    <message>
        <source>a binary value is not in hex</source>
        <translation>二进制值不是十六进制形式</translation>
    </message>
    <message>
        <source>a bind variable</source>
        <translation>绑定变量</translation>
    </message>
    <message>
        <source>a change to a temporary table has no statement, and is not listed</source>
        <translation>对临时表的更改没有语句，因此未列出</translation>
    </message>
    <message>
        <source>a column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>a column is named as &apos;OWNER.TABLE.COLUMN&apos;, not as &apos;{0}&apos;</source>
        <translation>列应写作 &apos;OWNER.TABLE.COLUMN&apos;，而不是 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>a column is named twice</source>
        <translation>某列出现了两次</translation>
    </message>
    <message>
        <source>a column list in WITH, or a recursive WITH</source>
        <translation>WITH 中的列清单或递归 WITH</translation>
    </message>
    <message>
        <source>a column name</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>a column was dropped, and its dictionary is from the other side of that; give a dictionary of the right time, or --confirm-table if no column has moved</source>
        <translation>有一列被删除，而字典与该更改分处删除前后；请提供对应时间的字典，若没有列移位，也可指定 --confirm-table</translation>
    </message>
    <message>
        <source>a comment is never closed</source>
        <translation>注释没有结束</translation>
    </message>
    <message>
        <source>a comparison such as &apos;=&apos;</source>
        <translation>比较运算符（如 &apos;=&apos;）</translation>
    </message>
    <message>
        <source>a comparison with ALL</source>
        <translation>使用 ALL 的比较</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>a condition in place of a value</source>
        <translation>在需要值的位置使用条件</translation>
    </message>
    <message>
        <source>a database link</source>
        <translation>数据库链接</translation>
    </message>
    <message>
        <source>a date like &apos;2026-03-09&apos; or &apos;2026-03-09 14:37:05&apos;</source>
        <translation>形如 &apos;2026-03-09&apos; 或 &apos;2026-03-09 14:37:05&apos; 的日期</translation>
    </message>
    <message>
        <source>a date outside the years 1583 to 9999</source>
        <translation>1583 至 9999 年以外的日期</translation>
    </message>
    <message>
        <source>a double quote is not closed; the file may be cut short</source>
        <translation>双引号没有闭合；文件可能被截断</translation>
    </message>
    <message>
        <source>a field is missing or too short</source>
        <translation>字段缺失或太短</translation>
    </message>
    <message>
        <source>a filter cannot have comments</source>
        <translation>筛选条件中不能有注释</translation>
    </message>
    <message>
        <source>a format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>a fraction of a second</source>
        <translation>小数秒</translation>
    </message>
    <message>
        <source>a later change can have been to its row, and a DELETE from an export tests no values</source>
        <translation>之后的更改可能涉及该行，而来自导出文件的 DELETE 不检查值</translation>
    </message>
    <message>
        <source>a list of values, except before IN (SELECT ...),</source>
        <translation>值列表（IN (SELECT ...) 之前的除外）</translation>
    </message>
    <message>
        <source>a locator</source>
        <translation>定位器</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>a name for the subquery</source>
        <translation>子查询的名称</translation>
    </message>
    <message>
        <source>a name has characters that a script cannot hold safely</source>
        <translation>名称中含有无法安全写入脚本的字符</translation>
    </message>
    <message>
        <source>a name has lost letters in a conversion of its character set</source>
        <translation>某个名称在字符集转换中丢失了字符</translation>
    </message>
    <message>
        <source>a name in table {0} lost letters before the file was saved, so that table stays unnamed; export again in UTF-8</source>
        <translation>表 {0} 中的某个名称在文件保存之前已丢失字符，因此该表仍未命名；请以 UTF-8 重新导出</translation>
    </message>
    <message>
        <source>a name of object {0} is not text in the database&apos;s character set, so that object stays unnamed</source>
        <translation>对象 {0} 的某个名称不是数据库字符集中的文本，因此该对象仍无名称</translation>
    </message>
    <message>
        <source>a national string N&apos;...&apos;</source>
        <translation>国家字符集字符串 N&apos;...&apos;</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a number in hex</source>
        <translation>十六进制数</translation>
    </message>
    <message>
        <source>a number like -12.5</source>
        <translation>形如 -12.5 的数字</translation>
    </message>
    <message>
        <source>a part of its statement is not understood</source>
        <translation>其语句有一部分无法理解</translation>
    </message>
    <message>
        <source>a part of the change is not in the logs</source>
        <translation>更改的一部分不在日志中</translation>
    </message>
    <message>
        <source>a partial rollback followed this direct-path load, and may have cancelled it</source>
        <translation>此直接路径加载之后发生了部分回滚，可能已将其取消</translation>
    </message>
    <message>
        <source>a precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>a quote is never closed; the file may be cut short</source>
        <translation>引号没有闭合；文件可能被截断</translation>
    </message>
    <message>
        <source>a quote is never closed; the statement may be cut short, or the export may lack CSF</source>
        <translation>引号没有闭合；语句可能被截断，或导出中缺少 CSF</translation>
    </message>
    <message>
        <source>a record cannot be read</source>
        <translation>无法读取某条记录</translation>
    </message>
    <message>
        <source>a record does not end where the block says that the next one begins</source>
        <translation>记录的结束位置与块中标明的下一条记录的起点不符</translation>
    </message>
    <message>
        <source>a record has the impossible length {1}; the rest of the block is skipped</source>
        <translation>某条记录的长度 {1} 不可能成立；已跳过块的其余部分</translation>
    </message>
    <message>
        <source>a region</source>
        <translation>时区区域</translation>
    </message>
    <message>
        <source>a rollback in transaction {0} matches no single change, so the transaction counts as damaged</source>
        <translation>事务 {0} 中的一次回滚无法对应到唯一的更改，因此该事务视为已损坏</translation>
    </message>
    <message>
        <source>a row is skipped: {0}</source>
        <translation>已跳过一行：{0}</translation>
    </message>
    <message>
        <source>a row of {0} cannot be read, and is skipped</source>
        <translation>{0} 的某一行无法读取，已跳过</translation>
    </message>
    <message>
        <source>a second statement</source>
        <translation>第二条语句</translation>
    </message>
    <message>
        <source>a spreadsheet has made numbers of XIDs, such as {0}, so the transactions of those rows are not known; use the file as it was exported, or export XIDUSN, XIDSLT and XIDSQN</source>
        <translation>电子表格已把 XID 变成数字，例如 {0}，因此这些行所属的事务未知；请使用导出时的原始文件，或导出 XIDUSN、XIDSLT 和 XIDSQN</translation>
    </message>
    <message>
        <source>a statement is kept as text only: {0}</source>
        <translation>某条语句仅保留为文本：{0}</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>a string has quotes that are not doubled; it is read up to where the statement goes on</source>
        <translation>字符串中有未成对书写的引号；已读取到语句继续的位置为止</translation>
    </message>
    <message>
        <source>a string whose quotes can be read in more than one way</source>
        <translation>引号有多种读法的字符串</translation>
    </message>
    <message>
        <source>a subquery that stands for one value gives more than one row</source>
        <translation>单行子查询返回多个行</translation>
    </message>
    <message>
        <source>a substitution variable</source>
        <translation>替代变量</translation>
    </message>
    <message>
        <source>a temporary file in {0}: cannot be written: {1}; TMPDIR can name another folder</source>
        <translation>{0} 中的临时文件：无法写入：{1}；可用 TMPDIR 指定其他文件夹</translation>
    </message>
    <message>
        <source>a time like &apos;2026-03-07 01:44:38&apos;</source>
        <translation>形如 &apos;2026-03-07 01:44:38&apos; 的时间</translation>
    </message>
    <message>
        <source>a time needs quotes, with its date: &apos;2026-03-09 14:37&apos;</source>
        <translation>时间需要连同日期一起加引号：&apos;2026-03-09 14:37&apos;</translation>
    </message>
    <message>
        <source>a time with its zone, like &apos;2026-03-09 14:37:05 +01:00&apos;</source>
        <translation>形如 &apos;2026-03-09 14:37:05 +01:00&apos; 的带时区时间</translation>
    </message>
    <message>
        <source>a unit of time</source>
        <translation>时间单位</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>a value of a type that LogMiner does not render</source>
        <translation>LogMiner 不输出的类型的值</translation>
    </message>
    <message>
        <source>a value of several words needs quotes; before a word to search for, write &apos;and&apos;</source>
        <translation>由多个词组成的值需要加引号；要搜索的词前面请写 &apos;and&apos;</translation>
    </message>
    <message>
        <source>a value of {0} is not known, and scripts leave out what needs it: {1}</source>
        <translation>{0} 的某个值未知，脚本会略去需要它的内容：{1}</translation>
    </message>
    <message>
        <source>a value that is not understood: {0}</source>
        <translation>无法识别的值：{0}</translation>
    </message>
    <message>
        <source>a view</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a workbook of Excel or the like, which is not read; export the query&apos;s result as CSV instead</source>
        <translation>这是 Excel 或类似软件的工作簿，不支持读取；请改将查询结果导出为 CSV</translation>
    </message>
    <message>
        <source>add 0 to each to make it a DATE</source>
        <translation>请各加 0，使其成为 DATE</translation>
    </message>
    <message>
        <source>after UNION, INTERSECT or MINUS, ORDER BY takes only names and positions</source>
        <translation>在 UNION、INTERSECT 或 MINUS 之后，ORDER BY 只接受名称和位置</translation>
    </message>
    <message>
        <source>all lines of the file end in CR LF, so a line break in this value may have been LF or CR LF, and scripts leave the statement out; say which with --line-breaks lf or crlf</source>
        <translation>文件各行均以 CR LF 结尾，因此此值中的换行可能是 LF，也可能是 CR LF，脚本会略去该语句；请用 --line-breaks lf 或 crlf 指明</translation>
    </message>
    <message>
        <source>an INTERVAL of anything but one DAY, HOUR, MINUTE or SECOND field</source>
        <translation>不是单个 DAY、HOUR、MINUTE 或 SECOND 字段的 INTERVAL</translation>
    </message>
    <message>
        <source>an INTERVAL that is not added to a date or taken from one</source>
        <translation>不与日期相加减的 INTERVAL</translation>
    </message>
    <message>
        <source>an INTERVAL with a fraction</source>
        <translation>带小数的 INTERVAL</translation>
    </message>
    <message>
        <source>an Oracle file, but not a redo log; a data file, control file or backup piece looks like this. Get logs out of a backup with RMAN&apos;s RESTORE ARCHIVELOG</source>
        <translation>是 Oracle 文件，但不是重做日志；可能是数据文件、控制文件或备份片段。请用 RMAN 的 RESTORE ARCHIVELOG 从备份中取出日志</translation>
    </message>
    <message>
        <source>an XID like &apos;10.12.572&apos;</source>
        <translation>形如 &apos;10.12.572&apos; 的 XID</translation>
    </message>
    <message>
        <source>an alias</source>
        <translation>别名</translation>
    </message>
    <message>
        <source>an amount or an offset is not a number</source>
        <translation>长度或偏移量不是数字</translation>
    </message>
    <message>
        <source>an export of V$LOGMNR_CONTENTS has no redo records to report</source>
        <translation>V$LOGMNR_CONTENTS 的导出中没有可报告的重做记录</translation>
    </message>
    <message>
        <source>an export saved as INSERT statements, which is not read; export the query&apos;s result as CSV instead</source>
        <translation>这是保存为 INSERT 语句的导出文件，不支持读取；请改将查询结果导出为 CSV</translation>
    </message>
    <message>
        <source>an interval of a kind that Oracle does not have: {0}</source>
        <translation>Oracle 中不存在的间隔类型：{0}</translation>
    </message>
    <message>
        <source>an offset that is not a whole number</source>
        <translation>不是整数的偏移量</translation>
    </message>
    <message>
        <source>an online log that has never been used</source>
        <translation>从未使用过的联机日志</translation>
    </message>
    <message>
        <source>an opcode like &apos;11.2&apos;</source>
        <translation>形如 &apos;11.2&apos; 的操作码</translation>
    </message>
    <message>
        <source>an operation such as &apos;INSERT&apos;, &apos;UPDATE&apos;, &apos;DELETE&apos; or &apos;DDL&apos;</source>
        <translation>操作（如 &apos;INSERT&apos;、&apos;UPDATE&apos;、&apos;DELETE&apos; 或 &apos;DDL&apos;）</translation>
    </message>
    <message>
        <source>assumed, since &apos;{0}&apos; lacks {1}</source>
        <translation>假定值，因为 &apos;{0}&apos; 缺少{1}</translation>
    </message>
    <message>
        <source>asterisks (2a) stand for what may be a password</source>
        <translation>星号 (2a) 代替可能是口令的内容</translation>
    </message>
    <message>
        <source>at SCN {0}, the keys of {1} change in turn, and without a ROWID nothing tells whether that is one row or several; export ROW_ID too</source>
        <translation>在 SCN {0}，{1} 的键依次改变，没有 ROWID 无法判断是一行还是多行；请同时导出 ROW_ID</translation>
    </message>
    <message>
        <source>belongs to database {0} (DBID {1}), not to {2} (DBID {3}); logs of two databases are not read together</source>
        <translation>属于数据库 {0}（DBID {1}），而不是 {2}（DBID {3}）；两个数据库的日志不会一起读取</translation>
    </message>
    <message>
        <source>belongs to the incarnation with resetlogs id {0}, which does not lead to incarnation {1}; it is not read</source>
        <translation>属于 resetlogs ID 为 {0} 的化身（incarnation），它不是化身 {1} 的祖先；不予读取</translation>
    </message>
    <message>
        <source>built-in layouts</source>
        <translation>内置布局</translation>
    </message>
    <message>
        <source>bytes were cut out of the file or put into it; from here on, its blocks are found by their numbers</source>
        <translation>文件中有字节被删去或插入；从此处起按块号查找块</translation>
    </message>
    <message>
        <source>can be read in more than one way (see --date-order)</source>
        <translation>有多种读法（参见 --date-order）</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>无法读取：{0}</translation>
    </message>
    <message>
        <source>cannot be written: {0}</source>
        <translation>无法写入：{0}</translation>
    </message>
    <message>
        <source>cannot resume: a table was altered at SCN {0}, in a log that is gone; bring that log back, or export the dictionary again</source>
        <translation>无法继续：某个表在 SCN {0} 处被变更，而相应日志已不存在；请找回该日志，或重新导出字典</translation>
    </message>
    <message>
        <source>cannot resume: {0}</source>
        <translation>无法继续：{0}</translation>
    </message>
    <message>
        <source>cannot resume: {0} is in a log that is gone, so tables have no names now; bring that log back, or give a newer dictionary</source>
        <translation>无法继续：{0}所在的日志已不存在，因此表现在没有名称；请找回该日志，或提供更新的字典</translation>
    </message>
    <message>
        <source>changes that are not selected, in the same transactions, depend on the selected ones; --whole-transactions takes them too, and --conflicts skip leaves that data alone</source>
        <translation>相同事务中未选中的更改依赖于所选更改；--whole-transactions 会一并包含它们，--conflicts skip 则保持这些数据不变</translation>
    </message>
    <message>
        <source>changes to object {0} are not listed: it seems to be an index-organized table, whose rows can be read only with supplemental logging</source>
        <translation>未列出对象 {0} 的更改：它似乎是索引组织表，只有启用补充日志才能读取其行</translation>
    </message>
    <message>
        <source>changes to one row share an SCN, and their order is not known, so scripts leave them out; export again with ROW_ID, RS_ID and SSN</source>
        <translation>对同一行的多个更改具有相同的 SCN，其顺序未知，因此脚本会略去它们；请带上 ROW_ID、RS_ID 和 SSN 重新导出</translation>
    </message>
    <message>
        <source>character set in the logs</source>
        <translation>日志中的字符集</translation>
    </message>
    <message>
        <source>claims to be thread {0}, sequence {1}, like {2}, but covers other SCNs; it is not read</source>
        <translation>与 {2} 一样自称为线程 {0}、序列 {1}，但涵盖的 SCN 不同；不予读取</translation>
    </message>
    <message>
        <source>column types are guessed</source>
        <translation>列类型为推测所得</translation>
    </message>
    <message>
        <source>column {0} cannot be compared: {1}</source>
        <translation>无法比较列 {0}：{1}</translation>
    </message>
    <message>
        <source>column {0} has no name</source>
        <translation>列 {0} 没有名称</translation>
    </message>
    <message>
        <source>column {0} has no type, so it can only be equal to, or like, its bytes in quotes, such as &apos;c102&apos;</source>
        <translation>列 {0} 没有类型，因此只能用 = 或 like 与加引号的字节比较，例如 &apos;c102&apos;</translation>
    </message>
    <message>
        <source>column {0} has the type {1}: expected {2}, found &apos;{3}&apos;</source>
        <translation>列 {0} 的类型为 {1}：应为{2}，实为 &apos;{3}&apos;</translation>
    </message>
    <message>
        <source>column {0} is in the database&apos;s time zone, which is not known; leave the zone out</source>
        <translation>列 {0} 使用数据库时区，而该时区未知；请省略时区</translation>
    </message>
    <message>
        <source>column {0} was renamed or dropped, and only the text of the DDL tells that</source>
        <translation>列 {0} 已被重命名或删除，而这只能从 DDL 文本得知</translation>
    </message>
    <message>
        <source>compare it with a whole number, outside any OR</source>
        <translation>请在任何 OR 之外将其与整数比较</translation>
    </message>
    <message>
        <source>comparing INFO with USER DDL or INTERNAL DDL</source>
        <translation>将 INFO 与 USER DDL 或 INTERNAL DDL 比较</translation>
    </message>
    <message>
        <source>compressed with {0}; unpack it, then open the result</source>
        <translation>已用 {0} 压缩；请先解压，再打开所得文件</translation>
    </message>
    <message>
        <source>contradicts line {0}</source>
        <translation>与第 {0} 行矛盾</translation>
    </message>
    <message>
        <source>dates are assumed: what one lacks of its century, its time of day or AM and PM is filled in as by TO_DATE</source>
        <translation>日期是假定的：缺少的世纪、时刻或上午/下午标记按 TO_DATE 的方式补全</translation>
    </message>
    <message>
        <source>dates such as {0} lack {1}; in a date column they are not known, and scripts leave out what needs them; export again with full NLS formats, or accept them with --assume-dates</source>
        <translation>{0} 这样的日期缺少{1}；在日期列中它们视为未知，脚本会略去需要它们的内容；请使用完整的 NLS 格式重新导出，或用 --assume-dates 接受它们</translation>
    </message>
    <message>
        <source>days and a time like &apos;2 12:30:00&apos;</source>
        <translation>形如 &apos;2 12:30:00&apos; 的天数和时间</translation>
    </message>
    <message>
        <source>defines no table</source>
        <translation>未定义任何表</translation>
    </message>
    <message>
        <source>dictionary build in the redo</source>
        <translation>提取到重做中的字典</translation>
    </message>
    <message>
        <source>dictionary changes in the logs</source>
        <translation>日志中的字典更改</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除数为 0</translation>
    </message>
    <message>
        <source>does not list {0}, so its columns are not used; if it is a table, the file may be filtered or cut short</source>
        <translation>未列出 {0}，因此不使用其列；如果它是表，文件可能经过筛选或被截断</translation>
    </message>
    <message>
        <source>expected COLUMN=VALUE, found &apos;{0}&apos;</source>
        <translation>应为 COLUMN=VALUE，实为 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>expected a ROWID of 18 characters, or a table and a key</source>
        <translation>应为 18 个字符的 ROWID，或者表和键</translation>
    </message>
    <message>
        <source>expected a record of a dictionary file, but found: {0}</source>
        <translation>应为字典文件的记录，实为：{0}</translation>
    </message>
    <message>
        <source>expected a value</source>
        <translation>应为一个值</translation>
    </message>
    <message>
        <source>expected a value, found *</source>
        <translation>应为一个值，实为 *</translation>
    </message>
    <message>
        <source>expected table number, column id, column name and type, but found: {0}</source>
        <translation>应为表编号、列 ID、列名和类型，实为：{0}</translation>
    </message>
    <message>
        <source>expected table number, object id, table name and partition name, but found: {0}</source>
        <translation>应为表编号、对象 ID、表名和分区名，实为：{0}</translation>
    </message>
    <message>
        <source>expected {0}, found &apos;{1}&apos;</source>
        <translation>应为{0}，实为 &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>expected {0}, found {1}</source>
        <translation>应为{0}，实为{1}</translation>
    </message>
    <message>
        <source>field {0} cannot be &apos;{1}&apos;</source>
        <translation>字段 {0} 不能为 &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>for one of several values, write in (1, 2); to search for a word here, put it in brackets</source>
        <translation>要匹配多个值之一，请写 in (1, 2)；要在此处搜索某个词，请将其放在括号中</translation>
    </message>
    <message>
        <source>from SCN {0}, changes to {1} depend on each other in a circle, or on a key that is only partly logged; the script may stop there unless the constraints are deferred or disabled</source>
        <translation>从 SCN {0} 起，对 {1} 的更改循环依赖，或依赖于仅部分记录的键；除非延迟或禁用约束，脚本可能在此停止</translation>
    </message>
    <message>
        <source>has a number that is too large to read</source>
        <translation>含有过大而无法读取的数字</translation>
    </message>
    <message>
        <source>has lost letters in a conversion of its character set</source>
        <translation>在字符集转换中丢失了字符</translation>
    </message>
    <message>
        <source>has no SEGMENT_COLUMN_ID, so COLUMN_ID is taken for the place in the row. Values will appear under wrong names in tables that are clustered or index-organized, or have unused, invisible, virtual or hidden columns, such as the one that adding a column with a default can leave. Export DBA_TAB_COLS, not DBA_TAB_COLUMNS</source>
        <translation>没有 SEGMENT_COLUMN_ID，因此以 COLUMN_ID 作为列在行中的位置。对于聚簇表、索引组织表，以及含有未使用列、不可见列、虚拟列或隐藏列（例如添加带默认值的列时可能留下的列）的表，值会显示在错误的列名下。请导出 DBA_TAB_COLS，而不是 DBA_TAB_COLUMNS</translation>
    </message>
    <message>
        <source>has no columns for table {0}, so that table stays unnamed</source>
        <translation>没有表 {0} 的列，因此该表仍无名称</translation>
    </message>
    <message>
        <source>has no line break, so its {0} may be cut short; if &apos;{1}&apos; is right, add a line break</source>
        <translation>末尾没有换行符，因此其 {0} 可能被截断；如果 &apos;{1}&apos; 正确，请添加换行符</translation>
    </message>
    <message>
        <source>has no readable rows of {0}; it may be cut short</source>
        <translation>没有可读取的 {0} 行；文件可能被截断</translation>
    </message>
    <message>
        <source>has the byte-order mark of {0}, but --encoding says {1}; --dictionary-encoding is for dictionaries alone</source>
        <translation>带有 {0} 的字节顺序标记，但 --encoding 指定的是 {1}；若只针对字典，请用 --dictionary-encoding</translation>
    </message>
    <message>
        <source>has two columns in one place of table {0}, so that table stays unnamed</source>
        <translation>表 {0} 的同一位置上有两列，因此该表仍无名称</translation>
    </message>
    <message>
        <source>hex digits like &apos;0A1B&apos;</source>
        <translation>形如 &apos;0A1B&apos; 的十六进制数字</translation>
    </message>
    <message>
        <source>holds no dictionary: expected a Redoscope export, a LogMiner flat file, an OpenLogReplicator checkpoint, CSV of DBA_OBJECTS and DBA_TAB_COLS with a header row, or LOGTAB.TXT with LOGCOL.TXT</source>
        <translation>不含字典：应为 Redoscope 导出文件、LogMiner 平面文件、OpenLogReplicator 检查点、带标题行的 DBA_OBJECTS 和 DBA_TAB_COLS 的 CSV，或 LOGTAB.TXT 加 LOGCOL.TXT</translation>
    </message>
    <message>
        <source>holds no redo of this log</source>
        <translation>不含此日志的重做</translation>
    </message>
    <message>
        <source>holds several files; unpack it, and name the one to read</source>
        <translation>含有多个文件；请先解压，再指定要读取的文件</translation>
    </message>
    <message>
        <source>in SQL_UNDO, {0}</source>
        <translation>在 SQL_UNDO 中，{0}</translation>
    </message>
    <message>
        <source>in a LIKE, only %, _ or itself can follow the ESCAPE character</source>
        <translation>在 LIKE 中，ESCAPE 字符之后只能是 %、_ 或它本身</translation>
    </message>
    <message>
        <source>inconsistent types: expected {0}, found {1}</source>
        <translation>数据类型不一致：应为 {0}，但却获得 {1}</translation>
    </message>
    <message>
        <source>indexing failed ({1}); only the redo up to SCN {0} was read</source>
        <translation>建立索引失败（{1}）；只读取了 SCN {0} 之前的重做</translation>
    </message>
    <message>
        <source>indexing was cancelled; only the redo up to SCN {0} was read</source>
        <translation>已取消建立索引；只读取了 SCN {0} 之前的重做</translation>
    </message>
    <message>
        <source>invalid number: &apos;{0}&apos;</source>
        <translation>无效数字：&apos;{0}&apos;</translation>
    </message>
    <message>
        <source>invalid number: {0}</source>
        <translation>无效数字：{0}</translation>
    </message>
    <message>
        <source>is a checkpoint without a schema; load one named DATABASE-chkpt-SCN.json that has &quot;schema-scn&quot;</source>
        <translation>是不含方案的检查点；请加载名为 DATABASE-chkpt-SCN.json 且含有 &quot;schema-scn&quot; 的文件</translation>
    </message>
    <message>
        <source>is a checkpoint without a schema; load the earlier one that it refers to, of SCN {0}</source>
        <translation>是不含方案的检查点；请加载它所引用的较早检查点（SCN {0}）</translation>
    </message>
    <message>
        <source>is a column list (LOGCOL.TXT), but no single table list (LOGTAB.TXT) goes with it; name the two files</source>
        <translation>是列清单（LOGCOL.TXT），但没有唯一与之对应的表清单（LOGTAB.TXT）；请指定这两个文件</translation>
    </message>
    <message>
        <source>is a dictionary file of version {0}, but this Redoscope reads only up to version {1}; use a newer Redoscope</source>
        <translation>是版本 {0} 的字典文件，而此 Redoscope 最高只能读取版本 {1}；请使用更新的 Redoscope</translation>
    </message>
    <message>
        <source>is a table list (LOGTAB.TXT), but no single column list (LOGCOL.TXT) goes with it; name the two files</source>
        <translation>是表清单（LOGTAB.TXT），但没有唯一与之对应的列清单（LOGCOL.TXT）；请指定这两个文件</translation>
    </message>
    <message>
        <source>is an export of DBA_OBJECTS, but no single export of DBA_TAB_COLS goes with it; name the two files</source>
        <translation>是 DBA_OBJECTS 的导出，但没有唯一与之对应的 DBA_TAB_COLS 导出；请指定这两个文件</translation>
    </message>
    <message>
        <source>is an export of DBA_TAB_COLS, but no single export of DBA_OBJECTS goes with it; name the two files</source>
        <translation>是 DBA_TAB_COLS 的导出，但没有唯一与之对应的 DBA_OBJECTS 导出；请指定这两个文件</translation>
    </message>
    <message>
        <source>is an export of {0}, but its header row lacks {1}</source>
        <translation>是 {0} 的导出，但标题行缺少 {1}</translation>
    </message>
    <message>
        <source>is another day by the export&apos;s masks than as {0}</source>
        <translation>按导出文件的格式掩码读出的日期与按 {0} 读出的不同</translation>
    </message>
    <message>
        <source>is cut short; copy or export it again</source>
        <translation>被截断；请重新复制或导出</translation>
    </message>
    <message>
        <source>is not a dictionary: expected a Redoscope export, a LogMiner flat file, an OpenLogReplicator checkpoint, CSV of DBA_OBJECTS and DBA_TAB_COLS with a header row, or LOGTAB.TXT with LOGCOL.TXT</source>
        <translation>不是字典：应为 Redoscope 导出文件、LogMiner 平面文件、OpenLogReplicator 检查点、带标题行的 DBA_OBJECTS 和 DBA_TAB_COLS 的 CSV，或 LOGTAB.TXT 加 LOGCOL.TXT</translation>
    </message>
    <message>
        <source>is not valid JSON at character {0} of the line</source>
        <translation>该行第 {0} 个字符处不是有效的 JSON</translation>
    </message>
    <message>
        <source>is rounded</source>
        <translation>已被舍入</translation>
    </message>
    <message>
        <source>is too large: the limit is {0} MB</source>
        <translation>太大：上限为 {0} MB</translation>
    </message>
    <message>
        <source>it carries a piece of an XML document</source>
        <translation>它携带的是 XML 文档的片段</translation>
    </message>
    <message>
        <source>it changes no row</source>
        <translation>它不更改任何行</translation>
    </message>
    <message>
        <source>it depends on a change that is left out</source>
        <translation>它依赖于已略去的更改</translation>
    </message>
    <message>
        <source>it does not begin like one</source>
        <translation>其开头不像案例文件</translation>
    </message>
    <message>
        <source>it does not fit the header, or is cut short; export as CSV</source>
        <translation>它与标题行不符，或已被截断；请导出为 CSV</translation>
    </message>
    <message>
        <source>it exists, and is not a file</source>
        <translation>它已存在，且不是文件</translation>
    </message>
    <message>
        <source>it has an entry of the unknown kind {0}</source>
        <translation>其中有未知种类 {0} 的条目</translation>
    </message>
    <message>
        <source>it has block number {0}</source>
        <translation>其块号为 {0}</translation>
    </message>
    <message>
        <source>it has no call of DBMS_LOB</source>
        <translation>其中没有 DBMS_LOB 调用</translation>
    </message>
    <message>
        <source>it has no table {0}</source>
        <translation>其中没有表 {0}</translation>
    </message>
    <message>
        <source>it has no version</source>
        <translation>其中没有版本</translation>
    </message>
    <message>
        <source>it has over a million members</source>
        <translation>其成员超过一百万个</translation>
    </message>
    <message>
        <source>it holds no rows, only an error; put that right and export again: {0}</source>
        <translation>其中没有行，只有一条错误；请纠正后重新导出：{0}</translation>
    </message>
    <message>
        <source>it is NULL</source>
        <translation>它是 NULL</translation>
    </message>
    <message>
        <source>it is a redo log, and logs are never overwritten</source>
        <translation>它是重做日志，而日志绝不会被覆盖</translation>
    </message>
    <message>
        <source>it is cut short or damaged</source>
        <translation>它被截断或已损坏</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>它已损坏</translation>
    </message>
    <message>
        <source>it is encrypted</source>
        <translation>它已加密</translation>
    </message>
    <message>
        <source>it is no longer in its bundle</source>
        <translation>它已不在所属的压缩包中</translation>
    </message>
    <message>
        <source>it is not a JSON object with columns of the view</source>
        <translation>它不是含有该视图各列的 JSON 对象</translation>
    </message>
    <message>
        <source>it is not the reverse of SQL_REDO</source>
        <translation>它不是 SQL_REDO 的逆操作</translation>
    </message>
    <message>
        <source>it is not there, or may not be read</source>
        <translation>它不存在，或无权读取</translation>
    </message>
    <message>
        <source>it is of no transaction</source>
        <translation>它不属于任何事务</translation>
    </message>
    <message>
        <source>it is the dictionary, which is never overwritten</source>
        <translation>它是字典，绝不会被覆盖</translation>
    </message>
    <message>
        <source>it looks like an export of V$LOGMNR_CONTENTS, which is not opened together with logs</source>
        <translation>它似乎是 V$LOGMNR_CONTENTS 的导出文件，不能与日志一起打开</translation>
    </message>
    <message>
        <source>it names the recycle bin, in a form that only Oracle itself can run</source>
        <translation>它引用了回收站，这种形式只有 Oracle 自身才能运行</translation>
    </message>
    <message>
        <source>it would unpack to {0} MB, and the limit for a file of its size is {1} MB</source>
        <translation>解压后将达 {0} MB，而这种大小的文件的上限是 {1} MB</translation>
    </message>
    <message>
        <source>its DELETE would cascade into later rows</source>
        <translation>其 DELETE 会级联到之后的行</translation>
    </message>
    <message>
        <source>its JSON is nested more than {0} deep</source>
        <translation>其 JSON 嵌套超过 {0} 层</translation>
    </message>
    <message>
        <source>its SCN range is impossible</source>
        <translation>其 SCN 范围不可能成立</translation>
    </message>
    <message>
        <source>its beginning, in sequence {0} or earlier</source>
        <translation>其开头（在序列 {0} 或更早）</translation>
    </message>
    <message>
        <source>its dictionary does not tell the stored order of the columns; export DBA_TAB_COLS, or give --confirm-table if the table never had hidden or unused columns</source>
        <translation>其字典未给出列的存储顺序；请导出 DBA_TAB_COLS，若该表从未有隐藏列或未使用列，可指定 --confirm-table</translation>
    </message>
    <message>
        <source>its dictionary is from another database; if the table is the same there, give --confirm-table</source>
        <translation>其字典来自另一个数据库；如果该表在那里相同，请指定 --confirm-table</translation>
    </message>
    <message>
        <source>its end, in sequence {0} or later</source>
        <translation>其结尾（在序列 {0} 或更晚）</translation>
    </message>
    <message>
        <source>its fields contradict each other</source>
        <translation>其字段相互矛盾</translation>
    </message>
    <message>
        <source>its line ends were converted, as by FTP in text (ASCII) mode; copy the log again in binary mode</source>
        <translation>其行尾已被转换，例如经 FTP 以文本（ASCII）模式传输；请以二进制模式重新复制日志</translation>
    </message>
    <message>
        <source>its operation is {0}</source>
        <translation>其操作为 {0}</translation>
    </message>
    <message>
        <source>its release, byte order or block size is not that of the other chosen records; make a report for each log</source>
        <translation>其版本、字节序或块大小与其他所选记录不同；请为每个日志分别生成报告</translation>
    </message>
    <message>
        <source>its row was deleted later</source>
        <translation>其行后来被删除</translation>
    </message>
    <message>
        <source>its supplemental header is absent or of the short form, so the redo does not tell which columns this row piece holds</source>
        <translation>其补充数据头缺失或为简短形式，因此重做无法表明此行片段包含哪些列</translation>
    </message>
    <message>
        <source>its table has no name</source>
        <translation>其表没有名称</translation>
    </message>
    <message>
        <source>its table was truncated, dropped, renamed or replaced later</source>
        <translation>其表后来被截断、删除、重命名或替换</translation>
    </message>
    <message>
        <source>its text could be taken for several statements; the sqlplus dialect can run it</source>
        <translation>其文本可能被当作多条语句；sqlplus 方言可以运行它</translation>
    </message>
    <message>
        <source>its text is not decoded</source>
        <translation>其文本未解码</translation>
    </message>
    <message>
        <source>its text is not decoded; name its character set with --charset</source>
        <translation>其文本未解码；请用 --charset 指定字符集</translation>
    </message>
    <message>
        <source>its text names a schema that is remapped</source>
        <translation>其文本引用了被重映射的方案</translation>
    </message>
    <message>
        <source>its transaction was open across a gap or damage</source>
        <translation>其事务跨越了间隔或损坏处</translation>
    </message>
    <message>
        <source>its undo, or a part of it, is not in the logs</source>
        <translation>其还原数据全部或部分不在日志中</translation>
    </message>
    <message>
        <source>lacks its time zone</source>
        <translation>缺少时区</translation>
    </message>
    <message>
        <source>lacks some stored columns of table {0}, which will show as numbers; the file may be filtered or cut short</source>
        <translation>缺少表 {0} 的部分存储列，这些列将显示为编号；文件可能经过筛选或被截断</translation>
    </message>
    <message>
        <source>lacks the owner or some columns of table {0}, so that table stays unnamed; the file may be cut short</source>
        <translation>缺少表 {0} 的所有者或部分列，因此该表仍无名称；文件可能被截断</translation>
    </message>
    <message>
        <source>later work changed the same data</source>
        <translation>之后的操作更改了相同的数据</translation>
    </message>
    <message>
        <source>leave the N out</source>
        <translation>请去掉 N</translation>
    </message>
    <message>
        <source>line {0} of the export is kept as text only: {1}</source>
        <translation>导出的第 {0} 行仅保留为文本：{1}</translation>
    </message>
    <message>
        <source>lists no columns for table {0}, so that table stays unnamed</source>
        <translation>未列出表 {0} 的任何列，因此该表仍无名称</translation>
    </message>
    <message>
        <source>making text of a number of more than 40 digits</source>
        <translation>将超过 40 位的数字转换为文本</translation>
    </message>
    <message>
        <source>may be the column&apos;s default</source>
        <translation>可能是该列的默认值</translation>
    </message>
    <message>
        <source>named like a Dameng archive log, whose format is not public and is not read. Export it instead: in disql, call DBMS_LOGMNR.ADD_LOGFILE and START_LOGMNR, run the script that &apos;redoscope-cli export-script disql&apos; prints, and open the file that it writes</source>
        <translation>从名称看是达梦归档日志，其格式未公开，无法读取。请改为导出：在 disql 中调用 DBMS_LOGMNR.ADD_LOGFILE 和 START_LOGMNR，运行 &apos;redoscope-cli export-script disql&apos; 输出的脚本，再打开它写出的文件</translation>
    </message>
    <message>
        <source>names a month that differs from one language to another</source>
        <translation>所含月份名称在不同语言中指不同的月份</translation>
    </message>
    <message>
        <source>neither the dictionary nor the logs know {0}</source>
        <translation>字典和日志中都没有 {0}</translation>
    </message>
    <message>
        <source>nested more than {0} deep</source>
        <translation>嵌套超过 {0} 层</translation>
    </message>
    <message>
        <source>no SQL literal gives the value of {0} exactly</source>
        <translation>没有任何 SQL 字面量能精确表示 {0} 的值</translation>
    </message>
    <message>
        <source>no conflicts up to SCN {0}; later work is not checked</source>
        <translation>截至 SCN {0} 没有冲突；之后的操作未经检查</translation>
    </message>
    <message>
        <source>no dictionary has a table {0}</source>
        <translation>所有字典中都没有表 {0}</translation>
    </message>
    <message>
        <source>no dictionary has the filter&apos;s column {0}</source>
        <translation>没有字典包含筛选条件中的列 {0}</translation>
    </message>
    <message>
        <source>no dictionary has the filter&apos;s owner {0}</source>
        <translation>没有字典包含筛选条件中的所有者 {0}</translation>
    </message>
    <message>
        <source>no dictionary has the filter&apos;s table {0}</source>
        <translation>没有字典包含筛选条件中的表 {0}</translation>
    </message>
    <message>
        <source>no encoding is called {0}; --encoding takes names such as GB18030</source>
        <translation>没有名为 {0} 的编码；--encoding 接受 GB18030 这样的名称</translation>
    </message>
    <message>
        <source>no field is called &apos;{0}&apos;; for a column, write old.{0} or new.{0}</source>
        <translation>没有名为 &apos;{0}&apos; 的字段；如果是列，请写 old.{0} 或 new.{0}</translation>
    </message>
    <message>
        <source>no field is called &apos;{0}&apos;; write &apos;{1}&apos;</source>
        <translation>没有名为 &apos;{0}&apos; 的字段；请写 &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>no file in this bundle is a redo log; if one is an export or a dictionary, unpack it, then open the result</source>
        <translation>此压缩包中没有重做日志；如果其中有导出文件或字典，请先解压，再打开解压结果</translation>
    </message>
    <message>
        <source>no header names columns of V$LOGMNR_CONTENTS; export it with headings, or list the columns with --columns</source>
        <translation>没有列出 V$LOGMNR_CONTENTS 列名的标题；请带标题导出，或用 --columns 列出各列</translation>
    </message>
    <message>
        <source>no log is of the database or incarnation asked for</source>
        <translation>没有属于所要求的数据库或化身的日志</translation>
    </message>
    <message>
        <source>no option of START_LOGMNR has the value {0}</source>
        <translation>START_LOGMNR 没有值为 {0} 的选项</translation>
    </message>
    <message>
        <source>no record can be read at offset {0}</source>
        <translation>在偏移量 {0} 处无法读取记录</translation>
    </message>
    <message>
        <source>no record is chosen for the report</source>
        <translation>没有为报告选择任何记录</translation>
    </message>
    <message>
        <source>no redo log found</source>
        <translation>未找到重做日志</translation>
    </message>
    <message>
        <source>no sound record begins at {0}</source>
        <translation>没有完好的记录始于 {0}</translation>
    </message>
    <message>
        <source>no table is called {0}</source>
        <translation>没有名为 {0} 的表</translation>
    </message>
    <message>
        <source>no table that the filter can match is known to have a column {0}</source>
        <translation>在筛选条件可能匹配的表中，没有已知的列 {0}</translation>
    </message>
    <message>
        <source>none of its columns is known</source>
        <translation>其所有列均未知</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>不是常规文件</translation>
    </message>
    <message>
        <source>not an Oracle redo log: it does not begin with a redo file header</source>
        <translation>不是 Oracle 重做日志：开头没有重做文件头</translation>
    </message>
    <message>
        <source>nothing is equal or unequal to NULL; write &apos;is null&apos; or &apos;is not null&apos;</source>
        <translation>不能用等于或不等于与 NULL 比较；请写 &apos;is null&apos; 或 &apos;is not null&apos;</translation>
    </message>
    <message>
        <source>numeric overflow: a NUMBER is below 1E126</source>
        <translation>数字溢出：NUMBER 必须小于 1E126</translation>
    </message>
    <message>
        <source>only SELECT can be run, since the logs are read-only</source>
        <translation>日志是只读的，因此只能运行 SELECT</translation>
    </message>
    <message>
        <source>only a part of a LOB was changed</source>
        <translation>只更改了 LOB 的一部分</translation>
    </message>
    <message>
        <source>only its bytes give its text exactly; the sqlplus dialect for Oracle can run it</source>
        <translation>只有用字节才能精确表示其文本；用于 Oracle 的 sqlplus 方言可以运行它</translation>
    </message>
    <message>
        <source>only {1} of the export&apos;s {0} queries ran to their end; export it again</source>
        <translation>导出的 {0} 个查询中只有 {1} 个运行完毕；请重新导出</translation>
    </message>
    <message>
        <source>other rows may share the values that SQL can test; the sqlplus dialect checks for that</source>
        <translation>SQL 能比较的那些值可能与其他行相同；sqlplus 方言会对此进行检查</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>out of memory or of threads</source>
        <translation>内存或线程不足</translation>
    </message>
    <message>
        <source>put the join into a subquery</source>
        <translation>请将联接放入子查询</translation>
    </message>
    <message>
        <source>record {0} is refused: its vectors do not add up, so its values cannot be told from its structure</source>
        <translation>记录 {0} 被拒绝：其向量对不上，无法区分值和结构</translation>
    </message>
    <message>
        <source>record {1} has SCN {2}, outside the range of its log; it is skipped</source>
        <translation>记录 {1} 的 SCN {2} 超出其日志的范围；已跳过</translation>
    </message>
    <message>
        <source>redo from SCN {0} on was abandoned by a RESETLOGS and is not read; choose incarnation {1} to see it</source>
        <translation>SCN {0} 起的重做已被 RESETLOGS 弃用，不予读取；要查看请选择化身 {1}</translation>
    </message>
    <message>
        <source>redo has none</source>
        <translation>重做中没有</translation>
    </message>
    <message>
        <source>schema {0} cannot be remapped: neither the dictionary nor the selected changes have such an owner</source>
        <translation>无法重映射方案 {0}：字典和所选更改中都没有该所有者</translation>
    </message>
    <message>
        <source>sequence {0}</source>
        <translation>序列 {0}</translation>
    </message>
    <message>
        <source>sequence {1} of thread {0}, before this log, was copied while it was still being written</source>
        <translation>此日志之前的线程 {0} 序列 {1} 是在仍被写入时复制的</translation>
    </message>
    <message>
        <source>sequence {1} of thread {0}, before this log, was overwritten or removed before it was read to its end</source>
        <translation>此日志之前的线程 {0} 序列 {1} 在读完之前已被覆盖或删除</translation>
    </message>
    <message>
        <source>sequences {0} to {1}</source>
        <translation>序列 {0} 至 {1}</translation>
    </message>
    <message>
        <source>several columns are named {0}; say of which table</source>
        <translation>有多个列名为 {0}；请指明所属的表</translation>
    </message>
    <message>
        <source>several logs have a record at {0}; open only the one you mean</source>
        <translation>多个日志在 {0} 处都有记录；请只打开所需的那个</translation>
    </message>
    <message>
        <source>statements of the export</source>
        <translation>导出中的语句</translation>
    </message>
    <message>
        <source>support for Oracle {0} is experimental</source>
        <translation>对 Oracle {0} 的支持是实验性的</translation>
    </message>
    <message>
        <source>table number {0} is not in the table list, which may be cut short; its columns are not used</source>
        <translation>表编号 {0} 不在表清单中，清单可能被截断；不使用其列</translation>
    </message>
    <message>
        <source>table {0} had DDL while the export ran, so it stays unnamed; export again if you need it</source>
        <translation>导出期间表 {0} 上执行了 DDL，因此它仍无名称；如有需要请重新导出</translation>
    </message>
    <message>
        <source>table {0} has no column {1}</source>
        <translation>表 {0} 没有列 {1}</translation>
    </message>
    <message>
        <source>table {0} is not stored in the order of COLUMN_ID, so without SEGMENT_COLUMN_ID it stays unnamed</source>
        <translation>表 {0} 不按 COLUMN_ID 的顺序存储，没有 SEGMENT_COLUMN_ID 时它仍无名称</translation>
    </message>
    <message>
        <source>tables of a dictionary build</source>
        <translation>字典提取所用的表</translation>
    </message>
    <message>
        <source>text in single quotes</source>
        <translation>加单引号的文本</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} removes data, and is repeated only with --include-ddl: {1}</source>
        <translation>SCN {0} 处的 DDL 会删除数据，仅在指定 --include-ddl 时才重做：{1}</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} renames or drops what the statements before it name, so no table takes both those and the later ones; select it with --include-ddl, or make a script for each side: {1}</source>
        <translation>SCN {0} 处的 DDL 重命名或删除了之前语句所用的名称，因此没有表能同时接受前后的语句；请用 --include-ddl 选择它，或为前后各生成一个脚本：{1}</translation>
    </message>
    <message>
        <source>the DDL in the logs could not be followed, so names and types may be wrong: {0}</source>
        <translation>无法跟踪日志中的 DDL，因此名称和类型可能有误：{0}</translation>
    </message>
    <message>
        <source>the DDL on {0} at SCN {1} does not fit the dictionary, or is not all in the logs; beyond it the table&apos;s columns are left unnamed</source>
        <translation>SCN {1} 处针对 {0} 的 DDL 与字典不符，或未完整包含在日志中；越过该点后，此表的列不再命名</translation>
    </message>
    <message>
        <source>the ESCAPE of a LIKE has to be one character</source>
        <translation>LIKE 的 ESCAPE 必须是单个字符</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short here, and the rest of the file is not read</source>
        <translation>JSON 在此处损坏或被截断，文件的其余部分不予读取</translation>
    </message>
    <message>
        <source>the begin of its transaction is not in the logs</source>
        <translation>其事务的开始不在日志中</translation>
    </message>
    <message>
        <source>the bundle has no such member</source>
        <translation>压缩包中没有该成员</translation>
    </message>
    <message>
        <source>the bytes are not a value of the column&apos;s type</source>
        <translation>这些字节不是该列类型的值</translation>
    </message>
    <message>
        <source>the bytes are not text in the column&apos;s character set</source>
        <translation>这些字节不是该列字符集中的文本</translation>
    </message>
    <message>
        <source>the century</source>
        <translation>世纪</translation>
    </message>
    <message>
        <source>the changes are from the containers {0}, but a script runs in one; add con_id to the filter</source>
        <translation>这些更改来自容器 {0}，而脚本只能在一个容器中运行；请在筛选条件中加入 con_id</translation>
    </message>
    <message>
        <source>the character set is not known; name it with --charset</source>
        <translation>字符集未知；请用 --charset 指定</translation>
    </message>
    <message>
        <source>the character set {0} that {1} names is not used where the dictionary states {2}</source>
        <translation>在字典声明为 {2} 的地方，不使用 {1} 指定的字符集 {0}</translation>
    </message>
    <message>
        <source>the character set, or a code in it, has no exact conversion</source>
        <translation>该字符集或其中某个编码没有精确的转换</translation>
    </message>
    <message>
        <source>the client may have cut a statement to the width of its column, so scripts leave it out; export as CSV</source>
        <translation>客户端可能已按列宽截断某条语句，因此脚本会略去它；请导出为 CSV</translation>
    </message>
    <message>
        <source>the column TIMESTAMP is in UTC, which may not be the server&apos;s clock; times are shown and selected in UTC</source>
        <translation>TIMESTAMP 列采用 UTC，可能与服务器时钟不同；时间按 UTC 显示和选择</translation>
    </message>
    <message>
        <source>the column TIMESTAMP lacks {0}; to select exactly, use SCNs</source>
        <translation>TIMESTAMP 列缺少{0}；要精确选择，请使用 SCN</translation>
    </message>
    <message>
        <source>the column is encrypted</source>
        <translation>该列已加密</translation>
    </message>
    <message>
        <source>the content of the LOB is not in the logs</source>
        <translation>LOB 的内容不在日志中</translation>
    </message>
    <message>
        <source>the creation of object {0}</source>
        <translation>对象 {0} 的创建</translation>
    </message>
    <message>
        <source>the data was written NOLOGGING and is not in the log</source>
        <translation>数据以 NOLOGGING 方式写入，不在日志中</translation>
    </message>
    <message>
        <source>the date format element at &apos;{0}&apos;</source>
        <translation>&apos;{0}&apos; 处的日期格式元素</translation>
    </message>
    <message>
        <source>the date of the last DDL on table {0} cannot be read, so it counts as later than the logs; save dates as YYYY-MM-DD HH24:MI:SS</source>
        <translation>无法读取表 {0} 上次 DDL 的日期，因此视为晚于日志；请将日期保存为 YYYY-MM-DD HH24:MI:SS</translation>
    </message>
    <message>
        <source>the date {0} can be read in more than one way ({1}); until the order is given, the times of changes are a guess and such values are left out</source>
        <translation>日期 {0} 有多种读法（{1}）；在指定顺序之前，更改的时间只是推测，此类值会被略去</translation>
    </message>
    <message>
        <source>the date {0} can be read in more than one way; give the order of day, month and year with --date-order {1}</source>
        <translation>日期 {0} 有多种读法；请用 --date-order {1} 指定日、月、年的顺序</translation>
    </message>
    <message>
        <source>the dictionary build of SCN {0}</source>
        <translation>SCN {0} 处的字典提取</translation>
    </message>
    <message>
        <source>the dictionary does not have column {0}</source>
        <translation>字典中没有列 {0}</translation>
    </message>
    <message>
        <source>the dictionary has no table {0}</source>
        <translation>字典中没有表 {0}</translation>
    </message>
    <message>
        <source>the dictionary that was written into the redo here is not used, because it is damaged or was rolled back</source>
        <translation>此处写入重做的字典未被使用，因为它已损坏或已回滚</translation>
    </message>
    <message>
        <source>the dictionary that was written into the redo here is not used, because thread {0} lacks {1}</source>
        <translation>此处写入重做的字典未被使用，因为线程 {0} 缺少{1}</translation>
    </message>
    <message>
        <source>the difference of two TIMESTAMPs</source>
        <translation>两个 TIMESTAMP 之差</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>the end of the fraction</source>
        <translation>小数秒的末几位</translation>
    </message>
    <message>
        <source>the end of the query</source>
        <translation>查询的结尾</translation>
    </message>
    <message>
        <source>the export does not hold its statement whole</source>
        <translation>导出文件未包含其完整语句</translation>
    </message>
    <message>
        <source>the export does not settle what its transaction did to this row</source>
        <translation>无法从导出文件确定其事务对此行做了什么</translation>
    </message>
    <message>
        <source>the export does not settle which statement this row belongs to or takes back, so scripts leave out its transaction&apos;s changes to that row; export again with the INTERNAL rows, ROLLBACK, RS_ID and SSN</source>
        <translation>无法从导出文件确定此行属于或撤回哪条语句，因此脚本会略去其事务对相应表行的更改；请带上 INTERNAL 行以及 ROLLBACK、RS_ID 和 SSN 重新导出</translation>
    </message>
    <message>
        <source>the export does not tell its exact text</source>
        <translation>导出文件无法表明其确切文本</translation>
    </message>
    <message>
        <source>the export does not tell its order among the changes of its SCN</source>
        <translation>导出文件无法表明它在同一 SCN 的各更改中的顺序</translation>
    </message>
    <message>
        <source>the export does not tell the exact text of this statement, so scripts leave it out; if it is a spool, export as CSV</source>
        <translation>导出文件无法表明此语句的确切文本，因此脚本会略去它；如果是假脱机文件，请导出为 CSV</translation>
    </message>
    <message>
        <source>the export does not tell whether column {0} holds numbers or text, which differ in order; load a dictionary, or list the values with &apos;in&apos;</source>
        <translation>导出文件无法表明列 {0} 是数字还是文本，两者的顺序不同；请加载字典，或用 &apos;in&apos; 列出各值</translation>
    </message>
    <message>
        <source>the export has no exact SCNs to select by; export the column SCN, or select by xid</source>
        <translation>导出文件没有可供选择的精确 SCN；请导出 SCN 列，或按 xid 选择</translation>
    </message>
    <message>
        <source>the export has no statement for it</source>
        <translation>导出中没有对应的语句</translation>
    </message>
    <message>
        <source>the export has no time of day that is exact enough to select by, since its times lack {0}; export TIMESTAMP with HH24:MI:SS, or select by SCN</source>
        <translation>导出文件的时间缺少{0}，没有足够精确、可供选择的时刻；请用 HH24:MI:SS 导出 TIMESTAMP，或按 SCN 选择</translation>
    </message>
    <message>
        <source>the export has no time of day that is exact enough to select by; export TIMESTAMP with HH24:MI:SS, or select by SCN</source>
        <translation>导出文件没有足够精确、可供选择的时刻；请用 HH24:MI:SS 导出 TIMESTAMP，或按 SCN 选择</translation>
    </message>
    <message>
        <source>the export has no times to select by; export the column TIMESTAMP, or select by xid</source>
        <translation>导出文件没有可供选择的时间；请导出 TIMESTAMP 列，或按 xid 选择</translation>
    </message>
    <message>
        <source>the export has only a part of this LOB</source>
        <translation>导出文件只含有此 LOB 的一部分</translation>
    </message>
    <message>
        <source>the export lacks the rows that fill a LOB; export all operations</source>
        <translation>导出文件缺少填充 LOB 的行；请导出所有操作</translation>
    </message>
    <message>
        <source>the export lacks the value of {0}</source>
        <translation>导出中缺少 {0} 的值</translation>
    </message>
    <message>
        <source>the export met an error: {0}</source>
        <translation>导出时遇到错误：{0}</translation>
    </message>
    <message>
        <source>the file ends before this block does</source>
        <translation>文件在此块结束之前就已结束</translation>
    </message>
    <message>
        <source>the file header is lost or damaged; the block size and byte order are taken from the other blocks</source>
        <translation>文件头已丢失或损坏；块大小和字节序取自其他块</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the filter does not fit the tables: {0}</source>
        <translation>筛选条件不适用于这些表：{0}</translation>
    </message>
    <message>
        <source>the first argument of MINE_VALUE and COLUMN_PRESENT is REDO_VALUE or UNDO_VALUE</source>
        <translation>MINE_VALUE 和 COLUMN_PRESENT 的第一个参数应为 REDO_VALUE 或 UNDO_VALUE</translation>
    </message>
    <message>
        <source>the function {0}</source>
        <translation>函数 {0}</translation>
    </message>
    <message>
        <source>the gzip file is cut short</source>
        <translation>gzip 文件被截断</translation>
    </message>
    <message>
        <source>the header fails its checksum, so what it says of the log may be wrong</source>
        <translation>文件头的校验和不符，因此其中关于日志的信息可能有误</translation>
    </message>
    <message>
        <source>the header is damaged: {0}</source>
        <translation>文件头已损坏：{0}</translation>
    </message>
    <message>
        <source>the header is lost, and too little redo is left to tell the layout of its records</source>
        <translation>文件头已丢失，剩余的重做太少，无法判断记录的格式</translation>
    </message>
    <message>
        <source>the header row has {0} twice, and here the two differ</source>
        <translation>标题行中 {0} 出现两次，且此处两个值不同</translation>
    </message>
    <message>
        <source>the layout of this opcode is not known</source>
        <translation>此操作码的布局未知</translation>
    </message>
    <message>
        <source>the length of a VARCHAR2 has to be a whole number above 0</source>
        <translation>VARCHAR2 的长度必须是大于 0 的整数</translation>
    </message>
    <message>
        <source>the loaded block holds rows whose layout is not known</source>
        <translation>加载的块中含有布局未知的行</translation>
    </message>
    <message>
        <source>the loaded block is compressed</source>
        <translation>加载的块已压缩</translation>
    </message>
    <message>
        <source>the log header is lost or damaged; its blocks are of sequence {0}, and it is taken to have the database, thread and version of {1}</source>
        <translation>日志头已丢失或损坏；其块属于序列 {0}，数据库、线程和版本视为与 {1} 相同</translation>
    </message>
    <message>
        <source>the log header is lost; its blocks are of sequence {0}, and its records have the layout of Oracle {1}. Its database and thread are unknown and count as 0; the log before or after it, opened with it, can tell them</source>
        <translation>日志头已丢失；其块属于序列 {0}，记录采用 Oracle {1} 的格式。数据库和线程未知，按 0 处理；同时打开它之前或之后的日志即可确定</translation>
    </message>
    <message>
        <source>the logs alone do not know {0}; load a dictionary with --dictionary</source>
        <translation>仅凭日志无法识别 {0}；请用 --dictionary 加载字典</translation>
    </message>
    <message>
        <source>the logs are of a cluster, and those of thread {0} are absent; add them</source>
        <translation>这些日志来自集群，但缺少线程 {0} 的日志；请添加它们</translation>
    </message>
    <message>
        <source>the logs do not cover SCN {0}</source>
        <translation>日志未涵盖 SCN {0}</translation>
    </message>
    <message>
        <source>the logs do not cover the time {0}</source>
        <translation>日志未涵盖时间 {0}</translation>
    </message>
    <message>
        <source>the logs do not tell which transaction made it</source>
        <translation>日志未表明它由哪个事务所做</translation>
    </message>
    <message>
        <source>the logs give neither a key of the row nor a ROWID that would hold</source>
        <translation>日志既未给出该行的键，也未给出仍然有效的 ROWID</translation>
    </message>
    <message>
        <source>the logs give no key of the row</source>
        <translation>日志未给出该行的键</translation>
    </message>
    <message>
        <source>the logs give no key of the row, and its ROWID can have gone to another row in a gap or damage</source>
        <translation>日志未给出该行的键，而其 ROWID 可能已在间隔或损坏处被另一行占用</translation>
    </message>
    <message>
        <source>the logs give no key of the row, and its table has moved to another segment</source>
        <translation>日志未给出该行的键，而其表已移到另一个段</translation>
    </message>
    <message>
        <source>the logs give no value of the row that SQL can test</source>
        <translation>日志未给出该行任何可用 SQL 检验的值</translation>
    </message>
    <message>
        <source>the logs of thread {0} begin after the selection does; add sequence {1}, and earlier ones if need be</source>
        <translation>线程 {0} 的日志开始得比所选范围晚；请添加序列 {1}，必要时再添加更早的日志</translation>
    </message>
    <message>
        <source>the logs of thread {0} end before the selection does; add sequence {1}, and later ones if need be</source>
        <translation>线程 {0} 的日志结束得比所选范围早；请添加序列 {1}，必要时再添加之后的日志</translation>
    </message>
    <message>
        <source>the minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>the national character set is not known; name it with --national-charset</source>
        <translation>国家字符集未知；请用 --national-charset 指定</translation>
    </message>
    <message>
        <source>the number format &apos;{0}&apos;</source>
        <translation>数字格式 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the outer join mark (+)</source>
        <translation>外部联接运算符 (+)</translation>
    </message>
    <message>
        <source>the pieces of a long statement are incomplete or out of order, so scripts leave it out; export again without ORDER BY</source>
        <translation>一条长语句的各片段不完整或顺序错乱，因此脚本会略去它；请去掉 ORDER BY 重新导出</translation>
    </message>
    <message>
        <source>the query failed here, so rows may be missing: {0}</source>
        <translation>查询在此处失败，因此可能缺少行：{0}</translation>
    </message>
    <message>
        <source>the query is nested too deeply</source>
        <translation>查询嵌套过深</translation>
    </message>
    <message>
        <source>the query is not UTF-8 text</source>
        <translation>查询不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>the query selected no rows; check its conditions and the logs that were mined, and export again</source>
        <translation>查询未选定任何行；请检查查询条件和所挖掘的日志，然后重新导出</translation>
    </message>
    <message>
        <source>the query was stopped</source>
        <translation>查询已停止</translation>
    </message>
    <message>
        <source>the redo ends inside a record</source>
        <translation>重做在一条记录的中间结束</translation>
    </message>
    <message>
        <source>the row does not fit the dictionary&apos;s definition of its table</source>
        <translation>该行与字典中的表定义不符</translation>
    </message>
    <message>
        <source>the row is compressed, and its values were not supplementally logged</source>
        <translation>该行已压缩，且其值未记入补充日志</translation>
    </message>
    <message>
        <source>the row that selects its LOB is not in the export</source>
        <translation>选择其 LOB 的那一行不在导出中</translation>
    </message>
    <message>
        <source>the rows come from a block image that no marker ties to a load; a MOVE looks the same</source>
        <translation>这些行来自块映像，没有标记表明它属于某次加载；MOVE 看起来也是如此</translation>
    </message>
    <message>
        <source>the seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>the select list has no column {0}</source>
        <translation>选择列表中没有列 {0}</translation>
    </message>
    <message>
        <source>the select list has several columns named {0}</source>
        <translation>选择列表中有多个名为 {0} 的列</translation>
    </message>
    <message>
        <source>the subquery has to give one column</source>
        <translation>子查询必须返回一列</translation>
    </message>
    <message>
        <source>the table has no name; load a dictionary that has it</source>
        <translation>该表没有名称；请加载包含它的字典</translation>
    </message>
    <message>
        <source>the table was altered where these logs do not show it; add later logs or an older dictionary, or give --confirm-table if no column was dropped or moved</source>
        <translation>该表在这些日志之外被变更过；请添加之后的日志或更早的字典，若没有列被删除或移位，也可指定 --confirm-table</translation>
    </message>
    <message>
        <source>the tar file is cut short; copy it again</source>
        <translation>tar 文件已被截断；请重新复制</translation>
    </message>
    <message>
        <source>the text is not {0}, and --encoding does not apply to this kind of file; save it as UTF-8</source>
        <translation>文本不是 {0}，而 --encoding 不适用于此类文件；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>the text is not {0}; if it is UTF-16 without a byte-order mark, give --encoding UTF-16LE or UTF-16BE</source>
        <translation>文本不是 {0}；如果是不带字节顺序标记的 UTF-16，请指定 --encoding UTF-16LE 或 UTF-16BE</translation>
    </message>
    <message>
        <source>the text is not {0}; name its encoding with --encoding, such as GB18030 or windows-1252, or with --dictionary-encoding if an export has another</source>
        <translation>文本不是 {0}；请用 --encoding 指定编码，例如 GB18030 或 windows-1252；如果导出文件使用另一种编码，请用 --dictionary-encoding 指定</translation>
    </message>
    <message>
        <source>the text is not {0}; save it as UTF-8, or name its encoding with --encoding, such as GB18030 or windows-1252</source>
        <translation>文本不是 {0}；请另存为 UTF-8，或用 --encoding 指定编码，例如 GB18030 或 windows-1252</translation>
    </message>
    <message>
        <source>the threads cover different SCNs; all of them are present only from SCN {0} to {1}</source>
        <translation>各线程涵盖的 SCN 不同；只有 SCN {0} 至 {1} 之间所有线程都齐全</translation>
    </message>
    <message>
        <source>the time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>the two sides of {0} differ in their number of columns</source>
        <translation>{0} 两侧的列数不同</translation>
    </message>
    <message>
        <source>the type is not known or not supported</source>
        <translation>类型未知或不受支持</translation>
    </message>
    <message>
        <source>the value &apos;{0}&apos; of {1} is not understood</source>
        <translation>无法识别 {1} 的值 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the value of {0} is not in the export</source>
        <translation>{0} 的值不在导出中</translation>
    </message>
    <message>
        <source>the value of {0} is not in the logs, or too large</source>
        <translation>{0} 的值不在日志中，或者太大</translation>
    </message>
    <message>
        <source>the value of {0} is not known: {1}</source>
        <translation>{0} 的值未知：{1}</translation>
    </message>
    <message>
        <source>the values do not make up a primary key of {0}; write COLUMN=VALUE</source>
        <translation>这些值不构成 {0} 的主键；请写 COLUMN=VALUE</translation>
    </message>
    <message>
        <source>the vectors of record {1} do not add up to its length; it is skipped</source>
        <translation>记录 {1} 的各向量长度之和与记录长度不符；已跳过</translation>
    </message>
    <message>
        <source>the zip file has a password on {0}; unpack it, then open the result</source>
        <translation>zip 文件中的 {0} 有密码保护；请先解压，再打开解压结果</translation>
    </message>
    <message>
        <source>there is no column {0}&quot;{1}&quot;</source>
        <translation>不存在列 {0}&quot;{1}&quot;</translation>
    </message>
    <message>
        <source>there is no such date as {0}-{1}-{2} {3}:{4}:{5}</source>
        <translation>不存在日期 {0}-{1}-{2} {3}:{4}:{5}</translation>
    </message>
    <message>
        <source>there is no view {0}; there are {1}</source>
        <translation>不存在视图 {0}；现有视图为 {1}</translation>
    </message>
    <message>
        <source>there is nothing to search for between these quotes</source>
        <translation>这对引号之间没有可搜索的内容</translation>
    </message>
    <message>
        <source>this case file cannot be read: {0}</source>
        <translation>无法读取此案例文件：{0}</translation>
    </message>
    <message>
        <source>this case file has version {0}, and this Redoscope reads up to version {1}</source>
        <translation>此案例文件的版本为 {0}，而此 Redoscope 最高只能读取版本 {1}</translation>
    </message>
    <message>
        <source>this change is not known to hold all its old values, which RLOG_APPEND_LOGIC = 2 logs, so it cannot be undone; if that was the setting, say so with --append-logic 2</source>
        <translation>无法确定此更改是否包含全部旧值（RLOG_APPEND_LOGIC = 2 时才会记录），因此无法撤消；如果当时正是该设置，请用 --append-logic 2 说明</translation>
    </message>
    <message>
        <source>this condition on ROWNUM</source>
        <translation>此 ROWNUM 条件</translation>
    </message>
    <message>
        <source>this dictionary is not from the database of the logs, {0} (DBID {1}); its names and types may be wrong for them</source>
        <translation>此字典并非来自日志所属的数据库 {0}（DBID {1}）；其名称和类型可能不适用</translation>
    </message>
    <message>
        <source>this dictionary is of container {0}, but the changes in the logs are in container {1}; it names none of them</source>
        <translation>此字典属于容器 {0}，而日志中的更改位于容器 {1}；它无法为其中任何更改提供名称</translation>
    </message>
    <message>
        <source>this dictionary is taken to be of container {0}, the only one that its tables fit; --dictionary-container can name another</source>
        <translation>此字典被视为属于容器 {0}，这是唯一与其表相符的容器；可用 --dictionary-container 指定其他容器</translation>
    </message>
    <message>
        <source>this dictionary names nothing, because nothing shows which container it is of; the logs have changes in CON_ID {0}, so say which with --dictionary-container</source>
        <translation>此字典无法提供任何名称，因为无从得知它属于哪个容器；日志中有 CON_ID {0} 的更改，请用 --dictionary-container 指明是哪一个</translation>
    </message>
    <message>
        <source>this export of V$LOGMNR_CONTENTS has no row that can be read</source>
        <translation>此 V$LOGMNR_CONTENTS 导出中没有可读取的行</translation>
    </message>
    <message>
        <source>this expression is too large</source>
        <translation>此表达式太大</translation>
    </message>
    <message>
        <source>this is one SCN or several; put one in quotes, or a blank after the commas between several</source>
        <translation>这可能是一个 SCN，也可能是多个；若是一个，请加引号；若是多个，请在逗号后加空格</translation>
    </message>
    <message>
        <source>this kind of change to an index-organized table cannot be read</source>
        <translation>无法读取对索引组织表的此类更改</translation>
    </message>
    <message>
        <source>this line belongs to no statement, and is skipped</source>
        <translation>此行不属于任何语句，已跳过</translation>
    </message>
    <message>
        <source>this line does not fit the columns of the spool</source>
        <translation>此行与假脱机文件的各列不符</translation>
    </message>
    <message>
        <source>this line is too long: the limit is {0} MB</source>
        <translation>此行过长：上限是 {0} MB</translation>
    </message>
    <message>
        <source>this log of thread {0} begins at SCN {2}, but the one before ends at SCN {1}</source>
        <translation>线程 {0} 的此日志始于 SCN {2}，而前一个日志止于 SCN {1}</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>此引号没有闭合</translation>
    </message>
    <message>
        <source>this row is in the export more than once, and counts once</source>
        <translation>此行在导出文件中出现多次，只计一次</translation>
    </message>
    <message>
        <source>this use of ROWNUM in a join</source>
        <translation>在联接中这样使用 ROWNUM</translation>
    </message>
    <message>
        <source>this {0} record is out of place, or repeats an earlier one</source>
        <translation>此 {0} 记录位置不对，或与之前的记录重复</translation>
    </message>
    <message>
        <source>thread {0} has to be taken up at sequence {1}, but this is the first of its logs that is left</source>
        <translation>线程 {0} 须从序列 {1} 继续，但这已是它现存的第一个日志</translation>
    </message>
    <message>
        <source>thread {0} lacks sequence {1} before this log (SCN {2} to {3})</source>
        <translation>线程 {0} 在此日志之前缺少序列 {1}（SCN {2} 至 {3}）</translation>
    </message>
    <message>
        <source>thread {0}, sequence {1} arrived after later redo had been read, and was not followed</source>
        <translation>线程 {0} 序列 {1} 到达时已读取了更晚的重做，因此未被跟踪</translation>
    </message>
    <message>
        <source>thread {0}, sequence {1} is also in {2}, which is read instead</source>
        <translation>线程 {0} 序列 {1} 也存在于 {2} 中，改为读取后者</translation>
    </message>
    <message>
        <source>transaction {0} is not in these logs</source>
        <translation>事务 {0} 不在这些日志中</translation>
    </message>
    <message>
        <source>trimmed to {0}</source>
        <translation>已截短至 {0}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>type {0} is not supported; values of column {1} are shown in hex</source>
        <translation>不支持类型 {0}；列 {1} 的值以十六进制显示</translation>
    </message>
    <message>
        <source>unpacking fails: out of memory</source>
        <translation>解压失败：内存不足</translation>
    </message>
    <message>
        <source>unpacking fails: {0}</source>
        <translation>解压失败：{0}</translation>
    </message>
    <message>
        <source>vector {0} of object {1} is not decoded: {2}</source>
        <translation>对象 {1} 的向量 {0} 未解码：{2}</translation>
    </message>
    <message>
        <source>with HH, the hour must be between 1 and 12; HH24 takes all</source>
        <translation>使用 HH 时，小时必须介于 1 和 12 之间；HH24 则不限</translation>
    </message>
    <message>
        <source>without COMMIT rows or COMMIT_SCN, outcomes are unknown; a script takes such transactions only with open ones (--include-open)</source>
        <translation>没有 COMMIT 行或 COMMIT_SCN，事务结果未知；脚本只有在包含未结束的事务时才会收入它们（--include-open）</translation>
    </message>
    <message>
        <source>without ROW_ID, only a key ties an INSERT to the later changes of its row</source>
        <translation>没有 ROW_ID，只能靠键将 INSERT 与该行之后的更改关联起来</translation>
    </message>
    <message>
        <source>without SCN, row numbers stand in for SCNs</source>
        <translation>没有 SCN，以行号代替 SCN</translation>
    </message>
    <message>
        <source>without SQL_REDO, changes have no values and no script can be written</source>
        <translation>没有 SQL_REDO，更改就没有值，也无法生成脚本</translation>
    </message>
    <message>
        <source>without SQL_UNDO, undo is derived from SQL_REDO; a deleted row&apos;s LOB columns go unnoticed, unless an INSERT or a dictionary shows them</source>
        <translation>没有 SQL_UNDO，撤消语句由 SQL_REDO 推导；除非 INSERT 或字典中有所体现，否则无法察觉被删除行的 LOB 列</translation>
    </message>
    <message>
        <source>without TIMESTAMP, every change shows the time 1988-01-01 00:00:00</source>
        <translation>没有 TIMESTAMP，所有更改的时间都显示为 1988-01-01 00:00:00</translation>
    </message>
    <message>
        <source>without USERNAME, it is not known who made the changes</source>
        <translation>没有 USERNAME，无法得知更改由谁所做</translation>
    </message>
    <message>
        <source>without XID, all changes are in one transaction, 0.0.0, whose outcome is unknown; a script takes it only with open transactions (--include-open)</source>
        <translation>没有 XID，所有更改都归入结果未知的同一事务 0.0.0；脚本只有在包含未结束的事务时才会收入它（--include-open）</translation>
    </message>
    <message>
        <source>without its header, nothing tells whether the log went on from here</source>
        <translation>没有文件头，无法得知日志在此之后是否还有内容</translation>
    </message>
    <message>
        <source>without {0}, work that was rolled back to a savepoint may be listed as ordinary changes</source>
        <translation>没有 {0}，已回滚到保存点的操作可能被列为普通更改</translation>
    </message>
    <message>
        <source>write CASE WHEN</source>
        <translation>请写 CASE WHEN</translation>
    </message>
    <message>
        <source>write LEFT JOIN</source>
        <translation>请写 LEFT JOIN</translation>
    </message>
    <message>
        <source>write LTRIM or RTRIM</source>
        <translation>请写 LTRIM 或 RTRIM</translation>
    </message>
    <message>
        <source>write TO_NUMBER(&apos;1F&apos;, &apos;XX&apos;)</source>
        <translation>请写 TO_NUMBER(&apos;1F&apos;, &apos;XX&apos;)</translation>
    </message>
    <message>
        <source>years and months like &apos;1-06&apos;</source>
        <translation>形如 &apos;1-06&apos; 的年数和月数</translation>
    </message>
    <message>
        <source>{0} (did you mean {1}?)</source>
        <translation>{0}（是否指 {1}？）</translation>
    </message>
    <message>
        <source>{0} ({1} times; this is the first)</source>
        <translation>{0}（共 {1} 次，这是第一次）</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} 和 {1}</translation>
    </message>
    <message>
        <source>{0} cannot be &apos;{1}&apos;</source>
        <translation>{0} 不能为 &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>{0} changes no row, and is listed as UNSUPPORTED</source>
        <translation>{0} 不更改任何行，列为 UNSUPPORTED</translation>
    </message>
    <message>
        <source>{0} does not fit in VARCHAR2({1})</source>
        <translation>VARCHAR2({1}) 容纳不下 {0}</translation>
    </message>
    <message>
        <source>{0} erased at offset {1}</source>
        <translation>在偏移量 {1} 处擦除 {0}</translation>
    </message>
    <message>
        <source>{0} has got a new segment since, and the logs do not tell whether it was truncated or moved</source>
        <translation>{0} 此后有了新的段，而日志未表明它是被截断还是被移动</translation>
    </message>
    <message>
        <source>{0} has no column {1}</source>
        <translation>{0} 没有列 {1}</translation>
    </message>
    <message>
        <source>{0} has no key, and a row that the script inserts may equal one that it then wants by ROWID; that statement would find no row</source>
        <translation>{0} 没有键，脚本插入的行可能与随后按 ROWID 查找的行相同；该语句将找不到行</translation>
    </message>
    <message>
        <source>{0} in WHERE, ON or GROUP BY, or within an aggregate,</source>
        <translation>WHERE、ON、GROUP BY 中或聚合函数内的 {0}</translation>
    </message>
    <message>
        <source>{0} is &apos;{1}&apos;, which may have a thousands separator or decimals; save the numbers without either</source>
        <translation>{0} 为 &apos;{1}&apos;，可能含有千位分隔符或小数；保存数字时请两者都不要带</translation>
    </message>
    <message>
        <source>{0} is an export of V$LOGMNR_CONTENTS too; exports are opened one at a time</source>
        <translation>{0} 也是 V$LOGMNR_CONTENTS 的导出；一次只能打开一个导出</translation>
    </message>
    <message>
        <source>{0} is damaged at block {1}; the option SKIP_CORRUPTION reads on past it</source>
        <translation>{0} 在块 {1} 处损坏；使用选项 SKIP_CORRUPTION 可跳过并继续读取</translation>
    </message>
    <message>
        <source>{0} is missing or has a wrong value</source>
        <translation>{0} 缺失或其值有误</translation>
    </message>
    <message>
        <source>{0} is not decoded: {1}</source>
        <translation>{0} 未解码：{1}</translation>
    </message>
    <message>
        <source>{0} is not supported</source>
        <translation>不支持：{0}</translation>
    </message>
    <message>
        <source>{0} is not understood as a time; that of the row before stands in</source>
        <translation>无法将 {0} 识别为时间；以前一行的时间代替</translation>
    </message>
    <message>
        <source>{0} is now {1}; the script uses that name.</source>
        <translation>{0} 现名为 {1}；脚本使用该名称。</translation>
    </message>
    <message>
        <source>{0} is too large for a literal; the sqlplus dialect can write it</source>
        <translation>{0} 太大，无法写成字面量；sqlplus 方言可以写出它</translation>
    </message>
    <message>
        <source>{0} needs an OVER clause</source>
        <translation>{0} 需要 OVER 子句</translation>
    </message>
    <message>
        <source>{0} or {1}</source>
        <translation>{0} 或 {1}</translation>
    </message>
    <message>
        <source>{0} takes no OVER clause</source>
        <translation>{0} 不接受 OVER 子句</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0} 至 {1}</translation>
    </message>
    <message>
        <source>{0} would be taken for one of its parts; remove the earlier parts, or choose another name</source>
        <translation>{0} 会被当作它的一个分卷；请删除之前的分卷，或另选名称</translation>
    </message>
    <message>
        <source>{0} written at offset {1}</source>
        <translation>在偏移量 {1} 处写入 {0}</translation>
    </message>
    <message>
        <source>{0}, block {1}</source>
        <translation>{0}，块 {1}</translation>
    </message>
    <message>
        <source>{0}, line {1}</source>
        <translation>{0}，第 {1} 行</translation>
    </message>
    <message>
        <source>{0}, which is not read; export the query&apos;s result as CSV instead, in SQL*Plus with SET MARKUP CSV ON</source>
        <translation>这是 {0}，不支持读取；请改将查询结果导出为 CSV，在 SQL*Plus 中可用 SET MARKUP CSV ON</translation>
    </message>
    <message>
        <source>{0}.{1} has been dropped since; its values are not restored.</source>
        <translation>{0}.{1} 此后已被删除；其值不会恢复。</translation>
    </message>
    <message>
        <source>{0}.{1} is GENERATED ALWAYS; Oracle takes no value for it until you make it GENERATED BY DEFAULT.</source>
        <translation>{0}.{1} 为 GENERATED ALWAYS；在改为 GENERATED BY DEFAULT 之前，Oracle 不接受为它指定的值。</translation>
    </message>
    <message>
        <source>{0}.{1} is now {2}; the script uses that name.</source>
        <translation>{0}.{1} 现名为 {2}；脚本使用该名称。</translation>
    </message>
    <message>
        <source>{0}; TMPDIR can name another folder</source>
        <translation>{0}；可用 TMPDIR 指定其他文件夹</translation>
    </message>
    <message>
        <source>{0}; an earlier file is now {1}</source>
        <translation>{0}；原有的一个文件现为 {1}</translation>
    </message>
    <message>
        <source>{0}; make room in {1}</source>
        <translation>{0}；请在 {1} 中腾出空间</translation>
    </message>
    <message>
        <source>{0}; the parts of an XID are in XIDUSN, XIDSLT and XIDSQN</source>
        <translation>{0}；XID 的各部分位于 XIDUSN、XIDSLT 和 XIDSQN 中</translation>
    </message>
    <message>
        <source>{1}; any value from this file may be wrong</source>
        <translation>{1}；此文件中的任何值都可能有误</translation>
    </message>
    <message>
        <source>File header</source>
        <translation>文件头</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>块大小</translation>
    </message>
    <message>
        <source>Blocks after this one</source>
        <translation>此块之后的块数</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>文件类型</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>校验和</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>字节顺序</translation>
    </message>
    <message>
        <source>little-endian</source>
        <translation>小端序</translation>
    </message>
    <message>
        <source>big-endian</source>
        <translation>大端序</translation>
    </message>
    <message>
        <source>Block header</source>
        <translation>块头</translation>
    </message>
    <message>
        <source>Log sequence</source>
        <translation>日志序列号</translation>
    </message>
    <message>
        <source>Block number</source>
        <translation>块号</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>First record at</source>
        <translation>第一条记录的位置</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Log header</source>
        <translation>日志头</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>兼容性</translation>
    </message>
    <message>
        <source>Database id (DBID)</source>
        <translation>数据库 ID (DBID)</translation>
    </message>
    <message>
        <source>Database name</source>
        <translation>数据库名</translation>
    </message>
    <message>
        <source>Control file sequence</source>
        <translation>控制文件序列号</translation>
    </message>
    <message>
        <source>Blocks in the online log</source>
        <translation>联机日志的块数</translation>
    </message>
    <message>
        <source>Log group</source>
        <translation>日志组</translation>
    </message>
    <message>
        <source>File type (2: log)</source>
        <translation>文件类型（2：日志）</translation>
    </message>
    <message>
        <source>Activation id</source>
        <translation>激活 ID</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>First block past the redo (NAB)</source>
        <translation>重做之后的第一个块 (NAB)</translation>
    </message>
    <message>
        <source>Resetlogs id</source>
        <translation>Resetlogs ID</translation>
    </message>
    <message>
        <source>Resetlogs SCN</source>
        <translation>Resetlogs SCN</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>First SCN</source>
        <translation>起始 SCN</translation>
    </message>
    <message>
        <source>First time</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>Next SCN</source>
        <translation>下一个 SCN</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>下一个日志的起始时间</translation>
    </message>
    <message>
        <source>Previous resetlogs SCN</source>
        <translation>之前的 resetlogs SCN</translation>
    </message>
    <message>
        <source>Previous resetlogs id</source>
        <translation>之前的 resetlogs ID</translation>
    </message>
    <message>
        <source>Unused space</source>
        <translation>未用空间</translation>
    </message>
    <message>
        <source>Damaged block</source>
        <translation>损坏的块</translation>
    </message>
    <message>
        <source>Content of the block</source>
        <translation>块的内容</translation>
    </message>
    <message>
        <source>block {0}</source>
        <translation>块 {0}</translation>
    </message>
    <message>
        <source>Record header</source>
        <translation>记录头</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Flags (VLD)</source>
        <translation>标志 (VLD)</translation>
    </message>
    <message>
        <source>SCN</source>
        <translation>SCN</translation>
    </message>
    <message>
        <source>Sub-SCN</source>
        <translation>子 SCN</translation>
    </message>
    <message>
        <source>Container&apos;s unique id (CON_UID)</source>
        <translation>容器唯一 ID (CON_UID)</translation>
    </message>
    <message>
        <source>Part of the LWN</source>
        <translation>LWN 的部分</translation>
    </message>
    <message>
        <source>Parts in the LWN (NST)</source>
        <translation>LWN 的部分数 (NST)</translation>
    </message>
    <message>
        <source>Blocks in this part</source>
        <translation>此部分的块数</translation>
    </message>
    <message>
        <source>Blocks in the LWN (LEN)</source>
        <translation>LWN 的块数 (LEN)</translation>
    </message>
    <message>
        <source>Lowest SCN of the LWN</source>
        <translation>LWN 的最小 SCN</translation>
    </message>
    <message>
        <source>Time of the LWN</source>
        <translation>LWN 的时间</translation>
    </message>
    <message>
        <source>Vector header</source>
        <translation>向量头</translation>
    </message>
    <message>
        <source>Opcode</source>
        <translation>操作码</translation>
    </message>
    <message>
        <source>Block class (CLS)</source>
        <translation>块类 (CLS)</translation>
    </message>
    <message>
        <source>Absolute file (AFN)</source>
        <translation>绝对文件号 (AFN)</translation>
    </message>
    <message>
        <source>Block (DBA)</source>
        <translation>块 (DBA)</translation>
    </message>
    <message>
        <source>Version of the block before (SCN)</source>
        <translation>块的先前版本 (SCN)</translation>
    </message>
    <message>
        <source>Sequence within that SCN (SEQ)</source>
        <translation>该 SCN 内的序号 (SEQ)</translation>
    </message>
    <message>
        <source>Type (0x80: encrypted)</source>
        <translation>类型（0x80：已加密）</translation>
    </message>
    <message>
        <source>Data object (OBJ; the high half is at 6)</source>
        <translation>数据对象（OBJ；高位部分在偏移量 6 处）</translation>
    </message>
    <message>
        <source>Container (CON_ID)</source>
        <translation>容器 (CON_ID)</translation>
    </message>
    <message>
        <source>Field lengths</source>
        <translation>字段长度</translation>
    </message>
    <message numerus="yes">
        <source>a LOB of {0} {0|byte|bytes}, too large to show; it can be saved to a file</source>
        <translation>
            <numerusform>{0} 字节的 LOB，太大而无法显示；可以保存到文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a LOB of {0} {0|byte|bytes}, not all of them in the logs</source>
        <translation>
            <numerusform>{0} 字节的 LOB，日志中只有一部分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} {0|field|fields}, and the header {1}</source>
        <translation>
            <numerusform>它有 {0} 个字段，而标题行有 {1} 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} did not commit in these logs; {0|it is|they are} marked.</source>
        <translation>
            <numerusform>{0} 个事务在这些日志中未提交；已加标记。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} may not be whole; {0|it is|they are} marked with a warning.</source>
        <translation>
            <numerusform>{0} 个事务可能不完整；已标注警告。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} DDL {0|statement is shown as a comment|statements are shown as comments}; the script neither repeats nor reverses {0|it|them}.</source>
        <translation>
            <numerusform>{0} 条 DDL 语句以注释形式给出；脚本既不重做也不撤消它们。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} DDL {0|statement|statements} on its tables cannot be reversed.</source>
        <translation>
            <numerusform>针对其表的 {0} 条 DDL 语句无法撤消。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} DDL {0|statement|statements} on its tables {0|is|are} not selected, and {0|is|are} not repeated.</source>
        <translation>
            <numerusform>针对其表的 {0} 条 DDL 语句未被选中，不会重做。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} DDL {0|statement is|statements are} run. {0|It|Each} commits all before it, and cannot be rolled back.</source>
        <translation>
            <numerusform>将运行 {0} 条 DDL 语句。每条都会提交之前的全部操作，且无法回滚。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|statement finds its|statements find their} row by ROWID. {0|It holds|They hold} only in this database or a physical copy, and only if the row has not moved.</source>
        <translation>
            <numerusform>{0} 条语句按 ROWID 查找行。它们仅在此数据库或其物理副本中、且行未移动时才有效。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|statement finds its|statements find their} row by values that other rows may share.</source>
        <translation>
            <numerusform>{0} 条语句按可能与其他行相同的值查找行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It commits after every {0} {0|statement|statements}, even within a transaction. An error rolls back only the rest.</source>
        <translation>
            <numerusform>脚本每 {0} 条语句提交一次，即使在事务中间也是如此。出错时只回滚尚未提交的部分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Affected objects</source>
        <translation>受影响的对象列表</translation>
    </message>
    <message>
        <source>Affected object</source>
        <translation>受影响的对象</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Object version</source>
        <translation>对象版本</translation>
    </message>
    <message>
        <source>Object id</source>
        <translation>对象 ID</translation>
    </message>
    <message>
        <source>DDL header</source>
        <translation>DDL 头</translation>
    </message>
    <message>
        <source>Format version</source>
        <translation>格式版本</translation>
    </message>
    <message>
        <source>Transaction (xid)</source>
        <translation>事务 (xid)</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部分数</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Object name</source>
        <translation>对象名</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>事务</translation>
    </message>
    <message>
        <source>Piece of the document</source>
        <translation>文档片段</translation>
    </message>
    <message>
        <source>Direct load</source>
        <translation>直接路径加载</translation>
    </message>
    <message>
        <source>Block type</source>
        <translation>块类型</translation>
    </message>
    <message>
        <source>Kind (1 table, 2 index)</source>
        <translation>种类（1 表，2 索引）</translation>
    </message>
    <message>
        <source>Data object</source>
        <translation>数据对象</translation>
    </message>
    <message>
        <source>Cleanout SCN</source>
        <translation>块清除 SCN</translation>
    </message>
    <message>
        <source>Transaction slots</source>
        <translation>事务槽数</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>Block&apos;s transaction slot</source>
        <translation>块的事务槽</translation>
    </message>
    <message>
        <source>Index undo header (kdilk)</source>
        <translation>索引还原头 (kdilk)</translation>
    </message>
    <message>
        <source>Transaction slot in block (itl)</source>
        <translation>块中的事务槽 (itl)</translation>
    </message>
    <message>
        <source>Flags (0x80: supplemental data follows)</source>
        <translation>标志（0x80：后接补充数据）</translation>
    </message>
    <message>
        <source>Segment header</source>
        <translation>段头</translation>
    </message>
    <message>
        <source>Index entry header</source>
        <translation>索引条目头</translation>
    </message>
    <message>
        <source>Place in leaf</source>
        <translation>在叶块中的位置</translation>
    </message>
    <message>
        <source>Entry size</source>
        <translation>条目大小</translation>
    </message>
    <message>
        <source>Index key</source>
        <translation>索引键</translation>
    </message>
    <message>
        <source>Non-key part</source>
        <translation>非键部分</translation>
    </message>
    <message>
        <source>Row flags</source>
        <translation>行标志</translation>
    </message>
    <message>
        <source>Columns (cc)</source>
        <translation>列数 (cc)</translation>
    </message>
    <message>
        <source>Undo action</source>
        <translation>还原操作</translation>
    </message>
    <message>
        <source>Leaf block</source>
        <translation>叶块</translation>
    </message>
    <message>
        <source>Columns (ncol)</source>
        <translation>列数 (ncol)</translation>
    </message>
    <message>
        <source>Flags (0x20: several keys)</source>
        <translation>标志（0x20：多个键）</translation>
    </message>
    <message>
        <source>Entry data</source>
        <translation>条目数据</translation>
    </message>
    <message>
        <source>LOB id</source>
        <translation>LOB ID</translation>
    </message>
    <message>
        <source>LOB page</source>
        <translation>LOB 页</translation>
    </message>
    <message>
        <source>LOB page header</source>
        <translation>LOB 页头</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>页号</translation>
    </message>
    <message>
        <source>LOB data</source>
        <translation>LOB 数据</translation>
    </message>
    <message>
        <source>Extents</source>
        <translation>区数</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>First block</source>
        <translation>第一个块</translation>
    </message>
    <message>
        <source>LOB</source>
        <translation>LOB</translation>
    </message>
    <message>
        <source>Data block</source>
        <translation>数据块</translation>
    </message>
    <message>
        <source>Bytes used</source>
        <translation>已用字节数</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>零</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Extent list</source>
        <translation>区列表</translation>
    </message>
    <message>
        <source>More extents</source>
        <translation>更多区</translation>
    </message>
    <message>
        <source>First extent</source>
        <translation>第一个区</translation>
    </message>
    <message>
        <source>Table and column</source>
        <translation>表和列</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Direct write</source>
        <translation>直接写入</translation>
    </message>
    <message>
        <source>Header block</source>
        <translation>头块</translation>
    </message>
    <message>
        <source>Further header block</source>
        <translation>后续的头块</translation>
    </message>
    <message>
        <source>Marker type</source>
        <translation>标记类型</translation>
    </message>
    <message>
        <source>LOB marker</source>
        <translation>LOB 标记</translation>
    </message>
    <message>
        <source>Operation (1, 2 write; 0x66, 0x67 trim; 0x68 erase)</source>
        <translation>操作（1、2 写入；0x66、0x67 截短；0x68 擦除）</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>页大小</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>LOB columns</source>
        <translation>LOB 列</translation>
    </message>
    <message>
        <source>Other columns</source>
        <translation>其他列</translation>
    </message>
    <message>
        <source>ROWID</source>
        <translation>ROWID</translation>
    </message>
    <message>
        <source>LOB block header</source>
        <translation>LOB 块头</translation>
    </message>
    <message>
        <source>Operation (0 redo, 1 undo, 6 block image)</source>
        <translation>操作（0 重做，1 还原，6 块映像）</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Marker header</source>
        <translation>标记头</translation>
    </message>
    <message>
        <source>Subtype</source>
        <translation>子类型</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start SCN</source>
        <translation>开始 SCN</translation>
    </message>
    <message>
        <source>unknown layer</source>
        <translation>未知层</translation>
    </message>
    <message>
        <source>transaction control block</source>
        <translation>事务控制块</translation>
    </message>
    <message>
        <source>format control block</source>
        <translation>格式化控制块</translation>
    </message>
    <message>
        <source>change control block header</source>
        <translation>更改控制块头</translation>
    </message>
    <message>
        <source>allocate control record</source>
        <translation>分配控制记录</translation>
    </message>
    <message>
        <source>replace control record</source>
        <translation>替换控制记录</translation>
    </message>
    <message>
        <source>take back a control record replacement</source>
        <translation>撤回控制记录替换</translation>
    </message>
    <message>
        <source>transaction read</source>
        <translation>事务读取</translation>
    </message>
    <message>
        <source>transaction update</source>
        <translation>事务更新</translation>
    </message>
    <message>
        <source>transaction list of a block</source>
        <translation>块的事务列表</translation>
    </message>
    <message>
        <source>clean out block</source>
        <translation>块清除</translation>
    </message>
    <message>
        <source>clean out block physically</source>
        <translation>物理块清除</translation>
    </message>
    <message>
        <source>change a transaction list entry</source>
        <translation>更改一个事务列表条目</translation>
    </message>
    <message>
        <source>change transaction list entries</source>
        <translation>更改多个事务列表条目</translation>
    </message>
    <message>
        <source>format block</source>
        <translation>格式化块</translation>
    </message>
    <message>
        <source>clean out at commit</source>
        <translation>提交时块清除</translation>
    </message>
    <message>
        <source>clean out transaction list</source>
        <translation>清除事务列表</translation>
    </message>
    <message>
        <source>clean out at commit (variant)</source>
        <translation>提交时块清除（变体）</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>undo record</source>
        <translation>还原记录</translation>
    </message>
    <message>
        <source>begin, or next undo block</source>
        <translation>开始，或下一个还原块</translation>
    </message>
    <message>
        <source>take back a begin</source>
        <translation>撤回开始</translation>
    </message>
    <message>
        <source>end of transaction</source>
        <translation>事务结束</translation>
    </message>
    <message>
        <source>format undo segment</source>
        <translation>格式化还原段</translation>
    </message>
    <message>
        <source>undo applied</source>
        <translation>已应用还原</translation>
    </message>
    <message>
        <source>begin</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>mark transaction as dead</source>
        <translation>将事务标记为死事务</translation>
    </message>
    <message>
        <source>take back an undo segment extension</source>
        <translation>撤回还原段扩展</translation>
    </message>
    <message>
        <source>header change after that</source>
        <translation>其后的头更改</translation>
    </message>
    <message>
        <source>undo applied, first of its block</source>
        <translation>已应用还原，块中的第一条</translation>
    </message>
    <message>
        <source>set transaction state</source>
        <translation>设置事务状态</translation>
    </message>
    <message>
        <source>convert old undo segment</source>
        <translation>转换旧还原段</translation>
    </message>
    <message>
        <source>set extent limits</source>
        <translation>设置区限制</translation>
    </message>
    <message>
        <source>convert transaction table</source>
        <translation>转换事务表</translation>
    </message>
    <message>
        <source>allow unlimited extents</source>
        <translation>允许无限个区</translation>
    </message>
    <message>
        <source>move extent in conversion</source>
        <translation>转换时移动区</translation>
    </message>
    <message>
        <source>set parent transaction</source>
        <translation>设置父事务</translation>
    </message>
    <message>
        <source>session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>session (short)</source>
        <translation>会话（简短）</translation>
    </message>
    <message>
        <source>downgrade undo segment</source>
        <translation>降级还原段</translation>
    </message>
    <message>
        <source>physical undo change</source>
        <translation>物理还原更改</translation>
    </message>
    <message>
        <source>switch off block recovery</source>
        <translation>关闭块恢复</translation>
    </message>
    <message>
        <source>log undo again</source>
        <translation>再次记录还原</translation>
    </message>
    <message>
        <source>join subtransaction</source>
        <translation>加入子事务</translation>
    </message>
    <message>
        <source>undo stop mark</source>
        <translation>还原停止标记</translation>
    </message>
    <message>
        <source>format automatic undo segment</source>
        <translation>格式化自动还原段</translation>
    </message>
    <message>
        <source>mark for propagation</source>
        <translation>标记为待传播</translation>
    </message>
    <message>
        <source>big undo</source>
        <translation>大型还原记录</translation>
    </message>
    <message>
        <source>set distributed transaction state</source>
        <translation>设置分布式事务状态</translation>
    </message>
    <message>
        <source>flashback archive callback</source>
        <translation>闪回归档回调</translation>
    </message>
    <message>
        <source>set flashback archive</source>
        <translation>设置闪回归档</translation>
    </message>
    <message>
        <source>change notification mark</source>
        <translation>更改通知标记</translation>
    </message>
    <message>
        <source>set change notification flag</source>
        <translation>设置更改通知标志</translation>
    </message>
    <message>
        <source>collect for flashback archive</source>
        <translation>为闪回归档收集</translation>
    </message>
    <message>
        <source>tablespace in the control file</source>
        <translation>控制文件中的表空间</translation>
    </message>
    <message>
        <source>remove data file</source>
        <translation>移除数据文件</translation>
    </message>
    <message>
        <source>add data file</source>
        <translation>添加数据文件</translation>
    </message>
    <message>
        <source>take offline</source>
        <translation>脱机</translation>
    </message>
    <message>
        <source>bring online</source>
        <translation>联机</translation>
    </message>
    <message>
        <source>make writable</source>
        <translation>设为可写</translation>
    </message>
    <message>
        <source>make read-only</source>
        <translation>设为只读</translation>
    </message>
    <message>
        <source>remove tablespace</source>
        <translation>移除表空间</translation>
    </message>
    <message>
        <source>add tablespace</source>
        <translation>添加表空间</translation>
    </message>
    <message>
        <source>take back point-in-time recovery</source>
        <translation>撤回时间点恢复</translation>
    </message>
    <message>
        <source>take back file conversion</source>
        <translation>撤回文件转换</translation>
    </message>
    <message>
        <source>take back rename</source>
        <translation>撤回重命名</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>load index block</source>
        <translation>加载索引块</translation>
    </message>
    <message>
        <source>insert index entry</source>
        <translation>插入索引条目</translation>
    </message>
    <message>
        <source>purge index entry</source>
        <translation>清除索引条目</translation>
    </message>
    <message>
        <source>delete index entry</source>
        <translation>删除索引条目</translation>
    </message>
    <message>
        <source>restore index entry</source>
        <translation>恢复索引条目</translation>
    </message>
    <message>
        <source>lock index block</source>
        <translation>锁定索引块</translation>
    </message>
    <message>
        <source>unlock index block</source>
        <translation>解锁索引块</translation>
    </message>
    <message>
        <source>new leaf</source>
        <translation>新叶块</translation>
    </message>
    <message>
        <source>change leaf&apos;s transaction list</source>
        <translation>更改叶块的事务列表</translation>
    </message>
    <message>
        <source>link next leaf</source>
        <translation>链接下一个叶块</translation>
    </message>
    <message>
        <source>link previous leaf</source>
        <translation>链接上一个叶块</translation>
    </message>
    <message>
        <source>reset root after split</source>
        <translation>分裂后重置根块</translation>
    </message>
    <message>
        <source>empty a leaf</source>
        <translation>清空叶块</translation>
    </message>
    <message>
        <source>restore index block image</source>
        <translation>恢复索引块映像</translation>
    </message>
    <message>
        <source>insert branch entry</source>
        <translation>插入分支条目</translation>
    </message>
    <message>
        <source>purge branch entry</source>
        <translation>清除分支条目</translation>
    </message>
    <message>
        <source>new branch</source>
        <translation>新分支块</translation>
    </message>
    <message>
        <source>update index entry data</source>
        <translation>更新索引条目数据</translation>
    </message>
    <message>
        <source>clear split mark</source>
        <translation>清除分裂标记</translation>
    </message>
    <message>
        <source>set split mark</source>
        <translation>设置分裂标记</translation>
    </message>
    <message>
        <source>index undo</source>
        <translation>索引还原</translation>
    </message>
    <message>
        <source>index entry undo</source>
        <translation>索引条目还原</translation>
    </message>
    <message>
        <source>return block to tree</source>
        <translation>将块放回树中</translation>
    </message>
    <message>
        <source>shrink transaction list</source>
        <translation>收缩事务列表</translation>
    </message>
    <message>
        <source>format root</source>
        <translation>格式化根块</translation>
    </message>
    <message>
        <source>take back root format</source>
        <translation>撤回根块格式化</translation>
    </message>
    <message>
        <source>repeat that undo</source>
        <translation>重复该还原</translation>
    </message>
    <message>
        <source>take back block migration</source>
        <translation>撤回块迁移</translation>
    </message>
    <message>
        <source>migrate index block</source>
        <translation>迁移索引块</translation>
    </message>
    <message>
        <source>replace non-key columns</source>
        <translation>替换非键列</translation>
    </message>
    <message>
        <source>load root directly</source>
        <translation>直接加载根块</translation>
    </message>
    <message>
        <source>insert and restore entries</source>
        <translation>插入并恢复条目</translation>
    </message>
    <message>
        <source>change temporary index</source>
        <translation>更改临时索引</translation>
    </message>
    <message>
        <source>remove block from tree</source>
        <translation>从树中移除块</translation>
    </message>
    <message>
        <source>update non-key columns</source>
        <translation>更新非键列</translation>
    </message>
    <message>
        <source>index supplemental data</source>
        <translation>索引补充数据</translation>
    </message>
    <message>
        <source>take back non-key update</source>
        <translation>撤回非键更新</translation>
    </message>
    <message>
        <source>update non-key columns logically</source>
        <translation>逻辑更新非键列</translation>
    </message>
    <message>
        <source>update branch range</source>
        <translation>更新分支范围</translation>
    </message>
    <message>
        <source>update branch address</source>
        <translation>更新分支地址</translation>
    </message>
    <message>
        <source>table row</source>
        <translation>表行</translation>
    </message>
    <message>
        <source>row undo</source>
        <translation>行还原</translation>
    </message>
    <message>
        <source>insert row piece</source>
        <translation>插入行片段</translation>
    </message>
    <message>
        <source>delete row piece</source>
        <translation>删除行片段</translation>
    </message>
    <message>
        <source>lock row</source>
        <translation>锁定行</translation>
    </message>
    <message>
        <source>update row piece</source>
        <translation>更新行片段</translation>
    </message>
    <message>
        <source>overwrite row piece</source>
        <translation>覆盖行片段</translation>
    </message>
    <message>
        <source>add or drop a piece&apos;s first column</source>
        <translation>添加或删除片段的第一列</translation>
    </message>
    <message>
        <source>change link to next piece</source>
        <translation>更改指向下一片段的链接</translation>
    </message>
    <message>
        <source>change row&apos;s cluster key</source>
        <translation>更改行的簇键</translation>
    </message>
    <message>
        <source>link cluster keys</source>
        <translation>链接簇键</translation>
    </message>
    <message>
        <source>insert rows</source>
        <translation>插入多行</translation>
    </message>
    <message>
        <source>delete rows</source>
        <translation>删除多行</translation>
    </message>
    <message>
        <source>flip block flags</source>
        <translation>翻转块标志</translation>
    </message>
    <message>
        <source>drop column from piece</source>
        <translation>从片段中删除列</translation>
    </message>
    <message>
        <source>supplemental columns</source>
        <translation>补充列</translation>
    </message>
    <message>
        <source>LOB error marker</source>
        <translation>LOB 错误标记</translation>
    </message>
    <message>
        <source>update rows</source>
        <translation>更新多行</translation>
    </message>
    <message>
        <source>shrink (?)</source>
        <translation>收缩 (?)</translation>
    </message>
    <message>
        <source>update one of several rows</source>
        <translation>更新多行中的一行</translation>
    </message>
    <message>
        <source>compress block</source>
        <translation>压缩块</translation>
    </message>
    <message>
        <source>row marker (?)</source>
        <translation>行标记 (?)</translation>
    </message>
    <message>
        <source>change transaction list (?)</source>
        <translation>更改事务列表 (?)</translation>
    </message>
    <message>
        <source>insert row piece, variant (?)</source>
        <translation>插入行片段，变体 (?)</translation>
    </message>
    <message>
        <source>delete row piece, variant (?)</source>
        <translation>删除行片段，变体 (?)</translation>
    </message>
    <message>
        <source>compress block, variant (?)</source>
        <translation>压缩块，变体 (?)</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>segment space</source>
        <translation>段空间</translation>
    </message>
    <message>
        <source>format segment header</source>
        <translation>格式化段头</translation>
    </message>
    <message>
        <source>format free list</source>
        <translation>格式化空闲列表</translation>
    </message>
    <message>
        <source>repair segment header</source>
        <translation>修复段头</translation>
    </message>
    <message>
        <source>format data block</source>
        <translation>格式化数据块</translation>
    </message>
    <message>
        <source>link free list</source>
        <translation>链接空闲列表</translation>
    </message>
    <message>
        <source>change free list</source>
        <translation>更改空闲列表</translation>
    </message>
    <message>
        <source>undo free list change</source>
        <translation>还原空闲列表更改</translation>
    </message>
    <message>
        <source>undo free list link</source>
        <translation>还原空闲列表链接</translation>
    </message>
    <message>
        <source>format bitmap segment header</source>
        <translation>格式化位图段头</translation>
    </message>
    <message>
        <source>format segment bitmap</source>
        <translation>格式化段位图</translation>
    </message>
    <message>
        <source>format bitmap index</source>
        <translation>格式化位图索引</translation>
    </message>
    <message>
        <source>change segment bitmap</source>
        <translation>更改段位图</translation>
    </message>
    <message>
        <source>undo segment bitmap change</source>
        <translation>还原段位图更改</translation>
    </message>
    <message>
        <source>change bitmap index</source>
        <translation>更改位图索引</translation>
    </message>
    <message>
        <source>undo bitmap index change</source>
        <translation>还原位图索引更改</translation>
    </message>
    <message>
        <source>format ASSM header</source>
        <translation>格式化 ASSM 头</translation>
    </message>
    <message>
        <source>format ASSM level 1</source>
        <translation>格式化 ASSM 一级位图</translation>
    </message>
    <message>
        <source>format ASSM level 2</source>
        <translation>格式化 ASSM 二级位图</translation>
    </message>
    <message>
        <source>format ASSM level 3</source>
        <translation>格式化 ASSM 三级位图</translation>
    </message>
    <message>
        <source>format ASSM data block</source>
        <translation>格式化 ASSM 数据块</translation>
    </message>
    <message>
        <source>change ASSM level 1</source>
        <translation>更改 ASSM 一级位图</translation>
    </message>
    <message>
        <source>undo ASSM level 1</source>
        <translation>还原 ASSM 一级位图</translation>
    </message>
    <message>
        <source>change ASSM level 2</source>
        <translation>更改 ASSM 二级位图</translation>
    </message>
    <message>
        <source>undo ASSM level 2</source>
        <translation>还原 ASSM 二级位图</translation>
    </message>
    <message>
        <source>change ASSM level 3</source>
        <translation>更改 ASSM 三级位图</translation>
    </message>
    <message>
        <source>undo ASSM level 3</source>
        <translation>还原 ASSM 三级位图</translation>
    </message>
    <message>
        <source>change ASSM header</source>
        <translation>更改 ASSM 头</translation>
    </message>
    <message>
        <source>undo ASSM header</source>
        <translation>还原 ASSM 头</translation>
    </message>
    <message>
        <source>format LOB bitmap</source>
        <translation>格式化 LOB 位图</translation>
    </message>
    <message>
        <source>shrink level 1</source>
        <translation>收缩一级位图</translation>
    </message>
    <message>
        <source>shrink header</source>
        <translation>收缩段头</translation>
    </message>
    <message>
        <source>shrink extent map</source>
        <translation>收缩区映射</translation>
    </message>
    <message>
        <source>undo header shrink</source>
        <translation>还原段头收缩</translation>
    </message>
    <message>
        <source>undo level 1 shrink</source>
        <translation>还原一级位图收缩</translation>
    </message>
    <message>
        <source>shrink level 2 (?)</source>
        <translation>收缩二级位图 (?)</translation>
    </message>
    <message>
        <source>undo level 2 shrink (?)</source>
        <translation>还原二级位图收缩 (?)</translation>
    </message>
    <message>
        <source>shrink level 3 (?)</source>
        <translation>收缩三级位图 (?)</translation>
    </message>
    <message>
        <source>undo level 3 shrink (?)</source>
        <translation>还原三级位图收缩 (?)</translation>
    </message>
    <message>
        <source>undo extent map shrink</source>
        <translation>还原区映射收缩</translation>
    </message>
    <message>
        <source>format SecureFile extent</source>
        <translation>格式化 SecureFile 区</translation>
    </message>
    <message>
        <source>format SecureFile undo</source>
        <translation>格式化 SecureFile 还原</translation>
    </message>
    <message>
        <source>format SecureFile bucket</source>
        <translation>格式化 SecureFile 桶</translation>
    </message>
    <message>
        <source>format SecureFile free space</source>
        <translation>格式化 SecureFile 空闲空间</translation>
    </message>
    <message>
        <source>format SecureFile header</source>
        <translation>格式化 SecureFile 头</translation>
    </message>
    <message>
        <source>format SecureFile block</source>
        <translation>格式化 SecureFile 块</translation>
    </message>
    <message>
        <source>change SecureFile extent</source>
        <translation>更改 SecureFile 区</translation>
    </message>
    <message>
        <source>undo SecureFile extent</source>
        <translation>还原 SecureFile 区</translation>
    </message>
    <message>
        <source>change SecureFile bucket</source>
        <translation>更改 SecureFile 桶</translation>
    </message>
    <message>
        <source>undo SecureFile bucket</source>
        <translation>还原 SecureFile 桶</translation>
    </message>
    <message>
        <source>change SecureFile free space</source>
        <translation>更改 SecureFile 空闲空间</translation>
    </message>
    <message>
        <source>undo SecureFile free space</source>
        <translation>还原 SecureFile 空闲空间</translation>
    </message>
    <message>
        <source>change SecureFile undo</source>
        <translation>更改 SecureFile 还原</translation>
    </message>
    <message>
        <source>take back SecureFile undo</source>
        <translation>撤回 SecureFile 还原</translation>
    </message>
    <message>
        <source>change SecureFile header</source>
        <translation>更改 SecureFile 头</translation>
    </message>
    <message>
        <source>undo SecureFile header</source>
        <translation>还原 SecureFile 头</translation>
    </message>
    <message>
        <source>format space metadata</source>
        <translation>格式化空间元数据</translation>
    </message>
    <message>
        <source>change space metadata</source>
        <translation>更改空间元数据</translation>
    </message>
    <message>
        <source>extent</source>
        <translation>区</translation>
    </message>
    <message>
        <source>unlock segment header</source>
        <translation>解锁段头</translation>
    </message>
    <message>
        <source>lock extent map</source>
        <translation>锁定区映射</translation>
    </message>
    <message>
        <source>change extent map</source>
        <translation>更改区映射</translation>
    </message>
    <message>
        <source>undo extent map change</source>
        <translation>还原区映射更改</translation>
    </message>
    <message>
        <source>format extent map</source>
        <translation>格式化区映射</translation>
    </message>
    <message>
        <source>convert extent map</source>
        <translation>转换区映射</translation>
    </message>
    <message>
        <source>undo truncate</source>
        <translation>还原截断</translation>
    </message>
    <message>
        <source>reformat undo control block</source>
        <translation>重新格式化还原控制块</translation>
    </message>
    <message>
        <source>clear header transactions</source>
        <translation>清除头中的事务</translation>
    </message>
    <message>
        <source>note extent commit time</source>
        <translation>记录区的提交时间</translation>
    </message>
    <message>
        <source>saved undo</source>
        <translation>延迟还原</translation>
    </message>
    <message>
        <source>format saved undo</source>
        <translation>格式化延迟还原</translation>
    </message>
    <message>
        <source>add saved undo</source>
        <translation>添加延迟还原</translation>
    </message>
    <message>
        <source>next saved undo block</source>
        <translation>下一个延迟还原块</translation>
    </message>
    <message>
        <source>next saved undo record</source>
        <translation>下一条延迟还原记录</translation>
    </message>
    <message>
        <source>apply saved undo</source>
        <translation>应用延迟还原</translation>
    </message>
    <message>
        <source>row cache</source>
        <translation>行高速缓存</translation>
    </message>
    <message>
        <source>recovery marker</source>
        <translation>恢复标记</translation>
    </message>
    <message>
        <source>end of hot backup</source>
        <translation>热备份结束</translation>
    </message>
    <message>
        <source>enable thread</source>
        <translation>启用线程</translation>
    </message>
    <message>
        <source>crash recovery</source>
        <translation>崩溃恢复</translation>
    </message>
    <message>
        <source>resize data file</source>
        <translation>调整数据文件大小</translation>
    </message>
    <message>
        <source>tablespace online</source>
        <translation>表空间联机</translation>
    </message>
    <message>
        <source>tablespace offline</source>
        <translation>表空间脱机</translation>
    </message>
    <message>
        <source>tablespace writable</source>
        <translation>表空间可写</translation>
    </message>
    <message>
        <source>tablespace read-only</source>
        <translation>表空间只读</translation>
    </message>
    <message>
        <source>drop tablespace</source>
        <translation>删除表空间</translation>
    </message>
    <message>
        <source>tablespace point-in-time recovery</source>
        <translation>表空间时间点恢复</translation>
    </message>
    <message>
        <source>plug in file</source>
        <translation>插入文件</translation>
    </message>
    <message>
        <source>convert plugged file</source>
        <translation>转换已插入的文件</translation>
    </message>
    <message>
        <source>heartbeat</source>
        <translation>心跳</translation>
    </message>
    <message>
        <source>rename tablespace</source>
        <translation>重命名表空间</translation>
    </message>
    <message>
        <source>drop data file</source>
        <translation>删除数据文件</translation>
    </message>
    <message>
        <source>enable thread internally</source>
        <translation>内部启用线程</translation>
    </message>
    <message>
        <source>flush metadata for standby</source>
        <translation>为备用库刷新元数据</translation>
    </message>
    <message>
        <source>create database key</source>
        <translation>创建数据库密钥</translation>
    </message>
    <message>
        <source>update space header</source>
        <translation>更新空间头</translation>
    </message>
    <message>
        <source>new master key</source>
        <translation>新主密钥</translation>
    </message>
    <message>
        <source>block image</source>
        <translation>块映像</translation>
    </message>
    <message>
        <source>block image for hot backup</source>
        <translation>热备份的块映像</translation>
    </message>
    <message>
        <source>recovery test</source>
        <translation>恢复测试</translation>
    </message>
    <message>
        <source>reuse object or range</source>
        <translation>重用对象或范围</translation>
    </message>
    <message>
        <source>direct path</source>
        <translation>直接路径</translation>
    </message>
    <message>
        <source>loaded block</source>
        <translation>加载的块</translation>
    </message>
    <message>
        <source>blocks loaded NOLOGGING</source>
        <translation>以 NOLOGGING 加载的块</translation>
    </message>
    <message>
        <source>loaded block, logged again</source>
        <translation>加载的块，再次记录</translation>
    </message>
    <message>
        <source>NOLOGGING blocks, logged again</source>
        <translation>NOLOGGING 块，再次记录</translation>
    </message>
    <message>
        <source>compatibility segment</source>
        <translation>兼容性段</translation>
    </message>
    <message>
        <source>format compatibility segment</source>
        <translation>格式化兼容性段</translation>
    </message>
    <message>
        <source>update compatibility segment</source>
        <translation>更新兼容性段</translation>
    </message>
    <message>
        <source>set root block address</source>
        <translation>设置根块地址</translation>
    </message>
    <message>
        <source>set SQL tuning bit</source>
        <translation>设置 SQL 优化位</translation>
    </message>
    <message>
        <source>invalidate statement</source>
        <translation>使语句失效</translation>
    </message>
    <message>
        <source>invalidate cursors</source>
        <translation>使游标失效</translation>
    </message>
    <message>
        <source>BasicFile LOB</source>
        <translation>BasicFile LOB</translation>
    </message>
    <message>
        <source>write BasicFile block</source>
        <translation>写入 BasicFile 块</translation>
    </message>
    <message>
        <source>file space</source>
        <translation>文件空间</translation>
    </message>
    <message>
        <source>format file space header</source>
        <translation>格式化文件空间头</translation>
    </message>
    <message>
        <source>change file space header</source>
        <translation>更改文件空间头</translation>
    </message>
    <message>
        <source>undo file space header</source>
        <translation>还原文件空间头</translation>
    </message>
    <message>
        <source>format file bitmap</source>
        <translation>格式化文件位图</translation>
    </message>
    <message>
        <source>change file bitmap</source>
        <translation>更改文件位图</translation>
    </message>
    <message>
        <source>change file space</source>
        <translation>更改文件空间</translation>
    </message>
    <message>
        <source>undo file space</source>
        <translation>还原文件空间</translation>
    </message>
    <message>
        <source>format file space</source>
        <translation>格式化文件空间</translation>
    </message>
    <message>
        <source>block I/O</source>
        <translation>块 I/O</translation>
    </message>
    <message>
        <source>blocks written</source>
        <translation>已写入的块</translation>
    </message>
    <message>
        <source>blocks read</source>
        <translation>已读取的块</translation>
    </message>
    <message>
        <source>blocks written directly</source>
        <translation>直接写入的块</translation>
    </message>
    <message>
        <source>LogMiner marker</source>
        <translation>LogMiner 标记</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>direct load marker (old)</source>
        <translation>直接路径加载标记（旧）</translation>
    </message>
    <message>
        <source>LOB information</source>
        <translation>LOB 信息</translation>
    </message>
    <message>
        <source>transaction marker</source>
        <translation>事务标记</translation>
    </message>
    <message>
        <source>user information</source>
        <translation>用户信息</translation>
    </message>
    <message>
        <source>direct load marker</source>
        <translation>直接路径加载标记</translation>
    </message>
    <message>
        <source>undo marker</source>
        <translation>还原标记</translation>
    </message>
    <message>
        <source>XML piece</source>
        <translation>XML 片段</translation>
    </message>
    <message>
        <source>PL/SQL call</source>
        <translation>PL/SQL 调用</translation>
    </message>
    <message>
        <source>uniform redo</source>
        <translation>统一重做</translation>
    </message>
    <message>
        <source>commit marker</source>
        <translation>提交标记</translation>
    </message>
    <message>
        <source>supplemental logging marker</source>
        <translation>补充日志标记</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>queue undo</source>
        <translation>队列还原</translation>
    </message>
    <message>
        <source>initialise queue</source>
        <translation>初始化队列</translation>
    </message>
    <message>
        <source>enqueue</source>
        <translation>入队</translation>
    </message>
    <message>
        <source>update queue</source>
        <translation>更新队列</translation>
    </message>
    <message>
        <source>delete from queue</source>
        <translation>从队列中删除</translation>
    </message>
    <message>
        <source>lock queue</source>
        <translation>锁定队列</translation>
    </message>
    <message>
        <source>queue bounds</source>
        <translation>队列边界</translation>
    </message>
    <message>
        <source>SecureFile LOB</source>
        <translation>SecureFile LOB</translation>
    </message>
    <message>
        <source>SecureFile undo</source>
        <translation>SecureFile 还原</translation>
    </message>
    <message>
        <source>change SecureFile block</source>
        <translation>更改 SecureFile 块</translation>
    </message>
    <message>
        <source>SecureFile written NOLOGGING (?)</source>
        <translation>以 NOLOGGING 写入的 SecureFile (?)</translation>
    </message>
    <message>
        <source>load SecureFile through cache</source>
        <translation>经高速缓存加载 SecureFile</translation>
    </message>
    <message>
        <source>SecureFile block</source>
        <translation>SecureFile 块</translation>
    </message>
    <message>
        <source>SecureFile filler</source>
        <translation>SecureFile 填充</translation>
    </message>
    <message>
        <source>block change tracking</source>
        <translation>块更改跟踪</translation>
    </message>
    <message>
        <source>switch tracking bitmap</source>
        <translation>切换跟踪位图</translation>
    </message>
    <message>
        <source>NULL bitmap</source>
        <translation>NULL 位图</translation>
    </message>
    <message>
        <source>Column value</source>
        <translation>列值</translation>
    </message>
    <message>
        <source>Packed row</source>
        <translation>打包的行</translation>
    </message>
    <message>
        <source>Column positions</source>
        <translation>列位置</translation>
    </message>
    <message>
        <source>Supplemental header</source>
        <translation>补充数据头</translation>
    </message>
    <message>
        <source>Statement (1 update, 2 insert, 4 delete)</source>
        <translation>语句（1 更新，2 插入，4 删除）</translation>
    </message>
    <message>
        <source>Flags (0x08 start, 0x04 end)</source>
        <translation>标志（0x08 开始，0x04 结束）</translation>
    </message>
    <message>
        <source>Supplemental columns</source>
        <translation>补充列数</translation>
    </message>
    <message>
        <source>Object version (objv#)</source>
        <translation>对象版本 (objv#)</translation>
    </message>
    <message>
        <source>First column in undo</source>
        <translation>还原中的第一列</translation>
    </message>
    <message>
        <source>First column in redo</source>
        <translation>重做中的第一列</translation>
    </message>
    <message>
        <source>Head piece</source>
        <translation>头片段</translation>
    </message>
    <message>
        <source>Supplemental column numbers</source>
        <translation>补充列编号</translation>
    </message>
    <message>
        <source>Supplemental column lengths</source>
        <translation>补充列长度</translation>
    </message>
    <message>
        <source>Supplemental column</source>
        <translation>补充列</translation>
    </message>
    <message>
        <source>Block (bdba)</source>
        <translation>块 (bdba)</translation>
    </message>
    <message>
        <source>Segment header (hdba)</source>
        <translation>段头 (hdba)</translation>
    </message>
    <message>
        <source>Most free space (maxfr)</source>
        <translation>最大空闲空间 (maxfr)</translation>
    </message>
    <message>
        <source>Operation (0x20: supplemental data follows)</source>
        <translation>操作（0x20：后接补充数据）</translation>
    </message>
    <message>
        <source>Type (1 forward, 2 rollback)</source>
        <translation>类型（1 正向，2 回滚）</translation>
    </message>
    <message>
        <source>Transaction slot in block (itli)</source>
        <translation>块中的事务槽 (itli)</translation>
    </message>
    <message>
        <source>Row header (KDO)</source>
        <translation>行头 (KDO)</translation>
    </message>
    <message>
        <source>Row header</source>
        <translation>行头</translation>
    </message>
    <message>
        <source>Row dependency</source>
        <translation>行相关性</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>槽</translation>
    </message>
    <message>
        <source>Table in cluster (tabn)</source>
        <translation>簇中的表 (tabn)</translation>
    </message>
    <message>
        <source>Position of the column, from 0</source>
        <translation>列的位置，从 0 开始</translation>
    </message>
    <message>
        <source>Dropped value</source>
        <translation>已删除的值</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>会话序列号</translation>
    </message>
    <message>
        <source>Session id</source>
        <translation>会话 ID</translation>
    </message>
    <message>
        <source>Current user</source>
        <translation>当前用户</translation>
    </message>
    <message>
        <source>Login user</source>
        <translation>登录用户</translation>
    </message>
    <message>
        <source>Client info</source>
        <translation>客户端信息</translation>
    </message>
    <message>
        <source>OS user</source>
        <translation>操作系统用户</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>计算机</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>OS process</source>
        <translation>操作系统进程</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Transaction name</source>
        <translation>事务名</translation>
    </message>
    <message>
        <source>Client identifier</source>
        <translation>客户端标识符</translation>
    </message>
    <message>
        <source>Transaction flags</source>
        <translation>事务标志</translation>
    </message>
    <message>
        <source>Flags (0x1 DDL, 0x4 recursive)</source>
        <translation>标志（0x1 DDL，0x4 递归）</translation>
    </message>
    <message>
        <source>More flags</source>
        <translation>更多标志</translation>
    </message>
    <message>
        <source>Software version</source>
        <translation>软件版本</translation>
    </message>
    <message>
        <source>Audit session id</source>
        <translation>审计会话 ID</translation>
    </message>
    <message>
        <source>0x{0} (file {1}, block {2})</source>
        <translation>0x{0}（文件 {1}，块 {2}）</translation>
    </message>
    <message>
        <source>0x{0}, slot {1}</source>
        <translation>0x{0}，槽 {1}</translation>
    </message>
    <message>
        <source>Undo subject (ktubu)</source>
        <translation>还原对象 (ktubu)</translation>
    </message>
    <message>
        <source>Object (objn)</source>
        <translation>对象 (objn)</translation>
    </message>
    <message>
        <source>Data object (objd)</source>
        <translation>数据对象 (objd)</translation>
    </message>
    <message>
        <source>Tablespace (tsn)</source>
        <translation>表空间 (tsn)</translation>
    </message>
    <message>
        <source>Previous undo block</source>
        <translation>上一个还原块</translation>
    </message>
    <message>
        <source>Undo opcode</source>
        <translation>还原操作码</translation>
    </message>
    <message>
        <source>Transaction slot</source>
        <translation>事务槽</translation>
    </message>
    <message>
        <source>Previous record in block (rci)</source>
        <translation>块中的上一条记录 (rci)</translation>
    </message>
    <message>
        <source>Wrap (wrp)</source>
        <translation>回绕号 (wrp)</translation>
    </message>
    <message>
        <source>Previous control record</source>
        <translation>之前的控制记录</translation>
    </message>
    <message>
        <source>Previous highest commit SCN</source>
        <translation>之前的最大提交 SCN</translation>
    </message>
    <message>
        <source>Previous commit SCN</source>
        <translation>之前的提交 SCN</translation>
    </message>
    <message>
        <source>User id</source>
        <translation>用户 ID</translation>
    </message>
    <message>
        <source>Transaction sequence (sqn)</source>
        <translation>事务序列号 (sqn)</translation>
    </message>
    <message>
        <source>Undo block header (ktudb)</source>
        <translation>还原块头 (ktudb)</translation>
    </message>
    <message>
        <source>Record size</source>
        <translation>记录大小</translation>
    </message>
    <message>
        <source>Free space</source>
        <translation>空闲空间</translation>
    </message>
    <message>
        <source>Block sequence</source>
        <translation>块序列号</translation>
    </message>
    <message>
        <source>Record number</source>
        <translation>记录号</translation>
    </message>
    <message>
        <source>Undo subject</source>
        <translation>还原对象</translation>
    </message>
    <message>
        <source>Undo segment header (ktudh)</source>
        <translation>还原段头 (ktudh)</translation>
    </message>
    <message>
        <source>Undo record (uba)</source>
        <translation>还原记录 (uba)</translation>
    </message>
    <message>
        <source>Parent transaction (pxid)</source>
        <translation>父事务 (pxid)</translation>
    </message>
    <message>
        <source>Transaction end (ktucm)</source>
        <translation>事务结束 (ktucm)</translation>
    </message>
    <message>
        <source>State (sta)</source>
        <translation>状态 (sta)</translation>
    </message>
    <message>
        <source>Flags (0x04: rolled back)</source>
        <translation>标志（0x04：已回滚）</translation>
    </message>
    <message>
        <source>Time in UTC</source>
        <translation>UTC 时间</translation>
    </message>
    <message>
        <source>Block&apos;s transaction slot (KTB)</source>
        <translation>块的事务槽 (KTB)</translation>
    </message>
    <message>
        <source>Form (1 first, 2 further, 3 clear, 4 restore)</source>
        <translation>形式（1 首次，2 后续，3 清除，4 恢复）</translation>
    </message>
    <message>
        <source>Earlier transaction (xid)</source>
        <translation>之前的事务 (xid)</translation>
    </message>
    <message>
        <source>it is not a resume file</source>
        <translation>它不是续传文件</translation>
    </message>
    <message>
        <source>it has version {0}, and needs a newer Redoscope</source>
        <translation>其版本为 {0}，需要更新的 Redoscope</translation>
    </message>
    <message>
        <source>it is damaged, or not a resume file</source>
        <translation>它已损坏，或不是续传文件</translation>
    </message>
    <message>
        <source>this dictionary lies among the logs, and names are taken from it</source>
        <translation>此字典与日志放在一起，名称取自该字典</translation>
    </message>
    <message>
        <source>this dictionary is of another database, and is not used</source>
        <translation>此字典属于另一个数据库，未使用</translation>
    </message>
    <message>
        <source>expected AL16UTF16 or UTF8, found &apos;{0}&apos;</source>
        <translation>应为 AL16UTF16 或 UTF8，实为 &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not Oracle&apos;s name for a database character set that can be read. If it is the database&apos;s, name no set: scripts then keep the exact bytes. If it is a slip, try {1}</source>
        <translation>&apos;{0}&apos; 不是可读取的 Oracle 数据库字符集名称。如果它确是数据库的字符集，请不要指定字符集，脚本将保留原始字节。如果是笔误，请尝试 {1}</translation>
    </message>
    <message>
        <source>decoded</source>
        <translation>已解码</translation>
    </message>
    <message>
        <source>it cannot be both the output and the resume file</source>
        <translation>它不能既是输出文件又是续传文件</translation>
    </message>
    <message>
        <source>there is no such file, but {0} is not empty; name its resume file, or remove it to start again</source>
        <translation>没有此文件，但 {0} 不为空；请指定其续传文件，或将其删除以重新开始</translation>
    </message>
    <message>
        <source>it was made with other options: {0}</source>
        <translation>它是用其他选项生成的：{0}</translation>
    </message>
    <message>
        <source>it was made for another database</source>
        <translation>它是为另一个数据库生成的</translation>
    </message>
    <message>
        <source>a dictionary of the earlier run is missing; give it again with --dictionary</source>
        <translation>缺少上次运行所用的字典；请用 --dictionary 再次指定</translation>
    </message>
    <message>
        <source>object {0} has new changes, but has lost its name; give a dictionary that has it</source>
        <translation>对象 {0} 有新的更改，但其名称已丢失；请提供包含它的字典</translation>
    </message>
    <message>
        <source>the filter needs the names of tables; give a dictionary with --dictionary</source>
        <translation>筛选条件需要表名；请用 --dictionary 提供字典</translation>
    </message>
    <message>
        <source>Row vector</source>
        <translation>行向量</translation>
    </message>
    <message>
        <source>transaction {0} at {1} (SCN {2})</source>
        <translation>事务 {0}，时间 {1} (SCN {2})</translation>
    </message>
    <message>
        <source>transaction {0} by {1} at {2} (SCN {3})</source>
        <translation>{1} 的事务 {0}，时间 {2} (SCN {3})</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1}</source>
        <translation>
            <numerusform>对 {1} 的 {0} 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>{0}, not committed in these logs: {1}</source>
        <translation>{0}，在这些日志中未提交：{1}</translation>
    </message>
    <message>
        <source>Undo record</source>
        <translation>还原记录</translation>
    </message>
    <message>
        <source>Vector {0}</source>
        <translation>向量 {0}</translation>
    </message>
    <message>
        <source>Bytes that form no vector</source>
        <translation>不构成向量的字节</translation>
    </message>
    <message>
        <source>Field {0}</source>
        <translation>字段 {0}</translation>
    </message>
    <message>
        <source>it is not a regular file; use standard output for a pipe</source>
        <translation>它不是常规文件；管道请使用标准输出</translation>
    </message>
    <message>
        <source>the output of the earlier run is gone</source>
        <translation>上次运行的输出已不存在</translation>
    </message>
    <message>
        <source>another run is writing it</source>
        <translation>另一次运行正在写入它</translation>
    </message>
    <message>
        <source>it is not the output of the earlier run, or was changed since</source>
        <translation>它不是上次运行的输出，或此后已被更改</translation>
    </message>
    <message>
        <source>another program has changed it</source>
        <translation>另一个程序更改了它</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Not decoded</source>
        <translation>未解码</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>at position {0}</source>
        <translation>位于位置 {0}</translation>
    </message>
    <message>
        <source>Supplemental column {0}</source>
        <translation>补充列 {0}</translation>
    </message>
    <message>
        <source>Old column {0}</source>
        <translation>列 {0} 的旧值</translation>
    </message>
    <message>
        <source>New column {0}</source>
        <translation>列 {0} 的新值</translation>
    </message>
    <message>
        <source>Row {0}: {1}</source>
        <translation>行 {0}：{1}</translation>
    </message>
    <message>
        <source>Split undo</source>
        <translation>拆分的还原记录</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|statement|statements}</source>
        <translation>
            <numerusform>{0} 条语句</numerusform>
        </translation>
    </message>
    <message>
        <source>another run is using it</source>
        <translation>另一次运行正在使用它</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Cluster key slot (cki)</source>
        <translation>簇键槽 (cki)</translation>
    </message>
    <message>
        <source>Stored size</source>
        <translation>存储大小</translation>
    </message>
    <message>
        <source>Head piece (hrid)</source>
        <translation>头片段 (hrid)</translation>
    </message>
    <message>
        <source>Next piece (nrid)</source>
        <translation>下一个片段 (nrid)</translation>
    </message>
    <message>
        <source>Compressed row</source>
        <translation>压缩行</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>第一列</translation>
    </message>
    <message>
        <source>Packed columns</source>
        <translation>打包的列</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Row sizes</source>
        <translation>各行的大小</translation>
    </message>
    <message>
        <source>Row headers</source>
        <translation>各行的行头</translation>
    </message>
    <message>
        <source>First column of each row</source>
        <translation>每行的第一列</translation>
    </message>
    <message>
        <source>Block-compressed rows</source>
        <translation>块压缩的行</translation>
    </message>
    <message>
        <source>it is the export that is being read, which is never overwritten</source>
        <translation>它是正在读取的导出文件，绝不会被覆盖</translation>
    </message>
    <message>
        <source>it is one of the inputs</source>
        <translation>它是输入文件之一</translation>
    </message>
    <message numerus="yes">
        <source>{0} with {1} {1|argument|arguments}</source>
        <translation>
            <numerusform>带 {1} 个参数的 {0}</numerusform>
        </translation>
    </message>
    <message>
        <source>invalid hex number: &apos;{0}&apos;</source>
        <translation>无效的十六进制数字：&apos;{0}&apos;</translation>
    </message>
    <message>
        <source>this name is never closed</source>
        <translation>此名称的引号没有闭合</translation>
    </message>
    <message>
        <source>this string is never closed</source>
        <translation>此字符串没有闭合</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>此注释没有结束</translation>
    </message>
    <message numerus="yes">
        <source>the subquery has to give {0} {0|column|columns}</source>
        <translation>
            <numerusform>子查询必须返回 {0} 列</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is neither in GROUP BY nor within an aggregate</source>
        <translation>{0} 既不在 GROUP BY 中，也不在聚合函数内</translation>
    </message>
    <message>
        <source>{0} is not in the select list, so a SELECT DISTINCT cannot be sorted by it</source>
        <translation>{0} 不在选择列表中，因此 SELECT DISTINCT 不能按它排序</translation>
    </message>
    <message numerus="yes">
        <source>expected {0} {0|field|fields}, but found {1}</source>
        <translation>
            <numerusform>应有 {0} 个字段，实有 {1} 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>says that the file has {0} {0|record|records}, but {1} are there</source>
        <translation>
            <numerusform>声称文件有 {0} 条记录，实有 {1} 条</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>says that {0} {0|row was|rows were} selected, but {1} are there</source>
        <translation>
            <numerusform>声称选择了 {0} 行，实有 {1} 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the spool says that {0} {0|row was|rows were} selected, but {1} were found</source>
        <translation>
            <numerusform>假脱机文件声称选择了 {0} 行，但找到 {1} 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a bug report takes at most {0} {0|record|records} and {1} MB; choose fewer</source>
        <translation>
            <numerusform>缺陷报告最多包含 {0} 条记录和 {1} MB；请少选一些</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data; --conflicts skip leaves that data alone, and --conflicts undo undoes {0|it|them} too</source>
        <translation>
            <numerusform>之后有 {0} 个事务更改了相同的数据；--conflicts skip 保持这些数据不变，--conflicts undo 则一并撤消这些事务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data, and {0|did not commit|not all committed} in these logs; add later logs, or leave that data alone with --conflicts skip</source>
        <translation>
            <numerusform>之后有 {0} 个事务更改了相同的数据，且并非都在这些日志中提交；请添加之后的日志，或用 --conflicts skip 保持这些数据不变</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at SCN {0}, {1} {1|row|rows} of {2} {1|trades its key|trade their keys}, and no single statement can do that</source>
        <translation>
            <numerusform>在 SCN {0} 处，{2} 的 {1} 行互换了键，而没有哪一条语句能做到这一点</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out {0} {0|change|changes} to {1}: {2}</source>
        <translation>
            <numerusform>已略去对 {1} 的 {0} 项更改：{2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data, and {0|is|are} not undone</source>
        <translation>
            <numerusform>之后有 {0} 个事务更改了相同的数据，且不会被撤消</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} that {0|is|are} open at the end of the logs changed the same data later; add later logs to see whether {0|it|they} committed</source>
        <translation>
            <numerusform>在日志末尾尚未结束的 {0} 个事务之后更改了相同的数据；请添加之后的日志，以查看它们是否已提交</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|change|changes} to {1} {0|logs|log} too little of {0|its|their} row or key to rule out a conflict</source>
        <translation>
            <numerusform>之后对 {1} 的 {0} 项更改记录的行或键信息太少，无法排除冲突</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} began before the first log here; add sequence {2} of thread {1}, and earlier ones if need be, or take the parts at hand with --include-incomplete</source>
        <translation>
            <numerusform>有 {0} 个事务开始于此处第一个日志之前；请添加线程 {1} 的序列 {2}，必要时再添加更早的日志，或用 --include-incomplete 包含现有部分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} began before the export; export again from an earlier SCN, or take the parts at hand with --include-incomplete</source>
        <translation>
            <numerusform>有 {0} 个事务开始于导出范围之前；请从更早的 SCN 重新导出，或用 --include-incomplete 包含现有部分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} {0|was|were} open across a gap or damage; add the missing redo, or take the parts at hand with --include-incomplete</source>
        <translation>
            <numerusform>有 {0} 个事务跨越了间隔或损坏处；请添加缺少的重做数据，或用 --include-incomplete 包含现有部分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} {0|is|are} not included, since {0|its|their} end is not in the logs; add the logs that hold it, or take {0|the transaction|them} with --include-open</source>
        <translation>
            <numerusform>有 {0} 个事务的结束不在日志中，因此未包含；请添加含有其结束的日志，或用 --include-open 包含它们</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the {0} {0|transaction|transactions} with selected changes between the bounds committed after them; bounds choose by the commit, so move the end to SCN {1}</source>
        <translation>
            <numerusform>所选更改位于范围内的 {0} 个事务是在范围之后提交的；范围按提交来选取，因此请将终点移到 SCN {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the logs or dictionaries have {0} {0|problem|problems}, so work may be missing; the first is {1}</source>
        <translation>
            <numerusform>日志或字典有 {0} 个问题，因此可能缺少部分操作；第一个是：{1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} may match the filter, but {0|its|their} user, host or program is not known; add the logs in which {0|its transaction|their transactions} began, or select by xid</source>
        <translation>
            <numerusform>{0} 项更改可能符合筛选条件，但其用户、主机或程序未知；请添加其事务开始所在的日志，或按 xid 选择</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} may match the filter, but {0|its|their} column {2} is not logged or not decoded; select {0|it|them} by key, rowid or xid</source>
        <translation>
            <numerusform>对 {1} 的 {0} 项更改可能符合筛选条件，但其列 {2} 未记录或未解码；请按键、rowid 或 xid 选择</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|is|are} not selected, because the column was called {2} then; test both names, joined by &apos;or&apos;</source>
        <translation>
            <numerusform>对 {1} 的 {0} 项更改未被选中，因为该列当时名为 {2}；请用 &apos;or&apos; 同时检查两个名称</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} may match the filter, but {0|its|their} table or its owner has no name; load a dictionary that has {1}</source>
        <translation>
            <numerusform>{0} 项更改可能符合筛选条件，但其表或所有者没有名称；请加载包含 {1} 的字典</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|matches|match} the filter, but scripts leave out system tables</source>
        <translation>
            <numerusform>对 {1} 的 {0} 项更改符合筛选条件，但脚本不包含系统表</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|matches|match} the filter, but the dictionary marks the table as Oracle-maintained; --confirm-table takes {0|the change|them}</source>
        <translation>
            <numerusform>对 {1} 的 {0} 项更改符合筛选条件，但字典将其标记为 Oracle 自身的表；--confirm-table 可将其包含</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data, and {0|is|are} undone too, {0|as|each as} a whole; no other conflicts up to SCN {1}</source>
        <translation>
            <numerusform>之后有 {0} 个事务更改了相同的数据，它们也将各自整体撤消；截至 SCN {1} 没有其他冲突</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the same transactions made {0} more {0|change|changes} to {1}, which {0|is|are} not selected; --whole-transactions takes {0|it|them}</source>
        <translation>
            <numerusform>相同的事务还对 {1} 做了 {0} 项未选中的更改；--whole-transactions 会包含它们</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|is|are} included, since a selected DELETE cascaded to {0|it|them}</source>
        <translation>
            <numerusform>已包含对 {1} 的 {0} 项更改，因为所选的 DELETE 级联到了它们</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} with selected changes between the bounds committed after them, and {0|is|are} not included</source>
        <translation>
            <numerusform>所选更改位于范围内的 {0} 个事务是在范围之后提交的，未包含在内</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} {0|is|are} still open in the online log, and {0|is|are} not included</source>
        <translation>
            <numerusform>有 {0} 个事务在联机日志中尚未结束，未包含在内</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} was created and dropped within the selection, so its {1} {1|change|changes} {1|needs no statement|need no statements}</source>
        <translation>
            <numerusform>{0} 在所选范围内创建后又被删除，因此其 {1} 项更改不需要语句</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|is|are} not selected, because {0|it neither sets nor logs|they neither set nor log} the column {2}</source>
        <translation>
            <numerusform>对 {1} 的 {0} 项更改未被选中，因为它们既未设置也未记录列 {2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to objects without a name, such as {1}, {0|is|are} taken not to be of the filter&apos;s tables</source>
        <translation>
            <numerusform>对 {1} 等无名称对象的 {0} 项更改被视为不属于筛选条件中的表</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file is cut short: it ends after {0} {0|byte|bytes}, inside its headers</source>
        <translation>
            <numerusform>文件被截断：在 {0} 字节处结束，文件头尚不完整</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file is cut short: it has {0} of its {1} {1|block|blocks}</source>
        <translation>
            <numerusform>文件被截断：应有 {1} 个块，只有 {0} 个</numerusform>
        </translation>
    </message>
    <message>
        <source>skipped: not a redo log</source>
        <translation>已跳过：不是重做日志</translation>
    </message>
    <message numerus="yes">
        <source>wrong checksum; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>校验和错误；已跳过 {0} 个块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only zeros where redo should be; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>应有重做之处全为零；已跳过 {0} 个块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>wrong block type or number; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>块类型或块号错误；已跳过 {0} 个块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left from an older log sequence; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>是较早日志序列的残留；已跳过 {0} 个块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>overwritten by a later log sequence; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>已被之后的日志序列覆盖；已跳过 {0} 个块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cut out of the file; {0} {0|block|blocks} missing</source>
        <translation>
            <numerusform>已从文件中删去；缺少 {0} 个块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file is cut short, or shrank after it was opened; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>文件被截断，或在打开后变小；已跳过 {0} 个块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1}; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>{1}；已跳过 {0} 个块</numerusform>
        </translation>
    </message>
    <message>
        <source>the open log ends inside an LWN (log write), which Oracle had not finished; its records are not mined</source>
        <translation>未关闭的日志结束于 Oracle 尚未完成的一个 LWN（日志写入）中；不挖掘其中的记录</translation>
    </message>
    <message>
        <source>its setting {0} has the unknown value &apos;{1}&apos;</source>
        <translation>其设置 {0} 的值 &apos;{1}&apos; 未知</translation>
    </message>
    <message>
        <source>the chart has no size</source>
        <translation>图表没有尺寸</translation>
    </message>
    <message numerus="yes">
        <source>{0} chosen {0|transaction|transactions}</source>
        <translation>
            <numerusform>{0} 个所选事务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} chosen {0|change|changes}</source>
        <translation>
            <numerusform>{0} 项所选更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions}</source>
        <translation>
            <numerusform>{0} 个事务</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} partial {0|rollback|rollbacks}</source>
        <translation>
            <numerusform>{0} 次部分回滚</numerusform>
        </translation>
    </message>
    <message>
        <source>Data header</source>
        <translation>数据头</translation>
    </message>
    <message>
        <source>Flags (0x40: compressed)</source>
        <translation>标志（0x40：已压缩）</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Start of free space</source>
        <translation>空闲空间起点</translation>
    </message>
    <message>
        <source>End of free space</source>
        <translation>空闲空间终点</translation>
    </message>
    <message>
        <source>Row directory</source>
        <translation>行目录</translation>
    </message>
    <message>
        <source>Cluster key slot (ckix)</source>
        <translation>簇键槽 (ckix)</translation>
    </message>
    <message>
        <source>Change in size</source>
        <translation>大小变化</translation>
    </message>
    <message>
        <source>Columns changed (nnew)</source>
        <translation>更改的列数 (nnew)</translation>
    </message>
    <message>
        <source>nothing shows that this dictionary is of the export&apos;s database and time</source>
        <translation>无法确认此字典属于该导出文件的数据库和时间</translation>
    </message>
    <message>
        <source>this dictionary does not say which database it is of</source>
        <translation>此字典未说明属于哪个数据库</translation>
    </message>
    <message>
        <source>this dictionary is of another incarnation, or of a copy of the database</source>
        <translation>此字典属于另一个化身或数据库的副本</translation>
    </message>
    <message>
        <source>this dictionary does not say at which SCN it was taken</source>
        <translation>此字典未说明取自哪个 SCN</translation>
    </message>
    <message>
        <source>this dictionary is of SCN {0}, before the logs begin, and lacks any DDL in between</source>
        <translation>此字典取自 SCN {0}，早于日志的开头，不含其间的 DDL</translation>
    </message>
    <message>
        <source>{0}; if it fits, name it with --dictionary</source>
        <translation>{0}；如果它适用，请用 --dictionary 指定</translation>
    </message>
    <message>
        <source>its dictionary was only found among the logs, and may not fit them; if it does, name it with --dictionary, or give --confirm-table</source>
        <translation>其字典只是在日志旁找到的，可能不适用；如果适用，请用 --dictionary 指定，或使用 --confirm-table</translation>
    </message>
    <message>
        <source>may be cut between two row pieces</source>
        <translation>可能被拆分到两个行片段中</translation>
    </message>
    <message>
        <source>it names or may alter {0}, which is remapped</source>
        <translation>它引用或可能更改已重映射的 {0}</translation>
    </message>
    <message>
        <source>SQL*Loader commits as it goes, and stops at the first row that it rejects. What it has loaded by then stays. Its exit status is 0 only if all rows are loaded.</source>
        <translation>SQL*Loader 边加载边提交，并在第一个被拒绝的行处停止。此前已加载的行会保留。只有全部行都已加载，退出状态才是 0。</translation>
    </message>
    <message numerus="yes">
        <source>The folder {1} has {0} {0|file|files}. Count again after copying it: for a file that is missing, SQL*Loader loads an empty LOB without an error.</source>
        <translation>
            <numerusform>文件夹 {1} 中有 {0} 个文件。复制后请重新清点：如果缺少文件，SQL*Loader 会加载空 LOB 且不报错。</numerusform>
        </translation>
    </message>
    <message>
        <source>the folder has no name</source>
        <translation>文件夹没有名称</translation>
    </message>
    <message>
        <source>it exists, and is not a folder</source>
        <translation>它已存在，且不是文件夹</translation>
    </message>
    <message>
        <source>the folder has files; name a new or an empty one</source>
        <translation>文件夹中已有文件；请指定新文件夹或空文件夹</translation>
    </message>
    <message>
        <source>Foreign key {0} needs the parent rows in {1}. Restore those first.</source>
        <translation>外键 {0} 需要 {1} 中的父行。请先恢复这些行。</translation>
    </message>
    <message>
        <source>Foreign key {0} refers to the table itself, and a row can come before its parent.</source>
        <translation>外键 {0} 引用该表自身，而某一行可能排在其父行之前。</translation>
    </message>
    <message>
        <source>The rows are added to those that the table has. Triggers and foreign keys act on them, even if the dictionary does not know of any.</source>
        <translation>这些行会追加到表中现有的行之后。触发器和外键会作用于它们，即使字典中没有记录。</translation>
    </message>
    <message>
        <source>Foreign key {0} passed each DELETE on to {1} (ON DELETE {2}). Those rows are not restored.</source>
        <translation>外键 {0} 已把每个 DELETE 传递到 {1}（ON DELETE {2}）。那些行不会被恢复。</translation>
    </message>
    <message>
        <source>the table has another column {0} now</source>
        <translation>该表现在有另一个名为 {0} 的列</translation>
    </message>
    <message>
        <source>CREATE TABLE commits all before it, and cannot be rolled back. If it fails, do not go on.</source>
        <translation>CREATE TABLE 会提交它之前的一切，且无法回滚。如果它失败，请不要继续。</translation>
    </message>
    <message>
        <source>Keys and ROWIDs are those of the time of the drop. A row that has moved or has another key is not found by them, and a newer row can have taken them.</source>
        <translation>键和 ROWID 都是删除列时的值。已移动或已更改键的行无法通过它们找到，而且它们可能已被较新的行占用。</translation>
    </message>
    <message numerus="yes">
        <source>It commits after every {0} {0|row|rows}. An error rolls back only the rest.</source>
        <translation>
            <numerusform>脚本每 {0} 行提交一次。出错时只回滚尚未提交的部分。</numerusform>
        </translation>
    </message>
    <message>
        <source>The table stays after the trial run, so make the next script without --create.</source>
        <translation>试运行后该表会保留，因此生成下一个脚本时不要加 --create。</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row has|rows have} the same {1} as another</source>
        <translation>
            <numerusform>有 {0} 行的 {1} 与另一行相同</numerusform>
        </translation>
    </message>
    <message>
        <source>some rows have NULL in {0}</source>
        <translation>有些行的 {0} 为 NULL</translation>
    </message>
    <message>
        <source>some values of {0} do not fit {1}</source>
        <translation>{0} 的部分值不适合 {1}</translation>
    </message>
    <message>
        <source>it has no column {0}</source>
        <translation>它没有列 {0}</translation>
    </message>
    <message>
        <source>its column {0} is {1}, and may not hold the values of a {2}</source>
        <translation>它的列 {0} 是 {1}，可能容纳不下 {2} 的值</translation>
    </message>
    <message>
        <source>its column {0} is NOT NULL, and the rows have no value for it</source>
        <translation>它的列 {0} 为 NOT NULL，而这些行没有该列的值</translation>
    </message>
    <message>
        <source>{0} as of {1}</source>
        <translation>{1} 时的 {0}</translation>
    </message>
    <message>
        <source>{0} as of SCN {1}</source>
        <translation>SCN {1} 时的 {0}</translation>
    </message>
    <message>
        <source>{0} as of SCN {1} ({2})</source>
        <translation>SCN {1} ({2}) 时的 {0}</translation>
    </message>
    <message>
        <source>{0}, just before a partition was removed or exchanged</source>
        <translation>{0}，即分区被移除或交换之前</translation>
    </message>
    <message>
        <source>{0}, just before it was dropped</source>
        <translation>{0}，即被删除之前</translation>
    </message>
    <message>
        <source>{0}, just before it was truncated</source>
        <translation>{0}，即被截断之前</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} 及另外 {1} 项</translation>
    </message>
    <message>
        <source>there is no CREATE TABLE for {0}: {1}</source>
        <translation>无法为 {0} 生成 CREATE TABLE：{1}</translation>
    </message>
    <message>
        <source>{0} stands in for {1}. It has to exist, with the same columns, and with the rows that are updated or deleted.</source>
        <translation>{0} 代替 {1}。它必须已存在，具有相同的列，并包含要更新或删除的行。</translation>
    </message>
    <message>
        <source>the workbook cannot be made: {0}</source>
        <translation>无法生成工作簿：{0}</translation>
    </message>
    <message>
        <source>it depends on a change to a key that --only-columns does not name</source>
        <translation>它依赖于对 --only-columns 未指定的键的更改</translation>
    </message>
    <message>
        <source>an INSERT or DELETE cannot be cut to some columns; select it in a script without --only-columns</source>
        <translation>INSERT 或 DELETE 无法限定于部分列；请在不带 --only-columns 的脚本中选择它</translation>
    </message>
    <message>
        <source>it follows the DDL at SCN {0}, which is held back; give --include-drops to run both, end before it with --end-scn, or use redoscope-cli restore</source>
        <translation>它位于 SCN {0} 处未执行的 DDL 之后；请指定 --include-drops 以同时执行两者，用 --end-scn 在该 DDL 之前结束，或使用 redoscope-cli restore</translation>
    </message>
    <message>
        <source>it follows the DDL at SCN {0}, which removes data and is left out; end before it with --end-scn, or use redoscope-cli restore</source>
        <translation>它位于 SCN {0} 处会删除数据且已略过的 DDL 之后；请用 --end-scn 在该 DDL 之前结束，或使用 redoscope-cli restore</translation>
    </message>
    <message>
        <source>no DDL in the logs accounts for it</source>
        <translation>日志中没有与之对应的 DDL</translation>
    </message>
    <message>
        <source>the DDL is not in the logs, and the dictionary is from after the drop</source>
        <translation>日志中没有 DDL，且字典来自删除之后</translation>
    </message>
    <message>
        <source>the DDL is not in the logs, and they have the position of {0}</source>
        <translation>日志中没有 DDL，而这些值位于 {0} 的位置</translation>
    </message>
    <message>
        <source>the DDL is not in the logs, and no dictionary has a column at their position</source>
        <translation>日志中没有 DDL，也没有字典在该位置上有列</translation>
    </message>
    <message>
        <source>{0} is too large for a script; --loader can write it</source>
        <translation>{0} 太大，无法写入脚本；--loader 可以写出它</translation>
    </message>
    <message>
        <source>the table {0}</source>
        <translation>表 {0}</translation>
    </message>
    <message>
        <source>SQL*Loader may convert characters of {0} to others; restore them with a script</source>
        <translation>SQL*Loader 可能把 {0} 中的字符转换成其他字符；请用脚本恢复</translation>
    </message>
    <message>
        <source>SQL*Loader may not load the value of {0} exactly; try a script</source>
        <translation>SQL*Loader 可能无法准确加载 {0} 的值；请尝试使用脚本</translation>
    </message>
    <message>
        <source>SQL*Loader discards a row that has only NULL; restore it with a script</source>
        <translation>SQL*Loader 会丢弃全为 NULL 的行；请用脚本恢复</translation>
    </message>
    <message>
        <source>the deleted rows of {0}</source>
        <translation>{0} 中被删除的行</translation>
    </message>
    <message>
        <source>the values of the dropped column {0} of {1}</source>
        <translation>{1} 中已删除列 {0} 的值</translation>
    </message>
    <message>
        <source>{0}; only those of the chosen changes</source>
        <translation>{0}；仅限所选更改的行</translation>
    </message>
    <message>
        <source>{0}; only those with a change where {1}</source>
        <translation>{0}；仅限有更改满足 {1} 的行</translation>
    </message>
    <message>
        <source>{0}; only where {1}</source>
        <translation>{0}；仅限 {1}</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row|rows}: {1} whole, {2} partial</source>
        <translation>
            <numerusform>{0} 行：完整 {1}，不完整 {2}</numerusform>
        </translation>
    </message>
    <message>
        <source>the end of its transaction is not in the logs</source>
        <translation>日志中没有其事务的结尾</translation>
    </message>
    <message>
        <source>the table is index-organized</source>
        <translation>该表是索引组织表</translation>
    </message>
    <message>
        <source>a row lost more values than the columns that are known to have been dropped</source>
        <translation>某一行被移除的值多于已知被删除的列</translation>
    </message>
    <message>
        <source>a value cannot be of its type; load a dictionary from just before the drop</source>
        <translation>有一个值不可能是该列的类型；请加载删除之前不久的字典</translation>
    </message>
    <message>
        <source>the DDL is not in the logs, and no dictionary tells the column&apos;s position</source>
        <translation>日志中没有 DDL，也没有字典给出该列的位置</translation>
    </message>
    <message>
        <source>it is stored column {0}, but a value was removed as column {1} of its row piece; load a dictionary from just before the drop</source>
        <translation>它是第 {0} 个存储列，但有一个值是作为其行片段的第 {1} 列被移除的；请加载删除之前不久的字典</translation>
    </message>
    <message>
        <source>several columns were dropped at once, and their positions are not known; load a dictionary from just before the drop</source>
        <translation>同时删除了多列，且它们的位置未知；请加载删除之前不久的字典</translation>
    </message>
    <message>
        <source>several columns were dropped at once, and the positions in the redo are not exactly theirs</source>
        <translation>同时删除了多列，而重做数据中的位置与这些列不完全一致</translation>
    </message>
    <message>
        <source>neither the ROWID nor the key is known</source>
        <translation>ROWID 和键都未知</translation>
    </message>
    <message>
        <source>the row may have columns that the definition lacks</source>
        <translation>该行可能含有定义中没有的列</translation>
    </message>
    <message>
        <source>two columns are named {0}</source>
        <translation>有两列都名为 {0}</translation>
    </message>
    <message>
        <source>the columns of the table are not known; load a dictionary that has them</source>
        <translation>该表的列未知；请加载包含这些列的字典</translation>
    </message>
    <message>
        <source>the type of column {0} is only a guess; confirm it, or load a dictionary</source>
        <translation>列 {0} 的类型只是推测；请确认该类型或加载字典</translation>
    </message>
    <message>
        <source>the export does not show whether column {0} holds numbers or text; load a dictionary</source>
        <translation>导出文件无法表明列 {0} 存放的是数字还是文本；请加载字典</translation>
    </message>
    <message>
        <source>column {0} has a type that Redoscope cannot declare: {1}</source>
        <translation>Redoscope 无法声明列 {0} 的类型：{1}</translation>
    </message>
    <message>
        <source>The key on {0} is left out, since its columns may not fit an index.</source>
        <translation>已略去 {0} 上的键，因为索引可能容纳不下这些列。</translation>
    </message>
    <message>
        <source>Encrypted in the original, but NOT encrypted in the copy: {0}.</source>
        <translation>在原表中已加密，但在副本中未加密：{0}。</translation>
    </message>
    <message>
        <source>The exact size is not known, so the widest is used: {0}.</source>
        <translation>确切大小未知，因此使用最大值：{0}。</translation>
    </message>
    <message>
        <source>The length of CHAR is not known, so VARCHAR2 is used, which adds no blanks: {0}.</source>
        <translation>CHAR 的长度未知，因此使用不会填充空格的 VARCHAR2：{0}。</translation>
    </message>
    <message>
        <source>NOT NULL is not known, so NULL is allowed: {0}.</source>
        <translation>是否为 NOT NULL 未知，因此允许 NULL：{0}。</translation>
    </message>
    <message>
        <source>Identity columns become ordinary ones: {0}.</source>
        <translation>标识列变为普通列：{0}。</translation>
    </message>
    <message>
        <source>Defaults are left out: {0}.</source>
        <translation>已略去默认值：{0}。</translation>
    </message>
    <message>
        <source>The dictionary does not tell which columns had a default. None has one here.</source>
        <translation>字典无法表明哪些列有默认值。此处各列均无默认值。</translation>
    </message>
    <message>
        <source>No primary key is known. Some kinds of dictionary list no keys.</source>
        <translation>没有已知的主键。某些种类的字典不列出键。</translation>
    </message>
    <message>
        <source>The columns of a key may have been in another order.</source>
        <translation>键中各列的原有顺序可能不同。</translation>
    </message>
    <message>
        <source>Foreign keys are left out: {0}.</source>
        <translation>已略去外键：{0}。</translation>
    </message>
    <message>
        <source>Triggers are left out: {0}.</source>
        <translation>已略去触发器：{0}。</translation>
    </message>
    <message>
        <source>The original was index-organized. The copy is a heap table.</source>
        <translation>原表是索引组织表。副本是堆表。</translation>
    </message>
    <message>
        <source>The original was in a cluster. The copy is a heap table.</source>
        <translation>原表位于聚簇中。副本是堆表。</translation>
    </message>
    <message>
        <source>The database needs MAX_STRING_SIZE = EXTENDED for: {0}.</source>
        <translation>以下各列要求数据库设置 MAX_STRING_SIZE = EXTENDED：{0}。</translation>
    </message>
    <message>
        <source>Some names are not ASCII, so the client has to read the statement as UTF-8.</source>
        <translation>部分名称不是 ASCII，因此客户端必须按 UTF-8 读取该语句。</translation>
    </message>
    <message>
        <source>A name has an ampersand, so SQL*Plus needs SET DEFINE OFF.</source>
        <translation>名称中含有与号，因此 SQL*Plus 需要 SET DEFINE OFF。</translation>
    </message>
    <message>
        <source>its DELETE could reach the original of {0}, which is remapped; remap this table too</source>
        <translation>其 DELETE 可能波及已重映射的 {0} 的原表；请同时重映射此表</translation>
    </message>
    <message>
        <source>Run it in the table&apos;s pluggable database.</source>
        <translation>请在该表所在的可插拔数据库中运行。</translation>
    </message>
    <message>
        <source>Run it in the pluggable database {0}.</source>
        <translation>请在可插拔数据库 {0} 中运行。</translation>
    </message>
    <message>
        <source>Recycle bin</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>Works while the table is in DBA_RECYCLEBIN, and overwrites nothing. If the name is in use again, add RENAME TO and a new name. Foreign keys do not come back.</source>
        <translation>只要该表仍在 DBA_RECYCLEBIN 中即可使用，且不会覆盖任何内容。如果该名称已被再次使用，请添加 RENAME TO 和新名称。外键不会恢复。</translation>
    </message>
    <message>
        <source>Flashback query</source>
        <translation>闪回查询</translation>
    </message>
    <message>
        <source>Shows the table as it was, or copies it into a new one, and overwrites nothing. Needs the FLASHBACK privilege and undo that reaches back so far. Later DDL on the table can prevent it.</source>
        <translation>显示该表当时的内容，或将其复制到新表，不会覆盖任何内容。需要 FLASHBACK 权限，以及能回溯到该时刻的还原数据。之后对该表执行的 DDL 可能使其无法进行。</translation>
    </message>
    <message>
        <source>Flashback table</source>
        <translation>闪回表</translation>
    </message>
    <message>
        <source>Sets the whole table back, so ALL later changes to it are lost, and ROWIDs change. Needs what a flashback query needs, the ALTER privilege, and Enterprise Edition.</source>
        <translation>将整个表回退，因此之后对它的所有更改都会丢失，ROWID 也会改变。除闪回查询所需的条件外，还需要 ALTER 权限和 Enterprise Edition。</translation>
    </message>
    <message>
        <source>Table recovery with RMAN</source>
        <translation>使用 RMAN 恢复表</translation>
    </message>
    <message>
        <source>Recovers a copy under a new name, and overwrites nothing. Needs Enterprise Edition 12.1 or later, a backup from before that SCN with the archived logs since, and disk space for an auxiliary instance. Fill in what is in angle brackets, and run it in RMAN, connected to the root if there is one.</source>
        <translation>以新名称恢复一份副本，不会覆盖任何内容。需要 Enterprise Edition 12.1 或更高版本、早于该 SCN 的备份及其后的归档日志，以及供辅助实例使用的磁盘空间。请填写尖括号中的内容，并在 RMAN 中运行；如有根容器，请连接到根容器。</translation>
    </message>
    <message>
        <source>a workbook has room for {0} columns, and the table has {1}; save it as CSV</source>
        <translation>工作簿最多容纳 {0} 列，而该表有 {1} 列；请另存为 CSV</translation>
    </message>
    <message>
        <source>an export does not hold the values of a dropped column; open the redo logs themselves</source>
        <translation>导出文件不含已删除列的值；请直接打开重做日志</translation>
    </message>
    <message>
        <source>neither the logs nor a dictionary show a column {0}</source>
        <translation>日志和字典中都没有列 {0}</translation>
    </message>
    <message>
        <source>these logs do not show that {0} was dropped</source>
        <translation>这些日志未显示 {0} 已被删除</translation>
    </message>
    <message>
        <source>{0} was only set unused, which logs no values; its rows still store them, and DROP UNUSED COLUMNS would log them</source>
        <translation>{0} 只是被设为未使用，该操作不记录任何值；这些值仍存储在行中，执行 DROP UNUSED COLUMNS 时才会记录</translation>
    </message>
    <message>
        <source>{0} was dropped, but these logs hold none of its values: no row stored it, or the logs lack the rest of the drop</source>
        <translation>{0} 已被删除，但这些日志中没有它的任何值：没有行存储该列，或日志缺少删除操作的其余部分</translation>
    </message>
    <message>
        <source>the redo of the drop of {0} cannot be read: {1}</source>
        <translation>无法读取删除 {0} 的重做数据：{1}</translation>
    </message>
    <message>
        <source>the removed values cannot be told to be those of {0}: {1}</source>
        <translation>无法确定被移除的值属于 {0}：{1}</translation>
    </message>
    <message>
        <source>the type of {0} is not known, so its values are in hex; load a dictionary from just before SCN {1}</source>
        <translation>{0} 的类型未知，因此其值以十六进制显示；请加载 SCN {1} 之前不久的字典</translation>
    </message>
    <message>
        <source>the drop of {0} may have begun before these logs, so values can be missing; add earlier logs</source>
        <translation>{0} 的删除可能在这些日志之前就已开始，因此可能缺少值；请添加更早的日志</translation>
    </message>
    <message>
        <source>the logs have a gap or damage during the drop of {0}, so values can be missing</source>
        <translation>删除 {0} 期间日志存在间隔或损坏，因此可能缺少值</translation>
    </message>
    <message>
        <source>the end of the drop of {0} is not in these logs, so values can be missing; add later logs</source>
        <translation>这些日志不含 {0} 删除操作的结尾，因此可能缺少值；请添加更晚的日志</translation>
    </message>
    <message numerus="yes">
        <source>{0} removed {0|value is|values are} left out, and may be of {1}: {2}</source>
        <translation>
            <numerusform>有 {0} 个被移除的值未列出，它们可能属于 {1}：{2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|value|values} of {1} lay in a later piece of a chained row, whose ROWID the logs do not tell</source>
        <translation>
            <numerusform>{1} 有 {0} 个值位于链接行的后续片段中，日志未给出其 ROWID</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|value|values} of {1} may have been cut between two row pieces, and {0|counts|count} as not logged</source>
        <translation>
            <numerusform>{1} 有 {0} 个值可能被拆分到两个行片段中，按未记录处理</numerusform>
        </translation>
    </message>
    <message>
        <source>the DDL of the drop is not in these logs; the values are taken to be of {0} because they have its position</source>
        <translation>这些日志中没有该删除操作的 DDL；由于位置相符，这些值被视为属于 {0}</translation>
    </message>
    <message>
        <source>a row that had migrated, and that no earlier change in the logs touches, is listed under the address of its data and not under its ROWID</source>
        <translation>已迁移且日志中没有更早更改涉及的行，按其数据所在地址列出，而非按其 ROWID</translation>
    </message>
    <message>
        <source>rows that did not store {0} are not listed; in them it was NULL, or the default with which it was added</source>
        <translation>未存储 {0} 的行不会列出；在这些行中该列为 NULL，或为添加该列时的默认值</translation>
    </message>
    <message numerus="yes">
        <source>{0} was truncated, dropped, renamed or replaced at SCN {1}, after {2} {2|change|changes} that {2|is|are} selected; --conflicts skip leaves {2|it|those} out, and after a TRUNCATE or DROP, --conflicts warn brings deleted rows back; redoscope-cli restore brings the rows that the logs hold into a side table</source>
        <translation>
            <numerusform>{0} 在 SCN {1} 被截断、删除、重命名或替换，此前有 {2} 项所选更改；--conflicts skip 会略过它们，在 TRUNCATE 或 DROP 之后，--conflicts warn 会恢复已删除的行；redoscope-cli restore 可将日志中的行恢复到另一张表</numerusform>
        </translation>
    </message>
    <message>
        <source>--remap-table names a table that neither the dictionary nor the selected changes have: {0}</source>
        <translation>--remap-table 指定的表在字典和所选更改中都不存在：{0}</translation>
    </message>
    <message>
        <source>in --remap-table, {0} can be {1} or {2}; give its owner and its newest name, or narrow the selection</source>
        <translation>在 --remap-table 中，{0} 可能是 {1} 或 {2}；请给出其所有者和最新名称，或缩小选择范围</translation>
    </message>
    <message>
        <source>--remap-table gives {0} two names, {1} and {2}</source>
        <translation>--remap-table 为 {0} 指定了两个名称：{1} 和 {2}</translation>
    </message>
    <message>
        <source>{0} cannot be written as {1}, since its rows would mix with those of {2}; give --remap-table another name</source>
        <translation>{0} 不能写为 {1}，否则其行会与 {2} 的行混在一起；请为 --remap-table 指定其他名称</translation>
    </message>
    <message>
        <source>--only-columns names a column that no selected table has: {0}</source>
        <translation>--only-columns 指定的列在所选的表中都不存在：{0}</translation>
    </message>
    <message>
        <source>column {0} of {1} has been dropped, so an undo cannot set it; redoscope-cli rows --dropped-column shows what it held</source>
        <translation>{1} 的列 {0} 已被删除，撤消无法设置它；redoscope-cli rows --dropped-column 可显示它原有的值</translation>
    </message>
    <message>
        <source>DDL cannot be cut to some columns, so --only-columns excludes --include-ddl</source>
        <translation>DDL 无法限定于部分列，因此 --only-columns 不能与 --include-ddl 同用</translation>
    </message>
    <message>
        <source>no statement can undo the DDL at SCN {0}, but redoscope-cli restore brings back the rows that the logs hold: {1}</source>
        <translation>没有语句能撤消 SCN {0} 处的 DDL，但 redoscope-cli restore 可恢复日志中的行：{1}</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} would remove data that the script has rebuilt, and is run only with --include-drops: {1}</source>
        <translation>SCN {0} 处的 DDL 会删除脚本已重建的数据，仅在指定 --include-drops 时才执行：{1}</translation>
    </message>
    <message>
        <source>{0} refers to {1}, but only that is remapped, so the script may stop at the foreign key; remap both, or select only one</source>
        <translation>{0} 引用了 {1}，但只有后者被重映射，脚本可能因外键而停止；请同时重映射两者，或只选择其中之一</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} would drop a table that the script has rebuilt, and is run only with --include-drops: {1}</source>
        <translation>SCN {0} 处的 DDL 会删除脚本已重建的表，仅在指定 --include-drops 时才执行：{1}</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|update|updates} of {1} {0|sets|set} other columns too, which stay as they are</source>
        <translation>
            <numerusform>对 {1} 的 {0} 项更新还设置了其他列，这些列保持不变</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|sets|set} no column of --only-columns, and {0|gets no statement|get no statements}</source>
        <translation>
            <numerusform>对 {1} 的 {0} 项更改未设置 --only-columns 中的任何列，因此不生成语句</numerusform>
        </translation>
    </message>
    <message>
        <source>column {0} of {1} is set too, where an update changed it together with a chosen column of the same key</source>
        <translation>若某项更新将 {1} 的列 {0} 与同一键中的所选列一起更改，则也会设置该列</translation>
    </message>
    <message>
        <source>{0} is remapped, but none of its rows is selected</source>
        <translation>{0} 已被重映射，但未选择它的任何行</translation>
    </message>
    <message>
        <source>the names or types of the columns of {0} are not known for certain; load a dictionary that has the table, with --dictionary</source>
        <translation>无法确定 {0} 各列的名称或类型；请用 --dictionary 加载包含该表的字典</translation>
    </message>
    <message>
        <source>the name {0} has characters that a script cannot hold safely</source>
        <translation>名称 {0} 中含有无法安全写入脚本的字符</translation>
    </message>
    <message>
        <source>the values of a dropped column go into a side table; name a new one with --into, and add --create</source>
        <translation>已删除列的值要写入另一张表；请用 --into 指定一个新表，并加上 --create</translation>
    </message>
    <message>
        <source>{0} exists at the end of the logs, and is never replaced; give --into a new name</source>
        <translation>{0} 在日志末尾仍然存在，且绝不会被替换；请为 --into 指定新名称</translation>
    </message>
    <message>
        <source>no CREATE TABLE can be written for {0}: {1}</source>
        <translation>无法为 {0} 写出 CREATE TABLE：{1}</translation>
    </message>
    <message>
        <source>{0} cannot take the rows: {1}; restore them to a new table, with --into and --create</source>
        <translation>{0} 无法容纳这些行：{1}；请用 --into 和 --create 把它们恢复到新表</translation>
    </message>
    <message>
        <source>there is no row of {0} that can be restored</source>
        <translation>{0} 没有可以恢复的行</translation>
    </message>
    <message>
        <source>SQL*Loader has no safe field for column {0}, of type {1}; leave out --loader, and restore with a script</source>
        <translation>SQL*Loader 没有适用于列 {0}（类型 {1}）的安全字段；请去掉 --loader，改用脚本恢复</translation>
    </message>
    <message>
        <source>the rows are from Dameng, and SQL*Loader is for Oracle; leave out --loader, and restore with a script</source>
        <translation>这些行来自达梦，而 SQL*Loader 用于 Oracle；请去掉 --loader，改用脚本恢复</translation>
    </message>
    <message numerus="yes">
        <source>left out {0} partial {0|row|rows}; the logs lack values of {1}</source>
        <translation>
            <numerusform>已略去 {0} 个不完整的行；日志中缺少 {1} 的值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out {0} {0|row|rows}: {1}</source>
        <translation>
            <numerusform>已略去 {0} 行：{1}</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is created without the key ({1}): {2}</source>
        <translation>创建 {0} 时不带键（{1}）：{2}</translation>
    </message>
    <message>
        <source>{0} is created without NOT NULL on {1}, since some rows have NULL there</source>
        <translation>创建 {0} 时 {1} 不带 NOT NULL，因为有些行在该列为 NULL</translation>
    </message>
    <message>
        <source>{0} is created with a wider column than the dictionary has: {1}</source>
        <translation>创建 {0} 时使用比字典中更宽的列：{1}</translation>
    </message>
    <message numerus="yes">
        <source>the key of {0} {0|row|rows} is not known; the side table has NULL for it, and only the ROWID tells the row</source>
        <translation>
            <numerusform>有 {0} 行的键未知；另一张表中其键为 NULL，只能靠 ROWID 确定是哪一行</numerusform>
        </translation>
    </message>
    <message>
        <source>the dictionary does not have the columns of {0}; it has to exist and to fit the rows, or add --create</source>
        <translation>字典中没有 {0} 的列；该表必须已存在且能容纳这些行，否则请加上 --create</translation>
    </message>
    <message>
        <source>{0} can mean {1}; give the owner, or add con_id to the filter</source>
        <translation>{0} 可能指 {1}；请给出所有者，或在筛选条件中加入 con_id</translation>
    </message>
    <message>
        <source>the selected changes deleted from several tables that have had the name {0}; narrow them with --start-scn or --end-scn</source>
        <translation>所选更改删除了多个曾名为 {0} 的表中的行；请用 --start-scn 或 --end-scn 缩小范围</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} lies between the selected DELETEs, and after it a name can mean another table or column; select each side with --start-scn and --end-scn: {1}</source>
        <translation>SCN {0} 处的 DDL 位于所选的 DELETE 之间，其后同一名称可能指另一张表或另一列；请用 --start-scn 和 --end-scn 分别选择前后两段：{1}</translation>
    </message>
    <message>
        <source>{0} is outside these logs, which reach from SCN {1} ({2}) to SCN {3} ({4})</source>
        <translation>{0} 不在这些日志的范围内，日志从 SCN {1} ({2}) 到 SCN {3} ({4})</translation>
    </message>
    <message>
        <source>the server&apos;s clock was set back, and showed {0} twice; give an SCN</source>
        <translation>服务器时钟曾被回拨，{0} 出现了两次；请给出 SCN</translation>
    </message>
    <message>
        <source>{0} did not exist yet; it was created at SCN {1}</source>
        <translation>{0} 当时尚不存在；它创建于 SCN {1}</translation>
    </message>
    <message>
        <source>{0} did not exist any more; for its last rows, give --as-of {1}</source>
        <translation>{0} 当时已不存在；要得到其最后的行，请指定 --as-of {1}</translation>
    </message>
    <message>
        <source>the definition of {0} may not fit its redo: {1}</source>
        <translation>{0} 的定义可能与其重做记录不符：{1}</translation>
    </message>
    <message>
        <source>{0} has no column {1} at that point</source>
        <translation>{0} 在该时间点没有列 {1}</translation>
    </message>
    <message>
        <source>the logs do not hold the whole life of {0}, so rows that they never touch are missing</source>
        <translation>日志未涵盖 {0} 的整个生命周期，因此缺少日志从未涉及的行</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row is|rows are} partial: some of {0|its|their} values are not logged, or not decoded</source>
        <translation>
            <numerusform>{0} 行不完整：部分值未记录或未解码</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row is|rows are} left out, since changes that the logs lack, or do not tie to a row, may lie between {0|its|their} own and that point; --include-incomplete gives {0|it|them} as seen</source>
        <translation>
            <numerusform>{0} 行被略去，因为在其自身的更改与该时间点之间，可能有日志缺失或未关联到行的更改；--include-incomplete 按所见给出这些行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row is|rows are} given as seen, although changes that the logs lack, or do not tie to a row, may have altered {0|it|them}</source>
        <translation>
            <numerusform>{0} 行按所见给出，但日志缺失或未关联到行的更改可能已改变它们</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|is|are} not decoded, so rows may be missing</source>
        <translation>
            <numerusform>对 {1} 的 {0} 项更改未解码，因此可能缺少行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change is|changes are} to objects that no dictionary names, and may be to {1} or its partitions</source>
        <translation>
            <numerusform>{0} 项更改针对的对象不在任何字典中，可能属于 {1} 或其分区</numerusform>
        </translation>
    </message>
    <message>
        <source>an export holds only what its query selected; unless that was every change to {0}, values can be out of date</source>
        <translation>导出文件只包含其查询所选的内容；除非它包含对 {0} 的全部更改，否则值可能已过时</translation>
    </message>
    <message>
        <source>{0} has also had the name {1}, and the export has those changes as another table; ask for that too</source>
        <translation>{0} 也曾名为 {1}，导出文件把那些更改当作另一张表；请同时查询该表</translation>
    </message>
    <message>
        <source>redo is missing between the definition of {0} and its rows, and they do not end with its last column, so values may be under the wrong names; give a dictionary of their time, or --confirm-table if no column was dropped</source>
        <translation>{0} 的定义与其行之间缺少重做记录，且这些行并非以其最后一列结束，因此值可能位于错误的列名下；请提供当时的字典，若未删除过列可指定 --confirm-table</translation>
    </message>
    <message>
        <source>some changes to {0} are not used: {1}</source>
        <translation>对 {0} 的部分更改未被使用：{1}</translation>
    </message>
    <message>
        <source>no dictionary has {0}, so its values are in hex; load one with --dictionary</source>
        <translation>没有字典包含 {0}，因此其值以十六进制显示；请用 --dictionary 加载字典</translation>
    </message>
    <message>
        <source>the column types of {0} are guessed</source>
        <translation>{0} 的列类型是推测的</translation>
    </message>
    <message>
        <source>{0} has columns that its definition lacks; load a dictionary of that time</source>
        <translation>{0} 有其定义中没有的列；请加载当时的字典</translation>
    </message>
    <message>
        <source>the earlier rows also had the column {0}, which was dropped before the last DELETE; for its values, end the selection before that</source>
        <translation>较早的行还有列 {0}，它在最后一次 DELETE 之前被删除；要得到其值，请在那之前结束选择</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row is|rows are} left out, since {0|it lacks|they lack} a value that the filter tests</source>
        <translation>
            <numerusform>{0} 行被略去，因为缺少筛选条件所检查的值</numerusform>
        </translation>
    </message>
    <message>
        <source>the logs hold the whole life of {0} from SCN {1}, when it had no rows</source>
        <translation>日志涵盖 {0} 自 SCN {1}（当时没有行）起的整个生命周期</translation>
    </message>
    <message>
        <source>the logs do not hold the whole life of {0}; rows that they never touch cannot be known</source>
        <translation>日志未涵盖 {0} 的整个生命周期；日志从未涉及的行无从得知</translation>
    </message>
    <message>
        <source>{0} also lost rows at SCN {1} ({2}); for those, give --as-of {3}</source>
        <translation>{0} 在 SCN {1} ({2}) 也丢失过行；要得到它们，请指定 --as-of {3}</translation>
    </message>
    <message>
        <source>{0} was changed after that; for its rows at the end of the logs, give --as-of {1}</source>
        <translation>{0} 在那之后还有更改；要得到日志末尾时的行，请指定 --as-of {1}</translation>
    </message>
    <message>
        <source>no selected change deleted a row of {0}</source>
        <translation>所选更改均未删除 {0} 的行</translation>
    </message>
    <message>
        <source>{0} was dropped or truncated at {1}; for those rows, leave out --deleted</source>
        <translation>{0} 于 {1} 被删除或截断；要得到那些行，请去掉 --deleted</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|value has|values have} only a ROWID, since no change logs the key of {0|its|their} row</source>
        <translation>
            <numerusform>{0} 个值只有 ROWID，因为没有更改记录其所在行的键</numerusform>
        </translation>
    </message>
    <message>
        <source>these cannot go back into {0} itself; name a side table with --into</source>
        <translation>这些不能放回 {0} 本身；请用 --into 指定辅助表</translation>
    </message>
    <message>
        <source>{0} exists at the end of the logs, so it cannot be created; name a side table with --into</source>
        <translation>{0} 在日志末尾时存在，因此无法创建；请用 --into 指定辅助表</translation>
    </message>
    <message>
        <source>{0} may still have these rows; name a side table with --into, or take changes back with script --undo</source>
        <translation>{0} 中可能仍有这些行；请用 --into 指定辅助表，或用 script --undo 撤消更改</translation>
    </message>
    <message numerus="yes">
        <source>{1} has got {0} {0|row|rows} since it was emptied; name a side table with --into</source>
        <translation>
            <numerusform>{1} 在清空后又有了 {0} 行；请用 --into 指定辅助表</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} or one of its columns has been renamed or dropped since then; name a side table with --into</source>
        <translation>{0} 或其某一列此后已被重命名或删除；请用 --into 指定辅助表</translation>
    </message>
    <message>
        <source>other changes stand against putting these rows back into {0}; name a side table with --into, or see them with script --undo</source>
        <translation>其他更改妨碍将这些行放回 {0}；请用 --into 指定辅助表，或用 script --undo 查看它们</translation>
    </message>
    <message>
        <source>{0} was dropped, so it has to be made again first, and be empty; --create does that</source>
        <translation>{0} 已被删除，须先重新创建且保持为空；--create 会这样做</translation>
    </message>
    <message>
        <source>{0} may reject or alter the rows, because of later DDL: {1}</source>
        <translation>由于之后的 DDL，{0} 可能拒绝或改变这些行：{1}</translation>
    </message>
    <message>
        <source>{0} is empty up to SCN {1}; later work is not checked</source>
        <translation>{0} 直到 SCN {1} 都为空；之后的工作未检查</translation>
    </message>
    <message>
        <source>{0} is not in the table&apos;s definition; SQL and Row shows its value</source>
        <translation>{0} 不在表的定义中；其值显示在“SQL 和行”中</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row|rows}</source>
        <translation>
            <numerusform>{0} 行</numerusform>
        </translation>
    </message>
    <message>
        <source>a name is empty or too long</source>
        <translation>名称为空或过长</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} would drop a table that the script has rebuilt, and is not run: {1}</source>
        <translation>SCN {0} 处的 DDL 会删除脚本已重建的表，因此不执行：{1}</translation>
    </message>
    <message>
        <source>Left out, if it had any: check constraints, foreign keys, triggers, virtual columns, other indexes, partitioning, tablespace, encryption and grants.</source>
        <translation>以下各项（如有）已略去：检查约束、外键、触发器、虚拟列、其他索引、分区、表空间、加密和授权。</translation>
    </message>
    <message>
        <source>--remap-schema gives {0} two names, {1} and {2}</source>
        <translation>--remap-schema 为 {0} 指定了两个名称：{1} 和 {2}</translation>
    </message>
    <message>
        <source>--remap-schema would write both {0} and {1} as {2}; select only one, or give one to --remap-table</source>
        <translation>--remap-schema 会把 {0} 和 {1} 都写为 {2}；请只选择其中一个，或用 --remap-table 重映射其中一个</translation>
    </message>
    <message>
        <source>{0} is remapped to itself, so the script would change the original; give another name, or no remap</source>
        <translation>{0} 被重映射到其自身，因此脚本会更改原对象；请指定其他名称，或不进行重映射</translation>
    </message>
    <message>
        <source>{0} cannot be written as {1}, which the dictionary shows not to fit: {2}</source>
        <translation>{0} 不能写为 {1}，字典表明该表不匹配：{2}</translation>
    </message>
    <message>
        <source>--only-columns cannot follow {0} in {1}, since a name has passed to another column or table within the selection; make a script for each side of the rename</source>
        <translation>--only-columns 无法在 {1} 中跟踪 {0}，因为在所选范围内有名称转给了另一列或另一个表；请为重命名前后分别生成脚本</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} is not run, so the table&apos;s constraints and indexes stay, and the script may stop at them from SCN {1} on; end before that with --end-scn</source>
        <translation>SCN {0} 处的 DDL 不会执行，因此该表的约束和索引仍然存在，脚本从 SCN {1} 起可能因它们而停止；请用 --end-scn 在此之前结束</translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data, and {0|is|are} included, but only updates of the chosen columns are undone; no other conflicts up to SCN {1}</source>
        <translation>
            <numerusform>之后有 {0} 个事务更改了相同的数据并已包含在内，但只撤消对所选列的更新；截至 SCN {1} 没有其他冲突</numerusform>
        </translation>
    </message>
    <message>
        <source>redo is missing between the definition of {0} and its rows; DDL in that redo is not seen</source>
        <translation>{0} 的定义与其行之间缺少重做记录；其中的 DDL 无法看到</translation>
    </message>
    <message>
        <source>another column {0} was dropped at SCN {1}; for its values, give --start-scn {1}</source>
        <translation>另一个名为 {0} 的列在 SCN {1} 被删除；要得到其值，请指定 --start-scn {1}</translation>
    </message>
</context>
<context>
    <name>DataChips</name>
    <message>
        <source>Only the chosen changes</source>
        <translation>仅所选的更改</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>移除筛选条件 %1</translation>
    </message>
</context>
<context>
    <name>DataColumn</name>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>ROWID</source>
        <translation>ROWID</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>SCN</source>
        <translation>SCN</translation>
    </message>
    <message>
        <source>XID</source>
        <translation>XID</translation>
    </message>
    <message>
        <source>%1 (dropped)</source>
        <translation>%1（已删除）</translation>
    </message>
</context>
<context>
    <name>DataGrid</name>
    <message>
        <source>Rows of the table</source>
        <translation>表的行</translation>
    </message>
    <message>
        <source>These are rows, and not changes. To get them back, choose Restore.</source>
        <translation>这些是行，而不是更改。要找回它们，请选择“还原”。</translation>
    </message>
    <message>
        <source>No change is highlighted.</source>
        <translation>没有高亮任何更改。</translation>
    </message>
    <message>
        <source>Too many changes are highlighted. Select them with the filter instead.</source>
        <translation>高亮的更改太多。请改用筛选条件来选择。</translation>
    </message>
    <message>
        <source>&amp;Not This Value: %1</source>
        <translation>排除此值(&amp;N)：%1</translation>
    </message>
    <message>
        <source>Onl&amp;y This Value: %1</source>
        <translation>仅此值(&amp;Y)：%1</translation>
    </message>
    <message>
        <source>&amp;Go to Its Change</source>
        <translation>转到其更改(&amp;G)</translation>
    </message>
    <message>
        <source>Copy &amp;Rows with Titles</source>
        <translation>复制行及标题(&amp;R)</translation>
    </message>
</context>
<context>
    <name>DataModel</name>
    <message>
        <source>partial</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>The logs do not tell every value of this row.</source>
        <translation>日志未给出此行的所有值。</translation>
    </message>
    <message>
        <source>The logs tell every value of this row.</source>
        <translation>日志给出了此行的所有值。</translation>
    </message>
</context>
<context>
    <name>DataSummary</name>
    <message>
        <source>Include incomplete rows</source>
        <translation>包括不完整的行</translation>
    </message>
    <message>
        <source>Trust the table&apos;s definition</source>
        <translation>信任表的定义</translation>
    </message>
    <message>
        <source>Also show the rows that missing redo may have changed</source>
        <translation>同时显示可能被缺失的重做更改过的行</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows; counting the whole ones…</source>
        <translation>
            <numerusform>%1 行；正在统计完整的行…</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 more; point here to read them</source>
        <translation>另有 %1 条；将指针移到此处可查看</translation>
    </message>
</context>
<context>
    <name>DataTab</name>
    <message>
        <source>Restore…</source>
        <translation>还原…</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>导出表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Write a script, or files for SQL*Loader, that bring these rows back</source>
        <translation>生成可找回这些行的脚本或 SQL*Loader 文件</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>The rows cannot be shown</source>
        <translation>无法显示行</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>The logs are being followed</source>
        <translation>正在跟踪日志</translation>
    </message>
    <message>
        <source>Stop following them to see a table as it was.</source>
        <translation>停止跟踪后即可查看表当时的样子。</translation>
    </message>
    <message>
        <source>A table can be shown once they are indexed.</source>
        <translation>建立索引后即可显示表。</translation>
    </message>
    <message>
        <source>These logs hold no rows of a user&apos;s table</source>
        <translation>这些日志中没有用户表的行</translation>
    </message>
    <message>
        <source>Open the logs of another period.</source>
        <translation>请打开其他时段的日志。</translation>
    </message>
    <message>
        <source>The logs hold no rows of that table</source>
        <translation>日志中没有该表的行</translation>
    </message>
    <message>
        <source>Choose another table.</source>
        <translation>请选择其他表。</translation>
    </message>
    <message>
        <source>These rows cannot be shown</source>
        <translation>无法显示这些行</translation>
    </message>
    <message>
        <source>No row passes the filters</source>
        <translation>没有符合筛选条件的行</translation>
    </message>
    <message>
        <source>Click a filter above to remove it.</source>
        <translation>单击上方的筛选条件可将其移除。</translation>
    </message>
    <message>
        <source>The table was empty at this point</source>
        <translation>此时该表为空</translation>
    </message>
    <message>
        <source>The logs tell of no row at this point</source>
        <translation>日志中没有此时任何行的信息</translation>
    </message>
    <message>
        <source>Move the slider, or show the table&apos;s changes.</source>
        <translation>请移动滑块，或显示表的更改。</translation>
    </message>
    <message>
        <source>The logs hold no such rows</source>
        <translation>日志中没有这样的行</translation>
    </message>
    <message>
        <source>Show the table&apos;s rows, or its changes.</source>
        <translation>请显示表的行或其更改。</translation>
    </message>
    <message numerus="yes">
        <source>%1 more are hidden by filters.</source>
        <translation>
            <numerusform>另有 %1 项被筛选条件隐藏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changes to %2</source>
        <translation>
            <numerusform>对 %2 的 %1 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter does not fit these tables</source>
        <translation>筛选条件不适用于这些表</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>没有符合筛选条件的内容</translation>
    </message>
    <message>
        <source>Change the filter, or clear it.</source>
        <translation>请更改或清除筛选条件。</translation>
    </message>
    <message>
        <source>The logs hold no change to this table&apos;s rows</source>
        <translation>日志中没有对此表的行的更改</translation>
    </message>
    <message>
        <source>Reading the rows…</source>
        <translation>正在读取行…</translation>
    </message>
</context>
<context>
    <name>DataText</name>
    <message>
        <source>large LOB</source>
        <translation>大型 LOB</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>The table did not have this column at that time.</source>
        <translation>当时该表没有此列。</translation>
    </message>
    <message>
        <source>Shown in hex: %1.</source>
        <translation>以十六进制显示：%1。</translation>
    </message>
    <message>
        <source>Written by the %1 at SCN %2, %3.</source>
        <translation>由 SCN %2（%3）处的 %1 写入。</translation>
    </message>
    <message>
        <source>Logged as the old value by the %1 at SCN %2, %3.</source>
        <translation>由 SCN %2（%3）处的 %1 记录为旧值。</translation>
    </message>
</context>
<context>
    <name>DdlPane</name>
    <message>
        <source>(no commit seen) %1</source>
        <translation>（未见提交）%1</translation>
    </message>
    <message>
        <source>Clear the search or the filter.</source>
        <translation>请清除搜索或筛选条件。</translation>
    </message>
    <message>
        <source>Copied %1. A recovery with it stops just before this transaction.</source>
        <translation>已复制 %1。使用它进行恢复时，将恰好停在此事务之前。</translation>
    </message>
    <message>
        <source>Copy &amp;UNTIL SCN</source>
        <translation>复制 UNTIL SCN(&amp;U)</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>DDL statements</source>
        <translation>DDL 语句</translation>
    </message>
    <message>
        <source>For RMAN or RECOVER, to stop just before the transaction of the selected statement</source>
        <translation>用于 RMAN 或 RECOVER，恰好停在所选语句的事务之前</translation>
    </message>
    <message>
        <source>No DDL matches</source>
        <translation>没有匹配的 DDL</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Open the logs of another period.</source>
        <translation>请打开其他时段的日志。</translation>
    </message>
    <message>
        <source>Search the statements</source>
        <translation>搜索语句</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>The SCN at which its transaction began is not known.</source>
        <translation>其事务开始时的 SCN 未知。</translation>
    </message>
    <message>
        <source>These logs hold no DDL</source>
        <translation>这些日志中没有 DDL</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>UNTIL SCN</source>
        <translation>UNTIL SCN</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Statements: %1. Select a DROP or TRUNCATE to restore the rows that the logs hold.</source>
        <translation>语句数：%1。选择 DROP 或 TRUNCATE 可还原日志中保存的行。</translation>
    </message>
</context>
<context>
    <name>DefinitionText</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>添加了 %1</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1 变为 %2</translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation>删除了 %1</translation>
    </message>
    <message>
        <source>%1 renamed to %2</source>
        <translation>%1 重命名为 %2</translation>
    </message>
    <message>
        <source>Database: %1</source>
        <translation>数据库：%1</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>First loaded from: %1</source>
        <translation>最初加载自：%1</translation>
    </message>
    <message>
        <source>Foreign key %1 (%2) to %3, on delete %4</source>
        <translation>外键 %1 (%2) 引用 %3，删除时 %4</translation>
    </message>
    <message>
        <source>Index-organized by (%1)</source>
        <translation>按 (%1) 索引组织</translation>
    </message>
    <message>
        <source>No key is known</source>
        <translation>没有已知的键</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>对象 %1</translation>
    </message>
    <message>
        <source>Object %1 in container %2</source>
        <translation>容器 %2 中的对象 %1</translation>
    </message>
    <message>
        <source>Primary key (%1)</source>
        <translation>主键 (%1)</translation>
    </message>
    <message>
        <source>Taken at SCN %1</source>
        <translation>获取于 SCN %1</translation>
    </message>
    <message>
        <source>Trigger %1: %2, %3</source>
        <translation>触发器 %1：%2，%3</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>Unique key (%1)</source>
        <translation>唯一键 (%1)</translation>
    </message>
    <message>
        <source>a table that is not in the dictionary</source>
        <translation>不在字典中的表</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>%1 之前</translation>
    </message>
    <message>
        <source>cluster key</source>
        <translation>聚簇键</translation>
    </message>
    <message>
        <source>encrypted</source>
        <translation>已加密</translation>
    </message>
    <message>
        <source>foreign key</source>
        <translation>外键</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>自 %1 起</translation>
    </message>
    <message>
        <source>from %1, before %2</source>
        <translation>自 %1 起，%2 之前</translation>
    </message>
    <message>
        <source>identity</source>
        <translation>标识列</translation>
    </message>
    <message>
        <source>internal or unused</source>
        <translation>内部或未使用</translation>
    </message>
    <message>
        <source>older rows do not store its default</source>
        <translation>较早的行不存储其默认值</translation>
    </message>
    <message>
        <source>primary key</source>
        <translation>主键</translation>
    </message>
    <message>
        <source>renamed from %1</source>
        <translation>原名 %1</translation>
    </message>
    <message>
        <source>same columns</source>
        <translation>列相同</translation>
    </message>
    <message>
        <source>type is a guess</source>
        <translation>类型为推测</translation>
    </message>
    <message>
        <source>unique key</source>
        <translation>唯一键</translation>
    </message>
    <message>
        <source>has a default</source>
        <translation>有默认值</translation>
    </message>
</context>
<context>
    <name>DetailPane</name>
    <message>
        <source>%1 in transaction %2</source>
        <translation>事务 %2 中的%1</translation>
    </message>
    <message>
        <source>A place in a log is selected</source>
        <translation>已选择日志中的一个位置</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Expand a transaction and select a change to see its SQL and its row.</source>
        <translation>展开事务并选择一项更改，即可查看其 SQL 和行。</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>概况</translation>
    </message>
    <message>
        <source>Fields and Bytes shows what lies there. Select a change to see SQL and a row.</source>
        <translation>“字段和字节”显示该处的内容。选择一项更改即可查看 SQL 和行。</translation>
    </message>
    <message>
        <source>Go to the compensation</source>
        <translation>转到补偿</translation>
    </message>
    <message>
        <source>Go to the undone change</source>
        <translation>转到被撤消的更改</translation>
    </message>
    <message>
        <source>No change selected</source>
        <translation>未选择更改</translation>
    </message>
    <message>
        <source>None: a lock changes no value.</source>
        <translation>无：加锁不更改任何值。</translation>
    </message>
    <message>
        <source>None: the logs do not hold enough to take this change back.</source>
        <translation>无：日志中的信息不足以撤消此更改。</translation>
    </message>
    <message>
        <source>None: this change is itself part of a rollback.</source>
        <translation>无：此更改本身属于回滚。</translation>
    </message>
    <message>
        <source>Pretty</source>
        <translation>格式化</translation>
    </message>
    <message>
        <source>Pretty &amp;SQL</source>
        <translation>格式化 SQL(&amp;S)</translation>
    </message>
    <message>
        <source>ROWID %1</source>
        <translation>ROWID %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>The change cannot be shown</source>
        <translation>无法显示此更改</translation>
    </message>
    <message>
        <source>Transaction %1. Expand it and select a change to see SQL.</source>
        <translation>事务 %1。展开并选择一项更改即可查看 SQL。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤消</translation>
    </message>
    <message>
        <source>XID %1</source>
        <translation>XID %1</translation>
    </message>
    <message>
        <source>None for DDL. After a DROP or TRUNCATE, use Restore.</source>
        <translation>DDL 没有撤消。DROP 或 TRUNCATE 之后请使用“还原”。</translation>
    </message>
</context>
<context>
    <name>DictionaryActions</name>
    <message>
        <source>&amp;Dictionary Settings…</source>
        <translation>字典设置(&amp;D)…</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>未保存任何内容。%1</translation>
    </message>
    <message>
        <source>Save the Dictionary Export Script</source>
        <translation>保存字典导出脚本</translation>
    </message>
    <message>
        <source>Save the Typed-in Names</source>
        <translation>保存输入的名称</translation>
    </message>
    <message>
        <source>Saved as %1. Run it in SQL*Plus, then load the file that it spools. It only reads the dictionary, but no Oracle database has run it yet, so read it first.</source>
        <translation>已保存为 %1。请在 SQL*Plus 中运行，然后加载它输出的文件。它只读取字典，但尚未在任何 Oracle 数据库上运行过，因此请先阅读。</translation>
    </message>
    <message>
        <source>The names are saved in %1. Load it as a dictionary to use them again.</source>
        <translation>名称已保存到 %1。将其作为字典加载即可再次使用。</translation>
    </message>
</context>
<context>
    <name>DictionaryBrowser</name>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1（推测）</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Edit Names…</source>
        <translation>编辑名称…</translation>
    </message>
    <message>
        <source>Every object has a name</source>
        <translation>所有对象都有名称</translation>
    </message>
    <message>
        <source>Its values are shown in hex. Load a dictionary that has it, or name it yourself.</source>
        <translation>其值以十六进制显示。请加载包含它的字典，或自行命名。</translation>
    </message>
    <message>
        <source>Listing the tables…</source>
        <translation>正在列出表…</translation>
    </message>
    <message>
        <source>Load a dictionary, or name an object yourself.</source>
        <translation>请加载字典，或自行命名对象。</translation>
    </message>
    <message>
        <source>Name This Table…</source>
        <translation>命名此表…</translation>
    </message>
    <message>
        <source>No dictionary names this object</source>
        <translation>没有字典包含此对象的名称</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>No name (%1)</source>
        <translation>未命名 (%1)</translation>
    </message>
    <message>
        <source>No table selected</source>
        <translation>未选择表</translation>
    </message>
    <message>
        <source>No tables</source>
        <translation>没有表</translation>
    </message>
    <message>
        <source>None so far</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>没有匹配项</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Search tables, columns and ids</source>
        <translation>搜索表、列和 ID</translation>
    </message>
    <message>
        <source>Search the dictionary</source>
        <translation>搜索字典</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>表 (%1)</translation>
    </message>
    <message>
        <source>Tables and objects</source>
        <translation>表和对象</translation>
    </message>
    <message>
        <source>The logs are still being read.</source>
        <translation>仍在读取日志。</translation>
    </message>
    <message>
        <source>The tables cannot be listed</source>
        <translation>无法列出表</translation>
    </message>
    <message>
        <source>Try a part of a name, or an object id.</source>
        <translation>请尝试名称的一部分或对象 ID。</translation>
    </message>
    <message>
        <source>%1 (system)</source>
        <translation>%1（系统）</translation>
    </message>
    <message>
        <source>It has only system changes, so it is most likely not a user&apos;s table.</source>
        <translation>它只有系统更改，因此很可能不是用户表。</translation>
    </message>
</context>
<context>
    <name>DictionarySettingsDialog</name>
    <message>
        <source>&amp;Character set (--charset):</source>
        <translation>字符集 (--charset)(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;National character set (--national-charset):</source>
        <translation>国家字符集 (--national-charset)(&amp;N)：</translation>
    </message>
    <message>
        <source>CON_ID of the &amp;dictionary (--dictionary-container):</source>
        <translation>字典的 CON_ID (--dictionary-container)(&amp;D)：</translation>
    </message>
    <message>
        <source>Dictionary Settings</source>
        <translation>字典设置</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>These apply where a dictionary does not state its own.</source>
        <translation>这些设置在字典自身未声明时适用。</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Hide this pane</source>
        <translation>隐藏此窗格</translation>
    </message>
</context>
<context>
    <name>DocumentBanner</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (DBID %2)</source>
        <translation>%1 (DBID %2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 problems. The first: %2</source>
        <translation>
            <numerusform>%1 个问题。第一个：%2</numerusform>
        </translation>
    </message>
    <message>
        <source>Load a Dictionary…</source>
        <translation>加载字典…</translation>
    </message>
    <message>
        <source>Name Tables…</source>
        <translation>命名表…</translation>
    </message>
    <message numerus="yes">
        <source>Names are from %1 dictionaries, among them %2.</source>
        <translation>
            <numerusform>名称来自 %1 个字典，其中包括 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Names are from the dictionary %1.</source>
        <translation>名称来自字典 %1。</translation>
    </message>
    <message>
        <source>Names are from the dictionary build in the logs.</source>
        <translation>名称来自写入日志的字典。</translation>
    </message>
    <message>
        <source>Save Names…</source>
        <translation>保存名称…</translation>
    </message>
    <message>
        <source>Show Problems</source>
        <translation>显示问题</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到 %1</translation>
    </message>
    <message>
        <source>The names that you typed in are not saved.</source>
        <translation>您输入的名称尚未保存。</translation>
    </message>
    <message numerus="yes">
        <source>These files are from %1 databases, which are never read together. This is %2.</source>
        <translation>
            <numerusform>这些文件来自 %1 个数据库，不会一起读取。当前为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a dictionary, tables and columns show as numbers, and values in hex, unless the logs hold their CREATE TABLE.</source>
        <translation>没有字典时，表和列显示为编号，值以十六进制显示，除非日志中有其 CREATE TABLE。</translation>
    </message>
</context>
<context>
    <name>EncodingDialog</name>
    <message>
        <source>&amp;Encoding:</source>
        <translation>编码(&amp;E)：</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯语</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Encoding of %1</source>
        <translation>%1 的编码</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日语</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩语</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Line %1 is not %2. Choose another encoding, or type its name.</source>
        <translation>第 %1 行不是 %2。请选择其他编码，或输入其名称。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The whole file converts, as it can in a wrong encoding too. Check that the letters are right.</source>
        <translation>整个文件都能转换，但编码选错时也可能如此。请检查文字是否正确。</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Use This Encoding</source>
        <translation>使用此编码</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source> Files: %1.</source>
        <translation>文件数：%1。</translation>
    </message>
    <message numerus="yes">
        <source> in %1 files</source>
        <translation>
            <numerusform>（%1 个文件）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changes are left out.</source>
        <translation>
            <numerusform>已略去 %1 项更改。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>仍然导出(&amp;E)</translation>
    </message>
    <message>
        <source>A refused script cannot be exported.</source>
        <translation>无法导出已拒绝的脚本。</translation>
    </message>
    <message>
        <source>An empty script cannot be exported.</source>
        <translation>无法导出空脚本。</translation>
    </message>
    <message>
        <source>Change a choice, or press Export, to make the script.</source>
        <translation>更改某个选项或按“导出”即可生成脚本。</translation>
    </message>
    <message>
        <source>Every change is left out.</source>
        <translation>所有更改都已略去。</translation>
    </message>
    <message>
        <source>Export a SQL Script</source>
        <translation>导出 SQL 脚本</translation>
    </message>
    <message>
        <source>Highlight a transaction or a change first, or choose all that passes the filter.</source>
        <translation>请先高亮一个事务或一项更改，或选择通过筛选的全部内容。</translation>
    </message>
    <message>
        <source>Making the script…</source>
        <translation>正在生成脚本…</translation>
    </message>
    <message>
        <source>Nothing is highlighted.</source>
        <translation>没有高亮任何内容。</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>未写入任何内容。%1</translation>
    </message>
    <message numerus="yes">
        <source>Ready to export %1 statements%2.</source>
        <translation>
            <numerusform>可导出 %1 条语句%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Statements: %1. Transactions: %2.%3 Changes left out: %4.</source>
        <translation>语句数：%1。事务数：%2。%3略去的更改数：%4。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>导出已取消。</translation>
    </message>
    <message>
        <source>The preview was stopped.</source>
        <translation>预览已停止。</translation>
    </message>
    <message>
        <source>The script could not be made. %1</source>
        <translation>无法生成脚本。%1</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>撤消：%1</translation>
    </message>
    <message>
        <source>Written. %1</source>
        <translation>已写入。%1</translation>
    </message>
    <message>
        <source>what is highlighted</source>
        <translation>高亮的内容</translation>
    </message>
    <message>
        <source>%1: undo %2, and also bring back the rows that its DELETE cascaded to</source>
        <translation>%1：撤消 %2，并同时找回其 DELETE 级联删除的行</translation>
    </message>
    <message>
        <source>%1: undo %2</source>
        <translation>%1：撤消 %2</translation>
    </message>
    <message>
        <source>A restore brings back what the logs hold of the lost data, and shows Oracle&apos;s own ways.</source>
        <translation>还原可找回日志中保存的丢失数据，并显示 Oracle 自带的方法。</translation>
    </message>
</context>
<context>
    <name>ExportForm</name>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source> statements</source>
        <translation> 条语句</translation>
    </message>
    <message>
        <source>&amp;All that passes the filter</source>
        <translation>通过筛选的全部内容(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>&amp;All that passes the filter (%1 changes)</source>
        <translation>
            <numerusform>通过筛选的全部内容（%1 项更改）(&amp;A)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Dialect:</source>
        <translation>方言(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>文件(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Keys:</source>
        <translation>键(&amp;K)：</translation>
    </message>
    <message>
        <source>&amp;Redo: repeat the work, in commit order</source>
        <translation>重做：按提交顺序重复操作(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: take it back, last change first</source>
        <translation>撤消：从最后一项更改起撤回(&amp;U)</translation>
    </message>
    <message>
        <source>A file for each table</source>
        <translation>每个表一个文件</translation>
    </message>
    <message>
        <source>After every</source>
        <translation>每隔</translation>
    </message>
    <message>
        <source>All logged columns</source>
        <translation>所有已记录的列</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>在末尾</translation>
    </message>
    <message>
        <source>Changes:</source>
        <translation>更改：</translation>
    </message>
    <message>
        <source>Co&amp;mmit:</source>
        <translation>提交(&amp;M)：</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Compress with &amp;zstd</source>
        <translation>使用 zstd 压缩(&amp;Z)</translation>
    </message>
    <message>
        <source>DD&amp;L, which is otherwise a comment</source>
        <translation>DDL（否则作为注释）(&amp;L)</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>方言</translation>
    </message>
    <message>
        <source>Direction:</source>
        <translation>方向：</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files of about</source>
        <translation>每个文件约</translation>
    </message>
    <message>
        <source>Find ro&amp;ws by:</source>
        <translation>查找行的依据(&amp;W)：</translation>
    </message>
    <message>
        <source>Find rows by</source>
        <translation>查找行的依据</translation>
    </message>
    <message>
        <source>Identit&amp;y tables:</source>
        <translation>含标识列的表(&amp;Y)：</translation>
    </message>
    <message>
        <source>Identity tables</source>
        <translation>含标识列的表</translation>
    </message>
    <message>
        <source>Include:</source>
        <translation>包括：</translation>
    </message>
    <message>
        <source>Key only</source>
        <translation>仅键</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Leave it to me</source>
        <translation>由我决定</translation>
    </message>
    <message>
        <source>OLD=NEW; …</source>
        <translation>旧=新; …</translation>
    </message>
    <message>
        <source>OWNER.TABLE; …</source>
        <translation>所有者.表; …</translation>
    </message>
    <message>
        <source>One file</source>
        <translation>单个文件</translation>
    </message>
    <message>
        <source>Other sc&amp;hema:</source>
        <translation>其他方案(&amp;H)：</translation>
    </message>
    <message>
        <source>Other schema</source>
        <translation>其他方案</translation>
    </message>
    <message>
        <source>Plain statements, for any client</source>
        <translation>普通语句，适用于任何客户端</translation>
    </message>
    <message>
        <source>ROWID, where it holds</source>
        <translation>ROWID（在其有效时）</translation>
    </message>
    <message>
        <source>SQL scripts (*.sql *.sql.zst);;All files (*)</source>
        <translation>SQL 脚本 (*.sql *.sql.zst);;所有文件 (*)</translation>
    </message>
    <message>
        <source>SQL*Plus or disql: checks each statement</source>
        <translation>SQL*Plus 或 disql：检查每条语句</translation>
    </message>
    <message>
        <source>Save the Script As</source>
        <translation>脚本另存为</translation>
    </message>
    <message>
        <source>Size of each file</source>
        <translation>每个文件的大小</translation>
    </message>
    <message>
        <source>Spl&amp;it:</source>
        <translation>拆分(&amp;I)：</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Statements for each commit</source>
        <translation>每次提交的语句数</translation>
    </message>
    <message>
        <source>TABLE=COLUMN,COLUMN; …</source>
        <translation>表=列,列; …</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Target &amp;copy:</source>
        <translation>目标副本(&amp;C)：</translation>
    </message>
    <message>
        <source>The best that is logged</source>
        <translation>已记录的最佳依据</translation>
    </message>
    <message>
        <source>The key cannot be used: %1.</source>
        <translation>无法使用该键：%1。</translation>
    </message>
    <message>
        <source>To run it on a copy: DATABASE/PDB</source>
        <translation>在副本上运行时：数据库/PDB</translation>
    </message>
    <message>
        <source>Transactions that are still &amp;open</source>
        <translation>尚未结束的事务(&amp;O)</translation>
    </message>
    <message>
        <source>Transactions that span a &amp;gap or damage</source>
        <translation>跨越间隔或损坏处的事务(&amp;G)</translation>
    </message>
    <message>
        <source>What i&amp;s highlighted</source>
        <translation>高亮的内容(&amp;S)</translation>
    </message>
    <message>
        <source>Whole transactions, e&amp;ven if a part is chosen</source>
        <translation>整个事务，即使只选了一部分(&amp;V)</translation>
    </message>
    <message>
        <source>Write a key as TABLE=COLUMN,COLUMN.</source>
        <translation>键的写法为 表=列,列。</translation>
    </message>
    <message>
        <source>Write another schema as OLD=NEW.</source>
        <translation>其他方案的写法为 旧=新。</translation>
    </message>
    <message>
        <source>Also a DROP or TRUNCATE of what it rebuilds</source>
        <translation>包括对已重建内容的 DROP 或 TRUNCATE</translation>
    </message>
    <message>
        <source>COLUMN, TABLE.COLUMN, …</source>
        <translation>列, 表.列, …</translation>
    </message>
    <message>
        <source>Write another table as OLD=NEW.</source>
        <translation>其他表的写法为 旧=新。</translation>
    </message>
    <message>
        <source>Write the columns with commas between them.</source>
        <translation>请用逗号分隔各列。</translation>
    </message>
    <message>
        <source>Other table</source>
        <translation>其他表</translation>
    </message>
    <message>
        <source>Only columns</source>
        <translation>仅限列</translation>
    </message>
    <message>
        <source>Only columns:</source>
        <translation>仅限列：</translation>
    </message>
    <message>
        <source>Other table:</source>
        <translation>其他表：</translation>
    </message>
</context>
<context>
    <name>ExportScripts</name>
    <message>
        <source>SQL script (*.sql)</source>
        <translation>SQL 脚本 (*.sql)</translation>
    </message>
    <message>
        <source>Save LogMiner Export Script for SQL*Plus…</source>
        <translation>保存 SQL*Plus 的 LogMiner 导出脚本…</translation>
    </message>
    <message>
        <source>Save LogMiner Export Script for disql…</source>
        <translation>保存 disql 的 LogMiner 导出脚本…</translation>
    </message>
    <message>
        <source>Save the LogMiner Export Script</source>
        <translation>保存 LogMiner 导出脚本</translation>
    </message>
    <message>
        <source>Save the Script…</source>
        <translation>保存脚本…</translation>
    </message>
</context>
<context>
    <name>FieldColors</name>
    <message>
        <source>A block that cannot be trusted</source>
        <translation>不可信的块</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>块</translation>
    </message>
    <message>
        <source>Columns that supplemental logging has added</source>
        <translation>补充日志添加的列</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>损坏</translation>
    </message>
    <message>
        <source>New column values</source>
        <translation>列的新值</translation>
    </message>
    <message>
        <source>Old column values</source>
        <translation>列的旧值</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Supplemental</source>
        <translation>补充</translation>
    </message>
    <message>
        <source>The header of a block</source>
        <translation>块头</translation>
    </message>
    <message>
        <source>The header of a record</source>
        <translation>记录头</translation>
    </message>
    <message>
        <source>The vectors of a record take these colours in turn; their headers are stronger</source>
        <translation>记录中的向量依次使用这些颜色；向量头颜色较深</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>向量</translation>
    </message>
</context>
<context>
    <name>FieldTreeModel</name>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Length %1, at %2; in the file at %3</source>
        <translation>长度 %1，位于 %2；在文件中位于 %3</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>FieldTreeView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Expand All</source>
        <translation>全部展开(&amp;E)</translation>
    </message>
    <message>
        <source>Co&amp;llapse All</source>
        <translation>全部折叠(&amp;L)</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>导出表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Fields of the record</source>
        <translation>记录的字段</translation>
    </message>
    <message>
        <source>fields</source>
        <translation>字段</translation>
    </message>
</context>
<context>
    <name>FileSaver</name>
    <message>
        <source>%1 was not written: %2</source>
        <translation>未写入 %1：%2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>导出表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Export This &amp;Table…</source>
        <translation>导出此表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>Save This Chart as &amp;PNG…</source>
        <translation>将此图表保存为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>保存为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>A condition as in SQL&apos;s WHERE, or words to find in values.
Fields: %1</source>
        <translation>类似 SQL WHERE 的条件，或要在值中查找的词。
字段：%1</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>第 %1 个字符处：%2</translation>
    </message>
    <message>
        <source>COLUMN</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Earlier filters (Down)</source>
        <translation>以前的筛选条件（向下键）</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter, such as %1, or plain words</source>
        <translation>筛选，例如 %1，或直接输入词语</translation>
    </message>
    <message>
        <source>List all logs again</source>
        <translation>重新列出所有日志</translation>
    </message>
    <message>
        <source>List all times again</source>
        <translation>重新列出所有时间</translation>
    </message>
    <message>
        <source>Only from %1 to %2. Click to list all times again.</source>
        <translation>仅 %1 至 %2。单击可重新列出所有时间。</translation>
    </message>
    <message>
        <source>Only log %1</source>
        <translation>仅日志 %1</translation>
    </message>
    <message>
        <source>Only log %1 of thread %2</source>
        <translation>仅线程 %2 的日志 %1</translation>
    </message>
    <message>
        <source>SCN %1 – %2</source>
        <translation>SCN %1 – %2</translation>
    </message>
    <message>
        <source>The filter has an error.</source>
        <translation>筛选条件有错误。</translation>
    </message>
</context>
<context>
    <name>FilterSuggestions</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>FindingsModel</name>
    <message>
        <source>Bookmark or filter</source>
        <translation>书签或筛选条件</translation>
    </message>
    <message>
        <source>Double-click to add a note</source>
        <translation>双击可添加备注</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>GoToBox</name>
    <message>
        <source>&amp;Go To…</source>
        <translation>转到(&amp;G)…</translation>
    </message>
    <message>
        <source>An SCN, a time, an XID in any spelling, an RBA or a ROWID</source>
        <translation>SCN、时间、任意写法的 XID、RBA 或 ROWID</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Go to SCN, time, XID…</source>
        <translation>转到 SCN、时间、XID…</translation>
    </message>
    <message>
        <source>No change in these logs is to this ROWID.</source>
        <translation>这些日志中没有针对此 ROWID 的更改。</translation>
    </message>
    <message>
        <source>No change is listed at or after this SCN.</source>
        <translation>此 SCN 及之后没有列出的更改。</translation>
    </message>
    <message>
        <source>No change is listed at or after this time.</source>
        <translation>此时间及之后没有列出的更改。</translation>
    </message>
    <message>
        <source>No record in these logs begins at this RBA.</source>
        <translation>这些日志中没有从此 RBA 开始的记录。</translation>
    </message>
    <message>
        <source>No transaction in these logs has this XID.</source>
        <translation>这些日志中没有具有此 XID 的事务。</translation>
    </message>
    <message>
        <source>This is none of these:
an SCN, like 48211653
a time, like 2026-03-09 14:37 or 14:37
an XID, like 10.12.572 or 0A000C003C020000
an RBA, like 0x0004b4.0000008a.0188
a ROWID, like AAARwWAAYAAAAAOAAA</source>
        <translation>输入不属于以下任何一种：
SCN，如 48211653
时间，如 2026-03-09 14:37 或 14:37
XID，如 10.12.572 或 0A000C003C020000
RBA，如 0x0004b4.0000008a.0188
ROWID，如 AAARwWAAYAAAAAOAAA</translation>
    </message>
</context>
<context>
    <name>GrowthChart</name>
    <message numerus="yes">
        <source>%1 changes</source>
        <translation>
            <numerusform>%1 项更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 steps, from SCN %2 to %3</source>
        <translation>
            <numerusform>%1 步，从 SCN %2 到 %3</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 undone</source>
        <translation>已撤消 %1</translation>
    </message>
    <message>
        <source>A rollback is among them</source>
        <translation>其中包含回滚</translation>
    </message>
    <message>
        <source>Changes that stand after it: %1</source>
        <translation>此后仍有效的更改：%1</translation>
    </message>
    <message>
        <source>It changed no rows in these logs.</source>
        <translation>它在这些日志中未更改任何行。</translation>
    </message>
    <message>
        <source>Select a transaction to see its work grow, and fall back at each rollback.</source>
        <translation>选择一个事务，可查看其工作量如何增长并在每次回滚时回落。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作量</translation>
    </message>
</context>
<context>
    <name>HexBar</name>
    <message>
        <source>As Oracle stores it: -12.5</source>
        <translation>按 Oracle 的存储方式：-12.5</translation>
    </message>
    <message>
        <source>As in CLOB and NVARCHAR2</source>
        <translation>同 CLOB 和 NVARCHAR2</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>关闭 (Esc)</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find the next (Enter)</source>
        <translation>查找下一个 (Enter)</translation>
    </message>
    <message>
        <source>Find the previous (Shift+Enter)</source>
        <translation>查找上一个 (Shift+Enter)</translation>
    </message>
    <message>
        <source>In hex: 05 01</source>
        <translation>十六进制：05 01</translation>
    </message>
    <message>
        <source>In the database&apos;s character set</source>
        <translation>使用数据库字符集</translation>
    </message>
    <message>
        <source>Not an offset</source>
        <translation>不是偏移量</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移量</translation>
    </message>
    <message>
        <source>Offset in hex: 1f0, or +10</source>
        <translation>十六进制偏移量：1f0 或 +10</translation>
    </message>
    <message>
        <source>Offset in hex: 1f00, +10, or block 40</source>
        <translation>十六进制偏移量：1f00、+10 或 block 40</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>The bytes are from 0 to %1</source>
        <translation>字节范围为 0 到 %1</translation>
    </message>
    <message>
        <source>UTF-16</source>
        <translation>UTF-16</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>查找内容</translation>
    </message>
</context>
<context>
    <name>HexFinder</name>
    <message>
        <source>At %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>At %1, from the end</source>
        <translation>位于 %1，已从末尾继续</translation>
    </message>
    <message>
        <source>At %1, from the start</source>
        <translation>位于 %1，已从开头继续</translation>
    </message>
    <message>
        <source>Not a value of a NUMBER</source>
        <translation>不是 NUMBER 值</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>未找到：%1</translation>
    </message>
    <message>
        <source>Not in the database&apos;s character set</source>
        <translation>不在数据库字符集中</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>正在搜索… %1%</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Type pairs of hex digits</source>
        <translation>请输入成对的十六进制数字</translation>
    </message>
</context>
<context>
    <name>HexPages</name>
    <message>
        <source>The file has shrunk since it was opened.</source>
        <translation>文件在打开后变小了。</translation>
    </message>
</context>
<context>
    <name>HexView</name>
    <message numerus="yes">
        <source>%1 bytes at %2</source>
        <translation>
            <numerusform>%2 处的 %1 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Copy as &amp;Dump</source>
        <translation>复制为转储(&amp;D)</translation>
    </message>
    <message>
        <source>Copy as &amp;Hex</source>
        <translation>复制为十六进制(&amp;H)</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>复制为文本(&amp;T)</translation>
    </message>
    <message>
        <source>Select %1 at most to copy it.</source>
        <translation>最多选择 %1 才能复制。</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Highlight</name>
    <message>
        <source>What is highlighted stands for no change.</source>
        <translation>高亮的内容不对应任何更改。</translation>
    </message>
</context>
<context>
    <name>HistoryPane</name>
    <message>
        <source>%1
Known from an earlier change.</source>
        <translation>%1
由较早的更改得知。</translation>
    </message>
    <message numerus="yes">
        <source>%1 changes to %2 different rows, which had this key or ROWID in turn.</source>
        <translation>
            <numerusform>%1 项更改，涉及先后使用此键或 ROWID 的 %2 个不同的行。</numerusform>
        </translation>
    </message>
    <message>
        <source>A key finds only changes that log it. Try the ROWID, or open the logs of another period.</source>
        <translation>按键只能找到记录了该键的更改。请尝试 ROWID，或打开其他时段的日志。</translation>
    </message>
    <message>
        <source>As the first change in the logs found it.</source>
        <translation>日志中第一项更改之前的状态。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Changes to this row: %1.</source>
        <translation>此行的更改数：%1。</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>导出表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Grey values are known from earlier changes; ? is not logged.</source>
        <translation>灰色的值由较早的更改得知；? 表示未记录。</translation>
    </message>
    <message>
        <source>Key or ROWID</source>
        <translation>键或 ROWID</translation>
    </message>
    <message>
        <source>Key, such as ID=42, or a ROWID</source>
        <translation>键（如 ID=42）或 ROWID</translation>
    </message>
    <message>
        <source>Not logged</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>Select a change and choose Answers &gt; History of This Row, or type a table and a key above.</source>
        <translation>请选择一项更改并选择“解答 &gt; 此行的历史”，或在上方输入表和键。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>That names no row</source>
        <translation>这无法确定任何行</translation>
    </message>
    <message>
        <source>The highlighted version is the row before its first change.</source>
        <translation>高亮的版本是该行首次更改之前的状态。</translation>
    </message>
    <message>
        <source>The logs hold no change to such a row</source>
        <translation>日志中没有对此行的更改</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Versions of the row</source>
        <translation>行的版本</translation>
    </message>
    <message>
        <source>Which row?</source>
        <translation>哪一行？</translation>
    </message>
    <message>
        <source>after lost redo</source>
        <translation>在重做丢失之后</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>by rollback</source>
        <translation>由回滚产生</translation>
    </message>
    <message>
        <source>no commit seen</source>
        <translation>未见提交</translation>
    </message>
    <message>
        <source>row history</source>
        <translation>行历史</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>已撤消</translation>
    </message>
    <message>
        <source>Restore This Version…</source>
        <translation>还原此版本…</translation>
    </message>
    <message>
        <source>Make a script that undoes the later changes to this row</source>
        <translation>生成撤消此行之后更改的脚本</translation>
    </message>
    <message>
        <source>Only the first versions are shown; Export Table saves all.</source>
        <translation>仅显示最前面的版本；“导出表格”会保存全部版本。</translation>
    </message>
</context>
<context>
    <name>ImageView</name>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
</context>
<context>
    <name>ImportMessages</name>
    <message>
        <source>A dictionary adds keys and exact types.</source>
        <translation>字典可补充键和确切类型。</translation>
    </message>
    <message>
        <source>Assume 1950 to 2049, Midnight and AM</source>
        <translation>假定为 1950 至 2049 年、午夜和上午</translation>
    </message>
    <message>
        <source>CR LF, as on Windows</source>
        <translation>CR LF（Windows 格式）</translation>
    </message>
    <message>
        <source>Choose the Encoding…</source>
        <translation>选择编码…</translation>
    </message>
    <message>
        <source>It lacks some columns.</source>
        <translation>它缺少一些列。</translation>
    </message>
    <message>
        <source>LF, as on Unix</source>
        <translation>LF（Unix 格式）</translation>
    </message>
    <message>
        <source>Load a Dictionary…</source>
        <translation>加载字典…</translation>
    </message>
    <message>
        <source>Show What That Costs</source>
        <translation>显示影响</translation>
    </message>
    <message>
        <source>Some dates lack their century, their time of day, or AM and PM, so scripts leave those changes out. Export again with full formats, or accept values that may be wrong.</source>
        <translation>有些日期缺少世纪、时刻或上午/下午标记，因此脚本会略去这些更改。请使用完整格式重新导出，或接受可能有误的值。</translation>
    </message>
    <message>
        <source>Some deleted rows may be logged only in part, so scripts will not put them back. Was RLOG_APPEND_LOGIC set to 2?</source>
        <translation>某些已删除的行可能只记录了一部分，因此脚本不会将其还原。RLOG_APPEND_LOGIC 是否设置为 2？</translation>
    </message>
    <message>
        <source>This is a LogMiner export from %1: it has statements, but no redo bytes.</source>
        <translation>这是来自 %1 的 LogMiner 导出：包含语句，但没有重做字节。</translation>
    </message>
    <message>
        <source>Which day is %1? Until you choose, the times shown are a guess.</source>
        <translation>%1 是哪一天？在您选择之前，所显示的时间只是推测。</translation>
    </message>
    <message>
        <source>Which encoding has %1? Until you choose, its names are not used.</source>
        <translation>%1 使用哪种编码？选择之前不会使用其中的名称。</translation>
    </message>
    <message>
        <source>Which encoding has this export? Until you choose, its statements are not read.</source>
        <translation>此导出文件使用哪种编码？选择之前不会读取其中的语句。</translation>
    </message>
    <message>
        <source>Which line breaks do the values have in the database? The file does not tell. Until you choose, scripts leave those changes out.</source>
        <translation>数据库中的值使用哪种换行符？文件无法表明。选择之前，脚本会略去这些更改。</translation>
    </message>
    <message>
        <source>Yes, Rows Are Whole</source>
        <translation>是，行是完整的</translation>
    </message>
</context>
<context>
    <name>JobSlot</name>
    <message>
        <source>out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>unknown error</source>
        <translation>未知错误</translation>
    </message>
</context>
<context>
    <name>LaneChart</name>
    <message numerus="yes">
        <source>%1 other transactions</source>
        <translation>
            <numerusform>另外 %1 个事务</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2 drawn</source>
        <translation>%1，已绘制 %2 个</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>Select a transaction to see which others ran at the same time.</source>
        <translation>选择一个事务，可查看同时运行的其他事务。</translation>
    </message>
    <message>
        <source>no other transaction</source>
        <translation>没有其他事务</translation>
    </message>
    <message>
        <source>Concurrent transactions</source>
        <translation>并发事务</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>立即重启</translation>
    </message>
    <message>
        <source>The language changes at the next start. A restart opens the same files again.</source>
        <translation>语言将在下次启动时更改。重启后会重新打开相同的文件。</translation>
    </message>
    <message>
        <source>Translated by a language model</source>
        <translation>由语言模型翻译</translation>
    </message>
</context>
<context>
    <name>ListFormat</name>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 k</source>
        <translation>%1 k</translation>
    </message>
    <message>
        <source>%L1 M</source>
        <translation>%L1 M</translation>
    </message>
</context>
<context>
    <name>ListHeader</name>
    <message>
        <source>&amp;Reset Columns</source>
        <translation>重置列(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>排序依据(&amp;S)</translation>
    </message>
    <message>
        <source>Column titles</source>
        <translation>列标题</translation>
    </message>
</context>
<context>
    <name>ListPane</name>
    <message>
        <source>&amp;Filter by</source>
        <translation>筛选依据(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Filter by Another Value</source>
        <translation>按其他值筛选(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to Its Compensation</source>
        <translation>转到其补偿(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Go to the Undone Change</source>
        <translation>转到被撤消的更改(&amp;G)</translation>
    </message>
    <message>
        <source>Change the filter, or clear it.</source>
        <translation>请更改或清除筛选条件。</translation>
    </message>
    <message>
        <source>Change the filter, or show all logs again.</source>
        <translation>请更改筛选条件，或重新显示所有日志。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Click its bar again to show all logs.</source>
        <translation>再次单击其条形可显示所有日志。</translation>
    </message>
    <message>
        <source>Drag another on the timeline, or press Esc there.</source>
        <translation>请在时间线上拖出另一个范围，或在那里按 Esc。</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>导出表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation>按 %1 筛选</translation>
    </message>
    <message>
        <source>No row changes in this range</source>
        <translation>此范围内没有行更改</translation>
    </message>
    <message>
        <source>No transaction has ended so far</source>
        <translation>目前还没有事务结束</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>没有符合筛选条件的内容</translation>
    </message>
    <message>
        <source>Nothing was committed</source>
        <translation>没有已提交的内容</translation>
    </message>
    <message>
        <source>Open the logs of another period.</source>
        <translation>请打开其他时段的日志。</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>Rows appear as they are found.</source>
        <translation>找到的行会陆续显示。</translation>
    </message>
    <message>
        <source>The filter does not fit these tables</source>
        <translation>筛选条件不适用于这些表</translation>
    </message>
    <message>
        <source>Their changes are on the Changes tab already.</source>
        <translation>它们的更改已显示在“更改”选项卡中。</translation>
    </message>
    <message>
        <source>These changes belong to no known transaction</source>
        <translation>这些更改不属于任何已知事务</translation>
    </message>
    <message>
        <source>These logs hold no row changes</source>
        <translation>这些日志中没有行更改</translation>
    </message>
    <message>
        <source>They are on the Changes tab.</source>
        <translation>它们位于“更改”选项卡中。</translation>
    </message>
    <message>
        <source>This log holds no row changes</source>
        <translation>此日志中没有行更改</translation>
    </message>
    <message>
        <source>To see all that happened, turn off View &gt; Net Effect.</source>
        <translation>要查看发生的全部情况，请关闭“视图 &gt; 最终效果”。</translation>
    </message>
    <message>
        <source>Transaction Ch&amp;arts</source>
        <translation>事务图表(&amp;A)</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>事务</translation>
    </message>
    <message>
        <source>There are only system changes</source>
        <translation>只有系统更改</translation>
    </message>
    <message>
        <source>To see them, choose View &gt; System Changes.</source>
        <translation>要查看，请选择“视图 &gt; 系统更改”。</translation>
    </message>
    <message>
        <source>Show the work of the selected transaction, and the concurrent transactions</source>
        <translation>显示所选事务的工作量以及并发事务</translation>
    </message>
</context>
<context>
    <name>LogBarsPainter</name>
    <message>
        <source>%1 dict.</source>
        <translation>%1 字典</translation>
    </message>
    <message>
        <source>%1 dictionary</source>
        <translation>%1 字典</translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation>%1 当前</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>间隔</translation>
    </message>
</context>
<context>
    <name>LogSetCommands</name>
    <message>
        <source>&amp;Add Logs…</source>
        <translation>添加日志(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Logs</source>
        <translation>添加日志</translation>
    </message>
    <message>
        <source>Follo&amp;w New Redo</source>
        <translation>跟踪新的重做(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;move Logs…</source>
        <translation>移除日志(&amp;M)…</translation>
    </message>
    <message>
        <source>Watch the open folders and the current online log, and show new changes as they are written</source>
        <translation>监视已打开的文件夹和当前联机日志，并在写入时显示新的更改</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>A background job failed, so the window may not show everything: %1</source>
        <translation>后台任务失败，因此窗口可能未显示全部内容：%1</translation>
    </message>
    <message>
        <source>Names that you typed in are not saved. To keep them, cancel, and choose Dictionary &gt; Save Typed-in Names while their logs are open.</source>
        <translation>您输入的名称尚未保存。如需保留，请取消，并在相应日志打开时选择“字典 &gt; 保存输入的名称”。</translation>
    </message>
    <message>
        <source>Quit Redoscope</source>
        <translation>退出 Redoscope</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Synthetic sample</source>
        <translation>合成示例</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Redoscope Manual (in English)</source>
        <translation>Redoscope 手册（英文）</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>&amp;Answers</source>
        <translation>解答(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清除列表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dictionary</source>
        <translation>字典(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Pa&amp;nes</source>
        <translation>窗格(&amp;N)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>主题(&amp;H)</translation>
    </message>
    <message>
        <source>T&amp;imeline</source>
        <translation>时间线(&amp;I)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>还原(&amp;R)</translation>
    </message>
</context>
<context>
    <name>MinuteChart</name>
    <message numerus="yes">
        <source>%1 changes</source>
        <translation>
            <numerusform>%1 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2 min from %3</source>
        <translation>自 %3 起 %2 分钟内 %1</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>峰值：%1</translation>
    </message>
    <message>
        <source>Redo over time</source>
        <translation>重做量随时间的变化</translation>
    </message>
</context>
<context>
    <name>NamingDialog</name>
    <message>
        <source>&amp;Add Column</source>
        <translation>添加列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>所有者(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Remove Last</source>
        <translation>移除最后一列(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>表(&amp;T)：</translation>
    </message>
    <message>
        <source>All types are confirmed. Scripts will use these names and types as you gave them.</source>
        <translation>所有类型均已确认。脚本将按您给出的名称和类型生成。</translation>
    </message>
    <message>
        <source>As in SQL, a name is taken in capitals unless it is in double quotes.</source>
        <translation>与 SQL 相同，名称除非用双引号括起，否则按大写处理。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Changes read for values: %1 of %2</source>
        <translation>已读取值的更改：%1 / %2</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns without a name: %1 of %2. Scripts leave out the changes that have them.</source>
        <translation>未命名的列：%1 / %2。脚本会略去包含这些列的更改。</translation>
    </message>
    <message>
        <source>Con&amp;firm All Types</source>
        <translation>确认所有类型(&amp;F)</translation>
    </message>
    <message>
        <source>Forget These Names</source>
        <translation>清除这些名称</translation>
    </message>
    <message>
        <source>Give the table a name. The rest can follow later.</source>
        <translation>请为表命名，其余内容可稍后填写。</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>命名 %1</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>所有者：%1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>Rows do not store trailing NULLs, so the table can have more columns.</source>
        <translation>行不存储末尾的 NULL，因此该表可能有更多列。</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>表：%1</translation>
    </message>
    <message>
        <source>The logs cannot be read: %1</source>
        <translation>无法读取日志：%1</translation>
    </message>
    <message>
        <source>Types that are guesses: %1 of %2. Scripts leave this table out until all are confirmed.</source>
        <translation>推测的类型：%1 / %2。全部确认之前，脚本会略去此表。</translation>
    </message>
    <message>
        <source>Use These Names</source>
        <translation>使用这些名称</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
</context>
<context>
    <name>NamingPreview</name>
    <message>
        <source>No rows to show</source>
        <translation>没有可显示的行</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Preview of rows</source>
        <translation>行预览</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>正在读取日志…</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>The logs hold no values of this object that can be read.</source>
        <translation>日志中没有此对象的可读值。</translation>
    </message>
    <message>
        <source>There is no preview</source>
        <translation>没有预览</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤消</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>未记录</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>前进(&amp;W)</translation>
    </message>
</context>
<context>
    <name>OptionControls</name>
    <message>
        <source>On the command line: %1</source>
        <translation>在命令行中：%1</translation>
    </message>
</context>
<context>
    <name>OracleWaysView</name>
    <message>
        <source>Oracle&apos;s own ways</source>
        <translation>Oracle 自带的方法</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy: %1</source>
        <translation>复制：%1</translation>
    </message>
</context>
<context>
    <name>PagedText</name>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>值为空。</translation>
    </message>
    <message>
        <source>of %1. Saving takes them all.</source>
        <translation>共 %1 页。保存时包含全部。</translation>
    </message>
</context>
<context>
    <name>PlaceholderStack</name>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
</context>
<context>
    <name>PointBar</name>
    <message>
        <source>Back to just before the DROP or TRUNCATE, or else to the end</source>
        <translation>回到 DROP 或 TRUNCATE 之前，若没有则回到末尾</translation>
    </message>
    <message>
        <source>SCN or time</source>
        <translation>SCN 或时间</translation>
    </message>
    <message>
        <source>An SCN, a date and time, or a time of the same day</source>
        <translation>SCN、日期和时间，或同一天的某个时间</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>截至</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>No SCN or time</source>
        <translation>不是 SCN 或时间</translation>
    </message>
</context>
<context>
    <name>PointSlider</name>
    <message>
        <source>Point in time</source>
        <translation>时间点</translation>
    </message>
    <message>
        <source>Left and Right go from one commit of the table to the next.</source>
        <translation>左、右方向键在该表的各次提交之间移动。</translation>
    </message>
    <message>
        <source>%1, DDL: %2</source>
        <translation>%1，DDL：%2</translation>
    </message>
    <message>
        <source>Click for the rows just before it</source>
        <translation>单击可查看紧接其前的行</translation>
    </message>
</context>
<context>
    <name>PresetBar</name>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All transactions that pass the filter</source>
        <translation>通过筛选的所有事务</translation>
    </message>
    <message>
        <source>At least %1 row changes, or %2 of redo</source>
        <translation>至少 %1 项行更改，或 %2 重做</translation>
    </message>
    <message>
        <source>At least %1 seconds from the first record to the last</source>
        <translation>从第一条记录到最后一条至少 %1 秒</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Ended by a rollback</source>
        <translation>以回滚结束</translation>
    </message>
    <message>
        <source>Kinds of transaction</source>
        <translation>事务种类</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大事务</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>长事务</translation>
    </message>
    <message>
        <source>N&amp;et Effect</source>
        <translation>最终效果(&amp;E)</translation>
    </message>
    <message>
        <source>Neither committed nor rolled back in these logs</source>
        <translation>在这些日志中既未提交也未回滚</translation>
    </message>
    <message>
        <source>Net effect</source>
        <translation>最终效果</translation>
    </message>
    <message>
        <source>Only what committed transactions left behind, in place of all that happened (%1)</source>
        <translation>仅显示已提交事务留下的结果，而非发生的全部情况 (%1)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>Partly rolled back</source>
        <translation>部分回滚</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>已回滚</translation>
    </message>
    <message>
        <source>With a rollback to a savepoint, or a statement that failed</source>
        <translation>包含回滚到保存点或失败的语句</translation>
    </message>
</context>
<context>
    <name>ProblemListModel</name>
    <message>
        <source>Code: %1</source>
        <translation>代码：%1</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重性</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>块 %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
</context>
<context>
    <name>ProblemsPane</name>
    <message>
        <source>Every row of the export was understood.</source>
        <translation>导出中的每一行都已识别。</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>No problems so far</source>
        <translation>暂无问题</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The logs are still being read.</source>
        <translation>仍在读取日志。</translation>
    </message>
    <message>
        <source>The logs have no gaps and no damage, and all user data was decoded.</source>
        <translation>日志没有间隔和损坏，所有用户数据均已解码。</translation>
    </message>
</context>
<context>
    <name>QAction</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>QueryEditor</name>
    <message>
        <source>A SELECT on V$LOGMNR_CONTENTS. Ctrl+Space completes a name.</source>
        <translation>针对 V$LOGMNR_CONTENTS 的 SELECT。按 Ctrl+Space 可补全名称。</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>补全项</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
</context>
<context>
    <name>QueryLibrary</name>
    <message>
        <source>Archived redo by the hour</source>
        <translation>每小时的归档重做</translation>
    </message>
    <message>
        <source>Changes to users&apos; tables</source>
        <translation>对用户表的更改</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>One column, before and after</source>
        <translation>某一列的前后值</translation>
    </message>
    <message>
        <source>The busiest tables</source>
        <translation>最繁忙的表</translation>
    </message>
    <message>
        <source>The largest transactions</source>
        <translation>最大的事务</translation>
    </message>
    <message>
        <source>The logs and their gaps</source>
        <translation>日志及其间隔</translation>
    </message>
    <message>
        <source>Who deleted what</source>
        <translation>谁删除了什么</translation>
    </message>
</context>
<context>
    <name>QueryOptionsPanel</name>
    <message>
        <source>A line for each column of a statement</source>
        <translation>语句中每列占一行</translation>
    </message>
    <message>
        <source>A long statement goes on in further rows, marked by CSF</source>
        <translation>长语句在后续行中继续，并以 CSF 标记</translation>
    </message>
    <message>
        <source>DDL is always followed. With this, a missing log is an error.</source>
        <translation>始终跟踪 DDL。启用后，缺少日志即为错误。</translation>
    </message>
    <message>
        <source>Damage gives a CORRUPTED_BLOCKS row. Without this, it ends the query.</source>
        <translation>损坏处产生一行 CORRUPTED_BLOCKS。不启用时，损坏会终止查询。</translation>
    </message>
    <message>
        <source>End SCN</source>
        <translation>结束 SCN</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>From SCN</source>
        <translation>起始 SCN</translation>
    </message>
    <message>
        <source>From Timeline</source>
        <translation>取自时间线</translation>
    </message>
    <message>
        <source>From time</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>No Bounds</source>
        <translation>不限范围</translation>
    </message>
    <message>
        <source>No ROWID in WHERE. A statement can then match other rows too.</source>
        <translation>WHERE 中不含 ROWID。语句可能因此匹配其他行。</translation>
    </message>
    <message>
        <source>No semicolon after a statement</source>
        <translation>语句后不加分号</translation>
    </message>
    <message>
        <source>Only the names that the logs themselves hold</source>
        <translation>仅使用日志本身包含的名称</translation>
    </message>
    <message>
        <source>Only what committed transactions left behind, each whole, in commit order</source>
        <translation>仅已提交事务留下的结果，每个事务完整，按提交顺序排列</translation>
    </message>
    <message>
        <source>Options of the query</source>
        <translation>查询选项</translation>
    </message>
    <message>
        <source>SCN bounds</source>
        <translation>SCN 范围</translation>
    </message>
    <message>
        <source>Split at 4,000 bytes</source>
        <translation>按 4,000 字节拆分</translation>
    </message>
    <message>
        <source>Start SCN</source>
        <translation>开始 SCN</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Take the range that is marked on the timeline</source>
        <translation>使用时间线上标记的范围</translation>
    </message>
    <message>
        <source>The loaded dictionary stands in for the catalog, as it does by default</source>
        <translation>以已加载的字典代替目录，与默认行为相同</translation>
    </message>
    <message>
        <source>YYYY-MM-DD HH:MM:SS</source>
        <translation>YYYY-MM-DD HH:MM:SS</translation>
    </message>
    <message>
        <source>any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>无 %1</translation>
    </message>
    <message>
        <source>time bounds</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>“%1” is not a time like 2026-03-07 14:30.</source>
        <translation>“%1”不是形如 2026-03-07 14:30 的时间。</translation>
    </message>
    <message>
        <source>“%1” is not an SCN.</source>
        <translation>“%1”不是 SCN。</translation>
    </message>
</context>
<context>
    <name>QueryResultPane</name>
    <message>
        <source>%1 from the part of the logs that was indexed</source>
        <translation>%1，来自已建立索引的那部分日志</translation>
    </message>
    <message>
        <source>%1 in %2 s</source>
        <translation>%1，用时 %2 秒</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows</source>
        <translation>
            <numerusform>%1 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far. Open transactions have no START row and no user yet.</source>
        <translation>目前 %1。未结束的事务尚无 START 行和用户。</translation>
    </message>
    <message>
        <source>%1, but not all could be read: %2</source>
        <translation>%1，但未能全部读取：%2</translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation>复制值(&amp;C)</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Cancelled after %1</source>
        <translation>已在 %1后取消</translation>
    </message>
    <message>
        <source>Conditions on SCN, XID, owner, table and operation make a query fast.</source>
        <translation>针对 SCN、XID、所有者、表和操作的条件可加快查询。</translation>
    </message>
    <message>
        <source>Copy &amp;Row</source>
        <translation>复制行(&amp;R)</translation>
    </message>
    <message>
        <source>Export All Rows of the &amp;Query…</source>
        <translation>导出查询的所有行(&amp;Q)…</translation>
    </message>
    <message>
        <source>Names in quotes are compared exactly, and are mostly in upper case. The options and bounds narrow the view too.</source>
        <translation>引号中的名称按原样比较，且多为大写。选项和范围也会缩小视图。</translation>
    </message>
    <message>
        <source>No query has been run</source>
        <translation>尚未运行查询</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>没有行</translation>
    </message>
    <message>
        <source>Only the first %1 are shown. Export writes them all.</source>
        <translation>仅显示前 %1。导出会写入全部。</translation>
    </message>
    <message>
        <source>Result of the query</source>
        <translation>查询结果</translation>
    </message>
    <message>
        <source>Rows appear as they are found.</source>
        <translation>找到的行会陆续显示。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Running… %1</source>
        <translation>正在运行… %1</translation>
    </message>
    <message>
        <source>The logs are still being indexed</source>
        <translation>仍在为日志建立索引</translation>
    </message>
    <message>
        <source>The query has no answer</source>
        <translation>查询未能给出结果</translation>
    </message>
    <message>
        <source>The query runs as soon as that is done.</source>
        <translation>完成后即运行查询。</translation>
    </message>
    <message>
        <source>Type a LogMiner query above, or pick one from Examples, and press Ctrl+Enter.</source>
        <translation>请在上方输入 LogMiner 查询或从“示例”中选择，然后按 Ctrl+Enter。</translation>
    </message>
    <message>
        <source>query</source>
        <translation>查询</translation>
    </message>
</context>
<context>
    <name>QueryTab</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>清除历史</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export &amp;V$LOGMNR_CONTENTS…</source>
        <translation>导出 &amp;V$LOGMNR_CONTENTS…</translation>
    </message>
    <message>
        <source>Export V$LOGMNR_CONTENTS</source>
        <translation>导出 V$LOGMNR_CONTENTS</translation>
    </message>
    <message>
        <source>Export V$LOGMNR_CONTENTS with %1</source>
        <translation>导出 V$LOGMNR_CONTENTS（%1）</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Queries to start from</source>
        <translation>可作为起点的查询</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run the query, or its selected part (Ctrl+Enter)</source>
        <translation>运行查询或其选中部分 (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>SQLite database (*.sqlite)</source>
        <translation>SQLite 数据库 (*.sqlite)</translation>
    </message>
    <message>
        <source>Stop the query, and keep the rows so far (Esc)</source>
        <translation>停止查询并保留已得到的行 (Esc)</translation>
    </message>
    <message>
        <source>The options and bounds of START_LOGMNR</source>
        <translation>START_LOGMNR 的选项和范围</translation>
    </message>
    <message>
        <source>The queries that were run last</source>
        <translation>最近运行的查询</translation>
    </message>
    <message>
        <source>Write the result, or the whole view, to a file</source>
        <translation>将结果或整个视图写入文件</translation>
    </message>
    <message>
        <source>logmnr_contents</source>
        <translation>logmnr_contents</translation>
    </message>
</context>
<context>
    <name>RecentList</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
</context>
<context>
    <name>RecordPane</name>
    <message numerus="yes">
        <source>%1 at %2, %3 bytes, in %4</source>
        <translation>
            <numerusform>%1，位于 %2，%3 字节，在 %4 中</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>&amp;Find in Bytes…</source>
        <translation>在字节中查找(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Whole Log in Hex</source>
        <translation>以十六进制显示整个日志(&amp;W)</translation>
    </message>
    <message>
        <source>An export has no redo bytes</source>
        <translation>导出中没有重做字节</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>块 %1</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Go to &amp;Offset…</source>
        <translation>转到偏移量(&amp;O)…</translation>
    </message>
    <message>
        <source>Its closing record</source>
        <translation>其结束记录</translation>
    </message>
    <message>
        <source>Its last record in these logs</source>
        <translation>其在这些日志中的最后一条记录</translation>
    </message>
    <message>
        <source>Next record of this change</source>
        <translation>此更改的下一条记录</translation>
    </message>
    <message>
        <source>No record selected</source>
        <translation>未选择记录</translation>
    </message>
    <message>
        <source>Previous record of this change</source>
        <translation>此更改的上一条记录</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Record %1 of %2</source>
        <translation>记录 %1 / %2</translation>
    </message>
    <message>
        <source>Select a change or a transaction to see its fields and its bytes, or choose Whole log.</source>
        <translation>选择一项更改或一个事务可查看其字段和字节，或选择“整个日志”。</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>The record cannot be read</source>
        <translation>无法读取记录</translation>
    </message>
    <message>
        <source>The record cannot be shown</source>
        <translation>无法显示记录</translation>
    </message>
    <message>
        <source>V$LOGMNR_CONTENTS holds the statements, but not the records that they were made from. Open the redo logs themselves to see fields and bytes.</source>
        <translation>V$LOGMNR_CONTENTS 包含语句，但不包含生成这些语句的记录。要查看字段和字节，请打开重做日志本身。</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>整个日志</translation>
    </message>
</context>
<context>
    <name>RemoveLogsDialog</name>
    <message>
        <source>%1 of %2 logs will be left out. The files are not deleted.</source>
        <translation>将移除 %2 个日志中的 %1 个。文件不会被删除。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>At least one log has to stay open.</source>
        <translation>至少须保留一个打开的日志。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>Open logs</source>
        <translation>已打开的日志</translation>
    </message>
    <message>
        <source>Remove Logs</source>
        <translation>移除日志</translation>
    </message>
    <message>
        <source>Select the logs to leave out. The files are not deleted.</source>
        <translation>请选择要移除的日志。文件不会被删除。</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>never used</source>
        <translation>从未使用</translation>
    </message>
</context>
<context>
    <name>ReportPreview</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Blanked</source>
        <translation>已清零</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Bytes of the report</source>
        <translation>报告的字节</translation>
    </message>
    <message>
        <source>Bytes of unknown meaning, or not needed</source>
        <translation>含义不明或不需要的字节</translation>
    </message>
    <message>
        <source>Bytes that did not decode</source>
        <translation>未能解码的字节</translation>
    </message>
    <message>
        <source>Column values</source>
        <translation>列值</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>DDL text</source>
        <translation>DDL 文本</translation>
    </message>
    <message>
        <source>Decodes</source>
        <translation>解码结果</translation>
    </message>
    <message>
        <source>Differently</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Index keys</source>
        <translation>索引键</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>LOB and XML data</source>
        <translation>LOB 和 XML 数据</translation>
    </message>
    <message>
        <source>Lengths, NULLs and column numbers</source>
        <translation>长度、NULL 和列号</translation>
    </message>
    <message>
        <source>Login details</source>
        <translation>登录信息</translation>
    </message>
    <message>
        <source>Made anew</source>
        <translation>重新生成</translation>
    </message>
    <message>
        <source>Object and transaction names</source>
        <translation>对象名和事务名</translation>
    </message>
    <message>
        <source>Opcodes</source>
        <translation>操作码</translation>
    </message>
    <message>
        <source>Opcodes, flags, SCNs, ids and addresses</source>
        <translation>操作码、标志、SCN、ID 和地址</translation>
    </message>
    <message>
        <source>Overwritten</source>
        <translation>已覆盖</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Records of the report</source>
        <translation>报告中的记录</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>处理方式</translation>
    </message>
    <message>
        <source>What the report holds</source>
        <translation>报告包含的内容</translation>
    </message>
    <message>
        <source>a stand-in of the same length</source>
        <translation>等长的替代值</translation>
    </message>
    <message>
        <source>as in your log</source>
        <translation>与您的日志相同</translation>
    </message>
    <message>
        <source>what makes the file a log</source>
        <translation>使文件成为日志的部分</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>零</translation>
    </message>
    <message>
        <source>File, block and LWN headers</source>
        <translation>文件头、块头和 LWN 头</translation>
    </message>
</context>
<context>
    <name>RestoreAction</name>
    <message>
        <source>Bring back what the logs hold of the lost data, and see Oracle&apos;s own ways</source>
        <translation>找回日志中保存的丢失数据，并查看 Oracle 自带的方法</translation>
    </message>
</context>
<context>
    <name>RestoreCommands</name>
    <message>
        <source>Restore This &amp;Table…</source>
        <translation>还原此表(&amp;T)…</translation>
    </message>
    <message>
        <source>Restore the Dropped &amp;Column…</source>
        <translation>还原已删除的列(&amp;C)…</translation>
    </message>
    <message>
        <source>Restore to a &amp;Side Table…</source>
        <translation>还原到辅助表(&amp;S)…</translation>
    </message>
    <message>
        <source>Restore This &amp;Version…</source>
        <translation>还原此版本(&amp;V)…</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>What the dictionary cannot tell</source>
        <translation>字典无法提供的信息</translation>
    </message>
    <message>
        <source>Show &amp;Rows</source>
        <translation>显示行(&amp;R)</translation>
    </message>
    <message>
        <source>Restore Rows</source>
        <translation>还原行</translation>
    </message>
    <message>
        <source>Close this dialog, and show the rows in the Data tab</source>
        <translation>关闭此对话框，并在“数据”选项卡中显示这些行</translation>
    </message>
    <message>
        <source>Ways to restore</source>
        <translation>还原方法</translation>
    </message>
    <message>
        <source>Oracle&apos;s Own &amp;Ways</source>
        <translation>Oracle 自带的方法(&amp;W)</translation>
    </message>
    <message>
        <source>Making the script…</source>
        <translation>正在生成脚本…</translation>
    </message>
    <message>
        <source>Reading the rows…</source>
        <translation>正在读取行…</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>还原：%1</translation>
    </message>
    <message>
        <source>SQL*Loader commits as it goes. The header of the control file says how to run it, and what to look out for.</source>
        <translation>SQL*Loader 边加载边提交。控制文件的开头说明了如何运行以及注意事项。</translation>
    </message>
    <message>
        <source>There is no row to restore.</source>
        <translation>没有可还原的行。</translation>
    </message>
    <message>
        <source>Ready to save. %1</source>
        <translation>可以保存。%1</translation>
    </message>
    <message>
        <source>A refused restore cannot be saved.</source>
        <translation>被拒绝的还原无法保存。</translation>
    </message>
    <message numerus="yes">
        <source>It restores %1 rows to %2.</source>
        <translation>
            <numerusform>将 %1 行还原到 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rows are left out.</source>
        <translation>
            <numerusform>已略去 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Written: %1. %2</source>
        <translation>已写入：%1。%2</translation>
    </message>
    <message>
        <source>Change a choice, or press Save, to make the script.</source>
        <translation>更改任一选项或按“保存”即可生成脚本。</translation>
    </message>
    <message>
        <source>The rows have not been read.</source>
        <translation>尚未读取这些行。</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>保存已取消。</translation>
    </message>
    <message>
        <source>The preview was stopped.</source>
        <translation>预览已停止。</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>仍然保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
</context>
<context>
    <name>RestoreForm</name>
    <message>
        <source>Co&amp;lumn:</source>
        <translation>列(&amp;L)：</translation>
    </message>
    <message>
        <source>Tab&amp;le:</source>
        <translation>表(&amp;L)：</translation>
    </message>
    <message>
        <source>The table &amp;itself</source>
        <translation>原表(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;A side table:</source>
        <translation>辅助表(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Create the table first</source>
        <translation>先创建表(&amp;C)</translation>
    </message>
    <message>
        <source>Also rows that missin&amp;g redo leaves in doubt</source>
        <translation>也包括因缺少重做而存疑的行(&amp;G)</translation>
    </message>
    <message>
        <source>Trust the table&apos;s defi&amp;nition</source>
        <translation>信任该表的定义(&amp;N)</translation>
    </message>
    <message>
        <source>Co&amp;mmit at the end</source>
        <translation>最后提交(&amp;M)</translation>
    </message>
    <message>
        <source>A script for SQL*Plus or disql</source>
        <translation>用于 SQL*Plus 或 disql 的脚本</translation>
    </message>
    <message>
        <source>Plain statements, for any client</source>
        <translation>普通语句，适用于任何客户端</translation>
    </message>
    <message>
        <source>Files for SQL*Loader</source>
        <translation>用于 SQL*Loader 的文件</translation>
    </message>
    <message>
        <source>NAME or OWNER.NAME</source>
        <translation>名称 或 所有者.名称</translation>
    </message>
    <message>
        <source>To run it on a copy: DATABASE/PDB</source>
        <translation>在副本上运行时：数据库/PDB</translation>
    </message>
    <message numerus="yes">
        <source>Rows were also deleted from %1 other tables. Restore each in turn.</source>
        <translation>
            <numerusform>另有 %1 个表中的行也被删除。请逐个还原。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table lost %1 other columns too. Restore each in turn.</source>
        <translation>
            <numerusform>该表还丢失了另外 %1 列。请逐个还原。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the side table as NAME or OWNER.NAME.</source>
        <translation>请按“名称”或“所有者.名称”的形式填写辅助表。</translation>
    </message>
    <message>
        <source>Name of the side table</source>
        <translation>辅助表的名称</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Into:</source>
        <translation>还原到：</translation>
    </message>
    <message>
        <source>F&amp;ormat:</source>
        <translation>格式(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Target copy:</source>
        <translation>目标副本(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>文件夹(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>文件(&amp;F)：</translation>
    </message>
    <message>
        <source>Choose an Empty Folder</source>
        <translation>选择空文件夹</translation>
    </message>
    <message>
        <source>Save the Script As</source>
        <translation>脚本另存为</translation>
    </message>
    <message>
        <source>SQL scripts (*.sql *.sql.zst);;All files (*)</source>
        <translation>SQL 脚本 (*.sql *.sql.zst);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>RestoreOffer</name>
    <message>
        <source>Restore to a Side Table…</source>
        <translation>还原到辅助表…</translation>
    </message>
    <message>
        <source>Restore This Table…</source>
        <translation>还原此表…</translation>
    </message>
    <message>
        <source>Restore the Dropped Column…</source>
        <translation>还原已删除的列…</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Stop Preview</source>
        <translation>停止预览</translation>
    </message>
    <message>
        <source>Re&amp;place</source>
        <translation>替换(&amp;P)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>未写入任何内容。%1</translation>
    </message>
    <message>
        <source>The script could not be made. %1</source>
        <translation>无法生成脚本。%1</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 已存在。是否替换？</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>RowGrid</name>
    <message>
        <source>%1, stored as column %2</source>
        <translation>%1，存储为第 %2 列</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation>已更改。</translation>
    </message>
    <message>
        <source>Double-click to view it or save it.</source>
        <translation>双击可查看或保存。</translation>
    </message>
    <message>
        <source>From supplemental logging.</source>
        <translation>来自补充日志。</translation>
    </message>
    <message>
        <source>NULL, since the row does not store this column.</source>
        <translation>NULL，因为该行未存储此列。</translation>
    </message>
    <message>
        <source>Not changed.</source>
        <translation>未更改。</translation>
    </message>
    <message>
        <source>Shown in hex: %1.</source>
        <translation>以十六进制显示：%1。</translation>
    </message>
    <message>
        <source>The new value.</source>
        <translation>新值。</translation>
    </message>
    <message>
        <source>The old value.</source>
        <translation>旧值。</translation>
    </message>
    <message>
        <source>The redo does not hold this value.</source>
        <translation>重做中不包含此值。</translation>
    </message>
    <message>
        <source>There is no row.</source>
        <translation>该行不存在。</translation>
    </message>
    <message>
        <source>Written, with the value that it had.</source>
        <translation>已写入，值与原来相同。</translation>
    </message>
    <message>
        <source>large LOB</source>
        <translation>大型 LOB</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>This change does not log it. It is known from the %1 at SCN %2, %3.</source>
        <translation>此更改未记录该值。它由 SCN %2（%3）处的 %1 得知。</translation>
    </message>
</context>
<context>
    <name>RowGridModel</name>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
</context>
<context>
    <name>RowGridView</name>
    <message>
        <source>%1 of %2, after SCN %3</source>
        <translation>%2 的 %1，SCN %3 之后</translation>
    </message>
    <message>
        <source>%1 of %2, before SCN %3</source>
        <translation>%2 的 %1，SCN %3 之前</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Filter by This</source>
        <translation>按此筛选(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View Value…</source>
        <translation>查看值(&amp;V)…</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>导出表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation>按 %1 筛选</translation>
    </message>
    <message>
        <source>The row before and after</source>
        <translation>更改前后的行</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>&amp;Go to the Change That Logs It</source>
        <translation>转到记录该值的更改(&amp;G)</translation>
    </message>
    <message>
        <source>%1 (not logged; known from SCN %2)</source>
        <translation>%1（未记录；由 SCN %2 得知）</translation>
    </message>
</context>
<context>
    <name>RowListView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>(%1 more rows were not copied; export the table to get them all.)</source>
        <translation>
            <numerusform>（另有 %1 行未复制；导出表格可获得全部。）</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;olumns</source>
        <translation>列(&amp;O)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
</context>
<context>
    <name>RowsChoice</name>
    <message numerus="yes">
        <source>%1 (%2 rows)</source>
        <translation>
            <numerusform>%1（%2 行）</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScriptPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>No statements.</source>
        <translation>没有语句。</translation>
    </message>
    <message>
        <source>Preview: the first %1 of %2</source>
        <translation>预览：%2 中的前 %1</translation>
    </message>
</context>
<context>
    <name>ScriptReview</name>
    <message numerus="yes">
        <source>%1 changes to %2</source>
        <translation>
            <numerusform>对 %2 的 %1 项更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 later transactions changed the same data</source>
        <translation>
            <numerusform>%1 个后续事务更改了相同的数据</numerusform>
        </translation>
    </message>
    <message>
        <source>Altered after the logs: tick a table if its columns still fit them</source>
        <translation>在日志之后变更过：如果表的列仍与日志相符，请勾选该表</translation>
    </message>
    <message>
        <source>Later transactions that changed the same data</source>
        <translation>更改了相同数据的后续事务</translation>
    </message>
    <message>
        <source>Leave them as they are now, and undo the rest.</source>
        <translation>保持这些行的现状，撤消其余内容。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Skip those rows</source>
        <translation>跳过这些行</translation>
    </message>
    <message>
        <source>U&amp;ndo them too</source>
        <translation>一并撤消(&amp;N)</translation>
    </message>
    <message>
        <source>Undo those transactions as a whole, and any that conflict with them in turn.</source>
        <translation>整体撤消这些事务，以及与它们冲突的事务。</translation>
    </message>
    <message>
        <source>Write no script.</source>
        <translation>不生成脚本。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 项</translation>
    </message>
</context>
<context>
    <name>ScriptScope</name>
    <message numerus="yes">
        <source>%1 changes</source>
        <translation>
            <numerusform>%1 项更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changes to %2</source>
        <translation>
            <numerusform>对 %2 的 %1 项更改</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tables</source>
        <translation>
            <numerusform>%1 个表</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 transactions</source>
        <translation>
            <numerusform>%1 个事务</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 where %2</source>
        <translation>%1，条件为 %2</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A script cannot undo DDL.</source>
        <translation>脚本无法撤消 DDL。</translation>
    </message>
    <message>
        <source>DDL is only repeated if you include it.</source>
        <translation>只有选择包括 DDL 时才会重做它。</translation>
    </message>
    <message>
        <source>DDL on %1</source>
        <translation>针对 %1 的 DDL</translation>
    </message>
    <message>
        <source>No change is selected.</source>
        <translation>未选中任何更改。</translation>
    </message>
    <message>
        <source>No transaction with such changes committed in this range.</source>
        <translation>此范围内没有提交含此类更改的事务。</translation>
    </message>
    <message>
        <source>None of these changes gives a statement.</source>
        <translation>这些更改都不会生成语句。</translation>
    </message>
    <message>
        <source>System changes are never part of a script.</source>
        <translation>脚本从不包含系统更改。</translation>
    </message>
    <message>
        <source>These changes have no commit in the logs.</source>
        <translation>日志中没有这些更改的提交。</translation>
    </message>
    <message>
        <source>This work was rolled back, so it changed nothing.</source>
        <translation>这些操作已回滚，因此没有更改任何内容。</translation>
    </message>
    <message>
        <source>everything in the logs: %1</source>
        <translation>日志中的全部内容（%1）</translation>
    </message>
    <message>
        <source>no change by a user</source>
        <translation>没有用户所做的更改</translation>
    </message>
    <message>
        <source>transaction %1</source>
        <translation>事务 %1</translation>
    </message>
    <message>
        <source>transaction %1 by %2</source>
        <translation>%2 的事务 %1</translation>
    </message>
    <message>
        <source>what was committed in log %1</source>
        <translation>日志 %1 中提交的内容</translation>
    </message>
    <message>
        <source>what was committed in the timeline&apos;s range</source>
        <translation>时间线范围内提交的内容</translation>
    </message>
    <message>
        <source>what was committed in the timeline&apos;s range of log %1</source>
        <translation>日志 %1 中在时间线范围内提交的内容</translation>
    </message>
    <message>
        <source>work that was rolled back</source>
        <translation>已回滚的操作</translation>
    </message>
</context>
<context>
    <name>SqlBox</name>
    <message>
        <source>As LogMiner would show it. For statements that are safe to run, export a script.</source>
        <translation>与 LogMiner 的显示方式相同。如需可安全运行的语句，请导出脚本。</translation>
    </message>
    <message>
        <source>Copy the statement</source>
        <translation>复制语句</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 characters are shown. The copy button takes them all.</source>
        <translation>仅显示 %2 个字符中的前 %1 个。复制按钮会复制全部。</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>All logs in it, and any dictionary</source>
        <translation>其中的所有日志和字典</translation>
    </message>
    <message>
        <source>Archived or online, or a LogMiner export</source>
        <translation>归档日志、联机日志或 LogMiner 导出</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Explore the sample</source>
        <translation>浏览示例</translation>
    </message>
    <message>
        <source>Logs that you open will be listed here.</source>
        <translation>您打开的日志将列在此处。</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Open log files</source>
        <translation>打开日志文件</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Or drop logs, folders, dictionaries or a LogMiner export anywhere on this window.
Logs are only read, and nothing leaves this machine.</source>
        <translation>也可将日志、文件夹、字典或 LogMiner 导出拖放到此窗口的任意位置。
日志只会被读取，任何内容都不会离开本机。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>See what happened in Oracle redo logs, down to the bytes. No database is needed.</source>
        <translation>查看 Oracle 重做日志中发生的一切，细至每个字节。无需数据库。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Synthetic logs of one day in a small shop</source>
        <translation>一家小店一天的合成日志</translation>
    </message>
    <message>
        <source>The dictionary is loaded. Now open the logs that it belongs to.</source>
        <translation>字典已加载。现在请打开它所对应的日志。</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message numerus="yes">
        <source>%1 notices</source>
        <translation>
            <numerusform>%1 条提示</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 changes  ·  %3 of %4 transactions</source>
        <translation>更改 %1 / %2  ·  事务 %3 / %4</translation>
    </message>
    <message>
        <source>%1 of %2 changes  ·  %3 of %4 transactions so far</source>
        <translation>目前：更改 %1 / %2  ·  事务 %3 / %4</translation>
    </message>
    <message numerus="yes">
        <source>%1 problems</source>
        <translation>
            <numerusform>%1 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Click to list them</source>
        <translation>单击可列出</translation>
    </message>
    <message>
        <source>Dictionary: %1</source>
        <translation>字典：%1</translation>
    </message>
    <message>
        <source>Filtering %1%</source>
        <translation>正在筛选 %1%</translation>
    </message>
    <message>
        <source>Following new redo</source>
        <translation>正在跟踪新的重做</translation>
    </message>
    <message>
        <source>Indexing %1%</source>
        <translation>正在建立索引 %1%</translation>
    </message>
    <message>
        <source>Learning names…</source>
        <translation>正在获取名称…</translation>
    </message>
    <message>
        <source>No dictionary</source>
        <translation>无字典</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Synthetic sample, not from a real database</source>
        <translation>合成示例，并非来自真实数据库</translation>
    </message>
    <message>
        <source>a build in the logs</source>
        <translation>写入日志的字典</translation>
    </message>
    <message>
        <source>typed-in names</source>
        <translation>输入的名称</translation>
    </message>
    <message numerus="yes">
        <source>%1 system changes hidden</source>
        <translation>
            <numerusform>已隐藏 %1 项系统更改</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SwitchMapView</name>
    <message>
        <source>Click to list only this time</source>
        <translation>单击可仅列出此时段</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>导出表格(&amp;T)…</translation>
    </message>
    <message>
        <source>Log switches by day and hour</source>
        <translation>按天和小时统计的日志切换</translation>
    </message>
    <message>
        <source>Log switches: %1</source>
        <translation>日志切换次数：%1</translation>
    </message>
    <message>
        <source>Only the logs themselves tell when they were switched. Open them to see that.</source>
        <translation>只有日志本身才记录切换时间。请打开日志查看。</translation>
    </message>
    <message>
        <source>Size of the logs begun: %1</source>
        <translation>开始写入的日志大小：%1</translation>
    </message>
    <message>
        <source>switches an hour</source>
        <translation>次切换/小时</translation>
    </message>
</context>
<context>
    <name>TableChooser</name>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Rows as of a point</source>
        <translation>某一时间点的行</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Deleted rows</source>
        <translation>已删除的行</translation>
    </message>
    <message>
        <source>%1 in container %2</source>
        <translation>%1（容器 %2）</translation>
    </message>
    <message>
        <source>%1 (dropped %2)</source>
        <translation>%1（%2 删除）</translation>
    </message>
    <message>
        <source>%1 (truncated %2)</source>
        <translation>%1（%2 截断）</translation>
    </message>
    <message>
        <source>Dropped column %1</source>
        <translation>已删除的列 %1</translation>
    </message>
</context>
<context>
    <name>TableDetails</name>
    <message>
        <source>Also in: %1</source>
        <translation>也见于：%1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Used for SCNs</source>
        <translation>适用的 SCN</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Versions of the table</source>
        <translation>表的版本</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… 还有 %1 项</translation>
    </message>
    <message>
        <source>Copy CREATE TABLE</source>
        <translation>复制 CREATE TABLE</translation>
    </message>
</context>
<context>
    <name>TimelinePainter</name>
    <message>
        <source>%1 DDL</source>
        <translation>%1 DDL</translation>
    </message>
    <message>
        <source>Commits</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Rollbacks</source>
        <translation>回滚</translation>
    </message>
    <message>
        <source>bar: %1</source>
        <translation>每柱：%1</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>Data as of %1</source>
        <translation>截至 %1 的数据</translation>
    </message>
</context>
<context>
    <name>TimelinePane</name>
    <message>
        <source>&amp;Zoom In</source>
        <translation>放大(&amp;Z)</translation>
    </message>
    <message>
        <source>Ctrl++</source>
        <translation>Ctrl++</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Log S&amp;witches by Day and Hour</source>
        <translation>按天和小时统计的日志切换(&amp;W)</translation>
    </message>
    <message>
        <source>SCN</source>
        <translation>SCN</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Timeline by &amp;SCN</source>
        <translation>按 SCN 显示时间线(&amp;S)</translation>
    </message>
    <message>
        <source>Timeline by T&amp;ime</source>
        <translation>按时间显示时间线(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>Zoom to All &amp;Logs</source>
        <translation>缩放到所有日志(&amp;L)</translation>
    </message>
    <message>
        <source>Zoom to the Listed Ran&amp;ge</source>
        <translation>缩放到所列范围(&amp;G)</translation>
    </message>
</context>
<context>
    <name>TimelineText</name>
    <message numerus="yes">
        <source>%1 SCNs</source>
        <translation>
            <numerusform>%1 个 SCN</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message numerus="yes">
        <source>%1 logs</source>
        <translation>
            <numerusform>%1 个日志</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 to %2 (%3)</source>
        <translation>%1 至 %2（%3）</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/秒</translation>
    </message>
    <message>
        <source>Commits: %1</source>
        <translation>提交数：%1</translation>
    </message>
    <message>
        <source>From %1, SCN %2</source>
        <translation>自 %1，SCN %2</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>组 %1</translation>
    </message>
    <message>
        <source>Imported from %1  ·  %2</source>
        <translation>导入自 %1  ·  %2</translation>
    </message>
    <message>
        <source>Oracle %1</source>
        <translation>Oracle %1</translation>
    </message>
    <message>
        <source>Partial rollbacks: %1</source>
        <translation>部分回滚数：%1</translation>
    </message>
    <message>
        <source>Redo of thread %1 is missing between sequences %2 and %3</source>
        <translation>线程 %1 在序列 %2 和 %3 之间缺少重做</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Redo: %1, or %2</source>
        <translation>重做：%1，即 %2</translation>
    </message>
    <message>
        <source>Rollbacks: %1</source>
        <translation>回滚数：%1</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>Sequence %1 (%2)</source>
        <translation>序列 %1（%2）</translation>
    </message>
    <message>
        <source>Still open, so its end is not known</source>
        <translation>仍在写入，因此结束位置未知</translation>
    </message>
    <message>
        <source>The file is cut short</source>
        <translation>文件被截断</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>Thread %1, group %2</source>
        <translation>线程 %1，组 %2</translation>
    </message>
    <message>
        <source>Until %1, SCN %2</source>
        <translation>至 %1，SCN %2</translation>
    </message>
    <message>
        <source>dictionary begin</source>
        <translation>字典开始</translation>
    </message>
    <message>
        <source>dictionary begin, dictionary end</source>
        <translation>字典开始，字典结束</translation>
    </message>
    <message>
        <source>dictionary end</source>
        <translation>字典结束</translation>
    </message>
</context>
<context>
    <name>TimelineView</name>
    <message>
        <source>%1 more; zoom in to tell them apart</source>
        <translation>还有 %1 项；放大可区分</translation>
    </message>
    <message>
        <source>%1, DDL: %2</source>
        <translation>%1，DDL：%2</translation>
    </message>
    <message>
        <source>About %1, block %2 of %3</source>
        <translation>约 %1，块 %2，文件 %3</translation>
    </message>
    <message>
        <source>Click to list all logs again</source>
        <translation>单击可重新列出所有日志</translation>
    </message>
    <message>
        <source>Click to list only this log</source>
        <translation>单击可仅列出此日志</translation>
    </message>
    <message>
        <source>Drag to list only a range</source>
        <translation>拖动可仅列出某个范围</translation>
    </message>
    <message>
        <source>Holds: %1</source>
        <translation>包含：%1</translation>
    </message>
    <message>
        <source>Left and Right choose a log, and Up and Down an event. Plus and minus zoom, Shift with an arrow pans, Enter lists what is in view, and Escape lists all.</source>
        <translation>左右键选择日志，上下键选择事件。加号和减号缩放，Shift 加方向键平移，Enter 列出视图中的内容，Escape 列出全部。</translation>
    </message>
    <message>
        <source>Timeline of the logs</source>
        <translation>日志时间线</translation>
    </message>
    <message>
        <source>Show the &amp;Data as of Here</source>
        <translation>显示截至此处的数据(&amp;D)</translation>
    </message>
    <message>
        <source>Click to show the data as of here</source>
        <translation>单击可显示截至此处的数据</translation>
    </message>
</context>
<context>
    <name>TransactionChart</name>
    <message>
        <source>This transaction is still being read.</source>
        <translation>仍在读取此事务。</translation>
    </message>
</context>
<context>
    <name>TransactionColumns</name>
    <message>
        <source>Began</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤消</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>XID</source>
        <translation>XID</translation>
    </message>
</context>
<context>
    <name>TransactionText</name>
    <message numerus="yes">
        <source>%1 changes undone</source>
        <translation>
            <numerusform>已撤消 %1 项更改</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message numerus="yes">
        <source>%1 partial rollbacks</source>
        <translation>
            <numerusform>%1 次部分回滚</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1, SCN %2</source>
        <translation>%1，SCN %2</translation>
    </message>
    <message>
        <source>%1, back to before its first change in these logs</source>
        <translation>%1，回到其在这些日志中的第一项更改之前</translation>
    </message>
    <message>
        <source>%1, back to just after the %2 at SCN %3</source>
        <translation>%1，回到 SCN %3 处的 %2 之后</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>客户端</translation>
    </message>
    <message>
        <source>Client info</source>
        <translation>客户端信息</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>容器</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>首次出现</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>It began before these logs or in a gap, so changes may be missing.</source>
        <translation>它开始于这些日志之前或间隔之中，因此可能缺少更改。</translation>
    </message>
    <message>
        <source>It was open across a gap or damage.</source>
        <translation>它跨越了间隔或损坏处。</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>最后出现</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>OS user</source>
        <translation>操作系统用户</translation>
    </message>
    <message>
        <source>Of those, undone</source>
        <translation>其中已撤消</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Partial rollback</source>
        <translation>部分回滚</translation>
    </message>
    <message>
        <source>Partial rollbacks</source>
        <translation>部分回滚</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>ROLLBACK TO a savepoint, or a statement that failed. Redo holds no savepoint names, and does not tell the two apart.</source>
        <translation>ROLLBACK TO 保存点，或失败的语句。重做中不含保存点名称，也无法区分这两种情况。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Rollback</source>
        <translation>回滚</translation>
    </message>
    <message>
        <source>Row changes</source>
        <translation>行更改</translation>
    </message>
    <message>
        <source>Some of its redo was not decoded.</source>
        <translation>其部分重做未解码。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>XID</source>
        <translation>XID</translation>
    </message>
    <message>
        <source>begin not seen</source>
        <translation>未见开始</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>open</source>
        <translation>未结束</translation>
    </message>
    <message>
        <source>rolled back</source>
        <translation>已回滚</translation>
    </message>
    <message>
        <source>undoes ↑</source>
        <translation>撤消 ↑</translation>
    </message>
    <message>
        <source>undone ↓</source>
        <translation>已撤消 ↓</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>TransactionTreeModel</name>
    <message>
        <source>Choose All above, or change the filter.</source>
        <translation>请在上方选择“全部”，或更改筛选条件。</translation>
    </message>
    <message>
        <source>Dimmed, because the filter leaves it out.</source>
        <translation>因不符合筛选条件而显示为灰色。</translation>
    </message>
    <message>
        <source>No transaction of this kind is listed</source>
        <translation>未列出此类事务</translation>
    </message>
    <message>
        <source>No transaction of this kind so far</source>
        <translation>暂无此类事务</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>The transactions appear when they are in order.</source>
        <translation>排序完成后即显示事务。</translation>
    </message>
</context>
<context>
    <name>ValueViewer</name>
    <message numerus="yes">
        <source>%1 bytes, as Oracle stores them</source>
        <translation>
            <numerusform>%1 字节，按 Oracle 的存储方式</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 image (*.%2)</source>
        <translation>%1 图像 (*.%2)</translation>
    </message>
    <message>
        <source>%1 in UTF-8</source>
        <translation>%1 (UTF-8)</translation>
    </message>
    <message>
        <source>%1, %2 × %3 pixels, %4</source>
        <translation>%1，%2 × %3 像素，%4</translation>
    </message>
    <message>
        <source>%1, guessed to be text: %2</source>
        <translation>%1，推测为文本：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Hex</source>
        <translation>十六进制(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>图像(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;JSON</source>
        <translation>&amp;JSON</translation>
    </message>
    <message>
        <source>&amp;Save to File…</source>
        <translation>保存到文件(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Bytes (*.bin)</source>
        <translation>字节 (*.bin)</translation>
    </message>
    <message>
        <source>Close this window to stop.</source>
        <translation>关闭此窗口即可停止。</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Ctrl+F finds, Ctrl+G goes to an offset</source>
        <translation>Ctrl+F 查找，Ctrl+G 转到偏移量</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>查找上一个(&amp;P)</translation>
    </message>
    <message>
        <source>Forms of the value</source>
        <translation>值的形式</translation>
    </message>
    <message>
        <source>Go to &amp;Offset…</source>
        <translation>转到偏移量(&amp;O)…</translation>
    </message>
    <message>
        <source>Indented; all else is as in the text</source>
        <translation>已缩进；其余与文本相同</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Reading the value…</source>
        <translation>正在读取值…</translation>
    </message>
    <message>
        <source>Save the Value</source>
        <translation>保存值</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Text in UTF-8 (*.txt)</source>
        <translation>UTF-8 文本 (*.txt)</translation>
    </message>
    <message>
        <source>The logs do not hold this value</source>
        <translation>日志中不包含此值</translation>
    </message>
    <message>
        <source>The value cannot be read</source>
        <translation>无法读取值</translation>
    </message>
</context>
<context>
    <name>VerdictView</name>
    <message>
        <source>Before you run it</source>
        <translation>运行前须知</translation>
    </message>
    <message>
        <source>DDL at %1</source>
        <translation>DDL，位于 %1</translation>
    </message>
    <message>
        <source>Each statement is right, but some of the work is, or may be, missing.</source>
        <translation>每条语句都正确，但缺少或可能缺少部分操作。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>It does all that was asked, and nothing in the logs speaks against running it.</source>
        <translation>脚本完成了所要求的全部操作，日志中也没有不宜运行它的迹象。</translation>
    </message>
    <message>
        <source>No script yet</source>
        <translation>尚无脚本</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Nothing to export</source>
        <translation>没有可导出的内容</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Running it could destroy or falsify data, so there is no script.</source>
        <translation>运行它可能破坏数据或使数据失真，因此不生成脚本。</translation>
    </message>
    <message>
        <source>The script&apos;s header has the statements that switch these off and on again.</source>
        <translation>脚本头部包含用于禁用和重新启用它们的语句。</translation>
    </message>
    <message>
        <source>What to know before running the script</source>
        <translation>运行脚本前须知</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 项</translation>
    </message>
</context>
<context>
    <name>VersionUndo</name>
    <message>
        <source>This version was rolled back, so it was never committed.</source>
        <translation>此版本已回滚，因此从未提交。</translation>
    </message>
    <message>
        <source>This version is a step of a rollback. Choose one that was committed.</source>
        <translation>此版本是回滚的一个步骤。请选择已提交的版本。</translation>
    </message>
    <message>
        <source>This version has no commit in the logs.</source>
        <translation>日志中没有此版本的提交。</translation>
    </message>
    <message>
        <source>Redo that may have changed the row is missing after this version, so an undo could give other values.</source>
        <translation>此版本之后缺少可能更改过该行的重做，因此撤消可能得到其他值。</translation>
    </message>
    <message>
        <source>The logs hold no later change to this row, so there is nothing to undo.</source>
        <translation>日志中没有此行之后的更改，因此没有可撤消的内容。</translation>
    </message>
    <message>
        <source>Restore the row as it was before %1</source>
        <translation>将该行还原为 %1 之前的状态</translation>
    </message>
    <message>
        <source>Restore the row&apos;s version of %1</source>
        <translation>还原该行在 %1 的版本</translation>
    </message>
    <message>
        <source>The table was dropped at %1, after this version.</source>
        <translation>该表在此版本之后于 %1 被删除。</translation>
    </message>
    <message>
        <source>The table was truncated at %1, after this version.</source>
        <translation>该表在此版本之后于 %1 被截断。</translation>
    </message>
    <message>
        <source>DDL at %1, after this version, may have removed the row.</source>
        <translation>此版本之后于 %1 执行的 DDL 可能已移除该行。</translation>
    </message>
    <message>
        <source>A column was dropped or set unused at %1, after this version, and no undo brings its value back. Use Restore the Dropped Column on that DDL, or see the row in the Data tab.</source>
        <translation>有一列在此版本之后于 %1 被删除或设为未使用，撤销无法找回其值。请对该 DDL 使用“还原已删除的列”，或在“数据”选项卡中查看该行。</translation>
    </message>
    <message>
        <source>%1 No undo brings the row back. Use Restore This Table on that DDL, or see the row in the Data tab.</source>
        <translation>%1撤销无法找回该行。请对该 DDL 使用“还原此表”，或在“数据”选项卡中查看该行。</translation>
    </message>
</context>
<context>
    <name>VolumePane</name>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message numerus="yes">
        <source>%1 changes. An export does not tell the size of their redo.</source>
        <translation>
            <numerusform>%1 项更改。导出中不含其重做的大小。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of records, %2 of it for indexes (pale), in %3 of logs. Click a row to filter.</source>
        <translation>记录共 %1，其中索引占 %2（浅色），日志共 %3。单击某行可筛选。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>分组：</translation>
    </message>
    <message>
        <source>Change the filter, or go back with Alt+Left.</source>
        <translation>请更改筛选条件，或按 Alt+Left 后退。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Choose another way to add it up.</source>
        <translation>请选择其他汇总方式。</translation>
    </message>
    <message>
        <source>Click to filter by %1</source>
        <translation>单击可按 %1 筛选</translation>
    </message>
    <message>
        <source>For indexes</source>
        <translation>索引占用</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>No change is listed for this redo.</source>
        <translation>此重做没有对应的已列出更改。</translation>
    </message>
    <message>
        <source>No redo matches the filter</source>
        <translation>没有符合筛选条件的重做</translation>
    </message>
    <message>
        <source>Nothing of this kind is in the redo shown</source>
        <translation>所显示的重做中没有此类内容</translation>
    </message>
    <message>
        <source>Opcode</source>
        <translation>操作码</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redo by its cause</source>
        <translation>按来源统计的重做</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>The logs do not tell who wrote this redo.</source>
        <translation>日志未表明此重做由谁写入。</translation>
    </message>
    <message>
        <source>Upkeep of space and undo, block cleanouts, and transactions that change no row.</source>
        <translation>空间和还原的维护、块清除，以及不更改行的事务。</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>no row change</source>
        <translation>无行更改</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>redo over time</source>
        <translation>重做量随时间的变化</translation>
    </message>
    <message>
        <source>redo volume</source>
        <translation>重做量</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>&amp;Bookmarks and Notes</source>
        <translation>书签和备注(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Previous Pane</source>
        <translation>上一个窗格(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Query Console</source>
        <translation>查询控制台(&amp;Q)</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>案例</translation>
    </message>
    <message>
        <source>Case (%1)</source>
        <translation>案例 (%1)</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Ctrl+5</source>
        <translation>Ctrl+5</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Dictionary</source>
        <translation>字典</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Fields and Bytes</source>
        <translation>字段和字节</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Ne&amp;xt Pane</source>
        <translation>下一个窗格(&amp;X)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>SQL and Row</source>
        <translation>SQL 和行</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>The highlighted bookmark is not in the open logs.</source>
        <translation>高亮的书签不在已打开的日志中。</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>事务</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Data &amp;of a Table</source>
        <translation>表的数据(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
</context>
</TS>
