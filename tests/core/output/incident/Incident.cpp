#include "tests/core/output/incident/Incident.h"

#include "core/synthetic/DictionaryBuild.h"

#include <fmt/core.h>

#include <algorithm>

namespace redoscope::test::incident {
namespace {

constexpr std::array everydayUsers{"APP", "ANN"};
constexpr std::array tablesWithoutChildren{Lines, Seats, Visits};
constexpr std::array ddlKinds{DdlKind::Truncate, DdlKind::Truncate,  DdlKind::Drop,       DdlKind::Move,
                              DdlKind::Move,     DdlKind::AddColumn, DdlKind::DropColumn, DdlKind::AddColumn};

Circumstances drawCircumstances(synthetic::SeededRandom& random) {
    using enum synthetic::SupplementalLogging;
    using enum NameSource;
    constexpr std::array levels{Off, Minimal, Minimal, Minimal, PrimaryKey, PrimaryKey, AllColumns, AllColumns};
    constexpr std::array sources{OwnFile, OwnFile, OwnFile, OwnFile, OwnFile, Checkpoint, RedoBuild, Lists};
    Circumstances drawn{.logging = random.pick(levels),
                        .cascades = random.percent(50) ? CascadeLogging::ParentFirst : CascadeLogging::ParentLast,
                        .source = random.pick(sources),
                        .age = random.percent(25) ? DictionaryAge::BeforeTheLogs : DictionaryAge::Current,
                        .secondContainer = random.percent(20)};
    if (drawn.source == OwnFile && random.percent(6)) {
        drawn.age = DictionaryAge::AfterLaterDdl;
    }
    if (random.percent(25)) {
        drawn.lostLog = random.below(4);
    }
    return drawn;
}

synthetic::DatabaseOptions databaseOptions(std::uint64_t seed, const Circumstances& circumstances) {
    synthetic::DatabaseOptions options{.seed = seed, .supplementalLogging = circumstances.logging, .keepLedger = false};
    if (circumstances.secondContainer) {
        options.pluggableDatabases = {"SALES", "SALES_COPY"};
    }
    return options;
}

/// The people who work in one container.
struct Workplace {
    Recorder recorder;
    Workload workload;

    Workplace(synthetic::Database& database, Progress& progress, std::optional<ContainerId> container,
              std::uint64_t seed, CascadeLogging cascades)
        : recorder(database, progress, container), workload(recorder.history(), seed, cascades) {
        for (const ShopTable table : shopTables) {
            for (int i = 0; i < (table == Lines ? 9 : 4); ++i) {
                recorder.preload(workload.insert(table));
            }
        }
    }
};

class IncidentPlayer {
public:
    explicit IncidentPlayer(std::uint64_t seed)
        : m_random(seed), m_circumstances(drawCircumstances(m_random)),
          m_database(databaseOptions(seed, m_circumstances)), m_progress{.lostLog = m_circumstances.lostLog},
          m_shop(m_database, m_progress, {}, m_random.next(), m_circumstances.cascades) {
        if (m_circumstances.secondContainer) {
            m_other.emplace(m_database, m_progress, ContainerId{4}, m_random.next(), m_circumstances.cascades);
        }
    }

    Incident play() {
        if (m_circumstances.age == DictionaryAge::BeforeTheLogs) {
            takeDictionary();
        }
        mark();
        for (int steps = m_random.between(3, 14); steps > 0; --steps) {
            m_random.percent(3) ? alterATable() : work(m_shop, m_shop.workload.everydayWork());
            nextStep();
        }
        causeAccident();
        workOn();
        return finish();
    }

private:
    void mark() { m_moments.push_back({m_database.markScn(), m_database.now()}); }

    void nextStep() {
        if (m_other && m_random.percent(40)) {
            m_random.percent(25) ? blunderElsewhere() : work(*m_other, m_other->workload.everydayWork());
        }
        if (m_random.percent(16)) {
            switchLog();
        }
        m_database.advanceTime(std::chrono::seconds(m_random.between(1, 40)));
        ++m_progress.step;
        mark();
    }

