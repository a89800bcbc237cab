#pragma once

#include <initializer_list>
#include <type_traits>

namespace redoscope {

/// A set of the values of an enum in which each value is one bit.
template <typename Flag>
class Flags {
public:
    using Bits = std::underlying_type_t<Flag>;

    constexpr Flags() = default;
    constexpr explicit Flags(Bits bits) : m_bits(bits) {}
    constexpr Flags(std::initializer_list<Flag> flags) {
        for (const Flag flag : flags) {
            set(flag);
        }
    }

    constexpr bool has(Flag flag) const { return (m_bits & static_cast<Bits>(flag)) != 0; }
    constexpr bool hasAny(Flags flags) const { return (m_bits & flags.m_bits) != 0; }
    constexpr bool hasAll(Flags flags) const { return (m_bits & flags.m_bits) == flags.m_bits; }
    constexpr Bits bits() const { return m_bits; }

    constexpr Flags& set(Flag flag, bool on = true) {
        const auto bit = static_cast<Bits>(flag);
        m_bits = static_cast<Bits>(on ? m_bits | bit : m_bits & ~bit);
        return *this;
    }

    constexpr Flags& operator|=(Flags flags) {
        m_bits |= flags.m_bits;
        return *this;
    }

    bool operator==(const Flags&) const = default;

private:
    Bits m_bits = 0;
};

} // namespace redoscope
