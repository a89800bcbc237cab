#include "core/logminer/sql/Query.h"

#include "core/base/Text.h"
#include "core/logminer/functions/Builtins.h"
#include "core/logminer/sql/Rewriter.h"
#include "core/logminer/views/MiningSession.h"
#include "core/logminer/views/Tables.h"
#include "core/model/ddl/DictionaryFit.h"

#include <algorithm>

namespace redoscope::logminer {
namespace {

Datum datumOf(const SqlValue& value, SqlType type) {
    if (value.isNull()) {
        return {};
    }
    if (isNumeric(type)) {
        const auto* whole = value.as<std::int64_t>();
        Datum number(whole != nullptr ? std::to_string(*whole) : value.number().plainText());
        number.kind = Datum::Kind::Number;
        return number;
    }
    std::string text = type == SqlType::Raw ? toUpper(toHex(value.bytes())) : std::string(value.text());
    if (isDated(type)) {
        std::ranges::replace(text, ' ', 'T');
        return {Datum::Kind::Time, std::move(text)};
    }
    return text;
}

void makeNamesUnique(std::vector<ViewColumn>& columns) {
    std::set<std::string> taken;
    for (ViewColumn& column : columns) {
        const std::string given = column.name;
        for (int repeat = 1; !taken.insert(column.name).second; ++repeat) {
            column.name = given + '_' + std::to_string(repeat);
        }
    }
}

RowOrigin originOf(const SqlValue& key, const MiningSession& session) {
    const auto* number = key.as<std::int64_t>();
    if (number == nullptr) {
        return {};
    }
    const RowKey row = RowKey::fromNumber(*number);
    if (row.kind == RowKind::Change) {
        return ChangeId{row.id};
    }
    if (row.kind != RowKind::Break) {
        return TransactionId{row.id};
    }
    const RedoBreak& lost = session.breaks()[row.id];
    return lost.block ? RowOrigin(DamagedBlock{lost.log, *lost.block}) : RowOrigin();
}

void checkOptions(const MiningSession& session) {
    if (const auto conflict = findConflict(session.request().options)) {
        throw QueryError(*conflict);
    }
    const auto gap = std::ranges::find_if(session.breaks(), [&](const RedoBreak& lost) {
        return !lost.block && lost.scn <= session.request().range.lastScn;
    });
    if (session.has(MiningOption::DdlDictTracking) && gap != session.breaks().end()) {
        throw QueryError(msg("DDL_DICT_TRACKING allows no missing log: {0}", gap->description));
    }
}

void answer(Rewritten query, MiningSession& session, const ResultReader& reader) {
    Connection connection;
    addTextFunctions(connection);
    addNumberFunctions(connection);
    addDateFunctions(connection);
    addMiningFunctions(connection, session);
    addViews(connection, session);
    connection.forbidWriting();
    connection.watch([&] { return session.goOn(); });

    Statement statement(connection, query.sql);
    makeNamesUnique(query.columns);
    reader.columns(query.columns);
    for (bool wanted = true; wanted && session.goOn() && statement.step();) {
        ResultRow row{.origin = originOf(statement.column(query.columns.size()), session)};
        row.values.reserve(query.columns.size());
        for (const ViewColumn& column : query.columns) {
            row.values.push_back(datumOf(statement.column(row.values.size()), column.type));
        }
        wanted = reader.row(std::move(row));
    }
}

} // namespace

QueryOutcome runQuery(std::string_view sql, const MiningRequest& request, const Index& index,
                      const Dictionary& dictionary, const ResultReader& reader, const std::stop_token& stop) {
    try {
        Rewritten query = Rewriter::rewrite(sql);
        const bool logsAlone = request.options.has(MiningOption::DictFromRedoLogs) && index.has(Capability::Records);
        Dictionary chosen;
        chosen.choose(dictionary.choices());
        const Dictionary names = logsAlone ? fitDictionary(index, chosen, stop).dictionary : dictionary;
        MiningSession session(index, names, request, [&] {
            if (reader.working) {
                reader.working();
            }
            return !stop.stop_requested();
        });
        checkOptions(session);
        answer(std::move(query), session, reader);
        return session.problems();
    } catch (const QueryError& error) {
        return stop.stop_requested() ? QueryOutcome() : tl::unexpected(error);
    }
}

std::optional<QueryError> checkQuery(std::string_view sql) {
    try {
        Rewriter::rewrite(sql);
        return std::nullopt;
    } catch (const QueryError& error) {
        return error;
    }
}

} // namespace redoscope::logminer
