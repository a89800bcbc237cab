#pragma once

#include "core/synthetic/engine/Container.h"
#include "core/synthetic/log/RedoThread.h"

#include <deque>
#include <set>

namespace redoscope::synthetic {

inline std::uint32_t firstActivationId(const DatabaseOptions& options) {
    return options.dbid + 4321;
}

/// The state that all sessions of a database share. Its members point at each other, so it never moves.
struct Engine {
    /// Throws std::invalid_argument if the options contradict each other.
    Engine(DatabaseOptions databaseOptions, LogFolder* folder);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    /// Without an id, the first pluggable database or the only container.
    Container& container(std::optional<ContainerId> id);
    RedoThread& thread(std::uint16_t number) { return threads.at(number - 1); }
    bool logsSupplements() const { return options.supplementalLogging != SupplementalLogging::Off; }

    DatabaseOptions options;
    Encoder encoder;
    SeededRandom random;
    Clock clock;
    Incarnation incarnation;
    LogStore store;
    std::deque<RedoThread> threads;
    std::deque<Container> containers;

    Ledger ledger;
    /// Transactions are numbered from 1, whether they write anything or not.
    std::uint64_t transactionsStarted = 0;
    std::set<std::uint64_t> openTransactions;
};

} // namespace redoscope::synthetic
