#pragma once

#include "core/output/plan/ScriptPlanner.h"

namespace redoscope {

/// The database and container in which a script has to run: those of its changes, or the copy that the user names.
class ScriptDestination {
public:
    explicit ScriptDestination(const Planning& planning);

    /// Lines for the header.
    std::string describe() const;
    /// A block that stops the script in any other place. Empty where the dialect has no means, or nothing is known.
    std::string check() const;

private:
    std::string sourceCondition() const;
    std::string targetCondition() const;
    std::string containerCondition() const;

    const ScriptOptions& m_options;
    /// Each is empty or 0 where the logs and dictionaries do not tell.
    std::string m_database;
    std::uint32_t m_databaseId = 0;
    ContainerId m_container{};
    std::string m_containerName;
};

} // namespace redoscope
