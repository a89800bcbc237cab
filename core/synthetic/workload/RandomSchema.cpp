#include "core/synthetic/workload/RandomSchema.h"

#include <fmt/core.h>

#include <array>

namespace redoscope::synthetic {
namespace {

constexpr std::array loggingLevels{SupplementalLogging::Minimal, SupplementalLogging::Minimal,
                                   SupplementalLogging::PrimaryKey, SupplementalLogging::AllColumns};

Layout drawLayout(bool oldReleases, SeededRandom& random) {
    using enum Release;
    constexpr std::array releases{Oracle8i, Oracle9i, Oracle10, Oracle11, Oracle12R1, Oracle12R2, Oracle19, Oracle23};
    constexpr std::array<std::uint32_t, 4> blockSizes{512, 512, 1024, 4096};
    const std::span choices = std::span(releases).subspan(oldReleases ? 0 : 2);
    return {.release = random.pick(choices),
            .byteOrder = random.percent(50) ? ByteOrder::Little : ByteOrder::Big,
            .blockSize = random.pick(blockSizes),
            .checksums = random.percent(85),
            .strands = static_cast<std::uint16_t>(random.between(1, 3))};
}

Scn drawFirstScn(Release release, SeededRandom& random) {
    // Just short of a wrap, so that the run crosses it.
    constexpr std::uint64_t nearWrap = 0xFFFFFF80;
    const std::uint64_t wraps = release >= Release::Oracle12R2 ? 0xFFFE : 0x7FFE;
    return Scn{random.percent(50) ? 1'000'000 + random.below(1'000'000U) : random.below(wraps) << 32 | nearWrap};
}

std::vector<Column> drawColumns(int count, SeededRandom& random) {
    using enum DataType;
    constexpr std::array types{Number, Number, Varchar2, Varchar2, Varchar2, Date, Timestamp, Raw};
    std::vector<Column> columns{{"ID", Number}};
    for (int number = 2; number <= count; ++number) {
        columns.push_back({fmt::format("C{}", number), random.pick(types)});
    }
    return columns;
}

Column drawLobColumn(const char* name, DataType type, SeededRandom& random) {
    return {.name = name,
            .type = type,
            .lob = {.secureFile = random.percent(65),
                    .inRow = random.percent(75),
                    .compressed = random.percent(30),
                    .cached = random.percent(25),
                    .headerBlock = random.percent(25)}};
}

/// Empty, inline, a few pages, or now and then more pages than a BasicFile locator lists.
int drawLobLength(SeededRandom& random) {
    constexpr std::array limits{0, 40, 40, 400, 4200, 4200, 12'000, 30'000};
    return random.percent(3) ? random.between(98'000, 140'000) : random.between(0, random.pick(limits));
}

CivilTime drawTime(SeededRandom& random) {
    return {random.between(1900, 2100), random.between(1, 12), random.between(1, 28),
            random.below(24),           random.below(60),      random.below(60)};
}

} // namespace

DatabaseOptions drawDatabase(const RandomWorkloadOptions& options, SeededRandom& random) {
    DatabaseOptions database{.layout = options.layout.value_or(drawLayout(options.oldReleases, random)),
                             .seed = options.seed};
    const Release release = database.layout.release;
    database.firstScn = drawFirstScn(release, random);
    database.utcOffsetMinutes = 30 * random.between(-20, 24);
    const bool supplemental = options.supplementalLogging.value_or(random.percent(65));
    database.supplementalLogging = supplemental ? random.pick(loggingLevels) : SupplementalLogging::Off;
    database.inMemoryUndo = options.inMemoryUndo && !supplemental && release >= Release::Oracle10 && random.percent(70);

    if (options.multitenant && release >= Release::Oracle12R1 && random.percent(50)) {
        database.pluggableDatabases = {"PDB1", "PDB2"};
    }
    database.threads = options.rac && random.percent(25) ? 2 : 1;
    if (options.logSwitches && random.percent(50)) {
        database.logBlocks = static_cast<std::uint32_t>(random.between(40, 200)) * 1024 / database.layout.blockSize;
    }
    if (options.onlineLogs && random.percent(40)) {
        database.onlineLogs = OnlineLogs::Current;
    }
    database.commitsPerLwn = random.between(1, 4);
    database.undoSegments = static_cast<std::uint16_t>(random.between(2, 4));
    database.slotsPerUndoSegment = static_cast<std::uint16_t>(random.between(3, 6));
    database.undoBlockBytes = static_cast<std::uint16_t>(random.percent(50) ? 8100 : random.between(300, 2000));
    database.splitUndo = options.splitUndo && random.percent(50);
    return database;
}

std::vector<RandomTable> drawTables(Database& database, std::optional<ContainerId> container,
                                    const RandomWorkloadOptions& options, SeededRandom& random) {
    std::vector<RandomTable> tables;
    const auto add = [&](const char* name, int columnCount, int longestValue, TableOptions table) {
        table.container = container;
        table.supplementalLogging = random.pick(loggingLevels);
        std::vector<Column> columns = drawColumns(columnCount, random);
        std::vector<std::string> key{"ID"};
        if (!table.cluster.empty()) {
            columns.insert(columns.begin(), {"KIND", DataType::Number});
            key.insert(key.begin(), "KIND");
        }
        tables.push_back({&database.createTable("APP", name, std::move(columns), key, std::move(table)), longestValue});
    };

    add("PLAIN", random.between(2, 12), 400, {});
    tables.back().takesDirectLoads = options.directLoads;
    add("MOVED", random.between(2, 8), 40, {.dataObjectId = DataObjectId{90001}, .deletesLogTrailingNulls = true});
    if (options.rowDependencies) {
        add("TRACKED", random.between(2, 8), 300, {.rowDependencies = true});
    }
    if (options.chaining) {
        const int columns = random.between(4, 14);
        add("CHAINED", columns, 150,
            {.pieceBytes = static_cast<std::uint16_t>(random.between(60, 300)),
             .cutColumns = random.percent(50),
             .rowDependencies = options.rowDependencies && random.percent(30)});
        add("WIDE", random.between(256, 540), 4, {});
    }
    if (options.clusters) {
        add("PARENTS", random.between(2, 6), 40, {.cluster = "FAMILY"});
        add("CHILDREN", random.between(2, 6), 40, {.cluster = "FAMILY"});
    }
    if (options.compression) {
        add("PACKED", random.between(2, 8), 52, {.compressed = true});
    }
    if (options.indexOrganized) {
        add("LOOKUP", random.between(2, 8), 300, {.indexOrganized = true});
    }
    if (options.lobs) {
        for (const bool fillLater : {false, true}) {
            const std::vector<Column> columns{{"ID", DataType::Number},
                                              drawLobColumn("BODY", DataType::Clob, random),
                                              {"TITLE", DataType::Varchar2},
                                              drawLobColumn("SCAN", DataType::Blob, random)};
            const TableOptions table{
                .container = container, .supplementalLogging = random.pick(loggingLevels), .fillLobsLater = fillLater};
            tables.push_back(
                {&database.createTable("APP", fillLater ? "LETTERS" : "DOCUMENTS", columns, {"ID"}, table), 30});
        }
    }
    return tables;
}

ColumnValue drawValue(const Column& column, int longest, SeededRandom& random) {
    if (random.percent(25)) {
        return std::nullopt;
    }
    const int length = random.between(1, random.percent(15) ? longest : std::min(longest, 12));
    switch (column.type) {
    case DataType::Number: {
        const int digits = random.between(-999'999, 999'999);
        return fmt::format("{}E{}", digits, random.between(-4, 2));
    }
    case DataType::Date:
        return drawTime(random);
    case DataType::Timestamp: {
        const CivilTime time = drawTime(random);
        return encodeTimestamp(time, random.percent(20) ? 0 : random.below(1'000'000'000U));
    }
    case DataType::Clob:
        return random.letters(drawLobLength(random) / 2);
    case DataType::Blob:
        return random.bytes(drawLobLength(random));
    case DataType::Raw:
        return random.bytes(length);
    default:
        return random.letters(length);
    }
}

} // namespace redoscope::synthetic
