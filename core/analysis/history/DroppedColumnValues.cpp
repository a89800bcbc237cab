#include "core/analysis/history/DroppedColumnValues.h"

#include "core/analysis/history/DroppedColumnProblems.h"
#include "core/analysis/history/RedoLosses.h"
#include "core/model/changes/LaterPieces.h"
#include "core/model/changes/RemovalReader.h"
#include "core/model/index/Cursors.h"

#include <algorithm>
#include <numeric>

namespace redoscope {
namespace {

struct SeenRemoval {
    std::uint32_t place = 0;
    RowId piece;
    std::optional<RowId> row;
    /// Those of a piece that is not a head, if the logs show them.
    std::optional<RowFlags> flags;
    std::uint32_t size = 0;
    std::uint8_t position = 0;
    bool fitsType = true;
    bool isRollback = false;
    bool mayBeCut = false;
    /// It was taken back, or it is the rest of a value whose row has an entry already.
    bool isSurplus = false;
};

class RemovalJudge {
public:
    RemovalJudge(ChangeReader& reader, const RemovalClaim& claim)
        : m_reader(reader), m_index(reader.index()), m_claim(claim), m_drop(claim.drop), m_losses(m_index),
          m_keyColumns(claim.table != nullptr ? claim.table->clusterKeyColumns : 0) {}

    Result<DroppedColumn> judge() {
        readAll();
        discardUndone();
        if (m_seen.empty()) {
            return m_unread > 0 ? failure(problems::dropNotRead, {}, {m_claim.name, m_unreadCause})
                                : failure(problems::noDroppedValues, {}, {m_claim.name});
        }
        findRows();
        const Message doubt = findDoubt();
        if (!doubt.empty()) {
            return failure(problems::dropAmbiguous, {}, {m_claim.name, doubt});
        }
        return result();
    }

private:
    ColumnRemoval entryOf(const SeenRemoval& seen) const { return m_index.columnRemovals()[seen.place]; }
    bool isSupposed() const { return !m_drop.isFollowed && m_drop.ddl == ChangeId::None; }
    bool isAlone() const { return m_drop.columns.size() == 1; }

    /// The rows of a cluster do not store its key.
    std::optional<int> positionOf(const FollowedColumn& column) const {
        const bool isKnown = column.number > m_keyColumns && (m_keyColumns > 0 || !m_sharesBlocks);
        return isKnown ? std::optional(column.number - m_keyColumns - 1) : std::nullopt;
    }

    void noteUnread(const Message& cause) { m_unreadCause = m_unread++ == 0 ? cause : m_unreadCause; }

    void readAll() {
        const TransactionId own =
            m_drop.ddl != ChangeId::None ? m_index.changes().transaction(m_drop.ddl) : TransactionId::None;
        m_seen.reserve(m_claim.removals.size());
        for (const std::uint32_t place : m_claim.removals) {
            const ColumnRemoval removal = m_index.columnRemovals()[place];
            const auto read = readRemoval(m_reader, place);
            if (!read) {
                noteUnread(read.error());
            } else if (m_index.transactions().outcome(removal.transaction) != Outcome::Committed &&
                       removal.transaction != own && !isSupposed()) {
                // This can be a failed attempt to drop another column.
                noteUnread(msg("the end of its transaction is not in the logs"));
            } else {
                m_seen.push_back({.place = place,
                                  .piece = read->piece,
                                  .row = read->piece,
                                  .size = static_cast<std::uint32_t>(read->bytes.size()),
                                  .position = removal.position,
                                  .fitsType = fitsType(read->bytes),
                                  .isRollback = read->rollback});
                m_sharesBlocks = m_sharesBlocks || read->table != 0;
                m_transactions.insert(removal.transaction);
            }
        }
    }

    bool fitsType(Bytes stored) const {
        const ColumnType& type = m_claim.column.definition.type;
        if (stored.empty() || type.dataType == DataType::Unknown || type.encrypted) {
            return true;
        }
        if (looksLikeLobLocator(stored)) {
            return type.holdsLocator() || !parseLobLocator(stored);
        }
        return decodeValue(stored, type).fault != ValueFault::Malformed;
    }

