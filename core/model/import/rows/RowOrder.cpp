#include "core/model/import/rows/RowOrder.h"

#include "core/base/Text.h"
#include "core/model/import/rows/RowColumns.h"
#include "core/model/import/rows/UnorderedRows.h"
#include "core/model/import/statements/Statement.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>
#include <tuple>

namespace redoscope {

namespace {

using Pieces = std::vector<ViewRow*>;

std::string_view textOfPiece(const ViewRow& row) {
    return row.redo.empty() ? row.undo : row.redo;
}

bool isFirstPiece(const ViewRow* row) {
    const std::string_view text = trim(textOfPiece(*row));
    return beginsStatement(text) || beginsLobText(text);
}

bool haveSameText(const ViewRow* left, const ViewRow* right) {
    return left->redo == right->redo && left->undo == right->undo;
}

/// Cuts the rows after each one that is not continued.
std::vector<Pieces> inFileOrder(const Pieces& rows) {
    std::vector<Pieces> statements;
    for (ViewRow* row : rows) {
        if (statements.empty() || !statements.back().back()->continued) {
            statements.emplace_back();
        }
        statements.back().push_back(row);
    }
    return statements;
}

/// Only rows that have to begin like a statement show that they have lost their first piece: the text of an XML row can
/// be anything.
bool isOrphanPiece(const ViewRow& row, const ViewRow& cut) {
    const bool isStatement = row.kind == RowKind::Statement || row.kind == RowKind::Lob;
    const bool isOfNoOperation = row.operation == "UNSUPPORTED" && cut.operation != "UNSUPPORTED";
    return (isStatement || isOfNoOperation) && !textOfPiece(row).empty() && !isFirstPiece(&row);
}

bool isWhole(const Pieces& pieces, const ViewRow& cut, bool inMinedOrder) {
    const ViewRow* first = pieces.front();
    const auto breaks = [&](const ViewRow* piece) {
        return piece->followsLostRow || piece->rowId != first->rowId || piece->table != first->table ||
               (isFirstPiece(piece) && haveSameText(piece, first));
    };
    // Nothing but their places orders the pieces between the first and the last.
    const bool isOrdered = inMinedOrder || pieces.size() <= 3;
    return isOrdered && !pieces.back()->continued && !isOrphanPiece(*first, cut) &&
           std::none_of(pieces.begin() + 1, pieces.end(), breaks);
}

/// In any order, and however often the file repeats them, a first piece, a last one and at most one more fit together
/// in one way only.
std::optional<std::vector<Pieces>> byTheirText(const Pieces& rows, const ViewRow& cut) {
    std::vector<Pieces> statements;
    std::array<Pieces, 3> copies;
    auto& [firsts, middles, lasts] = copies;
    for (ViewRow* row : rows) {
        if (row->continued) {
            (isFirstPiece(row) ? firsts : middles).push_back(row);
        } else if (isOrphanPiece(*row, cut) || (row->kind == RowKind::Ddl && !isFirstPiece(row))) {
            lasts.push_back(row);
        } else {
            statements.push_back({row});
        }
    }
    const auto isOnePiece = [&](const Pieces& same) {
        return std::ranges::all_of(same, [&](const ViewRow* row) { return haveSameText(row, same.front()); });
    };
    if (firsts.empty() || lasts.size() != firsts.size() || (!middles.empty() && middles.size() != firsts.size()) ||
        !std::ranges::all_of(copies, isOnePiece)) {
        return std::nullopt;
    }
    for (std::size_t copy = 0; copy < firsts.size(); ++copy) {
        statements.push_back(middles.empty() ? Pieces{firsts[copy], lasts[copy]}
                                             : Pieces{firsts[copy], middles[copy], lasts[copy]});
    }
    std::ranges::sort(statements, {}, [](const Pieces& pieces) { return pieces.front(); });
    return statements;
}

ViewRow* joinPieces(const Pieces& pieces) {
    ViewRow* whole = pieces.front();
    for (const ViewRow* piece : std::span(pieces).subspan(1)) {
        whole->redo += piece->redo;
        whole->undo += piece->undo;
        whole->inexact = whole->inexact || piece->inexact;
        whole->joined = true;
    }
    return whole;
}

/// Joins the pieces of the statements that CSF has cut. `rows` are the rows of one transaction that nothing but the
/// file puts in order, and loses those that were joined to others. Unless `inMinedOrder`, the file's order is no proof.
void joinContinuedRows(std::vector<ViewRow*>& rows, bool inMinedOrder, bool rowsAreLost) {
    const auto found = std::ranges::find_if(rows, &ViewRow::continued);
    if (found == rows.end()) {
        return;
    }
    const ViewRow& cut = **found;
    std::vector<Pieces> statements = inFileOrder(rows);
    bool isSound =
        std::ranges::all_of(statements, [&](const Pieces& pieces) { return isWhole(pieces, cut, inMinedOrder); });
    if (auto sorted = isSound || rowsAreLost ? std::nullopt : byTheirText(rows, cut)) {
        statements = std::move(*sorted);
        isSound = true;
    }
    // An orphan piece may be the middle of any statement here that was cut.
    for (const Pieces& pieces : statements) {
        if (!isSound && (pieces.front()->continued || isOrphanPiece(*pieces.front(), cut))) {
            pieces.front()->doubt = ViewRow::Doubt::Pieces;
        }
    }
    rows.clear();
    std::ranges::transform(statements, std::back_inserter(rows), joinPieces);
}

/// A row without an SCN or a time has that of the row before it.
void fillFromNeighbours(std::vector<ViewRow>& rows) {
    const auto timed = std::ranges::find_if(rows, [](const ViewRow& row) { return row.time.has_value(); });
    RedoTime time = timed != rows.end() ? timed->time.value_or(RedoTime{}) : RedoTime{};
    Scn scn{};
    for (ViewRow& row : rows) {
        row.time = time = row.time.value_or(time);
        row.scn = scn = row.scn != Scn{} ? row.scn : scn;
    }
}

class RowSorter {
public:
    RowSorter(ViewRows& view, ImportLog& log) : m_view(view), m_log(log) {
        const auto& rows = view.rows;
        const auto timeOf = [](const ViewRow& row) { return row.time; };
        const bool isOneThread =
            std::ranges::all_of(rows, [&](const ViewRow& row) { return row.thread == rows.front().thread; });
        if (view.hasScns) {
            m_clock = Clock::Scn;
        } else if (isOneThread && std::ranges::all_of(rows, [&](const ViewRow& row) { return hasRba(&row); })) {
            m_clock = Clock::Rba;
        } else if (rows.front().time > rows.back().time && std::ranges::is_sorted(rows, std::greater{}, timeOf)) {
            m_clock = Clock::Time;
        }
        judgeFileOrder();
    }

