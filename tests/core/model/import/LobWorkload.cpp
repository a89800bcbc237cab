#include "tests/core/model/import/LobWorkload.h"

#include "core/base/Text.h"
#include "core/synthetic/Database.h"
#include "core/synthetic/SeededRandom.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

namespace redoscope::test {
namespace {

constexpr const char* placeholderRowId = "AAAAAAAAAAAAAAAAAA";
constexpr std::size_t longestInline = 100;
constexpr std::size_t writtenAtOnce = 120;

enum ArticleColumn : std::uint8_t { Title, Body, Photo };
constexpr std::array articleColumns{"TITLE", "BODY", "PHOTO"};

/// Nothing is NULL.
using ArticleValue = std::optional<std::string>;
using ArticleValues = std::map<ArticleColumn, ArticleValue>;

struct Article {
    synthetic::Row row;
    std::string rowId;
    ArticleValues values;
};

using Articles = std::map<int, Article>;

bool isOutOfLine(const ArticleValue& value) {
    return value && value->size() > longestInline;
}

std::string minedLiteral(ArticleColumn column, const ArticleValue& value) {
    if (!value) {
        return "NULL";
    }
    if (value->empty()) {
        return column == Body ? "EMPTY_CLOB()" : "EMPTY_BLOB()";
    }
    return column == Photo ? "HEXTORAW('" + toHex(asBytes(*value)) + "')" : enquote(*value, '\'');
}

/// As a row that is not a LOB row has them.
ArticleValues withoutLargeLobs(ArticleValues values) {
    for (auto& [column, value] : values) {
        value = isOutOfLine(value) ? "" : value;
    }
    return values;
}

std::string minedInsert(int id, const ArticleValues& values) {
    return fmt::format(R"(insert into "PRESS"."ARTICLES"("ID","TITLE","BODY","PHOTO") values ('{}',{},{},{});)", id,
                       minedLiteral(Title, values.at(Title)), minedLiteral(Body, values.at(Body)),
                       minedLiteral(Photo, values.at(Photo)));
}

std::string minedUpdate(const ArticleValues& values, const std::string& conditions) {
    std::vector<std::string> terms;
    for (const auto& [column, value] : values) {
        terms.push_back(fmt::format(R"("{}" = {})", articleColumns.at(column), minedLiteral(column, value)));
    }
    return fmt::format(R"(update "PRESS"."ARTICLES" set {} where {};)", join(terms, ", "), conditions);
}

std::string minedConditions(int id, const ArticleValues& values) {
    return fmt::format(R"("ID" = '{}' and "TITLE" = {})", id, minedLiteral(Title, values.at(Title)));
}

synthetic::ColumnValue writtenValue(const ArticleValue& value) {
    return value ? synthetic::ColumnValue(*value) : synthetic::ColumnValue();
}

class ArticleScenario {
public:
    explicit ArticleScenario(std::uint64_t seed)
        : m_random(seed),
          m_table(m_db.createTable(
              "PRESS", "ARTICLES",
              {{"ID"}, {"TITLE", DataType::Varchar2}, {"BODY", DataType::Clob}, {"PHOTO", DataType::Blob}}, {"ID"},
              {.supplementalLogging = synthetic::SupplementalLogging::AllColumns})),
          m_isRelease23(m_random.percent(50)), m_tieChance(m_random.percent(50) ? 40 : 0),
          m_editors{{{&m_db.connect({.user = "ANN"})}, {&m_db.connect({.user = "BOB"})}}} {}

    LobWorkload run() {
        for (int step = m_random.between(5, 60); step > 0; --step) {
            m_editor = &m_random.pick(m_editors);
            act(m_random.below(100));
        }
        for (Editor& editor : m_editors) {
            m_editor = &editor;
            end(true);
        }
        m_result.logs = m_db.finish();
        return std::move(m_result);
    }

private:
    struct Step {
        synthetic::Savepoint savepoint;
        Articles before;
        /// The row that takes it back.
        MinedRow undo;
        std::vector<std::string> values;
    };

    /// Each has rows of their own, so that neither waits for the other.
    struct Editor {
        synthetic::Session* session = nullptr;
        Articles articles;
        std::vector<Step> steps;
        std::optional<Xid> xid;
    };

