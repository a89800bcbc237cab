#pragma once

#include "core/dictionary/Dictionary.h"

#include <map>

namespace redoscope {

/// What the SRC_CON columns say of a row's container. A part that the export lacks is zero or empty.
struct ExportedContainer {
    ContainerId id{};
    std::string name;
    std::string uid;
    std::string dbid;

    auto operator<=>(const ExportedContainer&) const = default;
};

/// The key is the id that the changes have, which we make up where the export gives no CON_ID.
using ExportedContainers = std::map<ContainerId, ExportedContainer>;

/// Works out which rows of an export are of one container, whichever of the columns each row has.
class ContainerCollector {
public:
    /// Returns a provisional number, or nothing if there are more than any database has.
    std::optional<ContainerId> add(ExportedContainer container);
    ExportedContainers finish();
    /// After finish(), the id for a provisional number; zero for rows that say nothing of their container.
    ContainerId idOf(ContainerId provisional) const { return m_ids[toNumber(provisional)]; }

private:
    std::map<ExportedContainer, ContainerId> m_provisional;
    std::vector<ContainerId> m_ids;
};

enum class ContainerMatch : std::uint8_t {
    Other,
    /// Nothing confirms the match, and nothing contradicts it.
    Possible,
    SameId,
    /// By name, CON_UID or DBID, which hold even where a pluggable database has got another CON_ID.
    Named,
};

/// Whether a dictionary was taken from that container of an export.
ContainerMatch matchOf(const DictionaryOrigin& origin, ContainerId id, const ExportedContainers& containers);

} // namespace redoscope
