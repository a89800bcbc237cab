#include "core/output/bugreport/VectorRedaction.h"

#include "core/output/bugreport/DecodedItems.h"
#include "core/output/bugreport/RowEvidence.h"
#include "core/redo/vectors/DdlVector.h"
#include "core/redo/vectors/DirectLoadVectors.h"
#include "core/redo/vectors/IndexVectors.h"
#include "core/redo/vectors/LobVectors.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/redo/vectors/SessionVectors.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

template <typename Decoder>
DecodedItems itemsOfVector(const Redaction& out, const Vector& vector, Decoder decoder) {
    return {out.layout(), [&](const DecodeContext& context) { decoder(context, vector); }};
}

void redactVectorHeader(Redaction& out, const Vector& vector) {
    constexpr std::uint8_t markerType = 6;
    const LogLayout& layout = out.layout();
    const Bytes header = vector.bytes.first(layout.vectorHeaderSize());
    out.keep(header.first(4));       // opcode and class
    out.keep(header.subspan(21, 1)); // type
    if (layout.hasContainers()) {
        out.keep(header.subspan(24, 2));
    }
    if ((header[21] & 0x7F) == markerType) { // It changes no block, and what would name one is not set.
        return;
    }
    out.keep(header.subspan(4, 2)); // file
    out.keep(header.subspan(8, 4)); // block
    if (!layout.legacy) {           // the two halves of the data object id
        out.keep(header.subspan(6, 2));
        out.keep(header.subspan(22, 2));
    }
}

void redactSession(Redaction& out, const Vector& vector) {
    SessionVector session;
    const DecodedItems items(out.layout(),
                             [&](const DecodeContext& context) { session = decodeSession(context, vector); });
    const auto putNumber = [&](Bytes part, unsigned value, ByteContent content) {
        std::array<std::uint8_t, 4> number{};
        (part.size() == 2 ? storeU16 : storeU32)(number.data(), value, out.layout().byteOrder);
        out.put(part, number, content);
    };
    putNumber(items.itemNamed("Session id"), 1, ByteContent::Login);
    putNumber(items.itemNamed("Serial number"), 1, ByteContent::Login);
    // The field lies among texts, so it gives no more than the two bits that are understood.
    putNumber(items.itemNamed("Flags"), (session.ddl ? 0x1U : 0U) | (session.recursive ? 0x4U : 0U),
              ByteContent::Structure);
    items.redactByAllowList(out);
}

void redactDdl(Redaction& out, const Vector& vector) {
    const DecodedItems items = itemsOfVector(out, vector, decodeDdl);
    items.redactByAllowList(out);
    if (const Bytes text = items.itemNamed("Statement"); !text.empty() && text.back() == 0) {
        out.fill(text.last(1), 0, ByteContent::Statement);
    }
}

void redactLobMarker(Redaction& out, const Vector& vector, LobIds& lobs) {
    LobMarker marker;
    const DecodedItems items(out.layout(),
                             [&](const DecodeContext& context) { marker = decodeLobMarker(context, vector); });
    items.keep(out, {"Marker type", "LOB marker"});
    for (const Bytes list : {items.itemNamed("LOB columns"), items.itemNamed("Other columns")}) {
        if (areColumnNumbers(out.layout(), list)) {
            out.keep(list.first(list.size() / 2 * 2), ByteContent::Lengths);
        }
    }
    if (marker.rowId) { // The logical ROWID of an index-organized table holds its key, and does not parse.
        out.keep(items.itemNamed("ROWID"));
    }
    if (marker.type == LobMarker::Type::Begin) {
        lobs.insert(marker.lob);
    }
}

void redactLobPage(Redaction& out, const Vector& vector, LobIds& lobs) {
    // The decoder takes every block that is not a table's or an index's for a page. Only this type is known to be one.
    constexpr std::uint8_t lobPageType = 0x28;
    LobBlockChange page;
    const DecodedItems items(out.layout(),
                             [&](const DecodeContext& context) { page = decodeLobBlock(context, vector); });
    if (vector.fields[1][0] == lobPageType && page.lob) {
        items.redactByAllowList(out);
        lobs.insert(*page.lob);
    }
}

