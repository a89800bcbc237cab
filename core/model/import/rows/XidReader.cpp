#include "core/model/import/rows/XidReader.h"

#include "core/base/Text.h"
#include "core/model/import/rows/RowColumns.h"
#include "core/redo/vectors/TransactionVectors.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

/// The columns that can hold one transaction id.
struct XidColumns {
    std::array<ExportField, 3> parts;
    ExportField raw;
};

constexpr XidColumns ownXid{{ExportField::XidSegment, ExportField::XidSlot, ExportField::XidSequence},
                            ExportField::Xid};
constexpr XidColumns parentXid{{ExportField::ParentSegment, ExportField::ParentSlot, ExportField::ParentSequence},
                               ExportField::ParentXid};

/// Nothing unless the row has all three numbers, or the XID as text with dots.
std::optional<Xid> xidInParts(const ExportRow& fields, const XidColumns& columns) {
    if (std::ranges::any_of(columns.parts, [&](ExportField part) { return fields[part].empty(); })) {
        return std::ranges::count(fields[columns.raw], '.') == 2 ? parseXid(fields[columns.raw]) : std::nullopt;
    }
    const auto& [segment, slot, sequence] = columns.parts;
    return Xid{smallNumberIn<std::uint16_t>(fields, segment), smallNumberIn<std::uint16_t>(fields, slot),
               smallNumberIn<std::uint32_t>(fields, sequence)};
}

/// Turns an XID that was read in one byte order into the other. Dameng counts as big-endian: its XID is one number,
/// whose high bits go where Oracle has segment and slot.
Xid withBytesSwapped(Xid xid) {
    const auto swapped = [](std::uint32_t half) { return static_cast<std::uint16_t>(half << 8 | (half >> 8 & 0xFF)); };
    return {swapped(xid.segment), swapped(xid.slot),
            std::uint32_t{swapped(xid.sequence)} << 16 | swapped(xid.sequence >> 16)};
}

/// Reads the eight bytes as little-endian. parseXid() would guess the order from this one value, where all rows have
/// to decide. Nothing for a number that a spreadsheet has rounded.
std::optional<Xid> xidInBytes(const ExportRow& fields, const XidColumns& columns) {
    std::string_view text = fields[columns.raw];
    if (text.empty() || isRounded(text)) {
        return std::nullopt;
    }
    text.remove_prefix(text.starts_with("0x") || text.starts_with("0X") ? 2 : 0);
    // A spreadsheet drops the zeros at the front.
    const auto number = text.empty() ? 0 : parseInteger<std::uint64_t>(text, 16);
    if (!number || text.size() > 16) {
        throw UnreadableColumn{columns.raw};
    }
    return withBytesSwapped({static_cast<std::uint16_t>(*number >> 48), static_cast<std::uint16_t>(*number >> 32),
                             static_cast<std::uint32_t>(*number)});
}

} // namespace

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
