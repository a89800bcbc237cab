#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// The parsed form of the Oracle SQL that we take. Offsets are places in the text, for messages.

namespace redoscope::logminer {

struct Select;
struct Window;

struct Expression {
    enum class Kind : std::uint8_t {
        Number,
        /// The empty string is NULL.
        String,
        /// `text` is the unit, and the operand a string.
        Interval,
        Column,
        /// * or T.*
        Star,
        Call,
        /// `text` is one of + - * /.
        Arithmetic,
        Concatenation,
        /// `text` is one of = <> < <= > >=.
        Comparison,
        /// `text` is AND or OR.
        Junction,
        Not,
        IsNull,
        Like,
        Between,
        /// The first operand is sought among the others, or in the subquery.
        In,
        Exists,
        /// Pairs of WHEN and THEN, then ELSE. Where they are even in number, the first is the value to compare.
        Case,
        Subquery,
        /// (A, B)
        List,
    };

    Kind kind = Kind::String;
    std::size_t offset = 0;
    std::string text;
    std::vector<Expression> operands;
    /// The table before a column or a star.
    std::string qualifier;
    bool distinct = false;
    std::shared_ptr<const Select> subquery;
    std::shared_ptr<const Window> window;
};

struct SortKey {
    Expression value;
    bool descending = false;
    bool nullsFirst = false;
};

struct Window {
    std::vector<Expression> partition;
    std::vector<SortKey> order;
};

struct SelectItem {
    Expression value;
    std::string name;
};

struct TableReference {
    std::size_t offset = 0;
    /// Empty for a subquery.
    std::string name;
    std::shared_ptr<const Select> subquery;
    std::string alias;
    bool leftJoin = false;
    /// Has at most one condition.
    std::vector<Expression> on;
};

/// SELECT ... FROM ..., up to HAVING; or a whole query in parentheses.
struct SelectBlock {
    std::size_t offset = 0;
    /// What joins it to those before: UNION, UNION ALL, INTERSECT or MINUS.
    std::string setOperator;
    bool distinct = false;
    std::vector<SelectItem> items;
    std::vector<TableReference> tables;
    /// The conditions that AND joins.
    std::vector<Expression> where;
    std::vector<Expression> groupBy;
    /// Has at most one condition.
    std::vector<Expression> having;
};

struct Select {
    /// The subqueries of the WITH clause, each under its alias.
    std::vector<TableReference> named;
    std::vector<SelectBlock> blocks;
    std::vector<SortKey> order;
    std::int64_t skipped = 0;
    /// The count of FETCH FIRST; negative if there is none.
    std::int64_t fetched = -1;
};

/// One SELECT, with or without a closing semicolon or slash. Throws QueryError.
Select parseSelect(std::string_view sql);

} // namespace redoscope::logminer
