#include "core/model/ddl/DictionaryChanges.h"

#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/Names.h"
#include "core/model/ddl/BuiltInTables.h"
#include "core/model/index/Cursors.h"

#include <algorithm>
#include <set>

namespace redoscope {
namespace {

/// In each of the tables, the object (in USER$, the user) that the row is about.
constexpr ColumnNumber keyColumn = 1;
constexpr ColumnNumber segmentColumn = 2;
constexpr ColumnNumber userNameColumn = 2;

namespace obj {
constexpr ColumnNumber owner = 3, name = 4, type = 7, flags = 14;
enum class Type : std::uint16_t {
    Table = 2,
    Cluster = 3,
    View = 4,
    Sequence = sequenceObjectType,
    TablePartition = 19,
    TableSubpartition = 34
};
} // namespace obj

bool isFollowed(ObjectId table) {
    using namespace built_in;
    return table == tables || table == objects || table == columns || table == users || table == constraints ||
           table == constraintColumns;
}

using RowKey = std::tuple<ContainerId, ObjectId, RowId>;

/// Reads the dictionary changes of one transaction.
class TransactionReader {
public:
    TransactionReader(ChangeReader& reader, const TransactionEntry& transaction,
                      std::map<RowKey, CatalogImage>& seenRows, DictionaryChanges& into)
        : m_reader(reader), m_transaction(transaction), m_seenRows(seenRows), m_into(into),
          m_characterSet(reader.dictionary().characterSet(transaction.container)),
          m_doubtful(transaction.flags.has(TransactionFlag::LostRedo) ||
                     !transaction.flags.has(TransactionFlag::BeginSeen)) {}

    void read() {
        const Index& index = m_reader.index();
        for (std::uint32_t place = 0; place < m_transaction.members.count; ++place) {
            const ChangeId id = index.transactions().member(m_transaction, place);
            const ChangeEntry entry = index.changes()[id];
            if (entry.operation == Operation::Ddl) {
                takeStatement(m_reader.read(id));
            } else if (isFollowed(entry.object) && !entry.isRollback() && !entry.isUndone() &&
                       entry.operation != Operation::Lock) {
                takeChange(m_reader.read(id));
            }
        }
        std::erase_if(m_rows, [](const auto& row) { return !row.second.before && !row.second.after; });
        // Objects first: without supplemental logging, only they tell which table the other rows are about.
        for (const ObjectId table : {built_in::users, built_in::objects, built_in::tables, built_in::columns,
                                     built_in::constraints, built_in::constraintColumns}) {
            for (const auto& [rowTable, row] : m_rows) {
                if (rowTable == table) {
                    file(table, row);
                }
            }
        }
        finish();
    }

private:
    void takeStatement(const Change& change) {
        if (change.entry.object != ObjectId{}) {
            m_statements[change.entry.object] = change.ddl;
        }
    }

    void takeChange(const Change& change) {
        const ChangeEntry& entry = change.entry;
        m_doubtful = m_doubtful || !change.isWhole();
        if (!change.rowId || !isRowOperation(entry.operation)) {
            return;
        }
        const RowKey key{entry.container, entry.object, *change.rowId};
        const bool inserts = entry.operation == Operation::Insert;
        auto place = m_placeOfRow.find(key);
        if (place == m_placeOfRow.end() || inserts) {
            const auto empty = std::optional(CatalogImage(m_characterSet));
            m_rows.push_back({entry.object, {inserts ? std::nullopt : empty, empty}});
            place = m_placeOfRow.insert_or_assign(key, m_rows.size() - 1).first;
        }
        RowEdit& row = m_rows[place->second].second;
        // An update logs only what it sets. An earlier change of the same row may have told the rest.
        CatalogImage& seen = m_seenRows[key];
        if (inserts) {
            seen = {};
        }
        for (std::optional<CatalogImage>* image : {&row.before, &row.after}) {
            if (*image) {
                (*image)->fillFrom(change.before);
                (*image)->fillFrom(change.supplemental);
                (*image)->fillFrom(seen);
            }
        }
        if (entry.operation == Operation::Delete || !row.after) {
            row.after.reset();
            m_seenRows.erase(key);
            m_placeOfRow.erase(place);
        } else {
            row.after->overwriteFrom(change.after);
            seen = *row.after;
        }
    }

