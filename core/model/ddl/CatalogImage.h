#pragma once

#include "core/base/Text.h"
#include "core/dictionary/catalog/CatalogRows.h"
#include "core/model/changes/Change.h"

#include <map>

namespace redoscope {

/// What the logs tell of one row of a dictionary table. Each getter gives nothing for a column that is not logged, is
/// NULL, or is not of that type.
class CatalogImage {
public:
    CatalogImage() = default;
    explicit CatalogImage(CharacterSetId characterSet) : m_characterSet(characterSet) {}

    /// fillFrom() keeps the columns that are known already, and overwriteFrom() replaces them.
    void fillFrom(const RowImage& image);
    void fillFrom(const CatalogImage& other);
    void overwriteFrom(const RowImage& image);

    bool isLogged(ColumnNumber column) const { return m_columns.contains(column); }
    /// Whether both images have the column, with other bytes.
    bool differs(const CatalogImage& other, ColumnNumber column) const;
    ColumnNumber lastColumn() const { return m_columns.empty() ? 0 : m_columns.rbegin()->first; }
    std::size_t sizeOf(ColumnNumber column) const { return bytes(column).size(); }

    std::optional<std::string> text(ColumnNumber column) const;
    /// The digits of a number of any size; empty if there is none.
    std::string decimal(ColumnNumber column) const;
    /// The lowest 64 bits of a whole number of any size: columns of flags outgrow that.
    std::optional<std::uint64_t> bits(ColumnNumber column) const;

    /// Bytes that are no date give unreadableAlterationTime().
    std::optional<RedoTime> alterationTime(ColumnNumber column) const;

    /// This also gives nothing for a number that does not fit the type.
    template <typename Number>
    std::optional<Number> number(ColumnNumber column) const {
        if constexpr (std::is_enum_v<Number>) {
            const auto value = number<std::underlying_type_t<Number>>(column);
            return value ? std::optional(Number{*value}) : std::nullopt;
        } else {
            return parseInteger<Number>(decimal(column));
        }
    }

private:
    Bytes bytes(ColumnNumber column) const;

    CharacterSetId m_characterSet = CharacterSetId::Unknown;
    std::map<ColumnNumber, ByteBuffer> m_columns;
};

/// Where the facts about a column are in a row of COL$, or of its copy in a dictionary build.
struct ColumnRowLayout {
    ColumnNumber position = 2;
    ColumnNumber stored = 3;
    ColumnNumber name = 6;
    ColumnNumber type = 7;
    ColumnNumber length = 8;
    ColumnNumber precision = 10;
    ColumnNumber scale = 11;
    ColumnNumber internalNumber = 15;
    ColumnNumber properties = 16;
    ColumnNumber characterSet = 17;
    ColumnNumber characterSetForm = 18;
    ColumnNumber nullFlag = 12;
    ColumnNumber defaultLength = 13;
};

/// Takes over the facts that are logged, and leaves the others as they are.
void readColumnRow(const CatalogImage& row, const ColumnRowLayout& layout, CatalogRows::Column& into);

} // namespace redoscope
