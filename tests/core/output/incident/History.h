#pragma once

#include "tests/core/output/incident/Shop.h"

// What truly happened in one container, whatever the logs keep of it.

namespace redoscope::test::incident {

struct RowEvent {
    ShopTable table{};
    RowNumber row = 0;
    /// Whole rows. An insert has none before, and a delete none after.
    std::optional<Fields> before;
    std::optional<Fields> after;
    /// What an update sets, even to the value that it had.
    Places assigned;
    /// The row whose delete cascaded to this one.
    std::optional<RowNumber> cause;

    /// The place in History::transactions.
    std::size_t transaction = 0;
    int statement = 0;
    /// Logs count from 0.
    int log = 0;

    bool isInsert() const { return !before; }
    bool isDelete() const { return !after; }
    bool isUpdate() const { return before && after; }
    std::string_view operation() const;
    /// The columns to which an update gives another value.
    Places changed() const;
    RowEvent reversed() const;
    /// An update touches only the columns that it changes, and only if the row is there.
    void applyTo(Tables& tables) const;
    std::string describe() const;
};

enum class Ending : std::uint8_t { Open, Committed, RolledBack };

struct PlayedTransaction {
    Xid xid;
    std::string user;
    Ending ending = Ending::Open;
    int firstLog = 0;
    int lastLog = 0;
    /// The step of the incident in which it ended.
    std::size_t lastStep = 0;
};

enum class DdlKind : std::uint8_t { Truncate, Drop, Move, AddColumn, DropColumn };

struct PlayedDdl {
    DdlKind kind{};
    ShopTable table{};
    /// How many of History::events came before it.
    std::size_t position = 0;
    int log = 0;
    std::size_t step = 0;
    RedoTime time{};

    bool removesRows() const { return kind == DdlKind::Truncate || kind == DdlKind::Drop; }
};

struct History {
    Tables initial;
    /// With the work of open transactions.
    Tables current;
    /// The columns that each table has now. A dropped table has none.
    std::array<Places, shopTables.size()> columns;
    /// The latest that each row had.
    std::map<RowNumber, std::string> rowIds;

    /// Without those that were rolled back. A dropped column is NULL in all of them.
    std::vector<RowEvent> events;
    std::vector<PlayedTransaction> transactions;
    std::vector<PlayedDdl> ddl;

    const PlayedTransaction& transactionOf(const RowEvent& event) const { return transactions[event.transaction]; }
    /// What another session sees.
    Tables committed() const;
};

/// The keys in `keys` that are not in `others`.
KeyValues without(KeyValues keys, const KeyValues& others);
bool overlap(const KeyValues& keys, const KeyValues& others);

KeyValues keysTakenBy(const RowEvent& event);
KeyValues parentsTakenBy(const RowEvent& event);

} // namespace redoscope::test::incident
