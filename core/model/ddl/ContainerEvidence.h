#pragma once

#include "core/dictionary/Dictionary.h"
#include "core/model/index/Index.h"

#include <stop_token>

namespace redoscope {

struct ContainerFinding {
    enum class Basis : std::uint8_t {
        NoContainers, ///< The database has none, or the logs hold only system changes in the root.
        OnlyOne,      ///< No other has work that the source could name.
        Uid,          ///< The source has its CON_UID, as that or as its DBID.
        Tables,       ///< The source's tables fit its rows, and not those of the others.
        Undecided,
    };

    Basis basis = Basis::NoContainers;
    /// The container that was found or, if it is undecided, all the candidates.
    std::vector<ContainerId> containers;
};

/// Finds the container of a source that names none. Pluggable databases reuse each other's object ids, and clones share
/// their tables too, so it stays undecided wherever DDL that we have not seen could explain the difference.
ContainerFinding findContainerOf(const DictionarySource& source, const Index& index, const std::stop_token& stop);

} // namespace redoscope
