#include "core/model/import/statements/UndoubledQuotes.h"

#include "core/base/Bytes.h"
#include "core/base/SqlLexer.h"
#include "core/base/Text.h"
#include "core/model/import/statements/LiteralParser.h"
#include "core/types/Unicode.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace redoscope {
namespace {

bool holdsPairOfQuotes(std::string_view content) {
    return content.find("''") != std::string_view::npos;
}

/// Whether it has a piece of a statement, such as "NAME" = ', which shows that it may have run past its end.
bool holdsTerm(std::string_view content) {
    return std::ranges::any_of(std::array{"\" = ", "\" IS NULL", "ROWID = '"},
                               [&](const char* piece) { return content.find(piece) != std::string_view::npos; });
}

/// As in: name = 'Ann. An apostrophe follows a letter, and opens nothing.
bool leavesQuotationOpen(std::string_view content) {
    const std::size_t last = content.rfind('\'');
    return std::ranges::count(content, '\'') % 2 != 0 && last > 0 && !isNameCharacter(content[last - 1]);
}

/// Whether the end of a string as it is written, as in 'a'',', could be the end of one value and the start of the next.
bool endsLikeSeparator(std::string_view written) {
    written = written.substr(0, written.find_last_not_of("' ") + 1);
    return written.ends_with(',') && trim(written.substr(0, written.size() - 1)).ends_with("''");
}

class QuoteDoubler {
public:
    explicit QuoteDoubler(std::string_view text) : m_text(text), m_lexer(text, SqlLexer::Comments::Keep) {}

    std::string run() {
        for (SqlToken token = m_lexer.take(); token.kind != Kind::End; token = m_lexer.take()) {
            if (token.kind == Kind::String && token.text[token.isNational() ? 1 : 0] == '\'') {
                readString(token);
            } else {
                follow(token);
            }
            if (token.kind != Kind::Comment) {
                m_before = {token, m_before[0]};
            }
        }
        return m_doubled.append(m_text.substr(m_copied));
    }

private:
    using Kind = SqlToken::Kind;
    enum class Clause : std::uint8_t { None, Values, Set, Where };

    void follow(const SqlToken& token) {
        m_depth += static_cast<int>(token.is("(")) - static_cast<int>(token.is(")"));
        if (token.is("VALUES") && m_lexer.peek().is("(")) {
            m_clause = Clause::Values;
        } else if (token.isAnyOf({"VALUES", "SET", "WHERE"})) { // A pretty INSERT is written like SET.
            m_clause = token.is("WHERE") ? Clause::Where : Clause::Set;
            m_quotationIsOpen = false;
        } else if (token.is(";")) {
            m_clause = Clause::None;
        } else if (token.is("=")) {
            m_namesAreQuoted = m_before[0].kind == Kind::QuotedName;
        }
    }

    /// Dates, masks, hex digits and ROWIDs hold no quotes.
    void readString(const SqlToken& token) {
        m_inCall = m_before[0].is("(") && m_before[1].isAnyOf({"UNISTR", "XMLTYPE"});
        const bool isListed = m_clause == Clause::Values && m_depth == 1 && m_before[0].isAnyOf({"(", ","});
        const bool isOfColumn = m_before[0].is("=") && !m_before[1].is("ROWID");
        if (m_before[0].is(":=")) {
            readBuffer(token);
        } else if (m_clause != Clause::None && (m_inCall || isListed || isOfColumn) &&
                   !(token.closed && goesOn(token.end()))) {
            recoverValue(token);
        }
    }

    void recoverValue(const SqlToken& token) {
        constexpr MessageId doubt = msg("a string whose quotes can be read in more than one way");
        const std::size_t start = contentStart(token);
        const auto end = firstEnd(start, [this](std::size_t place) { return goesOn(place); });
        const std::string_view content = m_text.substr(start, end.value_or(start + 1) - 1 - start);
        // A statement that is cut after two quotes looks like one whose last value ends with a quote.
        const bool mayBeCut = end && !token.closed && trim(m_text.substr(*end)).empty();
        // In 'a',','b' either comma can be the one between the values.
        const bool mayBeginElsewhere =
            m_clause == Clause::Values && m_before[0].is(",") && (goesOn(start) || endsLikeSeparator(m_before[1].text));
        // One value that holds SQL, such as x = 'a' and "Y" = 'b', looks like two that both have undoubled quotes.
        if (!end || mayBeCut || mayBeginElsewhere || m_quotationIsOpen || holdsTerm(content)) {
            throw SqlSyntaxError{doubt};
        }
        m_quotationIsOpen = m_clause != Clause::Values && leavesQuotationOpen(content);
        if (holdsPairOfQuotes(content)) { // Beside a lone quote, a pair can stand for one quote or for two.
            replace(token.offset, *end, fmt::format("/* {}{} */", missingValueOpening, doubt.english()));
        } else {
            replace(start - 1, *end, enquote(content, '\''));
        }
    }

