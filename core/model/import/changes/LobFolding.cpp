#include "core/model/import/changes/LobFolding.h"

#include "core/base/Bytes.h"
#include "core/base/Text.h"
#include "core/types/Unicode.h"

#include <algorithm>

namespace redoscope {
namespace {

using Kind = Literal::Kind;

/// What offsets count: characters, or bytes.
std::u32string unitsOf(const Literal& data) {
    if (data.kind == Kind::Raw || data.kind == Kind::Blob) {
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

/// The value is known if the writes leave no hole, and the content was known before or is trimmed to what they cover.
std::optional<Literal> valueAfter(std::span<StatementPart* const> runs, const Literal* before) {
    const bool isBinary = before != nullptr && (before->kind == Kind::Blob || before->kind == Kind::Raw);
    const bool isText = before != nullptr && (before->kind == Kind::Clob || before->kind == Kind::Text);
    bool endKnown = isBinary || isText || awaitsContent(before);
    std::optional<Kind> kind;
    std::u32string content;
    if (endKnown) {
        kind = isBinary ? Kind::Blob : isText ? Kind::Clob : before->kind;
        content = unitsOf(*before);
    }
    for (const StatementPart* part : runs) {
        for (const LobCall& call : part->run->calls) {
            const std::u32string units = unitsOf(call.data);
            if (call.operation == Operation::LobTrim && call.amount <= content.size()) {
                content.resize(call.amount);
                endKnown = true;
            } else if (call.operation == Operation::LobWrite && units.size() == call.amount && call.offset >= 1 &&
                       call.offset <= content.size() + 1) {
                content.replace(call.offset - 1, units.size(), units);
                kind = kind.value_or(call.data.kind == Kind::Raw ? Kind::Blob : Kind::Clob);
            } else {
                return std::nullopt;
            }
        }
    }
    return endKnown && kind ? std::optional(literalOf(content, *kind)) : std::nullopt;
}

bool fillsInsert(const ImportedChange& update, const ImportedChange& insert) {
    if (update.entry.operation != Operation::Update || insert.entry.operation != Operation::Insert || !update.parsed ||
        !insert.parsed) {
        return false;
    }
    const Terms inserted = insert.currentStatement().values;
    return std::ranges::all_of(update.currentStatement().values, [&](const Term& term) {
        return term.value.kind != Kind::Missing && awaitsContent(findTerm(inserted, term.column));
    });
}

class StatementFolder {
public:
    StatementFolder(std::span<StatementPart> parts, ImportedChanges& result)
        : m_parts(parts), m_result(result), m_hosts(parts.size(), ChangeId::None) {}

    void foldStatements() {
        for (std::size_t place = 0; place < m_parts.size(); ++place) {
            StatementPart& part = m_parts[place];
            if (part.listedAs != ChangeId::None) {
                continue;
            }
            const ChangeId host = followsOnSameRow(part) ? m_hosts[toNumber(part.below)] : ChangeId::None;
            if (part.run) {
                foldRuns(runsFrom(place), host);
            } else {
                foldRow(part, host);
            }
        }
    }

    /// A program inserts empty LOBs and fills them at once, which to its user is one INSERT.
    void foldFills() {
        ChangeId update = ChangeId::None;
        for (std::size_t place = 1; place < m_parts.size(); ++place) {
            StatementPart& part = m_parts[place];
            const ChangeId before = m_parts[place - 1].listedAs;
            if (part.listedAs == part.change && toNumber(part.below) == place - 1 && followsOnSameRow(part) &&
                fillsInsert(m_result[part.change], m_result[before])) {
                update = part.change;
                amend(before, m_result[before].currentStatement(), m_result[update].currentStatement());
            }
            if (part.listedAs == update) {
                absorb(part, before);
            }
        }
    }

private:
    using Link = StatementPart::Link;

    ChangeId& hostOf(const StatementPart& part) { return m_hosts[static_cast<std::size_t>(&part - m_parts.data())]; }

    bool followsOnSameRow(const StatementPart& part) const {
        if (!part.fitsBelow || m_parts[toNumber(part.below)].undoneBy != part.undoneBy) {
            return false;
        }
        const auto& own = m_result[part.change].rowId;
        const auto& other = m_result[m_parts[toNumber(part.below)].change].rowId;
        return !own || !other || own == other;
    }

    /// The run at that place, and those that go on writing its LOB, as a program does piece by piece.
    std::vector<StatementPart*> runsFrom(std::size_t place) {
        std::vector<StatementPart*> runs{&m_parts[place]};
        for (StatementPart& next : m_parts.subspan(place + 1)) {
            if (next.undoneBy != 0 && runs.front()->undoneBy == 0) {
                continue;
            }
            if (!next.run || !followsOnSameRow(next) || &m_parts[toNumber(next.below)] != runs.back() ||
                next.run->locator.lobColumn != runs.front()->run->locator.lobColumn || next.run->replacesValue()) {
                break;
            }
            runs.push_back(&next);
        }
        return runs;
    }

    void foldRow(StatementPart& part, ChangeId host) {
        part.listedAs = part.change;
        const bool isUnderstood = m_result[part.change].parsed;
        hostOf(part) = isUnderstood ? part.change : ChangeId::None;
        if (host == ChangeId::None || part.link == Link::Separate) {
            return;
        }
        if (!isUnderstood) {
            m_result[host].fault = {msg("a part of its statement is not understood")};
            hostOf(part) = host;
            return;
        }
        Statement whole = m_result[host].currentStatement();
        const Statement later = m_result[part.change].currentStatement();
        const auto belongs = [&](const Term& term) {
            const Literal* before = findTerm(whole.values, term.column);
            return before == nullptr ? whole.operation == Operation::Update : awaitsContent(before);
        };
        if (std::ranges::all_of(later.values, belongs)) {
            amend(host, std::move(whole), later);
            absorb(part, host);
        }
    }

    void foldRuns(const std::vector<StatementPart*>& runs, ChangeId host) {
        StatementPart& first = *runs.front();
        Statement update = *statementOf(first, m_result);
        const std::string column = update.lobColumn;
        const Statement whole = host != ChangeId::None ? m_result[host].currentStatement() : Statement{};
        const Literal* before = findTerm(whole.values, column);
        const auto value = valueAfter(runs, before);
        const bool isOfStatement =
            first.link != Link::Separate && (before == nullptr || awaitsContent(before)) && host != ChangeId::None;
        update.values.front().value = value.value_or(Literal::missing(msg("the export has only a part of this LOB")));
        if (isOfStatement) {
            amend(host, whole, update);
        } else if (value) {
            host = first.change;
            m_result[host].entry.operation = Operation::Update;
            m_result[host].lobCall.reset();
            m_result[host].statement = std::make_unique<Statement>(update);
        } else {
            host = ChangeId::None;
        }
        if (value) {
            m_result.tables.observe(m_result[host].table, update.values, true);
        }
        for (StatementPart* part : runs) {
            part->listedAs = part->run->changes.back();
            hostOf(*part) = host;
            if (value) {
                absorb(*part, host);
            }
        }
    }

    void amend(ChangeId host, Statement whole, const Statement& later) {
        for (const Term& term : later.conditions) {
            if (whole.operation == Operation::Update && findTerm(whole.values, term.column) == nullptr &&
                findTerm(whole.conditions, term.column) == nullptr) {
                whole.conditions.push_back(term);
            }
        }
        for (const Term& term : later.values) {
            setTerm(whole.values, term);
        }
        m_result[host].statement = std::make_unique<Statement>(std::move(whole));
        m_result[host].text = {};
    }

    void absorb(StatementPart& part, ChangeId host) {
        ImportedChange& whole = m_result[host];
        part.listedAs = hostOf(part) = host;
        for (const ChangeId id : part.changes()) {
            ImportedChange& change = m_result[id];
            if (id == host) {
                continue;
            }
            whole.rowId = whole.rowId ? whole.rowId : change.rowId;
            whole.fault = whole.fault.empty() ? change.fault : whole.fault;
            change.entry.flags.set(ChangeFlag::Folded);
            if (change.entry.partner != ChangeId::None) {
                m_result[change.entry.partner].entry.flags.set(ChangeFlag::Folded);
            }
        }
    }

    std::span<StatementPart> m_parts;
    ImportedChanges& m_result;
    /// For each part, the change that holds the values which its statement wrote; None if none does.
    std::vector<ChangeId> m_hosts;
};

/// The rows that the query left out may have filled the LOBs that are still empty, or else other columns.
void doubtLobs(ImportedChange& change, bool awaitsMore) {
    constexpr MessageId cause = msg("the export lacks the rows that fill a LOB; export all operations");
    Statement statement = change.currentStatement();
    const auto isEmpty = [](const Term& term) { return awaitsContent(&term.value); };
    if (awaitsMore && std::ranges::none_of(statement.values, isEmpty) && change.fault.empty()) {
        static const Message shared = cause;
        change.fault = {shared};
    }
    for (Term& term : statement.values) {
        term.value = isEmpty(term) ? Literal::missing(cause) : term.value;
    }
    change.statement = std::make_unique<Statement>(std::move(statement));
}

} // namespace

void foldStatements(std::span<StatementPart> parts, ImportedChanges& result, ExportShape shape) {
    StatementFolder folder(parts, result);
    folder.foldStatements();
    folder.foldFills();
    for (const StatementPart& part : parts) {
        if (shape.mayLackLobRows && part.hasPlaceholder && part.listedAs == part.change && result[part.change].parsed) {
            doubtLobs(result[part.change], part.awaitsMore && !result[part.change].rowId);
        }
    }
}

} // namespace redoscope
