#include "tests/core/model/import/Imported.h"

#include "core/base/Text.h"
#include "core/model/changes/ChangeReader.h"
#include "core/model/ddl/LearnedDictionary.h"
#include "core/model/mining/Indexer.h"

#include <algorithm>

namespace redoscope::test {
namespace {

std::string textOf(const Cell& cell) {
    if (cell.state == Cell::State::Value) {
        return cell.value.text;
    }
    return cell.isLogged() ? "NULL" : "?";
}

std::string lineOf(const NamedChange& change) {
    const ChangeEntry& entry = change.raw.entry;
    std::string line = std::string(toString(entry.operation)) + ' ' + change.table.name;
    for (const NamedColumn& column : change.columns) {
        line += ' ' + column.name + '=';
        line += entry.operation == Operation::Insert ? "" : textOf(column.oldValue());
        line += column.written && entry.operation != Operation::Insert ? ">" : "";
        line += column.written ? textOf(column.after) : "";
    }
    return line + (entry.isRollback() ? " (rollback)" : "") + (entry.isUndone() ? " (undone)" : "");
}

} // namespace

Imported::Imported(std::string_view content, const ImportOptions& options, const Dictionary& loaded)
    : m_index(openLogsOrExport({m_folder.write("export.txt", content)}, {}, options)) {
    if (m_index.catalogue().threads().empty()) {
        return;
    }
    buildIndex(m_index);
    m_dictionary = learnFromLogs(m_index, loaded).dictionary;
    ChangeReader reader(m_index, m_dictionary);
    forEachSelected({}, reader, [&](ChangeId id) {
        m_changes.push_back(readNamed(reader, id));
        return true;
    });
}

std::vector<std::string> Imported::lines() const {
    std::vector<std::string> lines;
    std::ranges::transform(m_changes, std::back_inserter(lines), lineOf);
    return lines;
}

std::vector<std::string> Imported::times() const {
    std::vector<std::string> times;
    std::ranges::transform(m_changes, std::back_inserter(times),
                           [](const NamedChange& change) { return toString(change.raw.entry.time); });
    return times;
}

std::vector<std::string> Imported::faults() const {
    std::vector<std::string> faults;
    for (Problem& problem : m_index.problems()) {
        if (problem.kind->severity != Severity::Notice) {
            problem.file = std::string(problem.kind->code);
            faults.push_back(problem.message());
        }
    }
    return faults;
}

bool Imported::notes(const ProblemKind& kind) const {
    return std::ranges::count(m_index.problems(), &kind, &Problem::kind) > 0;
}

Mined::Script Imported::script(const ScriptOptions& options) const {
    StringOutput output;
    ScriptReport report = writeScript(m_index, m_dictionary, {}, options, output).value();
    return {output.text(), std::move(report)};
}

std::vector<std::string> Imported::undo(std::vector<KeyChoice> keys) const {
    ScriptOptions options{ScriptDirection::Undo, ScriptDialect::Plain, true};
    options.keys = std::move(keys);
    const std::string text = script(options).text;
    std::vector<std::string> statements;
    for (const std::string_view line : split(text, '\n')) {
        const std::string upper = toUpper(line);
        if (upper.starts_with("INSERT") || upper.starts_with("UPDATE") || upper.starts_with("DELETE") ||
            line.starts_with("-- LEFT OUT: ")) {
            statements.emplace_back(line);
        }
    }
    return statements;
}

std::string csv(const std::vector<std::vector<std::string>>& rows) {
    std::string text;
    for (const auto& row : rows) {
        for (const std::string& field : row) {
            text += enquote(field, '"') + (&field == &row.back() ? '\n' : ',');
        }
    }
    return text;
}

} // namespace redoscope::test
