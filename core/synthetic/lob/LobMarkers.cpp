#include "core/synthetic/lob/LobMarkers.h"

namespace redoscope::synthetic {
namespace {

constexpr Opcode lobMarker{11, 17};

enum class MarkerType : std::uint8_t { Start = 1, End = 3, Row = 4 };

FieldList startMarker(Encoder& encoder, MarkerType type) {
    constexpr std::size_t operationOffset = 10;
    constexpr std::uint8_t supplementFollows = 0x20;
    FieldList fields(encoder);
    fields.add(16).zeros(16).at(operationOffset).u8(lobMarker.code | supplementFollows).u8(1);
    fields.add(1).u8(toNumber(type));
    return fields;
}

} // namespace

void addLobRowMarker(RecordBody& record, const LobContext& context, const LobOperation& operation, const LobRow& row) {
    constexpr std::uint16_t objectVersion = 1;
    constexpr std::uint16_t nullLength = 0xFFFF;
    FieldList fields = startMarker(record.encoder(), MarkerType::Row);
    FieldWriter out = fields.add(40);
    out.u32(toNumber(context.table))
        .u16(objectVersion)
        .skip(2)
        .xid(context.xid)
        .u8(toNumber(operation.kind))
        .skip(1)
        .u16(1);

    std::vector<std::uint16_t> numbers;
    std::vector<std::uint16_t> lengths;
    for (const auto& [number, cell] : row.identifyingColumns) {
        numbers.push_back(number);
        lengths.push_back(cell ? static_cast<std::uint16_t>(cell->size()) : nullLength);
    }
    // What the empty fields can hold is not known.
    fields.add(2).u16(context.column);
    fields.add(0);
    fields.addNumbers(numbers);
    fields.addNumbers(lengths);
    fields.add(0);
    fields.add(0);
    fields.add(0);
    fields.addText(row.rowId ? toString(*row.rowId) : "");
    for (const auto& [number, cell] : row.identifyingColumns) {
        fields.addBytes(cell ? Bytes(*cell) : Bytes());
    }
    record.add(VectorHeader::marker(lobMarker), fields);
}

void addLobStartMarker(RecordBody& record, const LobContext& context, const LobOperation& operation,
                       const LobVersion& lob) {
    FieldList fields = startMarker(record.encoder(), MarkerType::Start);
    FieldWriter out = fields.add(80);
    out.u8(toNumber(operation.kind)).skip(3).xid(context.xid).bytes(lob.id).u16(context.column);
    out.u32(operation.offset + 1).u32(lob.pageSize).u32(operation.amount).u32(toNumber(context.table));
    fields.add(8).zeros(8);
    record.add(VectorHeader::marker(lobMarker), fields);
}

void addLobEndMarker(RecordBody& record, const LobContext& context, const LobOperation& operation) {
    constexpr std::size_t columnOffset = 34;
    FieldList fields = startMarker(record.encoder(), MarkerType::End);
    fields.add(36)
        .xid(context.xid)
        .u32(toNumber(context.table))
        .u32(operation.amount)
        .at(columnOffset)
        .u16(context.column);
    record.add(VectorHeader::marker(lobMarker), fields);
}

} // namespace redoscope::synthetic
