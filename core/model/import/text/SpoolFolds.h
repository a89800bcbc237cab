#pragma once

#include "core/model/import/text/SpoolLayout.h"

// A client folds a text that is wider than its column, and pads each piece. What stood at a fold is then known only
// if the client cuts at the column's edge and nowhere else.
namespace redoscope {

enum class Folding : std::uint8_t {
    /// Nothing in the spool tells.
    Unknown,
    /// SQL*Plus's WRAPPED, which is its default.
    AtEdge,
    /// SQL*Plus's WORD_WRAPPED, which drops the white space at a fold.
    AtWords,
    /// The column is as wide as its text, and only a line break begins a new piece.
    Never,
};

/// What the statements of one column show of the way in which they were folded.
struct FoldEvidence {
    bool folds = false;
    bool atEdge = false;
    /// A full piece is followed by a blank, which WORD_WRAPPED would drop.
    bool keepsBlanks = false;
    bool atWords = false;

    Folding folding(Folding withoutEvidence) const;
};

/// One column of one row, from the pieces into which it was folded.
class FoldedText {
public:
    struct Joined {
        std::string text;
        /// White space inside a string may have been dropped, added or changed.
        bool inexact = false;
    };

    /// An empty piece counts only if another follows.
    void append(std::string_view piece, std::size_t width, TextMeasure measure);
    void appendEmptyLine() { m_afterEmptyLine = true; }

    bool isInString() const { return m_isRowStatement && m_inString; }
    bool lacksDelimiter() const { return !m_text.empty() && !m_text.ends_with(';'); }
    bool reachesEdge() const { return m_shortBy <= 1; }
    bool mayEnd() const { return m_text.empty() || (!isInString() && (m_text.ends_with(';') || !reachesEdge())); }

    void addEvidence(FoldEvidence& evidence) const;
    /// `continues` is for a later piece of a long statement, which can begin inside a string.
    Joined join(Folding folding, bool continues) const;

private:
    struct Fold {
        std::size_t offset = 0;
        /// How far the piece before it stays from the edge.
        std::size_t shortBy = 0;
        /// Empty lines follow that piece, or clients differ on whether it reaches the edge.
        bool isUnclear = false;
        /// That piece has a blank, at which WORD_WRAPPED would rather fold than within a word.
        bool hasWords = false;
        /// That piece is ASCII, so all clients agree on its width.
        bool isAscii = false;
        bool inString = false;
        bool inName = false;
    };

    bool isInCode(const Fold& fold) const;
    bool isInDate(const Fold& fold) const;
    bool splitsToken(const Fold& fold) const;
    std::string_view gapAt(const Fold& fold, Folding folding) const;

    /// The pieces, with nothing between them.
    std::string m_text;
    std::vector<Fold> m_folds;
    std::size_t m_shortBy = 0;
    bool m_edgeIsUnclear = false;
    bool m_hasWords = false;
    bool m_isAscii = false;
    bool m_afterEmptyLine = false;
    bool m_isRowStatement = false;
    bool m_inString = false;
    bool m_inName = false;
};

} // namespace redoscope