    /// An 11.14 names only its piece. Earlier changes can show that this is not the head of its row.
    void findRows() {
        const Scn begin = entryOf(m_seen.front()).scn;
        LaterPieces pieces(m_reader);
        ChangeCursor changes(m_index.changes());
        for (std::uint32_t row = 0, count = m_index.changes().size(); row < count; ++row) {
            const ChangeId id{row};
            if (changes.scn(id) > begin) {
                break;
            }
            if (m_claim.objects.contains({changes.container(id), changes.object(id)}) &&
                !changes.flags(id).hasAny({ChangeFlag::Rollback, ChangeFlag::Undone}) &&
                m_index.transactions().outcome(changes.transaction(id)) != Outcome::RolledBack) {
                pieces.follow(id);
                m_lastOtherWork = changes.scn(id);
            }
        }
        for (SeenRemoval& seen : m_seen) {
            const LaterPieces::Known* piece = pieces.find(seen.piece);
            if (piece == nullptr) {
                continue;
            }
            seen.row.reset();
            if (!pieces.isInDoubt(*piece) && !m_losses.isBetween(m_index.changes().scn(piece->change), begin)) {
                seen.row = piece->row;
                seen.flags = piece->flags;
            }
        }
    }

    /// Empty if the values are the column's. Then only those are left.
    Message findDoubt() {
        if (m_claim.table != nullptr && m_claim.table->indexOrganized) {
            return msg("the table is index-organized");
        }
        if (m_repeatsPiece) {
            return msg("a row lost more values than the columns that are known to have been dropped");
        }
        if (Message doubt = isAlone() ? placeSingleColumn() : placeAmongSeveral(); !doubt.empty()) {
            return doubt;
        }
        markCutValues();
        std::erase_if(m_seen, [](const SeenRemoval& seen) { return seen.isSurplus; });
        const auto misfits = [](const SeenRemoval& seen) { return !seen.fitsType && !seen.mayBeCut; };
        return std::ranges::any_of(m_seen, misfits)
                   ? msg("a value cannot be of its type; load a dictionary from just before the drop")
                   : Message();
    }

    /// Takes out each rollback together with its removal, and notes whether a piece still loses a column twice.
    void discardUndone() {
        const auto keyOf = [this](std::uint32_t place) {
            return std::pair(m_seen[place].piece, isAlone() ? 0 : m_seen[place].position);
        };
        BulkVector<std::uint32_t> order(m_seen.size());
        std::iota(order.begin(), order.end(), 0U);
        std::ranges::sort(order, {}, [&](std::uint32_t place) { return std::pair(keyOf(place), place); });
        std::optional<std::uint32_t> standing;
        for (const std::uint32_t place : order) {
            SeenRemoval& seen = m_seen[place];
            const bool follows = standing && keyOf(*standing) == keyOf(place);
            if (seen.isRollback && follows && m_seen[*standing].position == seen.position) {
                m_seen[*standing].isSurplus = true;
                standing.reset();
            } else if (!seen.isRollback) {
                m_repeatsPiece = m_repeatsPiece || follows;
                standing = place;
            }
        }
        std::erase_if(m_seen, [](const SeenRemoval& seen) { return seen.isSurplus || seen.isRollback; });
    }

    static bool lacksFirstColumn(const SeenRemoval& seen) { return seen.flags && !seen.flags->has(RowFlag::First); }

    /// The position counts within a piece, so in a later piece of a chained row it is lower than the column's.
    Message placeSingleColumn() {
        constexpr int mostColumnsInPiece = 255;
        const std::optional<int> known = positionOf(m_claim.column);
        if (!known && isSupposed()) {
            return msg("the DDL is not in the logs, and no dictionary tells the column's position");
        }
        m_position = known.value_or(std::ranges::max(m_seen, {}, &SeenRemoval::position).position);
        const auto isInPlace = [&](const SeenRemoval& seen) { return seen.position == m_position; };
        // Had another column gone too, each row that stores both would have lost two values.
        const bool isWide = m_claim.table != nullptr && std::ssize(m_claim.table->columns) > mostColumnsInPiece;
        const bool isOnlyOne = m_drop.isFollowed || isWide || std::ranges::any_of(m_seen, isInPlace);
        // With missing redo, the earlier transactions can be those of another drop.
        const bool takesLower = !isSupposed() && isOnlyOne && (m_transactions.size() == 1 || !hasGapAmongRemovals());
        for (SeenRemoval& seen : m_seen) {
            if (isInPlace(seen)) {
                continue;
            }
            const bool isLaterPiece = seen.flags ? lacksFirstColumn(seen) && !isSupposed() : takesLower;
            if (seen.position > m_position || !isLaterPiece) {
                return msg("it is stored column {0}, but a value was removed as column {1} of its row piece; load a "
                           "dictionary from just before the drop",
                           m_position + m_keyColumns + 1, seen.position + m_keyColumns + 1);
            }
            if (!seen.flags) {
                seen.row.reset();
            }
        }
        return {};
    }

