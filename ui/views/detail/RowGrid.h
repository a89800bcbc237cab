#pragma once

#include "ui/shared/theme/ColorRole.h"

#include <QCoreApplication>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace redoscope {
struct Cell;
struct NamedChange;
class RowPrinter;
} // namespace redoscope

namespace redoscope::ui {

struct GridCell {
    enum class Kind : std::uint8_t { Name, Value, Null, NotLogged, LargeLob, NoRow };

    Kind kind = Kind::Name;
    QString text;
    QString explanation;
    /// Which image the value is from, if any.
    std::optional<ColorRole> source;
    /// The condition for "filter by this"; empty if no filter can test this value.
    std::string condition;
    /// Set for a Value, and points into the grid's change.
    const Cell* cell = nullptr;

    bool hasValue() const { return kind == Kind::Value || kind == Kind::LargeLob; }
};

struct GridRow {
    std::string column;
    std::uint16_t number = 0;
    GridCell name;
    GridCell before;
    GridCell after;
    /// An update wrote the column, and the old value is different or not known.
    bool changed = false;
    bool supplemental = false;
};

/// The columns of one change, before and after it, in words.
struct RowGrid {
    /// Its definitions must not be used, as their dictionary may be gone.
    std::shared_ptr<const NamedChange> change;
    /// The columns of which an update tells nothing come last.
    std::vector<GridRow> rows;

    /// Any thread may call these.
    static RowGrid of(const std::shared_ptr<const NamedChange>& named);
    /// Prints whole values, and the state of each in a column of its own.
    void print(RowPrinter& printer) const;

    Q_DECLARE_TR_FUNCTIONS(RowGrid)
};

} // namespace redoscope::ui