    void readBuffer(const SqlToken& token) {
        constexpr std::size_t longestPiece = 4000;
        const std::size_t start = contentStart(token);
        const bool looksDoubled = token.closed && amountWritten(token.end());
        const auto end = looksDoubled
                             ? token.end()
                             : firstEnd(start, [this](std::size_t place) { return amountWritten(place).has_value(); });
        if (!end) {
            return;
        }
        const std::string_view content = m_text.substr(start, *end - 1 - start);
        // An export can lose a character at the end of a line or a piece, or in a conversion. That would make up for a
        // quote that is rightly doubled.
        if (looksDoubled && (!holdsPairOfQuotes(content) || m_text.size() > longestPiece ||
                             content.find('\n') != std::string_view::npos || !isAscii(asBytes(content)))) {
            return;
        }
        std::uint64_t characters = 0;
        for (std::string_view rest = content; !rest.empty(); ++characters) {
            takeCodePoint(rest);
        }
        if (characters == amountWritten(*end)) {
            replace(start - 1, *end, enquote(content, '\''));
        }
    }

    /// Of the write that follows an assignment that ends here.
    std::optional<std::uint64_t> amountWritten(std::size_t place) const {
        SqlLexer ahead = m_lexer.from(place);
        const bool writes = ahead.accept({";", "DBMS_LOB", ".", "WRITE", "("}) && ahead.take().kind == Kind::Word &&
                            ahead.accept({","});
        return writes ? parseInteger<std::uint64_t>(ahead.take().text) : std::nullopt;
    }

    /// Whether the statement can go on from here, after a string.
    bool goesOn(std::size_t place) const {
        SqlLexer ahead = m_lexer.from(place);
        if (m_inCall && !ahead.accept({")"})) {
            return false;
        }
        if (m_inCall && ahead.accept({"||", "UNISTR", "("})) {
            return true;
        }
        if (m_clause == Clause::Values) {
            return ahead.accept({","}) ? beginsLiteral(ahead.take()) : ahead.accept({")"}) && isAtEnd(ahead);
        }
        if (ahead.accept({m_clause == Clause::Set ? "," : "AND"})) {
            return beginsTerm(ahead);
        }
        if (m_clause == Clause::Set && ahead.accept({"WHERE"})) {
            return ahead.peek().kind == Kind::Comment || beginsTerm(ahead);
        }
        return (m_clause == Clause::Where && ahead.accept({"FOR", "UPDATE"})) || isAtEnd(ahead);
    }

    bool beginsTerm(SqlLexer ahead) const {
        ahead.accept({"A", "."});
        const SqlToken name = ahead.take();
        return (name.kind == Kind::QuotedName || name.is("ROWID") || (name.kind == Kind::Word && !m_namesAreQuoted)) &&
               (ahead.accept({"="}) || ahead.accept({"IS", "NULL"}));
    }

    static bool isAtEnd(SqlLexer ahead) {
        ahead.accept({";"});
        return ahead.take().kind == Kind::End;
    }

    static std::size_t contentStart(const SqlToken& token) { return token.offset + (token.isNational() ? 2 : 1); }

    /// The place after the first quote that can be the closing one.
    std::optional<std::size_t> firstEnd(std::size_t start, auto canEndAt) const {
        for (auto at = m_text.find('\'', start); at != std::string_view::npos; at = m_text.find('\'', at + 1)) {
            if (!m_text.substr(at).starts_with("''") && canEndAt(at + 1)) {
                return at + 1;
            }
        }
        return std::nullopt;
    }

    void replace(std::size_t start, std::size_t end, std::string_view text) {
        m_doubled.append(m_text.substr(m_copied, start - m_copied)).append(text);
        m_copied = end;
        m_lexer = m_lexer.from(end);
    }

    std::string_view m_text;
    SqlLexer m_lexer;
    /// The result for the text before m_copied.
    std::string m_doubled;
    std::size_t m_copied = 0;
    /// The tokens before the one in hand, the nearest first.
    std::array<SqlToken, 2> m_before;
    Clause m_clause = Clause::None;
    int m_depth = 0;
    bool m_inCall = false;
    bool m_namesAreQuoted = true;
    bool m_quotationIsOpen = false;
};

} // namespace

std::string withQuotesDoubled(std::string_view text) {
    return QuoteDoubler(text).run();
}

} // namespace redoscope