    std::vector<ViewRow*> sorted() {
        std::vector<ViewRow*> rows;
        rows.reserve(m_view.rows.size());
        std::ranges::transform(m_view.rows, std::back_inserter(rows), [](ViewRow& row) { return &row; });
        const auto age = [this](const ViewRow* row) { return ageOf(row); };
        std::ranges::stable_sort(rows, {}, age);
        forEachRun(rows, age, [&](std::span<ViewRow*> moment) { orderWithinScn(moment); });
        std::erase(rows, nullptr);
        doubtEqualRows();
        return rows;
    }

private:
    /// What tells the age of a row. With none, the file's order is all that there is.
    enum class Clock : std::uint8_t { None, Scn, Rba, Time };

    template <typename Key, typename Visit>
    static void forEachRun(std::span<ViewRow*> rows, const Key& keyOf, const Visit& visit) {
        while (!rows.empty()) {
            const auto key = keyOf(rows.front());
            const auto end = std::ranges::find_if(rows, [&](const ViewRow* row) { return keyOf(row) != key; });
            const auto size = static_cast<std::size_t>(end - rows.begin());
            visit(rows.first(size));
            rows = rows.subspan(size);
        }
    }

    /// Dameng's addresses do not follow the order of the statements.
    bool hasRba(const ViewRow* row) const { return !m_view.dameng && row->rba.block != 0; }

