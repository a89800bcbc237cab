#include "core/model/import/StandInLogs.h"

#include <algorithm>
#include <utility>

namespace redoscope {

StandInLogs standInsFor(const ViewRows& view, const std::shared_ptr<const ByteSource>& file) {
    struct Progress {
        LogId id{};
        std::uint64_t textSize = 0;
        std::optional<RedoTime> time;
    };
    const auto keyOf = [](const ViewRow& row) { return std::pair(row.thread, row.rba.sequence); };
    std::map<std::pair<std::uint16_t, std::uint32_t>, Progress> logs;
    for (const ViewRow& row : view.rows) {
        logs.try_emplace(keyOf(row));
    }
    StandInLogs standIns;
    for (auto& [key, progress] : logs) {
        progress.id = static_cast<LogId>(standIns.logs.size());
        standIns.logs.push_back(
            {.id = progress.id, .source = file, .header = {.thread = key.first, .sequence = key.second}});
    }

    standIns.positions.reserve(view.rows.size());
    for (const ViewRow& row : view.rows) {
        Progress& progress = logs[keyOf(row)];
        LogFile& log = standIns.logs[toNumber(progress.id)];
        RecordPosition position{log.id, row.rba.block, row.rba.offset};
        if (!view.has(ExportField::RbaBlock) && row.rba.block == 0) {
            position.block = firstRedoBlock + static_cast<std::uint32_t>(progress.textSize / log.layout.blockSize);
            position.offset = static_cast<std::uint16_t>(progress.textSize % log.layout.blockSize);
            progress.textSize += row.redo.size() + 1;
        }
        standIns.positions.push_back(position);

        const RedoTime time = row.time.value_or(RedoTime{});
        if (!progress.time) {
            log.header.firstScn = row.scn;
            log.header.firstTime = time;
        }
        if (std::exchange(progress.time, time) != time) {
            standIns.clock.push_back({row.scn, time, log.id, std::max(position.block, log.endBlock - 1)});
        }
        log.header.nextScn = Scn{toNumber(row.scn) + 1};
        log.header.nextTime = std::max(time, log.header.nextTime.value_or(time));
        log.endBlock = std::max(log.endBlock, position.block + 1);
    }
    return standIns;
}

} // namespace redoscope
