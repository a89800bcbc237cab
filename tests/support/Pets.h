#pragma once

#include "core/synthetic/Database.h"
#include "tests/support/Mined.h"

namespace redoscope::test {

/// A synthetic database with one small table and one session, from which most scenarios start.
struct Pets {
    explicit Pets(synthetic::DatabaseOptions options = {}, const std::vector<std::string>& key = {"ID"})
        : db(std::move(options)),
          table(db.createTable("ZOO", "PETS",
                               {{"ID", DataType::Number}, {"NAME", DataType::Varchar2}, {"LEGS", DataType::Number}},
                               key)),
          ann(db.connect({.user = "ANN", .host = "desk7", .program = "sqlplus"})) {}

    /// Each in a transaction of its own.
    void insertRows(int first, int last) {
        for (int id = first; id <= last; ++id) {
            ann.insert(table, {id, "pet " + std::to_string(id), 4});
            ann.commit();
        }
    }

    synthetic::Database db;
    synthetic::Table& table;
    synthetic::Session& ann;
};

/// The operation and the first column of each change; "-" marks a compensation and "x" an undone change.
inline std::string storyOf(const std::vector<NamedChange>& changes) {
    std::string story;
    for (const NamedChange& change : changes) {
        const ChangeEntry& entry = change.raw.entry;
        story += story.empty() ? "" : ", ";
        story += entry.isRollback() ? "-" : "";
        story += entry.isUndone() ? "x" : "";
        story += toString(entry.operation);
        if (!change.columns.empty()) {
            const NamedColumn& first = change.columns.front();
            story += ' ' + (entry.operation == Operation::Delete ? first.oldValue() : first.newValue()).value.text;
        }
    }
    return story;
}

} // namespace redoscope::test
