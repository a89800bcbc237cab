#include "core/dictionary/views/ViewHeader.h"

#include "core/base/Text.h"
#include "core/base/io/ClientLines.h"
#include "core/dictionary/DictionaryFormat.h"
#include "core/dictionary/views/ViewForms.h"

#include <algorithm>

namespace redoscope {
namespace {

constexpr std::array<std::string_view, viewFieldCount> headerNames{"CON_ID",
                                                                   "OWNER",
                                                                   "OBJECT_NAME",
                                                                   "SUBOBJECT_NAME",
                                                                   "OBJECT_ID",
                                                                   "DATA_OBJECT_ID",
                                                                   "OBJECT_TYPE",
                                                                   "LAST_DDL_TIME",
                                                                   "TIMESTAMP",
                                                                   "SECONDARY",
                                                                   "ORACLE_MAINTAINED",
                                                                   "TABLE_NAME",
                                                                   "COLUMN_NAME",
                                                                   "DATA_TYPE",
                                                                   "DATA_TYPE_OWNER",
                                                                   "DATA_LENGTH",
                                                                   "DATA_PRECISION",
                                                                   "DATA_SCALE",
                                                                   "NULLABLE",
                                                                   "COLUMN_ID",
                                                                   "DEFAULT_LENGTH",
                                                                   "HIDDEN_COLUMN",
                                                                   "VIRTUAL_COLUMN",
                                                                   "SEGMENT_COLUMN_ID",
                                                                   "INTERNAL_COLUMN_ID",
                                                                   "IDENTITY_COLUMN",
                                                                   "CHAR_LENGTH",
                                                                   "CHAR_USED",
                                                                   "USER_GENERATED"};

/// People retype OBJECT_ID as Object Id or object-id.
std::string normalized(std::string_view field) {
    std::string name = toUpper(trim(field));
    std::ranges::replace_if(name, [](char character) { return character == ' ' || character == '-'; }, '_');
    return name;
}

/// V$LOGMNR_CONTENTS has TABLE_NAME and OBJECT_ID too.
bool isOfLogMiner(std::string_view name) {
    return name == "SQL_REDO" || name == "SEG_OWNER";
}

std::optional<ViewHeader> parseHeader(std::string_view line, char separator) {
    CsvReader text(line);
    std::vector<std::string_view> fields;
    if (!text.nextLine() || !text.split(separator, fields)) {
        return std::nullopt;
    }
    ViewHeader header{separator};
    std::size_t known = 0;
    for (std::size_t place = 0; place < fields.size(); ++place) {
        if (isOfLogMiner(normalized(fields[place]))) {
            return std::nullopt;
        }
        header.width = fields[place].empty() ? header.width : place + 1;
        if (const auto* name = std::ranges::find(headerNames, normalized(fields[place])); name != headerNames.end()) {
            header.places.at(static_cast<std::size_t>(name - headerNames.begin())).push_back(place);
            ++known;
        }
    }
    // MyLOG's lists can have a header with some of these names too, but not with one of the following.
    const bool ofViews = header.has(ViewField::Owner) || header.has(ViewField::ObjectType) ||
                         header.has(ViewField::DataObjectId) ||
                         (header.has(ViewField::TableName) && header.has(ViewField::ColumnName));
    const bool useful = header.has(ViewField::ObjectId) || header.has(ViewField::ObjectName) ||
                        header.has(ViewField::ColumnName) || header.has(ViewField::DataType);
    return known >= 2 && ofViews && useful ? std::optional(header) : std::nullopt;
}

} // namespace

std::string_view headerName(ViewField field) {
    return headerNames.at(static_cast<std::size_t>(field));
}

bool bearsOnViewHeader(std::string_view heading) {
    const std::string name = normalized(heading);
    return isOfLogMiner(name) || std::ranges::find(headerNames, name) != headerNames.end();
}

ViewHeader::Content ViewHeader::content() const {
    if (!has(ViewField::ColumnName) && !has(ViewField::DataType) && !has(ViewField::SegmentColumnId)) {
        return Content::Objects;
    }
    return has(ViewField::ObjectId) || has(ViewField::ObjectName) || has(ViewField::DataObjectId) ? Content::Joined
                                                                                                  : Content::Columns;
}

Message ViewHeader::viewName() const {
    if (content() == Content::Joined) {
        return msg("DBA_OBJECTS joined with DBA_TAB_COLS");
    }
    return content() == Content::Objects ? "DBA_OBJECTS" : "DBA_TAB_COLS";
}

std::vector<std::string> ViewHeader::missingNames() const {
    std::vector<std::string> missing;
    const auto need = [&](ViewField field, bool replaced = false) {
        if (!has(field) && !replaced) {
            missing.emplace_back(headerName(field));
        }
    };
    if (content() == Content::Objects) {
        need(ViewField::ObjectName, has(ViewField::TableName));
        need(ViewField::ObjectType);
    } else {
        need(ViewField::TableName, has(ViewField::ObjectName));
        need(ViewField::ColumnName);
        need(ViewField::DataType);
        need(ViewField::SegmentColumnId, has(ViewField::ColumnId));
    }
    need(ViewField::ObjectId, content() == Content::Columns);
    return missing;
}

std::optional<ViewHeader> findViewHeader(CsvReader& text) {
    while (text.nextLine()) {
        if (isSqlPlusMessage(text.line()) || isEchoedQuery(text.line())) {
            continue;
        }
        for (const char separator : csvSeparators) {
            if (auto header = parseHeader(text.line(), separator)) {
                return header;
            }
        }
    }
    return std::nullopt;
}

std::optional<ViewHeader> viewHeaderIn(std::string_view start) {
    const std::string csv = viewExportStartAsCsv(start);
    CsvReader text(csv);
    return findViewHeader(text);
}

} // namespace redoscope
