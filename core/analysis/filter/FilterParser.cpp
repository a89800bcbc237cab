#include "core/analysis/filter/FilterSyntax.h"
#include "core/base/Identifiers.h"
#include "core/base/Text.h"
#include "core/types/TimeLiteral.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

using Kind = FilterNode::Kind;

constexpr int deepestNesting = 100;

FilterNode negated(FilterNode node, bool negate = true) {
    if (!negate) {
        return node;
    }
    FilterNode negation{Kind::Not};
    negation.children.push_back(std::move(node));
    return negation;
}

/// An "and" or "or" of one condition is that condition.
FilterNode unwrapped(FilterNode list) {
    return std::move(list.children.size() == 1 ? list.children.front() : list);
}

/// Whether it needs neither a change's table nor its transaction, nor the logs.
bool testsOwnKeys(const FilterNode& node) {
    constexpr std::array keys{FilterField::Scn,      FilterField::Time,   FilterField::Container, FilterField::Object,
                              FilterField::Rollback, FilterField::Undone, FilterField::Operation};
    if (node.kind == Kind::Compare) {
        return std::ranges::find(keys, node.field) != keys.end();
    }
    return node.kind != Kind::Search && std::ranges::all_of(node.children, testsOwnKeys);
}

/// Their offsets are those in the whole text.
std::vector<FilterToken> tokensOfCondition(std::string_view text) {
    const std::string_view condition = bareCondition(text);
    return tokenizeFilter(std::string(static_cast<std::size_t>(condition.data() - text.data()), ' ').append(condition));
}

/// The advice to write old.USERNAME would mislead whoever means the column of V$LOGMNR_CONTENTS.
void refuseLogMinersName(const FilterToken& word) {
    constexpr auto fieldsByColumn =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"table_name", "table"},
                                                                      {"seg_name", "table"},
                                                                      {"seg_owner", "owner"},
                                                                      {"username", "user"},
                                                                      {"machine_name", "host"},
                                                                      {"timestamp", "time"}});
    for (const auto& [column, field] : fieldsByColumn) {
        if (equalsIgnoringCase(word.text, column)) {
            throw FilterError{fmt::format("no field is called '{}'; write '{}'", word.text, field), word.offset};
        }
    }
}

class Parser {
public:
    explicit Parser(std::string_view text) : m_tokens(tokensOfCondition(text)) { refuseStrayTokens(m_tokens); }

    FilterNode parse() {
        FilterNode root = anyOf(0);
        if (peek().kind != FilterToken::Kind::End) {
            fail("'and', 'or' or the end");
        }
        return root;
    }

private:
    const FilterToken& peek(std::size_t ahead = 0) const {
        return m_tokens[std::min(m_next + ahead, m_tokens.size() - 1)];
    }

    bool sees(std::string_view keyword, std::size_t ahead = 0) const {
        const FilterToken& token = peek(ahead);
        return (token.kind == FilterToken::Kind::Word || token.kind == FilterToken::Kind::Symbol) &&
               equalsIgnoringCase(token.text, keyword);
    }

    bool seesComparison(std::size_t ahead = 0) const {
        const bool symbol = peek(ahead).kind == FilterToken::Kind::Symbol;
        return (symbol && !sees(")", ahead) && !sees("(", ahead) && !sees(",", ahead)) || sees("like", ahead) ||
               sees("between", ahead) || (sees("in", ahead) && sees("(", ahead + 1)) ||
               (sees("is", ahead) && (sees("null", ahead + 1) || sees("not", ahead + 1)));
    }

    bool accept(std::string_view keyword) {
        const bool seen = sees(keyword);
        m_next += seen ? 1 : 0;
        return seen;
    }

    void expect(std::string_view keyword) {
        if (!accept(keyword)) {
            fail(enquote(keyword, '\''));
        }
    }

    [[noreturn]] void fail(std::string_view expected) const {
        const bool atEnd = peek().kind == FilterToken::Kind::End;
        throw FilterError{
            fmt::format("expected {}, found {}", expected, atEnd ? "the end" : enquote(peek().text, '\'')),
            peek().offset};
    }

    const FilterToken& takeValue(std::string_view expected) {
        if (peek().kind == FilterToken::Kind::Symbol || peek().kind == FilterToken::Kind::End || sees("and") ||
            sees("or")) {
            fail(expected);
        }
        return m_tokens[m_next++];
    }

    FilterNode anyOf(int depth) {
        FilterNode node{Kind::Any};
        do {
            node.children.push_back(allOf(depth));
        } while (accept("or"));
        return unwrapped(std::move(node));
    }

