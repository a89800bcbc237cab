#include "tests/core/output/bugreport/Reports.h"

#include "core/analysis/filter/RecordWalk.h"
#include "core/synthetic/log/Blocks.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::test {
namespace {

std::string lengthsOf(const RowImage& image) {
    std::string text;
    for (const ColumnData& column : image) {
        text += fmt::format(" {}:{}", column.number, column.bytes.size());
    }
    return text;
}

} // namespace

std::vector<RecordPosition> allRecordsOf(const Catalogue& catalogue) {
    std::vector<RecordPosition> positions;
    walkRecords(catalogue, {}, [&](const LogFile&, const Record& record, RedoTime) {
        positions.push_back(record.position());
        return true;
    });
    return positions;
}

BugReport reportOfAll(const Catalogue& catalogue, const Dictionary& dictionary) {
    auto report = makeBugReport(ChangeSource(catalogue), allRecordsOf(catalogue), dictionary);
    if (!report) {
        throw std::runtime_error(report.error().message());
    }
    return std::move(*report);
}

Catalogue reopenReport(const BugReport& report) {
    return Catalogue::open({memorySource("report", report.file.bytes)});
}

std::vector<std::string> shapeOf(Mined& mined) {
    std::vector<std::string> lines;
    for (std::uint32_t id = 0; id < mined.index().changes().size(); ++id) {
        const Change change = mined.reader().read(ChangeId{id});
        const ChangeEntry& entry = change.entry;
        lines.push_back(fmt::format("SCN {} {} {} object {} flags {} fault {} row {} old{} new{} key{} DDL {}",
                                    toString(entry.scn), toString(entry.time), toString(entry.operation),
                                    toNumber(entry.object), entry.flags.bits(), toNumber(change.fault),
                                    change.rowId ? toString(*change.rowId) : "", lengthsOf(change.before),
                                    lengthsOf(change.after), lengthsOf(change.supplemental), change.ddl.text.size()));
    }
    for (const TransactionEntry& entry : mined.transactions()) {
        lines.push_back(fmt::format("transaction {} {} flags {} changes {} undone {}", toString(entry.xid),
                                    toString(entry.outcome), entry.flags.bits(), entry.changes, entry.undone));
    }
    std::ranges::sort(lines); // Threads that share an SCN have no order.
    return lines;
}

std::string unlikeRecordsOf(const BugReport& report) {
    std::string text;
    for (const ReportedRecord& record : report.records) {
        if (!record.decodesAlike) {
            text += toString(record.source);
            for (const Opcode opcode : record.opcodes) {
                text += ' ' + toString(opcode);
            }
            text += '\n';
        }
    }
    return text;
}

void patchRecord(ByteBuffer& file, const Record& record, Bytes part, Bytes replacement) {
    const LogLayout& layout = record.layout();
    const auto offset = static_cast<std::uint32_t>(part.data() - record.bytes().data());
    for (const FileRange range :
         layout.fileRanges(record.position(), offset, static_cast<std::uint32_t>(replacement.size()))) {
        std::copy_n(replacement.begin(), range.length, &file[range.offset]);
        replacement = replacement.subspan(range.length);
        synthetic::sealBlock({},
                             std::span(file).subspan(range.offset - range.offset % layout.blockSize, layout.blockSize));
    }
}

void forEachRecordOf(const ByteBuffer& file, const std::function<void(const Record&)>& visit) {
    walkRecords(Catalogue::open({memorySource("log", file)}), {}, [&](const LogFile&, const Record& record, RedoTime) {
        visit(record);
        return true;
    });
}

} // namespace redoscope::test
