#include "core/output/restore/RowSifting.h"

#include "core/base/Text.h"
#include "core/base/os/Parallel.h"
#include "core/output/restore/RestoreProblems.h"
#include "core/output/restore/ValueFit.h"
#include "core/output/script/SqlNames.h"
#include "core/types/TypeNames.h"

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <atomic>
#include <bit>
#include <cstring>

namespace redoscope {
namespace {

constexpr std::size_t leftOutRowsNamed = 20;

/// Stands for a key whose columns are all NULL, which any number of rows may have.
constexpr std::uint64_t hashOfNullKey = 0;

std::uint64_t hashOfKey(const RestorePlan::Key& key, const PastRow& row) {
    std::uint64_t hash = 0;
    bool hasValue = false;
    for (const std::size_t place : key.places) {
        const Cell& cell = row.cells[place].cell;
        const bool isValue = cell.state == Cell::State::Value;
        hash = (std::rotl(hash, 31) ^ (isValue ? std::hash<std::string>()(cell.value.text) : 1)) * 0x9E3779B97F4A7C15;
        hasValue = hasValue || isValue;
    }
    return hasValue ? std::max(hash, hashOfNullKey + 1) : hashOfNullKey;
}

/// Equal hashes are taken for equal keys. If they are not, a key is given up or a restore refused, and no row suffers.
std::uint64_t countRepeats(BulkVector<std::uint64_t>& hashes) {
    boost::sort::pdqsort(hashes.begin(), hashes.end()); // Twice as fast as std::sort on random numbers.
    return static_cast<std::uint64_t>(hashes.end() - std::unique(hashes.begin(), hashes.end()));
}

bool isMissing(const PastCell& cell) {
    return !cell.cell.isLogged() && !cell.cell.tooLarge;
}

/// What one thread has seen of the rows.
struct alignas(64) RowTally {
    explicit RowTally(std::size_t columns) : hasNull(columns), isLacking(columns), isTooLarge(columns) {}

    void add(const RowTally& other) {
        for (std::size_t place = 0; place < hasNull.size(); ++place) {
            hasNull[place] = hasNull[place] || other.hasNull[place];
            isLacking[place] = isLacking[place] || other.isLacking[place];
            isTooLarge[place] = isTooLarge[place] || other.isTooLarge[place];
        }
        partial += other.partial;
        withoutKey += other.withoutKey;
        for (const auto& [english, reason] : other.reasons) {
            reasons.try_emplace(english, reason.first, 0).first->second.second += reason.second;
        }
    }

    std::vector<bool> hasNull;
    std::vector<bool> isLacking;
    /// A value does not fit the size that the target's column is declared with.
    std::vector<bool> isTooLarge;
    std::uint64_t partial = 0;
    std::uint64_t withoutKey = 0;
    /// The other rows that are left out: each reason with its count, under its English text.
    std::map<std::string, std::pair<Message, std::uint64_t>> reasons;
    /// The row of the side table, for a dropped column. It is kept for its memory.
    PastRow sideRow;
};

/// Works on the rows on all cores, and passes what the calling thread needs of each within the text: a Frame, the
/// hashes of its keys, and then its text or the reason why it is left out.
class RowSifter {
public:
    RowSifter(const RestorePlan& plan, const RowOutput& output)
        : m_plan(plan), m_output(output), m_isOfDroppedColumn(plan.isOfDroppedColumn()),
          m_lead(sizeof(Frame) + plan.keys.size() * sizeof(std::uint64_t)),
          m_tallies(workerCount(), RowTally(plan.columns.size())), m_hashes(plan.keys.size()) {
        for (BulkVector<std::uint64_t>& hashes : m_hashes) {
            hashes.reserve(plan.rows.size());
        }
        // The table itself has held these values, whatever its dictionary says.
        m_targets.reserve(plan.columns.size());
        for (const ColumnDefinition& column : plan.columns) {
            m_targets.push_back(plan.creates || !plan.isOwnTable ? columnWithExactName(plan.table, column.name)
                                                                 : nullptr);
        }
    }

