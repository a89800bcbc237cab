#include "core/output/plan/DdlChoice.h"

#include "core/analysis/history/ValueHash.h"
#include "core/base/SqlLexer.h"
#include "core/dictionary/TableListing.h"
#include "core/output/plan/GivenNames.h"
#include "core/output/plan/ScriptProblems.h"

#include <algorithm>

namespace redoscope {

namespace {

// No option runs a DROP whose text names the recycle bin, so these advise none.
constexpr ProblemKind binnedDropHeldBack{
    problems::dropHeldBack.code, Severity::Notice,
    msg("the DDL at SCN {0} would drop a table that the script has rebuilt, and is not run: {1}")};
constexpr ProblemKind binnedRemovalHeldBack{
    problems::removalHeldBack.code, Severity::Warning,
    msg("the DDL at SCN {0} would drop a table that the script has rebuilt, and is not run: {1}")};

/// A statement of the plan, with what it bears on.
struct PlannedDdl {
    NamedChange change;
    /// Empty if the logs do not tell the owner of its object.
    std::string owner;
    std::vector<DdlEffect> effects;
    /// The tables of the plan that it bears on, including those that it does not name.
    std::vector<TableKey> tables;

    bool beginsWith(std::initializer_list<std::string_view> words) const {
        return SqlLexer(change.statement).accept(words);
    }

    /// Unlike hasWord(), this takes no string, comment or quoted name for the keyword.
    bool hasKeyword(std::string_view keyword) const {
        SqlLexer lexer(change.statement);
        SqlToken token = lexer.take();
        while (token.kind != SqlToken::Kind::End && !token.is(keyword)) {
            token = lexer.take();
        }
        return token.kind != SqlToken::Kind::End;
    }

    bool has(DdlEffect::Kind kind) const { return std::ranges::count(effects, kind, &DdlEffect::kind) > 0; }
    bool exchangesPartition() const { return has(DdlEffect::Kind::PartitionReplaced) && hasKeyword("EXCHANGE"); }

    /// Whether it drops tables that neither it nor the logs name.
    bool dropsAnyTable() const {
        return (beginsWith({"DROP", "TABLESPACE"}) || beginsWith({"DROP", "CLUSTER"})) && hasKeyword("INCLUDING");
    }

    bool emptiesChildren() const {
        return std::ranges::count(effects, DdlEffect::Reach::Descendants, &DdlEffect::reach) > 0;
    }

    /// The name in the recycle bin that Oracle has put into its text; empty if there is none.
    std::string binName() const {
        const std::size_t start = change.statement.find("\"BIN$");
        return start != std::string::npos ? SqlLexer(std::string_view(change.statement).substr(start)).take().value()
                                          : std::string();
    }

    bool removesData() const {
        return dropsAnyTable() || (std::ranges::any_of(effects, &DdlEffect::changesData) && !exchangesPartition());
    }

    /// The tables that it alters, by their names before and after. An empty name stands for all of the owner's.
    std::vector<QualifiedName> names() const {
        std::vector<QualifiedName> found;
        for (const DdlEffect& effect : effects) {
            found.push_back({effect.owner.empty() ? owner : effect.owner, effect.table});
            const bool mayRename = effect.kind == DdlEffect::Kind::Renamed || effect.kind == DdlEffect::Kind::Undropped;
            if (std::string name = mayRename ? newNameIn(change.statement) : ""; !name.empty()) {
                found.push_back({found.back().owner, std::move(name)});
            }
        }
        return found;
    }

    /// The tables that its foreign keys refer to.
    std::vector<QualifiedName> parents() const {
        std::vector<QualifiedName> found;
        SqlLexer lexer(change.statement);
        for (SqlToken token = lexer.take(); token.kind != SqlToken::Kind::End; token = lexer.take()) {
            if (token.is("REFERENCES")) {
                const std::string first = lexer.take().value();
                found.push_back(lexer.accept({"."}) ? QualifiedName{first, lexer.take().value()}
                                                    : QualifiedName{owner, first});
            }
        }
        return found;
    }

