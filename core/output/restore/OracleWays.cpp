#include "core/output/restore/OracleWays.h"

#include "core/analysis/history/DdlEffects.h"
#include "core/analysis/history/TableLineage.h"
#include "core/base/SqlLexer.h"
#include "core/base/Text.h"
#include "core/model/index/ChangeSource.h"
#include "core/model/index/Cursors.h"
#include "core/output/plan/ScriptPlan.h"
#include "core/output/script/SqlNames.h"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

namespace redoscope {
namespace {

/// What a DROP TABLE says of the recycle bin.
struct RecycleBinUse {
    bool isPossible = false;
    /// Oracle adds AS "BIN$..." to the statement that it logs. Empty if the text has no such name.
    std::string name;
};

RecycleBinUse recycleBinUseOf(std::string_view statement) {
    SqlLexer lexer(statement);
    // DROP USER and DROP TABLESPACE bypass the bin, and so does a drop that only deletions from the dictionary show.
    if (!lexer.accept({"DROP", "TABLE"})) {
        return {};
    }
    lexer.accept({"IF", "EXISTS"});
    do { // The table itself can be named PURGE.
        lexer.take();
    } while (lexer.accept({"."}));
    RecycleBinUse use{.isPossible = true};
    for (SqlToken token = lexer.take(); token.kind != SqlToken::Kind::End; token = lexer.take()) {
        use.isPossible = use.isPossible && !token.is("PURGE");
        if (token.kind == SqlToken::Kind::QuotedName && token.value().starts_with("BIN$")) {
            use.name = token.value();
        }
    }
    return use;
}

/// A name for the copy. Before 12.2 a name has at most 30 bytes, so only a longer one is made longer than that.
std::string nameOfRecoveredCopy(std::string_view name) {
    constexpr std::string_view suffix = "_RECOVERED";
    const std::size_t room = (name.size() <= 30 ? 30 : 128) - suffix.size();
    std::string_view rest = name;
    for (std::string_view next = rest; !next.empty(); rest = next) {
        takeCodePoint(next);
        if (name.size() - next.size() > room) {
            break;
        }
    }
    return concat(name.substr(0, name.size() - rest.size()), suffix);
}

Scn scnJustAfter(Scn scn) {
    return Scn{toNumber(scn) + 1};
}

/// Throws Refusal for a name that cannot be quoted.
class WayFinder {
public:
    WayFinder(const TableName& table, ContainerId container, const Index& index, const Dictionary& dictionary)
        : m_table(table), m_container(container), m_index(index), m_dictionary(dictionary),
          m_containerName(containerName(container, dictionary)) {}

    std::vector<OracleWay> find(const Accident& accident) {
        if (accident.kind == Accident::Kind::Drop) {
            addRecycleBin(accident);
        }
        if (!m_index.has(Capability::Scns)) {
            return std::move(m_ways);
        }
        const bool isDelete = accident.kind == Accident::Kind::Delete;
        // Undo serves only as far back as the last DDL that took rows or a column away. After a rename, the name can
        // be that of another table.
        const auto bars = [](const DdlEffect& effect) {
            return effect.changesData() || effect.kind == DdlEffect::Kind::Renamed;
        };
        if (isDelete && !hasDdlAfter(accident.lastGoodScn, m_table.name, bars)) {
            addFlashback(accident.lastGoodScn);
        }
        // DDL may have done part of its work before the first record that we have of it.
        if (accident.untilScn || isDelete) {
            addRecoverTable(accident.untilScn.value_or(scnJustAfter(accident.lastGoodScn)));
        }
        return std::move(m_ways);
    }

private:
    std::string inSchema(const std::string& name) const { return qualifiedName({m_table.owner, name}, {}); }

    /// CON_ID 1 is the root.
    bool isPluggable() const { return toNumber(m_container) > 1 && m_containerName != "CDB$ROOT"; }

    /// Whether the logs have a later statement on the table of that name for which the test holds.
    bool hasDdlAfter(Scn scn, const std::string& name, const std::function<bool(const DdlEffect&)>& test) const {
        ChangeReader reader(m_index, m_dictionary);
        ChangeCursor changes(m_index.changes());
        for (std::uint32_t row = 0, count = m_index.changes().size(); row < count; ++row) {
            const ChangeId id{row};
            if (changes.operation(id) != Operation::Ddl || changes.scn(id) <= scn ||
                changes.container(id) != m_container || !hasEffect(id, m_index)) {
                continue;
            }
            const NamedChange ddl = readNamed(reader, id);
            const bool ownerKnown = ddl.table.owner != tableName({}, nullptr).owner;
            for (const DdlEffect& effect : effectsOfDdl(ddl.statement)) {
                const std::string& owner = effect.owner.empty() && ownerKnown ? ddl.table.owner : effect.owner;
                const bool sameOwner = owner.empty() || m_table.owner.empty() || owner == m_table.owner;
                if (test(effect) && sameOwner && (effect.table == name || effect.table.empty())) {
                    return true;
                }
            }
        }
        return false;
    }

    void addSql(Message title, Message conditions, std::string text) {
        Message place;
        if (isPluggable()) {
            place = m_containerName.empty() ? Message(msg("Run it in the table's pluggable database."))
                                            : msg("Run it in the pluggable database {0}.", m_containerName);
        }
        m_ways.push_back(
            {std::move(title), joinMessages({std::move(conditions), std::move(place)}, " "), std::move(text)});
    }

