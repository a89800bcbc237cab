#include "core/model/ddl/ContainerEvidence.h"

#include "core/model/changes/ChangeReader.h"
#include "core/model/index/Cursors.h"

#include <algorithm>
#include <map>

namespace redoscope {
namespace {

constexpr ContainerId firstPluggable{3};
constexpr std::size_t rowsSampledOfTable = 16;
/// One or two tables can fit the rows of strangers by chance.
constexpr std::ptrdiff_t tablesBeyondChance = 3;

struct TableRedo {
    std::vector<ChangeId> sample;
    bool hasDdl = false;
};

struct ContainerRedo {
    ChangeId first = ChangeId::None;
    bool hasUserWork = false;
    /// Those that have the id of a user's table in the source.
    std::map<ObjectId, TableRedo> tables;
};

using RedoByContainer = std::map<ContainerId, ContainerRedo>;

bool isUserTableIn(const DictionarySource& source, const ChangeEntry& change) {
    const TableDefinition* table = nullptr;
    if (const auto found = source.tables.find(change.object); found != source.tables.end()) {
        table = found->second.get();
    } else if (const auto known = source.versions.find(change.object);
               known != source.versions.end() && !known->second.empty()) {
        table = known->second.back().table.get();
    }
    return table != nullptr && isSystemTable(change, table) != true;
}

/// Background processes, which fill the root's AWR tables among others, have no user or are SYS.
bool isWorkOfUser(TransactionId id, const Index& index) {
    if (id == TransactionId::None || index.transactions().flags(id).has(TransactionFlag::Recursive)) {
        return false;
    }
    const TransactionEntry transaction = index.transactions()[id];
    const std::string& user = index.sessions()[transaction.session].user;
    return user.empty() ? transaction.userId.value_or(0) != 0 : user != "SYS";
}

void noteTableChange(TableRedo& table, ChangeId id, ChangeCursor& changes) {
    const Operation operation = changes.operation(id);
    table.hasDdl = table.hasDdl || operation == Operation::Ddl;
    if (table.sample.size() < rowsSampledOfTable && isRowOperation(operation) &&
        !changes.flags(id).hasAny({ChangeFlag::Rollback, ChangeFlag::Folded, ChangeFlag::SegmentOnly})) {
        table.sample.push_back(id);
    }
}

RedoByContainer surveyContainers(const DictionarySource& source, const Index& index) {
    RedoByContainer found;
    std::unordered_map<std::uint64_t, std::pair<ContainerRedo*, TableRedo*>> objects;
    ChangeCursor changes(index.changes());
    TransactionId judged = TransactionId::None;
    for (std::uint32_t row = 0, count = index.changes().size(); row < count; ++row) {
        const ChangeId id{row};
        const ContainerId container = changes.container(id);
        const auto [entry, isNew] =
            objects.try_emplace(std::uint64_t{toNumber(container)} << 32 | toNumber(changes.object(id)));
        auto& [redo, table] = entry->second;
        if (isNew) {
            redo = &found.try_emplace(container, ContainerRedo{id}).first->second;
            table = isUserTableIn(source, index.changes()[id]) ? &redo->tables[changes.object(id)] : nullptr;
        }
        if (!redo->hasUserWork && changes.transaction(id) != judged) {
            judged = changes.transaction(id);
            redo->hasUserWork = isWorkOfUser(judged, index);
        }
        if (table != nullptr) {
            noteTableChange(*table, id, changes);
        }
    }
    return found;
}

/// The CON_UID in the header of the change's record; 0 where there is none.
std::uint32_t containerUidAt(ChangeId id, ChangeReader& reader) {
    constexpr std::size_t uidOffset = 16;
    const Index& index = reader.index();
    const Record* record = index.has(Capability::Records) ? reader.record(index.changes()[id].position) : nullptr;
    return record != nullptr && record->layout().hasContainers() ? record->layout().u32(record->bytes(), uidOffset) : 0;
}

/// What the rows of one object say of the source's definition, from the best to the worst.
enum class TableFit : std::uint8_t {
    /// They fit, and lie in the segment that the table got by a TRUNCATE or MOVE, which is no chance.
    FitsWithSegment,
    Fits,
    /// They show nothing, or a difference that later DDL would explain: more columns, or a newer segment.
    Unsure,
    /// Their segment is older than the source's.
    OlderSegment,
    /// A value cannot be of its column's type.
    Misfit,
};

using TableFits = std::map<ObjectId, TableFit>;

class FitJudge {
public:
    FitJudge(const DictionarySource& source, ChangeReader& reader) : m_reader(reader) {
        for (const auto& [segment, object] : source.segments) {
            m_segments[object] = std::max(m_segments[object], segment);
        }
    }

