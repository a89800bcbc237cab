#include "core/model/ddl/DictionaryBuilds.h"

#include "core/model/ddl/BuildLayouts.h"
#include "core/model/ddl/DdlProblems.h"
#include "core/types/CharacterSets.h"

#include <algorithm>
#include <set>

namespace redoscope {
namespace {

/// The rows of one build, in SCN order.
using BuildRows = std::vector<std::pair<ChangeId, const BuildTable*>>;

bool opensBuild(const BuildTable& table) {
    return table.name.starts_with("SEED") || table.name == "DICTIONARY$";
}

std::vector<BuildRows> splitIntoBuilds(const ChangeTable& changes, const BuildTables& tables) {
    std::vector<BuildRows> builds;
    std::map<ContainerId, std::size_t> current;
    for (std::uint32_t row = 0; row < changes.size(); ++row) {
        const ChangeId id{row};
        const auto table =
            isForwardInsert(changes, id) ? tables.find({changes.container(id), changes.object(id)}) : tables.end();
        if (table == tables.end()) {
            continue;
        }
        const auto [build, isFirst] = current.try_emplace(changes.container(id));
        if (isFirst || (opensBuild(table->second) && !opensBuild(*builds[build->second].back().second))) {
            build->second = builds.size();
            builds.emplace_back();
        }
        builds[build->second].emplace_back(id, &table->second);
    }
    return builds;
}

/// Turns the rows of a build into a source.
class BuildReader {
public:
    explicit BuildReader(DictionarySource& source) : m_source(source) {}

    void take(const BuildTable& table, const RowImage& values) {
        m_table = &table;
        m_row = CatalogImage(m_source.origin.characterSet);
        m_row.fillFrom(values);
        const std::string& name = table.name;
        if (name == "DICTIONARY$") {
            takeOrigin();
        } else if (name == "PROPS$" && text("NAME") == "DBTIMEZONE") {
            m_source.origin.timeZone = text("VALUE$");
        } else if (name == "USER$") {
            m_rows.users[number<std::uint32_t>("USER#")] = text("NAME");
        } else if (name == "OBJ$") {
            takeObject();
        } else if (name == "TAB$") {
            m_rows.tables.push_back(
                {.id = object("OBJ#"),
                 .properties = Flags<CatalogRows::TableProperty>(m_row.bits(at("PROPERTY")).value_or(0))});
        } else if (name == "COL$") {
            takeColumn();
        } else if (name == "TABPART$" || name == "TABCOMPART$") {
            m_rows.partitions.push_back({object("OBJ#"), {}, object("BO#")});
        } else if (name == "TABSUBPART$") {
            m_rows.subpartitions.push_back({object("OBJ#"), number<DataObjectId>("DATAOBJ#"), object("POBJ#")});
        } else if (name == "CDEF$" && m_row.sizeOf(at("ENABLED")) > 0) {
            m_rows.constraintsOfTable[object("OBJ#")].push_back(
                {number<std::uint32_t>("CON#"), number<CatalogRows::ConstraintType>("TYPE#")});
        } else if (name == "CCOL$") {
            m_rows.columnsOfConstraint[number<std::uint32_t>("CON#")].push_back(number<std::uint16_t>("INTCOL#"));
        }
    }

    void finish(Problems& problems) {
        for (auto& [table, columns] : m_rows.columnsOfTable) {
            for (CatalogRows::Column& column : columns) {
                column.type.databaseZone =
                    column.type.dataType == DataType::TimestampWithLocalZone ? m_source.origin.timeZone : "";
            }
        }
        defineTables(m_rows, m_source, problems);
    }

private:
    ColumnNumber at(std::string_view column) const { return m_table->column(column, m_row); }
    std::string text(std::string_view column) const { return m_row.text(at(column)).value_or(""); }
    ObjectId object(std::string_view column) const { return number<ObjectId>(column); }

    template <typename Number>
    Number number(std::string_view column) const {
        return m_row.number<Number>(at(column)).value_or(Number{});
    }

    void takeOrigin() {
        m_source.origin.databaseName = text("DB_NAME");
        m_source.origin.characterSet = characterSetNamed(text("DB_CHARACTER_SET")).value_or(CharacterSetId::Unknown);
    }

    void takeObject() {
        m_rows.objects[object("OBJ#")] = {.id = object("OBJ#"),
                                          .owner = number<std::uint32_t>("OWNER#"),
                                          .name = text("NAME"),
                                          .isSequence = number<std::uint16_t>("TYPE#") == sequenceObjectType,
                                          .flags = Flags<CatalogRows::ObjectFlag>(m_row.bits(at("FLAGS")).value_or(0)),
                                          .alteredAt = m_row.alterationTime(at("STIME"))};
    }

    void takeColumn() {
        const ColumnRowLayout layout{at("COL#"),        at("SEGCOL#"), at("NAME"),     at("TYPE#"),    at("LENGTH"),
                                     at("PRECISION#"),  at("SCALE"),   at("INTCOL#"),  at("PROPERTY"), at("CHARSETID"),
                                     at("CHARSETFORM"), at("NULL$"),   at("DEFLENGTH")};
        readColumnRow(m_row, layout, m_rows.columnsOfTable[object("OBJ#")].emplace_back());
    }

