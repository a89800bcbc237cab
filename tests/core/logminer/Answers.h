#pragma once

#include "core/base/Text.h"
#include "core/logminer/sql/Query.h"
#include "tests/support/Mined.h"

namespace redoscope::test {

/// The rows with " | " between them and their values with blanks between; or "error: " and the cause.
inline std::string answerOf(const Mined& mined, std::string_view sql, const logminer::MiningRequest& request = {}) {
    std::vector<std::string> rows;
    const auto add = [&](logminer::ResultRow&& row) {
        std::vector<std::string> texts;
        texts.reserve(row.values.size());
        for (const Datum& value : row.values) {
            texts.push_back(value.kind == Datum::Kind::Null ? "NULL" : value.text);
        }
        rows.push_back(join(texts, " "));
        return true;
    };
    const auto outcome = logminer::runQuery(sql, request, mined.index(), mined.dictionary(), {[](const auto&) {}, add});
    return outcome ? join(rows, " | ") : std::string("error: ") + outcome.error().what();
}

} // namespace redoscope::test
