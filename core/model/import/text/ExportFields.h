#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace redoscope {

/// The columns of V$LOGMNR_CONTENTS that we read.
enum class ExportField : std::uint8_t {
    Scn,
    StartScn,
    CommitScn,
    XidSegment,
    XidSlot,
    XidSequence,
    ParentSegment,
    ParentSlot,
    ParentSequence,
    OperationCode,
    Rollback,
    DamengRollback,
    SessionNumber,
    Serial,
    Thread,
    RbaSequence,
    RbaBlock,
    RbaOffset,
    PlaceInRecord,
    Object,
    Continued,
    Container,
    ContainerUid,
    ContainerDbid,
    // Those above are numbers.
    Timestamp,
    StartTimestamp,
    CommitTimestamp,
    Xid,
    ParentXid,
    Operation,
    RowId,
    RecordId,
    Owner,
    Segment,
    Table,
    User,
    OsUser,
    Machine,
    SessionInfo,
    ClientId,
    TransactionName,
    ContainerName,
    Info,
    Redo,
    Undo,
    /// Any column that we skip.
    Other,
};

inline constexpr std::size_t exportFieldCount = static_cast<std::size_t>(ExportField::Other) + 1;

constexpr bool isNumberField(ExportField field) {
    return field < ExportField::Timestamp;
}

constexpr bool isTimeField(ExportField field) {
    return field >= ExportField::Timestamp && field <= ExportField::CommitTimestamp;
}

constexpr bool isSqlField(ExportField field) {
    return field == ExportField::Redo || field == ExportField::Undo;
}

std::string_view columnName(ExportField field);

/// Finds a column by its heading, which can be in any letter case and have blanks for underscores.
ExportField exportFieldNamed(std::string_view name);

/// The fields of a header. Of a column that comes twice, the first is read.
std::vector<ExportField> exportFieldsNamed(const std::vector<std::string>& headings);

/// Whether a header with these fields is one of V$LOGMNR_CONTENTS.
bool isExportHeader(const std::vector<ExportField>& fields);

/// Whether the text is empty, or what some client prints for NULL.
bool isPrintedNull(std::string_view text);

/// One row as the file has it.
struct ExportRow {
    std::uint32_t line = 0;
    std::array<std::string, exportFieldCount> texts;
    /// Which columns the export has, NULL or not.
    std::bitset<exportFieldCount> present;
    /// The spool may have changed white space inside a string, or cut the statement.
    bool inexact = false;

    const std::string& operator[](ExportField field) const { return texts[static_cast<std::size_t>(field)]; }
    /// Takes off padding, except from SQL, and what clients print for NULL.
    void set(ExportField field, std::string_view text);
};

using TakeExportRow = std::function<void(const ExportRow&)>;

} // namespace redoscope
