#include "core/model/import/text/SpoolExport.h"

#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/model/import/statements/Statement.h"
#include "core/model/import/text/ExportText.h"
#include "core/model/import/text/SpoolFolds.h"
#include "core/model/import/text/SpoolLayout.h"

#include <algorithm>
#include <array>
#include <map>

namespace redoscope {
namespace {

constexpr std::size_t defaultLineSize = 80;
constexpr std::size_t pieceSize = 4000;

using Cells = std::vector<std::string>;

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::string_view line = withoutByteOrderMark(takeLine(text));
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
        if (!isClientMessage(line)) {
            const std::size_t filled = widthOf(line.substr(0, line.find_last_not_of(" \t") + 1));
            votesForDefault += (filled == defaultLineSize ? 1 : 0) - (filled > defaultLineSize ? 1 : 0);
            longest = std::max(longest, widthOf(line));
        }
    }
    return votesForDefault > 0 ? defaultLineSize : longest;
}

/// What a first pass over a spool finds out for the second.
struct SpoolStyle {
    /// By column and width, since one file can hold several queries with their own settings.
    std::map<std::pair<ExportField, std::size_t>, FoldEvidence> folds;
    /// Statements end in a semicolon, as they do unless LogMiner ran with NO_SQL_DELIMITER.
    bool hasDelimiters = false;
};

class SpoolReader {
public:
    SpoolReader(std::span<const std::string_view> lines, SpoolStyle& style, ImportLog& log, const TakeExportRow& take)
        : m_lines(lines), m_style(style), m_log(log), m_take(take), m_counter(log) {}

    void read(const std::vector<ExportField>& columns) {
        if (columns.empty()) {
            readWithHeadings();
        } else {
            readWithoutHeadings(columns);
        }
        finishRow();
    }

private:
    enum class Fit : std::uint8_t { No, Possibly, Surely };

    void readWithHeadings() {
        bool inRows = false;
        for (std::size_t at = 0; at < m_lines.size(); ++at) {
            if (SpoolLayout layout = parseHeadings(m_lines.subspan(at)); isExportLayout(layout)) {
                at += 2 * layout.size() - 1;
                useLayout(std::move(layout), at + 1);
                inRows = true;
            } else if (inRows && isMessage(at)) {
                inRows = false;
                takeMessage(at);
            } else if (!inRows && !m_layout.empty()) {
                takeMessage(at);
            } else if (inRows && !isPageBreak(at) && !(m_layout.front().framed && isSpoolRule(m_lines[at]))) {
                takeRowLine(at);
            }
        }
    }

    void useLayout(SpoolLayout layout, std::size_t firstRow) {
        if (!m_measure) {
            m_measure = measureOf(layout, m_lines.subspan(firstRow));
        }
        for (SpoolBand& band : layout) {
            band.measure = band.measure == TextMeasure::Cells ? *m_measure : band.measure;
        }
        if (layout != m_layout) { // disql measures each page anew.
            finishRow();
            m_layout = std::move(layout);
        }
    }

    void readWithoutHeadings(const std::vector<ExportField>& columns) {
        const std::size_t first = endOfEcho();
        m_layout = defaultLayout(columns, lineSizeOf(m_lines.subspan(first)));
        m_usualFolding = Folding::AtEdge; // The layout too is SQL*Plus's default.
        for (std::size_t at = first; at < m_lines.size(); ++at) {
            if (isMessage(at)) {
                takeMessage(at);
            } else if (!m_lines[at].empty()) { // A page break; the lines of a row are padded.
                takeRowLine(at);
            }
        }
    }

    /// A string can hold what looks like a message of the client.
    bool isMessage(std::size_t at) {
        const bool inString = textOf(ExportField::Redo).isInString() || textOf(ExportField::Undo).isInString();
        if (!isClientMessage(m_lines[at]) || (inString && !trim(m_lines[at - 1]).empty())) {
            return false;
        }
        // Any sentence with a number has the shape of a footer, and a statement that is under way can have one.
        const bool isUnderWay =
            textOf(ExportField::Redo).lacksDelimiter() || textOf(ExportField::Undo).lacksDelimiter();
        return !isUnderWay || !selectedRowCount(m_lines[at]) || (trim(m_lines[at - 1]).empty() && endsResult(at));
    }

    /// Whether no more rows come below this line.
    bool endsResult(std::size_t at) const {
        const auto below = m_lines.subspan(at + 1);
        const auto next = std::ranges::find_if(below, [](std::string_view line) { return !trim(line).empty(); });
        return next == below.end() || isClientMessage(*next) || !parseHeadings({next, below.end()}).empty();
    }

