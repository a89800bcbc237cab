// Plays whole incidents, has their scripts made, runs those on H2, and judges the result by a model.

#include "core/base/Text.h"
#include "tests/core/output/incident/Replayer.h"
#include "tests/core/output/incident/Scripting.h"
#include "tests/support/H2Replay.h"
#include "tests/support/TestFiles.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace redoscope::test::incident {
namespace {

using testing::HasSubstr;
using enum Verdict::Kind;

/// One script, and all that is needed to judge it.
struct Trial {
    std::uint64_t seed = 0;
    std::shared_ptr<const Incident> incident;
    Request request;
    MadeScript script;
    Expectation expectation;
    OpenWork openWork = OpenWork::RollsBack;

    Verdict::Kind verdict() const { return script.report.verdict.kind(); }

    std::string reasons() const {
        std::string text(toString(verdict()));
        for (const Problem& reason : script.report.verdict.reasons) {
            text += fmt::format("\n  {}: {}", reason.kind->code, reason.cause().english());
        }
        for (const Conflict& conflict : script.report.conflicts) {
            text += "\n  conflict: " + conflict.describe().english();
        }
        return text;
    }

    std::string account() const {
        return fmt::format("Circumstances: {}\nAsked for: {}\n{}Verdict: {}\nScript:\n{}",
                           incident->circumstances.describe(), request.describe(), incident->story, reasons(),
                           script.text);
    }
};

std::vector<Trial> trialsOf(std::uint64_t seed) {
    const auto incident = std::make_shared<const Incident>(playIncident(seed));
    const Scripting scripting(*incident);
    std::vector<Trial> trials;
    for (const Request& request : drawRequests(*incident, seed)) {
        // Without conflicts, the policies for them have nothing to show.
        if (request.conflicts && trials.front().script.report.conflictCount == 0) {
            continue;
        }
        MadeScript script = scripting.make(request);
        std::vector<Xid> alsoUndone;
        for (const Conflict& conflict : script.report.conflicts) {
            if (request.conflicts == ConflictPolicy::UndoToo && !script.report.verdict.isRefused()) {
                alsoUndone.push_back(conflict.xid);
            }
        }
        trials.push_back({seed, incident, request, std::move(script), expect(*incident, request, alsoUndone)});
        const History& history = incident->history;
        if (trials.back().verdict() != Refused && request.direction == ScriptDirection::Undo &&
            history.current != history.committed()) {
            Trial again = trials.back();
            again.openWork = OpenWork::Commits;
            again.expectation = expect(*incident, request, alsoUndone, again.openWork);
            trials.push_back(std::move(again));
        }
    }
    return trials;
}

/// Empty if all is well. A refused script is not replayed.
std::string faultOf(const Trial& trial, const Replayed* replayed) {
    const Expectation& expectation = trial.expectation;
    if (trial.verdict() != Exact && !expectation.obstacle && !expectation.doubt) {
        return "nothing speaks against an exact script";
    }
    if (trial.verdict() == Refused) {
        return trial.script.text.empty() ? "" : "a refused script was written";
    }
    if (expectation.bystander) {
        return "no conflict calls for the undo of " + toString(*expectation.bystander);
    }
    if (trial.verdict() == Incomplete) {
        const std::string harm = harmDone(replayed->tables, expectation);
        return harm.empty() ? "" : "an incomplete script does harm:\n" + harm;
    }
    if (expectation.obstacle) {
        return "the verdict is exact, although " + *expectation.obstacle;
    }
    if (replayed->stop) {
        return "an exact script stops: " + *replayed->stop;
    }
    const std::string wrong = differences(replayed->tables, expectation.wanted);
    return wrong.empty() ? "" : "an exact script leaves other tables than the model:\n" + wrong;
}

/// How the scripts of one kind came out.
struct Tally {
    int scripts = 0;
    /// Only those that had something to do.
    int exact = 0;
    int incomplete = 0;
    int stopped = 0;
    int refused = 0;

    void count(const Trial& trial, const Replayed* replayed) {
        ++scripts;
        exact += trial.verdict() == Exact && trial.script.report.statements > 0 ? 1 : 0;
        incomplete += trial.verdict() == Incomplete ? 1 : 0;
        stopped += trial.verdict() == Incomplete && replayed->stop ? 1 : 0;
        refused += trial.verdict() == Refused ? 1 : 0;
    }
};

std::string kindOf(const Trial& trial) {
    if (trial.openWork == OpenWork::Commits) {
        return "--undo, run after the open transactions commit";
    }
    if (trial.request.conflicts) {
        return trial.request.conflicts == ConflictPolicy::Skip ? "--conflicts skip" : "--conflicts undo";
    }
    return trial.request.direction == ScriptDirection::Redo
               ? "--redo"
               : fmt::format("--undo with {}", toString(trial.incident->circumstances.source));
}

class Incidents : public testing::Test {
protected:
    void SetUp() override {
        if (maySkipH2()) {
            GTEST_SKIP() << "needs H2 (libh2-java)";
        }
    }

