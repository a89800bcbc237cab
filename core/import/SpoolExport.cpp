#include "core/import/SpoolExport.h"

#include "core/base/Text.h"
#include "core/import/ExportText.h"
#include "core/import/SpoolChatter.h"
#include "core/import/SpoolLayout.h"
#include "core/import/Statement.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::size_t defaultLineSize = 80;
constexpr std::size_t pieceSize = 4000;

using Cells = std::vector<std::string>;

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        lines.push_back(line.substr(line.starts_with('\f') ? 1 : 0));
    }
    return lines;
}

/// The longest line tells, unless most long ones end where SQL*Plus folds by default: an editor may have touched
/// others.
std::size_t lineSizeOf(std::span<const std::string_view> lines) {
    std::size_t longest = defaultLineSize;
    std::ptrdiff_t votesForDefault = 0;
    for (const std::string_view line : lines) {
        if (!isClientChatter(line)) {
            const std::size_t filled = cellsOf(line.substr(0, line.find_last_not_of(" \t") + 1));
            votesForDefault += (filled == defaultLineSize ? 1 : 0) - (filled > defaultLineSize ? 1 : 0);
            longest = std::max(longest, cellsOf(line));
        }
    }
    return votesForDefault > 0 ? defaultLineSize : longest;
}

/// One column of one row, from the pieces into which it was folded.
class FoldedText {
public:
    void append(std::string_view piece, std::size_t width) {
        if (piece.empty()) {
            return;
        }
        // A piece that falls one short of the line has a blank at its end. More may be the place of a line break.
        if (!m_text.empty() && m_shortBy == 1 && (piece.front() & 0x80) == 0) {
            m_text += ' ';
        } else if (!m_text.empty() && m_shortBy > 0) {
            m_text += '\n';
        }
        m_text += piece;
        m_shortBy = width - std::min(width, cellsOf(piece));
    }

    const std::string& text() const { return m_text; }

    bool isInString() const { return beginsRowStatement(m_text) && std::ranges::count(m_text, '\'') % 2 != 0; }
    bool mayEnd() const { return m_text.empty() || (!isInString() && (m_text.ends_with(';') || m_shortBy > 1)); }

    /// Whether white space that the spool has blurred is inside a string.
    bool isBlurred() const {
        // A later piece of a long statement can begin inside a string.
        const bool piece = !beginsStatement(m_text) && toUpper(m_text).find("DBMS_LOB.") == std::string::npos;
        bool inString = false;
        return std::ranges::any_of(m_text, [&](char character) {
            inString = inString != (character == '\'');
            return (inString || piece) && (character == '\n' || character == doubtfulBlank);
        });
    }

private:
    std::string m_text;
    std::size_t m_shortBy = 0;
};

class SpoolReader {
public:
    SpoolReader(std::string_view text, ImportLog& log, const TakeExportRow& take)
        : m_lines(linesOf(text)), m_log(log), m_take(take), m_tally(log) {}

    void readWithHeadings() {
        bool inRows = false;
        for (std::size_t at = 0; at < m_lines.size(); ++at) {
            if (SpoolLayout layout = parseHeadings(std::span(m_lines).subspan(at)); isExportLayout(layout)) {
                at += 2 * layout.size() - 1;
                if (layout != m_layout) { // disql measures each page anew.
                    finishRow();
                    m_layout = std::move(layout);
                }
                inRows = true;
            } else if (inRows && isClientChatter(m_lines[at])) {
                inRows = false;
                takeChatter(at);
            } else if (!inRows && !m_layout.empty()) {
                takeChatter(at);
            } else if (inRows && !isPageBreak(at)) {
                takeRowLine(at);
            }
        }
        finishRow();
    }

    void readWithoutHeadings(const std::vector<ExportField>& columns) {
        const std::size_t first = endOfEcho();
        m_layout = defaultLayout(columns, lineSizeOf(std::span(m_lines).subspan(first)));
        for (std::size_t at = first; at < m_lines.size(); ++at) {
            if (isClientChatter(m_lines[at])) {
                takeChatter(at);
            } else if (!m_lines[at].empty()) { // A page break; the lines of a row are padded.
                takeRowLine(at);
            }
        }
        finishRow();
    }

private:
    enum class Fit : std::uint8_t { No, Possibly, Surely };

    std::size_t endOfEcho() const {
        const auto namesView = [](std::string_view line) {
            return toUpper(line).find("V$LOGMNR_CONTENTS") != std::string::npos;
        };
        const auto start = std::span(m_lines).first(std::min<std::size_t>(m_lines.size(), 100));
        const auto end = std::find_if(std::ranges::find_if(start, namesView), start.end(),
                                      [](std::string_view line) { return trim(line).empty(); });
        return end == start.end() ? 0 : static_cast<std::size_t>(end - start.begin());
    }

    bool isPageBreak(std::size_t at) const {
        return trim(m_lines[at]).empty() && isExportLayout(parseHeadings(std::span(m_lines).subspan(at + 1)));
    }

    static std::uint32_t numberOf(std::size_t at) { return static_cast<std::uint32_t>(at + 1); }

    void takeChatter(std::size_t at) {
        finishRow();
        m_tally.takeChatter(m_lines[at], numberOf(at));
    }

    FoldedText& textOf(ExportField field) { return m_texts[static_cast<std::size_t>(field)]; }

