#include "core/types/DateWords.h"

#include <unicode/normalizer2.h>
#include <unicode/smpdtfmt.h>
#include <unicode/timezone.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>

namespace redoscope {
namespace {

/// ICU's locales for Oracle's languages, with English first.
constexpr auto dateLocales = std::to_array<std::string_view>(
    {"en", "am",    "ar", "ar_SY", "as",    "az", "az_Cyrl", "be", "bg", "bn",      "bs",    "bs_Cyrl", "ca", "cs",
     "da", "de",    "el", "es",    "es_MX", "et", "eu",      "fa", "fi", "fr",      "fr_CA", "ga",      "gu", "he",
     "hi", "hr",    "hu", "hy",    "id",    "is", "it",      "ja", "ka", "kk",      "km",    "kn",      "ko", "ky",
     "lo", "lt",    "lv", "mk",    "ml",    "mr", "ms",      "mt", "nb", "ne",      "nl",    "or",      "pa", "pl",
     "pt", "pt_PT", "ro", "ru",    "si",    "sk", "sl",      "sq", "sr", "sr_Latn", "sv",    "sw",      "ta", "te",
     "th", "tk",    "tr", "uk",    "ur",    "uz", "uz_Cyrl", "vi", "zh", "zh_Hant"});
static_assert(dateLocales.size() <= LanguageSet().size());

constexpr double millisecondsPerHour = 3'600'000;

/// The letters and digits of a word, in capitals and without accents.
using WordKey = std::u16string;

bool isDigitByte(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isLetterByte(char byte) {
    return (byte & 0x80) != 0 || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z');
}

WordKey keyOfWord(icu::UnicodeString word) {
    UErrorCode status = U_ZERO_ERROR;
    word.toUpper(icu::Locale::getRoot());
    if (const icu::Normalizer2* decomposer = icu::Normalizer2::getNFDInstance(status)) {
        word = decomposer->normalize(word, status);
    }
    WordKey key;
    for (std::int32_t place = 0; place < word.length(); ++place) {
        // The marks of Thai and Indic scripts are vowels, which tell one month from another.
        const char16_t unit = word[place];
        const bool isAccent = unit >= 0x300 && unit <= 0x36F;
        const bool isLostLetter = unit == 0xFFFD;
        const bool counts = isLostLetter || (U_GET_GC_MASK(unit) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0;
        if (counts && !isAccent && (unit != u'0' || !key.empty())) {
            key += unit;
        }
    }
    return key;
}

WordKey keyOfWord(std::string_view word) {
    return keyOfWord(icu::UnicodeString::fromUTF8({word.data(), static_cast<std::int32_t>(word.size())}));
}

/// Calls `take` with the word that each pattern gives at so many moments, which lie `hours` apart.
void forEachWord(std::string_view language, std::initializer_list<const char16_t*> patterns, int count, int hours,
                 const auto& take) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Locale locale((std::string(language) + "@calendar=gregorian").c_str());
    icu::SimpleDateFormat format(icu::UnicodeString(), locale, status);
    if (status > U_ZERO_ERROR) {
        return;
    }
    format.setTimeZone(*icu::TimeZone::getGMT());
    for (const char16_t* pattern : patterns) {
        format.applyPattern(pattern);
        for (int step = 0; step < count; ++step) {
            icu::UnicodeString word;
            // At half past, since noon and midnight have words of their own.
            WordKey key = keyOfWord(format.format((step * hours + 0.5) * millisecondsPerHour, word));
            if (std::ranges::any_of(key, [](char16_t unit) { return unit > u'9'; })) {
                take(std::move(key), step);
            }
        }
    }
}

void addMeaning(std::vector<MonthMeaning>& meanings, const MonthMeaning& meaning) {
    if (const auto known = std::ranges::find(meanings, meaning.month, &MonthMeaning::month); known != meanings.end()) {
        known->languages |= meaning.languages;
    } else {
        meanings.push_back(meaning);
    }
}

using MonthTable = std::map<WordKey, std::vector<MonthMeaning>>;

MonthTable monthsOfLanguages(std::size_t count) {
    MonthTable table;
    for (std::size_t language = 0; language < count; ++language) {
        // Clients print English names whatever the session's language is, so those speak against no other.
        const LanguageSet languages = count == 1 ? allLanguages() : LanguageSet().set(language);
        forEachWord(dateLocales[language], {u"MMM", u"MMMM", u"LLL", u"LLLL"}, 12, 31 * 24,
                    [&](WordKey key, int step) { addMeaning(table[std::move(key)], {step + 1, languages}); });
    }
    return table;
}

/// It takes a while to load all languages, and English usually does.
const MonthTable& englishMonths() {
    static const MonthTable table = monthsOfLanguages(1);
    return table;
}

const MonthTable& allMonths() {
    static const MonthTable table = monthsOfLanguages(dateLocales.size());
    return table;
}

/// True for PM. Nothing for a word that is used in both halves of the day, such as "at night".
using HalfDayTable = std::map<WordKey, std::optional<bool>>;

HalfDayTable halfDaysOfLanguages(std::size_t count) {
    HalfDayTable table;
    for (const std::string_view language : std::span(dateLocales).first(count)) {
        forEachWord(language, {u"a", u"aaaa", u"B", u"BBBB"}, 24, 1, [&](WordKey key, int hour) {
            auto& known = table.try_emplace(std::move(key), hour >= 12).first->second;
            known = known == (hour >= 12) ? known : std::nullopt;
        });
    }
    return table;
}

/// The starts of the text that can be a name, the shortest first. A name can have several words or dots, as in
/// "de gen." and "p. m.", and can begin or end with a number, as in "6月" and "thg 6".
std::vector<std::string_view> possibleNames(std::string_view text) {
    constexpr std::size_t mostNames = 3;
    constexpr std::size_t longestName = 80;
    text = text.substr(0, longestName);
    std::size_t end = 0;
    const auto skip = [&](const auto& fits) {
        const std::size_t start = end;
        while (end < text.size() && fits(text[end])) {
            ++end;
        }
        return end > start;
    };
    std::vector<std::string_view> names;
    if (skip(isDigitByte) && (end == text.size() || (text[end] & 0x80) == 0)) {
        return names;
    }
    while (names.size() < mostNames && skip(isLetterByte)) {
        names.push_back(text.substr(0, end));
        skip([](char byte) { return byte == '.' || byte == ' ' || byte == '-' || byte == '\''; });
    }
    if (names.size() == 1 && skip(isDigitByte)) {
        names.push_back(text.substr(0, end));
    }
    return names;
}

void dropName(std::string_view& text, std::string_view name) {
    text.remove_prefix(name.size());
    text.remove_prefix(text.starts_with('.') ? 1 : 0);
}

/// Takes the longest of the names that the table has. Null if it has none.
template <typename Table>
const typename Table::mapped_type* takeListed(std::string_view& text, const std::vector<std::string_view>& names,
                                              const Table& table) {
    for (std::size_t place = names.size(); place-- > 0;) {
        if (const auto found = table.find(keyOfWord(names[place])); found != table.end()) {
            dropName(text, names[place]);
            return &found->second;
        }
    }
    return nullptr;
}

bool hasLettersInOrder(const WordKey& name, const WordKey& letters) {
    std::size_t found = 0;
    for (const char16_t unit : name) {
        found += found < letters.size() && unit == letters[found] ? 1 : 0;
    }
    return found == letters.size() && name.front() == letters.front();
}

/// Oracle has abbreviations that ICU lacks. Most are the start of a name, and a few leave letters out, as MRZ does.
std::vector<MonthMeaning> meaningsOfAbbreviation(const WordKey& letters) {
    constexpr std::size_t fewestLetters = 3;
    std::vector<MonthMeaning> asStart;
    std::vector<MonthMeaning> asContraction;
    for (const auto& [name, meanings] : allMonths()) {
        if (letters.size() >= fewestLetters && hasLettersInOrder(name, letters)) {
            for (const MonthMeaning& meaning : meanings) {
                addMeaning(name.starts_with(letters) ? asStart : asContraction, meaning);
            }
        }
    }
    return asStart.empty() ? asContraction : asStart;
}

} // namespace

std::vector<MonthMeaning> takeMonthName(std::string_view& text) {
    const std::vector<std::string_view> names = possibleNames(text);
    if (names.empty()) {
        return {};
    }
    for (const auto table : {&englishMonths, &allMonths}) {
        if (const auto* meanings = takeListed(text, names, table())) {
            return *meanings;
        }
    }
    std::vector<MonthMeaning> meanings = meaningsOfAbbreviation(keyOfWord(names.front()));
    if (!meanings.empty()) {
        dropName(text, names.front());
    }
    return meanings;
}

std::optional<bool> takeAfternoon(std::string_view& text) {
    const std::vector<std::string_view> names = possibleNames(text);
    if (names.empty()) {
        return std::nullopt;
    }
    static const HalfDayTable english = halfDaysOfLanguages(1);
    std::string_view rest = text;
    const std::optional<bool>* afternoon = takeListed(rest, names, english);
    if (afternoon == nullptr) {
        static const HalfDayTable all = halfDaysOfLanguages(dateLocales.size());
        afternoon = takeListed(rest, names, all);
    }
    if (afternoon == nullptr || !afternoon->has_value()) {
        return std::nullopt;
    }
    text = rest;
    return *afternoon;
}

std::string englishMonthName(int month) {
    std::string longest;
    for (const auto& [name, meanings] : englishMonths()) {
        if (meanings.front().month == month && name.size() > longest.size()) {
            longest.assign(name.begin(), name.end());
        }
    }
    return longest;
}

} // namespace redoscope