    bool mentions(const QualifiedName& name) const {
        const bool isInSchema = name.owner == owner || hasWord(change.statement, name.owner);
        return name.name.empty()
                   ? isInSchema
                   : (isInSchema || owner.empty() || name.owner.empty()) && hasWord(change.statement, name.name);
    }
};

/// As in PlannedDdl::names(), either can stand for all tables of its owner.
bool overlap(const QualifiedName& left, const QualifiedName& right) {
    const bool ownersAgree = left.owner == right.owner || left.owner.empty() || right.owner.empty();
    return ownersAgree && (left.name == right.name || left.name.empty() || right.name.empty());
}

/// Empty if it can run.
Message whyRemapForbids(const PlannedDdl& ddl, const Planning& planning) {
    const auto isNamed = [&](const std::string& name) { return hasWord(ddl.change.statement, name); };
    if (std::ranges::any_of(planning.options.remaps, isNamed, &SchemaRemap::from)) {
        return msg("its text names a schema that is remapped");
    }
    const RemappedTables& remapped = planning.plan.remapped;
    const std::vector<QualifiedName> names = ddl.names();
    // These name only the index or the trigger, and not its table.
    const bool hidesTable = ddl.beginsWith({"ALTER", "INDEX"}) || ddl.beginsWith({"DROP", "INDEX"}) ||
                            ddl.beginsWith({"ALTER", "TRIGGER"}) || ddl.beginsWith({"DROP", "TRIGGER"});
    for (const RemappedTables::Table& table : remapped.tables) {
        const auto isIt = [&](const TableKey& key) { return remapped.find(key.table) == &table; };
        const auto takesIt = [&](const QualifiedName& name) {
            return overlap(name, table.from) || overlap(name, table.to);
        };
        if (std::ranges::any_of(table.names, isNamed) || isNamed(table.to.name) ||
            std::ranges::any_of(ddl.tables, isIt) || std::ranges::any_of(names, takesIt) || ddl.dropsAnyTable() ||
            (hidesTable && (ddl.owner.empty() || overlap({ddl.owner, {}}, table.from)))) {
            return msg("it names or may alter {0}, which is remapped", table.from.display());
        }
    }
    return {};
}

/// Goes through the plan in the order of the logs. For one table that is the order of the script too, since DDL waits
/// until the work on its table has ended.
class DdlChooser {
public:
    explicit DdlChooser(Planning& planning) : m_planning(planning), m_plan(planning.plan) {
        for (const TableKey& key : m_plan.tables) {
            for (const TableEvent& event : planning.timeline.tables()[key].events) {
                m_tablesOfDdl[event.ddl].push_back(key);
            }
        }
    }

    void choose() {
        const ChangeTable& changes = m_planning.index.changes();
        for (std::uint32_t row = 0; row < m_planning.units.changeCount() && m_planning.progress.keepGoing(); ++row) {
            if (const ChangeId id{row}; m_plan.writes(id) && changes.operation(id) == Operation::Ddl) {
                judgeDdl(read(id));
            } else if (m_plan.writes(id)) {
                judgeRow(id);
            }
        }
        report();
    }

private:
    /// The constraints, indexes and triggers that a DROP would have taken with it. Any later DDL may want their names.
    struct Remains {
        bool exist = false;
        /// Foreign keys are among them that later rows need not obey.
        bool bindRows = false;
        /// The first statement of the script that may fail on them.
        ChangeId firstAffected = ChangeId::None;
    };

    /// A statement that removes data and is not run, with all that has to stay as it was before it.
    struct Hold {
        ChangeId ddl = ChangeId::None;
        /// Why later work is left out.
        Message reason;
        std::set<QualifiedName> names = {};
        std::set<TableKey> tables = {};
        /// The tables that the rows which stay refer to.
        std::set<QualifiedName> parents = {};
        bool coversAll = false;
        bool isDrop = false;
        /// The script loses nothing by it: it drops a table that the script has created, or it was flashed back.
        bool isHarmless = false;
        bool hasFollowers = false;
        Remains remains = {};
    };

    /// A table that the script has created, or written rows to.
    struct Rebuilt {
        bool isCreated = false;
        std::set<QualifiedName> parents;
    };

    /// What the holds mean for the rows of one table.
    struct RowRule {
        Hold* hold = nullptr;
        Hold* holdOfChild = nullptr;
    };

    PlannedDdl read(ChangeId id) {
        PlannedDdl ddl{readNamed(m_planning.lineage.reader(), id)};
        ddl.owner =
            ddl.change.definition != nullptr || ddl.change.table.owner != "UNKNOWN" ? ddl.change.table.owner : "";
        ddl.effects = effectsOfDdl(ddl.change.statement);
        ddl.tables = m_tablesOfDdl[id];
        return ddl;
    }

    Hold* findHold(const std::function<bool(const Hold&)>& test) {
        const auto found = std::ranges::find_if(m_holds, test);
        return found != m_holds.end() ? &*found : nullptr;
    }

