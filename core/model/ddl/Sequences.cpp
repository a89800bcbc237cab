#include "core/model/ddl/Sequences.h"

#include "core/dictionary/OracleNames.h"
#include "core/model/changes/TableCache.h"
#include "core/model/ddl/CatalogImage.h"
#include "core/model/index/Cursors.h"

#include <algorithm>

namespace redoscope {
namespace {

namespace seq {
constexpr ColumnNumber id = 1, increment = 2, cycle = 5, order = 6, highWater = 8, audit = 9;
/// The id of SEQ$ depends on the release that created the database, but it is among the first tables.
constexpr ObjectId idLimit{200};
} // namespace seq

/// What one change tells of a row of SEQ$. A value that is not logged is empty.
struct SequenceRow {
    std::optional<ObjectId> id;
    std::string highWaterBefore;
    std::string highWater;
};

SequenceRow sequenceRowByNames(const NamedChange& change) {
    const auto textOf = [](const Cell& cell) { return cell.value.decoded() ? cell.value.text : std::string(); };
    SequenceRow row;
    for (const NamedColumn& column : change.columns) {
        if (column.name == "OBJ#") {
            const auto id = parseInteger<std::uint32_t>(textOf(column.written ? column.after : column.oldValue()));
            row.id = id ? std::optional(ObjectId{*id}) : std::nullopt;
        } else if (column.name == "HIGHWATER") {
            row.highWaterBefore = textOf(column.oldValue());
            row.highWater = textOf(column.newValue());
        }
    }
    return row;
}

/// Without a dictionary, SEQ$ is known by its rows: Oracle sets all of these columns each time, of which the last holds
/// a letter or a dash for each audit option.
std::optional<SequenceRow> sequenceRowByShape(const Change& change) {
    CatalogImage before;
    before.fillFrom(change.before);
    before.fillFrom(change.supplemental);
    CatalogImage row = before;
    row.overwriteFrom(change.after);

    const std::string audit = row.text(seq::audit).value_or("");
    bool fits = !audit.empty() && audit.find_first_not_of("-AS") == std::string::npos &&
                row.number<unsigned>(seq::cycle).value_or(2) <= 1 && row.number<unsigned>(seq::order).value_or(2) <= 1;
    for (ColumnNumber column = seq::increment; column <= seq::highWater; ++column) {
        fits = fits && !row.decimal(column).empty();
    }
    if (!fits) {
        return std::nullopt;
    }
    return SequenceRow{row.number<ObjectId>(seq::id), before.decimal(seq::highWater), row.decimal(seq::highWater)};
}

class SequenceTracker {
public:
    SequenceTracker(ChangeReader& reader, ContainerId container) : m_reader(reader), m_container(container) {}

    void take(ChangeId id, const TableDefinition* table, ObjectId object) {
        const bool mayBeIt = table != nullptr ? table->name == "SEQ$" && (table->owner == "SYS" || table->owner.empty())
                                              : object < seq::idLimit && m_misfits[object] < mostMisfits;
        if (!mayBeIt) {
            return;
        }
        NamedChange change = readNamed(m_reader, id);
        if (table != nullptr && !table->columns.empty()) {
            note(change.raw, sequenceRowByNames(change));
        } else if (const auto row = sequenceRowByShape(change.raw)) {
            m_misfits.erase(object);
            note(change.raw, *row);
        } else if (table != nullptr) {
            note(change.raw, {});
        } else {
            ++m_misfits[object];
        }
        m_reader.recycle(std::move(change));
    }

    std::vector<SequenceAdvance> advances() const {
        std::map<Message, const Tracked*> byName;
        for (const auto& [key, sequence] : m_sequences) {
            const NamedObject* named = sequence.id ? find(*sequence.id) : nullptr;
            if (sequence.advancedBy && (named == nullptr || !isOracleSchema(named->owner))) {
                const Tracked*& latest = byName[nameOf(sequence, named)];
                latest = latest == nullptr || latest->advancedBy < sequence.advancedBy ? &sequence : latest;
            }
        }
        std::vector<SequenceAdvance> result;
        result.reserve(byName.size());
        for (const auto& [name, sequence] : byName) {
            result.push_back({name, sequence->highWater});
        }
        return result;
    }

private:
    /// An unnamed table with so many other rows in a run is not SEQ$, and is read no further.
    static constexpr int mostMisfits = 64;

    struct Tracked {
        std::optional<RowId> rowId;
        std::optional<ObjectId> id;
        std::optional<ChangeId> advancedBy;
        std::string highWater;
    };

    /// An update has the sequence's id only under supplemental logging, so the ROWID ties it to other changes.
    void note(const Change& change, const SequenceRow& row) {
        Tracked& sequence = m_sequences[{change.rowId, change.rowId ? std::nullopt : row.id}];
        if (change.entry.operation != Operation::Update) {
            sequence = {}; // A sequence that is dropped no longer matters, and a new one can take its row.
        }
        sequence.rowId = change.rowId;
        sequence.id = row.id ? row.id : sequence.id;
        // A grant or an audit option writes the row too.
        const bool unmoved = !row.highWater.empty() && row.highWater == row.highWaterBefore;
        if (change.entry.operation == Operation::Update && !unmoved) {
            sequence.advancedBy = change.id;
            sequence.highWater = row.highWater;
        }
    }

    const NamedObject* find(ObjectId id) const {
        const NamedObject* named = nullptr;
        for (const auto& source : m_reader.dictionary().sources()) {
            const auto found = source->objects.find(id);
            if (found != source->objects.end() && found->second.kind == ObjectKind::Sequence &&
                source->origin.container.value_or(m_container) == m_container &&
                (named == nullptr || !found->second.owner.empty())) {
                named = &found->second;
            }
        }
        return named;
    }

    static Message nameOf(const Tracked& sequence, const NamedObject* named) {
        if (named != nullptr) {
            return TableName{named->owner, named->name}.display();
        }
        if (sequence.id) {
            return "OBJ# " + std::to_string(toNumber(*sequence.id));
        }
        return sequence.rowId ? msg("SYS.SEQ$ row {0}", toString(*sequence.rowId)) : "SYS.SEQ$";
    }

    ChangeReader& m_reader;
    ContainerId m_container;
    std::map<ObjectId, int> m_misfits;
    std::map<std::pair<std::optional<RowId>, std::optional<ObjectId>>, Tracked> m_sequences;
};

} // namespace

std::vector<SequenceAdvance> sequencesAdvanced(ChangeReader& reader, ContainerId container, Scn first, Scn last) {
    const Index& index = reader.index();
    ChangeCursor changes(index.changes());
    TableCache tables(index, reader.dictionary());
    SequenceTracker tracker(reader, container);
    for (std::uint32_t row = 0, count = index.changes().size(); row < count; ++row) {
        const ChangeId id{row};
        const Scn scn = changes.scn(id);
        if (scn >= first && scn <= last && changes.container(id) == container &&
            isRowOperation(changes.operation(id)) &&
            !changes.flags(id).hasAny({ChangeFlag::Rollback, ChangeFlag::Undone, ChangeFlag::SegmentOnly})) {
            tracker.take(id, tables.of(id, changes).table, changes.object(id));
        }
    }
    return tracker.advances();
}

} // namespace redoscope
