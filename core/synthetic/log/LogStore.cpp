#include "core/synthetic/log/LogStore.h"

#include "core/synthetic/log/Blocks.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::synthetic {
namespace {

/// The blocks behind the redo in an online log that has no set size.
constexpr std::uint32_t spareBlocks = 16;

} // namespace

void LogStore::add(LogHeader header, ByteBuffer blocks) {
    const auto used = static_cast<std::uint32_t>(blocks.size() / m_encoder->layout().blockSize);
    header.onlineBlocks = std::max(m_options->logBlocks.value_or(used + spareBlocks), used) - 1;
    if (m_options->onlineLogs != OnlineLogs::None) {
        overwriteGroup(header, blocks);
    }
    if (header.nextScn != infiniteScn) {
        header.archived = true;
        addFile(fmt::format("synthetic_{}_{}_{}.arc", header.thread, header.sequence, header.incarnation.resetlogsId),
                LogState::Archived, header, std::move(blocks));
    }
}

std::vector<LogFile> LogStore::finish() {
    const int groups = m_options->onlineLogs == OnlineLogs::None ? 0 : m_options->groups * m_options->threads;
    for (int number = 1; number <= groups; ++number) {
        Group& group = m_groups[static_cast<std::uint16_t>(number)];
        const bool current = group.header.sequence != 0 && group.header.nextScn == infiniteScn;
        if (group.header.sequence == 0) {
            group.header.group = static_cast<std::uint16_t>(number);
            group.header.onlineBlocks = m_options->logBlocks.value_or(spareBlocks) - 1;
        }
        if (current || m_options->onlineLogs == OnlineLogs::All) {
            addOnlineLog(std::move(group));
        }
    }
    return std::move(m_files);
}

// An online log is reused without being cleared: what a longer predecessor wrote stays behind the new redo.
void LogStore::overwriteGroup(const LogHeader& header, const ByteBuffer& blocks) {
    Group& group = m_groups[header.group];
    if (group.header.incarnation.resetlogsId != header.incarnation.resetlogsId) {
        group.blocks.clear();
    }
    group.header = header;
    group.blocks.resize(std::max(group.blocks.size(), blocks.size()));
    std::ranges::copy(blocks, group.blocks.begin());
}

void LogStore::addOnlineLog(Group group) {
    fillWithStaleBlocks(group, group.header.onlineBlocks + 1);
    LogState state = group.header.nextScn == infiniteScn ? LogState::Current : LogState::Switched;
    if (group.header.sequence == 0) {
        state = LogState::NeverUsed;
    }
    addFile(fmt::format("synthetic_redo{:02}.log", group.header.group), state, group.header, std::move(group.blocks));
}

// Stands in for the logs before the scenario by repeating this log's blocks under an older sequence. A reader that
// goes on past the end would find the same changes again.
void LogStore::fillWithStaleBlocks(Group& group, std::uint32_t size) const {
    const std::size_t blockSize = m_encoder->layout().blockSize;
    const auto written = std::max(static_cast<std::uint32_t>(group.blocks.size() / blockSize), headerBlocks);
    const bool usedBefore = written > headerBlocks && group.header.sequence > m_options->groups;
    group.blocks.resize(size * blockSize);
    const auto block = [&](std::uint32_t number) {
        return std::span(group.blocks).subspan(number * blockSize, blockSize);
    };
    for (std::uint32_t number = written; number < size; ++number) {
        if (usedBefore) {
            std::ranges::copy(block(number - written + headerBlocks), block(number).begin());
            setBlockAddress(*m_encoder, block(number), number, group.header.sequence - m_options->groups);
        } else {
            writeBlockHeader(*m_encoder, block(number), {.number = number});
        }
        sealBlock(m_encoder->layout(), block(number));
    }
}

void LogStore::addFile(std::string name, LogState state, const LogHeader& header, ByteBuffer blocks) {
    writeLogHeader(*m_encoder, header, blocks);
    if (m_folder != nullptr) {
        m_folder->write(name, asText(blocks));
        blocks = ByteBuffer();
    }
    m_files.push_back({std::move(name), std::move(blocks), state, header.incarnation.resetlogsId, header.thread,
                       header.group, header.sequence, header.firstScn, header.nextScn});
}

} // namespace redoscope::synthetic
