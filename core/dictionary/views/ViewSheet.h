#pragma once

#include "core/base/Problem.h"
#include "core/dictionary/catalog/AlterationTime.h"
#include "core/dictionary/views/ViewHeader.h"

#include <utility>

namespace redoscope {

/// The rows of a saved query, one at a time and by field. The first thing that is wrong ends the rows, and is kept: a
/// table with a column missing would give wrong SQL.
class ViewSheet {
public:
    /// `text` must be positioned at the header row.
    ViewSheet(std::string path, const CsvReader& text, ViewHeader header);

    const ViewHeader& header() const { return m_header; }

    bool nextRow();

    /// These are empty for NULL, and for a field that the file does not have.
    std::string_view text(ViewField field);
    std::optional<bool> yesOrNo(ViewField field);
    std::optional<RedoTime> alterationTime(ViewField field);

    template <typename Integer>
    std::optional<Integer> number(ViewField field) {
        const auto value = wholeNumber(field);
        expect(!value || std::in_range<Integer>(*value), field);
        return value ? std::optional(static_cast<Integer>(*value)) : std::nullopt;
    }

    void expect(bool condition, ViewField field);
    /// Records a problem at the current row, unless there is one already.
    void fail(const ProblemKind& kind, Messages arguments = {});
    std::uint32_t line() const { return m_text.lineNumber(); }

    const std::optional<Problem>& problem() const { return m_problem; }
    const std::optional<Problem>& warning() const { return m_warning; }

private:
    bool splitRow();
    std::string_view cell(ViewField field) const;
    std::optional<std::int64_t> wholeNumber(ViewField field);
    bool hasNoDecimals(ViewField field);
    void warnIfLastFieldMayBeCut();

    std::string m_path;
    CsvReader m_text;
    /// The same text, where it stands at the header row.
    CsvReader m_atHeader;
    ViewHeader m_header;
    std::vector<std::string_view> m_fields;
    std::uint64_t m_rows = 0;
    std::array<std::optional<bool>, viewFieldCount> m_noDecimals;
    std::array<std::optional<AlterationTimes>, viewFieldCount> m_times;
    std::optional<Problem> m_problem;
    std::optional<Problem> m_warning;
};

} // namespace redoscope
