#include "core/analysis/statistics/TransactionOrder.h"

#include "core/analysis/filter/FilterSyntax.h"
#include "core/analysis/statistics/TransactionPreset.h"
#include "core/base/Text.h"
#include "core/model/changes/Names.h"

#include <algorithm>
#include <map>

namespace redoscope {
namespace {

/// Gives each transaction one number, so that the sort itself touches neither the index nor any text.
class SortKeys {
public:
    SortKeys(const Index& index, const Dictionary& dictionary) : m_index(index), m_dictionary(dictionary) {}

    std::uint64_t of(std::uint32_t place, OrderKey key) {
        const TransactionEntry entry = m_index.transactions()[m_index.transactions().settled(place)];
        switch (key) {
        case OrderKey::Begin:
            return toNumber(entry.firstScn);
        case OrderKey::Xid:
            return orderOf(entry.xid);
        case OrderKey::Container:
            return toNumber(entry.container);
        case OrderKey::Outcome:
            return numberOf(toString(entry.outcome));
        case OrderKey::User: {
            const std::string& logged = m_index.sessions()[entry.session].user;
            return numberOf(logged.empty() ? userOf(entry, m_index, m_dictionary) : logged);
        }
        case OrderKey::Program:
            return numberOf(m_index.sessions()[entry.session].program);
        case OrderKey::Host:
            return numberOf(m_index.sessions()[entry.session].host);
        case OrderKey::Duration:
            return secondsTaken(entry);
        case OrderKey::Changes:
            return entry.changes;
        case OrderKey::Undone:
            return entry.undone;
        case OrderKey::RedoBytes:
            return entry.redoBytes;
        case OrderKey::Table:
            return numberOf(firstTable(entry));
        case OrderKey::End:
            break;
        }
        return place;
    }

    /// Texts were numbered as they came. This gives the rank of each number; it is empty if the key was no text.
    std::vector<std::uint64_t> ranks() const {
        std::vector<std::uint64_t> result(m_texts.size());
        std::uint64_t rank = 0;
        for (const auto& [text, number] : m_texts) {
            result[number] = rank++;
        }
        return result;
    }

private:
    std::uint64_t numberOf(std::string_view text) {
        return m_texts.try_emplace(toUpper(text), m_texts.size()).first->second;
    }

    std::string firstTable(const TransactionEntry& entry) const {
        if (entry.members.count == 0) {
            return {};
        }
        const ChangeEntry change = m_index.changes()[m_index.transactions().member(entry, 0)];
        return tableName(change, tableOf(change, m_dictionary)).name;
    }

    const Index& m_index;
    const Dictionary& m_dictionary;
    std::map<std::string, std::size_t> m_texts;
};

} // namespace

void sortTransactions(std::vector<std::uint32_t>& places, TransactionOrder order, const Index& index,
                      const Dictionary& dictionary, const std::stop_token& stop) {
    SortKeys keys(index, dictionary);
    std::vector<std::pair<std::uint64_t, std::uint32_t>> keyed;
    keyed.reserve(places.size());
    for (const std::uint32_t place : places) {
        if (stop.stop_requested()) {
            return;
        }
        keyed.emplace_back(keys.of(place, order.key), place);
    }
    const std::vector<std::uint64_t> ranks = keys.ranks();
    for (auto& [key, place] : keyed) {
        key = ranks.empty() ? key : ranks[key];
        key = order.descending ? ~key : key;
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, places.begin(), [](const auto& pair) { return pair.second; });
}

} // namespace redoscope
