#pragma once

#include "core/dictionary/TableDefinition.h"
#include "core/types/Value.h"

namespace redoscope {

/// How the values of one column stand in SQL*Loader's data file, and how the control file declares them. No value
/// depends on the NLS settings of the session that loads it.
class LoaderField {
public:
    /// Nothing if SQL*Loader has no safe field for the type. The column has to outlive the result.
    static std::optional<LoaderField> of(const ColumnDefinition& column, CharacterSetId databaseSet);

    const ColumnDefinition& column() const { return *m_column; }
    /// If so, the field holds the name of a file, and not the value.
    bool isLob() const { return m_column->type.xml || m_column->type.info().storage == DataTypeInfo::Storage::Lob; }

    // These throw Refusal for a value that SQL*Loader would reject, or might load as another.
    /// For a column that is no LOB.
    void append(const Value& value, std::string& record) const;
    /// For any text, or any part of one, including that of a LOB.
    void checkText(const Value& value) const;
    [[noreturn]] void refuse() const;

    /// What follows the name in the control file. `longest` is the most bytes that the field takes in the data file.
    std::string declaration(std::size_t longest) const;
    /// The bytes that SQL*Loader sets aside for it in each row.
    static std::size_t bindBytes(std::size_t longest);

private:
    LoaderField(const ColumnDefinition& column, bool holdsAllCharacters)
        : m_column(&column), m_holdsAllCharacters(holdsAllCharacters) {}

    const ColumnDefinition* m_column;
    /// The database character set is Unicode.
    bool m_holdsAllCharacters;
};

} // namespace redoscope
