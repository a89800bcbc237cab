#include "app/cli/IdleOptions.h"

#include "app/cli/Options.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::cli {
namespace {

std::optional<std::string> firstGiven(const Arguments& arguments, const OptionNames& names, std::string_view why) {
    const auto found = std::ranges::find_if(names, [&](const std::string& name) { return arguments.has(name); });
    return found != names.end() ? std::optional(doesNotApply(*found, why)) : std::nullopt;
}

std::optional<std::string> findIdleForExport(const Arguments& arguments, const ChangeSource& source) {
    if (auto idle = firstGiven(arguments, {"--dbid", "--incarnation"},
                               "it chooses among redo logs, and the input is an export of V$LOGMNR_CONTENTS")) {
        return idle;
    }
    if (source.vendor() == Vendor::Dameng) {
        return std::nullopt;
    }
    return firstGiven(arguments, {"--append-logic"},
                      "it is for Dameng, and the export is read as Oracle's; if that is wrong, add --exported-from");
}

} // namespace

Refusals commonRefusals() {
    Refusals refusals;
    const auto add = [&refusals](const OptionNames& names, const char* why) {
        for (const std::string& name : names) {
            refusals[name] = why;
        }
    };
    add({"--format", "--exact-csv"}, "this command prints no table");
    add({"--key"}, "this command does not tell rows apart by their keys; to find a row, use --filter or 'history'");
    add({"--filter", "--committed-only"}, "this command does not select changes; 'changes' and 'transactions' do");
    add(boundOptions, "this command takes all of its input; 'changes' and 'transactions' take a range");
    add(exportOptions, "it is for an export of V$LOGMNR_CONTENTS, which this command does not read");
    add(dictionaryOptions, "this command reads no dictionary");
    add({"--encoding", "--dbid", "--incarnation", "--no-cache"}, "this command reads no logs");
    return refusals;
}

std::string doesNotApply(std::string_view option, std::string_view why) {
    return fmt::format("{} does not apply: {}", option, why);
}

void refuseGiven(const Arguments& arguments, const OptionNames& names, std::string_view why) {
    if (const auto idle = firstGiven(arguments, names, why)) {
        throw UsageError(*idle);
    }
}

void settleFormat(Arguments& arguments) {
    const std::string& file = arguments.tableFile;
    if (hasSuffixAmong(file, ".xls .xlsm .xlsb .ods")) {
        throw UsageError(printable(file) + ": the only kind of workbook that can be written is .xlsx");
    }
    if (hasSuffixAmong(file, ".zst .gz .bz2 .xz .zip")) {
        throw UsageError(printable(file) + ": a table is not written compressed; pipe it into the compressor");
    }
    if (const auto named = formatOfFile(file)) {
        // Any text can have any name, but a spreadsheet goes by the name of a workbook.
        const bool isWorkbook =
            outputFormat(*named).traits.isWorkbook || outputFormat(arguments.format).traits.isWorkbook;
        if (arguments.has("--format") && arguments.format != *named && isWorkbook) {
            throw UsageError(fmt::format("--format {} contradicts the name {}, which asks for {}; change one of them",
                                         outputFormat(arguments.format).name, printable(file),
                                         outputFormat(*named).name));
        }
        arguments.format = arguments.has("--format") ? arguments.format : *named;
    }
    if (!outputFormat(arguments.format).traits.guardsFormulas) {
        refuseGiven(arguments, {"--exact-csv"}, "it is for --format csv; no other format adds an apostrophe");
    }
}

std::optional<std::string> findOptionWithoutInput(const Arguments& arguments, const Session& session) {
    const bool hasDictionary = !session.dictionaryPaths().empty();
    if (auto idle = firstGiven(arguments, {"--dictionary-encoding", "--dictionary-container"},
                               "no dictionary file is read; name one with --dictionary");
        idle && !hasDictionary) {
        return idle;
    }
    if (session.index() != nullptr && !session.index()->has(Capability::Records)) {
        return findIdleForExport(arguments, session.index()->source());
    }
    if (arguments.has("--encoding") && (!hasDictionary || arguments.has("--dictionary-encoding"))) {
        return doesNotApply("--encoding", "there is no export or dictionary for it to describe; the character set of "
                                          "the text in redo logs is given with --charset");
    }
    // `dictionary` has a --columns of its own, so the values tell, and not the names.
    ImportOptions importing = arguments.importing;
    importing.encoding.clear();
    if (importing != ImportOptions()) {
        return firstGiven(arguments, exportOptions, "it is for an export of V$LOGMNR_CONTENTS, and the input is redo");
    }
    return arguments.paths.empty()
               ? firstGiven(arguments, {"--dbid", "--incarnation"}, "it chooses among redo logs, and none is given")
               : std::nullopt;
}

} // namespace redoscope::cli
