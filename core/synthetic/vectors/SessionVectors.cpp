#include "core/synthetic/vectors/SessionVectors.h"

namespace redoscope::synthetic {
namespace {

void addSessionNumber(FieldList& fields, const SessionIdentity& session) {
    if (fields.encoder().atLeast(Release::Oracle19)) {
        fields.add(8).u16(0).u16(session.serial).u32(session.number);
    } else {
        fields.add(4).u16(session.number).u16(session.serial);
    }
}

void addFlags(FieldList& fields, const TransactionTraits& traits) {
    if (fields.encoder().atLeast(Release::Oracle12R1)) {
        fields.add(6).u16(traits.flags).u16(1).u16(0);
    } else {
        fields.add(2).u16(traits.flags);
    }
}

void addTransactionPart(FieldList& fields, const SessionIdentity& session, const TransactionTraits& traits) {
    const Encoder& encoder = fields.encoder();
    fields.addText(traits.name);
    addFlags(fields, traits);
    fields.add(4).u32(toNumber(encoder.layout().release));
    const std::size_t auditIdSize = encoder.atLeast(Release::Oracle23) ? 8 : 4;
    fields.add(auditIdSize).integer(30000 + session.number, auditIdSize);
}

} // namespace

void addSessionInfo(RecordBody& record, const SessionIdentity& session, const TransactionTraits& traits) {
    const SessionOptions& options = session.options;
    const bool hasLastField = record.encoder().atLeast(Release::Oracle11);
    FieldList fields(record.encoder());
    addSessionNumber(fields, session);
    if (session.described) {
        addTransactionPart(fields, session, traits);
        fields.add(0);
        fields.addText(options.clientId);
        if (hasLastField) {
            fields.addText(options.user);
        }
        record.add(VectorHeader::marker({5, 20}), fields);
        return;
    }

    fields.addText(options.user); // current user
    fields.addText(options.user); // login user
    fields.addText(options.clientInfo);
    fields.addText(options.osUser);
    fields.addText(options.host);
    fields.addText(options.terminal);
    fields.addText(std::to_string(4000 + 7 * session.number)); // process id
    fields.addText(options.program);
    addTransactionPart(fields, session, traits);
    fields.addText(options.clientId);
    if (hasLastField) {
        fields.add(0);
    }
    record.add(VectorHeader::marker({5, 19}), fields);
}

void addEndMarker(RecordBody& record, Xid xid, bool rolledBack, const TransactionTraits& traits, Scn startScn) {
    constexpr std::uint32_t formatVersion = 9000;
    constexpr std::uint16_t endSubtype = 14;
    FieldList fields(record.encoder());
    fields.add(16).u32(formatVersion).xid(xid).skip(2).u16(endSubtype);
    fields.add(4).u8(rolledBack ? 2 : 1);
    addFlags(fields, traits);
    fields.add(8).smallScn(startScn);
    record.add(VectorHeader::marker({24, 4}), fields);
}

} // namespace redoscope::synthetic
