#pragma once

#include "core/output/plan/ScriptOptions.h"

#include <stop_token>

namespace redoscope {

/// Reports the stages of making a script as one run, and tells them when to stop.
class ScriptProgress {
public:
    ScriptProgress(const ScriptOptions& options, std::stop_token stop) : m_options(options), m_stop(std::move(stop)) {}

    /// For another run, which another token stops.
    void restart(std::stop_token stop) { m_stop = std::move(stop); }

    /// The next `steps` calls of step() take it from where it is to that percentage.
    void beginStage(std::uint32_t percent, std::uint64_t steps) {
        m_from = position();
        m_to = percent * (whole / 100);
        m_steps = steps;
        m_done = 0;
    }

    /// These return false once the work is cancelled.
    bool step() {
        ++m_done;
        return keepGoing();
    }

    /// Many steps at once.
    bool advance(std::uint64_t steps) {
        m_done += steps;
        m_calls = 0;
        return keepGoing();
    }

    bool keepGoing() {
        if (m_options.onProgress && m_calls++ % callsPerReport == 0) {
            m_options.onProgress(position(), whole);
        }
        return !isCancelled();
    }

    bool isCancelled() const { return m_stop.stop_requested(); }

private:
    static constexpr std::uint32_t whole = 1000;
    static constexpr std::uint32_t callsPerReport = 1024;

    std::uint32_t position() const {
        return m_done >= m_steps ? m_to : m_from + static_cast<std::uint32_t>((m_to - m_from) * m_done / m_steps);
    }

    const ScriptOptions& m_options;
    std::stop_token m_stop;
    std::uint32_t m_from = 0;
    std::uint32_t m_to = 0;
    std::uint64_t m_steps = 0;
    std::uint64_t m_done = 0;
    std::uint32_t m_calls = 0;
};

} // namespace redoscope
