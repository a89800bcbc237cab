#pragma once

#include "core/logminer/sql/Syntax.h"
#include "core/logminer/sql/Tokens.h"

namespace redoscope::logminer {

/// Recursive descent. Clauses are in SelectParser.cpp, and expressions in ExpressionParser.cpp.
class Parser {
public:
    explicit Parser(std::string_view sql) : m_tokens(sql) {}

    Select statement();

private:
    /// Bounds the depth of the tree, and with it the stack of all that walks it.
    class Nesting {
    public:
        explicit Nesting(Parser& parser) : m_parser(parser), m_outer(parser.m_depth) {}
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { m_parser.m_depth = m_outer; }

        void deepen();

    private:
        Parser& m_parser;
        int m_outer;
    };

    Select select();
    /// With its parentheses.
    std::shared_ptr<const Select> subquery();
    bool atSubquery() const;
    SelectBlock block();
    SelectItem item();
    void readTables(SelectBlock& into);
    TableReference table();
    std::vector<SortKey> orderBy();
    void readRowLimits(Select& into);
    std::int64_t rowCount();

    Expression expression();
    std::vector<Expression> expressions();
    Expression chain(Expression::Kind kind, std::string_view word, Expression first, Expression (Parser::*next)());
    Expression conjunction();
    Expression negation();
    Expression predicate();
    Expression membership(Expression left);
    Expression sum();
    Expression product();
    Expression primary();
    Expression parenthesized();
    Expression typedLiteral();
    Expression caseExpression();
    Expression named();
    void readArguments(Expression& call);
    /// Its operands are the value, the name of the type, and any length.
    void readCast(Expression& call);

    Tokens m_tokens;
    int m_depth = 0;
};

} // namespace redoscope::logminer
