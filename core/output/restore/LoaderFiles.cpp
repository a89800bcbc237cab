#include "core/base/Text.h"
#include "core/output/restore/LoaderRecords.h"
#include "core/output/restore/RestoreHeader.h"
#include "core/output/restore/RestoreProblems.h"
#include "core/types/TypeNames.h"

#include <fmt/core.h>

namespace redoscope {
namespace {

constexpr const char* loaderCreateFile = "create.sql";
constexpr const char* loaderControlFile = "load.ctl";
constexpr const char* loaderDataFile = "rows.dat";

/// The control file itself is read in the client's character set, and the territory chooses the calendar.
constexpr const char* loaderEnvironment = "NLS_LANG=AMERICAN_AMERICA.AL32UTF8";

/// The plan has made sure that the name has no double quote.
std::string controlFileName(std::string_view name) {
    std::string quoted = "\"";
    for (const char c : name) {
        quoted.append(c == '\\' ? 2 : 1, c);
    }
    return quoted + '"';
}

std::string fillerFor(std::size_t place, const std::vector<ColumnDefinition>& columns) {
    std::string name = fmt::format("LOB_FILE_{}", place + 1);
    while (std::ranges::any_of(columns, [&](const auto& column) { return equalsIgnoringCase(column.name, name); })) {
        name += '_';
    }
    return name;
}

std::string controlClauses(const RestorePlan& plan, const std::vector<LoaderField>& fields,
                           const LoaderRecords& records) {
    std::vector<std::string> list;
    std::size_t rowBytes = LoaderRecords::lengthDigits;
    for (std::size_t place = 0; place < fields.size(); ++place) {
        const LoaderField& field = fields[place];
        const std::string name = controlFileName(field.column().name);
        const std::size_t longest = records.longestField(place);
        rowBytes += LoaderField::bindBytes(longest);
        if (field.isLob()) {
            // Without NULLIF, a LOB that has no file would be loaded as an empty one.
            const std::string filler = fillerFor(place, plan.columns);
            list.push_back(fmt::format("{} FILLER {}", filler, field.declaration(longest)));
            list.push_back(fmt::format("{0} LOBFILE({1}) TERMINATED BY EOF NULLIF {1}=BLANKS", name, filler));
            rowBytes += LoaderField::bindBytes(0);
        } else {
            list.push_back(fmt::format("{} {}", name, field.declaration(longest)));
        }
    }
    // No record is longer than its fields at their longest.
    constexpr std::size_t usualBuffer = 1'048'576;
    const std::size_t buffer = std::max(usualBuffer, 2 * rowBytes);
    const TableName& target = plan.report.target;
    return fmt::format(R"(
OPTIONS (ERRORS=0, READSIZE={0}, BINDSIZE={0})
LOAD DATA
CHARACTERSET AL32UTF8
INFILE '{1}' "var {2}"
APPEND
PRESERVE BLANKS
INTO TABLE {3}{4}
FIELDS TERMINATED BY ',' OPTIONALLY ENCLOSED BY '"'
TRAILING NULLCOLS
(
  {5}
)
)",
                       buffer, loaderDataFile, LoaderRecords::lengthDigits,
                       target.owner.empty() ? "" : controlFileName(target.owner) + '.', controlFileName(target.name),
                       join(list, ",\n  "));
}

std::string howToLoad(bool creates) {
    std::string text = "Run this in the folder of this file:\n";
    if (creates) {
        text += fmt::format("    {} sqlplus USER@SERVICE @{}\n", loaderEnvironment, loaderCreateFile);
    }
    return text + fmt::format("    {} sqlldr userid=USER@SERVICE control={}\n", loaderEnvironment, loaderControlFile);
}

ScriptReport reportOfLoad(const RestorePlan& plan, std::uint64_t lobFiles) {
    ScriptReport report = reportOfRestore(plan);
    report.caveats.emplace_back(
        msg("SQL*Loader commits as it goes, and stops at the first row that it rejects. What it "
            "has loaded by then stays. Its exit status is 0 only if all rows are loaded."));
    if (lobFiles > 0) {
        report.caveats.push_back(msgN("The folder {1} has {0} {0|file|files}. Count again after copying it: for a file "
                                      "that is missing, SQL*Loader loads an empty LOB without an error.",
                                      lobFiles, LoaderRecords::lobFolder));
    }
    return report;
}

std::vector<LoaderField> chooseLoaderFields(RestorePlan& plan) {
    if (isFromDameng(plan.rows.index())) {
        plan.report.verdict.add(problems::restoreLoaderNeedsOracle);
        return {};
    }
    const CharacterSetId databaseSet = plan.rows.dictionary().characterSet(plan.rows.facts().object.container);
    std::vector<LoaderField> fields;
    for (const ColumnDefinition& column : plan.columns) {
        if (const auto field = LoaderField::of(column, databaseSet)) {
            fields.push_back(*field);
        } else {
            plan.report.verdict.add(problems::restoreNoLoaderField, {column.name, typeName(column.type)});
        }
    }
    return fields;
}

/// An error names the file as it would have been published.
Result<void> writeLoaderFile(const LoaderFolder& folder, const std::string& name,
                             const std::function<bool(Output&)>& write) {
    return createFile(folder.draftOf(name))
        .and_then([&](const std::unique_ptr<Output>& file) { return write(*file) ? file->finish() : Result<void>(); })
        .map_error([&](Problem problem) {
            problem.file = folder.pathOf(name);
            // The folder of drafts is gone by the time that anybody reads this.
            if (Message& cause = problem.arguments.front(); cause.is(msg("{0}; make room in {1}"))) {
                cause = msg("{0}; make room in {1}", cause.arguments().front(), folder.pathOf(""));
            }
            return problem;
        });
}

Result<void> writeLoaderText(const LoaderFolder& folder, const std::string& name, const std::string& text) {
    return writeLoaderFile(folder, name, [&text](Output& file) {
        file.write(text);
        return true;
    });
}

Result<SiftedRows> writeLoaderData(RestorePlan& plan, LoaderRecords& records, const LoaderFolder& folder,
                                   const std::stop_token& stop) {
    constexpr std::size_t bytesPerWrite = std::size_t{256} << 10;
    SiftedRows sifted;
    const auto write = [&](Output& file) {
        std::string pending;
        const auto append = [&records](unsigned worker, const PastRow& row, std::string& text) {
            records.append(worker, row, text);
        };
        const auto take = [&](std::string_view record) {
            pending += record;
            if (pending.size() >= bytesPerWrite) {
                file.write(pending);
                pending.clear();
            }
            return !file.failed() && !records.failed();
        };
        sifted = siftRows(plan, {append, take}, stop);
        file.write(pending);
        return !plan.isRefused() && !plan.report.cancelled;
    };
    return writeLoaderFile(folder, loaderDataFile, write).and_then([&] { return records.outcome(); }).map([&] {
        return std::move(sifted);
    });
}

/// Writes the files that are to be run, and publishes all.
Result<std::vector<std::string>> completeLoad(const RestorePlan& plan, const SiftedRows& sifted,
                                              const std::vector<LoaderField>& fields, const LoaderRecords& records,
                                              LoaderFolder& folder) {
    const ScriptReport report = reportOfLoad(plan, records.lobFiles());
    const auto header = [&](ScriptDialect dialect, std::string_view title) {
        return restoreHeader(plan, sifted, report, dialect, fmt::format("{}\n{}", title, howToLoad(plan.creates)));
    };
    std::vector<std::string> toRun;
    Result<void> written;
    if (plan.creates) {
        toRun.push_back(folder.pathOf(loaderCreateFile));
        written = writeLoaderText(
            folder, loaderCreateFile,
            header(ScriptDialect::SqlPlus, "Redoscope restore: this script creates the table for SQL*Loader to fill.") +
                fmt::format("\n{};\n", plan.createStatement));
    }
    toRun.push_back(folder.pathOf(loaderControlFile));
    // As for a plain script, the header has to say that nothing checks the database.
    const std::string control =
        header(ScriptDialect::Plain,
               "Redoscope restore for SQL*Loader: it appends rows, and drops or empties nothing.") +
        controlClauses(plan, fields, records);
    // The control file comes last, so that not even a crash leaves it there without its data.
    return written.and_then([&] { return writeLoaderText(folder, loaderControlFile, control); })
        .and_then([&] {
            return folder.publish(
                {std::string(LoaderRecords::lobFolder), loaderDataFile, loaderCreateFile, loaderControlFile});
        })
        .map([&] { return std::move(toRun); });
}

} // namespace

