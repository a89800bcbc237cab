#include "ui/views/record/FieldColors.h"

#include <QCoreApplication>

namespace redoscope::ui {
namespace {

constexpr float faint = 0.06F;
constexpr float strong = 0.3F;

struct FieldColors {
    Q_DECLARE_TR_FUNCTIONS(FieldColors)
};

/// The header and the values stand out, and the rest is faintly in the vector's colour.
void addVector(const FieldNode& vector, ColorRole own, std::vector<ColoredRange>& colors) {
    std::uint64_t done = vector.offset;
    const auto fillUpTo = [&](std::uint64_t end) {
        if (done < end) {
            colors.push_back({{done, end - done}, own, faint});
        }
    };
    for (const FieldNode& field : vector.children) {
        const auto role = colorOf(field.role);
        if (field.length == 0 || field.offset < done || (!role && field.role != FieldRole::VectorHeader)) {
            continue;
        }
        const std::uint64_t end = std::uint64_t{field.offset} + field.length;
        if (role) {
            fillUpTo(field.offset);
            colors.push_back({{field.offset, field.length}, *role, strong, field.role == FieldRole::Supplemental});
        } else {
            colors.push_back({.range = {done, end - done}, .color = own, .ruledAtStart = done == vector.offset});
        }
        done = end;
    }
    fillUpTo(std::uint64_t{vector.offset} + vector.length);
}

} // namespace

std::optional<ColorRole> colorOf(FieldRole role) {
    switch (role) {
    case FieldRole::OldValue:
        return ColorRole::OldValue;
    case FieldRole::NewValue:
        return ColorRole::NewValue;
    case FieldRole::Supplemental:
        return ColorRole::Supplemental;
    case FieldRole::RecordHeader:
        return ColorRole::Header;
    case FieldRole::BlockHeader:
        return ColorRole::BlockHeader;
    case FieldRole::Damaged:
        return ColorRole::Error;
    default:
        return std::nullopt;
    }
}

ColorRole vectorColor(std::size_t place) {
    return place % 2 == 1 ? ColorRole::OddVector : ColorRole::EvenVector;
}

std::vector<ColoredRange> colorsOf(const FieldTree& tree) {
    std::vector<ColoredRange> colors;
    for (std::size_t place = 0; place < tree.nodes.size(); ++place) {
        const FieldNode& node = tree.nodes[place];
        if (node.role == FieldRole::Vector) {
            addVector(node, vectorColor(place), colors);
        } else if (const auto role = colorOf(node.role); role && node.length > 0) {
            colors.push_back({.range = {node.offset, node.length},
                              .color = *role,
                              .strength = node.role == FieldRole::Damaged ? 2 * faint : strong,
                              .ruledAtStart = node.role == FieldRole::RecordHeader});
        }
    }
    return colors;
}

std::vector<ColorLegend::Entry> fieldLegend(bool withBlocks) {
    std::vector<ColorLegend::Entry> entries{
        {{ColorRole::Header}, FieldColors::tr("Record"), FieldColors::tr("The header of a record")},
        {{ColorRole::OddVector, ColorRole::EvenVector},
         FieldColors::tr("Vectors"),
         FieldColors::tr("The vectors of a record take these colours in turn; their headers are stronger")},
        {{ColorRole::OldValue}, FieldColors::tr("Undo"), FieldColors::tr("Old column values")},
        {{ColorRole::NewValue}, FieldColors::tr("Redo"), FieldColors::tr("New column values")},
        {{ColorRole::Supplemental},
         FieldColors::tr("Supplemental"),
         FieldColors::tr("Columns that supplemental logging has added"),
         true}};
    if (withBlocks) {
        entries.insert(entries.begin(),
                       {{ColorRole::BlockHeader}, FieldColors::tr("Block"), FieldColors::tr("The header of a block")});
        entries.push_back(
            {{ColorRole::Error}, FieldColors::tr("Damage"), FieldColors::tr("A block that cannot be trusted")});
    }
    return entries;
}

} // namespace redoscope::ui
