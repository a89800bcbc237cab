#pragma once

#include "core/query/TableOutline.h"
#include "core/query/UnnamedObjects.h"
#include "ui/document/Snapshot.h"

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
    /// Those of SYS last.
    std::vector<OutlinedTable> tables;
    std::vector<UnnamedObject> unnamed;
    bool indexFinished = true;
};

} // namespace redoscope::ui
