#include "core/import/LobFolding.h"

#include "core/base/Bytes.h"
#include "core/base/Text.h"
#include "core/values/Unicode.h"

#include <algorithm>

namespace redoscope {
namespace {

using Kind = Literal::Kind;

/// What offsets count: characters, or bytes.
std::u32string unitsOf(const Literal& data) {
    if (data.kind == Kind::Raw) {
        const ByteBuffer bytes = fromHex(data.text).value_or(ByteBuffer{});
        return {bytes.begin(), bytes.end()};
    }
    std::u32string units;
    for (std::string_view rest = data.text; !rest.empty();) {
        units += takeCodePoint(rest).value_or(U'\0');
    }
    return units;
}

Literal literalOf(const std::u32string& units, Kind kind) {
    Literal literal{kind};
    for (const char32_t unit : units) {
        if (kind == Kind::Clob) {
            appendUtf8(literal.text, unit);
        } else {
            literal.text += static_cast<char>(unit);
        }
    }
    literal.text = kind == Kind::Clob ? std::move(literal.text) : toHex(asBytes(literal.text));
    return literal;
}

/// The value is known if the writes leave no hole, and the LOB was empty before or is trimmed to what they cover.
std::optional<Literal> wholeValue(const std::vector<LobCall>& calls, const Literal* before) {
    bool endKnown = before != nullptr && before->isEmptyLob();
    bool kindKnown = endKnown;
    Kind kind = endKnown ? before->kind : Kind::Clob;
    std::u32string content;
    for (const LobCall& call : calls) {
        const std::u32string units = unitsOf(call.data);
        if (call.operation == Operation::LobTrim && call.amount <= content.size()) {
            content.resize(call.amount);
            endKnown = true;
        } else if (call.operation == Operation::LobWrite && units.size() == call.amount && call.offset >= 1 &&
                   call.offset <= content.size() + 1) {
            content.replace(call.offset - 1, units.size(), units);
            kind = !kindKnown && call.data.kind == Kind::Raw ? Kind::Blob : kind;
            kindKnown = true;
        } else {
            return std::nullopt;
        }
    }
    return endKnown && kindKnown ? std::optional(literalOf(content, kind)) : std::nullopt;
}

bool isOfSameRow(const Statement& later, const ImportedChange& change, const Statement& earlier,
                 const ImportedChange& host) {
    if (change.table != host.table || (change.rowId && host.rowId)) {
        return change.table == host.table && change.rowId == host.rowId;
    }
    return std::ranges::all_of(later.conditions, [&](const Term& term) {
        const Literal* known = findTerm(earlier.values, term.column);
        known = known != nullptr ? known : findTerm(earlier.conditions, term.column);
        return known == nullptr || known->text == term.value.text;
    });
}

void amend(ImportedChange& host, Statement statement, const ImportedChange& from) {
    host.statement = std::make_unique<Statement>(std::move(statement));
    host.text = {};
    host.rowId = host.rowId ? host.rowId : from.rowId;
    host.fault = host.fault.empty() ? from.fault : host.fault;
}

} // namespace

bool awaitsRowId(const ImportedChange& change) {
    return change.entry.operation == Operation::Insert && change.parsed && !change.rowId;
}

void foldLobRun(const LobRun& run, ChangeId host, ImportedChanges& result) {
    if (run.changes.empty()) {
        return;
    }
    const std::string& column = run.locator.lobColumn;
    ImportedChange& first = result[run.changes.front()];
    Statement statement = host != ChangeId::None && result[host].parsed ? result[host].currentStatement() : Statement{};
    const Literal* before = findTerm(statement.values, column);
    const bool hosted =
        before != nullptr && before->isEmptyLob() && isOfSameRow(run.locator, first, statement, result[host]);
    auto value = wholeValue(run.calls, hosted ? before : nullptr);
    if (!value) {
        return;
    }
    if (!hosted) {
        statement = run.locator;
        statement.operation = first.entry.operation = Operation::Update;
        first.lobCall.reset();
    }
    ImportedChange& target = hosted ? result[host] : first;
    setTerm(statement.values, {column, std::move(*value)});
    result.tables.observe(target.table, statement.values, true);
    amend(target, std::move(statement), first);
    for (const ChangeId id : run.changes) {
        ImportedChange& call = result[id];
        target.rowId = target.rowId ? target.rowId : call.rowId;
        target.fault = target.fault.empty() ? call.fault : target.fault;
        if (&call != &target) {
            call.entry.flags.set(ChangeFlag::Folded);
        }
    }
}

bool foldLobFill(const Statement& update, const ImportedChange& change, ImportedChange& insert) {
    if (update.operation != Operation::Update || !awaitsRowId(insert) || change.table != insert.table) {
        return false;
    }
    Statement statement = insert.currentStatement();
    const auto fillsLob = [&](const Term& term) {
        const Literal* before = findTerm(statement.values, term.column);
        return before != nullptr && before->isEmptyLob();
    };
    if (!std::ranges::all_of(update.values, fillsLob) || !isOfSameRow(update, change, statement, insert)) {
        return false;
    }
    for (const Term& term : update.values) {
        setTerm(statement.values, term);
    }
    amend(insert, std::move(statement), change);
    return true;
}

} // namespace redoscope
