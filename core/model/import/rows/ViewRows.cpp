#include "core/model/import/rows/ViewRows.h"

#include "core/base/Text.h"
#include "core/model/import/ImportOptions.h"
#include "core/model/import/ImportProblems.h"
#include "core/model/import/rows/RowColumns.h"
#include "core/model/import/rows/RowOrder.h"
#include "core/model/import/statements/ExportedDates.h"
#include "core/model/import/statements/Statement.h"

#include <algorithm>
#include <utility>

namespace redoscope {
namespace {

/// LogMiner breaks its PL/SQL and its pretty SQL with LF alone, so a CR LF there was made on the way to the file.
bool hasBreakOfLogMiner(const ViewRow& row) {
    const std::string_view text = trim(row.redo);
    return row.kind != RowKind::Ddl && (beginsRowStatement(text) || text.starts_with("DECLARE")) &&
           text.substr(0, text.find('\'')).find('\n') != std::string_view::npos;
}

/// Without breaks of LogMiner's own, any before the last quote is in a string, however the quotes pair up.
std::string_view upToLastQuote(std::string_view statement) {
    return statement.substr(0, statement.rfind('\'') + 1);
}

bool hasBreakInString(std::string_view statement) {
    return upToLastQuote(statement).find('\n', statement.find('\'')) != std::string_view::npos;
}

std::string withReturnsInStrings(std::string_view statement) {
    const std::string_view strings = upToLastQuote(statement);
    std::string text;
    for (const char character : strings) {
        text.append(character == '\n' ? 1 : 0, '\r').push_back(character);
    }
    return text.append(statement.substr(strings.size()));
}

std::optional<RedoTime> redoTimeOf(const std::optional<DateTime>& time) {
    return time ? toRedoTime({time->year, time->month, time->day, time->hour, time->minute, time->second})
                : std::nullopt;
}

std::optional<Scn> otherScnIn(const ExportRow& fields, ExportField field) {
    const std::uint64_t number = isRounded(fields[field]) ? toNumber(inexactScn) : numberIn(fields, field).value_or(0);
    return number != 0 ? std::optional(Scn{number}) : std::nullopt;
}

std::optional<MaskShape> firstMaskIn(const std::string& text) {
    try {
        const Statement statement = text.find("TO_DATE") != std::string::npos ? parseStatement(text) : Statement{};
        for (const Terms* terms : {&statement.values, &statement.conditions}) {
            for (const Term& term : *terms) {
                const Literal& literal = term.value;
                if (const auto date =
                        literal.mask.empty() ? std::nullopt : DateText::parse(literal.text, literal.mask)) {
                    return maskShapeOf(literal, *date);
                }
            }
        }
        return std::nullopt;
    } catch (const SqlSyntaxError&) { // It is reported when the statements are read.
        return std::nullopt;
    }
}

/// TO_DATE has the session's format for dates, so one mask tells as much as all.
std::optional<MaskShape> sessionMaskOf(const std::vector<ViewRow>& rows) {
    for (const ViewRow& row : rows) {
        for (const std::string* text : {&row.redo, &row.undo}) {
            if (const auto look = row.kind == RowKind::Statement ? firstMaskIn(*text) : std::nullopt) {
                return look;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Result<void> checkDateOrder(const DateOrderVote& dates, std::optional<DateOrder> preferred, ImportLog& log) {
    const auto doubt = dates.doubt(preferred);
    if (!doubt) {
        return {};
    }
    Message orders;
    for (const DateOrder order : doubt->orders) {
        orders = orders.empty() ? Message(toString(order)) : msg("{0} or {1}", orders, toString(order));
    }
    return log.askForDateOrder(doubt->line, {doubt->example, orders});
}

void RowCollector::take(const ExportRow& fields) {
    m_view.present |= fields.present;
    try {
        add(fields);
    } catch (const UnreadableColumn& column) {
        m_log.add(
            problems::badExportRow, fields.line,
            {msg("'{0}' is no {1}", abbreviated(fields[column.field], longestValueShown), columnName(column.field))});
    }
}

void RowCollector::add(const ExportRow& fields) {
    ViewRow row{.line = fields.line, .inexact = fields.inexact, .operation = operationIn(fields)};
    row.kind = kindOf(row.operation);
    row.rollback = numberIn(fields, ExportField::Rollback).value_or(0) != 0 ||
                   numberIn(fields, ExportField::DamengRollback).value_or(0) != 0;
    readScns(fields, row);
    row.continued = numberIn(fields, ExportField::Continued).value_or(0) != 0;
    const ExportedXids xids = m_xids.read(fields, m_log);
    const auto container = m_containers.add(containerIn(fields));
    if (!container) {
        throw UnreadableColumn{ExportField::ContainerName};
    }
    row.container = *container;
    if (const std::string info = row.kind == RowKind::Ddl ? toUpper(fields[ExportField::Info]) : "";
        info.starts_with("INTERNAL DDL") || info.starts_with("USER DDL")) {
        row.internalDdl = info.starts_with("INTERNAL");
    }
    row.object = static_cast<ObjectId>(numberIn(fields, ExportField::Object, 0xFFFFFFFF).value_or(0));
    row.thread = static_cast<std::uint16_t>(numberIn(fields, ExportField::Thread, 0xFFFF).value_or(1));
    row.rba = rbaIn(fields);
    row.placeInRecord = static_cast<std::uint32_t>(numberIn(fields, ExportField::PlaceInRecord).value_or(0));
    row.session = sessionOf(fields);
    row.owner = fields[ExportField::Owner];
    row.table = fields[ExportField::Table];
    if (const std::string& segment = fields[ExportField::Segment]; row.table.empty()) {
        row.table = segment.substr(0, segment.find(',')); // That of a partition is TABLE,PARTITION.
    }
    row.rowId = fields[ExportField::RowId];
    row.redo = fields[ExportField::Redo];
    row.undo = fields[ExportField::Undo];
    row.followsLostRow = std::exchange(m_lostRows, m_log.lostRows()) != m_log.lostRows();
    m_view.rows.push_back(std::move(row));
    m_xids.keep(xids);
    readTime(fields[ExportField::Timestamp], &ViewRow::time);
    readTime(fields[ExportField::StartTimestamp], &ViewRow::startTime);
    readTime(fields[ExportField::CommitTimestamp], &ViewRow::commitTime);
}

void RowCollector::readScns(const ExportRow& fields, ViewRow& row) {
    if (const std::string& text = fields[ExportField::Scn]; !isRounded(text)) {
        row.scn = Scn{numberIn(fields, ExportField::Scn).value_or(0)};
    } else if (!std::exchange(m_roundedScns, true)) {
        m_log.add(problems::roundedScn, fields.line, {abbreviated(text, longestValueShown)});
    }
    row.startScn = otherScnIn(fields, ExportField::StartScn);
    row.commitScn = otherScnIn(fields, ExportField::CommitScn);
}

void RowCollector::readTime(const std::string& text, std::optional<RedoTime> ViewRow::* member) {
    if (text.empty()) {
        return;
    }
    ViewRow& row = m_view.rows.back();
    auto date = DateText::parse(text);
    if (date) {
        m_dates.add(*date, text, row.line);
    }
    // A DATE has no zone. A client that adds its offset leaves the clock as it was, but one that writes Z has moved it.
    if (date && equalsIgnoringCase(date->zone(), "Z") && !std::exchange(m_timesInUtc, true)) {
        m_log.add(problems::timesInUtc);
    }
    if (const auto time = date ? date->resolve(std::nullopt) : std::nullopt;
        date && (!time || date->mayHaveYearFirst())) {
        m_openTimes.push_back({m_view.rows.size() - 1, member, std::move(*date), text});
    } else if (row.*member = redoTimeOf(time); !(row.*member)) {
        m_log.add(problems::badExportTime, row.line, {abbreviated(text, longestValueShown)});
    }
}

SessionId RowCollector::sessionOf(const ExportRow& fields) {
    OracleSession session = sessionIn(fields);
    if (session == OracleSession{}) {
        return SessionId::None;
    }
    const auto [known, isNew] = m_sessionIds.try_emplace(session, static_cast<SessionId>(m_view.sessions.size()));
    if (isNew) {
        m_view.sessions.push_back(std::move(session));
    }
    return known->second;
}

std::optional<DateOrder> RowCollector::orderOfTimes() const {
    if (const auto doubt = m_dates.doubt(m_options.dateOrder)) {
        return doubt->orders.front();
    }
    const auto order = m_dates.order(m_options.dateOrder);
    if (order || m_openTimes.empty() || !m_openTimes.front().text.mayHaveYearFirst()) {
        return order;
    }
    const auto mask = sessionMaskOf(m_view.rows);
    return mask && mask->namesMonth && !mask->hasCentury ? m_dates.order(mask->order) : std::nullopt;
}

bool RowCollector::isDameng() const {
    if (m_options.source) {
        return m_options.source == ExportSource::Dameng;
    }
    if (m_view.has(ExportField::DamengRollback) || m_xids.hasParts()) {
        return m_view.has(ExportField::DamengRollback);
    }
    // Oracle writes its keywords in lower case.
    const auto first =
        std::ranges::find_if(m_view.rows, [](const ViewRow& row) { return beginsRowStatement(trim(row.redo)); });
    const std::string_view keyword = first != m_view.rows.end() ? trim(first->redo).substr(0, 2) : "";
    return !keyword.empty() && toUpper(keyword) == keyword;
}

void RowCollector::numberContainers() {
    m_view.containers = m_containers.finish();
    if (m_view.containers.empty()) {
        return;
    }
    bool anyWithout = false;
    for (ViewRow& row : m_view.rows) {
        row.container = m_containers.idOf(row.container);
        anyWithout = anyWithout || row.container == ContainerId{};
    }
    if (!anyWithout) {
        return;
    }
    // A row that names no container, such as a COMMIT, is in that of its transaction, if only one has that XID.
    std::map<Xid, ContainerId> containerOfXid;
    for (const ViewRow& row : m_view.rows) {
        if (row.xid && row.container != ContainerId{}) {
            ContainerId& known = containerOfXid.try_emplace(*row.xid, row.container).first->second;
            known = known == row.container ? known : ContainerId{};
        }
    }
    for (ViewRow& row : m_view.rows) {
        if (row.xid && row.container == ContainerId{}) {
            row.container = containerOfXid[*row.xid];
        }
    }
}

Result<ViewRows> RowCollector::finish() {
    if (m_view.rows.empty()) {
        return tl::unexpected(m_log.problem(problems::noExportRows));
    }
    if (const auto checked = checkDateOrder(m_dates, m_options.dateOrder, m_log); !checked) {
        return tl::unexpected(checked.error());
    }
    const auto order = orderOfTimes();
    for (const OpenTime& open : m_openTimes) {
        ViewRow& row = m_view.rows[open.row];
        if (row.*open.member = redoTimeOf(open.text.resolve(order, m_dates.languages())); !(row.*open.member)) {
            m_log.add(problems::badExportTime, row.line, {abbreviated(open.spelling, longestValueShown)});
        }
    }
    m_view.times = m_dates;
    m_view.dameng = isDameng();
    m_xids.finish(m_view);
    m_view.present[static_cast<std::size_t>(ExportField::Rollback)] =
        m_view.has(ExportField::Rollback) || m_view.has(ExportField::DamengRollback);
    numberContainers();
    m_view.hasScns =
        !m_roundedScns && std::ranges::any_of(m_view.rows, [](const ViewRow& row) { return row.scn != Scn{}; });
    putInRedoOrder(m_view, m_log);
    return std::move(m_view);
}

void settleLineBreaks(ViewRows& view, std::optional<LineBreak> given, ImportLog& log) {
    if (given == LineBreak::Lf || std::ranges::any_of(view.rows, hasBreakOfLogMiner)) {
        return;
    }
    for (ViewRow& row : view.rows) {
        if (row.kind == RowKind::Ddl || row.inexact || (!hasBreakInString(row.redo) && !hasBreakInString(row.undo))) {
            continue;
        }
        if (given) {
            row.redo = withReturnsInStrings(row.redo);
            row.undo = withReturnsInStrings(row.undo);
        } else {
            row.inexact = true;
            log.add(problems::windowsLineBreaks, row.line);
        }
    }
}

} // namespace redoscope