    /// No real redo of such a drop is known, so only the plainest reading is accepted.
    Message placeAmongSeveral() {
        std::set<int> expected;
        for (const FollowedColumn& column : m_drop.columns) {
            const std::optional<int> position = positionOf(column);
            if (!position) {
                return msg("several columns were dropped at once, and their positions are not known; load a "
                           "dictionary from just before the drop");
            }
            expected.insert(*position);
        }
        std::set<int> found;
        for (const SeenRemoval& seen : m_seen) {
            found.insert(seen.position);
        }
        if (found != expected || std::ranges::any_of(m_seen, lacksFirstColumn)) {
            return msg("several columns were dropped at once, and the positions in the redo are not exactly theirs");
        }
        m_position = positionOf(m_claim.column).value_or(0);
        std::erase_if(m_seen, [&](const SeenRemoval& seen) { return seen.position != m_position; });
        return {};
    }

    /// The first column of a later piece can be the rest of a value, and 11.14 has no flag for that. Oracle has to
    /// follow a row from its head to count the columns, so the other part is then the removal next to it.
    void markCutValues() {
        // A part that both begins and ends its piece fills a block, and the smallest has 2 KB.
        constexpr std::uint32_t fillsPiece = 1000;
        for (std::size_t place = 0; place < m_seen.size(); ++place) {
            SeenRemoval& rest = m_seen[place];
            const bool mayContinue = rest.flags ? rest.flags->has(RowFlag::ContinuesPrevious) : m_position != 0;
            if (rest.position != 0 || rest.size == 0 || !mayContinue) {
                continue;
            }
            rest.mayBeCut = rest.mayBeCut || rest.flags.has_value();
            for (const std::size_t other : {place - 1, place + 1}) {
                SeenRemoval* part = other < m_seen.size() ? &m_seen[other] : nullptr;
                if (part == nullptr || part->size == 0 || (part->row && rest.row && part->row != rest.row)) {
                    continue;
                }
                if (rest.flags || part->position != 0 || part->size >= fillsPiece) {
                    part->mayBeCut = rest.mayBeCut = true;
                    rest.isSurplus = rest.isSurplus || (rest.row && part->row == rest.row);
                }
            }
        }
    }

    bool hasGapAmongRemovals() const {
        return m_losses.firstGapAfter(entryOf(m_seen.front()).scn).value_or(infiniteScn) <= entryOf(m_seen.back()).scn;
    }

