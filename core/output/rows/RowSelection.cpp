#include "core/analysis/filter/Clock.h"
#include "core/analysis/filter/FilterText.h"
#include "core/output/plan/ScriptProblems.h"
#include "core/output/rows/NameDoubts.h"
#include "core/output/rows/PointChoice.h"
#include "core/output/rows/RowsProblems.h"
#include "core/output/rows/RowsState.h"
#include "core/output/rows/TableChoice.h"
#include "core/output/rows/WholeLife.h"

#include <algorithm>

namespace redoscope {

namespace {

/// Goes from a request to the places of its rows, and to their verdict.
class RowSelector {
public:
    explicit RowSelector(RowsState& rows)
        : m_rows(rows), m_request(rows.request), m_facts(rows.facts), m_recovery(*rows.recovery),
          m_planning(*m_recovery.planning), m_plan(m_planning.plan), m_verdict(m_plan.verdict),
          m_changes(m_planning.index.changes()) {}

    void select() {
        m_recovery.options.includeIncomplete = m_request.includeIncomplete;
        m_recovery.options.confirmedTables.clear();
        if (findTables() && chooseChanges()) {
            switch (m_request.kind) {
            case RowsRequest::Kind::AsOf:
                selectAsOf();
                break;
            case RowsRequest::Kind::Deleted:
                selectDeleted();
                break;
            case RowsRequest::Kind::DroppedColumn:
                selectDroppedColumn();
                break;
            }
        }
        if (!goesOn()) {
            std::erase_if(m_verdict.reasons,
                          [](const Problem& reason) { return reason.kind->severity != Severity::Error; });
        }
        m_rows.verdict = m_verdict;
        m_rows.inputProblems = m_plan.inputProblems;
    }

private:
    bool goesOn() const { return !m_verdict.isRefused() && !m_planning.progress.isCancelled(); }
    std::string name() const { return m_facts.table.display(); }
    bool selectsChanges() const { return m_request.selection.hasPicks() || !m_request.selection.filter.isEmpty(); }

    bool findTables() {
        m_tables = chooseTables(m_request, *m_recovery.tables, m_verdict);
        if (!m_tables.empty()) {
            m_facts.table = m_tables.front()->nameAt(infiniteScn);
            m_facts.object = m_tables.front()->object;
        }
        return goesOn();
    }

    /// Puts the selected changes into the plan, as for a script.
    bool chooseChanges() {
        const bool isDeleted = m_request.kind == RowsRequest::Kind::Deleted;
        m_selection = m_request.selection;
        m_selection.range = isDeleted ? m_selection.range : RedoRange{};
        std::string condition = bothConditions(conditionFor(m_tables), m_selection.filter.text());
        condition = isDeleted ? bothConditions(condition, equalsCondition("operation", "DELETE")) : condition;
        m_selection.filter = Filter::parse(condition).value_or(m_selection.filter);
        for (const KnownTable* table : m_tables) {
            if (m_request.confirmsDefinition && table->key.table != nullptr) {
                m_recovery.options.confirmedTables.push_back(table->key.table->displayName());
            }
        }

        Selection asked = m_selection;
        asked.filter = selectsChanges() ? asked.filter : Filter();
        if (const auto* time = m_request.asOf ? std::get_if<RedoTime>(&*m_request.asOf) : nullptr) {
            asked.range.lastTime = *time;
        } else if (m_request.asOf) {
            asked.range.lastScn = std::get<Scn>(*m_request.asOf);
        }
        refuseUnfitSelection(m_planning, asked);
        if (goesOn() && !m_selection.hasPicks()) {
            refuseStartAfterLogs(m_selection.range, m_planning, m_verdict);
        }
        if (goesOn() && (isDeleted || selectsChanges())) {
            chooseWork(m_planning, m_selection);
            std::erase_if(m_verdict.reasons, [](const Problem& reason) { return reason.is(problems::cascadesAdded); });
            reportSkippedChanges(m_planning, m_selection);
        }
        return goesOn();
    }

    void take(const KnownTable& table, Scn scn) {
        m_rows.table = &table;
        m_rows.shape = std::make_unique<RowShape>(table, scn, m_planning);
        m_rows.terms.partlySeen = m_recovery.ends->partlySeen();
        m_facts.object = table.object;
        m_facts.table = table.nameAt(scn);
        m_facts.definition = m_rows.shape->definition();
        m_facts.columns = m_rows.shape->columns();
        m_facts.scn = scn;
        m_facts.time = timeAtScn(m_planning.index, scn);
        m_plan.container = table.object.container;

        const bool isGuessed = std::ranges::any_of(m_facts.columns, &ColumnDefinition::guessed);
        m_facts.isDefined = !table.versions.empty() && !isGuessed &&
                            std::ranges::none_of(m_facts.columns, [](const ColumnDefinition& column) {
                                return column.name == placeholderName(column.number);
                            });
        if (table.versions.empty() || isGuessed) {
            m_verdict.add(isGuessed ? problems::typesGuessed : problems::tableUnnamed, {name()});
        }
    }

