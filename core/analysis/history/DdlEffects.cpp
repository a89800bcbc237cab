#include "core/analysis/history/DdlEffects.h"

#include "core/base/SqlLexer.h"

#include <utility>

namespace redoscope {

namespace {

/// Strings and comments are skipped.
std::vector<SqlToken> wordsOf(std::string_view text) {
    std::vector<SqlToken> words;
    SqlLexer lexer(text);
    for (SqlToken token = lexer.take(); token.kind != SqlToken::Kind::End; token = lexer.take()) {
        if (token.kind != SqlToken::Kind::String) {
            words.push_back(token);
        }
    }
    return words;
}

class DdlReader {
public:
    using Kind = DdlEffect::Kind;

    explicit DdlReader(std::string_view statement) : m_words(wordsOf(statement)) {}

    std::vector<DdlEffect> read() {
        if (take({"CREATE"})) {
            readCreate();
        } else if (take({"DROP"})) {
            readDrop();
        } else if (take({"TRUNCATE"})) {
            readTruncate();
        } else if (take({"RENAME"})) {
            add(Kind::Renamed, takeName());
        } else if (take({"FLASHBACK"}) && take({"TABLE"})) {
            const DdlEffect table = takeName();
            add(hasLater("BEFORE") ? Kind::Undropped : Kind::Moved, table);
            if (hasLater("RENAME")) {
                add(Kind::Renamed, table);
            }
        } else if (take({"ALTER"}) && take({"TABLE"})) {
            readAlter();
        }
        return std::move(m_effects);
    }

private:
    bool isAt(std::size_t place, std::initializer_list<std::string_view> keywords) const {
        return place < m_words.size() && m_words[place].isAnyOf(keywords);
    }

    bool take(std::initializer_list<std::string_view> keywords) {
        const bool found = isAt(m_next, keywords);
        m_next += found ? 1 : 0;
        return found;
    }

    bool hasLater(std::string_view keyword) const {
        for (std::size_t place = m_next; place < m_words.size(); ++place) {
            if (isAt(place, {keyword})) {
                return true;
            }
        }
        return false;
    }

    std::string takeWord() { return m_next < m_words.size() ? m_words[m_next++].value() : std::string(); }

    DdlEffect takeName() {
        if (isAt(m_next, {"IF"}) && isAt(m_next + 1, {"NOT", "EXISTS"})) {
            m_next += isAt(m_next + 1, {"NOT"}) ? 3U : 2U;
        }
        DdlEffect name{.table = takeWord()};
        if (take({"."})) {
            name.owner = std::exchange(name.table, takeWord());
        }
        return name;
    }

    void add(Kind kind, const DdlEffect& name, std::string column = {}) {
        if (!name.owner.empty() || !name.table.empty()) {
            m_effects.push_back({kind, name.owner, name.table, std::move(column)});
        }
    }

    void readCreate() {
        while (take({"GLOBAL", "PRIVATE", "TEMPORARY", "SHARDED", "DUPLICATED", "IMMUTABLE", "BLOCKCHAIN", "HUGE"})) {
        }
        if (take({"TABLE"})) {
            const DdlEffect table = takeName();
            add(Kind::Created, table);
            addIdentity(table);
        }
    }

    void readTruncate() {
        using Reach = DdlEffect::Reach;
        const bool isCluster = take({"CLUSTER"});
        take({"TABLE"});
        add(Kind::Truncated, takeName());
        if (!m_effects.empty() && (isCluster || hasLater("CASCADE"))) {
            m_effects.back().reach = isCluster ? Reach::Cluster : Reach::Descendants;
        }
    }

    void readDrop() {
        if (take({"TABLE"})) {
            add(Kind::Dropped, takeName());
        } else if ((take({"MATERIALIZED"}) && take({"VIEW"})) || take({"SNAPSHOT"})) {
            // Its rows are in a table of its name, unless only the view or its log goes.
            if (!hasLater("ON") && !hasLater("PRESERVE")) {
                add(Kind::Dropped, takeName());
            }
        } else if (take({"USER", "SCHEMA"}) && hasLater("CASCADE")) {
            add(Kind::Dropped, {.owner = takeName().table});
        }
    }