    std::uint64_t ageOf(const ViewRow* row) const {
        switch (m_clock) {
        case Clock::Scn:
            return toNumber(row->scn);
        case Clock::Rba:
            return std::uint64_t{row->rba.sequence} << 32 | row->rba.block;
        case Clock::Time:
            return toNumber(row->time.value_or(RedoTime{}));
        default:
            return 0;
        }
    }

    /// The rows of a rollback have no sequence in their XID, but a slot has only one transaction at a time.
    std::pair<ContainerId, Xid> transactionOf(const ViewRow* row) const {
        Xid xid = row->xid.value_or(Xid{});
        xid.sequence = m_view.dameng || m_clock == Clock::None ? xid.sequence : 0;
        return {row->container, xid};
    }

    /// LogMiner gives the rows of a transaction oldest first. Where exports were put together, a few go back.
    void judgeFileOrder() {
        constexpr std::size_t ascentsForEachDescent = 8;
        struct Progress {
            std::vector<std::uint64_t> ages;
            const ViewRow* youngest = nullptr;
        };
        std::map<std::pair<ContainerId, Xid>, Progress> transactions;
        std::size_t ascents = 0;
        std::size_t descents = 0;
        for (const ViewRow& row : m_view.rows) {
            auto& [ages, youngest] = transactions[{row.container, row.xid.value_or(Xid{})}];
            if (const std::uint64_t age = ageOf(&row); youngest == nullptr || age > ages.back()) {
                ascents += youngest != nullptr ? 1 : 0;
                m_hasStrands = m_hasStrands || (youngest != nullptr && row.xid && hasRba(&row) &&
                                                row.thread == youngest->thread && row.rba < youngest->rba);
                ages.push_back(age);
                youngest = &row;
            } else if (age < ages.back()) {
                m_goesBack = true;
                descents += std::ranges::binary_search(ages, age) ? 0 : 1;
            }
        }
        const auto age = [this](const ViewRow& row) { return ageOf(&row); };
        const auto& rows = m_view.rows;
        const bool isNewestFirst =
            age(rows.front()) > age(rows.back()) && std::ranges::is_sorted(rows, std::greater{}, age);
        m_inMinedOrder = !isNewestFirst && ascents >= descents * ascentsForEachDescent;
    }

    void doubtEqualRows() {
        std::set<std::pair<ContainerId, Xid>> withRollback;
        for (const ViewRow& row : m_view.rows) {
            if (row.rollback && !m_equalRows.empty()) {
                withRollback.insert(transactionOf(&row));
            }
        }
        const bool mayOverlap = m_goesBack || !m_inMinedOrder ||
                                std::ranges::count(m_log.problems(), &problems::repeatedRows, &Problem::kind) > 0;
        for (const auto& [repeats, rows] : m_equalRows) {
            // Without SCNs, equal rows can lie any time apart.
            const bool isOpen = mayOverlap || (repeats == Repeats::Unknown && m_clock != Clock::None);
            const bool isInDoubt =
                repeats == Repeats::Idempotent ? withRollback.contains(transactionOf(rows.front())) : isOpen;
            for (ViewRow* row : rows) {
                row->doubt = isInDoubt && row->doubt == ViewRow::Doubt::None ? ViewRow::Doubt::Order : row->doubt;
            }
        }
    }

    /// Where Oracle writes several strands, a later change can have the lower address, and only the order in which
    /// LogMiner gave the rows tells. Either way, the rows of one record come together.
    void sortByAddress(std::span<ViewRow*> rows) const {
        const auto address = [](const ViewRow* row) { return std::pair(row->thread, row->rba); };
        UnorderedRows asMined(rows.begin(), rows.end());
        // Addresses do not order the threads of a cluster.
        std::map<std::uint16_t, std::size_t> threads;
        for (const ViewRow* row : asMined) {
            threads.try_emplace(row->thread, threads.size());
        }
        std::ranges::stable_sort(rows, {},
                                 [&](const ViewRow* row) { return std::pair(threads[row->thread], row->rba); });
        if (!m_inMinedOrder) {
            return;
        }
        std::map<std::pair<std::uint16_t, Rba>, std::size_t> ranks;
        for (const ViewRow* row : asMined) {
            ranks.try_emplace(address(row), ranks.size());
        }
        std::ranges::stable_sort(asMined, {}, [&](const ViewRow* row) { return ranks[address(row)]; });
        if (m_hasStrands ? fitsValues(asMined) || !fitsValues(rows) : !fitsValues(rows) && fitsValues(asMined)) {
            std::ranges::copy(asMined, rows.begin());
        }
    }

