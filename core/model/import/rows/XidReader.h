#pragma once

#include "core/base/Identifiers.h"
#include "core/model/import/ImportProblems.h"
#include "core/model/import/text/ExportFields.h"

#include <vector>

namespace redoscope {

struct ViewRows;

/// The XID and PXID of one row.
struct ExportedXids {
    Xid own;
    Xid parent;
    /// Whether each came from a RAW(8) column. Those are read as little-endian until finish() knows the byte order.
    bool ownIsRaw = false;
    bool parentIsRaw = false;
};

/// Reads XID and PXID. The bytes of a raw one are in the order of the database's platform, which only all rows tell.
class XidReader {
public:
    /// Throws UnreadableColumn.
    ExportedXids read(const ExportRow& fields, ImportLog& log);
    /// Call it for each row that is kept.
    void keep(const ExportedXids& xids) { m_rows.push_back(xids); }
    /// Whether a row had XIDSQN, which Dameng never fills.
    bool hasParts() const { return m_hasParts; }
    /// Sets the XID and the parent of each row.
    void finish(ViewRows& view) const;

private:
    void weigh(Xid raw, const ExportRow& fields);

    std::vector<ExportedXids> m_rows;
    /// The votes of the rows for big-endian, minus those for little-endian.
    std::int64_t m_bigEndian = 0;
    bool m_hasParts = false;
};

} // namespace redoscope