    /// Null if the table has no row change, or the work was stopped.
    const TableSurvey* useTimeline() {
        const TableSurvey* survey = m_rows.table->logged != nullptr ? m_recovery.surveyOf(*m_rows.table) : nullptr;
        if (survey != nullptr) {
            m_rows.terms.steps = survey->rows.steps;
            m_rows.terms.doubts = m_request.confirmsDefinition || survey->doubts.isEmpty() ? nullptr : &survey->doubts;
        }
        return survey;
    }

    TableCut cutAt(Scn scn, const TableSurvey& survey, bool includeUncertain) {
        const Epoch epoch(*m_rows.table, scn, m_planning);
        m_rows.terms.lastMove = epoch.lastMove;
        m_rows.terms.nextMove = epoch.nextMove;
        return {*m_rows.table,
                survey,
                *m_recovery.ends,
                {scn, includeUncertain, selectsChanges() ? &m_plan.changes : nullptr},
                m_planning};
    }

    void selectAsOf() {
        const auto point = choosePoint(m_request, m_tables, m_planning, m_verdict);
        if (!point) {
            return;
        }
        const KnownTable& table = *point->table;
        take(table, point->scn);
        if (const auto* time = m_request.asOf ? std::get_if<RedoTime>(&*m_request.asOf) : nullptr) {
            m_facts.time = *time;
        }
        const auto loss = std::ranges::find_if(table.events, [&](const TableEvent& event) {
            return event.effect.replacesRows() && effectiveScn(event.ddl, m_planning) > point->scn;
        });
        m_facts.accident = loss != table.events.end() ? accidentOf(*loss, m_planning) : std::nullopt;
        const TableSurvey* survey = useTimeline();
        const Epoch epoch(table, point->scn, m_planning);
        if (survey != nullptr) {
            TableCut cut = cutAt(point->scn, *survey, m_request.includeIncomplete);
            m_rows.places = std::move(cut.places);
            m_rows.terms.isOutgrown = survey->rows.outgrowsDefinition;
            if (cut.uncertain > 0) {
                m_verdict.add(m_request.includeIncomplete ? problems::uncertainRowsIncluded : problems::uncertainRows,
                              {cut.uncertain});
            }
            judgeDoubts(epoch);
        }
        if (!table.versions.empty() && (m_rows.shape->lacksColumns() || m_rows.terms.isOutgrown)) {
            m_verdict.add(problems::otherColumns, {name()});
        }
        m_plan.span = RedoRange{point->scn, point->scn};
        judgeInputs();
        m_facts.hasWholeLife = judgeWholeLife(table, survey, point->scn, m_planning);
        if (!m_facts.hasWholeLife) {
            m_verdict.add(selectsChanges() ? problems::onlyTouchedRows : problems::lifeNotWhole, {name()});
        }
    }

    void judgeDoubts(const Epoch& epoch) {
        const LeftOutChanges* doubts = m_rows.terms.doubts;
        ChangeId doubtful = ChangeId::None;
        bool hasOthers = false;
        for (auto id = m_rows.table->changes().begin(); id != m_rows.table->changes().end() && doubts != nullptr;
             ++id) {
            if (epoch.contains(*id)) {
                doubtful = doubts->contains(*id) ? *id : doubtful;
                hasOthers = hasOthers || !doubts->contains(*id);
            }
        }
        if (doubtful != ChangeId::None) {
            m_facts.needsConfirmation = true;
            m_verdict.add(hasOthers ? problems::doubtfulChanges : problems::definitionInDoubt,
                          {name(), doubts->reasonOf(doubtful)});
        }
    }

    /// Takes all but the table's DELETEs out of the plan. Null if it has those of several tables.
    const KnownTable* keepDeletesOfOneTable() {
        const KnownTable* chosen = nullptr;
        ChangeSet deletes;
        for (const KnownTable* table : m_tables) {
            for (const ChangeId id : table->changes()) {
                if (m_plan.changes.contains(id) && m_changes.operation(id) == Operation::Delete) {
                    if (chosen != nullptr && chosen != table) {
                        m_verdict.add(problems::deletedFromSeveral, {name()});
                        return nullptr;
                    }
                    chosen = table;
                    deletes.insert(id);
                }
            }
        }
        const bool isNarrowed = deletes.size() != m_plan.changes.size();
        m_plan.changes = std::move(deletes);
        if (isNarrowed) {
            m_planning.survey();
        }
        return chosen != nullptr ? chosen : m_tables.back();
    }

