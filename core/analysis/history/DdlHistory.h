#pragma once

#include "core/analysis/filter/Inquiry.h"
#include "core/model/changes/Names.h"

namespace redoscope {

struct DdlEntry {
    ChangeId change = ChangeId::None;
    Scn scn{};
    RedoTime time{};
    TransactionEntry transaction;
    OracleSession session;
    /// Both parts are empty where the log names no object.
    TableName object;
    std::string statement;
    /// The first SCN of its transaction. RMAN and RECOVER stop just short of their UNTIL SCN, so with this one they
    /// apply nothing of the statement. Nothing if that is not known.
    std::optional<Scn> untilScn;
};

/// The selected DDL statements, oldest first.
std::vector<DdlEntry> listDdl(const Inquiry& inquiry);

} // namespace redoscope
