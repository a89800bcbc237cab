#include "core/redo/vectors/SessionVectors.h"

#include "core/redo/vectors/Opcodes.h"

namespace redoscope {

SessionVector decodeSession(const DecodeContext& context, const Vector& vector) {
    const bool full = vector.opcode == opcodes::fullSession;
    // Older releases have fewer fields. Field 0 stands for one that this form lacks.
    const auto field = [&](std::size_t inFull, std::size_t inShort) {
        const std::size_t number = full ? inFull : inShort;
        return number != 0 ? optionalField(vector.fields, number) : Bytes{};
    };
    const auto text = [&](std::size_t inFull, std::size_t inShort, MessageId label) {
        context.showText(label, field(inFull, inShort));
        return asText(field(inFull, inShort));
    };

    SessionVector session;
    const Structure numbers = structureIn(context, vector.fields, 1, msg("Session"));
    session.serial = numbers.u16(2, msg("Serial number"));
    // The number moved when it outgrew 16 bits; in which release is not known.
    const bool wide = numbers.size() >= 8 && context.layout.u16(vector.fields[0], 0) == 0;
    session.session = wide ? numbers.u32(4, msg("Session id")) : numbers.u16(0, msg("Session id"));

    const std::string_view currentUser = text(2, 0, msg("Current user"));
    session.user = text(3, 8, msg("Login user"));
    session.user = session.user.empty() ? currentUser : session.user;
    session.clientInfo = text(4, 0, msg("Client info"));
    session.osUser = text(5, 0, msg("OS user"));
    session.host = text(6, 0, msg("Machine"));
    session.terminal = text(7, 0, msg("Terminal"));
    session.process = text(8, 0, msg("OS process"));
    session.program = text(9, 0, msg("Program"));
    session.transactionName = text(10, 2, msg("Transaction name"));
    session.clientId = text(14, 7, msg("Client identifier"));

    if (field(11, 3).size() >= 2) {
        const Structure flags(context, msg("Transaction flags"), field(11, 3));
        const std::uint16_t bits = flags.u16(0, msg("Flags (0x1 DDL, 0x4 recursive)"), As::Hex16);
        flags.show(4, As::Hex16, msg("More flags"));
        session.ddl = (bits & 0x0001) != 0;
        session.recursive = (bits & 0x0004) != 0;
    }
    context.showField(msg("Software version"), field(12, 4));
    context.showField(msg("Audit session id"), field(13, 5));
    return session;
}

} // namespace redoscope