    void file(ObjectId table, const RowEdit& row) {
        if (table == built_in::users) {
            const auto id = row.either().number<std::uint32_t>(keyColumn);
            if (const auto name = row.either().text(userNameColumn); id && name) {
                m_into.users[*id] = *name;
            }
        } else if (table == built_in::objects) {
            fileObject(row);
        } else if (TableEdit* edit = editFor(row, table)) {
            if (table == built_in::tables) {
                fileTableRow(edit->table, row);
            } else if (table == built_in::columns) {
                edit->columns.push_back(row);
            } else {
                (table == built_in::constraints ? edit->constraints : edit->constraintColumns).push_back(row);
            }
        }
    }

    static void fileTableRow(std::optional<RowEdit>& filed, const RowEdit& row) {
        // An update that comes with the creation or the drop of a table is that of another, such as its parent.
        if (filed && !(filed->before && filed->after) && row.before && row.after) {
            return;
        }
        // A row that is deleted and inserted again neither drops the table nor creates it.
        filed = RowEdit{filed && !filed->after ? filed->before : row.before, row.after};
    }

    void fileObject(const RowEdit& row) {
        const auto typeOf = [](const std::optional<CatalogImage>& image) {
            return image ? image->number<obj::Type>(obj::type) : std::nullopt;
        };
        // An update that does not log the id is taken for that of the statement's object only if the name agrees.
        auto id = row.either().number<ObjectId>(keyColumn);
        if (!id && row.before && m_statements.size() == 1 &&
            (row.before->text(obj::name) == statementName() || row.either().text(obj::name) == statementName())) {
            id = m_statements.begin()->first;
        }
        if (!id) {
            return;
        }
        const auto type = typeOf(row.after) == obj::Type::Table || !row.before ? typeOf(row.after) : typeOf(row.before);
        const std::string name = row.either().text(obj::name).value_or("");
        if (row.either().number<obj::Type>(obj::type) == obj::Type::Sequence) {
            fileSequence(row.either(), *id);
            return;
        }
        if (type == obj::Type::TablePartition || type == obj::Type::TableSubpartition) {
            m_into.parts[*id] = {m_transaction.lastScn, ownerOf(row.either(), *id), name};
        } else if (const auto table = tableInGeneratedName(name)) {
            m_into.parts[*id] = {.table = table};
            return;
        } else if (type.value_or(obj::Type::Table) == obj::Type::Table) {
            TableEdit& edit = m_edits[*id];
            // A rename can be a delete and an insert, so each side is filled in by itself.
            if (row.before && typeOf(row.before).value_or(obj::Type::Table) == obj::Type::Table) {
                edit.nameBefore = row.before->text(obj::name).value_or("");
            }
            if (row.after && typeOf(row.after).value_or(obj::Type::Table) == obj::Type::Table) {
                edit.nameAfter = row.after->text(obj::name).value_or("");
            }
            edit.owner = ownerOf(row.either(), *id);
            edit.oracleMaintained =
                marksOracleMaintained(Flags<CatalogRows::ObjectFlag>(row.either().bits(obj::flags).value_or(0)));
        } else {
            m_aboutView = m_aboutView || type == obj::Type::View || type == obj::Type::Cluster;
            return;
        }
        noteSegments(row, *id);
    }

    void fileSequence(const CatalogImage& object, ObjectId id) {
        if (auto name = object.text(obj::name)) {
            m_into.sequences[id] = {ObjectKind::Sequence, ownerOf(object, id), std::move(*name)};
        }
    }

    void noteSegments(const RowEdit& row, ObjectId object) {
        for (const std::optional<CatalogImage>* image : {&row.before, &row.after}) {
            if (const auto segment = *image ? (*image)->number<DataObjectId>(segmentColumn) : std::nullopt) {
                ObjectId& holder = m_into.segments.try_emplace(*segment, object).first->second;
                holder = holder == object ? object : ObjectId{};
            }
        }
    }

