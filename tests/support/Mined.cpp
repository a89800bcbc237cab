#include "tests/support/Mined.h"

#include "core/base/Text.h"
#include "core/dictionary/loader/DictionaryLoader.h"
#include "core/synthetic/DictionaryFiles.h"
#include "tests/support/TestFiles.h"

#include <fstream>

namespace redoscope::test {

Dictionary dictionaryOf(const synthetic::SyntheticLogs& logs) {
    const TemporaryFolder folder;
    std::vector<std::string> paths;
    for (const synthetic::TextFile& file : synthetic::checkpointFiles(logs.schema)) {
        paths.push_back(folder.write(file.name, file.text));
    }
    return loadDictionary(paths).dictionary;
}

void saveWithDictionary(const synthetic::SyntheticLogs& logs, const std::string& folder) {
    if (const auto saved = logs.save(folder); !saved) {
        throw std::runtime_error(saved.error().message());
    }
    for (const synthetic::TextFile& file : synthetic::checkpointFiles(logs.schema)) {
        std::ofstream(folder + '/' + file.name) << file.text;
    }
}

Catalogue catalogueOf(const std::vector<synthetic::LogFile>& files, const HistoryChoice& choice) {
    std::vector<std::shared_ptr<const ByteSource>> sources;
    sources.reserve(files.size());
    for (const synthetic::LogFile& file : files) {
        sources.push_back(memorySource(file.name, file.bytes));
    }
    return Catalogue::open(sources, choice);
}

std::string codesOf(const Problems& problems) {
    std::vector<std::string> codes;
    for (const Problem& problem : problems) {
        if (problem.kind->severity != Severity::Notice) {
            codes.emplace_back(problem.kind->code);
        }
    }
    return join(codes, " ");
}

Mined::Mined(Catalogue catalogue, Dictionary dictionary, IndexOptions options)
    : m_index(std::move(catalogue)), m_dictionary(std::move(dictionary)), m_reader(m_index, m_dictionary) {
    options.indexOrganized.merge(indexOrganizedTables(m_dictionary));
    buildIndex(m_index, options);
}

std::vector<NamedChange> Mined::changes(const Selection& selection) {
    std::vector<NamedChange> changes;
    forEachSelected(selection, m_reader, [&](ChangeId id) {
        changes.push_back(readNamed(m_reader, id));
        return true;
    });
    return changes;
}

std::vector<NamedChange> Mined::where(std::string_view filter) {
    return changes({.filter = Filter::parse(filter).value()});
}

std::vector<TransactionEntry> Mined::transactions() const {
    std::vector<TransactionEntry> entries(m_index.transactions().size());
    for (std::uint32_t id = 0; id < entries.size(); ++id) {
        entries[id] = m_index.transactions()[TransactionId{id}];
    }
    return entries;
}

Mined::Script Mined::script(const ScriptOptions& options, const Selection& selection) const {
    StringOutput output;
    ScriptReport report = writeScript(m_index, m_dictionary, selection, options, output).value();
    return {output.text(), std::move(report)};
}

std::vector<std::string> Mined::Script::statements() const {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.empty() && !line.starts_with("--")) {
            lines.emplace_back(line);
        }
    }
    return lines;
}

std::string describeImage(const RowImage& image) {
    std::vector<std::string> columns;
    columns.reserve(image.size());
    for (const ColumnData& column : image) {
        columns.push_back(std::to_string(column.number) + '=' + (column.bytes.empty() ? "NULL" : toHex(column.bytes)));
    }
    return join(columns, " ");
}

} // namespace redoscope::test
