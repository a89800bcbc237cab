#pragma once

#include "core/base/Bytes.h"

#include <string>

namespace redoscope::fuzz {

using Seeds = std::vector<std::string>;

/// One of our parsers, with all that consumes its result. Both libFuzzer and the ordinary tests run it.
struct Target {
    std::string_view name;
    /// Takes any bytes, and returns whether the parser made something of them. Any exception is a finding.
    bool (*run)(std::string_view input);
    /// Well-formed inputs to start from.
    Seeds (*seeds)();
    /// In bytes. Short inputs run faster, and mutations hit what matters more often.
    std::size_t longestInput;
};

extern const Target container;
extern const Target vectors;
extern const Target values;
extern const Target lobs;
extern const Target dictionaries;
extern const Target imports;
extern const Target filters;

std::span<const Target* const> allTargets();

/// For what has to hold whatever the input. Throws std::logic_error.
void require(bool holds, const char* promise);

/// Takes the first byte off an input, to choose among `count` cases.
std::size_t takeChoice(std::string_view& input, std::size_t count);
std::string withChoice(std::size_t choice, std::string_view rest);

/// Stands between the parts of an input, such as files. Unlike a length, it survives when bytes are added or removed.
inline constexpr std::string_view partMark = "\xF5\xFA\xF7";
std::vector<std::string_view> partsOf(std::string_view input);
std::string joinParts(const std::vector<std::string>& parts);

} // namespace redoscope::fuzz
