#pragma once

#include "core/analysis/inspect/ValueContent.h"
#include "core/types/ColumnType.h"
#include "ui/shared/theme/ColorRole.h"

#include <QCoreApplication>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace redoscope {
struct Cell;
class Index;
struct NamedChange;
struct PastCell;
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
    /// Set for a Value, and points into the grid's change or history.
    const Cell* cell = nullptr;

    /// Another change of the row, which logs a value that this one does not.
    struct Origin {
        ValueAddress address;
        Scn scn{};
    };

    std::optional<Origin> origin = {};
    /// By this, a workbook gets the value as a number or a date.
    std::optional<ValueKind> valueKind = {};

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

    /// The row before the change, as RowRecovery::rowBefore() gives it.
    using History = std::map<ColumnNumber, PastCell>;
    std::shared_ptr<const History> history = {};

    /// Any thread may call these.
    static RowGrid of(const std::shared_ptr<const NamedChange>& named);
    /// Whether the row's other changes could tell more than this one does.
    bool hasBlanks() const;
    /// Fills in the cells that are not logged. Rows stay in their place, and any new ones come last.
    void recall(std::shared_ptr<const History> known, const Index& index);
    /// Prints whole values, and the state of each in a column of its own.
    void print(RowPrinter& printer) const;

    Q_DECLARE_TR_FUNCTIONS(RowGrid)
};

} // namespace redoscope::ui
