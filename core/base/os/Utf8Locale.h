#pragma once

namespace redoscope::os {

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
