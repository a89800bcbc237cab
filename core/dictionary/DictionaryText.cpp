#include "core/dictionary/DictionaryText.h"

#include "core/dictionary/DictionaryProblems.h"
#include "core/types/CharacterSets.h"

namespace redoscope {

TextEncoding savedEncoding(const std::string& given) {
    return {encodingNamed(given), &problems::dictionaryEncoding};
}

TextEncoding formatEncoding(const std::string& path, const std::string& given) {
    return textOpeningOf(path) == TextOpening::Wide ? savedEncoding(given)
                                                    : TextEncoding{"", &problems::dictionaryNotUtf8};
}

} // namespace redoscope
