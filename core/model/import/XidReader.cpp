#include "core/model/import/XidReader.h"

#include "core/model/import/RowColumns.h"
#include "core/redo/vectors/TransactionVectors.h"

#include <array>

namespace redoscope {

ExportedXids XidReader::read(const ExportRow& fields, ImportLog& log) {
    m_hasParts = m_hasParts || !fields[ExportField::XidSequence].empty();
    const auto readOne = [&](const XidColumns& columns, Xid& xid, bool& isRaw) {
        auto found = xidInParts(fields, columns);
        isRaw = !found;
        found = found ? found : xidInBytes(fields, columns);
        xid = found.value_or(Xid{});
        if (!found && isRounded(fields[columns.raw])) {
            log.add(problems::roundedXid, fields.line, {fields[columns.raw]});
        } else if (isRaw) {
            weigh(xid, fields);
        }
    };
    ExportedXids xids;
    readOne(ownXid, xids.own, xids.ownIsRaw);
    readOne(parentXid, xids.parent, xids.parentIsRaw);
    return xids;
}

void XidReader::weigh(Xid raw, const ExportRow& fields) {
    // An ordinary transaction is its own parent, so a part of either shows the order. So does the slot by itself,
    // since no transaction table has 256 of them.
    const auto support = [&](Xid xid) {
        const std::array<std::uint64_t, 3> parts{xid.segment, xid.slot, xid.sequence};
        int votes = xid.slot <= 0xFF ? 1 : 0;
        for (std::size_t place = 0; place < parts.size(); ++place) {
            for (const XidColumns& columns : {ownXid, parentXid}) {
                votes += numberIn(fields, columns.parts.at(place)) == parts.at(place) ? 1 : 0;
            }
        }
        return votes;
    };
    if (raw != Xid{}) {
        m_bigEndian += support(withBytesSwapped(raw)) - support(raw);
    }
}

void XidReader::finish(ViewRows& view) const {
    const bool swaps = view.dameng || m_bigEndian > 0;
    bool hasXids = false;
    for (std::size_t place = 0; place < view.rows.size(); ++place) {
        const ExportedXids& xids = m_rows[place];
        if (xids.own == Xid{}) {
            continue;
        }
        const Xid own = swaps && xids.ownIsRaw ? withBytesSwapped(xids.own) : xids.own;
        const Xid parent = swaps && xids.parentIsRaw ? withBytesSwapped(xids.parent) : xids.parent;
        view.rows[place].xid = own;
        view.rows[place].parent = view.dameng ? Xid{} : parentOf(own, parent);
        hasXids = true;
    }
    view.present[static_cast<std::size_t>(ExportField::Xid)] = hasXids;
}

} // namespace redoscope