    static bool hasAny(const std::set<QualifiedName>& names, const QualifiedName& name) {
        return std::ranges::any_of(names, [&](const QualifiedName& other) { return overlap(name, other); });
    }

    RowRule ruleFor(const TableKey& key, const TableDefinition* table) {
        const QualifiedName name = table != nullptr ? QualifiedName{table->owner, table->name} : QualifiedName{};
        const auto covers = [&](const Hold& hold) {
            return hold.coversAll || hold.tables.contains(key) || (table != nullptr && hasAny(hold.names, name));
        };
        const RowRule rule{findHold(covers),
                           findHold([&](const Hold& hold) { return table != nullptr && hasAny(hold.parents, name); })};
        if (rule.hold == nullptr && table != nullptr) {
            m_written.insert(key);
            m_rebuilt.try_emplace(name);
        }
        return rule;
    }

    void judgeRow(ChangeId id) {
        const TableKey key = m_planning.lineage.tableOf(id);
        const TableDefinition* table = m_planning.lineage.definitionAt(id, m_planning.index.changes().scn(id));
        auto rule = m_rules.find({key, table});
        if (rule == m_rules.end()) {
            rule = m_rules.emplace(std::pair(key, table), ruleFor(key, table)).first;
        }
        Hold* hold = rule->second.hold;
        if (hold == nullptr && rule->second.holdOfChild != nullptr && givesUpKey(id, key)) {
            hold = rule->second.holdOfChild;
        }
        if (hold != nullptr) {
            leaveOut(id, *hold);
        } else if (!std::exchange(m_hasRowSinceDdl, true)) {
            noteAffected(id, &Remains::bindRows);
        }
    }

    void noteAffected(ChangeId id, bool Remains::* applies) {
        for (Hold& hold : m_holds) {
            if (hold.remains.*applies && hold.remains.firstAffected == ChangeId::None) {
                hold.remains.firstAffected = id;
            }
        }
    }

    bool givesUpKey(ChangeId id, const TableKey& table) {
        const Operation operation = m_planning.index.changes().operation(id);
        if (operation != Operation::Update) {
            return operation == Operation::Delete;
        }
        const NamedChange change = m_planning.lineage.readModern(id);
        return std::ranges::any_of(m_planning.constraints.of(table).keys,
                                   [&](const ColumnNumbers& key) { return writesAnyOf(change, key); });
    }

    void leaveOut(ChangeId id, Hold& hold) {
        m_plan.leftOut.insert(id, hold.reason);
        hold.hasFollowers = true;
    }

    void holdBack(ChangeId id) {
        m_plan.heldBack.insert(id);
        m_plan.leftOut.insert(id, {});
    }

    void judgeDdl(const PlannedDdl& ddl) {
        const ChangeId id = ddl.change.raw.id;
        if (ddl.change.table.owner == "SYS") { // It is only shown.
            return;
        }
        m_rules.clear();
        m_hasRowSinceDdl = false;
        const Message forbidden = whyRemapForbids(ddl, m_planning);
        if (!forbidden.empty()) {
            m_plan.leftOut.insert(id, forbidden);
        }
        const bool namesBin = !ddl.binName().empty();
        const bool isWanted = m_planning.options.includeDrops;
        if (finishesHeldDrop(ddl)) {
            holdBack(id);
        } else if (Hold* hold = findHold([&](const Hold& each) { return follows(ddl, each); })) {
            leaveOut(id, *hold);
            extend(*hold, ddl);
        } else if (ddl.removesData() && isOnRebuilt(ddl) && (!isWanted || !forbidden.empty() || namesBin)) {
            addHold(ddl, !isWanted && forbidden.empty());
        } else if (forbidden.empty()) {
            noteAffected(id, &Remains::exist);
            run(ddl);
        }
    }

    /// Whether it is about the recycle bin, which a DROP that is not run has left as it was. A flashback ends the hold.
    bool finishesHeldDrop(const PlannedDdl& ddl) {
        const std::vector<QualifiedName> names = ddl.names();
        if (ddl.has(DdlEffect::Kind::Undropped) && names.size() == 1) {
            Hold* hold = findHold([&](const Hold& each) {
                return each.isDrop && !each.hasFollowers && each.names.contains(names.front());
            });
            if (hold != nullptr) {
                // The table's own foreign keys do not come back with it.
                hold->remains.bindRows = hold->remains.bindRows || !hold->parents.empty();
                *hold = {.ddl = hold->ddl, .reason = {}, .isHarmless = true, .remains = hold->remains};
            }
            return hold != nullptr;
        }
        const bool isOfBin = ddl.beginsWith({"PURGE"}) || newNameIn(ddl.change.statement).starts_with("BIN$");
        return isOfBin && std::ranges::any_of(m_holds, &Hold::isDrop);
    }

