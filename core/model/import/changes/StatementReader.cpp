#include "core/model/import/changes/StatementReader.h"

#include "core/base/Text.h"
#include "core/model/import/ImportProblems.h"
#include "core/model/import/statements/LiteralValues.h"

#include <algorithm>
#include <array>

namespace redoscope {
namespace {

using Kind = Literal::Kind;

/// Oracle's SQL_UNDO has NULL or an empty LOB wherever a LOB was.
Literal asOldValue(Literal literal, Operation operation, bool dameng) {
    if ((literal.isEmptyLob() || (literal.kind == Kind::Raw && literal.text.empty())) && !dameng) {
        return Literal::missing(msg("a LOB whose old content is not in the export"));
    }
    literal.kind = literal.kind == Kind::Null && operation == Operation::Update ? Kind::ClaimedNull : literal.kind;
    return literal;
}

/// What SQL_REDO would have been, for an export that has only SQL_UNDO.
Statement reversed(Statement undo, bool dameng) {
    Statement redo{opposite(undo.operation), undo.owner, undo.table, {}, {}, undo.rowId};
    for (Term& term : undo.conditions) {
        const bool written = redo.operation == Operation::Insert || findTerm(undo.values, term.column) != nullptr;
        (written ? redo.values : redo.conditions).push_back(std::move(term));
    }
    for (Term& term : undo.values) {
        if (redo.operation == Operation::Update && findTerm(redo.values, term.column) == nullptr) {
            redo.values.push_back({term.column, {Kind::Missing}});
        }
        redo.conditions.push_back({term.column, asOldValue(std::move(term.value), redo.operation, dameng)});
    }
    return redo;
}

Operation operationNamed(std::string_view name) {
    for (const Operation operation : {Operation::Insert, Operation::Update, Operation::Delete, Operation::Lock}) {
        if (toString(operation) == name) {
            return operation;
        }
    }
    return name == "BATCH_UPDATE" ? Operation::Update : Operation::Unsupported;
}

bool hasGarbledName(const Statement& statement) {
    const auto hasLost = [](const Term& term) { return hasLostLetters(term.column); };
    return hasLostLetters(statement.owner) || hasLostLetters(statement.table) ||
           std::ranges::any_of(statement.values, hasLost) || std::ranges::any_of(statement.conditions, hasLost);
}

/// Like 12-AUG-38, in Oracle's default format. Only a dictionary can tell whether such a string is a date.
bool looksLikeDefaultDate(const Literal& literal) {
    const std::string& text = literal.text;
    return literal.kind == Kind::Text && text.size() == 9 && text[2] == '-' && text[6] == '-' && DateText::parse(text);
}

/// A clock that goes back by hours within one day has passed noon. Daylight saving time takes it back by less.
bool clockPassesNoon(const ImportedChanges& changes) {
    constexpr std::uint32_t hour = 3600;
    const auto stepsBack = [](const ImportedChange& earlier, const ImportedChange& later) {
        const std::uint32_t from = toNumber(earlier.entry.time);
        const std::uint32_t to = toNumber(later.entry.time);
        return from / (24 * hour) == to / (24 * hour) && from > to + 2 * hour;
    };
    return changes.hasScns && std::ranges::adjacent_find(changes.changes, stepsBack) != changes.changes.end();
}

bool hasOnlyOpenHours(const DateOrderVote& dates) {
    return dates.has(HalfDay::EitherClock) && !dates.has(HalfDay::TwentyFourHours);
}

} // namespace

bool isInStoredBytes(const Statement& statement) {
    const auto isStored = [](const Term& term) {
        const Kind kind = term.value.kind;
        return term.column.starts_with("COL ") && parseInteger<ColumnNumber>(term.column.substr(4)) &&
               (kind == Kind::Raw || kind == Kind::Null || kind == Kind::ClaimedNull || kind == Kind::Missing);
    };
    const bool namesColumns = !statement.values.empty() || !statement.conditions.empty();
    return (namesColumns || statement.owner == "UNKNOWN") && std::ranges::all_of(statement.values, isStored) &&
           std::ranges::all_of(statement.conditions, isStored);
}

Statement StatementReader::parse(const std::string& text, const ViewRow& row, bool& recovered) {
    try {
        return parseStatement(text);
    } catch (const SqlSyntaxError& error) {
        // Where pieces were joined, a stray quote more likely shows that one was lost or altered.
        if (row.joined) {
            throw;
        }
        try {
            Statement statement = parseUndoubledStatement(text);
            m_log.add(problems::undoubledQuotes, row.line);
            recovered = true;
            return statement;
        } catch (const SqlSyntaxError&) {
            throw SqlSyntaxError{error.cause};
        }
    }
}

bool StatementReader::addOldValues(Statement& statement, const ViewRow& row) {
    const auto hasOldValue = [&](const Term& term) { return findTerm(statement.conditions, term.column) != nullptr; };
    const bool complete =
        statement.operation != Operation::Delete &&
        (statement.operation != Operation::Update || std::ranges::all_of(statement.values, hasOldValue));
    if (complete || trim(row.undo).empty()) {
        return false;
    }
    try {
        bool added = false;
        Statement undo = parse(row.undo, row, added);
        if (undo.operation != opposite(statement.operation)) {
            throw SqlSyntaxError{msg("it is not the reverse of SQL_REDO")};
        }
        if (undo.operation == Operation::Insert && !isInStoredBytes(undo)) {
            const ImportedTableId table = m_result.tables.find(row.container, statement.owner, statement.table);
            m_result.tables.observe(table, undo.values, !m_result.dameng);
            m_result.tables.observeWholeRow(table, undo.values);
        }
        for (Term& term : undo.values) {
            if (!hasOldValue(term)) {
                statement.conditions.push_back(
                    {term.column, asOldValue(term.value, statement.operation, m_result.dameng)});
                added = true;
            }
        }
        return added;
    } catch (const SqlSyntaxError& error) {
        m_log.add(problems::statementNotParsed, row.line, {msg("in SQL_UNDO, {0}", error.cause)});
        return false;
    }
}

std::optional<Statement> StatementReader::read(ViewRow& row, ImportedChange& change) {
    change.entry.operation = operationNamed(row.operation);
    change.rowId = rowIdOf(row.rowId, row.line);
    const bool fromUndo = trim(row.redo).empty();
    if (fromUndo && trim(row.undo).empty()) {
        place(change, row, row.owner, row.table);
        static const Message noStatement = msg("the export has no statement for it");
        change.fault = {noStatement};
        return std::nullopt;
    }
    try {
        bool differs = fromUndo;
        Statement statement = parse(fromUndo ? row.undo : row.redo, row, differs);
        if (fromUndo) {
            statement = reversed(std::move(statement), m_result.dameng);
        } else {
            differs = addOldValues(statement, row) || differs;
        }
        change.entry.operation = statement.operation;
        change.rowId = change.rowId ? change.rowId : rowIdOf(statement.rowId, row.line);
        place(change, row, statement.owner, statement.table);
        change.parsed = true;
        if (hasGarbledName(statement)) {
            static const Message garbled = msg("a name has lost letters in a conversion of its character set");
            change.fault = {garbled};
        }
        if (differs) {
            change.statement = std::make_unique<Statement>(statement);
        } else {
            change.text = std::move(row.redo);
        }
        return statement;
    } catch (const SqlSyntaxError& error) {
        keepAsText(change, row, error.cause);
        return std::nullopt;
    }
}

void StatementReader::keepAsText(ImportedChange& change, const ViewRow& row, const Message& cause) {
    m_log.add(problems::statementNotParsed, row.line, {cause});
    place(change, row, row.owner, row.table);
    change.text = trim(row.redo).empty() ? row.undo : row.redo;
    change.fault = {m_causes.try_emplace(cause.english(), cause).first->second, row.line};
}

void StatementReader::place(ImportedChange& change, const ViewRow& row, const std::string& owner,
                            const std::string& table) {
    constexpr std::string_view unnamed = "OBJ# ";
    change.entry.object = row.object;
    if (!m_result.dameng && table.starts_with(unnamed)) {
        change.entry.object = ObjectId{parseInteger<std::uint32_t>(table.substr(unnamed.size())).value_or(0)};
        m_result.tables.noteUnnamed(row.container, change.entry.object);
    } else if (!table.empty()) {
        change.table = m_result.tables.find(row.container, owner, table);
        change.entry.object = m_result.tables.objectOf(change.table, row.object);
        // A placeholder has the segment too.
        if (const auto rowId = change.rowId ? change.rowId : parseRowId(row.rowId); rowId && !m_result.dameng) {
            m_result.tables.noteSegment(change.table, rowId->dataObject);
        }
    }
}

std::optional<RowId> StatementReader::rowIdOf(const std::string& text, std::uint32_t line) {
    const auto rowId = parseRowId(text);
    if (!rowId && !text.empty()) {
        m_log.add(problems::foreignRowId, line, {abbreviated(text, longestValueShown)});
    }
    // Dameng numbers its rows, from 1.
    const bool placeholder = rowId && (m_result.dameng ? *rowId == RowId{} : isPlaceholder(*rowId));
    return placeholder ? std::nullopt : rowId;
}

void StatementReader::observeValue(const Term& term, std::uint32_t line) {
    const Literal& literal = term.value;
    if (const auto date = isTimeLiteral(literal) ? DateText::parse(literal.text, literal.mask) : std::nullopt) {
        observeDate(*date, term, line);
    } else if (looksLikeDefaultDate(literal) && !m_result.dameng) {
        reportDoubt(term, {DataType::Date}, line);
    } else if (literal.kind != Kind::Text || hasLostLetters(literal.text)) {
        reportDoubt(term, typeOf(literal, false), line);
    }
}

void StatementReader::observeDate(const DateText& date, const Term& term, std::uint32_t line) {
    if (term.value.mask.empty()) {
        m_dates.add(date, term.value.text, line);
    } else {
        m_dates.addLanguages(date.languages());
        m_hasTwelveHourMask = m_hasTwelveHourMask || date.halfDay() == HalfDay::Missing;
        m_hasMonthForMinutes = m_hasMonthForMinutes || date.hasMonthForMinutes();
        if (const auto look = maskShapeOf(term.value, date); look && std::ranges::count(m_masks, *look) == 0) {
            m_masks.push_back(*look);
        }
    }
    const bool dependsOnOrder = date.mayHaveYearFirst() || !date.resolve(std::nullopt);
    const auto isLikeIt = [&](const OpenDate& open) {
        return open.halfDay == date.halfDay() && open.languages == date.languages() &&
               open.dependsOnOrder == dependsOnOrder;
    };
    if ((date.hasAmbiguousMonth() || date.halfDay() == HalfDay::EitherClock || dependsOnOrder) &&
        std::ranges::none_of(m_openDates, isLikeIt)) {
        m_openDates.push_back({date.languages(), date.halfDay(), dependsOnOrder, term, line});
    } else if (!date.hasAmbiguousMonth()) {
        reportDoubt(term, typeOf(term.value, false), line);
    }
}

void StatementReader::reportDoubt(const Term& term, const ColumnType& type, std::uint32_t line) {
    if (type.dataType == DataType::Unknown) {
        return;
    }
    m_result.dates.daysAreWhole = m_result.dameng;
    const LiteralReading reading = readLiteral(term.value, type, m_result.dates);
    if (!reading.isOfType()) {
        m_log.add(problems::statementNotParsed, line,
                  {msg("the value '{0}' of {1} is not understood", abbreviated(term.value.text, longestValueShown),
                       term.column)});
    } else if (reading.doubt == LiteralReading::Doubt::Other) {
        m_log.add(problems::valueNotKnown, line, {term.column, reading.remark(term.value)});
    } else if (reading.doubt == LiteralReading::Doubt::ShortDate && !m_options.assumeDates) {
        m_log.add(problems::shortDates, line, {abbreviated(term.value.text, longestValueShown), reading.cause});
    }
}

std::optional<DateOrder> StatementReader::settledOrder() const {
    const auto doubt = m_dates.doubt(m_options.dateOrder);
    const auto date = doubt ? DateText::parse(doubt->example) : std::nullopt;
    if (!date) {
        return m_result.dates.order;
    }
    const auto shown = ordersShownFor(doubt->example, *date, m_result.dates.masks);
    return shown.size() == 1 ? std::optional(shown.front()) : std::nullopt;
}

void StatementReader::judgeClock(const DateOrderVote& times) {
    constexpr std::uint32_t day = 24 * 3600;
    static constexpr std::array byPrecision{CoarseTimes{day, msg("the time of day")},
                                            CoarseTimes{3600, msg("the minutes")}, CoarseTimes{60, msg("the seconds")}};
    static constexpr CoarseTimes withoutHalfDay{day, msg("AM or PM")};
    // The session's format for the dates in statements is usually that of TIMESTAMP too.
    const bool twelveHours = m_hasTwelveHourMask || (hasOnlyOpenHours(times) && clockPassesNoon(m_result));
    m_result.dates.twelveHours = twelveHours && hasOnlyOpenHours(m_dates);
    m_result.dates.monthForMinutes = m_hasMonthForMinutes && !m_dates.hasTrueMinutes();
    auto precision = times.precision();
    if (precision > DatePrecision::Hour && m_hasMonthForMinutes && !times.hasTrueMinutes()) {
        precision = DatePrecision::Hour;
    }
    // A tool that reads days as dates writes them back with midnight.
    const auto isAtMidnight = [](const ImportedChange& change) {
        return change.entry.time != RedoTime{} && toNumber(change.entry.time) % day == 0;
    };
    if (times.has(HalfDay::Missing) || (twelveHours && hasOnlyOpenHours(times))) {
        m_result.coarseTimes = &withoutHalfDay;
    } else if (precision && *precision != DatePrecision::Second) {
        m_result.coarseTimes = &byPrecision.at(toNumber(*precision));
    } else if (!m_result.changes.empty() && std::ranges::all_of(m_result.changes, isAtMidnight)) {
        m_result.coarseTimes = byPrecision.data();
    }
    if (m_result.coarseTimes != nullptr) {
        m_log.add(problems::coarseTimes, {}, {m_result.coarseTimes->lack});
    }
}

void StatementReader::observe(const Statement& statement, const ImportedChange& change, std::uint32_t line) {
    if (change.table == ImportedTableId::None || isInStoredBytes(statement)) {
        return;
    }
    for (const Terms* terms : {&statement.values, &statement.conditions}) {
        m_result.tables.observe(change.table, *terms, !m_result.dameng);
        for (const Term& term : *terms) {
            observeValue(term, line);
        }
    }
    const bool deletes = statement.operation == Operation::Delete && !statement.conditions.empty();
    const bool updates = statement.operation == Operation::Update;
    if (statement.operation == Operation::Insert) {
        m_result.tables.observeWholeRow(change.table, statement.values);
    } else if (m_result.dameng ? m_options.appendLogic == 2 && (deletes || updates) : deletes) {
        m_result.tables.observeWholeRow(change.table, statement.conditions);
    } else if (m_result.dameng && statement.operation == Operation::Delete) {
        m_deletions.push_back({change.table, statement.conditions.size(), line});
    }
}

Result<void> StatementReader::finish(const DateOrderVote& times) {
    std::erase_if(m_masks, [&](const MaskShape& mask) { return m_dates.order(mask.order) != mask.order; });
    m_result.dates = {.order = m_dates.order(m_options.dateOrder),
                      .masks = std::move(m_masks),
                      .languages = m_dates.languages() & times.languages(),
                      .daysAreWhole = m_result.dameng,
                      .assume = m_options.assumeDates};
    judgeClock(times);
    for (const OpenDate& open : m_openDates) {
        reportDoubt(open.term, typeOf(open.term.value, false), open.line);
    }
    if (m_options.assumeDates) {
        m_log.add(problems::assumedDates);
    }
    m_result.tables.finish();
    for (const Deletion& deletion : m_deletions) {
        if (deletion.columns < m_result.tables[deletion.table].columns.size()) {
            m_log.add(problems::partialImages, deletion.line);
        }
    }
    return checkDateOrder(m_dates, settledOrder(), m_log);
}

} // namespace redoscope