void redactSecureFileBlock(Redaction& out, const Vector& vector) {
    const DecodedItems items = itemsOfVector(out, vector, decodeLobBlock);
    items.keep(out, {"Block's transaction slot", "LOB block header"});
    // An element is known by its first byte alone, which data could have as well. So no field is believed once an
    // unknown element may have announced data, and after a data block's element only one that fits exactly.
    constexpr std::size_t fillHeaderSize = 8;
    const std::size_t headerFields = std::min<std::size_t>(vector.opcode == opcodes::lobBlockImage ? 1 : 2, //
                                                           vector.fields.size());
    const Bytes pageData = items.itemNamed("LOB data");
    bool dataMayFollow = false;
    for (const Bytes field : vector.fields.subspan(headerFields)) {
        const std::string_view element = items.structureAt(field);
        const bool isData = !pageData.empty() && field.data() == pageData.data();
        const bool fits = element == "Data" && field.size() >= fillHeaderSize &&
                          field.size() - fillHeaderSize - out.layout().u16(field, 6) < 4;
        if (isData) {
            out.fill(field, standInLetter, ByteContent::LobData);
        } else if (!field.empty() && (element.empty() || (dataMayFollow && !fits))) {
            return;
        } else if (!field.empty()) {
            out.keep(field.first(1));
            items.keepWithin(out, field);
            if (element == "Data" && field.size() >= fillHeaderSize) {
                out.fill(field.subspan(fillHeaderSize), standInLetter, ByteContent::LobData);
            }
        }
        dataMayFollow = element == "Data block";
    }
}

} // namespace

void redactFraming(Redaction& out, const Record& record) {
    const LogLayout& layout = out.layout();
    const Bytes header = record.bytes();
    out.keep(header.first(4), ByteContent::Lengths);
    out.keep(header.subspan(4, 1));  // VLD
    if (!record.vectors().empty()) { // The SCN of filler is not set.
        out.keep(header.subspan(6, 6));
        out.keep(layout.legacy ? header.subspan(5, 1) : header.subspan(12, 2)); // sub-SCN
    }
    for (const Vector& vector : record.vectors()) {
        redactVectorHeader(out, vector);
        const Bytes rest = vector.bytes.subspan(layout.vectorHeaderSize());
        out.fill(rest, 0, ByteContent::Padding);
        out.keep(rest.first(2 + 2 * vector.fields.size()), ByteContent::Lengths);
        for (const Bytes field : vector.fields) {
            out.fill(field, 0, ByteContent::Unknown);
        }
    }
}

void redactLoneVector(Redaction& out, const Vector& vector, LobIds& lobs) {
    const VectorTraits& traits = vectorTraits(vector.opcode);
    if (traits.inBugReports == InBugReports::ByAllowList && traits.describe != nullptr) {
        itemsOfVector(out, vector, traits.describe).redactByAllowList(out);
        return;
    }
    switch (traits.kind) {
    case VectorKind::Session:
        redactSession(out, vector);
        break;
    case VectorKind::Ddl:
        redactDdl(out, vector);
        break;
    case VectorKind::LoadedBlock:
        if (const Bytes type = optionalField(vector.fields, 2); !type.empty()) {
            out.keep(type.first(1));
        }
        if (isLobPage(vector)) {
            redactLobPage(out, vector, lobs);
        }
        break;
    case VectorKind::LobMarker:
        redactLobMarker(out, vector, lobs);
        break;
    case VectorKind::LobBlock:
        redactSecureFileBlock(out, vector);
        break;
    default:
        break;
    }
}

void redactIndexUndo(Redaction& out, Fields body) {
    const DecodedItems items(out.layout(), [&](const DecodeContext& context) { describeIndexUndo(context, body); });
    items.redactByAllowList(out);
}

} // namespace redoscope
