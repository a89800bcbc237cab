#pragma once

#include <QTimer>

#include <atomic>
#include <chrono>
#include <functional>
#include <string_view>
#include <thread>

namespace redoscope::benchmark {

using Milliseconds = std::chrono::duration<double, std::milli>;

/// Finds the longest time for which the GUI thread could not have answered the user: a timer is due every millisecond,
/// and a stall is the gap between two of its beats. It also samples the process's anonymous memory.
class StallMeter {
public:
    StallMeter();

    static void printHeading();
    /// Runs `work`, and prints a line about it.
    void phase(std::string_view name, const std::function<void()>& work);

    /// Runs the event loop for a few beats at least, so that what was just done is also painted.
    void waitUntil(const std::function<bool()>& isDone);
    void letPaint() {
        waitUntil([] { return true; });
    }

private:
    struct Times {
        Milliseconds wall{};
        /// Of this thread. Unlike wall time, it does not grow when other programs take the processor.
        Milliseconds cpu{};
    };

    static Times now();
    void beat();

    QTimer m_timer;
    Times m_lastBeat;
    Times m_longest;
    std::atomic<long> m_peakKilobytes = 0;
    std::jthread m_sampler;
};

} // namespace redoscope::benchmark
