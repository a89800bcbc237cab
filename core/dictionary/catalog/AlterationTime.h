#pragma once

#include "core/base/RedoTime.h"
#include "core/types/DateWords.h"

#include <array>

namespace redoscope {

/// TableDefinition::alteredAt where the source has a date that cannot be read. It is later than any log.
RedoTime unreadableAlterationTime();

/// Reads the dates in one column of a file, at which tables were altered. A date that has several readings gets the
/// latest, since one that is too early would hide a change to the table.
class AlterationTimes {
public:
    /// A column is saved in one format, so each of its dates can show which number is the day in the others, and
    /// the language of their months.
    void observe(std::string_view text);

    /// `mask` is that of TO_DATE, if the file has one.
    RedoTime latest(std::string_view text, std::string_view mask = {}) const;

private:
    /// A bit for each DateOrder that some date contradicts; the first for years of two digits, the second for four.
    std::array<unsigned, 2> m_contradicted{};
    LanguageSet m_languages = allLanguages();
};

} // namespace redoscope
