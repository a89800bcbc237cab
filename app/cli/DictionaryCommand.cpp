#include "app/cli/Commands.h"
#include "core/base/Text.h"
#include "core/base/io/FileSystem.h"
#include "core/dictionary/TableListing.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/dictionary/native/DictionaryFile.h"
#include "core/output/script/DictionaryDdl.h"
#include "core/output/tables/Json.h"
#include "core/output/tables/RowPrinter.h"
#include "core/redo/log/LogOpener.h"
#include "core/types/TypeNames.h"

#include <algorithm>

namespace redoscope::cli {
namespace {

using enum Shown;

/// Here every dictionary in a folder counts as named. A folder can hold both kinds, and a path with neither goes to the
/// dictionary loader, which says what is wrong with it.
void sortPath(Job& job, const std::string& path) {
    Problems ignored;
    const std::vector<FoundFile> files = findFiles({path}, ignored);
    const bool hasLogs = std::ranges::any_of(files, holdsLogs, &FoundFile::path);
    if (hasLogs) {
        job.addLogs(path);
    }
    if (!hasLogs || std::ranges::any_of(files, looksLikeDictionary, &FoundFile::path)) {
        job.addDictionary(path);
    }
}

std::vector<std::string> namesOf(const ColumnNumbers& numbers, const TableDefinition& table) {
    std::vector<std::string> names;
    for (const ColumnNumber number : numbers) {
        const ColumnDefinition* column = table.column(number);
        names.push_back(column != nullptr ? column->name : "COL " + std::to_string(number));
    }
    return names;
}

void addNames(RowPrinter& rows, std::string_view key, const std::vector<std::string>& names) {
    rows.add(key, Datum::array(names), InData).add(key, join(names, ", "), InTable);
}

RowPrinter& addIdentity(RowPrinter& rows, const ListedTable& listed) {
    const auto container = listed.source->origin.container;
    return rows.add("con_id", container ? Datum(toNumber(*container)) : Datum())
        .add("object_id", toNumber(listed.object))
        .add("owner", Datum::known(listed.table->owner))
        .add("table", listed.table->name)
        .add("from_scn", listed.from)
        .add("until_scn", listed.until);
}

bool printTable(RowPrinter& rows, const ListedTable& listed) {
    const TableDefinition& table = *listed.table;
    const DictionarySource& source = *listed.source;
    JsonWriter parts;
    parts.StartArray();
    for (const ObjectId part : listed.otherObjects) {
        parts.Uint64(toNumber(part));
    }
    parts.EndArray();
    std::vector<std::string> columns;
    for (const ColumnDefinition& column : table.columns) {
        if (!column.internal) {
            columns.push_back(column.name);
        }
    }
    addIdentity(rows, listed)
        .add("source", Datum::known(source.file), InData)
        .add("source", source.file.empty() ? std::string_view(source.kind.text()) : fileName(source.file), InTable)
        .add("source_kind", source.kind.english(), InData)
        .add("source_scn", source.origin.scn, InData)
        .add("other_object_ids", Datum::json(parts.text()), InData);
    addNames(rows, "key", namesOf(table.primaryKey, table));
    addNames(rows, "columns", columns);
    return rows.endRow();
}

bool printColumns(RowPrinter& rows, const ListedTable& listed) {
    return std::ranges::all_of(listed.table->columns, [&](const ColumnDefinition& column) {
        const bool inKey = std::ranges::count(listed.table->primaryKey, column.number) > 0;
        std::vector<std::string> notes;
        for (const auto& [set, note] : {std::pair{inKey, "key"},
                                        {column.internal, "internal"},
                                        {column.type.encrypted, "encrypted"},
                                        {column.guessed, "guessed"}}) {
            if (set) {
                notes.emplace_back(note);
            }
        }
        return addIdentity(rows, listed)
            .add("source", Datum::known(listed.source->file), InData)
            .add("number", column.number)
            .add("position", column.position != 0 ? Datum(column.position) : Datum())
            .add("column", column.name)
            .add("type", typeName(column.type))
            .add("key", inKey, InData)
            .add("internal", column.internal, InData)
            .add("encrypted", column.type.encrypted, InData)
            .add("guessed", column.guessed, InData)
            .add("notes", join(notes, ", "), InTable)
            .endRow();
    });
}

struct Wanted {
    /// Dictionaries and logs alike.
    std::vector<std::string> unsortedPaths;
    bool exportScript = false;
    bool byColumn = false;
    bool builtIn = false;
    bool ddl = false;
    std::string table;
};

/// With a format, or the name of a workbook, -o saves the table instead.
bool savesDictionary(const Arguments& arguments) {
    return !arguments.tableFile.empty() && !arguments.has("--format") &&
           !outputFormat(arguments.format).traits.isWorkbook;
}

ExitStatus printCreateTables(Job& job, const std::string& name) {
    const Index* index = job.arguments().paths.empty() ? nullptr : &job.index();
    const std::vector<FinalDefinition> tables = finalDefinitions(job.dictionary(), index, name);
    if (tables.empty()) {
        return job.fail(name.empty() ? "all tables are maintained by Oracle; to print one, name it with --table"
                                     : "the dictionary has no table " + printable(name));
    }
    return job.writeAndFinish([&](Output& output) {
        for (Problem& problem : writeCreateTables(tables, output)) {
            job.addProblem(std::move(problem));
        }
    });
}

ExitStatus listDictionary(Job& job, const Wanted& wanted) {
    const Arguments& arguments = job.arguments();
    if (wanted.exportScript) {
        return job.writeAndFinish([](Output& output) { output.write(dictionaryExportScript()); });
    }

    for (const std::string& path : wanted.unsortedPaths) {
        sortPath(job, path);
    }
    if (const auto refusal = job.open()) {
        return *refusal;
    }
    if (!arguments.paths.empty()) {
        job.index(); // The logs can define tables too.
    }
    std::vector<ListedTable> tables = listTables(job.dictionary());
    std::erase_if(tables, [&](const ListedTable& listed) {
        return listed.source->precedence == Precedence::BuiltIn && !wanted.builtIn;
    });
    const auto isError = [](const Problem& problem) { return problem.kind->severity == Severity::Error; };
    if (tables.empty() && std::ranges::any_of(job.problems(), isError)) {
        job.finish();
        return ExitStatus::Failed;
    }
    if (tables.empty()) {
        return job.fail("no table is defined; 'redoscope-cli dictionary --script' prints a script that exports them");
    }
    if (wanted.ddl) {
        return printCreateTables(job, wanted.table);
    }
    if (savesDictionary(arguments)) {
        return job.writeAndFinish([&](Output& file) { writeDictionaryFile(job.dictionary(), file); });
    }

    RowPrinter rows = printerOf(job);
    for (const ListedTable& listed : tables) {
        if (!(wanted.byColumn ? printColumns(rows, listed) : printTable(rows, listed))) {
            break;
        }
    }
    rows.finish();
    return job.finish();
}

class DictionaryCommand final : public Command {
public:
    DictionaryCommand()
        : Command("dictionary", "List or convert names and types, or print the script that exports them") {}

