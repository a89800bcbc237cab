#include "core/output/bugreport/DecodedItems.h"

#include "core/output/bugreport/AllowList.h"

#include <algorithm>

namespace redoscope {
namespace {

std::string_view withoutRemark(std::string_view label) {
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

void DecodedItems::overwrite(Redaction& out, std::initializer_list<std::string_view> labels,
                             ByteContent content) const {
    for (const Item& one : m_items) {
        if (std::ranges::count(labels, one.label) > 0) {
            out.fill(one.bytes, standInLetter, content);
        }
    }
}

void DecodedItems::structure(const char* label, Bytes bytes) {
    m_structures.push_back({{}, withoutRemark(label), bytes});
}

void DecodedItems::item(const char* label, Bytes bytes, std::string /*value*/) {
    // A decoder can come back to a structure after it has read others.
    const auto holder = std::find_if(m_structures.rbegin(), m_structures.rend(),
                                     [&](const Item& one) { return liesWithin(bytes, one.bytes); });
    m_items.push_back({holder != m_structures.rend() ? holder->label : "", withoutRemark(label), bytes});
}

void DecodedItems::field(const char* label, Bytes bytes, std::string /*value*/) {
    m_items.push_back({{}, withoutRemark(label), bytes});
}

} // namespace redoscope
