#include "core/output/bugreport/BugReport.h"

#include "core/output/bugreport/BugReportProblems.h"
#include "core/output/bugreport/ChosenRecords.h"
#include "core/output/bugreport/RecordOutline.h"
#include "core/output/bugreport/RecordRedactor.h"
#include "core/output/bugreport/ReportLog.h"

#include <algorithm>

namespace redoscope {
namespace {

ContentTally tallyOf(const LabelledBytes& labelled) {
    ContentTally tally{};
    for (const ByteContent content : labelled.contents) {
        ++tally[toNumber(content)];
    }
    return tally;
}

bool sharesLayout(const LogLayout& one, const LogLayout& other) {
    return one.version == other.version && one.byteOrder == other.byteOrder && one.blockSize == other.blockSize &&
           one.legacy == other.legacy;
}

/// As the index takes them. The report has one thread and one strand, so there this is also the order of the file.
std::vector<const ChosenRecord*> inOrderOfEffect(const std::deque<ChosenRecord>& chosen) {
    struct Keyed {
        std::tuple<Scn, std::uint16_t, std::uint16_t> key;
        const ChosenRecord* record;
    };
    std::vector<Keyed> keyed;
    for (const ChosenRecord& one : chosen) {
        const Record& record = one.stored.record;
        Keyed next{{record.scn(), one.log->header.thread, record.layout().legacy ? 0 : record.subScn()}, &one};
        if (record.vectors().empty()) { // Filler has no SCN, and stays behind the record before it.
            next.key = keyed.empty() ? decltype(next.key)() : keyed.back().key;
        }
        keyed.push_back(next);
    }
    std::ranges::stable_sort(keyed, {}, &Keyed::key);
    std::vector<const ChosenRecord*> ordered(keyed.size());
    std::ranges::transform(keyed, ordered.begin(), &Keyed::record);
    return ordered;
}

ReportedRecord describeRedacted(const ChosenRecord& chosen, const LabelledBytes& redacted) {
    const Record& original = chosen.stored.record;
    Record copy;
    copy.frame(redacted.bytes, original.position(), original.layout());
    ReportedRecord reported{.source = chosen.log->rba(original.position()),
                            .scn = copy.scn(),
                            .length = static_cast<std::uint32_t>(redacted.bytes.size()),
                            .tally = tallyOf(redacted),
                            .decodesAlike = outlineOf(copy, *chosen.log) == outlineOf(original, *chosen.log)};
    for (const Vector& vector : copy.vectors()) {
        reported.opcodes.push_back(vector.opcode);
    }
    if (copy.lwn()) { // The report has writes of its own.
        constexpr std::uint32_t writeHeaderSize = Record::headerSizeWithLwn - 24;
        reported.tally[toNumber(ByteContent::Unknown)] -= writeHeaderSize;
        reported.tally[toNumber(ByteContent::Framing)] += writeHeaderSize;
    }
    return reported;
}

} // namespace

std::uint64_t bytesWithStatus(const ContentTally& tally, ByteStatus fate) {
    std::uint64_t bytes = 0;
    for (std::size_t content = 0; content < tally.size(); ++content) {
        bytes += statusOf(static_cast<ByteContent>(content)) == fate ? tally[content] : 0;
    }
    return bytes;
}

Result<BugReport> makeBugReport(const ChangeSource& source, std::vector<RecordPosition> positions,
                                const Dictionary& dictionary) {
    const Catalogue& catalogue = source.catalogue();
    const Problem tooLarge{&problems::reportTooLarge,
                           "",
                           {std::to_string(BugReport::mostRecords), std::to_string(BugReport::mostMegabytes)}};
    std::ranges::sort(positions);
    positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
    if (!source.has(Capability::Records)) {
        return failure(problems::reportOfExport, "");
    }
    if (positions.empty()) {
        return failure(problems::reportOfNothing, "");
    }
    if (positions.size() > BugReport::mostRecords) {
        return tl::unexpected(tooLarge);
    }
    const LogFile& firstLog = catalogue.log(positions.front().log);
    for (const RecordPosition position : positions) {
        if (const LogFile& log = catalogue.log(position.log); !sharesLayout(log.layout, firstLog.layout)) {
            return failure(problems::reportOfSeveralLayouts, log.name());
        }
    }
    std::deque<ChosenRecord> chosen;
    if (const auto read = readChosenRecords(catalogue, positions, BugReport::mostMegabytes << 20, tooLarge, chosen);
        !read) {
        return tl::unexpected(read.error());
    }

    const std::vector<const ChosenRecord*> ordered = inOrderOfEffect(chosen);
    std::vector<const Record*> records(ordered.size());
    std::ranges::transform(ordered, records.begin(), [](const ChosenRecord* one) { return &one->stored.record; });
    const std::vector<LabelledBytes> redacted = redactRecords(records, dictionary);

    BugReport report{.layout = firstLog.layout};
    ReportLog log(firstLog.layout, firstLog.header.thread, firstLog.header.sequence);
    for (std::size_t i = 0; i < ordered.size(); ++i) {
        report.records.push_back(describeRedacted(*ordered[i], redacted[i]));
        report.records.back().rba = firstLog.rba(log.add(redacted[i], ordered[i]->time));
    }
    report.file = log.finish();
    report.tally = tallyOf(report.file);
    return report;
}

} // namespace redoscope
