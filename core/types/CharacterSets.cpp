#include "core/types/CharacterSets.h"

#include "core/base/Identifiers.h"
#include "core/base/Text.h"
#include "core/types/BigEndianReader.h"
#include "core/types/Unicode.h"

#include <unicode/ucnv.h>
#include <unicode/utf16.h>

#include <algorithm>
#include <array>
#include <memory>

namespace redoscope {
namespace {

/// A code that Oracle maps to another character than ICU does, or with 0 to none.
struct Deviation {
    std::uint32_t code;
    char32_t character;
};

constexpr auto eucDeviations = std::to_array<Deviation>({{0xA1C1, 0x301C}, {0xA1C2, 0x2016}, {0xA1DD, 0x2212}});
constexpr auto eucTildeDeviations = std::to_array<Deviation>({{0xA1C1, 0xFF5E}, {0xA1C2, 0x2016}, {0xA1DD, 0x2212}});
constexpr auto shiftJisDeviations = std::to_array<Deviation>({{0x8160, 0x301C}});
/// ICU is not built with DEC-MCS, from which ISO 8859-1 was derived.
constexpr auto decDeviations = std::to_array<Deviation>(
    {{0xA8, 0xA4}, {0xD7, 0x152}, {0xDD, 0x178}, {0xF7, 0x153}, {0xFD, 0xFF}, {0xA0, 0}, {0xA4, 0},
     {0xA6, 0},    {0xAC, 0},     {0xAD, 0},     {0xAE, 0},     {0xAF, 0},    {0xB4, 0}, {0xB8, 0},
     {0xBE, 0},    {0xD0, 0},     {0xDE, 0},     {0xF0, 0},     {0xFE, 0},    {0xFF, 0}});

/// A set is disputed if ICU's table differs from OpenLogReplicator's, which claims to be Oracle's, or for 437, 852 and
/// Roman-8 from glibc's.
enum class Disputed : std::uint8_t { No, SingleByte, DoubleByte };

struct CharacterSet {
    std::uint16_t id;
    std::string_view name;
    /// ICU's name; null for the forms of Unicode, which need no tables.
    const char* converter = nullptr;
    std::span<const Deviation> deviations = {};
    Disputed disputed = Disputed::No;
};

constexpr auto characterSets = std::to_array<CharacterSet>({
    {1, "US7ASCII", "US-ASCII"},
    {2, "WE8DEC", "ISO-8859-1", decDeviations},
    {4, "US8PC437", "ibm-437", {}, Disputed::SingleByte},
    {10, "WE8PC850", "ibm-850"},
    {28, "WE8PC858", "ibm-858"},
    {31, "WE8ISO8859P1", "ISO-8859-1"},
    {32, "EE8ISO8859P2", "ISO-8859-2"},
    {33, "SE8ISO8859P3", "ISO-8859-3"},
    {34, "NEE8ISO8859P4", "ISO-8859-4"},
    {35, "CL8ISO8859P5", "ISO-8859-5"},
    {36, "AR8ISO8859P6", "ISO-8859-6"},
    {37, "EL8ISO8859P7", "ISO-8859-7"},
    {38, "IW8ISO8859P8", "ISO-8859-8"},
    {39, "WE8ISO8859P9", "ISO-8859-9"},
    {40, "NE8ISO8859P10", "ISO-8859-10"},
    {41, "TH8TISASCII", "windows-874-2000"},
    {45, "VN8MSWIN1258", "windows-1258"},
    {46, "WE8ISO8859P15", "ISO-8859-15"},
    {47, "BLT8ISO8859P13", "ISO-8859-13"},
    {48, "CEL8ISO8859P14", "ISO-8859-14"},
    {51, "CL8KOI8U", "KOI8-U"},
    {150, "EE8PC852", "ibm-852", {}, Disputed::SingleByte},
    {152, "RU8PC866", "ibm-866"},
    {155, "RU8PC855", "ibm-855"},
    {156, "TR8PC857", "ibm-857"},
    {170, "EE8MSWIN1250", "windows-1250"},
    {171, "CL8MSWIN1251", "windows-1251"},
    {174, "EL8MSWIN1253", "windows-1253"},
    {175, "IW8MSWIN1255", "windows-1255"},
    {177, "TR8MSWIN1254", "windows-1254"},
    {178, "WE8MSWIN1252", "windows-1252"},
    {179, "BLT8MSWIN1257", "windows-1257"},
    {196, "CL8KOI8R", "KOI8-R", {}, Disputed::SingleByte},
    {261, "WE8ROMAN8", "hp-roman8", {}, Disputed::SingleByte},
    {560, "AR8MSWIN1256", "windows-1256"},
    {830, "JA16EUC", "EUC-JP", eucDeviations},
    {832, "JA16SJIS", "ibm-943_P15A-2003", shiftJisDeviations},
    {837, "JA16EUCTILDE", "EUC-JP", eucTildeDeviations},
    {838, "JA16SJISTILDE", "ibm-943_P15A-2003"},
    {840, "KO16KSC5601", "EUC-KR"},
    {846, "KO16MSWIN949", "windows-949-2000"}, // ICU's "cp949" is an IBM code page of the same number.
    {850, "ZHS16CGB231280", "GB2312", {}, Disputed::DoubleByte},
    {852, "ZHS16GBK", "windows-936-2000"},
    {854, "ZHS32GB18030", "gb18030"},
    {860, "ZHT32EUC", "EUC-TW"},
    {865, "ZHT16BIG5", "windows-950-2000", {}, Disputed::DoubleByte},
    {867, "ZHT16MSWIN950", "windows-950-2000"},
    {868, "ZHT16HKSCS", "Big5-HKSCS", {}, Disputed::DoubleByte},
    {871, "UTF8"},
    {873, "AL32UTF8"},
    {992, "ZHT16HKSCS31", "Big5-HKSCS", {}, Disputed::DoubleByte},
    {2000, "AL16UTF16"},
});
static_assert(std::ranges::is_sorted(characterSets, {}, &CharacterSet::id));

const CharacterSet* findCharacterSet(CharacterSetId id) {
    const auto* found = std::ranges::lower_bound(characterSets, toNumber(id), {}, &CharacterSet::id);
    return found != characterSets.end() && found->id == toNumber(id) ? found : nullptr;
}

/// A converter has state, so each thread opens its own. Null if this build of ICU lacks the table.
UConverter* converterFor(const CharacterSet& set) {
    thread_local std::array<icu::LocalUConverterPointer, characterSets.size()> converters;
    auto& converter = converters[static_cast<std::size_t>(&set - characterSets.data())];
    if (converter.getAlias() == nullptr) {
        UErrorCode status = U_ZERO_ERROR;
        converter.adoptInstead(ucnv_open(set.converter, &status));
        ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    }
    return converter.getAlias();
}

/// Some sets have two codes for one character, and only one of them can come back from Unicode.
bool convertsBackTo(Bytes code, char32_t character, const CharacterSet& set, UConverter* converter) {
    std::array<UChar, U16_MAX_LENGTH> units{};
    std::int32_t count = 0;
    U16_APPEND_UNSAFE(units, count, character);
    std::array<char, 8> bytes{};
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t size = ucnv_fromUChars(converter, bytes.data(), bytes.size(), units.data(), count, &status);
    return status <= U_ZERO_ERROR && asText(code) == std::string_view(bytes.data(), static_cast<std::size_t>(size)) &&
           std::ranges::find(set.deviations, character, &Deviation::character) == set.deviations.end();
}

/// Goes character by character, to see the code of each.
std::optional<std::string> convert(Bytes text, const CharacterSet& set, Conversion conversion) {
    UConverter* converter = converterFor(set);
    if (converter == nullptr) {
        return std::nullopt;
    }
    ucnv_resetToUnicode(converter);
    std::string result;
    result.reserve(text.size() * 2);
    const char* next = asText(text).data();
    const char* const end = next + text.size();
    while (next != end) {
        // ASCII stays away from ICU, whose IBM tables swap three of the control characters.
        if (static_cast<std::uint8_t>(*next) < 0x80) {
            result += *next++;
            continue;
        }
        const char* const start = next;
        UErrorCode status = U_ZERO_ERROR;
        const auto character = static_cast<char32_t>(ucnv_getNextUChar(converter, &next, end, &status));
        if (status > U_ZERO_ERROR) {
            return std::nullopt;
        }
        const Bytes code = asBytes({start, next});
        const auto deviation =
            std::ranges::find(set.deviations, BigEndianReader(code).number(code.size()), &Deviation::code);
        if (deviation != set.deviations.end() && deviation->character == 0) {
            return std::nullopt;
        }
        if (conversion == Conversion::Reversible && deviation == set.deviations.end() &&
            !convertsBackTo(code, character, set, converter)) {
            return std::nullopt;
        }
        appendUtf8(result, deviation != set.deviations.end() ? deviation->character : character);
    }
    return result;
}

/// The names that share the most pairs of letters with the text. That finds a typo, and also a part such as GBK or
/// 1252.
std::vector<std::string> nearestSetNames(std::string_view text, std::vector<std::string> names) {
    constexpr std::size_t mostShown = 3;
    std::string wanted = toUpper(text);
    std::erase_if(wanted, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    const auto sharedPairs = [&](const std::string& name) {
        std::size_t count = 0;
        for (std::size_t at = 0; at + 1 < wanted.size(); ++at) {
            count += name.find(wanted.substr(at, 2)) != std::string::npos ? 1U : 0U;
        }
        return count;
    };
    const std::size_t fewestPairs = std::max<std::size_t>(1, wanted.size() / 3);
    std::erase_if(names, [&](const std::string& name) { return sharedPairs(name) < fewestPairs; });
    std::ranges::stable_sort(names, std::greater(), sharedPairs);
    names.resize(std::min(names.size(), mostShown));
    return names;
}

} // namespace

std::optional<CharacterSetId> characterSetNamed(std::string_view name) {
    const auto* found = std::ranges::find_if(
        characterSets, [&](const CharacterSet& set) { return equalsIgnoringCase(set.name, name); });
    return found != characterSets.end() ? std::optional(CharacterSetId{found->id}) : std::nullopt;
}

std::string encodingNamed(const std::string& name) {
    const auto id = characterSetNamed(name);
    const CharacterSet* set = id ? findCharacterSet(*id) : nullptr;
    if (set == nullptr || !set->deviations.empty()) {
        return name;
    }
    if (set->converter != nullptr) {
        return set->converter;
    }
    return id == CharacterSetId::Al16Utf16 ? "UTF-16BE" : "UTF-8";
}

std::string nameOf(CharacterSetId characterSet) {
    const CharacterSet* set = findCharacterSet(characterSet);
    return set != nullptr ? std::string(set->name) : std::to_string(toNumber(characterSet));
}

std::vector<std::string> characterSetNames(CharacterSetRole role) {
    if (role == CharacterSetRole::National) {
        return {nameOf(CharacterSetId::Al16Utf16), nameOf(CharacterSetId::Utf8)};
    }
    std::vector<std::string> names;
    for (const CharacterSet& set : characterSets) {
        if (CharacterSetId{set.id} != CharacterSetId::Al16Utf16) {
            names.emplace_back(set.name);
        }
    }
    std::ranges::sort(names);
    return names;
}

tl::expected<CharacterSetId, Message> parseCharacterSet(std::string_view name, CharacterSetRole role) {
    const std::vector<std::string> names = characterSetNames(role);
    if (const auto set = characterSetNamed(name); set && std::ranges::binary_search(names, nameOf(*set))) {
        return *set;
    }
    if (role == CharacterSetRole::National) {
        return tl::unexpected(msg("expected AL16UTF16 or UTF8, found '{0}'", printable(name)));
    }
    const std::vector<std::string> nearest = nearestSetNames(name, names);
    return tl::unexpected(
        msg("'{0}' is not Oracle's name for a database character set that can be read. If it is the database's, "
            "name no set: scripts then keep the exact bytes. If it is a slip, try {1}",
            printable(name), join(nearest.empty() ? names : nearest, ", ")));
}

bool isSupported(CharacterSetId characterSet) {
    if (characterSet == CharacterSetId::Unknown) {
        return true;
    }
    const CharacterSet* set = findCharacterSet(characterSet);
    return set != nullptr && (set->converter == nullptr || converterFor(*set) != nullptr);
}

bool hasDisputedCodes(CharacterSetId characterSet) {
    const CharacterSet* set = findCharacterSet(characterSet);
    return set != nullptr && set->disputed != Disputed::No;
}

std::size_t wholeCharactersIn(Bytes text, std::size_t limit, CharacterSetId characterSet) {
    const CharacterSet* set = findCharacterSet(characterSet);
    if (text.size() <= limit || set == nullptr || set->disputed != Disputed::DoubleByte) {
        return std::min(text.size(), limit);
    }
    // ICU is of no use here, since it lacks some of the codes.
    std::size_t size = 0;
    for (std::size_t next = 0; next <= limit; next += text[next] > 0x80 ? 2 : 1) {
        size = next;
    }
    return size;
}

std::optional<std::string> toUtf8(Bytes text, CharacterSetId characterSet, Conversion conversion) {
    switch (characterSet) {
    case CharacterSetId::Unknown:
        return isAscii(text) ? std::optional<std::string>(asText(text)) : std::nullopt;
    case CharacterSetId::Al32Utf8:
        return isAscii(text) || isValidUtf8(asText(text)) ? std::optional<std::string>(asText(text)) : std::nullopt;
    case CharacterSetId::Utf8:
        return isAscii(text) ? std::string(asText(text)) : cesu8ToUtf8(text);
    case CharacterSetId::Al16Utf16:
        return utf16ToUtf8(text, ByteOrder::Big);
    }
    // A set that we do not know may be EBCDIC, so not even ASCII is taken on trust.
    const CharacterSet* set = findCharacterSet(characterSet);
    if (set == nullptr) {
        return std::nullopt;
    }
    return isAscii(text) ? std::string(asText(text)) : convert(text, *set, conversion);
}

} // namespace redoscope
