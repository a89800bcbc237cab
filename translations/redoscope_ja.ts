<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;About Redoscope</source>
        <translation>Redoscopeについて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Changes</source>
        <translation>変更(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Dictionary</source>
        <translation>ディクショナリ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Export SQL Script…</source>
        <translation>SQLスクリプトのエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>フィルタ(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Name This Table…</source>
        <translation>この表に名前を付ける(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Objects Without a Name</source>
        <translation>名前のないオブジェクト(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Open Logs…</source>
        <translation>ログを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>問題(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトのリセット(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save Typed-in Names…</source>
        <translation>入力した名前を保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Transactions</source>
        <translation>トランザクション(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Unload Dictionaries</source>
        <translation>ディクショナリのアンロード(&amp;U)</translation>
    </message>
    <message>
        <source>About Redoscope</source>
        <translation>Redoscopeについて</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>Common &amp;Jobs</source>
        <translation>よくある作業(&amp;J)</translation>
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
        <translation>ディクショナリ</translation>
    </message>
    <message>
        <source>Export &amp;Undo Script…</source>
        <translation>UNDOスクリプトのエクスポート(&amp;U)…</translation>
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
        <translation>フォルダ</translation>
    </message>
    <message>
        <source>Load &amp;Dictionary…</source>
        <translation>ディクショナリのロード(&amp;D)…</translation>
    </message>
    <message>
        <source>Load a Dictionary</source>
        <translation>ディクショナリのロード</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>フォルダを開く(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Redo Logs</source>
        <translation>REDOログを開く</translation>
    </message>
    <message>
        <source>Open a Folder of Logs</source>
        <translation>ログのフォルダを開く</translation>
    </message>
    <message>
        <source>Open the Synthetic &amp;Sample</source>
        <translation>合成サンプルを開く(&amp;S)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>再読込み(&amp;L)</translation>
    </message>
    <message>
        <source>Redoscope %1
An offline explorer for Oracle redo logs.

Qt %2; SQL highlighter: %3.
Free software under the GNU GPL, version 3 or later.
The translations were written by a language model; no native speaker has reviewed them.</source>
        <translation>Redoscope %1
Oracle REDOログのオフライン・エクスプローラです。

Qt %2、SQLハイライタ: %3。
GNU GPLバージョン3以降に基づくフリー・ソフトウェアです。
翻訳は言語モデルによるもので、母語話者の確認は受けていません。</translation>
    </message>
    <message>
        <source>Save the &amp;Export Script for SQL*Plus…</source>
        <translation>SQL*Plus用エクスポート・スクリプトを保存(&amp;E)…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>取消し…</translation>
    </message>
    <message>
        <source>S&amp;ystem Changes</source>
        <translation>システムによる変更(&amp;Y)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Also list the changes that Oracle makes to its dictionary tables, mostly in recursive transactions</source>
        <translation>Oracleがディクショナリ表に加えた変更（主に再帰トランザクション）も表示します</translation>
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
        <translation>%1以上</translation>
    </message>
    <message>
        <source>%1, at times more</source>
        <translation>%1 (一時それ以上)</translation>
    </message>
    <message>
        <source>An undo script finds an updated row by its key only if the key is logged.</source>
        <translation>UNDOスクリプトが更新された行をキーで特定できるのは、キーが記録されている場合のみです。</translation>
    </message>
    <message>
        <source>Array operations and direct loads look the same at every level.</source>
        <translation>配列操作とダイレクト・ロードは、どのレベルでも同じに見えます。</translation>
    </message>
    <message>
        <source>Clear the filter, or open the logs of another period.</source>
        <translation>フィルタをクリアするか、別の期間のログを開いてください。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>対処</translation>
    </message>
    <message>
        <source>Its updates name their row by ROWID alone.</source>
        <translation>この表の更新は、行をROWIDだけで示しています。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Load a dictionary to find out.</source>
        <translation>確認するにはディクショナリをロードしてください。</translation>
    </message>
    <message>
        <source>No change shows a need for more.</source>
        <translation>これ以上のレベルを必要とする変更はありません。</translation>
    </message>
    <message>
        <source>No row changes are shown</source>
        <translation>表示されている行変更はありません</translation>
    </message>
    <message>
        <source>Of its redo</source>
        <translation>REDO比</translation>
    </message>
    <message>
        <source>Of the %1 that its row changes take</source>
        <translation>この表の行変更が占める%1のうち</translation>
    </message>
    <message>
        <source>Only an update that leaves out some columns shows the exact level.</source>
        <translation>正確なレベルは、一部の列だけを変える更新からしか分かりません。</translation>
    </message>
    <message>
        <source>Supplemental logging by table</source>
        <translation>表ごとのサプリメンタル・ロギング</translation>
    </message>
    <message>
        <source>Supplemental logging takes %1 of this redo.</source>
        <translation>サプリメンタル・ロギングは、このREDOのうち%1を占めます。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>The setting was changed within these logs.</source>
        <translation>これらのログの期間中に設定が変更されました。</translation>
    </message>
    <message>
        <source>To log the keys from now on</source>
        <translation>今後キーを記録するには</translation>
    </message>
    <message>
        <source>Undo by key</source>
        <translation>キーでUNDO</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新数</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>key unknown</source>
        <translation>キー不明</translation>
    </message>
    <message>
        <source>minimal</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>no updates</source>
        <translation>更新なし</translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>判別不可</translation>
    </message>
    <message>
        <source>off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>supplemental logging</source>
        <translation>サプリメンタル・ロギング</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
</context>
<context>
    <name>AnswerPane</name>
    <message>
        <source>Going through the logs…</source>
        <translation>ログを調べています…</translation>
    </message>
    <message>
        <source>New redo is being followed</source>
        <translation>新しいREDOを追跡中です</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>ログを読み込んでいます…</translation>
    </message>
    <message>
        <source>The answer comes when all are indexed.</source>
        <translation>すべての索引付けが終わると結果が表示されます。</translation>
    </message>
    <message>
        <source>The answer comes when you stop that, with F9.</source>
        <translation>F9で追跡を停止すると結果が表示されます。</translation>
    </message>
    <message>
        <source>The answer could not be worked out</source>
        <translation>結果を算出できませんでした</translation>
    </message>
    <message>
        <source>The filter does not fit these tables</source>
        <translation>フィルタがこれらの表に合いません</translation>
    </message>
</context>
<context>
    <name>AnswerTable</name>
    <message numerus="yes">
        <source>%1 bytes</source>
        <translation>
            <numerusform>%1バイト</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Filter by This</source>
        <translation>これでフィルタ(&amp;F)</translation>
    </message>
</context>
<context>
    <name>AnswersTab</name>
    <message>
        <source>&amp;History of This Row</source>
        <translation>この行の履歴(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Who Changed This Row?</source>
        <translation>この行を変更したのは誰か(&amp;W)</translation>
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
        <translation>サプリメンタル・ロギングは十分か(&amp;S)</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>質問</translation>
    </message>
    <message>
        <source>Redo volume</source>
        <translation>REDO量</translation>
    </message>
    <message>
        <source>Row history</source>
        <translation>行の履歴</translation>
    </message>
    <message>
        <source>Supplemental logging</source>
        <translation>サプリメンタル・ロギング</translation>
    </message>
    <message>
        <source>What &amp;Filled the Archive Disk?</source>
        <translation>アーカイブ・ディスクを埋めたのは何か(&amp;F)</translation>
    </message>
    <message>
        <source>When Was It &amp;Dropped?</source>
        <translation>いつ削除されたか(&amp;D)</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>何も開かれませんでした。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか%1件</translation>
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
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Export for a Bu&amp;g Report…</source>
        <translation>不具合報告用にエクスポート(&amp;G)…</translation>
    </message>
    <message>
        <source>Export for a Bug Report</source>
        <translation>不具合報告用のエクスポート</translation>
    </message>
    <message>
        <source>Making the report…</source>
        <translation>レポートを作成しています…</translation>
    </message>
    <message>
        <source>No report can be made of this selection</source>
        <translation>この選択からはレポートを作成できません</translation>
    </message>
    <message>
        <source>Not every record decodes as its original does, since bytes that might be values are blank.</source>
        <translation>値の可能性があるバイトを消去したため、一部のレコードは元のレコードと同じようにはデコードされません。</translation>
    </message>
    <message>
        <source>Records: %1. Size: %2. The bytes shown are exactly those that will be saved.</source>
        <translation>レコード数: %1。サイズ: %2。表示されているバイトがそのまま保存されます。</translation>
    </message>
    <message>
        <source>Redo log (*.arc)</source>
        <translation>REDOログ (*.arc)</translation>
    </message>
    <message>
        <source>Save the Bug Report</source>
        <translation>不具合レポートの保存</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1として保存しました</translation>
    </message>
    <message>
        <source>The report is a small log with just the selected records. Values, names and login details are overwritten, and whatever is not known to be structure is blanked. It still tells object ids, row addresses, SCNs, times, the length of each value, and with a dictionary the types of columns.</source>
        <translation>レポートは、選択したレコードだけを含む小さなログです。値、名前、ログイン情報は上書きされ、構造と確認できないものは消去されます。ただし、オブジェクトID、行アドレス、SCN、時刻、各値の長さ、およびディクショナリがある場合は列の型が残ります。</translation>
    </message>
</context>
<context>
    <name>CaseCommands</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1ほか%2件</translation>
    </message>
    <message>
        <source>Add Book&amp;mark</source>
        <translation>ブックマークを追加(&amp;M)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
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
        <translation>場所を指定…</translation>
    </message>
    <message>
        <source>Nothing is listed until you correct the filter of this case, “%1”: %2</source>
        <translation>このケースのフィルタ「%1」を修正するまで、何も表示されません: %2</translation>
    </message>
    <message>
        <source>Open Case…</source>
        <translation>ケースを開く…</translation>
    </message>
    <message>
        <source>Open a Case</source>
        <translation>ケースを開く</translation>
    </message>
    <message>
        <source>Redoscope case (*.redocase)</source>
        <translation>Redoscopeケース (*.redocase)</translation>
    </message>
    <message>
        <source>Save Case</source>
        <translation>ケースを保存</translation>
    </message>
    <message>
        <source>Save Case As…</source>
        <translation>名前を付けてケースを保存…</translation>
    </message>
    <message>
        <source>Save the Case</source>
        <translation>ケースの保存</translation>
    </message>
    <message>
        <source>The case is open without some of its files, which were not found: %1</source>
        <translation>ケースを開きましたが、一部のファイルが見つかりません: %1</translation>
    </message>
    <message>
        <source>The logs of this case were not found: %1</source>
        <translation>このケースのログが見つかりません: %1</translation>
    </message>
    <message>
        <source>Unsaved Case</source>
        <translation>未保存のケース</translation>
    </message>
    <message>
        <source>Where Are the Files Now?</source>
        <translation>ファイルの現在の場所</translation>
    </message>
    <message>
        <source>Your bookmarks, filters and notes are not saved.</source>
        <translation>ブックマーク、フィルタ、メモが保存されていません。</translation>
    </message>
    <message>
        <source>case</source>
        <translation>ケース</translation>
    </message>
</context>
<context>
    <name>CaseTab</name>
    <message>
        <source>%1, changed since it was saved</source>
        <translation>%1 (保存後に変更あり)</translation>
    </message>
    <message>
        <source>&amp;Edit the Note</source>
        <translation>メモを編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Keep This Filter</source>
        <translation>このフィルタを保存(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>表示(&amp;S)</translation>
    </message>
    <message>
        <source>Bookmarks and filters</source>
        <translation>ブックマークとフィルタ</translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation>ブックマークはまだありません</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Notes on this case</source>
        <translation>このケースのメモ</translation>
    </message>
    <message>
        <source>Select a change or a transaction, and press Ctrl+B.</source>
        <translation>変更またはトランザクションを選択してCtrl+Bを押してください。</translation>
    </message>
    <message>
        <source>That place is not in the open logs.</source>
        <translation>その位置は開いているログにありません。</translation>
    </message>
    <message>
        <source>bookmarks</source>
        <translation>ブックマーク</translation>
    </message>
</context>
<context>
    <name>ChangeListModel</name>
    <message>
        <source>Container</source>
        <translation>コンテナ</translation>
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
        <translation>REDO</translation>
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
        <translation>時刻</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>XID</source>
        <translation>XID</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>ステータス</translation>
    </message>
</context>
<context>
    <name>ChangeText</name>
    <message>
        <source>%1, SCN %2</source>
        <translation>%1、SCN %2</translation>
    </message>
    <message>
        <source>Not decoded: %1.</source>
        <translation>デコードされていません: %1。</translation>
    </message>
    <message>
        <source>RBA %1, %2 of redo</source>
        <translation>RBA %1、REDO %2</translation>
    </message>
    <message>
        <source>Undone by a rollback at SCN %1.</source>
        <translation>SCN %1のロールバックで取り消されました。</translation>
    </message>
    <message>
        <source>Undone by a rollback.</source>
        <translation>ロールバックで取り消されました。</translation>
    </message>
    <message>
        <source>Written by a rollback, to take back a change that is not in these logs.</source>
        <translation>これらのログにない変更を取り消すため、ロールバックが書き込みました。</translation>
    </message>
    <message>
        <source>Written by a rollback, to take back the change at SCN %1.</source>
        <translation>SCN %1の変更を取り消すため、ロールバックが書き込みました。</translation>
    </message>
    <message>
        <source>compensation</source>
        <translation>補償</translation>
    </message>
    <message>
        <source>not decoded</source>
        <translation>未デコード</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>取消し済</translation>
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
        <translation>凡例</translation>
    </message>
</context>
<context>
    <name>ColumnDraft</name>
    <message>
        <source>%1 does not fit %2 of %3 values from the logs, which will be shown in hex.</source>
        <translation>ログの値%3件のうち%2件が%1に適合しないため、16進で表示されます。</translation>
    </message>
    <message>
        <source>%1 is not a type that Redoscope knows.</source>
        <translation>%1はRedoscopeが認識できる型ではありません。</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>(stored outside the row)</source>
        <translation>(行外に格納)</translation>
    </message>
    <message>
        <source>A name has at most 128 bytes.</source>
        <translation>名前は最大128バイトです。</translation>
    </message>
    <message>
        <source>A name has no double quote or control character in it, and a full stop only if it is in double quotes.</source>
        <translation>名前に二重引用符や制御文字は使えません。ピリオドは二重引用符で囲んだ場合のみ使えます。</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>名前が必要です。</translation>
    </message>
    <message>
        <source>Another column has this name.</source>
        <translation>この名前は別の列で使われています。</translation>
    </message>
    <message>
        <source>Guessed from the values in the logs.</source>
        <translation>ログの値から推定しました。</translation>
    </message>
    <message>
        <source>Shown as %1.</source>
        <translation>%1として表示されます。</translation>
    </message>
    <message>
        <source>Without a type, values are shown in hex.</source>
        <translation>型がない場合、値は16進で表示されます。</translation>
    </message>
    <message>
        <source>no name yet</source>
        <translation>名前未設定</translation>
    </message>
    <message>
        <source>no values seen</source>
        <translation>値なし</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
</context>
<context>
    <name>ColumnDraftModel</name>
    <message>
        <source>Column %1: %2</source>
        <translation>列%1: %2</translation>
    </message>
    <message>
        <source>Column name</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>確認済</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Scripts find a row by the ticked columns, so they must be unique.</source>
        <translation>スクリプトはチェックした列で行を特定するため、一意である必要があります。</translation>
    </message>
    <message>
        <source>Tick it if you know that the type is right.</source>
        <translation>型が正しいと分かっている場合はチェックしてください。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Values in the logs</source>
        <translation>ログ内の値</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>確認済</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>推定</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>&apos;!&apos; is not supported; write &apos;not&apos;</source>
        <translation>&apos;!&apos;はサポートされていません。&apos;not&apos;と書いてください</translation>
    </message>
    <message>
        <source>&apos;&amp;&amp;&apos; is not supported; write &apos;and&apos;</source>
        <translation>&apos;&amp;&amp;&apos;はサポートされていません。&apos;and&apos;と書いてください</translation>
    </message>
    <message>
        <source>&apos;;&apos; can only end a filter</source>
        <translation>&apos;;&apos;はフィルタの末尾にしか置けません</translation>
    </message>
    <message>
        <source>&apos;==&apos; is not supported; write &apos;=&apos;</source>
        <translation>&apos;==&apos;はサポートされていません。&apos;=&apos;と書いてください</translation>
    </message>
    <message>
        <source>&apos;and&apos;, &apos;or&apos; or the end</source>
        <translation>&apos;and&apos;、&apos;or&apos;または末尾</translation>
    </message>
    <message>
        <source>&apos;committed&apos;, &apos;rolled_back&apos;, &apos;open&apos; or &apos;unknown&apos;</source>
        <translation>&apos;committed&apos;、&apos;rolled_back&apos;、&apos;open&apos;または&apos;unknown&apos;</translation>
    </message>
    <message>
        <source>&apos;in&apos; or &apos;between&apos;</source>
        <translation>&apos;in&apos;または&apos;between&apos;</translation>
    </message>
    <message>
        <source>&apos;in&apos;, &apos;between&apos; or &apos;like&apos;</source>
        <translation>&apos;in&apos;、&apos;between&apos;または&apos;like&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not fit the date format &apos;{1}&apos;</source>
        <translation>&apos;{0}&apos;は日付書式&apos;{1}&apos;に一致しません</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no meaning here; text that holds it needs quotes</source>
        <translation>&apos;{0}&apos;はここでは意味を持ちません。これを含むテキストは引用符で囲んでください</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a column, and two columns cannot be compared; text needs single quotes</source>
        <translation>&apos;{0}&apos;は列であり、列どうしは比較できません。テキストは一重引用符で囲んでください</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a function, and filters have none; write the value itself</source>
        <translation>&apos;{0}&apos;は関数ですが、フィルタでは関数を使えません。値そのものを書いてください</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is no {1}</source>
        <translation>&apos;{0}&apos;は{1}として無効です</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a plain quote; write &apos; in its place</source>
        <translation>&apos;{0}&apos;は通常の引用符ではありません。代わりに &apos; を使ってください</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not an option of START_LOGMNR</source>
        <translation>&apos;{0}&apos;はSTART_LOGMNRのオプションではありません</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; lacks {1} (see --assume-dates)</source>
        <translation>&apos;{0}&apos;には{1}がありません (--assume-dates を参照)</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; {1}</source>
        <translation>&apos;{0}&apos;: {1}</translation>
    </message>
    <message>
        <source>&apos;||&apos; is not supported; write &apos;or&apos;</source>
        <translation>&apos;||&apos;はサポートされていません。&apos;or&apos;と書いてください</translation>
    </message>
    <message>
        <source>1 begin, 3 end, 4 row</source>
        <translation>1 開始、3 終了、4 行</translation>
    </message>
    <message>
        <source>1 commit, 2 rollback</source>
        <translation>1 コミット、2 ロールバック</translation>
    </message>
    <message>
        <source>AM or PM</source>
        <translation>午前/午後の区別</translation>
    </message>
    <message>
        <source>CHR outside ASCII</source>
        <translation>ASCII範囲外のCHR</translation>
    </message>
    <message>
        <source>COUNT needs a value or *</source>
        <translation>COUNTには値または*が必要です</translation>
    </message>
    <message>
        <source>CSV of DBA_OBJECTS and DBA_TAB_COLS</source>
        <translation>DBA_OBJECTSとDBA_TAB_COLSのCSV</translation>
    </message>
    <message>
        <source>CSV of DBA_OBJECTS and DBA_TAB_COLUMNS</source>
        <translation>DBA_OBJECTSとDBA_TAB_COLUMNSのCSV</translation>
    </message>
    <message>
        <source>DBA_OBJECTS joined with DBA_TAB_COLS</source>
        <translation>DBA_OBJECTSとDBA_TAB_COLSの結合</translation>
    </message>
    <message>
        <source>DDL_DICT_TRACKING allows no missing log: {0}</source>
        <translation>DDL_DICT_TRACKINGではログの欠落は許されません: {0}</translation>
    </message>
    <message>
        <source>DICT_FROM_ONLINE_CATALOG does not go with {0}</source>
        <translation>DICT_FROM_ONLINE_CATALOGは{0}と併用できません</translation>
    </message>
    <message>
        <source>DISTINCT in this call of {0}</source>
        <translation>この{0}の呼出しでのDISTINCT</translation>
    </message>
    <message>
        <source>Dameng takes a value for an identity column only after SET IDENTITY_INSERT. If the script lacks that for a table, name the table with --identity-table.</source>
        <translation>Damengは、SET IDENTITY_INSERTの後でのみアイデンティティ列の値を受け付けます。スクリプトにこの文がない表は、--identity-tableで指定してください。</translation>
    </message>
    <message>
        <source>Dates are assumed. Where the export lacks them, the time is midnight or AM, and the century is that which TO_DATE gives. The rows may have held other values.</source>
        <translation>日付は推定です。エクスポートにない場合、時刻は午前0時または午前、世紀はTO_DATEが返すものになります。行の実際の値は異なっていた可能性があります。</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>ディスク使用量の上限を超えました</translation>
    </message>
    <message>
        <source>EXCEPT (write MINUS)</source>
        <translation>EXCEPT (MINUSと書いてください)</translation>
    </message>
    <message>
        <source>EXTRACT of {0}</source>
        <translation>{0}のEXTRACT</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>ファイル名が長すぎます</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>ファイルが大きすぎます</translation>
    </message>
    <message>
        <source>Foreign key {0} passes a DELETE from {1} on to {2} (ON DELETE {3}).</source>
        <translation>外部キー{0}により、{1}のDELETEが{2}に波及します (ON DELETE {3})。</translation>
    </message>
    <message>
        <source>INFO does not tell them apart here, so narrow by SEG_OWNER or USERNAME</source>
        <translation>ここではINFOで区別できないため、SEG_OWNERまたはUSERNAMEで絞り込んでください</translation>
    </message>
    <message>
        <source>INSERT, UPDATE or DELETE</source>
        <translation>INSERT、UPDATEまたはDELETE</translation>
    </message>
    <message>
        <source>INSTR counts occurrences from 1</source>
        <translation>INSTRの出現回数は1から数えます</translation>
    </message>
    <message>
        <source>Identity column {0} stays behind. Restart it above the new rows, with START WITH LIMIT VALUE.</source>
        <translation>アイデンティティ列{0}は進みません。START WITH LIMIT VALUEで、新しい行より大きい値から再開してください。</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>入出力エラー</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>ディレクトリです</translation>
    </message>
    <message>
        <source>It is written for Dameng, from its manuals. No Dameng has run such a script.</source>
        <translation>Damengのマニュアルに基づくスクリプトです。Damengで実行された実績はありません。</translation>
    </message>
    <message>
        <source>LIMIT (write FETCH FIRST n ROWS ONLY)</source>
        <translation>LIMIT (FETCH FIRST n ROWS ONLYと書いてください)</translation>
    </message>
    <message>
        <source>LOB block</source>
        <translation>LOBブロック</translation>
    </message>
    <message>
        <source>LogMiner flat file</source>
        <translation>LogMinerフラット・ファイル</translation>
    </message>
    <message>
        <source>LogMiner reports {0} here; transactions that were open may have lost changes</source>
        <translation>LogMinerがここで{0}を報告しています。未完了だったトランザクションは変更が欠けている可能性があります</translation>
    </message>
    <message>
        <source>MyLOG table and column lists</source>
        <translation>MyLOGの表リストと列リスト</translation>
    </message>
    <message>
        <source>Names that are not ASCII are written as characters, and in this character set Oracle may take some for others. Check that they name the right tables and columns.</source>
        <translation>ASCII以外の名前は文字として書き出されますが、この文字セットではOracleが一部を別の文字と解釈するおそれがあります。正しい表と列を指しているか確認してください。</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>デバイスに空き領域がありません</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>そのようなファイルやディレクトリはありません</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>ディレクトリではありません</translation>
    </message>
    <message>
        <source>Nothing checks that each statement hits exactly one row; watch the counts.</source>
        <translation>各文がちょうど1行に作用するかは検査されません。処理件数を確認してください。</translation>
    </message>
    <message>
        <source>OpenLogReplicator checkpoint</source>
        <translation>OpenLogReplicatorチェックポイント</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>許可されていない操作です</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>権限がありません</translation>
    </message>
    <message>
        <source>RAWTOHEX of a number or a date</source>
        <translation>数値または日付のRAWTOHEX</translation>
    </message>
    <message>
        <source>ROUND it first</source>
        <translation>先にROUNDしてください</translation>
    </message>
    <message>
        <source>ROUND of a date</source>
        <translation>日付のROUND</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>読取り専用のファイル・システムです</translation>
    </message>
    <message>
        <source>Record at {0}</source>
        <translation>{0}のレコード</translation>
    </message>
    <message>
        <source>SCNs are rounded, such as {0}, so row numbers stand in for them; export after SET NUMWIDTH 20, and not through a spreadsheet</source>
        <translation>SCNが{0}のように丸められているため、行番号で代用します。SET NUMWIDTH 20の後で、表計算ソフトを介さずにエクスポートしてください</translation>
    </message>
    <message>
        <source>SQL_UNDO has NULL, as it has for any LOB</source>
        <translation>SQL_UNDOはNULLです (LOBでは常にそうなります)</translation>
    </message>
    <message>
        <source>SYS.SEQ$ row {0}</source>
        <translation>SYS.SEQ$の行{0}</translation>
    </message>
    <message>
        <source>Sequence {0} stays behind. Advance it above the new rows.</source>
        <translation>順序{0}は進みません。新しい行より大きい値まで進めてください。</translation>
    </message>
    <message>
        <source>Sequence {0} stays behind. Advance it to {1}.</source>
        <translation>順序{0}は進みません。{1}まで進めてください。</translation>
    </message>
    <message>
        <source>Some names are not ASCII. This file is UTF-8: set NLS_LANG to .AL32UTF8.</source>
        <translation>ASCII以外の名前があります。このファイルはUTF-8です。NLS_LANGを.AL32UTF8に設定してください。</translation>
    </message>
    <message>
        <source>Some text is not ASCII. The client has to read this file as UTF-8.</source>
        <translation>ASCII以外のテキストがあります。クライアントはこのファイルをUTF-8として読む必要があります。</translation>
    </message>
    <message>
        <source>Stale file handle</source>
        <translation>ファイル・ハンドルが失効しています</translation>
    </message>
    <message>
        <source>TO_NUMBER with the format &apos;{0}&apos;</source>
        <translation>書式&apos;{0}&apos;のTO_NUMBER</translation>
    </message>
    <message>
        <source>TRUNC is</source>
        <translation>TRUNCは使用できます</translation>
    </message>
    <message>
        <source>TRUNC to &apos;{0}&apos;</source>
        <translation>&apos;{0}&apos;へのTRUNC</translation>
    </message>
    <message>
        <source>The dictionary gives no owners. Run the script in the schema of its tables.</source>
        <translation>ディクショナリに所有者がありません。対象の表のスキーマでスクリプトを実行してください。</translation>
    </message>
    <message>
        <source>The order between tables is lost, so foreign keys may have to be disabled.</source>
        <translation>表の間の順序が失われるため、外部キーの無効化が必要になる場合があります。</translation>
    </message>
    <message>
        <source>The script draws no numbers, so any sequence that fills its tables stays behind, even if these logs do not show it.</source>
        <translation>スクリプトは採番しないため、対象の表に値を供給する順序は、これらのログに現れないものも含めて進みません。</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>開いているファイルが多すぎます</translation>
    </message>
    <message>
        <source>Transaction {0}</source>
        <translation>トランザクション{0}</translation>
    </message>
    <message>
        <source>Transaction {0} by {1}</source>
        <translation>{1}のトランザクション{0}</translation>
    </message>
    <message>
        <source>Trigger {0} on {1} fires again ({2}; {3}).</source>
        <translation>{1}のトリガー{0}が再び起動します ({2}、{3})。</translation>
    </message>
    <message>
        <source>Triggers and foreign keys that the dictionary does not know of act again, too.</source>
        <translation>ディクショナリにないトリガーと外部キーも再び作用します。</translation>
    </message>
    <message>
        <source>Triggers fire again, and foreign keys cascade again. The dictionary names none, but not every kind of dictionary has them. Disable those that should not act.</source>
        <translation>トリガーは再び起動し、外部キーは再びカスケードします。ディクショナリには記載がありませんが、種類によってはこれらを含みません。作用させたくないものは無効にしてください。</translation>
    </message>
    <message>
        <source>UNISTR has an escape that is no character</source>
        <translation>UNISTRに文字を表さないエスケープがあります</translation>
    </message>
    <message>
        <source>Without a dictionary, numbers keep their quotes. Run it with the decimal mark that the export has.</source>
        <translation>ディクショナリがないため、数値は引用符付きのままです。エクスポートと同じ小数点文字で実行してください。</translation>
    </message>
    <message>
        <source>YEAR, MONTH or DAY</source>
        <translation>YEAR、MONTHまたはDAY</translation>
    </message>
    <message>
        <source>a BINARY_FLOAT or BINARY_DOUBLE literal</source>
        <translation>BINARY_FLOATまたはBINARY_DOUBLEのリテラル</translation>
    </message>
    <message>
        <source>a CAST to anything but DATE, TIMESTAMP, NUMBER or VARCHAR2(n)</source>
        <translation>DATE、TIMESTAMP、NUMBER、VARCHAR2(n)以外へのCAST</translation>
    </message>
    <message>
        <source>a LOB whose content is not in the export</source>
        <translation>内容がエクスポートにないLOB</translation>
    </message>
    <message>
        <source>a LOB whose content is not in the logs</source>
        <translation>内容がログにないLOB</translation>
    </message>
    <message>
        <source>a LOB whose old content is not in the export</source>
        <translation>変更前の内容がエクスポートにないLOB</translation>
    </message>
    <message>
        <source>a LONG value that the statement does not hold</source>
        <translation>文に含まれていないLONG値</translation>
    </message>
    <message>
        <source>a RANGE window</source>
        <translation>RANGEウィンドウ</translation>
    </message>
    <message>
        <source>a ROWID of 18 characters</source>
        <translation>18文字のROWID</translation>
    </message>
    <message>
        <source>a ROWID such as {0} does not fit Oracle&apos;s form, and is left out; keys find such rows</source>
        <translation>{0}のようなROWIDはOracleの形式に合わないため省きます。該当する行はキーで特定します</translation>
    </message>
    <message>
        <source>a ROWS window</source>
        <translation>ROWSウィンドウ</translation>
    </message>
    <message>
        <source>a binary value is not in hex</source>
        <translation>バイナリ値が16進ではありません</translation>
    </message>
    <message>
        <source>a bind variable</source>
        <translation>バインド変数</translation>
    </message>
    <message>
        <source>a change to a temporary table has no statement, and is not listed</source>
        <translation>一時表への変更には文がないため、表示されません</translation>
    </message>
    <message>
        <source>a column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>a column is named as &apos;OWNER.TABLE.COLUMN&apos;, not as &apos;{0}&apos;</source>
        <translation>列は&apos;{0}&apos;ではなく&apos;OWNER.TABLE.COLUMN&apos;の形式で指定します</translation>
    </message>
    <message>
        <source>a column is named twice</source>
        <translation>同じ列が2回指定されています</translation>
    </message>
    <message>
        <source>a column list in WITH, or a recursive WITH</source>
        <translation>WITHの列リスト、または再帰WITH</translation>
    </message>
    <message>
        <source>a column name</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>a column was dropped, and its dictionary is from the other side of that; give a dictionary of the right time, or --confirm-table if no column has moved</source>
        <translation>列が削除されており、ディクショナリはその削除をはさんで反対側の時点のものです。適切な時点のディクショナリを指定するか、列の位置が変わっていなければ--confirm-tableを指定してください</translation>
    </message>
    <message>
        <source>a comment is never closed</source>
        <translation>コメントが閉じられていません</translation>
    </message>
    <message>
        <source>a comparison such as &apos;=&apos;</source>
        <translation>&apos;=&apos;などの比較演算子</translation>
    </message>
    <message>
        <source>a comparison with ALL</source>
        <translation>ALLを使った比較</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>a condition in place of a value</source>
        <translation>値の位置に書かれた条件</translation>
    </message>
    <message>
        <source>a database link</source>
        <translation>データベース・リンク</translation>
    </message>
    <message>
        <source>a date like &apos;2026-03-09&apos; or &apos;2026-03-09 14:37:05&apos;</source>
        <translation>&apos;2026-03-09&apos;や&apos;2026-03-09 14:37:05&apos;のような日付</translation>
    </message>
    <message>
        <source>a date outside the years 1583 to 9999</source>
        <translation>1583年～9999年の範囲外の日付</translation>
    </message>
    <message>
        <source>a double quote is not closed; the file may be cut short</source>
        <translation>二重引用符が閉じられていません。ファイルが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>a field is missing or too short</source>
        <translation>フィールドがないか、短すぎます</translation>
    </message>
    <message>
        <source>a filter cannot have comments</source>
        <translation>フィルタにコメントは書けません</translation>
    </message>
    <message>
        <source>a format</source>
        <translation>書式</translation>
    </message>
    <message>
        <source>a fraction of a second</source>
        <translation>小数秒</translation>
    </message>
    <message>
        <source>a later change can have been to its row, and a DELETE from an export tests no values</source>
        <translation>後の変更がこの行に及んだ可能性があり、エクスポートからのDELETEは値を検査しません</translation>
    </message>
    <message>
        <source>a list of values, except before IN (SELECT ...),</source>
        <translation>値のリスト (IN (SELECT ...)の前を除く)</translation>
    </message>
    <message>
        <source>a locator</source>
        <translation>ロケータ</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>a name for the subquery</source>
        <translation>副問合せの名前</translation>
    </message>
    <message>
        <source>a name has characters that a script cannot hold safely</source>
        <translation>スクリプトに安全に書けない文字が名前に含まれています</translation>
    </message>
    <message>
        <source>a name has lost letters in a conversion of its character set</source>
        <translation>文字セットの変換で名前の文字が失われています</translation>
    </message>
    <message>
        <source>a name in table {0} lost letters before the file was saved, so that table stays unnamed; export again in UTF-8</source>
        <translation>表{0}内の名前の文字がファイルの保存前に失われているため、この表は名前なしのままです。UTF-8で再エクスポートしてください</translation>
    </message>
    <message>
        <source>a name of object {0} is not text in the database&apos;s character set, so that object stays unnamed</source>
        <translation>オブジェクト{0}の名前がデータベース文字セットのテキストではないため、名前なしのままになります</translation>
    </message>
    <message>
        <source>a national string N&apos;...&apos;</source>
        <translation>各国語文字列N&apos;...&apos;</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a number in hex</source>
        <translation>16進数</translation>
    </message>
    <message>
        <source>a number like -12.5</source>
        <translation>-12.5のような数値</translation>
    </message>
    <message>
        <source>a part of its statement is not understood</source>
        <translation>文の一部を解釈できません</translation>
    </message>
    <message>
        <source>a part of the change is not in the logs</source>
        <translation>変更の一部がログにありません</translation>
    </message>
    <message>
        <source>a partial rollback followed this direct-path load, and may have cancelled it</source>
        <translation>このダイレクト・パス・ロードの後に部分ロールバックがあり、取り消された可能性があります</translation>
    </message>
    <message>
        <source>a precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>a quote is never closed; the file may be cut short</source>
        <translation>引用符が閉じられていません。ファイルが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>a quote is never closed; the statement may be cut short, or the export may lack CSF</source>
        <translation>引用符が閉じられていません。文が途中で切れているか、エクスポートにCSFがない可能性があります</translation>
    </message>
    <message>
        <source>a record cannot be read</source>
        <translation>レコードを読み取れません</translation>
    </message>
    <message>
        <source>a record does not end where the block says that the next one begins</source>
        <translation>レコードの終端が、ブロックの示す次のレコードの開始位置と一致しません</translation>
    </message>
    <message>
        <source>a record has the impossible length {1}; the rest of the block is skipped</source>
        <translation>レコード長{1}は不正です。ブロックの残りをスキップします</translation>
    </message>
    <message>
        <source>a region</source>
        <translation>タイムゾーン・リージョン</translation>
    </message>
    <message>
        <source>a rollback in transaction {0} matches no single change, so the transaction counts as damaged</source>
        <translation>トランザクション{0}のロールバックに対応する変更を1つに特定できないため、このトランザクションは破損として扱われます</translation>
    </message>
    <message>
        <source>a row is skipped: {0}</source>
        <translation>行をスキップしました: {0}</translation>
    </message>
    <message>
        <source>a row of {0} cannot be read, and is skipped</source>
        <translation>{0}の行を読み取れないため、スキップします</translation>
    </message>
    <message>
        <source>a second statement</source>
        <translation>2つ目の文</translation>
    </message>
    <message>
        <source>a spreadsheet has made numbers of XIDs, such as {0}, so the transactions of those rows are not known; use the file as it was exported, or export XIDUSN, XIDSLT and XIDSQN</source>
        <translation>表計算ソフトがXIDを{0}のような数値に変えたため、それらの行のトランザクションは不明です。エクスポートしたままのファイルを使用するか、XIDUSN、XIDSLT、XIDSQNをエクスポートしてください</translation>
    </message>
    <message>
        <source>a statement is kept as text only: {0}</source>
        <translation>文をテキストとしてのみ保持します: {0}</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>a string has quotes that are not doubled; it is read up to where the statement goes on</source>
        <translation>文字列に二重化されていない引用符があります。文の続きが始まる位置までを読み取ります</translation>
    </message>
    <message>
        <source>a string whose quotes can be read in more than one way</source>
        <translation>引用符に複数の解釈ができる文字列</translation>
    </message>
    <message>
        <source>a subquery that stands for one value gives more than one row</source>
        <translation>単一行副問合せが複数の行を戻しました</translation>
    </message>
    <message>
        <source>a substitution variable</source>
        <translation>置換変数</translation>
    </message>
    <message>
        <source>a temporary file in {0}: cannot be written: {1}; TMPDIR can name another folder</source>
        <translation>{0}内の一時ファイル: 書き込めません: {1}。TMPDIRで別のフォルダを指定できます</translation>
    </message>
    <message>
        <source>a time like &apos;2026-03-07 01:44:38&apos;</source>
        <translation>&apos;2026-03-07 01:44:38&apos;のような日時</translation>
    </message>
    <message>
        <source>a time needs quotes, with its date: &apos;2026-03-09 14:37&apos;</source>
        <translation>時刻は日付とともに引用符で囲んでください: &apos;2026-03-09 14:37&apos;</translation>
    </message>
    <message>
        <source>a time with its zone, like &apos;2026-03-09 14:37:05 +01:00&apos;</source>
        <translation>&apos;2026-03-09 14:37:05 +01:00&apos;のようなタイムゾーン付きの日時</translation>
    </message>
    <message>
        <source>a unit of time</source>
        <translation>時間の単位</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>a value of a type that LogMiner does not render</source>
        <translation>LogMinerが出力しない型の値</translation>
    </message>
    <message>
        <source>a value of several words needs quotes; before a word to search for, write &apos;and&apos;</source>
        <translation>複数の語からなる値は引用符で囲んでください。検索する語の前には&apos;and&apos;と書いてください</translation>
    </message>
    <message>
        <source>a value of {0} is not known, and scripts leave out what needs it: {1}</source>
        <translation>{0}の値に不明なものがあり、それを必要とする部分はスクリプトから除外されます: {1}</translation>
    </message>
    <message>
        <source>a value that is not understood: {0}</source>
        <translation>解釈できない値: {0}</translation>
    </message>
    <message>
        <source>a view</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a workbook of Excel or the like, which is not read; export the query&apos;s result as CSV instead</source>
        <translation>Excelなどのブックは読み取れません。かわりに問合せの結果をCSVでエクスポートしてください</translation>
    </message>
    <message>
        <source>add 0 to each to make it a DATE</source>
        <translation>それぞれに0を加えてDATEにしてください</translation>
    </message>
    <message>
        <source>after UNION, INTERSECT or MINUS, ORDER BY takes only names and positions</source>
        <translation>UNION、INTERSECT、MINUSの後のORDER BYには名前と位置だけを指定できます</translation>
    </message>
    <message>
        <source>all lines of the file end in CR LF, so a line break in this value may have been LF or CR LF, and scripts leave the statement out; say which with --line-breaks lf or crlf</source>
        <translation>ファイルの全行がCR LFで終わるため、この値の改行がLFかCR LFか分からず、この文はスクリプトから除外されます。--line-breaks lf または crlf で指定してください</translation>
    </message>
    <message>
        <source>an INTERVAL of anything but one DAY, HOUR, MINUTE or SECOND field</source>
        <translation>DAY、HOUR、MINUTE、SECONDのいずれか1フィールド以外のINTERVAL</translation>
    </message>
    <message>
        <source>an INTERVAL that is not added to a date or taken from one</source>
        <translation>日付との加減算以外で使うINTERVAL</translation>
    </message>
    <message>
        <source>an INTERVAL with a fraction</source>
        <translation>小数部のあるINTERVAL</translation>
    </message>
    <message>
        <source>an Oracle file, but not a redo log; a data file, control file or backup piece looks like this. Get logs out of a backup with RMAN&apos;s RESTORE ARCHIVELOG</source>
        <translation>Oracleのファイルですが、REDOログではありません。データファイル、制御ファイル、バックアップ・ピースなどが該当します。バックアップ内のログはRMANのRESTORE ARCHIVELOGで取り出してください</translation>
    </message>
    <message>
        <source>an XID like &apos;10.12.572&apos;</source>
        <translation>&apos;10.12.572&apos;のようなXID</translation>
    </message>
    <message>
        <source>an alias</source>
        <translation>別名</translation>
    </message>
    <message>
        <source>an amount or an offset is not a number</source>
        <translation>量またはオフセットが数値ではありません</translation>
    </message>
    <message>
        <source>an export of V$LOGMNR_CONTENTS has no redo records to report</source>
        <translation>V$LOGMNR_CONTENTSのエクスポートには、報告できるREDOレコードがありません</translation>
    </message>
    <message>
        <source>an export saved as INSERT statements, which is not read; export the query&apos;s result as CSV instead</source>
        <translation>INSERT文として保存されたエクスポートは読み取れません。かわりに問合せの結果をCSVでエクスポートしてください</translation>
    </message>
    <message>
        <source>an interval of a kind that Oracle does not have: {0}</source>
        <translation>Oracleにない種類の期間: {0}</translation>
    </message>
    <message>
        <source>an offset that is not a whole number</source>
        <translation>整数でないオフセット</translation>
    </message>
    <message>
        <source>an online log that has never been used</source>
        <translation>一度も使用されていないオンライン・ログ</translation>
    </message>
    <message>
        <source>an opcode like &apos;11.2&apos;</source>
        <translation>&apos;11.2&apos;のようなオペコード</translation>
    </message>
    <message>
        <source>an operation such as &apos;INSERT&apos;, &apos;UPDATE&apos;, &apos;DELETE&apos; or &apos;DDL&apos;</source>
        <translation>&apos;INSERT&apos;、&apos;UPDATE&apos;、&apos;DELETE&apos;、&apos;DDL&apos;などの操作</translation>
    </message>
    <message>
        <source>assumed, since &apos;{0}&apos; lacks {1}</source>
        <translation>&apos;{0}&apos;には{1}がないため、推定値です</translation>
    </message>
    <message>
        <source>asterisks (2a) stand for what may be a password</source>
        <translation>アスタリスク(2a)はパスワードの可能性がある部分を表します</translation>
    </message>
    <message>
        <source>at SCN {0}, the keys of {1} change in turn, and without a ROWID nothing tells whether that is one row or several; export ROW_ID too</source>
        <translation>SCN {0}で{1}のキーが順に変わりますが、ROWIDがないため1行か複数行か分かりません。ROW_IDもエクスポートしてください</translation>
    </message>
    <message>
        <source>belongs to database {0} (DBID {1}), not to {2} (DBID {3}); logs of two databases are not read together</source>
        <translation>{2} (DBID {3})ではなくデータベース{0} (DBID {1})のものです。2つのデータベースのログは同時に読み込みません</translation>
    </message>
    <message>
        <source>belongs to the incarnation with resetlogs id {0}, which does not lead to incarnation {1}; it is not read</source>
        <translation>RESETLOGS IDが{0}のインカネーションに属し、インカネーション{1}の祖先ではないため、読み込みません</translation>
    </message>
    <message>
        <source>built-in layouts</source>
        <translation>組込みレイアウト</translation>
    </message>
    <message>
        <source>bytes were cut out of the file or put into it; from here on, its blocks are found by their numbers</source>
        <translation>ファイルのバイトが削除または挿入されています。ここから先のブロックは番号で探します</translation>
    </message>
    <message>
        <source>can be read in more than one way (see --date-order)</source>
        <translation>複数の解釈ができます (--date-order を参照)</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>読み取れません: {0}</translation>
    </message>
    <message>
        <source>cannot be written: {0}</source>
        <translation>書き込めません: {0}</translation>
    </message>
    <message>
        <source>cannot resume: a table was altered at SCN {0}, in a log that is gone; bring that log back, or export the dictionary again</source>
        <translation>再開できません: すでにないログのSCN {0}で表が変更されています。そのログを戻すか、ディクショナリを再エクスポートしてください</translation>
    </message>
    <message>
        <source>cannot resume: {0}</source>
        <translation>再開できません: {0}</translation>
    </message>
    <message>
        <source>cannot resume: {0} is in a log that is gone, so tables have no names now; bring that log back, or give a newer dictionary</source>
        <translation>再開できません: {0}はすでにないログに含まれるため、表に名前がありません。そのログを戻すか、新しいディクショナリを指定してください</translation>
    </message>
    <message>
        <source>changes that are not selected, in the same transactions, depend on the selected ones; --whole-transactions takes them too, and --conflicts skip leaves that data alone</source>
        <translation>同じトランザクション内の選択されていない変更が、選択した変更に依存しています。--whole-transactionsはそれらも含め、--conflicts skipはそのデータをそのままにします</translation>
    </message>
    <message>
        <source>changes to object {0} are not listed: it seems to be an index-organized table, whose rows can be read only with supplemental logging</source>
        <translation>オブジェクト{0}への変更は表示されません: 索引構成表とみられ、その行はサプリメンタル・ロギングがないと読み取れません</translation>
    </message>
    <message>
        <source>changes to one row share an SCN, and their order is not known, so scripts leave them out; export again with ROW_ID, RS_ID and SSN</source>
        <translation>同じ行への複数の変更のSCNが同一で順序が不明なため、スクリプトから除外されます。ROW_ID、RS_ID、SSNを含めて再エクスポートしてください</translation>
    </message>
    <message>
        <source>character set in the logs</source>
        <translation>ログ内の文字セット</translation>
    </message>
    <message>
        <source>claims to be thread {0}, sequence {1}, like {2}, but covers other SCNs; it is not read</source>
        <translation>{2}と同じスレッド{0}、順序番号{1}を示していますが、SCNの範囲が異なるため、読み込みません</translation>
    </message>
    <message>
        <source>column types are guessed</source>
        <translation>列の型は推定です</translation>
    </message>
    <message>
        <source>column {0} cannot be compared: {1}</source>
        <translation>列{0}は比較できません: {1}</translation>
    </message>
    <message>
        <source>column {0} has no name</source>
        <translation>列{0}に名前がありません</translation>
    </message>
    <message>
        <source>column {0} has no type, so it can only be equal to, or like, its bytes in quotes, such as &apos;c102&apos;</source>
        <translation>列{0}には型がないため、&apos;c102&apos;のように引用符で囲んだバイト列と、=またはlikeでのみ比較できます</translation>
    </message>
    <message>
        <source>column {0} has the type {1}: expected {2}, found &apos;{3}&apos;</source>
        <translation>列{0}の型は{1}です: {2}が必要ですが、&apos;{3}&apos;が見つかりました</translation>
    </message>
    <message>
        <source>column {0} is in the database&apos;s time zone, which is not known; leave the zone out</source>
        <translation>列{0}はデータベースのタイムゾーンで格納されていますが、そのタイムゾーンは不明です。タイムゾーンを省いてください</translation>
    </message>
    <message>
        <source>column {0} was renamed or dropped, and only the text of the DDL tells that</source>
        <translation>列{0}は名前変更または削除されており、それはDDLのテキストからしか分かりません</translation>
    </message>
    <message>
        <source>compare it with a whole number, outside any OR</source>
        <translation>ORの外で整数と比較してください</translation>
    </message>
    <message>
        <source>comparing INFO with USER DDL or INTERNAL DDL</source>
        <translation>INFOとUSER DDLまたはINTERNAL DDLの比較</translation>
    </message>
    <message>
        <source>compressed with {0}; unpack it, then open the result</source>
        <translation>{0}で圧縮されています。展開してから開いてください</translation>
    </message>
    <message>
        <source>contradicts line {0}</source>
        <translation>{0}行目と矛盾します</translation>
    </message>
    <message>
        <source>dates are assumed: what one lacks of its century, its time of day or AM and PM is filled in as by TO_DATE</source>
        <translation>日付は推定です: 欠けている世紀、時刻、午前/午後の区別はTO_DATEと同じ方法で補われます</translation>
    </message>
    <message>
        <source>dates such as {0} lack {1}; in a date column they are not known, and scripts leave out what needs them; export again with full NLS formats, or accept them with --assume-dates</source>
        <translation>{0}のような日付には{1}がありません。日付列では不明として扱われ、それを必要とする部分はスクリプトから除外されます。完全なNLS書式で再エクスポートするか、--assume-dates で受け入れてください</translation>
    </message>
    <message>
        <source>days and a time like &apos;2 12:30:00&apos;</source>
        <translation>&apos;2 12:30:00&apos;のような日数と時間</translation>
    </message>
    <message>
        <source>defines no table</source>
        <translation>表が定義されていません</translation>
    </message>
    <message>
        <source>dictionary build in the redo</source>
        <translation>REDOに抽出されたディクショナリ</translation>
    </message>
    <message>
        <source>dictionary changes in the logs</source>
        <translation>ログ内のディクショナリ変更</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>除数がゼロです</translation>
    </message>
    <message>
        <source>does not list {0}, so its columns are not used; if it is a table, the file may be filtered or cut short</source>
        <translation>{0}の記載がないため、その列は使用しません。これが表であれば、ファイルが絞り込まれているか途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>expected COLUMN=VALUE, found &apos;{0}&apos;</source>
        <translation>COLUMN=VALUEが必要ですが、&apos;{0}&apos;が見つかりました</translation>
    </message>
    <message>
        <source>expected a ROWID of 18 characters, or a table and a key</source>
        <translation>18文字のROWID、または表とキーが必要です</translation>
    </message>
    <message>
        <source>expected a record of a dictionary file, but found: {0}</source>
        <translation>ディクショナリ・ファイルのレコードが必要ですが、次が見つかりました: {0}</translation>
    </message>
    <message>
        <source>expected a value</source>
        <translation>値が必要です</translation>
    </message>
    <message>
        <source>expected a value, found *</source>
        <translation>値が必要ですが、*が見つかりました</translation>
    </message>
    <message>
        <source>expected table number, column id, column name and type, but found: {0}</source>
        <translation>表番号、列ID、列名、型が必要ですが、次が見つかりました: {0}</translation>
    </message>
    <message>
        <source>expected table number, object id, table name and partition name, but found: {0}</source>
        <translation>表番号、オブジェクトID、表名、パーティション名が必要ですが、次が見つかりました: {0}</translation>
    </message>
    <message>
        <source>expected {0}, found &apos;{1}&apos;</source>
        <translation>{0}が必要ですが、&apos;{1}&apos;が見つかりました</translation>
    </message>
    <message>
        <source>expected {0}, found {1}</source>
        <translation>{0}が必要ですが、{1}が見つかりました</translation>
    </message>
    <message>
        <source>field {0} cannot be &apos;{1}&apos;</source>
        <translation>フィールド{0}に&apos;{1}&apos;は指定できません</translation>
    </message>
    <message>
        <source>for one of several values, write in (1, 2); to search for a word here, put it in brackets</source>
        <translation>複数の値のいずれかを指定するにはin (1, 2)と書いてください。ここで語を検索するには、括弧で囲んでください</translation>
    </message>
    <message>
        <source>from SCN {0}, changes to {1} depend on each other in a circle, or on a key that is only partly logged; the script may stop there unless the constraints are deferred or disabled</source>
        <translation>SCN {0}から、{1}への変更は循環して依存しているか、一部しか記録されていないキーに依存しています。制約を遅延または無効にしないと、スクリプトがそこで止まることがあります</translation>
    </message>
    <message>
        <source>has a number that is too large to read</source>
        <translation>大きすぎて読み取れない数値があります</translation>
    </message>
    <message>
        <source>has lost letters in a conversion of its character set</source>
        <translation>文字セットの変換で文字が失われています</translation>
    </message>
    <message>
        <source>has no SEGMENT_COLUMN_ID, so COLUMN_ID is taken for the place in the row. Values will appear under wrong names in tables that are clustered or index-organized, or have unused, invisible, virtual or hidden columns, such as the one that adding a column with a default can leave. Export DBA_TAB_COLS, not DBA_TAB_COLUMNS</source>
        <translation>SEGMENT_COLUMN_IDがないため、COLUMN_IDを行内の位置とみなします。クラスタ化表、索引構成表、および未使用列、不可視列、仮想列、非表示列 (デフォルト値付きの列の追加で残るものなど)を持つ表では、値が誤った列名で表示されます。DBA_TAB_COLUMNSではなくDBA_TAB_COLSをエクスポートしてください</translation>
    </message>
    <message>
        <source>has no columns for table {0}, so that table stays unnamed</source>
        <translation>表{0}の列がないため、この表は名前なしのままになります</translation>
    </message>
    <message>
        <source>has no line break, so its {0} may be cut short; if &apos;{1}&apos; is right, add a line break</source>
        <translation>改行がないため、{0}が途中で切れている可能性があります。&apos;{1}&apos;が正しければ改行を追加してください</translation>
    </message>
    <message>
        <source>has no readable rows of {0}; it may be cut short</source>
        <translation>読み取れる{0}の行がありません。途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>has the byte-order mark of {0}, but --encoding says {1}; --dictionary-encoding is for dictionaries alone</source>
        <translation>{0}のバイト順マークがありますが、--encoding の指定は{1}です。ディクショナリのみに指定するには --dictionary-encoding を使用します</translation>
    </message>
    <message>
        <source>has two columns in one place of table {0}, so that table stays unnamed</source>
        <translation>表{0}の同じ位置に2つの列があるため、この表は名前なしのままになります</translation>
    </message>
    <message>
        <source>hex digits like &apos;0A1B&apos;</source>
        <translation>&apos;0A1B&apos;のような16進数</translation>
    </message>
    <message>
        <source>holds no dictionary: expected a Redoscope export, a LogMiner flat file, an OpenLogReplicator checkpoint, CSV of DBA_OBJECTS and DBA_TAB_COLS with a header row, or LOGTAB.TXT with LOGCOL.TXT</source>
        <translation>ディクショナリが含まれていません。Redoscopeのエクスポート、LogMinerフラット・ファイル、OpenLogReplicatorチェックポイント、ヘッダー行付きのDBA_OBJECTSとDBA_TAB_COLSのCSV、またはLOGTAB.TXTとLOGCOL.TXTが必要です</translation>
    </message>
    <message>
        <source>holds no redo of this log</source>
        <translation>このログのREDOを含んでいません</translation>
    </message>
    <message>
        <source>holds several files; unpack it, and name the one to read</source>
        <translation>複数のファイルを含んでいます。展開して、読み取るファイルを指定してください</translation>
    </message>
    <message>
        <source>in SQL_UNDO, {0}</source>
        <translation>SQL_UNDO内: {0}</translation>
    </message>
    <message>
        <source>in a LIKE, only %, _ or itself can follow the ESCAPE character</source>
        <translation>LIKEでESCAPE文字の後に置けるのは%、_、またはその文字自身だけです</translation>
    </message>
    <message>
        <source>inconsistent types: expected {0}, found {1}</source>
        <translation>データ型が一致しません: {0}が必要ですが、{1}です</translation>
    </message>
    <message>
        <source>indexing failed ({1}); only the redo up to SCN {0} was read</source>
        <translation>索引付けに失敗しました ({1})。SCN {0}までのREDOだけを読み込みました</translation>
    </message>
    <message>
        <source>indexing was cancelled; only the redo up to SCN {0} was read</source>
        <translation>索引付けを取り消しました。SCN {0}までのREDOだけを読み込みました</translation>
    </message>
    <message>
        <source>invalid number: &apos;{0}&apos;</source>
        <translation>数値が無効です: &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>invalid number: {0}</source>
        <translation>数値が無効です: {0}</translation>
    </message>
    <message>
        <source>is a checkpoint without a schema; load one named DATABASE-chkpt-SCN.json that has &quot;schema-scn&quot;</source>
        <translation>スキーマを含まないチェックポイントです。&quot;schema-scn&quot;を含むDATABASE-chkpt-SCN.jsonをロードしてください</translation>
    </message>
    <message>
        <source>is a checkpoint without a schema; load the earlier one that it refers to, of SCN {0}</source>
        <translation>スキーマを含まないチェックポイントです。参照先であるSCN {0}のチェックポイントをロードしてください</translation>
    </message>
    <message>
        <source>is a column list (LOGCOL.TXT), but no single table list (LOGTAB.TXT) goes with it; name the two files</source>
        <translation>列リスト(LOGCOL.TXT)ですが、対応する表リスト(LOGTAB.TXT)を特定できません。2つのファイルを指定してください</translation>
    </message>
    <message>
        <source>is a dictionary file of version {0}, but this Redoscope reads only up to version {1}; use a newer Redoscope</source>
        <translation>バージョン{0}のディクショナリ・ファイルですが、このRedoscopeが読めるのはバージョン{1}までです。新しいRedoscopeを使用してください</translation>
    </message>
    <message>
        <source>is a table list (LOGTAB.TXT), but no single column list (LOGCOL.TXT) goes with it; name the two files</source>
        <translation>表リスト(LOGTAB.TXT)ですが、対応する列リスト(LOGCOL.TXT)を特定できません。2つのファイルを指定してください</translation>
    </message>
    <message>
        <source>is an export of DBA_OBJECTS, but no single export of DBA_TAB_COLS goes with it; name the two files</source>
        <translation>DBA_OBJECTSのエクスポートですが、対応するDBA_TAB_COLSのエクスポートを特定できません。2つのファイルを指定してください</translation>
    </message>
    <message>
        <source>is an export of DBA_TAB_COLS, but no single export of DBA_OBJECTS goes with it; name the two files</source>
        <translation>DBA_TAB_COLSのエクスポートですが、対応するDBA_OBJECTSのエクスポートを特定できません。2つのファイルを指定してください</translation>
    </message>
    <message>
        <source>is an export of {0}, but its header row lacks {1}</source>
        <translation>{0}のエクスポートですが、ヘッダー行に{1}がありません</translation>
    </message>
    <message>
        <source>is another day by the export&apos;s masks than as {0}</source>
        <translation>エクスポートの書式マスクで読むと、{0}で読んだ場合とは別の日になります</translation>
    </message>
    <message>
        <source>is cut short; copy or export it again</source>
        <translation>途中で切れています。もう一度コピーまたはエクスポートしてください</translation>
    </message>
    <message>
        <source>is not a dictionary: expected a Redoscope export, a LogMiner flat file, an OpenLogReplicator checkpoint, CSV of DBA_OBJECTS and DBA_TAB_COLS with a header row, or LOGTAB.TXT with LOGCOL.TXT</source>
        <translation>ディクショナリではありません。Redoscopeのエクスポート、LogMinerフラット・ファイル、OpenLogReplicatorチェックポイント、ヘッダー行付きのDBA_OBJECTSとDBA_TAB_COLSのCSV、またはLOGTAB.TXTとLOGCOL.TXTが必要です</translation>
    </message>
    <message>
        <source>is not valid JSON at character {0} of the line</source>
        <translation>行の{0}文字目がJSONとして不正です</translation>
    </message>
    <message>
        <source>is rounded</source>
        <translation>丸められています</translation>
    </message>
    <message>
        <source>is too large: the limit is {0} MB</source>
        <translation>大きすぎます。上限は{0} MBです</translation>
    </message>
    <message>
        <source>it carries a piece of an XML document</source>
        <translation>XML文書の断片を含んでいます</translation>
    </message>
    <message>
        <source>it changes no row</source>
        <translation>行を変更していません</translation>
    </message>
    <message>
        <source>it depends on a change that is left out</source>
        <translation>除外された変更に依存しています</translation>
    </message>
    <message>
        <source>it does not begin like one</source>
        <translation>先頭がケース・ファイルの形式ではありません</translation>
    </message>
    <message>
        <source>it does not fit the header, or is cut short; export as CSV</source>
        <translation>ヘッダーに合わないか、途中で切れています。CSVでエクスポートしてください</translation>
    </message>
    <message>
        <source>it exists, and is not a file</source>
        <translation>すでに存在し、ファイルではありません</translation>
    </message>
    <message>
        <source>it has an entry of the unknown kind {0}</source>
        <translation>不明な種類{0}のエントリがあります</translation>
    </message>
    <message>
        <source>it has block number {0}</source>
        <translation>ブロック番号が{0}です</translation>
    </message>
    <message>
        <source>it has no call of DBMS_LOB</source>
        <translation>DBMS_LOBの呼出しがありません</translation>
    </message>
    <message>
        <source>it has no table {0}</source>
        <translation>表{0}がありません</translation>
    </message>
    <message>
        <source>it has no version</source>
        <translation>バージョンがありません</translation>
    </message>
    <message>
        <source>it has over a million members</source>
        <translation>メンバーが100万を超えています</translation>
    </message>
    <message>
        <source>it holds no rows, only an error; put that right and export again: {0}</source>
        <translation>行はなく、エラーのみが含まれています。修正して再エクスポートしてください: {0}</translation>
    </message>
    <message>
        <source>it is NULL</source>
        <translation>NULLです</translation>
    </message>
    <message>
        <source>it is a redo log, and logs are never overwritten</source>
        <translation>REDOログです。ログは上書きしません</translation>
    </message>
    <message>
        <source>it is cut short or damaged</source>
        <translation>途中で切れているか、破損しています</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>破損しています</translation>
    </message>
    <message>
        <source>it is encrypted</source>
        <translation>暗号化されています</translation>
    </message>
    <message>
        <source>it is no longer in its bundle</source>
        <translation>アーカイブ・ファイル内にもう存在しません</translation>
    </message>
    <message>
        <source>it is not a JSON object with columns of the view</source>
        <translation>ビューの列を持つJSONオブジェクトではありません</translation>
    </message>
    <message>
        <source>it is not the reverse of SQL_REDO</source>
        <translation>SQL_REDOの逆操作になっていません</translation>
    </message>
    <message>
        <source>it is not there, or may not be read</source>
        <translation>存在しないか、読取り権限がありません</translation>
    </message>
    <message>
        <source>it is of no transaction</source>
        <translation>どのトランザクションにも属していません</translation>
    </message>
    <message>
        <source>it is the dictionary, which is never overwritten</source>
        <translation>ディクショナリであるため、上書きしません</translation>
    </message>
    <message>
        <source>it looks like an export of V$LOGMNR_CONTENTS, which is not opened together with logs</source>
        <translation>V$LOGMNR_CONTENTSのエクスポートのようです。ログと一緒には開けません</translation>
    </message>
    <message>
        <source>it names the recycle bin, in a form that only Oracle itself can run</source>
        <translation>Oracle自身しか実行できない形式でごみ箱を参照しています</translation>
    </message>
    <message>
        <source>it would unpack to {0} MB, and the limit for a file of its size is {1} MB</source>
        <translation>展開すると{0} MBになりますが、このサイズのファイルの上限は{1} MBです</translation>
    </message>
    <message>
        <source>its DELETE would cascade into later rows</source>
        <translation>そのDELETEが後続の行にカスケードしてしまいます</translation>
    </message>
    <message>
        <source>its JSON is nested more than {0} deep</source>
        <translation>JSONの入れ子が{0}階層を超えています</translation>
    </message>
    <message>
        <source>its SCN range is impossible</source>
        <translation>SCNの範囲が不正です</translation>
    </message>
    <message>
        <source>its beginning, in sequence {0} or earlier</source>
        <translation>その先頭 (順序番号{0}以前)</translation>
    </message>
    <message>
        <source>its dictionary does not tell the stored order of the columns; export DBA_TAB_COLS, or give --confirm-table if the table never had hidden or unused columns</source>
        <translation>ディクショナリに列の格納順がありません。DBA_TAB_COLSをエクスポートするか、表に非表示列や未使用列が一度もなければ --confirm-table を指定してください</translation>
    </message>
    <message>
        <source>its dictionary is from another database; if the table is the same there, give --confirm-table</source>
        <translation>ディクショナリが別のデータベースのものです。表が同一であれば--confirm-tableを指定してください</translation>
    </message>
    <message>
        <source>its end, in sequence {0} or later</source>
        <translation>その末尾 (順序番号{0}以降)</translation>
    </message>
    <message>
        <source>its fields contradict each other</source>
        <translation>フィールドが互いに矛盾しています</translation>
    </message>
    <message>
        <source>its line ends were converted, as by FTP in text (ASCII) mode; copy the log again in binary mode</source>
        <translation>FTPのテキスト (ASCII) モードなどで改行コードが変換されています。バイナリ・モードでログをコピーし直してください</translation>
    </message>
    <message>
        <source>its operation is {0}</source>
        <translation>操作が{0}です</translation>
    </message>
    <message>
        <source>its release, byte order or block size is not that of the other chosen records; make a report for each log</source>
        <translation>リリース、バイト順序またはブロック・サイズが、選択した他のレコードと異なります。ログごとにレポートを作成してください</translation>
    </message>
    <message>
        <source>its row was deleted later</source>
        <translation>その行は後で削除されました</translation>
    </message>
    <message>
        <source>its supplemental header is absent or of the short form, so the redo does not tell which columns this row piece holds</source>
        <translation>サプリメンタル・ヘッダーがないか短い形式のため、この行断片がどの列を含むかREDOからは分かりません</translation>
    </message>
    <message>
        <source>its table has no name</source>
        <translation>表に名前がありません</translation>
    </message>
    <message>
        <source>its table was truncated, dropped, renamed or replaced later</source>
        <translation>その表は後で切捨て、削除、名前変更または置換されました</translation>
    </message>
    <message>
        <source>its text could be taken for several statements; the sqlplus dialect can run it</source>
        <translation>テキストが複数の文と解釈されるおそれがあります。sqlplus方言なら実行できます</translation>
    </message>
    <message>
        <source>its text is not decoded</source>
        <translation>テキストがデコードされていません</translation>
    </message>
    <message>
        <source>its text is not decoded; name its character set with --charset</source>
        <translation>テキストがデコードされていません。--charsetで文字セットを指定してください</translation>
    </message>
    <message>
        <source>its text names a schema that is remapped</source>
        <translation>再マップ対象のスキーマ名がテキストに含まれています</translation>
    </message>
    <message>
        <source>its transaction was open across a gap or damage</source>
        <translation>トランザクションがギャップまたは破損をまたいでいます</translation>
    </message>
    <message>
        <source>its undo, or a part of it, is not in the logs</source>
        <translation>UNDOの全部または一部がログにありません</translation>
    </message>
    <message>
        <source>lacks its time zone</source>
        <translation>タイムゾーンがありません</translation>
    </message>
    <message>
        <source>lacks some stored columns of table {0}, which will show as numbers; the file may be filtered or cut short</source>
        <translation>表{0}の格納列の一部がないため、それらは番号で表示されます。ファイルが絞り込まれているか途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>lacks the owner or some columns of table {0}, so that table stays unnamed; the file may be cut short</source>
        <translation>表{0}の所有者または一部の列がないため、この表は名前なしのままになります。ファイルが途中で切れている可能性があります</translation>
    </message>
    <message>
        <source>later work changed the same data</source>
        <translation>後続の処理が同じデータを変更しています</translation>
    </message>
    <message>
        <source>leave the N out</source>
        <translation>Nを省いてください</translation>
    </message>
    <message>
        <source>line {0} of the export is kept as text only: {1}</source>
        <translation>エクスポートの{0}行目はテキストとしてのみ保持します: {1}</translation>
    </message>
    <message>
        <source>lists no columns for table {0}, so that table stays unnamed</source>
        <translation>表{0}の列の記載がないため、この表は名前なしのままになります</translation>
    </message>
    <message>
        <source>making text of a number of more than 40 digits</source>
        <translation>40桁を超える数値のテキスト化</translation>
    </message>
    <message>
        <source>may be the column&apos;s default</source>
        <translation>列のデフォルト値の可能性があります</translation>
    </message>
    <message>
        <source>named like a Dameng archive log, whose format is not public and is not read. Export it instead: in disql, call DBMS_LOGMNR.ADD_LOGFILE and START_LOGMNR, run the script that &apos;redoscope-cli export-script disql&apos; prints, and open the file that it writes</source>
        <translation>名前からDamengのアーカイブ・ログと思われます。形式が非公開のため読み込めません。かわりに、disqlでDBMS_LOGMNR.ADD_LOGFILEとSTART_LOGMNRを呼び出し、&apos;redoscope-cli export-script disql&apos;が出力するスクリプトを実行して、書き出されたファイルを開いてください</translation>
    </message>
    <message>
        <source>names a month that differs from one language to another</source>
        <translation>言語によって別の月を指す月名を含んでいます</translation>
    </message>
    <message>
        <source>neither the dictionary nor the logs know {0}</source>
        <translation>ディクショナリにもログにも{0}はありません</translation>
    </message>
    <message>
        <source>nested more than {0} deep</source>
        <translation>ネストが{0}段を超えています</translation>
    </message>
    <message>
        <source>no SQL literal gives the value of {0} exactly</source>
        <translation>{0}の値を正確に表せるSQLリテラルがありません</translation>
    </message>
    <message>
        <source>no conflicts up to SCN {0}; later work is not checked</source>
        <translation>SCN {0}までに競合はありません。それ以降の処理は検査していません</translation>
    </message>
    <message>
        <source>no dictionary has a table {0}</source>
        <translation>どのディクショナリにも表{0}がありません</translation>
    </message>
    <message>
        <source>no dictionary has the filter&apos;s column {0}</source>
        <translation>フィルタの列{0}はどのディクショナリにもありません</translation>
    </message>
    <message>
        <source>no dictionary has the filter&apos;s owner {0}</source>
        <translation>フィルタの所有者{0}はどのディクショナリにもありません</translation>
    </message>
    <message>
        <source>no dictionary has the filter&apos;s table {0}</source>
        <translation>フィルタの表{0}はどのディクショナリにもありません</translation>
    </message>
    <message>
        <source>no encoding is called {0}; --encoding takes names such as GB18030</source>
        <translation>{0}というエンコーディングはありません。--encoding にはGB18030などの名前を指定します</translation>
    </message>
    <message>
        <source>no field is called &apos;{0}&apos;; for a column, write old.{0} or new.{0}</source>
        <translation>&apos;{0}&apos;というフィールドはありません。列の場合はold.{0}またはnew.{0}と書いてください</translation>
    </message>
    <message>
        <source>no field is called &apos;{0}&apos;; write &apos;{1}&apos;</source>
        <translation>&apos;{0}&apos;というフィールドはありません。&apos;{1}&apos;と書いてください</translation>
    </message>
    <message>
        <source>no file in this bundle is a redo log; if one is an export or a dictionary, unpack it, then open the result</source>
        <translation>このアーカイブ・ファイルにREDOログはありません。エクスポートまたはディクショナリが含まれる場合は、展開してから開いてください</translation>
    </message>
    <message>
        <source>no header names columns of V$LOGMNR_CONTENTS; export it with headings, or list the columns with --columns</source>
        <translation>V$LOGMNR_CONTENTSの列名を示すヘッダーがありません。見出し付きでエクスポートするか、--columnsで列を指定してください</translation>
    </message>
    <message>
        <source>no log is of the database or incarnation asked for</source>
        <translation>指定されたデータベースまたはインカネーションのログがありません</translation>
    </message>
    <message>
        <source>no option of START_LOGMNR has the value {0}</source>
        <translation>値が{0}のSTART_LOGMNRオプションはありません</translation>
    </message>
    <message>
        <source>no record can be read at offset {0}</source>
        <translation>オフセット{0}でレコードを読み取れません</translation>
    </message>
    <message>
        <source>no record is chosen for the report</source>
        <translation>レポートに含めるレコードが選択されていません</translation>
    </message>
    <message>
        <source>no redo log found</source>
        <translation>REDOログが見つかりません</translation>
    </message>
    <message>
        <source>no sound record begins at {0}</source>
        <translation>{0}から始まる正常なレコードはありません</translation>
    </message>
    <message>
        <source>no table is called {0}</source>
        <translation>{0}という表はありません</translation>
    </message>
    <message>
        <source>no table that the filter can match is known to have a column {0}</source>
        <translation>フィルタに一致しうるどの表にも、次の列は見つかりません: {0}</translation>
    </message>
    <message>
        <source>none of its columns is known</source>
        <translation>既知の列がありません</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>通常のファイルではありません</translation>
    </message>
    <message>
        <source>not an Oracle redo log: it does not begin with a redo file header</source>
        <translation>OracleのREDOログではありません: 先頭にREDOファイル・ヘッダーがありません</translation>
    </message>
    <message>
        <source>nothing is equal or unequal to NULL; write &apos;is null&apos; or &apos;is not null&apos;</source>
        <translation>NULLとは等号や不等号で比較できません。&apos;is null&apos;または&apos;is not null&apos;と書いてください</translation>
    </message>
    <message>
        <source>numeric overflow: a NUMBER is below 1E126</source>
        <translation>数値オーバーフロー: NUMBERは1E126未満です</translation>
    </message>
    <message>
        <source>only SELECT can be run, since the logs are read-only</source>
        <translation>ログは読取り専用のため、SELECTのみ実行できます</translation>
    </message>
    <message>
        <source>only a part of a LOB was changed</source>
        <translation>LOBの一部だけが変更されました</translation>
    </message>
    <message>
        <source>only its bytes give its text exactly; the sqlplus dialect for Oracle can run it</source>
        <translation>テキストはバイト列でしか正確に表せません。Oracle用のsqlplus方言なら実行できます</translation>
    </message>
    <message>
        <source>only {1} of the export&apos;s {0} queries ran to their end; export it again</source>
        <translation>エクスポートの問合せ{0}件のうち、最後まで実行されたのは{1}件だけです。もう一度エクスポートしてください</translation>
    </message>
    <message>
        <source>other rows may share the values that SQL can test; the sqlplus dialect checks for that</source>
        <translation>SQLで比較できる値が他の行と同じ可能性があります。sqlplus方言ではこれを検査します</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>メモリーが不足しています</translation>
    </message>
    <message>
        <source>out of memory or of threads</source>
        <translation>メモリーまたはスレッドが不足しています</translation>
    </message>
    <message>
        <source>put the join into a subquery</source>
        <translation>結合を副問合せに入れてください</translation>
    </message>
    <message>
        <source>record {0} is refused: its vectors do not add up, so its values cannot be told from its structure</source>
        <translation>レコード{0}は含められません。ベクトルの整合性がなく、値と構造を区別できません</translation>
    </message>
    <message>
        <source>record {1} has SCN {2}, outside the range of its log; it is skipped</source>
        <translation>レコード{1}のSCN {2}はログの範囲外のため、スキップします</translation>
    </message>
    <message>
        <source>redo from SCN {0} on was abandoned by a RESETLOGS and is not read; choose incarnation {1} to see it</source>
        <translation>SCN {0}以降のREDOはRESETLOGSで破棄されたため、読み込みません。表示するにはインカネーション{1}を選択してください</translation>
    </message>
    <message>
        <source>redo has none</source>
        <translation>REDOには含まれません</translation>
    </message>
    <message>
        <source>schema {0} cannot be remapped: neither the dictionary nor the selected changes have such an owner</source>
        <translation>スキーマ{0}を再マップできません: ディクショナリにも選択した変更にも、その所有者はありません</translation>
    </message>
    <message>
        <source>sequence {0}</source>
        <translation>順序番号{0}</translation>
    </message>
    <message>
        <source>sequence {1} of thread {0}, before this log, was copied while it was still being written</source>
        <translation>このログの前のスレッド{0}、順序番号{1}は、書込み中にコピーされています</translation>
    </message>
    <message>
        <source>sequence {1} of thread {0}, before this log, was overwritten or removed before it was read to its end</source>
        <translation>このログの前のスレッド{0}、順序番号{1}は、最後まで読み込む前に上書きまたは削除されました</translation>
    </message>
    <message>
        <source>sequences {0} to {1}</source>
        <translation>順序番号{0}～{1}</translation>
    </message>
    <message>
        <source>several columns are named {0}; say of which table</source>
        <translation>{0}という列が複数あります。表を指定してください</translation>
    </message>
    <message>
        <source>several logs have a record at {0}; open only the one you mean</source>
        <translation>複数のログの{0}にレコードがあります。目的のログだけを開いてください</translation>
    </message>
    <message>
        <source>statements of the export</source>
        <translation>エクスポート内の文</translation>
    </message>
    <message>
        <source>support for Oracle {0} is experimental</source>
        <translation>Oracle {0}のサポートは試験的です</translation>
    </message>
    <message>
        <source>table number {0} is not in the table list, which may be cut short; its columns are not used</source>
        <translation>表番号{0}が表リストにありません。リストが途中で切れている可能性があります。その列は使用しません</translation>
    </message>
    <message>
        <source>table {0} had DDL while the export ran, so it stays unnamed; export again if you need it</source>
        <translation>エクスポート中に表{0}でDDLが実行されたため、名前なしのままになります。必要であれば再エクスポートしてください</translation>
    </message>
    <message>
        <source>table {0} has no column {1}</source>
        <translation>表{0}に列{1}はありません</translation>
    </message>
    <message>
        <source>table {0} is not stored in the order of COLUMN_ID, so without SEGMENT_COLUMN_ID it stays unnamed</source>
        <translation>表{0}はCOLUMN_IDの順に格納されていないため、SEGMENT_COLUMN_IDがないと名前なしのままになります</translation>
    </message>
    <message>
        <source>tables of a dictionary build</source>
        <translation>ディクショナリ抽出の表</translation>
    </message>
    <message>
        <source>text in single quotes</source>
        <translation>一重引用符で囲んだテキスト</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} removes data, and is repeated only with --include-ddl: {1}</source>
        <translation>SCN {0}のDDLはデータを削除するため、--include-ddlを指定した場合のみ再実行されます: {1}</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} renames or drops what the statements before it name, so no table takes both those and the later ones; select it with --include-ddl, or make a script for each side: {1}</source>
        <translation>SCN {0}のDDLは、それ以前の文が使う名前を変更または削除するため、前後の文を両方受け付ける表はありません。--include-ddl で選択するか、前後それぞれのスクリプトを作成してください: {1}</translation>
    </message>
    <message>
        <source>the DDL in the logs could not be followed, so names and types may be wrong: {0}</source>
        <translation>ログ内のDDLを追跡できなかったため、名前と型が誤っている可能性があります: {0}</translation>
    </message>
    <message>
        <source>the DDL on {0} at SCN {1} does not fit the dictionary, or is not all in the logs; beyond it the table&apos;s columns are left unnamed</source>
        <translation>SCN {1}の{0}に対するDDLは、ディクショナリと合わないか、ログに一部しかありません。その先では表の列は名前なしになります</translation>
    </message>
    <message>
        <source>the ESCAPE of a LIKE has to be one character</source>
        <translation>LIKEのESCAPEは1文字である必要があります</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short here, and the rest of the file is not read</source>
        <translation>JSONがここで破損しているか途中で切れているため、ファイルの残りは読み取られません</translation>
    </message>
    <message>
        <source>the begin of its transaction is not in the logs</source>
        <translation>トランザクションの開始がログにありません</translation>
    </message>
    <message>
        <source>the bundle has no such member</source>
        <translation>アーカイブ・ファイルにそのメンバーはありません</translation>
    </message>
    <message>
        <source>the bytes are not a value of the column&apos;s type</source>
        <translation>バイト列が列の型の値ではありません</translation>
    </message>
    <message>
        <source>the bytes are not text in the column&apos;s character set</source>
        <translation>バイト列が列の文字セットのテキストではありません</translation>
    </message>
    <message>
        <source>the century</source>
        <translation>世紀</translation>
    </message>
    <message>
        <source>the changes are from the containers {0}, but a script runs in one; add con_id to the filter</source>
        <translation>変更はコンテナ{0}にまたがりますが、スクリプトは1つのコンテナで実行されます。フィルタにcon_idを追加してください</translation>
    </message>
    <message>
        <source>the character set is not known; name it with --charset</source>
        <translation>文字セットが不明です。--charsetで指定してください</translation>
    </message>
    <message>
        <source>the character set {0} that {1} names is not used where the dictionary states {2}</source>
        <translation>{1}で指定された文字セット{0}は、ディクショナリに{2}と記載されている箇所では使われません</translation>
    </message>
    <message>
        <source>the character set, or a code in it, has no exact conversion</source>
        <translation>文字セットまたはその中のコードに正確な変換がありません</translation>
    </message>
    <message>
        <source>the client may have cut a statement to the width of its column, so scripts leave it out; export as CSV</source>
        <translation>クライアントが文を列幅で切り捨てた可能性があるため、スクリプトから除外されます。CSVでエクスポートしてください</translation>
    </message>
    <message>
        <source>the column TIMESTAMP is in UTC, which may not be the server&apos;s clock; times are shown and selected in UTC</source>
        <translation>列TIMESTAMPはUTCで、サーバーの時計とは異なる可能性があります。時刻の表示と選択はUTCで行われます</translation>
    </message>
    <message>
        <source>the column TIMESTAMP lacks {0}; to select exactly, use SCNs</source>
        <translation>列TIMESTAMPには{0}がありません。正確に選択するにはSCNを使用してください</translation>
    </message>
    <message>
        <source>the column is encrypted</source>
        <translation>列が暗号化されています</translation>
    </message>
    <message>
        <source>the content of the LOB is not in the logs</source>
        <translation>LOBの内容がログにありません</translation>
    </message>
    <message>
        <source>the creation of object {0}</source>
        <translation>オブジェクト{0}の作成</translation>
    </message>
    <message>
        <source>the data was written NOLOGGING and is not in the log</source>
        <translation>データはNOLOGGINGで書き込まれたため、ログにありません</translation>
    </message>
    <message>
        <source>the date format element at &apos;{0}&apos;</source>
        <translation>&apos;{0}&apos;の位置の日付書式要素</translation>
    </message>
    <message>
        <source>the date of the last DDL on table {0} cannot be read, so it counts as later than the logs; save dates as YYYY-MM-DD HH24:MI:SS</source>
        <translation>表{0}の最終DDLの日付を読み取れないため、ログより後とみなします。日付はYYYY-MM-DD HH24:MI:SSの形式で保存してください</translation>
    </message>
    <message>
        <source>the date {0} can be read in more than one way ({1}); until the order is given, the times of changes are a guess and such values are left out</source>
        <translation>日付{0}は複数の解釈ができます ({1})。順序を指定するまで、変更の時刻は推定となり、このような値は除外されます</translation>
    </message>
    <message>
        <source>the date {0} can be read in more than one way; give the order of day, month and year with --date-order {1}</source>
        <translation>日付{0}は複数の解釈ができます。--date-order {1}で日、月、年の順序を指定してください</translation>
    </message>
    <message>
        <source>the dictionary build of SCN {0}</source>
        <translation>SCN {0}のディクショナリ抽出</translation>
    </message>
    <message>
        <source>the dictionary does not have column {0}</source>
        <translation>ディクショナリに列{0}がありません</translation>
    </message>
    <message>
        <source>the dictionary has no table {0}</source>
        <translation>ディクショナリに表{0}がありません</translation>
    </message>
    <message>
        <source>the dictionary that was written into the redo here is not used, because it is damaged or was rolled back</source>
        <translation>ここでREDOに書き込まれたディクショナリは、破損しているかロールバックされたため、使用しません</translation>
    </message>
    <message>
        <source>the dictionary that was written into the redo here is not used, because thread {0} lacks {1}</source>
        <translation>ここでREDOに書き込まれたディクショナリは、スレッド{0}に{1}がないため、使用しません</translation>
    </message>
    <message>
        <source>the difference of two TIMESTAMPs</source>
        <translation>2つのTIMESTAMPの差</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>the end of the fraction</source>
        <translation>小数秒の末尾の桁</translation>
    </message>
    <message>
        <source>the end of the query</source>
        <translation>問合せの末尾</translation>
    </message>
    <message>
        <source>the export does not hold its statement whole</source>
        <translation>エクスポートに文の全体が含まれていません</translation>
    </message>
    <message>
        <source>the export does not settle what its transaction did to this row</source>
        <translation>トランザクションがこの行に何を行ったか、エクスポートからは確定できません</translation>
    </message>
    <message>
        <source>the export does not settle which statement this row belongs to or takes back, so scripts leave out its transaction&apos;s changes to that row; export again with the INTERNAL rows, ROLLBACK, RS_ID and SSN</source>
        <translation>この行がどの文に属するか、またはどの文を取り消すかをエクスポートから確定できないため、そのトランザクションによる該当の表の行への変更はスクリプトから除外されます。INTERNAL行、ROLLBACK、RS_ID、SSNを含めて再エクスポートしてください</translation>
    </message>
    <message>
        <source>the export does not tell its exact text</source>
        <translation>正確なテキストがエクスポートからは分かりません</translation>
    </message>
    <message>
        <source>the export does not tell its order among the changes of its SCN</source>
        <translation>同じSCNの変更の中での順序がエクスポートからは分かりません</translation>
    </message>
    <message>
        <source>the export does not tell the exact text of this statement, so scripts leave it out; if it is a spool, export as CSV</source>
        <translation>この文の正確なテキストがエクスポートからは分からないため、スクリプトから除外されます。スプールの場合は、CSVでエクスポートしてください</translation>
    </message>
    <message>
        <source>the export does not tell whether column {0} holds numbers or text, which differ in order; load a dictionary, or list the values with &apos;in&apos;</source>
        <translation>エクスポートからは列{0}が数値かテキストか分からず、両者は順序が異なります。ディクショナリを読み込むか、&apos;in&apos;で値を列挙してください</translation>
    </message>
    <message>
        <source>the export has no exact SCNs to select by; export the column SCN, or select by xid</source>
        <translation>エクスポートには選択に使える正確なSCNがありません。SCN列をエクスポートするか、xidで選択してください</translation>
    </message>
    <message>
        <source>the export has no statement for it</source>
        <translation>エクスポートに対応する文がありません</translation>
    </message>
    <message>
        <source>the export has no time of day that is exact enough to select by, since its times lack {0}; export TIMESTAMP with HH24:MI:SS, or select by SCN</source>
        <translation>エクスポートの日時には{0}がないため、選択に使える精度の時刻がありません。TIMESTAMPをHH24:MI:SS付きでエクスポートするか、SCNで選択してください</translation>
    </message>
    <message>
        <source>the export has no time of day that is exact enough to select by; export TIMESTAMP with HH24:MI:SS, or select by SCN</source>
        <translation>エクスポートには選択に使える精度の時刻がありません。TIMESTAMPをHH24:MI:SS付きでエクスポートするか、SCNで選択してください</translation>
    </message>
    <message>
        <source>the export has no times to select by; export the column TIMESTAMP, or select by xid</source>
        <translation>エクスポートには選択に使える時刻がありません。TIMESTAMP列をエクスポートするか、xidで選択してください</translation>
    </message>
    <message>
        <source>the export has only a part of this LOB</source>
        <translation>エクスポートにはこのLOBの一部しかありません</translation>
    </message>
    <message>
        <source>the export lacks the rows that fill a LOB; export all operations</source>
        <translation>エクスポートにLOBの内容を書き込む行がありません。すべての操作をエクスポートしてください</translation>
    </message>
    <message>
        <source>the export lacks the value of {0}</source>
        <translation>エクスポートに{0}の値がありません</translation>
    </message>
    <message>
        <source>the export met an error: {0}</source>
        <translation>エクスポート中にエラーが発生しました: {0}</translation>
    </message>
    <message>
        <source>the file ends before this block does</source>
        <translation>このブロックの途中でファイルが終わっています</translation>
    </message>
    <message>
        <source>the file header is lost or damaged; the block size and byte order are taken from the other blocks</source>
        <translation>ファイル・ヘッダーが失われているか破損しています。ブロック・サイズとバイト順序は他のブロックから求めました</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>the filter does not fit the tables: {0}</source>
        <translation>フィルタが表に合いません: {0}</translation>
    </message>
    <message>
        <source>the first argument of MINE_VALUE and COLUMN_PRESENT is REDO_VALUE or UNDO_VALUE</source>
        <translation>MINE_VALUEとCOLUMN_PRESENTの第1引数はREDO_VALUEまたはUNDO_VALUEです</translation>
    </message>
    <message>
        <source>the function {0}</source>
        <translation>関数{0}</translation>
    </message>
    <message>
        <source>the gzip file is cut short</source>
        <translation>gzipファイルが途中で切れています</translation>
    </message>
    <message>
        <source>the header fails its checksum, so what it says of the log may be wrong</source>
        <translation>ヘッダーのチェックサムが一致しないため、ログに関する記載が誤っている可能性があります</translation>
    </message>
    <message>
        <source>the header is damaged: {0}</source>
        <translation>ヘッダーが破損しています: {0}</translation>
    </message>
    <message>
        <source>the header is lost, and too little redo is left to tell the layout of its records</source>
        <translation>ヘッダーが失われており、残っているREDOが少ないためレコードの形式を判別できません</translation>
    </message>
    <message>
        <source>the header row has {0} twice, and here the two differ</source>
        <translation>ヘッダー行に{0}が2回あり、ここでは両者の値が異なります</translation>
    </message>
    <message>
        <source>the layout of this opcode is not known</source>
        <translation>このオペコードのレイアウトは不明です</translation>
    </message>
    <message>
        <source>the length of a VARCHAR2 has to be a whole number above 0</source>
        <translation>VARCHAR2の長さは1以上の整数である必要があります</translation>
    </message>
    <message>
        <source>the loaded block holds rows whose layout is not known</source>
        <translation>ロードされたブロックにレイアウトが不明な行があります</translation>
    </message>
    <message>
        <source>the loaded block is compressed</source>
        <translation>ロードされたブロックは圧縮されています</translation>
    </message>
    <message>
        <source>the log header is lost or damaged; its blocks are of sequence {0}, and it is taken to have the database, thread and version of {1}</source>
        <translation>ログ・ヘッダーが失われているか破損しています。ブロックの順序番号は{0}で、データベース、スレッド、バージョンは{1}と同じとみなします</translation>
    </message>
    <message>
        <source>the log header is lost; its blocks are of sequence {0}, and its records have the layout of Oracle {1}. Its database and thread are unknown and count as 0; the log before or after it, opened with it, can tell them</source>
        <translation>ログ・ヘッダーが失われています。ブロックの順序番号は{0}で、レコードはOracle {1}の形式です。データベースとスレッドは不明のため0とします。前後のログを一緒に開くと判別できます</translation>
    </message>
    <message>
        <source>the logs alone do not know {0}; load a dictionary with --dictionary</source>
        <translation>ログだけでは{0}が分かりません。--dictionary でディクショナリを読み込んでください</translation>
    </message>
    <message>
        <source>the logs are of a cluster, and those of thread {0} are absent; add them</source>
        <translation>クラスタのログですが、スレッド{0}のログがありません。追加してください</translation>
    </message>
    <message>
        <source>the logs do not cover SCN {0}</source>
        <translation>ログにSCN {0}は含まれていません</translation>
    </message>
    <message>
        <source>the logs do not cover the time {0}</source>
        <translation>ログに時刻{0}は含まれていません</translation>
    </message>
    <message>
        <source>the logs do not tell which transaction made it</source>
        <translation>どのトランザクションによるものか、ログからは分かりません</translation>
    </message>
    <message>
        <source>the logs give neither a key of the row nor a ROWID that would hold</source>
        <translation>ログには、行のキーも有効なROWIDもありません</translation>
    </message>
    <message>
        <source>the logs give no key of the row</source>
        <translation>ログに行のキーがありません</translation>
    </message>
    <message>
        <source>the logs give no key of the row, and its ROWID can have gone to another row in a gap or damage</source>
        <translation>ログに行のキーがなく、そのROWIDはギャップまたは破損の中で別の行に渡った可能性があります</translation>
    </message>
    <message>
        <source>the logs give no key of the row, and its table has moved to another segment</source>
        <translation>ログに行のキーがなく、その表は別のセグメントに移動しています</translation>
    </message>
    <message>
        <source>the logs give no value of the row that SQL can test</source>
        <translation>SQLで検査できる行の値がログにありません</translation>
    </message>
    <message>
        <source>the logs of thread {0} begin after the selection does; add sequence {1}, and earlier ones if need be</source>
        <translation>スレッド{0}のログは選択範囲より後に始まります。順序番号{1}と、必要ならそれより前のログを追加してください</translation>
    </message>
    <message>
        <source>the logs of thread {0} end before the selection does; add sequence {1}, and later ones if need be</source>
        <translation>スレッド{0}のログは選択範囲より前に終わります。順序番号{1}と、必要ならそれより後のログを追加してください</translation>
    </message>
    <message>
        <source>the minutes</source>
        <translation>分</translation>
    </message>
    <message>
        <source>the national character set is not known; name it with --national-charset</source>
        <translation>各国語文字セットが不明です。--national-charsetで指定してください</translation>
    </message>
    <message>
        <source>the number format &apos;{0}&apos;</source>
        <translation>数値書式&apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the outer join mark (+)</source>
        <translation>外部結合演算子(+)</translation>
    </message>
    <message>
        <source>the pieces of a long statement are incomplete or out of order, so scripts leave it out; export again without ORDER BY</source>
        <translation>長い文の断片が不完全か順序が乱れているため、スクリプトから除外されます。ORDER BYなしで再エクスポートしてください</translation>
    </message>
    <message>
        <source>the query failed here, so rows may be missing: {0}</source>
        <translation>ここで問合せが失敗したため、行が欠けている可能性があります: {0}</translation>
    </message>
    <message>
        <source>the query is nested too deeply</source>
        <translation>問合せのネストが深すぎます</translation>
    </message>
    <message>
        <source>the query is not UTF-8 text</source>
        <translation>問合せがUTF-8のテキストではありません</translation>
    </message>
    <message>
        <source>the query selected no rows; check its conditions and the logs that were mined, and export again</source>
        <translation>問合せで行が選択されませんでした。条件とマイニングしたログを確認して、再エクスポートしてください</translation>
    </message>
    <message>
        <source>the query was stopped</source>
        <translation>問合せを停止しました</translation>
    </message>
    <message>
        <source>the redo ends inside a record</source>
        <translation>REDOがレコードの途中で終わっています</translation>
    </message>
    <message>
        <source>the row does not fit the dictionary&apos;s definition of its table</source>
        <translation>行がディクショナリの表定義に合いません</translation>
    </message>
    <message>
        <source>the row is compressed, and its values were not supplementally logged</source>
        <translation>行が圧縮されており、値はサプリメンタル・ロギングされていません</translation>
    </message>
    <message>
        <source>the row that selects its LOB is not in the export</source>
        <translation>そのLOBを選択する行がエクスポートにありません</translation>
    </message>
    <message>
        <source>the rows come from a block image that no marker ties to a load; a MOVE looks the same</source>
        <translation>ロードと結び付けるマーカーのないブロック・イメージの行です。MOVEでも同じに見えます</translation>
    </message>
    <message>
        <source>the seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>the select list has no column {0}</source>
        <translation>SELECTリストに列{0}はありません</translation>
    </message>
    <message>
        <source>the select list has several columns named {0}</source>
        <translation>SELECTリストに{0}という列が複数あります</translation>
    </message>
    <message>
        <source>the subquery has to give one column</source>
        <translation>副問合せは1列を戻す必要があります</translation>
    </message>
    <message>
        <source>the table has no name; load a dictionary that has it</source>
        <translation>表に名前がありません。この表を含むディクショナリをロードしてください</translation>
    </message>
    <message>
        <source>the table was altered where these logs do not show it; add later logs or an older dictionary, or give --confirm-table if no column was dropped or moved</source>
        <translation>これらのログに現れない時点で表が変更されています。後続のログか古いディクショナリを追加するか、列の削除や移動がなければ--confirm-tableを指定してください</translation>
    </message>
    <message>
        <source>the tar file is cut short; copy it again</source>
        <translation>tarファイルが途中で切れています。コピーし直してください</translation>
    </message>
    <message>
        <source>the text is not {0}, and --encoding does not apply to this kind of file; save it as UTF-8</source>
        <translation>テキストは{0}ではなく、この種類のファイルには --encoding が適用されません。UTF-8で保存してください</translation>
    </message>
    <message>
        <source>the text is not {0}; if it is UTF-16 without a byte-order mark, give --encoding UTF-16LE or UTF-16BE</source>
        <translation>テキストは{0}ではありません。バイト順マークのないUTF-16の場合は、--encoding UTF-16LE または UTF-16BE を指定してください</translation>
    </message>
    <message>
        <source>the text is not {0}; name its encoding with --encoding, such as GB18030 or windows-1252, or with --dictionary-encoding if an export has another</source>
        <translation>テキストは{0}ではありません。--encoding でGB18030やwindows-1252などのエンコーディングを指定してください。エクスポートのエンコーディングが異なる場合は --dictionary-encoding で指定します</translation>
    </message>
    <message>
        <source>the text is not {0}; save it as UTF-8, or name its encoding with --encoding, such as GB18030 or windows-1252</source>
        <translation>テキストは{0}ではありません。UTF-8で保存するか、--encoding でGB18030やwindows-1252などのエンコーディングを指定してください</translation>
    </message>
    <message>
        <source>the threads cover different SCNs; all of them are present only from SCN {0} to {1}</source>
        <translation>スレッドごとにSCNの範囲が異なります。すべてがそろうのはSCN {0}～{1}だけです</translation>
    </message>
    <message>
        <source>the time of day</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>the two sides of {0} differ in their number of columns</source>
        <translation>{0}の両側で列数が異なります</translation>
    </message>
    <message>
        <source>the type is not known or not supported</source>
        <translation>型が不明か、サポートされていません</translation>
    </message>
    <message>
        <source>the value &apos;{0}&apos; of {1} is not understood</source>
        <translation>{1}の値&apos;{0}&apos;を解釈できません</translation>
    </message>
    <message>
        <source>the value of {0} is not in the export</source>
        <translation>{0}の値がエクスポートにありません</translation>
    </message>
    <message>
        <source>the value of {0} is not in the logs, or too large</source>
        <translation>{0}の値がログにないか、大きすぎます</translation>
    </message>
    <message>
        <source>the value of {0} is not known: {1}</source>
        <translation>{0}の値は不明です: {1}</translation>
    </message>
    <message>
        <source>the values do not make up a primary key of {0}; write COLUMN=VALUE</source>
        <translation>値が{0}の主キーを構成していません。COLUMN=VALUEと書いてください</translation>
    </message>
    <message>
        <source>the vectors of record {1} do not add up to its length; it is skipped</source>
        <translation>レコード{1}のベクトルの合計がレコード長と合わないため、スキップします</translation>
    </message>
    <message>
        <source>the zip file has a password on {0}; unpack it, then open the result</source>
        <translation>zipファイル内の{0}はパスワードで保護されています。展開してから開いてください</translation>
    </message>
    <message>
        <source>there is no column {0}&quot;{1}&quot;</source>
        <translation>列{0}&quot;{1}&quot;はありません</translation>
    </message>
    <message>
        <source>there is no such date as {0}-{1}-{2} {3}:{4}:{5}</source>
        <translation>{0}-{1}-{2} {3}:{4}:{5}という日付は存在しません</translation>
    </message>
    <message>
        <source>there is no view {0}; there are {1}</source>
        <translation>ビュー{0}はありません。使用できるのは{1}です</translation>
    </message>
    <message>
        <source>there is nothing to search for between these quotes</source>
        <translation>この引用符の間に検索する内容がありません</translation>
    </message>
    <message>
        <source>this case file cannot be read: {0}</source>
        <translation>このケース・ファイルを読み取れません: {0}</translation>
    </message>
    <message>
        <source>this case file has version {0}, and this Redoscope reads up to version {1}</source>
        <translation>このケース・ファイルはバージョン{0}ですが、このRedoscopeが読めるのはバージョン{1}までです</translation>
    </message>
    <message>
        <source>this change is not known to hold all its old values, which RLOG_APPEND_LOGIC = 2 logs, so it cannot be undone; if that was the setting, say so with --append-logic 2</source>
        <translation>この変更が変更前の値をすべて含むか (RLOG_APPEND_LOGIC = 2で記録されます)が不明なため、取り消せません。その設定だった場合は--append-logic 2を指定してください</translation>
    </message>
    <message>
        <source>this condition on ROWNUM</source>
        <translation>ROWNUMに対するこの条件</translation>
    </message>
    <message>
        <source>this dictionary is not from the database of the logs, {0} (DBID {1}); its names and types may be wrong for them</source>
        <translation>このディクショナリは、ログのデータベース{0} (DBID {1})のものではありません。名前と型が合わない可能性があります</translation>
    </message>
    <message>
        <source>this dictionary is of container {0}, but the changes in the logs are in container {1}; it names none of them</source>
        <translation>このディクショナリはコンテナ{0}のものですが、ログの変更はコンテナ{1}にあるため、名前は付きません</translation>
    </message>
    <message>
        <source>this dictionary is taken to be of container {0}, the only one that its tables fit; --dictionary-container can name another</source>
        <translation>このディクショナリは、その表が合致する唯一のコンテナ{0}のものとみなします。別のコンテナは--dictionary-containerで指定できます</translation>
    </message>
    <message>
        <source>this dictionary names nothing, because nothing shows which container it is of; the logs have changes in CON_ID {0}, so say which with --dictionary-container</source>
        <translation>どのコンテナのものか分からないため、このディクショナリでは名前が付きません。ログにはCON_ID {0}の変更があります。--dictionary-containerでどれかを指定してください</translation>
    </message>
    <message>
        <source>this export of V$LOGMNR_CONTENTS has no row that can be read</source>
        <translation>このV$LOGMNR_CONTENTSのエクスポートには、読み取れる行がありません</translation>
    </message>
    <message>
        <source>this expression is too large</source>
        <translation>この式は大きすぎます</translation>
    </message>
    <message>
        <source>this is one SCN or several; put one in quotes, or a blank after the commas between several</source>
        <translation>1つのSCNとも複数のSCNとも解釈できます。1つなら引用符で囲み、複数ならカンマの後に空白を入れてください</translation>
    </message>
    <message>
        <source>this kind of change to an index-organized table cannot be read</source>
        <translation>索引構成表に対するこの種類の変更は読み取れません</translation>
    </message>
    <message>
        <source>this line belongs to no statement, and is skipped</source>
        <translation>この行はどの文にも属さないため、スキップします</translation>
    </message>
    <message>
        <source>this line does not fit the columns of the spool</source>
        <translation>この行はスプールの列に合いません</translation>
    </message>
    <message>
        <source>this line is too long: the limit is {0} MB</source>
        <translation>この行は長すぎます。上限は{0} MBです</translation>
    </message>
    <message>
        <source>this log of thread {0} begins at SCN {2}, but the one before ends at SCN {1}</source>
        <translation>スレッド{0}のこのログはSCN {2}で始まりますが、前のログはSCN {1}で終わっています</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>この引用符が閉じられていません</translation>
    </message>
    <message>
        <source>this row is in the export more than once, and counts once</source>
        <translation>この行はエクスポートに複数回ありますが、1回として扱われます</translation>
    </message>
    <message>
        <source>this use of ROWNUM in a join</source>
        <translation>結合でのこのようなROWNUMの使用</translation>
    </message>
    <message>
        <source>this {0} record is out of place, or repeats an earlier one</source>
        <translation>この{0}レコードは位置が不正か、前のものと重複しています</translation>
    </message>
    <message>
        <source>thread {0} has to be taken up at sequence {1}, but this is the first of its logs that is left</source>
        <translation>スレッド{0}は順序番号{1}から再開する必要がありますが、残っている最初のログはこれです</translation>
    </message>
    <message>
        <source>thread {0} lacks sequence {1} before this log (SCN {2} to {3})</source>
        <translation>スレッド{0}で、このログの前の順序番号{1}が欠落しています (SCN {2}～{3})</translation>
    </message>
    <message>
        <source>thread {0}, sequence {1} arrived after later redo had been read, and was not followed</source>
        <translation>スレッド{0}、順序番号{1}は、より後のREDOを読み込んだ後に届いたため、追跡されませんでした</translation>
    </message>
    <message>
        <source>thread {0}, sequence {1} is also in {2}, which is read instead</source>
        <translation>スレッド{0}、順序番号{1}は{2}にもあるため、そちらを読み込みます</translation>
    </message>
    <message>
        <source>transaction {0} is not in these logs</source>
        <translation>トランザクション{0}はこれらのログにありません</translation>
    </message>
    <message>
        <source>trimmed to {0}</source>
        <translation>{0}に切捨て</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>trueまたはfalse</translation>
    </message>
    <message>
        <source>type {0} is not supported; values of column {1} are shown in hex</source>
        <translation>型{0}はサポートされていません。列{1}の値は16進で表示します</translation>
    </message>
    <message>
        <source>unpacking fails: out of memory</source>
        <translation>展開に失敗しました: メモリーが不足しています</translation>
    </message>
    <message>
        <source>unpacking fails: {0}</source>
        <translation>展開に失敗しました: {0}</translation>
    </message>
    <message>
        <source>vector {0} of object {1} is not decoded: {2}</source>
        <translation>オブジェクト{1}のベクトル{0}はデコードされていません: {2}</translation>
    </message>
    <message>
        <source>with HH, the hour must be between 1 and 12; HH24 takes all</source>
        <translation>HHでは時は1～12である必要があります。HH24ならすべて指定できます</translation>
    </message>
    <message>
        <source>without COMMIT rows or COMMIT_SCN, outcomes are unknown; a script takes such transactions only with open ones (--include-open)</source>
        <translation>COMMIT行もCOMMIT_SCNもないため、結果は不明です。このようなトランザクションは、未完了のものを含める場合 (--include-open)だけスクリプトに入ります</translation>
    </message>
    <message>
        <source>without ROW_ID, only a key ties an INSERT to the later changes of its row</source>
        <translation>ROW_IDがないため、INSERTとその行の後の変更はキーでしか関連付けられません</translation>
    </message>
    <message>
        <source>without SCN, row numbers stand in for SCNs</source>
        <translation>SCNがないため、行番号で代用します</translation>
    </message>
    <message>
        <source>without SQL_REDO, changes have no values and no script can be written</source>
        <translation>SQL_REDOがないため、変更に値がなく、スクリプトを作成できません</translation>
    </message>
    <message>
        <source>without SQL_UNDO, undo is derived from SQL_REDO; a deleted row&apos;s LOB columns go unnoticed, unless an INSERT or a dictionary shows them</source>
        <translation>SQL_UNDOがないため、UNDOはSQL_REDOから導出します。削除された行のLOB列は、INSERTかディクショナリに現れないかぎり検出されません</translation>
    </message>
    <message>
        <source>without TIMESTAMP, every change shows the time 1988-01-01 00:00:00</source>
        <translation>TIMESTAMPがないため、すべての変更の時刻は1988-01-01 00:00:00と表示されます</translation>
    </message>
    <message>
        <source>without USERNAME, it is not known who made the changes</source>
        <translation>USERNAMEがないため、誰が変更したかは不明です</translation>
    </message>
    <message>
        <source>without XID, all changes are in one transaction, 0.0.0, whose outcome is unknown; a script takes it only with open transactions (--include-open)</source>
        <translation>XIDがないため、すべての変更は結果不明の1つのトランザクション0.0.0に属します。未完了のトランザクションを含める場合 (--include-open)だけスクリプトに入ります</translation>
    </message>
    <message>
        <source>without its header, nothing tells whether the log went on from here</source>
        <translation>ヘッダーがないため、ログがこの先も続いていたかどうかは不明です</translation>
    </message>
    <message>
        <source>without {0}, work that was rolled back to a savepoint may be listed as ordinary changes</source>
        <translation>{0}がないため、セーブポイントまでロールバックされた処理が通常の変更として表示される可能性があります</translation>
    </message>
    <message>
        <source>write CASE WHEN</source>
        <translation>CASE WHENと書いてください</translation>
    </message>
    <message>
        <source>write LEFT JOIN</source>
        <translation>LEFT JOINと書いてください</translation>
    </message>
    <message>
        <source>write LTRIM or RTRIM</source>
        <translation>LTRIMまたはRTRIMと書いてください</translation>
    </message>
    <message>
        <source>write TO_NUMBER(&apos;1F&apos;, &apos;XX&apos;)</source>
        <translation>TO_NUMBER(&apos;1F&apos;, &apos;XX&apos;)と書いてください</translation>
    </message>
    <message>
        <source>years and months like &apos;1-06&apos;</source>
        <translation>&apos;1-06&apos;のような年数と月数</translation>
    </message>
    <message>
        <source>{0} (did you mean {1}?)</source>
        <translation>{0} ({1}のことですか)</translation>
    </message>
    <message>
        <source>{0} ({1} times; this is the first)</source>
        <translation>{0} (全{1}回のうち最初)</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0}と{1}</translation>
    </message>
    <message>
        <source>{0} cannot be &apos;{1}&apos;</source>
        <translation>{0}に&apos;{1}&apos;は指定できません</translation>
    </message>
    <message>
        <source>{0} changes no row, and is listed as UNSUPPORTED</source>
        <translation>{0}は行を変更しないため、UNSUPPORTEDとして表示します</translation>
    </message>
    <message>
        <source>{0} does not fit in VARCHAR2({1})</source>
        <translation>{0}はVARCHAR2({1})に収まりません</translation>
    </message>
    <message>
        <source>{0} erased at offset {1}</source>
        <translation>オフセット{1}で{0}を消去</translation>
    </message>
    <message>
        <source>{0} has got a new segment since, and the logs do not tell whether it was truncated or moved</source>
        <translation>{0}はその後新しいセグメントになりましたが、切捨てか移動かはログから分かりません</translation>
    </message>
    <message>
        <source>{0} has no column {1}</source>
        <translation>{0}に列{1}はありません</translation>
    </message>
    <message>
        <source>{0} has no key, and a row that the script inserts may equal one that it then wants by ROWID; that statement would find no row</source>
        <translation>{0}にはキーがなく、スクリプトが挿入する行が、後でROWIDで探す行と等しい可能性があります。その文は行を見つけられません</translation>
    </message>
    <message>
        <source>{0} in WHERE, ON or GROUP BY, or within an aggregate,</source>
        <translation>WHERE、ON、GROUP BY、または集計関数内の{0}</translation>
    </message>
    <message>
        <source>{0} is &apos;{1}&apos;, which may have a thousands separator or decimals; save the numbers without either</source>
        <translation>{0}が&apos;{1}&apos;で、桁区切りまたは小数を含む可能性があります。どちらも付けずに数値を保存してください</translation>
    </message>
    <message>
        <source>{0} is an export of V$LOGMNR_CONTENTS too; exports are opened one at a time</source>
        <translation>{0}もV$LOGMNR_CONTENTSのエクスポートです。エクスポートは1つずつ開きます</translation>
    </message>
    <message>
        <source>{0} is damaged at block {1}; the option SKIP_CORRUPTION reads on past it</source>
        <translation>{0}はブロック{1}で破損しています。SKIP_CORRUPTIONオプションでその先を読み込めます</translation>
    </message>
    <message>
        <source>{0} is missing or has a wrong value</source>
        <translation>{0}がないか、値が不正です</translation>
    </message>
    <message>
        <source>{0} is not decoded: {1}</source>
        <translation>{0}はデコードされていません: {1}</translation>
    </message>
    <message>
        <source>{0} is not supported</source>
        <translation>{0}はサポートされていません</translation>
    </message>
    <message>
        <source>{0} is not understood as a time; that of the row before stands in</source>
        <translation>{0}を時刻として解釈できないため、前の行の時刻で代用します</translation>
    </message>
    <message>
        <source>{0} is now {1}; the script uses that name.</source>
        <translation>{0}は現在{1}です。スクリプトではその名前を使用します。</translation>
    </message>
    <message>
        <source>{0} is too large for a literal; the sqlplus dialect can write it</source>
        <translation>{0}はリテラルには大きすぎます。sqlplus方言なら書き出せます</translation>
    </message>
    <message>
        <source>{0} needs an OVER clause</source>
        <translation>{0}にはOVER句が必要です</translation>
    </message>
    <message>
        <source>{0} or {1}</source>
        <translation>{0}または{1}</translation>
    </message>
    <message>
        <source>{0} takes no OVER clause</source>
        <translation>{0}にOVER句は指定できません</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0}～{1}</translation>
    </message>
    <message>
        <source>{0} would be taken for one of its parts; remove the earlier parts, or choose another name</source>
        <translation>{0}が分割ファイルの1つとみなされます。以前の分割ファイルを削除するか、別の名前を選んでください</translation>
    </message>
    <message>
        <source>{0} written at offset {1}</source>
        <translation>オフセット{1}に{0}を書込み</translation>
    </message>
    <message>
        <source>{0}, block {1}</source>
        <translation>{0}、ブロック{1}</translation>
    </message>
    <message>
        <source>{0}, line {1}</source>
        <translation>{0}、{1}行目</translation>
    </message>
    <message>
        <source>{0}, which is not read; export the query&apos;s result as CSV instead, in SQL*Plus with SET MARKUP CSV ON</source>
        <translation>{0}は読み取れません。かわりに問合せの結果をCSVでエクスポートしてください。SQL*PlusではSET MARKUP CSV ONを使用します</translation>
    </message>
    <message>
        <source>{0}.{1} has been dropped since; its values are not restored.</source>
        <translation>{0}.{1}はその後削除されたため、値は復元されません。</translation>
    </message>
    <message>
        <source>{0}.{1} is GENERATED ALWAYS; Oracle takes no value for it until you make it GENERATED BY DEFAULT.</source>
        <translation>{0}.{1}はGENERATED ALWAYSです。GENERATED BY DEFAULTに変更するまで、Oracleは値を受け付けません。</translation>
    </message>
    <message>
        <source>{0}.{1} is now {2}; the script uses that name.</source>
        <translation>{0}.{1}は現在{2}です。スクリプトではその名前を使用します。</translation>
    </message>
    <message>
        <source>{0}; TMPDIR can name another folder</source>
        <translation>{0}。TMPDIRで別のフォルダを指定できます</translation>
    </message>
    <message>
        <source>{0}; an earlier file is now {1}</source>
        <translation>{0}。以前のファイルは現在{1}になっています</translation>
    </message>
    <message>
        <source>{0}; make room in {1}</source>
        <translation>{0}。{1}の空き領域を確保してください</translation>
    </message>
    <message>
        <source>{0}; the parts of an XID are in XIDUSN, XIDSLT and XIDSQN</source>
        <translation>{0}。XIDの各部分はXIDUSN、XIDSLT、XIDSQNにあります</translation>
    </message>
    <message>
        <source>{1}; any value from this file may be wrong</source>
        <translation>{1}。このファイルのどの値も誤っている可能性があります</translation>
    </message>
    <message>
        <source>File header</source>
        <translation>ファイル・ヘッダー</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>ブロック・サイズ</translation>
    </message>
    <message>
        <source>Blocks after this one</source>
        <translation>後続のブロック数</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>ファイル・タイプ</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>チェックサム</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>バイト順</translation>
    </message>
    <message>
        <source>little-endian</source>
        <translation>リトル・エンディアン</translation>
    </message>
    <message>
        <source>big-endian</source>
        <translation>ビッグ・エンディアン</translation>
    </message>
    <message>
        <source>Block header</source>
        <translation>ブロック・ヘッダー</translation>
    </message>
    <message>
        <source>Log sequence</source>
        <translation>ログ順序番号</translation>
    </message>
    <message>
        <source>Block number</source>
        <translation>ブロック番号</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>First record at</source>
        <translation>最初のレコードの位置</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Log header</source>
        <translation>ログ・ヘッダー</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>互換性</translation>
    </message>
    <message>
        <source>Database id (DBID)</source>
        <translation>データベースID (DBID)</translation>
    </message>
    <message>
        <source>Database name</source>
        <translation>データベース名</translation>
    </message>
    <message>
        <source>Control file sequence</source>
        <translation>制御ファイル順序番号</translation>
    </message>
    <message>
        <source>Blocks in the online log</source>
        <translation>オンライン・ログのブロック数</translation>
    </message>
    <message>
        <source>Log group</source>
        <translation>ログ・グループ</translation>
    </message>
    <message>
        <source>File type (2: log)</source>
        <translation>ファイル・タイプ (2: ログ)</translation>
    </message>
    <message>
        <source>Activation id</source>
        <translation>アクティブ化ID</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>First block past the redo (NAB)</source>
        <translation>REDOの直後のブロック (NAB)</translation>
    </message>
    <message>
        <source>Resetlogs id</source>
        <translation>RESETLOGS ID</translation>
    </message>
    <message>
        <source>Resetlogs SCN</source>
        <translation>RESETLOGS SCN</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>スレッド</translation>
    </message>
    <message>
        <source>First SCN</source>
        <translation>最初のSCN</translation>
    </message>
    <message>
        <source>First time</source>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>Next SCN</source>
        <translation>次のSCN</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>次のログの開始時刻</translation>
    </message>
    <message>
        <source>Previous resetlogs SCN</source>
        <translation>前回のRESETLOGS SCN</translation>
    </message>
    <message>
        <source>Previous resetlogs id</source>
        <translation>前回のRESETLOGS ID</translation>
    </message>
    <message>
        <source>Unused space</source>
        <translation>未使用領域</translation>
    </message>
    <message>
        <source>Damaged block</source>
        <translation>破損ブロック</translation>
    </message>
    <message>
        <source>Content of the block</source>
        <translation>ブロックの内容</translation>
    </message>
    <message>
        <source>block {0}</source>
        <translation>ブロック{0}</translation>
    </message>
    <message>
        <source>Record header</source>
        <translation>レコード・ヘッダー</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Flags (VLD)</source>
        <translation>フラグ (VLD)</translation>
    </message>
    <message>
        <source>SCN</source>
        <translation>SCN</translation>
    </message>
    <message>
        <source>Sub-SCN</source>
        <translation>サブSCN</translation>
    </message>
    <message>
        <source>Container&apos;s unique id (CON_UID)</source>
        <translation>コンテナの一意ID (CON_UID)</translation>
    </message>
    <message>
        <source>Part of the LWN</source>
        <translation>LWNの部分</translation>
    </message>
    <message>
        <source>Parts in the LWN (NST)</source>
        <translation>LWNの部分の数 (NST)</translation>
    </message>
    <message>
        <source>Blocks in this part</source>
        <translation>この部分のブロック数</translation>
    </message>
    <message>
        <source>Blocks in the LWN (LEN)</source>
        <translation>LWNのブロック数 (LEN)</translation>
    </message>
    <message>
        <source>Lowest SCN of the LWN</source>
        <translation>LWNの最小SCN</translation>
    </message>
    <message>
        <source>Time of the LWN</source>
        <translation>LWNの時刻</translation>
    </message>
    <message>
        <source>Vector header</source>
        <translation>ベクトル・ヘッダー</translation>
    </message>
    <message>
        <source>Opcode</source>
        <translation>オペコード</translation>
    </message>
    <message>
        <source>Block class (CLS)</source>
        <translation>ブロック・クラス (CLS)</translation>
    </message>
    <message>
        <source>Absolute file (AFN)</source>
        <translation>絶対ファイル番号 (AFN)</translation>
    </message>
    <message>
        <source>Block (DBA)</source>
        <translation>ブロック (DBA)</translation>
    </message>
    <message>
        <source>Version of the block before (SCN)</source>
        <translation>変更前のブロックのバージョン (SCN)</translation>
    </message>
    <message>
        <source>Sequence within that SCN (SEQ)</source>
        <translation>そのSCN内の順序 (SEQ)</translation>
    </message>
    <message>
        <source>Type (0x80: encrypted)</source>
        <translation>タイプ (0x80: 暗号化)</translation>
    </message>
    <message>
        <source>Data object (OBJ; the high half is at 6)</source>
        <translation>データ・オブジェクト (OBJ、上位はオフセット6)</translation>
    </message>
    <message>
        <source>Container (CON_ID)</source>
        <translation>コンテナ (CON_ID)</translation>
    </message>
    <message>
        <source>Field lengths</source>
        <translation>フィールド長</translation>
    </message>
    <message numerus="yes">
        <source>a LOB of {0} {0|byte|bytes}, too large to show; it can be saved to a file</source>
        <translation>
            <numerusform>{0}バイトのLOB。大きすぎて表示できませんが、ファイルに保存できます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a LOB of {0} {0|byte|bytes}, not all of them in the logs</source>
        <translation>
            <numerusform>{0}バイトのLOB (ログには一部のみ)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} {0|field|fields}, and the header {1}</source>
        <translation>
            <numerusform>フィールドが{0}個ですが、ヘッダーは{1}個です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} did not commit in these logs; {0|it is|they are} marked.</source>
        <translation>
            <numerusform>{0}件のトランザクションはこれらのログ内でコミットされていません。印が付いています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} may not be whole; {0|it is|they are} marked with a warning.</source>
        <translation>
            <numerusform>{0}件のトランザクションは不完全な可能性があります。警告が付いています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} DDL {0|statement is shown as a comment|statements are shown as comments}; the script neither repeats nor reverses {0|it|them}.</source>
        <translation>
            <numerusform>{0}件のDDL文はコメントとして示されます。スクリプトは再実行も取消しもしません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} DDL {0|statement|statements} on its tables cannot be reversed.</source>
        <translation>
            <numerusform>対象の表に対する{0}件のDDL文は取り消せません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} DDL {0|statement|statements} on its tables {0|is|are} not selected, and {0|is|are} not repeated.</source>
        <translation>
            <numerusform>対象の表に対する{0}件のDDL文は選択されていないため、再実行されません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} DDL {0|statement is|statements are} run. {0|It|Each} commits all before it, and cannot be rolled back.</source>
        <translation>
            <numerusform>{0}件のDDL文を実行します。各文はそれ以前の処理をすべてコミットし、ロールバックできません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|statement finds its|statements find their} row by ROWID. {0|It holds|They hold} only in this database or a physical copy, and only if the row has not moved.</source>
        <translation>
            <numerusform>{0}件の文はROWIDで行を特定します。このデータベースまたはその物理コピーで、行が移動していない場合にのみ有効です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|statement finds its|statements find their} row by values that other rows may share.</source>
        <translation>
            <numerusform>{0}件の文は、他の行と重複する可能性のある値で行を特定します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It commits after every {0} {0|statement|statements}, even within a transaction. An error rolls back only the rest.</source>
        <translation>
            <numerusform>トランザクションの途中でも{0}文ごとにコミットします。エラー時にロールバックされるのは未コミットの残りだけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Affected objects</source>
        <translation>影響を受けるオブジェクトの一覧</translation>
    </message>
    <message>
        <source>Affected object</source>
        <translation>影響を受けるオブジェクト</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Object version</source>
        <translation>オブジェクト・バージョン</translation>
    </message>
    <message>
        <source>Object id</source>
        <translation>オブジェクトID</translation>
    </message>
    <message>
        <source>DDL header</source>
        <translation>DDLヘッダー</translation>
    </message>
    <message>
        <source>Format version</source>
        <translation>形式のバージョン</translation>
    </message>
    <message>
        <source>Transaction (xid)</source>
        <translation>トランザクション (xid)</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>部分の数</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>所有者</translation>
    </message>
    <message>
        <source>Object name</source>
        <translation>オブジェクト名</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>トランザクション</translation>
    </message>
    <message>
        <source>Piece of the document</source>
        <translation>文書の断片</translation>
    </message>
    <message>
        <source>Direct load</source>
        <translation>ダイレクト・ロード</translation>
    </message>
    <message>
        <source>Block type</source>
        <translation>ブロック・タイプ</translation>
    </message>
    <message>
        <source>Kind (1 table, 2 index)</source>
        <translation>種類 (1 表、2 索引)</translation>
    </message>
    <message>
        <source>Data object</source>
        <translation>データ・オブジェクト</translation>
    </message>
    <message>
        <source>Cleanout SCN</source>
        <translation>クリーンアウトSCN</translation>
    </message>
    <message>
        <source>Transaction slots</source>
        <translation>トランザクション・スロット数</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>フラグ</translation>
    </message>
    <message>
        <source>Block&apos;s transaction slot</source>
        <translation>ブロックのトランザクション・スロット</translation>
    </message>
    <message>
        <source>Index undo header (kdilk)</source>
        <translation>索引UNDOヘッダー (kdilk)</translation>
    </message>
    <message>
        <source>Transaction slot in block (itl)</source>
        <translation>ブロック内のトランザクション・スロット (itl)</translation>
    </message>
    <message>
        <source>Flags (0x80: supplemental data follows)</source>
        <translation>フラグ (0x80: サプリメンタル・データあり)</translation>
    </message>
    <message>
        <source>Segment header</source>
        <translation>セグメント・ヘッダー</translation>
    </message>
    <message>
        <source>Index entry header</source>
        <translation>索引エントリ・ヘッダー</translation>
    </message>
    <message>
        <source>Place in leaf</source>
        <translation>リーフ内の位置</translation>
    </message>
    <message>
        <source>Entry size</source>
        <translation>エントリ・サイズ</translation>
    </message>
    <message>
        <source>Index key</source>
        <translation>索引キー</translation>
    </message>
    <message>
        <source>Non-key part</source>
        <translation>非キー部分</translation>
    </message>
    <message>
        <source>Row flags</source>
        <translation>行フラグ</translation>
    </message>
    <message>
        <source>Columns (cc)</source>
        <translation>列数 (cc)</translation>
    </message>
    <message>
        <source>Undo action</source>
        <translation>UNDOアクション</translation>
    </message>
    <message>
        <source>Leaf block</source>
        <translation>リーフ・ブロック</translation>
    </message>
    <message>
        <source>Columns (ncol)</source>
        <translation>列数 (ncol)</translation>
    </message>
    <message>
        <source>Flags (0x20: several keys)</source>
        <translation>フラグ (0x20: 複数キー)</translation>
    </message>
    <message>
        <source>Entry data</source>
        <translation>エントリ・データ</translation>
    </message>
    <message>
        <source>LOB id</source>
        <translation>LOB ID</translation>
    </message>
    <message>
        <source>LOB page</source>
        <translation>LOBページ</translation>
    </message>
    <message>
        <source>LOB page header</source>
        <translation>LOBページ・ヘッダー</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>ページ番号</translation>
    </message>
    <message>
        <source>LOB data</source>
        <translation>LOBデータ</translation>
    </message>
    <message>
        <source>Extents</source>
        <translation>エクステント数</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック数</translation>
    </message>
    <message>
        <source>First block</source>
        <translation>最初のブロック</translation>
    </message>
    <message>
        <source>LOB</source>
        <translation>LOB</translation>
    </message>
    <message>
        <source>Data block</source>
        <translation>データ・ブロック</translation>
    </message>
    <message>
        <source>Bytes used</source>
        <translation>使用バイト数</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
    <message>
        <source>Extent list</source>
        <translation>エクステント・リスト</translation>
    </message>
    <message>
        <source>More extents</source>
        <translation>追加のエクステント</translation>
    </message>
    <message>
        <source>First extent</source>
        <translation>最初のエクステント</translation>
    </message>
    <message>
        <source>Table and column</source>
        <translation>表と列</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Direct write</source>
        <translation>ダイレクト書込み</translation>
    </message>
    <message>
        <source>Header block</source>
        <translation>ヘッダー・ブロック</translation>
    </message>
    <message>
        <source>Further header block</source>
        <translation>追加のヘッダー・ブロック</translation>
    </message>
    <message>
        <source>Marker type</source>
        <translation>マーカー・タイプ</translation>
    </message>
    <message>
        <source>LOB marker</source>
        <translation>LOBマーカー</translation>
    </message>
    <message>
        <source>Operation (1, 2 write; 0x66, 0x67 trim; 0x68 erase)</source>
        <translation>操作 (1・2 書込み、0x66・0x67 切捨て、0x68 消去)</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>ページ・サイズ</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>LOB columns</source>
        <translation>LOB列</translation>
    </message>
    <message>
        <source>Other columns</source>
        <translation>その他の列</translation>
    </message>
    <message>
        <source>ROWID</source>
        <translation>ROWID</translation>
    </message>
    <message>
        <source>LOB block header</source>
        <translation>LOBブロック・ヘッダー</translation>
    </message>
    <message>
        <source>Operation (0 redo, 1 undo, 6 block image)</source>
        <translation>操作 (0 REDO、1 UNDO、6 ブロック・イメージ)</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Marker header</source>
        <translation>マーカー・ヘッダー</translation>
    </message>
    <message>
        <source>Subtype</source>
        <translation>サブタイプ</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Start SCN</source>
        <translation>開始SCN</translation>
    </message>
    <message>
        <source>unknown layer</source>
        <translation>不明なレイヤー</translation>
    </message>
    <message>
        <source>transaction control block</source>
        <translation>トランザクション制御ブロック</translation>
    </message>
    <message>
        <source>format control block</source>
        <translation>制御ブロックのフォーマット</translation>
    </message>
    <message>
        <source>change control block header</source>
        <translation>制御ブロック・ヘッダーの変更</translation>
    </message>
    <message>
        <source>allocate control record</source>
        <translation>制御レコードの割当て</translation>
    </message>
    <message>
        <source>replace control record</source>
        <translation>制御レコードの置換</translation>
    </message>
    <message>
        <source>take back a control record replacement</source>
        <translation>制御レコード置換の取消し</translation>
    </message>
    <message>
        <source>transaction read</source>
        <translation>トランザクションの読取り</translation>
    </message>
    <message>
        <source>transaction update</source>
        <translation>トランザクションの更新</translation>
    </message>
    <message>
        <source>transaction list of a block</source>
        <translation>ブロックのトランザクション・リスト</translation>
    </message>
    <message>
        <source>clean out block</source>
        <translation>ブロック・クリーンアウト</translation>
    </message>
    <message>
        <source>clean out block physically</source>
        <translation>ブロックの物理クリーンアウト</translation>
    </message>
    <message>
        <source>change a transaction list entry</source>
        <translation>トランザクション・リスト・エントリの変更</translation>
    </message>
    <message>
        <source>change transaction list entries</source>
        <translation>複数のトランザクション・リスト・エントリの変更</translation>
    </message>
    <message>
        <source>format block</source>
        <translation>ブロックのフォーマット</translation>
    </message>
    <message>
        <source>clean out at commit</source>
        <translation>コミット時クリーンアウト</translation>
    </message>
    <message>
        <source>clean out transaction list</source>
        <translation>トランザクション・リストのクリーンアウト</translation>
    </message>
    <message>
        <source>clean out at commit (variant)</source>
        <translation>コミット時クリーンアウト (別形式)</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>UNDO</translation>
    </message>
    <message>
        <source>undo record</source>
        <translation>UNDOレコード</translation>
    </message>
    <message>
        <source>begin, or next undo block</source>
        <translation>開始、または次のUNDOブロック</translation>
    </message>
    <message>
        <source>take back a begin</source>
        <translation>開始の取消し</translation>
    </message>
    <message>
        <source>end of transaction</source>
        <translation>トランザクションの終了</translation>
    </message>
    <message>
        <source>format undo segment</source>
        <translation>UNDOセグメントのフォーマット</translation>
    </message>
    <message>
        <source>undo applied</source>
        <translation>UNDO適用済</translation>
    </message>
    <message>
        <source>begin</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>mark transaction as dead</source>
        <translation>トランザクションをデッドとしてマーク</translation>
    </message>
    <message>
        <source>take back an undo segment extension</source>
        <translation>UNDOセグメント拡張の取消し</translation>
    </message>
    <message>
        <source>header change after that</source>
        <translation>その後のヘッダー変更</translation>
    </message>
    <message>
        <source>undo applied, first of its block</source>
        <translation>UNDO適用済 (ブロックの先頭)</translation>
    </message>
    <message>
        <source>set transaction state</source>
        <translation>トランザクション状態の設定</translation>
    </message>
    <message>
        <source>convert old undo segment</source>
        <translation>旧UNDOセグメントの変換</translation>
    </message>
    <message>
        <source>set extent limits</source>
        <translation>エクステント制限の設定</translation>
    </message>
    <message>
        <source>convert transaction table</source>
        <translation>トランザクション表の変換</translation>
    </message>
    <message>
        <source>allow unlimited extents</source>
        <translation>無制限エクステントの許可</translation>
    </message>
    <message>
        <source>move extent in conversion</source>
        <translation>変換時のエクステント移動</translation>
    </message>
    <message>
        <source>set parent transaction</source>
        <translation>親トランザクションの設定</translation>
    </message>
    <message>
        <source>session</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>session (short)</source>
        <translation>セッション (短縮形)</translation>
    </message>
    <message>
        <source>downgrade undo segment</source>
        <translation>UNDOセグメントのダウングレード</translation>
    </message>
    <message>
        <source>physical undo change</source>
        <translation>物理UNDO変更</translation>
    </message>
    <message>
        <source>switch off block recovery</source>
        <translation>ブロック・リカバリの無効化</translation>
    </message>
    <message>
        <source>log undo again</source>
        <translation>UNDOの再記録</translation>
    </message>
    <message>
        <source>join subtransaction</source>
        <translation>サブトランザクションの参加</translation>
    </message>
    <message>
        <source>undo stop mark</source>
        <translation>UNDO停止マーク</translation>
    </message>
    <message>
        <source>format automatic undo segment</source>
        <translation>自動UNDOセグメントのフォーマット</translation>
    </message>
    <message>
        <source>mark for propagation</source>
        <translation>伝播対象としてマーク</translation>
    </message>
    <message>
        <source>big undo</source>
        <translation>大きなUNDO</translation>
    </message>
    <message>
        <source>set distributed transaction state</source>
        <translation>分散トランザクション状態の設定</translation>
    </message>
    <message>
        <source>flashback archive callback</source>
        <translation>フラッシュバック・アーカイブのコールバック</translation>
    </message>
    <message>
        <source>set flashback archive</source>
        <translation>フラッシュバック・アーカイブの設定</translation>
    </message>
    <message>
        <source>change notification mark</source>
        <translation>変更通知マーク</translation>
    </message>
    <message>
        <source>set change notification flag</source>
        <translation>変更通知フラグの設定</translation>
    </message>
    <message>
        <source>collect for flashback archive</source>
        <translation>フラッシュバック・アーカイブ用の収集</translation>
    </message>
    <message>
        <source>tablespace in the control file</source>
        <translation>制御ファイル内の表領域</translation>
    </message>
    <message>
        <source>remove data file</source>
        <translation>データファイルの除去</translation>
    </message>
    <message>
        <source>add data file</source>
        <translation>データファイルの追加</translation>
    </message>
    <message>
        <source>take offline</source>
        <translation>オフライン化</translation>
    </message>
    <message>
        <source>bring online</source>
        <translation>オンライン化</translation>
    </message>
    <message>
        <source>make writable</source>
        <translation>書込み可能化</translation>
    </message>
    <message>
        <source>make read-only</source>
        <translation>読取り専用化</translation>
    </message>
    <message>
        <source>remove tablespace</source>
        <translation>表領域の除去</translation>
    </message>
    <message>
        <source>add tablespace</source>
        <translation>表領域の追加</translation>
    </message>
    <message>
        <source>take back point-in-time recovery</source>
        <translation>Point-in-Timeリカバリの取消し</translation>
    </message>
    <message>
        <source>take back file conversion</source>
        <translation>ファイル変換の取消し</translation>
    </message>
    <message>
        <source>take back rename</source>
        <translation>名前変更の取消し</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>load index block</source>
        <translation>索引ブロックのロード</translation>
    </message>
    <message>
        <source>insert index entry</source>
        <translation>索引エントリの挿入</translation>
    </message>
    <message>
        <source>purge index entry</source>
        <translation>索引エントリのパージ</translation>
    </message>
    <message>
        <source>delete index entry</source>
        <translation>索引エントリの削除</translation>
    </message>
    <message>
        <source>restore index entry</source>
        <translation>索引エントリの復元</translation>
    </message>
    <message>
        <source>lock index block</source>
        <translation>索引ブロックのロック</translation>
    </message>
    <message>
        <source>unlock index block</source>
        <translation>索引ブロックのロック解除</translation>
    </message>
    <message>
        <source>new leaf</source>
        <translation>新しいリーフ</translation>
    </message>
    <message>
        <source>change leaf&apos;s transaction list</source>
        <translation>リーフのトランザクション・リストの変更</translation>
    </message>
    <message>
        <source>link next leaf</source>
        <translation>次のリーフのリンク</translation>
    </message>
    <message>
        <source>link previous leaf</source>
        <translation>前のリーフのリンク</translation>
    </message>
    <message>
        <source>reset root after split</source>
        <translation>分割後のルートのリセット</translation>
    </message>
    <message>
        <source>empty a leaf</source>
        <translation>リーフを空にする</translation>
    </message>
    <message>
        <source>restore index block image</source>
        <translation>索引ブロック・イメージの復元</translation>
    </message>
    <message>
        <source>insert branch entry</source>
        <translation>ブランチ・エントリの挿入</translation>
    </message>
    <message>
        <source>purge branch entry</source>
        <translation>ブランチ・エントリのパージ</translation>
    </message>
    <message>
        <source>new branch</source>
        <translation>新しいブランチ</translation>
    </message>
    <message>
        <source>update index entry data</source>
        <translation>索引エントリ・データの更新</translation>
    </message>
    <message>
        <source>clear split mark</source>
        <translation>分割マークのクリア</translation>
    </message>
    <message>
        <source>set split mark</source>
        <translation>分割マークの設定</translation>
    </message>
    <message>
        <source>index undo</source>
        <translation>索引のUNDO</translation>
    </message>
    <message>
        <source>index entry undo</source>
        <translation>索引エントリのUNDO</translation>
    </message>
    <message>
        <source>return block to tree</source>
        <translation>ツリーへのブロックの復帰</translation>
    </message>
    <message>
        <source>shrink transaction list</source>
        <translation>トランザクション・リストの縮小</translation>
    </message>
    <message>
        <source>format root</source>
        <translation>ルートのフォーマット</translation>
    </message>
    <message>
        <source>take back root format</source>
        <translation>ルートのフォーマットの取消し</translation>
    </message>
    <message>
        <source>repeat that undo</source>
        <translation>そのUNDOの繰返し</translation>
    </message>
    <message>
        <source>take back block migration</source>
        <translation>ブロック移行の取消し</translation>
    </message>
    <message>
        <source>migrate index block</source>
        <translation>索引ブロックの移行</translation>
    </message>
    <message>
        <source>replace non-key columns</source>
        <translation>非キー列の置換</translation>
    </message>
    <message>
        <source>load root directly</source>
        <translation>ルートのダイレクト・ロード</translation>
    </message>
    <message>
        <source>insert and restore entries</source>
        <translation>エントリの挿入と復元</translation>
    </message>
    <message>
        <source>change temporary index</source>
        <translation>一時索引の変更</translation>
    </message>
    <message>
        <source>remove block from tree</source>
        <translation>ツリーからのブロックの除去</translation>
    </message>
    <message>
        <source>update non-key columns</source>
        <translation>非キー列の更新</translation>
    </message>
    <message>
        <source>index supplemental data</source>
        <translation>索引のサプリメンタル・データ</translation>
    </message>
    <message>
        <source>take back non-key update</source>
        <translation>非キー更新の取消し</translation>
    </message>
    <message>
        <source>update non-key columns logically</source>
        <translation>非キー列の論理更新</translation>
    </message>
    <message>
        <source>update branch range</source>
        <translation>ブランチ範囲の更新</translation>
    </message>
    <message>
        <source>update branch address</source>
        <translation>ブランチ・アドレスの更新</translation>
    </message>
    <message>
        <source>table row</source>
        <translation>表の行</translation>
    </message>
    <message>
        <source>row undo</source>
        <translation>行のUNDO</translation>
    </message>
    <message>
        <source>insert row piece</source>
        <translation>行断片の挿入</translation>
    </message>
    <message>
        <source>delete row piece</source>
        <translation>行断片の削除</translation>
    </message>
    <message>
        <source>lock row</source>
        <translation>行のロック</translation>
    </message>
    <message>
        <source>update row piece</source>
        <translation>行断片の更新</translation>
    </message>
    <message>
        <source>overwrite row piece</source>
        <translation>行断片の上書き</translation>
    </message>
    <message>
        <source>add or drop a piece&apos;s first column</source>
        <translation>断片の先頭列の追加または削除</translation>
    </message>
    <message>
        <source>change link to next piece</source>
        <translation>次の断片へのリンクの変更</translation>
    </message>
    <message>
        <source>change row&apos;s cluster key</source>
        <translation>行のクラスタ・キーの変更</translation>
    </message>
    <message>
        <source>link cluster keys</source>
        <translation>クラスタ・キーのリンク</translation>
    </message>
    <message>
        <source>insert rows</source>
        <translation>複数行の挿入</translation>
    </message>
    <message>
        <source>delete rows</source>
        <translation>複数行の削除</translation>
    </message>
    <message>
        <source>flip block flags</source>
        <translation>ブロック・フラグの反転</translation>
    </message>
    <message>
        <source>drop column from piece</source>
        <translation>断片からの列の削除</translation>
    </message>
    <message>
        <source>supplemental columns</source>
        <translation>サプリメンタル列</translation>
    </message>
    <message>
        <source>LOB error marker</source>
        <translation>LOBエラー・マーカー</translation>
    </message>
    <message>
        <source>update rows</source>
        <translation>複数行の更新</translation>
    </message>
    <message>
        <source>shrink (?)</source>
        <translation>縮小 (?)</translation>
    </message>
    <message>
        <source>update one of several rows</source>
        <translation>複数行のうち1行の更新</translation>
    </message>
    <message>
        <source>compress block</source>
        <translation>ブロックの圧縮</translation>
    </message>
    <message>
        <source>row marker (?)</source>
        <translation>行マーカー (?)</translation>
    </message>
    <message>
        <source>change transaction list (?)</source>
        <translation>トランザクション・リストの変更 (?)</translation>
    </message>
    <message>
        <source>insert row piece, variant (?)</source>
        <translation>行断片の挿入、別形式 (?)</translation>
    </message>
    <message>
        <source>delete row piece, variant (?)</source>
        <translation>行断片の削除、別形式 (?)</translation>
    </message>
    <message>
        <source>compress block, variant (?)</source>
        <translation>ブロックの圧縮、別形式 (?)</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>クラスタ</translation>
    </message>
    <message>
        <source>segment space</source>
        <translation>セグメント領域</translation>
    </message>
    <message>
        <source>format segment header</source>
        <translation>セグメント・ヘッダーのフォーマット</translation>
    </message>
    <message>
        <source>format free list</source>
        <translation>空きリストのフォーマット</translation>
    </message>
    <message>
        <source>repair segment header</source>
        <translation>セグメント・ヘッダーの修復</translation>
    </message>
    <message>
        <source>format data block</source>
        <translation>データ・ブロックのフォーマット</translation>
    </message>
    <message>
        <source>link free list</source>
        <translation>空きリストのリンク</translation>
    </message>
    <message>
        <source>change free list</source>
        <translation>空きリストの変更</translation>
    </message>
    <message>
        <source>undo free list change</source>
        <translation>空きリスト変更のUNDO</translation>
    </message>
    <message>
        <source>undo free list link</source>
        <translation>空きリストのリンクのUNDO</translation>
    </message>
    <message>
        <source>format bitmap segment header</source>
        <translation>ビットマップ・セグメント・ヘッダーのフォーマット</translation>
    </message>
    <message>
        <source>format segment bitmap</source>
        <translation>セグメント・ビットマップのフォーマット</translation>
    </message>
    <message>
        <source>format bitmap index</source>
        <translation>ビットマップ索引のフォーマット</translation>
    </message>
    <message>
        <source>change segment bitmap</source>
        <translation>セグメント・ビットマップの変更</translation>
    </message>
    <message>
        <source>undo segment bitmap change</source>
        <translation>セグメント・ビットマップ変更のUNDO</translation>
    </message>
    <message>
        <source>change bitmap index</source>
        <translation>ビットマップ索引の変更</translation>
    </message>
    <message>
        <source>undo bitmap index change</source>
        <translation>ビットマップ索引変更のUNDO</translation>
    </message>
    <message>
        <source>format ASSM header</source>
        <translation>ASSMヘッダーのフォーマット</translation>
    </message>
    <message>
        <source>format ASSM level 1</source>
        <translation>ASSMレベル1のフォーマット</translation>
    </message>
    <message>
        <source>format ASSM level 2</source>
        <translation>ASSMレベル2のフォーマット</translation>
    </message>
    <message>
        <source>format ASSM level 3</source>
        <translation>ASSMレベル3のフォーマット</translation>
    </message>
    <message>
        <source>format ASSM data block</source>
        <translation>ASSMデータ・ブロックのフォーマット</translation>
    </message>
    <message>
        <source>change ASSM level 1</source>
        <translation>ASSMレベル1の変更</translation>
    </message>
    <message>
        <source>undo ASSM level 1</source>
        <translation>ASSMレベル1のUNDO</translation>
    </message>
    <message>
        <source>change ASSM level 2</source>
        <translation>ASSMレベル2の変更</translation>
    </message>
    <message>
        <source>undo ASSM level 2</source>
        <translation>ASSMレベル2のUNDO</translation>
    </message>
    <message>
        <source>change ASSM level 3</source>
        <translation>ASSMレベル3の変更</translation>
    </message>
    <message>
        <source>undo ASSM level 3</source>
        <translation>ASSMレベル3のUNDO</translation>
    </message>
    <message>
        <source>change ASSM header</source>
        <translation>ASSMヘッダーの変更</translation>
    </message>
    <message>
        <source>undo ASSM header</source>
        <translation>ASSMヘッダーのUNDO</translation>
    </message>
    <message>
        <source>format LOB bitmap</source>
        <translation>LOBビットマップのフォーマット</translation>
    </message>
    <message>
        <source>shrink level 1</source>
        <translation>レベル1の縮小</translation>
    </message>
    <message>
        <source>shrink header</source>
        <translation>ヘッダーの縮小</translation>
    </message>
    <message>
        <source>shrink extent map</source>
        <translation>エクステント・マップの縮小</translation>
    </message>
    <message>
        <source>undo header shrink</source>
        <translation>ヘッダー縮小のUNDO</translation>
    </message>
    <message>
        <source>undo level 1 shrink</source>
        <translation>レベル1縮小のUNDO</translation>
    </message>
    <message>
        <source>shrink level 2 (?)</source>
        <translation>レベル2の縮小 (?)</translation>
    </message>
    <message>
        <source>undo level 2 shrink (?)</source>
        <translation>レベル2縮小のUNDO (?)</translation>
    </message>
    <message>
        <source>shrink level 3 (?)</source>
        <translation>レベル3の縮小 (?)</translation>
    </message>
    <message>
        <source>undo level 3 shrink (?)</source>
        <translation>レベル3縮小のUNDO (?)</translation>
    </message>
    <message>
        <source>undo extent map shrink</source>
        <translation>エクステント・マップ縮小のUNDO</translation>
    </message>
    <message>
        <source>format SecureFile extent</source>
        <translation>SecureFileエクステントのフォーマット</translation>
    </message>
    <message>
        <source>format SecureFile undo</source>
        <translation>SecureFileのUNDOのフォーマット</translation>
    </message>
    <message>
        <source>format SecureFile bucket</source>
        <translation>SecureFileバケットのフォーマット</translation>
    </message>
    <message>
        <source>format SecureFile free space</source>
        <translation>SecureFile空き領域のフォーマット</translation>
    </message>
    <message>
        <source>format SecureFile header</source>
        <translation>SecureFileヘッダーのフォーマット</translation>
    </message>
    <message>
        <source>format SecureFile block</source>
        <translation>SecureFileブロックのフォーマット</translation>
    </message>
    <message>
        <source>change SecureFile extent</source>
        <translation>SecureFileエクステントの変更</translation>
    </message>
    <message>
        <source>undo SecureFile extent</source>
        <translation>SecureFileエクステントのUNDO</translation>
    </message>
    <message>
        <source>change SecureFile bucket</source>
        <translation>SecureFileバケットの変更</translation>
    </message>
    <message>
        <source>undo SecureFile bucket</source>
        <translation>SecureFileバケットのUNDO</translation>
    </message>
    <message>
        <source>change SecureFile free space</source>
        <translation>SecureFile空き領域の変更</translation>
    </message>
    <message>
        <source>undo SecureFile free space</source>
        <translation>SecureFile空き領域のUNDO</translation>
    </message>
    <message>
        <source>change SecureFile undo</source>
        <translation>SecureFileのUNDOの変更</translation>
    </message>
    <message>
        <source>take back SecureFile undo</source>
        <translation>SecureFileのUNDOの取消し</translation>
    </message>
    <message>
        <source>change SecureFile header</source>
        <translation>SecureFileヘッダーの変更</translation>
    </message>
    <message>
        <source>undo SecureFile header</source>
        <translation>SecureFileヘッダーのUNDO</translation>
    </message>
    <message>
        <source>format space metadata</source>
        <translation>領域メタデータのフォーマット</translation>
    </message>
    <message>
        <source>change space metadata</source>
        <translation>領域メタデータの変更</translation>
    </message>
    <message>
        <source>extent</source>
        <translation>エクステント</translation>
    </message>
    <message>
        <source>unlock segment header</source>
        <translation>セグメント・ヘッダーのロック解除</translation>
    </message>
    <message>
        <source>lock extent map</source>
        <translation>エクステント・マップのロック</translation>
    </message>
    <message>
        <source>change extent map</source>
        <translation>エクステント・マップの変更</translation>
    </message>
    <message>
        <source>undo extent map change</source>
        <translation>エクステント・マップ変更のUNDO</translation>
    </message>
    <message>
        <source>format extent map</source>
        <translation>エクステント・マップのフォーマット</translation>
    </message>
    <message>
        <source>convert extent map</source>
        <translation>エクステント・マップの変換</translation>
    </message>
    <message>
        <source>undo truncate</source>
        <translation>切捨てのUNDO</translation>
    </message>
    <message>
        <source>reformat undo control block</source>
        <translation>UNDO制御ブロックの再フォーマット</translation>
    </message>
    <message>
        <source>clear header transactions</source>
        <translation>ヘッダー内トランザクションのクリア</translation>
    </message>
    <message>
        <source>note extent commit time</source>
        <translation>エクステントのコミット時刻の記録</translation>
    </message>
    <message>
        <source>saved undo</source>
        <translation>遅延UNDO</translation>
    </message>
    <message>
        <source>format saved undo</source>
        <translation>遅延UNDOのフォーマット</translation>
    </message>
    <message>
        <source>add saved undo</source>
        <translation>遅延UNDOの追加</translation>
    </message>
    <message>
        <source>next saved undo block</source>
        <translation>次の遅延UNDOブロック</translation>
    </message>
    <message>
        <source>next saved undo record</source>
        <translation>次の遅延UNDOレコード</translation>
    </message>
    <message>
        <source>apply saved undo</source>
        <translation>遅延UNDOの適用</translation>
    </message>
    <message>
        <source>row cache</source>
        <translation>行キャッシュ</translation>
    </message>
    <message>
        <source>recovery marker</source>
        <translation>リカバリ・マーカー</translation>
    </message>
    <message>
        <source>end of hot backup</source>
        <translation>ホット・バックアップの終了</translation>
    </message>
    <message>
        <source>enable thread</source>
        <translation>スレッドの有効化</translation>
    </message>
    <message>
        <source>crash recovery</source>
        <translation>クラッシュ・リカバリ</translation>
    </message>
    <message>
        <source>resize data file</source>
        <translation>データファイルのサイズ変更</translation>
    </message>
    <message>
        <source>tablespace online</source>
        <translation>表領域オンライン</translation>
    </message>
    <message>
        <source>tablespace offline</source>
        <translation>表領域オフライン</translation>
    </message>
    <message>
        <source>tablespace writable</source>
        <translation>表領域書込み可能</translation>
    </message>
    <message>
        <source>tablespace read-only</source>
        <translation>表領域読取り専用</translation>
    </message>
    <message>
        <source>drop tablespace</source>
        <translation>表領域の削除</translation>
    </message>
    <message>
        <source>tablespace point-in-time recovery</source>
        <translation>表領域のPoint-in-Timeリカバリ</translation>
    </message>
    <message>
        <source>plug in file</source>
        <translation>ファイルのプラグイン</translation>
    </message>
    <message>
        <source>convert plugged file</source>
        <translation>プラグインされたファイルの変換</translation>
    </message>
    <message>
        <source>heartbeat</source>
        <translation>ハートビート</translation>
    </message>
    <message>
        <source>rename tablespace</source>
        <translation>表領域の名前変更</translation>
    </message>
    <message>
        <source>drop data file</source>
        <translation>データファイルの削除</translation>
    </message>
    <message>
        <source>enable thread internally</source>
        <translation>スレッドの内部的な有効化</translation>
    </message>
    <message>
        <source>flush metadata for standby</source>
        <translation>スタンバイ用メタデータのフラッシュ</translation>
    </message>
    <message>
        <source>create database key</source>
        <translation>データベース・キーの作成</translation>
    </message>
    <message>
        <source>update space header</source>
        <translation>領域ヘッダーの更新</translation>
    </message>
    <message>
        <source>new master key</source>
        <translation>新しいマスター・キー</translation>
    </message>
    <message>
        <source>block image</source>
        <translation>ブロック・イメージ</translation>
    </message>
    <message>
        <source>block image for hot backup</source>
        <translation>ホット・バックアップ用ブロック・イメージ</translation>
    </message>
    <message>
        <source>recovery test</source>
        <translation>リカバリ・テスト</translation>
    </message>
    <message>
        <source>reuse object or range</source>
        <translation>オブジェクトまたは範囲の再利用</translation>
    </message>
    <message>
        <source>direct path</source>
        <translation>ダイレクト・パス</translation>
    </message>
    <message>
        <source>loaded block</source>
        <translation>ロードされたブロック</translation>
    </message>
    <message>
        <source>blocks loaded NOLOGGING</source>
        <translation>NOLOGGINGでロードされたブロック</translation>
    </message>
    <message>
        <source>loaded block, logged again</source>
        <translation>ロードされたブロックの再記録</translation>
    </message>
    <message>
        <source>NOLOGGING blocks, logged again</source>
        <translation>NOLOGGINGブロックの再記録</translation>
    </message>
    <message>
        <source>compatibility segment</source>
        <translation>互換性セグメント</translation>
    </message>
    <message>
        <source>format compatibility segment</source>
        <translation>互換性セグメントのフォーマット</translation>
    </message>
    <message>
        <source>update compatibility segment</source>
        <translation>互換性セグメントの更新</translation>
    </message>
    <message>
        <source>set root block address</source>
        <translation>ルート・ブロック・アドレスの設定</translation>
    </message>
    <message>
        <source>set SQL tuning bit</source>
        <translation>SQLチューニング・ビットの設定</translation>
    </message>
    <message>
        <source>invalidate statement</source>
        <translation>文の無効化</translation>
    </message>
    <message>
        <source>invalidate cursors</source>
        <translation>カーソルの無効化</translation>
    </message>
    <message>
        <source>BasicFile LOB</source>
        <translation>BasicFile LOB</translation>
    </message>
    <message>
        <source>write BasicFile block</source>
        <translation>BasicFileブロックの書込み</translation>
    </message>
    <message>
        <source>file space</source>
        <translation>ファイル領域</translation>
    </message>
    <message>
        <source>format file space header</source>
        <translation>ファイル領域ヘッダーのフォーマット</translation>
    </message>
    <message>
        <source>change file space header</source>
        <translation>ファイル領域ヘッダーの変更</translation>
    </message>
    <message>
        <source>undo file space header</source>
        <translation>ファイル領域ヘッダーのUNDO</translation>
    </message>
    <message>
        <source>format file bitmap</source>
        <translation>ファイル・ビットマップのフォーマット</translation>
    </message>
    <message>
        <source>change file bitmap</source>
        <translation>ファイル・ビットマップの変更</translation>
    </message>
    <message>
        <source>change file space</source>
        <translation>ファイル領域の変更</translation>
    </message>
    <message>
        <source>undo file space</source>
        <translation>ファイル領域のUNDO</translation>
    </message>
    <message>
        <source>format file space</source>
        <translation>ファイル領域のフォーマット</translation>
    </message>
    <message>
        <source>block I/O</source>
        <translation>ブロックI/O</translation>
    </message>
    <message>
        <source>blocks written</source>
        <translation>書き込まれたブロック</translation>
    </message>
    <message>
        <source>blocks read</source>
        <translation>読み取られたブロック</translation>
    </message>
    <message>
        <source>blocks written directly</source>
        <translation>ダイレクト書込みされたブロック</translation>
    </message>
    <message>
        <source>LogMiner marker</source>
        <translation>LogMinerマーカー</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>direct load marker (old)</source>
        <translation>ダイレクト・ロード・マーカー (旧)</translation>
    </message>
    <message>
        <source>LOB information</source>
        <translation>LOB情報</translation>
    </message>
    <message>
        <source>transaction marker</source>
        <translation>トランザクション・マーカー</translation>
    </message>
    <message>
        <source>user information</source>
        <translation>ユーザー情報</translation>
    </message>
    <message>
        <source>direct load marker</source>
        <translation>ダイレクト・ロード・マーカー</translation>
    </message>
    <message>
        <source>undo marker</source>
        <translation>UNDOマーカー</translation>
    </message>
    <message>
        <source>XML piece</source>
        <translation>XML断片</translation>
    </message>
    <message>
        <source>PL/SQL call</source>
        <translation>PL/SQLコール</translation>
    </message>
    <message>
        <source>uniform redo</source>
        <translation>統一REDO</translation>
    </message>
    <message>
        <source>commit marker</source>
        <translation>コミット・マーカー</translation>
    </message>
    <message>
        <source>supplemental logging marker</source>
        <translation>サプリメンタル・ロギング・マーカー</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>queue undo</source>
        <translation>キューのUNDO</translation>
    </message>
    <message>
        <source>initialise queue</source>
        <translation>キューの初期化</translation>
    </message>
    <message>
        <source>enqueue</source>
        <translation>エンキュー</translation>
    </message>
    <message>
        <source>update queue</source>
        <translation>キューの更新</translation>
    </message>
    <message>
        <source>delete from queue</source>
        <translation>キューからの削除</translation>
    </message>
    <message>
        <source>lock queue</source>
        <translation>キューのロック</translation>
    </message>
    <message>
        <source>queue bounds</source>
        <translation>キューの境界</translation>
    </message>
    <message>
        <source>SecureFile LOB</source>
        <translation>SecureFile LOB</translation>
    </message>
    <message>
        <source>SecureFile undo</source>
        <translation>SecureFileのUNDO</translation>
    </message>
    <message>
        <source>change SecureFile block</source>
        <translation>SecureFileブロックの変更</translation>
    </message>
    <message>
        <source>SecureFile written NOLOGGING (?)</source>
        <translation>NOLOGGINGで書き込まれたSecureFile (?)</translation>
    </message>
    <message>
        <source>load SecureFile through cache</source>
        <translation>キャッシュ経由のSecureFileロード</translation>
    </message>
    <message>
        <source>SecureFile block</source>
        <translation>SecureFileブロック</translation>
    </message>
    <message>
        <source>SecureFile filler</source>
        <translation>SecureFileフィラー</translation>
    </message>
    <message>
        <source>block change tracking</source>
        <translation>ブロック・チェンジ・トラッキング</translation>
    </message>
    <message>
        <source>switch tracking bitmap</source>
        <translation>トラッキング・ビットマップの切替え</translation>
    </message>
    <message>
        <source>NULL bitmap</source>
        <translation>NULLビットマップ</translation>
    </message>
    <message>
        <source>Column value</source>
        <translation>列の値</translation>
    </message>
    <message>
        <source>Packed row</source>
        <translation>パックされた行</translation>
    </message>
    <message>
        <source>Column positions</source>
        <translation>列の位置</translation>
    </message>
    <message>
        <source>Supplemental header</source>
        <translation>サプリメンタル・ヘッダー</translation>
    </message>
    <message>
        <source>Statement (1 update, 2 insert, 4 delete)</source>
        <translation>文 (1 更新、2 挿入、4 削除)</translation>
    </message>
    <message>
        <source>Flags (0x08 start, 0x04 end)</source>
        <translation>フラグ (0x08 開始、0x04 終了)</translation>
    </message>
    <message>
        <source>Supplemental columns</source>
        <translation>サプリメンタル列数</translation>
    </message>
    <message>
        <source>Object version (objv#)</source>
        <translation>オブジェクト・バージョン (objv#)</translation>
    </message>
    <message>
        <source>First column in undo</source>
        <translation>UNDOの最初の列</translation>
    </message>
    <message>
        <source>First column in redo</source>
        <translation>REDOの最初の列</translation>
    </message>
    <message>
        <source>Head piece</source>
        <translation>先頭断片</translation>
    </message>
    <message>
        <source>Supplemental column numbers</source>
        <translation>サプリメンタル列の番号</translation>
    </message>
    <message>
        <source>Supplemental column lengths</source>
        <translation>サプリメンタル列の長さ</translation>
    </message>
    <message>
        <source>Supplemental column</source>
        <translation>サプリメンタル列</translation>
    </message>
    <message>
        <source>Block (bdba)</source>
        <translation>ブロック (bdba)</translation>
    </message>
    <message>
        <source>Segment header (hdba)</source>
        <translation>セグメント・ヘッダー (hdba)</translation>
    </message>
    <message>
        <source>Most free space (maxfr)</source>
        <translation>最大空き領域 (maxfr)</translation>
    </message>
    <message>
        <source>Operation (0x20: supplemental data follows)</source>
        <translation>操作 (0x20: サプリメンタル・データあり)</translation>
    </message>
    <message>
        <source>Type (1 forward, 2 rollback)</source>
        <translation>タイプ (1 順方向、2 ロールバック)</translation>
    </message>
    <message>
        <source>Transaction slot in block (itli)</source>
        <translation>ブロック内のトランザクション・スロット (itli)</translation>
    </message>
    <message>
        <source>Row header (KDO)</source>
        <translation>行ヘッダー (KDO)</translation>
    </message>
    <message>
        <source>Row header</source>
        <translation>行ヘッダー</translation>
    </message>
    <message>
        <source>Row dependency</source>
        <translation>行の依存性</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>Table in cluster (tabn)</source>
        <translation>クラスタ内の表 (tabn)</translation>
    </message>
    <message>
        <source>Position of the column, from 0</source>
        <translation>列の位置 (0から)</translation>
    </message>
    <message>
        <source>Dropped value</source>
        <translation>削除された値</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>セッション</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>シリアル番号</translation>
    </message>
    <message>
        <source>Session id</source>
        <translation>セッションID</translation>
    </message>
    <message>
        <source>Current user</source>
        <translation>現行ユーザー</translation>
    </message>
    <message>
        <source>Login user</source>
        <translation>ログイン・ユーザー</translation>
    </message>
    <message>
        <source>Client info</source>
        <translation>クライアント情報</translation>
    </message>
    <message>
        <source>OS user</source>
        <translation>OSユーザー</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>端末</translation>
    </message>
    <message>
        <source>OS process</source>
        <translation>OSプロセス</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Transaction name</source>
        <translation>トランザクション名</translation>
    </message>
    <message>
        <source>Client identifier</source>
        <translation>クライアント識別子</translation>
    </message>
    <message>
        <source>Transaction flags</source>
        <translation>トランザクション・フラグ</translation>
    </message>
    <message>
        <source>Flags (0x1 DDL, 0x4 recursive)</source>
        <translation>フラグ (0x1 DDL、0x4 再帰)</translation>
    </message>
    <message>
        <source>More flags</source>
        <translation>追加のフラグ</translation>
    </message>
    <message>
        <source>Software version</source>
        <translation>ソフトウェア・バージョン</translation>
    </message>
    <message>
        <source>Audit session id</source>
        <translation>監査セッションID</translation>
    </message>
    <message>
        <source>0x{0} (file {1}, block {2})</source>
        <translation>0x{0} (ファイル{1}、ブロック{2})</translation>
    </message>
    <message>
        <source>0x{0}, slot {1}</source>
        <translation>0x{0}、スロット{1}</translation>
    </message>
    <message>
        <source>Undo subject (ktubu)</source>
        <translation>UNDOの対象 (ktubu)</translation>
    </message>
    <message>
        <source>Object (objn)</source>
        <translation>オブジェクト (objn)</translation>
    </message>
    <message>
        <source>Data object (objd)</source>
        <translation>データ・オブジェクト (objd)</translation>
    </message>
    <message>
        <source>Tablespace (tsn)</source>
        <translation>表領域 (tsn)</translation>
    </message>
    <message>
        <source>Previous undo block</source>
        <translation>前のUNDOブロック</translation>
    </message>
    <message>
        <source>Undo opcode</source>
        <translation>UNDOオペコード</translation>
    </message>
    <message>
        <source>Transaction slot</source>
        <translation>トランザクション・スロット</translation>
    </message>
    <message>
        <source>Previous record in block (rci)</source>
        <translation>ブロック内の前のレコード (rci)</translation>
    </message>
    <message>
        <source>Wrap (wrp)</source>
        <translation>ラップ番号 (wrp)</translation>
    </message>
    <message>
        <source>Previous control record</source>
        <translation>前の制御レコード</translation>
    </message>
    <message>
        <source>Previous highest commit SCN</source>
        <translation>前回の最大コミットSCN</translation>
    </message>
    <message>
        <source>Previous commit SCN</source>
        <translation>前回のコミットSCN</translation>
    </message>
    <message>
        <source>User id</source>
        <translation>ユーザーID</translation>
    </message>
    <message>
        <source>Transaction sequence (sqn)</source>
        <translation>トランザクション順序番号 (sqn)</translation>
    </message>
    <message>
        <source>Undo block header (ktudb)</source>
        <translation>UNDOブロック・ヘッダー (ktudb)</translation>
    </message>
    <message>
        <source>Record size</source>
        <translation>レコード・サイズ</translation>
    </message>
    <message>
        <source>Free space</source>
        <translation>空き領域</translation>
    </message>
    <message>
        <source>Block sequence</source>
        <translation>ブロック順序番号</translation>
    </message>
    <message>
        <source>Record number</source>
        <translation>レコード番号</translation>
    </message>
    <message>
        <source>Undo subject</source>
        <translation>UNDOの対象</translation>
    </message>
    <message>
        <source>Undo segment header (ktudh)</source>
        <translation>UNDOセグメント・ヘッダー (ktudh)</translation>
    </message>
    <message>
        <source>Undo record (uba)</source>
        <translation>UNDOレコード (uba)</translation>
    </message>
    <message>
        <source>Parent transaction (pxid)</source>
        <translation>親トランザクション (pxid)</translation>
    </message>
    <message>
        <source>Transaction end (ktucm)</source>
        <translation>トランザクションの終了 (ktucm)</translation>
    </message>
    <message>
        <source>State (sta)</source>
        <translation>状態 (sta)</translation>
    </message>
    <message>
        <source>Flags (0x04: rolled back)</source>
        <translation>フラグ (0x04: ロールバック済)</translation>
    </message>
    <message>
        <source>Time in UTC</source>
        <translation>UTC時刻</translation>
    </message>
    <message>
        <source>Block&apos;s transaction slot (KTB)</source>
        <translation>ブロックのトランザクション・スロット (KTB)</translation>
    </message>
    <message>
        <source>Form (1 first, 2 further, 3 clear, 4 restore)</source>
        <translation>形式 (1 初回、2 後続、3 クリア、4 復元)</translation>
    </message>
    <message>
        <source>Earlier transaction (xid)</source>
        <translation>以前のトランザクション (xid)</translation>
    </message>
    <message>
        <source>it is not a resume file</source>
        <translation>再開ファイルではありません</translation>
    </message>
    <message>
        <source>it has version {0}, and needs a newer Redoscope</source>
        <translation>バージョン{0}のため、より新しいRedoscopeが必要です</translation>
    </message>
    <message>
        <source>it is damaged, or not a resume file</source>
        <translation>破損しているか、再開ファイルではありません</translation>
    </message>
    <message>
        <source>this dictionary lies among the logs, and names are taken from it</source>
        <translation>このディクショナリはログと同じ場所にあり、名前はここから取得します</translation>
    </message>
    <message>
        <source>this dictionary is of another database, and is not used</source>
        <translation>このディクショナリは別のデータベースのものであるため、使用しません</translation>
    </message>
    <message>
        <source>expected AL16UTF16 or UTF8, found &apos;{0}&apos;</source>
        <translation>AL16UTF16またはUTF8が必要ですが、&apos;{0}&apos;が見つかりました</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not Oracle&apos;s name for a database character set that can be read. If it is the database&apos;s, name no set: scripts then keep the exact bytes. If it is a slip, try {1}</source>
        <translation>&apos;{0}&apos;は読み取り可能なOracleのデータベース文字セット名ではありません。データベースの文字セットがこれであれば、何も指定しないでください。スクリプトはバイトをそのまま保持します。入力ミスであれば{1}を試してください</translation>
    </message>
    <message>
        <source>decoded</source>
        <translation>デコード済</translation>
    </message>
    <message>
        <source>it cannot be both the output and the resume file</source>
        <translation>出力ファイルと再開ファイルを兼ねることはできません</translation>
    </message>
    <message>
        <source>there is no such file, but {0} is not empty; name its resume file, or remove it to start again</source>
        <translation>このファイルはありませんが、{0}は空ではありません。その再開ファイルを指定するか、削除してやり直してください</translation>
    </message>
    <message>
        <source>it was made with other options: {0}</source>
        <translation>別のオプションで作成されています: {0}</translation>
    </message>
    <message>
        <source>it was made for another database</source>
        <translation>別のデータベース用に作成されています</translation>
    </message>
    <message>
        <source>a dictionary of the earlier run is missing; give it again with --dictionary</source>
        <translation>前回の実行のディクショナリがありません。--dictionaryでもう一度指定してください</translation>
    </message>
    <message>
        <source>object {0} has new changes, but has lost its name; give a dictionary that has it</source>
        <translation>オブジェクト{0}に新しい変更がありますが、名前が失われています。これを含むディクショナリを指定してください</translation>
    </message>
    <message>
        <source>the filter needs the names of tables; give a dictionary with --dictionary</source>
        <translation>フィルタには表の名前が必要です。--dictionaryでディクショナリを指定してください</translation>
    </message>
    <message>
        <source>Row vector</source>
        <translation>行ベクトル</translation>
    </message>
    <message>
        <source>transaction {0} at {1} (SCN {2})</source>
        <translation>トランザクション{0}、{1} (SCN {2})</translation>
    </message>
    <message>
        <source>transaction {0} by {1} at {2} (SCN {3})</source>
        <translation>{1}のトランザクション{0}、{2} (SCN {3})</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1}</source>
        <translation>
            <numerusform>{1}への変更{0}件</numerusform>
        </translation>
    </message>
    <message>
        <source>{0}, not committed in these logs: {1}</source>
        <translation>{0}、これらのログ内では未コミット: {1}</translation>
    </message>
    <message>
        <source>Undo record</source>
        <translation>UNDOレコード</translation>
    </message>
    <message>
        <source>Vector {0}</source>
        <translation>ベクトル{0}</translation>
    </message>
    <message>
        <source>Bytes that form no vector</source>
        <translation>ベクトルを構成しないバイト</translation>
    </message>
    <message>
        <source>Field {0}</source>
        <translation>フィールド{0}</translation>
    </message>
    <message>
        <source>it is not a regular file; use standard output for a pipe</source>
        <translation>通常のファイルではありません。パイプには標準出力を使ってください</translation>
    </message>
    <message>
        <source>the output of the earlier run is gone</source>
        <translation>前回の実行の出力がなくなっています</translation>
    </message>
    <message>
        <source>another run is writing it</source>
        <translation>別の実行が書込み中です</translation>
    </message>
    <message>
        <source>it is not the output of the earlier run, or was changed since</source>
        <translation>前回の実行の出力ではないか、その後に変更されています</translation>
    </message>
    <message>
        <source>another program has changed it</source>
        <translation>別のプログラムが変更しました</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Not decoded</source>
        <translation>未デコード</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>マスク済み</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>at position {0}</source>
        <translation>位置{0}</translation>
    </message>
    <message>
        <source>Supplemental column {0}</source>
        <translation>サプリメンタル列{0}</translation>
    </message>
    <message>
        <source>Old column {0}</source>
        <translation>列{0}の古い値</translation>
    </message>
    <message>
        <source>New column {0}</source>
        <translation>列{0}の新しい値</translation>
    </message>
    <message>
        <source>Row {0}: {1}</source>
        <translation>行{0}: {1}</translation>
    </message>
    <message>
        <source>Split undo</source>
        <translation>分割されたUNDO</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|statement|statements}</source>
        <translation>
            <numerusform>{0}件の文</numerusform>
        </translation>
    </message>
    <message>
        <source>another run is using it</source>
        <translation>別の実行が使用中です</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>Cluster key slot (cki)</source>
        <translation>クラスタ・キー・スロット (cki)</translation>
    </message>
    <message>
        <source>Stored size</source>
        <translation>格納サイズ</translation>
    </message>
    <message>
        <source>Head piece (hrid)</source>
        <translation>先頭断片 (hrid)</translation>
    </message>
    <message>
        <source>Next piece (nrid)</source>
        <translation>次の断片 (nrid)</translation>
    </message>
    <message>
        <source>Compressed row</source>
        <translation>圧縮行</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>最初の列</translation>
    </message>
    <message>
        <source>Packed columns</source>
        <translation>パックされた列</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Row sizes</source>
        <translation>各行のサイズ</translation>
    </message>
    <message>
        <source>Row headers</source>
        <translation>各行のヘッダー</translation>
    </message>
    <message>
        <source>First column of each row</source>
        <translation>各行の最初の列</translation>
    </message>
    <message>
        <source>Block-compressed rows</source>
        <translation>ブロック圧縮された行</translation>
    </message>
    <message>
        <source>it is the export that is being read, which is never overwritten</source>
        <translation>読取り中のエクスポートであるため、上書きしません</translation>
    </message>
    <message>
        <source>it is one of the inputs</source>
        <translation>入力ファイルの1つです</translation>
    </message>
    <message numerus="yes">
        <source>{0} with {1} {1|argument|arguments}</source>
        <translation>
            <numerusform>引数が{1}個の{0}</numerusform>
        </translation>
    </message>
    <message>
        <source>invalid hex number: &apos;{0}&apos;</source>
        <translation>16進数が無効です: &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>this name is never closed</source>
        <translation>この名前の引用符が閉じられていません</translation>
    </message>
    <message>
        <source>this string is never closed</source>
        <translation>この文字列が閉じられていません</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>このコメントが閉じられていません</translation>
    </message>
    <message numerus="yes">
        <source>the subquery has to give {0} {0|column|columns}</source>
        <translation>
            <numerusform>副問合せは{0}列を戻す必要があります</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is neither in GROUP BY nor within an aggregate</source>
        <translation>{0}はGROUP BYにも集計関数にも含まれていません</translation>
    </message>
    <message>
        <source>{0} is not in the select list, so a SELECT DISTINCT cannot be sorted by it</source>
        <translation>{0}はSELECTリストにないため、SELECT DISTINCTのソートには使えません</translation>
    </message>
    <message numerus="yes">
        <source>expected {0} {0|field|fields}, but found {1}</source>
        <translation>
            <numerusform>{0}個のフィールドが必要ですが、{1}個でした</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>says that the file has {0} {0|record|records}, but {1} are there</source>
        <translation>
            <numerusform>ファイルのレコード数は{0}と記されていますが、実際は{1}です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>says that {0} {0|row was|rows were} selected, but {1} are there</source>
        <translation>
            <numerusform>{0}行が選択されたと記されていますが、実際は{1}行です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the spool says that {0} {0|row was|rows were} selected, but {1} were found</source>
        <translation>
            <numerusform>スプールには{0}行が選択されたとありますが、見つかったのは{1}行です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a bug report takes at most {0} {0|record|records} and {1} MB; choose fewer</source>
        <translation>
            <numerusform>不具合レポートに含められるのは{0}レコード、{1} MBまでです。選択を減らしてください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data; --conflicts skip leaves that data alone, and --conflicts undo undoes {0|it|them} too</source>
        <translation>
            <numerusform>後続の{0}件のトランザクションが同じデータを変更しています。--conflicts skipはそのデータをそのままにし、--conflicts undoはそれらも取り消します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data, and {0|did not commit|not all committed} in these logs; add later logs, or leave that data alone with --conflicts skip</source>
        <translation>
            <numerusform>後続の{0}件のトランザクションが同じデータを変更しており、これらのログ内でコミットされていないものがあります。後続のログを追加するか、--conflicts skipでそのデータをそのままにしてください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at SCN {0}, {1} {1|row|rows} of {2} {1|trades its key|trade their keys}, and no single statement can do that</source>
        <translation>
            <numerusform>SCN {0}で{2}の{1}行がキーを交換していますが、これを1つの文で行うことはできません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out {0} {0|change|changes} to {1}: {2}</source>
        <translation>
            <numerusform>{1}への変更{0}件を除外しました: {2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data, and {0|is|are} not undone</source>
        <translation>
            <numerusform>後続の{0}件のトランザクションが同じデータを変更していますが、これらは取り消されません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} that {0|is|are} open at the end of the logs changed the same data later; add later logs to see whether {0|it|they} committed</source>
        <translation>
            <numerusform>ログの末尾で未完了の{0}件のトランザクションが、後で同じデータを変更しています。コミットされたかを確認するには、後続のログを追加してください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|change|changes} to {1} {0|logs|log} too little of {0|its|their} row or key to rule out a conflict</source>
        <translation>
            <numerusform>{1}への後の{0}件の変更は、行やキーの記録が少なく、競合を否定できません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} began before the first log here; add sequence {2} of thread {1}, and earlier ones if need be, or take the parts at hand with --include-incomplete</source>
        <translation>
            <numerusform>{0}件のトランザクションは、ここにある最初のログより前に開始しています。スレッド{1}の順序番号{2}と、必要ならそれより前のログを追加するか、--include-incompleteで手元にある部分を含めてください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} began before the export; export again from an earlier SCN, or take the parts at hand with --include-incomplete</source>
        <translation>
            <numerusform>{0}件のトランザクションはエクスポートの範囲より前に開始しています。より前のSCNから再エクスポートするか、--include-incompleteで手元にある部分を含めてください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} {0|was|were} open across a gap or damage; add the missing redo, or take the parts at hand with --include-incomplete</source>
        <translation>
            <numerusform>{0}件のトランザクションがギャップまたは破損をまたいでいます。欠けているREDOを追加するか、--include-incompleteで手元にある部分を含めてください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} {0|is|are} not included, since {0|its|their} end is not in the logs; add the logs that hold it, or take {0|the transaction|them} with --include-open</source>
        <translation>
            <numerusform>{0}件のトランザクションは、終了がログにないため含まれません。終了を含むログを追加するか、--include-openで含めてください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the {0} {0|transaction|transactions} with selected changes between the bounds committed after them; bounds choose by the commit, so move the end to SCN {1}</source>
        <translation>
            <numerusform>範囲内に選択した変更を持つ{0}件のトランザクションは、範囲より後にコミットされています。範囲はコミットを基準に選ぶため、終点をSCN {1}に移してください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the logs or dictionaries have {0} {0|problem|problems}, so work may be missing; the first is {1}</source>
        <translation>
            <numerusform>ログまたはディクショナリに{0}件の問題があるため、処理が欠けている可能性があります。最初の問題: {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} may match the filter, but {0|its|their} user, host or program is not known; add the logs in which {0|its transaction|their transactions} began, or select by xid</source>
        <translation>
            <numerusform>{0}件の変更がフィルタに一致する可能性がありますが、ユーザー、ホストまたはプログラムが不明です。トランザクションが始まったログを追加するか、xidで選択してください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} may match the filter, but {0|its|their} column {2} is not logged or not decoded; select {0|it|them} by key, rowid or xid</source>
        <translation>
            <numerusform>{1}への{0}件の変更がフィルタに一致する可能性がありますが、列{2}が記録またはデコードされていません。キー、rowidまたはxidで選択してください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|is|are} not selected, because the column was called {2} then; test both names, joined by &apos;or&apos;</source>
        <translation>
            <numerusform>{1}への{0}件の変更は、当時の列名が{2}だったため選択されません。両方の名前を&apos;or&apos;でつないで検査してください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} may match the filter, but {0|its|their} table or its owner has no name; load a dictionary that has {1}</source>
        <translation>
            <numerusform>{0}件の変更がフィルタに一致する可能性がありますが、表または所有者に名前がありません。{1}を含むディクショナリを読み込んでください</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|matches|match} the filter, but scripts leave out system tables</source>
        <translation>
            <numerusform>{1}への{0}件の変更がフィルタに一致しますが、スクリプトはシステム表を除外します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|matches|match} the filter, but the dictionary marks the table as Oracle-maintained; --confirm-table takes {0|the change|them}</source>
        <translation>
            <numerusform>{1}への{0}件の変更がフィルタに一致しますが、ディクショナリではOracle自身の表とされています。--confirm-table で含められます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data, and {0|is|are} undone too, {0|as|each as} a whole; no other conflicts up to SCN {1}</source>
        <translation>
            <numerusform>後続の{0}件のトランザクションが同じデータを変更しており、それぞれ全体が取り消されます。SCN {1}までにほかの競合はありません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the same transactions made {0} more {0|change|changes} to {1}, which {0|is|are} not selected; --whole-transactions takes {0|it|them}</source>
        <translation>
            <numerusform>同じトランザクションには、選択されていない{1}への変更がほかに{0}件あります。--whole-transactionsはそれらを含めます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|is|are} included, since a selected DELETE cascaded to {0|it|them}</source>
        <translation>
            <numerusform>選択したDELETEがカスケードしたため、{1}への変更{0}件を含めます</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} with selected changes between the bounds committed after them, and {0|is|are} not included</source>
        <translation>
            <numerusform>範囲内に選択した変更を持つ{0}件のトランザクションは、範囲より後にコミットされたため含まれません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} {0|is|are} still open in the online log, and {0|is|are} not included</source>
        <translation>
            <numerusform>{0}件のトランザクションはオンライン・ログで未完了のため、含まれません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} was created and dropped within the selection, so its {1} {1|change|changes} {1|needs no statement|need no statements}</source>
        <translation>
            <numerusform>{0}は選択範囲内で作成され削除されたため、その{1}件の変更に文は不要です</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|is|are} not selected, because {0|it neither sets nor logs|they neither set nor log} the column {2}</source>
        <translation>
            <numerusform>{1}への{0}件の変更は、列{2}を設定も記録もしていないため選択されません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to objects without a name, such as {1}, {0|is|are} taken not to be of the filter&apos;s tables</source>
        <translation>
            <numerusform>{1}など名前のないオブジェクトへの{0}件の変更は、フィルタの表のものではないとみなします</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file is cut short: it ends after {0} {0|byte|bytes}, inside its headers</source>
        <translation>
            <numerusform>ファイルが途中で切れています: ヘッダー内の{0}バイトで終わっています</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file is cut short: it has {0} of its {1} {1|block|blocks}</source>
        <translation>
            <numerusform>ファイルが途中で切れています: {1}ブロックのうち{0}ブロックしかありません</numerusform>
        </translation>
    </message>
    <message>
        <source>skipped: not a redo log</source>
        <translation>スキップ: REDOログではありません</translation>
    </message>
    <message numerus="yes">
        <source>wrong checksum; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>チェックサムが不正です。{0}ブロックをスキップしました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only zeros where redo should be; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>REDOがあるはずの場所がすべてゼロです。{0}ブロックをスキップしました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>wrong block type or number; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>ブロックのタイプまたは番号が不正です。{0}ブロックをスキップしました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left from an older log sequence; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>以前のログ順序の残りです。{0}ブロックをスキップしました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>overwritten by a later log sequence; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>後のログ順序で上書きされています。{0}ブロックをスキップしました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cut out of the file; {0} {0|block|blocks} missing</source>
        <translation>
            <numerusform>ファイルから削除されています。{0}ブロックが欠落しています</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file is cut short, or shrank after it was opened; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>ファイルが途中で切れているか、開いた後に縮小されました。{0}ブロックをスキップしました</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1}; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>{1}。{0}ブロックをスキップしました</numerusform>
        </translation>
    </message>
    <message>
        <source>the open log ends inside an LWN (log write), which Oracle had not finished; its records are not mined</source>
        <translation>オープン中のログが、Oracleが完了していないLWN（ログ書込み）の途中で終わっています。そのレコードはマイニングしません</translation>
    </message>
    <message>
        <source>its setting {0} has the unknown value &apos;{1}&apos;</source>
        <translation>設定{0}の値&apos;{1}&apos;は不明です</translation>
    </message>
    <message>
        <source>the chart has no size</source>
        <translation>チャートにサイズがありません</translation>
    </message>
    <message numerus="yes">
        <source>{0} chosen {0|transaction|transactions}</source>
        <translation>
            <numerusform>選択したトランザクション{0}件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} chosen {0|change|changes}</source>
        <translation>
            <numerusform>選択した変更{0}件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions}</source>
        <translation>
            <numerusform>トランザクション{0}件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} partial {0|rollback|rollbacks}</source>
        <translation>
            <numerusform>部分ロールバック{0}回</numerusform>
        </translation>
    </message>
    <message>
        <source>Data header</source>
        <translation>データ・ヘッダー</translation>
    </message>
    <message>
        <source>Flags (0x40: compressed)</source>
        <translation>フラグ (0x40: 圧縮)</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Start of free space</source>
        <translation>空き領域の先頭</translation>
    </message>
    <message>
        <source>End of free space</source>
        <translation>空き領域の終端</translation>
    </message>
    <message>
        <source>Row directory</source>
        <translation>行ディレクトリ</translation>
    </message>
    <message>
        <source>Cluster key slot (ckix)</source>
        <translation>クラスタ・キー・スロット (ckix)</translation>
    </message>
    <message>
        <source>Change in size</source>
        <translation>サイズの増減</translation>
    </message>
    <message>
        <source>Columns changed (nnew)</source>
        <translation>変更列数 (nnew)</translation>
    </message>
    <message>
        <source>nothing shows that this dictionary is of the export&apos;s database and time</source>
        <translation>このディクショナリがエクスポートと同じデータベースと時点のものかは分かりません</translation>
    </message>
    <message>
        <source>this dictionary does not say which database it is of</source>
        <translation>このディクショナリにはどのデータベースのものかが書かれていません</translation>
    </message>
    <message>
        <source>this dictionary is of another incarnation, or of a copy of the database</source>
        <translation>このディクショナリは別のインカネーション、またはデータベースのコピーのものです</translation>
    </message>
    <message>
        <source>this dictionary does not say at which SCN it was taken</source>
        <translation>このディクショナリにはどのSCNで取得したかが書かれていません</translation>
    </message>
    <message>
        <source>this dictionary is of SCN {0}, before the logs begin, and lacks any DDL in between</source>
        <translation>このディクショナリはログの開始より前のSCN {0}のもので、その間のDDLを含みません</translation>
    </message>
    <message>
        <source>{0}; if it fits, name it with --dictionary</source>
        <translation>{0}。合う場合は--dictionaryで指定してください</translation>
    </message>
    <message>
        <source>its dictionary was only found among the logs, and may not fit them; if it does, name it with --dictionary, or give --confirm-table</source>
        <translation>ディクショナリはログと同じ場所で見つかっただけで、合わない可能性があります。合う場合は--dictionaryで指定するか、--confirm-tableを指定してください</translation>
    </message>
    <message>
        <source>may be cut between two row pieces</source>
        <translation>2つの行断片に分割されている可能性があります</translation>
    </message>
    <message>
        <source>it names or may alter {0}, which is remapped</source>
        <translation>再マップ対象の{0}の名前を含むか、その表を変更する可能性があります</translation>
    </message>
    <message>
        <source>SQL*Loader commits as it goes, and stops at the first row that it rejects. What it has loaded by then stays. Its exit status is 0 only if all rows are loaded.</source>
        <translation>SQL*Loaderはロードしながらコミットし、最初に拒否した行で停止します。それまでにロードした行は残ります。終了ステータスが0になるのは、すべての行をロードした場合だけです。</translation>
    </message>
    <message numerus="yes">
        <source>The folder {1} has {0} {0|file|files}. Count again after copying it: for a file that is missing, SQL*Loader loads an empty LOB without an error.</source>
        <translation>
            <numerusform>フォルダ{1}には{0}個のファイルがあります。コピー後に数え直してください。ファイルがないと、SQL*Loaderはエラーを出さずに空のLOBをロードします。</numerusform>
        </translation>
    </message>
    <message>
        <source>the folder has no name</source>
        <translation>フォルダ名がありません</translation>
    </message>
    <message>
        <source>it exists, and is not a folder</source>
        <translation>すでに存在し、フォルダではありません</translation>
    </message>
    <message>
        <source>the folder has files; name a new or an empty one</source>
        <translation>フォルダにファイルがあります。新しいフォルダか空のフォルダを指定してください</translation>
    </message>
    <message>
        <source>Foreign key {0} needs the parent rows in {1}. Restore those first.</source>
        <translation>外部キー{0}には{1}の親行が必要です。先にそれらを復元してください。</translation>
    </message>
    <message>
        <source>Foreign key {0} refers to the table itself, and a row can come before its parent.</source>
        <translation>外部キー{0}は同じ表を参照しており、行がその親行より先に来ることがあります。</translation>
    </message>
    <message>
        <source>The rows are added to those that the table has. Triggers and foreign keys act on them, even if the dictionary does not know of any.</source>
        <translation>行は表の既存の行に追加されます。ディクショナリに記載がなくても、トリガーと外部キーが作用します。</translation>
    </message>
    <message>
        <source>Foreign key {0} passed each DELETE on to {1} (ON DELETE {2}). Those rows are not restored.</source>
        <translation>外部キー{0}により、各DELETEが{1}に波及しました (ON DELETE {2})。それらの行は復元されません。</translation>
    </message>
    <message>
        <source>the table has another column {0} now</source>
        <translation>表には現在、別の列{0}があります</translation>
    </message>
    <message>
        <source>CREATE TABLE commits all before it, and cannot be rolled back. If it fails, do not go on.</source>
        <translation>CREATE TABLEはそれ以前のすべてをコミットし、ロールバックできません。失敗した場合は続行しないでください。</translation>
    </message>
    <message>
        <source>Keys and ROWIDs are those of the time of the drop. A row that has moved or has another key is not found by them, and a newer row can have taken them.</source>
        <translation>キーとROWIDは列を削除した時点のものです。移動した行やキーが変わった行は見つからず、新しい行がそれらを使っていることもあります。</translation>
    </message>
    <message numerus="yes">
        <source>It commits after every {0} {0|row|rows}. An error rolls back only the rest.</source>
        <translation>
            <numerusform>{0}行ごとにコミットします。エラー時にロールバックされるのは未コミットの残りだけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The table stays after the trial run, so make the next script without --create.</source>
        <translation>試行の後も表は残るため、次のスクリプトは--createなしで作成してください。</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row has|rows have} the same {1} as another</source>
        <translation>
            <numerusform>{0}行の{1}が別の行と同じです</numerusform>
        </translation>
    </message>
    <message>
        <source>some rows have NULL in {0}</source>
        <translation>{0}がNULLの行があります</translation>
    </message>
    <message>
        <source>some values of {0} do not fit {1}</source>
        <translation>{0}の一部の値は{1}に収まりません</translation>
    </message>
    <message>
        <source>it has no column {0}</source>
        <translation>列{0}がありません</translation>
    </message>
    <message>
        <source>its column {0} is {1}, and may not hold the values of a {2}</source>
        <translation>列{0}は{1}で、{2}の値を保持できないおそれがあります</translation>
    </message>
    <message>
        <source>its column {0} is NOT NULL, and the rows have no value for it</source>
        <translation>列{0}はNOT NULLですが、行にはその値がありません</translation>
    </message>
    <message>
        <source>{0} as of {1}</source>
        <translation>{1}時点の{0}</translation>
    </message>
    <message>
        <source>{0} as of SCN {1}</source>
        <translation>SCN {1}時点の{0}</translation>
    </message>
    <message>
        <source>{0} as of SCN {1} ({2})</source>
        <translation>SCN {1} ({2})時点の{0}</translation>
    </message>
    <message>
        <source>{0}, just before a partition was removed or exchanged</source>
        <translation>{0} (パーティションの削除または交換の直前)</translation>
    </message>
    <message>
        <source>{0}, just before it was dropped</source>
        <translation>{0} (削除の直前)</translation>
    </message>
    <message>
        <source>{0}, just before it was truncated</source>
        <translation>{0} (切捨ての直前)</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0}ほか{1}件</translation>
    </message>
    <message>
        <source>there is no CREATE TABLE for {0}: {1}</source>
        <translation>{0}のCREATE TABLEはありません: {1}</translation>
    </message>
    <message>
        <source>{0} stands in for {1}. It has to exist, with the same columns, and with the rows that are updated or deleted.</source>
        <translation>{0}が{1}の代わりになります。この表は既に存在し、同じ列と、更新または削除される行を持っている必要があります。</translation>
    </message>
    <message>
        <source>the workbook cannot be made: {0}</source>
        <translation>ブックを作成できません: {0}</translation>
    </message>
    <message>
        <source>it depends on a change to a key that --only-columns does not name</source>
        <translation>--only-columnsで指定されていないキーの変更に依存しています</translation>
    </message>
    <message>
        <source>an INSERT or DELETE cannot be cut to some columns; select it in a script without --only-columns</source>
        <translation>INSERTやDELETEは一部の列に限定できません。--only-columnsを指定しないスクリプトで選択してください</translation>
    </message>
    <message>
        <source>it follows the DDL at SCN {0}, which is held back; give --include-drops to run both, end before it with --end-scn, or use redoscope-cli restore</source>
        <translation>実行が保留されたSCN {0}のDDLより後の変更です。--include-dropsで両方を実行するか、--end-scnでその前で終了するか、redoscope-cli restore を使用してください</translation>
    </message>
    <message>
        <source>it follows the DDL at SCN {0}, which removes data and is left out; end before it with --end-scn, or use redoscope-cli restore</source>
        <translation>データを削除し、除外されたSCN {0}のDDLより後の変更です。--end-scnでその前で終了するか、redoscope-cli restore を使用してください</translation>
    </message>
    <message>
        <source>no DDL in the logs accounts for it</source>
        <translation>対応するDDLがログにありません</translation>
    </message>
    <message>
        <source>the DDL is not in the logs, and the dictionary is from after the drop</source>
        <translation>DDLがログになく、ディクショナリは削除より後のものです</translation>
    </message>
    <message>
        <source>the DDL is not in the logs, and they have the position of {0}</source>
        <translation>DDLがログになく、値は{0}の位置にあります</translation>
    </message>
    <message>
        <source>the DDL is not in the logs, and no dictionary has a column at their position</source>
        <translation>DDLがログになく、その位置に列を持つディクショナリもありません</translation>
    </message>
    <message>
        <source>{0} is too large for a script; --loader can write it</source>
        <translation>{0}はスクリプトには大きすぎます。--loaderなら書き出せます</translation>
    </message>
    <message>
        <source>the table {0}</source>
        <translation>表{0}</translation>
    </message>
    <message>
        <source>SQL*Loader may convert characters of {0} to others; restore them with a script</source>
        <translation>SQL*Loaderは{0}の文字を別の文字に変換するおそれがあります。スクリプトで復元してください</translation>
    </message>
    <message>
        <source>SQL*Loader may not load the value of {0} exactly; try a script</source>
        <translation>SQL*Loaderでは{0}の値を正確にロードできないおそれがあります。スクリプトを試してください</translation>
    </message>
    <message>
        <source>SQL*Loader discards a row that has only NULL; restore it with a script</source>
        <translation>SQL*LoaderはNULLだけの行を破棄します。スクリプトで復元してください</translation>
    </message>
    <message>
        <source>the deleted rows of {0}</source>
        <translation>{0}の削除された行</translation>
    </message>
    <message>
        <source>the values of the dropped column {0} of {1}</source>
        <translation>{1}の削除された列{0}の値</translation>
    </message>
    <message>
        <source>{0}; only those of the chosen changes</source>
        <translation>{0}。選択した変更のもののみ</translation>
    </message>
    <message>
        <source>{0}; only those with a change where {1}</source>
        <translation>{0}。{1}の変更があるもののみ</translation>
    </message>
    <message>
        <source>{0}; only where {1}</source>
        <translation>{0}。{1}のもののみ</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row|rows}: {1} whole, {2} partial</source>
        <translation>
            <numerusform>{0}行: 完全{1}、部分的{2}</numerusform>
        </translation>
    </message>
    <message>
        <source>the end of its transaction is not in the logs</source>
        <translation>トランザクションの終わりがログにありません</translation>
    </message>
    <message>
        <source>the table is index-organized</source>
        <translation>この表は索引構成表です</translation>
    </message>
    <message>
        <source>a row lost more values than the columns that are known to have been dropped</source>
        <translation>削除が判明している列の数より多くの値が1つの行から取り除かれています</translation>
    </message>
    <message>
        <source>a value cannot be of its type; load a dictionary from just before the drop</source>
        <translation>その型ではありえない値があります。削除の直前のディクショナリを読み込んでください</translation>
    </message>
    <message>
        <source>the DDL is not in the logs, and no dictionary tells the column&apos;s position</source>
        <translation>DDLがログになく、列の位置を示すディクショナリもありません</translation>
    </message>
    <message>
        <source>it is stored column {0}, but a value was removed as column {1} of its row piece; load a dictionary from just before the drop</source>
        <translation>格納順で{0}番目の列ですが、行断片の{1}番目の列として取り除かれた値があります。削除の直前のディクショナリを読み込んでください</translation>
    </message>
    <message>
        <source>several columns were dropped at once, and their positions are not known; load a dictionary from just before the drop</source>
        <translation>複数の列が同時に削除され、その位置が不明です。削除の直前のディクショナリを読み込んでください</translation>
    </message>
    <message>
        <source>several columns were dropped at once, and the positions in the redo are not exactly theirs</source>
        <translation>複数の列が同時に削除されましたが、REDO内の位置がそれらの列と完全には一致しません</translation>
    </message>
    <message>
        <source>neither the ROWID nor the key is known</source>
        <translation>ROWIDもキーも不明です</translation>
    </message>
    <message>
        <source>the row may have columns that the definition lacks</source>
        <translation>定義にない列が行に含まれている可能性があります</translation>
    </message>
    <message>
        <source>two columns are named {0}</source>
        <translation>{0}という名前の列が2つあります</translation>
    </message>
    <message>
        <source>the columns of the table are not known; load a dictionary that has them</source>
        <translation>表の列が不明です。列を含むディクショナリをロードしてください</translation>
    </message>
    <message>
        <source>the type of column {0} is only a guess; confirm it, or load a dictionary</source>
        <translation>列{0}の型は推定にすぎません。型を確定するか、ディクショナリをロードしてください</translation>
    </message>
    <message>
        <source>the export does not show whether column {0} holds numbers or text; load a dictionary</source>
        <translation>列{0}が数値かテキストか、エクスポートからは分かりません。ディクショナリをロードしてください</translation>
    </message>
    <message>
        <source>column {0} has a type that Redoscope cannot declare: {1}</source>
        <translation>列{0}の型はRedoscopeでは宣言できません: {1}</translation>
    </message>
    <message>
        <source>The key on {0} is left out, since its columns may not fit an index.</source>
        <translation>{0}のキーは、列が索引に収まらない可能性があるため除外されます。</translation>
    </message>
    <message>
        <source>Encrypted in the original, but NOT encrypted in the copy: {0}.</source>
        <translation>元の表では暗号化されていましたが、コピーでは暗号化されません: {0}。</translation>
    </message>
    <message>
        <source>The exact size is not known, so the widest is used: {0}.</source>
        <translation>正確なサイズが不明なため、最大のサイズを使用します: {0}。</translation>
    </message>
    <message>
        <source>The length of CHAR is not known, so VARCHAR2 is used, which adds no blanks: {0}.</source>
        <translation>CHARの長さが不明なため、空白を埋めないVARCHAR2を使用します: {0}。</translation>
    </message>
    <message>
        <source>NOT NULL is not known, so NULL is allowed: {0}.</source>
        <translation>NOT NULLかどうか不明なため、NULLを許可します: {0}。</translation>
    </message>
    <message>
        <source>Identity columns become ordinary ones: {0}.</source>
        <translation>アイデンティティ列は通常の列になります: {0}。</translation>
    </message>
    <message>
        <source>Defaults are left out: {0}.</source>
        <translation>デフォルト値は除外されます: {0}。</translation>
    </message>
    <message>
        <source>The dictionary does not tell which columns had a default. None has one here.</source>
        <translation>どの列にデフォルト値があったか、ディクショナリからは分かりません。ここではどの列にもありません。</translation>
    </message>
    <message>
        <source>No primary key is known. Some kinds of dictionary list no keys.</source>
        <translation>主キーは不明です。ディクショナリの種類によってはキーが含まれません。</translation>
    </message>
    <message>
        <source>The columns of a key may have been in another order.</source>
        <translation>キーの列の順序は元と異なる可能性があります。</translation>
    </message>
    <message>
        <source>Foreign keys are left out: {0}.</source>
        <translation>外部キーは除外されます: {0}。</translation>
    </message>
    <message>
        <source>Triggers are left out: {0}.</source>
        <translation>トリガーは除外されます: {0}。</translation>
    </message>
    <message>
        <source>The original was index-organized. The copy is a heap table.</source>
        <translation>元の表は索引構成表でした。コピーはヒープ表です。</translation>
    </message>
    <message>
        <source>The original was in a cluster. The copy is a heap table.</source>
        <translation>元の表はクラスタ内にありました。コピーはヒープ表です。</translation>
    </message>
    <message>
        <source>The database needs MAX_STRING_SIZE = EXTENDED for: {0}.</source>
        <translation>次の列には、データベースでMAX_STRING_SIZE = EXTENDEDが必要です: {0}。</translation>
    </message>
    <message>
        <source>Some names are not ASCII, so the client has to read the statement as UTF-8.</source>
        <translation>ASCII以外の名前があるため、クライアントはこの文をUTF-8として読む必要があります。</translation>
    </message>
    <message>
        <source>A name has an ampersand, so SQL*Plus needs SET DEFINE OFF.</source>
        <translation>名前にアンパサンドがあるため、SQL*PlusではSET DEFINE OFFが必要です。</translation>
    </message>
    <message>
        <source>its DELETE could reach the original of {0}, which is remapped; remap this table too</source>
        <translation>そのDELETEは、再マップされた{0}の元の表に及ぶ可能性があります。この表も再マップしてください</translation>
    </message>
    <message>
        <source>Run it in the table&apos;s pluggable database.</source>
        <translation>この表のプラガブル・データベースで実行してください。</translation>
    </message>
    <message>
        <source>Run it in the pluggable database {0}.</source>
        <translation>プラガブル・データベース{0}で実行してください。</translation>
    </message>
    <message>
        <source>Recycle bin</source>
        <translation>ごみ箱</translation>
    </message>
    <message>
        <source>Works while the table is in DBA_RECYCLEBIN, and overwrites nothing. If the name is in use again, add RENAME TO and a new name. Foreign keys do not come back.</source>
        <translation>表がDBA_RECYCLEBINにある間は使用でき、何も上書きしません。名前が再び使われている場合は、RENAME TOと新しい名前を追加してください。外部キーは戻りません。</translation>
    </message>
    <message>
        <source>Flashback query</source>
        <translation>フラッシュバック問合せ</translation>
    </message>
    <message>
        <source>Shows the table as it was, or copies it into a new one, and overwrites nothing. Needs the FLASHBACK privilege and undo that reaches back so far. Later DDL on the table can prevent it.</source>
        <translation>当時の表を表示するか、新しい表にコピーします。何も上書きしません。FLASHBACK権限と、その時点までさかのぼれるUNDOが必要です。その後の表へのDDLにより、実行できない場合があります。</translation>
    </message>
    <message>
        <source>Flashback table</source>
        <translation>フラッシュバック表</translation>
    </message>
    <message>
        <source>Sets the whole table back, so ALL later changes to it are lost, and ROWIDs change. Needs what a flashback query needs, the ALTER privilege, and Enterprise Edition.</source>
        <translation>表全体を元に戻すため、それ以降の変更はすべて失われ、ROWIDも変わります。フラッシュバック問合せの要件に加えて、ALTER権限とEnterprise Editionが必要です。</translation>
    </message>
    <message>
        <source>Table recovery with RMAN</source>
        <translation>RMANによる表のリカバリ</translation>
    </message>
    <message>
        <source>Recovers a copy under a new name, and overwrites nothing. Needs Enterprise Edition 12.1 or later, a backup from before that SCN with the archived logs since, and disk space for an auxiliary instance. Fill in what is in angle brackets, and run it in RMAN, connected to the root if there is one.</source>
        <translation>新しい名前でコピーをリカバリします。何も上書きしません。Enterprise Edition 12.1以降、そのSCNより前のバックアップとそれ以降のアーカイブ・ログ、補助インスタンス用のディスク領域が必要です。山かっこの部分を埋めて、RMANで実行してください。ルートがある場合はルートに接続します。</translation>
    </message>
    <message>
        <source>a workbook has room for {0} columns, and the table has {1}; save it as CSV</source>
        <translation>ブックの列は最大{0}列ですが、この表は{1}列です。CSVで保存してください</translation>
    </message>
    <message>
        <source>an export does not hold the values of a dropped column; open the redo logs themselves</source>
        <translation>エクスポートには削除された列の値が含まれません。REDOログそのものを開いてください</translation>
    </message>
    <message>
        <source>neither the logs nor a dictionary show a column {0}</source>
        <translation>ログにもディクショナリにも列{0}はありません</translation>
    </message>
    <message>
        <source>these logs do not show that {0} was dropped</source>
        <translation>これらのログには{0}が削除された記録がありません</translation>
    </message>
    <message>
        <source>{0} was only set unused, which logs no values; its rows still store them, and DROP UNUSED COLUMNS would log them</source>
        <translation>{0}は未使用に設定されただけで、値はログに記録されていません。値は行に残っており、DROP UNUSED COLUMNSを実行すると記録されます</translation>
    </message>
    <message>
        <source>{0} was dropped, but these logs hold none of its values: no row stored it, or the logs lack the rest of the drop</source>
        <translation>{0}は削除されましたが、これらのログにその値はありません。どの行にも格納されていなかったか、削除の残りの部分がログにありません</translation>
    </message>
    <message>
        <source>the redo of the drop of {0} cannot be read: {1}</source>
        <translation>{0}の削除のREDOを読み取れません: {1}</translation>
    </message>
    <message>
        <source>the removed values cannot be told to be those of {0}: {1}</source>
        <translation>取り除かれた値が{0}のものであると判断できません: {1}</translation>
    </message>
    <message>
        <source>the type of {0} is not known, so its values are in hex; load a dictionary from just before SCN {1}</source>
        <translation>{0}の型が不明なため、値は16進数で示されます。SCN {1}の直前のディクショナリを読み込んでください</translation>
    </message>
    <message>
        <source>the drop of {0} may have begun before these logs, so values can be missing; add earlier logs</source>
        <translation>{0}の削除はこれらのログより前に始まった可能性があり、値が欠けていることがあります。より前のログを追加してください</translation>
    </message>
    <message>
        <source>the logs have a gap or damage during the drop of {0}, so values can be missing</source>
        <translation>{0}の削除中のログにギャップまたは破損があり、値が欠けていることがあります</translation>
    </message>
    <message>
        <source>the end of the drop of {0} is not in these logs, so values can be missing; add later logs</source>
        <translation>{0}の削除の終わりがこれらのログになく、値が欠けていることがあります。より後のログを追加してください</translation>
    </message>
    <message numerus="yes">
        <source>{0} removed {0|value is|values are} left out, and may be of {1}: {2}</source>
        <translation>
            <numerusform>取り除かれた{0}個の値を除外しました。{1}の値の可能性があります: {2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|value|values} of {1} lay in a later piece of a chained row, whose ROWID the logs do not tell</source>
        <translation>
            <numerusform>{1}の{0}個の値は連鎖行の後続の断片にあり、そのROWIDはログからはわかりません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|value|values} of {1} may have been cut between two row pieces, and {0|counts|count} as not logged</source>
        <translation>
            <numerusform>{1}の{0}個の値は2つの行断片に分割されていた可能性があるため、未記録として扱います</numerusform>
        </translation>
    </message>
    <message>
        <source>the DDL of the drop is not in these logs; the values are taken to be of {0} because they have its position</source>
        <translation>削除のDDLがこれらのログにありません。位置が一致するため、値は{0}のものとみなします</translation>
    </message>
    <message>
        <source>a row that had migrated, and that no earlier change in the logs touches, is listed under the address of its data and not under its ROWID</source>
        <translation>移行済みで、ログ内の以前の変更に現れない行は、ROWIDではなくデータのアドレスで示されます</translation>
    </message>
    <message>
        <source>rows that did not store {0} are not listed; in them it was NULL, or the default with which it was added</source>
        <translation>{0}を格納していなかった行は一覧に含まれません。それらの行ではNULL、または列の追加時のデフォルト値でした</translation>
    </message>
    <message numerus="yes">
        <source>{0} was truncated, dropped, renamed or replaced at SCN {1}, after {2} {2|change|changes} that {2|is|are} selected; --conflicts skip leaves {2|it|those} out, and after a TRUNCATE or DROP, --conflicts warn brings deleted rows back; redoscope-cli restore brings the rows that the logs hold into a side table</source>
        <translation>
            <numerusform>{0}は、選択された{2}件の変更の後、SCN {1}で切捨て、削除、名前変更または置換されました。--conflicts skip はそれらを除外し、TRUNCATEやDROPの後では --conflicts warn が削除された行を戻します。redoscope-cli restore はログにある行を別の表に復元します</numerusform>
        </translation>
    </message>
    <message>
        <source>--remap-table names a table that neither the dictionary nor the selected changes have: {0}</source>
        <translation>--remap-tableで指定された表は、ディクショナリにも選択した変更にもありません: {0}</translation>
    </message>
    <message>
        <source>in --remap-table, {0} can be {1} or {2}; give its owner and its newest name, or narrow the selection</source>
        <translation>--remap-tableの{0}は{1}と{2}のどちらにも該当します。所有者と最新の名前を指定するか、選択を絞り込んでください</translation>
    </message>
    <message>
        <source>--remap-table gives {0} two names, {1} and {2}</source>
        <translation>--remap-tableで{0}に2つの名前({1}と{2})が指定されています</translation>
    </message>
    <message>
        <source>{0} cannot be written as {1}, since its rows would mix with those of {2}; give --remap-table another name</source>
        <translation>{0}の行が{2}の行と混ざるため、{1}として書き出せません。--remap-tableに別の名前を指定してください</translation>
    </message>
    <message>
        <source>--only-columns names a column that no selected table has: {0}</source>
        <translation>--only-columnsで指定された列は、選択したどの表にもありません: {0}</translation>
    </message>
    <message>
        <source>column {0} of {1} has been dropped, so an undo cannot set it; redoscope-cli rows --dropped-column shows what it held</source>
        <translation>{1}の列{0}は削除されているため、取消しでは設定できません。元の値は redoscope-cli rows --dropped-column で表示できます</translation>
    </message>
    <message>
        <source>DDL cannot be cut to some columns, so --only-columns excludes --include-ddl</source>
        <translation>DDLは一部の列に限定できないため、--only-columnsと--include-ddlは併用できません</translation>
    </message>
    <message>
        <source>no statement can undo the DDL at SCN {0}, but redoscope-cli restore brings back the rows that the logs hold: {1}</source>
        <translation>SCN {0}のDDLを取り消せる文はありませんが、redoscope-cli restore でログにある行を復元できます: {1}</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} would remove data that the script has rebuilt, and is run only with --include-drops: {1}</source>
        <translation>SCN {0}のDDLはスクリプトが再構築したデータを削除するため、--include-dropsを指定した場合のみ実行されます: {1}</translation>
    </message>
    <message>
        <source>{0} refers to {1}, but only that is remapped, so the script may stop at the foreign key; remap both, or select only one</source>
        <translation>{0}は{1}を参照していますが、再マップされるのは後者のみのため、スクリプトが外部キーで停止する可能性があります。両方を再マップするか、一方のみを選択してください</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} would drop a table that the script has rebuilt, and is run only with --include-drops: {1}</source>
        <translation>SCN {0}のDDLはスクリプトが再構築した表を削除するため、--include-dropsを指定した場合のみ実行されます: {1}</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|update|updates} of {1} {0|sets|set} other columns too, which stay as they are</source>
        <translation>
            <numerusform>{1}への{0}件の更新はほかの列も設定していますが、それらの列はそのままです</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|sets|set} no column of --only-columns, and {0|gets no statement|get no statements}</source>
        <translation>
            <numerusform>{1}への{0}件の変更は--only-columnsのどの列も設定しないため、文は生成されません</numerusform>
        </translation>
    </message>
    <message>
        <source>column {0} of {1} is set too, where an update changed it together with a chosen column of the same key</source>
        <translation>更新で同じキーの選択した列とともに変更されている場合は、{1}の列{0}も設定されます</translation>
    </message>
    <message>
        <source>{0} is remapped, but none of its rows is selected</source>
        <translation>{0}は再マップされますが、その行は選択されていません</translation>
    </message>
    <message>
        <source>the names or types of the columns of {0} are not known for certain; load a dictionary that has the table, with --dictionary</source>
        <translation>{0}の列の名前または型が確実ではありません。この表を含むディクショナリを--dictionaryでロードしてください</translation>
    </message>
    <message>
        <source>the name {0} has characters that a script cannot hold safely</source>
        <translation>スクリプトに安全に書けない文字が名前{0}に含まれています</translation>
    </message>
    <message>
        <source>the values of a dropped column go into a side table; name a new one with --into, and add --create</source>
        <translation>削除された列の値は別の表に入れます。--intoで新しい表を指定し、--createを付けてください</translation>
    </message>
    <message>
        <source>{0} exists at the end of the logs, and is never replaced; give --into a new name</source>
        <translation>{0}はログの末尾で存在しており、置き換えられることはありません。--intoに新しい名前を指定してください</translation>
    </message>
    <message>
        <source>no CREATE TABLE can be written for {0}: {1}</source>
        <translation>{0}のCREATE TABLEを書き出せません: {1}</translation>
    </message>
    <message>
        <source>{0} cannot take the rows: {1}; restore them to a new table, with --into and --create</source>
        <translation>{0}にはこれらの行を入れられません: {1}。--intoと--createで新しい表に復元してください</translation>
    </message>
    <message>
        <source>there is no row of {0} that can be restored</source>
        <translation>{0}には復元できる行がありません</translation>
    </message>
    <message>
        <source>SQL*Loader has no safe field for column {0}, of type {1}; leave out --loader, and restore with a script</source>
        <translation>SQL*Loaderには型{1}の列{0}に使える安全なフィールドがありません。--loaderを外し、スクリプトで復元してください</translation>
    </message>
    <message>
        <source>the rows are from Dameng, and SQL*Loader is for Oracle; leave out --loader, and restore with a script</source>
        <translation>これらの行はDamengのもので、SQL*LoaderはOracle用です。--loaderを外し、スクリプトで復元してください</translation>
    </message>
    <message numerus="yes">
        <source>left out {0} partial {0|row|rows}; the logs lack values of {1}</source>
        <translation>
            <numerusform>不完全な{0}行を除外しました。ログに{1}の値がありません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out {0} {0|row|rows}: {1}</source>
        <translation>
            <numerusform>{0}行を除外しました: {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is created without the key ({1}): {2}</source>
        <translation>{0}はキー({1})なしで作成されます: {2}</translation>
    </message>
    <message>
        <source>{0} is created without NOT NULL on {1}, since some rows have NULL there</source>
        <translation>{1}がNULLの行があるため、{0}はその列のNOT NULLなしで作成されます</translation>
    </message>
    <message>
        <source>{0} is created with a wider column than the dictionary has: {1}</source>
        <translation>{0}はディクショナリより広い列で作成されます: {1}</translation>
    </message>
    <message numerus="yes">
        <source>the key of {0} {0|row|rows} is not known; the side table has NULL for it, and only the ROWID tells the row</source>
        <translation>
            <numerusform>{0}行のキーが不明です。別の表ではNULLになり、行を特定できるのはROWIDだけです</numerusform>
        </translation>
    </message>
    <message>
        <source>the dictionary does not have the columns of {0}; it has to exist and to fit the rows, or add --create</source>
        <translation>ディクショナリに{0}の列がありません。この表が存在し、行に適合している必要があります。そうでなければ--createを付けてください</translation>
    </message>
    <message>
        <source>{0} can mean {1}; give the owner, or add con_id to the filter</source>
        <translation>{0}は{1}のいずれかです。所有者を指定するか、フィルタに con_id を加えてください</translation>
    </message>
    <message>
        <source>the selected changes deleted from several tables that have had the name {0}; narrow them with --start-scn or --end-scn</source>
        <translation>選択した変更は、{0}という名前だった複数の表から削除しています。--start-scn または --end-scn で絞り込んでください</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} lies between the selected DELETEs, and after it a name can mean another table or column; select each side with --start-scn and --end-scn: {1}</source>
        <translation>SCN {0}のDDLが選択したDELETEの間にあり、その後は名前が別の表や列を指す可能性があります。--start-scn と --end-scn で前後を別々に選択してください: {1}</translation>
    </message>
    <message>
        <source>{0} is outside these logs, which reach from SCN {1} ({2}) to SCN {3} ({4})</source>
        <translation>{0}はこれらのログの範囲外です。ログはSCN {1} ({2})からSCN {3} ({4})までです</translation>
    </message>
    <message>
        <source>the server&apos;s clock was set back, and showed {0} twice; give an SCN</source>
        <translation>サーバーの時計が戻され、{0}が2回あります。SCNを指定してください</translation>
    </message>
    <message>
        <source>{0} did not exist yet; it was created at SCN {1}</source>
        <translation>{0}はまだ存在しません。SCN {1}で作成されました</translation>
    </message>
    <message>
        <source>{0} did not exist any more; for its last rows, give --as-of {1}</source>
        <translation>{0}はすでに存在しません。最後の行を得るには --as-of {1} を指定してください</translation>
    </message>
    <message>
        <source>the definition of {0} may not fit its redo: {1}</source>
        <translation>{0}の定義はそのREDOに合わない可能性があります: {1}</translation>
    </message>
    <message>
        <source>{0} has no column {1} at that point</source>
        <translation>その時点の{0}に列{1}はありません</translation>
    </message>
    <message>
        <source>the logs do not hold the whole life of {0}, so rows that they never touch are missing</source>
        <translation>ログは{0}の全期間を含まないため、ログに現れない行は欠けています</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row is|rows are} partial: some of {0|its|their} values are not logged, or not decoded</source>
        <translation>
            <numerusform>{0}行は部分的です。一部の値が記録またはデコードされていません</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row is|rows are} left out, since changes that the logs lack, or do not tie to a row, may lie between {0|its|their} own and that point; --include-incomplete gives {0|it|them} as seen</source>
        <translation>
            <numerusform>{0}行を除外しました。その行の変更とその時点の間に、ログにない変更や行に結び付かない変更がある可能性があります。--include-incomplete で見えたとおりに出力します</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row is|rows are} given as seen, although changes that the logs lack, or do not tie to a row, may have altered {0|it|them}</source>
        <translation>
            <numerusform>{0}行を見えたとおりに出力しますが、ログにない変更や行に結び付かない変更で変わった可能性があります</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|is|are} not decoded, so rows may be missing</source>
        <translation>
            <numerusform>{1}への{0}件の変更がデコードされていないため、行が欠けている可能性があります</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change is|changes are} to objects that no dictionary names, and may be to {1} or its partitions</source>
        <translation>
            <numerusform>{0}件の変更はどのディクショナリにもないオブジェクトへのもので、{1}またはそのパーティションへの変更の可能性があります</numerusform>
        </translation>
    </message>
    <message>
        <source>an export holds only what its query selected; unless that was every change to {0}, values can be out of date</source>
        <translation>エクスポートには問合せで選んだものしかありません。{0}へのすべての変更でなければ、値が古い可能性があります</translation>
    </message>
    <message>
        <source>{0} has also had the name {1}, and the export has those changes as another table; ask for that too</source>
        <translation>{0}は{1}という名前だったこともあり、エクスポートではその変更は別の表になります。そちらも指定してください</translation>
    </message>
    <message>
        <source>redo is missing between the definition of {0} and its rows, and they do not end with its last column, so values may be under the wrong names; give a dictionary of their time, or --confirm-table if no column was dropped</source>
        <translation>{0}の定義と行の間のREDOが欠けており、行が最後の列で終わっていないため、値が別の列名になっている可能性があります。その時点のディクショナリを指定するか、列を削除していなければ --confirm-table を指定してください</translation>
    </message>
    <message>
        <source>some changes to {0} are not used: {1}</source>
        <translation>{0}への一部の変更は使われていません: {1}</translation>
    </message>
    <message>
        <source>no dictionary has {0}, so its values are in hex; load one with --dictionary</source>
        <translation>{0}はどのディクショナリにもないため、値は16進です。--dictionary で読み込んでください</translation>
    </message>
    <message>
        <source>the column types of {0} are guessed</source>
        <translation>{0}の列の型は推測です</translation>
    </message>
    <message>
        <source>{0} has columns that its definition lacks; load a dictionary of that time</source>
        <translation>{0}には定義にない列があります。その時点のディクショナリを読み込んでください</translation>
    </message>
    <message>
        <source>the earlier rows also had the column {0}, which was dropped before the last DELETE; for its values, end the selection before that</source>
        <translation>以前の行には列{0}もありましたが、最後のDELETEの前に削除されました。その値を得るには、それより前で選択を終えてください</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row is|rows are} left out, since {0|it lacks|they lack} a value that the filter tests</source>
        <translation>
            <numerusform>フィルタが検査する値がないため、{0}行を除外しました</numerusform>
        </translation>
    </message>
    <message>
        <source>the logs hold the whole life of {0} from SCN {1}, when it had no rows</source>
        <translation>ログは、行がなかったSCN {1}以降の{0}の全期間を含みます</translation>
    </message>
    <message>
        <source>the logs do not hold the whole life of {0}; rows that they never touch cannot be known</source>
        <translation>ログは{0}の全期間を含みません。ログに現れない行は分かりません</translation>
    </message>
    <message>
        <source>{0} also lost rows at SCN {1} ({2}); for those, give --as-of {3}</source>
        <translation>{0}はSCN {1} ({2})でも行を失いました。それらを得るには --as-of {3} を指定してください</translation>
    </message>
    <message>
        <source>{0} was changed after that; for its rows at the end of the logs, give --as-of {1}</source>
        <translation>{0}はその後も変更されています。ログの終わりの行を得るには --as-of {1} を指定してください</translation>
    </message>
    <message>
        <source>no selected change deleted a row of {0}</source>
        <translation>選択した変更は{0}の行を削除していません</translation>
    </message>
    <message>
        <source>{0} was dropped or truncated at {1}; for those rows, leave out --deleted</source>
        <translation>{0}は{1}に削除または切り捨てられました。それらの行を得るには --deleted を外してください</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|value has|values have} only a ROWID, since no change logs the key of {0|its|their} row</source>
        <translation>
            <numerusform>{0}個の値にはROWIDしかありません。その行のキーを記録した変更がありません</numerusform>
        </translation>
    </message>
    <message>
        <source>these cannot go back into {0} itself; name a side table with --into</source>
        <translation>これらは{0}自体には戻せません。--into で別表を指定してください</translation>
    </message>
    <message>
        <source>{0} exists at the end of the logs, so it cannot be created; name a side table with --into</source>
        <translation>{0}はログの終わりに存在するため作成できません。--into で別表を指定してください</translation>
    </message>
    <message>
        <source>{0} may still have these rows; name a side table with --into, or take changes back with script --undo</source>
        <translation>{0}にはまだこれらの行がある可能性があります。--into で別表を指定するか、script --undo で変更を取り消してください</translation>
    </message>
    <message numerus="yes">
        <source>{1} has got {0} {0|row|rows} since it was emptied; name a side table with --into</source>
        <translation>
            <numerusform>{1}には空になった後に{0}行が入っています。--into で別表を指定してください</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} or one of its columns has been renamed or dropped since then; name a side table with --into</source>
        <translation>{0}またはその列は、その後に名前変更または削除されました。--into で別表を指定してください</translation>
    </message>
    <message>
        <source>other changes stand against putting these rows back into {0}; name a side table with --into, or see them with script --undo</source>
        <translation>他の変更があるため、これらの行を{0}に戻せません。--into で別表を指定するか、script --undo で確認してください</translation>
    </message>
    <message>
        <source>{0} was dropped, so it has to be made again first, and be empty; --create does that</source>
        <translation>{0}は削除されたため、先に空の状態で作り直す必要があります。--create がそれを行います</translation>
    </message>
    <message>
        <source>{0} may reject or alter the rows, because of later DDL: {1}</source>
        <translation>後のDDLのため、{0}が行を拒否または変更する可能性があります: {1}</translation>
    </message>
    <message>
        <source>{0} is empty up to SCN {1}; later work is not checked</source>
        <translation>{0}はSCN {1}まで空です。それ以降の作業は確認していません</translation>
    </message>
    <message>
        <source>{0} is not in the table&apos;s definition; SQL and Row shows its value</source>
        <translation>{0}は表の定義にありません。値は「SQLと行」に表示されます</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row|rows}</source>
        <translation>
            <numerusform>{0}行</numerusform>
        </translation>
    </message>
    <message>
        <source>a name is empty or too long</source>
        <translation>名前が空か、長すぎます</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} would drop a table that the script has rebuilt, and is not run: {1}</source>
        <translation>SCN {0}のDDLはスクリプトが再構築した表を削除するため、実行されません: {1}</translation>
    </message>
    <message>
        <source>Left out, if it had any: check constraints, foreign keys, triggers, virtual columns, other indexes, partitioning, tablespace, encryption and grants.</source>
        <translation>次のものは、存在した場合は除外されます: チェック制約、外部キー、トリガー、仮想列、その他の索引、パーティション化、表領域、暗号化、権限付与。</translation>
    </message>
    <message>
        <source>--remap-schema gives {0} two names, {1} and {2}</source>
        <translation>--remap-schemaで{0}に2つの名前({1}と{2})が指定されています</translation>
    </message>
    <message>
        <source>--remap-schema would write both {0} and {1} as {2}; select only one, or give one to --remap-table</source>
        <translation>--remap-schemaでは{0}と{1}の両方が{2}として書き出されます。一方だけを選択するか、一方を--remap-tableに指定してください</translation>
    </message>
    <message>
        <source>{0} is remapped to itself, so the script would change the original; give another name, or no remap</source>
        <translation>{0}がそれ自身に再マップされているため、スクリプトは元のオブジェクトを変更します。別の名前を指定するか、再マップをやめてください</translation>
    </message>
    <message>
        <source>{0} cannot be written as {1}, which the dictionary shows not to fit: {2}</source>
        <translation>{0}を{1}として書き出せません。ディクショナリによると、この表は適合しません: {2}</translation>
    </message>
    <message>
        <source>--only-columns cannot follow {0} in {1}, since a name has passed to another column or table within the selection; make a script for each side of the rename</source>
        <translation>選択範囲内で名前が別の列または表に移ったため、--only-columnsは{1}の{0}を追跡できません。名前変更の前後で別々のスクリプトを作成してください</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} is not run, so the table&apos;s constraints and indexes stay, and the script may stop at them from SCN {1} on; end before that with --end-scn</source>
        <translation>SCN {0}のDDLは実行されないため表の制約と索引が残り、SCN {1}以降でスクリプトが停止する可能性があります。--end-scnでその前で終了してください</translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data, and {0|is|are} included, but only updates of the chosen columns are undone; no other conflicts up to SCN {1}</source>
        <translation>
            <numerusform>後続の{0}件のトランザクションが同じデータを変更しており、対象に含まれますが、取り消されるのは選択した列の更新だけです。SCN {1}までにほかの競合はありません</numerusform>
        </translation>
    </message>
    <message>
        <source>redo is missing between the definition of {0} and its rows; DDL in that redo is not seen</source>
        <translation>{0}の定義と行の間のREDOが欠けています。その中のDDLは見えません</translation>
    </message>
    <message>
        <source>another column {0} was dropped at SCN {1}; for its values, give --start-scn {1}</source>
        <translation>別の列{0}がSCN {1}で削除されました。その値を得るには、 --start-scn {1} を指定してください</translation>
    </message>
</context>
<context>
    <name>DataChips</name>
    <message>
        <source>Only the chosen changes</source>
        <translation>選択した変更のみ</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>フィルタ %1 を解除</translation>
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
        <translation>時刻</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>ステータス</translation>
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
        <translation>%1（削除済み）</translation>
    </message>
</context>
<context>
    <name>DataGrid</name>
    <message>
        <source>Rows of the table</source>
        <translation>表の行</translation>
    </message>
    <message>
        <source>These are rows, and not changes. To get them back, choose Restore.</source>
        <translation>これらは変更ではなく行です。元に戻すには「復元」を選択してください。</translation>
    </message>
    <message>
        <source>No change is highlighted.</source>
        <translation>強調表示されている変更はありません。</translation>
    </message>
    <message>
        <source>Too many changes are highlighted. Select them with the filter instead.</source>
        <translation>強調表示されている変更が多すぎます。フィルタで選択してください。</translation>
    </message>
    <message>
        <source>&amp;Not This Value: %1</source>
        <translation>この値以外(&amp;N): %1</translation>
    </message>
    <message>
        <source>Onl&amp;y This Value: %1</source>
        <translation>この値のみ(&amp;Y): %1</translation>
    </message>
    <message>
        <source>&amp;Go to Its Change</source>
        <translation>その変更へ移動(&amp;G)</translation>
    </message>
    <message>
        <source>Copy &amp;Rows with Titles</source>
        <translation>行を見出し付きでコピー(&amp;R)</translation>
    </message>
</context>
<context>
    <name>DataModel</name>
    <message>
        <source>partial</source>
        <translation>部分的</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>完全</translation>
    </message>
    <message>
        <source>The logs do not tell every value of this row.</source>
        <translation>この行の値の一部はログからわかりません。</translation>
    </message>
    <message>
        <source>The logs tell every value of this row.</source>
        <translation>この行の値はすべてログからわかります。</translation>
    </message>
</context>
<context>
    <name>DataSummary</name>
    <message>
        <source>Include incomplete rows</source>
        <translation>不完全な行を含める</translation>
    </message>
    <message>
        <source>Trust the table&apos;s definition</source>
        <translation>表の定義を信頼する</translation>
    </message>
    <message>
        <source>Also show the rows that missing redo may have changed</source>
        <translation>欠落したREDOで変更された可能性のある行も表示します</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows; counting the whole ones…</source>
        <translation>
            <numerusform>%1行。完全な行を数えています…</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 more; point here to read them</source>
        <translation>ほか%1件。ここをポイントすると表示されます</translation>
    </message>
</context>
<context>
    <name>DataTab</name>
    <message>
        <source>Restore…</source>
        <translation>復元…</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>表をエクスポート(&amp;T)…</translation>
    </message>
    <message>
        <source>Write a script, or files for SQL*Loader, that bring these rows back</source>
        <translation>これらの行を元に戻すスクリプト、またはSQL*Loader用のファイルを書き出します</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>The rows cannot be shown</source>
        <translation>行を表示できません</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>ログを読み込んでいます…</translation>
    </message>
    <message>
        <source>The logs are being followed</source>
        <translation>ログを追跡中です</translation>
    </message>
    <message>
        <source>Stop following them to see a table as it was.</source>
        <translation>表の過去の状態を見るには、追跡を停止してください。</translation>
    </message>
    <message>
        <source>A table can be shown once they are indexed.</source>
        <translation>インデックス作成が終わると表を表示できます。</translation>
    </message>
    <message>
        <source>These logs hold no rows of a user&apos;s table</source>
        <translation>これらのログにはユーザーの表の行がありません</translation>
    </message>
    <message>
        <source>Open the logs of another period.</source>
        <translation>別の期間のログを開いてください。</translation>
    </message>
    <message>
        <source>The logs hold no rows of that table</source>
        <translation>ログにはその表の行がありません</translation>
    </message>
    <message>
        <source>Choose another table.</source>
        <translation>別の表を選択してください。</translation>
    </message>
    <message>
        <source>These rows cannot be shown</source>
        <translation>これらの行は表示できません</translation>
    </message>
    <message>
        <source>No row passes the filters</source>
        <translation>フィルタに一致する行はありません</translation>
    </message>
    <message>
        <source>Click a filter above to remove it.</source>
        <translation>上のフィルタをクリックすると解除できます。</translation>
    </message>
    <message>
        <source>The table was empty at this point</source>
        <translation>この時点では表は空でした</translation>
    </message>
    <message>
        <source>The logs tell of no row at this point</source>
        <translation>この時点の行はログからわかりません</translation>
    </message>
    <message>
        <source>Move the slider, or show the table&apos;s changes.</source>
        <translation>スライダーを動かすか、表の変更を表示してください。</translation>
    </message>
    <message>
        <source>The logs hold no such rows</source>
        <translation>ログにそのような行はありません</translation>
    </message>
    <message>
        <source>Show the table&apos;s rows, or its changes.</source>
        <translation>表の行または変更を表示してください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 more are hidden by filters.</source>
        <translation>
            <numerusform>ほか%1件はフィルタで非表示です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changes to %2</source>
        <translation>
            <numerusform>%2への変更%1件</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter does not fit these tables</source>
        <translation>フィルタがこれらの表に合いません</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>フィルタに一致するものはありません</translation>
    </message>
    <message>
        <source>Change the filter, or clear it.</source>
        <translation>フィルタを変更するか、クリアしてください。</translation>
    </message>
    <message>
        <source>The logs hold no change to this table&apos;s rows</source>
        <translation>ログにはこの表の行への変更がありません</translation>
    </message>
    <message>
        <source>Reading the rows…</source>
        <translation>行を読み込んでいます…</translation>
    </message>
</context>
<context>
    <name>DataText</name>
    <message>
        <source>large LOB</source>
        <translation>大きなLOB</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>The table did not have this column at that time.</source>
        <translation>その時点では表にこの列はありませんでした。</translation>
    </message>
    <message>
        <source>Shown in hex: %1.</source>
        <translation>16進で表示しています: %1。</translation>
    </message>
    <message>
        <source>Written by the %1 at SCN %2, %3.</source>
        <translation>SCN %2（%3）の%1で書き込まれました。</translation>
    </message>
    <message>
        <source>Logged as the old value by the %1 at SCN %2, %3.</source>
        <translation>SCN %2（%3）の%1で旧値として記録されました。</translation>
    </message>
</context>
<context>
    <name>DdlPane</name>
    <message>
        <source>(no commit seen) %1</source>
        <translation>(コミット未確認) %1</translation>
    </message>
    <message>
        <source>Clear the search or the filter.</source>
        <translation>検索またはフィルタをクリアしてください。</translation>
    </message>
    <message>
        <source>Copied %1. A recovery with it stops just before this transaction.</source>
        <translation>%1をコピーしました。これを指定したリカバリは、このトランザクションの直前で停止します。</translation>
    </message>
    <message>
        <source>Copy &amp;UNTIL SCN</source>
        <translation>UNTIL SCNをコピー(&amp;U)</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>DDL statements</source>
        <translation>DDL文</translation>
    </message>
    <message>
        <source>For RMAN or RECOVER, to stop just before the transaction of the selected statement</source>
        <translation>RMANまたはRECOVERで、選択した文のトランザクションの直前で停止するために使います</translation>
    </message>
    <message>
        <source>No DDL matches</source>
        <translation>一致するDDLはありません</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Open the logs of another period.</source>
        <translation>別の期間のログを開いてください。</translation>
    </message>
    <message>
        <source>Search the statements</source>
        <translation>文を検索</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>文</translation>
    </message>
    <message>
        <source>The SCN at which its transaction began is not known.</source>
        <translation>トランザクション開始時のSCNは不明です。</translation>
    </message>
    <message>
        <source>These logs hold no DDL</source>
        <translation>これらのログにDDLはありません</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>UNTIL SCN</source>
        <translation>UNTIL SCN</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー</translation>
    </message>
    <message>
        <source>Statements: %1. Select a DROP or TRUNCATE to restore the rows that the logs hold.</source>
        <translation>文の数: %1。DROPまたはTRUNCATEを選択すると、ログにある行を復元できます。</translation>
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
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1を%2に変更</translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>%1 renamed to %2</source>
        <translation>%1を%2に名前変更</translation>
    </message>
    <message>
        <source>Database: %1</source>
        <translation>データベース: %1</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>ファイル: %1</translation>
    </message>
    <message>
        <source>First loaded from: %1</source>
        <translation>最初のロード元: %1</translation>
    </message>
    <message>
        <source>Foreign key %1 (%2) to %3, on delete %4</source>
        <translation>外部キー%1 (%2)、参照先%3、削除時%4</translation>
    </message>
    <message>
        <source>Index-organized by (%1)</source>
        <translation>索引構成 (%1)</translation>
    </message>
    <message>
        <source>No key is known</source>
        <translation>既知のキーはありません</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>オブジェクト%1</translation>
    </message>
    <message>
        <source>Object %1 in container %2</source>
        <translation>コンテナ%2のオブジェクト%1</translation>
    </message>
    <message>
        <source>Primary key (%1)</source>
        <translation>主キー (%1)</translation>
    </message>
    <message>
        <source>Taken at SCN %1</source>
        <translation>SCN %1で取得</translation>
    </message>
    <message>
        <source>Trigger %1: %2, %3</source>
        <translation>トリガー%1: %2、%3</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>手入力</translation>
    </message>
    <message>
        <source>Unique key (%1)</source>
        <translation>一意キー (%1)</translation>
    </message>
    <message>
        <source>a table that is not in the dictionary</source>
        <translation>ディクショナリにない表</translation>
    </message>
    <message>
        <source>all</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>%1より前</translation>
    </message>
    <message>
        <source>cluster key</source>
        <translation>クラスタ・キー</translation>
    </message>
    <message>
        <source>encrypted</source>
        <translation>暗号化</translation>
    </message>
    <message>
        <source>foreign key</source>
        <translation>外部キー</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>%1以降</translation>
    </message>
    <message>
        <source>from %1, before %2</source>
        <translation>%1以降、%2より前</translation>
    </message>
    <message>
        <source>identity</source>
        <translation>アイデンティティ列</translation>
    </message>
    <message>
        <source>internal or unused</source>
        <translation>内部または未使用</translation>
    </message>
    <message>
        <source>older rows do not store its default</source>
        <translation>古い行にはデフォルト値が格納されていません</translation>
    </message>
    <message>
        <source>primary key</source>
        <translation>主キー</translation>
    </message>
    <message>
        <source>renamed from %1</source>
        <translation>旧名%1</translation>
    </message>
    <message>
        <source>same columns</source>
        <translation>列は同じ</translation>
    </message>
    <message>
        <source>type is a guess</source>
        <translation>型は推定</translation>
    </message>
    <message>
        <source>unique key</source>
        <translation>一意キー</translation>
    </message>
    <message>
        <source>has a default</source>
        <translation>デフォルト値あり</translation>
    </message>
</context>
<context>
    <name>DetailPane</name>
    <message>
        <source>%1 in transaction %2</source>
        <translation>トランザクション%2の%1</translation>
    </message>
    <message>
        <source>A place in a log is selected</source>
        <translation>ログ内の位置が選択されています</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Expand a transaction and select a change to see its SQL and its row.</source>
        <translation>トランザクションを展開して変更を選択すると、SQLと行が表示されます。</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Fields and Bytes shows what lies there. Select a change to see SQL and a row.</source>
        <translation>その内容は「フィールドとバイト」に表示されます。SQLと行を見るには変更を選択してください。</translation>
    </message>
    <message>
        <source>Go to the compensation</source>
        <translation>補償へ移動</translation>
    </message>
    <message>
        <source>Go to the undone change</source>
        <translation>取り消された変更へ移動</translation>
    </message>
    <message>
        <source>No change selected</source>
        <translation>変更が選択されていません</translation>
    </message>
    <message>
        <source>None: a lock changes no value.</source>
        <translation>なし: ロックは値を変更しません。</translation>
    </message>
    <message>
        <source>None: the logs do not hold enough to take this change back.</source>
        <translation>なし: この変更を取り消すだけの情報がログにありません。</translation>
    </message>
    <message>
        <source>None: this change is itself part of a rollback.</source>
        <translation>なし: この変更自体がロールバックの一部です。</translation>
    </message>
    <message>
        <source>Pretty</source>
        <translation>整形</translation>
    </message>
    <message>
        <source>Pretty &amp;SQL</source>
        <translation>SQLを整形(&amp;S)</translation>
    </message>
    <message>
        <source>ROWID %1</source>
        <translation>ROWID %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>REDO</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>The change cannot be shown</source>
        <translation>変更を表示できません</translation>
    </message>
    <message>
        <source>Transaction %1. Expand it and select a change to see SQL.</source>
        <translation>トランザクション%1。展開して変更を選択するとSQLが表示されます。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>UNDO</translation>
    </message>
    <message>
        <source>XID %1</source>
        <translation>XID %1</translation>
    </message>
    <message>
        <source>None for DDL. After a DROP or TRUNCATE, use Restore.</source>
        <translation>DDLにはありません。DROPやTRUNCATEの後は「復元」を使います。</translation>
    </message>
</context>
<context>
    <name>DictionaryActions</name>
    <message>
        <source>&amp;Dictionary Settings…</source>
        <translation>ディクショナリの設定(&amp;D)…</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>何も保存されませんでした。%1</translation>
    </message>
    <message>
        <source>Save the Dictionary Export Script</source>
        <translation>ディクショナリ・エクスポート・スクリプトの保存</translation>
    </message>
    <message>
        <source>Save the Typed-in Names</source>
        <translation>入力した名前の保存</translation>
    </message>
    <message>
        <source>Saved as %1. Run it in SQL*Plus, then load the file that it spools. It only reads the dictionary, but no Oracle database has run it yet, so read it first.</source>
        <translation>%1に保存しました。SQL*Plusで実行し、スプールされたファイルをロードしてください。ディクショナリを読み取るだけですが、Oracleデータベースでの実行実績はまだないため、先に内容を確認してください。</translation>
    </message>
    <message>
        <source>The names are saved in %1. Load it as a dictionary to use them again.</source>
        <translation>名前を%1に保存しました。再び使うには、ディクショナリとしてロードしてください。</translation>
    </message>
</context>
<context>
    <name>DictionaryBrowser</name>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1 (推定)</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Edit Names…</source>
        <translation>名前を編集…</translation>
    </message>
    <message>
        <source>Every object has a name</source>
        <translation>すべてのオブジェクトに名前があります</translation>
    </message>
    <message>
        <source>Its values are shown in hex. Load a dictionary that has it, or name it yourself.</source>
        <translation>値は16進で表示されます。これを含むディクショナリをロードするか、自分で名前を付けてください。</translation>
    </message>
    <message>
        <source>Listing the tables…</source>
        <translation>表を一覧しています…</translation>
    </message>
    <message>
        <source>Load a dictionary, or name an object yourself.</source>
        <translation>ディクショナリをロードするか、自分でオブジェクトに名前を付けてください。</translation>
    </message>
    <message>
        <source>Name This Table…</source>
        <translation>この表に名前を付ける…</translation>
    </message>
    <message>
        <source>No dictionary names this object</source>
        <translation>このオブジェクトはどのディクショナリにもありません</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>No name (%1)</source>
        <translation>名前なし (%1)</translation>
    </message>
    <message>
        <source>No table selected</source>
        <translation>表が選択されていません</translation>
    </message>
    <message>
        <source>No tables</source>
        <translation>表がありません</translation>
    </message>
    <message>
        <source>None so far</source>
        <translation>今のところありません</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>一致するものはありません</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Search tables, columns and ids</source>
        <translation>表、列、IDを検索</translation>
    </message>
    <message>
        <source>Search the dictionary</source>
        <translation>ディクショナリを検索</translation>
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
        <translation>表とオブジェクト</translation>
    </message>
    <message>
        <source>The logs are still being read.</source>
        <translation>ログをまだ読み込んでいます。</translation>
    </message>
    <message>
        <source>The tables cannot be listed</source>
        <translation>表を一覧できません</translation>
    </message>
    <message>
        <source>Try a part of a name, or an object id.</source>
        <translation>名前の一部かオブジェクトIDを試してください。</translation>
    </message>
    <message>
        <source>%1 (system)</source>
        <translation>%1（システム）</translation>
    </message>
    <message>
        <source>It has only system changes, so it is most likely not a user&apos;s table.</source>
        <translation>システムによる変更しかないため、ユーザーの表ではないと思われます。</translation>
    </message>
</context>
<context>
    <name>DictionarySettingsDialog</name>
    <message>
        <source>&amp;Character set (--charset):</source>
        <translation>文字セット (--charset)(&amp;C):</translation>
    </message>
    <message>
        <source>&amp;National character set (--national-charset):</source>
        <translation>各国語文字セット (--national-charset)(&amp;N):</translation>
    </message>
    <message>
        <source>CON_ID of the &amp;dictionary (--dictionary-container):</source>
        <translation>ディクショナリのCON_ID (--dictionary-container)(&amp;D):</translation>
    </message>
    <message>
        <source>Dictionary Settings</source>
        <translation>ディクショナリの設定</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>These apply where a dictionary does not state its own.</source>
        <translation>ディクショナリ自体に記載がない場合に適用されます。</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Hide this pane</source>
        <translation>このペインを隠す</translation>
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
            <numerusform>問題が%1件あります。最初の問題: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Load a Dictionary…</source>
        <translation>ディクショナリをロード…</translation>
    </message>
    <message>
        <source>Name Tables…</source>
        <translation>表に名前を付ける…</translation>
    </message>
    <message numerus="yes">
        <source>Names are from %1 dictionaries, among them %2.</source>
        <translation>
            <numerusform>名前は%2を含む%1個のディクショナリに基づきます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Names are from the dictionary %1.</source>
        <translation>名前はディクショナリ%1に基づきます。</translation>
    </message>
    <message>
        <source>Names are from the dictionary build in the logs.</source>
        <translation>名前はログに書き込まれたディクショナリに基づきます。</translation>
    </message>
    <message>
        <source>Save Names…</source>
        <translation>名前を保存…</translation>
    </message>
    <message>
        <source>Show Problems</source>
        <translation>問題を表示</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>%1に切替え</translation>
    </message>
    <message>
        <source>The names that you typed in are not saved.</source>
        <translation>入力した名前が保存されていません。</translation>
    </message>
    <message numerus="yes">
        <source>These files are from %1 databases, which are never read together. This is %2.</source>
        <translation>
            <numerusform>これらのファイルは%1個のデータベースのもので、一緒には読み込まれません。現在は%2です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a dictionary, tables and columns show as numbers, and values in hex, unless the logs hold their CREATE TABLE.</source>
        <translation>ディクショナリがない場合、ログにCREATE TABLEがない表と列は番号で、値は16進で表示されます。</translation>
    </message>
</context>
<context>
    <name>EncodingDialog</name>
    <message>
        <source>&amp;Encoding:</source>
        <translation>エンコーディング(&amp;E):</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>アラビア語</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Encoding of %1</source>
        <translation>%1のエンコーディング</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Line %1 is not %2. Choose another encoding, or type its name.</source>
        <translation>%1行目は%2ではありません。別のエンコーディングを選択するか、名前を入力してください。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込んでいます…</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>簡体字中国語</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>The whole file converts, as it can in a wrong encoding too. Check that the letters are right.</source>
        <translation>ファイル全体を変換できますが、誤ったエンコーディングでも変換できる場合があります。文字が正しいか確認してください。</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体字中国語</translation>
    </message>
    <message>
        <source>Use This Encoding</source>
        <translation>このエンコーディングを使用</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source> Files: %1.</source>
        <translation>ファイル数: %1。</translation>
    </message>
    <message numerus="yes">
        <source> in %1 files</source>
        <translation>
            <numerusform> (%1ファイル)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changes are left out.</source>
        <translation>
            <numerusform>%1件の変更が除外されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>エクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>このままエクスポート(&amp;E)</translation>
    </message>
    <message>
        <source>A refused script cannot be exported.</source>
        <translation>拒否されたスクリプトはエクスポートできません。</translation>
    </message>
    <message>
        <source>An empty script cannot be exported.</source>
        <translation>空のスクリプトはエクスポートできません。</translation>
    </message>
    <message>
        <source>Change a choice, or press Export, to make the script.</source>
        <translation>スクリプトを作成するには、設定を変更するか「エクスポート」を押してください。</translation>
    </message>
    <message>
        <source>Every change is left out.</source>
        <translation>すべての変更が除外されます。</translation>
    </message>
    <message>
        <source>Export a SQL Script</source>
        <translation>SQLスクリプトのエクスポート</translation>
    </message>
    <message>
        <source>Highlight a transaction or a change first, or choose all that passes the filter.</source>
        <translation>先にトランザクションか変更を強調表示するか、フィルタに一致するすべてを選んでください。</translation>
    </message>
    <message>
        <source>Making the script…</source>
        <translation>スクリプトを作成しています…</translation>
    </message>
    <message>
        <source>Nothing is highlighted.</source>
        <translation>何も強調表示されていません。</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>何も書き込まれませんでした。%1</translation>
    </message>
    <message numerus="yes">
        <source>Ready to export %1 statements%2.</source>
        <translation>
            <numerusform>%1件の文をエクスポートできます%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>再実行: %1</translation>
    </message>
    <message>
        <source>Statements: %1. Transactions: %2.%3 Changes left out: %4.</source>
        <translation>文: %1。トランザクション: %2。%3除外した変更: %4。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>エクスポートは取り消されました。</translation>
    </message>
    <message>
        <source>The preview was stopped.</source>
        <translation>プレビューを停止しました。</translation>
    </message>
    <message>
        <source>The script could not be made. %1</source>
        <translation>スクリプトを作成できませんでした。%1</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>取消し: %1</translation>
    </message>
    <message>
        <source>Written. %1</source>
        <translation>書き込みました。%1</translation>
    </message>
    <message>
        <source>what is highlighted</source>
        <translation>強調表示中の項目</translation>
    </message>
    <message>
        <source>%1: undo %2, and also bring back the rows that its DELETE cascaded to</source>
        <translation>%1: %2を取り消し、そのDELETEでカスケード削除された行も戻します</translation>
    </message>
    <message>
        <source>%1: undo %2</source>
        <translation>%1: %2を取り消します</translation>
    </message>
    <message>
        <source>A restore brings back what the logs hold of the lost data, and shows Oracle&apos;s own ways.</source>
        <translation>復元すると、失われたデータのうちログにあるものを戻せます。Oracle自体の方法も表示されます。</translation>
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
        <translation> 文</translation>
    </message>
    <message>
        <source>&amp;All that passes the filter</source>
        <translation>フィルタに一致するすべて(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>&amp;All that passes the filter (%1 changes)</source>
        <translation>
            <numerusform>フィルタに一致するすべて (変更%1件)(&amp;A)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Dialect:</source>
        <translation>方言(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>ファイル(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;Keys:</source>
        <translation>キー(&amp;K):</translation>
    </message>
    <message>
        <source>&amp;Redo: repeat the work, in commit order</source>
        <translation>REDO: コミット順に再実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo: take it back, last change first</source>
        <translation>UNDO: 最後の変更から取消し(&amp;U)</translation>
    </message>
    <message>
        <source>A file for each table</source>
        <translation>表ごとに1ファイル</translation>
    </message>
    <message>
        <source>After every</source>
        <translation>指定数ごと</translation>
    </message>
    <message>
        <source>All logged columns</source>
        <translation>記録されたすべての列</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>最後に</translation>
    </message>
    <message>
        <source>Changes:</source>
        <translation>変更:</translation>
    </message>
    <message>
        <source>Co&amp;mmit:</source>
        <translation>コミット(&amp;M):</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>Compress with &amp;zstd</source>
        <translation>zstdで圧縮(&amp;Z)</translation>
    </message>
    <message>
        <source>DD&amp;L, which is otherwise a comment</source>
        <translation>DDL (通常はコメント)(&amp;L)</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>方言</translation>
    </message>
    <message>
        <source>Direction:</source>
        <translation>方向:</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Files of about</source>
        <translation>サイズで分割</translation>
    </message>
    <message>
        <source>Find ro&amp;ws by:</source>
        <translation>行の特定(&amp;W):</translation>
    </message>
    <message>
        <source>Find rows by</source>
        <translation>行の特定方法</translation>
    </message>
    <message>
        <source>Identit&amp;y tables:</source>
        <translation>IDENTITY列の表(&amp;Y):</translation>
    </message>
    <message>
        <source>Identity tables</source>
        <translation>アイデンティティ列のある表</translation>
    </message>
    <message>
        <source>Include:</source>
        <translation>含める:</translation>
    </message>
    <message>
        <source>Key only</source>
        <translation>キーのみ</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Leave it to me</source>
        <translation>手動</translation>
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
        <translation>1ファイル</translation>
    </message>
    <message>
        <source>Other sc&amp;hema:</source>
        <translation>別のスキーマ(&amp;H):</translation>
    </message>
    <message>
        <source>Other schema</source>
        <translation>別のスキーマ</translation>
    </message>
    <message>
        <source>Plain statements, for any client</source>
        <translation>通常の文 (任意のクライアント用)</translation>
    </message>
    <message>
        <source>ROWID, where it holds</source>
        <translation>ROWID (有効な場合)</translation>
    </message>
    <message>
        <source>SQL scripts (*.sql *.sql.zst);;All files (*)</source>
        <translation>SQLスクリプト (*.sql *.sql.zst);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>SQL*Plus or disql: checks each statement</source>
        <translation>SQL*Plus/disql: 各文を検査</translation>
    </message>
    <message>
        <source>Save the Script As</source>
        <translation>名前を付けてスクリプトを保存</translation>
    </message>
    <message>
        <source>Size of each file</source>
        <translation>各ファイルのサイズ</translation>
    </message>
    <message>
        <source>Spl&amp;it:</source>
        <translation>分割(&amp;I):</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Statements for each commit</source>
        <translation>コミットごとの文の数</translation>
    </message>
    <message>
        <source>TABLE=COLUMN,COLUMN; …</source>
        <translation>表=列,列; …</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>実行先</translation>
    </message>
    <message>
        <source>Target &amp;copy:</source>
        <translation>実行先のコピー(&amp;C):</translation>
    </message>
    <message>
        <source>The best that is logged</source>
        <translation>記録された最善の方法</translation>
    </message>
    <message>
        <source>The key cannot be used: %1.</source>
        <translation>キーを使用できません: %1。</translation>
    </message>
    <message>
        <source>To run it on a copy: DATABASE/PDB</source>
        <translation>コピーで実行する場合: データベース/PDB</translation>
    </message>
    <message>
        <source>Transactions that are still &amp;open</source>
        <translation>未完了のトランザクション(&amp;O)</translation>
    </message>
    <message>
        <source>Transactions that span a &amp;gap or damage</source>
        <translation>ギャップや破損をまたぐトランザクション(&amp;G)</translation>
    </message>
    <message>
        <source>What i&amp;s highlighted</source>
        <translation>強調表示中の項目(&amp;S)</translation>
    </message>
    <message>
        <source>Whole transactions, e&amp;ven if a part is chosen</source>
        <translation>一部の選択でもトランザクション全体(&amp;V)</translation>
    </message>
    <message>
        <source>Write a key as TABLE=COLUMN,COLUMN.</source>
        <translation>キーは 表=列,列 の形式で入力してください。</translation>
    </message>
    <message>
        <source>Write another schema as OLD=NEW.</source>
        <translation>別のスキーマは 旧=新 の形式で入力してください。</translation>
    </message>
    <message>
        <source>Also a DROP or TRUNCATE of what it rebuilds</source>
        <translation>再構築した表のDROPやTRUNCATEも実行</translation>
    </message>
    <message>
        <source>COLUMN, TABLE.COLUMN, …</source>
        <translation>列, 表.列, …</translation>
    </message>
    <message>
        <source>Write another table as OLD=NEW.</source>
        <translation>別の表は 旧=新 の形式で入力してください。</translation>
    </message>
    <message>
        <source>Write the columns with commas between them.</source>
        <translation>列はカンマで区切って入力してください。</translation>
    </message>
    <message>
        <source>Other table</source>
        <translation>別の表</translation>
    </message>
    <message>
        <source>Only columns</source>
        <translation>対象の列</translation>
    </message>
    <message>
        <source>Only columns:</source>
        <translation>対象の列:</translation>
    </message>
    <message>
        <source>Other table:</source>
        <translation>別の表:</translation>
    </message>
</context>
<context>
    <name>ExportScripts</name>
    <message>
        <source>SQL script (*.sql)</source>
        <translation>SQLスクリプト (*.sql)</translation>
    </message>
    <message>
        <source>Save LogMiner Export Script for SQL*Plus…</source>
        <translation>SQL*Plus用LogMinerエクスポート・スクリプトを保存…</translation>
    </message>
    <message>
        <source>Save LogMiner Export Script for disql…</source>
        <translation>disql用LogMinerエクスポート・スクリプトを保存…</translation>
    </message>
    <message>
        <source>Save the LogMiner Export Script</source>
        <translation>LogMinerエクスポート・スクリプトの保存</translation>
    </message>
    <message>
        <source>Save the Script…</source>
        <translation>スクリプトを保存…</translation>
    </message>
</context>
<context>
    <name>FieldColors</name>
    <message>
        <source>A block that cannot be trusted</source>
        <translation>信頼できないブロック</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Columns that supplemental logging has added</source>
        <translation>サプリメンタル・ロギングが追加した列</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>破損</translation>
    </message>
    <message>
        <source>New column values</source>
        <translation>列の新しい値</translation>
    </message>
    <message>
        <source>Old column values</source>
        <translation>列の古い値</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>レコード</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>REDO</translation>
    </message>
    <message>
        <source>Supplemental</source>
        <translation>サプリメンタル</translation>
    </message>
    <message>
        <source>The header of a block</source>
        <translation>ブロックのヘッダー</translation>
    </message>
    <message>
        <source>The header of a record</source>
        <translation>レコードのヘッダー</translation>
    </message>
    <message>
        <source>The vectors of a record take these colours in turn; their headers are stronger</source>
        <translation>レコードのベクトルにはこれらの色が順に付き、ヘッダーは濃く表示されます</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>UNDO</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>ベクトル</translation>
    </message>
</context>
<context>
    <name>FieldTreeModel</name>
    <message>
        <source>Field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Length %1, at %2; in the file at %3</source>
        <translation>長さ%1、位置%2、ファイル内の位置%3</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
</context>
<context>
    <name>FieldTreeView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Expand All</source>
        <translation>すべて展開(&amp;E)</translation>
    </message>
    <message>
        <source>Co&amp;llapse All</source>
        <translation>すべて折りたたむ(&amp;L)</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>表をエクスポート(&amp;T)…</translation>
    </message>
    <message>
        <source>Fields of the record</source>
        <translation>レコードのフィールド</translation>
    </message>
    <message>
        <source>fields</source>
        <translation>フィールド</translation>
    </message>
</context>
<context>
    <name>FileSaver</name>
    <message>
        <source>%1 was not written: %2</source>
        <translation>%1は書き込まれませんでした: %2</translation>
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
        <translation>表をエクスポート(&amp;T)…</translation>
    </message>
    <message>
        <source>Export This &amp;Table…</source>
        <translation>この表をエクスポート(&amp;T)…</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>表のエクスポート</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG画像 (*.png)</translation>
    </message>
    <message>
        <source>Save This Chart as &amp;PNG…</source>
        <translation>このグラフをPNGで保存(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>PNGで保存(&amp;P)…</translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation>グラフの保存</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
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
        <translation>SQLのWHEREと同様の条件、または値から探す語句。
フィールド: %1</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>%1文字目: %2</translation>
    </message>
    <message>
        <source>COLUMN</source>
        <translation>列名</translation>
    </message>
    <message>
        <source>Earlier filters (Down)</source>
        <translation>以前のフィルタ (下矢印)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>フィルタ</translation>
    </message>
    <message>
        <source>Filter, such as %1, or plain words</source>
        <translation>フィルタ (例: %1) または語句</translation>
    </message>
    <message>
        <source>List all logs again</source>
        <translation>すべてのログを再表示</translation>
    </message>
    <message>
        <source>List all times again</source>
        <translation>全期間を再表示</translation>
    </message>
    <message>
        <source>Only from %1 to %2. Click to list all times again.</source>
        <translation>%1から%2までのみ。クリックすると全期間を再表示します。</translation>
    </message>
    <message>
        <source>Only log %1</source>
        <translation>ログ%1のみ</translation>
    </message>
    <message>
        <source>Only log %1 of thread %2</source>
        <translation>スレッド%2のログ%1のみ</translation>
    </message>
    <message>
        <source>SCN %1 – %2</source>
        <translation>SCN %1 – %2</translation>
    </message>
    <message>
        <source>The filter has an error.</source>
        <translation>フィルタにエラーがあります。</translation>
    </message>
</context>
<context>
    <name>FilterSuggestions</name>
    <message>
        <source>Suggestions</source>
        <translation>候補</translation>
    </message>
</context>
<context>
    <name>FindingsModel</name>
    <message>
        <source>Bookmark or filter</source>
        <translation>ブックマーク/フィルタ</translation>
    </message>
    <message>
        <source>Double-click to add a note</source>
        <translation>ダブルクリックでメモを追加</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
</context>
<context>
    <name>GoToBox</name>
    <message>
        <source>&amp;Go To…</source>
        <translation>移動(&amp;G)…</translation>
    </message>
    <message>
        <source>An SCN, a time, an XID in any spelling, an RBA or a ROWID</source>
        <translation>SCN、時刻、任意の表記のXID、RBAまたはROWID</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Go to SCN, time, XID…</source>
        <translation>SCN、時刻、XIDへ移動…</translation>
    </message>
    <message>
        <source>No change in these logs is to this ROWID.</source>
        <translation>これらのログに、このROWIDへの変更はありません。</translation>
    </message>
    <message>
        <source>No change is listed at or after this SCN.</source>
        <translation>このSCN以降に表示されている変更はありません。</translation>
    </message>
    <message>
        <source>No change is listed at or after this time.</source>
        <translation>この時刻以降に表示されている変更はありません。</translation>
    </message>
    <message>
        <source>No record in these logs begins at this RBA.</source>
        <translation>これらのログに、このRBAで始まるレコードはありません。</translation>
    </message>
    <message>
        <source>No transaction in these logs has this XID.</source>
        <translation>これらのログに、このXIDのトランザクションはありません。</translation>
    </message>
    <message>
        <source>This is none of these:
an SCN, like 48211653
a time, like 2026-03-09 14:37 or 14:37
an XID, like 10.12.572 or 0A000C003C020000
an RBA, like 0x0004b4.0000008a.0188
a ROWID, like AAARwWAAYAAAAAOAAA</source>
        <translation>次のいずれでもありません:
SCN (例: 48211653)
時刻 (例: 2026-03-09 14:37、14:37)
XID (例: 10.12.572、0A000C003C020000)
RBA (例: 0x0004b4.0000008a.0188)
ROWID (例: AAARwWAAYAAAAAOAAA)</translation>
    </message>
</context>
<context>
    <name>GrowthChart</name>
    <message numerus="yes">
        <source>%1 changes</source>
        <translation>
            <numerusform>変更%1件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 steps, from SCN %2 to %3</source>
        <translation>
            <numerusform>%1ステップ、SCN %2から%3まで</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 undone</source>
        <translation>取消し%1件</translation>
    </message>
    <message>
        <source>A rollback is among them</source>
        <translation>ロールバックを含みます</translation>
    </message>
    <message>
        <source>Changes that stand after it: %1</source>
        <translation>この後も有効な変更: %1</translation>
    </message>
    <message>
        <source>It changed no rows in these logs.</source>
        <translation>これらのログでは行を変更していません。</translation>
    </message>
    <message>
        <source>Select a transaction to see its work grow, and fall back at each rollback.</source>
        <translation>トランザクションを選択すると、処理量の増加とロールバックによる減少が表示されます。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>処理量</translation>
    </message>
</context>
<context>
    <name>HexBar</name>
    <message>
        <source>As Oracle stores it: -12.5</source>
        <translation>Oracleの格納形式: -12.5</translation>
    </message>
    <message>
        <source>As in CLOB and NVARCHAR2</source>
        <translation>CLOBやNVARCHAR2と同じ形式</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>閉じる (Esc)</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Find the next (Enter)</source>
        <translation>次を検索 (Enter)</translation>
    </message>
    <message>
        <source>Find the previous (Shift+Enter)</source>
        <translation>前を検索 (Shift+Enter)</translation>
    </message>
    <message>
        <source>In hex: 05 01</source>
        <translation>16進: 05 01</translation>
    </message>
    <message>
        <source>In the database&apos;s character set</source>
        <translation>データベースの文字セット</translation>
    </message>
    <message>
        <source>Not an offset</source>
        <translation>オフセットではありません</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>Offset in hex: 1f0, or +10</source>
        <translation>16進オフセット: 1f0、+10</translation>
    </message>
    <message>
        <source>Offset in hex: 1f00, +10, or block 40</source>
        <translation>16進オフセット: 1f00、+10、block 40</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>The bytes are from 0 to %1</source>
        <translation>バイトの範囲は0から%1です</translation>
    </message>
    <message>
        <source>UTF-16</source>
        <translation>UTF-16</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>検索対象</translation>
    </message>
</context>
<context>
    <name>HexFinder</name>
    <message>
        <source>At %1</source>
        <translation>位置%1</translation>
    </message>
    <message>
        <source>At %1, from the end</source>
        <translation>位置%1 (末尾から再開)</translation>
    </message>
    <message>
        <source>At %1, from the start</source>
        <translation>位置%1 (先頭から再開)</translation>
    </message>
    <message>
        <source>Not a value of a NUMBER</source>
        <translation>NUMBERの値ではありません</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>見つかりません: %1</translation>
    </message>
    <message>
        <source>Not in the database&apos;s character set</source>
        <translation>データベースの文字セットにありません</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>検索中… %1%</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止しました</translation>
    </message>
    <message>
        <source>Type pairs of hex digits</source>
        <translation>16進数を2桁ずつ入力してください</translation>
    </message>
</context>
<context>
    <name>HexPages</name>
    <message>
        <source>The file has shrunk since it was opened.</source>
        <translation>ファイルを開いた後にサイズが小さくなりました。</translation>
    </message>
</context>
<context>
    <name>HexView</name>
    <message numerus="yes">
        <source>%1 bytes at %2</source>
        <translation>
            <numerusform>%2から%1バイト</numerusform>
        </translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Copy as &amp;Dump</source>
        <translation>ダンプとしてコピー(&amp;D)</translation>
    </message>
    <message>
        <source>Copy as &amp;Hex</source>
        <translation>16進でコピー(&amp;H)</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>テキストとしてコピー(&amp;T)</translation>
    </message>
    <message>
        <source>Select %1 at most to copy it.</source>
        <translation>コピーできるのは%1までです。</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
</context>
<context>
    <name>Highlight</name>
    <message>
        <source>What is highlighted stands for no change.</source>
        <translation>強調表示中の項目に対応する変更はありません。</translation>
    </message>
</context>
<context>
    <name>HistoryPane</name>
    <message>
        <source>%1
Known from an earlier change.</source>
        <translation>%1
以前の変更から分かった値です。</translation>
    </message>
    <message numerus="yes">
        <source>%1 changes to %2 different rows, which had this key or ROWID in turn.</source>
        <translation>
            <numerusform>このキーまたはROWIDを順に持った%2個の異なる行への変更が%1件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>A key finds only changes that log it. Try the ROWID, or open the logs of another period.</source>
        <translation>キーで見つかるのは、そのキーが記録された変更のみです。ROWIDを試すか、別の期間のログを開いてください。</translation>
    </message>
    <message>
        <source>As the first change in the logs found it.</source>
        <translation>ログ内の最初の変更の直前の状態です。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Changes to this row: %1.</source>
        <translation>この行への変更: %1件。</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>表をエクスポート(&amp;T)…</translation>
    </message>
    <message>
        <source>Grey values are known from earlier changes; ? is not logged.</source>
        <translation>灰色の値は以前の変更から分かったもので、?は記録がないことを示します。</translation>
    </message>
    <message>
        <source>Key or ROWID</source>
        <translation>キーまたはROWID</translation>
    </message>
    <message>
        <source>Key, such as ID=42, or a ROWID</source>
        <translation>キー (例: ID=42) またはROWID</translation>
    </message>
    <message>
        <source>Not logged</source>
        <translation>記録なし</translation>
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
        <translation>変更を選択して「分析 &gt; この行の履歴」を選ぶか、上に表とキーを入力してください。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>That names no row</source>
        <translation>これでは行を特定できません</translation>
    </message>
    <message>
        <source>The highlighted version is the row before its first change.</source>
        <translation>強調表示中のバージョンは、最初の変更より前の行です。</translation>
    </message>
    <message>
        <source>The logs hold no change to such a row</source>
        <translation>ログにその行への変更はありません</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー</translation>
    </message>
    <message>
        <source>Versions of the row</source>
        <translation>行のバージョン</translation>
    </message>
    <message>
        <source>Which row?</source>
        <translation>どの行ですか</translation>
    </message>
    <message>
        <source>after lost redo</source>
        <translation>REDO欠落の後</translation>
    </message>
    <message>
        <source>before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>by rollback</source>
        <translation>ロールバックによる</translation>
    </message>
    <message>
        <source>no commit seen</source>
        <translation>コミット未確認</translation>
    </message>
    <message>
        <source>row history</source>
        <translation>行の履歴</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>取消し済</translation>
    </message>
    <message>
        <source>Restore This Version…</source>
        <translation>このバージョンを復元…</translation>
    </message>
    <message>
        <source>Make a script that undoes the later changes to this row</source>
        <translation>この行のその後の変更を取り消すスクリプトを作成します</translation>
    </message>
    <message>
        <source>Only the first versions are shown; Export Table saves all.</source>
        <translation>最初のバージョンのみ表示しています。「表をエクスポート」ですべて保存できます。</translation>
    </message>
</context>
<context>
    <name>ImageView</name>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
</context>
<context>
    <name>ImportMessages</name>
    <message>
        <source>A dictionary adds keys and exact types.</source>
        <translation>ディクショナリがあれば、キーと正確な型が加わります。</translation>
    </message>
    <message>
        <source>Assume 1950 to 2049, Midnight and AM</source>
        <translation>1950～2049年、午前0時、午前とみなす</translation>
    </message>
    <message>
        <source>CR LF, as on Windows</source>
        <translation>CR LF (Windows形式)</translation>
    </message>
    <message>
        <source>Choose the Encoding…</source>
        <translation>エンコーディングを選択…</translation>
    </message>
    <message>
        <source>It lacks some columns.</source>
        <translation>一部の列がありません。</translation>
    </message>
    <message>
        <source>LF, as on Unix</source>
        <translation>LF (Unix形式)</translation>
    </message>
    <message>
        <source>Load a Dictionary…</source>
        <translation>ディクショナリをロード…</translation>
    </message>
    <message>
        <source>Show What That Costs</source>
        <translation>影響を表示</translation>
    </message>
    <message>
        <source>Some dates lack their century, their time of day, or AM and PM, so scripts leave those changes out. Export again with full formats, or accept values that may be wrong.</source>
        <translation>一部の日付に世紀、時刻、または午前/午後の区別がないため、それらの変更はスクリプトから除外されます。完全な書式で再エクスポートするか、誤っている可能性のある値を受け入れてください。</translation>
    </message>
    <message>
        <source>Some deleted rows may be logged only in part, so scripts will not put them back. Was RLOG_APPEND_LOGIC set to 2?</source>
        <translation>削除された行の一部は部分的にしか記録されていない可能性があるため、スクリプトでは戻しません。RLOG_APPEND_LOGICは2に設定されていましたか。</translation>
    </message>
    <message>
        <source>This is a LogMiner export from %1: it has statements, but no redo bytes.</source>
        <translation>これは%1のLogMinerエクスポートです。文はありますが、REDOのバイトはありません。</translation>
    </message>
    <message>
        <source>Which day is %1? Until you choose, the times shown are a guess.</source>
        <translation>%1はどの日付ですか。選択するまで、表示される時刻は推定です。</translation>
    </message>
    <message>
        <source>Which encoding has %1? Until you choose, its names are not used.</source>
        <translation>%1のエンコーディングはどれですか。選択するまで、その中の名前は使用されません。</translation>
    </message>
    <message>
        <source>Which encoding has this export? Until you choose, its statements are not read.</source>
        <translation>このエクスポートのエンコーディングはどれですか。選択するまで、その文は読み込まれません。</translation>
    </message>
    <message>
        <source>Which line breaks do the values have in the database? The file does not tell. Until you choose, scripts leave those changes out.</source>
        <translation>データベース内の値の改行コードはどれですか。ファイルからは分かりません。選択するまで、それらの変更はスクリプトから除外されます。</translation>
    </message>
    <message>
        <source>Yes, Rows Are Whole</source>
        <translation>はい、行は完全です</translation>
    </message>
</context>
<context>
    <name>JobSlot</name>
    <message>
        <source>out of memory</source>
        <translation>メモリー不足</translation>
    </message>
    <message>
        <source>unknown error</source>
        <translation>不明なエラー</translation>
    </message>
</context>
<context>
    <name>LaneChart</name>
    <message numerus="yes">
        <source>%1 other transactions</source>
        <translation>
            <numerusform>他のトランザクション%1件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2 drawn</source>
        <translation>%1、うち%2件を表示</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>Select a transaction to see which others ran at the same time.</source>
        <translation>トランザクションを選択すると、同時に実行されていたものが表示されます。</translation>
    </message>
    <message>
        <source>no other transaction</source>
        <translation>他のトランザクションなし</translation>
    </message>
    <message>
        <source>Concurrent transactions</source>
        <translation>同時実行トランザクション</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>As the &amp;System</source>
        <translation>システムに合わせる(&amp;S)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>今すぐ再起動</translation>
    </message>
    <message>
        <source>The language changes at the next start. A restart opens the same files again.</source>
        <translation>言語は次回の起動時に切り替わります。再起動すると同じファイルが再び開かれます。</translation>
    </message>
    <message>
        <source>Translated by a language model</source>
        <translation>言語モデルによる翻訳</translation>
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
        <translation>列をリセット(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>並替え(&amp;S)</translation>
    </message>
    <message>
        <source>Column titles</source>
        <translation>列見出し</translation>
    </message>
</context>
<context>
    <name>ListPane</name>
    <message>
        <source>&amp;Filter by</source>
        <translation>フィルタ条件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Filter by Another Value</source>
        <translation>別の値でフィルタ(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to Its Compensation</source>
        <translation>補償へ移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Go to the Undone Change</source>
        <translation>取り消された変更へ移動(&amp;G)</translation>
    </message>
    <message>
        <source>Change the filter, or clear it.</source>
        <translation>フィルタを変更するか、クリアしてください。</translation>
    </message>
    <message>
        <source>Change the filter, or show all logs again.</source>
        <translation>フィルタを変更するか、すべてのログを再表示してください。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Click its bar again to show all logs.</source>
        <translation>バーをもう一度クリックすると、すべてのログが表示されます。</translation>
    </message>
    <message>
        <source>Drag another on the timeline, or press Esc there.</source>
        <translation>タイムラインで別の範囲をドラッグするか、そこでEscを押してください。</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>表をエクスポート(&amp;T)…</translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation>%1でフィルタ</translation>
    </message>
    <message>
        <source>No row changes in this range</source>
        <translation>この範囲に行変更はありません</translation>
    </message>
    <message>
        <source>No transaction has ended so far</source>
        <translation>終了したトランザクションはまだありません</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>フィルタに一致するものはありません</translation>
    </message>
    <message>
        <source>Nothing was committed</source>
        <translation>コミットされたものはありません</translation>
    </message>
    <message>
        <source>Open the logs of another period.</source>
        <translation>別の期間のログを開いてください。</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>ログを読み込んでいます…</translation>
    </message>
    <message>
        <source>Rows appear as they are found.</source>
        <translation>行は見つかり次第表示されます。</translation>
    </message>
    <message>
        <source>The filter does not fit these tables</source>
        <translation>フィルタがこれらの表に合いません</translation>
    </message>
    <message>
        <source>Their changes are on the Changes tab already.</source>
        <translation>それらの変更は、すでに「変更」タブに表示されています。</translation>
    </message>
    <message>
        <source>These changes belong to no known transaction</source>
        <translation>これらの変更は既知のトランザクションに属していません</translation>
    </message>
    <message>
        <source>These logs hold no row changes</source>
        <translation>これらのログに行変更はありません</translation>
    </message>
    <message>
        <source>They are on the Changes tab.</source>
        <translation>「変更」タブに表示されています。</translation>
    </message>
    <message>
        <source>This log holds no row changes</source>
        <translation>このログに行変更はありません</translation>
    </message>
    <message>
        <source>To see all that happened, turn off View &gt; Net Effect.</source>
        <translation>すべてを見るには、「表示 &gt; 最終結果」をオフにしてください。</translation>
    </message>
    <message>
        <source>Transaction Ch&amp;arts</source>
        <translation>トランザクションのグラフ(&amp;A)</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>トランザクション</translation>
    </message>
    <message>
        <source>There are only system changes</source>
        <translation>システムによる変更しかありません</translation>
    </message>
    <message>
        <source>To see them, choose View &gt; System Changes.</source>
        <translation>表示するには、「表示 &gt; システムによる変更」を選んでください。</translation>
    </message>
    <message>
        <source>Show the work of the selected transaction, and the concurrent transactions</source>
        <translation>選択したトランザクションの処理量と、同時実行トランザクションを表示します</translation>
    </message>
</context>
<context>
    <name>LogBarsPainter</name>
    <message>
        <source>%1 dict.</source>
        <translation>%1 辞書</translation>
    </message>
    <message>
        <source>%1 dictionary</source>
        <translation>%1 ディクショナリ</translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation>%1 オープン</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>ギャップ</translation>
    </message>
</context>
<context>
    <name>LogSetCommands</name>
    <message>
        <source>&amp;Add Logs…</source>
        <translation>ログを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Logs</source>
        <translation>ログの追加</translation>
    </message>
    <message>
        <source>Follo&amp;w New Redo</source>
        <translation>新しいREDOを追跡(&amp;W)</translation>
    </message>
    <message>
        <source>Re&amp;move Logs…</source>
        <translation>ログを除外(&amp;M)…</translation>
    </message>
    <message>
        <source>Watch the open folders and the current online log, and show new changes as they are written</source>
        <translation>開いているフォルダと現行のオンライン・ログを監視し、新しい変更を書き込まれ次第表示します</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>A background job failed, so the window may not show everything: %1</source>
        <translation>バックグラウンド処理が失敗したため、ウィンドウの表示が欠けている可能性があります: %1</translation>
    </message>
    <message>
        <source>Names that you typed in are not saved. To keep them, cancel, and choose Dictionary &gt; Save Typed-in Names while their logs are open.</source>
        <translation>入力した名前が保存されていません。残すには、キャンセルして、対象のログを開いた状態で「ディクショナリ &gt; 入力した名前を保存」を選んでください。</translation>
    </message>
    <message>
        <source>Quit Redoscope</source>
        <translation>Redoscopeの終了</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1に保存しました</translation>
    </message>
    <message>
        <source>Synthetic sample</source>
        <translation>合成サンプル</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>このページ内を検索</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>進む</translation>
    </message>
    <message>
        <source>Redoscope Manual (in English)</source>
        <translation>Redoscopeマニュアル（英語）</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Answers</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>一覧をクリア(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dictionary</source>
        <translation>ディクショナリ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使った項目(&amp;R)</translation>
    </message>
    <message>
        <source>Pa&amp;nes</source>
        <translation>ペイン(&amp;N)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>テーマ(&amp;H)</translation>
    </message>
    <message>
        <source>T&amp;imeline</source>
        <translation>タイムライン(&amp;I)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>復元(&amp;R)</translation>
    </message>
</context>
<context>
    <name>MinuteChart</name>
    <message numerus="yes">
        <source>%1 changes</source>
        <translation>
            <numerusform>変更%1件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2 min from %3</source>
        <translation>%3からの%2分間に%1</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>ピーク: %1</translation>
    </message>
    <message>
        <source>Redo over time</source>
        <translation>REDO量の推移</translation>
    </message>
</context>
<context>
    <name>NamingDialog</name>
    <message>
        <source>&amp;Add Column</source>
        <translation>列を追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>所有者(&amp;O):</translation>
    </message>
    <message>
        <source>&amp;Remove Last</source>
        <translation>最後の列を削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>表(&amp;T):</translation>
    </message>
    <message>
        <source>All types are confirmed. Scripts will use these names and types as you gave them.</source>
        <translation>すべての型が確認済です。スクリプトは、指定された名前と型をそのまま使います。</translation>
    </message>
    <message>
        <source>As in SQL, a name is taken in capitals unless it is in double quotes.</source>
        <translation>SQLと同様に、二重引用符で囲まない名前は大文字として扱われます。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Changes read for values: %1 of %2</source>
        <translation>値を読み取った変更: %1 / %2</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns without a name: %1 of %2. Scripts leave out the changes that have them.</source>
        <translation>名前のない列: %1 / %2。これらを含む変更はスクリプトから除外されます。</translation>
    </message>
    <message>
        <source>Con&amp;firm All Types</source>
        <translation>すべての型を確認済にする(&amp;F)</translation>
    </message>
    <message>
        <source>Forget These Names</source>
        <translation>これらの名前を破棄</translation>
    </message>
    <message>
        <source>Give the table a name. The rest can follow later.</source>
        <translation>表に名前を付けてください。残りは後からでもかまいません。</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>%1に名前を付ける</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>所有者: %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>ログを読み込んでいます…</translation>
    </message>
    <message>
        <source>Rows do not store trailing NULLs, so the table can have more columns.</source>
        <translation>行には末尾のNULLが格納されないため、表にはさらに列がある可能性があります。</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>表: %1</translation>
    </message>
    <message>
        <source>The logs cannot be read: %1</source>
        <translation>ログを読み取れません: %1</translation>
    </message>
    <message>
        <source>Types that are guesses: %1 of %2. Scripts leave this table out until all are confirmed.</source>
        <translation>推定の型: %1 / %2。すべて確認されるまで、この表はスクリプトから除外されます。</translation>
    </message>
    <message>
        <source>Use These Names</source>
        <translation>これらの名前を使用</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>省略可</translation>
    </message>
</context>
<context>
    <name>NamingPreview</name>
    <message>
        <source>No rows to show</source>
        <translation>表示する行がありません</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Preview of rows</source>
        <translation>行のプレビュー</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>ログを読み込んでいます…</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>REDO</translation>
    </message>
    <message>
        <source>The logs hold no values of this object that can be read.</source>
        <translation>ログに、このオブジェクトの読取り可能な値はありません。</translation>
    </message>
    <message>
        <source>There is no preview</source>
        <translation>プレビューはありません</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>UNDO</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>記録なし</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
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
        <translation>進む(&amp;W)</translation>
    </message>
</context>
<context>
    <name>OptionControls</name>
    <message>
        <source>On the command line: %1</source>
        <translation>コマンドラインでは: %1</translation>
    </message>
</context>
<context>
    <name>OracleWaysView</name>
    <message>
        <source>Oracle&apos;s own ways</source>
        <translation>Oracle自体の方法</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy: %1</source>
        <translation>コピー: %1</translation>
    </message>
</context>
<context>
    <name>PagedText</name>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>値は空です。</translation>
    </message>
    <message>
        <source>of %1. Saving takes them all.</source>
        <translation>/ %1。保存時はすべて含まれます。</translation>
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
        <translation>DROPまたはTRUNCATEの直前（なければ末尾）に戻る</translation>
    </message>
    <message>
        <source>SCN or time</source>
        <translation>SCNまたは時刻</translation>
    </message>
    <message>
        <source>An SCN, a date and time, or a time of the same day</source>
        <translation>SCN、日時、または同じ日の時刻</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>時点</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>No SCN or time</source>
        <translation>SCNでも時刻でもありません</translation>
    </message>
</context>
<context>
    <name>PointSlider</name>
    <message>
        <source>Point in time</source>
        <translation>時点</translation>
    </message>
    <message>
        <source>Left and Right go from one commit of the table to the next.</source>
        <translation>左右の矢印キーで、表のコミットを1つずつ移動します。</translation>
    </message>
    <message>
        <source>%1, DDL: %2</source>
        <translation>%1、DDL: %2</translation>
    </message>
    <message>
        <source>Click for the rows just before it</source>
        <translation>クリックすると直前の行を表示します</translation>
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
        <translation>すべて</translation>
    </message>
    <message>
        <source>All transactions that pass the filter</source>
        <translation>フィルタに一致するすべてのトランザクション</translation>
    </message>
    <message>
        <source>At least %1 row changes, or %2 of redo</source>
        <translation>行変更が%1件以上、またはREDOが%2以上</translation>
    </message>
    <message>
        <source>At least %1 seconds from the first record to the last</source>
        <translation>最初のレコードから最後まで%1秒以上</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Ended by a rollback</source>
        <translation>ロールバックで終了</translation>
    </message>
    <message>
        <source>Kinds of transaction</source>
        <translation>トランザクションの種類</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大規模</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>長時間</translation>
    </message>
    <message>
        <source>N&amp;et Effect</source>
        <translation>最終結果(&amp;E)</translation>
    </message>
    <message>
        <source>Neither committed nor rolled back in these logs</source>
        <translation>これらのログではコミットもロールバックもされていません</translation>
    </message>
    <message>
        <source>Net effect</source>
        <translation>最終結果</translation>
    </message>
    <message>
        <source>Only what committed transactions left behind, in place of all that happened (%1)</source>
        <translation>すべての経過ではなく、コミット済トランザクションが残した結果のみ (%1)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Partly rolled back</source>
        <translation>部分ロールバック</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>ロールバック</translation>
    </message>
    <message>
        <source>With a rollback to a savepoint, or a statement that failed</source>
        <translation>セーブポイントへのロールバック、または失敗した文を含みます</translation>
    </message>
</context>
<context>
    <name>ProblemListModel</name>
    <message>
        <source>Code: %1</source>
        <translation>コード: %1</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>ブロック%1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
</context>
<context>
    <name>ProblemsPane</name>
    <message>
        <source>Every row of the export was understood.</source>
        <translation>エクスポートのすべての行を解釈できました。</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>No problems so far</source>
        <translation>今のところ問題なし</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>The logs are still being read.</source>
        <translation>ログをまだ読み込んでいます。</translation>
    </message>
    <message>
        <source>The logs have no gaps and no damage, and all user data was decoded.</source>
        <translation>ログにギャップや破損はなく、すべてのユーザー・データをデコードしました。</translation>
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
        <translation>V$LOGMNR_CONTENTSに対するSELECT。Ctrl+Spaceで名前を補完します。</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>補完候補</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>問合せ</translation>
    </message>
</context>
<context>
    <name>QueryLibrary</name>
    <message>
        <source>Archived redo by the hour</source>
        <translation>時間ごとのアーカイブREDO</translation>
    </message>
    <message>
        <source>Changes to users&apos; tables</source>
        <translation>ユーザー表への変更</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>One column, before and after</source>
        <translation>1つの列の変更前と変更後</translation>
    </message>
    <message>
        <source>The busiest tables</source>
        <translation>変更の多い表</translation>
    </message>
    <message>
        <source>The largest transactions</source>
        <translation>最大のトランザクション</translation>
    </message>
    <message>
        <source>The logs and their gaps</source>
        <translation>ログとそのギャップ</translation>
    </message>
    <message>
        <source>Who deleted what</source>
        <translation>誰が何を削除したか</translation>
    </message>
</context>
<context>
    <name>QueryOptionsPanel</name>
    <message>
        <source>A line for each column of a statement</source>
        <translation>文の列ごとに改行します</translation>
    </message>
    <message>
        <source>A long statement goes on in further rows, marked by CSF</source>
        <translation>長い文は後続の行に続き、CSFで示されます</translation>
    </message>
    <message>
        <source>DDL is always followed. With this, a missing log is an error.</source>
        <translation>DDLは常に追跡されます。これを指定すると、ログの欠落はエラーになります。</translation>
    </message>
    <message>
        <source>Damage gives a CORRUPTED_BLOCKS row. Without this, it ends the query.</source>
        <translation>破損はCORRUPTED_BLOCKS行になります。指定しない場合、問合せは終了します。</translation>
    </message>
    <message>
        <source>End SCN</source>
        <translation>終了SCN</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>終了時刻</translation>
    </message>
    <message>
        <source>From SCN</source>
        <translation>開始SCN</translation>
    </message>
    <message>
        <source>From Timeline</source>
        <translation>タイムラインから</translation>
    </message>
    <message>
        <source>From time</source>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>No Bounds</source>
        <translation>範囲指定なし</translation>
    </message>
    <message>
        <source>No ROWID in WHERE. A statement can then match other rows too.</source>
        <translation>WHEREにROWIDを含めません。文が他の行にも一致することがあります。</translation>
    </message>
    <message>
        <source>No semicolon after a statement</source>
        <translation>文の後にセミコロンを付けません</translation>
    </message>
    <message>
        <source>Only the names that the logs themselves hold</source>
        <translation>ログ自体に含まれる名前のみ</translation>
    </message>
    <message>
        <source>Only what committed transactions left behind, each whole, in commit order</source>
        <translation>コミット済トランザクションが残した結果のみを、まとめてコミット順に表示します</translation>
    </message>
    <message>
        <source>Options of the query</source>
        <translation>問合せのオプション</translation>
    </message>
    <message>
        <source>SCN bounds</source>
        <translation>SCN範囲</translation>
    </message>
    <message>
        <source>Split at 4,000 bytes</source>
        <translation>4,000バイトで分割</translation>
    </message>
    <message>
        <source>Start SCN</source>
        <translation>開始SCN</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>開始時刻</translation>
    </message>
    <message>
        <source>Take the range that is marked on the timeline</source>
        <translation>タイムラインで指定した範囲を使います</translation>
    </message>
    <message>
        <source>The loaded dictionary stands in for the catalog, as it does by default</source>
        <translation>デフォルトと同様に、ロード済のディクショナリをカタログの代わりに使います</translation>
    </message>
    <message>
        <source>YYYY-MM-DD HH:MM:SS</source>
        <translation>YYYY-MM-DD HH:MM:SS</translation>
    </message>
    <message>
        <source>any</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>%1なし</translation>
    </message>
    <message>
        <source>time bounds</source>
        <translation>時刻範囲</translation>
    </message>
    <message>
        <source>to</source>
        <translation>～</translation>
    </message>
    <message>
        <source>“%1” is not a time like 2026-03-07 14:30.</source>
        <translation>「%1」は2026-03-07 14:30のような時刻ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not an SCN.</source>
        <translation>「%1」はSCNではありません。</translation>
    </message>
</context>
<context>
    <name>QueryResultPane</name>
    <message>
        <source>%1 from the part of the logs that was indexed</source>
        <translation>%1 (ログの索引付け済の部分から)</translation>
    </message>
    <message>
        <source>%1 in %2 s</source>
        <translation>%1 (%2秒)</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows</source>
        <translation>
            <numerusform>%1行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far. Open transactions have no START row and no user yet.</source>
        <translation>現在%1。未完了のトランザクションには、START行とユーザーがまだありません。</translation>
    </message>
    <message>
        <source>%1, but not all could be read: %2</source>
        <translation>%1。ただし一部を読み取れませんでした: %2</translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation>値をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>取り消されました</translation>
    </message>
    <message>
        <source>Cancelled after %1</source>
        <translation>%1で取り消されました</translation>
    </message>
    <message>
        <source>Conditions on SCN, XID, owner, table and operation make a query fast.</source>
        <translation>SCN、XID、所有者、表、操作の条件を付けると問合せが速くなります。</translation>
    </message>
    <message>
        <source>Copy &amp;Row</source>
        <translation>行をコピー(&amp;R)</translation>
    </message>
    <message>
        <source>Export All Rows of the &amp;Query…</source>
        <translation>問合せの全行をエクスポート(&amp;Q)…</translation>
    </message>
    <message>
        <source>Names in quotes are compared exactly, and are mostly in upper case. The options and bounds narrow the view too.</source>
        <translation>引用符内の名前は厳密に比較され、通常は大文字です。オプションと範囲もビューを絞り込みます。</translation>
    </message>
    <message>
        <source>No query has been run</source>
        <translation>問合せはまだ実行されていません</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>行がありません</translation>
    </message>
    <message>
        <source>Only the first %1 are shown. Export writes them all.</source>
        <translation>先頭の%1のみ表示しています。エクスポートではすべて書き込まれます。</translation>
    </message>
    <message>
        <source>Result of the query</source>
        <translation>問合せの結果</translation>
    </message>
    <message>
        <source>Rows appear as they are found.</source>
        <translation>行は見つかり次第表示されます。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>Running… %1</source>
        <translation>実行中… %1</translation>
    </message>
    <message>
        <source>The logs are still being indexed</source>
        <translation>ログをまだ索引付けしています</translation>
    </message>
    <message>
        <source>The query has no answer</source>
        <translation>問合せの結果を得られません</translation>
    </message>
    <message>
        <source>The query runs as soon as that is done.</source>
        <translation>終わり次第、問合せを実行します。</translation>
    </message>
    <message>
        <source>Type a LogMiner query above, or pick one from Examples, and press Ctrl+Enter.</source>
        <translation>上にLogMinerの問合せを入力するか「例」から選び、Ctrl+Enterを押してください。</translation>
    </message>
    <message>
        <source>query</source>
        <translation>問合せ</translation>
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
        <translation>履歴をクリア</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Export &amp;V$LOGMNR_CONTENTS…</source>
        <translation>&amp;V$LOGMNR_CONTENTSをエクスポート…</translation>
    </message>
    <message>
        <source>Export V$LOGMNR_CONTENTS</source>
        <translation>V$LOGMNR_CONTENTSのエクスポート</translation>
    </message>
    <message>
        <source>Export V$LOGMNR_CONTENTS with %1</source>
        <translation>V$LOGMNR_CONTENTSのエクスポート (%1)</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Queries to start from</source>
        <translation>出発点となる問合せ</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Run the query, or its selected part (Ctrl+Enter)</source>
        <translation>問合せ、またはその選択部分を実行します (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>SQLite database (*.sqlite)</source>
        <translation>SQLiteデータベース (*.sqlite)</translation>
    </message>
    <message>
        <source>Stop the query, and keep the rows so far (Esc)</source>
        <translation>問合せを停止し、取得済の行は残します (Esc)</translation>
    </message>
    <message>
        <source>The options and bounds of START_LOGMNR</source>
        <translation>START_LOGMNRのオプションと範囲</translation>
    </message>
    <message>
        <source>The queries that were run last</source>
        <translation>最近実行した問合せ</translation>
    </message>
    <message>
        <source>Write the result, or the whole view, to a file</source>
        <translation>結果またはビュー全体をファイルに書き込みます</translation>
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
        <translation>%1ほか%2件</translation>
    </message>
</context>
<context>
    <name>RecordPane</name>
    <message numerus="yes">
        <source>%1 at %2, %3 bytes, in %4</source>
        <translation>
            <numerusform>%1、位置%2、%3バイト、%4</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2の%1</translation>
    </message>
    <message>
        <source>&amp;Find in Bytes…</source>
        <translation>バイトを検索(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Whole Log in Hex</source>
        <translation>ログ全体を16進で表示(&amp;W)</translation>
    </message>
    <message>
        <source>An export has no redo bytes</source>
        <translation>エクスポートにREDOのバイトはありません</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>ブロック%1</translation>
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
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>前を検索(&amp;V)</translation>
    </message>
    <message>
        <source>Go to &amp;Offset…</source>
        <translation>オフセットへ移動(&amp;O)…</translation>
    </message>
    <message>
        <source>Its closing record</source>
        <translation>終了レコード</translation>
    </message>
    <message>
        <source>Its last record in these logs</source>
        <translation>これらのログでの最後のレコード</translation>
    </message>
    <message>
        <source>Next record of this change</source>
        <translation>この変更の次のレコード</translation>
    </message>
    <message>
        <source>No record selected</source>
        <translation>レコードが選択されていません</translation>
    </message>
    <message>
        <source>Previous record of this change</source>
        <translation>この変更の前のレコード</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>レコード</translation>
    </message>
    <message>
        <source>Record %1 of %2</source>
        <translation>レコード%1 / %2</translation>
    </message>
    <message>
        <source>Select a change or a transaction to see its fields and its bytes, or choose Whole log.</source>
        <translation>変更またはトランザクションを選択するとフィールドとバイトが表示されます。「ログ全体」も選べます。</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>The record cannot be read</source>
        <translation>レコードを読み取れません</translation>
    </message>
    <message>
        <source>The record cannot be shown</source>
        <translation>レコードを表示できません</translation>
    </message>
    <message>
        <source>V$LOGMNR_CONTENTS holds the statements, but not the records that they were made from. Open the redo logs themselves to see fields and bytes.</source>
        <translation>V$LOGMNR_CONTENTSには文はありますが、元のレコードはありません。フィールドとバイトを見るには、REDOログ自体を開いてください。</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>ログ全体</translation>
    </message>
</context>
<context>
    <name>RemoveLogsDialog</name>
    <message>
        <source>%1 of %2 logs will be left out. The files are not deleted.</source>
        <translation>%2個のログのうち%1個を除外します。ファイルは削除されません。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>At least one log has to stay open.</source>
        <translation>少なくとも1つのログは開いたままにする必要があります。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>From</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Open logs</source>
        <translation>開いているログ</translation>
    </message>
    <message>
        <source>Remove Logs</source>
        <translation>ログの除外</translation>
    </message>
    <message>
        <source>Select the logs to leave out. The files are not deleted.</source>
        <translation>除外するログを選択してください。ファイルは削除されません。</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>順序番号</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>スレッド</translation>
    </message>
    <message>
        <source>never used</source>
        <translation>未使用</translation>
    </message>
</context>
<context>
    <name>ReportPreview</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Blanked</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Bytes of the report</source>
        <translation>レポートのバイト</translation>
    </message>
    <message>
        <source>Bytes of unknown meaning, or not needed</source>
        <translation>意味が不明、または不要なバイト</translation>
    </message>
    <message>
        <source>Bytes that did not decode</source>
        <translation>デコードできなかったバイト</translation>
    </message>
    <message>
        <source>Column values</source>
        <translation>列の値</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>DDL text</source>
        <translation>DDLテキスト</translation>
    </message>
    <message>
        <source>Decodes</source>
        <translation>デコード結果</translation>
    </message>
    <message>
        <source>Differently</source>
        <translation>異なる</translation>
    </message>
    <message>
        <source>Index keys</source>
        <translation>索引キー</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>LOB and XML data</source>
        <translation>LOBとXMLのデータ</translation>
    </message>
    <message>
        <source>Lengths, NULLs and column numbers</source>
        <translation>長さ、NULL、列番号</translation>
    </message>
    <message>
        <source>Login details</source>
        <translation>ログイン情報</translation>
    </message>
    <message>
        <source>Made anew</source>
        <translation>新規作成</translation>
    </message>
    <message>
        <source>Object and transaction names</source>
        <translation>オブジェクト名とトランザクション名</translation>
    </message>
    <message>
        <source>Opcodes</source>
        <translation>オペコード</translation>
    </message>
    <message>
        <source>Opcodes, flags, SCNs, ids and addresses</source>
        <translation>オペコード、フラグ、SCN、ID、アドレス</translation>
    </message>
    <message>
        <source>Overwritten</source>
        <translation>上書き</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>パディング</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>レコード</translation>
    </message>
    <message>
        <source>Records of the report</source>
        <translation>レポートのレコード</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>同じ</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>処理</translation>
    </message>
    <message>
        <source>What the report holds</source>
        <translation>レポートの内容</translation>
    </message>
    <message>
        <source>a stand-in of the same length</source>
        <translation>同じ長さの代替値</translation>
    </message>
    <message>
        <source>as in your log</source>
        <translation>元のログのまま</translation>
    </message>
    <message>
        <source>what makes the file a log</source>
        <translation>ファイルをログとして成立させる部分</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>ゼロ</translation>
    </message>
    <message>
        <source>File, block and LWN headers</source>
        <translation>ファイル、ブロック、LWNのヘッダー</translation>
    </message>
</context>
<context>
    <name>RestoreAction</name>
    <message>
        <source>Bring back what the logs hold of the lost data, and see Oracle&apos;s own ways</source>
        <translation>失われたデータのうちログにあるものを戻し、Oracle自体の方法を表示します</translation>
    </message>
</context>
<context>
    <name>RestoreCommands</name>
    <message>
        <source>Restore This &amp;Table…</source>
        <translation>この表を復元(&amp;T)…</translation>
    </message>
    <message>
        <source>Restore the Dropped &amp;Column…</source>
        <translation>削除された列を復元(&amp;C)…</translation>
    </message>
    <message>
        <source>Restore to a &amp;Side Table…</source>
        <translation>別表に復元(&amp;S)…</translation>
    </message>
    <message>
        <source>Restore This &amp;Version…</source>
        <translation>このバージョンを復元(&amp;V)…</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>What the dictionary cannot tell</source>
        <translation>ディクショナリからは分からないこと</translation>
    </message>
    <message>
        <source>Show &amp;Rows</source>
        <translation>行を表示(&amp;R)</translation>
    </message>
    <message>
        <source>Restore Rows</source>
        <translation>行の復元</translation>
    </message>
    <message>
        <source>Close this dialog, and show the rows in the Data tab</source>
        <translation>このダイアログを閉じ、行を「データ」タブに表示します</translation>
    </message>
    <message>
        <source>Ways to restore</source>
        <translation>復元の方法</translation>
    </message>
    <message>
        <source>Oracle&apos;s Own &amp;Ways</source>
        <translation>Oracle自体の方法(&amp;W)</translation>
    </message>
    <message>
        <source>Making the script…</source>
        <translation>スクリプトを作成しています…</translation>
    </message>
    <message>
        <source>Reading the rows…</source>
        <translation>行を読み込んでいます…</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>復元: %1</translation>
    </message>
    <message>
        <source>SQL*Loader commits as it goes. The header of the control file says how to run it, and what to look out for.</source>
        <translation>SQL*Loaderはロードしながらコミットします。実行方法と注意点は制御ファイルのヘッダーにあります。</translation>
    </message>
    <message>
        <source>There is no row to restore.</source>
        <translation>復元する行はありません。</translation>
    </message>
    <message>
        <source>Ready to save. %1</source>
        <translation>保存できます。%1</translation>
    </message>
    <message>
        <source>A refused restore cannot be saved.</source>
        <translation>拒否された復元は保存できません。</translation>
    </message>
    <message numerus="yes">
        <source>It restores %1 rows to %2.</source>
        <translation>
            <numerusform>%1行を%2に復元します。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rows are left out.</source>
        <translation>
            <numerusform>%1行が除外されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Written: %1. %2</source>
        <translation>書き込みました: %1。%2</translation>
    </message>
    <message>
        <source>Change a choice, or press Save, to make the script.</source>
        <translation>選択を変更するか「保存」を押すと、スクリプトを作成します。</translation>
    </message>
    <message>
        <source>The rows have not been read.</source>
        <translation>行はまだ読み取られていません。</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>保存を取り消しました。</translation>
    </message>
    <message>
        <source>The preview was stopped.</source>
        <translation>プレビューを停止しました。</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>このまま保存(&amp;S)</translation>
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
        <translation>列(&amp;L):</translation>
    </message>
    <message>
        <source>Tab&amp;le:</source>
        <translation>表(&amp;L):</translation>
    </message>
    <message>
        <source>The table &amp;itself</source>
        <translation>元の表(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;A side table:</source>
        <translation>別表(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Create the table first</source>
        <translation>先に表を作成(&amp;C)</translation>
    </message>
    <message>
        <source>Also rows that missin&amp;g redo leaves in doubt</source>
        <translation>REDOの欠落で不確かな行も含める(&amp;G)</translation>
    </message>
    <message>
        <source>Trust the table&apos;s defi&amp;nition</source>
        <translation>表の定義を信頼する(&amp;N)</translation>
    </message>
    <message>
        <source>Co&amp;mmit at the end</source>
        <translation>最後にコミット(&amp;M)</translation>
    </message>
    <message>
        <source>A script for SQL*Plus or disql</source>
        <translation>SQL*Plusまたはdisql用のスクリプト</translation>
    </message>
    <message>
        <source>Plain statements, for any client</source>
        <translation>通常の文 (任意のクライアント用)</translation>
    </message>
    <message>
        <source>Files for SQL*Loader</source>
        <translation>SQL*Loader用のファイル</translation>
    </message>
    <message>
        <source>NAME or OWNER.NAME</source>
        <translation>名前 または 所有者.名前</translation>
    </message>
    <message>
        <source>To run it on a copy: DATABASE/PDB</source>
        <translation>コピーで実行する場合: データベース/PDB</translation>
    </message>
    <message numerus="yes">
        <source>Rows were also deleted from %1 other tables. Restore each in turn.</source>
        <translation>
            <numerusform>他の%1個の表からも行が削除されました。1つずつ復元してください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table lost %1 other columns too. Restore each in turn.</source>
        <translation>
            <numerusform>この表は他にも%1個の列を失いました。1つずつ復元してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the side table as NAME or OWNER.NAME.</source>
        <translation>別表は「名前」または「所有者.名前」の形で指定してください。</translation>
    </message>
    <message>
        <source>Name of the side table</source>
        <translation>別表の名前</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Into:</source>
        <translation>復元先:</translation>
    </message>
    <message>
        <source>F&amp;ormat:</source>
        <translation>形式(&amp;O):</translation>
    </message>
    <message>
        <source>&amp;Target copy:</source>
        <translation>対象のコピー(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>フォルダ(&amp;F):</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>ファイル(&amp;F):</translation>
    </message>
    <message>
        <source>Choose an Empty Folder</source>
        <translation>空のフォルダを選択</translation>
    </message>
    <message>
        <source>Save the Script As</source>
        <translation>名前を付けてスクリプトを保存</translation>
    </message>
    <message>
        <source>SQL scripts (*.sql *.sql.zst);;All files (*)</source>
        <translation>SQLスクリプト (*.sql *.sql.zst);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>RestoreOffer</name>
    <message>
        <source>Restore to a Side Table…</source>
        <translation>別表に復元…</translation>
    </message>
    <message>
        <source>Restore This Table…</source>
        <translation>この表を復元…</translation>
    </message>
    <message>
        <source>Restore the Dropped Column…</source>
        <translation>削除された列を復元…</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Stop Preview</source>
        <translation>プレビューを停止</translation>
    </message>
    <message>
        <source>Re&amp;place</source>
        <translation>置換(&amp;P)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>何も書き込まれませんでした。%1</translation>
    </message>
    <message>
        <source>The script could not be made. %1</source>
        <translation>スクリプトを作成できませんでした。%1</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1はすでに存在します。置き換えますか。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>RowGrid</name>
    <message>
        <source>%1, stored as column %2</source>
        <translation>%1、列%2として格納</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation>変更あり。</translation>
    </message>
    <message>
        <source>Double-click to view it or save it.</source>
        <translation>ダブルクリックで表示または保存できます。</translation>
    </message>
    <message>
        <source>From supplemental logging.</source>
        <translation>サプリメンタル・ロギングによる値です。</translation>
    </message>
    <message>
        <source>NULL, since the row does not store this column.</source>
        <translation>行にこの列が格納されていないためNULLです。</translation>
    </message>
    <message>
        <source>Not changed.</source>
        <translation>変更なし。</translation>
    </message>
    <message>
        <source>Shown in hex: %1.</source>
        <translation>16進で表示しています: %1。</translation>
    </message>
    <message>
        <source>The new value.</source>
        <translation>新しい値です。</translation>
    </message>
    <message>
        <source>The old value.</source>
        <translation>古い値です。</translation>
    </message>
    <message>
        <source>The redo does not hold this value.</source>
        <translation>REDOにこの値は含まれていません。</translation>
    </message>
    <message>
        <source>There is no row.</source>
        <translation>行はありません。</translation>
    </message>
    <message>
        <source>Written, with the value that it had.</source>
        <translation>元と同じ値で書き込まれました。</translation>
    </message>
    <message>
        <source>large LOB</source>
        <translation>大きなLOB</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>This change does not log it. It is known from the %1 at SCN %2, %3.</source>
        <translation>この変更には記録がありません。SCN %2 (%3) の%1から分かった値です。</translation>
    </message>
</context>
<context>
    <name>RowGridModel</name>
    <message>
        <source>After</source>
        <translation>変更後</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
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
        <translation>%2の%1、SCN %3の後</translation>
    </message>
    <message>
        <source>%1 of %2, before SCN %3</source>
        <translation>%2の%1、SCN %3の前</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Filter by This</source>
        <translation>これでフィルタ(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;View Value…</source>
        <translation>値を表示(&amp;V)…</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>表をエクスポート(&amp;T)…</translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation>%1でフィルタ</translation>
    </message>
    <message>
        <source>The row before and after</source>
        <translation>変更前と変更後の行</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>&amp;Go to the Change That Logs It</source>
        <translation>この値を記録した変更に移動(&amp;G)</translation>
    </message>
    <message>
        <source>%1 (not logged; known from SCN %2)</source>
        <translation>%1 (記録なし。SCN %2から判明)</translation>
    </message>
</context>
<context>
    <name>RowListView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>(%1 more rows were not copied; export the table to get them all.)</source>
        <translation>
            <numerusform>(残り%1行はコピーされていません。すべて取得するには表をエクスポートしてください。)</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;olumns</source>
        <translation>列(&amp;O)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
</context>
<context>
    <name>RowsChoice</name>
    <message numerus="yes">
        <source>%1 (%2 rows)</source>
        <translation>
            <numerusform>%1 (%2行)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScriptPreview</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>No statements.</source>
        <translation>文はありません。</translation>
    </message>
    <message>
        <source>Preview: the first %1 of %2</source>
        <translation>プレビュー: %2のうち先頭の%1</translation>
    </message>
</context>
<context>
    <name>ScriptReview</name>
    <message numerus="yes">
        <source>%1 changes to %2</source>
        <translation>
            <numerusform>%2への変更%1件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 later transactions changed the same data</source>
        <translation>
            <numerusform>後続のトランザクション%1件が同じデータを変更しています</numerusform>
        </translation>
    </message>
    <message>
        <source>Altered after the logs: tick a table if its columns still fit them</source>
        <translation>ログより後に変更された表: 列がログと合っていればチェックしてください</translation>
    </message>
    <message>
        <source>Later transactions that changed the same data</source>
        <translation>同じデータを変更した後続のトランザクション</translation>
    </message>
    <message>
        <source>Leave them as they are now, and undo the rest.</source>
        <translation>その行は現状のままにし、残りを取り消します。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>中止(&amp;T)</translation>
    </message>
    <message>
        <source>Skip those rows</source>
        <translation>その行をスキップ</translation>
    </message>
    <message>
        <source>U&amp;ndo them too</source>
        <translation>それらも取り消す(&amp;N)</translation>
    </message>
    <message>
        <source>Undo those transactions as a whole, and any that conflict with them in turn.</source>
        <translation>それらのトランザクション全体と、さらにそれらと競合するものを取り消します。</translation>
    </message>
    <message>
        <source>Write no script.</source>
        <translation>スクリプトを作成しません。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか%1件</translation>
    </message>
</context>
<context>
    <name>ScriptScope</name>
    <message numerus="yes">
        <source>%1 changes</source>
        <translation>
            <numerusform>変更%1件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changes to %2</source>
        <translation>
            <numerusform>%2への変更%1件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tables</source>
        <translation>
            <numerusform>%1個の表</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 transactions</source>
        <translation>
            <numerusform>トランザクション%1件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 where %2</source>
        <translation>%1 (条件: %2)</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A script cannot undo DDL.</source>
        <translation>スクリプトではDDLを取り消せません。</translation>
    </message>
    <message>
        <source>DDL is only repeated if you include it.</source>
        <translation>DDLは、含めるよう指定した場合のみ再実行されます。</translation>
    </message>
    <message>
        <source>DDL on %1</source>
        <translation>%1に対するDDL</translation>
    </message>
    <message>
        <source>No change is selected.</source>
        <translation>変更が選択されていません。</translation>
    </message>
    <message>
        <source>No transaction with such changes committed in this range.</source>
        <translation>該当する変更を持つトランザクションは、この範囲ではコミットされていません。</translation>
    </message>
    <message>
        <source>None of these changes gives a statement.</source>
        <translation>これらの変更からは文が生成されません。</translation>
    </message>
    <message>
        <source>System changes are never part of a script.</source>
        <translation>システムの変更はスクリプトに含まれません。</translation>
    </message>
    <message>
        <source>These changes have no commit in the logs.</source>
        <translation>これらの変更のコミットはログにありません。</translation>
    </message>
    <message>
        <source>This work was rolled back, so it changed nothing.</source>
        <translation>この処理はロールバックされたため、何も変更していません。</translation>
    </message>
    <message>
        <source>everything in the logs: %1</source>
        <translation>ログ内のすべて (%1)</translation>
    </message>
    <message>
        <source>no change by a user</source>
        <translation>ユーザーによる変更なし</translation>
    </message>
    <message>
        <source>transaction %1</source>
        <translation>トランザクション%1</translation>
    </message>
    <message>
        <source>transaction %1 by %2</source>
        <translation>%2のトランザクション%1</translation>
    </message>
    <message>
        <source>what was committed in log %1</source>
        <translation>ログ%1でコミットされた処理</translation>
    </message>
    <message>
        <source>what was committed in the timeline&apos;s range</source>
        <translation>タイムラインの範囲でコミットされた処理</translation>
    </message>
    <message>
        <source>what was committed in the timeline&apos;s range of log %1</source>
        <translation>ログ%1のうちタイムラインの範囲でコミットされた処理</translation>
    </message>
    <message>
        <source>work that was rolled back</source>
        <translation>ロールバックされた処理</translation>
    </message>
</context>
<context>
    <name>SqlBox</name>
    <message>
        <source>As LogMiner would show it. For statements that are safe to run, export a script.</source>
        <translation>LogMinerと同じ表示です。安全に実行できる文が必要な場合は、スクリプトをエクスポートしてください。</translation>
    </message>
    <message>
        <source>Copy the statement</source>
        <translation>文をコピー</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 characters are shown. The copy button takes them all.</source>
        <translation>%2文字のうち先頭の%1文字のみ表示しています。コピー・ボタンではすべてコピーされます。</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>All logs in it, and any dictionary</source>
        <translation>中のすべてのログとディクショナリ</translation>
    </message>
    <message>
        <source>Archived or online, or a LogMiner export</source>
        <translation>アーカイブ、オンライン、LogMinerエクスポート</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Explore the sample</source>
        <translation>サンプルを見る</translation>
    </message>
    <message>
        <source>Logs that you open will be listed here.</source>
        <translation>開いたログがここに表示されます。</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>フォルダを開く</translation>
    </message>
    <message>
        <source>Open log files</source>
        <translation>ログ・ファイルを開く</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>Or drop logs, folders, dictionaries or a LogMiner export anywhere on this window.
Logs are only read, and nothing leaves this machine.</source>
        <translation>ログ、フォルダ、ディクショナリ、LogMinerエクスポートは、このウィンドウにドロップすることもできます。
ログは読み取るだけで、このマシンの外には何も送信しません。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使った項目</translation>
    </message>
    <message>
        <source>See what happened in Oracle redo logs, down to the bytes. No database is needed.</source>
        <translation>Oracle REDOログの内容をバイト単位まで確認できます。データベースは不要です。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Synthetic logs of one day in a small shop</source>
        <translation>小さな店の1日分の合成ログ</translation>
    </message>
    <message>
        <source>The dictionary is loaded. Now open the logs that it belongs to.</source>
        <translation>ディクショナリをロードしました。対応するログを開いてください。</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message numerus="yes">
        <source>%1 notices</source>
        <translation>
            <numerusform>通知%1件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 changes  ·  %3 of %4 transactions</source>
        <translation>変更 %1 / %2  ·  トランザクション %3 / %4</translation>
    </message>
    <message>
        <source>%1 of %2 changes  ·  %3 of %4 transactions so far</source>
        <translation>現在: 変更 %1 / %2  ·  トランザクション %3 / %4</translation>
    </message>
    <message numerus="yes">
        <source>%1 problems</source>
        <translation>
            <numerusform>問題%1件</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Click to list them</source>
        <translation>クリックすると一覧を表示します</translation>
    </message>
    <message>
        <source>Dictionary: %1</source>
        <translation>ディクショナリ: %1</translation>
    </message>
    <message>
        <source>Filtering %1%</source>
        <translation>フィルタ中 %1%</translation>
    </message>
    <message>
        <source>Following new redo</source>
        <translation>新しいREDOを追跡中</translation>
    </message>
    <message>
        <source>Indexing %1%</source>
        <translation>索引付け中 %1%</translation>
    </message>
    <message>
        <source>Learning names…</source>
        <translation>名前を取得中…</translation>
    </message>
    <message>
        <source>No dictionary</source>
        <translation>ディクショナリなし</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>開いています…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Synthetic sample, not from a real database</source>
        <translation>合成サンプル (実データではありません)</translation>
    </message>
    <message>
        <source>a build in the logs</source>
        <translation>ログ内のディクショナリ</translation>
    </message>
    <message>
        <source>typed-in names</source>
        <translation>入力した名前</translation>
    </message>
    <message numerus="yes">
        <source>%1 system changes hidden</source>
        <translation>
            <numerusform>システムによる変更%1件を非表示</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SwitchMapView</name>
    <message>
        <source>Click to list only this time</source>
        <translation>クリックするとこの時間帯のみ表示します</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>表をエクスポート(&amp;T)…</translation>
    </message>
    <message>
        <source>Log switches by day and hour</source>
        <translation>日別・時間別のログ・スイッチ</translation>
    </message>
    <message>
        <source>Log switches: %1</source>
        <translation>ログ・スイッチ: %1回</translation>
    </message>
    <message>
        <source>Only the logs themselves tell when they were switched. Open them to see that.</source>
        <translation>スイッチの時刻はログ自体にしかありません。確認するにはログを開いてください。</translation>
    </message>
    <message>
        <source>Size of the logs begun: %1</source>
        <translation>開始されたログのサイズ: %1</translation>
    </message>
    <message>
        <source>switches an hour</source>
        <translation>スイッチ/時</translation>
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
        <translation>表示する内容</translation>
    </message>
    <message>
        <source>Rows as of a point</source>
        <translation>ある時点の行</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Deleted rows</source>
        <translation>削除された行</translation>
    </message>
    <message>
        <source>%1 in container %2</source>
        <translation>%1（コンテナ%2）</translation>
    </message>
    <message>
        <source>%1 (dropped %2)</source>
        <translation>%1（%2に削除）</translation>
    </message>
    <message>
        <source>%1 (truncated %2)</source>
        <translation>%1（%2に切捨て）</translation>
    </message>
    <message>
        <source>Dropped column %1</source>
        <translation>削除された列 %1</translation>
    </message>
</context>
<context>
    <name>TableDetails</name>
    <message>
        <source>Also in: %1</source>
        <translation>他の出典: %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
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
        <translation>番号</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>出典</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>出典: %1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>Used for SCNs</source>
        <translation>適用SCN</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Versions of the table</source>
        <translation>表のバージョン</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… ほか%1件</translation>
    </message>
    <message>
        <source>Copy CREATE TABLE</source>
        <translation>CREATE TABLEをコピー</translation>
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
        <translation>コミット</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>REDO</translation>
    </message>
    <message>
        <source>Rollbacks</source>
        <translation>ロールバック</translation>
    </message>
    <message>
        <source>bar: %1</source>
        <translation>1本: %1</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>最大%1</translation>
    </message>
    <message>
        <source>Data as of %1</source>
        <translation>%1時点のデータ</translation>
    </message>
</context>
<context>
    <name>TimelinePane</name>
    <message>
        <source>&amp;Zoom In</source>
        <translation>拡大(&amp;Z)</translation>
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
        <translation>日別・時間別のログ・スイッチ(&amp;W)</translation>
    </message>
    <message>
        <source>SCN</source>
        <translation>SCN</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>スイッチ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Timeline by &amp;SCN</source>
        <translation>SCN軸のタイムライン(&amp;S)</translation>
    </message>
    <message>
        <source>Timeline by T&amp;ime</source>
        <translation>時刻軸のタイムライン(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>縮小(&amp;U)</translation>
    </message>
    <message>
        <source>Zoom to All &amp;Logs</source>
        <translation>すべてのログに合わせる(&amp;L)</translation>
    </message>
    <message>
        <source>Zoom to the Listed Ran&amp;ge</source>
        <translation>表示中の範囲に合わせる(&amp;G)</translation>
    </message>
</context>
<context>
    <name>TimelineText</name>
    <message numerus="yes">
        <source>%1 SCNs</source>
        <translation>
            <numerusform>%1 SCN</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1日</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1時間</translation>
    </message>
    <message numerus="yes">
        <source>%1 logs</source>
        <translation>
            <numerusform>ログ%1個</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 to %2 (%3)</source>
        <translation>%1～%2 (%3)</translation>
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
        <translation>コミット: %1</translation>
    </message>
    <message>
        <source>From %1, SCN %2</source>
        <translation>開始 %1、SCN %2</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>グループ%1</translation>
    </message>
    <message>
        <source>Imported from %1  ·  %2</source>
        <translation>%1からインポート  ·  %2</translation>
    </message>
    <message>
        <source>Oracle %1</source>
        <translation>Oracle %1</translation>
    </message>
    <message>
        <source>Partial rollbacks: %1</source>
        <translation>部分ロールバック: %1</translation>
    </message>
    <message>
        <source>Redo of thread %1 is missing between sequences %2 and %3</source>
        <translation>スレッド%1のREDOが順序番号%2と%3の間で欠落しています</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>REDO: %1</translation>
    </message>
    <message>
        <source>Redo: %1, or %2</source>
        <translation>REDO: %1 (%2)</translation>
    </message>
    <message>
        <source>Rollbacks: %1</source>
        <translation>ロールバック: %1</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>Sequence %1 (%2)</source>
        <translation>順序番号%1 (%2)</translation>
    </message>
    <message>
        <source>Still open, so its end is not known</source>
        <translation>まだオープン中のため、終端は不明です</translation>
    </message>
    <message>
        <source>The file is cut short</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>スレッド%1</translation>
    </message>
    <message>
        <source>Thread %1, group %2</source>
        <translation>スレッド%1、グループ%2</translation>
    </message>
    <message>
        <source>Until %1, SCN %2</source>
        <translation>終了 %1、SCN %2</translation>
    </message>
    <message>
        <source>dictionary begin</source>
        <translation>ディクショナリの先頭</translation>
    </message>
    <message>
        <source>dictionary begin, dictionary end</source>
        <translation>ディクショナリの先頭と末尾</translation>
    </message>
    <message>
        <source>dictionary end</source>
        <translation>ディクショナリの末尾</translation>
    </message>
</context>
<context>
    <name>TimelineView</name>
    <message>
        <source>%1 more; zoom in to tell them apart</source>
        <translation>ほか%1件。拡大すると区別できます</translation>
    </message>
    <message>
        <source>%1, DDL: %2</source>
        <translation>%1、DDL: %2</translation>
    </message>
    <message>
        <source>About %1, block %2 of %3</source>
        <translation>%1頃、ブロック%2、ファイル%3</translation>
    </message>
    <message>
        <source>Click to list all logs again</source>
        <translation>クリックするとすべてのログを再表示します</translation>
    </message>
    <message>
        <source>Click to list only this log</source>
        <translation>クリックするとこのログのみ表示します</translation>
    </message>
    <message>
        <source>Drag to list only a range</source>
        <translation>ドラッグするとその範囲のみ表示します</translation>
    </message>
    <message>
        <source>Holds: %1</source>
        <translation>内容: %1</translation>
    </message>
    <message>
        <source>Left and Right choose a log, and Up and Down an event. Plus and minus zoom, Shift with an arrow pans, Enter lists what is in view, and Escape lists all.</source>
        <translation>左右キーでログを、上下キーでイベントを選びます。プラスとマイナスで拡大縮小、Shiftと矢印で移動、Enterで見えている範囲を一覧し、Escapeですべてを一覧します。</translation>
    </message>
    <message>
        <source>Timeline of the logs</source>
        <translation>ログのタイムライン</translation>
    </message>
    <message>
        <source>Show the &amp;Data as of Here</source>
        <translation>この時点のデータを表示(&amp;D)</translation>
    </message>
    <message>
        <source>Click to show the data as of here</source>
        <translation>クリックするとこの時点のデータを表示します</translation>
    </message>
</context>
<context>
    <name>TransactionChart</name>
    <message>
        <source>This transaction is still being read.</source>
        <translation>このトランザクションはまだ読込み中です。</translation>
    </message>
</context>
<context>
    <name>TransactionColumns</name>
    <message>
        <source>Began</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>コンテナ</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>REDO</translation>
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
        <translation>所要時間</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>取消し</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー</translation>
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
            <numerusform>変更%1件を取消し</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1時間</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message numerus="yes">
        <source>%1 partial rollbacks</source>
        <translation>
            <numerusform>部分ロールバック%1回</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1, SCN %2</source>
        <translation>%1、SCN %2</translation>
    </message>
    <message>
        <source>%1, back to before its first change in these logs</source>
        <translation>%1、これらのログでの最初の変更の前まで</translation>
    </message>
    <message>
        <source>%1, back to just after the %2 at SCN %3</source>
        <translation>%1、SCN %3の%2の直後まで</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>開始</translation>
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
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Client info</source>
        <translation>クライアント情報</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>コンテナ</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>最初の出現</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>It began before these logs or in a gap, so changes may be missing.</source>
        <translation>これらのログより前かギャップの中で開始したため、変更が欠けている可能性があります。</translation>
    </message>
    <message>
        <source>It was open across a gap or damage.</source>
        <translation>ギャップまたは破損をまたいでいます。</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>最後の出現</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>OS user</source>
        <translation>OSユーザー</translation>
    </message>
    <message>
        <source>Of those, undone</source>
        <translation>うち取消し</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Partial rollback</source>
        <translation>部分ロールバック</translation>
    </message>
    <message>
        <source>Partial rollbacks</source>
        <translation>部分ロールバック</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>ROLLBACK TO a savepoint, or a statement that failed. Redo holds no savepoint names, and does not tell the two apart.</source>
        <translation>セーブポイントへのROLLBACK TO、または失敗した文です。REDOにはセーブポイント名がなく、両者は区別できません。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>REDO</translation>
    </message>
    <message>
        <source>Rollback</source>
        <translation>ロールバック</translation>
    </message>
    <message>
        <source>Row changes</source>
        <translation>行変更</translation>
    </message>
    <message>
        <source>Some of its redo was not decoded.</source>
        <translation>REDOの一部がデコードされていません。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>所要時間</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>XID</source>
        <translation>XID</translation>
    </message>
    <message>
        <source>begin not seen</source>
        <translation>開始未確認</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>コミット済</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>不完全</translation>
    </message>
    <message>
        <source>open</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>rolled back</source>
        <translation>ロールバック済</translation>
    </message>
    <message>
        <source>undoes ↑</source>
        <translation>取消し ↑</translation>
    </message>
    <message>
        <source>undone ↓</source>
        <translation>取消し済 ↓</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
</context>
<context>
    <name>TransactionTreeModel</name>
    <message>
        <source>Choose All above, or change the filter.</source>
        <translation>上の「すべて」を選ぶか、フィルタを変更してください。</translation>
    </message>
    <message>
        <source>Dimmed, because the filter leaves it out.</source>
        <translation>フィルタに一致しないため薄く表示しています。</translation>
    </message>
    <message>
        <source>No transaction of this kind is listed</source>
        <translation>この種類のトランザクションはありません</translation>
    </message>
    <message>
        <source>No transaction of this kind so far</source>
        <translation>この種類のトランザクションは今のところありません</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>並べ替えています…</translation>
    </message>
    <message>
        <source>The transactions appear when they are in order.</source>
        <translation>並替えが終わるとトランザクションが表示されます。</translation>
    </message>
</context>
<context>
    <name>ValueViewer</name>
    <message numerus="yes">
        <source>%1 bytes, as Oracle stores them</source>
        <translation>
            <numerusform>%1バイト (Oracleの格納形式)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 image (*.%2)</source>
        <translation>%1画像 (*.%2)</translation>
    </message>
    <message>
        <source>%1 in UTF-8</source>
        <translation>%1 (UTF-8)</translation>
    </message>
    <message>
        <source>%1, %2 × %3 pixels, %4</source>
        <translation>%1、%2 × %3ピクセル、%4</translation>
    </message>
    <message>
        <source>%1, guessed to be text: %2</source>
        <translation>%1、テキストと推定: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Hex</source>
        <translation>16進(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>画像(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;JSON</source>
        <translation>&amp;JSON</translation>
    </message>
    <message>
        <source>&amp;Save to File…</source>
        <translation>ファイルに保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>テキスト(&amp;T)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Bytes (*.bin)</source>
        <translation>バイト (*.bin)</translation>
    </message>
    <message>
        <source>Close this window to stop.</source>
        <translation>停止するにはこのウィンドウを閉じてください。</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Ctrl+F finds, Ctrl+G goes to an offset</source>
        <translation>Ctrl+Fで検索、Ctrl+Gでオフセットへ移動</translation>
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
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>前を検索(&amp;P)</translation>
    </message>
    <message>
        <source>Forms of the value</source>
        <translation>値の表示形式</translation>
    </message>
    <message>
        <source>Go to &amp;Offset…</source>
        <translation>オフセットへ移動(&amp;O)…</translation>
    </message>
    <message>
        <source>Indented; all else is as in the text</source>
        <translation>インデント以外はテキストと同じです</translation>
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
        <translation>値を読み込んでいます…</translation>
    </message>
    <message>
        <source>Save the Value</source>
        <translation>値の保存</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Text in UTF-8 (*.txt)</source>
        <translation>UTF-8テキスト (*.txt)</translation>
    </message>
    <message>
        <source>The logs do not hold this value</source>
        <translation>ログにこの値は含まれていません</translation>
    </message>
    <message>
        <source>The value cannot be read</source>
        <translation>値を読み取れません</translation>
    </message>
</context>
<context>
    <name>VerdictView</name>
    <message>
        <source>Before you run it</source>
        <translation>実行する前に</translation>
    </message>
    <message>
        <source>DDL at %1</source>
        <translation>DDL: %1</translation>
    </message>
    <message>
        <source>Each statement is right, but some of the work is, or may be, missing.</source>
        <translation>各文は正しいものの、処理の一部が欠けているか、その可能性があります。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>正確</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完全</translation>
    </message>
    <message>
        <source>It does all that was asked, and nothing in the logs speaks against running it.</source>
        <translation>要求された処理をすべて行います。実行を妨げる事情はログにありません。</translation>
    </message>
    <message>
        <source>No script yet</source>
        <translation>スクリプトはまだありません</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>注意事項</translation>
    </message>
    <message>
        <source>Nothing to export</source>
        <translation>エクスポートするものがありません</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Running it could destroy or falsify data, so there is no script.</source>
        <translation>実行するとデータが失われたり不正になったりするおそれがあるため、スクリプトは作成されません。</translation>
    </message>
    <message>
        <source>The script&apos;s header has the statements that switch these off and on again.</source>
        <translation>これらを無効化して再び有効化する文は、スクリプトのヘッダーにあります。</translation>
    </message>
    <message>
        <source>What to know before running the script</source>
        <translation>スクリプト実行前の注意事項</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか%1件</translation>
    </message>
</context>
<context>
    <name>VersionUndo</name>
    <message>
        <source>This version was rolled back, so it was never committed.</source>
        <translation>このバージョンはロールバックされたため、コミットされていません。</translation>
    </message>
    <message>
        <source>This version is a step of a rollback. Choose one that was committed.</source>
        <translation>このバージョンはロールバックの途中のものです。コミットされたバージョンを選択してください。</translation>
    </message>
    <message>
        <source>This version has no commit in the logs.</source>
        <translation>このバージョンのコミットはログにありません。</translation>
    </message>
    <message>
        <source>Redo that may have changed the row is missing after this version, so an undo could give other values.</source>
        <translation>このバージョンの後に、行を変更した可能性のあるREDOが欠落しているため、取り消すと別の値になるおそれがあります。</translation>
    </message>
    <message>
        <source>The logs hold no later change to this row, so there is nothing to undo.</source>
        <translation>この行のその後の変更はログにないため、取り消すものはありません。</translation>
    </message>
    <message>
        <source>Restore the row as it was before %1</source>
        <translation>行を%1より前の状態に復元</translation>
    </message>
    <message>
        <source>Restore the row&apos;s version of %1</source>
        <translation>行の%1のバージョンを復元</translation>
    </message>
    <message>
        <source>The table was dropped at %1, after this version.</source>
        <translation>この表は、このバージョンより後の%1に削除されました。</translation>
    </message>
    <message>
        <source>The table was truncated at %1, after this version.</source>
        <translation>この表は、このバージョンより後の%1に切り捨てられました。</translation>
    </message>
    <message>
        <source>DDL at %1, after this version, may have removed the row.</source>
        <translation>このバージョンより後の%1のDDLで、行が削除された可能性があります。</translation>
    </message>
    <message>
        <source>A column was dropped or set unused at %1, after this version, and no undo brings its value back. Use Restore the Dropped Column on that DDL, or see the row in the Data tab.</source>
        <translation>このバージョンより後の%1に列が削除されたか未使用に設定されたため、取消しではその値は戻りません。そのDDLで「削除された列を復元」を使うか、「データ」タブで行を確認してください。</translation>
    </message>
    <message>
        <source>%1 No undo brings the row back. Use Restore This Table on that DDL, or see the row in the Data tab.</source>
        <translation>%1取消しでは行は戻りません。そのDDLで「この表を復元」を使うか、「データ」タブで行を確認してください。</translation>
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
            <numerusform>変更%1件。エクスポートからはREDOのサイズは分かりません。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of records, %2 of it for indexes (pale), in %3 of logs. Click a row to filter.</source>
        <translation>レコード%1、うち索引分%2 (淡色)、ログ%3。行をクリックするとフィルタします。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>集計:</translation>
    </message>
    <message>
        <source>Change the filter, or go back with Alt+Left.</source>
        <translation>フィルタを変更するか、Alt+Leftで戻ってください。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Choose another way to add it up.</source>
        <translation>別の集計方法を選んでください。</translation>
    </message>
    <message>
        <source>Click to filter by %1</source>
        <translation>クリックすると%1でフィルタします</translation>
    </message>
    <message>
        <source>For indexes</source>
        <translation>索引分</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>分</translation>
    </message>
    <message>
        <source>No change is listed for this redo.</source>
        <translation>このREDOに対応する変更は一覧にありません。</translation>
    </message>
    <message>
        <source>No redo matches the filter</source>
        <translation>フィルタに一致するREDOはありません</translation>
    </message>
    <message>
        <source>Nothing of this kind is in the redo shown</source>
        <translation>表示中のREDOにこの種類のものはありません</translation>
    </message>
    <message>
        <source>Opcode</source>
        <translation>オペコード</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>REDO</translation>
    </message>
    <message>
        <source>Redo by its cause</source>
        <translation>原因別のREDO</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>文</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>The logs do not tell who wrote this redo.</source>
        <translation>このREDOを誰が書いたかは、ログからは分かりません。</translation>
    </message>
    <message>
        <source>Upkeep of space and undo, block cleanouts, and transactions that change no row.</source>
        <translation>領域とUNDOの管理、ブロック・クリーンアウト、行を変更しないトランザクション。</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>ベクトル</translation>
    </message>
    <message>
        <source>no row change</source>
        <translation>行変更なし</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>redo over time</source>
        <translation>REDO量の推移</translation>
    </message>
    <message>
        <source>redo volume</source>
        <translation>REDO量</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>&amp;Bookmarks and Notes</source>
        <translation>ブックマークとメモ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Previous Pane</source>
        <translation>前のペイン(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Query Console</source>
        <translation>問合せコンソール(&amp;Q)</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Case (%1)</source>
        <translation>ケース (%1)</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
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
        <translation>ディクショナリ</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Fields and Bytes</source>
        <translation>フィールドとバイト</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Ne&amp;xt Pane</source>
        <translation>次のペイン(&amp;X)</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>問合せ</translation>
    </message>
    <message>
        <source>SQL and Row</source>
        <translation>SQLと行</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>The highlighted bookmark is not in the open logs.</source>
        <translation>強調表示中のブックマークは、開いているログにありません。</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>トランザクション</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>ビュー</translation>
    </message>
    <message>
        <source>Data &amp;of a Table</source>
        <translation>表のデータ(&amp;O)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ</translation>
    </message>
</context>
</TS>
