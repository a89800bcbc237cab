#include "core/base/Parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace redoscope {

unsigned workerCount() {
    static const unsigned count = std::max(std::thread::hardware_concurrency(), 1U);
    return count;
}

void runInParallel(std::size_t tasks, const std::function<void(unsigned, std::size_t)>& work,
                   const std::stop_token& stop) {
    runInParallelBeside({}, tasks, work, stop);
}

void runInParallelBeside(const std::function<void()>& meanwhile, std::size_t tasks,
                         const std::function<void(unsigned, std::size_t)>& work, const std::stop_token& stop) {
    std::atomic<std::size_t> next = 0;
    const auto serve = [&](unsigned worker) {
        try {
            if (worker == 0 && meanwhile) {
                meanwhile();
            }
            for (std::size_t task = next++; task < tasks && !stop.stop_requested(); task = next++) {
                work(worker, task);
            }
        } catch (...) {
            next = tasks;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    for (unsigned worker = 1; worker < std::min<std::size_t>(workerCount(), tasks); ++worker) {
        helpers.push_back(std::async(std::launch::async, serve, worker));
    }
    serve(0);
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

} // namespace redoscope
