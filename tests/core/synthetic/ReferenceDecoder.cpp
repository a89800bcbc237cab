#include "tests/core/synthetic/ReferenceDecoder.h"

#include "tests/support/Process.h"
#include "tests/support/TestFiles.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace redoscope::synthetic {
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

/// A transaction's work on one object.
std::string scopeOf(const Json& row) {
    return Json::array({row["con_id"], row["xid"], row["obj"]}).dump();
}

/// refdecode.py reads no block images or LOBs, and without supplemental logging it neither joins pieces nor numbers
/// columns.
bool isBeyondReference(const LedgerChange& change) {
    return !change.fullyLogged() || change.directPath || change.lobsFilledLater;
}

} // namespace

void expectReferenceRows(const SyntheticLogs& logs) {
    std::vector<Json> rows;
    std::set<std::string> skipped;
    for (const auto* list : {&logs.ledger.changes, &logs.ledger.locks}) {
        for (const LedgerChange& change : *list) {
            rows.push_back(toJson(change, logs.ledger.transactions[change.transaction]));
            if (isBeyondReference(change)) {
                skipped.insert(scopeOf(rows.back()));
            }
        }
    }
    // As sorted text, because refdecode.py has an order of its own for rows with the same SCN and sub-SCN.
    std::multiset<std::string> expected;
    for (const Json& row : rows) {
        if (!skipped.contains(scopeOf(row))) {
            expected.insert(row.dump());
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
            if (row["op"] == "CLUSTER_KEY" || skipped.contains(scopeOf(row))) {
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

} // namespace redoscope::synthetic
