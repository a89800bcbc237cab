#pragma once

#include "core/model/changes/NamedChange.h"
#include "core/model/import/Import.h"
#include "core/output/script/Script.h"
#include "tests/support/Mined.h"
#include "tests/support/TestFiles.h"

namespace redoscope::test {

/// An export, opened and indexed.
class Imported {
public:
    explicit Imported(std::string_view content, const ImportOptions& options = {}, const Dictionary& loaded = {});

    const Index& index() const { return m_index; }
    const Dictionary& dictionary() const { return m_dictionary; }
    /// Those that are not folded.
    const std::vector<NamedChange>& changes() const { return m_changes; }

    /// One line for each change, such as "UPDATE T ID=1 NAME=Ann>Bo". ? is not logged.
    std::vector<std::string> lines() const;
    std::vector<std::string> times() const;
    /// Of the warnings and errors.
    std::vector<std::string> faults() const;
    bool notes(const ProblemKind& kind) const;
    Mined::Script script(const ScriptOptions& options) const;
    /// The statements of a plain undo script, and its remarks on what is left out.
    std::vector<std::string> undo(std::vector<KeyChoice> keys = {}) const;

private:
    TemporaryFolder m_folder;
    Index m_index;
    Dictionary m_dictionary;
    std::vector<NamedChange> m_changes;
};

/// Rows as CSV, with every field in quotes.
std::string csv(const std::vector<std::vector<std::string>>& rows);

} // namespace redoscope::test