    TableFits judge(const ContainerRedo& redo, const std::stop_token& stop) {
        TableFits fits;
        for (const auto& [object, table] : redo.tables) {
            std::optional<TableFit> worst;
            for (std::size_t i = 0; i < table.sample.size() && !stop.stop_requested(); ++i) {
                worst = std::max(worst, judge(readNamed(m_reader, table.sample[i])));
            }
            const bool isExplained = table.hasDdl && worst > TableFit::Unsure;
            fits[object] = isExplained ? TableFit::Unsure : worst.value_or(TableFit::Unsure);
        }
        return fits;
    }

private:
    std::optional<TableFit> judge(const NamedChange& change) const {
        if (!change.raw.isWhole() || change.definition == nullptr) {
            return std::nullopt;
        }
        if (change.mismatch) {
            return TableFit::Misfit;
        }
        TableFit fit = TableFit::Fits;
        const ObjectId object = change.raw.entry.object;
        if (const auto stated = m_segments.find(object); stated != m_segments.end() && change.raw.rowId) {
            const DataObjectId logged = change.raw.rowId->dataObject;
            if (logged != stated->second) {
                return logged < stated->second ? TableFit::OlderSegment : TableFit::Unsure;
            }
            fit = toNumber(logged) != toNumber(object) ? TableFit::FitsWithSegment : fit;
        }
        const auto isExtra = [](const NamedColumn& column) { return column.definition == nullptr; };
        return std::ranges::any_of(change.columns, isExtra) ? TableFit::Unsure : fit;
    }

    ChangeReader& m_reader;
    std::unordered_map<ObjectId, DataObjectId> m_segments;
};

bool isFitting(TableFit fit) {
    return fit < TableFit::Unsure;
}

bool fitsBetter(const TableFits& own, const TableFits& rival) {
    const auto count = [](const TableFits& fits, const auto& wanted) {
        return std::ranges::count_if(fits, [&](const auto& entry) { return wanted(entry.second); });
    };
    if (count(own, isFitting) == 0 || count(own, [](TableFit fit) { return fit == TableFit::Misfit; }) > 0 ||
        count(rival, isFitting) > 0) {
        return false;
    }
    if (rival.empty()) { // The source may still be the rival's, with its tables at rest.
        return count(own, isFitting) >= tablesBeyondChance ||
               count(own, [](TableFit fit) { return fit == TableFit::FitsWithSegment; }) > 0;
    }
    return std::ranges::any_of(rival, [&](const auto& entry) {
        const auto same = own.find(entry.first);
        return entry.second == TableFit::Misfit || (entry.second == TableFit::OlderSegment && same != own.end() &&
                                                    same->second == TableFit::FitsWithSegment);
    });
}

std::optional<ContainerId> onlyFitting(const DictionarySource& source, const RedoByContainer& candidates,
                                       const Index& index, const std::stop_token& stop) {
    Dictionary alone;
    alone.add(source);
    ChangeReader reader(index, alone);
    FitJudge judge(source, reader);
    std::map<ContainerId, TableFits> fits;
    for (const auto& [container, redo] : candidates) {
        fits[container] = judge.judge(redo, stop);
    }
    const auto best = std::ranges::find_if(fits, [&](const auto& own) {
        return std::ranges::all_of(
            fits, [&](const auto& rival) { return &rival == &own || fitsBetter(own.second, rival.second); });
    });
    return best != fits.end() ? std::optional(best->first) : std::nullopt;
}

} // namespace

ContainerFinding findContainerOf(const DictionarySource& source, const Index& index, const std::stop_token& stop) {
    using Basis = ContainerFinding::Basis;
    RedoByContainer candidates = surveyContainers(source, index);
    if (candidates.size() == 1 && candidates.contains(ContainerId{})) {
        return {};
    }
    const Dictionary none;
    ChangeReader reader(index, none);
    std::vector<ContainerId> withUid;
    bool mayBeAmongThem = !source.origin.containerUid;
    for (const auto& [container, redo] : candidates) {
        const std::uint32_t uid = containerUidAt(redo.first, reader);
        mayBeAmongThem = mayBeAmongThem || uid == 0;
        if (uid != 0 && uid == (source.origin.containerUid ? source.origin.containerUid : source.origin.databaseId)) {
            withUid.push_back(container);
        }
    }
    if (withUid.size() == 1) {
        return {Basis::Uid, withUid};
    }

    std::erase_if(candidates, [](const auto& entry) {
        return entry.first < firstPluggable && !entry.second.hasUserWork && entry.second.tables.empty();
    });
    ContainerFinding finding{candidates.empty() ? Basis::NoContainers : Basis::Undecided};
    for (const auto& [container, redo] : candidates) {
        finding.containers.push_back(container);
    }
    if (mayBeAmongThem && candidates.size() == 1) {
        finding.basis = Basis::OnlyOne;
    } else if (mayBeAmongThem && index.has(Capability::Records)) {
        if (const auto container = onlyFitting(source, candidates, index, stop)) {
            return {Basis::Tables, {*container}};
        }
    }
    return finding;
}

} // namespace redoscope
