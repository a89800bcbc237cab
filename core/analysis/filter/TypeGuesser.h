#pragma once

#include "core/base/Bytes.h"
#include "core/types/ColumnType.h"

namespace redoscope {

/// Guesses the type of one column. One value proves little, since c2 41 is both 6400 and text in many character
/// sets; so a type stays in the running only while every value fits it.
class TypeGuesser {
public:
    explicit TypeGuesser(CharacterSetId databaseCharacterSet);

    /// Takes a value that is not NULL.
    void see(Bytes stored);

    /// Unknown before the first value, and RAW if nothing else fits. Values tell no declared sizes, so it has none.
    ColumnType guess() const;

private:
    /// The types that all values have fitted so far, the preferred one first.
    std::vector<ColumnType> m_candidates;
    bool m_sawValue = false;
    bool m_sawLobContent = false;
};

} // namespace redoscope
