#pragma once

#include "core/analysis/filter/Inquiry.h"
#include "core/model/changes/NamedChange.h"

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
    /// As many as TracedRows::columns.
    std::vector<VersionCell> cells;
};

struct TracedRows {
    static constexpr std::size_t rowLimit = 1000;

    std::vector<std::string> columns;
    /// Row by row, and then oldest first.
    std::vector<RowVersion> versions;
    std::uint32_t rows = 0;
    /// More than rowLimit rows matched, and only the first are here.
    bool cutShort = false;
};

/// The whole history of each row that has a change which `rows` matches. The selection of the inquiry only decides
/// which versions are listed.
TracedRows traceRows(const Inquiry& inquiry, const Filter& rows);

/// The history of the one row that the change is to.
TracedRows traceRowOf(const Inquiry& inquiry, ChangeId change);

/// A filter for traceRows(), from a ROWID, or from a table and values such as ORDER_ID=7,LINE_NO='A,1'. A value alone
/// is that of the table's primary key.
tl::expected<Filter, Message> rowFilter(std::string_view table, std::string_view row, const Dictionary& dictionary,
                                        const std::vector<KeyChoice>& keys = {});

} // namespace redoscope