    void act(int choice) {
        Articles& articles = m_editor->articles;
        if (choice < 20 || articles.empty()) {
            insert();
        } else if (const int id = std::next(articles.begin(), m_random.below(std::ssize(articles)))->first;
                   choice < 62) {
            update(id);
        } else if (choice < 68) {
            remove(id);
        } else if (choice < 88 && !m_editor->steps.empty()) {
            rollBackTo(m_editor->steps.size() - 1 - m_random.below(std::min<std::size_t>(m_editor->steps.size(), 3)));
        } else {
            end(m_random.percent(85));
        }
    }

    MinedRow& emit(const std::string& operation, int code, const std::string& rowId, std::string redo = {}) {
        const bool isTied = m_random.percent(m_tieChance) && operation != "COMMIT" && !m_result.rows.empty() &&
                            m_result.rows.back().operation != "COMMIT";
        const bool sharesRecord = isTied && m_result.rows.back().xid == m_editor->xid && m_random.percent(30);
        m_scn += isTied ? 0 : 1;
        m_record += sharesRecord ? 0 : 1;
        return m_result.rows.emplace_back(MinedRow{m_scn, m_editor->xid.value(), operation, code, false,
                                                   code == 0 || code == 6 || code == 7 || code == 36 ? "" : "ARTICLES",
                                                   rowId, std::move(redo), m_record,
                                                   sharesRecord ? m_result.rows.back().placeInRecord + 1 : 0});
    }

    void beginStep() {
        if (!m_editor->xid) {
            m_editor->xid = m_editor->session->begin();
            emit("START", 6, placeholderRowId, "set transaction read write;");
        }
        m_editor->steps.push_back({m_editor->session->savepoint(), m_editor->articles});
    }

    ArticleValue newValue(ArticleColumn column) {
        const int size = column == Title ? 2 : m_random.below(4);
        if (size < 2) {
            return size == 0 ? ArticleValue() : "";
        }
        const std::string token = fmt::format("v{}_", ++m_values);
        m_editor->steps.back().values.push_back(token);
        return token + m_random.letters(size == 2 ? 5 : longestInline + m_random.below<std::size_t>(250));
    }

    void emitLobRows(ArticleColumn column, const std::string& value, const std::string& conditions, bool trims) {
        const char kind = column == Body ? 'c' : 'b';
        const std::string selection = fmt::format(
            "DECLARE \n loc_{0} LOB; \nBEGIN\n select \"{1}\" into loc_{0} from \"PRESS\".\"ARTICLES\" where {2} for "
            "update;\n",
            kind, articleColumns.at(column), conditions);
        emit(m_isRelease23 ? "INTERNAL" : "SEL_LOB_LOCATOR", 9, placeholderRowId, m_isRelease23 ? "" : selection);
        const auto block = [&](const std::string& call) { return m_isRelease23 ? selection + call + "\nEND;" : call; };
        for (std::size_t at = 0; at < value.size(); at += writtenAtOnce) {
            const std::string piece = value.substr(at, writtenAtOnce);
            emit("LOB_WRITE", 10, placeholderRowId,
                 block(fmt::format("\n buf_{0} := {1};\n  dbms_lob.write(loc_{0}, {2}, {3}, buf_{0});", kind,
                                   minedLiteral(column, piece), piece.size(), at + 1)));
        }
        if (trims) {
            emit("LOB_TRIM", 11, placeholderRowId,
                 block(fmt::format("\n  dbms_lob.trim(loc_{}, {});", kind, value.size())));
        }
    }

    /// Large LOBs have rows of their own. The last row has the small ones, and the real ROW_ID.
    void emitLobs(int id, const ArticleValues& values, bool trims) {
        const Article& article = m_editor->articles.at(id);
        const std::string conditions = minedConditions(id, article.values);
        ArticleValues small;
        for (const auto& [column, value] : values) {
            if (isOutOfLine(value)) {
                emitLobRows(column, value.value(), conditions, trims);
            } else if (column != Title && value != "") {
                small[column] = value;
            }
        }
        if (small.empty()) {
            emit("INTERNAL", 0, article.rowId);
        } else {
            emit("UPDATE", 3, article.rowId, minedUpdate(small, conditions));
        }
    }

    void setUndo(const std::string& operation, int code, const std::string& rowId, std::string redo) {
        m_editor->steps.back().undo = {.operation = operation, .code = code, .rowId = rowId, .redo = std::move(redo)};
    }