    void switchLog() {
        m_database.switchLog();
        ++m_progress.log;
        m_progress.story += fmt::format("--- log {}{}\n", m_progress.log,
                                        m_progress.log == m_progress.lostLog ? ", which will be lost" : "");
    }

    void work(Workplace& place, const Statement& statement) {
        const std::string user = m_random.pick(everydayUsers);
        const int lot = m_random.below(100);
        if (lot < 10) {
            place.recorder.runAndTakeBack(user, statement);
            return;
        }
        place.recorder.run(user, statement);
        if (lot < 17) {
            place.recorder.rollback(user);
        } else if (lot < 70) {
            place.recorder.commit(user);
        }
    }

    void blunderElsewhere() {
        m_other->recorder.run(culprit, m_other->workload.accident());
        m_other->recorder.commit(culprit);
    }

    void causeAccident() {
        Recorder& recorder = m_shop.recorder;
        for (int statements = m_random.percent(55) ? 1 : m_random.between(2, 4); statements > 0; --statements) {
            for (int attempt = 0; attempt < 20 && !recorder.run(culprit, nextBlunder()); ++attempt) {
            }
            if (m_random.percent(10)) {
                recorder.runAndTakeBack(culprit, m_shop.workload.accident());
            } else if (m_random.percent(20)) {
                recorder.commit(culprit);
            }
            nextStep();
            if (m_random.percent(30)) {
                work(m_shop, m_shop.workload.everydayWork());
                nextStep();
            }
        }
        recorder.commit(culprit);
        nextStep();
    }

    Statement nextBlunder() { return m_random.percent(30) ? workNearAccident() : m_shop.workload.accident(); }

    std::optional<RowEvent> partOfAccident() {
        const History& history = m_shop.recorder.history();
        std::vector<RowEvent> events = history.events;
        std::erase_if(events, [&](const RowEvent& event) { return history.transactionOf(event).user != culprit; });
        return events.empty() ? std::nullopt : std::optional(m_random.pick(events));
    }

    Statement workNearAccident() {
        const std::optional<RowEvent> event = partOfAccident();
        Statement statement;
        for (int attempt = 0; attempt < 4 && event && statement.empty(); ++attempt) {
            statement = m_shop.workload.workNear(*event);
        }
        return statement;
    }

    void workOn() {
        for (int steps = m_random.between(0, 8); steps > 0; --steps) {
            if (m_random.percent(9)) {
                alterATable();
            } else {
                work(m_shop, m_random.percent(45) ? workNearAccident() : m_shop.workload.everydayWork());
            }
            nextStep();
        }
        while (m_progress.lostLog >= m_progress.log) {
            switchLog();
        }
        if (m_random.percent(80)) {
            m_shop.recorder.commitAll();
        }
    }

    ShopTable likelyTable() {
        const std::optional<RowEvent> event = partOfAccident();
        return event && m_random.percent(70) ? event->table : m_random.pick(shopTables);
    }

    bool hasColumn(ShopTable table, std::size_t column) const {
        return std::ranges::count(m_shop.recorder.history().columns[table], column) > 0;
    }

    bool allows(DdlKind kind, ShopTable table) const {
        if (kind == DdlKind::DropColumn) {
            // Only the time of the last DDL can show that a column was dropped in a log that is lost.
            const bool dated =
                m_circumstances.source == NameSource::OwnFile && m_circumstances.age != DictionaryAge::BeforeTheLogs;
            return hasColumn(table, shapeOf(table).droppedColumn()) && (dated || m_progress.log != m_progress.lostLog);
        }
        return hasColumn(table, 0) && (kind != DdlKind::AddColumn || !hasColumn(table, shapeOf(table).addedColumn()));
    }

