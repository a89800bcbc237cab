#include "core/base/os/Utf8Locale.h"

#include <clocale>

namespace redoscope::os {
namespace {

/// Null where the system lacks it, which uselocale() takes for no change.
locale_t utf8Locale() {
    static auto* const locale = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
}

} // namespace

Utf8Locale::Utf8Locale() : m_earlier(::uselocale(utf8Locale())) {}

Utf8Locale::~Utf8Locale() {
    ::uselocale(static_cast<locale_t>(m_earlier));
}

} // namespace redoscope::os
