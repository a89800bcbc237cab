#include "tests/writer/ReferenceDecoder.h"

#include "tests/support/Process.h"
#include "tests/support/TestFiles.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace redoscope::writer {
namespace {

using Json = nlohmann::json;

std::vector<std::string> runReference(const LogFile& file, const std::string& mode) {
    const test::TemporaryFolder folder;
    const test::ProcessResult result = test::runProcess(
        {"python3", "-S", test::sharedPath("tools/refdecode.py"), folder.write(file.name, Bytes(file.bytes)), mode});
    EXPECT_EQ(result.status, 0) << file.name;
    EXPECT_EQ(result.errors, "") << file.name;
    return result.lines();
}

Json toJson(const ColumnMap& columns) {
    Json result = Json::object();
    for (const auto& [number, cell] : columns) {
        result[std::to_string(number)] = cell ? Json(toHex(*cell)) : Json();
    }
    return result;
}

/// The change in the words of refdecode.py.
Json toJson(const LedgerChange& change, const LedgerTransaction& transaction) {
    constexpr std::array operations{"INSERT", "UPDATE", "DELETE", "LOCK"};
    constexpr std::array outcomes{"open", "commit", "rollback"};
    const bool endsInSameLog = transaction.end && transaction.end->sequence == change.at.sequence;
    return {{"xid", fmt::format("0x{:04x}.{:03x}.{:08x}", change.xid.segment, change.xid.slot, change.xid.sequence)},
            {"scn", toNumber(change.at.scn)},
            {"subscn", change.at.subScn},
            {"time", toString(change.at.time, ' ')},
            {"con_id", toNumber(change.container)},
            {"op", operations.at(toNumber(change.operation))},
            {"obj", toNumber(change.objectId)},
            {"rowid", change.rowId ? Json(toString(*change.rowId)) : Json()},
            {"rollback", change.rollback},
            {"undone", change.undone},
            {"outcome", outcomes.at(endsInSameLog ? toNumber(transaction.outcome) : 0)},
            {"pieces", change.pieces},
            {"before", toJson(change.before)},
            {"after", toJson(change.after)},
            {"supplemental", toJson(change.supplemental)}};
}

/// Without supplemental logging refdecode.py does not join pieces or number their columns. Objects with such changes
/// are left out of the comparison.
std::set<std::uint32_t> objectsBeyondReference(const Ledger& ledger) {
    std::set<std::uint32_t> objects;
    for (const LedgerChange& change : ledger.changes) {
        if (!change.fullyLogged()) {
            objects.insert(toNumber(change.objectId));
        }
    }
    return objects;
}

} // namespace

void expectReferenceRows(const SyntheticLogs& logs) {
    const std::set<std::uint32_t> skipped = objectsBeyondReference(logs.ledger);
    // As sorted text, because refdecode.py has an order of its own for rows with the same SCN and sub-SCN.
    std::multiset<std::string> expected;
    for (const auto* list : {&logs.ledger.changes, &logs.ledger.locks}) {
        for (const LedgerChange& change : *list) {
            if (!skipped.contains(toNumber(change.objectId))) {
                expected.insert(toJson(change, logs.ledger.transactions[change.transaction]).dump());
            }
        }
    }
    ASSERT_FALSE(expected.empty());

    std::multiset<std::string> found;
    for (const LogFile& file : logs.files) {
        if (file.state != LogState::Archived && file.state != LogState::Current) {
            continue;
        }
        for (const std::string& line : runReference(file, "--rows")) {
            Json row = Json::parse(line);
            if (row["op"] == "CLUSTER_KEY" || skipped.contains(row["obj"].get<std::uint32_t>())) {
                continue;
            }
            for (const char* key : {"rba", "objd", "complete", "compressed"}) {
                row.erase(key);
            }
            found.insert(row.dump());
        }
    }

    const auto [missing, extra] = std::ranges::mismatch(expected, found);
    EXPECT_EQ(missing == expected.end() ? "" : *missing, extra == found.end() ? "" : *extra);
}

std::vector<std::string> referenceOpcodes(const LogFile& file) {
    std::vector<std::string> records = runReference(file, "--records");
    for (std::string& record : records) {
        record.erase(0, record.rfind('\t') + 1);
    }
    return records;
}

} // namespace redoscope::writer
