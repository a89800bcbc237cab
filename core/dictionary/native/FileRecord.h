#pragma once

#include "core/base/Problem.h"
#include "core/base/Text.h"
#include "core/dictionary/TableDefinition.h"

#include <array>
#include <span>

namespace redoscope {

/// Reads the fields of one record of our dictionary file, from left to right. A wrong field gives an empty value and is
/// remembered, so that the caller can check once at the end.
class FileRecord {
public:
    /// The first field is the kind of the record.
    explicit FileRecord(std::span<const std::string_view> fields) : m_fields(fields) {}

    /// The next field as it stands in the file, with its escapes.
    std::string_view word() { return m_next++ < m_fields.size() ? m_fields[m_next - 1] : std::string_view(); }
    std::string text();
    /// The place of the field among the words, in any letter case.
    std::size_t choice(std::span<const std::string_view> words);
    /// Reads YES or Y as true, and NO or N as false.
    bool yesOrNo();
    ColumnNumbers columnNumbers();

    template <typename Number>
    std::optional<Number> optionalNumber() {
        if constexpr (std::is_enum_v<Number>) {
            const auto value = optionalNumber<std::underlying_type_t<Number>>();
            return value ? std::optional(Number{*value}) : std::nullopt;
        } else {
            const std::string_view field = word();
            const auto value = parseInteger<Number>(field);
            expect(value || field.empty());
            return value;
        }
    }

    template <typename Number>
    Number number() {
        const auto value = optionalNumber<Number>();
        expect(value.has_value());
        return value.value_or(Number{});
    }

    /// Marks the field that was read last as wrong, unless the condition holds.
    void expect(bool condition) {
        if (!condition && m_wrongField == 0) {
            m_wrongField = m_next;
        }
    }

    /// For a record that lacks the one that it belongs under, or clashes with an earlier one.
    void markMisplaced() { m_misplaced = true; }

    /// Once all fields are read: what was wrong, still without file and line.
    std::optional<Problem> problem() const;

private:
    std::span<const std::string_view> m_fields;
    std::size_t m_next = 1;
    /// The first wrong field, counted from 1; 0 if there is none.
    std::size_t m_wrongField = 0;
    bool m_misplaced = false;
};

/// A kind of record, and the member function that reads it.
template <typename Reader>
struct RecordKind {
    std::string_view name;
    void (Reader::*read)(FileRecord&);
};

/// False if the reader has no such kind.
template <typename Reader, std::size_t Count>
bool readRecord(Reader& reader, const std::array<RecordKind<Reader>, Count>& kinds, std::string_view name,
                FileRecord& record) {
    for (const RecordKind<Reader>& kind : kinds) {
        if (kind.name.size() == name.size() && (kind.name == name || equalsIgnoringCase(kind.name, name))) {
            (reader.*kind.read)(record);
            return true;
        }
    }
    return false;
}

} // namespace redoscope
