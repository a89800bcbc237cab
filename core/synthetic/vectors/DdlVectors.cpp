#include "core/synthetic/vectors/DdlVectors.h"

namespace redoscope::synthetic {
namespace {

constexpr std::size_t bytesPerPart = 4000;
constexpr std::uint32_t ddlFormatVersion = 10000;
constexpr std::size_t ddlHeaderSize = 24;

// Numbered from 1. What the fields in between hold is not known, so they stay empty.
constexpr std::size_t objectField = 4;
constexpr std::size_t textField = 8;
constexpr std::size_t affectedObjectsField = 12;

void skipTo(FieldList& fields, std::size_t number) {
    while (fields.lengths().size() + 1 < number) {
        fields.add(0);
    }
}

} // namespace

std::size_t ddlParts(const DdlStatement& statement) {
    return statement.text.size() / bytesPerPart + 1;
}

void addDdlPart(RecordBody& record, Xid xid, std::string_view user, std::uint32_t userId, const DdlStatement& statement,
                std::size_t part) {
    const std::size_t parts = ddlParts(statement);
    const std::string_view withTerminator(statement.text.c_str(), statement.text.size() + 1);
    const std::string_view text = withTerminator.substr(part * bytesPerPart, bytesPerPart);
    const int kind = parts > 1 ? 1 : 0;

    FieldList fields(record.encoder());
    FieldWriter header = fields.add(ddlHeaderSize);
    header.u32(ddlFormatVersion).xid(xid).u16(toNumber(statement.command)).u16(0).u16(kind).u16(part + 1).u16(parts);
    if (part > 0) {
        fields.addText(text);
    } else {
        fields.addText(user);
        skipTo(fields, objectField);
        fields.add(12).u32(userId).u32(toNumber(statement.objectId)).u32(1);
        skipTo(fields, textField);
        fields.addText(text);
        fields.addText(statement.owner);
        fields.addText(statement.objectName);
        skipTo(fields, affectedObjectsField);
        FieldWriter affected = fields.add(4 * (statement.alsoAffects.size() + 1));
        for (const ObjectId object : statement.alsoAffects) {
            affected.u32(toNumber(object));
        }
        affected.u32(toNumber(statement.objectId));
    }
    record.add(VectorHeader::marker({24, 1}), fields);
}

} // namespace redoscope::synthetic