    std::size_t endOfEcho() const {
        const auto namesView = [](std::string_view line) {
            return toUpper(line).find("V$LOGMNR_CONTENTS") != std::string::npos;
        };
        const auto start = m_lines.first(std::min<std::size_t>(m_lines.size(), 100));
        const auto end = std::find_if(std::ranges::find_if(start, namesView), start.end(),
                                      [](std::string_view line) { return trim(line).empty(); });
        return end == start.end() ? 0 : static_cast<std::size_t>(end - start.begin());
    }

    bool isPageBreak(std::size_t at) const {
        return trim(m_lines[at]).empty() && isExportLayout(parseHeadings(m_lines.subspan(at + 1)));
    }

    static std::uint32_t numberOf(std::size_t at) { return static_cast<std::uint32_t>(at + 1); }

    void takeMessage(std::size_t at) {
        finishRow();
        m_counter.takeMessage(m_lines[at], numberOf(at));
    }

    FoldedText& textOf(ExportField field) { return m_texts[static_cast<std::size_t>(field)]; }

    bool statementsMayEnd() { return textOf(ExportField::Redo).mayEnd() && textOf(ExportField::Undo).mayEnd(); }

    static Fit fit(const SpoolBand& band, const Cells& cells) {
        Fit best = band.hasSql() ? Fit::No : Fit::Possibly;
        bool needsEvidence = false;
        for (std::size_t place = 0; place < cells.size(); ++place) {
            const ExportField field = band.columns[place].field;
            const std::string_view text = trim(cells[place]);
            needsEvidence = needsEvidence || hasKnownShape(field);
            if (isPrintedNull(text)) {
                continue;
            }
            if (!looksLike(field, text)) {
                return Fit::No;
            }
            if (hasKnownShape(field)) {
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
            if (hasKnownShape(band.columns[place].field) && !cells[place].empty()) {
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
            textOf(ExportField::Redo).appendEmptyLine();
            textOf(ExportField::Undo).appendEmptyLine();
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
        if (takeRawLine(line)) {
            return;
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
            m_log.add(problems::badExportRow, numberOf(at), {msg("this line does not fit the columns of the spool")});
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
        const SpoolBand& band = m_layout[m_next - 1];
        for (std::size_t place = 0; place < cells.size(); ++place) {
            textOf(band.columns[place].field).append(cells[place], band.columns[place].width, band.measure);
        }
    }

    /// SQLcl prints a line break as it is, so that a statement in the last column goes on at the left margin.
    bool takeRawLine(std::string_view line) {
        if (!m_band || !m_layout[*m_band].fitted) {
            return false;
        }
        const SpoolBand& band = m_layout[*m_band];
        const SpoolBand::Column& last = band.columns.back();
        const bool isAtMargin = line.find_first_not_of(" |") < last.start;
        if (band.framed || !isSqlField(last.field) || !isAtMargin || !textOf(last.field).lacksDelimiter()) {
            return false;
        }
        // Some statements have no delimiter, and then this is a row that does not fit.
        if (!m_style.hasDelimiters && !textOf(last.field).isInString()) {
            return false;
        }
        textOf(last.field).appendEmptyLine();
        textOf(last.field).append(line.substr(0, line.find_last_not_of(' ') + 1), line.size() + 2, band.measure);
        return true;
    }

    /// Whether the client may have cut off the end of a statement, as SET WRAP OFF and SET LONG do.
    bool mayBeCut(const SpoolBand& band, const SpoolBand::Column& column, const std::string& text) {
        constexpr std::size_t dbeaverLimit = 255;
        constexpr std::size_t disqlLimit = 800;
        const FoldedText& folded = textOf(column.field);
        const bool isOfRow = beginsRowStatement(text) || m_continues;
        if (!folded.lacksDelimiter() || (!isOfRow && !beginsDdl(text))) {
            return false;
        }
        // Dameng writes its keywords in upper case, and disql too fits its columns to their text.
        const bool isOfDameng = beginsRowStatement(text) && text.front() < 'a';
        const auto endsAtLimit = [&](TextMeasure measure) { // The cut does not fall inside a character.
            return widthOf(text, measure) <= disqlLimit && widthOf(text, measure) + 3 >= disqlLimit;
        };
        const bool hasLimit = !(band.fitted || isOfDameng) || column.width >= dbeaverLimit;
        return (isOfRow && m_style.hasDelimiters) || (isOfDameng && std::ranges::any_of(textMeasures, endsAtLimit)) ||
               (hasLimit && folded.reachesEdge() && !m_style.folds[{column.field, column.width}].folds);
    }

    void setStatement(const SpoolBand& band, const SpoolBand::Column& column, ExportRow& row) {
        const FoldedText& folded = textOf(column.field);
        FoldEvidence& evidence = m_style.folds[{column.field, column.width}];
        folded.addEvidence(evidence);
        const Folding folding = evidence.folding(band.fitted ? Folding::Never : m_usualFolding);
        const auto [text, inexact] = folded.join(folding, m_continues);
        row.set(column.field, text);
        m_style.hasDelimiters = m_style.hasDelimiters || (text.ends_with(';') && !folded.isInString() &&
                                                          (beginsRowStatement(text) || text == "commit;"));
        // DBeaver shows a line break as a pilcrow, and WORD_WRAPPED drops the blanks with which a piece begins.
        row.inexact = row.inexact || inexact || (band.framed && text.find("¶") != std::string::npos) ||
                      (m_continues && folding == Folding::AtWords);
    }

    ExportRow joinRow() {
        ExportRow row{m_firstLine};
        for (const SpoolBand& band : m_layout) {
            for (const SpoolBand::Column& column : band.columns) {
                if (isSqlField(column.field)) {
                    setStatement(band, column, row);
                } else {
                    row.set(column.field, textOf(column.field).join(Folding::AtEdge, true).text);
                }
            }
        }
        return row;
    }

    /// The row's statement that the client may have cut off; empty if there is none.
    std::string_view cutStatementOf(const ExportRow& row) {
        for (const SpoolBand& band : m_layout) {
            for (const SpoolBand::Column& column : band.columns) {
                if (isSqlField(column.field) && mayBeCut(band, column, row[column.field])) {
                    return row[column.field];
                }
            }
        }
        return {};
    }

    void finishRow() {
        if (!m_band) {
            return;
        }
        ExportRow row = joinRow();
        // Blanks at the end of a piece are lost in the padding, which leaves it short.
        const auto isShort = [&](ExportField field) { return !row[field].empty() && row[field].size() < pieceSize; };
        const bool redoGoesOn = !row[ExportField::Redo].empty() && !row[ExportField::Redo].ends_with(';');
        const bool goesOn = row[ExportField::Continued] == "1";
        const std::string_view cut = goesOn ? "" : cutStatementOf(row);
        row.inexact =
            row.inexact || !cut.empty() || (goesOn && isShort(redoGoesOn ? ExportField::Redo : ExportField::Undo));
        if (!cut.empty()) {
            m_log.add(problems::cutStatement, row.line);
        }
        m_counter.countRow();
        if (beginsDdl(cut) && !m_continues) { // What is left of it could run, and do something else.
            m_log.add(problems::badExportRow, row.line, {cut});
        } else {
            m_take(row);
        }
        m_continues = goesOn;
        m_texts = {};
        m_band.reset();
        m_next = 0;
    }

    std::span<const std::string_view> m_lines;
    SpoolStyle& m_style;
    ImportLog& m_log;
    const TakeExportRow& m_take;
    RowCounter m_counter;
    SpoolLayout m_layout;
    std::optional<TextMeasure> m_measure;
    Folding m_usualFolding = Folding::Unknown;
    /// The row before had CSF = 1.
    bool m_continues = false;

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
        if (const SpoolLayout layout = parseHeadings(std::span(lines).subspan(at)); isExportLayout(layout)) {
            const auto isAsWide = [&](TextMeasure measure) {
                return widthOf(lines[at + 2], measure) == widthOf(lines[at], measure);
            };
            // A Markdown table has such headings too, but its rows need not be padded.
            return !lines[at].starts_with('|') || at + 2 >= lines.size() || std::ranges::any_of(textMeasures, isAsWide);
        }
    }
    return false;
}

void readSpoolExport(std::string_view text, const std::vector<ExportField>& columns, ImportLog& log,
                     const TakeExportRow& take) {
    const std::vector<std::string_view> lines = linesOf(text);
    SpoolStyle style;
    ImportLog ignored(log.file(), OpenQuestions::Warn);
    SpoolReader(lines, style, ignored, [](const ExportRow&) {}).read(columns);
    SpoolReader(lines, style, log, take).read(columns);
}

} // namespace redoscope
