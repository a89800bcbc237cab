#pragma once

#include "core/dictionary/Dictionary.h"
#include "core/dictionary/native/FileRecord.h"

namespace redoscope {

/// Reads the records of our dictionary file that spell out a source member by member.
class SavedRecords {
public:
    SavedRecords(DictionarySource& source, std::uint32_t fileVersion) : m_source(source), m_fileVersion(fileVersion) {}

    /// Returns false for a kind of record that this class does not read.
    bool read(std::string_view kind, FileRecord& record);

private:
    void readDatabase(FileRecord& record);
    void readContainer(FileRecord& record);
    void readLocale(FileRecord& record);
    void readThread(FileRecord& record);
    void readUser(FileRecord& record);
    void readSegment(FileRecord& record);
    void readObject(FileRecord& record);

    void readTable(FileRecord& record);
    void readNoTable(FileRecord& record);
    void readAltered(FileRecord& record);
    void readOracleMaintained(FileRecord& record);
    void readColumn(FileRecord& record);
    void readPrimaryKey(FileRecord& record);
    void readUniqueKey(FileRecord& record);
    void readForeignKey(FileRecord& record);
    void readParentColumn(FileRecord& record);
    void readTrigger(FileRecord& record);
    void readForObject(FileRecord& record);
    void readForVersion(FileRecord& record);

    /// The table that a record adds to.
    TableDefinition& openTable(FileRecord& record);
    /// The table that is given to an object, after which nothing is added to it.
    const std::shared_ptr<const TableDefinition>& closedTable(FileRecord& record);

    enum class State : std::uint8_t { BeforeTables, Open, Closed };

    DictionarySource& m_source;
    std::uint32_t m_fileVersion;
    State m_state = State::BeforeTables;
    TableDefinition m_open;
    std::shared_ptr<const TableDefinition> m_closed;
};

} // namespace redoscope
