#include "core/model/index/ChangeTable.h"

#include "core/base/Search.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

constexpr std::uint32_t noParts = 0xFFFFFFFF;

} // namespace

ChangeEntry ChangeTable::operator[](ChangeId id) const {
    const Place place = m_place[toNumber(id)];
    return {.scn = scn(id),
            .time = time(id),
            .transaction = transaction(id),
            .container = container(id),
            .object = object(id),
            .operation = operation(id),
            .flags = flags(id),
            .fault = fault(id),
            .position = {place.log, place.block, place.offset},
            .vectors = place.vectors,
            .row = place.row,
            .redoBytes = m_redoBytes[toNumber(id)],
            .partner = partner(id)};
}

std::vector<ChangePart> ChangeTable::parts(ChangeId id) const {
    std::uint32_t row = m_firstPart[toNumber(id)];
    if (row == noParts) {
        const Place place = m_place[toNumber(id)];
        return {{.position = {place.log, place.block, place.offset}, .vectors = place.vectors}};
    }
    std::vector<ChangePart> parts{m_parts[row].part};
    while (!m_parts[row].last) {
        parts.push_back(m_parts[++row].part);
    }
    return parts;
}

std::optional<RecordPosition> ChangeTable::onlyRecord(ChangeId id) const {
    if (m_firstPart[toNumber(id)] != noParts) {
        return std::nullopt;
    }
    const Place place = m_place[toNumber(id)];
    return RecordPosition{place.log, place.block, place.offset};
}

ChangeId ChangeTable::append(const ChangeEntry& entry) {
    m_time.append(entry.time);
    m_transaction.append(entry.transaction);
    m_container.append(entry.container);
    m_object.append(entry.object);
    m_operation.append(entry.operation);
    m_flags.append(entry.flags.bits());
    m_fault.append(entry.fault);
    m_place.append({entry.position.log, entry.position.block, entry.position.offset, entry.vectors, entry.row});
    m_redoBytes.append(entry.redoBytes);
    m_partner.append(entry.partner);
    m_firstPart.append(noParts);
    // Last, because size() goes by it: readers never see half a row.
    return ChangeId{m_scn.append(entry.scn)};
}

void ChangeTable::addRedoBytes(ChangeId id, std::uint32_t bytes) {
    const std::uint32_t before = m_redoBytes[toNumber(id)];
    m_redoBytes.set(toNumber(id), before + std::min(bytes, ~before));
}

void ChangeTable::setParts(ChangeId id, std::span<const ChangePart> parts) {
    const std::uint32_t first = m_parts.size();
    for (const ChangePart& part : parts) {
        m_parts.append({part, &part == &parts.back()});
    }
    m_firstPart.set(toNumber(id), first);
}

std::vector<ColumnStorage*> ChangeTable::columns() {
    return {&m_time,  &m_transaction, &m_container, &m_object,    &m_operation, &m_flags, &m_fault,
            &m_place, &m_redoBytes,   &m_partner,   &m_firstPart, &m_parts,     &m_scn};
}

void ChangeTable::renumber(const LogRenumbering& logs) {
    m_place.rewrite([&](Place& place) { logs.apply(place.log); });
    m_parts.rewrite([&](StoredPart& stored) { logs.apply(stored.part.position.log); });
}

RowRange changesAt(const ChangeTable& changes, Scn scn) {
    const std::uint32_t count = changes.size(); // Once, since the table can be growing.
    const std::uint32_t first =
        partitionPoint(count, [&](std::uint32_t row) { return changes.scn(ChangeId{row}) < scn; });
    return {first, partitionPoint(count - first,
                                  [&](std::uint32_t later) { return changes.scn(ChangeId{first + later}) == scn; })};
}

std::string_view toString(Operation operation) {
    constexpr std::array names{"INSERT",    "UPDATE",   "DELETE",    "DDL",        "SELECT_FOR_UPDATE",
                               "LOB_WRITE", "LOB_TRIM", "LOB_ERASE", "UNSUPPORTED"};
    return names.at(toNumber(operation));
}

} // namespace redoscope
