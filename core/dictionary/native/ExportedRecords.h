#pragma once

#include "core/dictionary/catalog/ViewColumns.h"
#include "core/dictionary/native/FileRecord.h"

namespace redoscope {

/// Reads the records of our dictionary file in which the export script copies rows of the DBA_ views. The joining is
/// left to us, so that the queries stay plain and cheap.
class ExportedRecords {
public:
    explicit ExportedRecords(std::uint32_t fileVersion) : m_fileVersion(fileVersion) {}

    /// Returns false for a kind of record that this class does not read.
    bool read(std::string_view kind, FileRecord& record);

    /// Adds all that was read to a source whose file and origin are set.
    void define(DictionarySource& source, Problems& problems) &&;

private:
    void readObject(FileRecord& record);
    void readTable(FileRecord& record);
    void readMaterializedViewLog(FileRecord& record);
    void readColumn(FileRecord& record);
    void readInvisibleColumn(FileRecord& record);
    void readIdentityColumn(FileRecord& record);
    void readDefaultIdentityColumn(FileRecord& record);
    void readEncryptedColumn(FileRecord& record);
    void readClusterKey(FileRecord& record);
    void readOverflow(FileRecord& record);
    void readIndex(FileRecord& record);
    void readUniqueIndexColumn(FileRecord& record);
    void readConstraintColumn(FileRecord& record);
    void readLob(FileRecord& record);
    void readTrigger(FileRecord& record);
    void readChanged(FileRecord& record);

    /// Takes the owner and the name of a table.
    CatalogViews::Table& takeTable(FileRecord& record);
    /// Takes a column's name as well, and sets or clears one of its properties.
    void markColumn(FileRecord& record, CatalogRows::ColumnProperty property, bool set);

    std::uint32_t m_fileVersion;
    CatalogViews m_views;
    ViewColumnAdder m_columns;
    std::vector<QualifiedName> m_changed;

    /// The rows of a table mostly follow each other. The names are as in the file, with their escapes.
    struct {
        std::string owner;
        std::string name;
        CatalogViews::Table* table = nullptr;
    } m_last;
};

} // namespace redoscope
