#pragma once

#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

/// An export has a renamed table once under each name, and only the text of its DDL links them. This follows that text
/// in the plan's container. In redo a table keeps its id, so there it knows of no rename.
class TableRenames {
public:
    /// The first and the last of some changes.
    struct Stretch {
        ChangeId first = ChangeId::None;
        ChangeId last = ChangeId::None;
    };

    explicit TableRenames(Planning& planning);

    bool isEmpty() const { return m_renames.empty(); }
    /// What the table that had the name just before that change is called at the end of the logs.
    QualifiedName newestName(QualifiedName name, ChangeId change) const;
    /// Whether the DDL is about the table that has this name at the end of the logs.
    bool isAbout(const TableEvent& event, const QualifiedName& newest) const;
    /// All names that the table has had, without the owner.
    std::set<std::string> namesOf(const QualifiedName& newest) const;
    /// The changes that pass the test, by the newest name of their table. There are several if the name was reused.
    std::map<QualifiedName, Stretch> stretchesOf(const LoggedTable& table,
                                                 const std::function<bool(ChangeId)>& test) const;

private:
    struct Rename {
        ChangeId ddl = ChangeId::None;
        QualifiedName from;
        std::string to;
    };

    const Planning& m_planning;
    /// Ascending.
    std::vector<Rename> m_renames;
};

} // namespace redoscope
