#pragma once

#include "app/cli/Arguments.h"

#include <map>

// An option that would have no effect is refused, since whoever gives it expects one.
namespace redoscope::cli {

using OptionNames = std::vector<std::string>;
/// For each option that a command does not take: why not, or what to use.
using Refusals = std::map<std::string, std::string>;

inline const OptionNames boundOptions{"--start-scn", "--end-scn", "--start-time", "--end-time"};
inline const OptionNames exportOptions{"--date-order",   "--columns",     "--exported-from",
                                       "--append-logic", "--line-breaks", "--assume-dates"};
/// Without --encoding, which is for exports too.
inline const OptionNames dictionaryOptions{"--dictionary", "--dictionary-encoding", "--dictionary-container",
                                           "--charset", "--national-charset"};

/// The reasons for the options that many commands take. They hold for any command that does not.
Refusals commonRefusals();

std::string doesNotApply(std::string_view option, std::string_view why);

/// Throws UsageError if one of the options was given.
void refuseGiven(const Arguments& arguments, const OptionNames& names, std::string_view why);

/// Takes the format from the name of the table's file, unless --format gives it. Throws UsageError if the options about
/// the table contradict each other.
void settleFormat(Arguments& arguments);

/// What is wrong, if an option is for another kind of input than the session has.
std::optional<std::string> findOptionWithoutInput(const Arguments& arguments, const Session& session);

} // namespace redoscope::cli
