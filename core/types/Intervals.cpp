#include "core/types/Intervals.h"

#include "core/types/BigEndianReader.h"

#include <fmt/core.h>

#include <cstdlib>

namespace redoscope {
namespace {

constexpr std::int64_t nineDigits = 999'999'999;

/// Reads the parts of an interval as magnitudes. Each is stored with the sign, and any may be zero.
class IntervalReader {
public:
    explicit IntervalReader(Bytes stored) : m_reader(stored) {}

    std::int64_t widePart() { return magnitude(std::int64_t{m_reader.u32()} - wideBias, nineDigits); }
    std::int64_t narrowPart(std::int64_t maximum) { return magnitude(m_reader.u8() - narrowBias, maximum); }

    bool valid() const { return m_reader.finished() && m_inRange && !(m_negative && m_positive); }
    char sign() const { return m_negative ? '-' : '+'; }

private:
    static constexpr std::int64_t wideBias = std::int64_t{1} << 31;
    static constexpr std::int64_t narrowBias = 60;

    std::int64_t magnitude(std::int64_t part, std::int64_t maximum) {
        m_negative = m_negative || part < 0;
        m_positive = m_positive || part > 0;
        m_inRange = m_inRange && std::abs(part) <= maximum;
        return std::abs(part);
    }

    BigEndianReader m_reader;
    bool m_negative = false;
    bool m_positive = false;
    bool m_inRange = true;
};

} // namespace

std::optional<std::string> decodeYearToMonth(Bytes stored) {
    IntervalReader reader(stored);
    const auto years = reader.widePart();
    const auto months = reader.narrowPart(11);
    if (!reader.valid()) {
        return std::nullopt;
    }
    return fmt::format("{}{}-{:02}", reader.sign(), years, months);
}

std::optional<std::string> decodeDayToSecond(Bytes stored) {
    IntervalReader reader(stored);
    const auto days = reader.widePart();
    const auto hours = reader.narrowPart(23);
    const auto minutes = reader.narrowPart(59);
    const auto seconds = reader.narrowPart(59);
    const auto nanoseconds = reader.widePart();
    if (!reader.valid()) {
        return std::nullopt;
    }
    return fmt::format("{}{} {:02}:{:02}:{:02}.{:09}", reader.sign(), days, hours, minutes, seconds, nanoseconds);
}

} // namespace redoscope
