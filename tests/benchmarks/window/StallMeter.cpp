#include "tests/benchmarks/window/StallMeter.h"

#include <QEventLoop>

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <fstream>

namespace redoscope::benchmark {
namespace {

constexpr std::chrono::milliseconds samplingInterval{10};
constexpr int beatsToPaint = 8;

/// The heap and the stacks, but not mapped files, which the system can drop at any time.
long anonymousKilobytes() {
    constexpr std::string_view label = "RssAnon:";
    std::ifstream status("/proc/self/status");
    for (std::string line; std::getline(status, line);) {
        if (line.starts_with(label)) {
            return std::stol(line.substr(label.size()));
        }
    }
    return 0;
}

} // namespace

StallMeter::StallMeter()
    : m_sampler([this](const std::stop_token& stop) {
          for (; !stop.stop_requested(); std::this_thread::sleep_for(samplingInterval)) {
              m_peakKilobytes = std::max(m_peakKilobytes.load(), anonymousKilobytes());
          }
      }) {
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { beat(); });
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.start(1);
}

StallMeter::Times StallMeter::now() {
    timespec cpu{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
    return {std::chrono::steady_clock::now().time_since_epoch(),
            std::chrono::seconds(cpu.tv_sec) + std::chrono::nanoseconds(cpu.tv_nsec)};
}

void StallMeter::beat() {
    const Times earlier = std::exchange(m_lastBeat, now());
    m_longest = {std::max(m_longest.wall, m_lastBeat.wall - earlier.wall),
                 std::max(m_longest.cpu, m_lastBeat.cpu - earlier.cpu)};
}

void StallMeter::printHeading() {
    fmt::print("  {:<40} {:>10} {:>14} {:>10} {:>12}\n", "", "took", "longest stall", "its CPU", "peak heap");
}

void StallMeter::phase(std::string_view name, const std::function<void()>& work) {
    m_longest = {};
    m_peakKilobytes = anonymousKilobytes();
    const Times start = m_lastBeat = now();
    work();
    beat();
    fmt::print("  {:<40} {:7.0f} ms {:11.0f} ms {:7.0f} ms {:9} MB\n", name, (m_lastBeat.wall - start.wall).count(),
               m_longest.wall.count(), m_longest.cpu.count(), m_peakKilobytes / 1024);
    std::fflush(stdout);
}

void StallMeter::waitUntil(const std::function<bool()>& isDone) {
    QEventLoop loop;
    int beats = 0;
    QObject::connect(&m_timer, &QTimer::timeout, &loop, [&] {
        if (++beats >= beatsToPaint && isDone()) {
            loop.quit();
        }
    });
    loop.exec();
}

} // namespace redoscope::benchmark
