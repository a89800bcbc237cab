#include "core/model/changes/PiecedImage.h"

#include <algorithm>

namespace redoscope {
namespace {

using Fragment = PiecedImage::Fragment;
using Keep = PiecedImage::Keep;

/// The fragments of one column, in log order, as one value. The result is not whole if an end of it is not logged.
Fragment joinFragments(std::span<Fragment> fragments, Keep keep) {
    const auto isWhole = [](const Fragment& part) { return part.begins && part.ends; };
    if (std::ranges::any_of(fragments, isWhole)) { // A piece that is first updated and then moved is logged twice.
        return std::move(keep == Keep::Oldest ? *std::ranges::find_if(fragments, isWhole)
                                              : *std::find_if(fragments.rbegin(), fragments.rend(), isWhole));
    }
    if (!fragments.front().begins && fragments.back().begins) { // New pieces are logged from the last to the first.
        std::ranges::reverse(fragments);
    }
    Fragment joined = std::move(fragments.front());
    for (const Fragment& part : fragments.subspan(1)) {
        joined.begins = joined.begins && !joined.ends && !part.begins;
        joined.ends = part.ends;
        joined.bytes.insert(joined.bytes.end(), part.bytes.begin(), part.bytes.end());
    }
    return joined;
}

} // namespace

void PiecedImage::addWhole(std::span<const ColumnBytes> columns) {
    for (const ColumnBytes& column : columns) {
        fragments.push_back({.number = column.position, .bytes = toBuffer(column.value)});
    }
}

bool PiecedImage::numberColumns() {
    for (bool progress = pieces.size() > 1; progress;) {
        progress = false;
        for (auto& follower : pieces) {
            const auto leads = [&](const auto& other) { return other.shift && other.piece.next == follower.address; };
            const auto leader = follower.shift ? pieces.end() : std::ranges::find_if(pieces, leads);
            if (leader != pieces.end()) {
                const int shared = leader->piece.flags.has(RowFlag::ContinuesInNext) ? 1 : 0;
                follower.shift = *leader->shift + leader->piece.storedColumns - shared;
                progress = true;
            }
        }
    }
    for (const auto& piece : pieces) {
        for (std::size_t i = piece.firstFragment; i < piece.endFragment; ++i) {
            int& number = fragments[i].number;
            number = piece.shift ? number + *piece.shift : 0;
        }
    }
    return std::erase_if(fragments, [](const Fragment& part) { return part.number < 1 || part.number > 0xFFFF; }) == 0;
}

int PiecedImage::lastStoredColumn() const {
    int last = 0;
    for (const Part& part : pieces) {
        last = std::max(last, lastColumnOf(part.piece, part.shift));
    }
    return last;
}

RowImage PiecedImage::joinColumns(Keep keep, RowImage& partial) {
    if (!std::ranges::is_sorted(fragments, {}, &Fragment::number)) {
        std::ranges::stable_sort(fragments, {}, &Fragment::number);
    }
    RowImage columns;
    columns.reserve(fragments.size());
    for (auto first = fragments.begin(); first != fragments.end();) {
        const auto end =
            std::find_if(first, fragments.end(), [&](const Fragment& part) { return part.number != first->number; });
        Fragment value = joinFragments({first, end}, keep);
        (value.begins && value.ends ? columns : partial)
            .push_back({static_cast<ColumnNumber>(value.number), std::move(value.bytes)});
        first = end;
    }
    pieces.clear();
    fragments.clear();
    return columns;
}

} // namespace redoscope
