#include "core/analysis/filter/ColumnComparison.h"
#include "core/analysis/filter/FilterSyntax.h"
#include "core/base/Identifiers.h"
#include "core/base/Text.h"
#include "core/types/TimeLiteral.h"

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
    if (node.kind == Kind::Compare) {
        return node.tests(FieldScope::Change);
    }
    return node.kind != Kind::Search && std::ranges::all_of(node.children, testsOwnKeys);
}

/// The tokens of bareCondition(), with their offsets in the whole text.
std::vector<FilterToken> tokensOfCondition(std::string_view text) {
    const std::string_view condition = bareCondition(text);
    return tokenizeFilter(std::string(static_cast<std::size_t>(condition.data() - text.data()), ' ').append(condition));
}

/// The advice to write old.USERNAME would mislead whoever means the column of V$LOGMNR_CONTENTS.
void refuseLogMinersName(const FilterToken& word) {
    for (const FilterField& field : FilterField::all()) {
        const auto isIt = [&](std::string_view column) {
            return !column.empty() && equalsIgnoringCase(word.text, column);
        };
        if (std::ranges::any_of(field.logMinerColumns, isIt)) {
            throw FilterError{msg("no field is called '{0}'; write '{1}'", word.text, field.name), word.offset};
        }
    }
}

[[noreturn]] void refuseOperand(const FilterOperand& operand, const Message& expected) {
    throw FilterError{msg("expected {0}, found '{1}'", expected, operand.text), operand.offset};
}

void setNumber(FilterOperand& operand, std::optional<std::uint64_t> number, MessageId expected) {
    if (!number) {
        refuseOperand(operand, expected);
    }
    operand.low = operand.high = *number;
}

void setTime(FilterOperand& operand) {
    const auto time = TypedValue::parse(operand.text, ValueKind::WallClock);
    const auto first = time && time->firstMoment().nanosecond == 0 ? time->firstMoment().inRedo() : std::nullopt;
    const auto last = time ? time->lastMoment().inRedo() : std::nullopt;
    if (!first || !last) {
        refuseOperand(operand, msg("a time like '2026-03-07 01:44:38'"));
    }
    operand.low = toNumber(*first);
    operand.high = toNumber(*last);
}

void setChoice(FilterOperand& operand, const FilterField& field) {
    const std::vector<std::string> words = field.choices();
    const auto found =
        std::ranges::find_if(words, [&](const std::string& word) { return equalsIgnoringCase(word, operand.text); });
    if (found == words.end()) {
        refuseOperand(operand, field.expected.value_or(msg("a value")));
    }
    operand.low = operand.high = static_cast<std::uint64_t>(found - words.begin());
}

const TypedValue& addReading(FilterOperand& operand, ValueKind kind) {
    auto value = TypedValue::parse(operand.text, kind);
    if (!value) {
        refuseOperand(operand, acceptedForm(kind));
    }
    return operand.readings.emplace_back(std::move(*value));
}

/// Reads the text of a test's operand as the type of its field requires.
void readOperand(FilterNode& test) {
    FilterOperand& operand = test.operand;
    const std::string& text = operand.text;
    switch (test.field->type) {
    case FieldType::Number:
        return setNumber(operand, parseInteger<std::uint64_t>(text), msg("a whole number"));
    case FieldType::Scn: {
        const auto scn = parseScn(text);
        return setNumber(operand, scn ? std::optional(toNumber(*scn)) : std::nullopt, msg("a whole number"));
    }
    case FieldType::Time:
        return setTime(operand);
    case FieldType::Xid: {
        const auto xid = parseXid(text);
        return setNumber(operand, xid ? std::optional(orderOf(*xid)) : std::nullopt, msg("an XID like '10.12.572'"));
    }
    case FieldType::Flag:
        operand.low = operand.high = addReading(operand, ValueKind::Boolean).key() == "1" ? 1 : 0;
        return;
    case FieldType::Choice:
        return setChoice(operand, *test.field);
    case FieldType::Text:
        return;
    case FieldType::Identifier:
        // People paste "APP"."CUST" from SQL, and no name of Oracle's can hold a double quote.
        std::erase(operand.text, '"');
        return;
    case FieldType::RowId:
        if (test.comparison != Comparison::Like) {
            addReading(operand, ValueKind::RowId);
        }
        return;
    case FieldType::Opcode:
        if (!consistsOf(text, "0123456789.%_") || text.find_first_of(".%") == std::string::npos) {
            refuseOperand(operand, msg("an opcode like '11.2'"));
        }
        return;
    case FieldType::Column:
        operand.readings = readingsOf(operand, test.comparison);
        return;
    }
}

class Parser {
public:
    explicit Parser(std::string_view text) : m_tokens(tokensOfCondition(text)) { refuseStrayTokens(m_tokens); }

