#include "tests/benchmarks/Bench.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <fstream>
#include <thread>

namespace redoscope::benchmark {
namespace {

struct Reading {
    double wallSeconds = 0;
    double cpuSeconds = 0;
    long peakKilobytes = 0;
    long heapKilobytes = 0;
};

double secondsOf(const timeval& time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

[[noreturn]] void workAndExit(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        ::_exit(1);
    }
    ::_exit(0);
}

/// The memory of a process that no file is behind: heap and stacks. The kernel keeps no peak of it.
long anonymousKilobytes(pid_t process) {
    std::ifstream status(fmt::format("/proc/{}/status", process));
    long kilobytes = 0;
    for (std::string word; status >> word && word != "RssAnon:";) {
    }
    status >> kilobytes;
    return kilobytes;
}

Reading runOnce(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    const pid_t child = ::fork();
    if (child == 0) {
        workAndExit(work);
    }
    std::atomic<long> heap = 0;
    const std::jthread sampler([&](const std::stop_token& stop) {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
            heap = std::max(heap.load(), anonymousKilobytes(child));
        }
    });
    int status = 0;
    rusage usage{};
    if (child < 0 || ::wait4(child, &status, 0, &usage) < 0 || status != 0) {
        throw std::runtime_error("a run failed");
    }
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
            secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime), usage.ru_maxrss, heap};
}

} // namespace

Bench::Bench() {
    std::string pattern = std::filesystem::temp_directory_path() / "redoscope-benchmark-XXXXXX";
    if (::mkdtemp(pattern.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), pattern);
    }
    m_folder = pattern;
}

Bench::~Bench() {
    std::error_code ignored;
    std::filesystem::remove_all(m_folder, ignored);
}

void Bench::runApart(const std::function<void()>& work) {
    runOnce(work);
}

void Bench::becomeCommand(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(),
                     std::filesystem::read_symlink("/proc/self/exe").replace_filename("redoscope-cli"));
    become(std::move(arguments));
}

void Bench::become(std::vector<std::string> arguments) {
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(), [](std::string& argument) { return argument.data(); });
    const int nowhere = ::open("/dev/null", O_WRONLY);
    ::dup2(nowhere, STDOUT_FILENO);
    ::dup2(nowhere, STDERR_FILENO);
    ::execvp(pointers.front(), pointers.data());
    throw std::system_error(errno, std::generic_category(), arguments.front());
}

double Bench::measure(std::string_view label, const std::function<void()>& work, double baseline, unsigned runs) {
    std::vector<Reading> readings(runs);
    std::ranges::generate(readings, [&] { return runOnce(work); });
    const auto median = [&](auto member) {
        std::ranges::sort(readings, {}, member);
        return readings[readings.size() / 2].*member;
    };
    const double wall = median(&Reading::wallSeconds);
    fmt::print("  {:<44} {:6.3f} s wall {:6.2f} s CPU {:5} MB heap {:5} MB resident{}\n", label, wall,
               median(&Reading::cpuSeconds), median(&Reading::heapKilobytes) / 1024,
               median(&Reading::peakKilobytes) / 1024, baseline > 0 ? fmt::format(" {:6.1f} x", wall / baseline) : "");
    std::fflush(stdout);
    return wall;
}

} // namespace redoscope::benchmark
