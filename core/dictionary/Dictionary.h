#pragma once

#include "core/base/Problem.h"
#include "core/dictionary/TableDefinition.h"

#include <functional>
#include <memory>
#include <unordered_map>

namespace redoscope {

/// What a dictionary says of the database that it was taken from. Sources leave out what they do not know.
struct DictionaryOrigin {
    /// Without one, the definitions apply in every container, until fitDictionary() has found theirs.
    std::optional<ContainerId> container;
    /// The DBID of the database, or of the pluggable database.
    std::optional<std::uint32_t> databaseId;
    std::optional<std::uint32_t> activationId;
    std::optional<std::uint32_t> resetlogsId;
    /// The SCN at which the definitions were read.
    std::optional<Scn> scn;
    CharacterSetId characterSet = CharacterSetId::Unknown;
    CharacterSetId nationalCharacterSet = CharacterSetId::Unknown;
    /// DBTIMEZONE
    std::string timeZone;
    std::string databaseName;
    std::string containerName;
    /// CON_UID, which unlike CON_ID stays the same when a pluggable database is moved.
    std::optional<std::uint32_t> containerUid;
    /// The redo threads that were open. The logs of one thread do not show that a cluster has others.
    std::vector<std::uint16_t> threads;

    bool namesDatabase() const { return databaseId || activationId || resetlogsId; }

    bool operator==(const DictionaryOrigin&) const = default;
};

enum class ObjectKind : std::uint8_t { Table, Index, Lob, Cluster, Sequence };

/// The name of a partition, an index, a LOB segment, an overflow segment, a cluster or a sequence.
struct NamedObject {
    /// A partition has the kind of the object that it is a part of.
    ObjectKind kind = ObjectKind::Table;
    std::string owner;
    std::string name;
    /// The name of the partition or subpartition; empty for the whole object.
    std::string partition;
    /// The table that it belongs to.
    std::optional<ObjectId> table;
    /// The column whose values a LOB segment holds, or 0.
    ColumnNumber lobColumn = 0;

    bool operator==(const NamedObject&) const = default;
};

/// A definition that is known to hold from one SCN up to, but not including, another.
struct TableVersion {
    Scn from{};
    Scn until = infiniteScn;
    std::shared_ptr<const TableDefinition> table;
};

/// Which source wins where several know an object; later ones here win.
enum class Precedence : std::uint8_t {
    BuiltIn,  ///< Our built-in layouts of the system tables.
    Snapshot, ///< A database's dictionary at one moment.
    Followed, ///< Worked out from the dictionary's changes in the logs.
    User,     ///< Typed in.
};

/// The definitions from one file, or from one pair of files.
struct DictionarySource {
    std::string file;
    /// The kind of file, such as "OpenLogReplicator checkpoint". A dictionary file stores its English text.
    Message kind;
    DictionaryOrigin origin;
    Precedence precedence = Precedence::Snapshot;
    /// Each definition is listed under the id of its table, and again under that of each partition.
    std::unordered_map<ObjectId, std::shared_ptr<const TableDefinition>> tables;
    /// Oldest first. A version that covers an SCN wins over the `tables` of any source, unless those are typed in.
    std::unordered_map<ObjectId, std::vector<TableVersion>> versions;
    /// For redo that names only the segment. Segments that several tables share are left out.
    std::unordered_map<DataObjectId, ObjectId> segments;
    std::unordered_map<std::uint32_t, std::string> users;
    std::unordered_map<ObjectId, NamedObject> objects;
    /// Where the definitions first came from, if `file` is a saved copy.
    std::string originalFile;
};

/// What the user says where the sources are silent. It never overrides what one of them states.
struct DictionaryChoices {
    CharacterSetId characterSet = CharacterSetId::Unknown;
    CharacterSetId nationalCharacterSet = CharacterSetId::Unknown;
    std::optional<ContainerId> container;
    /// The encoding of the files, such as GB18030. Without one, a byte-order mark decides, or else they are UTF-8.
    std::string encoding;

    bool operator==(const DictionaryChoices&) const = default;
};

/// Names and types from any number of sources. Copies are cheap, and a const one can be shared between threads.
class Dictionary {
public:
    /// These three can change the definitions of all sources, since one may state the character sets of another.
    void add(DictionarySource source);
    void replace(std::size_t place, DictionarySource source);
    void choose(const DictionaryChoices& choices);

    /// Among sources of equal precedence, the one taken last before the SCN wins, else the one taken first after
    /// it, else the one added last. The pointer lives as long as any unchanged copy of this dictionary.
    const TableDefinition* table(ContainerId container, ObjectId object, Scn scn) const;
    std::optional<ObjectId> objectOfSegment(ContainerId container, DataObjectId segment, Scn scn) const;
    std::optional<std::string> userName(ContainerId container, std::uint32_t userId, Scn scn) const;
    /// The database character set, in which DDL and login names are written.
    CharacterSetId characterSet(ContainerId container) const;
    CharacterSetId nationalCharacterSet(ContainerId container) const;

    /// The sources, completed with the container and the character sets that they lacked, where those are known.
    const std::vector<std::shared_ptr<const DictionarySource>>& sources() const { return m_sources; }
    /// One of sources() as it was added.
    const DictionarySource& given(std::size_t place) const { return *m_given[place].source; }

    const DictionaryChoices& choices() const { return m_choices; }
    /// A warning for each character set that was chosen in vain, because a source states another.
    Problems contradictions() const;

private:
    struct Given {
        std::shared_ptr<const DictionarySource> source;
        /// What the source states about its database, and what its entry in m_sources was completed with.
        DictionaryChoices stated;
        std::optional<DictionaryChoices> applied;
    };

    CharacterSetId knownSet(CharacterSetId DictionaryChoices::* set, std::optional<ContainerId> container) const;
    void complete();

    DictionaryChoices m_choices;
    std::vector<Given> m_given;
    std::vector<std::shared_ptr<const DictionarySource>> m_sources;
};

/// Puts in the place of each definition what `edit` gives for it, unless that is nothing. Partitions go on sharing the
/// definition of their table.
void editTables(DictionarySource& source,
                const std::function<std::optional<TableDefinition>(ObjectId, const TableDefinition&)>& edit);

} // namespace redoscope
