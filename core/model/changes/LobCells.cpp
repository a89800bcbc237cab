#include "core/model/changes/LobCells.h"

#include "core/base/Text.h"

#include <fmt/core.h>

namespace redoscope {
namespace {

std::string editedText(LobReader& lobs, const LobPlan& plan, const LobEdit& edit, const LobLocator& locator) {
    constexpr std::uint32_t longestShown = 2000;
    if (locator.compression != LobLocator::Compression::None || edit.amount == 0 || edit.amount > longestShown) {
        return {};
    }
    const auto bytes = lobs.editedBytes(plan, edit, locator.bytesPerCharacter);
    return bytes ? ": " + toHex(*bytes) : "";
}

} // namespace

Cell lobCell(LobReader& lobs, const Change& change, Side side, Bytes stored, const LobLocator& locator,
             const ColumnType& type) {
    const LobPlan plan = lobs.trace(change, side, locator);
    const std::uint64_t length = locator.secureFile ? locator.length : plan.storedLength.value_or(0);
    if (length > largestLobInCell && plan.hasAllPages()) {
        return {.remark = fmt::format("a LOB of {} bytes, too large to show; it can be saved to a file", length),
                .tooLarge = true};
    }
    ByteBuffer content;
    const auto gather = [&](Bytes bytes) { content.insert(content.end(), bytes.begin(), bytes.end()); };
    if (length <= largestLobInCell && lobs.stream(plan, locator, gather)) {
        return {Cell::State::Value, decodeLobValue(stored, content, type)};
    }

    std::vector<std::string> remarks{length > 0 ? fmt::format("a LOB of {} bytes, not all of them in the logs", length)
                                                : "a LOB whose content is not in the logs"};
    for (const LobEdit& edit : plan.edits) {
        remarks.push_back(describeEdit(edit) + editedText(lobs, plan, edit, locator));
    }
    return {.remark = join(remarks, "; ")};
}

std::string describeLobWork(LobReader& lobs, const Change& change, const ColumnType& type) {
    const Change::LobWork& work = *change.lobWork;
    // No row change gives the locator. Only for a BLOB is it certain how many bytes an offset counts.
    if (type.dataType != DataType::Blob) {
        return describeEdit(work.edit);
    }
    return describeEdit(work.edit) + editedText(lobs, lobs.traceEdit(change), work.edit, {.id = work.lob});
}

} // namespace redoscope