    /// Conditions side by side count as joined by "and", as words in a search box do.
    FilterNode allOf(int depth) {
        FilterNode node{Kind::All};
        do {
            node.children.push_back(factor(depth));
        } while (accept("and") || (peek().kind != FilterToken::Kind::End && !sees("or") && !sees(")")));
        // The cheapest first, so that the others see fewer changes.
        std::ranges::stable_partition(node.children, testsOwnKeys);
        std::ranges::stable_partition(node.children, [](const FilterNode& child) { return !child.readsLogs(); });
        return unwrapped(std::move(node));
    }

    FilterNode factor(int depth) {
        if (depth > deepestNesting) {
            throw FilterError{fmt::format("nested more than {} deep", deepestNesting), peek().offset};
        }
        if (accept("not")) {
            return negated(factor(depth + 1));
        }
        if (accept("(")) {
            FilterNode inner = anyOf(depth + 1);
            expect(")");
            return inner;
        }
        const std::size_t place = m_next;
        const FilterToken& first = takeValue("a condition");
        const bool isCompared = seesComparison() || (sees("not") && seesComparison(1));
        if (first.kind == FilterToken::Kind::Word) {
            const FieldName* found = findField(first.text);
            // These two are words to search for, unless a comparison follows.
            if (found != nullptr &&
                ((found->field != FilterField::Opcode && found->field != FilterField::Changed) || isCompared)) {
                return condition(
                    {.field = found->field, .column = first.text.substr(found->name.size()), .offset = first.offset});
            }
            refuseSqlWord(first, peek());
        }
        if (isCompared) {
            refuseLogMinersName(first);
            throw FilterError{
                fmt::format("no field is called '{0}'; for a column, write old.{0} or new.{0}", first.text),
                first.offset};
        }
        refuseAsSearch(place);
        return {.kind = Kind::Search, .operand = {toUpper(first.text)}};
    }

    /// Throws if the token is more likely a part of the comparison before it than something to search for.
    void refuseAsSearch(std::size_t place) const {
        const FilterToken& token = m_tokens[place];
        if (token.text.empty()) {
            throw FilterError{"there is nothing to search for between these quotes", token.offset};
        }
        if (token.kind == FilterToken::Kind::Word) {
            refusePunctuation(token, ".-+/@");
        }
        if (place == m_afterOpenValue) {
            throw FilterError{"a value of several words needs quotes; before a word to search for, write 'and'",
                              token.offset};
        }
        if (m_afterValue && place == *m_afterValue + 1 && equalsIgnoringCase(m_tokens[place - 1].text, "or")) {
            throw FilterError{
                "for one of several values, write in (1, 2); to search for a word here, put it in brackets",
                token.offset};
        }
    }

    FilterNode condition(FilterNode subject) {
        if (subject.testsColumn() && subject.column.empty()) {
            subject.column = takeValue("a column name").text;
        } else if (subject.testsColumn()) {
            refusePunctuation({FilterToken::Kind::Word, subject.column, subject.offset + 4}, "");
        }
        if (accept("is")) {
            const bool negate = accept("not");
            expect("null");
            subject.comparison = Comparison::IsNull;
            return negated(std::move(subject), negate);
        }
        const bool negate = accept("not");
        if (accept("in")) {
            FilterNode list{Kind::Any};
            expect("(");
            do {
                list.children.push_back(compare(subject, Comparison::Equal, true));
            } while (accept(","));
            expect(")");
            m_afterValue = m_next;
            return negated(std::move(list), negate);
        }
        if (accept("between")) {
            FilterNode range{Kind::All};
            range.children.push_back(compare(subject, Comparison::GreaterOrEqual));
            expect("and");
            range.children.push_back(compare(subject, Comparison::LessOrEqual));
            return negated(std::move(range), negate);
        }
        if (isTextField(subject.field) && accept("like")) {
            return negated(compare(subject, Comparison::Like), negate);
        }
        if (negate) {
            fail(isTextField(subject.field) ? "'in', 'between' or 'like'" : "'in' or 'between'");
        }
        return comparison(std::move(subject));
    }

    FilterNode comparison(FilterNode subject) {
        if (accept("!=") || accept("<>")) {
            return negated(compare(subject, Comparison::Equal));
        }
        constexpr std::array<std::pair<std::string_view, Comparison>, 5> operators{
            {{"=", Comparison::Equal},
             {"<", Comparison::Less},
             {"<=", Comparison::LessOrEqual},
             {">", Comparison::Greater},
             {">=", Comparison::GreaterOrEqual}}};
        for (const auto& [symbol, meaning] : operators) {
            if (accept(symbol)) {
                return compare(subject, meaning);
            }
        }
        if (subject.field != FilterField::Rollback && subject.field != FilterField::Undone) {
            fail("a comparison such as '='");
        }
        subject.operand = {"true", 1, 1};
        return subject;
    }

