#include "core/model/ddl/LearnedDictionary.h"

#include "core/model/ddl/BuiltInTables.h"
#include "core/model/ddl/DdlProblems.h"
#include "core/model/ddl/DictionaryBuilds.h"
#include "core/model/ddl/DictionaryChanges.h"
#include "core/model/ddl/TableHistories.h"
#include "core/model/index/ChangeSource.h"
#include "core/model/index/Cursors.h"

#include <bitset>
#include <set>

namespace redoscope {
namespace {

/// The containers that have a change outside SYSTEM and outside recursive transactions.
std::set<ContainerId> changedContainers(const Index& index) {
    std::set<ContainerId> changed;
    std::bitset<std::size_t{1} << 16> isListed;
    ChangeCursor changes(index.changes());
    for (std::uint32_t row = 0, count = index.changes().size(); row < count; ++row) {
        const ContainerId container = changes.container(ChangeId{row});
        if (!isListed[toNumber(container)] && !changes.flags(ChangeId{row}).has(ChangeFlag::InSystemTablespace) &&
            !index.transactions().flags(changes.transaction(ChangeId{row})).has(TransactionFlag::Recursive)) {
            isListed[toNumber(container)] = true;
            changed.insert(container);
        }
    }
    return changed;
}

/// A dictionary of a container in which nothing happened is harmless, unless it stands in for one that is needed.
Problems checkContainers(const Index& index, const Dictionary& loaded) {
    const std::set<ContainerId> changed = changedContainers(index);
    std::set<ContainerId> uncovered = changed;
    for (const auto& source : loaded.sources()) {
        std::erase_if(uncovered,
                      [&](ContainerId container) { return source->origin.container.value_or(container) == container; });
    }
    Problems found;
    for (const auto& source : loaded.sources()) {
        if (const auto container = source->origin.container;
            container && !changed.contains(*container) && !uncovered.empty()) {
            found.push_back(
                {&problems::foreignContainer, source->file, {toNumber(*container), toNumber(*uncovered.begin())}});
        }
    }
    return found;
}

} // namespace

LearnedDictionary learnFromLogs(const Index& index, const Dictionary& loaded, const std::stop_token& stop) {
    if (!index.has(Capability::Records)) {
        LearnedDictionary implied{.dictionary = loaded};
        index.source().addTables(implied.dictionary);
        return implied;
    }
    LearnedDictionary learned{.dictionary = loaded, .problems = checkContainers(index, loaded)};
    learned.dictionary.add(builtInTables());
    addDictionaryBuilds(index, learned, stop);
    for (const auto& [container, changes] : readDictionaryChanges(index, learned.dictionary, stop)) {
        DictionarySource source =
            followTables(container, changes, learned.dictionary, index.catalogue(), learned.problems);
        if (!source.versions.empty() || !source.segments.empty() || !source.users.empty() || !source.objects.empty()) {
            learned.dictionary.add(std::move(source));
        }
    }
    return learned;
}

} // namespace redoscope
