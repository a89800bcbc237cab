#include "core/base/os/Process.h"

#include <libintl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <clocale>
#include <csignal>
#include <ctime>

namespace redoscope::os {
namespace {

std::atomic<bool> interrupted = false;
static_assert(std::atomic<bool>::is_always_lock_free, "a signal handler sets it");

void noteInterrupt(int signal) {
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

/// Null where the system lacks it, which uselocale() takes for no change.
locale_t utf8Locale() {
    static auto* const locale = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return locale;
}

} // namespace

std::uint64_t processId() {
    return static_cast<std::uint64_t>(::getpid());
}

void catchInterrupts() {
    std::signal(SIGINT, noteInterrupt);
    std::signal(SIGTERM, noteInterrupt);
}

bool wasInterrupted() {
    return interrupted;
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void keepErrorTextsEnglish() {
    // Setting LC_MESSAGES would also turn the desktop's own file dialogs English.
    ::bindtextdomain("libc", "/dev/null");
}

void giveWayToMainThread() {
    // On Linux each thread has a nice value of its own. This step leaves it a tenth of the main thread's weight.
    constexpr int step = 10;
    const int ofMainThread = ::getpriority(PRIO_PROCESS, static_cast<id_t>(::getpid()));
    ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), ofMainThread + step);
}

std::chrono::seconds localTime() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    ::localtime_r(&now, &local);
    return std::chrono::seconds(now + local.tm_gmtoff);
}

Utf8Locale::Utf8Locale() : m_earlier(::uselocale(utf8Locale())) {}

Utf8Locale::~Utf8Locale() {
    ::uselocale(static_cast<locale_t>(m_earlier));
}

} // namespace redoscope::os
