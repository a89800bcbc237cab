#pragma once

#include "core/base/Bytes.h"

#include <concepts>
#include <iterator>

namespace redoscope::synthetic {

/// SplitMix64. The standard distributions differ between libraries; this gives the same numbers everywhere.
class SeededRandom {
public:
    explicit SeededRandom(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next() {
        m_state += 0x9E3779B97F4A7C15;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

    template <std::integral Integer>
    Integer below(Integer limit) {
        return static_cast<Integer>(next() % static_cast<std::uint64_t>(limit));
    }

    /// Both ends are included.
    int between(int low, int high) { return low + below(high - low + 1); }

    bool percent(int chance) { return below(100) < chance; }

    template <typename Range>
    auto& pick(Range& choices) {
        return choices[below(std::size(choices))];
    }

    ByteBuffer bytes(std::size_t size) {
        ByteBuffer result(size);
        for (std::uint8_t& byte : result) {
            byte = static_cast<std::uint8_t>(next());
        }
        return result;
    }

    std::string letters(std::size_t size) {
        std::string result(size, ' ');
        for (char& letter : result) {
            letter = static_cast<char>('a' + below(26));
        }
        return result;
    }

private:
    std::uint64_t m_state;
};

} // namespace redoscope::synthetic
