#pragma once

#include "core/mining/Events.h"
#include "core/vectors/Opcodes.h"

#include <algorithm>

namespace redoscope {

/// A direct write that is NOLOGGING or encrypted names its segment but no transaction. This is what one transaction
/// shows of being the writer.
class DirectWriteSigns {
public:
    void noteUndo(const UndoSubject& subject) {
        constexpr Opcode beginOnly{5, 7};
        const bool isOfRow = subject.opcode == opcodes::rowUndo || subject.opcode.layer == opcodes::indexUndo.layer;
        m_managesSegments = m_managesSegments || (!isOfRow && subject.opcode != beginOnly);
        if (subject.opcode != beginOnly) {
            insert(m_changed, subject.dataObject);
        }
    }
    void noteDdl() { m_managesSegments = true; }

    /// Whether it does more than conventional DML on other segments.
    bool pointTo(DataObjectId segment) const {
        return m_managesSegments || std::ranges::binary_search(m_changed, segment);
    }

    /// For a write that seems to be another's. What this transaction does later can still point to it.
    void noteWriteOfAnother(DataObjectId segment) { insert(m_writtenMeanwhile, segment); }
    bool pointToWriteOfAnother(bool usesLobs) const {
        return std::ranges::any_of(m_writtenMeanwhile,
                                   [&](DataObjectId segment) { return usesLobs || pointTo(segment); });
    }

    /// Keeps the memory.
    void clear() {
        m_changed.clear();
        m_writtenMeanwhile.clear();
        m_managesSegments = false;
    }

private:
    static void insert(std::vector<DataObjectId>& sorted, DataObjectId segment) {
        if (const auto place = std::ranges::lower_bound(sorted, segment); place == sorted.end() || *place != segment) {
            sorted.insert(place, segment);
        }
    }

    std::vector<DataObjectId> m_changed;
    std::vector<DataObjectId> m_writtenMeanwhile;
    /// It has DDL, or undo that is not of a row or an index, such as that of space management.
    bool m_managesSegments = false;
};

} // namespace redoscope