    void alterATable() {
        const DdlKind kind = m_random.pick(ddlKinds);
        ShopTable table = likelyTable();
        if (PlayedDdl{kind}.removesRows() && std::ranges::count(tablesWithoutChildren, table) == 0) {
            table = m_random.pick(tablesWithoutChildren);
        }
        // Like a delete, a truncate in a gap would let the reloaded rows pass for equal ones from before it.
        if (!allows(kind, table) || (kind == DdlKind::Truncate && table == Visits && m_progress.isInGap())) {
            return;
        }
        const Rows rows = m_shop.recorder.history().current[table];
        m_shop.recorder.runDdl(kind, table);
        if (kind == DdlKind::Truncate && m_random.percent(75)) {
            m_shop.recorder.run(shopOwner, m_shop.workload.reload(table, rows));
            m_shop.recorder.commit(shopOwner);
        }
    }

    void takeDictionary() {
        if (m_circumstances.source == NameSource::RedoBuild) {
            synthetic::DictionaryBuild(m_database)
                .write(m_shop.recorder.sessionOf("SYS"), m_shop.recorder.dictionaryEntries());
        }
        m_dictionaryScn = m_database.markScn();
        m_dictionaryTables = m_shop.recorder.schemas();
        if (m_other) {
            std::ranges::copy(m_other->recorder.schemas(), std::back_inserter(m_dictionaryTables));
        }
    }

    Incident finish() {
        const bool laterDdl = m_circumstances.age == DictionaryAge::AfterLaterDdl;
        if (laterDdl) {
            m_shop.recorder.commitAll();
        }
        nextStep();
        if (const ShopTable table = likelyTable(); laterDdl && allows(DdlKind::DropColumn, table)) {
            m_shop.recorder.dropColumnLater(table);
        }
        if (m_circumstances.age != DictionaryAge::BeforeTheLogs) {
            takeDictionary();
        }
        synthetic::SyntheticLogs logs = m_database.finish();
        if (m_circumstances.lostLog) {
            logs.files.erase(logs.files.begin() + *m_circumstances.lostLog);
        }
        logs.schema.tables = m_dictionaryTables;
        logs.schema.database.firstScn = Scn{toNumber(m_dictionaryScn) + (laterDdl ? 1000 : 0)};
        return {.circumstances = m_circumstances,
                .history = m_shop.recorder.history(),
                .otherHistory = m_other ? m_other->recorder.history() : History(),
                .moments = m_moments,
                .story = m_progress.story,
                .logs = std::move(logs.files),
                .schema = std::move(logs.schema)};
    }

    synthetic::SeededRandom m_random;
    Circumstances m_circumstances;
    synthetic::Database m_database;
    Progress m_progress;
    Workplace m_shop;
    std::optional<Workplace> m_other;
    std::vector<Moment> m_moments;
    Scn m_dictionaryScn{};
    std::vector<synthetic::TableSchema> m_dictionaryTables;
};

} // namespace

Constraints Circumstances::knownConstraints() const {
    if (source == NameSource::OwnFile) {
        return Constraints::All;
    }
    return source == NameSource::Lists ? Constraints::None : Constraints::PrimaryKeys;
}

std::string Circumstances::describe() const {
    constexpr std::array levels{"no", "minimal", "primary key", "all columns"};
    constexpr std::array ages{"after the logs", "before the logs", "after later DDL"};
    return fmt::format("{} supplemental logging; {}, taken {}; {}; {}", levels.at(toNumber(logging)), toString(source),
                       ages.at(toNumber(age)), secondContainer ? "two containers" : "one container",
                       lostLog ? fmt::format("log {} is lost", *lostLog) : "no log is lost");
}

std::string_view toString(NameSource source) {
    constexpr std::array names{"our own dictionary file", "a checkpoint", "a dictionary build", "LOGTAB and LOGCOL"};
    return names.at(toNumber(source));
}

Incident playIncident(std::uint64_t seed) {
    return IncidentPlayer(seed).play();
}

} // namespace redoscope::test::incident
