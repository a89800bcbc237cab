#pragma once

#include "core/model/changes/ChangeReader.h"
#include "core/model/changes/NamedChange.h"
#include "core/model/mining/Indexer.h"
#include "core/output/script/Script.h"
#include "core/synthetic/SyntheticLogs.h"

namespace redoscope::test {

/// The dictionary of a scenario, by way of its checkpoint files.
Dictionary dictionaryOf(const synthetic::SyntheticLogs& logs);

/// Writes the logs and that dictionary into the folder, which is created if need be. Throws on failure.
void saveWithDictionary(const synthetic::SyntheticLogs& logs, const std::string& folder);

Catalogue catalogueOf(const std::vector<synthetic::LogFile>& files, const HistoryChoice& choice = {});

/// The code of each problem that is worse than a notice, with spaces between.
std::string codesOf(const Problems& problems);

/// A finished index, with short ways to ask about it.
class Mined {
public:
    explicit Mined(Catalogue catalogue, Dictionary dictionary = {}, IndexOptions options = {});
    /// With the scenario's dictionary.
    explicit Mined(const synthetic::SyntheticLogs& logs) : Mined(catalogueOf(logs.files), dictionaryOf(logs)) {}

    const Index& index() const { return m_index; }
    const Dictionary& dictionary() const { return m_dictionary; }
    ChangeReader& reader() { return m_reader; }

    std::vector<NamedChange> changes(const Selection& selection = {});
    /// Throws if the filter does not parse.
    std::vector<NamedChange> where(std::string_view filter);
    /// In the order of their first records.
    std::vector<TransactionEntry> transactions() const;
    std::string problemCodes() const { return codesOf(m_index.problems()); }

    struct Script {
        std::string text;
        ScriptReport report;

        /// The lines that are neither blank nor comments.
        std::vector<std::string> statements() const;
    };
    Script script(const ScriptOptions& options, const Selection& selection = {}) const;

private:
    Index m_index;
    Dictionary m_dictionary;
    ChangeReader m_reader;
};

/// Each column as "number=hex", or "number=NULL", with spaces between.
std::string describeImage(const RowImage& image);

} // namespace redoscope::test
