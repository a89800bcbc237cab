#include "core/model/import/text/DelimitedExport.h"

#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/base/io/CsvLine.h"
#include "core/base/io/CsvReader.h"
#include "core/model/import/text/ExportText.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

constexpr std::uint32_t mostTitleLines = 100;

std::optional<DelimitedLayout> asHeader(std::string_view line) {
    std::optional<DelimitedLayout> best;
    std::ptrdiff_t mostKnown = 0;
    for (const char separator : csvSeparators) {
        CsvReader reader(line);
        std::vector<std::string_view> headings;
        if (!reader.nextLine() || !reader.split(separator, headings)) {
            continue;
        }
        std::vector<ExportField> fields = exportFieldsNamed({headings.begin(), headings.end()});
        const auto known = std::ssize(fields) - std::ranges::count(fields, ExportField::Other);
        if (known > mostKnown && isExportHeader(fields)) {
            mostKnown = known;
            best = {separator, std::move(fields)};
        }
    }
    return best;
}

/// The separator is the one that cuts the first row into these columns.
std::optional<DelimitedLayout> withoutHeader(std::string_view text, std::vector<ExportField> fields) {
    CsvReader start(text);
    bool found = start.nextLine();
    for (bool inQuery = false; found; found = start.nextLine()) {
        const std::string_view line = start.rawLine();
        if (!isClientMessage(line) && !(inQuery && isEchoedQuery(line))) {
            break;
        }
        const auto typed = typedAfterPrompt(line);
        inQuery = (typed ? toUpper(*typed).starts_with("SELECT") : inQuery) && !trim(line).ends_with(';') &&
                  !trim(line).ends_with('/');
    }
    for (const char separator : csvSeparators) {
        CsvReader reader = start;
        std::vector<std::string_view> first;
        if (found && fields.size() > 1 && reader.split(separator, first) && first.size() == fields.size()) {
            return DelimitedLayout{separator, std::move(fields), start.lineNumber() - 1};
        }
    }
    return std::nullopt;
}

/// The only column of SQL; a second one would leave it open which of them a stray separator belongs to.
GreedyField onlySqlField(const std::vector<ExportField>& fields) {
    const auto place = static_cast<std::size_t>(std::ranges::find_if(fields, isSqlField) - fields.begin());
    return std::ranges::count_if(fields, isSqlField) == 1 ? GreedyField{place, fields.size() - place - 1}
                                                          : GreedyField{};
}

/// Whether we wrote these rows, with guards. One row cannot tell, since a tool that quotes all text seems to sign it.
/// In another tool's file, an apostrophe is a part of its value: a piece of a long statement can begin with '-5'.
bool isOwnGuardedCsv(std::string_view text, const DelimitedLayout& layout) {
    bool isSigned = false;
    std::vector<std::string_view> fields;
    for (CsvReader reader(text, CsvBlanks::Kept); reader.nextLine() && reader.split(layout.separator, fields);) {
        if (fields.size() != layout.fields.size()) {
            continue;
        }
        if (!isOwnCsvLine(reader.rawLine(), {fields.begin(), fields.end()})) {
            return false;
        }
        isSigned = isSigned || std::ranges::any_of(fields, looksGuarded);
    }
    return isSigned;
}

/// Takes our own guards off. Most files have nothing like one, and are not read a second time.
class GuardRemover {
public:
    GuardRemover(std::string_view rows, const DelimitedLayout& layout) : m_rows(rows), m_layout(layout) {}

    void restore(std::vector<std::string_view>& fields) {
        if (std::ranges::none_of(fields, looksGuarded)) {
            return;
        }
        if (!std::exchange(m_isJudged, true)) {
            m_isOwn = isOwnGuardedCsv(m_rows, m_layout);
        }
        for (std::string_view& field : fields) {
            field.remove_prefix(m_isOwn && looksGuarded(field) ? 1 : 0);
        }
    }

private:
    std::string_view m_rows;
    const DelimitedLayout& m_layout;
    bool m_isJudged = false;
    bool m_isOwn = false;
};

} // namespace

std::optional<DelimitedLayout> findDelimitedLayout(std::string_view text, const std::vector<std::string>& columns) {
    std::string_view rest = text;
    for (std::uint32_t number = 1; number <= mostTitleLines && !rest.empty(); ++number) {
        const std::string_view line = takeLine(rest);
        if (auto layout = isClientMessage(line) || isEchoedQuery(line) ? std::nullopt : asHeader(line)) {
            layout->headerLines = number;
            return layout;
        }
    }
    return columns.empty() ? std::nullopt : withoutHeader(text, exportFieldsNamed(columns));
}

void readDelimitedExport(std::string_view text, const DelimitedLayout& layout, ImportLog& log,
                         const TakeExportRow& take) {
    std::string_view header;
    for (std::uint32_t line = 0; line < layout.headerLines; ++line) {
        header = takeLine(text);
    }
    const std::size_t width = layout.fields.size();
    const GreedyField bareSql = onlySqlField(layout.fields);
    RowCounter counter(log);
    GuardRemover guards(text, layout);
    ExportRow row;
    std::vector<std::string_view> fields;
    bool closed = true;
    for (CsvReader reader(text, CsvBlanks::Kept); closed && reader.nextLine();) {
        const std::uint32_t number = row.line = layout.headerLines + reader.lineNumber();
        const std::string_view line = withoutByteOrderMark(reader.rawLine());
        if (line.empty() || line == header || line == "```" || counter.takeMessage(line, number)) {
            continue;
        }
        closed = reader.split(layout.separator, fields, bareSql);
        while (fields.size() > width && trim(fields.back()).empty()) {
            fields.pop_back();
        }
        counter.countRow();
        if (!closed || fields.size() != width) {
            log.add(problems::badExportRow, number,
                    {closed ? msgN("it has {0} {0|field|fields}, and the header {1}", fields.size(), width)
                            : msg("a quote is never closed; the file may be cut short")});
        } else {
            guards.restore(fields);
            for (std::size_t place = 0; place < width; ++place) {
                row.set(layout.fields[place], fields[place]);
            }
            take(row);
        }
    }
}

} // namespace redoscope
