#pragma once

#include "core/model/index/ChangeSource.h"
#include "core/output/bugreport/Redaction.h"
#include "core/redo/log/Record.h"

#include <array>

namespace redoscope {

class Dictionary;

/// A count of bytes for each ByteContent.
using ContentTally = std::array<std::uint64_t, byteContentCount>;

std::uint64_t bytesWithStatus(const ContentTally& tally, ByteStatus status);

struct ReportedRecord {
    /// The record's address in the original log, and in the report.
    Rba source;
    Rba rba;
    Scn scn{};
    std::uint32_t length = 0;
    std::vector<Opcode> opcodes;
    ContentTally tally{};
    /// Whether it decodes to the same fields, or fails for the same cause. It does not if structure had to be blanked
    /// because it might have been a value.
    bool decodesAlike = true;
};

/// A small log with some records of others, and none of their values, names or login details.
struct BugReport {
    static constexpr std::size_t mostRecords = 5000;
    static constexpr std::size_t mostMegabytes = 8;

    LogLayout layout;
    /// Exactly what is to be saved.
    LabelledBytes file;
    /// The records are in the order of the file.
    std::vector<ReportedRecord> records;
    ContentTally tally{};

    /// Where one of its records lies in the file.
    std::vector<FileRange> fileRanges(const ReportedRecord& record) const {
        return layout.fileRanges({{}, record.rba.block, record.rba.offset}, 0, record.length);
    }
};

/// The positions can come in any order, and more than once. The dictionary gives only the types of the stand-ins.
Result<BugReport> makeBugReport(const ChangeSource& source, std::vector<RecordPosition> positions,
                                const Dictionary& dictionary);

} // namespace redoscope
