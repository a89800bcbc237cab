#pragma once

#include "core/output/restore/Restore.h"
#include "core/output/rows/RowRecovery.h"
#include "tests/core/output/script/Scripted.h"

#include <gtest/gtest.h>

namespace redoscope::test {

inline const RestoreOptions intoNewTable{
    .into = QualifiedName{"", "COPY"}, .create = true, .script = {.dialect = ScriptDialect::Plain}};
inline const RestoreOptions intoOwnTable{.script = {.dialect = ScriptDialect::Plain}};

inline PastRows rowsToRestore(const Mined& mined, const RowsRequest& request) {
    return RowRecovery(mined.index(), mined.dictionary()).select(request);
}

inline PastRows deletedRowsOf(const Mined& mined, const std::string& table = "PETS") {
    return rowsToRestore(mined, {.table = table, .kind = RowsRequest::Kind::Deleted});
}

/// All parts, one after the other.
inline Mined::Script restoreScriptOf(const PastRows& rows, const RestoreOptions& options) {
    const PreparedScript script = prepareRestore(rows, options).value().script;
    StringOutput output;
    for (std::size_t part = 0; part < script.partCount(); ++part) {
        EXPECT_TRUE(script.write(part, output).has_value());
    }
    return {output.text(), script.report()};
}

} // namespace redoscope::test
