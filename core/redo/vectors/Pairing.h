#pragma once

#include "core/redo/log/Record.h"

namespace redoscope {

/// A vector's place in its record.
using VectorIndex = std::uint16_t;
constexpr VectorIndex noVector = 0xFFFF;

/// One step of a transaction within a record. Either half can be missing.
struct VectorPair {
    /// A 5.1, or the 5.6 or 5.11 of a rollback.
    VectorIndex undo = noVector;
    /// A row, index or LOB vector.
    VectorIndex data = noVector;
};

/// Whether VectorPairer lists the vector.
bool takesPartInPairs(const Vector& vector);

/// Finds the undo of each data vector. Usually it comes just before; but with in-memory undo a whole transaction is
/// one record, with all data vectors first and all undo last. Meant to be reused.
class VectorPairer {
public:
    /// In the order in which the changes were made. Valid until the next call.
    std::span<const VectorPair> pair(const Record& record);

private:
    struct Undo {
        VectorIndex vector = noVector;
        std::optional<Uba> address;
        bool claimed = false;
    };

    VectorIndex claimUndo(const Record& record, VectorIndex data);

    std::vector<Undo> m_undos;
    /// Undo records mostly come in the order of their data vectors, so the search goes on from here.
    std::size_t m_nextUndo = 0;
    std::vector<VectorPair> m_pairs;
};

} // namespace redoscope
