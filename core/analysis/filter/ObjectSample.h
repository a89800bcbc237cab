#pragma once

#include "core/base/Bytes.h"
#include "core/base/Identifiers.h"
#include "core/dictionary/TableDefinition.h"
#include "core/model/index/Entries.h"

#include <stop_token>

namespace redoscope {

class ChangeReader;

struct ColumnSample {
    /// The type is guessed from every value that was read, not only from the examples.
    ColumnType guess;
    /// The first few distinct values, as stored, without NULL.
    std::vector<ByteBuffer> examples;

    /// How many of the examples cannot be values of the type.
    std::size_t misfits(const ColumnType& type) const;
};

/// What some of an object's changes show of its columns.
struct ObjectSample {
    /// How many changes the logs have for the object.
    std::uint32_t changeCount = 0;
    /// The sampled changes that gave values, in SCN order.
    std::vector<ChangeId> changes;
    /// From column 1 to the last that was seen. The table may have more, since rows do not store trailing NULLs.
    std::vector<ColumnSample> columns;

    /// A table with no names, whose columns are all marked as guessed.
    TableDefinition guessedTable() const;
};

constexpr std::size_t mostSampledChanges = 2000;

/// Reads at most `mostSampledChanges`, spread evenly over the object's history.
ObjectSample sampleObject(ChangeReader& reader, ObjectKey key, const std::stop_token& stop = {});

} // namespace redoscope