    /// Orders the rows of one SCN. Those that are joined to others or repeated leave a null.
    void orderWithinScn(std::span<ViewRow*> rows) {
        const bool hasRbas =
            std::ranges::all_of(
                rows, [&](const ViewRow* row) { return hasRba(row) || row->kind == RowKind::Internal || !row->xid; }) &&
            std::ranges::any_of(rows, [&](const ViewRow* row) { return hasRba(row); });
        const auto address = [&](const ViewRow* row) {
            return hasRbas ? std::tuple(row->thread, row->rba) : std::tuple(std::uint16_t{}, Rba{});
        };
        if (!std::ranges::is_sorted(rows, {}, address)) {
            sortByAddress(rows);
        }
        forEachRun(rows, address, [&](std::span<ViewRow*> record) {
            std::map<std::pair<ContainerId, Xid>, std::vector<ViewRow**>> transactions;
            if (record.size() > 1 || record.front()->continued) {
                for (ViewRow*& row : record) {
                    transactions[transactionOf(row)].push_back(&row);
                }
            }
            for (const auto& [transaction, places] : transactions) {
                settleTies(places, hasRbas && m_view.has(ExportField::PlaceInRecord));
            }
        });
    }

    void settleTies(const std::vector<ViewRow**>& places, bool hasSsn) {
        UnorderedRows rows;
        std::ranges::transform(places, std::back_inserter(rows), [](ViewRow** place) { return *place; });
        const auto ssn = [&](const ViewRow* row) { return hasSsn ? row->placeInRecord : 0; };
        std::ranges::stable_sort(rows, {}, ssn);
        const OrderEvidence rules{hasSsn, m_inMinedOrder};
        UnorderedRows settled;
        UnorderedRows tied;
        forEachRun(rows, ssn, [&](std::span<ViewRow*> run) {
            // The pieces of a statement share their SSN, or count it up.
            tied.insert(tied.end(), run.begin(), run.end());
            if (run.back() != rows.back() && std::ranges::all_of(run, &ViewRow::continued)) {
                return;
            }
            joinContinuedRows(tied, m_inMinedOrder, m_log.lostRows() > 0);
            if (const Repeats left = tied.size() > 1 ? dropRepeats(tied, rules, m_log) : Repeats::None;
                left != Repeats::None) {
                m_equalRows.emplace_back(left, tied);
            }
            if (tied.size() > 1 && m_clock != Clock::None) {
                orderTies(tied, rules);
            }
            settled.insert(settled.end(), tied.begin(), tied.end());
            tied.clear();
        });
        settled.resize(places.size());
        for (std::size_t place = 0; place < places.size(); ++place) {
            *places[place] = settled[place];
        }
    }

    ViewRows& m_view;
    ImportLog& m_log;
    Clock m_clock = Clock::None;
    bool m_inMinedOrder = false;
    /// A transaction has a row after one that is younger.
    bool m_goesBack = false;
    /// A transaction has a row whose address is lower than that of an older one.
    bool m_hasStrands = false;
    std::vector<std::pair<Repeats, UnorderedRows>> m_equalRows;
};

} // namespace

void putInRedoOrder(ViewRows& view, ImportLog& log) {
    fillFromNeighbours(view.rows);
    const std::vector<ViewRow*> order = RowSorter(view, log).sorted();
    std::vector<ViewRow> rows;
    rows.reserve(order.size());
    for (ViewRow* row : order) {
        row->scn = view.hasScns ? row->scn : Scn{rows.size() + 1};
        rows.push_back(std::move(*row));
    }
    view.rows = std::move(rows);
}

} // namespace redoscope
