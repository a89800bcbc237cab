#pragma once

#include <chrono>
#include <cstdint>

namespace redoscope::os {

std::uint64_t processId();

/// From here on, Ctrl-C or a request to end only makes wasInterrupted() true. A second one ends the program at once.
void catchInterrupts();
bool wasInterrupted();

/// From here on, a write past the user's limit on file size fails as on a full disk, and does not end the program.
void surviveFileSizeLimit();

/// From here on, the C library does not translate the texts of its errors, whatever the locale.
void keepErrorTextsEnglish();

/// Gives the calling thread, and those that it starts later, a smaller share of a busy core than the main thread has.
/// It cannot be taken back.
void giveWayToMainThread();

/// What the user's clock shows, counted from 1970 as if it were UTC.
std::chrono::seconds localTime();

/// While it lives, the C library takes the text of the calling thread for UTF-8, whatever the user's locale.
class Utf8Locale {
public:
    Utf8Locale();
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
    ~Utf8Locale();

private:
    void* m_earlier;
};

} // namespace redoscope::os
