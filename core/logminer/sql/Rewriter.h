#pragma once

#include "core/logminer/sql/Syntax.h"
#include "core/logminer/views/Views.h"

#include <set>

namespace redoscope::logminer {

/// A query in SQLite's dialect. Its columns are named as those of a View.
struct Rewritten {
    std::string sql;
    std::vector<ViewColumn> columns;
};

/// Turns Oracle SQL into SQLite's with the same answer, or throws QueryError. Of the user's text only string literals
/// reach SQLite. Clauses are in SelectRewriter.cpp, and expressions in ExpressionRewriter.cpp.
class Rewriter {
public:
    static Rewritten rewrite(std::string_view sql);

private:
    /// Whether a SELECT also gives the column `r`, which View describes. A subquery that gives values does not.
    enum class RowKeys : std::uint8_t { Kept, Dropped };

    struct Source {
        /// `alias` is the user's name for the table, and `id` the name that SQLite sees.
        std::string alias;
        std::string id;
        std::string sql;
        std::vector<ViewColumn> columns;
        std::set<std::size_t> used;
    };

    /// What is known while one SELECT is rewritten.
    struct Scope {
        Scope* outer = nullptr;
        std::vector<Source> sources;
        /// In WHERE, ON and GROUP BY, and within an aggregate, there can be no aggregate.
        bool takesAggregates = false;
        bool takesRowNumber = false;
        bool aggregates = false;
        bool hasWindows = false;
        bool numbersRows = false;
        /// What is the same throughout a group, and the columns that were used outside such expressions.
        std::set<std::string> groupKeys;
        std::vector<Sql> looseColumns;
        /// The select list, once ORDER BY can use its names.
        std::vector<std::pair<std::string, Sql>> outputs;
    };

    /// The clauses of a SELECT that come before grouping.
    struct Filtered {
        std::string from;
        std::vector<std::string> conditions;
        /// The most rows that the conditions on ROWNUM let pass.
        std::optional<std::int64_t> limit;
    };

    Rewritten select(const Select& query, RowKeys keys);
    Rewritten compound(const Select& query, RowKeys keys);
    Rewritten block(const SelectBlock& query, const std::vector<SortKey>& order, RowKeys keys);
    Filtered fromAndWhere(const SelectBlock& query);
    std::string numbered(const Filtered& filtered, std::size_t offset) const;
    Source source(const TableReference& table);
    void addOutputs(const SelectItem& item, std::vector<std::pair<std::string, Sql>>& outputs);
    std::string orderBy(const std::vector<SortKey>& order, bool distinct);
    /// The one argument of `complaint` is the name of a column that is used outside the group keys.
    void checkGrouping(MessageId complaint) const;

    Sql any(const Expression& expression);
    Sql dispatch(const Expression& expression);
    Sql value(const Expression& expression);
    std::vector<Sql> values(std::span<const Expression> expressions);
    std::string condition(const Expression& expression);
    Sql column(const Expression& name);
    std::optional<Sql> findColumn(Scope& scope, const Expression& name);
    static Sql use(Scope& scope, Source& source, std::size_t column, const Expression& name);
    Sql function(const Expression& invocation);
    std::string over(const Expression& invocation);
    Sql junction(const Expression& expression);
    Sql inList(const Expression& test);
    Sql inSubquery(const Expression& test);
    Sql choice(const Expression& expression);
    Sql scalar(const Expression& subquery);

    static std::string sortKey(const Sql& sorted, const SortKey& key);
    /// SQLite would take a bare integer in GROUP BY or ORDER BY for a position.
    static std::string asExpression(const Sql& sql);

    Scope* m_scope = nullptr;
    /// The subqueries of the WITH clauses in scope, the innermost last.
    std::vector<Source> m_named;
    int m_lastId = 0;
};

} // namespace redoscope::logminer
