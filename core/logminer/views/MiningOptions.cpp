#include "core/logminer/views/MiningOptions.h"

#include "core/base/Identifiers.h"
#include "core/base/Text.h"

#include <algorithm>
#include <array>

namespace redoscope::logminer {
namespace {

using enum MiningOption;

constexpr std::array<NamedOption, 8> honoured{{{CommittedDataOnly, "COMMITTED_DATA_ONLY"},
                                               {SkipCorruption, "SKIP_CORRUPTION"},
                                               {PrintPrettySql, "PRINT_PRETTY_SQL"},
                                               {NoSqlDelimiter, "NO_SQL_DELIMITER"},
                                               {NoRowIdInStatement, "NO_ROWID_IN_STMT"},
                                               {DdlDictTracking, "DDL_DICT_TRACKING"},
                                               {DictFromOnlineCatalog, "DICT_FROM_ONLINE_CATALOG"},
                                               {DictFromRedoLogs, "DICT_FROM_REDO_LOGS"}}};

constexpr NamedOption obsolete{MiningOption{1}, "NO_DICT_RESET_ONSELECT"};
constexpr std::array<NamedOption, 2> refused{
    {{MiningOption{1024}, "CONTINUOUS_MINE"}, {MiningOption{4096}, "STRING_LITERALS_IN_STMT"}}};

std::optional<std::uint32_t> valueOf(std::string_view term) {
    constexpr std::string_view package = "DBMS_LOGMNR.";
    term.remove_prefix(term.starts_with(package) ? package.size() : 0);
    for (const auto list : {namedOptions(), std::span<const NamedOption>(refused), {&obsolete, 1}}) {
        if (const auto found = std::ranges::find(list, term, &NamedOption::name); found != list.end()) {
            return toNumber(found->option);
        }
    }
    return parseInteger<std::uint32_t>(term);
}

} // namespace

std::span<const NamedOption> namedOptions() {
    return honoured;
}

tl::expected<MiningOptions, Message> parseMiningOptions(std::string_view text) {
    std::string terms = toUpper(text);
    std::ranges::replace(terms, ',', '+');
    std::uint32_t sum = 0;
    for (const std::string_view term : split(terms, '+')) {
        const auto value = valueOf(trim(term));
        if (!value) {
            return tl::unexpected(msg("'{0}' is not an option of START_LOGMNR", trim(term)));
        }
        sum |= *value;
    }
    for (const auto& [option, name] : refused) {
        if ((sum & toNumber(option)) != 0) {
            return tl::unexpected(msg("{0} is not supported", name));
        }
    }
    MiningOptions options;
    std::uint32_t known = toNumber(obsolete.option);
    for (const NamedOption& named : honoured) {
        known |= toNumber(named.option);
        if ((sum & toNumber(named.option)) != 0) {
            options.set(named.option);
        }
    }
    if ((sum & ~known) != 0) {
        return tl::unexpected(msg("no option of START_LOGMNR has the value {0}", sum & ~known));
    }
    if (const auto conflict = findConflict(options)) {
        return tl::unexpected(*conflict);
    }
    return options;
}

std::optional<Message> findConflict(MiningOptions options) {
    if (!options.has(DictFromOnlineCatalog) || !options.hasAny({DictFromRedoLogs, DdlDictTracking})) {
        return std::nullopt;
    }
    return msg("DICT_FROM_ONLINE_CATALOG does not go with {0}",
               options.has(DictFromRedoLogs) ? "DICT_FROM_REDO_LOGS" : "DDL_DICT_TRACKING");
}

} // namespace redoscope::logminer
