#include "core/vectors/DdlVector.h"

#include "core/base/Text.h"
#include "core/vectors/DdlText.h"

#include <algorithm>

namespace redoscope {
namespace {

enum DdlKind : std::uint16_t {
    Statement = 0,
    LongStatement = 1,
    GlobalTemporaryTable = 4,
    PrivateTemporaryTable = 5,
    Unexplained = 6,
    ObjectMetadata = 8,
    ColumnMetadata = 9,
    ChangedObjects = 10,
};

void showStatement(const DecodeContext& context, Bytes field, bool continues) {
    if (context.sink != nullptr && !field.empty()) {
        context.sink->field("Statement", field, printable(maskSecrets(asText(field), continues)));
    }
}

} // namespace

DdlVector decodeDdl(const DecodeContext& context, const Vector& vector) {
    const Structure header = structureIn(context, vector.fields, 1, "DDL header");
    header.show(0, As::U32, "Format version");
    DdlVector ddl{.xid = header.xid(4, "Transaction (xid)"), .command = header.u16(12, "Command")};
    const std::uint16_t kind = header.u16(16, "Kind");
    const bool namesObject = kind == Statement || kind == LongStatement;
    ddl.hasText = namesObject || kind == GlobalTemporaryTable || kind == PrivateTemporaryTable;
    if (!ddl.hasText) {
        if (kind != Unexplained && (kind < ObjectMetadata || kind > ChangedObjects)) {
            throw DecodeError(NotDecoded::UnknownOpcode, "DDL header");
        }
        return ddl;
    }
    if (header.size() >= 22) {
        ddl.part = std::max<std::uint16_t>(header.u16(18, "Part"), 1);
        ddl.parts = std::max<std::uint16_t>(header.u16(20, "Parts"), 1);
    }

    const auto text = [&](Bytes field, const char* label) {
        context.showText(label, field);
        return asText(field);
    };
    const Bytes statement = requireField(vector.fields, ddl.part == 1 ? 8 : 2, "Statement");
    showStatement(context, statement, ddl.part > 1);
    ddl.text = asText(statement);
    ddl.text.remove_suffix(ddl.text.ends_with('\0') ? 1 : 0);
    if (ddl.part == 1) {
        text(optionalField(vector.fields, 2), "User");
        ddl.owner = text(optionalField(vector.fields, 9), "Owner");
        ddl.objectName = text(optionalField(vector.fields, 10), "Object name");
        if (namesObject && optionalField(vector.fields, 12).size() >= 4) {
            ddl.object = ObjectId{structureIn(context, vector.fields, 12, "Object").u32(0, "Object id")};
        }
    }
    return ddl;
}

std::pair<Xid, ObjectId> decodeXmlPiece(const DecodeContext& context, const Vector& vector) {
    const Xid xid = structureIn(context, vector.fields, 3, "Transaction").xid(0, "Transaction (xid)");
    const ObjectId object{structureIn(context, vector.fields, 4, "Object").u32(0, "Object id")};
    context.showField("Piece of the document", optionalField(vector.fields, 8));
    return {xid, object};
}

} // namespace redoscope
