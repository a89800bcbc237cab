#include "core/model/import/text/SpoolFolds.h"

#include "core/base/Text.h"
#include "core/model/import/statements/Statement.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

/// Both sides of a fold are searched only this far, so that the work stays linear.
constexpr std::size_t reachOfFold = 32;

bool isKeywordAcross(std::string_view before, std::string_view after) {
    constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
    constexpr auto keywords = std::to_array<std::string_view>(
        {"INTO", "VALUES", "SET", "FROM", "WHERE", "AND", "IS", "NULL", "ROWID", "TO_DATE", "TO_TIMESTAMP",
         "TO_TIMESTAMP_TZ", "HEXTORAW", "UNISTR", "EMPTY_CLOB", "EMPTY_BLOB"});
    const std::string head = toUpper(before.substr(before.find_last_not_of(letters) + 1));
    const std::string tail = toUpper(after.substr(0, after.find_first_not_of(letters)));
    return !head.empty() && !tail.empty() && std::ranges::count(keywords, head + tail) > 0;
}

} // namespace

Folding FoldEvidence::folding(Folding withoutEvidence) const {
    if (atWords) {
        return Folding::AtWords;
    }
    return atEdge || (keepsBlanks && withoutEvidence == Folding::Unknown) ? Folding::AtEdge : withoutEvidence;
}

void FoldedText::append(std::string_view piece, std::size_t width, TextMeasure measure) {
    if (piece.empty()) {
        m_afterEmptyLine = true;
        return;
    }
    if (m_text.empty()) {
        m_isRowStatement = beginsRowStatement(piece);
    } else {
        // A character that is too wide for the last cell goes to the next line, and leaves what looks like a blank.
        const bool mayBePushed = m_shortBy == 1 && (piece.front() & 0x80) != 0;
        m_folds.push_back({m_text.size(), m_shortBy, m_afterEmptyLine || m_edgeIsUnclear || mayBePushed, m_hasWords,
                           m_isAscii, m_inString, m_inName});
    }
    m_text += piece;
    // SqlLexer cannot do this: a piece can begin or end anywhere, even inside a string that holds "--".
    for (const char character : piece) {
        m_inString = m_inString != (character == '\'' && !m_inName);
        m_inName = m_inName != (character == '"' && !m_inString);
    }
    m_afterEmptyLine = false;
    m_hasWords = trim(piece).find(' ') != std::string_view::npos;
    m_isAscii = widthOf(piece, TextMeasure::Characters) == piece.size();

    const std::size_t filled = widthOf(piece, measure);
    m_shortBy = width - std::min(width, filled);
    const auto contradicts = [&](TextMeasure other) { return widthOf(piece, other) + 1 == width + m_shortBy; };
    m_edgeIsUnclear = filled > width ? widthOf(piece, TextMeasure::Characters) != width
                                     : m_shortBy <= 1 && std::ranges::any_of(textMeasures, contradicts);
}

/// Whether the fold is inside a string that can hold no white space.
bool FoldedText::isInCode(const Fold& fold) const {
    constexpr std::size_t longestCode = 8000;
    const std::size_t from = fold.offset - std::min(fold.offset, longestCode);
    std::string_view before = std::string_view(m_text).substr(from, fold.offset - from);
    before = before.substr(0, before.rfind('\'') + 1);
    return fold.inString && (before.ends_with("HEXTORAW('") || before.ends_with("ROWID = '"));
}

/// Whether the fold is inside the text or the mask of TO_DATE or the like, which has blanks but no line break.
bool FoldedText::isInDate(const Fold& fold) const {
    constexpr std::size_t longestDate = 128;
    const std::size_t from = fold.offset - std::min(fold.offset, longestDate);
    std::string_view before = std::string_view(m_text).substr(from, fold.offset - from);
    const auto leaveString = [&] { before = trim(before.substr(0, before.rfind('\''))); };
    leaveString();
    if (before.ends_with("',")) {
        before.remove_suffix(2);
        leaveString();
    }
    constexpr auto ofTimes = std::to_array<std::string_view>(
        {"TO_DATE(", "TO_TIMESTAMP(", "TO_TIMESTAMP_TZ(", "TO_DSINTERVAL(", "DATE", "TIMESTAMP"});
    return fold.inString && std::ranges::any_of(ofTimes, [&](auto name) { return before.ends_with(name); });
}

