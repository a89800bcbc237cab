#pragma once

#include "core/redo/vectors/Structure.h"

namespace redoscope {

/// One part of a DDL statement. The texts are views into the record, in the database's character set.
struct DdlVector {
    Xid xid;
    /// False for the vectors that describe objects and columns instead, and where there is a fault.
    bool hasText = false;
    /// Why a vector that may be a statement gives none. Its XID is good all the same.
    NotDecoded fault = NotDecoded::No;
    /// Numbered as in AUDIT_ACTIONS: 1 is CREATE TABLE.
    std::uint16_t command = 0;
    /// A long statement is logged in parts, which count from 1.
    std::uint16_t part = 1;
    std::uint16_t parts = 1;
    std::string_view text;
    // Only the first part names the object, and even there the names can be empty.
    std::string_view owner;
    std::string_view objectName;
    ObjectId object{};
};

/// 24.1. Throws DecodeError if not even the header can be read.
DdlVector decodeDdl(const DecodeContext& context, const Vector& vector);

/// 24.8 carries a piece of an XML document. Returns its transaction and object. Throws DecodeError.
std::pair<Xid, ObjectId> decodeXmlPiece(const DecodeContext& context, const Vector& vector);

} // namespace redoscope
