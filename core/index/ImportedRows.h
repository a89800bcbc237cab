#pragma once

#include "core/base/Identifiers.h"

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string_view>

namespace redoscope {

class Dictionary;
class Index;
struct Change;
struct IndexProgress;
struct NamedChange;

/// Where an export lacks object ids, its tables are numbered from here.
constexpr std::uint32_t firstStandInObject = 4'000'000'001;

/// Where an export tells its containers apart by name, CON_UID or DBID alone, they are numbered from here. No database
/// has so many containers.
constexpr ContainerId firstStandInContainer{60'001};

/// Whether the id is of our making, and so must not be compared with a database's CON_ID.
constexpr bool isStandIn(ContainerId container) {
    return container >= firstStandInContainer;
}

/// Times that do not tell the second.
struct CoarseTimes {
    /// What they still tell apart: minutes, hours or days.
    std::uint32_t seconds = 1;
    /// In English, such as "AM or PM".
    std::string_view lack;
};

/// Changes that come from an export of V$LOGMNR_CONTENTS, not from redo bytes. The catalogue then lists stand-ins for
/// the logs, so that every position still names one, but there is no record to be read there.
class ImportedRows {
public:
    ImportedRows() = default;
    ImportedRows(const ImportedRows&) = delete;
    ImportedRows& operator=(const ImportedRows&) = delete;
    virtual ~ImportedRows() = default;

    /// Otherwise the export is Oracle's.
    virtual bool isDameng() const = 0;
    /// Null if the times of the changes are exact, or absent.
    virtual const CoarseTimes* coarseTimes() const { return nullptr; }

    /// What buildIndex() does for an export.
    virtual void fill(Index& index, const std::function<void(const IndexProgress&)>& onProgress,
                      const std::stop_token& stop) const = 0;

    /// Adds the values to a change whose id and entry are set. False if the export has them only as stored bytes,
    /// which are then in `change.raw` and are named as those from a log.
    virtual bool read(NamedChange& change, const Dictionary& dictionary) const = 0;

    /// Adds the tables that the statements imply, with the types and keys that the dictionary has for them.
    virtual void addTables(Dictionary& dictionary) const = 0;
};

} // namespace redoscope
