#include "app/cli/Options.h"

#include "core/base/Identifiers.h"
#include "core/types/CharacterSets.h"
#include "core/types/TimeLiteral.h"

#include <iterator>

namespace redoscope::cli {

Option Options::text(const std::string& name, const std::string& form, const std::string& help, std::string& target) {
    return taken(name, form, help, [&target](const std::string& given) {
        if (given.empty()) { // An unset shell variable must not pass for an option that was left out.
            throw UsageError("the value is empty");
        }
        target = given;
    });
}

Option Options::rba(const std::string& help, std::optional<Rba>& target) {
    return parsed("--rba", "0xSEQUENCE.BLOCK.OFFSET", help, &parseRba, [&target](Rba value) { target = value; });
}

Option Options::output(const std::string& help) {
    return text("-o,--output", "FILE", help, m_arguments.outputFile);
}

void Options::addBounds() {
    RedoRange& range = m_arguments.selection.range;
    parsed("--start-scn", "SCN", "From this SCN on", &parseScn, [&](Scn value) { range.firstScn = value; });
    parsed("--end-scn", "SCN", "Up to and including this SCN", &parseScn, [&](Scn value) { range.lastScn = value; });
    const std::string time = "YYYY-MM-DD[THH:MM[:SS]]";
    parsed(
        "--start-time", time, "From this time on, by the server's clock",
        [](const std::string& given) { return parseRedoTime(given); },
        [&](RedoTime value) { range.firstTime = value; });
    parsed(
        "--end-time", time, "Up to and including this time",
        [](const std::string& given) { return parseRedoTime(given, MissingParts::Latest); },
        [&](RedoTime value) { range.lastTime = value; });
}

void Options::addSelection() {
    Selection& selection = m_arguments.selection;
    addBounds();
    taken("--filter", "EXPR", "A condition on changes, like \"table = 'ORDERS' and old.ID = 42\"",
          [&](const std::string& given) {
              const auto filter = Filter::parse(given);
              if (!filter) {
                  throw UsageError("at character " + std::to_string(filter.error().offset + 1) + ": " +
                                   printable(filter.error().message.english()));
              }
              selection.filter = *filter;
          });
    flag("--committed-only", "Only the net effect of committed work, in commit order", selection.committedOnly);
}

void Options::addImport() {
    ImportOptions& target = m_arguments.importing;
    choice<DateOrder>(
        "--date-order", "For an export: how to read dates like 01/02/03",
        {{"dmy", DateOrder::DayMonthYear}, {"mdy", DateOrder::MonthDayYear}, {"ymd", DateOrder::YearMonthDay}},
        target.dateOrder);
    taken("--columns", "NAME,...", "For an export without a header: its columns", [&](const std::string& given) {
        const auto names = split(given, ',');
        target.columns.assign(names.begin(), names.end());
    });
    choice<ExportSource>("--exported-from", "For an export whose columns and statements do not tell",
                         {{"oracle", ExportSource::Oracle}, {"dameng", ExportSource::Dameng}}, target.source);
    choice<int>("--append-logic", "For an export from Dameng: its RLOG_APPEND_LOGIC", {{"1", 1}, {"2", 2}, {"3", 3}},
                target.appendLogic);
    choice<LineBreak>("--line-breaks", "For an export whose lines all end in CR LF: the line breaks in its values",
                      {{"lf", LineBreak::Lf}, {"crlf", LineBreak::CrLf}}, target.lineBreaks);
    flag("--assume-dates", "For an export: take dates without century, time of day or AM/PM as TO_DATE would",
         target.assumeDates);
}

void Options::addDictionaryChoices() {
    DictionaryChoices& target = m_arguments.dictionaryChoices;
    const auto into = [](CharacterSetId& set, CharacterSetRole role) {
        return [&set, role](const std::string& given) {
            const auto named = parseCharacterSet(given, role);
            if (!named) {
                throw UsageError(named.error().english());
            }
            set = *named;
        };
    };
    // CLI11 calls these in the order in which they are added, so the second wins wherever it stands.
    taken("--encoding", "NAME", "Of an export and of dictionaries, such as GB18030 or windows-1252; by default UTF-8",
          [&target, &importing = m_arguments.importing](const std::string& given) {
              importing.encoding = target.encoding = given;
          });
    taken("--dictionary-encoding", "NAME", "Of dictionaries alone, where an export has another",
          [&target](const std::string& given) { target.encoding = given; });
    taken("--charset", "NAME", "NLS_CHARACTERSET, such as AL32UTF8, where no dictionary states it",
          into(target.characterSet, CharacterSetRole::Database));
    taken("--national-charset", "AL16UTF16|UTF8", "NLS_NCHAR_CHARACTERSET, where no dictionary states it",
          into(target.nationalCharacterSet, CharacterSetRole::National));
    parsed(
        "--dictionary-container", "CON_ID", "The container of the dictionaries that name none",
        [](const std::string& given) { return parseInteger<std::uint16_t>(given); },
        [&](std::uint16_t value) { target.container = ContainerId{value}; });
}

void Options::addInputs() {
    Arguments& target = m_arguments;
    taken("--dictionary", "PATH", "A file or folder with names and types; repeatable", [&](const std::string& path) {
        target.dictionaries.push_back(path);
    }).repeatable();
    addDictionaryChoices();
    const auto id = [](const std::string& given) { return parseInteger<std::uint32_t>(given); };
    parsed("--dbid", "DBID", "The database to read, if the logs are of several", id,
           [&](std::uint32_t value) { target.history.databaseId = value; });
    parsed("--incarnation", "RESETLOGS_ID", "The incarnation to read; by default the newest", id,
           [&](std::uint32_t value) { target.history.resetlogsId = value; });
    flag("--no-cache", "Index from the logs, and keep nothing between runs", target.noCache);
}

void Options::addLogs() {
    texts("PATH", "Logs, or folders that hold them", m_arguments.paths).required();
    addInputs();
}

void Options::addLogsOrExport() {
    texts("PATH", "Logs, or folders that hold them; or an export of V$LOGMNR_CONTENTS", m_arguments.paths).required();
    addInputs();
    addImport();
}

void Options::addKeys() {
    parsed("--key", "TABLE=COL,...", "Find this table's rows by these columns; repeatable", &KeyChoice::parse,
           [&keys = m_arguments.keys](KeyChoice key) { keys.push_back(std::move(key)); })
        .repeatable();
}

void Options::addCommon() {
    addLogsOrExport();
    addKeys();
    addSelection();
}

void Options::addFormat() {
    std::vector<std::pair<std::string, Format>> formats;
    std::ranges::transform(outputFormats(), std::back_inserter(formats),
                           [](const OutputFormat& format) { return std::pair(std::string(format.name), format.id); });
    choice("--format", "How to print; by default a table", formats, m_arguments.format);
    flag("--exact-csv", "For programs: put no apostrophe before text that looks like a formula", m_arguments.exactCsv);
}

Option Options::addTableOutput(const std::string& help) {
    addFormat();
    return text("-o,--output", "FILE", help, m_arguments.tableFile);
}

void Options::refuse(const OptionNames& names, const std::string& why) {
    for (const std::string& name : names) {
        m_refusals[name] = why;
    }
}

} // namespace redoscope::cli
