#pragma once

#include "core/synthetic/engine/HeapWriter.h"
#include "core/synthetic/lob/LobMarkers.h"

namespace redoscope::synthetic {

/// Statements on a table with LOB columns. It takes their content, and gives the row their locators.
class LobTableWriter final : public HeapWriter {
public:
    using HeapWriter::HeapWriter;

    std::uint64_t insert(std::vector<Cell> values) override;
    /// An assigned LOB is a new one, with a new id.
    void update(std::uint64_t number, const ColumnMap& assigned, const UpdateOptions& options) override;

    /// These keep the LOB's id. Offsets and lengths are in bytes, or characters of a CLOB; with no offset it appends.
    void write(std::uint64_t number, ColumnNumber column, std::optional<std::size_t> offset, Bytes data);
    void trim(std::uint64_t number, ColumnNumber column, std::size_t length);

private:
    std::uint64_t insertThenFill(std::vector<Cell> values, const LobMap& lobs);
    void edit(std::uint64_t number, ColumnNumber column, ByteBuffer content, const LobOperation& operation);
    const LobVersion& existingLob(std::uint64_t number, ColumnNumber column);
    void logNewLob(ColumnNumber column, const LobVersion& lob, const LobRow& row);
    LobRow identify(const std::vector<Cell>& values, std::optional<RowId> rowId) const;
    const Column& columnAt(ColumnNumber column) const { return table().schema.columns[column - 1]; }
};

} // namespace redoscope::synthetic
