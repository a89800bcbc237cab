#include "core/output/rows/RowRecovery.h"

#include "core/dictionary/OracleNames.h"
#include "core/output/rows/RowsState.h"

#include <algorithm>
#include <chrono>

namespace redoscope {

namespace {

RecoverableTable summaryOf(const KnownTable& table, Planning& planning) {
    RecoverableTable summary{table.object, table.nameAt(infiniteScn), table.changes().size()};
    for (const TableEvent& event : table.events) {
        if (auto accident = accidentOf(event, planning);
            accident && (summary.accidents.empty() || summary.accidents.back().change != event.ddl)) {
            summary.accidents.push_back(std::move(*accident));
        }
    }
    if (planning.index.columnRemovals().size() > 0) {
        summary.droppedColumns = droppedColumnsOf(planning.lineage, table.object, table.events);
    }
    return summary;
}

} // namespace

RecoveryState::Turn RecoveryState::takeTurn(const std::stop_token& stop) {
    constexpr std::chrono::milliseconds patience(5);
    Turn turn(mutex, std::try_to_lock);
    // The thread sanitizer does not follow a wait by the steady clock.
    while (!turn && !stop.stop_requested() && !turn.try_lock_until(std::chrono::system_clock::now() + patience)) {
    }
    if (stop.stop_requested()) {
        return {};
    }
    progress.restart(stop);
    options.direction = ScriptDirection::Redo;
    if (planning == nullptr) {
        auto made = std::make_unique<Planning>(index, dictionary, options, progress);
        if (stop.stop_requested()) {
            return {};
        }
        tables = std::make_unique<KnownTables>(*made);
        ends = std::make_unique<TransactionEnds>(*made);
        planning = std::move(made);
    }
    planning->timeline.dropUnfinished();
    planning->plan = {};
    planning->harmlessChanges = {};
    return turn;
}

const TableSurvey* RecoveryState::surveyOf(const KnownTable& table) {
    planning->timeline.rowsOf(*table.logged);
    return progress.isCancelled() ? nullptr : &surveys.try_emplace(&table, table, *planning).first->second;
}

RowRecovery::RowRecovery(const Index& index, const Dictionary& dictionary, Problems dictionaryProblems,
                         std::vector<KeyChoice> keys)
    : m_state(std::make_shared<RecoveryState>(index, dictionary)) {
    m_state->options.dictionaryProblems = std::move(dictionaryProblems);
    m_state->options.keys = std::move(keys);
}

std::vector<RecoverableTable> RowRecovery::tables(const std::stop_token& stop) const {
    const RecoveryState::Turn turn = m_state->takeTurn(stop);
    std::vector<RecoverableTable> list;
    if (!turn) {
        return list;
    }
    Planning& planning = *m_state->planning;
    for (const KnownTable& table : m_state->tables->all()) {
        const TableDefinition* definition = table.key.table;
        const bool isUsers = table.logged != nullptr
                                 ? planning.isUsersChange(table.changes().front())
                                 : definition == nullptr || !isOracleTableName(definition->owner, definition->name);
        if (RecoverableTable summary = isUsers ? summaryOf(table, planning) : RecoverableTable();
            summary.changes > 0 || !summary.accidents.empty() || !summary.droppedColumns.empty()) {
            list.push_back(std::move(summary));
        }
    }
    std::ranges::sort(list, {}, [](const RecoverableTable& table) {
        return std::tie(table.name.owner, table.name.name, table.object);
    });
    return list;
}

std::optional<RecoverableTable> RowRecovery::tableOf(ChangeId change, const std::stop_token& stop) const {
    const RecoveryState::Turn turn = m_state->takeTurn(stop);
    const KnownTable* table = turn ? m_state->tables->of(change) : nullptr;
    return table != nullptr ? std::optional(summaryOf(*table, *m_state->planning)) : std::nullopt;
}

PastRows RowRecovery::select(const RowsRequest& request, const std::stop_token& stop) const {
    const auto rows = std::make_shared<RowsState>();
    rows->recovery = m_state;
    rows->request = request;
    const RecoveryState::Turn turn = m_state->takeTurn(stop);
    if (turn) {
        selectRows(*rows);
        keepShownValues(rows);
    }
    if (rows->verdict.isRefused() || stop.stop_requested()) {
        rows->places.clear();
        rows->dropped.reset();
    }
    return PastRows(rows);
}

std::map<ColumnNumber, PastCell> RowRecovery::rowBefore(ChangeId change, const std::stop_token& stop) const {
    const RecoveryState::Turn turn = m_state->takeTurn(stop);
    const ChangeTable& changes = m_state->index.changes();
    const bool hasRow = isOfRow(changes, change) && changes.operation(change) != Operation::Insert &&
                        !changes.flags(change).has(ChangeFlag::Rollback);
    const KnownTable* table = hasRow && turn ? m_state->tables->of(change) : nullptr;
    const TableSurvey* survey = table != nullptr ? m_state->surveyOf(*table) : nullptr;
    if (survey == nullptr) {
        return {};
    }
    Planning& planning = *m_state->planning;
    const RowLife life = planning.timeline.lifeOf(change).unbroken();
    // An earlier change can have been in force then, although it was rolled back later.
    const auto isPending = [&](const RowStep& step) {
        return changes.flags(step.change).has(ChangeFlag::Undone) && changes.partner(step.change) > change &&
               changes.transaction(step.change) == changes.transaction(change);
    };
    if (std::ranges::any_of(life.steps.first(life.place), isPending)) {
        return {};
    }
    const auto isBroken = [&](const RowStep& step) {
        const auto [earlier, later] = std::minmax({changes.scn(step.change), changes.scn(change)});
        return std::ranges::any_of(survey->breaks, [&, from = earlier, to = later](const TableSurvey::Break& gap) {
            return gap.first <= to && gap.last > from;
        });
    };
    RowPlace place{0, static_cast<std::uint32_t>(life.place), static_cast<std::uint32_t>(life.steps.size())};
    while (isBroken(life.steps[place.first]) && place.first < place.split) {
        ++place.first;
    }
    while (place.end > place.split && isBroken(life.steps[place.end - 1])) {
        --place.end;
    }
    const RowShape shape(*table, changes.scn(change), planning);
    const RowGatherer::Terms terms{life.steps, &survey->doubts, m_state->ends->partlySeen()};
    PastRow row;
    RowGatherer(shape, terms, planning.lineage.reader()).gather(place, row);
    std::map<ColumnNumber, PastCell> known;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (row.cells[column].cell.isLogged()) {
            known[shape.columns()[column].number] = std::move(row.cells[column]);
        }
    }
    return known;
}

std::vector<ChangeId> RowRecovery::changesAfter(ChangeId change, const std::stop_token& stop) const {
    const RecoveryState::Turn turn = m_state->takeTurn(stop);
    std::vector<ChangeId> later;
    if (isOfRow(m_state->index.changes(), change) && turn) {
        for (const RowStep& step : m_state->planning->timeline.lifeOf(change).steps) {
            if (step.change > change && hasEffect(step.change, m_state->index)) {
                later.push_back(step.change);
            }
        }
    }
    return later;
}

} // namespace redoscope
