#include "core/output/script/ScriptDestination.h"

#include "core/base/Text.h"
#include "core/model/index/ChangeSource.h"
#include "core/output/script/TextExpression.h"

#include <fmt/core.h>

namespace redoscope {

namespace {

/// Within a pluggable database, later releases give its own name for DB_NAME. Oracle 11.2 knows neither of the others.
constexpr std::string_view nameOfDatabase = "sys_context('userenv', 'db_name')";
constexpr std::string_view nameOfCdb = "nvl(sys_context('userenv', 'cdb_name'), sys_context('userenv', 'db_name'))";
constexpr std::string_view nameOfContainer = "sys_context('userenv', 'con_name')";

std::string isNamed(std::string_view expression, std::string_view name) {
    return fmt::format("upper({}) = {}", expression,
                       stringExpression(toUpper(printable(name)), CharacterForm::Database));
}

std::string both(const std::string& left, const std::string& right) {
    return left.empty() || right.empty() ? left + right : left + "\n     and " + right;
}

} // namespace

ScriptDestination::ScriptDestination(const Planning& planning)
    : m_options(planning.options), m_containerName(containerName(planning.plan.container, planning.dictionary)) {
    m_container = isStandIn(planning.plan.container) ? ContainerId{} : planning.plan.container;
    if (const Catalogue& catalogue = planning.index.catalogue();
        planning.index.has(Capability::LogHeaders) && !catalogue.databases().empty()) {
        m_database = trim(catalogue.databases().front().name);
        m_databaseId = catalogue.databases().front().id;
        // A dictionary of a database without containers can have its name in that place.
        m_containerName = m_container != ContainerId{} ? m_containerName : "";
    }
}

std::string ScriptDestination::describe() const {
    std::string text =
        m_database.empty() ? "" : fmt::format("Database:   {} (DBID {})\n", printable(m_database), m_databaseId);
    if (m_container != ContainerId{} || !m_containerName.empty()) {
        const std::string number = m_container != ContainerId{} ? fmt::format("CON_ID {}", toNumber(m_container)) : "";
        const bool hasBoth = !number.empty() && !m_containerName.empty();
        text += fmt::format("Container:  {}{}\n", printable(m_containerName), hasBoth ? " (" + number + ')' : number);
    }
    if (!m_options.target.empty()) {
        text += fmt::format("Target:     {}\n", printable(m_options.target));
    }
    return check().empty() ? text + "Runs in:    any session; make sure yourself that it is the right database\n"
                           : text;
}

std::string ScriptDestination::containerCondition() const {
    if (!m_containerName.empty()) {
        return isNamed(nameOfContainer, m_containerName);
    }
    return m_container != ContainerId{} ? fmt::format("sys_context('userenv', 'con_id') = '{}'", toNumber(m_container))
                                        : "";
}

std::string ScriptDestination::sourceCondition() const {
    const std::string container = containerCondition();
    return both(m_database.empty() ? "" : isNamed(container.empty() ? nameOfDatabase : nameOfCdb, m_database),
                container);
}

std::string ScriptDestination::targetCondition() const {
    const std::string_view target = m_options.target;
    if (const auto slash = target.find('/');
        slash != std::string_view::npos && slash > 0 && slash + 1 < target.size()) {
        return both(isNamed(nameOfCdb, target.substr(0, slash)), isNamed(nameOfContainer, target.substr(slash + 1)));
    }
    const std::string container = containerCondition();
    if (container.empty()) {
        return isNamed(nameOfDatabase, target);
    }
    // One name is that of another PDB, or of another database that has the same PDB.
    return fmt::format("{}\n     or ({})", isNamed(nameOfContainer, target),
                       both(isNamed(nameOfCdb, target), container));
}

std::string ScriptDestination::check() const {
    const std::string condition = m_options.target.empty() ? sourceCondition() : targetCondition();
    if (condition.empty() || m_options.dialect != ScriptDialect::SqlPlus || m_options.flavor == SqlFlavor::Dameng) {
        return {};
    }
    // The ELSE also takes a condition that comes out NULL.
    return fmt::format(
        "\nbegin\n  if {} then\n    null;\n  else\n    raise_application_error(-20002, 'Wrong database or container: "
        "see the header. For a copy, make the script with --target.');\n  end if;\nend;\n/\n",
        condition);
}

} // namespace redoscope
