#include "core/analysis/inspect/RecordInspector.h"
#include "core/redo/log/RecordScanner.h"
#include "core/synthetic/log/LogHeader.h"
#include "core/synthetic/log/LogImage.h"
#include "tests/fuzz/Consumers.h"
#include "tests/fuzz/FuzzTargets.h"
#include "tests/fuzz/Scenarios.h"
#include "tests/support/Mined.h"

// The first byte chooses the scenario, which gives the layout and the dictionary. Each part of the rest is a vector
// header or a field. Length tables, record and block headers and checksums are made to fit, so that every mutation
// reaches the decoders, and one that adds or removes bytes makes a field longer or shorter.

namespace redoscope::fuzz {
namespace {

constexpr std::size_t longestVectors = 24U << 10;

/// By the first byte of a part.
enum class PartKind : std::uint8_t { Field, Vector, FirstVectorOfRecord, Count };

struct LooseVector {
    bool opensRecord = false;
    std::string_view header;
    std::vector<std::string_view> fields;
};

std::vector<LooseVector> looseVectors(std::string_view input) {
    std::vector<LooseVector> found;
    for (std::string_view part : partsOf(input)) {
        const auto kind = static_cast<PartKind>(takeChoice(part, static_cast<std::size_t>(PartKind::Count)));
        if (kind == PartKind::Field && !found.empty()) {
            found.back().fields.push_back(part);
        } else {
            found.push_back({found.empty() || kind == PartKind::FirstVectorOfRecord, part});
        }
    }
    return found;
}

void appendFramed(const LooseVector& vector, synthetic::Encoder& encoder, ByteBuffer& bytes) {
    const auto append = [&](std::string_view part, std::size_t size) {
        const Bytes kept = asBytes(part.substr(0, size));
        bytes.insert(bytes.end(), kept.begin(), kept.end());
        bytes.resize((bytes.size() + size - kept.size() + 3) / 4 * 4);
    };
    append(vector.header, encoder.atLeast(synthetic::Release::Oracle12R1) ? 32 : 24);
    const std::size_t tableSize = 2 + 2 * vector.fields.size();
    synthetic::FieldWriter table = encoder.extend(bytes, (tableSize + 3) / 4 * 4);
    table.u16(tableSize);
    for (const std::string_view field : vector.fields) {
        table.u16(field.size());
    }
    for (const std::string_view field : vector.fields) {
        append(field, field.size());
    }
}

ByteBuffer logAround(const std::vector<LooseVector>& loose, const synthetic::SyntheticLogs& model) {
    const synthetic::DatabaseOptions& database = model.schema.database;
    synthetic::Encoder encoder({database.layout.release, database.layout.byteOrder, 512, true, false}, 1);
    const Scn first = model.files.front().firstScn;
    const auto scnAfter = [&](std::size_t records) { return Scn{toNumber(first) + records + 1}; };

    synthetic::Lwn write;
    for (const LooseVector& vector : loose) {
        if (vector.opensRecord) {
            write.records.push_back({.scn = scnAfter(write.records.size()), .offset = write.vectors.size()});
        }
        appendFramed(vector, encoder, write.vectors);
        write.records.back().size = write.vectors.size() - write.records.back().offset;
    }
    synthetic::LogImage image(encoder, 1);
    image.append(write, {});
    const synthetic::LogHeader header{.incarnation = {database.name, database.dbid, model.schema.activationId,
                                                      database.resetlogsId, database.resetlogsScn},
                                      .thread = 1,
                                      .group = 1,
                                      .sequence = 1,
                                      .onlineBlocks = image.blocks(),
                                      .firstScn = first,
                                      .nextScn = scnAfter(write.records.size()),
                                      .endBlock = image.blocks(),
                                      .archived = true};
    ByteBuffer file = image.finish();
    writeLogHeader(encoder, header, file);
    return file;
}

void forEachRecord(const LogFile& log, const std::function<void(const Record&)>& visit) {
    struct Visitor final : RecordVisitor {
        const std::function<void(const Record&)>* visit = nullptr;
        void onRecord(const Record& record, RedoTime /*blockTime*/) override { (*visit)(record); }
        void onDamage(const Damage& /*damage*/) override { require(false, "the container is sound"); }
    } visitor;
    visitor.visit = &visit;
    RecordScanner scanner;
    for (const Stretch& stretch : cutIntoStretches(log)) {
        scanner.scan(stretch, visitor);
    }
}

bool runVectors(std::string_view input) {
    const Scenario& model = scenario(takeChoice(input, scenarioCount));
    Catalogue catalogue =
        Catalogue::open({memorySource("log", logAround(looseVectors(input.substr(0, longestVectors)), model.logs))});
    const LogFile& log = catalogue.logs().at(0);
    forEachRecord(log, [&](const Record& record) {
        // In memory of its own, so that the sanitizer sees a read past its end.
        const ByteBuffer bytes = toBuffer(record.bytes());
        Record alone;
        alone.frame(bytes, record.position(), record.layout());
        useTree(inspectRecord(alone, log, model.dictionary));
    });
    return useLogs(sourceOf(std::move(catalogue)), model.dictionary) > 0;
}

std::string loosened(const Record& record) {
    std::string text;
    const auto add = [&](PartKind kind, Bytes bytes) {
        text.append(withChoice(static_cast<std::size_t>(kind), asText(bytes))).append(partMark);
    };
    for (const Vector& vector : record.vectors()) {
        add(text.empty() ? PartKind::FirstVectorOfRecord : PartKind::Vector,
            vector.bytes.first(record.layout().vectorHeaderSize()));
        for (const Bytes field : vector.fields) {
            add(PartKind::Field, field);
        }
    }
    return text;
}

/// Runs of records. Those of the last two scenarios are long, since only whole transactions teach names.
Seeds vectorSeeds() {
    Seeds seeds;
    for (std::size_t number = 0; number < scenarioCount; ++number) {
        const std::size_t enough = number + 2 < scenarioCount ? 3000 : longestVectors;
        std::string run;
        const auto finishRun = [&] {
            if (!run.empty()) {
                seeds.push_back(withChoice(number, run.substr(0, run.size() - partMark.size())));
            }
            run.clear();
        };
        const Catalogue catalogue = test::catalogueOf(scenario(number).logs.files);
        forEachRecord(catalogue.logs().at(0), [&](const Record& record) {
            const std::string text = loosened(record);
            if (run.size() >= enough || run.size() + text.size() >= longestVectors) {
                finishRun();
            }
            run += text.size() < longestVectors ? text : "";
        });
        finishRun();
    }
    return seeds;
}

} // namespace

const Target vectors{"vectors", runVectors, vectorSeeds, longestVectors};

} // namespace redoscope::fuzz
