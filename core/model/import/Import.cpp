#include "core/model/import/Import.h"

#include "core/base/Text.h"
#include "core/base/io/FileSystem.h"
#include "core/base/io/PackedText.h"
#include "core/base/io/TextFile.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/model/import/ChangeBuilder.h"
#include "core/model/import/DelimitedExport.h"
#include "core/model/import/ExportText.h"
#include "core/model/import/FixedExport.h"
#include "core/model/import/ImportedExport.h"
#include "core/model/import/JsonExport.h"
#include "core/model/import/LineBreaks.h"
#include "core/model/import/SpoolExport.h"
#include "core/model/import/SpoolLayout.h"
#include "core/model/import/StandInLogs.h"
#include "core/model/import/Statement.h"
#include "core/redo/log/ForeignFile.h"

#include <algorithm>

namespace redoscope {
namespace {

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

void tellWhatIsLacking(const ViewRows& view, ImportLog& log) {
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
        tellWhatIsLacking(*view, log);
    }
    if (view && file->lostLetters) {
        dropStatements(*view);
    }
    if (view && file->windowsLines && !isJsonExport(file->text)) { // JSON spells out the breaks in its strings.
        settleLineBreaks(*view, options.lineBreaks, log);
    }
    return view;
}

SharedSource unusableExport(Problems causes) {
    return sourceOf(Catalogue::ofStandIns({}, std::move(causes)));
}

Result<SharedSource> readSource(const ImportOptions& options, ImportLog& log) {
    const auto file = openFile(fileHolding(log.file()));
    auto view = file ? readView(options, log) : tl::unexpected(file.error());
    if (!view) {
        return tl::unexpected(view.error());
    }
    StandInLogs standIns = standInsFor(*view, *file);
    return buildChanges(std::move(*view), standIns.positions, options, log)
        .map([&](ImportedChanges changes) -> SharedSource {
            changes.clock = std::move(standIns.clock);
            return std::make_shared<ImportedExport>(Catalogue::ofStandIns(std::move(standIns.logs), log.problems()),
                                                    std::move(changes));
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
    ImportLog unheard(file.path, OpenQuestions::Warn);
    readRows(start, {}, unheard, [&](const ExportRow& row) {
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
