#pragma once

#include "core/model/index/Entries.h"

#include <functional>
#include <vector>

namespace redoscope::ui {

/// Places among the settled transactions, to be read as ranges. The rows of a sorted list have scattered places, which
/// are looked up only as they are read, so that selecting millions costs nothing.
class PickedPlaces {
public:
    /// It owns what it reads, and works on any thread.
    using PlaceOfRow = std::function<std::uint32_t(std::uint32_t row)>;

    void add(RowRange places) { addRows(places, {}); }
    void addRows(RowRange rows, PlaceOfRow placeOf) {
        if (rows.count > 0) {
            m_runs.push_back({rows, std::move(placeOf)});
        }
    }

    bool empty() const { return m_runs.empty(); }

private:
    struct Run {
        RowRange range;
        /// Empty if the range is one of places.
        PlaceOfRow placeOf;
    };

public:
    struct Iterator {
        std::vector<Run>::const_iterator run;
        std::uint32_t step = 0;

        RowRange operator*() const {
            return run->placeOf ? RowRange{run->placeOf(run->range.first + step), 1} : run->range;
        }

        Iterator& operator++() {
            if (!run->placeOf || ++step == run->range.count) {
                ++run;
                step = 0;
            }
            return *this;
        }

        bool operator==(const Iterator&) const = default;
    };

    Iterator begin() const { return {m_runs.begin()}; }
    Iterator end() const { return {m_runs.end()}; }

private:
    std::vector<Run> m_runs;
};

} // namespace redoscope::ui
