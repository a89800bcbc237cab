#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace redoscope::test {

/// What SQL*Loader would make of a folder, by the rules of Oracle's manual. It uses none of the code that writes one.
struct LoadedTable {
    /// Each value under its column; nothing for NULL. It is the text of its field, or the content of a LOB's file.
    using Row = std::map<std::string, std::optional<std::string>>;

    /// Throws std::runtime_error for whatever SQL*Loader would reject, or would load in a way that depends on the
    /// session or loses data.
    static LoadedTable read(const std::string& controlFile);

    std::string owner;
    std::string name;
    /// The declaration of each column's field.
    std::map<std::string, std::string> types;
    std::vector<Row> rows;
};

} // namespace redoscope::test