Result<LoaderFiles> writeLoaderFiles(const PastRows& rows, const RestoreOptions& options, const LoaderTarget& target,
                                     const std::stop_token& stop) {
    const auto allowed = target.mayWrite ? target.mayWrite(target.folder) : Result<void>();
    if (const auto usable = allowed.and_then([&] { return checkLoaderFolder(target.folder); }); !usable) {
        return tl::unexpected(usable.error());
    }
    RestoreOptions wanted = options;
    wanted.script.flavor = SqlFlavor::Oracle;
    RestorePlan plan(rows, wanted, stop);
    const std::vector<LoaderField> fields = plan.isRefused() ? std::vector<LoaderField>() : chooseLoaderFields(plan);
    if (plan.isRefused() || plan.report.cancelled) {
        return LoaderFiles{plan.report};
    }

    LoaderFolder folder(target.folder);
    LoaderRecords records(rows, fields, folder);
    const auto sifted = folder.open().and_then([&] { return writeLoaderData(plan, records, folder, stop); });
    if (!sifted) {
        return tl::unexpected(sifted.error());
    }
    plan.report.cancelled = stop.stop_requested();
    if (plan.isRefused() || plan.report.cancelled) {
        return LoaderFiles{plan.report};
    }
    return completeLoad(plan, *sifted, fields, records, folder).map([&](std::vector<std::string> toRun) {
        return LoaderFiles{plan.report, std::move(toRun)};
    });
}

} // namespace redoscope
