#pragma once

#include "core/redo/log/LogFile.h"
#include "core/synthetic/SyntheticLogs.h"
#include "tests/support/TestFiles.h"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <fstream>
#include <map>

namespace redoscope::test {

/// Plays archived synthetic logs into a folder as a running database would: a few blocks at a time into two online logs
/// that are reused, each of which is then archived in two halves.
class LiveLogs {
public:
    LiveLogs(const synthetic::SyntheticLogs& logs, std::string folder) : m_folder(std::move(folder)) {
        for (const synthetic::LogFile& file : logs.files) {
            m_threads[file.thread].logs.push_back(file);
            m_onlineSize = std::max(m_onlineSize, file.bytes.size() + spareBytes);
        }
    }

    bool archives = true;

    bool isOver() const {
        return std::ranges::all_of(m_threads, [](const auto& thread) { return thread.second.logs.empty(); });
    }

    /// One step in each thread.
    void advance(std::size_t blocks) {
        for (auto& [number, thread] : m_threads) {
            if (!thread.logs.empty()) {
                advance(thread, blocks);
            }
        }
    }

    /// For one thread. The log stays open.
    void writeRestOfLog() {
        for (const Thread& thread = m_threads.begin()->second; thread.stage != Stage::Full;) {
            advance(1'000'000);
        }
    }

    /// For one thread. The next log is not opened yet.
    void finishLog() {
        const Thread& thread = m_threads.begin()->second;
        for (const std::size_t left = thread.logs.size(); thread.logs.size() == left;) {
            advance(1'000'000);
        }
    }

    /// In place, and creating the file if need be.
    static void writeAt(const std::string& path, std::size_t offset, Bytes bytes) {
        std::ofstream(path, std::ios::app).close();
        std::fstream file(path, std::ios::in | std::ios::out | std::ios::binary);
        file.seekp(static_cast<std::streamoff>(offset)) << asText(bytes);
    }

private:
    static constexpr std::size_t spareBytes = 16384;

    enum class Stage : std::uint8_t { Unopened, Writing, Full, Closed, HalfArchived };

    struct Thread {
        std::deque<synthetic::LogFile> logs;
        Stage stage = Stage::Unopened;
        std::size_t written = 0;
    };

    void advance(Thread& thread, std::size_t blocks) {
        const synthetic::LogFile& file = thread.logs.front();
        const Bytes bytes = file.bytes;
        Problems ignored;
        const LogLayout layout = openLog(memorySource(file.name, file.bytes), ignored).value().layout;
        const std::string online =
            m_folder + "/redo" + std::to_string(file.thread) + '_' + std::to_string(file.sequence % 2) + ".log";
        const std::string archived = m_folder + '/' + file.name;
        switch (thread.stage) {
        case Stage::Unopened:
            writeAt(online, m_onlineSize - 1, ByteBuffer(1));
            writeAt(online, 0, onlineHeaders(bytes, layout, true));
            thread.written = std::size_t{firstRedoBlock} * layout.blockSize;
            thread.stage = Stage::Writing;
            break;
        case Stage::Writing: {
            const Bytes part =
                bytes.subspan(thread.written, std::min(blocks * layout.blockSize, bytes.size() - thread.written));
            writeAt(online, thread.written, part);
            thread.written += part.size();
            thread.stage = thread.written == bytes.size() ? Stage::Full : Stage::Writing;
            break;
        }
        case Stage::Full:
            writeAt(online, 0, onlineHeaders(bytes, layout, false));
            thread.stage = Stage::Closed;
            break;
        case Stage::Closed:
            if (archives) {
                writeAt(archived, 0, bytes.first(bytes.size() / 2));
            }
            thread.stage = Stage::HalfArchived;
            break;
        case Stage::HalfArchived:
            if (archives) {
                writeAt(archived, bytes.size() / 2, bytes.subspan(bytes.size() / 2));
            }
            thread.stage = Stage::Unopened;
            thread.logs.pop_front();
            break;
        }
    }

    /// A checksum of 0 is not checked.
    ByteBuffer onlineHeaders(Bytes log, const LogLayout& layout, bool open) const {
        const Bytes original = log.first(std::size_t{firstRedoBlock} * layout.blockSize);
        ByteBuffer headers(original.begin(), original.end());
        const auto fill = [&](std::size_t offset, std::size_t size, std::uint8_t byte) {
            std::ranges::fill(std::span(headers).subspan(offset, size), byte);
        };
        const std::size_t blockCount = m_onlineSize / layout.blockSize - 1;
        for (std::size_t byte = 0; byte < 4; ++byte) {
            fill(24 + (layout.byteOrder == ByteOrder::Little ? byte : 3 - byte), 1,
                 static_cast<std::uint8_t>(blockCount >> (8 * byte)));
        }
        fill(16, 2, 0);
        if (open) {
            const std::size_t second = layout.blockSize;
            fill(second + 14, 2, 0);
            fill(second + 156, 4, 0xFF);
            fill(second + 192, 8, 0xFF);
        }
        return headers;
    }

    std::string m_folder;
    std::size_t m_onlineSize = 0;
    std::map<std::uint16_t, Thread> m_threads;
};

} // namespace redoscope::test