    bool statementsMayEnd() { return textOf(ExportField::Redo).mayEnd() && textOf(ExportField::Undo).mayEnd(); }

    static Fit fit(const SpoolBand& band, const Cells& cells) {
        Fit best = band.hasSql() ? Fit::No : Fit::Possibly;
        bool needsEvidence = false;
        for (std::size_t place = 0; place < cells.size(); ++place) {
            const ExportField field = band.columns[place].field;
            const std::string_view text = trim(cells[place]);
            needsEvidence = needsEvidence || hasKnownLook(field);
            if (text.empty() || text == "NULL") {
                continue;
            }
            if (!looksLike(field, text)) {
                return Fit::No;
            }
            if (hasKnownLook(field)) {
                best = Fit::Surely;
            } else if (isSqlField(field) && beginsStatement(cells[place])) {
                best = std::max(best, Fit::Possibly);
            }
        }
        return needsEvidence && best != Fit::Surely ? Fit::No : best;
    }

    /// Whether the line can be more of the band that is being read: only its texts go on.
    static bool canContinue(const SpoolBand& band, const Cells& cells) {
        for (std::size_t place = 0; place < cells.size(); ++place) {
            if (hasKnownLook(band.columns[place].field) && !cells[place].empty()) {
                return false;
            }
        }
        return true;
    }

    void takeRowLine(std::size_t at) {
        const std::string_view line = m_lines[at];
        if (trim(line).empty()) {
            // A band of NULLs, or the line between two rows; unless a statement has an empty line.
            m_next += m_band && m_next < m_layout.size() && statementsMayEnd() ? 1 : 0;
            return;
        }
        const bool mayEnd = statementsMayEnd();
        for (std::size_t step = 0; step < m_layout.size(); ++step) {
            const std::size_t band = (m_next + step) % m_layout.size();
            const auto cells = m_layout[band].cut(line);
            const Fit found = cells ? fit(m_layout[band], *cells) : Fit::No;
            const bool inTurn = step == 0 || band == 0 || m_layout[band].hasSql();
            if (found == Fit::Surely || (found == Fit::Possibly && mayEnd && inTurn)) {
                enter(band, at);
                append(*cells);
                return;
            }
        }
        // What comes after a band without statements is a statement, or a piece of a long one.
        const bool sqlIsNext = m_next < m_layout.size() && m_layout[m_next].hasSql();
        if (sqlIsNext && (!m_band || !m_layout[*m_band].hasSql())) {
            enter(m_next, at);
        }
        if (const auto cells = m_band ? m_layout[*m_band].cut(line) : std::nullopt;
            cells && canContinue(m_layout[*m_band], *cells)) {
            m_next = *m_band + 1;
            append(*cells);
        } else {
            m_log.add(problems::badExportRow, numberOf(at), {"this line does not fit the columns of the spool"});
        }
    }

    void enter(std::size_t band, std::size_t at) {
        if (!m_band || band < m_next) {
            finishRow();
            m_firstLine = numberOf(at);
        }
        m_band = band;
        m_next = band + 1;
    }

    void append(const Cells& cells) {
        for (std::size_t place = 0; place < cells.size(); ++place) {
            const SpoolBand::Column& column = m_layout[m_next - 1].columns[place];
            textOf(column.field).append(cells[place], column.width);
        }
    }

    void finishRow() {
        if (!m_band) {
            return;
        }
        ExportRow row{m_firstLine};
        for (const SpoolBand& band : m_layout) {
            for (const SpoolBand::Column& column : band.columns) {
                std::string text = textOf(column.field).text();
                std::ranges::replace(text, doubtfulBlank, ' ');
                row.set(column.field, text);
                row.blurred = row.blurred || (isSqlField(column.field) && textOf(column.field).isBlurred());
            }
        }
        // Blanks at the end of a piece are lost in the padding, which leaves it short.
        const auto isShort = [&](ExportField field) { return !row[field].empty() && row[field].size() < pieceSize; };
        const bool redoGoesOn = !row[ExportField::Redo].empty() && !row[ExportField::Redo].ends_with(';');
        row.blurred = row.blurred || (row[ExportField::Continued] == "1" &&
                                      isShort(redoGoesOn ? ExportField::Redo : ExportField::Undo));
        m_tally.countRow();
        m_take(row);
        m_texts = {};
        m_band.reset();
        m_next = 0;
    }

    std::vector<std::string_view> m_lines;
    ImportLog& m_log;
    const TakeExportRow& m_take;
    RowTally m_tally;
    SpoolLayout m_layout;

    /// The band that was read last, unless no row is begun; and the first that can still come in this row.
    std::optional<std::size_t> m_band;
    std::size_t m_next = 0;
    std::uint32_t m_firstLine = 0;
    std::array<FoldedText, exportFieldCount> m_texts;
};

} // namespace

bool hasSpoolHeadings(std::string_view text) {
    constexpr std::size_t searched = 200'000;
    const std::vector<std::string_view> lines = linesOf(text.substr(0, searched));
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (isExportLayout(parseHeadings(std::span(lines).subspan(at)))) {
            return true;
        }
    }
    return false;
}

void readSpoolExport(std::string_view text, const std::vector<ExportField>& columns, ImportLog& log,
                     const TakeExportRow& take) {
    SpoolReader reader(text, log, take);
    if (columns.empty()) {
        reader.readWithHeadings();
    } else {
        reader.readWithoutHeadings(columns);
    }
}

} // namespace redoscope