    void declare(Options& options) override {
        options.texts("PATH", "Dictionaries, logs, or folders of either", m_wanted.unsortedPaths);
        options.addInputs();
        options.flag("--columns", "One row for each column", m_wanted.byColumn);
        options.flag("--built-in", "Also the built-in layouts of Oracle's tables", m_wanted.builtIn);
        options.flag("--script", "Print the SQL*Plus script that exports a dictionary", m_wanted.exportScript)
            .excludes("PATH")
            .excludes("--columns")
            .excludes("--built-in")
            .excludes("--dictionary");
        options.flag("--ddl", "Print CREATE TABLE for the users' tables, including dropped ones", m_wanted.ddl)
            .excludes("--columns")
            .excludes("--built-in")
            .excludes("--script");
        options.text("--table", "[OWNER.]NAME", "With --ddl: only the tables that have had this name", m_wanted.table)
            .needs("--ddl");
        options.addTableOutput("Save all as one dictionary file; or save the table in a format, the script or the DDL");
    }

    void check(const Arguments& arguments) const override {
        if (!m_wanted.exportScript && m_wanted.unsortedPaths.empty() && arguments.dictionaries.empty()) {
            throw UsageError("give a PATH, or --script");
        }
        if (m_wanted.exportScript) {
            const char* why = "--script always prints the same script";
            refuseGiven(arguments, dictionaryOptions, why);
            refuseGiven(arguments, {"--format", "--exact-csv", "--encoding", "--dbid", "--incarnation"}, why);
        } else if (m_wanted.ddl) {
            refuseGiven(arguments, {"--format", "--exact-csv"}, "--ddl prints SQL");
            if (formatOfFile(arguments.tableFile)) {
                throw UsageError(printable(arguments.tableFile) + ": --ddl writes SQL, but this name asks for a table");
            }
        } else if (savesDictionary(arguments)) {
            refuseGiven(arguments, {"--columns", "--built-in"},
                        "-o saves a dictionary file; to save the table, add --format");
        }
    }

    bool opensInputsItself() const override { return true; }
    ExitStatus run(Job& job) override { return listDictionary(job, m_wanted); }

private:
    Wanted m_wanted;
};

} // namespace

void addDictionaryCommands(Commands& commands) {
    commands.push_back(std::make_unique<DictionaryCommand>());
}

} // namespace redoscope::cli
