#include "core/output/bugreport/DecodedItems.h"

#include "core/output/bugreport/AllowList.h"

#include <algorithm>

namespace redoscope {
namespace {

std::string_view withoutRemark(MessageId id) {
    const std::string_view label = id.english();
    return label.substr(0, label.find(" ("));
}

bool liesWithin(Bytes part, Bytes whole) {
    return !part.empty() && !whole.empty() && part.data() >= whole.data() &&
           part.data() + part.size() <= whole.data() + whole.size();
}

} // namespace

Bytes DecodedItems::structureNamed(std::string_view label) const {
    const auto found = std::ranges::find(m_structures, label, &Item::label);
    return found != m_structures.end() ? found->bytes : Bytes{};
}

Bytes DecodedItems::itemNamed(std::string_view label) const {
    const auto found = std::ranges::find(m_items, label, &Item::label);
    return found != m_items.end() ? found->bytes : Bytes{};
}

std::string_view DecodedItems::structureAt(Bytes field) const {
    const auto found =
        std::ranges::find_if(m_structures, [&](const Item& one) { return liesWithin(one.bytes, field); });
    return found != m_structures.end() ? found->label : std::string_view();
}

void DecodedItems::keep(Redaction& out, std::initializer_list<std::string_view> structures) const {
    for (const Item& one : m_items) {
        if (std::ranges::count(structures, one.structure) > 0 && isAllowedItem(one.structure, one.label)) {
            out.keep(one.bytes);
        }
    }
}

void DecodedItems::keepWithin(Redaction& out, Bytes field) const {
    for (const Item& one : m_items) {
        if (liesWithin(one.bytes, field) && isAllowedItem(one.structure, one.label)) {
            out.keep(one.bytes);
        }
    }
}

void DecodedItems::redactByAllowList(Redaction& out) const {
    for (const Item& one : m_items) {
        if (isAllowedItem(one.structure, one.label)) {
            out.keep(one.bytes);
        } else if (const auto content = one.structure.empty() ? overwrittenAs(one.label) : std::nullopt) {
            out.fill(one.bytes, standInLetter, *content);
        }
    }
}

void DecodedItems::structure(MessageId label, Bytes bytes) {
    m_structures.push_back({{}, withoutRemark(label), bytes});
}

void DecodedItems::item(MessageId label, Bytes bytes, Message /*value*/) {
    // A decoder can come back to a structure after it has read others.
    const auto holder = std::find_if(m_structures.rbegin(), m_structures.rend(),
                                     [&](const Item& one) { return liesWithin(bytes, one.bytes); });
    m_items.push_back({holder != m_structures.rend() ? holder->label : "", withoutRemark(label), bytes});
}

void DecodedItems::field(MessageId label, Bytes bytes, Message /*value*/) {
    m_items.push_back({{}, withoutRemark(label), bytes});
}

} // namespace redoscope