    /// The rows of these tables are stored in clusters, and so do not hold the id of their object.
    TableEdit* editFor(const RowEdit& row, ObjectId table) {
        if (const auto id = row.either().number<ObjectId>(keyColumn)) {
            return &m_edits[*id];
        }
        if (m_aboutView) {
            return nullptr;
        }
        // A row that is put with the wrong table does not fit its definition, and is noticed then.
        if (m_statements.size() == 1 && (m_edits.empty() || m_edits.contains(m_statements.begin()->first))) {
            return &m_edits[m_statements.begin()->first];
        }
        if (m_edits.size() == 1) {
            return &m_edits.begin()->second;
        }
        m_unplacedColumns =
            m_unplacedColumns || (table == built_in::columns && TableEdit{.columns = {row}}.changesDefinition());
        return nullptr;
    }

    std::string statementName() const {
        return databaseText(m_statements.begin()->second.objectName, m_transaction.container, m_reader.dictionary());
    }

    std::string ownerOf(const CatalogImage& object, ObjectId id) {
        const Dictionary& known = m_reader.dictionary();
        const auto user = object.number<std::uint32_t>(obj::owner);
        std::string name =
            user ? known.userName(m_transaction.container, *user, m_transaction.lastScn).value_or("") : "";
        if (name.empty() && user && m_into.users.contains(*user)) {
            name = m_into.users.at(*user);
        }
        if (name.empty() && m_statements.contains(id)) {
            name = databaseText(m_statements.at(id).owner, m_transaction.container, known);
        }
        if (name.empty() && user && user == m_transaction.userId) {
            name = userOf(m_transaction, m_reader.index(), known);
        }
        if (user && !name.empty()) {
            m_into.users[*user] = name;
        }
        return name;
    }

    void finish() {
        for (auto& [id, edit] : m_edits) {
            edit.scn = m_transaction.lastScn;
            edit.record = m_transaction.lastRecord;
            edit.creates = edit.table && !edit.table->before;
            edit.drops = edit.table && !edit.table->after;
            if (const auto statement = m_statements.find(id);
                statement != m_statements.end() && edit.creates && edit.nameAfter.empty()) {
                edit.nameAfter =
                    databaseText(statement->second.objectName, m_transaction.container, m_reader.dictionary());
            }
            const bool changesDefinition = edit.changesDefinition();
            edit.doubtful = (m_doubtful && changesDefinition) || m_unplacedColumns;
            if (changesDefinition || m_unplacedColumns || edit.changesColumnRules()) {
                m_into.tables[id].push_back(std::move(edit));
            }
        }
    }

    ChangeReader& m_reader;
    const TransactionEntry& m_transaction;
    std::map<RowKey, CatalogImage>& m_seenRows;
    DictionaryChanges& m_into;
    CharacterSetId m_characterSet;
    bool m_doubtful;

    std::map<ObjectId, DdlStatement> m_statements;
    std::vector<std::pair<ObjectId, RowEdit>> m_rows;
    std::map<RowKey, std::size_t> m_placeOfRow;
    std::map<ObjectId, TableEdit> m_edits;
    /// A view or a cluster has rows in COL$ too.
    bool m_aboutView = false;
    bool m_unplacedColumns = false;
};

} // namespace

std::map<ContainerId, DictionaryChanges> readDictionaryChanges(const Index& index, const Dictionary& known,
                                                               const std::stop_token& stop) {
    ChangeCursor changes(index.changes());
    std::set<TransactionId> touching;
    for (std::uint32_t row = 0, count = index.changes().size(); row < count; ++row) {
        if (isFollowed(changes.object(ChangeId{row}))) {
            touching.insert(changes.transaction(ChangeId{row}));
        }
    }
    ChangeReader reader(index, known);
    std::map<RowKey, CatalogImage> seenRows;
    std::map<ContainerId, DictionaryChanges> found;
    const TransactionTable& transactions = index.transactions();
    for (std::uint32_t place = 0; place < transactions.settledCount() && !touching.empty() && !stop.stop_requested();
         ++place) {
        const TransactionId id = transactions.settled(place);
        if (touching.erase(id) > 0 && transactions[id].outcome == Outcome::Committed) {
            const TransactionEntry transaction = transactions[id];
            TransactionReader(reader, transaction, seenRows, found[transaction.container]).read();
        }
    }
    return found;
}

} // namespace redoscope
