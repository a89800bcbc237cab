#pragma once

#include "core/analysis/filter/Inquiry.h"
#include "core/model/changes/NamedChange.h"

#include <variant>

namespace redoscope {

struct VersionCell {
    enum class Source : std::uint8_t {
        Unknown,
        /// Known from an earlier version, with no redo missing in between.
        Carried,
        /// The change logs it, and leaves it as it was.
        Logged,
        Changed,
    };

    Source source = Source::Unknown;
    /// Nothing unless the text is certain to be a value of that family.
    std::optional<ValueKind> kind;
    /// Nothing for NULL.
    std::optional<std::string> text;
};

/// A row as one change left it. A deleted row shows its last values.
struct RowVersion {
    ChangeId change = ChangeId::None;
    /// Rows are numbered from 1. Rows that had the same ROWID, or the same key, one after the other have different
    /// numbers.
    std::uint32_t row = 0;
    /// The row was there before its first change in the logs, and this is how that change found it.
    bool isFirstSight = false;
    /// Redo that may have changed the row is missing, or not decoded, just before this version.
    bool followsLoss = false;
    std::optional<RowId> rowId;
    TableName table;
    /// One for each column of the history.
    std::vector<VersionCell> cells;
};

/// The rows that have a change which the filter matches, or else the one row that a change is to.
using RowChoice = std::variant<Filter, ChangeId>;

/// Goes through the whole history of each chosen row, and keeps none of it. The selection of the inquiry only decides
/// which versions are listed. The inquiry has to outlive the tracer.
class RowTracer {
public:
    /// Returns whether to go on.
    using Visit = std::function<bool(RowVersion&&)>;

    RowTracer(const Inquiry& inquiry, const RowChoice& choice);
    RowTracer(const RowTracer&) = delete;
    RowTracer& operator=(const RowTracer&) = delete;
    ~RowTracer();

    /// Row by row, and then oldest first. It can be called again.
    void trace(const Visit& visit);
    /// Those that have been met so far; a version has a cell for each. After one whole trace, no more are added.
    const std::vector<std::string>& columns() const;

private:
    class Walk;
    std::unique_ptr<Walk> m_walk;
};

/// A history in memory, for a view.
struct TracedRows {
    static constexpr std::size_t mostBytes = std::size_t{512} << 20;

    /// What was asked, so that an export can trace all of it again.
    RowChoice choice;
    Selection selection;

    std::vector<std::string> columns;
    /// Row by row, and then oldest first.
    std::vector<RowVersion> versions;
    std::uint32_t rows = 0;
    /// Only the first versions are here, since all would take too much memory.
    bool cutShort = false;
};

TracedRows traceRows(const Inquiry& inquiry, const RowChoice& choice, std::size_t mostBytes = TracedRows::mostBytes);

/// The history of the one row that the change is to. It is never cut short.
TracedRows traceRowOf(const Inquiry& inquiry, ChangeId change);

/// A filter for traceRows(), from a ROWID, or from a table and values such as ORDER_ID=7,LINE_NO='A,1'. A value alone
/// is that of the table's primary key.
tl::expected<Filter, Message> rowFilter(std::string_view table, std::string_view row, const Dictionary& dictionary,
                                        const std::vector<KeyChoice>& keys = {});

} // namespace redoscope
