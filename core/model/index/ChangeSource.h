#pragma once

#include "core/base/Flags.h"
#include "core/model/index/Entries.h"
#include "core/redo/log/Catalogue.h"

#include <functional>
#include <stop_token>

namespace redoscope {

class Dictionary;
class Index;
struct IndexProgress;
struct NamedChange;

/// What a source of changes can give. Redo logs have all of these; an export of V$LOGMNR_CONTENTS has at most Scns.
enum class Capability : std::uint8_t {
    /// Redo records can be read: their bytes, sizes and change vectors, and the blocks of LOBs.
    Records = 1,
    /// The logs of the catalogue have headers, which name the database and show log switches and gaps.
    LogHeaders = 2,
    /// It holds every change that was logged, in SCN order, and not only those that a query selected.
    EveryChange = 4,
    /// Values and names are bytes as the database stores them, so that it takes a dictionary to read them.
    StoredValues = 8,
    /// Its SCNs are the database's. Otherwise they are row numbers, which a database must never be given.
    Scns = 16,
};

enum class Vendor : std::uint8_t { Oracle, Dameng };

/// Where an export lacks object ids, its tables are numbered from here.
constexpr std::uint32_t firstPlaceholderObject = 4'000'000'001;

/// Where an export tells its containers apart by name, CON_UID or DBID alone, they are numbered from here. No database
/// has so many containers.
constexpr ContainerId firstPlaceholderContainer{60'001};

/// Whether the id is of our making, and so must not be compared with a database's CON_ID.
constexpr bool isPlaceholder(ContainerId container) {
    return container >= firstPlaceholderContainer;
}

/// Times that do not tell the second.
struct CoarseTimes {
    /// What they still tell apart: minutes, hours or days.
    std::uint32_t seconds = 1;
    /// Such as "AM or PM".
    MessageId lack;
};

/// What a source itself says of the start and the commit of a transaction.
struct StatedBounds {
    std::optional<Scn> startScn;
    std::optional<Scn> commitScn;
    std::optional<RedoTime> startTime;
    std::optional<RedoTime> commitTime;
};

/// Where the changes of an index come from. This class stands for redo logs, whose changes are decoded from their
/// records. A source without records derives from it, and supplies its changes through the virtual functions.
class ChangeSource {
public:
    explicit ChangeSource(Catalogue logs) : m_catalogue(std::move(logs)) {}
    ChangeSource(const ChangeSource&) = delete;
    ChangeSource& operator=(const ChangeSource&) = delete;
    virtual ~ChangeSource() = default;

    /// Without LogHeaders it lists stand-ins, so that every position still names a log.
    const Catalogue& catalogue() const { return m_catalogue; }
    bool has(Capability capability) const { return m_capabilities.has(capability); }

    virtual Vendor vendor() const { return Vendor::Oracle; }
    /// Null if the times of the changes are exact, or absent.
    virtual const CoarseTimes* coarseTimes() const { return nullptr; }
    virtual StatedBounds boundsOf(TransactionId /*id*/) const { return {}; }

    /// Enters the changes that need no scan of records.
    virtual void fill(Index& /*index*/, const std::function<void(const IndexProgress&)>& /*onProgress*/,
                      const std::stop_token& /*stop*/) const {}
    /// Adds the values to a change whose id and entry are set, and returns whether they are named. Otherwise they are
    /// stored bytes in `change.raw`, which the dictionary has to name.
    virtual bool read(NamedChange& /*change*/, const Dictionary& /*dictionary*/) const { return false; }
    /// Adds the tables that its statements imply, with the types and keys that the dictionary has for them.
    virtual void addTables(Dictionary& /*dictionary*/) const {}

protected:
    ChangeSource(Catalogue standIns, Flags<Capability> capabilities)
        : m_catalogue(std::move(standIns)), m_capabilities(capabilities) {}

private:
    Catalogue m_catalogue;
    Flags<Capability> m_capabilities{Capability::Records, Capability::LogHeaders, Capability::EveryChange,
                                     Capability::StoredValues, Capability::Scns};
};

using SharedSource = std::shared_ptr<const ChangeSource>;

inline SharedSource sourceOf(Catalogue logs) {
    return std::make_shared<ChangeSource>(std::move(logs));
}

} // namespace redoscope