    void judge(const std::vector<Trial>& trials) {
        Replayer replayer;
        for (const Trial& trial : trials) {
            if (trial.verdict() != Refused) {
                replayer.add(trial.incident->history, trial.expectation.start,
                             trial.incident->circumstances.knownConstraints(), trial.script.text);
            }
        }
        const std::vector<Replayed> results = replayer.run();
        std::size_t next = 0;
        for (const Trial& trial : trials) {
            const Replayed* replayed = trial.verdict() != Refused ? &results.at(next++) : nullptr;
            m_tallies[kindOf(trial)].count(trial, replayed);
            if (const std::string fault = faultOf(trial, replayed); !fault.empty()) {
                constexpr int toldInFull = 4;
                ADD_FAILURE() << fmt::format("Seed {}, {}: {}\n{}", trial.seed, kindOf(trial), fault,
                                             ++m_faults <= toldInFull ? trial.account() : "");
            }
        }
    }

    /// Refusing everything harms nothing, so the test also asks for a share of exact scripts.
    void checkTallies() const {
        for (const auto& [kind, tally] : m_tallies) {
            fmt::print("{}: {} scripts, {} exact, {} incomplete ({} stopped), {} refused\n", kind, tally.scripts,
                       tally.exact, tally.incomplete, tally.stopped, tally.refused);
            // A script that skips a conflict is never exact.
            const int useful = kind == "--conflicts skip" ? tally.incomplete - tally.stopped : tally.exact;
            constexpr int fewestToJudge = 30;
            EXPECT_TRUE(tally.scripts < fewestToJudge || useful * 5 >= tally.scripts) << "too few are of use: " << kind;
        }
    }

private:
    std::map<std::string, Tally> m_tallies;
    int m_faults = 0;
};

TEST_F(Incidents, AScriptIsRightOrRefused) {
    constexpr std::size_t trialsPerJvm = 1000;
    const std::uint64_t first = numberInVariable("REDOSCOPE_FIRST_SEED", 1);
    const std::uint64_t end = first + numberInVariable("REDOSCOPE_SEEDS", 500);
    std::vector<Trial> trials;
    for (std::uint64_t seed = first; seed < end; ++seed) {
        try {
            std::ranges::move(trialsOf(seed), std::back_inserter(trials));
        } catch (const std::exception& error) {
            ADD_FAILURE() << "Seed " << seed << " throws: " << error.what();
        }
        if (trials.size() >= trialsPerJvm || seed + 1 == end) {
            judge(std::exchange(trials, {}));
        }
    }
    checkTallies();
}

/// DAVE sets the price of two seats to 0, and ANN then sets that of the second to 55.
Incident twoSeats() {
    const auto seat = [](const char* id, const char* price) { return Fields{id, {}, price, {}, {}, {}}; };
    const auto setPrice = [&](RowNumber row, const char* id, const char* from, const char* to, std::size_t by) {
        return RowEvent{Seats, row, seat(id, from), seat(id, to), {2}, {}, by, static_cast<int>(by)};
    };
    Incident incident{.circumstances = {.logging = synthetic::SupplementalLogging::Minimal}};
    History& history = incident.history;
    history.columns[Seats] = {0, 1, 2, 3, 4};
    history.current[Seats] = {{1, seat("1", "0")}, {2, seat("2", "55")}};
    history.rowIds = {{1, "AAA"}, {2, "AAB"}};
    history.events = {setPrice(1, "1", "10", "0", 0), setPrice(2, "2", "20", "0", 0), setPrice(2, "2", "0", "55", 1)};
    history.transactions = {{.user = culprit, .ending = Ending::Committed},
                            {.user = "ANN", .ending = Ending::Committed}};
    return incident;
}

TEST_F(Incidents, TheJudgeTellsRightScriptsFromWrongOnes) {
    const Incident incident = twoSeats();
    const Expectation expectation = expect(incident, {.user = culprit});
    EXPECT_THAT(expectation.obstacle.value_or(""), HasSubstr("conflicts with UPDATE SEATS #2"));

    Replayer replayer;
    for (const char* script : {
             "update SEATS set PRICE = 10 where ROWID = 'AAA';",
             "update SEATS set PRICE = 20 where ID = 2;",
             "delete from SEATS where ID = 1;",
             "update SEATS set PRICE = 10 where ID = 1;\nupdate SEATS set PRICE = 20 where ID = 2 and PRICE = 0;",
             "-- One statement for 2 rows\nupdate SEATS set ID = case ID when 1 then 2 else 1 end;",
         }) {
        replayer.add(incident.history, expectation.start, Constraints::All, script);
    }
    const std::vector<Replayed> results = replayer.run();
    EXPECT_EQ(harmDone(results[0].tables, expectation), "");
    EXPECT_THAT(differences(results[0].tables, expectation.start), HasSubstr("should not have (1, NULL, 10,"));
    EXPECT_THAT(harmDone(results[1].tables, expectation), HasSubstr("should not have (2, NULL, 20,"));
    EXPECT_THAT(harmDone(results[2].tables, expectation), HasSubstr("has lost #1"));
    EXPECT_THAT(results[3].stop.value_or(""), HasSubstr("0 rows were hit"));
    EXPECT_EQ(differences(results[3].tables, expectation.start), "");
    EXPECT_EQ(results[4].stop, std::nullopt);
    EXPECT_THAT(harmDone(results[4].tables, expectation), HasSubstr("should not have (2, NULL, 0,"));
}

} // namespace
} // namespace redoscope::test::incident
