#include "core/base/Simd.h"

#include <array>
#include <bit>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace redoscope {
namespace {

std::uint64_t xorWordsPortably(Bytes bytes) {
    // Independent lanes, so that the compiler uses the vector registers that every processor of the kind has.
    std::array<std::uint64_t, 4> lanes{};
    for (std::size_t offset = 0; offset < bytes.size(); offset += sizeof lanes) {
        std::array<std::uint64_t, 4> words{};
        std::memcpy(words.data(), bytes.data() + offset, sizeof words);
        lanes = {lanes[0] ^ words[0], lanes[1] ^ words[1], lanes[2] ^ words[2], lanes[3] ^ words[3]};
    }
    return lanes[0] ^ lanes[1] ^ lanes[2] ^ lanes[3];
}

char* escapeAsciiPortably(std::string_view& text, char* out) {
    std::size_t taken = 0;
    for (const char character : text) {
        if (character < ' ' || character > '~') {
            break;
        }
        *out = '\\';
        out += static_cast<int>(character == '"') | static_cast<int>(character == '\\');
        *out++ = character;
        ++taken;
    }
    text.remove_prefix(taken);
    return out;
}

constexpr Kernels portableKernels{"portable", xorWordsPortably, escapeAsciiPortably};

#ifdef __x86_64__

[[gnu::target("avx2")]] std::uint64_t xorWordsWithAvx2(Bytes bytes) {
    __m256i even = _mm256_setzero_si256();
    __m256i odd = even;
    const auto* next = reinterpret_cast<const __m256i*>(bytes.data());
    for (const auto* end = next + bytes.size() / sizeof even; next != end; next += 2) {
        even = _mm256_xor_si256(even, _mm256_loadu_si256(next));
        odd = _mm256_xor_si256(odd, _mm256_loadu_si256(next + 1));
    }
    even = _mm256_xor_si256(even, odd);
    const __m128i half = _mm_xor_si128(_mm256_castsi256_si128(even), _mm256_extracti128_si256(even, 1));
    return static_cast<std::uint64_t>(_mm_cvtsi128_si64(half) ^ _mm_extract_epi64(half, 1));
}

/// For each choice of 8 characters to escape, the shuffle that spreads them out. Byte 8 of its input is a backslash.
constexpr auto escapeShuffles = [] {
    std::array<std::array<std::uint8_t, 16>, 256> shuffles{};
    for (std::size_t choice = 0; choice < shuffles.size(); ++choice) {
        std::size_t to = 0;
        for (std::uint8_t from = 0; from < 8; ++from) {
            if ((choice >> from & 1) != 0) {
                shuffles[choice][to++] = 8;
            }
            shuffles[choice][to++] = from;
        }
    }
    return shuffles;
}();

/// Writes the low 8 characters, of which `choice` marks those that need a backslash.
[[gnu::target("avx2,popcnt"), gnu::always_inline]] inline char* spreadEight(__m128i eight, unsigned choice, char* out) {
    const __m128i shuffle = _mm_loadu_si128(reinterpret_cast<const __m128i*>(escapeShuffles[choice].data()));
    _mm_storeu_si128(reinterpret_cast<__m128i*>(out),
                     _mm_shuffle_epi8(_mm_unpacklo_epi64(eight, _mm_set1_epi8('\\')), shuffle));
    return out + 8 + std::popcount(choice);
}

[[gnu::target("avx2"), gnu::always_inline]] inline unsigned markUnprintable(__m128i characters) {
    // As signed bytes, those beyond ASCII are below the blank too.
    return static_cast<unsigned>(_mm_movemask_epi8(
        _mm_or_si128(_mm_cmplt_epi8(characters, _mm_set1_epi8(' ')), _mm_cmpeq_epi8(characters, _mm_set1_epi8(0x7F)))));
}

[[gnu::target("avx2"), gnu::always_inline]] inline unsigned markEscaped(__m128i characters) {
    return static_cast<unsigned>(_mm_movemask_epi8(
        _mm_or_si128(_mm_cmpeq_epi8(characters, _mm_set1_epi8('"')), _mm_cmpeq_epi8(characters, _mm_set1_epi8('\\')))));
}

/// SQL has a quote every few characters, so this takes no branch for them.
[[gnu::target("avx2,popcnt")]] char* escapeAsciiWithAvx2(std::string_view& text, char* out) {
    std::string_view rest = text;
    for (; rest.size() >= 16; rest.remove_prefix(16)) {
        const __m128i sixteen = _mm_loadu_si128(reinterpret_cast<const __m128i*>(rest.data()));
        if (markUnprintable(sixteen) != 0) {
            text = rest;
            return escapeAsciiPortably(text, out);
        }
        const unsigned choice = markEscaped(sixteen);
        out = spreadEight(sixteen, choice & 0xFF, out);
        out = spreadEight(_mm_srli_si128(sixteen, 8), choice >> 8, out);
    }
    // Most texts end in a run that needs no escape, so one more look at their last characters does for the rest.
    if (text.size() >= 16) {
        const __m128i last = _mm_loadu_si128(reinterpret_cast<const __m128i*>(text.data() + text.size() - 16));
        if ((markUnprintable(last) | markEscaped(last)) == 0) {
            out += rest.size();
            _mm_storeu_si128(reinterpret_cast<__m128i*>(out - 16), last);
            text.remove_prefix(text.size());
            return out;
        }
    }
    text = rest;
    return escapeAsciiPortably(text, out);
}

#endif

} // namespace

std::span<const Kernels> usableKernels() {
#ifdef __x86_64__
    static constexpr std::array all{Kernels{"avx2", xorWordsWithAvx2, escapeAsciiWithAvx2}, portableKernels};
    return std::span(all).subspan(__builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt") ? 0 : 1);
#else
    return {&portableKernels, 1};
#endif
}

} // namespace redoscope
