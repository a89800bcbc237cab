#include "ui/script/ScriptExport.h"

#include "core/dictionary/DictionaryLoader.h"
#include "core/io/FileSystem.h"
#include "ui/base/SavingProblems.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

bool isInput(const ScriptExport& job) {
    const auto isTarget = [&](const std::string& path) { return isSameFile(path, job.path); };
    Problems reportedOnLoading;
    return std::ranges::any_of(job.snapshot.index->catalogue().logs(), isTarget, &LogFile::name) ||
           (std::ranges::any_of(findFiles(job.dictionaries, reportedOnLoading), isTarget, &FoundFile::path) &&
            looksLikeDictionary(job.path));
}

Selection narrowed(Selection selection, const Picks& picks, const TransactionTable& transactions) {
    const auto forEachIn = [](RowRange range, const auto& take) {
        for (std::uint32_t i = 0; i < range.count; ++i) {
            take(range.first + i);
        }
    };
    for (const RowRange range : picks.changes) {
        forEachIn(range, [&](std::uint32_t id) { selection.pickedChanges.push_back(ChangeId{id}); });
    }
    for (const RowRange range : picks.transactions) {
        forEachIn(range,
                  [&](std::uint32_t place) { selection.pickedTransactions.push_back(transactions.settled(place)); });
    }
    for (const Picks::Members& members : picks.members) {
        const TransactionEntry entry = transactions[members.transaction];
        forEachIn(members.places,
                  [&](std::uint32_t place) { selection.pickedChanges.push_back(transactions.member(entry, place)); });
    }
    std::ranges::sort(selection.pickedChanges);
    std::ranges::sort(selection.pickedTransactions);
    return selection;
}

} // namespace

Result<ScriptReport> ScriptExport::run(const std::stop_token& stop) const {
    if (isInput(*this)) {
        return failure(overwritesInput, path);
    }
    const auto output = createFile(path);
    if (!output) {
        return tl::unexpected(output.error());
    }
    auto report = writeScript(*snapshot.index, *snapshot.dictionary,
                              narrowed(selection, picks, snapshot.index->transactions()), options, **output, stop);
    if (!report || stop.stop_requested()) {
        return report;
    }
    return (*output)->finish().map([&] { return std::move(*report); });
}

} // namespace redoscope::ui
