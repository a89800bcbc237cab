#include "core/output/script/SqlNames.h"

#include "core/base/Text.h"
#include "core/base/TextBuilding.h"
#include "core/output/plan/Remapping.h"

#include <algorithm>

namespace redoscope {

std::string_view checkedName(std::string_view name) {
    // Oracle allows no double quote in a name, and a line break in one could end the statement for SQL*Plus.
    const auto isOrdinary = [](char c) { return c >= ' ' && c <= '~' && c != '"'; };
    if (!std::ranges::all_of(name, isOrdinary) &&
        (name.find('"') != std::string_view::npos || printable(name) != name)) {
        throw Refusal{msg("a name has characters that a script cannot hold safely")};
    }
    return name;
}

std::string quotedName(const std::string& name) {
    return concat("\"", checkedName(name), "\"");
}

void appendQualifiedName(TextBuffer& text, const TableName& name) {
    if (!name.owner.empty()) {
        text.append("\"", checkedName(name.owner), "\".");
    }
    text.append("\"", checkedName(name.name), "\"");
}

std::string qualifiedName(const TableName& name) {
    TextBuffer text;
    appendQualifiedName(text, name);
    return text.text();
}

std::string qualifiedName(const TableName& name, const ScriptOptions& options) {
    return qualifiedName({name.owner.empty() ? "" : remappedOwner(name.owner, options), name.name});
}

void WrappedList::makeRoom(std::string_view item) {
    const std::string_view added = m_text.view().substr(m_searched);
    if (added.find('\n') != std::string_view::npos) { // There seldom is one, and searching forwards is much quicker.
        m_lineStart = m_searched + added.rfind('\n') + 1;
    }
    m_searched = m_text.size();
    if (m_text.size() - m_lineStart + std::min(item.find('\n'), item.size()) > comfortable) {
        m_text.append("\n    ");
    }
}

LiteralStyle literalStyle(const ScriptOptions& options) {
    return {options.flavor.value_or(SqlFlavor::Oracle), options.asciiOnly || options.dialect == ScriptDialect::SqlPlus};
}

} // namespace redoscope