    void selectDeleted() {
        const KnownTable* table = keepDeletesOfOneTable();
        if (table == nullptr) {
            return;
        }
        leaveOutDoubtfulWork(m_planning);
        std::map<std::string, std::pair<Message, std::uint64_t>> leftOut;
        for (const ChangeId id : table->changes()) {
            if (m_plan.writes(id)) {
                m_rows.deletes.push_back({.change = id});
            } else if (m_plan.changes.contains(id)) {
                const Message& reason = m_plan.leftOut.reasonOf(id);
                ++leftOut.try_emplace(reason.english(), reason, 0).first->second.second;
            }
        }
        take(*table, m_rows.deletes.empty() ? m_planning.logsEnd.scn : m_changes.scn(m_rows.deletes.back().change));
        m_facts.needsConfirmation = !m_plan.unconfirmedTables.empty();
        for (const auto& [english, entry] : leftOut) {
            if (m_rows.deletes.empty() && m_facts.needsConfirmation) {
                m_verdict.add(problems::definitionInDoubt, {name(), entry.first});
            } else {
                m_verdict.add(problems::leftOut, {entry.second, name(), entry.first});
            }
        }
        if (m_plan.changes.size() == 0) {
            m_verdict.add(problems::nothingDeleted, {name()});
            mentionLastLoss(*table);
        }
        if (!m_rows.deletes.empty()) {
            m_facts.accident = accidentOf(Accident::Kind::Delete, m_rows.deletes.front().change, m_planning);
            judgeNamesBetween(m_rows.deletes.front().change, m_rows.deletes.back().change, *table, m_facts.columns,
                              m_planning);
            placeDeletes();
            judgeColumnsOfDeletes();
        }
        judgeInputs();
    }

    /// Whoever looks for deleted rows and finds none may mean those of a TRUNCATE.
    void mentionLastLoss(const KnownTable& table) {
        const auto loss = std::find_if(table.events.rbegin(), table.events.rend(),
                                       [](const TableEvent& event) { return event.effect.replacesRows(); });
        if (loss != table.events.rend()) {
            m_verdict.add(problems::removedByDdl, {name(), toString(m_changes.time(loss->ddl), ' ')});
        }
    }

    void placeDeletes() {
        // A DELETE logs the whole row, except for such values; earlier changes may have those.
        const bool needsTimeline = !m_planning.index.has(Capability::EveryChange) ||
                                   std::ranges::any_of(m_facts.columns, [](const ColumnDefinition& column) {
                                       return column.type.holdsLocator() || column.defaultNotStored;
                                   });
        const TableSurvey* survey = needsTimeline ? useTimeline() : nullptr;
        m_rows.terms.steps = survey != nullptr ? m_rows.terms.steps : m_rows.deletes;
        m_rows.places.reserve(m_rows.deletes.size());
        for (std::uint32_t place = 0; place < m_rows.deletes.size(); ++place) {
            RowPlace row{place, place, place + 1};
            if (survey != nullptr) {
                const RowLife life = m_planning.timeline.lifeOf(m_rows.deletes[place].change).unbroken();
                row.first = static_cast<std::uint32_t>(life.steps.data() - survey->rows.steps.data());
                row.split = row.first + static_cast<std::uint32_t>(life.place);
                row.end = row.split + 1;
                row.first = survey->breaks.empty() ? row.first : row.split;
            }
            m_rows.places.push_back(row);
        }
    }

    /// A column can have come and gone between the first DELETE and the last, so each definition is looked at.
    void judgeColumnsOfDeletes() {
        const KnownTable& table = *m_rows.table;
        if (table.versions.empty()) {
            return;
        }
        std::map<std::size_t, Scn> firstDeletes;
        for (const RowStep& step : m_rows.deletes) {
            const Scn scn = m_changes.scn(step.change);
            firstDeletes.try_emplace(table.versionAt(scn), scn);
        }
        std::set<std::string> dropped;
        for (const auto& [version, scn] : firstDeletes) {
            const RowShape earlier(table, scn, m_planning);
            const auto* places = m_rows.shape->placesIn(table.versions[version].second);
            for (const ColumnDefinition& column : earlier.columns()) {
                const bool isShown = column.number < places->size() && (*places)[column.number] != RowShape::absent;
                if (!isShown && dropped.insert(column.name).second) {
                    m_verdict.add(problems::columnDroppedBetween, {column.name});
                }
            }
        }
        if (m_rows.shape->lacksColumns()) {
            m_verdict.add(problems::otherColumns, {name()});
        }
    }

