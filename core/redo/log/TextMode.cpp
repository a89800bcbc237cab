#include "core/redo/log/TextMode.h"

#include "core/redo/log/Block.h"

#include <algorithm>

namespace redoscope {
namespace {

std::size_t countCrLf(std::string_view text) {
    std::size_t count = 0;
    for (auto at = text.find("\r\n"); at != std::string_view::npos; at = text.find("\r\n", at + 2)) {
        ++count;
    }
    return count;
}

/// How long the block at the front has become, judging by the nearest start of another; 0 if there is none.
std::size_t lengthOfCopiedBlock(std::string_view rest, std::size_t blockSize, std::string_view opening) {
    const auto endsAt = [&](std::size_t length) {
        return length == rest.size() || (length < rest.size() && rest.substr(length).starts_with(opening));
    };
    for (std::size_t change = 0; change < blockSize / 2; ++change) {
        for (const std::size_t length : {blockSize + change, blockSize - change}) {
            if (endsAt(length)) {
                return length;
            }
        }
    }
    return 0;
}

/// Whether a block that has shrunk passes its checksum once carriage returns are put back.
bool lacksOnlyReturns(std::string_view block, std::size_t blockSize) {
    const auto isSound = [&](const std::string& restored) {
        return restored.size() == blockSize && hasChecksum(asBytes(restored)) && checksumAcceptable(asBytes(restored));
    };
    std::string beforeAll(block);
    for (auto at = block.rfind('\n'); at != std::string_view::npos; at = block.substr(0, at).rfind('\n')) {
        if (isSound(std::string(block).insert(at, 1, '\r'))) {
            return true;
        }
        beforeAll.insert(at, 1, '\r');
    }
    return isSound(beforeAll);
}

} // namespace

bool hasLineEndsOfText(Bytes packed) {
    constexpr std::size_t pairsByChance = 2;
    constexpr std::size_t feedsByChance = 24;
    const std::string_view text = asText(packed);
    const auto feeds = static_cast<std::size_t>(std::ranges::count(text, '\n'));
    return (feeds > pairsByChance && countCrLf(text) == feeds) ||
           (feeds > feedsByChance && text.find('\r') == std::string_view::npos);
}

bool wasCopiedAsText(Bytes start) {
    if (start.size() < 2 || start[0] != 0 || !isRedoSizeCode(start[1])) {
        return false;
    }
    const std::string_view text = asText(start);
    const std::string opening{'\1', text[1]};
    const auto* size = std::ranges::find_if(
        redoBlockSizes, [&](std::uint32_t candidate) { return lengthOfCopiedBlock(text, candidate, opening) != 0; });
    if (size == redoBlockSizes.end()) {
        return false;
    }
    // Redo is full of line feeds that follow no carriage return, and has some that do.
    const std::size_t pairs = countCrLf(text);
    const bool allPaired = pairs == static_cast<std::size_t>(std::ranges::count(text, '\n'));
    constexpr int shrunkByChance = 2;
    int shrunk = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view block = rest.substr(0, lengthOfCopiedBlock(rest, *size, opening));
        rest.remove_prefix(block.size());
        if (block.empty()) {
            return false;
        }
        if (block.size() > *size && allPaired && countCrLf(block) >= block.size() - *size) {
            return true;
        }
        // Some clients drop every carriage return, and then no checksum can be tried.
        if (block.size() < *size && (lacksOnlyReturns(block, *size) || (pairs == 0 && ++shrunk > shrunkByChance))) {
            return true;
        }
    }
    return false;
}

} // namespace redoscope