/// Whether LogMiner writes no blank at the place of the fold.
bool FoldedText::splitsToken(const Fold& fold) const {
    const std::size_t from = fold.offset - std::min(fold.offset, reachOfFold);
    const std::string_view before = std::string_view(m_text).substr(from, fold.offset - from);
    const std::string_view after = std::string_view(m_text).substr(fold.offset, reachOfFold);
    if (fold.inString) {
        return isInCode(fold);
    }
    if (fold.inName) { // Without a dictionary, names are like "COL 1" and "OBJ# 41415".
        return !before.ends_with("\"COL") && !before.ends_with("\"OBJ#");
    }
    return after.find_first_of("),;.") == 0 || before.ends_with('(') || before.ends_with('.') ||
           (before.ends_with('"') && after.starts_with('(')) ||
           (before.ends_with("\",") && after.starts_with('"') && m_text.starts_with("insert")) ||
           isKeywordAcross(before, after);
}

void FoldedText::addEvidence(FoldEvidence& evidence) const {
    for (const Fold& fold : m_folds) {
        const bool keepsBlank = m_text[fold.offset] == ' ';
        const bool isFull = fold.shortBy == 0 && !fold.isUnclear;
        evidence.folds = evidence.folds || fold.shortBy <= 1;
        evidence.atEdge = evidence.atEdge || (isFull && m_isRowStatement && fold.hasWords && splitsToken(fold));
        evidence.keepsBlanks = evidence.keepsBlanks || (isFull && keepsBlank);
        // Outside its strings a statement has single blanks, and PRINT_PRETTY_SQL indents its further lines.
        const bool isIndented = keepsBlank || m_text[fold.offset] == ambiguousBlank;
        evidence.atWords =
            evidence.atWords || (m_isRowStatement && fold.shortBy > 1 && !fold.inString && !isIndented && fold.isAscii);
    }
}

std::string_view FoldedText::gapAt(const Fold& fold, Folding folding) const {
    if (folding == Folding::Never) {
        return "\n";
    }
    if (fold.shortBy == 0) {
        return folding == Folding::AtWords && fold.hasWords && !isInCode(fold) ? " " : "";
    }
    return fold.shortBy == 1 || (folding == Folding::AtWords && fold.inName) ? " " : "\n";
}

FoldedText::Joined FoldedText::join(Folding folding, bool continues) const {
    const bool startsAnywhere =
        continues || (!beginsStatement(m_text) && toUpper(m_text).find("DBMS_LOB.") == std::string::npos);
    Joined joined;
    std::size_t from = 0;
    for (const Fold& fold : m_folds) {
        const std::string_view gap = gapAt(fold, folding);
        joined.text.append(m_text, from, fold.offset - from).append(gap);
        from = fold.offset;
        // The last cell of a line looks the same with a blank as after a line break.
        const bool showsGap = fold.shortBy == 0 || (fold.shortBy == 1 && isInDate(fold));
        const bool isKnown = folding == Folding::AtEdge ? showsGap && !fold.isUnclear : gap.empty() && isInCode(fold);
        // A name with a blank too many or too few would be another column, or another table.
        const bool matters = fold.inString || startsAnywhere || (fold.inName && fold.isUnclear && m_isRowStatement);
        joined.inexact = joined.inexact || (matters && !isKnown);
    }
    joined.text.append(m_text, from);
    bool inString = false;
    for (char& character : joined.text) {
        inString = inString != (character == '\'');
        if (character == ambiguousBlank) {
            joined.inexact = joined.inexact || inString || startsAnywhere;
            character = ' ';
        }
    }
    return joined;
}

} // namespace redoscope
