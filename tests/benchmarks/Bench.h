#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace redoscope::benchmark {

/// What a case works with: a scratch folder that is removed afterwards, and a stopwatch that prints its readings.
class Bench {
public:
    Bench();
    Bench(const Bench&) = delete;
    Bench& operator=(const Bench&) = delete;
    ~Bench();

    std::string scratchPath(std::string_view name) const { return m_folder / name; }

    /// Runs the work several times, each in a process of its own, so that it finds no memory warmed up by an earlier
    /// run. Prints the medians of wall time, CPU time and peak memory. The work throws if its result is wrong.
    /// With a baseline, it also prints the ratio to that. Returns the wall time in seconds.
    static double measure(std::string_view label, const std::function<void()>& work, double baseline = 0,
                          unsigned runs = 5);

    /// For measure(): turns its process into the redoscope-cli beside this program, with the output thrown away.
    [[noreturn]] static void becomeCommand(std::vector<std::string> arguments);

    /// The same for any program in PATH.
    [[noreturn]] static void become(std::vector<std::string> arguments);

    /// Runs preparations in a process of their own, so that their memory does not count in later readings.
    static void runApart(const std::function<void()>& work);

private:
    std::filesystem::path m_folder;
};

// The cases. To add one, list it in main.cpp.

void dictionary(const Bench& bench);
void oltp(const Bench& bench);
void recovery(const Bench& bench);
void largeRecovery(const Bench& bench);
void compressed(const Bench& bench);
void wideRows(const Bench& bench);
void tenGigabytes(const Bench& bench);
void hugeTransaction(const Bench& bench);

} // namespace redoscope::benchmark
