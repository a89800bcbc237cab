#pragma once

#include "core/analysis/filter/TableOutline.h"
#include "core/analysis/filter/UnnamedObjects.h"
#include "ui/shared/document/Snapshot.h"

namespace redoscope::ui {

/// All that the browser can list. Making and searching it take long, and any thread may do either.
struct DictionaryContents {
    /// Places in the two lists.
    struct Matches {
        std::vector<std::uint32_t> tables;
        std::vector<std::uint32_t> unnamed;
    };

    DictionaryContents(const Snapshot& snapshot, const std::stop_token& stop);

    Matches search(std::string_view text, const std::stop_token& stop) const;

    std::shared_ptr<const Dictionary> dictionary;
    /// The tables of SYS come last.
    std::vector<OutlinedTable> tables;
    std::vector<UnnamedObject> unnamed;
    bool indexFinished = true;
};

} // namespace redoscope::ui