    void addRecycleBin(const Accident& accident) {
        const RecycleBinUse use = recycleBinUseOf(accident.statement);
        if (!use.isPossible || (!use.name.empty() && hasDdlAfter(accident.scn, use.name, &DdlEffect::replacesRows))) {
            return;
        }
        // By its own name, Oracle would take the table of that name that was dropped last.
        addSql(msg("Recycle bin"),
               msg("Works while the table is in DBA_RECYCLEBIN, and overwrites nothing. If the name is in use again, "
                   "add RENAME TO and a new name. Foreign keys do not come back."),
               fmt::format("flashback table {} to before drop;", inSchema(use.name.empty() ? m_table.name : use.name)));
    }

    void addFlashback(Scn scn) {
        const std::string table = inSchema(m_table.name);
        const std::string query = fmt::format("select * from {} as of scn {};", table, toString(scn));
        addSql(
            msg("Flashback query"),
            msg("Shows the table as it was, or copies it into a new one, and overwrites nothing. Needs the FLASHBACK "
                "privilege and undo that reaches back so far. Later DDL on the table can prevent it."),
            fmt::format("{}\ncreate table {} as {}", query, inSchema(nameOfRecoveredCopy(m_table.name)), query));
        if (m_table.owner != "SYS") {
            addSql(
                msg("Flashback table"),
                msg("Sets the whole table back, so ALL later changes to it are lost, and ROWIDs change. Needs what a "
                    "flashback query needs, the ALTER privilege, and Enterprise Edition."),
                fmt::format("alter table {0} enable row movement;\nflashback table {0} to scn {1};", table,
                            toString(scn)));
        }
    }

    void addRecoverTable(Scn until) {
        if (m_table.owner == "SYS") {
            return;
        }
        const std::string table = (m_table.owner.empty() ? "<owner>." : "") + inSchema(m_table.name);
        const std::string database = m_containerName.empty() ? "<name>" : quotedName(m_containerName);
        m_ways.push_back(
            {msg("Table recovery with RMAN"),
             msg("Recovers a copy under a new name, and overwrites nothing. Needs Enterprise Edition 12.1 or later, a "
                 "backup from before that SCN with the archived logs since, and disk space for an auxiliary instance. "
                 "Fill in what is in angle brackets, and run it in RMAN, connected to the root if there is one."),
             fmt::format("recover table {0}{1}\n  until scn {2}\n  auxiliary destination '<empty folder>'\n"
                         "  remap table {0}:{3};",
                         table, isPluggable() ? " of pluggable database " + database : "", toString(until),
                         quotedName(nameOfRecoveredCopy(m_table.name)))});
    }

    const TableName& m_table;
    ContainerId m_container;
    const Index& m_index;
    const Dictionary& m_dictionary;
    std::string m_containerName;
    std::vector<OracleWay> m_ways;
};

/// Breaks the text at blanks, into indented lines.
void appendFolded(std::string& text, std::string_view words) {
    constexpr std::size_t width = 100;
    while (!words.empty()) {
        const std::size_t blank = words.size() > width ? words.rfind(' ', width) : std::string_view::npos;
        appendTexts(text, "  ", words.substr(0, blank), "\n");
        words.remove_prefix(blank == std::string_view::npos ? words.size() : blank + 1);
    }
}

} // namespace

std::vector<OracleWay> oracleWays(const Accident& accident, const TableName& table, ContainerId container,
                                  const Index& index, const Dictionary& dictionary) {
    if (isFromDameng(index) || table.name.empty() || table.name.starts_with("OBJ# ")) {
        return {};
    }
    try {
        return WayFinder(table, container, index, dictionary).find(accident);
    } catch (const Refusal&) {
        return {};
    }
}

std::vector<OracleWay> oracleWays(const PastRows& rows) {
    const RowsFacts& facts = rows.facts();
    const RowsRequest& request = rows.request();
    if (!facts.accident && (rows.verdict().isRefused() || request.kind != RowsRequest::Kind::AsOf)) {
        return {};
    }
    // To go back to a point is the same work as to take back a DELETE that came just after it.
    Accident accident = facts.accident.value_or(Accident{.kind = Accident::Kind::Delete, .lastGoodScn = facts.scn});
    // Whoever asks for an earlier point than the accident wants the table as it was then.
    const bool isChosen = request.kind == RowsRequest::Kind::AsOf && (request.asOf || request.before != ChangeId::None);
    if (isChosen && facts.scn < accident.lastGoodScn && !rows.verdict().isRefused()) {
        accident.lastGoodScn = facts.scn;
        accident.untilScn = std::min(accident.untilScn.value_or(infiniteScn), scnJustAfter(facts.scn));
    }
    return oracleWays(accident, facts.table, facts.object.container, rows.index(), rows.dictionary());
}

std::string describeWays(const std::vector<OracleWay>& ways) {
    std::string text;
    for (const OracleWay& way : ways) {
        appendTexts(text, printable(way.title.english()), "\n");
        appendFolded(text, printable(way.conditions.english()));
        for (const std::string_view line : split(way.text, '\n')) {
            appendTexts(text, "    ", line, "\n");
        }
    }
    return text;
}

} // namespace redoscope
