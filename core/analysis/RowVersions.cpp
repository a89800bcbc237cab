#include "core/analysis/RowVersions.h"

#include <algorithm>
#include <map>

namespace redoscope {
namespace {

using Source = VersionCell::Source;

std::optional<std::string> textOf(const Cell& cell) {
    return cell.state == Cell::State::Value ? std::optional(cell.value.text) : std::nullopt;
}

} // namespace

Losses::Losses(const Index& index) {
    const Catalogue& catalogue = index.catalogue();
    std::map<std::string_view, const LogFile*> logs;
    for (const ThreadLogs& thread : catalogue.threads()) {
        const LogFile* previous = nullptr;
        for (const ThreadLogs::Entry& entry : thread.entries) {
            const LogFile& log = catalogue.log(entry.log);
            if (entry.afterGap && previous != nullptr) {
                m_spans.emplace_back(std::min(previous->header.nextScn, log.header.firstScn), log.header.firstScn);
            }
            logs.emplace(log.name(), &log);
            previous = &log;
        }
    }
    // A problem with a block but no record is damage. Where in the log's SCNs it lies is not known.
    for (const Problem& problem : index.problems()) {
        const auto log = logs.find(problem.file);
        if (log != logs.end() && problem.block && !problem.record && problem.kind->severity != Severity::Notice) {
            m_spans.emplace_back(log->second->header.firstScn, log->second->header.nextScn);
        }
    }
}

bool Losses::isBetween(Scn earlier, Scn later) const {
    return std::ranges::any_of(m_spans,
                               [&](const auto& span) { return span.first <= later && span.second >= earlier; });
}

bool isSilentlyUndone(const ChangeEntry& change, const Index& index) {
    return !change.isRollback() && change.partner == ChangeId::None &&
           (change.isUndone() || index.transactions()[change.transaction].outcome == Outcome::RolledBack);
}

std::size_t RowVersions::placeOf(const std::string& column) {
    const auto place = static_cast<std::size_t>(std::ranges::find(m_columns, column) - m_columns.begin());
    if (place == m_columns.size()) {
        m_columns.push_back(column);
    }
    return place;
}

bool RowVersions::beginsAnotherRow(const NamedChange& change) {
    const ChangeEntry& entry = change.raw.entry;
    if (m_rows.empty() || entry.isRollback()) {
        return m_rows.empty();
    }
    if (entry.operation == Operation::Insert || !m_exists) {
        return true;
    }
    // Delete and insert can both have been lost; then only the key shows that this is another row.
    const std::vector<VersionCell>& known = m_known;
    return change.definition != nullptr && std::ranges::any_of(change.columns, [&](const NamedColumn& column) {
               const std::size_t place = placeOf(column.name);
               return std::ranges::count(change.definition->primaryKey, column.number) > 0 &&
                      column.oldValue().isLogged() && place < known.size() && known[place].source != Source::Unknown &&
                      known[place].text != textOf(column.oldValue());
           });
}

RowVersion RowVersions::carriedOver(const NamedChange& change) const {
    RowVersion version{.change = change.raw.id, .rowId = change.raw.rowId, .table = change.table};
    version.followsLoss = m_lastScn && m_losses.isBetween(*m_lastScn, change.raw.entry.scn);
    if (version.followsLoss || !change.raw.isWhole()) {
        return version;
    }
    version.cells = m_known;
    for (std::size_t place = 0; place < version.cells.size(); ++place) {
        VersionCell& cell = version.cells[place];
        const bool isGone = change.definition != nullptr && !change.mismatch &&
                            change.definition->columnNamed(m_columns[place]) == nullptr;
        cell = cell.source == Source::Unknown || isGone ? VersionCell{} : VersionCell{Source::Carried, cell.text};
    }
    return version;
}

void RowVersions::put(RowVersion& version, const std::string& column, const Cell& cell, Source source) {
    const std::size_t place = placeOf(column);
    version.cells.resize(std::max(version.cells.size(), place + 1));
    version.cells[place] = cell.isLogged() ? VersionCell{source, textOf(cell)} : VersionCell{};
}

void RowVersions::add(const NamedChange& change, const Index& index) {
    const Operation operation = change.raw.entry.operation;
    if (change.definition != nullptr && !change.mismatch) { // So that the grid is in the order of the table.
        for (const ColumnDefinition& column : change.definition->columns) {
            if (!column.internal) {
                placeOf(column.name);
            }
        }
    }
    if (beginsAnotherRow(change)) {
        m_rows.emplace_back();
        m_known.clear();
        m_lastScn.reset();
        m_exists = operation != Operation::Insert;
        if (operation == Operation::Update) {
            RowVersion first = carriedOver(change);
            first.isFirstSight = true;
            for (const NamedColumn& column : change.columns) {
                put(first, column.name, column.oldValue(), Source::Logged);
            }
            m_known = first.cells;
            m_rows.back().push_back(std::move(first));
        }
    }

    RowVersion version = carriedOver(change);
    for (const NamedColumn& column : change.columns) {
        if (column.written && operation != Operation::Delete) {
            const bool same = operation == Operation::Update && column.after.sameValueAs(column.oldValue());
            put(version, column.name, column.after, same ? Source::Logged : Source::Changed);
        } else if (column.oldValue().isLogged()) {
            put(version, column.name, column.oldValue(), Source::Logged);
        }
    }
    if (!isSilentlyUndone(change.raw.entry, index)) {
        m_known = version.cells;
        m_lastScn = change.raw.entry.scn;
        m_exists = operation != Operation::Delete;
    }
    m_rows.back().push_back(std::move(version));
}

} // namespace redoscope