    void render(unsigned worker, const PastRow& given, std::string& text) {
        RowTally& tally = m_tallies[worker];
        const PastRow& row = m_isOfDroppedColumn ? sideRowOf(given, tally.sideRow) : given;
        const std::size_t start = text.size();
        text.append(m_lead, '\0');
        const bool isWritten = tryToAppend(worker, row, text);
        const Frame frame{text.size() - start - m_lead, isWritten};
        std::memcpy(&text[start], &frame, sizeof frame);
        if (!isWritten) {
            return;
        }
        for (std::size_t key = 0; key < m_plan.keys.size(); ++key) {
            const std::uint64_t hash = hashOfKey(m_plan.keys[key], row);
            std::memcpy(&text[start + sizeof frame + key * sizeof hash], &hash, sizeof hash);
        }
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            const Cell& cell = row.cells[place].cell;
            if (cell.state == Cell::State::Null && !tally.hasNull[place]) {
                tally.hasNull[place] = true;
            } else if (cell.state == Cell::State::Value && m_targets[place] != nullptr &&
                       !fitsDeclaredSize(cell.value, *m_targets[place])) {
                tally.isTooLarge[place] = true;
            }
        }
        tally.withoutKey += m_isOfDroppedColumn && !std::ranges::all_of(given.cells, &PastCell::isKnown) ? 1 : 0;
    }

    bool write(std::string_view text) {
        while (!text.empty()) {
            Frame frame{};
            std::memcpy(&frame, text.data(), sizeof frame);
            const std::string_view content = text.substr(m_lead, frame.length);
            if (!frame.isWritten) {
                nameLeftOut(content);
            } else if (m_output.take(content)) {
                ++m_restored;
                keepHashes(text.substr(sizeof frame));
            } else {
                return false;
            }
            text.remove_prefix(m_lead + frame.length);
        }
        return true;
    }

    std::uint64_t restored() const { return m_restored; }
    const std::vector<std::string>& firstLeftOut() const { return m_firstLeftOut; }
    std::uint64_t repeatsOf(std::size_t key) { return countRepeats(m_hashes[key]); }

    RowTally total() const {
        RowTally sum(m_plan.columns.size());
        std::ranges::for_each(m_tallies, [&sum](const RowTally& tally) { sum.add(tally); });
        return sum;
    }

private:
    struct Frame {
        std::size_t length;
        bool isWritten;
    };

    /// It is whole if it has the value, and something to tell its row by.
    static const PastRow& sideRowOf(const PastRow& given, PastRow& side) {
        side.rowId = given.rowId;
        side.cells.resize(given.cells.size() + 1);
        side.cells.front().cell =
            given.rowId ? Cell{Cell::State::Value, {toString(*given.rowId)}} : Cell{Cell::State::Null};
        std::ranges::copy(given.cells, side.cells.begin() + 1);
        bool hasKey = given.cells.size() > 1;
        for (std::size_t place = 1; place + 1 < side.cells.size(); ++place) {
            Cell& cell = side.cells[place].cell;
            if (!side.cells[place].isKnown()) {
                cell = {Cell::State::Null};
            }
            hasKey = hasKey && cell.state == Cell::State::Value;
        }
        side.isWhole = side.cells.back().isKnown() && (given.rowId || hasKey);
        return side;
    }

    bool tryToAppend(unsigned worker, const PastRow& row, std::string& text) {
        RowTally& tally = m_tallies[worker];
        if (!row.isWhole) {
            if (std::ranges::any_of(row.cells, isMissing)) {
                leaveOutAsPartial(row, tally, text);
            } else {
                leaveOut(row, whyNotWhole(row), tally, text);
            }
            return false;
        }
        const std::size_t start = text.size();
        try {
            m_output.append(worker, row, text);
            return true;
        } catch (const Refusal& refusal) {
            text.resize(start);
            leaveOut(row, refusal.reason, tally, text);
            return false;
        }
    }

    /// For a row of which all cells are logged.
    Message whyNotWhole(const PastRow& row) const {
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            if (!row.cells[place].isKnown()) {
                return msg("{0} is not decoded: {1}", m_plan.columns[place].name,
                           describe(row.cells[place].cell.value.fault));
            }
        }
        return m_isOfDroppedColumn ? msg("neither the ROWID nor the key is known")
                                   : msg("the row may have columns that the definition lacks");
    }

