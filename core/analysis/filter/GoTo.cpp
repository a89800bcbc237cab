#include "core/analysis/filter/GoTo.h"

#include "core/base/Identifiers.h"
#include "core/base/Text.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/index/ChangeTable.h"
#include "core/redo/log/RecordFetcher.h"
#include "core/types/TimeLiteral.h"

#include <algorithm>

namespace redoscope {
namespace {

/// Returns the seconds since midnight.
std::optional<std::uint32_t> parseTimeOfDay(std::string_view text) {
    const auto time = parseRedoTime("1988-01-01 " + std::string(text.find(':') == 1 ? "0" : "") + std::string(text));
    return time && !text.empty() ? std::optional(toNumber(*time)) : std::nullopt;
}

Place firstSelected(const Inquiry& inquiry, std::uint32_t from, const std::function<bool(ChangeId)>& fits) {
    ChangeReader reader(inquiry.index, inquiry.dictionary);
    for (std::uint32_t row = from; row < inquiry.index.changes().size() && !inquiry.stop.stop_requested(); ++row) {
        if (fits(ChangeId{row}) && isSelected(ChangeId{row}, inquiry.selection, reader)) {
            return ChangeId{row};
        }
    }
    return {};
}

Place atScn(const Inquiry& inquiry, Scn scn) {
    return firstSelected(inquiry, changesAt(inquiry.index.changes(), scn).first, [](ChangeId) { return true; });
}

Place atTime(const Inquiry& inquiry, std::string_view text) {
    constexpr std::uint32_t day = 24 * 60 * 60;
    const ChangeTable& changes = inquiry.index.changes();
    std::optional<RedoTime> time = parseRedoTime(text);
    if (!time && changes.size() > 0) {
        // To the minute, so that 06:00 finds logs that begin at 06:00:05.
        const std::uint32_t first = toNumber(changes.time(ChangeId{0})) / 60 * 60;
        const std::uint32_t sameDay = first / day * day + *parseTimeOfDay(text);
        const bool spansDays = toNumber(changes.time(ChangeId{changes.size() - 1})) >= sameDay + day;
        time = RedoTime{sameDay < first && spansDays ? sameDay + day : sameDay};
    }
    return firstSelected(inquiry, 0, [&](ChangeId id) { return changes.time(id) >= time; });
}

Place withXid(const Inquiry& inquiry, std::string_view text) {
    const Xid xid = *parseXid(text);
    const TransactionTable& transactions = inquiry.index.transactions();
    for (std::uint32_t number = 0; number < transactions.size(); ++number) {
        if (transactions[TransactionId{number}].xid == xid) {
            return TransactionId{number};
        }
    }
    // Sixteen decimal digits can be either.
    const auto scn = parseScn(text);
    return scn && !text.starts_with('0') ? atScn(inquiry, *scn) : Place{};
}

Place atRba(const Inquiry& inquiry, Rba rba) {
    const Catalogue& catalogue = inquiry.index.catalogue();
    const ChangeTable& changes = inquiry.index.changes();
    RecordFetcher fetcher;
    StoredRecord stored;
    for (const LogFile& log : catalogue.logs()) {
        const RecordPosition position{log.id, rba.block, rba.offset};
        if (!inquiry.index.has(Capability::Records) || catalogue.role(log.id) != LogRole::Read ||
            log.header.sequence != rba.sequence || !fetcher.fetch(log, position, stored) || !stored.sound) {
            continue;
        }
        const RowRange rows = changesAt(changes, stored.record.scn());
        for (std::uint32_t row = rows.first; row < rows.first + rows.count; ++row) {
            if (changes[ChangeId{row}].position == position && !changes.flags(ChangeId{row}).has(ChangeFlag::Folded)) {
                return ChangeId{row};
            }
        }
        return position;
    }
    return {};
}

Place withRowId(const Inquiry& inquiry, const RowId& rowId) {
    const std::vector<ChangeId> found = findChanges(inquiry, [&](ChangeReader& reader, ChangeId id) {
        return isSelected(id, {}, reader) && reader.read(id).rowId == rowId;
    });
    return found.empty() ? Place{} : found.back();
}

} // namespace

std::optional<PlaceKind> kindOfPlace(std::string_view text) {
    text = trim(text);
    // A dump writes both as three hex numbers, but only an RBA has eight digits in the middle.
    const std::vector<std::string_view> parts = split(text, '.');
    if (parts.size() == 3 && parts[1].size() > 4 && parseRba(text)) {
        return PlaceKind::Rba;
    }
    if (parseXid(text)) {
        return PlaceKind::Xid;
    }
    if (parseRba(text)) {
        return PlaceKind::Rba;
    }
    if (parseScn(text)) {
        return PlaceKind::Scn;
    }
    if (parseRedoTime(text) || parseTimeOfDay(text)) {
        return PlaceKind::Time;
    }
    return parseRowId(text) ? std::optional(PlaceKind::RowId) : std::nullopt;
}

Place findPlace(const Inquiry& inquiry, std::string_view text) {
    text = trim(text);
    const auto kind = kindOfPlace(text);
    if (!kind) {
        return {};
    }
    switch (*kind) {
    case PlaceKind::Scn:
        return atScn(inquiry, *parseScn(text));
    case PlaceKind::Time:
        return atTime(inquiry, text);
    case PlaceKind::Xid: {
        // An RBA without its leading zeros reads as an XID too.
        const Place transaction = withXid(inquiry, text);
        const auto rba = parseRba(text);
        return transaction == Place{} && rba ? atRba(inquiry, *rba) : transaction;
    }
    case PlaceKind::Rba:
        return atRba(inquiry, *parseRba(text));
    case PlaceKind::RowId:
        break;
    }
    return withRowId(inquiry, *parseRowId(text));
}

} // namespace redoscope
