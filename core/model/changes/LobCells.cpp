#include "core/model/changes/LobCells.h"

namespace redoscope {
namespace {

/// The edit, followed by the bytes that it wrote if they are few and the logs have them.
Message describeEditWithBytes(LobReader& lobs, const LobPlan& plan, const LobEdit& edit, const LobLocator& locator) {
    constexpr std::uint32_t longestShown = 2000;
    const bool isShown =
        locator.compression == LobLocator::Compression::None && edit.amount > 0 && edit.amount <= longestShown;
    const auto bytes = isShown ? lobs.editedBytes(plan, edit, locator.bytesPerCharacter) : std::nullopt;
    return joinMessages({describeEdit(edit), bytes ? toHex(*bytes) : ""}, ": ");
}

} // namespace

Cell lobCell(LobReader& lobs, const Change& change, Side side, Bytes stored, const LobLocator& locator,
             const ColumnType& type) {
    const LobPlan plan = lobs.trace(change, side, locator);
    const std::uint64_t length = locator.secureFile ? locator.length : plan.storedLength.value_or(0);
    if (length > largestLobInCell && plan.hasAllPages()) {
        return {.remark = msgN("a LOB of {0} {0|byte|bytes}, too large to show; it can be saved to a file", length),
                .tooLarge = true};
    }
    ByteBuffer content;
    const auto gather = [&](Bytes bytes) { content.insert(content.end(), bytes.begin(), bytes.end()); };
    if (length <= largestLobInCell && lobs.stream(plan, locator, gather)) {
        return {Cell::State::Value, decodeLobValue(stored, content, type)};
    }
    Messages remarks{length > 0 ? msgN("a LOB of {0} {0|byte|bytes}, not all of them in the logs", length)
                                : msg("a LOB whose content is not in the logs")};
    for (const LobEdit& edit : plan.edits) {
        remarks.push_back(describeEditWithBytes(lobs, plan, edit, locator));
    }
    return {.remark = joinMessages(std::move(remarks), "; ")};
}

Message describeLobWork(LobReader& lobs, const Change& change, const ColumnType& type) {
    const Change::LobWork& work = *change.lobWork;
    // No row change gives the locator. Only for a BLOB is it certain how many bytes an offset counts.
    return type.dataType == DataType::Blob
               ? describeEditWithBytes(lobs, lobs.traceEdit(change), work.edit, {.id = work.lob})
               : describeEdit(work.edit);
}

} // namespace redoscope