    void leaveOutAsPartial(const PastRow& row, RowTally& tally, std::string& text) const {
        ++tally.partial;
        const bool isNamed = m_namesMore;
        std::vector<std::string> names;
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            if (!isMissing(row.cells[place])) {
                continue;
            }
            if (!tally.isLacking[place]) {
                tally.isLacking[place] = true;
            }
            if (isNamed) {
                names.push_back(m_plan.columns[place].name);
            }
        }
        if (isNamed) {
            appendTexts(text, nameOf(row), ": it lacks ", join(names, ", "));
        }
    }

    void leaveOut(const PastRow& row, const Message& reason, RowTally& tally, std::string& text) const {
        const auto entry = tally.reasons.try_emplace(reason.english(), reason, 0).first;
        ++entry->second.second;
        if (m_namesMore) {
            appendTexts(text, nameOf(row), ": ", entry->first);
        }
    }

    std::string nameOf(const PastRow& row) const {
        if (row.rowId) {
            return "ROWID " + toString(*row.rowId);
        }
        return row.change != ChangeId::None
                   ? "the row of the change at SCN " + toString(m_plan.rows.index().changes().scn(row.change))
                   : "a row without a ROWID";
    }

    void nameLeftOut(std::string_view line) {
        if (m_namesMore) {
            m_firstLeftOut.emplace_back(line);
            m_namesMore = m_firstLeftOut.size() < leftOutRowsNamed;
        }
    }

    void keepHashes(std::string_view stored) {
        for (BulkVector<std::uint64_t>& hashes : m_hashes) {
            std::uint64_t hash = 0;
            std::memcpy(&hash, stored.data(), sizeof hash);
            stored.remove_prefix(sizeof hash);
            if (hash != hashOfNullKey) {
                hashes.push_back(hash);
            }
        }
    }

    const RestorePlan& m_plan;
    const RowOutput& m_output;
    const bool m_isOfDroppedColumn;
    /// The bytes before the text of each row.
    const std::size_t m_lead;
    /// For each column, the one whose size its values have to fit; null if there is none.
    std::vector<const ColumnDefinition*> m_targets;
    std::vector<RowTally> m_tallies;
    std::atomic<bool> m_namesMore = true;
    // Only the calling thread uses these, so they keep out of the cache lines that the others read.
    alignas(64) std::uint64_t m_restored = 0;
    std::vector<BulkVector<std::uint64_t>> m_hashes;
    std::vector<std::string> m_firstLeftOut;
};

void judgeLeftOutRows(RestorePlan& plan, const RowTally& tally) {
    RestoreReport& report = plan.report;
    if (tally.partial > 0) {
        std::vector<std::string> names;
        for (std::size_t place = 0; place < plan.columns.size(); ++place) {
            if (tally.isLacking[place]) {
                names.push_back(plan.columns[place].name);
            }
        }
        report.verdict.add(problems::restorePartialRows, {tally.partial, join(names, ", ")});
    }
    report.leftOut = tally.partial;
    for (const auto& [english, reason] : tally.reasons) {
        report.verdict.add(problems::restoreRowsLeftOut, {reason.second, reason.first});
        report.leftOut += reason.second;
    }
    if (tally.withoutKey > 0) {
        report.verdict.add(problems::restoreKeysUnknown, {tally.withoutKey});
    }
}

/// Whether there are no rows because the table had none, and not because the logs or the selection have none.
bool wasReallyEmpty(const PastRows& rows) {
    const RowsRequest& request = rows.request();
    return rows.size() == 0 && request.kind == RowsRequest::Kind::AsOf && request.selection.filter.isEmpty() &&
           request.shownValues.isEmpty() && !request.selection.hasPicks() && rows.facts().hasWholeLife &&
           rows.verdict().kind() == Verdict::Kind::Exact;
}

