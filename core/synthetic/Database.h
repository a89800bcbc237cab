#pragma once

#include "core/synthetic/Session.h"
#include "core/synthetic/SyntheticLogs.h"

#include <chrono>

namespace redoscope::synthetic {

class LogFolder;

enum class ResetTo : std::uint8_t { Present, RestorePoint };

/// A make-believe Oracle database that writes synthetic redo logs. The same options and calls give the same bytes.
///
///     Database db;
///     Table& pets = db.createTable("ZOO", "PETS", {{"ID", DataType::Number}, {"NAME", DataType::Varchar2}}, {"ID"});
///     Session& ann = db.connect({.user = "ANN"});
///     const Row cat = ann.insert(pets, {1, "Tom"});
///     ann.update(cat, {{"NAME", "Thomas"}});
///     ann.commit();
///     const SyntheticLogs logs = db.finish();
class Database {
public:
    /// Keeps the logs in memory.
    explicit Database(DatabaseOptions options = {});
    /// Writes each log to the folder as soon as it is complete.
    Database(DatabaseOptions options, LogFolder& folder);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    /// The table has always been there: nothing is logged. A key gets an index.
    Table& createTable(std::string owner, std::string name, std::vector<Column> columns,
                       const std::vector<std::string>& key = {}, TableOptions options = {});
    Session& connect(const SessionOptions& options = {});

    /// The user is created if need be.
    std::uint32_t userId(const std::string& name, std::optional<ContainerId> container = {});

    RedoTime now() const;
    void advanceTime(std::chrono::seconds duration);
    /// An SCN above all records so far, and below all that follow.
    Scn markScn();
    void switchLog(std::uint16_t thread = 1);

    /// Remembers the tables for resetLogs(). Here and there, no transaction may be open.
    Scn createRestorePoint();
    /// Archives the current logs and starts a new incarnation at sequence 1. Going back to the last restore point
    /// abandons the redo written since, and uses its SCNs and XIDs again.
    void resetLogs(ResetTo target = ResetTo::Present);

    /// Ends the scenario and leaves open transactions open. Nothing may be called afterwards.
    SyntheticLogs finish();

private:
    struct RestorePoint;

    Database(DatabaseOptions options, LogFolder* folder);

    void flushPrivateStrands();
    void requireNoOpenTransaction() const;
    void goBackToRestorePoint();
    void listRows();

    std::unique_ptr<Engine> m_engine;
    std::vector<std::unique_ptr<Table>> m_tables;
    std::vector<std::unique_ptr<Session>> m_sessions;
    std::unique_ptr<RestorePoint> m_restorePoint;
};

} // namespace redoscope::synthetic
