#include "ui/views/data/DataOrder.h"

#include "core/base/os/Parallel.h"
#include "core/types/TypedValue.h"

#include <algorithm>

namespace redoscope::ui {
namespace {

/// It holds any VARCHAR2 of the usual kind. Longer values are sorted by their start.
constexpr std::size_t longestSortKey = 4000;

enum class SortRank : std::uint8_t { Value, NotDecoded, Null, NotLogged };

/// The first bytes of the key are kept in place, so that most comparisons touch nothing else.
struct SortEntry {
    std::uint64_t start = 0;
    /// Where the rest is, among the tails of its worker.
    std::uint64_t tail : 48 = 0;
    std::uint64_t worker : 16 = 0;
    std::uint32_t place = 0;
    std::uint16_t length = 0;
    SortRank rank = SortRank::NotLogged;
};

constexpr std::size_t sortStartLength = sizeof SortEntry::start;

/// It is the only way out of std::sort().
struct SortStopped : std::exception {};

std::pair<SortRank, std::string> sortKeyOf(const Cell& cell, const ColumnType& type) {
    if (cell.state != Cell::State::Value) {
        return {cell.isLogged() ? SortRank::Null : SortRank::NotLogged, {}};
    }
    std::string_view text = std::string_view(cell.value.text).substr(0, longestSortKey);
    const auto kind = cell.value.decoded() ? valueKindOf(type) : std::nullopt;
    if (kind == ValueKind::PaddedText) {
        text = text.substr(0, text.find_last_not_of(' ') + 1);
    }
    const auto typed = kind ? TypedValue::parse(text, *kind) : std::nullopt;
    return typed ? std::pair(SortRank::Value, typed->key()) : std::pair(SortRank::NotDecoded, std::string(text));
}

class SortKeys {
public:
    explicit SortKeys(std::size_t count) : m_entries(count), m_tails(workerCount()) {}

    void set(unsigned worker, std::uint32_t place, SortRank rank, std::string_view key) {
        SortEntry& entry = m_entries[place];
        BulkVector<char>& tails = m_tails[worker];
        entry.tail = tails.size() & 0xFFFF'FFFF'FFFFU;
        entry.worker = worker & 0xFFFFU;
        entry.place = place;
        entry.length = static_cast<std::uint16_t>(key.size());
        entry.rank = rank;
        for (std::size_t at = 0; at < sortStartLength; ++at) {
            entry.start = entry.start << 8 | (at < key.size() ? static_cast<std::uint8_t>(key[at]) : 0U);
        }
        key.remove_prefix(std::min(key.size(), sortStartLength));
        tails.insert(tails.end(), key.begin(), key.end());
    }

    BulkVector<std::uint32_t> sort(Qt::SortOrder order, const std::stop_token& stop) {
        std::ranges::sort(m_entries, [&](const SortEntry& left, const SortEntry& right) {
            if (stop.stop_requested()) {
                throw SortStopped();
            }
            if (left.rank != right.rank) {
                return left.rank < right.rank;
            }
            const auto relation = compare(left, right);
            return std::is_eq(relation) ? left.place < right.place
                                        : std::is_lt(relation) == (order == Qt::AscendingOrder);
        });
        BulkVector<std::uint32_t> places(m_entries.size());
        std::ranges::transform(m_entries, places.begin(), &SortEntry::place);
        return places;
    }

private:
    std::strong_ordering compare(const SortEntry& left, const SortEntry& right) const {
        if (left.start != right.start) {
            return left.start <=> right.start;
        }
        return std::min(left.length, right.length) <= sortStartLength ? left.length <=> right.length
                                                                      : tailOf(left) <=> tailOf(right);
    }

    std::string_view tailOf(const SortEntry& entry) const {
        return {m_tails[entry.worker].data() + entry.tail, entry.length - sortStartLength};
    }

    BulkVector<SortEntry> m_entries;
    std::vector<BulkVector<char>> m_tails;
};

} // namespace

BulkVector<std::uint32_t> sortedPlaces(const DataRows& rows, std::size_t column, Qt::SortOrder order,
                                       const std::stop_token& stop) try {
    SortKeys keys(rows.size());
    const ColumnType& type = rows.columns()[column].type;
    rows.visit(
        [&](unsigned worker, std::uint32_t place, DataRow& row) {
            const auto [rank, key] = sortKeyOf(row.cells[column].cell, type);
            keys.set(worker, place, rank, key);
        },
        stop);
    return keys.sort(order, stop);
} catch (const SortStopped&) {
    return {};
}

} // namespace redoscope::ui