    void readAlter() {
        const DdlEffect table = takeName();
        addIdentity(table);
        for (int depth = 0; m_next < m_words.size();) {
            if (depth > 0 || !readClause(table)) {
                depth += static_cast<int>(isAt(m_next, {"("})) - static_cast<int>(isAt(m_next, {")"}));
                ++m_next;
            }
        }
        if (m_effects.empty()) {
            add(Kind::Other, table);
        }
    }

    /// False if the next word begins no clause that matters.
    bool readClause(const DdlEffect& table) {
        const bool ofPartition = isAt(m_next + 1, {"PARTITION", "PARTITIONS", "SUBPARTITION", "SUBPARTITIONS"});
        if (ofPartition && take({"TRUNCATE", "DROP", "EXCHANGE"})) {
            add(Kind::PartitionReplaced, table);
            if (!m_effects.empty() && hasLater("CASCADE")) {
                m_effects.back().reach = DdlEffect::Reach::Descendants;
            }
        } else if (isAt(m_next + 1, {"ROWS"}) && take({"INCLUDING"})) {
            add(Kind::PartitionReplaced, table);
        } else if (isAt(m_next, {"WITH"}) && isAt(m_next + 1, {"TABLE"})) {
            m_next += 2;
            add(Kind::PartitionReplaced, takeName());
        } else if (take({"MOVE", "SHRINK"}) || (ofPartition && (take({"SPLIT", "MERGE", "COALESCE"}) ||
                                                                (isAt(m_next + 2, {"BY"}) && take({"MODIFY"}))))) {
            add(Kind::Moved, table);
        } else if (isAt(m_next + 1, {"TO"}) && take({"RENAME"})) {
            add(Kind::Renamed, table);
        } else if (take({"RENAME"})) {
            if (take({"COLUMN"})) {
                add(Kind::ColumnRenamed, table, takeWord());
            }
            m_next = m_words.size(); // The rest is names.
        } else if (!ofPartition && take({"ADD"})) {
            addColumns(Kind::ColumnAdded, table);
        } else if (take({"DROP", "UNUSED"})) {
            // Without either word it is a constraint, a default, or columns that were unused already.
            if (isAt(m_next, {"COLUMN", "("}) || m_next + 1 == m_words.size()) {
                addColumns(Kind::ColumnDropped, table);
            }
        } else {
            return false;
        }
        return true;
    }

    /// Takes the first word of each item of a list, which needs no brackets if it has only one.
    void addColumns(Kind kind, const DdlEffect& table) {
        const auto addNext = [&] {
            if (!take({"CONSTRAINT", "PRIMARY", "UNIQUE", "FOREIGN", "CHECK", "SUPPLEMENTAL", "COLUMNS", "IDENTITY"})) {
                add(kind, table, takeWord());
            }
        };
        take({"COLUMN"});
        int depth = take({"("}) ? 1 : 0;
        for (addNext(); depth > 0 && m_next < m_words.size();) {
            if (depth == 1 && take({","})) {
                addNext();
            } else {
                depth += static_cast<int>(isAt(m_next, {"("})) - static_cast<int>(isAt(m_next, {")"}));
                ++m_next;
            }
        }
    }

    void addIdentity(const DdlEffect& table) {
        if (hasLater("IDENTITY") && !hasLater("DROP")) {
            add(Kind::GotIdentity, table);
        }
    }

    std::vector<SqlToken> m_words;
    std::size_t m_next = 0;
    std::vector<DdlEffect> m_effects;
};

} // namespace

std::vector<DdlEffect> effectsOfDdl(std::string_view statement) {
    return DdlReader(statement).read();
}

} // namespace redoscope
