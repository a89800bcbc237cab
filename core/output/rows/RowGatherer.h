#pragma once

#include "core/output/rows/RowShape.h"
#include "core/output/rows/TableCut.h"

namespace redoscope {

/// Works out what a row held at a point, from its steps on both sides: what the earlier ones left, and what the later
/// ones found. One gatherer serves one thread.
class RowGatherer {
public:
    struct Terms {
        std::span<const RowStep> steps;
        /// Changes that the definition may not fit; it can be null.
        const LeftOutChanges* doubts = nullptr;
        /// The transactions that may have changes which the logs lack. Ascending.
        std::span<const TransactionId> partlySeen;
        /// Only the changes between these have the ROWID of the point.
        ChangeId lastMove{};
        ChangeId nextMove = ChangeId::None;
        /// Some rows of the table have more columns than its definition.
        bool isOutgrown = false;
    };

    /// All arguments have to outlive it.
    RowGatherer(const RowShape& shape, const Terms& terms, ChangeReader& reader)
        : m_shape(shape), m_terms(terms), m_reader(reader) {}

    void gather(const RowPlace& place, PastRow& row);

private:
    enum class Side : std::uint8_t { Before = 1, After = 2 };

    void walk(const RowPlace& place, Side side);
    void learnFromUndone(const RowPlace& place, Side side);
    /// False if nothing can be learned from it, and so from nothing beyond it.
    bool read(ChangeId id, Side side);
    void take(NamedColumn& column, std::size_t place, Side side);
    void keep(Cell& cell, const NamedColumn& column, std::size_t place, bool isAfterImage);
    std::uint16_t placeOf(const NamedColumn& column) const;
    void fillAddedColumns(Scn scn, Side side);
    bool isDone() const { return m_missing == 0 && !m_terms.isOutgrown; }

    const RowShape& m_shape;
    const Terms& m_terms;
    ChangeReader& m_reader;
    // The rest is about the row at hand.
    PastRow* m_row = nullptr;
    NamedChange m_change;
    const std::vector<std::uint16_t>* m_places = nullptr;
    /// For each column, the sides on which no further step can tell its value.
    std::vector<Flags<Side>> m_closed;
    /// The sides on which a step could not be read.
    Flags<Side> m_blocked;
    std::size_t m_missing = 0;
    bool m_sawWholeRow = false;
    bool m_sawOtherColumn = false;
};

} // namespace redoscope
