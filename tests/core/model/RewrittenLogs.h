#pragma once

#include "core/analysis/filter/RecordWalk.h"
#include "core/redo/vectors/Opcodes.h"
#include "core/synthetic/log/LogImage.h"
#include "core/synthetic/log/LogStore.h"
#include "tests/core/output/script/Scripted.h"

#include <algorithm>

namespace redoscope::test {

/// A record of a synthetic log in the default layout, to be edited and written again.
struct LooseRecord {
    Scn scn{};
    std::uint16_t subScn = 0;
    std::uint16_t thread = 1;
    ByteBuffer vectors;
    /// With the offset of each vector.
    std::vector<std::pair<Opcode, std::size_t>> opcodes;

    bool has(VectorKind kind) const {
        return std::ranges::any_of(opcodes, [kind](const auto& vector) { return vectorKind(vector.first) == kind; });
    }
    bool isRollback() const { return has(VectorKind::UndoApplied); }
};

inline std::vector<LooseRecord> looseRecordsOf(const synthetic::SyntheticLogs& logs) {
    std::vector<LooseRecord> records;
    walkRecords(catalogueOf(logs.files), {}, [&](const LogFile& log, const Record& record, RedoTime) {
        const Bytes vectors = record.bytes().subspan(record.headerSize());
        LooseRecord& loose =
            records.emplace_back(LooseRecord{record.scn(), record.subScn(), log.header.thread, toBuffer(vectors)});
        for (const Vector& vector : record.vectors()) {
            loose.opcodes.emplace_back(vector.opcode, vector.bytes.data() - vectors.data());
        }
        return true;
    });
    return records;
}

/// Replaces the logs by one for each thread. Each record gets an LWN of its own, so that they are read in this order.
inline synthetic::SyntheticLogs withRecords(synthetic::SyntheticLogs logs, const std::vector<LooseRecord>& records) {
    const synthetic::DatabaseOptions options;
    synthetic::Encoder encoder(options.layout, 1);
    synthetic::LogStore store(encoder, options, nullptr);
    const RedoTime time = catalogueOf(logs.files).logs().front().header.firstTime;
    const auto [first, last] = std::ranges::minmax_element(records, {}, &LooseRecord::scn);
    const std::uint16_t threads = std::ranges::max_element(records, {}, &LooseRecord::thread)->thread;
    for (std::uint16_t thread = 1; thread <= threads; ++thread) {
        synthetic::LogImage image(encoder, 1);
        for (const LooseRecord& record : records) {
            if (record.thread == thread) {
                image.append(
                    {{{.scn = record.scn, .subScn = record.subScn, .size = record.vectors.size()}}, record.vectors},
                    time);
            }
        }
        const synthetic::LogHeader header{
            .incarnation = {options.name, logs.schema.database.dbid, 1, options.resetlogsId, Scn{1}},
            .thread = thread,
            .group = thread,
            .sequence = 1,
            .firstScn = first->scn,
            .firstTime = time,
            .nextScn = Scn{toNumber(last->scn) + 1},
            .nextTime = time,
            .endBlock = image.blocks()};
        store.add(header, image.finish());
    }
    logs.files = store.finish();
    return logs;
}

} // namespace redoscope::test
