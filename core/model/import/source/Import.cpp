#include "core/model/import/Import.h"

#include "core/base/Text.h"
#include "core/base/io/FileSystem.h"
#include "core/base/io/PackedText.h"
#include "core/base/io/TextFile.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/model/import/changes/ChangeBuilder.h"
#include "core/model/import/rows/ViewRows.h"
#include "core/model/import/source/ImportedExport.h"
#include "core/model/import/statements/Statement.h"
#include "core/model/import/text/DelimitedExport.h"
#include "core/model/import/text/ExportText.h"
#include "core/model/import/text/FixedExport.h"
#include "core/model/import/text/JsonExport.h"
#include "core/model/import/text/SpoolExport.h"
#include "core/model/import/text/SpoolLayout.h"
#include "core/redo/log/ForeignFile.h"
#include "core/redo/log/LogFile.h"

#include <algorithm>
#include <map>
#include <utility>

namespace redoscope {
namespace {

/// A log for each thread and sequence that the rows name, or one for all of them.
struct PlaceholderLogs {
    std::vector<LogFile> logs;
    /// The position of each row. Without an RBA, a row lies as far into its log as its statement does into the text.
    std::vector<RecordPosition> positions;
    std::vector<ClockTick> clock;
};

PlaceholderLogs placeholderLogsFor(const ViewRows& view, const std::shared_ptr<const ByteSource>& file) {
    struct Progress {
        LogId id{};
        std::uint64_t textSize = 0;
        std::optional<RedoTime> time;
    };
    const auto keyOf = [](const ViewRow& row) { return std::pair(row.thread, row.rba.sequence); };
    std::map<std::pair<std::uint16_t, std::uint32_t>, Progress> logs;
    for (const ViewRow& row : view.rows) {
        logs.try_emplace(keyOf(row));
    }
    PlaceholderLogs placeholders;
    for (auto& [key, progress] : logs) {
        progress.id = static_cast<LogId>(placeholders.logs.size());
        placeholders.logs.push_back(
            {.id = progress.id, .source = file, .header = {.thread = key.first, .sequence = key.second}});
    }

    placeholders.positions.reserve(view.rows.size());
    for (const ViewRow& row : view.rows) {
        Progress& progress = logs[keyOf(row)];
        LogFile& log = placeholders.logs[toNumber(progress.id)];
        RecordPosition position{log.id, row.rba.block, row.rba.offset};
        if (!view.has(ExportField::RbaBlock) && row.rba.block == 0) {
            position.block = firstRedoBlock + static_cast<std::uint32_t>(progress.textSize / log.layout.blockSize);
            position.offset = static_cast<std::uint16_t>(progress.textSize % log.layout.blockSize);
            progress.textSize += row.redo.size() + 1;
        }
        placeholders.positions.push_back(position);

        const RedoTime time = row.time.value_or(RedoTime{});
        if (!progress.time) {
            log.header.firstScn = row.scn;
            log.header.firstTime = time;
        }
        if (std::exchange(progress.time, time) != time) {
            placeholders.clock.push_back({row.scn, time, log.id, std::max(position.block, log.endBlock - 1)});
        }
        log.header.nextScn = Scn{toNumber(row.scn) + 1};
        log.header.nextTime = std::max(time, log.header.nextTime.value_or(time));
        log.endBlock = std::max(log.endBlock, position.block + 1);
    }
    return placeholders;
}

/// Returns false if the text is in no form that we know.
bool readRows(std::string_view text, const ImportOptions& options, ImportLog& log, const TakeExportRow& take) {
    if (isJsonExport(text)) {
        readJsonExport(text, log, take);
        return true;
    }
    if (hasSpoolHeadings(text)) {
        readSpoolExport(text, {}, log, take);
        return true;
    }
    if (isFixedExport(text)) {
        readFixedExport(text, log, take);
        return true;
    }
    const std::vector<std::string> columns = options.columns.empty() ? echoedColumns(text) : options.columns;
    if (const auto layout = findDelimitedLayout(text, columns)) {
        readDelimitedExport(text, *layout, log, take);
        return true;
    }
    const std::vector<ExportField> fields = exportFieldsNamed(columns);
    if (isExportHeader(fields)) {
        readSpoolExport(text, fields, log, take);
    }
    return isExportHeader(fields);
}

void reportMissingColumns(const ViewRows& view, ImportLog& log) {
    using enum ExportField;
    const auto tell = [&](bool present, const ProblemKind& kind, Messages arguments = {}) {
        if (!present) {
            log.add(kind, {}, std::move(arguments));
        }
    };
    tell(view.has(Redo) || view.has(Undo), problems::withoutStatements);
    tell(view.has(Scn), problems::withoutScn);
    tell(view.has(Timestamp), problems::withoutTime);
    tell(view.has(Xid), problems::withoutXid);
    tell(view.has(Rollback), problems::withoutRollback, {view.dameng ? "ROLL_BACK" : "ROLLBACK"});
    tell(view.has(RowId), problems::withoutRowId);
    tell(view.has(Undo) || !view.has(Redo), problems::withoutUndo);
    tell(view.has(User) || view.has(SessionInfo), problems::withoutUser);
}

/// What is left shows the transactions, but no value that a script could be made of.
void dropStatements(ViewRows& view) {
    view.present.reset(static_cast<std::size_t>(ExportField::Redo));
    view.present.reset(static_cast<std::size_t>(ExportField::Undo));
    for (ViewRow& row : view.rows) {
        row.redo.clear();
        row.undo.clear();
    }
}

Result<ViewRows> readView(const ImportOptions& options, ImportLog& log) {
    const auto file = readExportText(options.encoding, log);
    if (!file) {
        return tl::unexpected(file.error());
    }
    RowCollector collector(options, log);
    if (!readRows(file->text, options, log, [&](const ExportRow& row) { collector.take(row); })) {
        return tl::unexpected(log.problem(problems::noExportHeader));
    }
    auto view = collector.finish();
    if (view) {
        reportMissingColumns(*view, log);
    }
    if (view && file->asciiOnly) {
        dropStatements(*view);
    }
    if (view && file->windowsLines && !isJsonExport(file->text)) { // JSON spells out the breaks in its strings.
        settleLineBreaks(*view, options.lineBreaks, log);
    }
    return view;
}

SharedSource unusableExport(Problems causes) {
    return sourceOf(Catalogue::ofPlaceholders({}, std::move(causes)));
}

Result<SharedSource> readSource(const ImportOptions& options, ImportLog& log) {
    const auto file = openFile(fileHolding(log.file()));
    auto view = file ? readView(options, log) : tl::unexpected(file.error());
    if (!view) {
        return tl::unexpected(view.error());
    }
    PlaceholderLogs placeholders = placeholderLogsFor(*view, *file);
    return buildChanges(std::move(*view), placeholders.positions, options, log)
        .map([&](ImportedChanges changes) -> SharedSource {
            changes.clock = std::move(placeholders.clock);
            return std::make_shared<ImportedExport>(
                Catalogue::ofPlaceholders(std::move(placeholders.logs), log.problems()), std::move(changes));
        });
}

/// A spool that shows its query is known even if we cannot tell its columns; the user is then asked for them.
bool showsQueryOnView(std::string_view start) {
    return !echoedColumns(start).empty();
}

/// The script that made an export often comes with it, and its select list looks like a header.
bool isQueryWithoutRows(const FoundFile& file) {
    const std::string start = readTextStart(file.path).value_or("");
    if (toUpper(start).find("LOGMNR_CONTENTS") == std::string::npos && !toUpper(file.path).ends_with(".SQL")) {
        return false;
    }
    bool hasRow = isJsonExport(start);
    ImportLog ignored(file.path, OpenQuestions::Warn);
    readRows(start, {}, ignored, [&](const ExportRow& row) {
        using enum ExportField;
        hasRow = hasRow || parseInteger<std::uint64_t>(row[Scn]) || parseXid(row[Xid]) ||
                 beginsStatement(trim(row[Redo])) || beginsStatement(trim(row[Undo]));
    });
    return !hasRow;
}

} // namespace

bool looksLikeExport(const std::string& path) {
    const auto start = readTextStart(path);
    // A value can hold CHR(0), but only a binary file has one in its first line.
    return start && start->find('\0') >= start->find('\n') && !isMarkup(*start) && !isSavedAsInserts(*start) &&
           (isJsonExport(*start) || hasSpoolHeadings(*start) || isFixedExport(*start) || showsQueryOnView(*start) ||
            findDelimitedLayout(*start, {}));
}

SharedSource importExport(const std::string& path, const ImportOptions& options, OpenQuestions questions) {
    ImportLog log(path, questions);
    auto source = readSource(options, log);
    if (source) {
        return std::move(*source);
    }
    if (source.error().is(problems::noExportRows) || source.error().is(problems::noExportHeader)) {
        if (auto named = nameForeignFile(path)) {
            return unusableExport({std::move(*named)});
        }
    }
    // Rows that could not be read tell why there are none; any other failure speaks for itself.
    Problems causes = source.error().is(problems::noExportRows) ? log.problems() : Problems{};
    causes.insert(causes.begin(), source.error());
    return unusableExport(std::move(causes));
}

SharedSource openLogsOrExport(const std::vector<std::string>& paths, const HistoryChoice& choice,
                              const ImportOptions& options, OpenQuestions questions) {
    Catalogue catalogue = Catalogue::open(paths, choice);
    if (!catalogue.logs().empty()) {
        return sourceOf(std::move(catalogue));
    }
    Problems reportedByCatalogue;
    std::vector<FoundFile> files;
    for (const FoundFile& file : findFiles(paths, reportedByCatalogue)) {
        std::ranges::move(membersOrSelf(file), std::back_inserter(files));
    }
    std::erase_if(files, [&](const FoundFile& file) {
        const auto refusal = std::ranges::find(catalogue.problems(), file.path, &Problem::file);
        const bool isRefused = refusal != catalogue.problems().end();
        if (isRefused && isUnreadForm(*refusal)) {
            return true;
        }
        const bool described = !options.columns.empty() || (isRefused && refusal->is(problems::exportAmongLogs));
        return (!described || file.inFolder || looksLikeDictionary(file.path)) && !looksLikeExport(file.path);
    });
    if (files.size() > 1 && !std::ranges::all_of(files, isQueryWithoutRows)) {
        std::erase_if(files, [](const FoundFile& file) { return file.inFolder && isQueryWithoutRows(file); });
    }
    if (files.size() > 1) {
        return unusableExport({{&problems::severalExports, files[0].path, {files[1].path}}});
    }
    return files.empty() ? sourceOf(std::move(catalogue)) : importExport(files.front().path, options, questions);
}

} // namespace redoscope
