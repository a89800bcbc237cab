#pragma once

#include "core/model/changes/NamedChange.h"
#include "ui/shared/document/Snapshot.h"
#include "ui/shared/document/ViewState.h"

#include <stop_token>

namespace redoscope {
class RowPrinter;
}

namespace redoscope::ui {

struct DataColumn {
    /// All but Value tell of the row, and are not the table's own.
    enum class Role : std::uint8_t { Value, Wholeness, RowId, Time, Operation, Status, Scn, Xid };

    Role role = Role::Value;
    /// Empty unless it is a Value.
    std::string name;
    ColumnType type;
    /// The table has lost it since.
    bool isDropped = false;

    static DataColumn about(Role role);
    QString title() const;
    bool isSameAs(const DataColumn& other) const {
        return role == other.role && name == other.name && isDropped == other.isDropped;
    }
};

struct DataCell {
    Cell cell;
    /// For a column that an update changed, what it held before.
    std::optional<Cell> replaced;
    /// The table did not have the column at the time of the change.
    bool isAbsent = false;
    /// Where the logs have the value, or else the row.
    Focus source;
    std::optional<FocusedValue> value;

    /// For a column that tells of the row.
    static DataCell about(std::string text, const Focus& source);
};

struct DataRow {
    std::vector<DataCell> cells;
    /// Set if the row is a change.
    ChangeId change = ChangeId::None;
    bool isPartial = false;
    Message caveat;
};

/// The rows of the grid, of whichever kind. They are read on demand, and any thread may use them.
class DataRows {
public:
    /// One reader serves one thread. The rows have to outlive it.
    class Reader {
    public:
        virtual ~Reader() = default;

        virtual void read(std::uint32_t place, DataRow& row) = 0;
        /// Adds the row to an export, and ends it. False once the output has failed.
        virtual bool print(std::uint32_t place, RowPrinter& printer) = 0;
    };

    explicit DataRows(Snapshot snapshot) : m_snapshot(std::move(snapshot)) {}
    virtual ~DataRows() = default;

    const Snapshot& snapshot() const { return m_snapshot; }
    const std::vector<DataColumn>& columns() const { return m_columns; }
    virtual std::uint32_t size() const = 0;
    virtual std::unique_ptr<Reader> reader() const = 0;

    /// Reads all rows on all cores, and calls `visit` there, in no set order. See workerCount().
    void visit(const std::function<void(unsigned worker, std::uint32_t place, DataRow&)>& visit,
               const std::stop_token& stop) const;

protected:
    void addColumn(DataColumn column) { m_columns.push_back(std::move(column)); }

private:
    Snapshot m_snapshot;
    std::vector<DataColumn> m_columns;
};

} // namespace redoscope::ui
