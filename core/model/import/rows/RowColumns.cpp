#include "core/model/import/rows/RowColumns.h"

#include "core/base/Text.h"
#include "core/model/import/statements/Statement.h"

#include <algorithm>

namespace redoscope {
namespace {

struct KnownOperation {
    std::uint64_t code = 0;
    std::string_view name;
    RowKind kind = RowKind::Unsupported;
};

/// Oracle's and Dameng's, which give no code two meanings.
constexpr auto operations = std::to_array<KnownOperation>({{0, "INTERNAL", RowKind::Internal},
                                                           {1, "INSERT", RowKind::Statement},
                                                           {2, "DELETE", RowKind::Statement},
                                                           {3, "UPDATE", RowKind::Statement},
                                                           {4, "BATCH_UPDATE", RowKind::Statement},
                                                           {5, "DDL", RowKind::Ddl},
                                                           {6, "START", RowKind::Start},
                                                           {7, "COMMIT", RowKind::Commit},
                                                           {9, "SEL_LOB_LOCATOR", RowKind::Lob},
                                                           {10, "LOB_WRITE", RowKind::Lob},
                                                           {11, "LOB_TRIM", RowKind::Lob},
                                                           {24, "LONG DATA", RowKind::Unsupported},
                                                           {25, "SELECT_FOR_UPDATE", RowKind::Statement},
                                                           {28, "LOB_ERASE", RowKind::Lob},
                                                           {29, "LOB_ERASE", RowKind::Lob},
                                                           {34, "MISSING_SCN", RowKind::Gap},
                                                           {34, "CORRUPTED_BLOCKS", RowKind::Gap},
                                                           {36, "ROLLBACK", RowKind::Rollback},
                                                           {37, "SEQ MODIFY", RowKind::Harmless},
                                                           {38, "XA_COMMIT", RowKind::Commit},
                                                           {68, "XML DOC BEGIN", RowKind::Unsupported},
                                                           {70, "XML DOC WRITE", RowKind::Unsupported},
                                                           {71, "XML DOC END", RowKind::Unsupported},
                                                           {255, "UNSUPPORTED", RowKind::Unsupported}});

std::string operationOfStatement(std::string_view text) {
    text = trim(text);
    std::string word = toUpper(text.substr(0, text.find_first_of(" \n;")));
    if (text.empty() || word == "END") {
        return "INTERNAL";
    }
    if (beginsRowStatement(text) || word == "COMMIT" || word == "ROLLBACK") {
        return word;
    }
    if (word == "SET" || word == "SELECT") {
        return word == "SET" ? "START" : "SELECT_FOR_UPDATE";
    }
    if (beginsLobText(text)) {
        return "LOB_WRITE";
    }
    return beginsDdl(text) ? "DDL" : "UNSUPPORTED";
}

/// The keys come in this order, and a value can hold blanks.
void readSessionInfo(std::string_view text, OracleSession& session) {
    const auto keys = std::to_array<std::pair<std::string_view, std::string*>>({{" OS_program_name=", &session.program},
                                                                                {" OS_process_id=", &session.process},
                                                                                {" OS_terminal=", &session.terminal},
                                                                                {" Machine_name=", &session.host},
                                                                                {" OS_username=", &session.osUser},
                                                                                {" client_info=", &session.clientInfo},
                                                                                {"login_username=", &session.user}});
    if (text.find('=') == std::string_view::npos) {
        session.host = text == "UNKNOWN" ? "" : text; // Dameng has the client's address here.
    }
    for (const auto& [key, target] : keys) {
        if (const auto at = text.rfind(key); at != std::string_view::npos) {
            *target = trim(text.substr(at + key.size()));
            text = text.substr(0, at);
        }
    }
}

bool isOfTemporaryTable(std::string_view statement) {
    statement = trim(statement);
    return statement.starts_with("/* No SQL_") && statement.find("for temporary tables") != std::string_view::npos;
}

} // namespace

std::optional<std::uint64_t> numberIn(const ExportRow& fields, ExportField field, std::uint64_t largest) {
    std::string digits = fields[field];
    if (digits.empty()) {
        return std::nullopt;
    }
    if (equalsIgnoringCase(digits, "true") || equalsIgnoringCase(digits, "false")) {
        return equalsIgnoringCase(digits, "true") ? 1 : 0;
    }
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    for (auto at = digits.find(noBreakSpace); at != std::string::npos; at = digits.find(noBreakSpace, at)) {
        digits.replace(at, noBreakSpace.size(), " ");
    }
    for (const std::string_view zeros : {".0", ",0", ".00", ",00"}) {
        digits.resize(digits.size() - (digits.ends_with(zeros) ? zeros.size() : 0));
    }
    constexpr std::size_t group = 4;
    for (std::size_t end = digits.size(); end > group && digits.find_first_of(",. '", end - group) == end - group;) {
        end -= group;
        digits.erase(end, 1);
    }
    const auto number = parseInteger<std::uint64_t>(digits);
    if (!number || *number > largest) {
        throw UnreadableColumn{field};
    }
    return number;
}

bool isRounded(std::string_view number) {
    return number.find("E+") != std::string_view::npos || number.find("e+") != std::string_view::npos ||
           number.starts_with('#');
}

ExportedContainer containerIn(const ExportRow& fields) {
    // SQL*Plus can round the two long numbers, which then still tell containers apart.
    const auto unlessZero = [&](ExportField field) { return fields[field] == "0" ? std::string() : fields[field]; };
    return {ContainerId{smallNumberIn<std::uint16_t>(fields, ExportField::Container)},
            fields[ExportField::ContainerName], unlessZero(ExportField::ContainerUid),
            unlessZero(ExportField::ContainerDbid)};
}

Rba rbaIn(const ExportRow& fields) {
    return parseRba(fields[ExportField::RecordId])
        .value_or(Rba{smallNumberIn<std::uint32_t>(fields, ExportField::RbaSequence),
                      smallNumberIn<std::uint32_t>(fields, ExportField::RbaBlock),
                      static_cast<std::uint16_t>(smallNumberIn<std::uint32_t>(fields, ExportField::RbaOffset))});
}

bool beginsLobText(std::string_view text) {
    const std::string start = toUpper(trim(text).substr(0, 16));
    const bool assigns = start.starts_with("BUF_") && start.find(":=") != std::string::npos;
    return assigns || start == "END;" || start.starts_with("DECLARE") || start.starts_with("DBMS_LOB.TRIM") ||
           start.starts_with("DBMS_LOB.ERASE");
}

std::string operationIn(const ExportRow& fields) {
    if (isOfTemporaryTable(fields[ExportField::Redo]) || isOfTemporaryTable(fields[ExportField::Undo])) {
        return "TEMPORARY";
    }
    // Release 23 calls the row that selects a LOB locator INTERNAL, and only its code tells.
    if (std::string name = toUpper(fields[ExportField::Operation]);
        !name.empty() && (name != "INTERNAL" || fields[ExportField::OperationCode] != "9")) {
        return name;
    }
    if (const auto code = numberIn(fields, ExportField::OperationCode)) {
        const auto* known = std::ranges::find(operations, *code, &KnownOperation::code);
        return known != operations.end() ? std::string(known->name) : "operation " + std::to_string(*code);
    }
    return operationOfStatement(trim(fields[ExportField::Redo]).empty() ? fields[ExportField::Undo]
                                                                        : fields[ExportField::Redo]);
}

RowKind kindOf(std::string_view operation) {
    const auto* known = std::ranges::find(operations, operation, &KnownOperation::name);
    if (known != operations.end()) {
        return known->kind;
    }
    return operation == "TEMPORARY" ? RowKind::Temporary : RowKind::Unsupported;
}

OracleSession sessionIn(const ExportRow& fields) {
    OracleSession session{static_cast<std::uint32_t>(numberIn(fields, ExportField::SessionNumber).value_or(0)),
                          static_cast<std::uint16_t>(numberIn(fields, ExportField::Serial).value_or(0))};
    readSessionInfo(fields[ExportField::SessionInfo], session);
    for (const auto& [field, target] : {std::pair{ExportField::User, &session.user},
                                        {ExportField::OsUser, &session.osUser},
                                        {ExportField::Machine, &session.host},
                                        {ExportField::ClientId, &session.clientId},
                                        {ExportField::TransactionName, &session.transactionName}}) {
        if (!fields[field].empty() && fields[field] != "UNKNOWN") {
            *target = fields[field];
        }
    }
    return session;
}

} // namespace redoscope
