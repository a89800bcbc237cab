#pragma once

#include "core/model/mining/Events.h"
#include "core/redo/vectors/Opcodes.h"

#include <algorithm>
#include <set>

namespace redoscope {

/// A direct write that is NOLOGGING or encrypted names its segment but no transaction. This is what one transaction
/// shows of being the writer.
class DirectWriteSigns {
public:
    /// False if the transaction had changed that segment before.
    bool noteUndo(const UndoSubject& subject) {
        constexpr Opcode beginOnly{5, 7};
        const bool isOfRow = subject.opcode == opcodes::rowUndo || subject.opcode.layer == opcodes::indexUndo.layer;
        m_managesSegments = m_managesSegments || (!isOfRow && subject.opcode != beginOnly);
        return subject.opcode != beginOnly && insert(m_changed, subject.dataObject);
    }
    void noteDdl(DdlKind kind) {
        m_managesSegments = true;
        m_ddl = std::max(m_ddl, kind);
    }
    void noteLobOutOfRow() { m_hasLobOutOfRow = true; }

    bool hasChanged(DataObjectId segment) const { return std::ranges::binary_search(m_changed, segment); }
    bool managesSegments() const { return m_managesSegments; }
    bool hasLobOutOfRow() const { return m_hasLobOutOfRow; }
    DdlKind ddl() const { return m_ddl; }

    /// For a write that is shown to be another's. What this transaction does later can still point to it.
    void noteWriteOfAnother(DataObjectId segment) { insert(m_writtenMeanwhile, segment); }
    const std::vector<DataObjectId>& writesOfOthers() const { return m_writtenMeanwhile; }

    /// Keeps the memory.
    void clear() {
        m_changed.clear();
        m_writtenMeanwhile.clear();
        m_ddl = DdlKind::None;
        m_managesSegments = false;
        m_hasLobOutOfRow = false;
    }

private:
    static bool insert(std::vector<DataObjectId>& sorted, DataObjectId segment) {
        const auto place = std::ranges::lower_bound(sorted, segment);
        if (place != sorted.end() && *place == segment) {
            return false;
        }
        sorted.insert(place, segment);
        return true;
    }

    std::vector<DataObjectId> m_changed;
    std::vector<DataObjectId> m_writtenMeanwhile;
    DdlKind m_ddl = DdlKind::None;
    /// It has DDL, or undo that is not of a row or an index, such as that of space management.
    bool m_managesSegments = false;
    bool m_hasLobOutOfRow = false;
};

/// A segment that is taken for the index which a DDL transaction builds. The text of the DDL can follow the writes, so
/// the transactions that were spared are marked after all if it says something else.
struct IndexBuild {
    DataObjectId segment{};
    std::set<TransactionId> spared;
};

} // namespace redoscope
