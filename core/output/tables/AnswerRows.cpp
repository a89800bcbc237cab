#include "core/output/tables/AnswerRows.h"

#include "core/base/Text.h"
#include "core/output/tables/ChangeRows.h"
#include "core/output/tables/ColumnDatum.h"
#include "core/output/tables/Json.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace redoscope {
namespace {

using enum Shown;
using Source = VersionCell::Source;

Datum percentOf(std::uint64_t part, std::uint64_t whole) {
    if (whole == 0) {
        return {};
    }
    return {Datum::Kind::Number, fmt::format("{:.1f}", 100.0 * static_cast<double>(part) / static_cast<double>(whole))};
}

Datum namesWith(Source source, const std::vector<std::string>& columns, const RowVersion& version) {
    std::vector<std::string> names;
    for (std::size_t place = 0; place < version.cells.size(); ++place) {
        if (version.cells[place].source == source) {
            names.push_back(columns[place]);
        }
    }
    return Datum::array(names);
}

Datum valuesOf(const std::vector<std::string>& columns, const RowVersion& version) {
    JsonWriter values;
    values.StartObject();
    for (std::size_t place = 0; place < version.cells.size(); ++place) {
        if (const VersionCell& cell = version.cells[place]; cell.text || cell.source != Source::Unknown) {
            values.member(columns[place]);
            cell.text ? values.string(*cell.text) : values.Null();
        }
    }
    values.EndObject();
    return Datum::json(values.text());
}

void addGrid(RowPrinter& rows, const std::vector<std::string>& columns, const RowVersion& version) {
    for (std::size_t place = 0; place < version.cells.size(); ++place) {
        const VersionCell& cell = version.cells[place];
        if (rows.prints(InTable)) {
            const std::string text = cell.source == Source::Unknown ? "?" : cell.text.value_or("NULL");
            rows.add(columns[place], cell.source == Source::Changed ? '*' + text : text);
        } else if (cell.source == Source::Unknown) {
            rows.add(columns[place], "(not logged)");
        } else {
            rows.add(columns[place], cell.text ? columnDatum(rows, *cell.text, cell.kind) : Datum());
        }
    }
}

/// All that comes before the values.
void addVersionFacts(RowPrinter& rows, const RowVersion& version, const Index& index, const Dictionary& dictionary) {
    const ChangeEntry entry = index.changes()[version.change];
    const TransactionEntry transaction = index.transactions()[entry.transaction];
    const OracleSession session = sessionOf(transaction, index, dictionary);
    const auto own = [&](Datum value) { return version.isFirstSight ? Datum() : std::move(value); };
    rows.add("row", version.row)
        .add("scn", own(entry.scn))
        .add("time", own(entry.time))
        .add("xid", own(entry.transaction != TransactionId::None ? Datum(toString(transaction.xid)) : Datum()))
        .add("user", own(Datum::known(session.user)))
        .add("host", own(Datum::known(session.host)), InData)
        .add("program", own(Datum::known(session.program)), InData)
        .add("operation", version.isFirstSight ? "(before)" : toString(entry.operation))
        // Many tables have a column STATUS of their own, which follows in this row.
        .add("tx_status",
             own(std::string(statusWord(entry, transaction)) + (version.followsLoss ? ", after lost redo" : "")),
             InTable)
        .add("outcome", own(toString(transaction.outcome)), InData)
        .add("rollback", own(entry.isRollback()), InData)
        .add("undone", own(entry.isUndone()), InData)
        .add("follows_loss", version.followsLoss, InData)
        .add("owner", Datum::known(version.table.owner), InData)
        .add("table", version.table.name, InData)
        .add("row_id", version.rowId ? Datum(toString(*version.rowId)) : Datum(), InData);
}

} // namespace

std::string_view toString(Breakdown breakdown) {
    constexpr std::array<std::string_view, 7> names{"table", "index", "user", "program", "opcode", "shape", "minute"};
    return names[toNumber(breakdown)];
}

