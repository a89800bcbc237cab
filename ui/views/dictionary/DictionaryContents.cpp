#include "ui/views/dictionary/DictionaryContents.h"

#include "core/base/Text.h"
#include "core/model/index/Index.h"

#include <algorithm>

namespace redoscope::ui {

DictionaryContents::DictionaryContents(const Snapshot& snapshot, const std::stop_token& stop)
    : dictionary(snapshot.dictionary), tables(outlineTables(*dictionary, stop)) {
    std::ranges::stable_partition(tables, [](const OutlinedTable& table) { return table.latest->owner != "SYS"; });
    if (snapshot.index != nullptr) {
        indexFinished = snapshot.index->progress().state != IndexState::Building;
        unnamed = findUnnamedObjects(*snapshot.index, *dictionary, stop);
    }
}

DictionaryContents::Matches DictionaryContents::search(std::string_view text, const std::stop_token& stop) const {
    Matches matches;
    for (std::uint32_t place = 0; place < tables.size() && !stop.stop_requested(); ++place) {
        if (tables[place].matches(text)) {
            matches.tables.push_back(place);
        }
    }
    const std::string upper = toUpper(text);
    for (std::uint32_t place = 0; place < unnamed.size(); ++place) {
        if (("OBJ# " + std::to_string(toNumber(unnamed[place].key.object))).find(upper) != std::string::npos) {
            matches.unnamed.push_back(place);
        }
    }
    return matches;
}

} // namespace redoscope::ui