    DictionarySource& m_source;
    CatalogRows m_rows;
    const BuildTable* m_table = nullptr;
    CatalogImage m_row;
};

/// The sequences that the thread lacks, from the one log up to the first that follows the other.
Messages gapsBetween(const Catalogue& catalogue, const LogFile& first, const LogFile& last) {
    Messages gaps;
    const auto thread = std::ranges::find(catalogue.threads(), first.header.thread, &ThreadLogs::thread);
    for (std::size_t i = 1; i < thread->entries.size(); ++i) {
        const LogFile& log = catalogue.log(thread->entries[i].log);
        if (thread->entries[i].afterGap && log.id > first.id && log.id <= last.id) {
            const std::uint32_t from = catalogue.log(thread->entries[i - 1].log).header.sequence + 1;
            const std::uint32_t to = log.header.sequence - 1;
            gaps.push_back(from >= to ? msg("sequence {0}", to) : msg("sequences {0} to {1}", from, to));
        }
    }
    return gaps;
}

/// Says in `problems` why a build is not complete.
DictionaryBuild assess(const Index& index, const BuildRows& rows, Problems& problems) {
    const ChangeEntry first = index.changes()[rows.front().first];
    const ChangeEntry last = index.changes()[rows.back().first];
    std::set<TransactionId> transactions;
    std::set<std::string_view> filled;
    bool sound = true;
    for (const auto& [id, table] : rows) {
        transactions.insert(index.changes().transaction(id));
        filled.insert(table->name);
        sound =
            sound && index.changes().fault(id) == NotDecoded::No && !index.changes().flags(id).has(ChangeFlag::Undone);
    }
    bool rolledBack = false;
    const bool began = opensBuild(*rows.front().second);
    bool ended = std::ranges::includes(filled, std::set<std::string_view>{"COL$", "OBJ$", "TAB$", "USER$"});
    for (const TransactionId id : transactions) {
        const TransactionEntry transaction = index.transactions()[id];
        ended = ended && (transaction.outcome == Outcome::Committed || transaction.outcome == Outcome::RolledBack);
        rolledBack = rolledBack || transaction.outcome == Outcome::RolledBack;
        sound = sound && !rolledBack && !transaction.flags.has(TransactionFlag::LostRedo);
    }

    const LogFile& firstLog = index.catalogue().log(first.position.log);
    const LogFile& lastLog = index.catalogue().log(last.position.log);
    Messages missing = gapsBetween(index.catalogue(), firstLog, lastLog);
    if (!began) {
        missing.insert(missing.begin(), msg("its beginning, in sequence {0} or earlier", firstLog.header.sequence - 1));
    }
    if (!ended && !rolledBack) {
        missing.push_back(msg("its end, in sequence {0} or later", lastLog.header.sequence + 1));
    }
    const bool complete = missing.empty() && ended && sound;
    if (!complete) {
        Message lacking;
        for (const Message& part : missing) {
            lacking = lacking.empty() ? part : msg("{0} and {1}", lacking, part);
        }
        problems.push_back({.kind = missing.empty() ? &problems::buildUnusable : &problems::buildLacksLogs,
                            .file = firstLog.name(),
                            .arguments = {firstLog.header.thread, lacking},
                            .block = first.position.block,
                            .record = first.position});
    }
    const LogId endLog = index.transactions()[last.transaction].lastRecord.log;
    return {first.container,
            began ? std::optional(firstLog.id) : std::nullopt,
            ended ? std::optional(endLog) : std::nullopt,
            first.scn,
            last.scn,
            complete};
}

/// Names the tables, so that the rows of a build count as system changes even if it is incomplete.
std::map<ContainerId, DictionarySource> nameBuildTables(const BuildTables& tables) {
    std::map<ContainerId, DictionarySource> sources;
    for (const auto& [key, table] : tables) {
        const DictionarySource empty{
            .kind = msg("tables of a dictionary build"), .origin = {key.first}, .precedence = Precedence::BuiltIn};
        sources.try_emplace(key.first, empty).first->second.tables[key.second] =
            std::make_shared<const TableDefinition>(
                TableDefinition{"SYS", std::string(buildTablePrefix) + table.name, table.columns});
    }
    return sources;
}

} // namespace

void addDictionaryBuilds(const Index& index, LearnedDictionary& learned, const std::stop_token& stop) {
    const Dictionary known = learned.dictionary;
    ChangeReader reader(index, known);
    const BuildTables tables = findBuildTables(reader, stop);
    if (tables.empty()) {
        return;
    }
    for (auto& [container, source] : nameBuildTables(tables)) {
        learned.dictionary.add(std::move(source));
    }
    for (const BuildRows& rows : splitIntoBuilds(index.changes(), tables)) {
        DictionaryBuild& build = learned.builds.emplace_back(assess(index, rows, learned.problems));
        if (!build.complete) {
            continue;
        }
        // A build locks the dictionary against DDL, so it is true at any of its SCNs.
        DictionarySource source{.file = index.catalogue().log(*build.beginLog).name(),
                                .kind = msg("dictionary build in the redo"),
                                .origin = {.container = build.container, .scn = build.firstScn}};
        BuildReader builder(source);
        for (auto row = rows.begin(); row != rows.end() && build.complete; ++row) {
            const Change change = reader.read(row->first);
            if (change.readError) {
                learned.problems.push_back(*change.readError);
            }
            build.complete = change.isWhole() && !stop.stop_requested();
            builder.take(*row->second, change.after);
        }
        if (build.complete) {
            builder.finish(learned.problems);
            learned.dictionary.add(std::move(source));
        }
    }
}

} // namespace redoscope