    void addWarningsOfRedo(Problems& found) const {
        const TransactionTable& transactions = m_index.transactions();
        std::set<TransactionId> all = m_transactions;
        if (m_drop.ddl != ChangeId::None) {
            all.insert(m_index.changes().transaction(m_drop.ddl));
        }
        const auto hasLost = [&](TransactionId id) { return transactions.flags(id).has(TransactionFlag::LostRedo); };
        const auto isOpen = [&](TransactionId id) { return transactions.outcome(id) != Outcome::Committed; };
        const ColumnRemoval first = entryOf(m_seen.front());
        const ColumnRemoval last = entryOf(m_seen.back());
        const Scn end = isSupposed() ? last.scn : std::min(m_drop.until, scnJustBelowInfinite);
        // Whole transactions of such a drop can be missing, back to the last work on the table.
        const bool inSteps = m_drop.inSteps || m_transactions.size() > 1;
        const bool hasGap =
            m_losses.firstGapAfter(inSteps ? m_lastOtherWork.value_or(Scn{}) : first.scn).value_or(infiniteScn) <= end;
        const bool opensLogs =
            !m_lastOtherWork && (transactions.settledCount() == 0 || transactions.settled(0) == first.transaction);
        const bool lacksBegin = !transactions.flags(first.transaction).has(TransactionFlag::BeginSeen);
        const bool spansTransactions = inSteps || endOfTransaction(m_index, last.transaction) < end;
        if (std::ranges::any_of(all, hasLost) || (spansTransactions && hasGap)) {
            found.push_back({&problems::dropLacksRedo, {}, {m_claim.name}});
        } else if (lacksBegin || (inSteps && opensLogs)) {
            found.push_back({&problems::dropBeganBeforeLogs, {}, {m_claim.name}});
        }
        if (std::ranges::any_of(all, isOpen) || (isSupposed() && inSteps)) {
            found.push_back({&problems::dropUnfinished, {}, {m_claim.name}});
        }
        if (m_unread > 0) {
            found.push_back({&problems::droppedValuesUnread, {}, {m_unread, m_claim.name, m_unreadCause}});
        }
    }

    DroppedColumn result() const {
        const FollowedColumn& column = m_claim.column;
        const ColumnRemoval first = entryOf(m_seen.front());
        DroppedColumn dropped{.column = column.definition,
                              .lastScn = scnBeforeTransaction(m_index, first.transaction, first.scn),
                              .ddl = m_drop.ddl};
        dropped.column.internal = false;
        if (column.readableUntil.value_or(Scn{}) != Scn{}) {
            dropped.lastScn = std::min(dropped.lastScn, column.readableUntil.value_or(Scn{}));
        }
        dropped.removals.reserve(m_seen.size());
        for (const SeenRemoval& seen : m_seen) {
            dropped.removals.push_back(seen.place);
            if (seen.row != seen.piece || seen.mayBeCut) {
                dropped.irregulars.push_back({seen.place, seen.row, seen.mayBeCut});
            }
        }

        Problems& found = dropped.problems;
        if (column.number == 0) {
            dropped.column.number = static_cast<ColumnNumber>(m_position + m_keyColumns + 1);
        }
        if (column.definition.type.dataType == DataType::Unknown) {
            found.push_back({&problems::droppedTypeUnknown, {}, {m_claim.name, toString(dropped.lastScn)}});
        }
        addWarningsOfRedo(found);
        if (const auto count = std::ranges::count_if(m_seen, [](const SeenRemoval& seen) { return !seen.row; })) {
            found.push_back({&problems::droppedValuesWithoutRow, {}, {count, m_claim.name}});
        }
        if (const auto count = std::ranges::count(m_seen, true, &SeenRemoval::mayBeCut)) {
            found.push_back({&problems::droppedValuesCut, {}, {count, m_claim.name}});
        }
        if (isSupposed()) {
            found.push_back({&problems::dropWithoutDdl, {}, {m_claim.name}});
        }
        found.push_back({&problems::unstoredRowsUnlisted, {}, {m_claim.name}});
        found.push_back({&problems::migratedRowsUntold});
        return dropped;
    }

    /// Where the logs have no gap, the first is taken to be at infiniteScn.
    static constexpr Scn scnJustBelowInfinite{toNumber(infiniteScn) - 1};

    ChangeReader& m_reader;
    const Index& m_index;
    const RemovalClaim& m_claim;
    const ColumnDrop& m_drop;
    RedoLosses m_losses;
    int m_keyColumns;

    /// In log order.
    BulkVector<SeenRemoval> m_seen;
    std::set<TransactionId> m_transactions;
    /// A removal's tabn shows that the table is in a cluster, whatever the dictionary says.
    bool m_sharesBlocks = false;
    bool m_repeatsPiece = false;
    std::uint64_t m_unread = 0;
    Message m_unreadCause;
    /// The latest change or DDL on the table before the first removal.
    std::optional<Scn> m_lastOtherWork;
    /// The column's place in a piece that begins with the row's first column.
    int m_position = 0;
};

} // namespace

Result<DroppedColumn> judgeRemovals(ChangeReader& reader, const RemovalClaim& claim) {
    return RemovalJudge(reader, claim).judge();
}

} // namespace redoscope
