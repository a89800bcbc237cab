#pragma once

#include "core/synthetic/DataDictionary.h"

namespace redoscope::synthetic {

/// DBMS_LOGMNR_D.BUILD: it copies the dictionary into the SYS.LOGMNRG_ tables, so that their redo holds it.
class DictionaryBuild {
public:
    struct Options {
        /// From 12.2 on, TAB$ and COL$ have more columns before their last.
        bool laterLayout = true;
        /// Without SEED$, which describes the others, a reader has to know their layouts.
        bool seed = true;
    };

    explicit DictionaryBuild(Database& database) : DictionaryBuild(database, {}) {}
    DictionaryBuild(Database& database, Options options);

    /// One transaction. `afterTable` is called with the name of each table that is filled, and may switch the log.
    void write(Session& session, const std::vector<DataDictionary::Entry>& tables,
               const std::function<void(const std::string&)>& afterTable = {});

private:
    void add(const std::string& name, const std::string& columns);
    std::vector<ColumnValues> rowsOf(const std::string& name, const std::vector<DataDictionary::Entry>& tables) const;
    void addRows(const std::string& name, const DataDictionary::Entry& table, std::vector<ColumnValues>& rows) const;

    Database* m_database;
    Options m_options;
    /// In the order in which they are filled.
    std::vector<std::pair<std::string, Table*>> m_tables;
};

} // namespace redoscope::synthetic
