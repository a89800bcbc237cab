#pragma once

#include "core/logminer/functions/QueryError.h"
#include "core/logminer/views/MiningOptions.h"
#include "core/logminer/views/RedoBreaks.h"
#include "core/logminer/views/ScnDirectory.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/NamedChange.h"

namespace redoscope::logminer {

/// What the tables and functions of one query share. Whatever takes a pass over the index is made when first needed.
class MiningSession {
public:
    struct Directories {
        ScnDirectory changes;
        /// `starts` is indexed by transaction id, and `ends` by place among the settled transactions.
        ScnDirectory starts;
        ScnDirectory ends;
    };

    MiningSession(const Index& index, const Dictionary& dictionary, const MiningRequest& request,
                  std::function<bool()> goOn);

    const Index& index() const { return m_reader.index(); }
    const Dictionary& dictionary() const { return m_reader.dictionary(); }
    ChangeReader& reader() { return m_reader; }
    const MiningRequest& request() const { return m_request; }
    bool has(MiningOption option) const { return m_request.options.has(option); }
    const std::vector<RedoBreak>& breaks() const { return m_breaks; }
    const Problems& problems() const { return m_problems; }

    bool goOn() const { return m_goOn(); }
    /// For loops that SQLite does not see. It throws once the query is to stop.
    void countStep();

    /// Reads the logs, unless this is the change that was asked for last.
    std::shared_ptr<const NamedChange> named(ChangeId id);
    /// Reads the logs only for DDL. Owner and name are empty for a change to no table.
    TableName tableNameOf(ChangeId id);

    const Directories& directories();
    /// There can be several, since containers can repeat an XID.
    std::vector<TransactionId> transactionsWith(Xid xid);

    /// LogMiner has the parts of an XID in the byte order of the database's platform.
    ByteBuffer rawXid(Xid xid) const;
    std::optional<Xid> xidIn(Bytes raw) const;

private:
    ChangeReader m_reader;
    const MiningRequest& m_request;
    std::function<bool()> m_goOn;
    std::uint32_t m_steps = 0;
    ByteOrder m_byteOrder = ByteOrder::Little;
    std::vector<RedoBreak> m_breaks;
    Problems m_problems;
    std::shared_ptr<const NamedChange> m_lastRead;
    ChangeId m_lastReadId = ChangeId::None;
    std::optional<Directories> m_directories;
    std::vector<std::pair<Xid, TransactionId>> m_byXid;
};

bool hasEnded(const TransactionEntry& transaction);

} // namespace redoscope::logminer