void judgeKey(RestorePlan& plan, const RestorePlan::Key& key, std::uint64_t repeats, const std::vector<bool>& hasNull) {
    const bool lacksValue =
        key.isPrimary && std::ranges::any_of(key.places, [&](std::size_t place) { return hasNull[place]; });
    if (repeats == 0 && !lacksValue) {
        return;
    }
    std::vector<std::string> names;
    names.reserve(key.places.size());
    for (const std::size_t place : key.places) {
        names.push_back(plan.columns[place].name);
    }
    const std::string columns = join(names, ", ");
    const Message cause = repeats > 0 ? msgN("{0} {0|row has|rows have} the same {1} as another", repeats, columns)
                                      : msg("some rows have NULL in {0}", columns);
    const std::string target = plan.report.target.display();
    if (!plan.creates || plan.isOwnTable) {
        return plan.report.verdict.add(problems::restoreTargetUnfit, {target, cause});
    }
    plan.report.verdict.add(problems::restoreWithoutKey, {target, columns, cause});
    if (key.isPrimary) {
        plan.table.primaryKey.clear();
        plan.table.indexOrganized = false;
    } else {
        std::erase(plan.table.uniqueKeys, key.numbers);
    }
}

void judgeNulls(RestorePlan& plan, const std::vector<bool>& hasNull) {
    const std::string target = plan.report.target.display();
    for (std::size_t place = 0; place < plan.columns.size(); ++place) {
        const std::string& name = plan.columns[place].name;
        const auto column = std::ranges::find(plan.table.columns, name, &ColumnDefinition::name);
        if (!hasNull[place] || column == plan.table.columns.end() || !column->notNull.value_or(false)) {
            continue;
        }
        if (plan.creates) {
            column->notNull = false;
            plan.report.verdict.add(problems::restoreWithoutNotNull, {target, name});
        } else {
            plan.report.verdict.add(problems::restoreTargetUnfit, {target, msg("some rows have NULL in {0}", name)});
        }
    }
}

void judgeSizes(RestorePlan& plan, const std::vector<bool>& isTooLarge) {
    const std::string target = plan.report.target.display();
    for (std::size_t place = 0; place < plan.columns.size(); ++place) {
        if (!isTooLarge[place]) {
            continue;
        }
        ColumnDefinition& column =
            *std::ranges::find(plan.table.columns, plan.columns[place].name, &ColumnDefinition::name);
        const Message cause = msg("some values of {0} do not fit {1}", column.name, typeName(column.type));
        if (!plan.creates) {
            plan.report.verdict.add(problems::restoreTargetUnfit, {target, cause});
            continue;
        }
        plan.report.verdict.add(problems::restoreWidened, {target, cause});
        column.type.length = column.characters = std::nullopt;
        column.type.precision = column.type.scale = std::nullopt;
    }
}

} // namespace

SiftedRows siftRows(RestorePlan& plan, const RowOutput& output, const std::stop_token& stop) {
    RowSifter sifter(plan, output);
    ScriptProgress progress(plan.options, stop);
    progress.beginStage(100, plan.rows.size());
    std::size_t reported = 0;
    bool isComplete = true;
    const RowCounts counts = plan.rows.render(
        [&sifter](unsigned worker, const PastRow& row, std::string& text) { sifter.render(worker, row, text); },
        [&](std::string_view text, std::size_t done) {
            isComplete = isComplete && sifter.write(text) && progress.advance(done - std::exchange(reported, done));
            return isComplete;
        });
    plan.report.cancelled = progress.isCancelled();
    if (!isComplete || plan.report.cancelled) {
        return {};
    }

    const RowTally tally = sifter.total();
    judgeLeftOutRows(plan, tally);
    if (sifter.restored() == 0 && !wasReallyEmpty(plan.rows)) {
        plan.report.verdict.add(problems::restoreNothing, {plan.rows.facts().table.display()});
    }
    for (std::size_t key = 0; key < plan.keys.size(); ++key) {
        judgeKey(plan, plan.keys[key], sifter.repeatsOf(key), tally.hasNull);
    }
    judgeNulls(plan, tally.hasNull);
    judgeSizes(plan, tally.isTooLarge);
    if (plan.creates && !plan.isRefused()) {
        plan.writeCreateStatement();
    }
    plan.report.restored = plan.isRefused() ? 0 : sifter.restored();
    plan.report.counts = counts;
    return {sifter.firstLeftOut(), tally.hasNull};
}

} // namespace redoscope
