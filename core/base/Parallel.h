#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace redoscope {

/// One for each core.
unsigned workerCount();

/// Calls `work(worker, task)` for each task below `tasks`, on all cores, and returns when all are done or `stop` is
/// requested. `worker` is below workerCount(), so that each thread can keep state of its own. What `work` throws ends
/// the run and is thrown again here.
void runInParallel(std::size_t tasks, const std::function<void(unsigned, std::size_t)>& work,
                   const std::stop_token& stop = {});

/// The same, but the calling thread first does `meanwhile`, such as writing out the results of the round before.
void runInParallelBeside(const std::function<void()>& meanwhile, std::size_t tasks,
                         const std::function<void(unsigned, std::size_t)>& work, const std::stop_token& stop = {});

} // namespace redoscope
