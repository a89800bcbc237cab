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
    const auto text = [&](std::size_t inFull, std::size_t inShort, const char* label) {
        context.showText(label, field(inFull, inShort));
        return asText(field(inFull, inShort));
    };

    SessionVector session;
    const Structure numbers = structureIn(context, vector.fields, 1, "Session");
    session.serial = numbers.u16(2, "Serial number");
    // The number moved when it outgrew 16 bits; in which release is not known.
    const bool wide = numbers.size() >= 8 && context.layout.u16(vector.fields[0], 0) == 0;
    session.session = wide ? numbers.u32(4, "Session id") : numbers.u16(0, "Session id");

    const std::string_view currentUser = text(2, 0, "Current user");
    session.user = text(3, 8, "Login user");
    session.user = session.user.empty() ? currentUser : session.user;
    session.clientInfo = text(4, 0, "Client info");
    session.osUser = text(5, 0, "OS user");
    session.host = text(6, 0, "Machine");
    session.terminal = text(7, 0, "Terminal");
    session.process = text(8, 0, "OS process");
    session.program = text(9, 0, "Program");
    session.transactionName = text(10, 2, "Transaction name");
    session.clientId = text(14, 7, "Client identifier");

    if (field(11, 3).size() >= 2) {
        const Structure flags(context, "Transaction flags", field(11, 3));
        const std::uint16_t bits = flags.u16(0, "Flags (0x1 DDL, 0x4 recursive)", As::Hex16);
        flags.show(4, As::Hex16, "More flags");
        session.ddl = (bits & 0x0001) != 0;
        session.recursive = (bits & 0x0004) != 0;
    }
    context.showField("Software version", field(12, 4));
    context.showField("Audit session id", field(13, 5));
    return session;
}

} // namespace redoscope