    static bool follows(const PlannedDdl& ddl, const Hold& hold) {
        const auto isParent = [&](const QualifiedName& name) { return hasAny(hold.parents, name); };
        const auto isHeld = [&](const QualifiedName& name) { return hasAny(hold.names, name); };
        const std::vector<QualifiedName> names = ddl.names();
        return hold.coversAll || std::ranges::any_of(names, isHeld) ||
               std::ranges::any_of(hold.names, [&](const QualifiedName& name) { return ddl.mentions(name); }) ||
               std::ranges::any_of(ddl.tables, [&](const TableKey& key) { return hold.tables.contains(key); }) ||
               (std::ranges::any_of(ddl.effects, &DdlEffect::replacesRows) && std::ranges::any_of(names, isParent));
    }

    bool isOnRebuilt(const PlannedDdl& ddl) const {
        const std::vector<QualifiedName> names = ddl.names();
        const auto isMeant = [&](const auto& rebuilt) {
            return ddl.dropsAnyTable() || (ddl.emptiesChildren() && mayBeChild(rebuilt.second)) ||
                   std::ranges::any_of(names, [&](const QualifiedName& name) { return overlap(name, rebuilt.first); });
        };
        return std::ranges::any_of(m_rebuilt, isMeant) ||
               std::ranges::any_of(ddl.tables, [this](const TableKey& key) { return m_written.contains(key); });
    }

    /// A cascade can pass through tables whose foreign keys nothing tells, and most dictionaries list none.
    bool mayBeChild(const Rebuilt& table) const {
        const auto hasForeignKeys = [](const ListedTable& listed) { return !listed.table->foreignKeys.empty(); };
        return !table.parents.empty() ||
               (!table.isCreated && std::ranges::none_of(listTables(m_planning.dictionary), hasForeignKeys));
    }

    /// Adds the rebuilt tables that the script's own DDL has made descendants of those of the hold.
    void addChildren(Hold& hold) const {
        const auto isHeld = [&](const QualifiedName& name) { return hasAny(hold.names, name); };
        for (std::size_t size = 0; std::exchange(size, hold.names.size()) != hold.names.size();) {
            for (const auto& [name, rebuilt] : m_rebuilt) {
                if (std::ranges::any_of(rebuilt.parents, isHeld)) {
                    hold.names.insert(name);
                }
            }
        }
    }

    /// `isByDefault` is false if includeDrops is given already, or a remap forbids the statement.
    void addHold(const PlannedDdl& ddl, bool isByDefault) {
        const ChangeId id = ddl.change.raw.id;
        const std::string scn = toString(ddl.change.raw.entry.scn);
        Hold& hold = m_holds.emplace_back(
            Hold{.ddl = id,
                 .reason = isByDefault && ddl.binName().empty()
                               ? msg("it follows the DDL at SCN {0}, which is held back; give --include-drops to run "
                                     "both, end before it with --end-scn, or use redoscope-cli restore",
                                     scn)
                               : msg("it follows the DDL at SCN {0}, which removes data and is left out; end before "
                                     "it with --end-scn, or use redoscope-cli restore",
                                     scn),
                 .isDrop = ddl.has(DdlEffect::Kind::Dropped)});
        hold.remains = {.exist = hold.isDrop, .bindRows = hold.isDrop && ddl.hasKeyword("CASCADE")};
        extend(hold, ddl);
        const std::vector<QualifiedName> names = ddl.names();
        if (const std::string inBin = ddl.binName(); !inBin.empty() && !names.empty()) {
            hold.names.insert({names.front().owner, inBin});
        }
        const auto rebuilt = names.empty() ? m_rebuilt.end() : m_rebuilt.find(names.front());
        hold.isHarmless = hold.isDrop && rebuilt != m_rebuilt.end() && rebuilt->second.isCreated;
        if (isByDefault) {
            holdBack(id);
        }
    }

