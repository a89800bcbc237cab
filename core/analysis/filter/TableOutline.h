#pragma once

#include "core/dictionary/Dictionary.h"

#include <stop_token>

// A dictionary by table, rather than by source. All of it points into the dictionary, which has to outlive it.

namespace redoscope {

struct OutlinedTable {
    /// Nothing if its sources apply in every container.
    std::optional<ContainerId> container;
    /// The lowest of the ids that share its definition, which those of its partitions and its own do.
    ObjectId object{};
    /// Its definitions from all sources and times; there is at least one.
    std::vector<const TableDefinition*> definitions;
    /// The last definition in use, which gives the table its name.
    const TableDefinition* latest = nullptr;

    /// Whether the text is its id, or occurs in a name that it or a column has ever had, in any letter case.
    bool matches(std::string_view text) const;
};

/// Sorted by owner and name. Once stopped, it returns nothing.
std::vector<OutlinedTable> outlineTables(const Dictionary& dictionary, const std::stop_token& stop = {});

struct TableHistory {
    /// The definition that names the changes from one SCN up to, but not including, another.
    struct Period {
        Scn from{};
        Scn until = infiniteScn;
        const TableDefinition* table = nullptr;
        const DictionarySource* source = nullptr;
    };

    /// Oldest first. Where the table has no definition, there is none.
    std::vector<Period> periods;
    /// These sources know the table too, but others take precedence at every SCN.
    std::vector<const DictionarySource*> unusedSources;
};

TableHistory historyOf(const OutlinedTable& table, const Dictionary& dictionary);

} // namespace redoscope
