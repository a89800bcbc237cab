#include "core/redo/vectors/DdlVector.h"

#include "core/base/Text.h"
#include "core/redo/vectors/DdlText.h"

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
        context.sink->field(msg("Statement"), field, printable(maskSecrets(asText(field), continues)));
    }
}

void showAffectedObjects(const DecodeContext& context, Bytes field) {
    if (context.sink == nullptr || field.empty()) {
        return;
    }
    const Structure list(context, msg("Affected objects"), field);
    for (std::size_t offset = 0; offset < field.size(); offset += 4) {
        list.show(offset, As::U32, msg("Affected object"));
    }
}

ObjectId objectOfStatement(const DecodeContext& context, Fields fields) {
    if (optionalField(fields, 4).size() >= 8) {
        const Structure object = structureIn(context, fields, 4, msg("Object"));
        object.show(8, As::U32, msg("Object version"));
        const ObjectId id{object.u32(4, msg("Object id"))};
        showAffectedObjects(context, optionalField(fields, 12));
        return id;
    }
    // Field 12 lists all objects that are affected, in any order, so it tells only if there is just one.
    if (optionalField(fields, 12).size() == 4) {
        return ObjectId{structureIn(context, fields, 12, msg("Object")).u32(0, msg("Object id"))};
    }
    return {};
}

} // namespace

DdlVector decodeDdl(const DecodeContext& context, const Vector& vector) {
    const Structure header = structureIn(context, vector.fields, 1, msg("DDL header"));
    header.show(0, As::U32, msg("Format version"));
    DdlVector ddl{.xid = header.xid(4, msg("Transaction (xid)")), .command = header.u16(12, msg("Command"))};
    const std::uint16_t kind = header.u16(16, msg("Kind"));
    if (kind == Unexplained || (kind >= ObjectMetadata && kind <= ChangedObjects)) {
        return ddl;
    }
    if (header.size() >= 22) {
        ddl.part = std::max<std::uint16_t>(header.u16(18, msg("Part")), 1);
        ddl.parts = std::max<std::uint16_t>(header.u16(20, msg("Parts")), 1);
    }

    const std::size_t textField = ddl.part == 1 ? 8 : 2;
    const Bytes statement = optionalField(vector.fields, textField);
    const bool isTemporary = kind == GlobalTemporaryTable || kind == PrivateTemporaryTable;
    const bool isKnown = kind == Statement || kind == LongStatement || isTemporary;
    // Any other kind is taken for a statement only if it has a whole one where the known kinds do.
    const bool holdsStatement =
        ddl.part == 1 && ddl.parts == 1 && statement.size() > 1 && asText(statement).find('\0') == statement.size() - 1;
    if (isKnown ? textField > vector.fields.size() : !holdsStatement) {
        ddl.fault = isKnown ? NotDecoded::ShortField : NotDecoded::UnknownOpcode;
        return ddl;
    }
    ddl.hasText = true;
    showStatement(context, statement, ddl.part > 1);
    ddl.text = asText(statement);
    ddl.text.remove_suffix(ddl.text.ends_with('\0') ? 1 : 0);
    if (ddl.part > 1) {
        return ddl;
    }

    const auto text = [&](std::size_t number, MessageId label) {
        context.showText(label, optionalField(vector.fields, number));
        return asText(optionalField(vector.fields, number));
    };
    text(2, msg("User"));
    ddl.owner = text(9, msg("Owner"));
    ddl.objectName = text(10, msg("Object name"));
    if (!isTemporary) {
        ddl.object = objectOfStatement(context, vector.fields);
    }
    return ddl;
}

std::pair<Xid, ObjectId> decodeXmlPiece(const DecodeContext& context, const Vector& vector) {
    const Xid xid = structureIn(context, vector.fields, 3, msg("Transaction")).xid(0, msg("Transaction (xid)"));
    const ObjectId object{structureIn(context, vector.fields, 4, msg("Object")).u32(0, msg("Object id"))};
    context.showField(msg("Piece of the document"), optionalField(vector.fields, 8));
    return {xid, object};
}

} // namespace redoscope
