#include "core/model/changes/UnseenChanges.h"

#include "core/dictionary/TableListing.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/Names.h"
#include "core/redo/vectors/DdlText.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace redoscope {
namespace {

constexpr ProblemKind unlistedIndexOrganized{"index_organized", Severity::Warning,
                                             msg("changes to object {0} are not listed: it seems to be an "
                                                 "index-organized table, whose rows can be read only with "
                                                 "supplemental logging")};

using ObjectInContainer = std::pair<ContainerId, ObjectId>;

bool isOfContainer(const DictionarySource& source, ContainerId container) {
    return source.origin.container.value_or(container) == container;
}

bool hasOraclesName(const std::string& owner, const std::string& name) {
    const TableDefinition named{owner, name};
    // The journal of an online index build is an index-organized table in the user's schema.
    return name.starts_with("SYS_JOURNAL_") || isSystemTable({}, &named).value_or(false);
}

/// Where a source has no names for a table's other segments, any of them is taken for its index.
bool isTiedToItsIndex(const ListedTable& listed) {
    return std::ranges::any_of(listed.otherObjects, [&](ObjectId object) {
        const auto named = listed.source->objects.find(object);
        return named == listed.source->objects.end() || named->second.kind == ObjectKind::Index;
    });
}

/// Whether the dictionary shows an index-organized table of a user, but not under which object its rows are logged.
bool hasUntiedTable(const Dictionary& dictionary, ContainerId container) {
    const auto isUntied = [&](const ListedTable& listed) {
        return listed.table->indexOrganized && isOfContainer(*listed.source, container) && !isTiedToItsIndex(listed) &&
               !isSystemTable({}, listed.table).value_or(false);
    };
    const auto hasStrayOverflow = [&](const auto& source) {
        return isOfContainer(*source, container) && std::ranges::any_of(source->objects, [&](const auto& entry) {
                   const NamedObject& object = entry.second;
                   return object.name.starts_with("SYS_IOT_OVER_") && !source->tables.contains(entry.first) &&
                          !hasOraclesName(object.owner, object.name);
               });
    };
    return std::ranges::any_of(listTables(dictionary), isUntied) ||
           std::ranges::any_of(dictionary.sources(), hasStrayOverflow);
}

class UnseenChangeJudge {
public:
    UnseenChangeJudge(const Index& index, const Dictionary& dictionary) : m_index(index), m_dictionary(dictionary) {}

    Problems run() {
        std::map<ObjectInContainer, Changed> changed;
        const Column<UnseenLeafChange>& unseen = m_index.unseenLeafChanges();
        for (std::uint32_t place = 0; place < unseen.size(); ++place) {
            const UnseenLeafChange change = unseen[place];
            const TransactionEntry transaction = m_index.transactions()[change.transaction];
            if (transaction.outcome != Outcome::RolledBack && isOfUser(change, transaction)) {
                Changed& object =
                    changed.try_emplace({change.container, change.object}, Changed{transaction.firstScn}).first->second;
                object.certain = object.certain || change.evidence == UnseenLeafChange::Evidence::Certain;
            }
        }
        Problems found;
        for (const auto& [object, how] : changed) {
            if (how.certain || isShownIndexOrganized(object, how.scn)) {
                found.push_back({&unlistedIndexOrganized, "", {toNumber(object.second)}});
            }
        }
        return found;
    }

private:
    struct Changed {
        Scn scn{};
        bool certain = false;
    };

    const NamedObject* nameOf(ObjectInContainer object) const {
        for (const auto& source : m_dictionary.sources()) {
            const auto found = source->objects.find(object.second);
            if (found != source->objects.end() && isOfContainer(*source, object.first)) {
                return &found->second;
            }
        }
        return nullptr;
    }

    /// The table that the object is, or that it is an index of.
    const TableDefinition* tableBehind(ObjectInContainer object, Scn scn) const {
        if (const TableDefinition* table = m_dictionary.table(object.first, object.second, scn)) {
            return table;
        }
        const NamedObject* named = nameOf(object);
        return named != nullptr && named->table ? m_dictionary.table(object.first, *named->table, scn) : nullptr;
    }

    bool isOfUser(const UnseenLeafChange& change, const TransactionEntry& transaction) const {
        const ObjectInContainer object{change.container, change.object};
        if (const TableDefinition* table = tableBehind(object, transaction.firstScn)) {
            return !isSystemTable({}, table).value_or(false) && !hasOraclesName(table->owner, table->name);
        }
        if (const NamedObject* named = nameOf(object); named != nullptr && !named->owner.empty()) {
            return !hasOraclesName(named->owner, named->name);
        }
        // Background processes run as SYS, whose id is 0, and keep index-organized tables of their own.
        const OracleSession& session = m_index.sessions()[transaction.session];
        const bool background =
            transaction.userId == 0U && (session.user.empty() || session.program.starts_with("oracle@") ||
                                         session.program.starts_with("ORACLE.EXE"));
        return !background && !transaction.flags.hasAny({TransactionFlag::Recursive, TransactionFlag::Ddl});
    }

    bool isShownIndexOrganized(ObjectInContainer object, Scn scn) {
        if (const TableDefinition* table = tableBehind(object, scn)) {
            return table->indexOrganized;
        }
        if (const NamedObject* named = nameOf(object); named != nullptr && named->name.starts_with("SYS_IOT_TOP_")) {
            return true;
        }
        const auto [untied, isNew] = m_hasUntiedTable.try_emplace(object.first);
        if (isNew) {
            untied->second = hasUntiedTable(m_dictionary, object.first);
        }
        if (untied->second) {
            return true;
        }
        readChanges();
        return m_creatingContainers.contains(object.first) || m_objectsWithRows.contains(object);
    }

    void readChanges() {
        if (std::exchange(m_changesAreRead, true)) {
            return;
        }
        const ChangeTable& changes = m_index.changes();
        ChangeReader reader(m_index, m_dictionary);
        for (std::uint32_t number = 0; number < changes.size(); ++number) {
            const ChangeEntry entry = changes[ChangeId{number}];
            if (isRowOperation(entry.operation) && !entry.flags.has(ChangeFlag::SegmentOnly)) {
                m_objectsWithRows.insert({entry.container, entry.object});
            } else if (entry.operation == Operation::Ddl && !isSystemChange(entry, m_index, m_dictionary) &&
                       declaresIndexOrganized(reader.read(ChangeId{number}).ddl.text)) {
                m_creatingContainers.insert(entry.container);
            }
        }
    }

    const Index& m_index;
    const Dictionary& m_dictionary;
    std::map<ContainerId, bool> m_hasUntiedTable;
    bool m_changesAreRead = false;
    /// The containers in which DDL makes an index-organized table.
    std::set<ContainerId> m_creatingContainers;
    /// An index that has rows at some time, as when supplemental logging is switched on, is a table's storage.
    std::set<ObjectInContainer> m_objectsWithRows;
};

} // namespace

Problems unseenIndexOrganized(const Index& index, const Dictionary& dictionary) {
    return UnseenChangeJudge(index, dictionary).run();
}

} // namespace redoscope
