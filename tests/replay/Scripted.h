#pragma once

#include "tests/support/Mined.h"

#include <map>

namespace redoscope::test {

inline const ScriptOptions plainRedo{.dialect = ScriptDialect::Plain};
inline const ScriptOptions plainUndo{.direction = ScriptDirection::Undo, .dialect = ScriptDialect::Plain};

inline Selection where(std::string_view filter) {
    return {.filter = Filter::parse(filter).value()};
}

/// The scenario's dictionary, with what a checkpoint file cannot say.
inline Dictionary dictionaryWith(const writer::SyntheticLogs& logs, const std::function<void(TableDefinition&)>& edit) {
    const Dictionary plain = dictionaryOf(logs);
    Dictionary dictionary;
    for (const auto& original : plain.sources()) {
        DictionarySource source = *original;
        std::map<const TableDefinition*, std::shared_ptr<TableDefinition>> edited;
        for (auto& [id, table] : source.tables) {
            auto& copy = edited[table.get()];
            if (copy == nullptr) {
                copy = std::make_shared<TableDefinition>(*table);
                edit(*copy);
            }
            table = copy;
        }
        dictionary.add(std::move(source));
    }
    return dictionary;
}

} // namespace redoscope::test