    FilterNode parse() {
        FilterNode root = anyOf(0);
        if (peek().kind != FilterToken::Kind::End) {
            fail(msg("'and', 'or' or the end"));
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

    [[noreturn]] void fail(const Message& expected) const {
        const bool atEnd = peek().kind == FilterToken::Kind::End;
        throw FilterError{msg("expected {0}, found {1}", expected,
                              atEnd ? Message(msg("the end")) : Message(enquote(peek().text, '\''))),
                          peek().offset};
    }

    const FilterToken& takeValue(MessageId expected) {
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
            throw FilterError{msg("nested more than {0} deep", deepestNesting), peek().offset};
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
        const FilterToken& first = takeValue(msg("a condition"));
        const bool isCompared = seesComparison() || (sees("not") && seesComparison(1));
        if (first.kind == FilterToken::Kind::Word) {
            const FilterField* field = FilterField::find(first.text);
            if (field != nullptr && (isCompared || !field->isAlsoWord)) {
                const std::string column =
                    field->type == FieldType::Column ? first.text.substr(field->name.size()) : "";
                return condition({.field = field, .column = column, .offset = first.offset});
            }
            refuseSqlWord(first, peek());
        }
        if (isCompared) {
            refuseLogMinersName(first);
            throw FilterError{msg("no field is called '{0}'; for a column, write old.{0} or new.{0}", first.text),
                              first.offset};
        }
        refuseAsSearch(place);
        return {.kind = Kind::Search, .operand = {toUpper(first.text)}};
    }

    /// Throws if the token is more likely a part of the comparison before it than something to search for.
    void refuseAsSearch(std::size_t place) const {
        const FilterToken& token = m_tokens[place];
        if (token.text.empty()) {
            throw FilterError{msg("there is nothing to search for between these quotes"), token.offset};
        }
        if (token.kind == FilterToken::Kind::Word) {
            refusePunctuation(token, ".-+/@");
        }
        if (place == m_afterOpenValue) {
            throw FilterError{msg("a value of several words needs quotes; before a word to search for, write 'and'"),
                              token.offset};
        }
        if (m_afterValue && place == *m_afterValue + 1 && equalsIgnoringCase(m_tokens[place - 1].text, "or")) {
            throw FilterError{
                msg("for one of several values, write in (1, 2); to search for a word here, put it in brackets"),
                token.offset};
        }
    }

    FilterNode condition(FilterNode subject) {
        if (subject.testsColumn() && subject.column.empty()) {
            subject.column = takeValue(msg("a column name")).text;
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
        if (subject.field->takesLike() && accept("like")) {
            return negated(compare(subject, Comparison::Like), negate);
        }
        if (negate) {
            fail(subject.field->takesLike() ? msg("'in', 'between' or 'like'") : msg("'in' or 'between'"));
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
        if (subject.field->type != FieldType::Flag) {
            fail(msg("a comparison such as '='"));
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
                msg("this is one SCN or several; put one in quotes, or a blank after the commas between several"),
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
        if (subject.field->type == FieldType::Scn && peek().kind == FilterToken::Kind::Word) {
            joinDigitGroups(inList);
        }
        const bool takesTime =
            how != Comparison::Like && (subject.testsColumn() || subject.field->type == FieldType::Time);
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
        throw FilterError{msg("nothing is equal or unequal to NULL; write 'is null' or 'is not null'"), offset};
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
        const FilterToken& token = takeValue(msg("a value"));
        expect(")");
        return {.text = token.text, .spelling = FilterOperand::Spelling::HexToRaw, .offset = token.offset};
    }

    FilterOperand plainLiteral(const FilterNode& subject) {
        using enum FilterOperand::Spelling;
        if (sees("null")) {
            refuseNull(peek().offset);
        }
        const bool isTruth = sees("true") || sees("false");
        const FilterToken& token = takeValue(msg("a value"));
        if (token.kind != FilterToken::Kind::Word) {
            return {.text = token.text,
                    .spelling = token.kind == FilterToken::Kind::Text ? Quoted : DoubleQuoted,
                    .offset = token.offset};
        }
        if (!isTruth) {
            refuseSqlWord(token, peek());
        }
        if (const FilterField* field = FilterField::find(token.text);
            field != nullptr && field->type == FieldType::Column) {
            throw FilterError{
                msg("'{0}' is a column, and two columns cannot be compared; text needs single quotes", token.text),
                token.offset};
        }
        if (!isTruth && subject.field->type != FieldType::Choice) {
            if (sees("(")) {
                fail(msg("'and', 'or' or the end"));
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

FilterNode parseFilter(std::string_view text) {
    return Parser(text).parse();
}

} // namespace redoscope