void printVolume(RowPrinter& rows, const RedoVolume& volume, Breakdown breakdown, std::size_t limit) {
    std::vector<VolumeShare> shares = volume.shares.at(breakdown);
    if (shares.size() > limit) {
        std::ranges::stable_sort(shares, std::greater(), [](const VolumeShare& share) { return share.volume.bytes; });
        shares.resize(limit);
    }
    const bool ofVectors = breakdown == Breakdown::Index || breakdown == Breakdown::Opcode;
    for (const VolumeShare& share : shares) {
        const Volume& own = share.volume;
        const Datum::Kind kind = breakdown == Breakdown::Minute ? Datum::Kind::Time : Datum::Kind::Text;
        rows.add(toString(breakdown), share.name.empty() ? "(none)" : share.name, InTable)
            .add(toString(breakdown), share.name.empty() ? Datum() : Datum(kind, share.name), InData);
        if (ofVectors) {
            rows.add(breakdown == Breakdown::Index ? "table" : "meaning", Datum::known(share.detail.english()));
        }
        rows.add("redo_bytes", volume.total.bytes > 0 ? Datum(own.bytes) : Datum())
            .add("percent", percentOf(own.bytes, volume.total.bytes));
        if (!ofVectors) {
            rows.add("index_bytes", volume.total.bytes > 0 ? Datum(own.indexBytes) : Datum())
                .add("changes", own.changes);
        }
        rows.add("vectors", own.vectors, ofVectors ? Always : InData)
            .add("filter", Datum::known(share.condition), InData);
        rows.endRow();
    }
}

void printAdvice(RowPrinter& rows, const std::vector<SupplementalAdvice>& tables) {
    for (const SupplementalAdvice& advice : tables) {
        const std::string level(advice.level ? toString(*advice.level) : "");
        rows.add("owner", Datum::known(advice.table.owner))
            .add("table", advice.table.name)
            .add("level", level + (advice.atLeast ? " or more" : "") + (advice.mixed ? ", at times more" : ""), InTable)
            .add("level", Datum::known(level), InData)
            .add("at_least", advice.atLeast, InData)
            .add("mixed", advice.mixed, InData)
            .add("changes", advice.changes, InData)
            .add("redo_bytes", advice.redoBytes, InData)
            .add("supplemental_bytes", advice.supplementalBytes)
            .add("percent", percentOf(advice.supplementalBytes, advice.redoBytes))
            .add("updates", advice.updates)
            .add("updates_with_key", advice.updatesWithKey, InData)
            .add("undo_by_key", toString(advice.undoByKey))
            .add("fix", Datum::known(join(advice.fix, " ")))
            .endRow();
    }
}

void printDdl(RowPrinter& rows, const std::vector<DdlEntry>& statements) {
    for (const DdlEntry& ddl : statements) {
        rows.add("scn", ddl.scn)
            .add("time", ddl.time)
            .add("until_scn", ddl.untilScn)
            .add("xid", toString(ddl.transaction.xid), InData)
            .add("con_id", toNumber(ddl.transaction.container), InData)
            .add("outcome", toString(ddl.transaction.outcome))
            .add("user", Datum::known(ddl.session.user))
            .add("host", Datum::known(ddl.session.host), InData)
            .add("program", Datum::known(ddl.session.program), InData)
            .add("owner", Datum::known(ddl.object.owner), InData)
            .add("object", Datum::known(ddl.object.name))
            .add("statement", ddl.statement)
            .endRow();
    }
}

std::uint64_t printHistory(RowPrinter& rows, const Inquiry& inquiry, const RowChoice& choice) {
    RowTracer tracer(inquiry, choice);
    const bool nests = rows.traits().nests;
    if (!nests) { // The header needs the columns of the last row too, and memory may not hold all rows until then.
        tracer.trace([](const RowVersion&) { return true; });
    }
    std::uint64_t count = 0;
    std::uint32_t lastRow = 0;
    Datum lastValues;
    tracer.trace([&](const RowVersion& version) {
        ++count;
        if (!nests) {
            addVersionFacts(rows, version, inquiry.index, inquiry.dictionary);
            addGrid(rows, tracer.columns(), version);
            return rows.endRow();
        }
        Datum before = std::exchange(lastValues, valuesOf(tracer.columns(), version));
        const bool hasBefore = std::exchange(lastRow, version.row) == version.row;
        if (version.isFirstSight) {
            return true;
        }
        addVersionFacts(rows, version, inquiry.index, inquiry.dictionary);
        return rows.add("values", lastValues)
            .add("before", hasBefore ? std::move(before) : Datum())
            .add("changed", namesWith(Source::Changed, tracer.columns(), version))
            .add("carried", namesWith(Source::Carried, tracer.columns(), version))
            .endRow();
    });
    return count;
}

} // namespace redoscope
