#pragma once

#include "core/base/TextBuilding.h"
#include "core/model/changes/Names.h"
#include "core/output/plan/ScriptOptions.h"
#include "core/output/script/Literals.h"

// The names and lists that all statements of a script are made of.

namespace redoscope {

/// Thrown where no statement would be faithful.
struct Refusal {
    Message reason;
};

// These throw Refusal for a name that could break out of its double quotes.

/// Returns the name as it is, for a caller that adds the quotes.
std::string_view checkedName(std::string_view name);
std::string quotedName(const std::string& name);
/// Quoted, and unqualified if the owner is not known.
std::string qualifiedName(const TableName& name);
void appendQualifiedName(TextBuffer& text, const TableName& name);
/// With its schema remapped. The name of a script's table comes from targetOf() instead, since that can be remapped
/// too.
std::string qualifiedName(const TableName& name, const ScriptOptions& options);

LiteralStyle literalStyle(const ScriptOptions& options);

/// Appends items to a text, with a separator between them, and breaks lines before they grow too long for SQL*Plus.
class WrappedList {
public:
    WrappedList(TextBuffer& text, std::string_view separator) : m_text(text), m_separator(separator) {}

    template <typename... Parts>
    void add(const Parts&... parts) {
        m_text.append(m_isEmpty ? std::string_view() : m_separator);
        m_isEmpty = false;
        // Most statements are too short to need a look at their lines.
        if (m_text.size() + (std::string_view(parts).size() + ...) - m_lineStart > comfortable) {
            makeRoom(concat(parts...));
        }
        m_text.append(parts...);
    }

private:
    /// SQL*Plus before 12.2 takes no line of 2,500 characters; a literal's own lines have up to 2,000.
    static constexpr std::size_t comfortable = 400;

    void makeRoom(std::string_view item);

    TextBuffer& m_text;
    std::string_view m_separator;
    bool m_isEmpty = true;
    std::size_t m_lineStart = 0;
    std::size_t m_searched = 0;
};

} // namespace redoscope
