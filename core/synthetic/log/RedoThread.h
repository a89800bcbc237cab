#pragma once

#include "core/synthetic/SeededRandom.h"
#include "core/synthetic/log/Clock.h"
#include "core/synthetic/log/LogImage.h"
#include "core/synthetic/log/LogStore.h"

namespace redoscope::synthetic {

struct RecordOrigin {
    std::uint32_t containerUid = 0;
    /// Successive records of one transaction may share an SCN. With 0 the record has an SCN to itself.
    std::uint64_t transaction = 0;
    bool inMemoryUndo = false;
};

/// The log writer of one instance: gives records their SCN, batches them into LWNs, and switches logs.
class RedoThread {
public:
    RedoThread(std::uint16_t number, const DatabaseOptions& options, Encoder& encoder, Clock& clock, LogStore& store);

    /// Starts a log at the current SCN.
    void open(const Incarnation& incarnation, std::uint32_t sequence);
    /// Ends the log at the current SCN, which must be above that of every record.
    void close();
    /// Hands the log over as the current online log.
    void leaveOpen();
    void switchLog();

    Stamp append(Bytes vectors, const RecordOrigin& origin);
    void noteCommit();
    void flush();

private:
    void placeInOrder(BufferedRecord& record, std::uint64_t transaction);

    std::uint16_t m_number;
    const DatabaseOptions* m_options;
    Encoder* m_encoder;
    Clock* m_clock;
    LogStore* m_store;
    SeededRandom m_random;

    LogHeader m_header;
    std::optional<LogImage> m_image;
    std::uint32_t m_logsOpened = 0;
    Lwn m_lwn;
    std::uint64_t m_lastTransaction = 0;
    std::uint32_t m_waitingCommits = 0;
};

} // namespace redoscope::synthetic
