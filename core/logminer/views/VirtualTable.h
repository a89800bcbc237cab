#pragma once

#include "core/logminer/functions/Sqlite.h"
#include "core/logminer/views/Views.h"

namespace redoscope::logminer {

/// A condition of the query on one column. SQLite tests it again, so a cursor can let too many rows through.
struct Constraint {
    enum class Test : std::uint8_t { OneOf, AtLeast, AtMost };

    std::size_t column = 0;
    Test test = Test::OneOf;
    std::vector<SqlValue> values;
};

class Cursor {
public:
    Cursor() = default;
    Cursor(const Cursor&) = delete;
    Cursor& operator=(const Cursor&) = delete;
    virtual ~Cursor() = default;

    /// Also moves to the first row. False after the last.
    virtual bool next() = 0;
    /// One place past the view's columns is `r`.
    virtual SqlValue column(std::size_t place) = 0;
    virtual std::int64_t rowId() const = 0;
};

/// The rows of a view, made as SQLite asks for them. It has no way to be written.
class VirtualTable {
public:
    VirtualTable() = default;
    VirtualTable(const VirtualTable&) = delete;
    VirtualTable& operator=(const VirtualTable&) = delete;
    virtual ~VirtualTable() = default;

    /// The share of the rows that is likely to be read under such a constraint; 1 if it is of no use.
    virtual double selectivity(std::size_t /*column*/, Constraint::Test /*test*/) const { return 1; }
    virtual bool ascendsBy(std::size_t /*column*/) { return false; }
    virtual double rowCount() const = 0;
    virtual std::unique_ptr<Cursor> open(const std::vector<Constraint>& constraints) = 0;
};

void addTable(const Connection& connection, const View& view, std::unique_ptr<VirtualTable> table);

} // namespace redoscope::logminer