    void selectDroppedColumn() {
        Result<DroppedColumn> dropped = failure(problems::columnNotShown, {}, {name(), m_request.droppedColumn});
        const KnownTable* table = nullptr;
        const Scn start =
            m_request.before != ChangeId::None ? m_changes.scn(m_request.before) : m_request.selection.range.firstScn;
        const std::optional<Scn> from = start != Scn{} ? std::optional(start) : std::nullopt;
        for (const KnownTable* candidate : m_tables) {
            auto found = findDroppedColumn(m_planning.lineage, candidate->object, candidate->events,
                                           m_request.droppedColumn, from);
            if (!dropped || (found && (found->lastScn < dropped->lastScn) == from.has_value())) {
                dropped = std::move(found);
                table = candidate;
            }
        }
        if (!dropped || table == nullptr) {
            m_verdict.add(dropped.error());
            return;
        }
        take(*table, dropped->lastScn);
        ColumnNumbers key;
        for (const ColumnNumbers& candidate : keysOf(m_facts.definition, m_recovery.options.keys)) {
            key = key.empty() && std::ranges::count(candidate, dropped->column.number) == 0 ? candidate : key;
        }
        m_rows.shape->narrowTo(key);
        m_facts.columns = m_rows.shape->columns();
        m_facts.columns.push_back(dropped->column);
        m_facts.isDefined = m_facts.isDefined && dropped->column.type.dataType != DataType::Unknown;
        if (dropped->ddl != ChangeId::None) {
            m_facts.accident = accidentOf(Accident::Kind::DropColumn, dropped->ddl, m_planning);
        } else {
            m_facts.accident = {.kind = Accident::Kind::DropColumn,
                                .scn = dropped->lastScn,
                                .time = m_facts.time.value_or(RedoTime{}),
                                .lastGoodScn = dropped->lastScn};
        }
        std::ranges::for_each(dropped->problems, [this](const Problem& problem) { m_verdict.add(problem); });
        mentionEarlierDrops(*table, dropped->column.name, dropped->ddl, m_planning);
        m_rows.dropped = std::move(*dropped);
        findAddresses(*m_rows.dropped);
        m_plan.span = RedoRange{m_facts.scn, m_facts.scn};
        judgeInputs();
    }

    /// Lists the rows that the table had when the values were taken out of them, by their ROWID.
    void findAddresses(DroppedColumn& dropped) {
        const bool needsRows = !dropped.removals.empty() && (!m_rows.shape->columns().empty() || selectsChanges());
        if (const TableSurvey* survey = needsRows ? useTimeline() : nullptr) {
            const Scn scn = m_planning.index.columnRemovals()[dropped.removals.front()].scn;
            const BulkVector<RowPlace> places = cutAt(scn, *survey, false).places;
            m_rows.addresses.resize(places.size());
            m_planning.timeline.pool().forEach(places.size(), [&](unsigned, TableLineage& lineage, std::size_t row) {
                const RowPlace& place = places[row];
                const ChangeId nearest =
                    survey->rows.steps[place.split > place.first ? place.split - 1 : place.split].change;
                m_rows.addresses[row] = {lineage.reader().read(nearest).rowId.value_or(RowId{}), place};
            });
            std::ranges::sort(m_rows.addresses, {}, &RowsState::Address::rowId);
        }
        if (selectsChanges()) {
            BulkVector<std::uint32_t> kept;
            for (std::size_t place = 0; place < dropped.removals.size() && m_planning.progress.keepGoing(); ++place) {
                const auto rowId = readDroppedValue(m_planning.lineage.reader(), dropped, place).rowId;
                if (rowId && std::ranges::binary_search(m_rows.addresses, *rowId, {}, &RowsState::Address::rowId)) {
                    kept.push_back(dropped.removals[place]);
                }
            }
            dropped.removals = std::move(kept);
        }
    }

    void judgeInputs() {
        judgeOtherNames(*m_rows.table, *m_recovery.tables, m_planning);
        if (!m_request.confirmsDefinition && isCutOffFromDefinition(*m_rows.table, m_facts.scn, m_planning)) {
            const bool fits = !m_rows.terms.isOutgrown && showsLastColumn(*m_rows.table, m_facts.scn, m_planning);
            m_verdict.add(fits ? problems::ddlMayBeUnseen : problems::columnsMayHaveMoved, {name()});
            m_facts.needsConfirmation = m_facts.needsConfirmation || !fits;
        }
        if (m_rows.table->logged != nullptr) {
            m_plan.tables = {m_rows.table->key};
        }
        judgeCoverage(m_planning, m_selection, findHarmlessRedo(m_planning, m_selection));
    }

    RowsState& m_rows;
    const RowsRequest& m_request;
    RowsFacts& m_facts;
    RecoveryState& m_recovery;
    Planning& m_planning;
    ScriptPlan& m_plan;
    Verdict& m_verdict;
    const ChangeTable& m_changes;
    /// Those that have had the name, and then the user's selection narrowed to them.
    std::vector<const KnownTable*> m_tables;
    Selection m_selection;
};

} // namespace

void selectRows(RowsState& rows) {
    RowSelector(rows).select();
}

} // namespace redoscope