    /// What a statement that is not run would have altered or created stays as it is, too.
    void extend(Hold& hold, const PlannedDdl& ddl) {
        const std::vector<QualifiedName> names = ddl.names();
        hold.names.insert(names.begin(), names.end());
        hold.tables.insert(ddl.tables.begin(), ddl.tables.end());
        hold.coversAll = hold.coversAll || ddl.dropsAnyTable();
        if (ddl.emptiesChildren()) {
            addChildren(hold);
        }
        if (names.empty() && !ddl.change.raw.ddl.objectName.empty()) {
            hold.names.insert({ddl.owner, ddl.change.table.name});
        }
        if (std::ranges::none_of(ddl.effects, &DdlEffect::replacesRows)) {
            return;
        }
        for (const TableKey& key : ddl.tables) {
            for (std::size_t place = 0; key.table != nullptr && place < key.table->foreignKeys.size(); ++place) {
                const ForeignKey& foreignKey = key.table->foreignKeys[place];
                hold.parents.insert({foreignKey.parentOwner, foreignKey.parentTable});
            }
        }
        for (const auto& [name, rebuilt] : m_rebuilt) {
            if (hasAny(hold.names, name)) {
                hold.parents.insert(rebuilt.parents.begin(), rebuilt.parents.end());
            }
        }
        hold.parents.erase(QualifiedName{}); // The dictionary may not have a parent's name.
    }

    void run(const PlannedDdl& ddl) {
        const std::vector<QualifiedName> names = ddl.names();
        if (names.empty()) {
            return;
        }
        if (ddl.has(DdlEffect::Kind::Created)) {
            m_rebuilt[names.front()] = {true, {}};
        } else if (ddl.has(DdlEffect::Kind::Dropped)) {
            std::erase_if(m_rebuilt, [&](const auto& rebuilt) { return overlap(rebuilt.first, names.front()); });
            std::ranges::for_each(ddl.tables, [this](const TableKey& key) { m_written.erase(key); });
        } else if (ddl.exchangesPartition() && isOnRebuilt(ddl)) {
            std::ranges::for_each(names, [this](const QualifiedName& name) { m_rebuilt.try_emplace(name); });
        } else if (auto old = ddl.has(DdlEffect::Kind::Renamed) ? m_rebuilt.find(names.front()) : m_rebuilt.end();
                   old != m_rebuilt.end()) {
            Rebuilt rebuilt = std::move(old->second);
            m_rebuilt.erase(old);
            m_rebuilt[names.back()] = std::move(rebuilt);
        }
        if (const auto rebuilt = m_rebuilt.find(names.front()); rebuilt != m_rebuilt.end()) {
            const std::vector<QualifiedName> parents = ddl.parents();
            rebuilt->second.parents.insert(parents.begin(), parents.end());
        }
    }

    const ProblemKind& reasonFor(const Hold& hold) {
        if (!read(hold.ddl).binName().empty()) {
            return hold.isHarmless ? binnedDropHeldBack : binnedRemovalHeldBack;
        }
        return hold.isHarmless ? problems::dropHeldBack : problems::removalHeldBack;
    }

    void report() {
        constexpr std::size_t listedAtMost = 20;
        std::map<const ProblemKind*, std::size_t> counts;
        for (const Hold& hold : m_holds) {
            const ProblemKind& kind = reasonFor(hold);
            if (m_plan.heldBack.contains(hold.ddl) && ++counts[&kind] <= listedAtMost) {
                m_plan.verdict.add(
                    kind, {toString(m_planning.index.changes().scn(hold.ddl)), briefDdl(hold.ddl, m_planning)});
            }
            const ChangeTable& changes = m_planning.index.changes();
            if (hold.remains.firstAffected != ChangeId::None && ++counts[&problems::heldDropInTheWay] <= listedAtMost) {
                m_plan.verdict.add(problems::heldDropInTheWay, {toString(changes.scn(hold.ddl)),
                                                                toString(changes.scn(hold.remains.firstAffected))});
            }
        }
    }

    Planning& m_planning;
    ScriptPlan& m_plan;
    std::map<ChangeId, std::vector<TableKey>> m_tablesOfDdl;
    /// What is rebuilt, by the name that it has by now, and by its key if it has rows.
    std::map<QualifiedName, Rebuilt> m_rebuilt;
    std::set<TableKey> m_written;
    std::vector<Hold> m_holds;
    /// These are valid until the next DDL.
    std::map<std::pair<TableKey, const TableDefinition*>, RowRule> m_rules;
    bool m_hasRowSinceDdl = false;
};

} // namespace

void chooseDdl(Planning& planning) {
    if (planning.options.includeDdl && !planning.options.isUndo()) {
        DdlChooser(planning).choose();
    }
}

} // namespace redoscope
