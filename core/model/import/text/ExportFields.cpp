#include "core/model/import/text/ExportFields.h"

#include "core/base/Text.h"

#include <algorithm>

namespace redoscope {
namespace {

// In the order of the enum.
constexpr auto fieldNames = std::to_array<std::string_view>({"SCN",
                                                             "START_SCN",
                                                             "COMMIT_SCN",
                                                             "XIDUSN",
                                                             "XIDSLT",
                                                             "XIDSQN",
                                                             "PXIDUSN",
                                                             "PXIDSLT",
                                                             "PXIDSQN",
                                                             "OPERATION_CODE",
                                                             "ROLLBACK",
                                                             "ROLL_BACK",
                                                             "SESSION#",
                                                             "SERIAL#",
                                                             "THREAD#",
                                                             "RBASQN",
                                                             "RBABLK",
                                                             "RBABYTE",
                                                             "SSN",
                                                             "DATA_OBJ#",
                                                             "CSF",
                                                             "SRC_CON_ID",
                                                             "SRC_CON_UID",
                                                             "SRC_CON_DBID",
                                                             "TIMESTAMP",
                                                             "START_TIMESTAMP",
                                                             "COMMIT_TIMESTAMP",
                                                             "XID",
                                                             "PXID",
                                                             "OPERATION",
                                                             "ROW_ID",
                                                             "RS_ID",
                                                             "SEG_OWNER",
                                                             "SEG_NAME",
                                                             "TABLE_NAME",
                                                             "USERNAME",
                                                             "OS_USERNAME",
                                                             "MACHINE_NAME",
                                                             "SESSION_INFO",
                                                             "CLIENT_ID",
                                                             "TX_NAME",
                                                             "SRC_CON_NAME",
                                                             "INFO",
                                                             "SQL_REDO",
                                                             "SQL_UNDO"});
static_assert(fieldNames.size() + 1 == exportFieldCount);

/// Of a heading such as RAWTOHEX(XID) or TO_CHAR(TIMESTAMP,'…'), the column.
std::string_view withoutConversion(std::string_view name) {
    for (const std::string_view function : {"RAWTOHEX(", "TO_CHAR("}) {
        if (name.starts_with(function)) {
            name.remove_prefix(function.size());
            return name.substr(0, name.find_first_of(",)"));
        }
    }
    return name;
}

} // namespace

std::string_view columnName(ExportField field) {
    return fieldNames.at(static_cast<std::size_t>(field));
}

ExportField exportFieldNamed(std::string_view name) {
    std::string plain = toUpper(trim(name));
    std::erase(plain, '"');
    std::ranges::replace_if(plain, [](char character) { return character == ' ' || character == '-'; }, '_');
    const std::string_view column = plain == "CSCN" ? "COMMIT_SCN" : withoutConversion(plain);
    return static_cast<ExportField>(std::ranges::find(fieldNames, column) - fieldNames.begin());
}

std::vector<ExportField> exportFieldsNamed(const std::vector<std::string>& headings) {
    std::vector<ExportField> fields;
    fields.reserve(headings.size());
    for (const std::string& heading : headings) {
        const ExportField field = exportFieldNamed(heading);
        fields.push_back(std::ranges::count(fields, field) > 0 ? ExportField::Other : field);
    }
    return fields;
}

bool isExportHeader(const std::vector<ExportField>& fields) {
    using enum ExportField;
    const auto has = [&](ExportField field) { return std::ranges::count(fields, field) > 0; };
    return has(Redo) || has(Undo) ||
           ((has(Operation) || has(OperationCode)) && (has(Scn) || has(Xid) || has(XidSegment) || has(Owner)));
}

bool isPrintedNull(std::string_view text) {
    constexpr auto spellings = std::to_array<std::string_view>({"", "NULL", "[NULL]", "(null)", "<null>"});
    return std::ranges::any_of(spellings, [&](std::string_view null) { return equalsIgnoringCase(text, null); });
}

void ExportRow::set(ExportField field, std::string_view text) {
    const std::string_view bare = trim(text);
    const bool null = bare == "\\N" || isPrintedNull(bare);
    const auto place = static_cast<std::size_t>(field);
    present.set(place);
    // A piece of a long statement can be nothing but the blanks of a string.
    if (isSqlField(field) && (!null || bare.empty())) {
        texts[place] = text;
    } else {
        texts[place] = null ? std::string_view() : bare;
    }
}

} // namespace redoscope
