#include "core/output/bugreport/BugReport.h"

#include "core/analysis/inspect/RecordInspector.h"
#include "core/model/mining/Piece.h"
#include "core/output/bugreport/BugReportProblems.h"
#include "core/output/bugreport/ChosenRecords.h"
#include "core/output/bugreport/RecordRedactor.h"
#include "core/output/bugreport/ReportLog.h"
#include "core/redo/vectors/Opcodes.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope {
namespace {

void outlineNode(const FieldNode& node, std::vector<std::string>& lines) {
    lines.push_back(fmt::format("{} at {}, {} bytes", node.label.english(), node.offset, node.length));
    // How far a decoder got before it failed does not count, nor in which structure it did.
    if (const auto fault = std::ranges::find(node.children, FieldRole::Fault, &FieldNode::role);
        fault != node.children.end()) {
        lines.push_back(fault->value.arguments().back().english());
        return;
    }
    for (const FieldNode& child : node.children) {
        outlineNode(child, lines);
    }
}

/// Some faults show only when a vector and its undo are taken together.
NotDecoded faultOfPair(const Record& record, VectorPair pair) try {
    const Vector& undoVector = record.vectors()[pair.undo];
    const Vector& data = record.vectors()[pair.data];
    if (undoVector.opcode != opcodes::undoRecord || undoVector.encrypted || data.encrypted) {
        return NotDecoded::No;
    }
    const DecodeContext context{record.layout()};
    const UndoRecord undo = decodeUndoRecord(context, undoVector);
    Piece piece;
    return !undo.subject.isSplit() && piece.decode(context, undo.subject, undo.body, data) ? piece.summarize().fault
                                                                                           : NotDecoded::No;
} catch (const DecodeError& error) {
    return error.cause();
}

/// How a record decodes, without any value: a line for each field with its place, and for each fault its cause.
std::vector<std::string> outlineOf(const Record& record, const LogFile& log) {
    std::vector<std::string> lines;
    for (const FieldNode& node : inspectRecord(record, log, Dictionary()).nodes) {
        outlineNode(node, lines);
    }
    VectorPairer pairer;
    for (const VectorPair pair : pairer.pair(record)) {
        if (pair.undo != noVector && pair.data != noVector) {
            if (const NotDecoded fault = faultOfPair(record, pair); fault != NotDecoded::No) {
                lines.push_back(fmt::format("vector {}: {}", pair.data + 1, describe(fault).english()));
            }
        }
    }
    return lines;
}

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

/// Sorts the records as the indexer does. The report has one thread and one strand, so there this is also the order of
/// the file.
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
    if (copy.lwn()) { // The report has LWNs of its own.
        constexpr std::uint32_t lwnHeaderSize = Record::headerSizeWithLwn - 24;
        reported.tally[toNumber(ByteContent::Unknown)] -= lwnHeaderSize;
        reported.tally[toNumber(ByteContent::Framing)] += lwnHeaderSize;
    }
    return reported;
}

} // namespace

std::uint64_t bytesWithStatus(const ContentTally& tally, ByteStatus status) {
    std::uint64_t bytes = 0;
    for (std::size_t content = 0; content < tally.size(); ++content) {
        bytes += statusOf(static_cast<ByteContent>(content)) == status ? tally[content] : 0;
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
