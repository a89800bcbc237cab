<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;About Redoscope</source>
        <translation>&amp;О программе Redoscope</translation>
    </message>
    <message>
        <source>&amp;Changes</source>
        <translation>&amp;Изменения</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>&amp;Dictionary</source>
        <translation>&amp;Словарь</translation>
    </message>
    <message>
        <source>&amp;Export SQL Script…</source>
        <translation>&amp;Экспорт SQL-скрипта…</translation>
    </message>
    <message>
        <source>&amp;Filter</source>
        <translation>&amp;Фильтр</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Светлая</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;Name This Table…</source>
        <translation>&amp;Назвать эту таблицу…</translation>
    </message>
    <message>
        <source>&amp;Objects Without a Name</source>
        <translation>&amp;Объекты без имени</translation>
    </message>
    <message>
        <source>&amp;Open Logs…</source>
        <translation>&amp;Открыть журналы…</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>&amp;Проблемы</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>С&amp;бросить расположение</translation>
    </message>
    <message>
        <source>&amp;Save Typed-in Names…</source>
        <translation>&amp;Сохранить введённые имена…</translation>
    </message>
    <message>
        <source>&amp;Transactions</source>
        <translation>&amp;Транзакции</translation>
    </message>
    <message>
        <source>&amp;Unload Dictionaries</source>
        <translation>&amp;Выгрузить словари</translation>
    </message>
    <message>
        <source>About Redoscope</source>
        <translation>О программе Redoscope</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Как в системе</translation>
    </message>
    <message>
        <source>Common &amp;Jobs</source>
        <translation>&amp;Типичные задачи</translation>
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
        <translation>Словарь</translation>
    </message>
    <message>
        <source>Export &amp;Undo Script…</source>
        <translation>Экспорт скрипта от&amp;мены…</translation>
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
        <translation>Папка</translation>
    </message>
    <message>
        <source>Load &amp;Dictionary…</source>
        <translation>&amp;Загрузить словарь…</translation>
    </message>
    <message>
        <source>Load a Dictionary</source>
        <translation>Загрузка словаря</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Открыть &amp;папку…</translation>
    </message>
    <message>
        <source>Open Redo Logs</source>
        <translation>Открытие журналов повторного выполнения</translation>
    </message>
    <message>
        <source>Open a Folder of Logs</source>
        <translation>Открытие папки с журналами</translation>
    </message>
    <message>
        <source>Open the Synthetic &amp;Sample</source>
        <translation>Открыть &amp;синтетический пример</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>О&amp;бновить</translation>
    </message>
    <message>
        <source>Redoscope %1
An offline explorer for Oracle redo logs.

Qt %2; SQL highlighter: %3.
Free software under the GNU GPL, version 3 or later.
The translations were written by a language model; no native speaker has reviewed them.</source>
        <translation>Redoscope %1
Автономный обозреватель журналов повторного выполнения Oracle.

Qt %2; подсветка SQL: %3.
Свободная программа под лицензией GNU GPL версии 3 или новее.
Переводы написаны языковой моделью; носители языка их не проверяли.</translation>
    </message>
    <message>
        <source>Save the &amp;Export Script for SQL*Plus…</source>
        <translation>Сохранить с&amp;крипт экспорта для SQL*Plus…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Отменить…</translation>
    </message>
    <message>
        <source>S&amp;ystem Changes</source>
        <translation>Системн&amp;ые изменения</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Системные</translation>
    </message>
    <message>
        <source>Also list the changes that Oracle makes to its dictionary tables, mostly in recursive transactions</source>
        <translation>Показывать и изменения, которые Oracle вносит в таблицы своего словаря, в основном в рекурсивных транзакциях</translation>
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
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 или выше</translation>
    </message>
    <message>
        <source>%1, at times more</source>
        <translation>%1, временами выше</translation>
    </message>
    <message>
        <source>An undo script finds an updated row by its key only if the key is logged.</source>
        <translation>Скрипт отмены находит обновлённую строку по ключу, только если ключ записан в журнал.</translation>
    </message>
    <message>
        <source>Array operations and direct loads look the same at every level.</source>
        <translation>Операции с массивами и прямая загрузка выглядят одинаково на всех уровнях.</translation>
    </message>
    <message>
        <source>Clear the filter, or open the logs of another period.</source>
        <translation>Очистите фильтр или откройте журналы за другой период.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Затраты</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Исправление</translation>
    </message>
    <message>
        <source>Its updates name their row by ROWID alone.</source>
        <translation>Её обновления указывают строку только по ROWID.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Load a dictionary to find out.</source>
        <translation>Чтобы узнать, загрузите словарь.</translation>
    </message>
    <message>
        <source>No change shows a need for more.</source>
        <translation>Ни одно изменение не требует большего.</translation>
    </message>
    <message>
        <source>No row changes are shown</source>
        <translation>Нет показанных изменений строк</translation>
    </message>
    <message>
        <source>Of its redo</source>
        <translation>Доля redo</translation>
    </message>
    <message>
        <source>Of the %1 that its row changes take</source>
        <translation>Из %1, которые занимают изменения её строк</translation>
    </message>
    <message>
        <source>Only an update that leaves out some columns shows the exact level.</source>
        <translation>Точный уровень виден только по обновлению, которое затрагивает не все столбцы.</translation>
    </message>
    <message>
        <source>Supplemental logging by table</source>
        <translation>Дополнительное журналирование по таблицам</translation>
    </message>
    <message>
        <source>Supplemental logging takes %1 of this redo.</source>
        <translation>Дополнительное журналирование занимает %1 этих данных redo.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>The setting was changed within these logs.</source>
        <translation>В пределах этих журналов настройка менялась.</translation>
    </message>
    <message>
        <source>To log the keys from now on</source>
        <translation>Чтобы впредь записывать ключи</translation>
    </message>
    <message>
        <source>Undo by key</source>
        <translation>Отмена по ключу</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Обновления</translation>
    </message>
    <message>
        <source>all</source>
        <translation>все</translation>
    </message>
    <message>
        <source>key</source>
        <translation>ключ</translation>
    </message>
    <message>
        <source>key unknown</source>
        <translation>ключ неизвестен</translation>
    </message>
    <message>
        <source>minimal</source>
        <translation>минимальный</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>no updates</source>
        <translation>нет обновлений</translation>
    </message>
    <message>
        <source>not shown</source>
        <translation>не виден</translation>
    </message>
    <message>
        <source>off</source>
        <translation>выключено</translation>
    </message>
    <message>
        <source>supplemental logging</source>
        <translation>дополнительное журналирование</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
</context>
<context>
    <name>AnswerPane</name>
    <message>
        <source>Going through the logs…</source>
        <translation>Просмотр журналов…</translation>
    </message>
    <message>
        <source>New redo is being followed</source>
        <translation>Идёт отслеживание новых данных redo</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>Чтение журналов…</translation>
    </message>
    <message>
        <source>The answer comes when all are indexed.</source>
        <translation>Ответ появится, когда все они будут проиндексированы.</translation>
    </message>
    <message>
        <source>The answer comes when you stop that, with F9.</source>
        <translation>Ответ появится, когда вы остановите его клавишей F9.</translation>
    </message>
    <message>
        <source>The answer could not be worked out</source>
        <translation>Не удалось получить ответ</translation>
    </message>
    <message>
        <source>The filter does not fit these tables</source>
        <translation>Фильтр не подходит к этим таблицам</translation>
    </message>
</context>
<context>
    <name>AnswerTable</name>
    <message numerus="yes">
        <source>%1 bytes</source>
        <translation>
            <numerusform>%1 байт</numerusform>
            <numerusform>%1 байта</numerusform>
            <numerusform>%1 байт</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Filter by This</source>
        <translation>&amp;Фильтровать по этому</translation>
    </message>
</context>
<context>
    <name>AnswersTab</name>
    <message>
        <source>&amp;History of This Row</source>
        <translation>&amp;История этой строки</translation>
    </message>
    <message>
        <source>&amp;Who Changed This Row?</source>
        <translation>&amp;Кто изменил эту строку?</translation>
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
        <translation>&amp;Достаточно ли дополнительного журналирования?</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Redo volume</source>
        <translation>Объём redo</translation>
    </message>
    <message>
        <source>Row history</source>
        <translation>История строки</translation>
    </message>
    <message>
        <source>Supplemental logging</source>
        <translation>Доп. журналирование</translation>
    </message>
    <message>
        <source>What &amp;Filled the Archive Disk?</source>
        <translation>&amp;Чем заполнен диск архивных журналов?</translation>
    </message>
    <message>
        <source>When Was It &amp;Dropped?</source>
        <translation>Когда &amp;объект был удалён?</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
    <message>
        <source>Nothing was opened.</source>
        <translation>Ничего не открыто.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
</context>
<context>
    <name>BugReportDialog</name>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Сохранить…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Export for a Bu&amp;g Report…</source>
        <translation>Экспорт для отчёта об о&amp;шибке…</translation>
    </message>
    <message>
        <source>Export for a Bug Report</source>
        <translation>Экспорт для отчёта об ошибке</translation>
    </message>
    <message>
        <source>Making the report…</source>
        <translation>Отчёт создаётся…</translation>
    </message>
    <message>
        <source>No report can be made of this selection</source>
        <translation>По выбранному отчёт создать нельзя</translation>
    </message>
    <message>
        <source>Not every record decodes as its original does, since bytes that might be values are blank.</source>
        <translation>Не все записи декодируются так же, как исходные: байты, которые могли быть значениями, обнулены.</translation>
    </message>
    <message>
        <source>Records: %1. Size: %2. The bytes shown are exactly those that will be saved.</source>
        <translation>Записей: %1. Размер: %2. Будут сохранены ровно те байты, что показаны.</translation>
    </message>
    <message>
        <source>Redo log (*.arc)</source>
        <translation>Журнал повторного выполнения (*.arc)</translation>
    </message>
    <message>
        <source>Save the Bug Report</source>
        <translation>Сохранение отчёта об ошибке</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено как %1</translation>
    </message>
    <message>
        <source>The report is a small log with just the selected records. Values, names and login details are overwritten, and whatever is not known to be structure is blanked. It still tells object ids, row addresses, SCNs, times, the length of each value, and with a dictionary the types of columns.</source>
        <translation>Отчёт — это небольшой журнал, в котором есть только выбранные записи. Значения, имена и сведения о входе заменяются, а всё, что не опознано как структура, обнуляется. В нём остаются идентификаторы объектов, адреса строк, SCN, время, длина каждого значения, а при наличии словаря — и типы столбцов.</translation>
    </message>
</context>
<context>
    <name>CaseCommands</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 и ещё %2</translation>
    </message>
    <message>
        <source>Add Book&amp;mark</source>
        <translation>Добавить &amp;закладку</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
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
        <translation>Найти их…</translation>
    </message>
    <message>
        <source>Nothing is listed until you correct the filter of this case, “%1”: %2</source>
        <translation>Списки будут пусты, пока вы не исправите фильтр этого дела «%1»: %2</translation>
    </message>
    <message>
        <source>Open Case…</source>
        <translation>Открыть дело…</translation>
    </message>
    <message>
        <source>Open a Case</source>
        <translation>Открытие дела</translation>
    </message>
    <message>
        <source>Redoscope case (*.redocase)</source>
        <translation>Дело Redoscope (*.redocase)</translation>
    </message>
    <message>
        <source>Save Case</source>
        <translation>Сохранить дело</translation>
    </message>
    <message>
        <source>Save Case As…</source>
        <translation>Сохранить дело как…</translation>
    </message>
    <message>
        <source>Save the Case</source>
        <translation>Сохранение дела</translation>
    </message>
    <message>
        <source>The case is open without some of its files, which were not found: %1</source>
        <translation>Дело открыто без некоторых файлов, которые не найдены: %1</translation>
    </message>
    <message>
        <source>The logs of this case were not found: %1</source>
        <translation>Журналы этого дела не найдены: %1</translation>
    </message>
    <message>
        <source>Unsaved Case</source>
        <translation>Дело не сохранено</translation>
    </message>
    <message>
        <source>Where Are the Files Now?</source>
        <translation>Где теперь эти файлы?</translation>
    </message>
    <message>
        <source>Your bookmarks, filters and notes are not saved.</source>
        <translation>Ваши закладки, фильтры и заметки не сохранены.</translation>
    </message>
    <message>
        <source>case</source>
        <translation>дело</translation>
    </message>
</context>
<context>
    <name>CaseTab</name>
    <message>
        <source>%1, changed since it was saved</source>
        <translation>%1, изменено после сохранения</translation>
    </message>
    <message>
        <source>&amp;Edit the Note</source>
        <translation>&amp;Изменить заметку</translation>
    </message>
    <message>
        <source>&amp;Keep This Filter</source>
        <translation>Запомнить этот &amp;фильтр</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Убрать</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Показать</translation>
    </message>
    <message>
        <source>Bookmarks and filters</source>
        <translation>Закладки и фильтры</translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation>Закладок пока нет</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Ещё не сохранено</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Notes on this case</source>
        <translation>Заметки по этому делу</translation>
    </message>
    <message>
        <source>Select a change or a transaction, and press Ctrl+B.</source>
        <translation>Выберите изменение или транзакцию и нажмите Ctrl+B.</translation>
    </message>
    <message>
        <source>That place is not in the open logs.</source>
        <translation>Этого места нет в открытых журналах.</translation>
    </message>
    <message>
        <source>bookmarks</source>
        <translation>закладки</translation>
    </message>
</context>
<context>
    <name>ChangeListModel</name>
    <message>
        <source>Container</source>
        <translation>Контейнер</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Операция</translation>
    </message>
    <message>
        <source>ROWID</source>
        <translation>ROWID</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>SCN</source>
        <translation>SCN</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>XID</source>
        <translation>XID</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>неизвестно</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
    </message>
</context>
<context>
    <name>ChangeText</name>
    <message>
        <source>%1, SCN %2</source>
        <translation>%1, SCN %2</translation>
    </message>
    <message>
        <source>Not decoded: %1.</source>
        <translation>Не декодировано: %1.</translation>
    </message>
    <message>
        <source>RBA %1, %2 of redo</source>
        <translation>RBA %1, объём redo: %2</translation>
    </message>
    <message>
        <source>Undone by a rollback at SCN %1.</source>
        <translation>Отменено откатом на SCN %1.</translation>
    </message>
    <message>
        <source>Undone by a rollback.</source>
        <translation>Отменено откатом.</translation>
    </message>
    <message>
        <source>Written by a rollback, to take back a change that is not in these logs.</source>
        <translation>Записано откатом, чтобы отменить изменение, которого нет в этих журналах.</translation>
    </message>
    <message>
        <source>Written by a rollback, to take back the change at SCN %1.</source>
        <translation>Записано откатом, чтобы отменить изменение на SCN %1.</translation>
    </message>
    <message>
        <source>compensation</source>
        <translation>компенсация</translation>
    </message>
    <message>
        <source>not decoded</source>
        <translation>не декодировано</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>отменено</translation>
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
        <translation>Обозначения</translation>
    </message>
</context>
<context>
    <name>ColumnDraft</name>
    <message>
        <source>%1 does not fit %2 of %3 values from the logs, which will be shown in hex.</source>
        <translation>Тип %1 не подходит значениям из журналов (%2 из %3); они будут показаны в шестнадцатеричном виде.</translation>
    </message>
    <message>
        <source>%1 is not a type that Redoscope knows.</source>
        <translation>Тип %1 неизвестен Redoscope.</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>(stored outside the row)</source>
        <translation>(хранится вне строки)</translation>
    </message>
    <message>
        <source>A name has at most 128 bytes.</source>
        <translation>Имя не может быть длиннее 128 байт.</translation>
    </message>
    <message>
        <source>A name has no double quote or control character in it, and a full stop only if it is in double quotes.</source>
        <translation>В имени не может быть двойных кавычек и управляющих символов, а точка допустима, только если имя в двойных кавычках.</translation>
    </message>
    <message>
        <source>A name is needed.</source>
        <translation>Нужно имя.</translation>
    </message>
    <message>
        <source>Another column has this name.</source>
        <translation>Это имя уже есть у другого столбца.</translation>
    </message>
    <message>
        <source>Guessed from the values in the logs.</source>
        <translation>Предположено по значениям в журналах.</translation>
    </message>
    <message>
        <source>Shown as %1.</source>
        <translation>Показывается как %1.</translation>
    </message>
    <message>
        <source>Without a type, values are shown in hex.</source>
        <translation>Без типа значения показываются в шестнадцатеричном виде.</translation>
    </message>
    <message>
        <source>no name yet</source>
        <translation>пока без имени</translation>
    </message>
    <message>
        <source>no values seen</source>
        <translation>значения не встречались</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>неизвестно</translation>
    </message>
</context>
<context>
    <name>ColumnDraftModel</name>
    <message>
        <source>Column %1: %2</source>
        <translation>Столбец %1: %2</translation>
    </message>
    <message>
        <source>Column name</source>
        <translation>Имя столбца</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Подтверждён</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Ключ</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Scripts find a row by the ticked columns, so they must be unique.</source>
        <translation>Скрипты находят строку по отмеченным столбцам, поэтому их сочетание должно быть уникальным.</translation>
    </message>
    <message>
        <source>Tick it if you know that the type is right.</source>
        <translation>Отметьте, если знаете, что тип верен.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Values in the logs</source>
        <translation>Значения в журналах</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>подтверждён</translation>
    </message>
    <message>
        <source>guess</source>
        <translation>догадка</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>&apos;!&apos; is not supported; write &apos;not&apos;</source>
        <translation>&apos;!&apos; не поддерживается; пишите &apos;not&apos;</translation>
    </message>
    <message>
        <source>&apos;&amp;&amp;&apos; is not supported; write &apos;and&apos;</source>
        <translation>&apos;&amp;&amp;&apos; не поддерживается; пишите &apos;and&apos;</translation>
    </message>
    <message>
        <source>&apos;;&apos; can only end a filter</source>
        <translation>&apos;;&apos; может стоять только в конце фильтра</translation>
    </message>
    <message>
        <source>&apos;==&apos; is not supported; write &apos;=&apos;</source>
        <translation>&apos;==&apos; не поддерживается; пишите &apos;=&apos;</translation>
    </message>
    <message>
        <source>&apos;and&apos;, &apos;or&apos; or the end</source>
        <translation>&apos;and&apos;, &apos;or&apos; или конец</translation>
    </message>
    <message>
        <source>&apos;committed&apos;, &apos;rolled_back&apos;, &apos;open&apos; or &apos;unknown&apos;</source>
        <translation>&apos;committed&apos;, &apos;rolled_back&apos;, &apos;open&apos; или &apos;unknown&apos;</translation>
    </message>
    <message>
        <source>&apos;in&apos; or &apos;between&apos;</source>
        <translation>&apos;in&apos; или &apos;between&apos;</translation>
    </message>
    <message>
        <source>&apos;in&apos;, &apos;between&apos; or &apos;like&apos;</source>
        <translation>&apos;in&apos;, &apos;between&apos; или &apos;like&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; does not fit the date format &apos;{1}&apos;</source>
        <translation>&apos;{0}&apos; не соответствует формату даты &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no meaning here; text that holds it needs quotes</source>
        <translation>&apos;{0}&apos; здесь ничего не значит; текст с этим символом нужно взять в кавычки</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a column, and two columns cannot be compared; text needs single quotes</source>
        <translation>&apos;{0}&apos; — столбец, а два столбца сравнивать нельзя; текст нужно взять в одинарные кавычки</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a function, and filters have none; write the value itself</source>
        <translation>&apos;{0}&apos; — функция, а в фильтрах их нет; укажите само значение</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is no {1}</source>
        <translation>&apos;{0}&apos; — это не {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not a plain quote; write &apos; in its place</source>
        <translation>&apos;{0}&apos; — не обычная кавычка; замените её на &apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not an option of START_LOGMNR</source>
        <translation>&apos;{0}&apos; не является параметром START_LOGMNR</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; lacks {1} (see --assume-dates)</source>
        <translation>в &apos;{0}&apos; нет {1} (см. --assume-dates)</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; {1}</source>
        <translation>&apos;{0}&apos; {1}</translation>
    </message>
    <message>
        <source>&apos;||&apos; is not supported; write &apos;or&apos;</source>
        <translation>&apos;||&apos; не поддерживается; пишите &apos;or&apos;</translation>
    </message>
    <message>
        <source>1 begin, 3 end, 4 row</source>
        <translation>1 начало, 3 конец, 4 строка</translation>
    </message>
    <message>
        <source>1 commit, 2 rollback</source>
        <translation>1 фиксация, 2 откат</translation>
    </message>
    <message>
        <source>AM or PM</source>
        <translation>признака AM/PM</translation>
    </message>
    <message>
        <source>CHR outside ASCII</source>
        <translation>CHR вне ASCII</translation>
    </message>
    <message>
        <source>COUNT needs a value or *</source>
        <translation>для COUNT нужно значение или *</translation>
    </message>
    <message>
        <source>CSV of DBA_OBJECTS and DBA_TAB_COLS</source>
        <translation>CSV из DBA_OBJECTS и DBA_TAB_COLS</translation>
    </message>
    <message>
        <source>CSV of DBA_OBJECTS and DBA_TAB_COLUMNS</source>
        <translation>CSV из DBA_OBJECTS и DBA_TAB_COLUMNS</translation>
    </message>
    <message>
        <source>DBA_OBJECTS joined with DBA_TAB_COLS</source>
        <translation>соединение DBA_OBJECTS с DBA_TAB_COLS</translation>
    </message>
    <message>
        <source>DDL_DICT_TRACKING allows no missing log: {0}</source>
        <translation>DDL_DICT_TRACKING не допускает пропущенных журналов: {0}</translation>
    </message>
    <message>
        <source>DICT_FROM_ONLINE_CATALOG does not go with {0}</source>
        <translation>DICT_FROM_ONLINE_CATALOG несовместим с {0}</translation>
    </message>
    <message>
        <source>DISTINCT in this call of {0}</source>
        <translation>DISTINCT в этом вызове {0}</translation>
    </message>
    <message>
        <source>Dameng takes a value for an identity column only after SET IDENTITY_INSERT. If the script lacks that for a table, name the table with --identity-table.</source>
        <translation>Dameng принимает значение столбца идентификации только после SET IDENTITY_INSERT. Если для какой-либо таблицы этого в скрипте нет, укажите её с помощью --identity-table.</translation>
    </message>
    <message>
        <source>Dates are assumed. Where the export lacks them, the time is midnight or AM, and the century is that which TO_DATE gives. The rows may have held other values.</source>
        <translation>Даты дополнены по предположению. Где в экспорте не хватает данных, принята полночь или время до полудня, а век — тот, который даёт TO_DATE. В строках могли быть другие значения.</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Превышена дисковая квота</translation>
    </message>
    <message>
        <source>EXCEPT (write MINUS)</source>
        <translation>EXCEPT (пишите MINUS)</translation>
    </message>
    <message>
        <source>EXTRACT of {0}</source>
        <translation>EXTRACT для {0}</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Слишком длинное имя файла</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Файл слишком велик</translation>
    </message>
    <message>
        <source>Foreign key {0} passes a DELETE from {1} on to {2} (ON DELETE {3}).</source>
        <translation>Внешний ключ {0} распространяет DELETE из {1} на {2} (ON DELETE {3}).</translation>
    </message>
    <message>
        <source>INFO does not tell them apart here, so narrow by SEG_OWNER or USERNAME</source>
        <translation>здесь INFO их не различает, поэтому отбирайте по SEG_OWNER или USERNAME</translation>
    </message>
    <message>
        <source>INSERT, UPDATE or DELETE</source>
        <translation>INSERT, UPDATE или DELETE</translation>
    </message>
    <message>
        <source>INSTR counts occurrences from 1</source>
        <translation>INSTR считает вхождения с 1</translation>
    </message>
    <message>
        <source>Identity column {0} stays behind. Restart it above the new rows, with START WITH LIMIT VALUE.</source>
        <translation>Столбец идентификации {0} отстанет. Перезапустите его со значения выше новых строк с помощью START WITH LIMIT VALUE.</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ошибка ввода-вывода</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Это каталог</translation>
    </message>
    <message>
        <source>It is written for Dameng, from its manuals. No Dameng has run such a script.</source>
        <translation>Скрипт написан для Dameng по её документации. В Dameng такие скрипты ещё не выполнялись.</translation>
    </message>
    <message>
        <source>LIMIT (write FETCH FIRST n ROWS ONLY)</source>
        <translation>LIMIT (пишите FETCH FIRST n ROWS ONLY)</translation>
    </message>
    <message>
        <source>LOB block</source>
        <translation>блок LOB</translation>
    </message>
    <message>
        <source>LogMiner flat file</source>
        <translation>плоский файл LogMiner</translation>
    </message>
    <message>
        <source>LogMiner reports {0} here; transactions that were open may have lost changes</source>
        <translation>LogMiner сообщает здесь о {0}; открытые транзакции могли потерять изменения</translation>
    </message>
    <message>
        <source>MyLOG table and column lists</source>
        <translation>списки таблиц и столбцов MyLOG</translation>
    </message>
    <message>
        <source>Names that are not ASCII are written as characters, and in this character set Oracle may take some for others. Check that they name the right tables and columns.</source>
        <translation>Имена, выходящие за пределы ASCII, записаны символами, и в этом наборе символов Oracle может принять одни за другие. Проверьте, что они обозначают нужные таблицы и столбцы.</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>На устройстве не осталось места</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Нет такого файла или каталога</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Это не каталог</translation>
    </message>
    <message>
        <source>Nothing checks that each statement hits exactly one row; watch the counts.</source>
        <translation>Ничто не проверяет, что каждый оператор затрагивает ровно одну строку; следите за числом строк.</translation>
    </message>
    <message>
        <source>OpenLogReplicator checkpoint</source>
        <translation>контрольная точка OpenLogReplicator</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Операция не разрешена</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Отказано в доступе</translation>
    </message>
    <message>
        <source>RAWTOHEX of a number or a date</source>
        <translation>RAWTOHEX от числа или даты</translation>
    </message>
    <message>
        <source>ROUND it first</source>
        <translation>сначала примените ROUND</translation>
    </message>
    <message>
        <source>ROUND of a date</source>
        <translation>ROUND от даты</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Файловая система доступна только для чтения</translation>
    </message>
    <message>
        <source>Record at {0}</source>
        <translation>Запись по адресу {0}</translation>
    </message>
    <message>
        <source>SCNs are rounded, such as {0}, so row numbers stand in for them; export after SET NUMWIDTH 20, and not through a spreadsheet</source>
        <translation>SCN округлены, например {0}, поэтому вместо них взяты номера строк; экспортируйте после SET NUMWIDTH 20 и не через электронную таблицу</translation>
    </message>
    <message>
        <source>SQL_UNDO has NULL, as it has for any LOB</source>
        <translation>в SQL_UNDO стоит NULL, как и для любого LOB</translation>
    </message>
    <message>
        <source>SYS.SEQ$ row {0}</source>
        <translation>из строки {0} в SYS.SEQ$</translation>
    </message>
    <message>
        <source>Sequence {0} stays behind. Advance it above the new rows.</source>
        <translation>Последовательность {0} отстанет. Продвиньте её выше значений новых строк.</translation>
    </message>
    <message>
        <source>Sequence {0} stays behind. Advance it to {1}.</source>
        <translation>Последовательность {0} отстанет. Продвиньте её до {1}.</translation>
    </message>
    <message>
        <source>Some names are not ASCII. This file is UTF-8: set NLS_LANG to .AL32UTF8.</source>
        <translation>Некоторые имена выходят за пределы ASCII. Файл записан в UTF-8: задайте NLS_LANG равной .AL32UTF8.</translation>
    </message>
    <message>
        <source>Some text is not ASCII. The client has to read this file as UTF-8.</source>
        <translation>Часть текста выходит за пределы ASCII. Клиент должен читать этот файл как UTF-8.</translation>
    </message>
    <message>
        <source>Stale file handle</source>
        <translation>Устаревший дескриптор файла</translation>
    </message>
    <message>
        <source>TO_NUMBER with the format &apos;{0}&apos;</source>
        <translation>TO_NUMBER с форматом &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>TRUNC is</source>
        <translation>TRUNC поддерживается</translation>
    </message>
    <message>
        <source>TRUNC to &apos;{0}&apos;</source>
        <translation>TRUNC до &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>The dictionary gives no owners. Run the script in the schema of its tables.</source>
        <translation>В словаре не указаны владельцы. Выполняйте скрипт в схеме его таблиц.</translation>
    </message>
    <message>
        <source>The order between tables is lost, so foreign keys may have to be disabled.</source>
        <translation>Порядок между таблицами теряется, поэтому может понадобиться отключить внешние ключи.</translation>
    </message>
    <message>
        <source>The script draws no numbers, so any sequence that fills its tables stays behind, even if these logs do not show it.</source>
        <translation>Скрипт не запрашивает номера, поэтому любая последовательность, заполняющая его таблицы, отстанет, даже если в этих журналах её не видно.</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Слишком много открытых файлов</translation>
    </message>
    <message>
        <source>Transaction {0}</source>
        <translation>Транзакция {0}</translation>
    </message>
    <message>
        <source>Transaction {0} by {1}</source>
        <translation>Транзакция {0} пользователя {1}</translation>
    </message>
    <message>
        <source>Trigger {0} on {1} fires again ({2}; {3}).</source>
        <translation>Триггер {0} на {1} сработает снова ({2}; {3}).</translation>
    </message>
    <message>
        <source>Triggers and foreign keys that the dictionary does not know of act again, too.</source>
        <translation>Триггеры и внешние ключи, неизвестные словарю, тоже сработают снова.</translation>
    </message>
    <message>
        <source>Triggers fire again, and foreign keys cascade again. The dictionary names none, but not every kind of dictionary has them. Disable those that should not act.</source>
        <translation>Триггеры и каскадные действия внешних ключей сработают снова. В словаре их нет, но они есть не в каждом виде словаря. Отключите те, которые не должны сработать.</translation>
    </message>
    <message>
        <source>UNISTR has an escape that is no character</source>
        <translation>в UNISTR есть escape-последовательность, не обозначающая символ</translation>
    </message>
    <message>
        <source>Without a dictionary, numbers keep their quotes. Run it with the decimal mark that the export has.</source>
        <translation>Без словаря числа остаются в кавычках. Выполняйте скрипт с тем же десятичным разделителем, что и в экспорте.</translation>
    </message>
    <message>
        <source>YEAR, MONTH or DAY</source>
        <translation>YEAR, MONTH или DAY</translation>
    </message>
    <message>
        <source>a BINARY_FLOAT or BINARY_DOUBLE literal</source>
        <translation>литерал BINARY_FLOAT или BINARY_DOUBLE</translation>
    </message>
    <message>
        <source>a CAST to anything but DATE, TIMESTAMP, NUMBER or VARCHAR2(n)</source>
        <translation>CAST к типу, отличному от DATE, TIMESTAMP, NUMBER и VARCHAR2(n)</translation>
    </message>
    <message>
        <source>a LOB whose content is not in the export</source>
        <translation>LOB, содержимого которого нет в экспорте</translation>
    </message>
    <message>
        <source>a LOB whose content is not in the logs</source>
        <translation>LOB, содержимого которого нет в журналах</translation>
    </message>
    <message>
        <source>a LOB whose old content is not in the export</source>
        <translation>LOB, прежнего содержимого которого нет в экспорте</translation>
    </message>
    <message>
        <source>a LONG value that the statement does not hold</source>
        <translation>значение LONG, которого нет в операторе</translation>
    </message>
    <message>
        <source>a RANGE window</source>
        <translation>окно RANGE</translation>
    </message>
    <message>
        <source>a ROWID of 18 characters</source>
        <translation>ROWID из 18 символов</translation>
    </message>
    <message>
        <source>a ROWID such as {0} does not fit Oracle&apos;s form, and is left out; keys find such rows</source>
        <translation>ROWID вида {0} не соответствует формату Oracle и опускается; такие строки ищутся по ключам</translation>
    </message>
    <message>
        <source>a ROWS window</source>
        <translation>окно ROWS</translation>
    </message>
    <message>
        <source>a binary value is not in hex</source>
        <translation>двоичное значение записано не в шестнадцатеричном виде</translation>
    </message>
    <message>
        <source>a bind variable</source>
        <translation>переменная связывания</translation>
    </message>
    <message>
        <source>a change to a temporary table has no statement, and is not listed</source>
        <translation>у изменения временной таблицы нет оператора, и оно не показано</translation>
    </message>
    <message>
        <source>a column</source>
        <translation>столбец</translation>
    </message>
    <message>
        <source>a column is named as &apos;OWNER.TABLE.COLUMN&apos;, not as &apos;{0}&apos;</source>
        <translation>столбец указывается как &apos;OWNER.TABLE.COLUMN&apos;, а не &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>a column is named twice</source>
        <translation>столбец указан дважды</translation>
    </message>
    <message>
        <source>a column list in WITH, or a recursive WITH</source>
        <translation>список столбцов в WITH или рекурсивный WITH</translation>
    </message>
    <message>
        <source>a column name</source>
        <translation>имя столбца</translation>
    </message>
    <message>
        <source>a column was dropped, and its dictionary is from the other side of that; give a dictionary of the right time, or --confirm-table if no column has moved</source>
        <translation>столбец был удалён, а словарь получен по другую сторону от этого удаления; укажите словарь на нужный момент или --confirm-table, если ни один столбец не сместился</translation>
    </message>
    <message>
        <source>a comment is never closed</source>
        <translation>комментарий не закрыт</translation>
    </message>
    <message>
        <source>a comparison such as &apos;=&apos;</source>
        <translation>сравнение, например &apos;=&apos;</translation>
    </message>
    <message>
        <source>a comparison with ALL</source>
        <translation>сравнение с ALL</translation>
    </message>
    <message>
        <source>a condition</source>
        <translation>условие</translation>
    </message>
    <message>
        <source>a condition in place of a value</source>
        <translation>условие на месте значения</translation>
    </message>
    <message>
        <source>a database link</source>
        <translation>связь базы данных (database link)</translation>
    </message>
    <message>
        <source>a date like &apos;2026-03-09&apos; or &apos;2026-03-09 14:37:05&apos;</source>
        <translation>дата вида &apos;2026-03-09&apos; или &apos;2026-03-09 14:37:05&apos;</translation>
    </message>
    <message>
        <source>a date outside the years 1583 to 9999</source>
        <translation>дата вне диапазона 1583–9999 годов</translation>
    </message>
    <message>
        <source>a double quote is not closed; the file may be cut short</source>
        <translation>двойная кавычка не закрыта; возможно, файл обрезан</translation>
    </message>
    <message>
        <source>a field is missing or too short</source>
        <translation>поле отсутствует или слишком короткое</translation>
    </message>
    <message>
        <source>a filter cannot have comments</source>
        <translation>в фильтре не может быть комментариев</translation>
    </message>
    <message>
        <source>a format</source>
        <translation>формат</translation>
    </message>
    <message>
        <source>a fraction of a second</source>
        <translation>доли секунды</translation>
    </message>
    <message>
        <source>a later change can have been to its row, and a DELETE from an export tests no values</source>
        <translation>более позднее изменение могло затронуть эту строку, а DELETE из экспорта не проверяет значения</translation>
    </message>
    <message>
        <source>a list of values, except before IN (SELECT ...),</source>
        <translation>список значений, кроме как перед IN (SELECT ...)</translation>
    </message>
    <message>
        <source>a locator</source>
        <translation>локатор</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>имя</translation>
    </message>
    <message>
        <source>a name for the subquery</source>
        <translation>имя подзапроса</translation>
    </message>
    <message>
        <source>a name has characters that a script cannot hold safely</source>
        <translation>в имени есть символы, которые нельзя безопасно записать в скрипт</translation>
    </message>
    <message>
        <source>a name has lost letters in a conversion of its character set</source>
        <translation>имя потеряло буквы при преобразовании набора символов</translation>
    </message>
    <message>
        <source>a name in table {0} lost letters before the file was saved, so that table stays unnamed; export again in UTF-8</source>
        <translation>имя в таблице {0} потеряло буквы ещё до сохранения файла, поэтому эта таблица остаётся без имени; повторите экспорт в UTF-8</translation>
    </message>
    <message>
        <source>a name of object {0} is not text in the database&apos;s character set, so that object stays unnamed</source>
        <translation>одно из имён объекта {0} не является текстом в наборе символов базы данных, поэтому объект остаётся без имени</translation>
    </message>
    <message>
        <source>a national string N&apos;...&apos;</source>
        <translation>строка национального набора символов N&apos;...&apos;</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>число</translation>
    </message>
    <message>
        <source>a number in hex</source>
        <translation>шестнадцатеричное число</translation>
    </message>
    <message>
        <source>a number like -12.5</source>
        <translation>число вида -12.5</translation>
    </message>
    <message>
        <source>a part of its statement is not understood</source>
        <translation>часть его оператора не распознана</translation>
    </message>
    <message>
        <source>a part of the change is not in the logs</source>
        <translation>части изменения нет в журналах</translation>
    </message>
    <message>
        <source>a partial rollback followed this direct-path load, and may have cancelled it</source>
        <translation>за этой прямой загрузкой последовал частичный откат, который мог её отменить</translation>
    </message>
    <message>
        <source>a precision</source>
        <translation>точность</translation>
    </message>
    <message>
        <source>a quote is never closed; the file may be cut short</source>
        <translation>кавычка не закрыта; возможно, файл обрезан</translation>
    </message>
    <message>
        <source>a quote is never closed; the statement may be cut short, or the export may lack CSF</source>
        <translation>кавычка не закрыта; возможно, оператор обрезан или в экспорте нет CSF</translation>
    </message>
    <message>
        <source>a record cannot be read</source>
        <translation>запись невозможно прочитать</translation>
    </message>
    <message>
        <source>a record does not end where the block says that the next one begins</source>
        <translation>запись кончается не там, где, согласно блоку, начинается следующая</translation>
    </message>
    <message>
        <source>a record has the impossible length {1}; the rest of the block is skipped</source>
        <translation>у записи невозможная длина {1}; остаток блока пропущен</translation>
    </message>
    <message>
        <source>a region</source>
        <translation>регион часового пояса</translation>
    </message>
    <message>
        <source>a rollback in transaction {0} matches no single change, so the transaction counts as damaged</source>
        <translation>откат в транзакции {0} не удаётся однозначно сопоставить с изменением, поэтому транзакция считается повреждённой</translation>
    </message>
    <message>
        <source>a row is skipped: {0}</source>
        <translation>строка пропущена: {0}</translation>
    </message>
    <message>
        <source>a row of {0} cannot be read, and is skipped</source>
        <translation>строку {0} невозможно прочитать, она пропущена</translation>
    </message>
    <message>
        <source>a second statement</source>
        <translation>второй оператор</translation>
    </message>
    <message>
        <source>a spreadsheet has made numbers of XIDs, such as {0}, so the transactions of those rows are not known; use the file as it was exported, or export XIDUSN, XIDSLT and XIDSQN</source>
        <translation>табличный редактор превратил XID в числа, например {0}, поэтому транзакции этих строк неизвестны; используйте файл в том виде, в каком он был экспортирован, или экспортируйте XIDUSN, XIDSLT и XIDSQN</translation>
    </message>
    <message>
        <source>a statement is kept as text only: {0}</source>
        <translation>оператор сохранён только как текст: {0}</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>строковый литерал</translation>
    </message>
    <message>
        <source>a string has quotes that are not doubled; it is read up to where the statement goes on</source>
        <translation>в строковом литерале есть неудвоенные кавычки; он прочитан до места, где оператор продолжается</translation>
    </message>
    <message>
        <source>a string whose quotes can be read in more than one way</source>
        <translation>текст, кавычки в котором можно прочитать по-разному</translation>
    </message>
    <message>
        <source>a subquery that stands for one value gives more than one row</source>
        <translation>скалярный подзапрос возвращает более одной строки</translation>
    </message>
    <message>
        <source>a substitution variable</source>
        <translation>переменная подстановки</translation>
    </message>
    <message>
        <source>a temporary file in {0}: cannot be written: {1}; TMPDIR can name another folder</source>
        <translation>временный файл в {0}: невозможно записать: {1}; другую папку можно задать в TMPDIR</translation>
    </message>
    <message>
        <source>a time like &apos;2026-03-07 01:44:38&apos;</source>
        <translation>время вида &apos;2026-03-07 01:44:38&apos;</translation>
    </message>
    <message>
        <source>a time needs quotes, with its date: &apos;2026-03-09 14:37&apos;</source>
        <translation>время нужно взять в кавычки вместе с датой: &apos;2026-03-09 14:37&apos;</translation>
    </message>
    <message>
        <source>a time with its zone, like &apos;2026-03-09 14:37:05 +01:00&apos;</source>
        <translation>время с часовым поясом вида &apos;2026-03-09 14:37:05 +01:00&apos;</translation>
    </message>
    <message>
        <source>a unit of time</source>
        <translation>единица времени</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>значение</translation>
    </message>
    <message>
        <source>a value of a type that LogMiner does not render</source>
        <translation>значение типа, который LogMiner не выводит</translation>
    </message>
    <message>
        <source>a value of several words needs quotes; before a word to search for, write &apos;and&apos;</source>
        <translation>значение из нескольких слов нужно взять в кавычки; перед словом для поиска пишите &apos;and&apos;</translation>
    </message>
    <message>
        <source>a value of {0} is not known, and scripts leave out what needs it: {1}</source>
        <translation>одно из значений {0} неизвестно, и в скрипты не попадёт то, для чего оно нужно: {1}</translation>
    </message>
    <message>
        <source>a value that is not understood: {0}</source>
        <translation>непонятное значение: {0}</translation>
    </message>
    <message>
        <source>a view</source>
        <translation>представление</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>целое число</translation>
    </message>
    <message>
        <source>a workbook of Excel or the like, which is not read; export the query&apos;s result as CSV instead</source>
        <translation>книга Excel или подобной программы, такие файлы не читаются; экспортируйте результат запроса в CSV</translation>
    </message>
    <message>
        <source>add 0 to each to make it a DATE</source>
        <translation>прибавьте к каждому 0, чтобы получить DATE</translation>
    </message>
    <message>
        <source>after UNION, INTERSECT or MINUS, ORDER BY takes only names and positions</source>
        <translation>после UNION, INTERSECT или MINUS в ORDER BY допустимы только имена и позиции</translation>
    </message>
    <message>
        <source>all lines of the file end in CR LF, so a line break in this value may have been LF or CR LF, and scripts leave the statement out; say which with --line-breaks lf or crlf</source>
        <translation>все строки файла кончаются на CR LF, поэтому перевод строки в этом значении мог быть как LF, так и CR LF, и в скрипты оператор не попадёт; укажите нужный через --line-breaks lf или crlf</translation>
    </message>
    <message>
        <source>an INTERVAL of anything but one DAY, HOUR, MINUTE or SECOND field</source>
        <translation>INTERVAL, отличный от одного поля DAY, HOUR, MINUTE или SECOND</translation>
    </message>
    <message>
        <source>an INTERVAL that is not added to a date or taken from one</source>
        <translation>INTERVAL, который не прибавляется к дате и не вычитается из неё</translation>
    </message>
    <message>
        <source>an INTERVAL with a fraction</source>
        <translation>INTERVAL с дробной частью</translation>
    </message>
    <message>
        <source>an Oracle file, but not a redo log; a data file, control file or backup piece looks like this. Get logs out of a backup with RMAN&apos;s RESTORE ARCHIVELOG</source>
        <translation>файл Oracle, но не журнал повторного выполнения; так выглядит файл данных, управляющий файл или фрагмент резервной копии. Журналы из резервной копии извлекает команда RMAN RESTORE ARCHIVELOG</translation>
    </message>
    <message>
        <source>an XID like &apos;10.12.572&apos;</source>
        <translation>XID вида &apos;10.12.572&apos;</translation>
    </message>
    <message>
        <source>an alias</source>
        <translation>псевдоним</translation>
    </message>
    <message>
        <source>an amount or an offset is not a number</source>
        <translation>объём или смещение не является числом</translation>
    </message>
    <message>
        <source>an export of V$LOGMNR_CONTENTS has no redo records to report</source>
        <translation>в экспорте V$LOGMNR_CONTENTS нет записей redo для отчёта</translation>
    </message>
    <message>
        <source>an export saved as INSERT statements, which is not read; export the query&apos;s result as CSV instead</source>
        <translation>экспорт сохранён в виде операторов INSERT, такие файлы не читаются; экспортируйте результат запроса в CSV</translation>
    </message>
    <message>
        <source>an interval of a kind that Oracle does not have: {0}</source>
        <translation>интервал такого вида, какого нет в Oracle: {0}</translation>
    </message>
    <message>
        <source>an offset that is not a whole number</source>
        <translation>нецелое смещение</translation>
    </message>
    <message>
        <source>an online log that has never been used</source>
        <translation>оперативный журнал, который ещё не использовался</translation>
    </message>
    <message>
        <source>an opcode like &apos;11.2&apos;</source>
        <translation>код операции вида &apos;11.2&apos;</translation>
    </message>
    <message>
        <source>an operation such as &apos;INSERT&apos;, &apos;UPDATE&apos;, &apos;DELETE&apos; or &apos;DDL&apos;</source>
        <translation>операция, например &apos;INSERT&apos;, &apos;UPDATE&apos;, &apos;DELETE&apos; или &apos;DDL&apos;</translation>
    </message>
    <message>
        <source>assumed, since &apos;{0}&apos; lacks {1}</source>
        <translation>предположение, так как в &apos;{0}&apos; нет {1}</translation>
    </message>
    <message>
        <source>asterisks (2a) stand for what may be a password</source>
        <translation>звёздочки (2a) заменяют то, что может быть паролем</translation>
    </message>
    <message>
        <source>at SCN {0}, the keys of {1} change in turn, and without a ROWID nothing tells whether that is one row or several; export ROW_ID too</source>
        <translation>на SCN {0} ключи {1} меняются по цепочке, и без ROWID неясно, одна это строка или несколько; экспортируйте также ROW_ID</translation>
    </message>
    <message>
        <source>belongs to database {0} (DBID {1}), not to {2} (DBID {3}); logs of two databases are not read together</source>
        <translation>относится к базе данных {0} (DBID {1}), а не {2} (DBID {3}); журналы двух баз данных вместе не читаются</translation>
    </message>
    <message>
        <source>belongs to the incarnation with resetlogs id {0}, which does not lead to incarnation {1}; it is not read</source>
        <translation>относится к инкарнации с идентификатором resetlogs {0}, которая не ведёт к инкарнации {1}; не читается</translation>
    </message>
    <message>
        <source>built-in layouts</source>
        <translation>встроенные структуры</translation>
    </message>
    <message>
        <source>bytes were cut out of the file or put into it; from here on, its blocks are found by their numbers</source>
        <translation>из файла вырезаны байты или вставлены лишние; с этого места блоки ищутся по их номерам</translation>
    </message>
    <message>
        <source>can be read in more than one way (see --date-order)</source>
        <translation>можно прочитать по-разному (см. --date-order)</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>невозможно прочитать: {0}</translation>
    </message>
    <message>
        <source>cannot be written: {0}</source>
        <translation>невозможно записать: {0}</translation>
    </message>
    <message>
        <source>cannot resume: a table was altered at SCN {0}, in a log that is gone; bring that log back, or export the dictionary again</source>
        <translation>невозможно возобновить: таблица изменена на SCN {0} в журнале, которого больше нет; верните этот журнал или экспортируйте словарь заново</translation>
    </message>
    <message>
        <source>cannot resume: {0}</source>
        <translation>невозможно возобновить: {0}</translation>
    </message>
    <message>
        <source>cannot resume: {0} is in a log that is gone, so tables have no names now; bring that log back, or give a newer dictionary</source>
        <translation>невозможно возобновить: {0} находится в журнале, которого больше нет, поэтому у таблиц теперь нет имён; верните этот журнал или укажите более новый словарь</translation>
    </message>
    <message>
        <source>changes that are not selected, in the same transactions, depend on the selected ones; --whole-transactions takes them too, and --conflicts skip leaves that data alone</source>
        <translation>от выбранных изменений зависят невыбранные изменения тех же транзакций; --whole-transactions включает и их, а --conflicts skip оставляет эти данные как есть</translation>
    </message>
    <message>
        <source>changes to object {0} are not listed: it seems to be an index-organized table, whose rows can be read only with supplemental logging</source>
        <translation>изменения объекта {0} не показаны: похоже, это индекс-организованная таблица, строки которой можно прочитать только при дополнительном журналировании</translation>
    </message>
    <message>
        <source>changes to one row share an SCN, and their order is not known, so scripts leave them out; export again with ROW_ID, RS_ID and SSN</source>
        <translation>у изменений одной строки общий SCN, и их порядок неизвестен, поэтому в скрипты они не попадут; повторите экспорт с ROW_ID, RS_ID и SSN</translation>
    </message>
    <message>
        <source>character set in the logs</source>
        <translation>набор символов из журналов</translation>
    </message>
    <message>
        <source>claims to be thread {0}, sequence {1}, like {2}, but covers other SCNs; it is not read</source>
        <translation>обозначен как поток {0}, номер {1}, как и {2}, но охватывает другие SCN; не читается</translation>
    </message>
    <message>
        <source>column types are guessed</source>
        <translation>типы столбцов угаданы</translation>
    </message>
    <message>
        <source>column {0} cannot be compared: {1}</source>
        <translation>столбец {0} нельзя сравнивать: {1}</translation>
    </message>
    <message>
        <source>column {0} has no name</source>
        <translation>у столбца {0} нет имени</translation>
    </message>
    <message>
        <source>column {0} has no type, so it can only be equal to, or like, its bytes in quotes, such as &apos;c102&apos;</source>
        <translation>у столбца {0} нет типа, поэтому его можно сравнивать только через = или like с его байтами в кавычках, например &apos;c102&apos;</translation>
    </message>
    <message>
        <source>column {0} has the type {1}: expected {2}, found &apos;{3}&apos;</source>
        <translation>столбец {0} имеет тип {1}; ожидалось: {2}; найдено: &apos;{3}&apos;</translation>
    </message>
    <message>
        <source>column {0} is in the database&apos;s time zone, which is not known; leave the zone out</source>
        <translation>столбец {0} хранится в часовом поясе базы данных, который неизвестен; не указывайте пояс</translation>
    </message>
    <message>
        <source>column {0} was renamed or dropped, and only the text of the DDL tells that</source>
        <translation>столбец {0} переименован или удалён, и об этом говорит только текст DDL</translation>
    </message>
    <message>
        <source>compare it with a whole number, outside any OR</source>
        <translation>сравнивайте его с целым числом вне всяких OR</translation>
    </message>
    <message>
        <source>comparing INFO with USER DDL or INTERNAL DDL</source>
        <translation>сравнение INFO с USER DDL или INTERNAL DDL</translation>
    </message>
    <message>
        <source>compressed with {0}; unpack it, then open the result</source>
        <translation>сжат с помощью {0}; распакуйте его и откройте результат</translation>
    </message>
    <message>
        <source>contradicts line {0}</source>
        <translation>противоречит строке {0}</translation>
    </message>
    <message>
        <source>dates are assumed: what one lacks of its century, its time of day or AM and PM is filled in as by TO_DATE</source>
        <translation>даты дополнены по предположению: недостающие век, время суток или признак AM/PM подставляются так же, как в TO_DATE</translation>
    </message>
    <message>
        <source>dates such as {0} lack {1}; in a date column they are not known, and scripts leave out what needs them; export again with full NLS formats, or accept them with --assume-dates</source>
        <translation>в датах вроде {0} нет {1}; в столбце с датами они считаются неизвестными, и в скрипты не попадёт то, для чего они нужны; повторите экспорт с полными форматами NLS или примите их с помощью --assume-dates</translation>
    </message>
    <message>
        <source>days and a time like &apos;2 12:30:00&apos;</source>
        <translation>дни и время вида &apos;2 12:30:00&apos;</translation>
    </message>
    <message>
        <source>defines no table</source>
        <translation>не определяет ни одной таблицы</translation>
    </message>
    <message>
        <source>dictionary build in the redo</source>
        <translation>словарь, выгруженный в redo</translation>
    </message>
    <message>
        <source>dictionary changes in the logs</source>
        <translation>изменения словаря в журналах</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>деление на ноль</translation>
    </message>
    <message>
        <source>does not list {0}, so its columns are not used; if it is a table, the file may be filtered or cut short</source>
        <translation>не содержит {0}, поэтому его столбцы не используются; если это таблица, файл, возможно, отфильтрован или обрезан</translation>
    </message>
    <message>
        <source>expected COLUMN=VALUE, found &apos;{0}&apos;</source>
        <translation>ожидалось COLUMN=VALUE, найдено &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>expected a ROWID of 18 characters, or a table and a key</source>
        <translation>ожидался ROWID из 18 символов либо таблица и ключ</translation>
    </message>
    <message>
        <source>expected a record of a dictionary file, but found: {0}</source>
        <translation>ожидалась запись файла словаря, а найдено: {0}</translation>
    </message>
    <message>
        <source>expected a value</source>
        <translation>ожидалось значение</translation>
    </message>
    <message>
        <source>expected a value, found *</source>
        <translation>ожидалось значение, найдено *</translation>
    </message>
    <message>
        <source>expected table number, column id, column name and type, but found: {0}</source>
        <translation>ожидались номер таблицы, идентификатор, имя и тип столбца, а найдено: {0}</translation>
    </message>
    <message>
        <source>expected table number, object id, table name and partition name, but found: {0}</source>
        <translation>ожидались номер таблицы, идентификатор объекта, имя таблицы и имя секции, а найдено: {0}</translation>
    </message>
    <message>
        <source>expected {0}, found &apos;{1}&apos;</source>
        <translation>ожидалось: {0}; найдено: &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>expected {0}, found {1}</source>
        <translation>ожидалось: {0}; найдено: {1}</translation>
    </message>
    <message>
        <source>field {0} cannot be &apos;{1}&apos;</source>
        <translation>поле {0} не может иметь значение &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>for one of several values, write in (1, 2); to search for a word here, put it in brackets</source>
        <translation>для одного из нескольких значений пишите in (1, 2); чтобы искать здесь слово, возьмите его в скобки</translation>
    </message>
    <message>
        <source>from SCN {0}, changes to {1} depend on each other in a circle, or on a key that is only partly logged; the script may stop there unless the constraints are deferred or disabled</source>
        <translation>с SCN {0} изменения {1} зависят друг от друга по кругу или от ключа, записанного лишь частично; скрипт может там остановиться, если не отложить или не отключить ограничения</translation>
    </message>
    <message>
        <source>has a number that is too large to read</source>
        <translation>содержит слишком большое число</translation>
    </message>
    <message>
        <source>has lost letters in a conversion of its character set</source>
        <translation>потеряло буквы при преобразовании набора символов</translation>
    </message>
    <message>
        <source>has no SEGMENT_COLUMN_ID, so COLUMN_ID is taken for the place in the row. Values will appear under wrong names in tables that are clustered or index-organized, or have unused, invisible, virtual or hidden columns, such as the one that adding a column with a default can leave. Export DBA_TAB_COLS, not DBA_TAB_COLUMNS</source>
        <translation>не содержит SEGMENT_COLUMN_ID, поэтому место в строке берётся из COLUMN_ID. Значения окажутся под неверными именами в кластерных и индекс-организованных таблицах, а также в таблицах с неиспользуемыми, невидимыми, виртуальными или скрытыми столбцами (такой может остаться после добавления столбца со значением по умолчанию). Экспортируйте DBA_TAB_COLS, а не DBA_TAB_COLUMNS</translation>
    </message>
    <message>
        <source>has no columns for table {0}, so that table stays unnamed</source>
        <translation>не содержит столбцов таблицы {0}, поэтому она остаётся без имени</translation>
    </message>
    <message>
        <source>has no line break, so its {0} may be cut short; if &apos;{1}&apos; is right, add a line break</source>
        <translation>не завершается переводом строки, поэтому {0} может быть обрезано; если &apos;{1}&apos; верно, добавьте перевод строки</translation>
    </message>
    <message>
        <source>has no readable rows of {0}; it may be cut short</source>
        <translation>не содержит читаемых строк {0}; возможно, файл обрезан</translation>
    </message>
    <message>
        <source>has the byte-order mark of {0}, but --encoding says {1}; --dictionary-encoding is for dictionaries alone</source>
        <translation>содержит метку порядка байтов {0}, но в --encoding указано {1}; только для словарей служит --dictionary-encoding</translation>
    </message>
    <message>
        <source>has two columns in one place of table {0}, so that table stays unnamed</source>
        <translation>содержит два столбца на одном месте в таблице {0}, поэтому она остаётся без имени</translation>
    </message>
    <message>
        <source>hex digits like &apos;0A1B&apos;</source>
        <translation>шестнадцатеричные цифры вида &apos;0A1B&apos;</translation>
    </message>
    <message>
        <source>holds no dictionary: expected a Redoscope export, a LogMiner flat file, an OpenLogReplicator checkpoint, CSV of DBA_OBJECTS and DBA_TAB_COLS with a header row, or LOGTAB.TXT with LOGCOL.TXT</source>
        <translation>не содержит словаря: ожидался экспорт Redoscope, плоский файл LogMiner, контрольная точка OpenLogReplicator, CSV из DBA_OBJECTS и DBA_TAB_COLS со строкой заголовков или LOGTAB.TXT вместе с LOGCOL.TXT</translation>
    </message>
    <message>
        <source>holds no redo of this log</source>
        <translation>не содержит данных redo этого журнала</translation>
    </message>
    <message>
        <source>holds several files; unpack it, and name the one to read</source>
        <translation>содержит несколько файлов; распакуйте его и укажите, какой читать</translation>
    </message>
    <message>
        <source>in SQL_UNDO, {0}</source>
        <translation>в SQL_UNDO: {0}</translation>
    </message>
    <message>
        <source>in a LIKE, only %, _ or itself can follow the ESCAPE character</source>
        <translation>в LIKE за символом ESCAPE может следовать только %, _ или он сам</translation>
    </message>
    <message>
        <source>inconsistent types: expected {0}, found {1}</source>
        <translation>несовместимые типы данных: ожидается {0}, получено {1}</translation>
    </message>
    <message>
        <source>indexing failed ({1}); only the redo up to SCN {0} was read</source>
        <translation>индексирование не удалось ({1}); данные redo прочитаны только до SCN {0}</translation>
    </message>
    <message>
        <source>indexing was cancelled; only the redo up to SCN {0} was read</source>
        <translation>индексирование отменено; данные redo прочитаны только до SCN {0}</translation>
    </message>
    <message>
        <source>invalid number: &apos;{0}&apos;</source>
        <translation>неверное число: &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>invalid number: {0}</source>
        <translation>неверное число: {0}</translation>
    </message>
    <message>
        <source>is a checkpoint without a schema; load one named DATABASE-chkpt-SCN.json that has &quot;schema-scn&quot;</source>
        <translation>это контрольная точка без схемы; загрузите файл с именем DATABASE-chkpt-SCN.json, в котором есть &quot;schema-scn&quot;</translation>
    </message>
    <message>
        <source>is a checkpoint without a schema; load the earlier one that it refers to, of SCN {0}</source>
        <translation>это контрольная точка без схемы; загрузите более раннюю, на которую она ссылается, с SCN {0}</translation>
    </message>
    <message>
        <source>is a column list (LOGCOL.TXT), but no single table list (LOGTAB.TXT) goes with it; name the two files</source>
        <translation>это список столбцов (LOGCOL.TXT), но для него не нашлось единственного списка таблиц (LOGTAB.TXT); укажите оба файла</translation>
    </message>
    <message>
        <source>is a dictionary file of version {0}, but this Redoscope reads only up to version {1}; use a newer Redoscope</source>
        <translation>это файл словаря версии {0}, а данный Redoscope читает версии не выше {1}; возьмите более новый Redoscope</translation>
    </message>
    <message>
        <source>is a table list (LOGTAB.TXT), but no single column list (LOGCOL.TXT) goes with it; name the two files</source>
        <translation>это список таблиц (LOGTAB.TXT), но для него не нашлось единственного списка столбцов (LOGCOL.TXT); укажите оба файла</translation>
    </message>
    <message>
        <source>is an export of DBA_OBJECTS, but no single export of DBA_TAB_COLS goes with it; name the two files</source>
        <translation>это экспорт DBA_OBJECTS, но для него не нашлось единственного экспорта DBA_TAB_COLS; укажите оба файла</translation>
    </message>
    <message>
        <source>is an export of DBA_TAB_COLS, but no single export of DBA_OBJECTS goes with it; name the two files</source>
        <translation>это экспорт DBA_TAB_COLS, но для него не нашлось единственного экспорта DBA_OBJECTS; укажите оба файла</translation>
    </message>
    <message>
        <source>is an export of {0}, but its header row lacks {1}</source>
        <translation>это экспорт {0}, но в строке заголовков нет {1}</translation>
    </message>
    <message>
        <source>is another day by the export&apos;s masks than as {0}</source>
        <translation>по маскам формата в экспорте означает другой день, чем при порядке {0}</translation>
    </message>
    <message>
        <source>is cut short; copy or export it again</source>
        <translation>обрезан; скопируйте или экспортируйте его заново</translation>
    </message>
    <message>
        <source>is not a dictionary: expected a Redoscope export, a LogMiner flat file, an OpenLogReplicator checkpoint, CSV of DBA_OBJECTS and DBA_TAB_COLS with a header row, or LOGTAB.TXT with LOGCOL.TXT</source>
        <translation>это не словарь: ожидался экспорт Redoscope, плоский файл LogMiner, контрольная точка OpenLogReplicator, CSV из DBA_OBJECTS и DBA_TAB_COLS со строкой заголовков или LOGTAB.TXT вместе с LOGCOL.TXT</translation>
    </message>
    <message>
        <source>is not valid JSON at character {0} of the line</source>
        <translation>недопустимый JSON в позиции {0} строки</translation>
    </message>
    <message>
        <source>is rounded</source>
        <translation>округлено</translation>
    </message>
    <message>
        <source>is too large: the limit is {0} MB</source>
        <translation>слишком велик: предел — {0} МБ</translation>
    </message>
    <message>
        <source>it carries a piece of an XML document</source>
        <translation>оно несёт фрагмент XML-документа</translation>
    </message>
    <message>
        <source>it changes no row</source>
        <translation>оно не меняет ни одной строки</translation>
    </message>
    <message>
        <source>it depends on a change that is left out</source>
        <translation>оно зависит от пропущенного изменения</translation>
    </message>
    <message>
        <source>it does not begin like one</source>
        <translation>его начало не похоже на файл дела</translation>
    </message>
    <message>
        <source>it does not fit the header, or is cut short; export as CSV</source>
        <translation>она не соответствует заголовку или обрезана; экспортируйте в CSV</translation>
    </message>
    <message>
        <source>it exists, and is not a file</source>
        <translation>путь существует и не является файлом</translation>
    </message>
    <message>
        <source>it has an entry of the unknown kind {0}</source>
        <translation>в нём есть элемент неизвестного вида {0}</translation>
    </message>
    <message>
        <source>it has block number {0}</source>
        <translation>у него номер блока {0}</translation>
    </message>
    <message>
        <source>it has no call of DBMS_LOB</source>
        <translation>в нём нет вызова DBMS_LOB</translation>
    </message>
    <message>
        <source>it has no table {0}</source>
        <translation>в нём нет таблицы {0}</translation>
    </message>
    <message>
        <source>it has no version</source>
        <translation>в нём нет версии</translation>
    </message>
    <message>
        <source>it has over a million members</source>
        <translation>в нём больше миллиона элементов</translation>
    </message>
    <message>
        <source>it holds no rows, only an error; put that right and export again: {0}</source>
        <translation>в нём нет строк, только ошибка; устраните её и повторите экспорт: {0}</translation>
    </message>
    <message>
        <source>it is NULL</source>
        <translation>это NULL</translation>
    </message>
    <message>
        <source>it is a redo log, and logs are never overwritten</source>
        <translation>это журнал повторного выполнения, а журналы никогда не перезаписываются</translation>
    </message>
    <message>
        <source>it is cut short or damaged</source>
        <translation>он обрезан или повреждён</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>он повреждён</translation>
    </message>
    <message>
        <source>it is encrypted</source>
        <translation>данные зашифрованы</translation>
    </message>
    <message>
        <source>it is no longer in its bundle</source>
        <translation>его больше нет в архиве</translation>
    </message>
    <message>
        <source>it is not a JSON object with columns of the view</source>
        <translation>это не объект JSON со столбцами представления</translation>
    </message>
    <message>
        <source>it is not the reverse of SQL_REDO</source>
        <translation>он не является обратным к SQL_REDO</translation>
    </message>
    <message>
        <source>it is not there, or may not be read</source>
        <translation>его нет, или нет прав на чтение</translation>
    </message>
    <message>
        <source>it is of no transaction</source>
        <translation>оно не относится ни к одной транзакции</translation>
    </message>
    <message>
        <source>it is the dictionary, which is never overwritten</source>
        <translation>это словарь, а он никогда не перезаписывается</translation>
    </message>
    <message>
        <source>it looks like an export of V$LOGMNR_CONTENTS, which is not opened together with logs</source>
        <translation>похоже на экспорт V$LOGMNR_CONTENTS, а он не открывается вместе с журналами</translation>
    </message>
    <message>
        <source>it names the recycle bin, in a form that only Oracle itself can run</source>
        <translation>он обращается к корзине в форме, которую может выполнить только сам Oracle</translation>
    </message>
    <message>
        <source>it would unpack to {0} MB, and the limit for a file of its size is {1} MB</source>
        <translation>после распаковки он занял бы {0} МБ, а предел для файла такого размера — {1} МБ</translation>
    </message>
    <message>
        <source>its DELETE would cascade into later rows</source>
        <translation>его DELETE каскадно затронул бы более поздние строки</translation>
    </message>
    <message>
        <source>its JSON is nested more than {0} deep</source>
        <translation>глубина вложенности JSON превышает {0}</translation>
    </message>
    <message>
        <source>its SCN range is impossible</source>
        <translation>его диапазон SCN невозможен</translation>
    </message>
    <message>
        <source>its beginning, in sequence {0} or earlier</source>
        <translation>его начала, в журнале номер {0} или раньше</translation>
    </message>
    <message>
        <source>its dictionary does not tell the stored order of the columns; export DBA_TAB_COLS, or give --confirm-table if the table never had hidden or unused columns</source>
        <translation>словарь не сообщает порядок хранения столбцов; экспортируйте DBA_TAB_COLS или укажите --confirm-table, если в таблице никогда не было скрытых или неиспользуемых столбцов</translation>
    </message>
    <message>
        <source>its dictionary is from another database; if the table is the same there, give --confirm-table</source>
        <translation>его словарь взят из другой базы данных; если таблица там такая же, укажите --confirm-table</translation>
    </message>
    <message>
        <source>its end, in sequence {0} or later</source>
        <translation>его конца, в журнале номер {0} или позже</translation>
    </message>
    <message>
        <source>its fields contradict each other</source>
        <translation>его поля противоречат друг другу</translation>
    </message>
    <message>
        <source>its line ends were converted, as by FTP in text (ASCII) mode; copy the log again in binary mode</source>
        <translation>в нём преобразованы концы строк, как при передаче по FTP в текстовом режиме (ASCII); скопируйте журнал заново в двоичном режиме</translation>
    </message>
    <message>
        <source>its operation is {0}</source>
        <translation>его операция — {0}</translation>
    </message>
    <message>
        <source>its release, byte order or block size is not that of the other chosen records; make a report for each log</source>
        <translation>версия, порядок байтов или размер блока не такие, как у других выбранных записей; создайте отдельный отчёт для каждого журнала</translation>
    </message>
    <message>
        <source>its row was deleted later</source>
        <translation>его строка была позже удалена</translation>
    </message>
    <message>
        <source>its supplemental header is absent or of the short form, so the redo does not tell which columns this row piece holds</source>
        <translation>заголовок дополнительных данных отсутствует или имеет краткую форму, поэтому из данных redo неизвестно, какие столбцы содержит этот фрагмент строки</translation>
    </message>
    <message>
        <source>its table has no name</source>
        <translation>у его таблицы нет имени</translation>
    </message>
    <message>
        <source>its table was truncated, dropped, renamed or replaced later</source>
        <translation>его таблица была позже усечена, удалена, переименована или заменена</translation>
    </message>
    <message>
        <source>its text could be taken for several statements; the sqlplus dialect can run it</source>
        <translation>его текст можно принять за несколько операторов; в диалекте sqlplus его можно выполнить</translation>
    </message>
    <message>
        <source>its text is not decoded</source>
        <translation>его текст не декодирован</translation>
    </message>
    <message>
        <source>its text is not decoded; name its character set with --charset</source>
        <translation>его текст не декодирован; укажите набор символов с помощью --charset</translation>
    </message>
    <message>
        <source>its text names a schema that is remapped</source>
        <translation>в его тексте названа переназначенная схема</translation>
    </message>
    <message>
        <source>its transaction was open across a gap or damage</source>
        <translation>его транзакция была открыта во время пропуска или повреждения</translation>
    </message>
    <message>
        <source>its undo, or a part of it, is not in the logs</source>
        <translation>его данных undo или их части нет в журналах</translation>
    </message>
    <message>
        <source>lacks its time zone</source>
        <translation>не содержит часового пояса</translation>
    </message>
    <message>
        <source>lacks some stored columns of table {0}, which will show as numbers; the file may be filtered or cut short</source>
        <translation>не содержит некоторых хранимых столбцов таблицы {0}, они будут показаны номерами; возможно, файл отфильтрован или обрезан</translation>
    </message>
    <message>
        <source>lacks the owner or some columns of table {0}, so that table stays unnamed; the file may be cut short</source>
        <translation>не содержит владельца или некоторых столбцов таблицы {0}, поэтому она остаётся без имени; возможно, файл обрезан</translation>
    </message>
    <message>
        <source>later work changed the same data</source>
        <translation>те же данные были изменены позже</translation>
    </message>
    <message>
        <source>leave the N out</source>
        <translation>уберите N</translation>
    </message>
    <message>
        <source>line {0} of the export is kept as text only: {1}</source>
        <translation>строка {0} экспорта сохранена только как текст: {1}</translation>
    </message>
    <message>
        <source>lists no columns for table {0}, so that table stays unnamed</source>
        <translation>не перечисляет столбцов таблицы {0}, поэтому она остаётся без имени</translation>
    </message>
    <message>
        <source>making text of a number of more than 40 digits</source>
        <translation>преобразование в текст числа длиннее 40 цифр</translation>
    </message>
    <message>
        <source>may be the column&apos;s default</source>
        <translation>возможно, значение столбца по умолчанию</translation>
    </message>
    <message>
        <source>named like a Dameng archive log, whose format is not public and is not read. Export it instead: in disql, call DBMS_LOGMNR.ADD_LOGFILE and START_LOGMNR, run the script that &apos;redoscope-cli export-script disql&apos; prints, and open the file that it writes</source>
        <translation>судя по имени, это архивный журнал Dameng; его формат не опубликован и не читается. Вместо этого сделайте экспорт: в disql вызовите DBMS_LOGMNR.ADD_LOGFILE и START_LOGMNR, выполните скрипт, который выводит &apos;redoscope-cli export-script disql&apos;, и откройте записанный им файл</translation>
    </message>
    <message>
        <source>names a month that differs from one language to another</source>
        <translation>содержит название, которое в разных языках означает разные месяцы</translation>
    </message>
    <message>
        <source>neither the dictionary nor the logs know {0}</source>
        <translation>ни словарь, ни журналы не знают {0}</translation>
    </message>
    <message>
        <source>nested more than {0} deep</source>
        <translation>глубина вложенности больше {0}</translation>
    </message>
    <message>
        <source>no SQL literal gives the value of {0} exactly</source>
        <translation>ни один литерал SQL не передаёт значение {0} точно</translation>
    </message>
    <message>
        <source>no conflicts up to SCN {0}; later work is not checked</source>
        <translation>до SCN {0} конфликтов нет; более поздняя работа не проверена</translation>
    </message>
    <message>
        <source>no dictionary has a table {0}</source>
        <translation>ни в одном словаре нет таблицы {0}</translation>
    </message>
    <message>
        <source>no dictionary has the filter&apos;s column {0}</source>
        <translation>ни в одном словаре нет столбца {0} из фильтра</translation>
    </message>
    <message>
        <source>no dictionary has the filter&apos;s owner {0}</source>
        <translation>ни в одном словаре нет владельца {0} из фильтра</translation>
    </message>
    <message>
        <source>no dictionary has the filter&apos;s table {0}</source>
        <translation>ни в одном словаре нет таблицы {0} из фильтра</translation>
    </message>
    <message>
        <source>no encoding is called {0}; --encoding takes names such as GB18030</source>
        <translation>нет кодировки с именем {0}; --encoding принимает имена вроде GB18030</translation>
    </message>
    <message>
        <source>no field is called &apos;{0}&apos;; for a column, write old.{0} or new.{0}</source>
        <translation>нет поля с именем &apos;{0}&apos;; для столбца пишите old.{0} или new.{0}</translation>
    </message>
    <message>
        <source>no field is called &apos;{0}&apos;; write &apos;{1}&apos;</source>
        <translation>поля &apos;{0}&apos; нет; пишите &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>no file in this bundle is a redo log; if one is an export or a dictionary, unpack it, then open the result</source>
        <translation>в этом архиве нет журналов повторного выполнения; если в нём есть экспорт или словарь, распакуйте его и откройте результат</translation>
    </message>
    <message>
        <source>no header names columns of V$LOGMNR_CONTENTS; export it with headings, or list the columns with --columns</source>
        <translation>нет заголовка с именами столбцов V$LOGMNR_CONTENTS; экспортируйте с заголовками или перечислите столбцы в --columns</translation>
    </message>
    <message>
        <source>no log is of the database or incarnation asked for</source>
        <translation>нет журналов запрошенной базы данных или инкарнации</translation>
    </message>
    <message>
        <source>no option of START_LOGMNR has the value {0}</source>
        <translation>у START_LOGMNR нет параметра со значением {0}</translation>
    </message>
    <message>
        <source>no record can be read at offset {0}</source>
        <translation>по смещению {0} невозможно прочитать запись</translation>
    </message>
    <message>
        <source>no record is chosen for the report</source>
        <translation>для отчёта не выбрано ни одной записи</translation>
    </message>
    <message>
        <source>no redo log found</source>
        <translation>журналы повторного выполнения не найдены</translation>
    </message>
    <message>
        <source>no sound record begins at {0}</source>
        <translation>по адресу {0} не начинается ни одна целая запись</translation>
    </message>
    <message>
        <source>no table is called {0}</source>
        <translation>нет таблицы с именем {0}</translation>
    </message>
    <message>
        <source>no table that the filter can match is known to have a column {0}</source>
        <translation>ни у одной из таблиц, подходящих под фильтр, не известен столбец {0}</translation>
    </message>
    <message>
        <source>none of its columns is known</source>
        <translation>ни один из её столбцов не известен</translation>
    </message>
    <message>
        <source>not a regular file</source>
        <translation>не обычный файл</translation>
    </message>
    <message>
        <source>not an Oracle redo log: it does not begin with a redo file header</source>
        <translation>не журнал повторного выполнения Oracle: в начале нет заголовка файла redo</translation>
    </message>
    <message>
        <source>nothing is equal or unequal to NULL; write &apos;is null&apos; or &apos;is not null&apos;</source>
        <translation>с NULL нельзя сравнивать на равенство или неравенство; пишите &apos;is null&apos; или &apos;is not null&apos;</translation>
    </message>
    <message>
        <source>numeric overflow: a NUMBER is below 1E126</source>
        <translation>числовое переполнение: NUMBER должен быть меньше 1E126</translation>
    </message>
    <message>
        <source>only SELECT can be run, since the logs are read-only</source>
        <translation>выполнять можно только SELECT, так как журналы доступны только для чтения</translation>
    </message>
    <message>
        <source>only a part of a LOB was changed</source>
        <translation>изменена только часть LOB</translation>
    </message>
    <message>
        <source>only its bytes give its text exactly; the sqlplus dialect for Oracle can run it</source>
        <translation>его текст точно передают только байты; в диалекте sqlplus для Oracle его можно выполнить</translation>
    </message>
    <message>
        <source>only {1} of the export&apos;s {0} queries ran to their end; export it again</source>
        <translation>до конца выполнено запросов экспорта: только {1} из {0}; повторите экспорт</translation>
    </message>
    <message>
        <source>other rows may share the values that SQL can test; the sqlplus dialect checks for that</source>
        <translation>у других строк могут быть те же значения, которые способен проверить SQL; диалект sqlplus это проверяет</translation>
    </message>
    <message>
        <source>out of memory</source>
        <translation>недостаточно памяти</translation>
    </message>
    <message>
        <source>out of memory or of threads</source>
        <translation>недостаточно памяти или потоков выполнения</translation>
    </message>
    <message>
        <source>put the join into a subquery</source>
        <translation>поместите соединение в подзапрос</translation>
    </message>
    <message>
        <source>record {0} is refused: its vectors do not add up, so its values cannot be told from its structure</source>
        <translation>запись {0} отклонена: её векторы не сходятся, поэтому значения нельзя отличить от структуры</translation>
    </message>
    <message>
        <source>record {1} has SCN {2}, outside the range of its log; it is skipped</source>
        <translation>у записи {1} SCN {2} вне диапазона её журнала; она пропущена</translation>
    </message>
    <message>
        <source>redo from SCN {0} on was abandoned by a RESETLOGS and is not read; choose incarnation {1} to see it</source>
        <translation>данные redo начиная с SCN {0} отброшены при RESETLOGS и не читаются; чтобы их увидеть, выберите инкарнацию {1}</translation>
    </message>
    <message>
        <source>redo has none</source>
        <translation>в данных redo их нет</translation>
    </message>
    <message>
        <source>schema {0} cannot be remapped: neither the dictionary nor the selected changes have such an owner</source>
        <translation>схему {0} невозможно переназначить: такого владельца нет ни в словаре, ни в выбранных изменениях</translation>
    </message>
    <message>
        <source>sequence {0}</source>
        <translation>журнала номер {0}</translation>
    </message>
    <message>
        <source>sequence {1} of thread {0}, before this log, was copied while it was still being written</source>
        <translation>предшествующий журнал номер {1} потока {0} был скопирован, когда в него ещё шла запись</translation>
    </message>
    <message>
        <source>sequence {1} of thread {0}, before this log, was overwritten or removed before it was read to its end</source>
        <translation>предшествующий журнал номер {1} потока {0} был перезаписан или удалён до того, как его дочитали</translation>
    </message>
    <message>
        <source>sequences {0} to {1}</source>
        <translation>журналов с номерами от {0} до {1}</translation>
    </message>
    <message>
        <source>several columns are named {0}; say of which table</source>
        <translation>имя {0} есть у нескольких столбцов; укажите таблицу</translation>
    </message>
    <message>
        <source>several logs have a record at {0}; open only the one you mean</source>
        <translation>запись по адресу {0} есть в нескольких журналах; откройте только нужный</translation>
    </message>
    <message>
        <source>statements of the export</source>
        <translation>операторы экспорта</translation>
    </message>
    <message>
        <source>support for Oracle {0} is experimental</source>
        <translation>поддержка Oracle {0} экспериментальная</translation>
    </message>
    <message>
        <source>table number {0} is not in the table list, which may be cut short; its columns are not used</source>
        <translation>таблицы номер {0} нет в списке таблиц, который, возможно, обрезан; её столбцы не используются</translation>
    </message>
    <message>
        <source>table {0} had DDL while the export ran, so it stays unnamed; export again if you need it</source>
        <translation>во время экспорта над таблицей {0} выполнялся DDL, поэтому она остаётся без имени; если она нужна, повторите экспорт</translation>
    </message>
    <message>
        <source>table {0} has no column {1}</source>
        <translation>в таблице {0} нет столбца {1}</translation>
    </message>
    <message>
        <source>table {0} is not stored in the order of COLUMN_ID, so without SEGMENT_COLUMN_ID it stays unnamed</source>
        <translation>таблица {0} хранится не в порядке COLUMN_ID, поэтому без SEGMENT_COLUMN_ID она остаётся без имени</translation>
    </message>
    <message>
        <source>tables of a dictionary build</source>
        <translation>таблицы экспорта словаря</translation>
    </message>
    <message>
        <source>text in single quotes</source>
        <translation>текст в одинарных кавычках</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} removes data, and is repeated only with --include-ddl: {1}</source>
        <translation>DDL на SCN {0} удаляет данные и повторяется только с --include-ddl: {1}</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} renames or drops what the statements before it name, so no table takes both those and the later ones; select it with --include-ddl, or make a script for each side: {1}</source>
        <translation>DDL на SCN {0} переименовывает или удаляет то, что называют предыдущие операторы, поэтому ни одна таблица не примет и их, и последующие; выберите его с --include-ddl или создайте скрипт для каждой стороны: {1}</translation>
    </message>
    <message>
        <source>the DDL in the logs could not be followed, so names and types may be wrong: {0}</source>
        <translation>не удалось проследить DDL в журналах, поэтому имена и типы могут быть неверны: {0}</translation>
    </message>
    <message>
        <source>the DDL on {0} at SCN {1} does not fit the dictionary, or is not all in the logs; beyond it the table&apos;s columns are left unnamed</source>
        <translation>DDL над {0} на SCN {1} не согласуется со словарём или есть в журналах не полностью; за этой точкой столбцы таблицы остаются без имён</translation>
    </message>
    <message>
        <source>the ESCAPE of a LIKE has to be one character</source>
        <translation>ESCAPE в LIKE должен быть одним символом</translation>
    </message>
    <message>
        <source>the JSON is damaged or cut short here, and the rest of the file is not read</source>
        <translation>здесь JSON повреждён или обрезан, и остальная часть файла не читается</translation>
    </message>
    <message>
        <source>the begin of its transaction is not in the logs</source>
        <translation>начала его транзакции нет в журналах</translation>
    </message>
    <message>
        <source>the bundle has no such member</source>
        <translation>в архиве нет такого элемента</translation>
    </message>
    <message>
        <source>the bytes are not a value of the column&apos;s type</source>
        <translation>байты не являются значением типа столбца</translation>
    </message>
    <message>
        <source>the bytes are not text in the column&apos;s character set</source>
        <translation>байты не являются текстом в наборе символов столбца</translation>
    </message>
    <message>
        <source>the century</source>
        <translation>века</translation>
    </message>
    <message>
        <source>the changes are from the containers {0}, but a script runs in one; add con_id to the filter</source>
        <translation>изменения взяты из контейнеров {0}, а скрипт выполняется в одном; добавьте в фильтр con_id</translation>
    </message>
    <message>
        <source>the character set is not known; name it with --charset</source>
        <translation>набор символов неизвестен; укажите его с помощью --charset</translation>
    </message>
    <message>
        <source>the character set {0} that {1} names is not used where the dictionary states {2}</source>
        <translation>набор символов {0}, заданный через {1}, не используется там, где в словаре указан {2}</translation>
    </message>
    <message>
        <source>the character set, or a code in it, has no exact conversion</source>
        <translation>для набора символов или одного из его кодов нет точного преобразования</translation>
    </message>
    <message>
        <source>the client may have cut a statement to the width of its column, so scripts leave it out; export as CSV</source>
        <translation>клиент мог обрезать оператор по ширине столбца, поэтому в скрипты он не попадёт; экспортируйте в CSV</translation>
    </message>
    <message>
        <source>the column TIMESTAMP is in UTC, which may not be the server&apos;s clock; times are shown and selected in UTC</source>
        <translation>столбец TIMESTAMP задан в UTC, что может не совпадать с часами сервера; время показывается и отбирается в UTC</translation>
    </message>
    <message>
        <source>the column TIMESTAMP lacks {0}; to select exactly, use SCNs</source>
        <translation>в столбце TIMESTAMP нет {0}; для точного отбора используйте SCN</translation>
    </message>
    <message>
        <source>the column is encrypted</source>
        <translation>столбец зашифрован</translation>
    </message>
    <message>
        <source>the content of the LOB is not in the logs</source>
        <translation>содержимого LOB нет в журналах</translation>
    </message>
    <message>
        <source>the creation of object {0}</source>
        <translation>создание объекта {0}</translation>
    </message>
    <message>
        <source>the data was written NOLOGGING and is not in the log</source>
        <translation>данные записаны в режиме NOLOGGING, и в журнале их нет</translation>
    </message>
    <message>
        <source>the date format element at &apos;{0}&apos;</source>
        <translation>элемент формата даты в месте &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the date of the last DDL on table {0} cannot be read, so it counts as later than the logs; save dates as YYYY-MM-DD HH24:MI:SS</source>
        <translation>дату последнего DDL над таблицей {0} невозможно прочитать, поэтому он считается более поздним, чем журналы; сохраняйте даты как YYYY-MM-DD HH24:MI:SS</translation>
    </message>
    <message>
        <source>the date {0} can be read in more than one way ({1}); until the order is given, the times of changes are a guess and such values are left out</source>
        <translation>дату {0} можно прочитать по-разному ({1}); пока порядок не задан, время изменений лишь предполагается, а такие значения опускаются</translation>
    </message>
    <message>
        <source>the date {0} can be read in more than one way; give the order of day, month and year with --date-order {1}</source>
        <translation>дату {0} можно прочитать по-разному; задайте порядок дня, месяца и года с помощью --date-order {1}</translation>
    </message>
    <message>
        <source>the dictionary build of SCN {0}</source>
        <translation>выгрузка словаря на SCN {0}</translation>
    </message>
    <message>
        <source>the dictionary does not have column {0}</source>
        <translation>в словаре нет столбца {0}</translation>
    </message>
    <message>
        <source>the dictionary has no table {0}</source>
        <translation>в словаре нет таблицы {0}</translation>
    </message>
    <message>
        <source>the dictionary that was written into the redo here is not used, because it is damaged or was rolled back</source>
        <translation>словарь, записанный здесь в redo, не используется: он повреждён или его запись откачена</translation>
    </message>
    <message>
        <source>the dictionary that was written into the redo here is not used, because thread {0} lacks {1}</source>
        <translation>словарь, записанный здесь в redo, не используется: в потоке {0} не хватает {1}</translation>
    </message>
    <message>
        <source>the difference of two TIMESTAMPs</source>
        <translation>разность двух TIMESTAMP</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>конец</translation>
    </message>
    <message>
        <source>the end of the fraction</source>
        <translation>последних цифр долей секунды</translation>
    </message>
    <message>
        <source>the end of the query</source>
        <translation>конец запроса</translation>
    </message>
    <message>
        <source>the export does not hold its statement whole</source>
        <translation>в экспорте его оператор содержится не целиком</translation>
    </message>
    <message>
        <source>the export does not settle what its transaction did to this row</source>
        <translation>из экспорта нельзя установить, что его транзакция сделала с этой строкой</translation>
    </message>
    <message>
        <source>the export does not settle which statement this row belongs to or takes back, so scripts leave out its transaction&apos;s changes to that row; export again with the INTERNAL rows, ROLLBACK, RS_ID and SSN</source>
        <translation>из экспорта нельзя установить, к какому оператору относится эта строка или какой она отменяет, поэтому изменения той строки таблицы в этой транзакции в скрипты не попадут; повторите экспорт со строками INTERNAL и столбцами ROLLBACK, RS_ID и SSN</translation>
    </message>
    <message>
        <source>the export does not tell its exact text</source>
        <translation>из экспорта неизвестен его точный текст</translation>
    </message>
    <message>
        <source>the export does not tell its order among the changes of its SCN</source>
        <translation>из экспорта неизвестно его место среди изменений с тем же SCN</translation>
    </message>
    <message>
        <source>the export does not tell the exact text of this statement, so scripts leave it out; if it is a spool, export as CSV</source>
        <translation>из экспорта неизвестен точный текст этого оператора, поэтому в скрипты он не попадёт; если это spool-файл, экспортируйте в CSV</translation>
    </message>
    <message>
        <source>the export does not tell whether column {0} holds numbers or text, which differ in order; load a dictionary, or list the values with &apos;in&apos;</source>
        <translation>из экспорта неясно, числа или текст в столбце {0}, а порядок у них разный; загрузите словарь или перечислите значения через &apos;in&apos;</translation>
    </message>
    <message>
        <source>the export has no exact SCNs to select by; export the column SCN, or select by xid</source>
        <translation>в экспорте нет точных SCN для отбора; экспортируйте столбец SCN или отбирайте по xid</translation>
    </message>
    <message>
        <source>the export has no statement for it</source>
        <translation>в экспорте нет оператора для него</translation>
    </message>
    <message>
        <source>the export has no time of day that is exact enough to select by, since its times lack {0}; export TIMESTAMP with HH24:MI:SS, or select by SCN</source>
        <translation>время суток в экспорте недостаточно точно для отбора, так как в нём нет {0}; экспортируйте TIMESTAMP с HH24:MI:SS или отбирайте по SCN</translation>
    </message>
    <message>
        <source>the export has no time of day that is exact enough to select by; export TIMESTAMP with HH24:MI:SS, or select by SCN</source>
        <translation>в экспорте нет времени суток, достаточно точного для отбора; экспортируйте TIMESTAMP с HH24:MI:SS или отбирайте по SCN</translation>
    </message>
    <message>
        <source>the export has no times to select by; export the column TIMESTAMP, or select by xid</source>
        <translation>в экспорте нет времени для отбора; экспортируйте столбец TIMESTAMP или отбирайте по xid</translation>
    </message>
    <message>
        <source>the export has only a part of this LOB</source>
        <translation>в экспорте есть только часть этого LOB</translation>
    </message>
    <message>
        <source>the export lacks the rows that fill a LOB; export all operations</source>
        <translation>в экспорте нет строк, которые заполняют LOB; экспортируйте все операции</translation>
    </message>
    <message>
        <source>the export lacks the value of {0}</source>
        <translation>в экспорте нет значения {0}</translation>
    </message>
    <message>
        <source>the export met an error: {0}</source>
        <translation>при экспорте произошла ошибка: {0}</translation>
    </message>
    <message>
        <source>the file ends before this block does</source>
        <translation>файл кончается раньше, чем этот блок</translation>
    </message>
    <message>
        <source>the file header is lost or damaged; the block size and byte order are taken from the other blocks</source>
        <translation>заголовок файла утрачен или повреждён; размер блока и порядок байтов взяты из других блоков</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>the filter does not fit the tables: {0}</source>
        <translation>фильтр не подходит к таблицам: {0}</translation>
    </message>
    <message>
        <source>the first argument of MINE_VALUE and COLUMN_PRESENT is REDO_VALUE or UNDO_VALUE</source>
        <translation>первый аргумент MINE_VALUE и COLUMN_PRESENT — REDO_VALUE или UNDO_VALUE</translation>
    </message>
    <message>
        <source>the function {0}</source>
        <translation>функция {0}</translation>
    </message>
    <message>
        <source>the gzip file is cut short</source>
        <translation>файл gzip обрезан</translation>
    </message>
    <message>
        <source>the header fails its checksum, so what it says of the log may be wrong</source>
        <translation>контрольная сумма заголовка не сходится, поэтому его сведения о журнале могут быть неверны</translation>
    </message>
    <message>
        <source>the header is damaged: {0}</source>
        <translation>заголовок повреждён: {0}</translation>
    </message>
    <message>
        <source>the header is lost, and too little redo is left to tell the layout of its records</source>
        <translation>заголовок утрачен, а данных redo осталось слишком мало, чтобы определить формат записей</translation>
    </message>
    <message>
        <source>the header row has {0} twice, and here the two differ</source>
        <translation>в строке заголовков {0} встречается дважды, и здесь эти два значения различаются</translation>
    </message>
    <message>
        <source>the layout of this opcode is not known</source>
        <translation>структура для этого кода операции неизвестна</translation>
    </message>
    <message>
        <source>the length of a VARCHAR2 has to be a whole number above 0</source>
        <translation>длина VARCHAR2 должна быть целым числом больше 0</translation>
    </message>
    <message>
        <source>the loaded block holds rows whose layout is not known</source>
        <translation>в загруженном блоке есть строки неизвестной структуры</translation>
    </message>
    <message>
        <source>the loaded block is compressed</source>
        <translation>загруженный блок сжат</translation>
    </message>
    <message>
        <source>the log header is lost or damaged; its blocks are of sequence {0}, and it is taken to have the database, thread and version of {1}</source>
        <translation>заголовок журнала утрачен или повреждён; его блоки относятся к порядковому номеру {0}, а база данных, поток и версия считаются такими же, как у {1}</translation>
    </message>
    <message>
        <source>the log header is lost; its blocks are of sequence {0}, and its records have the layout of Oracle {1}. Its database and thread are unknown and count as 0; the log before or after it, opened with it, can tell them</source>
        <translation>заголовок журнала утрачен; его блоки относятся к порядковому номеру {0}, а записи имеют формат Oracle {1}. База данных и поток неизвестны и считаются равными 0; их можно узнать, открыв вместе с ним предыдущий или следующий журнал</translation>
    </message>
    <message>
        <source>the logs alone do not know {0}; load a dictionary with --dictionary</source>
        <translation>одни журналы не знают {0}; загрузите словарь через --dictionary</translation>
    </message>
    <message>
        <source>the logs are of a cluster, and those of thread {0} are absent; add them</source>
        <translation>журналы относятся к кластеру, а журналов потока {0} нет; добавьте их</translation>
    </message>
    <message>
        <source>the logs do not cover SCN {0}</source>
        <translation>журналы не охватывают SCN {0}</translation>
    </message>
    <message>
        <source>the logs do not cover the time {0}</source>
        <translation>журналы не охватывают время {0}</translation>
    </message>
    <message>
        <source>the logs do not tell which transaction made it</source>
        <translation>из журналов неизвестно, какая транзакция его сделала</translation>
    </message>
    <message>
        <source>the logs give neither a key of the row nor a ROWID that would hold</source>
        <translation>в журналах нет ни ключа строки, ни ROWID, который остался бы верным</translation>
    </message>
    <message>
        <source>the logs give no key of the row</source>
        <translation>в журналах нет ключа строки</translation>
    </message>
    <message>
        <source>the logs give no key of the row, and its ROWID can have gone to another row in a gap or damage</source>
        <translation>в журналах нет ключа строки, а её ROWID мог перейти к другой строке в пропуске или повреждённом участке</translation>
    </message>
    <message>
        <source>the logs give no key of the row, and its table has moved to another segment</source>
        <translation>в журналах нет ключа строки, а её таблица перемещена в другой сегмент</translation>
    </message>
    <message>
        <source>the logs give no value of the row that SQL can test</source>
        <translation>в журналах нет ни одного значения строки, которое можно проверить в SQL</translation>
    </message>
    <message>
        <source>the logs of thread {0} begin after the selection does; add sequence {1}, and earlier ones if need be</source>
        <translation>журналы потока {0} начинаются позже начала выборки; добавьте журнал с порядковым номером {1}, а при необходимости и более ранние</translation>
    </message>
    <message>
        <source>the logs of thread {0} end before the selection does; add sequence {1}, and later ones if need be</source>
        <translation>журналы потока {0} заканчиваются раньше конца выборки; добавьте журнал с порядковым номером {1}, а при необходимости и более поздние</translation>
    </message>
    <message>
        <source>the minutes</source>
        <translation>минут</translation>
    </message>
    <message>
        <source>the national character set is not known; name it with --national-charset</source>
        <translation>национальный набор символов неизвестен; укажите его с помощью --national-charset</translation>
    </message>
    <message>
        <source>the number format &apos;{0}&apos;</source>
        <translation>числовой формат &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>the outer join mark (+)</source>
        <translation>оператор внешнего соединения (+)</translation>
    </message>
    <message>
        <source>the pieces of a long statement are incomplete or out of order, so scripts leave it out; export again without ORDER BY</source>
        <translation>части длинного оператора неполны или идут не по порядку, поэтому в скрипты он не попадёт; повторите экспорт без ORDER BY</translation>
    </message>
    <message>
        <source>the query failed here, so rows may be missing: {0}</source>
        <translation>здесь запрос завершился ошибкой, поэтому строк может не хватать: {0}</translation>
    </message>
    <message>
        <source>the query is nested too deeply</source>
        <translation>слишком глубокая вложенность запроса</translation>
    </message>
    <message>
        <source>the query is not UTF-8 text</source>
        <translation>запрос не является текстом в UTF-8</translation>
    </message>
    <message>
        <source>the query selected no rows; check its conditions and the logs that were mined, and export again</source>
        <translation>запрос не выбрал ни одной строки; проверьте его условия и проанализированные журналы и повторите экспорт</translation>
    </message>
    <message>
        <source>the query was stopped</source>
        <translation>запрос остановлен</translation>
    </message>
    <message>
        <source>the redo ends inside a record</source>
        <translation>данные redo кончаются посреди записи</translation>
    </message>
    <message>
        <source>the row does not fit the dictionary&apos;s definition of its table</source>
        <translation>строка не соответствует определению таблицы в словаре</translation>
    </message>
    <message>
        <source>the row is compressed, and its values were not supplementally logged</source>
        <translation>строка сжата, а её значения не попали в дополнительное журналирование</translation>
    </message>
    <message>
        <source>the row that selects its LOB is not in the export</source>
        <translation>строки, выбирающей его LOB, нет в экспорте</translation>
    </message>
    <message>
        <source>the rows come from a block image that no marker ties to a load; a MOVE looks the same</source>
        <translation>строки взяты из образа блока, который ни один маркер не связывает с загрузкой; MOVE выглядит так же</translation>
    </message>
    <message>
        <source>the seconds</source>
        <translation>секунд</translation>
    </message>
    <message>
        <source>the select list has no column {0}</source>
        <translation>в списке выборки нет столбца {0}</translation>
    </message>
    <message>
        <source>the select list has several columns named {0}</source>
        <translation>в списке выборки несколько столбцов с именем {0}</translation>
    </message>
    <message>
        <source>the subquery has to give one column</source>
        <translation>подзапрос должен возвращать один столбец</translation>
    </message>
    <message>
        <source>the table has no name; load a dictionary that has it</source>
        <translation>у таблицы нет имени; загрузите словарь, в котором она есть</translation>
    </message>
    <message>
        <source>the table was altered where these logs do not show it; add later logs or an older dictionary, or give --confirm-table if no column was dropped or moved</source>
        <translation>таблица была изменена, но в этих журналах этого не видно; добавьте более поздние журналы или более старый словарь либо укажите --confirm-table, если ни один столбец не был удалён или перемещён</translation>
    </message>
    <message>
        <source>the tar file is cut short; copy it again</source>
        <translation>файл tar обрезан; скопируйте его заново</translation>
    </message>
    <message>
        <source>the text is not {0}, and --encoding does not apply to this kind of file; save it as UTF-8</source>
        <translation>текст не в {0}, а --encoding к файлам этого вида не применяется; сохраните его в UTF-8</translation>
    </message>
    <message>
        <source>the text is not {0}; if it is UTF-16 without a byte-order mark, give --encoding UTF-16LE or UTF-16BE</source>
        <translation>текст не в {0}; если это UTF-16 без метки порядка байтов, укажите --encoding UTF-16LE или UTF-16BE</translation>
    </message>
    <message>
        <source>the text is not {0}; name its encoding with --encoding, such as GB18030 or windows-1252, or with --dictionary-encoding if an export has another</source>
        <translation>текст не в {0}; укажите его кодировку через --encoding, например GB18030 или windows-1252, либо через --dictionary-encoding, если у экспорта кодировка другая</translation>
    </message>
    <message>
        <source>the text is not {0}; save it as UTF-8, or name its encoding with --encoding, such as GB18030 or windows-1252</source>
        <translation>текст не в {0}; сохраните его в UTF-8 или укажите кодировку через --encoding, например GB18030 или windows-1252</translation>
    </message>
    <message>
        <source>the threads cover different SCNs; all of them are present only from SCN {0} to {1}</source>
        <translation>потоки охватывают разные SCN; все они есть только от SCN {0} до {1}</translation>
    </message>
    <message>
        <source>the time of day</source>
        <translation>времени суток</translation>
    </message>
    <message>
        <source>the two sides of {0} differ in their number of columns</source>
        <translation>по обе стороны {0} разное число столбцов</translation>
    </message>
    <message>
        <source>the type is not known or not supported</source>
        <translation>тип неизвестен или не поддерживается</translation>
    </message>
    <message>
        <source>the value &apos;{0}&apos; of {1} is not understood</source>
        <translation>значение &apos;{0}&apos; для {1} непонятно</translation>
    </message>
    <message>
        <source>the value of {0} is not in the export</source>
        <translation>значения {0} нет в экспорте</translation>
    </message>
    <message>
        <source>the value of {0} is not in the logs, or too large</source>
        <translation>значения {0} нет в журналах, или оно слишком велико</translation>
    </message>
    <message>
        <source>the value of {0} is not known: {1}</source>
        <translation>значение {0} неизвестно: {1}</translation>
    </message>
    <message>
        <source>the values do not make up a primary key of {0}; write COLUMN=VALUE</source>
        <translation>значения не составляют первичный ключ {0}; пишите COLUMN=VALUE</translation>
    </message>
    <message>
        <source>the vectors of record {1} do not add up to its length; it is skipped</source>
        <translation>сумма длин векторов записи {1} не равна её длине; она пропущена</translation>
    </message>
    <message>
        <source>the zip file has a password on {0}; unpack it, then open the result</source>
        <translation>в файле zip элемент {0} защищён паролем; распакуйте его и откройте результат</translation>
    </message>
    <message>
        <source>there is no column {0}&quot;{1}&quot;</source>
        <translation>нет столбца {0}&quot;{1}&quot;</translation>
    </message>
    <message>
        <source>there is no such date as {0}-{1}-{2} {3}:{4}:{5}</source>
        <translation>даты {0}-{1}-{2} {3}:{4}:{5} не существует</translation>
    </message>
    <message>
        <source>there is no view {0}; there are {1}</source>
        <translation>нет представления {0}; есть {1}</translation>
    </message>
    <message>
        <source>there is nothing to search for between these quotes</source>
        <translation>между этими кавычками нечего искать</translation>
    </message>
    <message>
        <source>this case file cannot be read: {0}</source>
        <translation>этот файл дела невозможно прочитать: {0}</translation>
    </message>
    <message>
        <source>this case file has version {0}, and this Redoscope reads up to version {1}</source>
        <translation>у этого файла дела версия {0}, а данный Redoscope читает версии не выше {1}</translation>
    </message>
    <message>
        <source>this change is not known to hold all its old values, which RLOG_APPEND_LOGIC = 2 logs, so it cannot be undone; if that was the setting, say so with --append-logic 2</source>
        <translation>неизвестно, содержит ли это изменение все прежние значения (они записываются при RLOG_APPEND_LOGIC = 2), поэтому отменить его нельзя; если настройка была такой, укажите --append-logic 2</translation>
    </message>
    <message>
        <source>this condition on ROWNUM</source>
        <translation>такое условие на ROWNUM</translation>
    </message>
    <message>
        <source>this dictionary is not from the database of the logs, {0} (DBID {1}); its names and types may be wrong for them</source>
        <translation>этот словарь не из базы данных журналов, {0} (DBID {1}); его имена и типы могут им не подойти</translation>
    </message>
    <message>
        <source>this dictionary is of container {0}, but the changes in the logs are in container {1}; it names none of them</source>
        <translation>этот словарь относится к контейнеру {0}, а изменения в журналах — к контейнеру {1}; ни одному из них он не даёт имён</translation>
    </message>
    <message>
        <source>this dictionary is taken to be of container {0}, the only one that its tables fit; --dictionary-container can name another</source>
        <translation>этот словарь отнесён к контейнеру {0} — единственному, к которому подходят его таблицы; другой можно указать с помощью --dictionary-container</translation>
    </message>
    <message>
        <source>this dictionary names nothing, because nothing shows which container it is of; the logs have changes in CON_ID {0}, so say which with --dictionary-container</source>
        <translation>этот словарь не даёт имён, так как неизвестно, к какому контейнеру он относится; в журналах есть изменения в CON_ID {0}, укажите нужный с помощью --dictionary-container</translation>
    </message>
    <message>
        <source>this export of V$LOGMNR_CONTENTS has no row that can be read</source>
        <translation>в этом экспорте V$LOGMNR_CONTENTS нет ни одной читаемой строки</translation>
    </message>
    <message>
        <source>this expression is too large</source>
        <translation>это выражение слишком велико</translation>
    </message>
    <message>
        <source>this is one SCN or several; put one in quotes, or a blank after the commas between several</source>
        <translation>это может быть один SCN или несколько; один заключите в кавычки, а между несколькими поставьте пробел после запятых</translation>
    </message>
    <message>
        <source>this kind of change to an index-organized table cannot be read</source>
        <translation>такое изменение индекс-организованной таблицы невозможно прочитать</translation>
    </message>
    <message>
        <source>this line belongs to no statement, and is skipped</source>
        <translation>эта строка не относится ни к одному оператору и пропущена</translation>
    </message>
    <message>
        <source>this line does not fit the columns of the spool</source>
        <translation>эта строка не укладывается в столбцы spool-файла</translation>
    </message>
    <message>
        <source>this line is too long: the limit is {0} MB</source>
        <translation>эта строка слишком длинная: предел — {0} МБ</translation>
    </message>
    <message>
        <source>this log of thread {0} begins at SCN {2}, but the one before ends at SCN {1}</source>
        <translation>этот журнал потока {0} начинается с SCN {2}, а предыдущий кончается на SCN {1}</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>эта кавычка не закрыта</translation>
    </message>
    <message>
        <source>this row is in the export more than once, and counts once</source>
        <translation>эта строка встречается в экспорте несколько раз, а учитывается один раз</translation>
    </message>
    <message>
        <source>this use of ROWNUM in a join</source>
        <translation>такое использование ROWNUM в соединении</translation>
    </message>
    <message>
        <source>this {0} record is out of place, or repeats an earlier one</source>
        <translation>эта запись {0} стоит не на месте или повторяет более раннюю</translation>
    </message>
    <message>
        <source>thread {0} has to be taken up at sequence {1}, but this is the first of its logs that is left</source>
        <translation>поток {0} нужно продолжить с журнала номер {1}, но это первый из его оставшихся журналов</translation>
    </message>
    <message>
        <source>thread {0} lacks sequence {1} before this log (SCN {2} to {3})</source>
        <translation>в потоке {0} перед этим журналом пропущен номер {1} (SCN от {2} до {3})</translation>
    </message>
    <message>
        <source>thread {0}, sequence {1} arrived after later redo had been read, and was not followed</source>
        <translation>журнал номер {1} потока {0} поступил, когда более поздние данные redo уже были прочитаны, и не отслеживался</translation>
    </message>
    <message>
        <source>thread {0}, sequence {1} is also in {2}, which is read instead</source>
        <translation>журнал номер {1} потока {0} есть также в {2}; читается тот файл</translation>
    </message>
    <message>
        <source>transaction {0} is not in these logs</source>
        <translation>транзакции {0} нет в этих журналах</translation>
    </message>
    <message>
        <source>trimmed to {0}</source>
        <translation>усечено до {0}</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>type {0} is not supported; values of column {1} are shown in hex</source>
        <translation>тип {0} не поддерживается; значения столбца {1} показываются в шестнадцатеричном виде</translation>
    </message>
    <message>
        <source>unpacking fails: out of memory</source>
        <translation>не удаётся распаковать: недостаточно памяти</translation>
    </message>
    <message>
        <source>unpacking fails: {0}</source>
        <translation>распаковка не удалась: {0}</translation>
    </message>
    <message>
        <source>vector {0} of object {1} is not decoded: {2}</source>
        <translation>вектор {0} объекта {1} не декодирован: {2}</translation>
    </message>
    <message>
        <source>with HH, the hour must be between 1 and 12; HH24 takes all</source>
        <translation>при HH час должен быть от 1 до 12; HH24 допускает любой</translation>
    </message>
    <message>
        <source>without COMMIT rows or COMMIT_SCN, outcomes are unknown; a script takes such transactions only with open ones (--include-open)</source>
        <translation>без строк COMMIT и без COMMIT_SCN исходы неизвестны; такие транзакции попадают в скрипт только вместе с открытыми (--include-open)</translation>
    </message>
    <message>
        <source>without ROW_ID, only a key ties an INSERT to the later changes of its row</source>
        <translation>без ROW_ID связать INSERT с последующими изменениями его строки можно только по ключу</translation>
    </message>
    <message>
        <source>without SCN, row numbers stand in for SCNs</source>
        <translation>без SCN вместо них используются номера строк</translation>
    </message>
    <message>
        <source>without SQL_REDO, changes have no values and no script can be written</source>
        <translation>без SQL_REDO у изменений нет значений и скрипт записать невозможно</translation>
    </message>
    <message>
        <source>without SQL_UNDO, undo is derived from SQL_REDO; a deleted row&apos;s LOB columns go unnoticed, unless an INSERT or a dictionary shows them</source>
        <translation>без SQL_UNDO отмена выводится из SQL_REDO; столбцы LOB удалённой строки останутся незамеченными, если их не покажет INSERT или словарь</translation>
    </message>
    <message>
        <source>without TIMESTAMP, every change shows the time 1988-01-01 00:00:00</source>
        <translation>без TIMESTAMP у всех изменений показано время 1988-01-01 00:00:00</translation>
    </message>
    <message>
        <source>without USERNAME, it is not known who made the changes</source>
        <translation>без USERNAME неизвестно, кто внёс изменения</translation>
    </message>
    <message>
        <source>without XID, all changes are in one transaction, 0.0.0, whose outcome is unknown; a script takes it only with open transactions (--include-open)</source>
        <translation>без XID все изменения относятся к одной транзакции 0.0.0 с неизвестным исходом; в скрипт она попадает только вместе с открытыми транзакциями (--include-open)</translation>
    </message>
    <message>
        <source>without its header, nothing tells whether the log went on from here</source>
        <translation>без заголовка нельзя узнать, продолжался ли журнал дальше</translation>
    </message>
    <message>
        <source>without {0}, work that was rolled back to a savepoint may be listed as ordinary changes</source>
        <translation>без {0} работа, откаченная до точки сохранения, может быть показана как обычные изменения</translation>
    </message>
    <message>
        <source>write CASE WHEN</source>
        <translation>пишите CASE WHEN</translation>
    </message>
    <message>
        <source>write LEFT JOIN</source>
        <translation>пишите LEFT JOIN</translation>
    </message>
    <message>
        <source>write LTRIM or RTRIM</source>
        <translation>пишите LTRIM или RTRIM</translation>
    </message>
    <message>
        <source>write TO_NUMBER(&apos;1F&apos;, &apos;XX&apos;)</source>
        <translation>пишите TO_NUMBER(&apos;1F&apos;, &apos;XX&apos;)</translation>
    </message>
    <message>
        <source>years and months like &apos;1-06&apos;</source>
        <translation>годы и месяцы вида &apos;1-06&apos;</translation>
    </message>
    <message>
        <source>{0} (did you mean {1}?)</source>
        <translation>{0} (возможно, имелось в виду {1}?)</translation>
    </message>
    <message>
        <source>{0} ({1} times; this is the first)</source>
        <translation>{0} (всего случаев: {1}; это первый)</translation>
    </message>
    <message>
        <source>{0} and {1}</source>
        <translation>{0} и {1}</translation>
    </message>
    <message>
        <source>{0} cannot be &apos;{1}&apos;</source>
        <translation>{0} не может иметь значение &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>{0} changes no row, and is listed as UNSUPPORTED</source>
        <translation>{0} не меняет строк и показывается как UNSUPPORTED</translation>
    </message>
    <message>
        <source>{0} does not fit in VARCHAR2({1})</source>
        <translation>{0} не помещается в VARCHAR2({1})</translation>
    </message>
    <message>
        <source>{0} erased at offset {1}</source>
        <translation>стёрто {0} по смещению {1}</translation>
    </message>
    <message>
        <source>{0} has got a new segment since, and the logs do not tell whether it was truncated or moved</source>
        <translation>у {0} с тех пор появился новый сегмент, а из журналов не видно, была ли таблица усечена или перемещена</translation>
    </message>
    <message>
        <source>{0} has no column {1}</source>
        <translation>в {0} нет столбца {1}</translation>
    </message>
    <message>
        <source>{0} has no key, and a row that the script inserts may equal one that it then wants by ROWID; that statement would find no row</source>
        <translation>у {0} нет ключа, и строка, которую вставляет скрипт, может совпасть с той, которую он затем ищет по ROWID; тот оператор не найдёт строку</translation>
    </message>
    <message>
        <source>{0} in WHERE, ON or GROUP BY, or within an aggregate,</source>
        <translation>{0} в WHERE, ON, GROUP BY или внутри агрегатной функции</translation>
    </message>
    <message>
        <source>{0} is &apos;{1}&apos;, which may have a thousands separator or decimals; save the numbers without either</source>
        <translation>{0} имеет значение &apos;{1}&apos;, где может быть разделитель тысяч или дробная часть; сохраните числа без того и другого</translation>
    </message>
    <message>
        <source>{0} is an export of V$LOGMNR_CONTENTS too; exports are opened one at a time</source>
        <translation>{0} — тоже экспорт V$LOGMNR_CONTENTS; экспорты открываются по одному</translation>
    </message>
    <message>
        <source>{0} is damaged at block {1}; the option SKIP_CORRUPTION reads on past it</source>
        <translation>{0} повреждён в блоке {1}; с параметром SKIP_CORRUPTION чтение продолжится дальше</translation>
    </message>
    <message>
        <source>{0} is missing or has a wrong value</source>
        <translation>{0} отсутствует или имеет неверное значение</translation>
    </message>
    <message>
        <source>{0} is not decoded: {1}</source>
        <translation>{0} не декодировано: {1}</translation>
    </message>
    <message>
        <source>{0} is not supported</source>
        <translation>не поддерживается: {0}</translation>
    </message>
    <message>
        <source>{0} is not understood as a time; that of the row before stands in</source>
        <translation>{0} не распознано как время; взято время предыдущей строки</translation>
    </message>
    <message>
        <source>{0} is now {1}; the script uses that name.</source>
        <translation>{0} теперь называется {1}; в скрипте используется это имя.</translation>
    </message>
    <message>
        <source>{0} is too large for a literal; the sqlplus dialect can write it</source>
        <translation>{0} не помещается в литерал; диалект sqlplus может это записать</translation>
    </message>
    <message>
        <source>{0} needs an OVER clause</source>
        <translation>для {0} нужно предложение OVER</translation>
    </message>
    <message>
        <source>{0} or {1}</source>
        <translation>{0} или {1}</translation>
    </message>
    <message>
        <source>{0} takes no OVER clause</source>
        <translation>{0} не допускает предложения OVER</translation>
    </message>
    <message>
        <source>{0} to {1}</source>
        <translation>{0}–{1}</translation>
    </message>
    <message>
        <source>{0} would be taken for one of its parts; remove the earlier parts, or choose another name</source>
        <translation>{0} будет принят за одну из его частей; удалите прежние части или выберите другое имя</translation>
    </message>
    <message>
        <source>{0} written at offset {1}</source>
        <translation>записано {0} по смещению {1}</translation>
    </message>
    <message>
        <source>{0}, block {1}</source>
        <translation>{0}, блок {1}</translation>
    </message>
    <message>
        <source>{0}, line {1}</source>
        <translation>{0}, строка {1}</translation>
    </message>
    <message>
        <source>{0}, which is not read; export the query&apos;s result as CSV instead, in SQL*Plus with SET MARKUP CSV ON</source>
        <translation>{0}, такие файлы не читаются; экспортируйте результат запроса в CSV, в SQL*Plus — с помощью SET MARKUP CSV ON</translation>
    </message>
    <message>
        <source>{0}.{1} has been dropped since; its values are not restored.</source>
        <translation>Столбец {0}.{1} с тех пор удалён; его значения не восстанавливаются.</translation>
    </message>
    <message>
        <source>{0}.{1} is GENERATED ALWAYS; Oracle takes no value for it until you make it GENERATED BY DEFAULT.</source>
        <translation>Столбец {0}.{1} объявлен как GENERATED ALWAYS; Oracle не примет для него значение, пока вы не сделаете его GENERATED BY DEFAULT.</translation>
    </message>
    <message>
        <source>{0}.{1} is now {2}; the script uses that name.</source>
        <translation>{0}.{1} теперь называется {2}; в скрипте используется это имя.</translation>
    </message>
    <message>
        <source>{0}; TMPDIR can name another folder</source>
        <translation>{0}; другую папку можно задать в TMPDIR</translation>
    </message>
    <message>
        <source>{0}; an earlier file is now {1}</source>
        <translation>{0}; прежний файл теперь называется {1}</translation>
    </message>
    <message>
        <source>{0}; make room in {1}</source>
        <translation>{0}; освободите место в {1}</translation>
    </message>
    <message>
        <source>{0}; the parts of an XID are in XIDUSN, XIDSLT and XIDSQN</source>
        <translation>{0}; части XID находятся в XIDUSN, XIDSLT и XIDSQN</translation>
    </message>
    <message>
        <source>{1}; any value from this file may be wrong</source>
        <translation>{1}; любое значение из этого файла может быть неверным</translation>
    </message>
    <message>
        <source>File header</source>
        <translation>Заголовок файла</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Размер блока</translation>
    </message>
    <message>
        <source>Blocks after this one</source>
        <translation>Блоков после этого</translation>
    </message>
    <message>
        <source>File type</source>
        <translation>Тип файла</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>Контрольная сумма</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>Порядок байтов</translation>
    </message>
    <message>
        <source>little-endian</source>
        <translation>little-endian</translation>
    </message>
    <message>
        <source>big-endian</source>
        <translation>big-endian</translation>
    </message>
    <message>
        <source>Block header</source>
        <translation>Заголовок блока</translation>
    </message>
    <message>
        <source>Log sequence</source>
        <translation>Порядковый номер журнала</translation>
    </message>
    <message>
        <source>Block number</source>
        <translation>Номер блока</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>First record at</source>
        <translation>Смещение первой записи</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Log header</source>
        <translation>Заголовок журнала</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>Совместимость</translation>
    </message>
    <message>
        <source>Database id (DBID)</source>
        <translation>Идентификатор базы данных (DBID)</translation>
    </message>
    <message>
        <source>Database name</source>
        <translation>Имя базы данных</translation>
    </message>
    <message>
        <source>Control file sequence</source>
        <translation>Порядковый номер управляющего файла</translation>
    </message>
    <message>
        <source>Blocks in the online log</source>
        <translation>Блоков в оперативном журнале</translation>
    </message>
    <message>
        <source>Log group</source>
        <translation>Группа журналов</translation>
    </message>
    <message>
        <source>File type (2: log)</source>
        <translation>Тип файла (2: журнал)</translation>
    </message>
    <message>
        <source>Activation id</source>
        <translation>Идентификатор активации</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>First block past the redo (NAB)</source>
        <translation>Первый блок после данных redo (NAB)</translation>
    </message>
    <message>
        <source>Resetlogs id</source>
        <translation>Идентификатор resetlogs</translation>
    </message>
    <message>
        <source>Resetlogs SCN</source>
        <translation>SCN resetlogs</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>First SCN</source>
        <translation>Первый SCN</translation>
    </message>
    <message>
        <source>First time</source>
        <translation>Время начала</translation>
    </message>
    <message>
        <source>Next SCN</source>
        <translation>Следующий SCN</translation>
    </message>
    <message>
        <source>Next time</source>
        <translation>Время начала следующего</translation>
    </message>
    <message>
        <source>Previous resetlogs SCN</source>
        <translation>Предыдущий SCN resetlogs</translation>
    </message>
    <message>
        <source>Previous resetlogs id</source>
        <translation>Предыдущий идентификатор resetlogs</translation>
    </message>
    <message>
        <source>Unused space</source>
        <translation>Неиспользуемое место</translation>
    </message>
    <message>
        <source>Damaged block</source>
        <translation>Повреждённый блок</translation>
    </message>
    <message>
        <source>Content of the block</source>
        <translation>Содержимое блока</translation>
    </message>
    <message>
        <source>block {0}</source>
        <translation>блок {0}</translation>
    </message>
    <message>
        <source>Record header</source>
        <translation>Заголовок записи</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Flags (VLD)</source>
        <translation>Флаги (VLD)</translation>
    </message>
    <message>
        <source>SCN</source>
        <translation>SCN</translation>
    </message>
    <message>
        <source>Sub-SCN</source>
        <translation>Под-SCN</translation>
    </message>
    <message>
        <source>Container&apos;s unique id (CON_UID)</source>
        <translation>Уникальный идентификатор контейнера (CON_UID)</translation>
    </message>
    <message>
        <source>Part of the LWN</source>
        <translation>Часть LWN</translation>
    </message>
    <message>
        <source>Parts in the LWN (NST)</source>
        <translation>Частей в LWN (NST)</translation>
    </message>
    <message>
        <source>Blocks in this part</source>
        <translation>Блоков в этой части</translation>
    </message>
    <message>
        <source>Blocks in the LWN (LEN)</source>
        <translation>Блоков в LWN (LEN)</translation>
    </message>
    <message>
        <source>Lowest SCN of the LWN</source>
        <translation>Наименьший SCN в LWN</translation>
    </message>
    <message>
        <source>Time of the LWN</source>
        <translation>Время LWN</translation>
    </message>
    <message>
        <source>Vector header</source>
        <translation>Заголовок вектора</translation>
    </message>
    <message>
        <source>Opcode</source>
        <translation>Код операции</translation>
    </message>
    <message>
        <source>Block class (CLS)</source>
        <translation>Класс блока (CLS)</translation>
    </message>
    <message>
        <source>Absolute file (AFN)</source>
        <translation>Абсолютный номер файла (AFN)</translation>
    </message>
    <message>
        <source>Block (DBA)</source>
        <translation>Блок (DBA)</translation>
    </message>
    <message>
        <source>Version of the block before (SCN)</source>
        <translation>Прежняя версия блока (SCN)</translation>
    </message>
    <message>
        <source>Sequence within that SCN (SEQ)</source>
        <translation>Номер в пределах этого SCN (SEQ)</translation>
    </message>
    <message>
        <source>Type (0x80: encrypted)</source>
        <translation>Тип (0x80: шифрование)</translation>
    </message>
    <message>
        <source>Data object (OBJ; the high half is at 6)</source>
        <translation>Объект данных (OBJ; старшая половина по смещению 6)</translation>
    </message>
    <message>
        <source>Container (CON_ID)</source>
        <translation>Контейнер (CON_ID)</translation>
    </message>
    <message>
        <source>Field lengths</source>
        <translation>Длины полей</translation>
    </message>
    <message numerus="yes">
        <source>a LOB of {0} {0|byte|bytes}, too large to show; it can be saved to a file</source>
        <translation>
            <numerusform>LOB размером {0} байт, слишком велик для показа; его можно сохранить в файл</numerusform>
            <numerusform>LOB размером {0} байта, слишком велик для показа; его можно сохранить в файл</numerusform>
            <numerusform>LOB размером {0} байт, слишком велик для показа; его можно сохранить в файл</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a LOB of {0} {0|byte|bytes}, not all of them in the logs</source>
        <translation>
            <numerusform>LOB размером {0} байт, в журналах есть не всё</numerusform>
            <numerusform>LOB размером {0} байта, в журналах есть не всё</numerusform>
            <numerusform>LOB размером {0} байт, в журналах есть не всё</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>it has {0} {0|field|fields}, and the header {1}</source>
        <translation>
            <numerusform>в ней {0} поле, а в заголовке {1}</numerusform>
            <numerusform>в ней {0} поля, а в заголовке {1}</numerusform>
            <numerusform>в ней {0} полей, а в заголовке {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} did not commit in these logs; {0|it is|they are} marked.</source>
        <translation>
            <numerusform>{0} транзакция не зафиксирована в этих журналах; она помечена.</numerusform>
            <numerusform>{0} транзакции не зафиксированы в этих журналах; они помечены.</numerusform>
            <numerusform>{0} транзакций не зафиксированы в этих журналах; они помечены.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} may not be whole; {0|it is|they are} marked with a warning.</source>
        <translation>
            <numerusform>{0} транзакция может быть неполной; она помечена предупреждением.</numerusform>
            <numerusform>{0} транзакции могут быть неполными; они помечены предупреждением.</numerusform>
            <numerusform>{0} транзакций могут быть неполными; они помечены предупреждением.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} DDL {0|statement is shown as a comment|statements are shown as comments}; the script neither repeats nor reverses {0|it|them}.</source>
        <translation>
            <numerusform>{0} оператор DDL показан в комментариях; скрипт не повторяет и не отменяет DDL.</numerusform>
            <numerusform>{0} оператора DDL показаны в комментариях; скрипт не повторяет и не отменяет DDL.</numerusform>
            <numerusform>{0} операторов DDL показаны в комментариях; скрипт не повторяет и не отменяет DDL.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} DDL {0|statement|statements} on its tables cannot be reversed.</source>
        <translation>
            <numerusform>Невозможно отменить {0} оператор DDL над таблицами скрипта.</numerusform>
            <numerusform>Невозможно отменить {0} оператора DDL над таблицами скрипта.</numerusform>
            <numerusform>Невозможно отменить {0} операторов DDL над таблицами скрипта.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} DDL {0|statement|statements} on its tables {0|is|are} not selected, and {0|is|are} not repeated.</source>
        <translation>
            <numerusform>{0} оператор DDL над таблицами скрипта не выбран и не повторяется.</numerusform>
            <numerusform>{0} оператора DDL над таблицами скрипта не выбраны и не повторяются.</numerusform>
            <numerusform>{0} операторов DDL над таблицами скрипта не выбраны и не повторяются.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} DDL {0|statement is|statements are} run. {0|It|Each} commits all before it, and cannot be rolled back.</source>
        <translation>
            <numerusform>Выполняется {0} оператор DDL. Каждый фиксирует всё, что было до него, и не откатывается.</numerusform>
            <numerusform>Выполняются {0} оператора DDL. Каждый фиксирует всё, что было до него, и не откатывается.</numerusform>
            <numerusform>Выполняются {0} операторов DDL. Каждый фиксирует всё, что было до него, и не откатывается.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|statement finds its|statements find their} row by ROWID. {0|It holds|They hold} only in this database or a physical copy, and only if the row has not moved.</source>
        <translation>
            <numerusform>{0} оператор находит строку по ROWID. Это верно только в этой базе данных или её физической копии и только если строка не перемещалась.</numerusform>
            <numerusform>{0} оператора находят строку по ROWID. Это верно только в этой базе данных или её физической копии и только если строка не перемещалась.</numerusform>
            <numerusform>{0} операторов находят строку по ROWID. Это верно только в этой базе данных или её физической копии и только если строка не перемещалась.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|statement finds its|statements find their} row by values that other rows may share.</source>
        <translation>
            <numerusform>{0} оператор находит строку по значениям, которые могут быть и у других строк.</numerusform>
            <numerusform>{0} оператора находят строку по значениям, которые могут быть и у других строк.</numerusform>
            <numerusform>{0} операторов находят строку по значениям, которые могут быть и у других строк.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It commits after every {0} {0|statement|statements}, even within a transaction. An error rolls back only the rest.</source>
        <translation>
            <numerusform>Скрипт выполняет фиксацию через каждый {0} оператор, даже внутри транзакции. При ошибке откатывается только незафиксированный остаток.</numerusform>
            <numerusform>Скрипт выполняет фиксацию через каждые {0} оператора, даже внутри транзакции. При ошибке откатывается только незафиксированный остаток.</numerusform>
            <numerusform>Скрипт выполняет фиксацию через каждые {0} операторов, даже внутри транзакции. При ошибке откатывается только незафиксированный остаток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Оператор</translation>
    </message>
    <message>
        <source>Affected objects</source>
        <translation>Затронутые объекты</translation>
    </message>
    <message>
        <source>Affected object</source>
        <translation>Затронутый объект</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Object version</source>
        <translation>Версия объекта</translation>
    </message>
    <message>
        <source>Object id</source>
        <translation>Идентификатор объекта</translation>
    </message>
    <message>
        <source>DDL header</source>
        <translation>Заголовок DDL</translation>
    </message>
    <message>
        <source>Format version</source>
        <translation>Версия формата</translation>
    </message>
    <message>
        <source>Transaction (xid)</source>
        <translation>Транзакция (xid)</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Часть</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Частей</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Владелец</translation>
    </message>
    <message>
        <source>Object name</source>
        <translation>Имя объекта</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>Транзакция</translation>
    </message>
    <message>
        <source>Piece of the document</source>
        <translation>Фрагмент документа</translation>
    </message>
    <message>
        <source>Direct load</source>
        <translation>Прямая загрузка</translation>
    </message>
    <message>
        <source>Block type</source>
        <translation>Тип блока</translation>
    </message>
    <message>
        <source>Kind (1 table, 2 index)</source>
        <translation>Вид (1 таблица, 2 индекс)</translation>
    </message>
    <message>
        <source>Data object</source>
        <translation>Объект данных</translation>
    </message>
    <message>
        <source>Cleanout SCN</source>
        <translation>SCN очистки</translation>
    </message>
    <message>
        <source>Transaction slots</source>
        <translation>Слоты транзакций</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Флаги</translation>
    </message>
    <message>
        <source>Block&apos;s transaction slot</source>
        <translation>Слот транзакции в блоке</translation>
    </message>
    <message>
        <source>Index undo header (kdilk)</source>
        <translation>Заголовок undo индекса (kdilk)</translation>
    </message>
    <message>
        <source>Transaction slot in block (itl)</source>
        <translation>Слот транзакции в блоке (itl)</translation>
    </message>
    <message>
        <source>Flags (0x80: supplemental data follows)</source>
        <translation>Флаги (0x80: далее дополнительные данные)</translation>
    </message>
    <message>
        <source>Segment header</source>
        <translation>Заголовок сегмента</translation>
    </message>
    <message>
        <source>Index entry header</source>
        <translation>Заголовок элемента индекса</translation>
    </message>
    <message>
        <source>Place in leaf</source>
        <translation>Место в листовом блоке</translation>
    </message>
    <message>
        <source>Entry size</source>
        <translation>Размер элемента</translation>
    </message>
    <message>
        <source>Index key</source>
        <translation>Ключ индекса</translation>
    </message>
    <message>
        <source>Non-key part</source>
        <translation>Неключевая часть</translation>
    </message>
    <message>
        <source>Row flags</source>
        <translation>Флаги строки</translation>
    </message>
    <message>
        <source>Columns (cc)</source>
        <translation>Столбцов (cc)</translation>
    </message>
    <message>
        <source>Undo action</source>
        <translation>Действие undo</translation>
    </message>
    <message>
        <source>Leaf block</source>
        <translation>Листовой блок</translation>
    </message>
    <message>
        <source>Columns (ncol)</source>
        <translation>Столбцов (ncol)</translation>
    </message>
    <message>
        <source>Flags (0x20: several keys)</source>
        <translation>Флаги (0x20: несколько ключей)</translation>
    </message>
    <message>
        <source>Entry data</source>
        <translation>Данные элемента</translation>
    </message>
    <message>
        <source>LOB id</source>
        <translation>Идентификатор LOB</translation>
    </message>
    <message>
        <source>LOB page</source>
        <translation>Страница LOB</translation>
    </message>
    <message>
        <source>LOB page header</source>
        <translation>Заголовок страницы LOB</translation>
    </message>
    <message>
        <source>Page number</source>
        <translation>Номер страницы</translation>
    </message>
    <message>
        <source>LOB data</source>
        <translation>Данные LOB</translation>
    </message>
    <message>
        <source>Extents</source>
        <translation>Экстенты</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>First block</source>
        <translation>Первый блок</translation>
    </message>
    <message>
        <source>LOB</source>
        <translation>LOB</translation>
    </message>
    <message>
        <source>Data block</source>
        <translation>Блок данных</translation>
    </message>
    <message>
        <source>Bytes used</source>
        <translation>Занято байтов</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Нули</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>Extent list</source>
        <translation>Список экстентов</translation>
    </message>
    <message>
        <source>More extents</source>
        <translation>Другие экстенты</translation>
    </message>
    <message>
        <source>First extent</source>
        <translation>Первый экстент</translation>
    </message>
    <message>
        <source>Table and column</source>
        <translation>Таблица и столбец</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>Direct write</source>
        <translation>Прямая запись</translation>
    </message>
    <message>
        <source>Header block</source>
        <translation>Блок заголовка</translation>
    </message>
    <message>
        <source>Further header block</source>
        <translation>Дополнительный блок заголовка</translation>
    </message>
    <message>
        <source>Marker type</source>
        <translation>Тип маркера</translation>
    </message>
    <message>
        <source>LOB marker</source>
        <translation>Маркер LOB</translation>
    </message>
    <message>
        <source>Operation (1, 2 write; 0x66, 0x67 trim; 0x68 erase)</source>
        <translation>Операция (1, 2 запись; 0x66, 0x67 усечение; 0x68 стирание)</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Размер страницы</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Объём</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Операция</translation>
    </message>
    <message>
        <source>LOB columns</source>
        <translation>Столбцы LOB</translation>
    </message>
    <message>
        <source>Other columns</source>
        <translation>Прочие столбцы</translation>
    </message>
    <message>
        <source>ROWID</source>
        <translation>ROWID</translation>
    </message>
    <message>
        <source>LOB block header</source>
        <translation>Заголовок блока LOB</translation>
    </message>
    <message>
        <source>Operation (0 redo, 1 undo, 6 block image)</source>
        <translation>Операция (0 redo, 1 undo, 6 образ блока)</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Ёмкость</translation>
    </message>
    <message>
        <source>Marker header</source>
        <translation>Заголовок маркера</translation>
    </message>
    <message>
        <source>Subtype</source>
        <translation>Подтип</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Start SCN</source>
        <translation>Начальный SCN</translation>
    </message>
    <message>
        <source>unknown layer</source>
        <translation>неизвестный уровень</translation>
    </message>
    <message>
        <source>transaction control block</source>
        <translation>управляющий блок транзакций</translation>
    </message>
    <message>
        <source>format control block</source>
        <translation>форматирование управляющего блока</translation>
    </message>
    <message>
        <source>change control block header</source>
        <translation>изменение заголовка управляющего блока</translation>
    </message>
    <message>
        <source>allocate control record</source>
        <translation>выделение управляющей записи</translation>
    </message>
    <message>
        <source>replace control record</source>
        <translation>замена управляющей записи</translation>
    </message>
    <message>
        <source>take back a control record replacement</source>
        <translation>отмена замены управляющей записи</translation>
    </message>
    <message>
        <source>transaction read</source>
        <translation>чтение транзакции</translation>
    </message>
    <message>
        <source>transaction update</source>
        <translation>обновление транзакции</translation>
    </message>
    <message>
        <source>transaction list of a block</source>
        <translation>список транзакций блока</translation>
    </message>
    <message>
        <source>clean out block</source>
        <translation>очистка блока</translation>
    </message>
    <message>
        <source>clean out block physically</source>
        <translation>физическая очистка блока</translation>
    </message>
    <message>
        <source>change a transaction list entry</source>
        <translation>изменение элемента списка транзакций</translation>
    </message>
    <message>
        <source>change transaction list entries</source>
        <translation>изменение элементов списка транзакций</translation>
    </message>
    <message>
        <source>format block</source>
        <translation>форматирование блока</translation>
    </message>
    <message>
        <source>clean out at commit</source>
        <translation>очистка при фиксации</translation>
    </message>
    <message>
        <source>clean out transaction list</source>
        <translation>очистка списка транзакций</translation>
    </message>
    <message>
        <source>clean out at commit (variant)</source>
        <translation>очистка при фиксации (вариант)</translation>
    </message>
    <message>
        <source>undo</source>
        <translation>undo</translation>
    </message>
    <message>
        <source>undo record</source>
        <translation>запись undo</translation>
    </message>
    <message>
        <source>begin, or next undo block</source>
        <translation>начало или следующий блок undo</translation>
    </message>
    <message>
        <source>take back a begin</source>
        <translation>отмена начала</translation>
    </message>
    <message>
        <source>end of transaction</source>
        <translation>конец транзакции</translation>
    </message>
    <message>
        <source>format undo segment</source>
        <translation>форматирование сегмента undo</translation>
    </message>
    <message>
        <source>undo applied</source>
        <translation>undo применён</translation>
    </message>
    <message>
        <source>begin</source>
        <translation>начало</translation>
    </message>
    <message>
        <source>mark transaction as dead</source>
        <translation>отметка транзакции как мёртвой</translation>
    </message>
    <message>
        <source>take back an undo segment extension</source>
        <translation>отмена расширения сегмента undo</translation>
    </message>
    <message>
        <source>header change after that</source>
        <translation>последующее изменение заголовка</translation>
    </message>
    <message>
        <source>undo applied, first of its block</source>
        <translation>undo применён, первый в своём блоке</translation>
    </message>
    <message>
        <source>set transaction state</source>
        <translation>установка состояния транзакции</translation>
    </message>
    <message>
        <source>convert old undo segment</source>
        <translation>преобразование старого сегмента undo</translation>
    </message>
    <message>
        <source>set extent limits</source>
        <translation>установка пределов экстентов</translation>
    </message>
    <message>
        <source>convert transaction table</source>
        <translation>преобразование таблицы транзакций</translation>
    </message>
    <message>
        <source>allow unlimited extents</source>
        <translation>снятие предела числа экстентов</translation>
    </message>
    <message>
        <source>move extent in conversion</source>
        <translation>перенос экстента при преобразовании</translation>
    </message>
    <message>
        <source>set parent transaction</source>
        <translation>установка родительской транзакции</translation>
    </message>
    <message>
        <source>session</source>
        <translation>сеанс</translation>
    </message>
    <message>
        <source>session (short)</source>
        <translation>сеанс (кратко)</translation>
    </message>
    <message>
        <source>downgrade undo segment</source>
        <translation>понижение версии сегмента undo</translation>
    </message>
    <message>
        <source>physical undo change</source>
        <translation>физическое изменение undo</translation>
    </message>
    <message>
        <source>switch off block recovery</source>
        <translation>отключение восстановления блоков</translation>
    </message>
    <message>
        <source>log undo again</source>
        <translation>повторная запись undo</translation>
    </message>
    <message>
        <source>join subtransaction</source>
        <translation>присоединение подтранзакции</translation>
    </message>
    <message>
        <source>undo stop mark</source>
        <translation>отметка остановки undo</translation>
    </message>
    <message>
        <source>format automatic undo segment</source>
        <translation>форматирование автоматического сегмента undo</translation>
    </message>
    <message>
        <source>mark for propagation</source>
        <translation>отметка для распространения</translation>
    </message>
    <message>
        <source>big undo</source>
        <translation>большая запись undo</translation>
    </message>
    <message>
        <source>set distributed transaction state</source>
        <translation>установка состояния распределённой транзакции</translation>
    </message>
    <message>
        <source>flashback archive callback</source>
        <translation>обратный вызов ретроспективного архива</translation>
    </message>
    <message>
        <source>set flashback archive</source>
        <translation>установка ретроспективного архива</translation>
    </message>
    <message>
        <source>change notification mark</source>
        <translation>отметка уведомления об изменении</translation>
    </message>
    <message>
        <source>set change notification flag</source>
        <translation>установка флага уведомления об изменении</translation>
    </message>
    <message>
        <source>collect for flashback archive</source>
        <translation>сбор для ретроспективного архива</translation>
    </message>
    <message>
        <source>tablespace in the control file</source>
        <translation>табличное пространство в управляющем файле</translation>
    </message>
    <message>
        <source>remove data file</source>
        <translation>исключение файла данных</translation>
    </message>
    <message>
        <source>add data file</source>
        <translation>добавление файла данных</translation>
    </message>
    <message>
        <source>take offline</source>
        <translation>перевод в offline</translation>
    </message>
    <message>
        <source>bring online</source>
        <translation>перевод в online</translation>
    </message>
    <message>
        <source>make writable</source>
        <translation>разрешение записи</translation>
    </message>
    <message>
        <source>make read-only</source>
        <translation>перевод в режим только чтения</translation>
    </message>
    <message>
        <source>remove tablespace</source>
        <translation>исключение табличного пространства</translation>
    </message>
    <message>
        <source>add tablespace</source>
        <translation>добавление табличного пространства</translation>
    </message>
    <message>
        <source>take back point-in-time recovery</source>
        <translation>отмена восстановления на момент времени</translation>
    </message>
    <message>
        <source>take back file conversion</source>
        <translation>отмена преобразования файла</translation>
    </message>
    <message>
        <source>take back rename</source>
        <translation>отмена переименования</translation>
    </message>
    <message>
        <source>index</source>
        <translation>индекс</translation>
    </message>
    <message>
        <source>load index block</source>
        <translation>загрузка блока индекса</translation>
    </message>
    <message>
        <source>insert index entry</source>
        <translation>вставка элемента индекса</translation>
    </message>
    <message>
        <source>purge index entry</source>
        <translation>вычистка элемента индекса</translation>
    </message>
    <message>
        <source>delete index entry</source>
        <translation>удаление элемента индекса</translation>
    </message>
    <message>
        <source>restore index entry</source>
        <translation>восстановление элемента индекса</translation>
    </message>
    <message>
        <source>lock index block</source>
        <translation>блокировка блока индекса</translation>
    </message>
    <message>
        <source>unlock index block</source>
        <translation>разблокировка блока индекса</translation>
    </message>
    <message>
        <source>new leaf</source>
        <translation>новый лист</translation>
    </message>
    <message>
        <source>change leaf&apos;s transaction list</source>
        <translation>изменение списка транзакций листа</translation>
    </message>
    <message>
        <source>link next leaf</source>
        <translation>ссылка на следующий лист</translation>
    </message>
    <message>
        <source>link previous leaf</source>
        <translation>ссылка на предыдущий лист</translation>
    </message>
    <message>
        <source>reset root after split</source>
        <translation>сброс корня после расщепления</translation>
    </message>
    <message>
        <source>empty a leaf</source>
        <translation>опустошение листа</translation>
    </message>
    <message>
        <source>restore index block image</source>
        <translation>восстановление образа блока индекса</translation>
    </message>
    <message>
        <source>insert branch entry</source>
        <translation>вставка элемента ветви</translation>
    </message>
    <message>
        <source>purge branch entry</source>
        <translation>вычистка элемента ветви</translation>
    </message>
    <message>
        <source>new branch</source>
        <translation>новая ветвь</translation>
    </message>
    <message>
        <source>update index entry data</source>
        <translation>обновление данных элемента индекса</translation>
    </message>
    <message>
        <source>clear split mark</source>
        <translation>снятие отметки расщепления</translation>
    </message>
    <message>
        <source>set split mark</source>
        <translation>установка отметки расщепления</translation>
    </message>
    <message>
        <source>index undo</source>
        <translation>undo индекса</translation>
    </message>
    <message>
        <source>index entry undo</source>
        <translation>undo элемента индекса</translation>
    </message>
    <message>
        <source>return block to tree</source>
        <translation>возврат блока в дерево</translation>
    </message>
    <message>
        <source>shrink transaction list</source>
        <translation>сокращение списка транзакций</translation>
    </message>
    <message>
        <source>format root</source>
        <translation>форматирование корня</translation>
    </message>
    <message>
        <source>take back root format</source>
        <translation>отмена форматирования корня</translation>
    </message>
    <message>
        <source>repeat that undo</source>
        <translation>повтор этого undo</translation>
    </message>
    <message>
        <source>take back block migration</source>
        <translation>отмена миграции блока</translation>
    </message>
    <message>
        <source>migrate index block</source>
        <translation>миграция блока индекса</translation>
    </message>
    <message>
        <source>replace non-key columns</source>
        <translation>замена неключевых столбцов</translation>
    </message>
    <message>
        <source>load root directly</source>
        <translation>прямая загрузка корня</translation>
    </message>
    <message>
        <source>insert and restore entries</source>
        <translation>вставка и восстановление элементов</translation>
    </message>
    <message>
        <source>change temporary index</source>
        <translation>изменение временного индекса</translation>
    </message>
    <message>
        <source>remove block from tree</source>
        <translation>исключение блока из дерева</translation>
    </message>
    <message>
        <source>update non-key columns</source>
        <translation>обновление неключевых столбцов</translation>
    </message>
    <message>
        <source>index supplemental data</source>
        <translation>дополнительные данные индекса</translation>
    </message>
    <message>
        <source>take back non-key update</source>
        <translation>отмена обновления неключевых столбцов</translation>
    </message>
    <message>
        <source>update non-key columns logically</source>
        <translation>логическое обновление неключевых столбцов</translation>
    </message>
    <message>
        <source>update branch range</source>
        <translation>обновление диапазона ветви</translation>
    </message>
    <message>
        <source>update branch address</source>
        <translation>обновление адреса ветви</translation>
    </message>
    <message>
        <source>table row</source>
        <translation>строка таблицы</translation>
    </message>
    <message>
        <source>row undo</source>
        <translation>undo строки</translation>
    </message>
    <message>
        <source>insert row piece</source>
        <translation>вставка фрагмента строки</translation>
    </message>
    <message>
        <source>delete row piece</source>
        <translation>удаление фрагмента строки</translation>
    </message>
    <message>
        <source>lock row</source>
        <translation>блокировка строки</translation>
    </message>
    <message>
        <source>update row piece</source>
        <translation>обновление фрагмента строки</translation>
    </message>
    <message>
        <source>overwrite row piece</source>
        <translation>перезапись фрагмента строки</translation>
    </message>
    <message>
        <source>add or drop a piece&apos;s first column</source>
        <translation>добавление или удаление первого столбца фрагмента</translation>
    </message>
    <message>
        <source>change link to next piece</source>
        <translation>изменение ссылки на следующий фрагмент</translation>
    </message>
    <message>
        <source>change row&apos;s cluster key</source>
        <translation>изменение ключа кластера строки</translation>
    </message>
    <message>
        <source>link cluster keys</source>
        <translation>связывание ключей кластера</translation>
    </message>
    <message>
        <source>insert rows</source>
        <translation>вставка строк</translation>
    </message>
    <message>
        <source>delete rows</source>
        <translation>удаление строк</translation>
    </message>
    <message>
        <source>flip block flags</source>
        <translation>переключение флагов блока</translation>
    </message>
    <message>
        <source>drop column from piece</source>
        <translation>удаление столбца из фрагмента</translation>
    </message>
    <message>
        <source>supplemental columns</source>
        <translation>дополнительные столбцы</translation>
    </message>
    <message>
        <source>LOB error marker</source>
        <translation>маркер ошибки LOB</translation>
    </message>
    <message>
        <source>update rows</source>
        <translation>обновление строк</translation>
    </message>
    <message>
        <source>shrink (?)</source>
        <translation>уплотнение (?)</translation>
    </message>
    <message>
        <source>update one of several rows</source>
        <translation>обновление одной из нескольких строк</translation>
    </message>
    <message>
        <source>compress block</source>
        <translation>сжатие блока</translation>
    </message>
    <message>
        <source>row marker (?)</source>
        <translation>маркер строки (?)</translation>
    </message>
    <message>
        <source>change transaction list (?)</source>
        <translation>изменение списка транзакций (?)</translation>
    </message>
    <message>
        <source>insert row piece, variant (?)</source>
        <translation>вставка фрагмента строки, вариант (?)</translation>
    </message>
    <message>
        <source>delete row piece, variant (?)</source>
        <translation>удаление фрагмента строки, вариант (?)</translation>
    </message>
    <message>
        <source>compress block, variant (?)</source>
        <translation>сжатие блока, вариант (?)</translation>
    </message>
    <message>
        <source>cluster</source>
        <translation>кластер</translation>
    </message>
    <message>
        <source>segment space</source>
        <translation>пространство сегмента</translation>
    </message>
    <message>
        <source>format segment header</source>
        <translation>форматирование заголовка сегмента</translation>
    </message>
    <message>
        <source>format free list</source>
        <translation>форматирование списка свободных блоков</translation>
    </message>
    <message>
        <source>repair segment header</source>
        <translation>исправление заголовка сегмента</translation>
    </message>
    <message>
        <source>format data block</source>
        <translation>форматирование блока данных</translation>
    </message>
    <message>
        <source>link free list</source>
        <translation>связывание списка свободных блоков</translation>
    </message>
    <message>
        <source>change free list</source>
        <translation>изменение списка свободных блоков</translation>
    </message>
    <message>
        <source>undo free list change</source>
        <translation>undo изменения списка свободных блоков</translation>
    </message>
    <message>
        <source>undo free list link</source>
        <translation>undo связывания списка свободных блоков</translation>
    </message>
    <message>
        <source>format bitmap segment header</source>
        <translation>форматирование заголовка сегмента с битовой картой</translation>
    </message>
    <message>
        <source>format segment bitmap</source>
        <translation>форматирование битовой карты сегмента</translation>
    </message>
    <message>
        <source>format bitmap index</source>
        <translation>форматирование битового индекса</translation>
    </message>
    <message>
        <source>change segment bitmap</source>
        <translation>изменение битовой карты сегмента</translation>
    </message>
    <message>
        <source>undo segment bitmap change</source>
        <translation>undo изменения битовой карты сегмента</translation>
    </message>
    <message>
        <source>change bitmap index</source>
        <translation>изменение битового индекса</translation>
    </message>
    <message>
        <source>undo bitmap index change</source>
        <translation>undo изменения битового индекса</translation>
    </message>
    <message>
        <source>format ASSM header</source>
        <translation>форматирование заголовка ASSM</translation>
    </message>
    <message>
        <source>format ASSM level 1</source>
        <translation>форматирование ASSM уровня 1</translation>
    </message>
    <message>
        <source>format ASSM level 2</source>
        <translation>форматирование ASSM уровня 2</translation>
    </message>
    <message>
        <source>format ASSM level 3</source>
        <translation>форматирование ASSM уровня 3</translation>
    </message>
    <message>
        <source>format ASSM data block</source>
        <translation>форматирование блока данных ASSM</translation>
    </message>
    <message>
        <source>change ASSM level 1</source>
        <translation>изменение ASSM уровня 1</translation>
    </message>
    <message>
        <source>undo ASSM level 1</source>
        <translation>undo ASSM уровня 1</translation>
    </message>
    <message>
        <source>change ASSM level 2</source>
        <translation>изменение ASSM уровня 2</translation>
    </message>
    <message>
        <source>undo ASSM level 2</source>
        <translation>undo ASSM уровня 2</translation>
    </message>
    <message>
        <source>change ASSM level 3</source>
        <translation>изменение ASSM уровня 3</translation>
    </message>
    <message>
        <source>undo ASSM level 3</source>
        <translation>undo ASSM уровня 3</translation>
    </message>
    <message>
        <source>change ASSM header</source>
        <translation>изменение заголовка ASSM</translation>
    </message>
    <message>
        <source>undo ASSM header</source>
        <translation>undo заголовка ASSM</translation>
    </message>
    <message>
        <source>format LOB bitmap</source>
        <translation>форматирование битовой карты LOB</translation>
    </message>
    <message>
        <source>shrink level 1</source>
        <translation>уплотнение уровня 1</translation>
    </message>
    <message>
        <source>shrink header</source>
        <translation>уплотнение заголовка</translation>
    </message>
    <message>
        <source>shrink extent map</source>
        <translation>уплотнение карты экстентов</translation>
    </message>
    <message>
        <source>undo header shrink</source>
        <translation>undo уплотнения заголовка</translation>
    </message>
    <message>
        <source>undo level 1 shrink</source>
        <translation>undo уплотнения уровня 1</translation>
    </message>
    <message>
        <source>shrink level 2 (?)</source>
        <translation>уплотнение уровня 2 (?)</translation>
    </message>
    <message>
        <source>undo level 2 shrink (?)</source>
        <translation>undo уплотнения уровня 2 (?)</translation>
    </message>
    <message>
        <source>shrink level 3 (?)</source>
        <translation>уплотнение уровня 3 (?)</translation>
    </message>
    <message>
        <source>undo level 3 shrink (?)</source>
        <translation>undo уплотнения уровня 3 (?)</translation>
    </message>
    <message>
        <source>undo extent map shrink</source>
        <translation>undo уплотнения карты экстентов</translation>
    </message>
    <message>
        <source>format SecureFile extent</source>
        <translation>форматирование экстента SecureFile</translation>
    </message>
    <message>
        <source>format SecureFile undo</source>
        <translation>форматирование undo для SecureFile</translation>
    </message>
    <message>
        <source>format SecureFile bucket</source>
        <translation>форматирование корзины SecureFile</translation>
    </message>
    <message>
        <source>format SecureFile free space</source>
        <translation>форматирование свободного места SecureFile</translation>
    </message>
    <message>
        <source>format SecureFile header</source>
        <translation>форматирование заголовка SecureFile</translation>
    </message>
    <message>
        <source>format SecureFile block</source>
        <translation>форматирование блока SecureFile</translation>
    </message>
    <message>
        <source>change SecureFile extent</source>
        <translation>изменение экстента SecureFile</translation>
    </message>
    <message>
        <source>undo SecureFile extent</source>
        <translation>undo экстента SecureFile</translation>
    </message>
    <message>
        <source>change SecureFile bucket</source>
        <translation>изменение корзины SecureFile</translation>
    </message>
    <message>
        <source>undo SecureFile bucket</source>
        <translation>undo корзины SecureFile</translation>
    </message>
    <message>
        <source>change SecureFile free space</source>
        <translation>изменение свободного места SecureFile</translation>
    </message>
    <message>
        <source>undo SecureFile free space</source>
        <translation>undo свободного места SecureFile</translation>
    </message>
    <message>
        <source>change SecureFile undo</source>
        <translation>изменение undo для SecureFile</translation>
    </message>
    <message>
        <source>take back SecureFile undo</source>
        <translation>отмена undo для SecureFile</translation>
    </message>
    <message>
        <source>change SecureFile header</source>
        <translation>изменение заголовка SecureFile</translation>
    </message>
    <message>
        <source>undo SecureFile header</source>
        <translation>undo заголовка SecureFile</translation>
    </message>
    <message>
        <source>format space metadata</source>
        <translation>форматирование метаданных пространства</translation>
    </message>
    <message>
        <source>change space metadata</source>
        <translation>изменение метаданных пространства</translation>
    </message>
    <message>
        <source>extent</source>
        <translation>экстент</translation>
    </message>
    <message>
        <source>unlock segment header</source>
        <translation>разблокировка заголовка сегмента</translation>
    </message>
    <message>
        <source>lock extent map</source>
        <translation>блокировка карты экстентов</translation>
    </message>
    <message>
        <source>change extent map</source>
        <translation>изменение карты экстентов</translation>
    </message>
    <message>
        <source>undo extent map change</source>
        <translation>undo изменения карты экстентов</translation>
    </message>
    <message>
        <source>format extent map</source>
        <translation>форматирование карты экстентов</translation>
    </message>
    <message>
        <source>convert extent map</source>
        <translation>преобразование карты экстентов</translation>
    </message>
    <message>
        <source>undo truncate</source>
        <translation>undo усечения</translation>
    </message>
    <message>
        <source>reformat undo control block</source>
        <translation>переформатирование управляющего блока undo</translation>
    </message>
    <message>
        <source>clear header transactions</source>
        <translation>сброс транзакций в заголовке</translation>
    </message>
    <message>
        <source>note extent commit time</source>
        <translation>запись времени фиксации экстента</translation>
    </message>
    <message>
        <source>saved undo</source>
        <translation>отложенный undo</translation>
    </message>
    <message>
        <source>format saved undo</source>
        <translation>форматирование отложенного undo</translation>
    </message>
    <message>
        <source>add saved undo</source>
        <translation>добавление отложенного undo</translation>
    </message>
    <message>
        <source>next saved undo block</source>
        <translation>следующий блок отложенного undo</translation>
    </message>
    <message>
        <source>next saved undo record</source>
        <translation>следующая запись отложенного undo</translation>
    </message>
    <message>
        <source>apply saved undo</source>
        <translation>применение отложенного undo</translation>
    </message>
    <message>
        <source>row cache</source>
        <translation>кэш словаря</translation>
    </message>
    <message>
        <source>recovery marker</source>
        <translation>маркер восстановления</translation>
    </message>
    <message>
        <source>end of hot backup</source>
        <translation>конец горячего копирования</translation>
    </message>
    <message>
        <source>enable thread</source>
        <translation>включение потока</translation>
    </message>
    <message>
        <source>crash recovery</source>
        <translation>восстановление после сбоя</translation>
    </message>
    <message>
        <source>resize data file</source>
        <translation>изменение размера файла данных</translation>
    </message>
    <message>
        <source>tablespace online</source>
        <translation>табличное пространство online</translation>
    </message>
    <message>
        <source>tablespace offline</source>
        <translation>табличное пространство offline</translation>
    </message>
    <message>
        <source>tablespace writable</source>
        <translation>табличное пространство доступно для записи</translation>
    </message>
    <message>
        <source>tablespace read-only</source>
        <translation>табличное пространство только для чтения</translation>
    </message>
    <message>
        <source>drop tablespace</source>
        <translation>удаление табличного пространства</translation>
    </message>
    <message>
        <source>tablespace point-in-time recovery</source>
        <translation>восстановление табличного пространства на момент времени</translation>
    </message>
    <message>
        <source>plug in file</source>
        <translation>подключение файла</translation>
    </message>
    <message>
        <source>convert plugged file</source>
        <translation>преобразование подключённого файла</translation>
    </message>
    <message>
        <source>heartbeat</source>
        <translation>контрольный сигнал</translation>
    </message>
    <message>
        <source>rename tablespace</source>
        <translation>переименование табличного пространства</translation>
    </message>
    <message>
        <source>drop data file</source>
        <translation>удаление файла данных</translation>
    </message>
    <message>
        <source>enable thread internally</source>
        <translation>внутреннее включение потока</translation>
    </message>
    <message>
        <source>flush metadata for standby</source>
        <translation>сброс метаданных для резервной БД</translation>
    </message>
    <message>
        <source>create database key</source>
        <translation>создание ключа базы данных</translation>
    </message>
    <message>
        <source>update space header</source>
        <translation>обновление заголовка пространства</translation>
    </message>
    <message>
        <source>new master key</source>
        <translation>новый главный ключ</translation>
    </message>
    <message>
        <source>block image</source>
        <translation>образ блока</translation>
    </message>
    <message>
        <source>block image for hot backup</source>
        <translation>образ блока для горячего копирования</translation>
    </message>
    <message>
        <source>recovery test</source>
        <translation>тест восстановления</translation>
    </message>
    <message>
        <source>reuse object or range</source>
        <translation>повторное использование объекта или диапазона</translation>
    </message>
    <message>
        <source>direct path</source>
        <translation>прямой путь</translation>
    </message>
    <message>
        <source>loaded block</source>
        <translation>загруженный блок</translation>
    </message>
    <message>
        <source>blocks loaded NOLOGGING</source>
        <translation>блоки, загруженные в NOLOGGING</translation>
    </message>
    <message>
        <source>loaded block, logged again</source>
        <translation>загруженный блок, записанный повторно</translation>
    </message>
    <message>
        <source>NOLOGGING blocks, logged again</source>
        <translation>блоки NOLOGGING, записанные повторно</translation>
    </message>
    <message>
        <source>compatibility segment</source>
        <translation>сегмент совместимости</translation>
    </message>
    <message>
        <source>format compatibility segment</source>
        <translation>форматирование сегмента совместимости</translation>
    </message>
    <message>
        <source>update compatibility segment</source>
        <translation>обновление сегмента совместимости</translation>
    </message>
    <message>
        <source>set root block address</source>
        <translation>установка адреса корневого блока</translation>
    </message>
    <message>
        <source>set SQL tuning bit</source>
        <translation>установка бита настройки SQL</translation>
    </message>
    <message>
        <source>invalidate statement</source>
        <translation>аннулирование оператора</translation>
    </message>
    <message>
        <source>invalidate cursors</source>
        <translation>аннулирование курсоров</translation>
    </message>
    <message>
        <source>BasicFile LOB</source>
        <translation>LOB BasicFile</translation>
    </message>
    <message>
        <source>write BasicFile block</source>
        <translation>запись блока BasicFile</translation>
    </message>
    <message>
        <source>file space</source>
        <translation>пространство файла</translation>
    </message>
    <message>
        <source>format file space header</source>
        <translation>форматирование заголовка пространства файла</translation>
    </message>
    <message>
        <source>change file space header</source>
        <translation>изменение заголовка пространства файла</translation>
    </message>
    <message>
        <source>undo file space header</source>
        <translation>undo заголовка пространства файла</translation>
    </message>
    <message>
        <source>format file bitmap</source>
        <translation>форматирование битовой карты файла</translation>
    </message>
    <message>
        <source>change file bitmap</source>
        <translation>изменение битовой карты файла</translation>
    </message>
    <message>
        <source>change file space</source>
        <translation>изменение пространства файла</translation>
    </message>
    <message>
        <source>undo file space</source>
        <translation>undo пространства файла</translation>
    </message>
    <message>
        <source>format file space</source>
        <translation>форматирование пространства файла</translation>
    </message>
    <message>
        <source>block I/O</source>
        <translation>блочный ввод-вывод</translation>
    </message>
    <message>
        <source>blocks written</source>
        <translation>записанные блоки</translation>
    </message>
    <message>
        <source>blocks read</source>
        <translation>прочитанные блоки</translation>
    </message>
    <message>
        <source>blocks written directly</source>
        <translation>блоки, записанные напрямую</translation>
    </message>
    <message>
        <source>LogMiner marker</source>
        <translation>маркер LogMiner</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>direct load marker (old)</source>
        <translation>маркер прямой загрузки (старый)</translation>
    </message>
    <message>
        <source>LOB information</source>
        <translation>сведения о LOB</translation>
    </message>
    <message>
        <source>transaction marker</source>
        <translation>маркер транзакции</translation>
    </message>
    <message>
        <source>user information</source>
        <translation>сведения о пользователе</translation>
    </message>
    <message>
        <source>direct load marker</source>
        <translation>маркер прямой загрузки</translation>
    </message>
    <message>
        <source>undo marker</source>
        <translation>маркер undo</translation>
    </message>
    <message>
        <source>XML piece</source>
        <translation>фрагмент XML</translation>
    </message>
    <message>
        <source>PL/SQL call</source>
        <translation>вызов PL/SQL</translation>
    </message>
    <message>
        <source>uniform redo</source>
        <translation>унифицированный redo</translation>
    </message>
    <message>
        <source>commit marker</source>
        <translation>маркер фиксации</translation>
    </message>
    <message>
        <source>supplemental logging marker</source>
        <translation>маркер дополнительного журналирования</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>очередь</translation>
    </message>
    <message>
        <source>queue undo</source>
        <translation>undo очереди</translation>
    </message>
    <message>
        <source>initialise queue</source>
        <translation>инициализация очереди</translation>
    </message>
    <message>
        <source>enqueue</source>
        <translation>постановка в очередь</translation>
    </message>
    <message>
        <source>update queue</source>
        <translation>обновление очереди</translation>
    </message>
    <message>
        <source>delete from queue</source>
        <translation>удаление из очереди</translation>
    </message>
    <message>
        <source>lock queue</source>
        <translation>блокировка очереди</translation>
    </message>
    <message>
        <source>queue bounds</source>
        <translation>границы очереди</translation>
    </message>
    <message>
        <source>SecureFile LOB</source>
        <translation>LOB SecureFile</translation>
    </message>
    <message>
        <source>SecureFile undo</source>
        <translation>undo для SecureFile</translation>
    </message>
    <message>
        <source>change SecureFile block</source>
        <translation>изменение блока SecureFile</translation>
    </message>
    <message>
        <source>SecureFile written NOLOGGING (?)</source>
        <translation>SecureFile, записанный в NOLOGGING (?)</translation>
    </message>
    <message>
        <source>load SecureFile through cache</source>
        <translation>загрузка SecureFile через кэш</translation>
    </message>
    <message>
        <source>SecureFile block</source>
        <translation>блок SecureFile</translation>
    </message>
    <message>
        <source>SecureFile filler</source>
        <translation>заполнитель SecureFile</translation>
    </message>
    <message>
        <source>block change tracking</source>
        <translation>отслеживание изменений блоков</translation>
    </message>
    <message>
        <source>switch tracking bitmap</source>
        <translation>переключение битовой карты отслеживания</translation>
    </message>
    <message>
        <source>NULL bitmap</source>
        <translation>Битовая карта NULL</translation>
    </message>
    <message>
        <source>Column value</source>
        <translation>Значение столбца</translation>
    </message>
    <message>
        <source>Packed row</source>
        <translation>Упакованная строка</translation>
    </message>
    <message>
        <source>Column positions</source>
        <translation>Позиции столбцов</translation>
    </message>
    <message>
        <source>Supplemental header</source>
        <translation>Заголовок дополнительных данных</translation>
    </message>
    <message>
        <source>Statement (1 update, 2 insert, 4 delete)</source>
        <translation>Оператор (1 update, 2 insert, 4 delete)</translation>
    </message>
    <message>
        <source>Flags (0x08 start, 0x04 end)</source>
        <translation>Флаги (0x08 начало, 0x04 конец)</translation>
    </message>
    <message>
        <source>Supplemental columns</source>
        <translation>Дополнительные столбцы</translation>
    </message>
    <message>
        <source>Object version (objv#)</source>
        <translation>Версия объекта (objv#)</translation>
    </message>
    <message>
        <source>First column in undo</source>
        <translation>Первый столбец в undo</translation>
    </message>
    <message>
        <source>First column in redo</source>
        <translation>Первый столбец в redo</translation>
    </message>
    <message>
        <source>Head piece</source>
        <translation>Головной фрагмент</translation>
    </message>
    <message>
        <source>Supplemental column numbers</source>
        <translation>Номера дополнительных столбцов</translation>
    </message>
    <message>
        <source>Supplemental column lengths</source>
        <translation>Длины дополнительных столбцов</translation>
    </message>
    <message>
        <source>Supplemental column</source>
        <translation>Дополнительный столбец</translation>
    </message>
    <message>
        <source>Block (bdba)</source>
        <translation>Блок (bdba)</translation>
    </message>
    <message>
        <source>Segment header (hdba)</source>
        <translation>Заголовок сегмента (hdba)</translation>
    </message>
    <message>
        <source>Most free space (maxfr)</source>
        <translation>Наибольшее свободное место (maxfr)</translation>
    </message>
    <message>
        <source>Operation (0x20: supplemental data follows)</source>
        <translation>Операция (0x20: далее дополнительные данные)</translation>
    </message>
    <message>
        <source>Type (1 forward, 2 rollback)</source>
        <translation>Тип (1 прямое, 2 откат)</translation>
    </message>
    <message>
        <source>Transaction slot in block (itli)</source>
        <translation>Слот транзакции в блоке (itli)</translation>
    </message>
    <message>
        <source>Row header (KDO)</source>
        <translation>Заголовок строки (KDO)</translation>
    </message>
    <message>
        <source>Row header</source>
        <translation>Заголовок строки</translation>
    </message>
    <message>
        <source>Row dependency</source>
        <translation>Зависимость строки</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Слот</translation>
    </message>
    <message>
        <source>Table in cluster (tabn)</source>
        <translation>Таблица в кластере (tabn)</translation>
    </message>
    <message>
        <source>Position of the column, from 0</source>
        <translation>Позиция столбца, с 0</translation>
    </message>
    <message>
        <source>Dropped value</source>
        <translation>Удалённое значение</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Сеанс</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>Серийный номер</translation>
    </message>
    <message>
        <source>Session id</source>
        <translation>Идентификатор сеанса</translation>
    </message>
    <message>
        <source>Current user</source>
        <translation>Текущий пользователь</translation>
    </message>
    <message>
        <source>Login user</source>
        <translation>Пользователь входа</translation>
    </message>
    <message>
        <source>Client info</source>
        <translation>Сведения о клиенте</translation>
    </message>
    <message>
        <source>OS user</source>
        <translation>Пользователь ОС</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Терминал</translation>
    </message>
    <message>
        <source>OS process</source>
        <translation>Процесс ОС</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Transaction name</source>
        <translation>Имя транзакции</translation>
    </message>
    <message>
        <source>Client identifier</source>
        <translation>Идентификатор клиента</translation>
    </message>
    <message>
        <source>Transaction flags</source>
        <translation>Флаги транзакции</translation>
    </message>
    <message>
        <source>Flags (0x1 DDL, 0x4 recursive)</source>
        <translation>Флаги (0x1 DDL, 0x4 рекурсивная)</translation>
    </message>
    <message>
        <source>More flags</source>
        <translation>Другие флаги</translation>
    </message>
    <message>
        <source>Software version</source>
        <translation>Версия ПО</translation>
    </message>
    <message>
        <source>Audit session id</source>
        <translation>Идентификатор сеанса аудита</translation>
    </message>
    <message>
        <source>0x{0} (file {1}, block {2})</source>
        <translation>0x{0} (файл {1}, блок {2})</translation>
    </message>
    <message>
        <source>0x{0}, slot {1}</source>
        <translation>0x{0}, слот {1}</translation>
    </message>
    <message>
        <source>Undo subject (ktubu)</source>
        <translation>Объект undo (ktubu)</translation>
    </message>
    <message>
        <source>Object (objn)</source>
        <translation>Объект (objn)</translation>
    </message>
    <message>
        <source>Data object (objd)</source>
        <translation>Объект данных (objd)</translation>
    </message>
    <message>
        <source>Tablespace (tsn)</source>
        <translation>Табличное пространство (tsn)</translation>
    </message>
    <message>
        <source>Previous undo block</source>
        <translation>Предыдущий блок undo</translation>
    </message>
    <message>
        <source>Undo opcode</source>
        <translation>Код операции undo</translation>
    </message>
    <message>
        <source>Transaction slot</source>
        <translation>Слот транзакции</translation>
    </message>
    <message>
        <source>Previous record in block (rci)</source>
        <translation>Предыдущая запись в блоке (rci)</translation>
    </message>
    <message>
        <source>Wrap (wrp)</source>
        <translation>Счётчик оборотов (wrp)</translation>
    </message>
    <message>
        <source>Previous control record</source>
        <translation>Предыдущая управляющая запись</translation>
    </message>
    <message>
        <source>Previous highest commit SCN</source>
        <translation>Предыдущий наибольший SCN фиксации</translation>
    </message>
    <message>
        <source>Previous commit SCN</source>
        <translation>Предыдущий SCN фиксации</translation>
    </message>
    <message>
        <source>User id</source>
        <translation>Идентификатор пользователя</translation>
    </message>
    <message>
        <source>Transaction sequence (sqn)</source>
        <translation>Порядковый номер транзакции (sqn)</translation>
    </message>
    <message>
        <source>Undo block header (ktudb)</source>
        <translation>Заголовок блока undo (ktudb)</translation>
    </message>
    <message>
        <source>Record size</source>
        <translation>Размер записи</translation>
    </message>
    <message>
        <source>Free space</source>
        <translation>Свободное место</translation>
    </message>
    <message>
        <source>Block sequence</source>
        <translation>Порядковый номер блока</translation>
    </message>
    <message>
        <source>Record number</source>
        <translation>Номер записи</translation>
    </message>
    <message>
        <source>Undo subject</source>
        <translation>Объект undo</translation>
    </message>
    <message>
        <source>Undo segment header (ktudh)</source>
        <translation>Заголовок сегмента undo (ktudh)</translation>
    </message>
    <message>
        <source>Undo record (uba)</source>
        <translation>Запись undo (uba)</translation>
    </message>
    <message>
        <source>Parent transaction (pxid)</source>
        <translation>Родительская транзакция (pxid)</translation>
    </message>
    <message>
        <source>Transaction end (ktucm)</source>
        <translation>Конец транзакции (ktucm)</translation>
    </message>
    <message>
        <source>State (sta)</source>
        <translation>Состояние (sta)</translation>
    </message>
    <message>
        <source>Flags (0x04: rolled back)</source>
        <translation>Флаги (0x04: откат)</translation>
    </message>
    <message>
        <source>Time in UTC</source>
        <translation>Время в UTC</translation>
    </message>
    <message>
        <source>Block&apos;s transaction slot (KTB)</source>
        <translation>Слот транзакции в блоке (KTB)</translation>
    </message>
    <message>
        <source>Form (1 first, 2 further, 3 clear, 4 restore)</source>
        <translation>Форма (1 первое, 2 следующее, 3 очистка, 4 восстановление)</translation>
    </message>
    <message>
        <source>Earlier transaction (xid)</source>
        <translation>Предыдущая транзакция (xid)</translation>
    </message>
    <message>
        <source>it is not a resume file</source>
        <translation>это не файл возобновления</translation>
    </message>
    <message>
        <source>it has version {0}, and needs a newer Redoscope</source>
        <translation>у него версия {0}, и нужен более новый Redoscope</translation>
    </message>
    <message>
        <source>it is damaged, or not a resume file</source>
        <translation>он повреждён или не является файлом возобновления</translation>
    </message>
    <message>
        <source>this dictionary lies among the logs, and names are taken from it</source>
        <translation>этот словарь лежит среди журналов, и имена взяты из него</translation>
    </message>
    <message>
        <source>this dictionary is of another database, and is not used</source>
        <translation>этот словарь относится к другой базе данных и не используется</translation>
    </message>
    <message>
        <source>expected AL16UTF16 or UTF8, found &apos;{0}&apos;</source>
        <translation>ожидалось AL16UTF16 или UTF8, найдено &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not Oracle&apos;s name for a database character set that can be read. If it is the database&apos;s, name no set: scripts then keep the exact bytes. If it is a slip, try {1}</source>
        <translation>&apos;{0}&apos; не является именем поддерживаемой кодировки базы данных Oracle. Если это кодировка базы, не указывайте никакую: скрипты тогда сохранят точные байты. Если это опечатка, попробуйте {1}</translation>
    </message>
    <message>
        <source>decoded</source>
        <translation>декодировано</translation>
    </message>
    <message>
        <source>it cannot be both the output and the resume file</source>
        <translation>он не может быть одновременно файлом вывода и файлом возобновления</translation>
    </message>
    <message>
        <source>there is no such file, but {0} is not empty; name its resume file, or remove it to start again</source>
        <translation>такого файла нет, но {0} не пуст; укажите его файл возобновления или удалите его, чтобы начать заново</translation>
    </message>
    <message>
        <source>it was made with other options: {0}</source>
        <translation>он создан с другими параметрами: {0}</translation>
    </message>
    <message>
        <source>it was made for another database</source>
        <translation>он создан для другой базы данных</translation>
    </message>
    <message>
        <source>a dictionary of the earlier run is missing; give it again with --dictionary</source>
        <translation>не хватает словаря прежнего запуска; снова укажите его через --dictionary</translation>
    </message>
    <message>
        <source>object {0} has new changes, but has lost its name; give a dictionary that has it</source>
        <translation>у объекта {0} есть новые изменения, но его имя утрачено; укажите словарь, в котором он есть</translation>
    </message>
    <message>
        <source>the filter needs the names of tables; give a dictionary with --dictionary</source>
        <translation>фильтру нужны имена таблиц; укажите словарь через --dictionary</translation>
    </message>
    <message>
        <source>Row vector</source>
        <translation>Вектор строки</translation>
    </message>
    <message>
        <source>transaction {0} at {1} (SCN {2})</source>
        <translation>транзакция {0}, {1} (SCN {2})</translation>
    </message>
    <message>
        <source>transaction {0} by {1} at {2} (SCN {3})</source>
        <translation>транзакция {0} пользователя {1}, {2} (SCN {3})</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1}</source>
        <translation>
            <numerusform>{0} изменение в {1}</numerusform>
            <numerusform>{0} изменения в {1}</numerusform>
            <numerusform>{0} изменений в {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>{0}, not committed in these logs: {1}</source>
        <translation>{0}, не зафиксирована в этих журналах: {1}</translation>
    </message>
    <message>
        <source>Undo record</source>
        <translation>Запись undo</translation>
    </message>
    <message>
        <source>Vector {0}</source>
        <translation>Вектор {0}</translation>
    </message>
    <message>
        <source>Bytes that form no vector</source>
        <translation>Байты, не образующие вектора</translation>
    </message>
    <message>
        <source>Field {0}</source>
        <translation>Поле {0}</translation>
    </message>
    <message>
        <source>it is not a regular file; use standard output for a pipe</source>
        <translation>это не обычный файл; для канала используйте стандартный вывод</translation>
    </message>
    <message>
        <source>the output of the earlier run is gone</source>
        <translation>вывод прежнего запуска исчез</translation>
    </message>
    <message>
        <source>another run is writing it</source>
        <translation>в него пишет другой запуск</translation>
    </message>
    <message>
        <source>it is not the output of the earlier run, or was changed since</source>
        <translation>это не вывод прежнего запуска, или он с тех пор изменён</translation>
    </message>
    <message>
        <source>another program has changed it</source>
        <translation>его изменила другая программа</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>Not decoded</source>
        <translation>Не декодировано</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>Скрыто</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>at position {0}</source>
        <translation>в позиции {0}</translation>
    </message>
    <message>
        <source>Supplemental column {0}</source>
        <translation>Дополнительный столбец {0}</translation>
    </message>
    <message>
        <source>Old column {0}</source>
        <translation>Столбец {0}, прежнее значение</translation>
    </message>
    <message>
        <source>New column {0}</source>
        <translation>Столбец {0}, новое значение</translation>
    </message>
    <message>
        <source>Row {0}: {1}</source>
        <translation>Строка {0}: {1}</translation>
    </message>
    <message>
        <source>Split undo</source>
        <translation>Разделённая запись undo</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|statement|statements}</source>
        <translation>
            <numerusform>{0} оператор</numerusform>
            <numerusform>{0} оператора</numerusform>
            <numerusform>{0} операторов</numerusform>
        </translation>
    </message>
    <message>
        <source>another run is using it</source>
        <translation>его использует другой запуск</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Блокировка</translation>
    </message>
    <message>
        <source>Cluster key slot (cki)</source>
        <translation>Слот ключа кластера (cki)</translation>
    </message>
    <message>
        <source>Stored size</source>
        <translation>Хранимый размер</translation>
    </message>
    <message>
        <source>Head piece (hrid)</source>
        <translation>Головной фрагмент (hrid)</translation>
    </message>
    <message>
        <source>Next piece (nrid)</source>
        <translation>Следующий фрагмент (nrid)</translation>
    </message>
    <message>
        <source>Compressed row</source>
        <translation>Сжатая строка</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Первый столбец</translation>
    </message>
    <message>
        <source>Packed columns</source>
        <translation>Упакованные столбцы</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Row sizes</source>
        <translation>Размеры строк</translation>
    </message>
    <message>
        <source>Row headers</source>
        <translation>Заголовки строк</translation>
    </message>
    <message>
        <source>First column of each row</source>
        <translation>Первый столбец каждой строки</translation>
    </message>
    <message>
        <source>Block-compressed rows</source>
        <translation>Строки с блочным сжатием</translation>
    </message>
    <message>
        <source>it is the export that is being read, which is never overwritten</source>
        <translation>это читаемая выгрузка, а она никогда не перезаписывается</translation>
    </message>
    <message>
        <source>it is one of the inputs</source>
        <translation>это один из входных файлов</translation>
    </message>
    <message numerus="yes">
        <source>{0} with {1} {1|argument|arguments}</source>
        <translation>
            <numerusform>{0} с {1} аргументом</numerusform>
            <numerusform>{0} с {1} аргументами</numerusform>
            <numerusform>{0} с {1} аргументами</numerusform>
        </translation>
    </message>
    <message>
        <source>invalid hex number: &apos;{0}&apos;</source>
        <translation>неверное шестнадцатеричное число: &apos;{0}&apos;</translation>
    </message>
    <message>
        <source>this name is never closed</source>
        <translation>это имя не закрыто кавычкой</translation>
    </message>
    <message>
        <source>this string is never closed</source>
        <translation>эта строка не закрыта</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>этот комментарий не закрыт</translation>
    </message>
    <message numerus="yes">
        <source>the subquery has to give {0} {0|column|columns}</source>
        <translation>
            <numerusform>подзапрос должен возвращать {0} столбец</numerusform>
            <numerusform>подзапрос должен возвращать {0} столбца</numerusform>
            <numerusform>подзапрос должен возвращать {0} столбцов</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is neither in GROUP BY nor within an aggregate</source>
        <translation>{0} не входит ни в GROUP BY, ни в агрегатную функцию</translation>
    </message>
    <message>
        <source>{0} is not in the select list, so a SELECT DISTINCT cannot be sorted by it</source>
        <translation>{0} не входит в список выборки, поэтому SELECT DISTINCT нельзя по нему сортировать</translation>
    </message>
    <message numerus="yes">
        <source>expected {0} {0|field|fields}, but found {1}</source>
        <translation>
            <numerusform>ожидалось {0} поле, а найдено {1}</numerusform>
            <numerusform>ожидалось {0} поля, а найдено {1}</numerusform>
            <numerusform>ожидалось {0} полей, а найдено {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>says that the file has {0} {0|record|records}, but {1} are there</source>
        <translation>
            <numerusform>указано, что в файле {0} запись, а на деле их {1}</numerusform>
            <numerusform>указано, что в файле {0} записи, а на деле их {1}</numerusform>
            <numerusform>указано, что в файле {0} записей, а на деле их {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>says that {0} {0|row was|rows were} selected, but {1} are there</source>
        <translation>
            <numerusform>указано, что выбрана {0} строка, а на деле их {1}</numerusform>
            <numerusform>указано, что выбрано {0} строки, а на деле их {1}</numerusform>
            <numerusform>указано, что выбрано {0} строк, а на деле их {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the spool says that {0} {0|row was|rows were} selected, but {1} were found</source>
        <translation>
            <numerusform>в spool-файле указано, что выбрана {0} строка, а найдено {1}</numerusform>
            <numerusform>в spool-файле указано, что выбрано {0} строки, а найдено {1}</numerusform>
            <numerusform>в spool-файле указано, что выбрано {0} строк, а найдено {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a bug report takes at most {0} {0|record|records} and {1} MB; choose fewer</source>
        <translation>
            <numerusform>отчёт об ошибке вмещает не более {0} записи и {1} МБ; выберите меньше</numerusform>
            <numerusform>отчёт об ошибке вмещает не более {0} записей и {1} МБ; выберите меньше</numerusform>
            <numerusform>отчёт об ошибке вмещает не более {0} записей и {1} МБ; выберите меньше</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data; --conflicts skip leaves that data alone, and --conflicts undo undoes {0|it|them} too</source>
        <translation>
            <numerusform>{0} более поздняя транзакция изменила те же данные; --conflicts skip оставляет эти данные как есть, а --conflicts undo отменяет и её</numerusform>
            <numerusform>{0} более поздние транзакции изменили те же данные; --conflicts skip оставляет эти данные как есть, а --conflicts undo отменяет и их</numerusform>
            <numerusform>{0} более поздних транзакций изменили те же данные; --conflicts skip оставляет эти данные как есть, а --conflicts undo отменяет и их</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data, and {0|did not commit|not all committed} in these logs; add later logs, or leave that data alone with --conflicts skip</source>
        <translation>
            <numerusform>{0} более поздняя транзакция изменила те же данные, и не всё это зафиксировано в этих журналах; добавьте более поздние журналы или оставьте эти данные как есть с помощью --conflicts skip</numerusform>
            <numerusform>{0} более поздние транзакции изменили те же данные, и не всё это зафиксировано в этих журналах; добавьте более поздние журналы или оставьте эти данные как есть с помощью --conflicts skip</numerusform>
            <numerusform>{0} более поздних транзакций изменили те же данные, и не всё это зафиксировано в этих журналах; добавьте более поздние журналы или оставьте эти данные как есть с помощью --conflicts skip</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at SCN {0}, {1} {1|row|rows} of {2} {1|trades its key|trade their keys}, and no single statement can do that</source>
        <translation>
            <numerusform>на SCN {0} в {2} ключами обменивается {1} строка, а одним оператором этого сделать нельзя</numerusform>
            <numerusform>на SCN {0} в {2} ключами обмениваются {1} строки, а одним оператором этого сделать нельзя</numerusform>
            <numerusform>на SCN {0} в {2} ключами обмениваются {1} строк, а одним оператором этого сделать нельзя</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out {0} {0|change|changes} to {1}: {2}</source>
        <translation>
            <numerusform>пропущено {0} изменение в {1}: {2}</numerusform>
            <numerusform>пропущено {0} изменения в {1}: {2}</numerusform>
            <numerusform>пропущено {0} изменений в {1}: {2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data, and {0|is|are} not undone</source>
        <translation>
            <numerusform>{0} более поздняя транзакция изменила те же данные и не отменяется</numerusform>
            <numerusform>{0} более поздние транзакции изменили те же данные и не отменяются</numerusform>
            <numerusform>{0} более поздних транзакций изменили те же данные и не отменяются</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} that {0|is|are} open at the end of the logs changed the same data later; add later logs to see whether {0|it|they} committed</source>
        <translation>
            <numerusform>{0} транзакция, открытая на конец журналов, позже изменила те же данные; добавьте более поздние журналы, чтобы узнать, зафиксирована ли она</numerusform>
            <numerusform>{0} транзакции, открытые на конец журналов, позже изменили те же данные; добавьте более поздние журналы, чтобы узнать, зафиксированы ли они</numerusform>
            <numerusform>{0} транзакций, открытых на конец журналов, позже изменили те же данные; добавьте более поздние журналы, чтобы узнать, зафиксированы ли они</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|change|changes} to {1} {0|logs|log} too little of {0|its|their} row or key to rule out a conflict</source>
        <translation>
            <numerusform>позже в {1} есть {0} изменение, где о строке или ключе записано слишком мало, чтобы исключить конфликт</numerusform>
            <numerusform>позже в {1} есть {0} изменения, где о строке или ключе записано слишком мало, чтобы исключить конфликт</numerusform>
            <numerusform>позже в {1} есть {0} изменений, где о строке или ключе записано слишком мало, чтобы исключить конфликт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} began before the first log here; add sequence {2} of thread {1}, and earlier ones if need be, or take the parts at hand with --include-incomplete</source>
        <translation>
            <numerusform>{0} транзакция началась раньше первого из имеющихся журналов; добавьте журнал с порядковым номером {2} потока {1}, а при необходимости и более ранние, или возьмите имеющиеся части с помощью --include-incomplete</numerusform>
            <numerusform>{0} транзакции начались раньше первого из имеющихся журналов; добавьте журнал с порядковым номером {2} потока {1}, а при необходимости и более ранние, или возьмите имеющиеся части с помощью --include-incomplete</numerusform>
            <numerusform>{0} транзакций начались раньше первого из имеющихся журналов; добавьте журнал с порядковым номером {2} потока {1}, а при необходимости и более ранние, или возьмите имеющиеся части с помощью --include-incomplete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} began before the export; export again from an earlier SCN, or take the parts at hand with --include-incomplete</source>
        <translation>
            <numerusform>{0} транзакция началась до начала экспорта; повторите экспорт с более раннего SCN или возьмите имеющиеся части с помощью --include-incomplete</numerusform>
            <numerusform>{0} транзакции начались до начала экспорта; повторите экспорт с более раннего SCN или возьмите имеющиеся части с помощью --include-incomplete</numerusform>
            <numerusform>{0} транзакций начались до начала экспорта; повторите экспорт с более раннего SCN или возьмите имеющиеся части с помощью --include-incomplete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} {0|was|were} open across a gap or damage; add the missing redo, or take the parts at hand with --include-incomplete</source>
        <translation>
            <numerusform>{0} транзакция была открыта во время пропуска или повреждения; добавьте недостающие данные redo или возьмите имеющиеся части с помощью --include-incomplete</numerusform>
            <numerusform>{0} транзакции были открыты во время пропуска или повреждения; добавьте недостающие данные redo или возьмите имеющиеся части с помощью --include-incomplete</numerusform>
            <numerusform>{0} транзакций были открыты во время пропуска или повреждения; добавьте недостающие данные redo или возьмите имеющиеся части с помощью --include-incomplete</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} {0|is|are} not included, since {0|its|their} end is not in the logs; add the logs that hold it, or take {0|the transaction|them} with --include-open</source>
        <translation>
            <numerusform>{0} транзакция не включена, так как её конца нет в журналах; добавьте журналы, где он есть, или включите её с помощью --include-open</numerusform>
            <numerusform>{0} транзакции не включены, так как их конца нет в журналах; добавьте журналы, где он есть, или включите их с помощью --include-open</numerusform>
            <numerusform>{0} транзакций не включены, так как их конца нет в журналах; добавьте журналы, где он есть, или включите их с помощью --include-open</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the {0} {0|transaction|transactions} with selected changes between the bounds committed after them; bounds choose by the commit, so move the end to SCN {1}</source>
        <translation>
            <numerusform>{0} транзакция с выбранными изменениями внутри границ зафиксирована позже них; границы отбирают по фиксации, поэтому перенесите конец на SCN {1}</numerusform>
            <numerusform>{0} транзакции с выбранными изменениями внутри границ зафиксированы позже них; границы отбирают по фиксации, поэтому перенесите конец на SCN {1}</numerusform>
            <numerusform>{0} транзакций с выбранными изменениями внутри границ зафиксированы позже них; границы отбирают по фиксации, поэтому перенесите конец на SCN {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the logs or dictionaries have {0} {0|problem|problems}, so work may be missing; the first is {1}</source>
        <translation>
            <numerusform>в журналах или словарях {0} проблема, поэтому часть работы может отсутствовать; первая: {1}</numerusform>
            <numerusform>в журналах или словарях {0} проблемы, поэтому часть работы может отсутствовать; первая: {1}</numerusform>
            <numerusform>в журналах или словарях {0} проблем, поэтому часть работы может отсутствовать; первая: {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} may match the filter, but {0|its|their} user, host or program is not known; add the logs in which {0|its transaction|their transactions} began, or select by xid</source>
        <translation>
            <numerusform>под фильтр может подойти {0} изменение, но пользователь, хост или программа неизвестны; добавьте журналы, где начались эти транзакции, или отбирайте по xid</numerusform>
            <numerusform>под фильтр может подойти {0} изменения, но пользователь, хост или программа неизвестны; добавьте журналы, где начались эти транзакции, или отбирайте по xid</numerusform>
            <numerusform>под фильтр может подойти {0} изменений, но пользователь, хост или программа неизвестны; добавьте журналы, где начались эти транзакции, или отбирайте по xid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} may match the filter, but {0|its|their} column {2} is not logged or not decoded; select {0|it|them} by key, rowid or xid</source>
        <translation>
            <numerusform>под фильтр может подойти {0} изменение в {1}, но столбец {2} не записан или не декодирован; отбирайте по ключу, rowid или xid</numerusform>
            <numerusform>под фильтр может подойти {0} изменения в {1}, но столбец {2} не записан или не декодирован; отбирайте по ключу, rowid или xid</numerusform>
            <numerusform>под фильтр может подойти {0} изменений в {1}, но столбец {2} не записан или не декодирован; отбирайте по ключу, rowid или xid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|is|are} not selected, because the column was called {2} then; test both names, joined by &apos;or&apos;</source>
        <translation>
            <numerusform>не выбрано {0} изменение в {1}, так как столбец тогда назывался {2}; проверьте оба имени через &apos;or&apos;</numerusform>
            <numerusform>не выбрано {0} изменения в {1}, так как столбец тогда назывался {2}; проверьте оба имени через &apos;or&apos;</numerusform>
            <numerusform>не выбрано {0} изменений в {1}, так как столбец тогда назывался {2}; проверьте оба имени через &apos;or&apos;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} may match the filter, but {0|its|their} table or its owner has no name; load a dictionary that has {1}</source>
        <translation>
            <numerusform>под фильтр может подойти {0} изменение, но у таблицы или владельца нет имени; загрузите словарь, в котором есть {1}</numerusform>
            <numerusform>под фильтр может подойти {0} изменения, но у таблицы или владельца нет имени; загрузите словарь, в котором есть {1}</numerusform>
            <numerusform>под фильтр может подойти {0} изменений, но у таблицы или владельца нет имени; загрузите словарь, в котором есть {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|matches|match} the filter, but scripts leave out system tables</source>
        <translation>
            <numerusform>под фильтр подходит {0} изменение в {1}, но скрипты пропускают системные таблицы</numerusform>
            <numerusform>под фильтр подходит {0} изменения в {1}, но скрипты пропускают системные таблицы</numerusform>
            <numerusform>под фильтр подходит {0} изменений в {1}, но скрипты пропускают системные таблицы</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|matches|match} the filter, but the dictionary marks the table as Oracle-maintained; --confirm-table takes {0|the change|them}</source>
        <translation>
            <numerusform>под фильтр подходит {0} изменение в {1}, но словарь помечает таблицу как собственную таблицу Oracle; их включает --confirm-table</numerusform>
            <numerusform>под фильтр подходит {0} изменения в {1}, но словарь помечает таблицу как собственную таблицу Oracle; их включает --confirm-table</numerusform>
            <numerusform>под фильтр подходит {0} изменений в {1}, но словарь помечает таблицу как собственную таблицу Oracle; их включает --confirm-table</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data, and {0|is|are} undone too, {0|as|each as} a whole; no other conflicts up to SCN {1}</source>
        <translation>
            <numerusform>{0} более поздняя транзакция изменила те же данные и тоже отменяется целиком; других конфликтов до SCN {1} нет</numerusform>
            <numerusform>{0} более поздние транзакции изменили те же данные и тоже отменяются целиком; других конфликтов до SCN {1} нет</numerusform>
            <numerusform>{0} более поздних транзакций изменили те же данные и тоже отменяются целиком; других конфликтов до SCN {1} нет</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the same transactions made {0} more {0|change|changes} to {1}, which {0|is|are} not selected; --whole-transactions takes {0|it|them}</source>
        <translation>
            <numerusform>те же транзакции внесли в {1} и другие изменения ({0}), которые не выбраны; --whole-transactions включает их</numerusform>
            <numerusform>те же транзакции внесли в {1} и другие изменения ({0}), которые не выбраны; --whole-transactions включает их</numerusform>
            <numerusform>те же транзакции внесли в {1} и другие изменения ({0}), которые не выбраны; --whole-transactions включает их</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|is|are} included, since a selected DELETE cascaded to {0|it|them}</source>
        <translation>
            <numerusform>включено {0} изменение в {1} из-за каскадного действия выбранного DELETE</numerusform>
            <numerusform>включено {0} изменения в {1} из-за каскадного действия выбранного DELETE</numerusform>
            <numerusform>включено {0} изменений в {1} из-за каскадного действия выбранного DELETE</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} with selected changes between the bounds committed after them, and {0|is|are} not included</source>
        <translation>
            <numerusform>{0} транзакция с выбранными изменениями внутри границ зафиксирована позже них и не включена</numerusform>
            <numerusform>{0} транзакции с выбранными изменениями внутри границ зафиксированы позже них и не включены</numerusform>
            <numerusform>{0} транзакций с выбранными изменениями внутри границ зафиксированы позже них и не включены</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions} {0|is|are} still open in the online log, and {0|is|are} not included</source>
        <translation>
            <numerusform>{0} транзакция ещё открыта в оперативном журнале и не включена</numerusform>
            <numerusform>{0} транзакции ещё открыты в оперативном журнале и не включены</numerusform>
            <numerusform>{0} транзакций ещё открыты в оперативном журнале и не включены</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} was created and dropped within the selection, so its {1} {1|change|changes} {1|needs no statement|need no statements}</source>
        <translation>
            <numerusform>таблица {0} создана и удалена в пределах выборки, поэтому для {1} её изменения операторы не нужны</numerusform>
            <numerusform>таблица {0} создана и удалена в пределах выборки, поэтому для {1} её изменений операторы не нужны</numerusform>
            <numerusform>таблица {0} создана и удалена в пределах выборки, поэтому для {1} её изменений операторы не нужны</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|is|are} not selected, because {0|it neither sets nor logs|they neither set nor log} the column {2}</source>
        <translation>
            <numerusform>не выбрано {0} изменение в {1}, так как столбец {2} в них не задан и не записан</numerusform>
            <numerusform>не выбрано {0} изменения в {1}, так как столбец {2} в них не задан и не записан</numerusform>
            <numerusform>не выбрано {0} изменений в {1}, так как столбец {2} в них не задан и не записан</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to objects without a name, such as {1}, {0|is|are} taken not to be of the filter&apos;s tables</source>
        <translation>
            <numerusform>не отнесено к таблицам фильтра: {0} изменение в объектах без имени, таких как {1}</numerusform>
            <numerusform>не отнесено к таблицам фильтра: {0} изменения в объектах без имени, таких как {1}</numerusform>
            <numerusform>не отнесено к таблицам фильтра: {0} изменений в объектах без имени, таких как {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file is cut short: it ends after {0} {0|byte|bytes}, inside its headers</source>
        <translation>
            <numerusform>файл обрезан: он кончается внутри заголовков, после {0} байта</numerusform>
            <numerusform>файл обрезан: он кончается внутри заголовков, после {0} байт</numerusform>
            <numerusform>файл обрезан: он кончается внутри заголовков, после {0} байт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file is cut short: it has {0} of its {1} {1|block|blocks}</source>
        <translation>
            <numerusform>файл обрезан: есть только {0} из {1} блока</numerusform>
            <numerusform>файл обрезан: есть только {0} из {1} блоков</numerusform>
            <numerusform>файл обрезан: есть только {0} из {1} блоков</numerusform>
        </translation>
    </message>
    <message>
        <source>skipped: not a redo log</source>
        <translation>пропущен: не журнал повторного выполнения</translation>
    </message>
    <message numerus="yes">
        <source>wrong checksum; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>неверная контрольная сумма; пропущен {0} блок</numerusform>
            <numerusform>неверная контрольная сумма; пропущено {0} блока</numerusform>
            <numerusform>неверная контрольная сумма; пропущено {0} блоков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>only zeros where redo should be; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>на месте данных redo одни нули; пропущен {0} блок</numerusform>
            <numerusform>на месте данных redo одни нули; пропущено {0} блока</numerusform>
            <numerusform>на месте данных redo одни нули; пропущено {0} блоков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>wrong block type or number; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>неверный тип или номер блока; пропущен {0} блок</numerusform>
            <numerusform>неверный тип или номер блока; пропущено {0} блока</numerusform>
            <numerusform>неверный тип или номер блока; пропущено {0} блоков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left from an older log sequence; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>осталось от журнала с более ранним номером; пропущен {0} блок</numerusform>
            <numerusform>осталось от журнала с более ранним номером; пропущено {0} блока</numerusform>
            <numerusform>осталось от журнала с более ранним номером; пропущено {0} блоков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>overwritten by a later log sequence; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>перезаписано журналом с более поздним номером; пропущен {0} блок</numerusform>
            <numerusform>перезаписано журналом с более поздним номером; пропущено {0} блока</numerusform>
            <numerusform>перезаписано журналом с более поздним номером; пропущено {0} блоков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cut out of the file; {0} {0|block|blocks} missing</source>
        <translation>
            <numerusform>вырезано из файла; недостаёт {0} блока</numerusform>
            <numerusform>вырезано из файла; недостаёт {0} блоков</numerusform>
            <numerusform>вырезано из файла; недостаёт {0} блоков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file is cut short, or shrank after it was opened; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>файл обрезан или уменьшился после открытия; пропущен {0} блок</numerusform>
            <numerusform>файл обрезан или уменьшился после открытия; пропущено {0} блока</numerusform>
            <numerusform>файл обрезан или уменьшился после открытия; пропущено {0} блоков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{1}; {0} {0|block|blocks} skipped</source>
        <translation>
            <numerusform>{1}; пропущен {0} блок</numerusform>
            <numerusform>{1}; пропущено {0} блока</numerusform>
            <numerusform>{1}; пропущено {0} блоков</numerusform>
        </translation>
    </message>
    <message>
        <source>the open log ends inside an LWN (log write), which Oracle had not finished; its records are not mined</source>
        <translation>открытый журнал кончается внутри LWN (операции записи в журнал), которую Oracle не завершил; её записи не анализируются</translation>
    </message>
    <message>
        <source>its setting {0} has the unknown value &apos;{1}&apos;</source>
        <translation>у его параметра {0} неизвестное значение &apos;{1}&apos;</translation>
    </message>
    <message>
        <source>the chart has no size</source>
        <translation>у диаграммы нет размера</translation>
    </message>
    <message numerus="yes">
        <source>{0} chosen {0|transaction|transactions}</source>
        <translation>
            <numerusform>{0} выбранная транзакция</numerusform>
            <numerusform>{0} выбранные транзакции</numerusform>
            <numerusform>{0} выбранных транзакций</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} chosen {0|change|changes}</source>
        <translation>
            <numerusform>{0} выбранное изменение</numerusform>
            <numerusform>{0} выбранных изменения</numerusform>
            <numerusform>{0} выбранных изменений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|transaction|transactions}</source>
        <translation>
            <numerusform>{0} транзакция</numerusform>
            <numerusform>{0} транзакции</numerusform>
            <numerusform>{0} транзакций</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} partial {0|rollback|rollbacks}</source>
        <translation>
            <numerusform>{0} частичный откат</numerusform>
            <numerusform>{0} частичных отката</numerusform>
            <numerusform>{0} частичных откатов</numerusform>
        </translation>
    </message>
    <message>
        <source>Data header</source>
        <translation>Заголовок данных</translation>
    </message>
    <message>
        <source>Flags (0x40: compressed)</source>
        <translation>Флаги (0x40: сжатие)</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>Start of free space</source>
        <translation>Начало свободного места</translation>
    </message>
    <message>
        <source>End of free space</source>
        <translation>Конец свободного места</translation>
    </message>
    <message>
        <source>Row directory</source>
        <translation>Каталог строк</translation>
    </message>
    <message>
        <source>Cluster key slot (ckix)</source>
        <translation>Слот ключа кластера (ckix)</translation>
    </message>
    <message>
        <source>Change in size</source>
        <translation>Изменение размера</translation>
    </message>
    <message>
        <source>Columns changed (nnew)</source>
        <translation>Изменено столбцов (nnew)</translation>
    </message>
    <message>
        <source>nothing shows that this dictionary is of the export&apos;s database and time</source>
        <translation>ничто не подтверждает, что этот словарь относится к базе данных и времени выгрузки</translation>
    </message>
    <message>
        <source>this dictionary does not say which database it is of</source>
        <translation>в этом словаре не указано, к какой базе данных он относится</translation>
    </message>
    <message>
        <source>this dictionary is of another incarnation, or of a copy of the database</source>
        <translation>этот словарь относится к другой инкарнации или к копии базы данных</translation>
    </message>
    <message>
        <source>this dictionary does not say at which SCN it was taken</source>
        <translation>в этом словаре не указано, на каком SCN он снят</translation>
    </message>
    <message>
        <source>this dictionary is of SCN {0}, before the logs begin, and lacks any DDL in between</source>
        <translation>этот словарь снят на SCN {0}, до начала журналов, и не учитывает DDL за этот промежуток</translation>
    </message>
    <message>
        <source>{0}; if it fits, name it with --dictionary</source>
        <translation>{0}; если он подходит, укажите его через --dictionary</translation>
    </message>
    <message>
        <source>its dictionary was only found among the logs, and may not fit them; if it does, name it with --dictionary, or give --confirm-table</source>
        <translation>её словарь лишь найден среди журналов и может к ним не подходить; если он подходит, укажите его через --dictionary или задайте --confirm-table</translation>
    </message>
    <message>
        <source>may be cut between two row pieces</source>
        <translation>возможно, разделено между двумя фрагментами строки</translation>
    </message>
    <message>
        <source>it names or may alter {0}, which is remapped</source>
        <translation>он называет или может изменить переназначенную таблицу {0}</translation>
    </message>
    <message>
        <source>SQL*Loader commits as it goes, and stops at the first row that it rejects. What it has loaded by then stays. Its exit status is 0 only if all rows are loaded.</source>
        <translation>SQL*Loader фиксирует данные по ходу загрузки и останавливается на первой отклонённой строке. Всё загруженное к этому моменту остаётся. Код завершения равен 0, только если загружены все строки.</translation>
    </message>
    <message numerus="yes">
        <source>The folder {1} has {0} {0|file|files}. Count again after copying it: for a file that is missing, SQL*Loader loads an empty LOB without an error.</source>
        <translation>
            <numerusform>В папке {1} {0} файл. После копирования пересчитайте файлы: вместо отсутствующего файла SQL*Loader без ошибки загружает пустой LOB.</numerusform>
            <numerusform>В папке {1} {0} файла. После копирования пересчитайте файлы: вместо отсутствующего файла SQL*Loader без ошибки загружает пустой LOB.</numerusform>
            <numerusform>В папке {1} {0} файлов. После копирования пересчитайте файлы: вместо отсутствующего файла SQL*Loader без ошибки загружает пустой LOB.</numerusform>
        </translation>
    </message>
    <message>
        <source>the folder has no name</source>
        <translation>не указано имя папки</translation>
    </message>
    <message>
        <source>it exists, and is not a folder</source>
        <translation>путь существует и не является папкой</translation>
    </message>
    <message>
        <source>the folder has files; name a new or an empty one</source>
        <translation>в папке есть файлы; укажите новую или пустую</translation>
    </message>
    <message>
        <source>Foreign key {0} needs the parent rows in {1}. Restore those first.</source>
        <translation>Внешнему ключу {0} нужны родительские строки в {1}. Сначала восстановите их.</translation>
    </message>
    <message>
        <source>Foreign key {0} refers to the table itself, and a row can come before its parent.</source>
        <translation>Внешний ключ {0} ссылается на ту же таблицу, а строка может идти раньше своей родительской.</translation>
    </message>
    <message>
        <source>The rows are added to those that the table has. Triggers and foreign keys act on them, even if the dictionary does not know of any.</source>
        <translation>Строки добавляются к тем, что уже есть в таблице. На них действуют триггеры и внешние ключи, даже если словарь о них не знает.</translation>
    </message>
    <message>
        <source>Foreign key {0} passed each DELETE on to {1} (ON DELETE {2}). Those rows are not restored.</source>
        <translation>Внешний ключ {0} распространил каждый DELETE на {1} (ON DELETE {2}). Те строки не восстанавливаются.</translation>
    </message>
    <message>
        <source>the table has another column {0} now</source>
        <translation>теперь в таблице другой столбец {0}</translation>
    </message>
    <message>
        <source>CREATE TABLE commits all before it, and cannot be rolled back. If it fails, do not go on.</source>
        <translation>CREATE TABLE фиксирует всё предшествующее, и его нельзя откатить. Если он завершится ошибкой, не продолжайте.</translation>
    </message>
    <message>
        <source>Keys and ROWIDs are those of the time of the drop. A row that has moved or has another key is not found by them, and a newer row can have taken them.</source>
        <translation>Ключи и ROWID даны на момент удаления столбца. Строку, которая переместилась или сменила ключ, по ним не найти, а занять их могла более новая строка.</translation>
    </message>
    <message numerus="yes">
        <source>It commits after every {0} {0|row|rows}. An error rolls back only the rest.</source>
        <translation>
            <numerusform>Скрипт выполняет фиксацию через каждую {0} строку. При ошибке откатывается только незафиксированный остаток.</numerusform>
            <numerusform>Скрипт выполняет фиксацию через каждые {0} строки. При ошибке откатывается только незафиксированный остаток.</numerusform>
            <numerusform>Скрипт выполняет фиксацию через каждые {0} строк. При ошибке откатывается только незафиксированный остаток.</numerusform>
        </translation>
    </message>
    <message>
        <source>The table stays after the trial run, so make the next script without --create.</source>
        <translation>После пробного запуска таблица остаётся, поэтому следующий скрипт создайте без --create.</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row has|rows have} the same {1} as another</source>
        <translation>
            <numerusform>у {0} строки значение {1} такое же, как у другой</numerusform>
            <numerusform>у {0} строк значение {1} такое же, как у другой</numerusform>
            <numerusform>у {0} строк значение {1} такое же, как у другой</numerusform>
        </translation>
    </message>
    <message>
        <source>some rows have NULL in {0}</source>
        <translation>в некоторых строках {0} содержит NULL</translation>
    </message>
    <message>
        <source>some values of {0} do not fit {1}</source>
        <translation>некоторые значения {0} не помещаются в {1}</translation>
    </message>
    <message>
        <source>it has no column {0}</source>
        <translation>в ней нет столбца {0}</translation>
    </message>
    <message>
        <source>its column {0} is {1}, and may not hold the values of a {2}</source>
        <translation>её столбец {0} имеет тип {1} и может не вместить значения типа {2}</translation>
    </message>
    <message>
        <source>its column {0} is NOT NULL, and the rows have no value for it</source>
        <translation>её столбец {0} объявлен NOT NULL, а в строках нет для него значения</translation>
    </message>
    <message>
        <source>{0} as of {1}</source>
        <translation>{0} на {1}</translation>
    </message>
    <message>
        <source>{0} as of SCN {1}</source>
        <translation>{0} на SCN {1}</translation>
    </message>
    <message>
        <source>{0} as of SCN {1} ({2})</source>
        <translation>{0} на SCN {1} ({2})</translation>
    </message>
    <message>
        <source>{0}, just before a partition was removed or exchanged</source>
        <translation>{0}, непосредственно перед удалением или обменом секции</translation>
    </message>
    <message>
        <source>{0}, just before it was dropped</source>
        <translation>{0}, непосредственно перед её удалением</translation>
    </message>
    <message>
        <source>{0}, just before it was truncated</source>
        <translation>{0}, непосредственно перед её усечением</translation>
    </message>
    <message>
        <source>{0} and {1} more</source>
        <translation>{0} и ещё {1}</translation>
    </message>
    <message>
        <source>there is no CREATE TABLE for {0}: {1}</source>
        <translation>для {0} нет CREATE TABLE: {1}</translation>
    </message>
    <message>
        <source>{0} stands in for {1}. It has to exist, with the same columns, and with the rows that are updated or deleted.</source>
        <translation>{0} заменяет {1}. Она должна существовать, иметь те же столбцы и содержать строки, которые обновляются или удаляются.</translation>
    </message>
    <message>
        <source>the workbook cannot be made: {0}</source>
        <translation>не удаётся создать книгу: {0}</translation>
    </message>
    <message>
        <source>it depends on a change to a key that --only-columns does not name</source>
        <translation>оно зависит от изменения ключа, не названного в --only-columns</translation>
    </message>
    <message>
        <source>an INSERT or DELETE cannot be cut to some columns; select it in a script without --only-columns</source>
        <translation>INSERT или DELETE нельзя ограничить отдельными столбцами; выберите его в скрипте без --only-columns</translation>
    </message>
    <message>
        <source>it follows the DDL at SCN {0}, which is held back; give --include-drops to run both, end before it with --end-scn, or use redoscope-cli restore</source>
        <translation>оно следует за DDL на SCN {0}, который не выполняется; укажите --include-drops, чтобы выполнить и то и другое, закончите раньше с помощью --end-scn или используйте redoscope-cli restore</translation>
    </message>
    <message>
        <source>it follows the DDL at SCN {0}, which removes data and is left out; end before it with --end-scn, or use redoscope-cli restore</source>
        <translation>оно следует за DDL на SCN {0}, который удаляет данные и пропущен; закончите раньше с помощью --end-scn или используйте redoscope-cli restore</translation>
    </message>
    <message>
        <source>no DDL in the logs accounts for it</source>
        <translation>ни один DDL в журналах его не объясняет</translation>
    </message>
    <message>
        <source>the DDL is not in the logs, and the dictionary is from after the drop</source>
        <translation>DDL нет в журналах, а словарь получен после удаления</translation>
    </message>
    <message>
        <source>the DDL is not in the logs, and they have the position of {0}</source>
        <translation>DDL нет в журналах, а у значений позиция столбца {0}</translation>
    </message>
    <message>
        <source>the DDL is not in the logs, and no dictionary has a column at their position</source>
        <translation>DDL нет в журналах, и ни в одном словаре нет столбца на их позиции</translation>
    </message>
    <message>
        <source>{0} is too large for a script; --loader can write it</source>
        <translation>{0} не помещается в скрипт; --loader может это записать</translation>
    </message>
    <message>
        <source>the table {0}</source>
        <translation>таблица {0}</translation>
    </message>
    <message>
        <source>SQL*Loader may convert characters of {0} to others; restore them with a script</source>
        <translation>SQL*Loader может заменить символы в {0} другими; восстановите их скриптом</translation>
    </message>
    <message>
        <source>SQL*Loader may not load the value of {0} exactly; try a script</source>
        <translation>SQL*Loader может загрузить значение {0} неточно; попробуйте скрипт</translation>
    </message>
    <message>
        <source>SQL*Loader discards a row that has only NULL; restore it with a script</source>
        <translation>SQL*Loader отбрасывает строку, в которой только NULL; восстановите её скриптом</translation>
    </message>
    <message>
        <source>the deleted rows of {0}</source>
        <translation>удалённые строки {0}</translation>
    </message>
    <message>
        <source>the values of the dropped column {0} of {1}</source>
        <translation>значения удалённого столбца {0} таблицы {1}</translation>
    </message>
    <message>
        <source>{0}; only those of the chosen changes</source>
        <translation>{0}; только для выбранных изменений</translation>
    </message>
    <message>
        <source>{0}; only those with a change where {1}</source>
        <translation>{0}; только с изменением, где {1}</translation>
    </message>
    <message>
        <source>{0}; only where {1}</source>
        <translation>{0}; только где {1}</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row|rows}: {1} whole, {2} partial</source>
        <translation>
            <numerusform>{0} строка: полных {1}, частичных {2}</numerusform>
            <numerusform>{0} строки: полных {1}, частичных {2}</numerusform>
            <numerusform>{0} строк: полных {1}, частичных {2}</numerusform>
        </translation>
    </message>
    <message>
        <source>the end of its transaction is not in the logs</source>
        <translation>конца его транзакции нет в журналах</translation>
    </message>
    <message>
        <source>the table is index-organized</source>
        <translation>таблица является индекс-организованной</translation>
    </message>
    <message>
        <source>a row lost more values than the columns that are known to have been dropped</source>
        <translation>из строки удалено больше значений, чем известно удалённых столбцов</translation>
    </message>
    <message>
        <source>a value cannot be of its type; load a dictionary from just before the drop</source>
        <translation>одно из значений не может иметь тип этого столбца; загрузите словарь, полученный незадолго до удаления</translation>
    </message>
    <message>
        <source>the DDL is not in the logs, and no dictionary tells the column&apos;s position</source>
        <translation>DDL нет в журналах, и ни один словарь не даёт позицию столбца</translation>
    </message>
    <message>
        <source>it is stored column {0}, but a value was removed as column {1} of its row piece; load a dictionary from just before the drop</source>
        <translation>это хранимый столбец {0}, но одно из значений удалено как столбец {1} своего фрагмента строки; загрузите словарь, полученный незадолго до удаления</translation>
    </message>
    <message>
        <source>several columns were dropped at once, and their positions are not known; load a dictionary from just before the drop</source>
        <translation>удалено сразу несколько столбцов, и их позиции неизвестны; загрузите словарь, полученный незадолго до удаления</translation>
    </message>
    <message>
        <source>several columns were dropped at once, and the positions in the redo are not exactly theirs</source>
        <translation>удалено сразу несколько столбцов, а позиции в данных redo не совпадают в точности с их позициями</translation>
    </message>
    <message>
        <source>neither the ROWID nor the key is known</source>
        <translation>не известны ни ROWID, ни ключ</translation>
    </message>
    <message>
        <source>the row may have columns that the definition lacks</source>
        <translation>в строке могут быть столбцы, которых нет в определении</translation>
    </message>
    <message>
        <source>two columns are named {0}</source>
        <translation>два столбца называются {0}</translation>
    </message>
    <message>
        <source>the columns of the table are not known; load a dictionary that has them</source>
        <translation>столбцы таблицы неизвестны; загрузите словарь, в котором они есть</translation>
    </message>
    <message>
        <source>the type of column {0} is only a guess; confirm it, or load a dictionary</source>
        <translation>тип столбца {0} лишь предположен; подтвердите его или загрузите словарь</translation>
    </message>
    <message>
        <source>the export does not show whether column {0} holds numbers or text; load a dictionary</source>
        <translation>из экспорта неизвестно, числа или текст хранятся в столбце {0}; загрузите словарь</translation>
    </message>
    <message>
        <source>column {0} has a type that Redoscope cannot declare: {1}</source>
        <translation>у столбца {0} тип, который Redoscope не может объявить: {1}</translation>
    </message>
    <message>
        <source>The key on {0} is left out, since its columns may not fit an index.</source>
        <translation>Ключ по {0} опущен, так как его столбцы могут не поместиться в индекс.</translation>
    </message>
    <message>
        <source>Encrypted in the original, but NOT encrypted in the copy: {0}.</source>
        <translation>В оригинале зашифрованы, но в копии НЕ зашифрованы: {0}.</translation>
    </message>
    <message>
        <source>The exact size is not known, so the widest is used: {0}.</source>
        <translation>Точный размер неизвестен, поэтому взят наибольший: {0}.</translation>
    </message>
    <message>
        <source>The length of CHAR is not known, so VARCHAR2 is used, which adds no blanks: {0}.</source>
        <translation>Длина CHAR неизвестна, поэтому взят VARCHAR2, который не добавляет пробелов: {0}.</translation>
    </message>
    <message>
        <source>NOT NULL is not known, so NULL is allowed: {0}.</source>
        <translation>О NOT NULL ничего не известно, поэтому NULL разрешён: {0}.</translation>
    </message>
    <message>
        <source>Identity columns become ordinary ones: {0}.</source>
        <translation>Столбцы идентификации становятся обычными: {0}.</translation>
    </message>
    <message>
        <source>Defaults are left out: {0}.</source>
        <translation>Значения по умолчанию опущены: {0}.</translation>
    </message>
    <message>
        <source>The dictionary does not tell which columns had a default. None has one here.</source>
        <translation>Из словаря неизвестно, у каких столбцов были значения по умолчанию. Здесь их нет ни у одного.</translation>
    </message>
    <message>
        <source>No primary key is known. Some kinds of dictionary list no keys.</source>
        <translation>Первичный ключ неизвестен. В некоторых видах словарей ключей нет.</translation>
    </message>
    <message>
        <source>The columns of a key may have been in another order.</source>
        <translation>Столбцы ключа могли идти в другом порядке.</translation>
    </message>
    <message>
        <source>Foreign keys are left out: {0}.</source>
        <translation>Внешние ключи опущены: {0}.</translation>
    </message>
    <message>
        <source>Triggers are left out: {0}.</source>
        <translation>Триггеры опущены: {0}.</translation>
    </message>
    <message>
        <source>The original was index-organized. The copy is a heap table.</source>
        <translation>Оригинал был индекс-организованной таблицей. Копия — обычная таблица (heap).</translation>
    </message>
    <message>
        <source>The original was in a cluster. The copy is a heap table.</source>
        <translation>Оригинал находился в кластере. Копия — обычная таблица (heap).</translation>
    </message>
    <message>
        <source>The database needs MAX_STRING_SIZE = EXTENDED for: {0}.</source>
        <translation>В базе данных нужен MAX_STRING_SIZE = EXTENDED для: {0}.</translation>
    </message>
    <message>
        <source>Some names are not ASCII, so the client has to read the statement as UTF-8.</source>
        <translation>Некоторые имена выходят за пределы ASCII, поэтому клиент должен читать оператор как UTF-8.</translation>
    </message>
    <message>
        <source>A name has an ampersand, so SQL*Plus needs SET DEFINE OFF.</source>
        <translation>В имени есть амперсанд, поэтому для SQL*Plus нужен SET DEFINE OFF.</translation>
    </message>
    <message>
        <source>its DELETE could reach the original of {0}, which is remapped; remap this table too</source>
        <translation>его DELETE мог бы затронуть оригинал переназначенной таблицы {0}; переназначьте и эту таблицу</translation>
    </message>
    <message>
        <source>Run it in the table&apos;s pluggable database.</source>
        <translation>Выполняйте в подключаемой базе данных этой таблицы.</translation>
    </message>
    <message>
        <source>Run it in the pluggable database {0}.</source>
        <translation>Выполняйте в подключаемой базе данных {0}.</translation>
    </message>
    <message>
        <source>Recycle bin</source>
        <translation>Корзина</translation>
    </message>
    <message>
        <source>Works while the table is in DBA_RECYCLEBIN, and overwrites nothing. If the name is in use again, add RENAME TO and a new name. Foreign keys do not come back.</source>
        <translation>Работает, пока таблица есть в DBA_RECYCLEBIN, и ничего не перезаписывает. Если имя снова занято, добавьте RENAME TO и новое имя. Внешние ключи не восстанавливаются.</translation>
    </message>
    <message>
        <source>Flashback query</source>
        <translation>Ретроспективный запрос</translation>
    </message>
    <message>
        <source>Shows the table as it was, or copies it into a new one, and overwrites nothing. Needs the FLASHBACK privilege and undo that reaches back so far. Later DDL on the table can prevent it.</source>
        <translation>Показывает таблицу в прежнем виде или копирует её в новую и ничего не перезаписывает. Нужны привилегия FLASHBACK и данные undo, сохранившиеся с того момента. Более поздний DDL над таблицей может этому помешать.</translation>
    </message>
    <message>
        <source>Flashback table</source>
        <translation>Ретроспективный откат таблицы</translation>
    </message>
    <message>
        <source>Sets the whole table back, so ALL later changes to it are lost, and ROWIDs change. Needs what a flashback query needs, the ALTER privilege, and Enterprise Edition.</source>
        <translation>Возвращает назад всю таблицу, поэтому ВСЕ её более поздние изменения теряются, а ROWID меняются. Нужно то же, что для ретроспективного запроса, а также привилегия ALTER и Enterprise Edition.</translation>
    </message>
    <message>
        <source>Table recovery with RMAN</source>
        <translation>Восстановление таблицы с помощью RMAN</translation>
    </message>
    <message>
        <source>Recovers a copy under a new name, and overwrites nothing. Needs Enterprise Edition 12.1 or later, a backup from before that SCN with the archived logs since, and disk space for an auxiliary instance. Fill in what is in angle brackets, and run it in RMAN, connected to the root if there is one.</source>
        <translation>Восстанавливает копию под новым именем и ничего не перезаписывает. Нужны Enterprise Edition 12.1 или новее, резервная копия, сделанная до этого SCN, с последующими архивными журналами и место на диске для вспомогательного экземпляра. Заполните то, что в угловых скобках, и выполните в RMAN, подключившись к корневому контейнеру, если он есть.</translation>
    </message>
    <message>
        <source>a workbook has room for {0} columns, and the table has {1}; save it as CSV</source>
        <translation>наибольшее число столбцов в книге — {0}, а в таблице их {1}; сохраните её в CSV</translation>
    </message>
    <message>
        <source>an export does not hold the values of a dropped column; open the redo logs themselves</source>
        <translation>в экспорте нет значений удалённого столбца; откройте сами журналы redo</translation>
    </message>
    <message>
        <source>neither the logs nor a dictionary show a column {0}</source>
        <translation>ни в журналах, ни в словаре нет столбца {0}</translation>
    </message>
    <message>
        <source>these logs do not show that {0} was dropped</source>
        <translation>из этих журналов не видно, что столбец {0} был удалён</translation>
    </message>
    <message>
        <source>{0} was only set unused, which logs no values; its rows still store them, and DROP UNUSED COLUMNS would log them</source>
        <translation>столбец {0} лишь помечен как неиспользуемый, а при этом значения не журналируются; они по-прежнему хранятся в строках, и DROP UNUSED COLUMNS записал бы их в журнал</translation>
    </message>
    <message>
        <source>{0} was dropped, but these logs hold none of its values: no row stored it, or the logs lack the rest of the drop</source>
        <translation>столбец {0} удалён, но его значений в этих журналах нет: он не хранился ни в одной строке, либо в журналах нет остальной части удаления</translation>
    </message>
    <message>
        <source>the redo of the drop of {0} cannot be read: {1}</source>
        <translation>не удаётся прочитать данные redo об удалении {0}: {1}</translation>
    </message>
    <message>
        <source>the removed values cannot be told to be those of {0}: {1}</source>
        <translation>нельзя установить, что удалённые значения относятся к {0}: {1}</translation>
    </message>
    <message>
        <source>the type of {0} is not known, so its values are in hex; load a dictionary from just before SCN {1}</source>
        <translation>тип столбца {0} неизвестен, поэтому значения даны в шестнадцатеричном виде; загрузите словарь, полученный незадолго до SCN {1}</translation>
    </message>
    <message>
        <source>the drop of {0} may have begun before these logs, so values can be missing; add earlier logs</source>
        <translation>удаление {0} могло начаться до этих журналов, поэтому часть значений может отсутствовать; добавьте более ранние журналы</translation>
    </message>
    <message>
        <source>the logs have a gap or damage during the drop of {0}, so values can be missing</source>
        <translation>во время удаления {0} в журналах есть пропуск или повреждение, поэтому часть значений может отсутствовать</translation>
    </message>
    <message>
        <source>the end of the drop of {0} is not in these logs, so values can be missing; add later logs</source>
        <translation>конца удаления {0} нет в этих журналах, поэтому часть значений может отсутствовать; добавьте более поздние журналы</translation>
    </message>
    <message numerus="yes">
        <source>{0} removed {0|value is|values are} left out, and may be of {1}: {2}</source>
        <translation>
            <numerusform>{0} удалённое значение пропущено и может относиться к {1}: {2}</numerusform>
            <numerusform>{0} удалённых значения пропущены и могут относиться к {1}: {2}</numerusform>
            <numerusform>{0} удалённых значений пропущено, и они могут относиться к {1}: {2}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|value|values} of {1} lay in a later piece of a chained row, whose ROWID the logs do not tell</source>
        <translation>
            <numerusform>{0} значение {1} находилось не в первом фрагменте сцепленной строки, ROWID которой из журналов не узнать</numerusform>
            <numerusform>{0} значения {1} находились не в первом фрагменте сцепленной строки, ROWID которой из журналов не узнать</numerusform>
            <numerusform>{0} значений {1} находилось не в первом фрагменте сцепленной строки, ROWID которой из журналов не узнать</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|value|values} of {1} may have been cut between two row pieces, and {0|counts|count} as not logged</source>
        <translation>
            <numerusform>{0} значение {1} могло быть разделено между двумя фрагментами строки и считается не записанным в журнал</numerusform>
            <numerusform>{0} значения {1} могли быть разделены между двумя фрагментами строки и считаются не записанными в журнал</numerusform>
            <numerusform>{0} значений {1} могли быть разделены между двумя фрагментами строки и считаются не записанными в журнал</numerusform>
        </translation>
    </message>
    <message>
        <source>the DDL of the drop is not in these logs; the values are taken to be of {0} because they have its position</source>
        <translation>DDL удаления нет в этих журналах; значения отнесены к {0}, так как у них позиция этого столбца</translation>
    </message>
    <message>
        <source>a row that had migrated, and that no earlier change in the logs touches, is listed under the address of its data and not under its ROWID</source>
        <translation>мигрировавшая строка, которую не затрагивает ни одно более раннее изменение в журналах, указана с адресом своих данных, а не со своим ROWID</translation>
    </message>
    <message>
        <source>rows that did not store {0} are not listed; in them it was NULL, or the default with which it was added</source>
        <translation>строки, в которых столбец {0} не хранился, не перечислены; в них он был равен NULL или значению по умолчанию, с которым был добавлен</translation>
    </message>
    <message numerus="yes">
        <source>{0} was truncated, dropped, renamed or replaced at SCN {1}, after {2} {2|change|changes} that {2|is|are} selected; --conflicts skip leaves {2|it|those} out, and after a TRUNCATE or DROP, --conflicts warn brings deleted rows back; redoscope-cli restore brings the rows that the logs hold into a side table</source>
        <translation>
            <numerusform>таблица {0} усечена, удалена, переименована или заменена на SCN {1}, а до этого выбрано {2} изменение; --conflicts skip пропускает их, а после TRUNCATE или DROP --conflicts warn возвращает удалённые строки; redoscope-cli restore переносит строки, которые есть в журналах, в отдельную таблицу</numerusform>
            <numerusform>таблица {0} усечена, удалена, переименована или заменена на SCN {1}, а до этого выбрано {2} изменения; --conflicts skip пропускает их, а после TRUNCATE или DROP --conflicts warn возвращает удалённые строки; redoscope-cli restore переносит строки, которые есть в журналах, в отдельную таблицу</numerusform>
            <numerusform>таблица {0} усечена, удалена, переименована или заменена на SCN {1}, а до этого выбрано {2} изменений; --conflicts skip пропускает их, а после TRUNCATE или DROP --conflicts warn возвращает удалённые строки; redoscope-cli restore переносит строки, которые есть в журналах, в отдельную таблицу</numerusform>
        </translation>
    </message>
    <message>
        <source>--remap-table names a table that neither the dictionary nor the selected changes have: {0}</source>
        <translation>в --remap-table названа таблица, которой нет ни в словаре, ни в выбранных изменениях: {0}</translation>
    </message>
    <message>
        <source>in --remap-table, {0} can be {1} or {2}; give its owner and its newest name, or narrow the selection</source>
        <translation>в --remap-table имя {0} может означать {1} или {2}; укажите владельца и последнее имя таблицы или сузьте выбор</translation>
    </message>
    <message>
        <source>--remap-table gives {0} two names, {1} and {2}</source>
        <translation>--remap-table даёт таблице {0} два имени: {1} и {2}</translation>
    </message>
    <message>
        <source>{0} cannot be written as {1}, since its rows would mix with those of {2}; give --remap-table another name</source>
        <translation>{0} нельзя записать как {1}: её строки смешались бы со строками {2}; укажите в --remap-table другое имя</translation>
    </message>
    <message>
        <source>--only-columns names a column that no selected table has: {0}</source>
        <translation>в --only-columns назван столбец, которого нет ни в одной выбранной таблице: {0}</translation>
    </message>
    <message>
        <source>column {0} of {1} has been dropped, so an undo cannot set it; redoscope-cli rows --dropped-column shows what it held</source>
        <translation>столбец {0} таблицы {1} удалён, поэтому отмена не может его задать; redoscope-cli rows --dropped-column показывает, что в нём было</translation>
    </message>
    <message>
        <source>DDL cannot be cut to some columns, so --only-columns excludes --include-ddl</source>
        <translation>DDL нельзя ограничить отдельными столбцами, поэтому --only-columns исключает --include-ddl</translation>
    </message>
    <message>
        <source>no statement can undo the DDL at SCN {0}, but redoscope-cli restore brings back the rows that the logs hold: {1}</source>
        <translation>никакой оператор не может отменить DDL на SCN {0}, но redoscope-cli restore возвращает строки, которые есть в журналах: {1}</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} would remove data that the script has rebuilt, and is run only with --include-drops: {1}</source>
        <translation>DDL на SCN {0} удалил бы данные, воссозданные скриптом, и выполняется только с --include-drops: {1}</translation>
    </message>
    <message>
        <source>{0} refers to {1}, but only that is remapped, so the script may stop at the foreign key; remap both, or select only one</source>
        <translation>{0} ссылается на {1}, но переназначена только последняя, поэтому скрипт может остановиться на внешнем ключе; переназначьте обе таблицы или выберите только одну</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} would drop a table that the script has rebuilt, and is run only with --include-drops: {1}</source>
        <translation>DDL на SCN {0} удалил бы таблицу, воссозданную скриптом, и выполняется только с --include-drops: {1}</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|update|updates} of {1} {0|sets|set} other columns too, which stay as they are</source>
        <translation>
            <numerusform>{0} обновление таблицы {1} задаёт и другие столбцы, которые остаются как есть</numerusform>
            <numerusform>{0} обновления таблицы {1} задают и другие столбцы, которые остаются как есть</numerusform>
            <numerusform>{0} обновлений таблицы {1} задают и другие столбцы, которые остаются как есть</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|sets|set} no column of --only-columns, and {0|gets no statement|get no statements}</source>
        <translation>
            <numerusform>{0} изменение в {1} не задаёт ни одного столбца из --only-columns и не получает оператора</numerusform>
            <numerusform>{0} изменения в {1} не задают ни одного столбца из --only-columns и не получают операторов</numerusform>
            <numerusform>{0} изменений в {1} не задают ни одного столбца из --only-columns и не получают операторов</numerusform>
        </translation>
    </message>
    <message>
        <source>column {0} of {1} is set too, where an update changed it together with a chosen column of the same key</source>
        <translation>столбец {0} таблицы {1} тоже задаётся там, где обновление изменило его вместе с выбранным столбцом того же ключа</translation>
    </message>
    <message>
        <source>{0} is remapped, but none of its rows is selected</source>
        <translation>таблица {0} переназначена, но ни одна её строка не выбрана</translation>
    </message>
    <message>
        <source>the names or types of the columns of {0} are not known for certain; load a dictionary that has the table, with --dictionary</source>
        <translation>имена или типы столбцов {0} точно не известны; загрузите словарь с этой таблицей через --dictionary</translation>
    </message>
    <message>
        <source>the name {0} has characters that a script cannot hold safely</source>
        <translation>в имени {0} есть символы, которые нельзя безопасно записать в скрипт</translation>
    </message>
    <message>
        <source>the values of a dropped column go into a side table; name a new one with --into, and add --create</source>
        <translation>значения удалённого столбца записываются в отдельную таблицу; укажите новую в --into и добавьте --create</translation>
    </message>
    <message>
        <source>{0} exists at the end of the logs, and is never replaced; give --into a new name</source>
        <translation>{0} существует на конец журналов и никогда не заменяется; укажите в --into новое имя</translation>
    </message>
    <message>
        <source>no CREATE TABLE can be written for {0}: {1}</source>
        <translation>для {0} нельзя составить CREATE TABLE: {1}</translation>
    </message>
    <message>
        <source>{0} cannot take the rows: {1}; restore them to a new table, with --into and --create</source>
        <translation>{0} не может принять эти строки: {1}; восстановите их в новую таблицу с помощью --into и --create</translation>
    </message>
    <message>
        <source>there is no row of {0} that can be restored</source>
        <translation>в {0} нет ни одной строки, которую можно восстановить</translation>
    </message>
    <message>
        <source>SQL*Loader has no safe field for column {0}, of type {1}; leave out --loader, and restore with a script</source>
        <translation>в SQL*Loader нет безопасного поля для столбца {0} типа {1}; уберите --loader и восстановите скриптом</translation>
    </message>
    <message>
        <source>the rows are from Dameng, and SQL*Loader is for Oracle; leave out --loader, and restore with a script</source>
        <translation>строки получены из Dameng, а SQL*Loader предназначен для Oracle; уберите --loader и восстановите скриптом</translation>
    </message>
    <message numerus="yes">
        <source>left out {0} partial {0|row|rows}; the logs lack values of {1}</source>
        <translation>
            <numerusform>пропущена {0} неполная строка; в журналах нет значений {1}</numerusform>
            <numerusform>пропущены {0} неполные строки; в журналах нет значений {1}</numerusform>
            <numerusform>пропущено {0} неполных строк; в журналах нет значений {1}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>left out {0} {0|row|rows}: {1}</source>
        <translation>
            <numerusform>пропущена {0} строка: {1}</numerusform>
            <numerusform>пропущены {0} строки: {1}</numerusform>
            <numerusform>пропущено {0} строк: {1}</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} is created without the key ({1}): {2}</source>
        <translation>{0} создаётся без ключа ({1}): {2}</translation>
    </message>
    <message>
        <source>{0} is created without NOT NULL on {1}, since some rows have NULL there</source>
        <translation>{0} создаётся без NOT NULL для {1}, так как в некоторых строках там NULL</translation>
    </message>
    <message>
        <source>{0} is created with a wider column than the dictionary has: {1}</source>
        <translation>{0} создаётся с более широким столбцом, чем в словаре: {1}</translation>
    </message>
    <message numerus="yes">
        <source>the key of {0} {0|row|rows} is not known; the side table has NULL for it, and only the ROWID tells the row</source>
        <translation>
            <numerusform>ключ {0} строки не известен; в отдельной таблице вместо него NULL, и строку определяет только ROWID</numerusform>
            <numerusform>ключ {0} строк не известен; в отдельной таблице вместо него NULL, и строку определяет только ROWID</numerusform>
            <numerusform>ключ {0} строк не известен; в отдельной таблице вместо него NULL, и строку определяет только ROWID</numerusform>
        </translation>
    </message>
    <message>
        <source>the dictionary does not have the columns of {0}; it has to exist and to fit the rows, or add --create</source>
        <translation>в словаре нет столбцов {0}; таблица должна существовать и подходить для этих строк, иначе добавьте --create</translation>
    </message>
    <message>
        <source>{0} can mean {1}; give the owner, or add con_id to the filter</source>
        <translation>{0} может означать {1}; укажите владельца или добавьте con_id в фильтр</translation>
    </message>
    <message>
        <source>the selected changes deleted from several tables that have had the name {0}; narrow them with --start-scn or --end-scn</source>
        <translation>выбранные изменения удаляли из нескольких таблиц, носивших имя {0}; сузьте выбор через --start-scn или --end-scn</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} lies between the selected DELETEs, and after it a name can mean another table or column; select each side with --start-scn and --end-scn: {1}</source>
        <translation>DDL на SCN {0} лежит между выбранными DELETE, и после него имя может означать другую таблицу или столбец; выберите каждую сторону отдельно через --start-scn и --end-scn: {1}</translation>
    </message>
    <message>
        <source>{0} is outside these logs, which reach from SCN {1} ({2}) to SCN {3} ({4})</source>
        <translation>{0} вне этих журналов: они охватывают от SCN {1} ({2}) до SCN {3} ({4})</translation>
    </message>
    <message>
        <source>the server&apos;s clock was set back, and showed {0} twice; give an SCN</source>
        <translation>часы сервера переводились назад и показывали {0} дважды; укажите SCN</translation>
    </message>
    <message>
        <source>{0} did not exist yet; it was created at SCN {1}</source>
        <translation>{0} ещё не существовала; она создана на SCN {1}</translation>
    </message>
    <message>
        <source>{0} did not exist any more; for its last rows, give --as-of {1}</source>
        <translation>{0} уже не существовала; для её последних строк укажите --as-of {1}</translation>
    </message>
    <message>
        <source>the definition of {0} may not fit its redo: {1}</source>
        <translation>определение {0} может не соответствовать её redo: {1}</translation>
    </message>
    <message>
        <source>{0} has no column {1} at that point</source>
        <translation>в {0} на тот момент нет столбца {1}</translation>
    </message>
    <message>
        <source>the logs do not hold the whole life of {0}, so rows that they never touch are missing</source>
        <translation>журналы не охватывают всю жизнь {0}, поэтому строки, которых они не касаются, отсутствуют</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row is|rows are} partial: some of {0|its|their} values are not logged, or not decoded</source>
        <translation>
            <numerusform>Не полностью известно: {0} строка; часть значений не записана или не декодирована</numerusform>
            <numerusform>Не полностью известно: {0} строки; часть значений не записана или не декодирована</numerusform>
            <numerusform>Не полностью известно: {0} строк; часть значений не записана или не декодирована</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row is|rows are} left out, since changes that the logs lack, or do not tie to a row, may lie between {0|its|their} own and that point; --include-incomplete gives {0|it|them} as seen</source>
        <translation>
            <numerusform>Пропущено: {0} строка, так как между их изменениями и этим моментом могут лежать изменения, которых нет в журналах или которые не привязаны к строке; --include-incomplete выдаёт их такими, какими они видны</numerusform>
            <numerusform>Пропущено: {0} строки, так как между их изменениями и этим моментом могут лежать изменения, которых нет в журналах или которые не привязаны к строке; --include-incomplete выдаёт их такими, какими они видны</numerusform>
            <numerusform>Пропущено: {0} строк, так как между их изменениями и этим моментом могут лежать изменения, которых нет в журналах или которые не привязаны к строке; --include-incomplete выдаёт их такими, какими они видны</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row is|rows are} given as seen, although changes that the logs lack, or do not tie to a row, may have altered {0|it|them}</source>
        <translation>
            <numerusform>Выдано как видно: {0} строка, хотя их могли затронуть изменения, которых нет в журналах или которые не привязаны к строке</numerusform>
            <numerusform>Выдано как видно: {0} строки, хотя их могли затронуть изменения, которых нет в журналах или которые не привязаны к строке</numerusform>
            <numerusform>Выдано как видно: {0} строк, хотя их могли затронуть изменения, которых нет в журналах или которые не привязаны к строке</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change|changes} to {1} {0|is|are} not decoded, so rows may be missing</source>
        <translation>
            <numerusform>Не декодировано: {0} изменение в {1}, поэтому строки могут отсутствовать</numerusform>
            <numerusform>Не декодировано: {0} изменения в {1}, поэтому строки могут отсутствовать</numerusform>
            <numerusform>Не декодировано: {0} изменений в {1}, поэтому строки могут отсутствовать</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|change is|changes are} to objects that no dictionary names, and may be to {1} or its partitions</source>
        <translation>
            <numerusform>{0} изменение в объектах, которых нет ни в одном словаре; это может быть {1} или её секции</numerusform>
            <numerusform>{0} изменения в объектах, которых нет ни в одном словаре; это может быть {1} или её секции</numerusform>
            <numerusform>{0} изменений в объектах, которых нет ни в одном словаре; это может быть {1} или её секции</numerusform>
        </translation>
    </message>
    <message>
        <source>an export holds only what its query selected; unless that was every change to {0}, values can be out of date</source>
        <translation>выгрузка содержит только то, что выбрал её запрос; если это не все изменения {0}, значения могут быть устаревшими</translation>
    </message>
    <message>
        <source>{0} has also had the name {1}, and the export has those changes as another table; ask for that too</source>
        <translation>{0} носила и имя {1}, и в выгрузке те изменения относятся к другой таблице; запросите и её</translation>
    </message>
    <message>
        <source>redo is missing between the definition of {0} and its rows, and they do not end with its last column, so values may be under the wrong names; give a dictionary of their time, or --confirm-table if no column was dropped</source>
        <translation>между определением {0} и её строками не хватает redo, и строки не доходят до её последнего столбца, поэтому значения могут стоять под чужими именами; дайте словарь их времени или --confirm-table, если столбцы не удалялись</translation>
    </message>
    <message>
        <source>some changes to {0} are not used: {1}</source>
        <translation>некоторые изменения {0} не использованы: {1}</translation>
    </message>
    <message>
        <source>no dictionary has {0}, so its values are in hex; load one with --dictionary</source>
        <translation>{0} нет ни в одном словаре, поэтому её значения даны в шестнадцатеричном виде; загрузите словарь через --dictionary</translation>
    </message>
    <message>
        <source>the column types of {0} are guessed</source>
        <translation>типы столбцов {0} угаданы</translation>
    </message>
    <message>
        <source>{0} has columns that its definition lacks; load a dictionary of that time</source>
        <translation>в {0} есть столбцы, которых нет в её определении; загрузите словарь того времени</translation>
    </message>
    <message>
        <source>the earlier rows also had the column {0}, which was dropped before the last DELETE; for its values, end the selection before that</source>
        <translation>в более ранних строках был и столбец {0}, удалённый до последнего DELETE; чтобы получить его значения, закончите выбор раньше</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row is|rows are} left out, since {0|it lacks|they lack} a value that the filter tests</source>
        <translation>
            <numerusform>Пропущено: {0} строка, так как неизвестно значение, которое проверяет фильтр</numerusform>
            <numerusform>Пропущено: {0} строки, так как неизвестно значение, которое проверяет фильтр</numerusform>
            <numerusform>Пропущено: {0} строк, так как неизвестно значение, которое проверяет фильтр</numerusform>
        </translation>
    </message>
    <message>
        <source>the logs hold the whole life of {0} from SCN {1}, when it had no rows</source>
        <translation>журналы охватывают всю жизнь {0} с SCN {1}, когда в ней не было строк</translation>
    </message>
    <message>
        <source>the logs do not hold the whole life of {0}; rows that they never touch cannot be known</source>
        <translation>журналы не охватывают всю жизнь {0}; строки, которых они не касаются, узнать нельзя</translation>
    </message>
    <message>
        <source>{0} also lost rows at SCN {1} ({2}); for those, give --as-of {3}</source>
        <translation>{0} теряла строки также на SCN {1} ({2}); для них укажите --as-of {3}</translation>
    </message>
    <message>
        <source>{0} was changed after that; for its rows at the end of the logs, give --as-of {1}</source>
        <translation>{0} изменялась и после этого; для её строк на конец журналов укажите --as-of {1}</translation>
    </message>
    <message>
        <source>no selected change deleted a row of {0}</source>
        <translation>ни одно из выбранных изменений не удаляло строк {0}</translation>
    </message>
    <message>
        <source>{0} was dropped or truncated at {1}; for those rows, leave out --deleted</source>
        <translation>{0} была удалена или усечена в {1}; для этих строк уберите --deleted</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|value has|values have} only a ROWID, since no change logs the key of {0|its|their} row</source>
        <translation>
            <numerusform>Только с ROWID: {0} значение, так как ключ строки не записан ни в одном изменении</numerusform>
            <numerusform>Только с ROWID: {0} значения, так как ключ строки не записан ни в одном изменении</numerusform>
            <numerusform>Только с ROWID: {0} значений, так как ключ строки не записан ни в одном изменении</numerusform>
        </translation>
    </message>
    <message>
        <source>these cannot go back into {0} itself; name a side table with --into</source>
        <translation>их нельзя вернуть в саму {0}; укажите отдельную таблицу через --into</translation>
    </message>
    <message>
        <source>{0} exists at the end of the logs, so it cannot be created; name a side table with --into</source>
        <translation>{0} существует на конец журналов, поэтому создать её нельзя; укажите отдельную таблицу через --into</translation>
    </message>
    <message>
        <source>{0} may still have these rows; name a side table with --into, or take changes back with script --undo</source>
        <translation>в {0} эти строки ещё могут быть; укажите отдельную таблицу через --into или отмените изменения через script --undo</translation>
    </message>
    <message numerus="yes">
        <source>{1} has got {0} {0|row|rows} since it was emptied; name a side table with --into</source>
        <translation>
            <numerusform>После очистки в {1} добавлено: {0} строка; укажите отдельную таблицу через --into</numerusform>
            <numerusform>После очистки в {1} добавлено: {0} строки; укажите отдельную таблицу через --into</numerusform>
            <numerusform>После очистки в {1} добавлено: {0} строк; укажите отдельную таблицу через --into</numerusform>
        </translation>
    </message>
    <message>
        <source>{0} or one of its columns has been renamed or dropped since then; name a side table with --into</source>
        <translation>с тех пор {0} или один из её столбцов переименованы или удалены; укажите отдельную таблицу через --into</translation>
    </message>
    <message>
        <source>other changes stand against putting these rows back into {0}; name a side table with --into, or see them with script --undo</source>
        <translation>другие изменения мешают вернуть эти строки в {0}; укажите отдельную таблицу через --into или посмотрите их через script --undo</translation>
    </message>
    <message>
        <source>{0} was dropped, so it has to be made again first, and be empty; --create does that</source>
        <translation>{0} была удалена, поэтому сначала её нужно создать заново пустой; это делает --create</translation>
    </message>
    <message>
        <source>{0} may reject or alter the rows, because of later DDL: {1}</source>
        <translation>{0} может отвергнуть или изменить строки из-за более позднего DDL: {1}</translation>
    </message>
    <message>
        <source>{0} is empty up to SCN {1}; later work is not checked</source>
        <translation>{0} пуста до SCN {1}; более поздняя работа не проверена</translation>
    </message>
    <message>
        <source>{0} is not in the table&apos;s definition; SQL and Row shows its value</source>
        <translation>{0} нет в определении таблицы; значение показано на панели «SQL и строка»</translation>
    </message>
    <message numerus="yes">
        <source>{0} {0|row|rows}</source>
        <translation>
            <numerusform>{0} строка</numerusform>
            <numerusform>{0} строки</numerusform>
            <numerusform>{0} строк</numerusform>
        </translation>
    </message>
    <message>
        <source>a name is empty or too long</source>
        <translation>имя пусто или слишком длинно</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} would drop a table that the script has rebuilt, and is not run: {1}</source>
        <translation>DDL на SCN {0} удалил бы таблицу, воссозданную скриптом, и не выполняется: {1}</translation>
    </message>
    <message>
        <source>Left out, if it had any: check constraints, foreign keys, triggers, virtual columns, other indexes, partitioning, tablespace, encryption and grants.</source>
        <translation>Опущены, если они были: ограничения CHECK, внешние ключи, триггеры, виртуальные столбцы, прочие индексы, секционирование, табличное пространство, шифрование и привилегии.</translation>
    </message>
    <message>
        <source>--remap-schema gives {0} two names, {1} and {2}</source>
        <translation>--remap-schema даёт схеме {0} два имени: {1} и {2}</translation>
    </message>
    <message>
        <source>--remap-schema would write both {0} and {1} as {2}; select only one, or give one to --remap-table</source>
        <translation>--remap-schema записал бы и {0}, и {1} как {2}; выберите только одну из них или укажите одну в --remap-table</translation>
    </message>
    <message>
        <source>{0} is remapped to itself, so the script would change the original; give another name, or no remap</source>
        <translation>для {0} задано то же самое имя, поэтому скрипт изменил бы оригинал; укажите другое имя или уберите переназначение</translation>
    </message>
    <message>
        <source>{0} cannot be written as {1}, which the dictionary shows not to fit: {2}</source>
        <translation>{0} нельзя записать как {1}: по словарю эта таблица не подходит: {2}</translation>
    </message>
    <message>
        <source>--only-columns cannot follow {0} in {1}, since a name has passed to another column or table within the selection; make a script for each side of the rename</source>
        <translation>--only-columns не может проследить {0} в {1}: в пределах выборки имя перешло к другому столбцу или таблице; создайте отдельные скрипты до и после переименования</translation>
    </message>
    <message>
        <source>the DDL at SCN {0} is not run, so the table&apos;s constraints and indexes stay, and the script may stop at them from SCN {1} on; end before that with --end-scn</source>
        <translation>DDL на SCN {0} не выполняется, поэтому ограничения и индексы таблицы остаются, и начиная с SCN {1} скрипт может остановиться из-за них; закончите раньше с помощью --end-scn</translation>
    </message>
    <message numerus="yes">
        <source>{0} later {0|transaction|transactions} changed the same data, and {0|is|are} included, but only updates of the chosen columns are undone; no other conflicts up to SCN {1}</source>
        <translation>
            <numerusform>{0} более поздняя транзакция изменила те же данные и включена, но отменяются только обновления выбранных столбцов; других конфликтов до SCN {1} нет</numerusform>
            <numerusform>{0} более поздние транзакции изменили те же данные и включены, но отменяются только обновления выбранных столбцов; других конфликтов до SCN {1} нет</numerusform>
            <numerusform>{0} более поздних транзакций изменили те же данные и включены, но отменяются только обновления выбранных столбцов; других конфликтов до SCN {1} нет</numerusform>
        </translation>
    </message>
    <message>
        <source>redo is missing between the definition of {0} and its rows; DDL in that redo is not seen</source>
        <translation>между определением {0} и её строками не хватает redo; DDL в нём не виден</translation>
    </message>
    <message>
        <source>another column {0} was dropped at SCN {1}; for its values, give --start-scn {1}</source>
        <translation>другой столбец {0} был удалён на SCN {1}; чтобы получить его значения, укажите --start-scn {1}</translation>
    </message>
</context>
<context>
    <name>DataChips</name>
    <message>
        <source>Only the chosen changes</source>
        <translation>Только выбранные изменения</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>Убрать фильтр %1</translation>
    </message>
</context>
<context>
    <name>DataColumn</name>
    <message>
        <source>Row</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>ROWID</source>
        <translation>ROWID</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Операция</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Статус</translation>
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
        <translation>%1 (удалён)</translation>
    </message>
</context>
<context>
    <name>DataGrid</name>
    <message>
        <source>Rows of the table</source>
        <translation>Строки таблицы</translation>
    </message>
    <message>
        <source>These are rows, and not changes. To get them back, choose Restore.</source>
        <translation>Это строки, а не изменения. Чтобы вернуть их, выберите «Восстановить».</translation>
    </message>
    <message>
        <source>No change is highlighted.</source>
        <translation>Ни одно изменение не выделено.</translation>
    </message>
    <message>
        <source>Too many changes are highlighted. Select them with the filter instead.</source>
        <translation>Выделено слишком много изменений. Выберите их с помощью фильтра.</translation>
    </message>
    <message>
        <source>&amp;Not This Value: %1</source>
        <translation>&amp;Не это значение: %1</translation>
    </message>
    <message>
        <source>Onl&amp;y This Value: %1</source>
        <translation>Т&amp;олько это значение: %1</translation>
    </message>
    <message>
        <source>&amp;Go to Its Change</source>
        <translation>&amp;Перейти к его изменению</translation>
    </message>
    <message>
        <source>Copy &amp;Rows with Titles</source>
        <translation>Копировать &amp;строки с заголовками</translation>
    </message>
</context>
<context>
    <name>DataModel</name>
    <message>
        <source>partial</source>
        <translation>частичная</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>полная</translation>
    </message>
    <message>
        <source>The logs do not tell every value of this row.</source>
        <translation>В журналах есть не все значения этой строки.</translation>
    </message>
    <message>
        <source>The logs tell every value of this row.</source>
        <translation>В журналах есть все значения этой строки.</translation>
    </message>
</context>
<context>
    <name>DataSummary</name>
    <message>
        <source>Include incomplete rows</source>
        <translation>Включить неполные строки</translation>
    </message>
    <message>
        <source>Trust the table&apos;s definition</source>
        <translation>Доверять определению таблицы</translation>
    </message>
    <message>
        <source>Also show the rows that missing redo may have changed</source>
        <translation>Показать и строки, которые могли измениться в недостающих redo</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows; counting the whole ones…</source>
        <translation>
            <numerusform>%1 строка; подсчёт полных…</numerusform>
            <numerusform>%1 строки; подсчёт полных…</numerusform>
            <numerusform>%1 строк; подсчёт полных…</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 more; point here to read them</source>
        <translation>и ещё %1; наведите указатель, чтобы прочитать</translation>
    </message>
</context>
<context>
    <name>DataTab</name>
    <message>
        <source>Restore…</source>
        <translation>Восстановить…</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>&amp;Экспорт таблицы…</translation>
    </message>
    <message>
        <source>Write a script, or files for SQL*Loader, that bring these rows back</source>
        <translation>Записать скрипт или файлы для SQL*Loader, которые вернут эти строки</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>The rows cannot be shown</source>
        <translation>Не удаётся показать строки</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>Чтение журналов…</translation>
    </message>
    <message>
        <source>The logs are being followed</source>
        <translation>Журналы отслеживаются</translation>
    </message>
    <message>
        <source>Stop following them to see a table as it was.</source>
        <translation>Остановите отслеживание, чтобы увидеть таблицу такой, какой она была.</translation>
    </message>
    <message>
        <source>A table can be shown once they are indexed.</source>
        <translation>Таблицу можно будет показать после индексирования.</translation>
    </message>
    <message>
        <source>These logs hold no rows of a user&apos;s table</source>
        <translation>В этих журналах нет строк пользовательских таблиц</translation>
    </message>
    <message>
        <source>Open the logs of another period.</source>
        <translation>Откройте журналы за другой период.</translation>
    </message>
    <message>
        <source>The logs hold no rows of that table</source>
        <translation>В журналах нет строк этой таблицы</translation>
    </message>
    <message>
        <source>Choose another table.</source>
        <translation>Выберите другую таблицу.</translation>
    </message>
    <message>
        <source>These rows cannot be shown</source>
        <translation>Эти строки показать нельзя</translation>
    </message>
    <message>
        <source>No row passes the filters</source>
        <translation>Ни одна строка не проходит фильтры</translation>
    </message>
    <message>
        <source>Click a filter above to remove it.</source>
        <translation>Щёлкните фильтр выше, чтобы убрать его.</translation>
    </message>
    <message>
        <source>The table was empty at this point</source>
        <translation>На этот момент таблица была пуста</translation>
    </message>
    <message>
        <source>The logs tell of no row at this point</source>
        <translation>В журналах нет сведений о строках на этот момент</translation>
    </message>
    <message>
        <source>Move the slider, or show the table&apos;s changes.</source>
        <translation>Передвиньте ползунок или покажите изменения таблицы.</translation>
    </message>
    <message>
        <source>The logs hold no such rows</source>
        <translation>В журналах нет таких строк</translation>
    </message>
    <message>
        <source>Show the table&apos;s rows, or its changes.</source>
        <translation>Покажите строки таблицы или её изменения.</translation>
    </message>
    <message numerus="yes">
        <source>%1 more are hidden by filters.</source>
        <translation>
            <numerusform>Ещё %1 скрыто фильтрами.</numerusform>
            <numerusform>Ещё %1 скрыты фильтрами.</numerusform>
            <numerusform>Ещё %1 скрыто фильтрами.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changes to %2</source>
        <translation>
            <numerusform>%1 изменение в %2</numerusform>
            <numerusform>%1 изменения в %2</numerusform>
            <numerusform>%1 изменений в %2</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter does not fit these tables</source>
        <translation>Фильтр не подходит к этим таблицам</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>Фильтру ничего не соответствует</translation>
    </message>
    <message>
        <source>Change the filter, or clear it.</source>
        <translation>Измените или очистите фильтр.</translation>
    </message>
    <message>
        <source>The logs hold no change to this table&apos;s rows</source>
        <translation>В журналах нет изменений строк этой таблицы</translation>
    </message>
    <message>
        <source>Reading the rows…</source>
        <translation>Чтение строк…</translation>
    </message>
</context>
<context>
    <name>DataText</name>
    <message>
        <source>large LOB</source>
        <translation>большой LOB</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>не записано</translation>
    </message>
    <message>
        <source>The table did not have this column at that time.</source>
        <translation>В то время в таблице не было этого столбца.</translation>
    </message>
    <message>
        <source>Shown in hex: %1.</source>
        <translation>Показано в шестнадцатеричном виде: %1.</translation>
    </message>
    <message>
        <source>Written by the %1 at SCN %2, %3.</source>
        <translation>Записано операцией %1 на SCN %2, %3.</translation>
    </message>
    <message>
        <source>Logged as the old value by the %1 at SCN %2, %3.</source>
        <translation>Записано как старое значение операцией %1 на SCN %2, %3.</translation>
    </message>
</context>
<context>
    <name>DdlPane</name>
    <message>
        <source>(no commit seen) %1</source>
        <translation>(фиксации не видно) %1</translation>
    </message>
    <message>
        <source>Clear the search or the filter.</source>
        <translation>Очистите поиск или фильтр.</translation>
    </message>
    <message>
        <source>Copied %1. A recovery with it stops just before this transaction.</source>
        <translation>Скопировано: %1. Восстановление с этим условием остановится прямо перед этой транзакцией.</translation>
    </message>
    <message>
        <source>Copy &amp;UNTIL SCN</source>
        <translation>Ко&amp;пировать UNTIL SCN</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>DDL statements</source>
        <translation>Операторы DDL</translation>
    </message>
    <message>
        <source>For RMAN or RECOVER, to stop just before the transaction of the selected statement</source>
        <translation>Для RMAN или RECOVER: остановиться прямо перед транзакцией выбранного оператора</translation>
    </message>
    <message>
        <source>No DDL matches</source>
        <translation>Подходящих DDL нет</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Open the logs of another period.</source>
        <translation>Откройте журналы за другой период.</translation>
    </message>
    <message>
        <source>Search the statements</source>
        <translation>Поиск по операторам</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Оператор</translation>
    </message>
    <message>
        <source>The SCN at which its transaction began is not known.</source>
        <translation>SCN начала его транзакции неизвестен.</translation>
    </message>
    <message>
        <source>These logs hold no DDL</source>
        <translation>В этих журналах нет DDL</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>UNTIL SCN</source>
        <translation>UNTIL SCN</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>Statements: %1. Select a DROP or TRUNCATE to restore the rows that the logs hold.</source>
        <translation>Операторов: %1. Выберите DROP или TRUNCATE, чтобы восстановить строки, которые есть в журналах.</translation>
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
        <translation>добавлен %1</translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation>%1 стал %2</translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation>удалён %1</translation>
    </message>
    <message>
        <source>%1 renamed to %2</source>
        <translation>%1 переименован в %2</translation>
    </message>
    <message>
        <source>Database: %1</source>
        <translation>База данных: %1</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Файл: %1</translation>
    </message>
    <message>
        <source>First loaded from: %1</source>
        <translation>Впервые загружен из: %1</translation>
    </message>
    <message>
        <source>Foreign key %1 (%2) to %3, on delete %4</source>
        <translation>Внешний ключ %1 (%2) на %3, при удалении %4</translation>
    </message>
    <message>
        <source>Index-organized by (%1)</source>
        <translation>Организована по индексу (%1)</translation>
    </message>
    <message>
        <source>No key is known</source>
        <translation>Ключ неизвестен</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Объект %1</translation>
    </message>
    <message>
        <source>Object %1 in container %2</source>
        <translation>Объект %1 в контейнере %2</translation>
    </message>
    <message>
        <source>Primary key (%1)</source>
        <translation>Первичный ключ (%1)</translation>
    </message>
    <message>
        <source>Taken at SCN %1</source>
        <translation>Снят на SCN %1</translation>
    </message>
    <message>
        <source>Trigger %1: %2, %3</source>
        <translation>Триггер %1: %2, %3</translation>
    </message>
    <message>
        <source>Typed in</source>
        <translation>Введено вручную</translation>
    </message>
    <message>
        <source>Unique key (%1)</source>
        <translation>Уникальный ключ (%1)</translation>
    </message>
    <message>
        <source>a table that is not in the dictionary</source>
        <translation>таблицу, которой нет в словаре</translation>
    </message>
    <message>
        <source>all</source>
        <translation>все</translation>
    </message>
    <message>
        <source>before %1</source>
        <translation>до %1</translation>
    </message>
    <message>
        <source>cluster key</source>
        <translation>ключ кластера</translation>
    </message>
    <message>
        <source>encrypted</source>
        <translation>зашифрован</translation>
    </message>
    <message>
        <source>foreign key</source>
        <translation>внешний ключ</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>с %1</translation>
    </message>
    <message>
        <source>from %1, before %2</source>
        <translation>с %1, до %2</translation>
    </message>
    <message>
        <source>identity</source>
        <translation>столбец идентификации</translation>
    </message>
    <message>
        <source>internal or unused</source>
        <translation>внутренний или неиспользуемый</translation>
    </message>
    <message>
        <source>older rows do not store its default</source>
        <translation>старые строки не хранят его значение по умолчанию</translation>
    </message>
    <message>
        <source>primary key</source>
        <translation>первичный ключ</translation>
    </message>
    <message>
        <source>renamed from %1</source>
        <translation>прежнее имя: %1</translation>
    </message>
    <message>
        <source>same columns</source>
        <translation>те же столбцы</translation>
    </message>
    <message>
        <source>type is a guess</source>
        <translation>тип предположен</translation>
    </message>
    <message>
        <source>unique key</source>
        <translation>уникальный ключ</translation>
    </message>
    <message>
        <source>has a default</source>
        <translation>есть значение по умолчанию</translation>
    </message>
</context>
<context>
    <name>DetailPane</name>
    <message>
        <source>%1 in transaction %2</source>
        <translation>%1 в транзакции %2</translation>
    </message>
    <message>
        <source>A place in a log is selected</source>
        <translation>Выбрано место в журнале</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Expand a transaction and select a change to see its SQL and its row.</source>
        <translation>Разверните транзакцию и выберите изменение, чтобы увидеть его SQL и строку.</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Сведения</translation>
    </message>
    <message>
        <source>Fields and Bytes shows what lies there. Select a change to see SQL and a row.</source>
        <translation>Панель «Поля и байты» показывает, что там находится. Выберите изменение, чтобы увидеть SQL и строку.</translation>
    </message>
    <message>
        <source>Go to the compensation</source>
        <translation>Перейти к компенсации</translation>
    </message>
    <message>
        <source>Go to the undone change</source>
        <translation>Перейти к отменённому изменению</translation>
    </message>
    <message>
        <source>No change selected</source>
        <translation>Изменение не выбрано</translation>
    </message>
    <message>
        <source>None: a lock changes no value.</source>
        <translation>Нет: блокировка не меняет значений.</translation>
    </message>
    <message>
        <source>None: the logs do not hold enough to take this change back.</source>
        <translation>Нет: в журналах недостаточно данных, чтобы отменить это изменение.</translation>
    </message>
    <message>
        <source>None: this change is itself part of a rollback.</source>
        <translation>Нет: это изменение само входит в откат.</translation>
    </message>
    <message>
        <source>Pretty</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Pretty &amp;SQL</source>
        <translation>Фо&amp;рматировать SQL</translation>
    </message>
    <message>
        <source>ROWID %1</source>
        <translation>ROWID %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>The change cannot be shown</source>
        <translation>Изменение невозможно показать</translation>
    </message>
    <message>
        <source>Transaction %1. Expand it and select a change to see SQL.</source>
        <translation>Транзакция %1. Разверните её и выберите изменение, чтобы увидеть SQL.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>XID %1</source>
        <translation>XID %1</translation>
    </message>
    <message>
        <source>None for DDL. After a DROP or TRUNCATE, use Restore.</source>
        <translation>Для DDL нет. После DROP или TRUNCATE используйте восстановление.</translation>
    </message>
</context>
<context>
    <name>DictionaryActions</name>
    <message>
        <source>&amp;Dictionary Settings…</source>
        <translation>Параметр&amp;ы словаря…</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>Ничего не сохранено. %1</translation>
    </message>
    <message>
        <source>Save the Dictionary Export Script</source>
        <translation>Сохранение скрипта экспорта словаря</translation>
    </message>
    <message>
        <source>Save the Typed-in Names</source>
        <translation>Сохранение введённых имён</translation>
    </message>
    <message>
        <source>Saved as %1. Run it in SQL*Plus, then load the file that it spools. It only reads the dictionary, but no Oracle database has run it yet, so read it first.</source>
        <translation>Сохранено как %1. Выполните скрипт в SQL*Plus и загрузите созданный им файл. Он только читает словарь, но ещё не выполнялся ни в одной базе Oracle, поэтому сначала прочтите его.</translation>
    </message>
    <message>
        <source>The names are saved in %1. Load it as a dictionary to use them again.</source>
        <translation>Имена сохранены в %1. Чтобы снова использовать их, загрузите этот файл как словарь.</translation>
    </message>
</context>
<context>
    <name>DictionaryBrowser</name>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1 (догадка)</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Edit Names…</source>
        <translation>Изменить имена…</translation>
    </message>
    <message>
        <source>Every object has a name</source>
        <translation>У всех объектов есть имена</translation>
    </message>
    <message>
        <source>Its values are shown in hex. Load a dictionary that has it, or name it yourself.</source>
        <translation>Его значения показаны в шестнадцатеричном виде. Загрузите словарь, в котором он есть, или назовите его сами.</translation>
    </message>
    <message>
        <source>Listing the tables…</source>
        <translation>Составление списка таблиц…</translation>
    </message>
    <message>
        <source>Load a dictionary, or name an object yourself.</source>
        <translation>Загрузите словарь или назовите объект сами.</translation>
    </message>
    <message>
        <source>Name This Table…</source>
        <translation>Назвать эту таблицу…</translation>
    </message>
    <message>
        <source>No dictionary names this object</source>
        <translation>Этого объекта нет ни в одном словаре</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>No name (%1)</source>
        <translation>Без имени (%1)</translation>
    </message>
    <message>
        <source>No table selected</source>
        <translation>Таблица не выбрана</translation>
    </message>
    <message>
        <source>No tables</source>
        <translation>Таблиц нет</translation>
    </message>
    <message>
        <source>None so far</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Ничего не найдено</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>Search tables, columns and ids</source>
        <translation>Поиск таблиц, столбцов и id</translation>
    </message>
    <message>
        <source>Search the dictionary</source>
        <translation>Поиск в словаре</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Таблицы (%1)</translation>
    </message>
    <message>
        <source>Tables and objects</source>
        <translation>Таблицы и объекты</translation>
    </message>
    <message>
        <source>The logs are still being read.</source>
        <translation>Журналы ещё читаются.</translation>
    </message>
    <message>
        <source>The tables cannot be listed</source>
        <translation>Не удалось составить список таблиц</translation>
    </message>
    <message>
        <source>Try a part of a name, or an object id.</source>
        <translation>Попробуйте часть имени или идентификатор объекта.</translation>
    </message>
    <message>
        <source>%1 (system)</source>
        <translation>%1 (системный)</translation>
    </message>
    <message>
        <source>It has only system changes, so it is most likely not a user&apos;s table.</source>
        <translation>У него есть только системные изменения, так что это, скорее всего, не пользовательская таблица.</translation>
    </message>
</context>
<context>
    <name>DictionarySettingsDialog</name>
    <message>
        <source>&amp;Character set (--charset):</source>
        <translation>&amp;Набор символов (--charset):</translation>
    </message>
    <message>
        <source>&amp;National character set (--national-charset):</source>
        <translation>Н&amp;ациональный набор символов (--national-charset):</translation>
    </message>
    <message>
        <source>CON_ID of the &amp;dictionary (--dictionary-container):</source>
        <translation>CON_ID &amp;словаря (--dictionary-container):</translation>
    </message>
    <message>
        <source>Dictionary Settings</source>
        <translation>Параметры словаря</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Не задано</translation>
    </message>
    <message>
        <source>These apply where a dictionary does not state its own.</source>
        <translation>Эти значения действуют там, где в словаре не указаны свои.</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Hide this pane</source>
        <translation>Скрыть эту панель</translation>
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
            <numerusform>%1 проблема. Первая: %2</numerusform>
            <numerusform>%1 проблемы. Первая: %2</numerusform>
            <numerusform>%1 проблем. Первая: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Load a Dictionary…</source>
        <translation>Загрузить словарь…</translation>
    </message>
    <message>
        <source>Name Tables…</source>
        <translation>Назвать таблицы…</translation>
    </message>
    <message numerus="yes">
        <source>Names are from %1 dictionaries, among them %2.</source>
        <translation>
            <numerusform>Имена взяты из %1 словаря, среди которых %2.</numerusform>
            <numerusform>Имена взяты из %1 словарей, среди которых %2.</numerusform>
            <numerusform>Имена взяты из %1 словарей, среди которых %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Names are from the dictionary %1.</source>
        <translation>Имена взяты из словаря %1.</translation>
    </message>
    <message>
        <source>Names are from the dictionary build in the logs.</source>
        <translation>Имена взяты из словаря, записанного в журналы.</translation>
    </message>
    <message>
        <source>Save Names…</source>
        <translation>Сохранить имена…</translation>
    </message>
    <message>
        <source>Show Problems</source>
        <translation>Показать проблемы</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>Перейти к %1</translation>
    </message>
    <message>
        <source>The names that you typed in are not saved.</source>
        <translation>Введённые вами имена не сохранены.</translation>
    </message>
    <message numerus="yes">
        <source>These files are from %1 databases, which are never read together. This is %2.</source>
        <translation>
            <numerusform>Это файлы из %1 базы данных, а разные базы вместе не читаются. Сейчас открыта %2.</numerusform>
            <numerusform>Это файлы из %1 баз данных, а разные базы вместе не читаются. Сейчас открыта %2.</numerusform>
            <numerusform>Это файлы из %1 баз данных, а разные базы вместе не читаются. Сейчас открыта %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Without a dictionary, tables and columns show as numbers, and values in hex, unless the logs hold their CREATE TABLE.</source>
        <translation>Без словаря таблицы и столбцы показываются номерами, а значения — в шестнадцатеричном виде, если в журналах нет их CREATE TABLE.</translation>
    </message>
</context>
<context>
    <name>EncodingDialog</name>
    <message>
        <source>&amp;Encoding:</source>
        <translation>&amp;Кодировка:</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Арабская</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Центральноевропейская</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Кириллица</translation>
    </message>
    <message>
        <source>Encoding of %1</source>
        <translation>Кодировка файла %1</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Японская</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Корейская</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Line %1 is not %2. Choose another encoding, or type its name.</source>
        <translation>Строка %1 не в %2. Выберите другую кодировку или введите её имя.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Китайская упрощённая</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>The whole file converts, as it can in a wrong encoding too. Check that the letters are right.</source>
        <translation>Весь файл преобразуется, но так бывает и с неверной кодировкой. Проверьте, правильны ли буквы.</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Китайская традиционная</translation>
    </message>
    <message>
        <source>Use This Encoding</source>
        <translation>Использовать эту кодировку</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Западноевропейская</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source> Files: %1.</source>
        <translation> Файлов: %1.</translation>
    </message>
    <message numerus="yes">
        <source> in %1 files</source>
        <translation>
            <numerusform> в %1 файле</numerusform>
            <numerusform> в %1 файлах</numerusform>
            <numerusform> в %1 файлах</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changes are left out.</source>
        <translation>
            <numerusform>Пропущено %1 изменение.</numerusform>
            <numerusform>Пропущено %1 изменения.</numerusform>
            <numerusform>Пропущено %1 изменений.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Экспортировать</translation>
    </message>
    <message>
        <source>&amp;Export Anyway</source>
        <translation>Всё равно &amp;экспортировать</translation>
    </message>
    <message>
        <source>A refused script cannot be exported.</source>
        <translation>Отклонённый скрипт нельзя экспортировать.</translation>
    </message>
    <message>
        <source>An empty script cannot be exported.</source>
        <translation>Пустой скрипт нельзя экспортировать.</translation>
    </message>
    <message>
        <source>Change a choice, or press Export, to make the script.</source>
        <translation>Чтобы создать скрипт, измените параметр или нажмите «Экспортировать».</translation>
    </message>
    <message>
        <source>Every change is left out.</source>
        <translation>Все изменения пропущены.</translation>
    </message>
    <message>
        <source>Export a SQL Script</source>
        <translation>Экспорт SQL-скрипта</translation>
    </message>
    <message>
        <source>Highlight a transaction or a change first, or choose all that passes the filter.</source>
        <translation>Сначала выделите транзакцию или изменение либо выберите всё, что проходит фильтр.</translation>
    </message>
    <message>
        <source>Making the script…</source>
        <translation>Создание скрипта…</translation>
    </message>
    <message>
        <source>Nothing is highlighted.</source>
        <translation>Ничего не выделено.</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>Ничего не записано. %1</translation>
    </message>
    <message numerus="yes">
        <source>Ready to export %1 statements%2.</source>
        <translation>
            <numerusform>К экспорту готов %1 оператор%2.</numerusform>
            <numerusform>К экспорту готовы %1 оператора%2.</numerusform>
            <numerusform>К экспорту готовы %1 операторов%2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Повторить: %1</translation>
    </message>
    <message>
        <source>Statements: %1. Transactions: %2.%3 Changes left out: %4.</source>
        <translation>Операторов: %1. Транзакций: %2.%3 Пропущено изменений: %4.</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>Экспорт отменён.</translation>
    </message>
    <message>
        <source>The preview was stopped.</source>
        <translation>Предварительный просмотр остановлен.</translation>
    </message>
    <message>
        <source>The script could not be made. %1</source>
        <translation>Не удалось создать скрипт. %1</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Отменить: %1</translation>
    </message>
    <message>
        <source>Written. %1</source>
        <translation>Записано. %1</translation>
    </message>
    <message>
        <source>what is highlighted</source>
        <translation>то, что выделено</translation>
    </message>
    <message>
        <source>%1: undo %2, and also bring back the rows that its DELETE cascaded to</source>
        <translation>%1. Отменить: %2, а также вернуть строки, удалённые каскадно этим DELETE</translation>
    </message>
    <message>
        <source>%1: undo %2</source>
        <translation>%1. Отменить: %2</translation>
    </message>
    <message>
        <source>A restore brings back what the logs hold of the lost data, and shows Oracle&apos;s own ways.</source>
        <translation>Восстановление вернёт потерянные данные, которые есть в журналах, и покажет средства самой Oracle.</translation>
    </message>
</context>
<context>
    <name>ExportForm</name>
    <message>
        <source> MB</source>
        <translation> МБ</translation>
    </message>
    <message>
        <source> statements</source>
        <translation> операторов</translation>
    </message>
    <message>
        <source>&amp;All that passes the filter</source>
        <translation>&amp;Всё, что проходит фильтр</translation>
    </message>
    <message numerus="yes">
        <source>&amp;All that passes the filter (%1 changes)</source>
        <translation>
            <numerusform>&amp;Всё, что проходит фильтр (%1 изменение)</numerusform>
            <numerusform>&amp;Всё, что проходит фильтр (%1 изменения)</numerusform>
            <numerusform>&amp;Всё, что проходит фильтр (%1 изменений)</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>О&amp;бзор…</translation>
    </message>
    <message>
        <source>&amp;Dialect:</source>
        <translation>&amp;Диалект:</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>&amp;Файл:</translation>
    </message>
    <message>
        <source>&amp;Keys:</source>
        <translation>&amp;Ключи:</translation>
    </message>
    <message>
        <source>&amp;Redo: repeat the work, in commit order</source>
        <translation>Redo: &amp;повторить работу в порядке фиксации</translation>
    </message>
    <message>
        <source>&amp;Undo: take it back, last change first</source>
        <translation>Undo: &amp;отменить её, начиная с конца</translation>
    </message>
    <message>
        <source>A file for each table</source>
        <translation>По файлу на таблицу</translation>
    </message>
    <message>
        <source>After every</source>
        <translation>Через каждые</translation>
    </message>
    <message>
        <source>All logged columns</source>
        <translation>Всем записанным столбцам</translation>
    </message>
    <message>
        <source>At the end</source>
        <translation>В конце</translation>
    </message>
    <message>
        <source>Changes:</source>
        <translation>Изменения:</translation>
    </message>
    <message>
        <source>Co&amp;mmit:</source>
        <translation>Фикса&amp;ция:</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Фиксация</translation>
    </message>
    <message>
        <source>Compress with &amp;zstd</source>
        <translation>С&amp;жать с помощью zstd</translation>
    </message>
    <message>
        <source>DD&amp;L, which is otherwise a comment</source>
        <translation>DDL (ина&amp;че это комментарии)</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Диалект</translation>
    </message>
    <message>
        <source>Direction:</source>
        <translation>Направление:</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Files of about</source>
        <translation>Файлы примерно по</translation>
    </message>
    <message>
        <source>Find ro&amp;ws by:</source>
        <translation>&amp;Искать по:</translation>
    </message>
    <message>
        <source>Find rows by</source>
        <translation>Искать строки по</translation>
    </message>
    <message>
        <source>Identit&amp;y tables:</source>
        <translation>Таблиц&amp;ы с IDENTITY:</translation>
    </message>
    <message>
        <source>Identity tables</source>
        <translation>Таблицы со столбцом идентификации</translation>
    </message>
    <message>
        <source>Include:</source>
        <translation>Включить:</translation>
    </message>
    <message>
        <source>Key only</source>
        <translation>Только ключу</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Ключи</translation>
    </message>
    <message>
        <source>Leave it to me</source>
        <translation>Вручную</translation>
    </message>
    <message>
        <source>OLD=NEW; …</source>
        <translation>СТАРАЯ=НОВАЯ; …</translation>
    </message>
    <message>
        <source>OWNER.TABLE; …</source>
        <translation>ВЛАДЕЛЕЦ.ТАБЛИЦА; …</translation>
    </message>
    <message>
        <source>One file</source>
        <translation>Один файл</translation>
    </message>
    <message>
        <source>Other sc&amp;hema:</source>
        <translation>Другая с&amp;хема:</translation>
    </message>
    <message>
        <source>Other schema</source>
        <translation>Другая схема</translation>
    </message>
    <message>
        <source>Plain statements, for any client</source>
        <translation>Простые операторы для любого клиента</translation>
    </message>
    <message>
        <source>ROWID, where it holds</source>
        <translation>ROWID, где он верен</translation>
    </message>
    <message>
        <source>SQL scripts (*.sql *.sql.zst);;All files (*)</source>
        <translation>SQL-скрипты (*.sql *.sql.zst);;Все файлы (*)</translation>
    </message>
    <message>
        <source>SQL*Plus or disql: checks each statement</source>
        <translation>SQL*Plus или disql: с проверками</translation>
    </message>
    <message>
        <source>Save the Script As</source>
        <translation>Сохранить скрипт как</translation>
    </message>
    <message>
        <source>Size of each file</source>
        <translation>Размер каждого файла</translation>
    </message>
    <message>
        <source>Spl&amp;it:</source>
        <translation>&amp;Разбить:</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Разбиение</translation>
    </message>
    <message>
        <source>Statements for each commit</source>
        <translation>Операторов на одну фиксацию</translation>
    </message>
    <message>
        <source>TABLE=COLUMN,COLUMN; …</source>
        <translation>ТАБЛИЦА=СТОЛБЕЦ,СТОЛБЕЦ; …</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Целевая база данных</translation>
    </message>
    <message>
        <source>Target &amp;copy:</source>
        <translation>Целева&amp;я копия:</translation>
    </message>
    <message>
        <source>The best that is logged</source>
        <translation>Лучшему из записанного</translation>
    </message>
    <message>
        <source>The key cannot be used: %1.</source>
        <translation>Ключ нельзя использовать: %1.</translation>
    </message>
    <message>
        <source>To run it on a copy: DATABASE/PDB</source>
        <translation>Для запуска на копии: БАЗА/PDB</translation>
    </message>
    <message>
        <source>Transactions that are still &amp;open</source>
        <translation>&amp;Незавершённые транзакции</translation>
    </message>
    <message>
        <source>Transactions that span a &amp;gap or damage</source>
        <translation>&amp;Транзакции с пропуском или повреждением</translation>
    </message>
    <message>
        <source>What i&amp;s highlighted</source>
        <translation>То, что выд&amp;елено</translation>
    </message>
    <message>
        <source>Whole transactions, e&amp;ven if a part is chosen</source>
        <translation>Транзакции це&amp;ликом, даже если выбрана часть</translation>
    </message>
    <message>
        <source>Write a key as TABLE=COLUMN,COLUMN.</source>
        <translation>Ключ записывается как ТАБЛИЦА=СТОЛБЕЦ,СТОЛБЕЦ.</translation>
    </message>
    <message>
        <source>Write another schema as OLD=NEW.</source>
        <translation>Другая схема записывается как СТАРАЯ=НОВАЯ.</translation>
    </message>
    <message>
        <source>Also a DROP or TRUNCATE of what it rebuilds</source>
        <translation>Также DROP и TRUNCATE воссозданного</translation>
    </message>
    <message>
        <source>COLUMN, TABLE.COLUMN, …</source>
        <translation>СТОЛБЕЦ, ТАБЛИЦА.СТОЛБЕЦ, …</translation>
    </message>
    <message>
        <source>Write another table as OLD=NEW.</source>
        <translation>Другая таблица записывается как СТАРАЯ=НОВАЯ.</translation>
    </message>
    <message>
        <source>Write the columns with commas between them.</source>
        <translation>Перечислите столбцы через запятую.</translation>
    </message>
    <message>
        <source>Other table</source>
        <translation>Другая таблица</translation>
    </message>
    <message>
        <source>Only columns</source>
        <translation>Только столбцы</translation>
    </message>
    <message>
        <source>Only columns:</source>
        <translation>Только столбцы:</translation>
    </message>
    <message>
        <source>Other table:</source>
        <translation>Другая таблица:</translation>
    </message>
</context>
<context>
    <name>ExportScripts</name>
    <message>
        <source>SQL script (*.sql)</source>
        <translation>SQL-скрипт (*.sql)</translation>
    </message>
    <message>
        <source>Save LogMiner Export Script for SQL*Plus…</source>
        <translation>Сохранить скрипт экспорта LogMiner для SQL*Plus…</translation>
    </message>
    <message>
        <source>Save LogMiner Export Script for disql…</source>
        <translation>Сохранить скрипт экспорта LogMiner для disql…</translation>
    </message>
    <message>
        <source>Save the LogMiner Export Script</source>
        <translation>Сохранение скрипта экспорта LogMiner</translation>
    </message>
    <message>
        <source>Save the Script…</source>
        <translation>Сохранить скрипт…</translation>
    </message>
</context>
<context>
    <name>FieldColors</name>
    <message>
        <source>A block that cannot be trusted</source>
        <translation>Блок, которому нельзя доверять</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Блок</translation>
    </message>
    <message>
        <source>Columns that supplemental logging has added</source>
        <translation>Столбцы, добавленные дополнительным журналированием</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Повреждение</translation>
    </message>
    <message>
        <source>New column values</source>
        <translation>Новые значения столбцов</translation>
    </message>
    <message>
        <source>Old column values</source>
        <translation>Старые значения столбцов</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Supplemental</source>
        <translation>Доп.</translation>
    </message>
    <message>
        <source>The header of a block</source>
        <translation>Заголовок блока</translation>
    </message>
    <message>
        <source>The header of a record</source>
        <translation>Заголовок записи</translation>
    </message>
    <message>
        <source>The vectors of a record take these colours in turn; their headers are stronger</source>
        <translation>Векторы записи окрашены в эти цвета по очереди; их заголовки ярче</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Векторы</translation>
    </message>
</context>
<context>
    <name>FieldTreeModel</name>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Length %1, at %2; in the file at %3</source>
        <translation>Длина %1, смещение %2; в файле — %3</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
</context>
<context>
    <name>FieldTreeView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Expand All</source>
        <translation>&amp;Развернуть все</translation>
    </message>
    <message>
        <source>Co&amp;llapse All</source>
        <translation>&amp;Свернуть все</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>&amp;Экспорт таблицы…</translation>
    </message>
    <message>
        <source>Fields of the record</source>
        <translation>Поля записи</translation>
    </message>
    <message>
        <source>fields</source>
        <translation>поля</translation>
    </message>
</context>
<context>
    <name>FileSaver</name>
    <message>
        <source>%1 was not written: %2</source>
        <translation>Файл %1 не записан: %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>&amp;Экспорт таблицы…</translation>
    </message>
    <message>
        <source>Export This &amp;Table…</source>
        <translation>Экспорт этой &amp;таблицы…</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>Экспорт таблицы</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Изображение PNG (*.png)</translation>
    </message>
    <message>
        <source>Save This Chart as &amp;PNG…</source>
        <translation>Сохранить эту диа&amp;грамму в PNG…</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>&amp;Сохранить в PNG…</translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation>Сохранение диаграммы</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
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
        <translation>Условие, как в WHERE языка SQL, или слова для поиска в значениях.
Поля: %1</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>Символ %1: %2</translation>
    </message>
    <message>
        <source>COLUMN</source>
        <translation>СТОЛБЕЦ</translation>
    </message>
    <message>
        <source>Earlier filters (Down)</source>
        <translation>Прежние фильтры (стрелка вниз)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Filter, such as %1, or plain words</source>
        <translation>Фильтр, например %1, или просто слова</translation>
    </message>
    <message>
        <source>List all logs again</source>
        <translation>Снова показать все журналы</translation>
    </message>
    <message>
        <source>List all times again</source>
        <translation>Снова показать всё время</translation>
    </message>
    <message>
        <source>Only from %1 to %2. Click to list all times again.</source>
        <translation>Только с %1 по %2. Щёлкните, чтобы снова показать всё время.</translation>
    </message>
    <message>
        <source>Only log %1</source>
        <translation>Только журнал %1</translation>
    </message>
    <message>
        <source>Only log %1 of thread %2</source>
        <translation>Только журнал %1 потока %2</translation>
    </message>
    <message>
        <source>SCN %1 – %2</source>
        <translation>SCN %1 – %2</translation>
    </message>
    <message>
        <source>The filter has an error.</source>
        <translation>В фильтре ошибка.</translation>
    </message>
</context>
<context>
    <name>FilterSuggestions</name>
    <message>
        <source>Suggestions</source>
        <translation>Подсказки</translation>
    </message>
</context>
<context>
    <name>FindingsModel</name>
    <message>
        <source>Bookmark or filter</source>
        <translation>Закладка или фильтр</translation>
    </message>
    <message>
        <source>Double-click to add a note</source>
        <translation>Дважды щёлкните, чтобы добавить заметку</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Заметка</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
</context>
<context>
    <name>GoToBox</name>
    <message>
        <source>&amp;Go To…</source>
        <translation>&amp;Перейти к…</translation>
    </message>
    <message>
        <source>An SCN, a time, an XID in any spelling, an RBA or a ROWID</source>
        <translation>SCN, время, XID в любой записи, RBA или ROWID</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Go to</source>
        <translation>Перейти к</translation>
    </message>
    <message>
        <source>Go to SCN, time, XID…</source>
        <translation>К SCN, времени, XID…</translation>
    </message>
    <message>
        <source>No change in these logs is to this ROWID.</source>
        <translation>В этих журналах нет изменений с таким ROWID.</translation>
    </message>
    <message>
        <source>No change is listed at or after this SCN.</source>
        <translation>В списке нет изменений на этом SCN или позже.</translation>
    </message>
    <message>
        <source>No change is listed at or after this time.</source>
        <translation>В списке нет изменений в это время или позже.</translation>
    </message>
    <message>
        <source>No record in these logs begins at this RBA.</source>
        <translation>В этих журналах нет записи, начинающейся с этого RBA.</translation>
    </message>
    <message>
        <source>No transaction in these logs has this XID.</source>
        <translation>В этих журналах нет транзакции с таким XID.</translation>
    </message>
    <message>
        <source>This is none of these:
an SCN, like 48211653
a time, like 2026-03-09 14:37 or 14:37
an XID, like 10.12.572 or 0A000C003C020000
an RBA, like 0x0004b4.0000008a.0188
a ROWID, like AAARwWAAYAAAAAOAAA</source>
        <translation>Ожидается одно из следующего:
SCN, например 48211653
время, например 2026-03-09 14:37 или 14:37
XID, например 10.12.572 или 0A000C003C020000
RBA, например 0x0004b4.0000008a.0188
ROWID, например AAARwWAAYAAAAAOAAA</translation>
    </message>
</context>
<context>
    <name>GrowthChart</name>
    <message numerus="yes">
        <source>%1 changes</source>
        <translation>
            <numerusform>%1 изменение</numerusform>
            <numerusform>%1 изменения</numerusform>
            <numerusform>%1 изменений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 steps, from SCN %2 to %3</source>
        <translation>
            <numerusform>%1 шаг, от SCN %2 до %3</numerusform>
            <numerusform>%1 шага, от SCN %2 до %3</numerusform>
            <numerusform>%1 шагов, от SCN %2 до %3</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 undone</source>
        <translation>отменено: %1</translation>
    </message>
    <message>
        <source>A rollback is among them</source>
        <translation>Среди них есть откат</translation>
    </message>
    <message>
        <source>Changes that stand after it: %1</source>
        <translation>Изменений в силе после этого: %1</translation>
    </message>
    <message>
        <source>It changed no rows in these logs.</source>
        <translation>В этих журналах она не меняла строк.</translation>
    </message>
    <message>
        <source>Select a transaction to see its work grow, and fall back at each rollback.</source>
        <translation>Выберите транзакцию, чтобы увидеть, как её работа растёт и убывает при откатах.</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Работа</translation>
    </message>
</context>
<context>
    <name>HexBar</name>
    <message>
        <source>As Oracle stores it: -12.5</source>
        <translation>Как хранит Oracle: -12.5</translation>
    </message>
    <message>
        <source>As in CLOB and NVARCHAR2</source>
        <translation>Как в CLOB и NVARCHAR2</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Байты</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Закрыть (Esc)</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Find the next (Enter)</source>
        <translation>Найти далее (Enter)</translation>
    </message>
    <message>
        <source>Find the previous (Shift+Enter)</source>
        <translation>Найти ранее (Shift+Enter)</translation>
    </message>
    <message>
        <source>In hex: 05 01</source>
        <translation>В hex: 05 01</translation>
    </message>
    <message>
        <source>In the database&apos;s character set</source>
        <translation>В наборе символов базы данных</translation>
    </message>
    <message>
        <source>Not an offset</source>
        <translation>Это не смещение</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>Offset in hex: 1f0, or +10</source>
        <translation>Смещение в hex: 1f0 или +10</translation>
    </message>
    <message>
        <source>Offset in hex: 1f00, +10, or block 40</source>
        <translation>Смещение в hex: 1f00, +10 или block 40</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>The bytes are from 0 to %1</source>
        <translation>Байты имеют смещения от 0 до %1</translation>
    </message>
    <message>
        <source>UTF-16</source>
        <translation>UTF-16</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>Что искать</translation>
    </message>
</context>
<context>
    <name>HexFinder</name>
    <message>
        <source>At %1</source>
        <translation>По смещению %1</translation>
    </message>
    <message>
        <source>At %1, from the end</source>
        <translation>По смещению %1, с конца</translation>
    </message>
    <message>
        <source>At %1, from the start</source>
        <translation>По смещению %1, с начала</translation>
    </message>
    <message>
        <source>Not a value of a NUMBER</source>
        <translation>Это не значение типа NUMBER</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Не найдено</translation>
    </message>
    <message>
        <source>Not found: %1</source>
        <translation>Не найдено: %1</translation>
    </message>
    <message>
        <source>Not in the database&apos;s character set</source>
        <translation>Нет в наборе символов базы данных</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>Поиск… %1%</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Остановлено</translation>
    </message>
    <message>
        <source>Type pairs of hex digits</source>
        <translation>Введите пары шестнадцатеричных цифр</translation>
    </message>
</context>
<context>
    <name>HexPages</name>
    <message>
        <source>The file has shrunk since it was opened.</source>
        <translation>После открытия файл стал короче.</translation>
    </message>
</context>
<context>
    <name>HexView</name>
    <message numerus="yes">
        <source>%1 bytes at %2</source>
        <translation>
            <numerusform>%1 байт по смещению %2</numerusform>
            <numerusform>%1 байта по смещению %2</numerusform>
            <numerusform>%1 байт по смещению %2</numerusform>
        </translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Байты</translation>
    </message>
    <message>
        <source>Copy as &amp;Dump</source>
        <translation>Копировать как д&amp;амп</translation>
    </message>
    <message>
        <source>Copy as &amp;Hex</source>
        <translation>&amp;Копировать как hex</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>Копировать как &amp;текст</translation>
    </message>
    <message>
        <source>Select %1 at most to copy it.</source>
        <translation>Для копирования выделите не больше %1.</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Выделить всё</translation>
    </message>
</context>
<context>
    <name>Highlight</name>
    <message>
        <source>What is highlighted stands for no change.</source>
        <translation>Выделенному не соответствует ни одно изменение.</translation>
    </message>
</context>
<context>
    <name>HistoryPane</name>
    <message>
        <source>%1
Known from an earlier change.</source>
        <translation>%1
Известно из более раннего изменения.</translation>
    </message>
    <message numerus="yes">
        <source>%1 changes to %2 different rows, which had this key or ROWID in turn.</source>
        <translation>
            <numerusform>%1 изменение в разных строках (%2), у которых по очереди был этот ключ или ROWID.</numerusform>
            <numerusform>%1 изменения в разных строках (%2), у которых по очереди был этот ключ или ROWID.</numerusform>
            <numerusform>%1 изменений в разных строках (%2), у которых по очереди был этот ключ или ROWID.</numerusform>
        </translation>
    </message>
    <message>
        <source>A key finds only changes that log it. Try the ROWID, or open the logs of another period.</source>
        <translation>По ключу находятся только изменения, в которых он записан. Попробуйте ROWID или откройте журналы за другой период.</translation>
    </message>
    <message>
        <source>As the first change in the logs found it.</source>
        <translation>Такой её застало первое изменение в журналах.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>Changes to this row: %1.</source>
        <translation>Изменений этой строки: %1.</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>&amp;Экспорт таблицы…</translation>
    </message>
    <message>
        <source>Grey values are known from earlier changes; ? is not logged.</source>
        <translation>Серые значения известны из более ранних изменений; ? — не записано.</translation>
    </message>
    <message>
        <source>Key or ROWID</source>
        <translation>Ключ или ROWID</translation>
    </message>
    <message>
        <source>Key, such as ID=42, or a ROWID</source>
        <translation>Ключ, например ID=42, или ROWID</translation>
    </message>
    <message>
        <source>Not logged</source>
        <translation>Не записано</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>Select a change and choose Answers &gt; History of This Row, or type a table and a key above.</source>
        <translation>Выберите изменение и команду «Ответы &gt; История этой строки» или введите выше таблицу и ключ.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>That names no row</source>
        <translation>Это не указывает на строку</translation>
    </message>
    <message>
        <source>The highlighted version is the row before its first change.</source>
        <translation>Выделенная версия — это строка до её первого изменения.</translation>
    </message>
    <message>
        <source>The logs hold no change to such a row</source>
        <translation>В журналах нет изменений такой строки</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>Versions of the row</source>
        <translation>Версии строки</translation>
    </message>
    <message>
        <source>Which row?</source>
        <translation>Какая строка?</translation>
    </message>
    <message>
        <source>after lost redo</source>
        <translation>после потери redo</translation>
    </message>
    <message>
        <source>before</source>
        <translation>до</translation>
    </message>
    <message>
        <source>by rollback</source>
        <translation>откатом</translation>
    </message>
    <message>
        <source>no commit seen</source>
        <translation>фиксации не видно</translation>
    </message>
    <message>
        <source>row history</source>
        <translation>история строки</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>отменено</translation>
    </message>
    <message>
        <source>Restore This Version…</source>
        <translation>Восстановить эту версию…</translation>
    </message>
    <message>
        <source>Make a script that undoes the later changes to this row</source>
        <translation>Создать скрипт, отменяющий более поздние изменения этой строки</translation>
    </message>
    <message>
        <source>Only the first versions are shown; Export Table saves all.</source>
        <translation>Показаны только первые версии; команда «Экспорт таблицы» сохранит все.</translation>
    </message>
</context>
<context>
    <name>ImageView</name>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
</context>
<context>
    <name>ImportMessages</name>
    <message>
        <source>A dictionary adds keys and exact types.</source>
        <translation>Словарь добавит ключи и точные типы.</translation>
    </message>
    <message>
        <source>Assume 1950 to 2049, Midnight and AM</source>
        <translation>Принять 1950–2049, полночь и время до полудня</translation>
    </message>
    <message>
        <source>CR LF, as on Windows</source>
        <translation>CR LF, как в Windows</translation>
    </message>
    <message>
        <source>Choose the Encoding…</source>
        <translation>Выбрать кодировку…</translation>
    </message>
    <message>
        <source>It lacks some columns.</source>
        <translation>В нём нет некоторых столбцов.</translation>
    </message>
    <message>
        <source>LF, as on Unix</source>
        <translation>LF, как в Unix</translation>
    </message>
    <message>
        <source>Load a Dictionary…</source>
        <translation>Загрузить словарь…</translation>
    </message>
    <message>
        <source>Show What That Costs</source>
        <translation>Показать последствия</translation>
    </message>
    <message>
        <source>Some dates lack their century, their time of day, or AM and PM, so scripts leave those changes out. Export again with full formats, or accept values that may be wrong.</source>
        <translation>В некоторых датах нет века, времени суток или признака AM/PM, поэтому эти изменения в скрипты не попадут. Повторите экспорт с полными форматами или примите значения, которые могут быть неверны.</translation>
    </message>
    <message>
        <source>Some deleted rows may be logged only in part, so scripts will not put them back. Was RLOG_APPEND_LOGIC set to 2?</source>
        <translation>Некоторые удалённые строки могут быть записаны не полностью, поэтому скрипты их не вернут. Был ли параметр RLOG_APPEND_LOGIC равен 2?</translation>
    </message>
    <message>
        <source>This is a LogMiner export from %1: it has statements, but no redo bytes.</source>
        <translation>Это экспорт LogMiner из %1: в нём есть операторы, но нет байтов redo.</translation>
    </message>
    <message>
        <source>Which day is %1? Until you choose, the times shown are a guess.</source>
        <translation>Какой день означает %1? Пока вы не выберете, время показано предположительно.</translation>
    </message>
    <message>
        <source>Which encoding has %1? Until you choose, its names are not used.</source>
        <translation>В какой кодировке файл %1? Пока вы не выберете, имена из него не используются.</translation>
    </message>
    <message>
        <source>Which encoding has this export? Until you choose, its statements are not read.</source>
        <translation>В какой кодировке этот экспорт? Пока вы не выберете, его операторы не читаются.</translation>
    </message>
    <message>
        <source>Which line breaks do the values have in the database? The file does not tell. Until you choose, scripts leave those changes out.</source>
        <translation>Какие переводы строк у значений в базе данных? Из файла это неизвестно. Пока вы не выберете, эти изменения в скрипты не попадут.</translation>
    </message>
    <message>
        <source>Yes, Rows Are Whole</source>
        <translation>Да, строки полные</translation>
    </message>
</context>
<context>
    <name>JobSlot</name>
    <message>
        <source>out of memory</source>
        <translation>недостаточно памяти</translation>
    </message>
    <message>
        <source>unknown error</source>
        <translation>неизвестная ошибка</translation>
    </message>
</context>
<context>
    <name>LaneChart</name>
    <message numerus="yes">
        <source>%1 other transactions</source>
        <translation>
            <numerusform>ещё %1 транзакция</numerusform>
            <numerusform>ещё %1 транзакции</numerusform>
            <numerusform>ещё %1 транзакций</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, %2 drawn</source>
        <translation>%1, показано: %2</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>Select a transaction to see which others ran at the same time.</source>
        <translation>Выберите транзакцию, чтобы увидеть, какие ещё выполнялись в то же время.</translation>
    </message>
    <message>
        <source>no other transaction</source>
        <translation>других транзакций нет</translation>
    </message>
    <message>
        <source>Concurrent transactions</source>
        <translation>Параллельные транзакции</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>As the &amp;System</source>
        <translation>&amp;Как в системе</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Язык (Language)</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Перезапустить</translation>
    </message>
    <message>
        <source>The language changes at the next start. A restart opens the same files again.</source>
        <translation>Язык сменится при следующем запуске. После перезапуска откроются те же файлы.</translation>
    </message>
    <message>
        <source>Translated by a language model</source>
        <translation>Переведено языковой моделью</translation>
    </message>
</context>
<context>
    <name>ListFormat</name>
    <message>
        <source>%1 B</source>
        <translation>%1 Б</translation>
    </message>
    <message>
        <source>%1 k</source>
        <translation>%1 тыс.</translation>
    </message>
    <message>
        <source>%L1 M</source>
        <translation>%L1 млн</translation>
    </message>
</context>
<context>
    <name>ListHeader</name>
    <message>
        <source>&amp;Reset Columns</source>
        <translation>С&amp;бросить столбцы</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>&amp;Сортировать по</translation>
    </message>
    <message>
        <source>Column titles</source>
        <translation>Заголовки столбцов</translation>
    </message>
</context>
<context>
    <name>ListPane</name>
    <message>
        <source>&amp;Filter by</source>
        <translation>&amp;Фильтровать по</translation>
    </message>
    <message>
        <source>&amp;Filter by Another Value</source>
        <translation>&amp;Фильтровать по другому значению</translation>
    </message>
    <message>
        <source>&amp;Go to Its Compensation</source>
        <translation>&amp;Перейти к его компенсации</translation>
    </message>
    <message>
        <source>&amp;Go to the Undone Change</source>
        <translation>&amp;Перейти к отменённому изменению</translation>
    </message>
    <message>
        <source>Change the filter, or clear it.</source>
        <translation>Измените или очистите фильтр.</translation>
    </message>
    <message>
        <source>Change the filter, or show all logs again.</source>
        <translation>Измените фильтр или снова покажите все журналы.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Диаграммы</translation>
    </message>
    <message>
        <source>Click its bar again to show all logs.</source>
        <translation>Щёлкните по его полосе ещё раз, чтобы показать все журналы.</translation>
    </message>
    <message>
        <source>Drag another on the timeline, or press Esc there.</source>
        <translation>Выделите другой на шкале времени или нажмите там Esc.</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>&amp;Экспорт таблицы…</translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation>Фильтровать по %1</translation>
    </message>
    <message>
        <source>No row changes in this range</source>
        <translation>В этом диапазоне нет изменений строк</translation>
    </message>
    <message>
        <source>No transaction has ended so far</source>
        <translation>Пока не завершилась ни одна транзакция</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>Фильтру ничего не соответствует</translation>
    </message>
    <message>
        <source>Nothing was committed</source>
        <translation>Ничего не зафиксировано</translation>
    </message>
    <message>
        <source>Open the logs of another period.</source>
        <translation>Откройте журналы за другой период.</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>Чтение журналов…</translation>
    </message>
    <message>
        <source>Rows appear as they are found.</source>
        <translation>Строки появляются по мере нахождения.</translation>
    </message>
    <message>
        <source>The filter does not fit these tables</source>
        <translation>Фильтр не подходит к этим таблицам</translation>
    </message>
    <message>
        <source>Their changes are on the Changes tab already.</source>
        <translation>Их изменения уже видны на вкладке «Изменения».</translation>
    </message>
    <message>
        <source>These changes belong to no known transaction</source>
        <translation>Эти изменения не относятся ни к одной известной транзакции</translation>
    </message>
    <message>
        <source>These logs hold no row changes</source>
        <translation>В этих журналах нет изменений строк</translation>
    </message>
    <message>
        <source>They are on the Changes tab.</source>
        <translation>Они на вкладке «Изменения».</translation>
    </message>
    <message>
        <source>This log holds no row changes</source>
        <translation>В этом журнале нет изменений строк</translation>
    </message>
    <message>
        <source>To see all that happened, turn off View &gt; Net Effect.</source>
        <translation>Чтобы увидеть всё, что происходило, выключите «Вид &gt; Только итог».</translation>
    </message>
    <message>
        <source>Transaction Ch&amp;arts</source>
        <translation>&amp;Диаграммы транзакции</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>Транзакции</translation>
    </message>
    <message>
        <source>There are only system changes</source>
        <translation>Здесь только системные изменения</translation>
    </message>
    <message>
        <source>To see them, choose View &gt; System Changes.</source>
        <translation>Чтобы увидеть их, выберите «Вид &gt; Системные изменения».</translation>
    </message>
    <message>
        <source>Show the work of the selected transaction, and the concurrent transactions</source>
        <translation>Показать работу выбранной транзакции и параллельные транзакции</translation>
    </message>
</context>
<context>
    <name>LogBarsPainter</name>
    <message>
        <source>%1 dict.</source>
        <translation>%1 слов.</translation>
    </message>
    <message>
        <source>%1 dictionary</source>
        <translation>%1 словарь</translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation>%1 открыт</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>пропуск</translation>
    </message>
</context>
<context>
    <name>LogSetCommands</name>
    <message>
        <source>&amp;Add Logs…</source>
        <translation>&amp;Добавить журналы…</translation>
    </message>
    <message>
        <source>Add Logs</source>
        <translation>Добавление журналов</translation>
    </message>
    <message>
        <source>Follo&amp;w New Redo</source>
        <translation>Отс&amp;леживать новые данные redo</translation>
    </message>
    <message>
        <source>Re&amp;move Logs…</source>
        <translation>&amp;Убрать журналы…</translation>
    </message>
    <message>
        <source>Watch the open folders and the current online log, and show new changes as they are written</source>
        <translation>Следить за открытыми папками и текущим оперативным журналом и показывать изменения по мере записи</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>A background job failed, so the window may not show everything: %1</source>
        <translation>Фоновая задача завершилась с ошибкой, поэтому в окне может быть показано не всё: %1</translation>
    </message>
    <message>
        <source>Names that you typed in are not saved. To keep them, cancel, and choose Dictionary &gt; Save Typed-in Names while their logs are open.</source>
        <translation>Введённые вами имена не сохранены. Чтобы сохранить их, нажмите «Отмена» и выберите «Словарь &gt; Сохранить введённые имена», пока открыты их журналы.</translation>
    </message>
    <message>
        <source>Quit Redoscope</source>
        <translation>Выход из Redoscope</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено как %1</translation>
    </message>
    <message>
        <source>Synthetic sample</source>
        <translation>Синтетический пример</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Найти на этой странице</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Redoscope Manual (in English)</source>
        <translation>Руководство Redoscope (на английском)</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>%1, in %2</source>
        <translation>%1, в %2</translation>
    </message>
    <message>
        <source>&amp;Answers</source>
        <translation>&amp;Ответы</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Очистить список</translation>
    </message>
    <message>
        <source>&amp;Dictionary</source>
        <translation>&amp;Словарь</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Переход</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Сп&amp;равка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние</translation>
    </message>
    <message>
        <source>Pa&amp;nes</source>
        <translation>Па&amp;нели</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>Те&amp;ма</translation>
    </message>
    <message>
        <source>T&amp;imeline</source>
        <translation>&amp;Шкала времени</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>Восс&amp;тановление</translation>
    </message>
</context>
<context>
    <name>MinuteChart</name>
    <message numerus="yes">
        <source>%1 changes</source>
        <translation>
            <numerusform>%1 изменение</numerusform>
            <numerusform>%1 изменения</numerusform>
            <numerusform>%1 изменений</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in %2 min from %3</source>
        <translation>%1 за %2 мин с %3</translation>
    </message>
    <message>
        <source>Peak: %1</source>
        <translation>Пик: %1</translation>
    </message>
    <message>
        <source>Redo over time</source>
        <translation>Объём redo во времени</translation>
    </message>
</context>
<context>
    <name>NamingDialog</name>
    <message>
        <source>&amp;Add Column</source>
        <translation>&amp;Добавить столбец</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>&amp;Владелец:</translation>
    </message>
    <message>
        <source>&amp;Remove Last</source>
        <translation>&amp;Убрать последний</translation>
    </message>
    <message>
        <source>&amp;Table:</source>
        <translation>&amp;Таблица:</translation>
    </message>
    <message>
        <source>All types are confirmed. Scripts will use these names and types as you gave them.</source>
        <translation>Все типы подтверждены. Скрипты будут использовать эти имена и типы в том виде, как вы их задали.</translation>
    </message>
    <message>
        <source>As in SQL, a name is taken in capitals unless it is in double quotes.</source>
        <translation>Как и в SQL, имя переводится в верхний регистр, если оно не в двойных кавычках.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Changes read for values: %1 of %2</source>
        <translation>Прочитано изменений для значений: %1 из %2</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Columns without a name: %1 of %2. Scripts leave out the changes that have them.</source>
        <translation>Столбцов без имени: %1 из %2. Скрипты пропускают изменения, в которых они есть.</translation>
    </message>
    <message>
        <source>Con&amp;firm All Types</source>
        <translation>&amp;Подтвердить все типы</translation>
    </message>
    <message>
        <source>Forget These Names</source>
        <translation>Забыть эти имена</translation>
    </message>
    <message>
        <source>Give the table a name. The rest can follow later.</source>
        <translation>Дайте таблице имя. Остальное можно заполнить позже.</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Имена для %1</translation>
    </message>
    <message>
        <source>Owner: %1</source>
        <translation>Владелец: %1</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>Чтение журналов…</translation>
    </message>
    <message>
        <source>Rows do not store trailing NULLs, so the table can have more columns.</source>
        <translation>Строки не хранят конечные NULL, поэтому столбцов в таблице может быть больше.</translation>
    </message>
    <message>
        <source>Table: %1</source>
        <translation>Таблица: %1</translation>
    </message>
    <message>
        <source>The logs cannot be read: %1</source>
        <translation>Не удалось прочитать журналы: %1</translation>
    </message>
    <message>
        <source>Types that are guesses: %1 of %2. Scripts leave this table out until all are confirmed.</source>
        <translation>Предположенных типов: %1 из %2. Скрипты пропускают эту таблицу, пока не подтверждены все.</translation>
    </message>
    <message>
        <source>Use These Names</source>
        <translation>Использовать эти имена</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>необязательно</translation>
    </message>
</context>
<context>
    <name>NamingPreview</name>
    <message>
        <source>No rows to show</source>
        <translation>Нет строк для показа</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>Операция</translation>
    </message>
    <message>
        <source>Preview of rows</source>
        <translation>Предпросмотр строк</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>Чтение журналов…</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>The logs hold no values of this object that can be read.</source>
        <translation>В журналах нет читаемых значений этого объекта.</translation>
    </message>
    <message>
        <source>There is no preview</source>
        <translation>Предпросмотра нет</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>не записано</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Назад</translation>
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
        <translation>&amp;Вперёд</translation>
    </message>
</context>
<context>
    <name>OptionControls</name>
    <message>
        <source>On the command line: %1</source>
        <translation>В командной строке: %1</translation>
    </message>
</context>
<context>
    <name>OracleWaysView</name>
    <message>
        <source>Oracle&apos;s own ways</source>
        <translation>Средства Oracle</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copy: %1</source>
        <translation>Копировать: %1</translation>
    </message>
</context>
<context>
    <name>PagedText</name>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>The value is empty.</source>
        <translation>Значение пусто.</translation>
    </message>
    <message>
        <source>of %1. Saving takes them all.</source>
        <translation>из %1. Сохраняются все.</translation>
    </message>
</context>
<context>
    <name>PlaceholderStack</name>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
</context>
<context>
    <name>PointBar</name>
    <message>
        <source>Back to just before the DROP or TRUNCATE, or else to the end</source>
        <translation>Вернуться к моменту перед DROP или TRUNCATE, а без них — к концу</translation>
    </message>
    <message>
        <source>SCN or time</source>
        <translation>SCN или время</translation>
    </message>
    <message>
        <source>An SCN, a date and time, or a time of the same day</source>
        <translation>SCN, дата и время или время того же дня</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>На момент</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>No SCN or time</source>
        <translation>Не SCN и не время</translation>
    </message>
</context>
<context>
    <name>PointSlider</name>
    <message>
        <source>Point in time</source>
        <translation>Момент времени</translation>
    </message>
    <message>
        <source>Left and Right go from one commit of the table to the next.</source>
        <translation>Стрелки влево и вправо переходят от одной фиксации таблицы к следующей.</translation>
    </message>
    <message>
        <source>%1, DDL: %2</source>
        <translation>%1, DDL: %2</translation>
    </message>
    <message>
        <source>Click for the rows just before it</source>
        <translation>Щёлкните, чтобы увидеть строки прямо перед этим</translation>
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
        <translation>Все</translation>
    </message>
    <message>
        <source>All transactions that pass the filter</source>
        <translation>Все транзакции, проходящие фильтр</translation>
    </message>
    <message>
        <source>At least %1 row changes, or %2 of redo</source>
        <translation>Изменений строк не меньше %1 или redo не меньше %2</translation>
    </message>
    <message>
        <source>At least %1 seconds from the first record to the last</source>
        <translation>Не меньше %1 с от первой записи до последней</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Ended by a rollback</source>
        <translation>Завершились откатом</translation>
    </message>
    <message>
        <source>Kinds of transaction</source>
        <translation>Виды транзакций</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Большие</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Долгие</translation>
    </message>
    <message>
        <source>N&amp;et Effect</source>
        <translation>Только ито&amp;г</translation>
    </message>
    <message>
        <source>Neither committed nor rolled back in these logs</source>
        <translation>В этих журналах не зафиксированы и не откачены</translation>
    </message>
    <message>
        <source>Net effect</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Only what committed transactions left behind, in place of all that happened (%1)</source>
        <translation>Только то, что оставили зафиксированные транзакции, а не всё, что происходило (%1)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открытые</translation>
    </message>
    <message>
        <source>Partly rolled back</source>
        <translation>Частичный откат</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>Откат</translation>
    </message>
    <message>
        <source>With a rollback to a savepoint, or a statement that failed</source>
        <translation>С откатом к точке сохранения или с оператором, завершившимся ошибкой</translation>
    </message>
</context>
<context>
    <name>ProblemListModel</name>
    <message>
        <source>Code: %1</source>
        <translation>Код: %1</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Замечание</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Важность</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Предупреждение</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>блок %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
</context>
<context>
    <name>ProblemsPane</name>
    <message>
        <source>Every row of the export was understood.</source>
        <translation>Все строки экспорта разобраны.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
    <message>
        <source>No problems so far</source>
        <translation>Проблем пока нет</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>The logs are still being read.</source>
        <translation>Журналы ещё читаются.</translation>
    </message>
    <message>
        <source>The logs have no gaps and no damage, and all user data was decoded.</source>
        <translation>В журналах нет пропусков и повреждений, все пользовательские данные декодированы.</translation>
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
        <translation>SELECT из V$LOGMNR_CONTENTS. Ctrl+Space дополняет имя.</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Варианты дополнения</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Запрос</translation>
    </message>
</context>
<context>
    <name>QueryLibrary</name>
    <message>
        <source>Archived redo by the hour</source>
        <translation>Архивные журналы по часам</translation>
    </message>
    <message>
        <source>Changes to users&apos; tables</source>
        <translation>Изменения пользовательских таблиц</translation>
    </message>
    <message>
        <source>DDL</source>
        <translation>DDL</translation>
    </message>
    <message>
        <source>One column, before and after</source>
        <translation>Один столбец до и после</translation>
    </message>
    <message>
        <source>The busiest tables</source>
        <translation>Самые активные таблицы</translation>
    </message>
    <message>
        <source>The largest transactions</source>
        <translation>Самые большие транзакции</translation>
    </message>
    <message>
        <source>The logs and their gaps</source>
        <translation>Журналы и пропуски в них</translation>
    </message>
    <message>
        <source>Who deleted what</source>
        <translation>Кто что удалил</translation>
    </message>
</context>
<context>
    <name>QueryOptionsPanel</name>
    <message>
        <source>A line for each column of a statement</source>
        <translation>Каждый столбец оператора на отдельной строке</translation>
    </message>
    <message>
        <source>A long statement goes on in further rows, marked by CSF</source>
        <translation>Длинный оператор продолжается в следующих строках, отмеченных CSF</translation>
    </message>
    <message>
        <source>DDL is always followed. With this, a missing log is an error.</source>
        <translation>DDL отслеживается всегда. С этим параметром отсутствие журнала — ошибка.</translation>
    </message>
    <message>
        <source>Damage gives a CORRUPTED_BLOCKS row. Without this, it ends the query.</source>
        <translation>Повреждение даёт строку CORRUPTED_BLOCKS. Без этого параметра оно прерывает запрос.</translation>
    </message>
    <message>
        <source>End SCN</source>
        <translation>Конечный SCN</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Время окончания</translation>
    </message>
    <message>
        <source>From SCN</source>
        <translation>С SCN</translation>
    </message>
    <message>
        <source>From Timeline</source>
        <translation>Со шкалы времени</translation>
    </message>
    <message>
        <source>From time</source>
        <translation>Со времени</translation>
    </message>
    <message>
        <source>No Bounds</source>
        <translation>Без границ</translation>
    </message>
    <message>
        <source>No ROWID in WHERE. A statement can then match other rows too.</source>
        <translation>Без ROWID в WHERE. Тогда оператор может затронуть и другие строки.</translation>
    </message>
    <message>
        <source>No semicolon after a statement</source>
        <translation>Без точки с запятой после оператора</translation>
    </message>
    <message>
        <source>Only the names that the logs themselves hold</source>
        <translation>Только имена, которые есть в самих журналах</translation>
    </message>
    <message>
        <source>Only what committed transactions left behind, each whole, in commit order</source>
        <translation>Только то, что оставили зафиксированные транзакции: каждая целиком, в порядке фиксации</translation>
    </message>
    <message>
        <source>Options of the query</source>
        <translation>Параметры запроса</translation>
    </message>
    <message>
        <source>SCN bounds</source>
        <translation>границы SCN</translation>
    </message>
    <message>
        <source>Split at 4,000 bytes</source>
        <translation>Делить по 4000 байт</translation>
    </message>
    <message>
        <source>Start SCN</source>
        <translation>Начальный SCN</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Время начала</translation>
    </message>
    <message>
        <source>Take the range that is marked on the timeline</source>
        <translation>Взять диапазон, отмеченный на шкале времени</translation>
    </message>
    <message>
        <source>The loaded dictionary stands in for the catalog, as it does by default</source>
        <translation>Вместо каталога используется загруженный словарь, как и по умолчанию</translation>
    </message>
    <message>
        <source>YYYY-MM-DD HH:MM:SS</source>
        <translation>ГГГГ-ММ-ДД ЧЧ:ММ:СС</translation>
    </message>
    <message>
        <source>any</source>
        <translation>любой</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>без %1</translation>
    </message>
    <message>
        <source>time bounds</source>
        <translation>границы времени</translation>
    </message>
    <message>
        <source>to</source>
        <translation>по</translation>
    </message>
    <message>
        <source>“%1” is not a time like 2026-03-07 14:30.</source>
        <translation>«%1» — не время вида 2026-03-07 14:30.</translation>
    </message>
    <message>
        <source>“%1” is not an SCN.</source>
        <translation>«%1» — не SCN.</translation>
    </message>
</context>
<context>
    <name>QueryResultPane</name>
    <message>
        <source>%1 from the part of the logs that was indexed</source>
        <translation>%1 из проиндексированной части журналов</translation>
    </message>
    <message>
        <source>%1 in %2 s</source>
        <translation>%1 за %2 с</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows</source>
        <translation>
            <numerusform>%1 строка</numerusform>
            <numerusform>%1 строки</numerusform>
            <numerusform>%1 строк</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 so far. Open transactions have no START row and no user yet.</source>
        <translation>Пока %1. У открытых транзакций ещё нет строки START и пользователя.</translation>
    </message>
    <message>
        <source>%1, but not all could be read: %2</source>
        <translation>%1, но прочитать удалось не всё: %2</translation>
    </message>
    <message>
        <source>&amp;Copy Value</source>
        <translation>&amp;Копировать значение</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>Cancelled after %1</source>
        <translation>Отменено, получено: %1</translation>
    </message>
    <message>
        <source>Conditions on SCN, XID, owner, table and operation make a query fast.</source>
        <translation>Условия на SCN, XID, владельца, таблицу и операцию ускоряют запрос.</translation>
    </message>
    <message>
        <source>Copy &amp;Row</source>
        <translation>Копировать &amp;строку</translation>
    </message>
    <message>
        <source>Export All Rows of the &amp;Query…</source>
        <translation>Экспорт всех строк &amp;запроса…</translation>
    </message>
    <message>
        <source>Names in quotes are compared exactly, and are mostly in upper case. The options and bounds narrow the view too.</source>
        <translation>Имена в кавычках сравниваются точно и обычно пишутся в верхнем регистре. Параметры и границы тоже сужают представление.</translation>
    </message>
    <message>
        <source>No query has been run</source>
        <translation>Запрос ещё не выполнялся</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Строк нет</translation>
    </message>
    <message>
        <source>Only the first %1 are shown. Export writes them all.</source>
        <translation>Показано только начало: %1. Экспорт запишет все.</translation>
    </message>
    <message>
        <source>Result of the query</source>
        <translation>Результат запроса</translation>
    </message>
    <message>
        <source>Rows appear as they are found.</source>
        <translation>Строки появляются по мере нахождения.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Выполняется…</translation>
    </message>
    <message>
        <source>Running… %1</source>
        <translation>Выполняется… %1</translation>
    </message>
    <message>
        <source>The logs are still being indexed</source>
        <translation>Журналы ещё индексируются</translation>
    </message>
    <message>
        <source>The query has no answer</source>
        <translation>Запрос не дал ответа</translation>
    </message>
    <message>
        <source>The query runs as soon as that is done.</source>
        <translation>Запрос выполнится сразу после этого.</translation>
    </message>
    <message>
        <source>Type a LogMiner query above, or pick one from Examples, and press Ctrl+Enter.</source>
        <translation>Введите выше запрос LogMiner или выберите его в «Примерах» и нажмите Ctrl+Enter.</translation>
    </message>
    <message>
        <source>query</source>
        <translation>запрос</translation>
    </message>
</context>
<context>
    <name>QueryTab</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Clear History</source>
        <translation>Очистить историю</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Export &amp;V$LOGMNR_CONTENTS…</source>
        <translation>Экспорт &amp;V$LOGMNR_CONTENTS…</translation>
    </message>
    <message>
        <source>Export V$LOGMNR_CONTENTS</source>
        <translation>Экспорт V$LOGMNR_CONTENTS</translation>
    </message>
    <message>
        <source>Export V$LOGMNR_CONTENTS with %1</source>
        <translation>Экспорт V$LOGMNR_CONTENTS: %1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Queries to start from</source>
        <translation>Запросы, с которых можно начать</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Выполнить</translation>
    </message>
    <message>
        <source>Run the query, or its selected part (Ctrl+Enter)</source>
        <translation>Выполнить запрос или его выделенную часть (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>SQLite database (*.sqlite)</source>
        <translation>База данных SQLite (*.sqlite)</translation>
    </message>
    <message>
        <source>Stop the query, and keep the rows so far (Esc)</source>
        <translation>Остановить запрос, оставив полученные строки (Esc)</translation>
    </message>
    <message>
        <source>The options and bounds of START_LOGMNR</source>
        <translation>Параметры и границы START_LOGMNR</translation>
    </message>
    <message>
        <source>The queries that were run last</source>
        <translation>Последние выполненные запросы</translation>
    </message>
    <message>
        <source>Write the result, or the whole view, to a file</source>
        <translation>Записать результат или всё представление в файл</translation>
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
        <translation>%1 и ещё %2</translation>
    </message>
</context>
<context>
    <name>RecordPane</name>
    <message numerus="yes">
        <source>%1 at %2, %3 bytes, in %4</source>
        <translation>
            <numerusform>%1 по адресу %2, %3 байт, в %4</numerusform>
            <numerusform>%1 по адресу %2, %3 байта, в %4</numerusform>
            <numerusform>%1 по адресу %2, %3 байт, в %4</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 в %2</translation>
    </message>
    <message>
        <source>&amp;Find in Bytes…</source>
        <translation>Найти в байта&amp;х…</translation>
    </message>
    <message>
        <source>&amp;Whole Log in Hex</source>
        <translation>Весь &amp;журнал в hex</translation>
    </message>
    <message>
        <source>An export has no redo bytes</source>
        <translation>В экспорте нет байтов redo</translation>
    </message>
    <message>
        <source>Block %1</source>
        <translation>Блок %1</translation>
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
        <translation>Найти &amp;далее</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Найти &amp;ранее</translation>
    </message>
    <message>
        <source>Go to &amp;Offset…</source>
        <translation>Перейти к &amp;смещению…</translation>
    </message>
    <message>
        <source>Its closing record</source>
        <translation>Её завершающая запись</translation>
    </message>
    <message>
        <source>Its last record in these logs</source>
        <translation>Её последняя запись в этих журналах</translation>
    </message>
    <message>
        <source>Next record of this change</source>
        <translation>Следующая запись этого изменения</translation>
    </message>
    <message>
        <source>No record selected</source>
        <translation>Запись не выбрана</translation>
    </message>
    <message>
        <source>Previous record of this change</source>
        <translation>Предыдущая запись этого изменения</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Record %1 of %2</source>
        <translation>Запись %1 из %2</translation>
    </message>
    <message>
        <source>Select a change or a transaction to see its fields and its bytes, or choose Whole log.</source>
        <translation>Выберите изменение или транзакцию, чтобы увидеть поля и байты, или нажмите «Весь журнал».</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>The record cannot be read</source>
        <translation>Запись невозможно прочитать</translation>
    </message>
    <message>
        <source>The record cannot be shown</source>
        <translation>Запись невозможно показать</translation>
    </message>
    <message>
        <source>V$LOGMNR_CONTENTS holds the statements, but not the records that they were made from. Open the redo logs themselves to see fields and bytes.</source>
        <translation>V$LOGMNR_CONTENTS содержит операторы, но не записи, из которых они получены. Чтобы увидеть поля и байты, откройте сами журналы повторного выполнения.</translation>
    </message>
    <message>
        <source>Whole log</source>
        <translation>Весь журнал</translation>
    </message>
</context>
<context>
    <name>RemoveLogsDialog</name>
    <message>
        <source>%1 of %2 logs will be left out. The files are not deleted.</source>
        <translation>Будет убрано журналов: %1 из %2. Файлы не удаляются.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Убрать</translation>
    </message>
    <message>
        <source>At least one log has to stay open.</source>
        <translation>Хотя бы один журнал должен остаться открытым.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Open logs</source>
        <translation>Открытые журналы</translation>
    </message>
    <message>
        <source>Remove Logs</source>
        <translation>Убрать журналы</translation>
    </message>
    <message>
        <source>Select the logs to leave out. The files are not deleted.</source>
        <translation>Выберите журналы, которые нужно убрать. Файлы не удаляются.</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>never used</source>
        <translation>не использовался</translation>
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
        <translation>Обнулено</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Байты</translation>
    </message>
    <message>
        <source>Bytes of the report</source>
        <translation>Байты отчёта</translation>
    </message>
    <message>
        <source>Bytes of unknown meaning, or not needed</source>
        <translation>Байты неизвестного назначения или ненужные</translation>
    </message>
    <message>
        <source>Bytes that did not decode</source>
        <translation>Байты, которые не декодированы</translation>
    </message>
    <message>
        <source>Column values</source>
        <translation>Значения столбцов</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Содержимое</translation>
    </message>
    <message>
        <source>DDL text</source>
        <translation>Текст DDL</translation>
    </message>
    <message>
        <source>Decodes</source>
        <translation>Декодируется</translation>
    </message>
    <message>
        <source>Differently</source>
        <translation>Иначе</translation>
    </message>
    <message>
        <source>Index keys</source>
        <translation>Ключи индексов</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>LOB and XML data</source>
        <translation>Данные LOB и XML</translation>
    </message>
    <message>
        <source>Lengths, NULLs and column numbers</source>
        <translation>Длины, NULL и номера столбцов</translation>
    </message>
    <message>
        <source>Login details</source>
        <translation>Сведения о входе</translation>
    </message>
    <message>
        <source>Made anew</source>
        <translation>Создано заново</translation>
    </message>
    <message>
        <source>Object and transaction names</source>
        <translation>Имена объектов и транзакций</translation>
    </message>
    <message>
        <source>Opcodes</source>
        <translation>Коды операций</translation>
    </message>
    <message>
        <source>Opcodes, flags, SCNs, ids and addresses</source>
        <translation>Коды операций, флаги, SCN, идентификаторы и адреса</translation>
    </message>
    <message>
        <source>Overwritten</source>
        <translation>Заменено</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Заполнение</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Records of the report</source>
        <translation>Записи отчёта</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Так же</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>Обработка</translation>
    </message>
    <message>
        <source>What the report holds</source>
        <translation>Что содержит отчёт</translation>
    </message>
    <message>
        <source>a stand-in of the same length</source>
        <translation>подстановка той же длины</translation>
    </message>
    <message>
        <source>as in your log</source>
        <translation>как в вашем журнале</translation>
    </message>
    <message>
        <source>what makes the file a log</source>
        <translation>то, что делает файл журналом</translation>
    </message>
    <message>
        <source>zeros</source>
        <translation>нули</translation>
    </message>
    <message>
        <source>File, block and LWN headers</source>
        <translation>Заголовки файла, блоков и LWN</translation>
    </message>
</context>
<context>
    <name>RestoreAction</name>
    <message>
        <source>Bring back what the logs hold of the lost data, and see Oracle&apos;s own ways</source>
        <translation>Вернуть потерянные данные, которые есть в журналах, и посмотреть средства самой Oracle</translation>
    </message>
</context>
<context>
    <name>RestoreCommands</name>
    <message>
        <source>Restore This &amp;Table…</source>
        <translation>Восстановить эту &amp;таблицу…</translation>
    </message>
    <message>
        <source>Restore the Dropped &amp;Column…</source>
        <translation>Восстановить удалённый &amp;столбец…</translation>
    </message>
    <message>
        <source>Restore to a &amp;Side Table…</source>
        <translation>Восстановить в &amp;отдельную таблицу…</translation>
    </message>
    <message>
        <source>Restore This &amp;Version…</source>
        <translation>Восстановить эту ве&amp;рсию…</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>What the dictionary cannot tell</source>
        <translation>Чего нет в словаре</translation>
    </message>
    <message>
        <source>Show &amp;Rows</source>
        <translation>&amp;Показать строки</translation>
    </message>
    <message>
        <source>Restore Rows</source>
        <translation>Восстановление строк</translation>
    </message>
    <message>
        <source>Close this dialog, and show the rows in the Data tab</source>
        <translation>Закрыть это окно и показать строки на вкладке «Данные»</translation>
    </message>
    <message>
        <source>Ways to restore</source>
        <translation>Способы восстановления</translation>
    </message>
    <message>
        <source>Oracle&apos;s Own &amp;Ways</source>
        <translation>Ср&amp;едства Oracle</translation>
    </message>
    <message>
        <source>Making the script…</source>
        <translation>Создание скрипта…</translation>
    </message>
    <message>
        <source>Reading the rows…</source>
        <translation>Чтение строк…</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>Восстановить: %1</translation>
    </message>
    <message>
        <source>SQL*Loader commits as it goes. The header of the control file says how to run it, and what to look out for.</source>
        <translation>SQL*Loader фиксирует данные по ходу загрузки. В заголовке управляющего файла сказано, как его запустить и на что обратить внимание.</translation>
    </message>
    <message>
        <source>There is no row to restore.</source>
        <translation>Нет строк для восстановления.</translation>
    </message>
    <message>
        <source>Ready to save. %1</source>
        <translation>Готово к сохранению. %1</translation>
    </message>
    <message>
        <source>A refused restore cannot be saved.</source>
        <translation>Отклонённое восстановление нельзя сохранить.</translation>
    </message>
    <message numerus="yes">
        <source>It restores %1 rows to %2.</source>
        <translation>
            <numerusform>Восстанавливается %1 строка в %2.</numerusform>
            <numerusform>Восстанавливаются %1 строки в %2.</numerusform>
            <numerusform>Восстанавливается %1 строк в %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rows are left out.</source>
        <translation>
            <numerusform>Пропущена %1 строка.</numerusform>
            <numerusform>Пропущены %1 строки.</numerusform>
            <numerusform>Пропущено %1 строк.</numerusform>
        </translation>
    </message>
    <message>
        <source>Written: %1. %2</source>
        <translation>Записано: %1. %2</translation>
    </message>
    <message>
        <source>Change a choice, or press Save, to make the script.</source>
        <translation>Измените параметр или нажмите «Сохранить», чтобы создать скрипт.</translation>
    </message>
    <message>
        <source>The rows have not been read.</source>
        <translation>Строки не прочитаны.</translation>
    </message>
    <message>
        <source>Saving was cancelled.</source>
        <translation>Сохранение отменено.</translation>
    </message>
    <message>
        <source>The preview was stopped.</source>
        <translation>Предварительный просмотр остановлен.</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>Всё равно &amp;сохранить</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
</context>
<context>
    <name>RestoreForm</name>
    <message>
        <source>Co&amp;lumn:</source>
        <translation>Сто&amp;лбец:</translation>
    </message>
    <message>
        <source>Tab&amp;le:</source>
        <translation>Таб&amp;лица:</translation>
    </message>
    <message>
        <source>The table &amp;itself</source>
        <translation>В са&amp;му таблицу</translation>
    </message>
    <message>
        <source>&amp;A side table:</source>
        <translation>В &amp;отдельную таблицу:</translation>
    </message>
    <message>
        <source>&amp;Create the table first</source>
        <translation>Сна&amp;чала создать таблицу</translation>
    </message>
    <message>
        <source>Also rows that missin&amp;g redo leaves in doubt</source>
        <translation>Так&amp;же строки, сомнительные из-за нехватки redo</translation>
    </message>
    <message>
        <source>Trust the table&apos;s defi&amp;nition</source>
        <translation>&amp;Доверять определению таблицы</translation>
    </message>
    <message>
        <source>Co&amp;mmit at the end</source>
        <translation>Зафиксировать в кон&amp;це</translation>
    </message>
    <message>
        <source>A script for SQL*Plus or disql</source>
        <translation>Скрипт для SQL*Plus или disql</translation>
    </message>
    <message>
        <source>Plain statements, for any client</source>
        <translation>Простые операторы для любого клиента</translation>
    </message>
    <message>
        <source>Files for SQL*Loader</source>
        <translation>Файлы для SQL*Loader</translation>
    </message>
    <message>
        <source>NAME or OWNER.NAME</source>
        <translation>ИМЯ или ВЛАДЕЛЕЦ.ИМЯ</translation>
    </message>
    <message>
        <source>To run it on a copy: DATABASE/PDB</source>
        <translation>Для запуска на копии: БАЗА/PDB</translation>
    </message>
    <message numerus="yes">
        <source>Rows were also deleted from %1 other tables. Restore each in turn.</source>
        <translation>
            <numerusform>Строки удалены ещё из %1 таблицы. Восстановите каждую по очереди.</numerusform>
            <numerusform>Строки удалены ещё из %1 таблиц. Восстановите каждую по очереди.</numerusform>
            <numerusform>Строки удалены ещё из %1 таблиц. Восстановите каждую по очереди.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table lost %1 other columns too. Restore each in turn.</source>
        <translation>
            <numerusform>Таблица потеряла ещё %1 столбец. Восстановите каждый по очереди.</numerusform>
            <numerusform>Таблица потеряла ещё %1 столбца. Восстановите каждый по очереди.</numerusform>
            <numerusform>Таблица потеряла ещё %1 столбцов. Восстановите каждый по очереди.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name the side table as NAME or OWNER.NAME.</source>
        <translation>Укажите отдельную таблицу как ИМЯ или ВЛАДЕЛЕЦ.ИМЯ.</translation>
    </message>
    <message>
        <source>Name of the side table</source>
        <translation>Имя отдельной таблицы</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>О&amp;бзор…</translation>
    </message>
    <message>
        <source>Into:</source>
        <translation>Куда:</translation>
    </message>
    <message>
        <source>F&amp;ormat:</source>
        <translation>Фо&amp;рмат:</translation>
    </message>
    <message>
        <source>&amp;Target copy:</source>
        <translation>Целевая &amp;копия:</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>П&amp;апка:</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>&amp;Файл:</translation>
    </message>
    <message>
        <source>Choose an Empty Folder</source>
        <translation>Выберите пустую папку</translation>
    </message>
    <message>
        <source>Save the Script As</source>
        <translation>Сохранить скрипт как</translation>
    </message>
    <message>
        <source>SQL scripts (*.sql *.sql.zst);;All files (*)</source>
        <translation>SQL-скрипты (*.sql *.sql.zst);;Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>RestoreOffer</name>
    <message>
        <source>Restore to a Side Table…</source>
        <translation>Восстановить в отдельную таблицу…</translation>
    </message>
    <message>
        <source>Restore This Table…</source>
        <translation>Восстановить эту таблицу…</translation>
    </message>
    <message>
        <source>Restore the Dropped Column…</source>
        <translation>Восстановить удалённый столбец…</translation>
    </message>
</context>
<context>
    <name>ReviewDialog</name>
    <message>
        <source>Stop Preview</source>
        <translation>Остановить просмотр</translation>
    </message>
    <message>
        <source>Re&amp;place</source>
        <translation>&amp;Заменить</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход выполнения</translation>
    </message>
    <message>
        <source>Nothing was written. %1</source>
        <translation>Ничего не записано. %1</translation>
    </message>
    <message>
        <source>The script could not be made. %1</source>
        <translation>Не удалось создать скрипт. %1</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>Файл %1 уже существует. Заменить?</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохранение…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>RowGrid</name>
    <message>
        <source>%1, stored as column %2</source>
        <translation>%1, хранится как столбец %2</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation>Изменён.</translation>
    </message>
    <message>
        <source>Double-click to view it or save it.</source>
        <translation>Дважды щёлкните, чтобы просмотреть или сохранить.</translation>
    </message>
    <message>
        <source>From supplemental logging.</source>
        <translation>Из дополнительного журналирования.</translation>
    </message>
    <message>
        <source>NULL, since the row does not store this column.</source>
        <translation>NULL, так как строка не хранит этот столбец.</translation>
    </message>
    <message>
        <source>Not changed.</source>
        <translation>Не изменён.</translation>
    </message>
    <message>
        <source>Shown in hex: %1.</source>
        <translation>Показано в шестнадцатеричном виде: %1.</translation>
    </message>
    <message>
        <source>The new value.</source>
        <translation>Новое значение.</translation>
    </message>
    <message>
        <source>The old value.</source>
        <translation>Старое значение.</translation>
    </message>
    <message>
        <source>The redo does not hold this value.</source>
        <translation>В данных redo нет этого значения.</translation>
    </message>
    <message>
        <source>There is no row.</source>
        <translation>Строки нет.</translation>
    </message>
    <message>
        <source>Written, with the value that it had.</source>
        <translation>Записан с прежним значением.</translation>
    </message>
    <message>
        <source>large LOB</source>
        <translation>большой LOB</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>не записано</translation>
    </message>
    <message>
        <source>This change does not log it. It is known from the %1 at SCN %2, %3.</source>
        <translation>В этом изменении значение не записано. Оно известно из %1 на SCN %2, %3.</translation>
    </message>
</context>
<context>
    <name>RowGridModel</name>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
</context>
<context>
    <name>RowGridView</name>
    <message>
        <source>%1 of %2, after SCN %3</source>
        <translation>%1 в %2, после SCN %3</translation>
    </message>
    <message>
        <source>%1 of %2, before SCN %3</source>
        <translation>%1 в %2, до SCN %3</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Filter by This</source>
        <translation>&amp;Фильтровать по этому</translation>
    </message>
    <message>
        <source>&amp;View Value…</source>
        <translation>&amp;Просмотреть значение…</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>&amp;Экспорт таблицы…</translation>
    </message>
    <message>
        <source>Filter by %1</source>
        <translation>Фильтровать по %1</translation>
    </message>
    <message>
        <source>The row before and after</source>
        <translation>Строка до и после</translation>
    </message>
    <message>
        <source>row</source>
        <translation>строка</translation>
    </message>
    <message>
        <source>&amp;Go to the Change That Logs It</source>
        <translation>Перейти к &amp;изменению, где оно записано</translation>
    </message>
    <message>
        <source>%1 (not logged; known from SCN %2)</source>
        <translation>%1 (не записано; известно из SCN %2)</translation>
    </message>
</context>
<context>
    <name>RowListView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message numerus="yes">
        <source>(%1 more rows were not copied; export the table to get them all.)</source>
        <translation>
            <numerusform>(Ещё %1 строка не скопирована; чтобы получить все, экспортируйте таблицу.)</numerusform>
            <numerusform>(Ещё %1 строки не скопированы; чтобы получить все, экспортируйте таблицу.)</numerusform>
            <numerusform>(Ещё %1 строк не скопированы; чтобы получить все, экспортируйте таблицу.)</numerusform>
        </translation>
    </message>
    <message>
        <source>C&amp;olumns</source>
        <translation>С&amp;толбцы</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Выделить всё</translation>
    </message>
</context>
<context>
    <name>RowsChoice</name>
    <message numerus="yes">
        <source>%1 (%2 rows)</source>
        <translation>
            <numerusform>%1 (%2 строка)</numerusform>
            <numerusform>%1 (%2 строки)</numerusform>
            <numerusform>%1 (%2 строк)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScriptPreview</name>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>No statements.</source>
        <translation>Операторов нет.</translation>
    </message>
    <message>
        <source>Preview: the first %1 of %2</source>
        <translation>Предпросмотр: первые %1 из %2</translation>
    </message>
</context>
<context>
    <name>ScriptReview</name>
    <message numerus="yes">
        <source>%1 changes to %2</source>
        <translation>
            <numerusform>%1 изменение в %2</numerusform>
            <numerusform>%1 изменения в %2</numerusform>
            <numerusform>%1 изменений в %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 later transactions changed the same data</source>
        <translation>
            <numerusform>Те же данные изменила %1 более поздняя транзакция</numerusform>
            <numerusform>Те же данные изменили %1 более поздние транзакции</numerusform>
            <numerusform>Те же данные изменили %1 более поздних транзакций</numerusform>
        </translation>
    </message>
    <message>
        <source>Altered after the logs: tick a table if its columns still fit them</source>
        <translation>Изменены после журналов: отметьте таблицу, если её столбцы им ещё соответствуют</translation>
    </message>
    <message>
        <source>Later transactions that changed the same data</source>
        <translation>Более поздние транзакции, изменившие те же данные</translation>
    </message>
    <message>
        <source>Leave them as they are now, and undo the rest.</source>
        <translation>Оставить их как есть, а остальное отменить.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>Ост&amp;ановиться</translation>
    </message>
    <message>
        <source>Skip those rows</source>
        <translation>Пропустить эти строки</translation>
    </message>
    <message>
        <source>U&amp;ndo them too</source>
        <translation>От&amp;менить и их</translation>
    </message>
    <message>
        <source>Undo those transactions as a whole, and any that conflict with them in turn.</source>
        <translation>Отменить эти транзакции целиком, а также все, которые конфликтуют с ними.</translation>
    </message>
    <message>
        <source>Write no script.</source>
        <translation>Не создавать скрипт.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
</context>
<context>
    <name>ScriptScope</name>
    <message numerus="yes">
        <source>%1 changes</source>
        <translation>
            <numerusform>%1 изменение</numerusform>
            <numerusform>%1 изменения</numerusform>
            <numerusform>%1 изменений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 changes to %2</source>
        <translation>
            <numerusform>%1 изменение в %2</numerusform>
            <numerusform>%1 изменения в %2</numerusform>
            <numerusform>%1 изменений в %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tables</source>
        <translation>
            <numerusform>%1 таблице</numerusform>
            <numerusform>%1 таблицах</numerusform>
            <numerusform>%1 таблицах</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 transactions</source>
        <translation>
            <numerusform>%1 транзакция</numerusform>
            <numerusform>%1 транзакции</numerusform>
            <numerusform>%1 транзакций</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 where %2</source>
        <translation>%1, где %2</translation>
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
        <translation>Скрипт не может отменить DDL.</translation>
    </message>
    <message>
        <source>DDL is only repeated if you include it.</source>
        <translation>DDL повторяется, только если вы его включите.</translation>
    </message>
    <message>
        <source>DDL on %1</source>
        <translation>DDL над %1</translation>
    </message>
    <message>
        <source>No change is selected.</source>
        <translation>Не выбрано ни одного изменения.</translation>
    </message>
    <message>
        <source>No transaction with such changes committed in this range.</source>
        <translation>В этом диапазоне не зафиксировано ни одной транзакции с такими изменениями.</translation>
    </message>
    <message>
        <source>None of these changes gives a statement.</source>
        <translation>Ни одно из этих изменений не даёт оператора.</translation>
    </message>
    <message>
        <source>System changes are never part of a script.</source>
        <translation>Системные изменения никогда не входят в скрипт.</translation>
    </message>
    <message>
        <source>These changes have no commit in the logs.</source>
        <translation>Фиксации этих изменений нет в журналах.</translation>
    </message>
    <message>
        <source>This work was rolled back, so it changed nothing.</source>
        <translation>Эта работа была откачена, поэтому ничего не изменила.</translation>
    </message>
    <message>
        <source>everything in the logs: %1</source>
        <translation>всё, что есть в журналах (%1)</translation>
    </message>
    <message>
        <source>no change by a user</source>
        <translation>ни одного пользовательского изменения</translation>
    </message>
    <message>
        <source>transaction %1</source>
        <translation>транзакция %1</translation>
    </message>
    <message>
        <source>transaction %1 by %2</source>
        <translation>транзакция %1 пользователя %2</translation>
    </message>
    <message>
        <source>what was committed in log %1</source>
        <translation>то, что зафиксировано в журнале %1</translation>
    </message>
    <message>
        <source>what was committed in the timeline&apos;s range</source>
        <translation>то, что зафиксировано в диапазоне шкалы времени</translation>
    </message>
    <message>
        <source>what was committed in the timeline&apos;s range of log %1</source>
        <translation>то, что зафиксировано в журнале %1 в диапазоне шкалы времени</translation>
    </message>
    <message>
        <source>work that was rolled back</source>
        <translation>работа, которая была откачена</translation>
    </message>
</context>
<context>
    <name>SqlBox</name>
    <message>
        <source>As LogMiner would show it. For statements that are safe to run, export a script.</source>
        <translation>Так показал бы LogMiner. Чтобы получить операторы, безопасные для выполнения, экспортируйте скрипт.</translation>
    </message>
    <message>
        <source>Copy the statement</source>
        <translation>Копировать оператор</translation>
    </message>
    <message>
        <source>Only the first %1 of %2 characters are shown. The copy button takes them all.</source>
        <translation>Показаны только первые символы: %1 из %2. Кнопка копирования берёт все.</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>All logs in it, and any dictionary</source>
        <translation>Все журналы и словари в ней</translation>
    </message>
    <message>
        <source>Archived or online, or a LogMiner export</source>
        <translation>Архивные, оперативные или экспорт LogMiner</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Explore the sample</source>
        <translation>Изучить пример</translation>
    </message>
    <message>
        <source>Logs that you open will be listed here.</source>
        <translation>Здесь будут перечислены журналы, которые вы откроете.</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Открыть папку</translation>
    </message>
    <message>
        <source>Open log files</source>
        <translation>Открыть файлы журналов</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Открытие…</translation>
    </message>
    <message>
        <source>Or drop logs, folders, dictionaries or a LogMiner export anywhere on this window.
Logs are only read, and nothing leaves this machine.</source>
        <translation>Или перетащите в это окно журналы, папки, словари или экспорт LogMiner.
Журналы только читаются, и ничто не покидает этот компьютер.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Недавние</translation>
    </message>
    <message>
        <source>See what happened in Oracle redo logs, down to the bytes. No database is needed.</source>
        <translation>Узнайте из журналов Oracle, что произошло, вплоть до байтов. База данных не нужна.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Synthetic logs of one day in a small shop</source>
        <translation>Синтетические журналы одного дня небольшого магазина</translation>
    </message>
    <message>
        <source>The dictionary is loaded. Now open the logs that it belongs to.</source>
        <translation>Словарь загружен. Теперь откройте журналы, к которым он относится.</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message numerus="yes">
        <source>%1 notices</source>
        <translation>
            <numerusform>%1 замечание</numerusform>
            <numerusform>%1 замечания</numerusform>
            <numerusform>%1 замечаний</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 changes  ·  %3 of %4 transactions</source>
        <translation>Изменений: %1 из %2  ·  транзакций: %3 из %4</translation>
    </message>
    <message>
        <source>%1 of %2 changes  ·  %3 of %4 transactions so far</source>
        <translation>Пока изменений: %1 из %2  ·  транзакций: %3 из %4</translation>
    </message>
    <message numerus="yes">
        <source>%1 problems</source>
        <translation>
            <numerusform>%1 проблема</numerusform>
            <numerusform>%1 проблемы</numerusform>
            <numerusform>%1 проблем</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Click to list them</source>
        <translation>Щёлкните, чтобы показать их</translation>
    </message>
    <message>
        <source>Dictionary: %1</source>
        <translation>Словарь: %1</translation>
    </message>
    <message>
        <source>Filtering %1%</source>
        <translation>Фильтрация %1%</translation>
    </message>
    <message>
        <source>Following new redo</source>
        <translation>Отслеживание redo</translation>
    </message>
    <message>
        <source>Indexing %1%</source>
        <translation>Индексация %1%</translation>
    </message>
    <message>
        <source>Learning names…</source>
        <translation>Получение имён…</translation>
    </message>
    <message>
        <source>No dictionary</source>
        <translation>Словаря нет</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Открытие…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Synthetic sample, not from a real database</source>
        <translation>Синтетический пример, не из реальной базы</translation>
    </message>
    <message>
        <source>a build in the logs</source>
        <translation>записанный в журналы</translation>
    </message>
    <message>
        <source>typed-in names</source>
        <translation>введённые имена</translation>
    </message>
    <message numerus="yes">
        <source>%1 system changes hidden</source>
        <translation>
            <numerusform>скрыто %1 системное изменение</numerusform>
            <numerusform>скрыто %1 системных изменения</numerusform>
            <numerusform>скрыто %1 системных изменений</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SwitchMapView</name>
    <message>
        <source>Click to list only this time</source>
        <translation>Щёлкните, чтобы показать только это время</translation>
    </message>
    <message>
        <source>Export &amp;Table…</source>
        <translation>&amp;Экспорт таблицы…</translation>
    </message>
    <message>
        <source>Log switches by day and hour</source>
        <translation>Переключения журналов по дням и часам</translation>
    </message>
    <message>
        <source>Log switches: %1</source>
        <translation>Переключений журналов: %1</translation>
    </message>
    <message>
        <source>Only the logs themselves tell when they were switched. Open them to see that.</source>
        <translation>Время переключений известно только из самих журналов. Откройте их, чтобы его увидеть.</translation>
    </message>
    <message>
        <source>Size of the logs begun: %1</source>
        <translation>Размер начатых журналов: %1</translation>
    </message>
    <message>
        <source>switches an hour</source>
        <translation>переключений в час</translation>
    </message>
</context>
<context>
    <name>TableChooser</name>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Что показать</translation>
    </message>
    <message>
        <source>Rows as of a point</source>
        <translation>Строки на момент</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Deleted rows</source>
        <translation>Удалённые строки</translation>
    </message>
    <message>
        <source>%1 in container %2</source>
        <translation>%1 в контейнере %2</translation>
    </message>
    <message>
        <source>%1 (dropped %2)</source>
        <translation>%1 (удалена %2)</translation>
    </message>
    <message>
        <source>%1 (truncated %2)</source>
        <translation>%1 (усечена %2)</translation>
    </message>
    <message>
        <source>Dropped column %1</source>
        <translation>Удалённый столбец %1</translation>
    </message>
</context>
<context>
    <name>TableDetails</name>
    <message>
        <source>Also in: %1</source>
        <translation>Также в: %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>№</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Примечания</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Источник: %1</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Used for SCNs</source>
        <translation>Действует для SCN</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Versions of the table</source>
        <translation>Версии таблицы</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… и ещё %1</translation>
    </message>
    <message>
        <source>Copy CREATE TABLE</source>
        <translation>Копировать CREATE TABLE</translation>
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
        <translation>Фиксации</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>События</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Rollbacks</source>
        <translation>Откаты</translation>
    </message>
    <message>
        <source>bar: %1</source>
        <translation>столбик: %1</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>макс. %1</translation>
    </message>
    <message>
        <source>Data as of %1</source>
        <translation>Данные на %1</translation>
    </message>
</context>
<context>
    <name>TimelinePane</name>
    <message>
        <source>&amp;Zoom In</source>
        <translation>&amp;Увеличить</translation>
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
        <translation>&amp;Переключения журналов по дням и часам</translation>
    </message>
    <message>
        <source>SCN</source>
        <translation>SCN</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Переключения</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Timeline by &amp;SCN</source>
        <translation>&amp;Шкала по SCN</translation>
    </message>
    <message>
        <source>Timeline by T&amp;ime</source>
        <translation>Шкала по &amp;времени</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>Zoom to All &amp;Logs</source>
        <translation>Показать все &amp;журналы</translation>
    </message>
    <message>
        <source>Zoom to the Listed Ran&amp;ge</source>
        <translation>Показать выбранный &amp;диапазон</translation>
    </message>
</context>
<context>
    <name>TimelineText</name>
    <message numerus="yes">
        <source>%1 SCNs</source>
        <translation>
            <numerusform>%1 SCN</numerusform>
            <numerusform>%1 SCN</numerusform>
            <numerusform>%1 SCN</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 д</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
    </message>
    <message numerus="yes">
        <source>%1 logs</source>
        <translation>
            <numerusform>%1 журнал</numerusform>
            <numerusform>%1 журнала</numerusform>
            <numerusform>%1 журналов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 to %2 (%3)</source>
        <translation>%1 – %2 (%3)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/с</translation>
    </message>
    <message>
        <source>Commits: %1</source>
        <translation>Фиксаций: %1</translation>
    </message>
    <message>
        <source>From %1, SCN %2</source>
        <translation>С %1, SCN %2</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Группа %1</translation>
    </message>
    <message>
        <source>Imported from %1  ·  %2</source>
        <translation>Импортировано из %1  ·  %2</translation>
    </message>
    <message>
        <source>Oracle %1</source>
        <translation>Oracle %1</translation>
    </message>
    <message>
        <source>Partial rollbacks: %1</source>
        <translation>Частичных откатов: %1</translation>
    </message>
    <message>
        <source>Redo of thread %1 is missing between sequences %2 and %3</source>
        <translation>Нет данных redo потока %1 между журналами %2 и %3</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Redo: %1</translation>
    </message>
    <message>
        <source>Redo: %1, or %2</source>
        <translation>Redo: %1, или %2</translation>
    </message>
    <message>
        <source>Rollbacks: %1</source>
        <translation>Откатов: %1</translation>
    </message>
    <message>
        <source>SCN %1</source>
        <translation>SCN %1</translation>
    </message>
    <message>
        <source>Sequence %1 (%2)</source>
        <translation>Порядковый номер %1 (%2)</translation>
    </message>
    <message>
        <source>Still open, so its end is not known</source>
        <translation>Ещё открыт, поэтому его конец неизвестен</translation>
    </message>
    <message>
        <source>The file is cut short</source>
        <translation>Файл обрезан</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>Поток %1</translation>
    </message>
    <message>
        <source>Thread %1, group %2</source>
        <translation>Поток %1, группа %2</translation>
    </message>
    <message>
        <source>Until %1, SCN %2</source>
        <translation>До %1, SCN %2</translation>
    </message>
    <message>
        <source>dictionary begin</source>
        <translation>начало словаря</translation>
    </message>
    <message>
        <source>dictionary begin, dictionary end</source>
        <translation>начало словаря, конец словаря</translation>
    </message>
    <message>
        <source>dictionary end</source>
        <translation>конец словаря</translation>
    </message>
</context>
<context>
    <name>TimelineView</name>
    <message>
        <source>%1 more; zoom in to tell them apart</source>
        <translation>Ещё %1; увеличьте масштаб, чтобы различить их</translation>
    </message>
    <message>
        <source>%1, DDL: %2</source>
        <translation>%1, DDL: %2</translation>
    </message>
    <message>
        <source>About %1, block %2 of %3</source>
        <translation>Около %1, блок %2 файла %3</translation>
    </message>
    <message>
        <source>Click to list all logs again</source>
        <translation>Щёлкните, чтобы снова показать все журналы</translation>
    </message>
    <message>
        <source>Click to list only this log</source>
        <translation>Щёлкните, чтобы показать только этот журнал</translation>
    </message>
    <message>
        <source>Drag to list only a range</source>
        <translation>Протяните мышью, чтобы показать только диапазон</translation>
    </message>
    <message>
        <source>Holds: %1</source>
        <translation>Содержит: %1</translation>
    </message>
    <message>
        <source>Left and Right choose a log, and Up and Down an event. Plus and minus zoom, Shift with an arrow pans, Enter lists what is in view, and Escape lists all.</source>
        <translation>Стрелки влево и вправо выбирают журнал, вверх и вниз — событие. Плюс и минус меняют масштаб, Shift со стрелкой сдвигает, Enter показывает в списках видимое, Escape — всё.</translation>
    </message>
    <message>
        <source>Timeline of the logs</source>
        <translation>Шкала времени журналов</translation>
    </message>
    <message>
        <source>Show the &amp;Data as of Here</source>
        <translation>&amp;Показать данные на этот момент</translation>
    </message>
    <message>
        <source>Click to show the data as of here</source>
        <translation>Щёлкните, чтобы показать данные на этот момент</translation>
    </message>
</context>
<context>
    <name>TransactionChart</name>
    <message>
        <source>This transaction is still being read.</source>
        <translation>Эта транзакция ещё читается.</translation>
    </message>
</context>
<context>
    <name>TransactionColumns</name>
    <message>
        <source>Began</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Контейнер</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Длилась</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>Отменено</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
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
            <numerusform>отменено %1 изменение</numerusform>
            <numerusform>отменено %1 изменения</numerusform>
            <numerusform>отменено %1 изменений</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 ч</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 мин</translation>
    </message>
    <message numerus="yes">
        <source>%1 partial rollbacks</source>
        <translation>
            <numerusform>%1 частичный откат</numerusform>
            <numerusform>%1 частичных отката</numerusform>
            <numerusform>%1 частичных откатов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>%1, SCN %2</source>
        <translation>%1, SCN %2</translation>
    </message>
    <message>
        <source>%1, back to before its first change in these logs</source>
        <translation>%1, до состояния перед её первым изменением в этих журналах</translation>
    </message>
    <message>
        <source>%1, back to just after the %2 at SCN %3</source>
        <translation>%1, до состояния сразу после %2 на SCN %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Внимание</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Клиент</translation>
    </message>
    <message>
        <source>Client info</source>
        <translation>Сведения о клиенте</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Контейнер</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Конец</translation>
    </message>
    <message>
        <source>Extent</source>
        <translation>Охват</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>Впервые видна</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Хост</translation>
    </message>
    <message>
        <source>It began before these logs or in a gap, so changes may be missing.</source>
        <translation>Она началась до этих журналов или в пропуске, поэтому изменений может не хватать.</translation>
    </message>
    <message>
        <source>It was open across a gap or damage.</source>
        <translation>Она была открыта во время пропуска или повреждения.</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Последний раз видна</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>OS user</source>
        <translation>Пользователь ОС</translation>
    </message>
    <message>
        <source>Of those, undone</source>
        <translation>Из них отменено</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Исход</translation>
    </message>
    <message>
        <source>Partial rollback</source>
        <translation>Частичный откат</translation>
    </message>
    <message>
        <source>Partial rollbacks</source>
        <translation>Частичные откаты</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>ROLLBACK TO a savepoint, or a statement that failed. Redo holds no savepoint names, and does not tell the two apart.</source>
        <translation>ROLLBACK TO к точке сохранения или оператор, завершившийся ошибкой. В данных redo нет имён точек сохранения, и различить эти случаи нельзя.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Rollback</source>
        <translation>Откат</translation>
    </message>
    <message>
        <source>Row changes</source>
        <translation>Изменения строк</translation>
    </message>
    <message>
        <source>Some of its redo was not decoded.</source>
        <translation>Часть её данных redo не декодирована.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Таблицы</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Длилась</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>XID</source>
        <translation>XID</translation>
    </message>
    <message>
        <source>begin not seen</source>
        <translation>начала не видно</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>зафиксирована</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>неполная</translation>
    </message>
    <message>
        <source>open</source>
        <translation>открыта</translation>
    </message>
    <message>
        <source>rolled back</source>
        <translation>откачена</translation>
    </message>
    <message>
        <source>undoes ↑</source>
        <translation>отменяет ↑</translation>
    </message>
    <message>
        <source>undone ↓</source>
        <translation>отменено ↓</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>неизвестно</translation>
    </message>
</context>
<context>
    <name>TransactionTreeModel</name>
    <message>
        <source>Choose All above, or change the filter.</source>
        <translation>Выберите выше «Все» или измените фильтр.</translation>
    </message>
    <message>
        <source>Dimmed, because the filter leaves it out.</source>
        <translation>Приглушено, потому что не проходит фильтр.</translation>
    </message>
    <message>
        <source>No transaction of this kind is listed</source>
        <translation>В списке нет транзакций этого вида</translation>
    </message>
    <message>
        <source>No transaction of this kind so far</source>
        <translation>Транзакций этого вида пока нет</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>Сортировка…</translation>
    </message>
    <message>
        <source>The transactions appear when they are in order.</source>
        <translation>Транзакции появятся, когда будут упорядочены.</translation>
    </message>
</context>
<context>
    <name>ValueViewer</name>
    <message numerus="yes">
        <source>%1 bytes, as Oracle stores them</source>
        <translation>
            <numerusform>%1 байт, как хранит Oracle</numerusform>
            <numerusform>%1 байта, как хранит Oracle</numerusform>
            <numerusform>%1 байт, как хранит Oracle</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 image (*.%2)</source>
        <translation>Изображение %1 (*.%2)</translation>
    </message>
    <message>
        <source>%1 in UTF-8</source>
        <translation>%1 в UTF-8</translation>
    </message>
    <message>
        <source>%1, %2 × %3 pixels, %4</source>
        <translation>%1, %2 × %3 пикс., %4</translation>
    </message>
    <message>
        <source>%1, guessed to be text: %2</source>
        <translation>%1, предположительно текст: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Найти…</translation>
    </message>
    <message>
        <source>&amp;Hex</source>
        <translation>&amp;Байты</translation>
    </message>
    <message>
        <source>&amp;Image</source>
        <translation>&amp;Изображение</translation>
    </message>
    <message>
        <source>&amp;JSON</source>
        <translation>&amp;JSON</translation>
    </message>
    <message>
        <source>&amp;Save to File…</source>
        <translation>&amp;Сохранить в файл…</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Текст</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Bytes (*.bin)</source>
        <translation>Байты (*.bin)</translation>
    </message>
    <message>
        <source>Close this window to stop.</source>
        <translation>Чтобы остановить, закройте это окно.</translation>
    </message>
    <message>
        <source>Ctrl+F</source>
        <translation>Ctrl+F</translation>
    </message>
    <message>
        <source>Ctrl+F finds, Ctrl+G goes to an offset</source>
        <translation>Ctrl+F — поиск, Ctrl+G — переход к смещению</translation>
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
        <translation>Найти &amp;далее</translation>
    </message>
    <message>
        <source>Find &amp;Previous</source>
        <translation>Найти &amp;ранее</translation>
    </message>
    <message>
        <source>Forms of the value</source>
        <translation>Представления значения</translation>
    </message>
    <message>
        <source>Go to &amp;Offset…</source>
        <translation>Перейти к &amp;смещению…</translation>
    </message>
    <message>
        <source>Indented; all else is as in the text</source>
        <translation>С отступами; всё остальное как в тексте</translation>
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
        <translation>Чтение значения…</translation>
    </message>
    <message>
        <source>Save the Value</source>
        <translation>Сохранение значения</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Text in UTF-8 (*.txt)</source>
        <translation>Текст в UTF-8 (*.txt)</translation>
    </message>
    <message>
        <source>The logs do not hold this value</source>
        <translation>В журналах нет этого значения</translation>
    </message>
    <message>
        <source>The value cannot be read</source>
        <translation>Значение невозможно прочитать</translation>
    </message>
</context>
<context>
    <name>VerdictView</name>
    <message>
        <source>Before you run it</source>
        <translation>Перед запуском</translation>
    </message>
    <message>
        <source>DDL at %1</source>
        <translation>DDL на %1</translation>
    </message>
    <message>
        <source>Each statement is right, but some of the work is, or may be, missing.</source>
        <translation>Каждый оператор верен, но часть работы отсутствует или может отсутствовать.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точный</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Неполный</translation>
    </message>
    <message>
        <source>It does all that was asked, and nothing in the logs speaks against running it.</source>
        <translation>Скрипт делает всё, что запрошено, и в журналах нет ничего, что мешало бы его выполнить.</translation>
    </message>
    <message>
        <source>No script yet</source>
        <translation>Скрипта пока нет</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Замечания</translation>
    </message>
    <message>
        <source>Nothing to export</source>
        <translation>Нечего экспортировать</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Отклонён</translation>
    </message>
    <message>
        <source>Running it could destroy or falsify data, so there is no script.</source>
        <translation>Выполнение могло бы уничтожить или исказить данные, поэтому скрипта нет.</translation>
    </message>
    <message>
        <source>The script&apos;s header has the statements that switch these off and on again.</source>
        <translation>В заголовке скрипта есть операторы, которые отключают и снова включают их.</translation>
    </message>
    <message>
        <source>What to know before running the script</source>
        <translation>Что нужно знать перед запуском скрипта</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
</context>
<context>
    <name>VersionUndo</name>
    <message>
        <source>This version was rolled back, so it was never committed.</source>
        <translation>Эта версия была откачена и никогда не фиксировалась.</translation>
    </message>
    <message>
        <source>This version is a step of a rollback. Choose one that was committed.</source>
        <translation>Эта версия — шаг отката. Выберите зафиксированную версию.</translation>
    </message>
    <message>
        <source>This version has no commit in the logs.</source>
        <translation>Фиксации этой версии нет в журналах.</translation>
    </message>
    <message>
        <source>Redo that may have changed the row is missing after this version, so an undo could give other values.</source>
        <translation>После этой версии не хватает данных redo, которые могли изменить строку, поэтому отмена может дать другие значения.</translation>
    </message>
    <message>
        <source>The logs hold no later change to this row, so there is nothing to undo.</source>
        <translation>В журналах нет более поздних изменений этой строки, поэтому отменять нечего.</translation>
    </message>
    <message>
        <source>Restore the row as it was before %1</source>
        <translation>Восстановить строку в состоянии до %1</translation>
    </message>
    <message>
        <source>Restore the row&apos;s version of %1</source>
        <translation>Восстановить версию строки от %1</translation>
    </message>
    <message>
        <source>The table was dropped at %1, after this version.</source>
        <translation>Таблица была удалена %1, после этой версии.</translation>
    </message>
    <message>
        <source>The table was truncated at %1, after this version.</source>
        <translation>Таблица была усечена %1, после этой версии.</translation>
    </message>
    <message>
        <source>DDL at %1, after this version, may have removed the row.</source>
        <translation>DDL, выполненный %1, после этой версии, мог удалить строку.</translation>
    </message>
    <message>
        <source>A column was dropped or set unused at %1, after this version, and no undo brings its value back. Use Restore the Dropped Column on that DDL, or see the row in the Data tab.</source>
        <translation>Столбец был удалён или помечен неиспользуемым %1, после этой версии, и отмена не вернёт его значение. Выберите для этого DDL «Восстановить удалённый столбец» или посмотрите строку на вкладке «Данные».</translation>
    </message>
    <message>
        <source>%1 No undo brings the row back. Use Restore This Table on that DDL, or see the row in the Data tab.</source>
        <translation>%1 Отмена не вернёт строку. Выберите для этого DDL «Восстановить эту таблицу» или посмотрите строку на вкладке «Данные».</translation>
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
            <numerusform>%1 изменение. В экспорте не указан объём их redo.</numerusform>
            <numerusform>%1 изменения. В экспорте не указан объём их redo.</numerusform>
            <numerusform>%1 изменений. В экспорте не указан объём их redo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of records, %2 of it for indexes (pale), in %3 of logs. Click a row to filter.</source>
        <translation>Записи: %1, из них на индексы (бледным) %2; журналы: %3. Щелчок по строке — фильтр.</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Разрез:</translation>
    </message>
    <message>
        <source>Change the filter, or go back with Alt+Left.</source>
        <translation>Измените фильтр или вернитесь назад клавишами Alt+Left.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Choose another way to add it up.</source>
        <translation>Выберите другой способ группировки.</translation>
    </message>
    <message>
        <source>Click to filter by %1</source>
        <translation>Щёлкните, чтобы фильтровать по %1</translation>
    </message>
    <message>
        <source>For indexes</source>
        <translation>На индексы</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Индекс</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Смысл</translation>
    </message>
    <message>
        <source>Minute</source>
        <translation>Минута</translation>
    </message>
    <message>
        <source>No change is listed for this redo.</source>
        <translation>Для этих данных redo в списке нет изменений.</translation>
    </message>
    <message>
        <source>No redo matches the filter</source>
        <translation>Нет данных redo, подходящих под фильтр</translation>
    </message>
    <message>
        <source>Nothing of this kind is in the redo shown</source>
        <translation>В показанных данных redo такого нет</translation>
    </message>
    <message>
        <source>Opcode</source>
        <translation>Код операции</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Программа</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Redo by its cause</source>
        <translation>Данные redo по причинам</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Оператор</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>The logs do not tell who wrote this redo.</source>
        <translation>Из журналов неизвестно, кто записал эти данные redo.</translation>
    </message>
    <message>
        <source>Upkeep of space and undo, block cleanouts, and transactions that change no row.</source>
        <translation>Обслуживание пространства и undo, очистка блоков и транзакции, не меняющие строк.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Пользователь</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>Векторы</translation>
    </message>
    <message>
        <source>no row change</source>
        <translation>без изменения строк</translation>
    </message>
    <message>
        <source>not logged</source>
        <translation>не записано</translation>
    </message>
    <message>
        <source>redo over time</source>
        <translation>redo во времени</translation>
    </message>
    <message>
        <source>redo volume</source>
        <translation>объём redo</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>&amp;Bookmarks and Notes</source>
        <translation>&amp;Закладки и заметки</translation>
    </message>
    <message>
        <source>&amp;Previous Pane</source>
        <translation>Пр&amp;едыдущая панель</translation>
    </message>
    <message>
        <source>&amp;Query Console</source>
        <translation>&amp;Консоль запросов</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Дело</translation>
    </message>
    <message>
        <source>Case (%1)</source>
        <translation>Дело (%1)</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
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
        <translation>Словарь</translation>
    </message>
    <message>
        <source>F6</source>
        <translation>F6</translation>
    </message>
    <message>
        <source>Fields and Bytes</source>
        <translation>Поля и байты</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Журналы</translation>
    </message>
    <message>
        <source>Ne&amp;xt Pane</source>
        <translation>С&amp;ледующая панель</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Запрос</translation>
    </message>
    <message>
        <source>SQL and Row</source>
        <translation>SQL и строка</translation>
    </message>
    <message>
        <source>Shift+F6</source>
        <translation>Shift+F6</translation>
    </message>
    <message>
        <source>The highlighted bookmark is not in the open logs.</source>
        <translation>Выделенной закладки нет в открытых журналах.</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>Транзакции</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Представления</translation>
    </message>
    <message>
        <source>Data &amp;of a Table</source>
        <translation>Данные таб&amp;лицы</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
</context>
</TS>
