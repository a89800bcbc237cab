#pragma once

#include "core/analysis/filter/Inquiry.h"

#include <map>

namespace redoscope {

enum class Breakdown : std::uint8_t { Table, Index, User, Program, Opcode, Shape, Minute };

struct Volume {
    /// The bytes of records, without the headers and the unused ends of blocks.
    std::uint64_t bytes = 0;
    /// How many of those bytes are index maintenance.
    std::uint64_t indexBytes = 0;
    std::uint64_t vectors = 0;
    /// Row changes, compensations and DDL statements.
    std::uint64_t changes = 0;

    Volume& operator+=(const Volume& other);
};

struct VolumeShare {
    /// The table, user, program and so on. Empty for redo that has none, or one that the logs do not name.
    std::string name;
    /// What an opcode does, or the table of an index.
    Message detail;
    /// A filter for the changes behind it; empty if there are none.
    std::string condition;
    Volume volume;
    /// Set only in the breakdown by minute.
    RedoTime minute{};
};

struct RedoVolume {
    Volume total;
    /// The size of the logs that were read.
    std::uint64_t logBytes = 0;
    /// Largest first, except that minutes are in order. Each but Index adds up to the total.
    std::map<Breakdown, std::vector<VolumeShare>> shares;
};

enum class ShapeDetail : std::uint8_t {
    Operation,
    /// Also which columns an update sets, for which all updates are read.
    Columns,
};

/// What filled the logs. Redo that is no change itself, such as index maintenance and commits, counts for the change of
/// its transaction that came last before it. Redo with no such change counts only where the selection is a mere range.
RedoVolume measureRedo(const Inquiry& inquiry, ShapeDetail detail = ShapeDetail::Columns);

} // namespace redoscope