    /// Makes one token of an SCN such as 48,212,391. In a list the commas separate values.
    void joinDigitGroups(bool inList) {
        std::string digits = peek().text;
        std::size_t taken = 1;
        while (sees(",", taken) && peek(taken + 1).kind == FilterToken::Kind::Word &&
               peek(taken + 1).offset == peek().offset + digits.size() + 1 &&
               parseScn(digits + ',' + peek(taken + 1).text)) {
            digits += ',' + peek(taken + 1).text;
            taken += 2;
        }
        if (inList && std::ranges::count(digits, ',') > 1) {
            throw FilterError{
                "this is one SCN or several; put one in quotes, or a blank after the commas between several",
                peek().offset};
        }
        if (!inList && taken > 1) {
            const std::size_t offset = peek().offset;
            m_next += taken - 1;
            m_tokens[m_next] = {FilterToken::Kind::Word, digits, offset};
        }
    }

    FilterNode compare(FilterNode subject, Comparison how, bool inList = false) {
        subject.comparison = how;
        if (subject.field == FilterField::Scn && peek().kind == FilterToken::Kind::Word) {
            joinDigitGroups(inList);
        }
        const bool takesTime = how != Comparison::Like && (subject.testsColumn() || subject.field == FilterField::Time);
        if (takesTime && (sees("date") || sees("timestamp")) && peek(1).kind == FilterToken::Kind::Text) {
            subject.operand = timeLiteral();
        } else if (how != Comparison::Like && subject.testsColumn() && sees("hextoraw") && sees("(", 1)) {
            subject.operand = rawLiteral();
        } else {
            subject.operand = plainLiteral(subject);
        }
        // To Oracle an empty text is NULL, with which no comparison holds.
        if (subject.testsColumn() && subject.operand.text.empty()) {
            refuseNull(subject.operand.offset);
        }
        readOperand(subject);
        m_afterValue = m_next;
        if (takesTime) { // As in: new.AT > '2026-03-09 09:00' PM.
            m_afterOpenValue = m_next;
        }
        return subject;
    }

    [[noreturn]] static void refuseNull(std::size_t offset) {
        throw FilterError{"nothing is equal or unequal to NULL; write 'is null' or 'is not null'", offset};
    }

    /// As in SQL it is one moment, so DATE '2026-03-09' is midnight and not the whole day.
    FilterOperand timeLiteral() {
        const FilterToken& token = peek(1);
        m_next += 2;
        FilterOperand operand{.text = token.text, .spelling = FilterOperand::Spelling::Time, .offset = token.offset};
        if (const auto time = parseTimeLiteral(token.text); time && time->first.nanosecond != time->last.nanosecond) {
            operand.text = trim(time->first.dateText() + ' ' + time->zone);
        }
        return operand;
    }

    FilterOperand rawLiteral() {
        m_next += 2;
        const FilterToken& token = takeValue("a value");
        expect(")");
        return {.text = token.text, .spelling = FilterOperand::Spelling::HexToRaw, .offset = token.offset};
    }

    FilterOperand plainLiteral(const FilterNode& subject) {
        using enum FilterOperand::Spelling;
        if (sees("null")) {
            refuseNull(peek().offset);
        }
        const bool isTruth = sees("true") || sees("false");
        const FilterToken& token = takeValue("a value");
        if (token.kind != FilterToken::Kind::Word) {
            return {.text = token.text,
                    .spelling = token.kind == FilterToken::Kind::Text ? Quoted : DoubleQuoted,
                    .offset = token.offset};
        }
        if (!isTruth) {
            refuseSqlWord(token, peek());
        }
        if (const FieldName* field = findField(token.text); field != nullptr && field->name.ends_with('.')) {
            throw FilterError{
                fmt::format("'{}' is a column, and two columns cannot be compared; text needs single quotes",
                            token.text),
                token.offset};
        }
        if (!isTruth && subject.field != FilterField::Operation && subject.field != FilterField::Outcome) {
            if (sees("(")) {
                fail("'and', 'or' or the end");
            }
            m_afterOpenValue = m_next;
        }
        return {.text = token.text, .spelling = Bare, .offset = token.offset};
    }

    std::vector<FilterToken> m_tokens;
    std::size_t m_next = 0;
    /// The places of the tokens after the last value, and after the last that a further word could belong to.
    std::optional<std::size_t> m_afterValue;
    std::optional<std::size_t> m_afterOpenValue;
};

} // namespace

bool FilterNode::readsLogs() const {
    if (kind == Kind::Compare) {
        return field == FilterField::RowId || field == FilterField::OldValue || field == FilterField::NewValue ||
               field == FilterField::Opcode || field == FilterField::Changed;
    }
    return kind == Kind::Search || std::ranges::any_of(children, &FilterNode::readsLogs);
}

FilterNode parseFilter(std::string_view text) {
    return Parser(text).parse();
}

} // namespace redoscope
