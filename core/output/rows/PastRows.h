#pragma once

#include "core/output/plan/Verdict.h"
#include "core/output/rows/PastRow.h"
#include "core/output/rows/RowsRequest.h"

#include <memory>
#include <stop_token>

namespace redoscope {

class ChangeReader;
struct Planning;
struct RowsState;

/// What took data away from a table.
struct Accident {
    enum class Kind : std::uint8_t { Drop, Truncate, PartitionReplaced, DropColumn, Delete };

    Kind kind = Kind::Drop;
    /// The DDL, or the first DELETE. None if the text of the DDL is not in the logs.
    ChangeId change = ChangeId::None;
    Scn scn{};
    RedoTime time{};
    /// The last SCN at which the table still had the data.
    Scn lastGoodScn{};
    /// For RMAN, which stops just short of its UNTIL SCN: the first SCN of the transaction. Nothing if that is not
    /// known, or the SCNs are not the database's.
    std::optional<Scn> untilScn;
    /// The text of DDL.
    std::string statement;
};

/// What is known of a set of rows before any of them is read.
struct RowsFacts {
    ObjectKey object;
    /// The name that the table had at `scn`.
    TableName table;
    /// The definition at `scn`. A table that no dictionary has gets the columns "COL n", without types.
    TableDefinition definition;
    /// The columns of the rows, in the user's order. For a dropped column, they are the table's key and then that one.
    std::vector<ColumnDefinition> columns;
    /// The point as of which the rows are given; for deleted rows, the SCN of the last DELETE.
    Scn scn{};
    std::optional<RedoTime> time;
    /// The first accident that took these rows or values away; nothing if none has.
    std::optional<Accident> accident;
    /// The logs reach back without a gap to when the table was created or truncated, so that it had no other rows.
    bool hasWholeLife = false;
    /// The dictionary names the table, and all its types are confirmed. Otherwise no statement may be made of the rows.
    bool isDefined = false;
    /// The definition may not fit the redo, and RowsRequest::confirmsDefinition would settle that.
    bool needsConfirmation = false;
};

/// The rows that RowRecovery::select() has chosen. It holds their places in the row timeline, and reads their values on
/// demand. Copies are cheap, and any thread may use one. The index and the dictionary have to outlive it.
class PastRows {
public:
    explicit PastRows(std::shared_ptr<const RowsState> state) : m_state(std::move(state)) {}

    const RowsRequest& request() const;
    /// If the verdict is a refusal, they can be incomplete, and there are no rows.
    const RowsFacts& facts() const;
    const std::vector<ColumnDefinition>& columns() const { return facts().columns; }
    /// The rows are in the order in which the logs first tell of them; deleted ones in the order of their DELETEs.
    std::size_t size() const;
    const Index& index() const;
    const Dictionary& dictionary() const;

    /// It lacks what only reading the rows can show: that some are partial.
    const Verdict& verdict() const;
    /// The verdict once all rows have been read.
    Verdict verdictWith(const RowCounts& counts) const;
    /// Which rows these are, such as "SHOP.ORDERS as of SCN 5 (2026-03-09 17:44:59), just before it was dropped".
    Message describe() const;
    /// How many are whole and how many partial.
    Message describe(const RowCounts& counts) const;

    /// Why the rows must not go back into the table that they are from: it still has them, has others in their place,
    /// or has changed its shape. With `creates`, the table has to be gone. Errors refuse, and the rest informs.
    Problems objectionsToOwnTable(bool creates, const std::stop_token& stop = {}) const;
    /// Lends the planning that the rows come from, for the header of a script. Its plan has the table's container.
    void withPlanning(const std::function<void(Planning&)>& use) const;

    /// Appends text for one row. It runs on any thread, and gets the number of its worker; see workerCount().
    using Render = std::function<void(unsigned worker, const PastRow&, std::string& text)>;
    /// Gets the text of some rows, and how many rows are done. It runs on the calling thread; false ends the work.
    using Write = std::function<bool(std::string_view text, std::size_t done)>;
    /// Reads all rows on all cores, and hands on their text in order.
    RowCounts render(const Render& render, const Write& write) const;
    /// Reads them on all cores too, but visits each on the calling thread, in order. False ends the work.
    RowCounts forEach(const std::function<bool(const PastRow&)>& visit) const;

    /// Reads single rows. One reader serves one thread.
    class Reader {
    public:
        explicit Reader(const PastRows& rows);
        Reader(const Reader&) = delete;
        Reader& operator=(const Reader&) = delete;
        ~Reader();

        /// `place` is below size(). The memory of `row` is used again.
        void read(std::size_t place, PastRow& row);
        /// For a LOB that is too large for its cell.
        ChangeReader& changes();

    private:
        struct Parts;
        std::unique_ptr<Parts> m_parts;
    };

private:
    std::shared_ptr<const RowsState> m_state;
};

} // namespace redoscope
