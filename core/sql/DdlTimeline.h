#pragma once

#include "core/sql/ScriptSource.h"

#include <tuple>

namespace redoscope {

/// When tables and columns came and went, by the text of the DDL, which is all that an export tells of it.
class DdlTimeline {
public:
    struct Drop {
        Scn scn{};
        /// The logs also have the table's CREATE.
        bool wholeLife = false;
    };

    explicit DdlTimeline(ScriptSource& source) : m_source(source) {}

    /// Nothing unless the change's table was dropped after it, and not flashed back.
    std::optional<Drop> dropAfter(const NamedChange& change);
    /// Whether the column was added after the change, or dropped before it.
    bool lackedColumn(const NamedChange& change, const std::string& column);

private:
    enum class Event : std::uint8_t { Came, Went };
    using Events = std::map<ChangeId, Event>;
    /// A table, its name if the DDL leads to no definition, and a column or nothing.
    using Subject = std::tuple<TableKey, std::string, std::string>;

    const Events& eventsOf(const NamedChange& change, const std::string& column);
    void note(const NamedChange& ddl);

    ScriptSource& m_source;
    bool m_loaded = false;
    std::map<Subject, Events> m_events;
};

} // namespace redoscope
