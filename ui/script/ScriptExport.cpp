#include "ui/script/ScriptExport.h"

#include "core/report/GuardedFile.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

/// Takes the start of what it is given, and then has had enough.
class Excerpt final : public Output {
public:
    void write(std::string_view text) override { m_text += text.substr(0, longest - m_text.size()); }
    bool failed() const override { return m_text.size() >= longest; }
    Result<void> finish() override { return {}; }

    std::string wholeLines() const { return m_text.substr(0, m_text.rfind('\n') + 1); }

private:
    /// It is laid out and highlighted on the GUI thread.
    static constexpr std::size_t longest = 30'000;

    std::string m_text;
};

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

Result<PreparedScript> ScriptExport::prepare(const std::stop_token& stop) const {
    return PreparedScript::prepare(*snapshot.index, *snapshot.dictionary,
                                   narrowed(selection, picks, snapshot.index->transactions()), options, stop);
}

Result<std::vector<std::string>> ScriptExport::save(const PreparedScript& script, ScriptTarget target,
                                                    const std::stop_token& stop) const {
    target.mayWrite = [this](const std::string& path) {
        return checkNotAGivenDictionary(path, dictionaries).and_then([&] {
            return checkNotAnInput(path, &snapshot.index->catalogue(), *snapshot.dictionary);
        });
    };
    return saveScript(script, target, stop);
}

std::string previewOf(const PreparedScript& script) {
    Excerpt excerpt;
    return script.partCount() > 0 && script.write(0, excerpt) ? excerpt.wholeLines() : std::string();
}

} // namespace redoscope::ui