    void insert() {
        beginStep();
        const int id = ++m_ids;
        const ArticleValues values{{Title, newValue(Title)}, {Body, newValue(Body)}, {Photo, newValue(Photo)}};
        const synthetic::Row row =
            m_editor->session->insert(m_table, {id, writtenValue(values.at(Title)), writtenValue(values.at(Body)),
                                                writtenValue(values.at(Photo))});
        const std::string rowId = toString(row.rowId().value());
        m_editor->articles[id] = {row, rowId, values};
        emit("INSERT", 1, placeholderRowId, minedInsert(id, {{Title, values.at(Title)}, {Body, ""}, {Photo, ""}}));
        emitLobs(id, values, false);
        setUndo("DELETE", 2, rowId, R"(delete from "PRESS"."ARTICLES" where ROWID = ')" + rowId + "';");
    }

    void update(int id) {
        beginStep();
        Article& article = m_editor->articles.at(id);
        const std::string conditions = minedConditions(id, article.values);
        ArticleValues values;
        ArticleValues old;
        synthetic::Assignments assignments;
        const int chosen = m_random.between(1, 7);
        for (const ArticleColumn column : {Title, Body, Photo}) {
            if ((chosen >> column & 1) != 0) {
                old[column] = article.values[column];
                // A script from the logs would not set a LOB that stays as it is, but an export does not tell that.
                do {
                    article.values[column] = values[column] = newValue(column);
                } while (values[column] == old[column]);
                assignments.push_back({articleColumns.at(column), writtenValue(values[column])});
            }
        }
        m_editor->session->update(article.row, assignments);
        setUndo("UPDATE", 3, article.rowId, minedUpdate(withoutLargeLobs(old), "ROWID = '" + article.rowId + "'"));

        // The first row has the plain column, and empties LOBs, whether they stay so or not.
        const bool emptiesFirst = m_random.percent(30);
        ArticleValues first;
        bool isOneRow = true;
        for (const auto& [column, value] : values) {
            if (column == Title || value == "" || (emptiesFirst && value)) {
                first[column] = column == Title ? value : "";
            }
            isOneRow = isOneRow && (column == Title || (!first.contains(column) && !isOutOfLine(value)));
        }
        if (isOneRow) {
            emit("UPDATE", 3, article.rowId, minedUpdate(values, conditions));
            return;
        }
        if (!first.empty()) {
            emit("UPDATE", 3, placeholderRowId, minedUpdate(first, conditions));
        }
        emitLobs(id, values, true);
    }

    void remove(int id) {
        beginStep();
        const Article article = m_editor->articles.at(id);
        m_editor->articles.erase(id);
        m_editor->session->remove(article.row);
        emit("DELETE", 2, article.rowId,
             R"(delete from "PRESS"."ARTICLES" where )" + minedConditions(id, article.values) + ';');
        setUndo("INSERT", 1, article.rowId, minedInsert(id, withoutLargeLobs(article.values)));
    }

    void emitUndoDownTo(std::size_t steps) {
        for (; m_editor->steps.size() > steps; m_editor->steps.pop_back()) {
            const Step& step = m_editor->steps.back();
            emit(step.undo.operation, step.undo.code, step.undo.rowId, step.undo.redo).rollback = true;
            m_editor->articles = step.before;
            m_result.undoneValues.insert(m_result.undoneValues.end(), step.values.begin(), step.values.end());
        }
    }

    void rollBackTo(std::size_t steps) {
        m_editor->session->rollbackTo(m_editor->steps[steps].savepoint);
        emitUndoDownTo(steps);
    }

    void end(bool commits) {
        if (!m_editor->xid) {
            return;
        }
        if (commits) {
            m_editor->session->commit();
            emit("COMMIT", 7, placeholderRowId, "commit;");
        } else {
            m_editor->session->rollback();
            emitUndoDownTo(0);
            emit("ROLLBACK", 36, placeholderRowId, "rollback;");
        }
        m_editor->steps.clear();
        m_editor->xid.reset();
    }

    synthetic::SeededRandom m_random;
    synthetic::Database m_db;
    synthetic::Table& m_table;
    bool m_isRelease23;
    /// How often, in percent, a row has the SCN of the one before.
    int m_tieChance;
    std::array<Editor, 2> m_editors;
    Editor* m_editor = nullptr;
    LobWorkload m_result;
    std::uint64_t m_scn = 1000;
    std::uint32_t m_record = 1;
    int m_ids = 0;
    int m_values = 0;
};

} // namespace

LobWorkload runLobWorkload(std::uint64_t seed) {
    return ArticleScenario(seed).run();
}

} // namespace redoscope::test
