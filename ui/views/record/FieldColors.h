#pragma once

#include "core/analysis/inspect/FieldTree.h"
#include "ui/shared/hex/HexPages.h"
#include "ui/views/record/ColorLegend.h"

namespace redoscope::ui {

/// Nothing for the roles that have no colour of their own. A vector's colour goes by its place.
std::optional<ColorRole> colorOf(FieldRole role);
/// `place` is among the top nodes of a record.
ColorRole vectorColor(std::size_t place);

/// The coloured ranges, by ascending offsets within the tree.
std::vector<ColoredRange> colorsOf(const FieldTree& tree);

/// What the colours of a record mean, and those of blocks.
std::vector<ColorLegend::Entry> fieldLegend(bool withBlocks);

} // namespace redoscope::ui
