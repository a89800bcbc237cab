#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace redoscope {

/// The server's wall clock, with no zone, as redo stores it. Values order like times, but every month counts 31 days,
/// so a difference is no duration: use wallClockSeconds() for that.
enum class RedoTime : std::uint32_t {};

struct CivilTime {
    int year = 1988;
    int month = 1;
    int day = 1;
    int hour = 0;
    int minute = 0;
    int second = 0;
};

CivilTime toCivilTime(RedoTime time);

/// Nothing for a time that does not exist, or that redo cannot hold (it counts from 1988).
std::optional<RedoTime> toRedoTime(const CivilTime& time);

/// Seconds since 1970, reading the wall clock as if it were UTC.
std::int64_t wallClockSeconds(RedoTime time);
std::optional<RedoTime> fromWallClockSeconds(std::int64_t seconds);

/// 2026-03-07T01:44:38, or with another separator in place of the T.
std::string toString(RedoTime time, char separator = 'T');

class TextBuffer;

/// The same text, without a string in between.
void appendText(TextBuffer& text, RedoTime time, char separator = 'T');
/// The year must not be negative, and only its last four digits are written.
void appendText(TextBuffer& text, const CivilTime& time, char separator = 'T');

} // namespace redoscope
