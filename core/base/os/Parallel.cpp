#include "core/base/os/Parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <latch>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

// ThreadSanitizer's runtime defines these. Without it they are null.
extern "C" [[gnu::weak]] void AnnotateIgnoreWritesBegin(const char*, int); // NOLINT(readability-identifier-naming)
extern "C" [[gnu::weak]] void AnnotateIgnoreWritesEnd(const char*, int);   // NOLINT(readability-identifier-naming)

namespace redoscope {
namespace {

/// ThreadSanitizer cannot see how libtbb passes its own objects between threads, so it ignores a thread's reads and
/// writes while that is inside oneTBB, and checks them again inside our tasks.
template <bool Ignored>
struct RaceCheckScope {
    RaceCheckScope() { ignore(Ignored); }
    ~RaceCheckScope() { ignore(!Ignored); }

    static void ignore(bool begins) {
        if (const auto annotate = begins ? AnnotateIgnoreWritesBegin : AnnotateIgnoreWritesEnd) {
            annotate(__FILE__, __LINE__);
        }
    }
};
using InsideTbb = RaceCheckScope<true>;
using InsideTask = RaceCheckScope<false>;

thread_local unsigned workerOfThread = 0;

} // namespace

struct TaskQueue::Task {
    explicit Task(std::function<void(unsigned)> call) : work(std::move(call)) {}

    /// True for the first thread that asks, which also acquires what was written before the task was submitted.
    bool take() { return isWaiting.exchange(false); }

    void runOnCaller() {
        if (take()) {
            work(0);
        }
    }

    void runScheduled() {
        const bool isOurs = take();
        const InsideTask scope;
        const std::shared_ptr<Task> self = std::move(scheduled);
        if (isOurs) {
            work(workerOfThread);
        }
    }

    std::packaged_task<void(unsigned)> work;
    std::future<void> outcome = work.get_future();
    /// Keeps the task for the scheduler, which may come to it long after worker 0 has run it.
    std::shared_ptr<Task> scheduled;
    std::atomic<bool> isWaiting = false;
};

/// All slots of the arena are reserved for threads that we start, because oneTBB ends the program if it cannot start
/// one of its own. Ours also inherit the priority of the job that they work for.
struct TaskPool::Scheduler {
    explicit Scheduler(unsigned count) : arena(static_cast<int>(count + 1), count + 1), entered(count) {}

    void execute(const auto& call) try {
        const InsideTbb scope;
        arena.execute(call);
    } catch (...) {
        ranOutOfMemory = true;
        throw;
    }

    /// A thread whose stack is much smaller than oneTBB expects never takes a task, and std::thread cannot set a size.
    void startThread() {
        const std::size_t expected = tbb::global_control::active_value(tbb::global_control::thread_stack_size);
        pthread_attr_t attributes{};
        std::size_t usual = 0;
        ::pthread_attr_init(&attributes);
        ::pthread_attr_getstacksize(&attributes, &usual);
        ::pthread_attr_setstacksize(&attributes, std::max(usual, expected));
        pthread_t thread{};
        const int error = ::pthread_create(&thread, &attributes, serve, this);
        ::pthread_attr_destroy(&attributes);
        threads.push_back(error == 0 ? thread : throw std::system_error(error, std::generic_category()));
    }

    static void* serve(void* scheduler) {
        auto& self = *static_cast<Scheduler*>(scheduler);
        try {
            self.execute([&] {
                workerOfThread = ++self.lastWorker;
                self.entered.count_down();
                self.lifetime.wait();
                if (!self.ranOutOfMemory) {
                    self.tasks.wait();
                }
            });
        } catch (const std::exception&) { // Out of memory. The other workers take this one's share.
            self.entered.count_down(workerOfThread == 0 ? 1 : 0);
        }
        return nullptr;
    }

    static void close(Scheduler* scheduler) {
        const InsideTbb scope;
        scheduler->keepOpen = {};
        std::ranges::for_each(scheduler->threads, [](pthread_t thread) { ::pthread_join(thread, nullptr); });
        // A task group that could not allocate a task would wait for it forever, so it is never destroyed.
        if (!scheduler->ranOutOfMemory) {
            delete scheduler;
        }
    }

    tbb::task_arena arena;
    tbb::task_group tasks;
    /// The threads run tasks while they wait for this group, which is until `keepOpen` is dropped.
    tbb::task_group lifetime;
    tbb::task_handle keepOpen;
    std::latch entered;
    std::vector<pthread_t> threads;
    std::atomic<unsigned> lastWorker = 0;
    std::atomic<bool> ranOutOfMemory = false;
};

TaskPool::TaskPool(unsigned threads) : m_scheduler(threads > 0 ? new Scheduler(threads) : nullptr, Scheduler::close) {
    if (Scheduler* scheduler = m_scheduler.get()) {
        scheduler->execute([&] { scheduler->keepOpen = scheduler->lifetime.defer([] {}); });
        scheduler->threads.reserve(threads);
        while (scheduler->threads.size() < threads) {
            scheduler->startThread();
        }
        // A thread that came late could get the slot in which tasks are waiting, and would run the newest first.
        scheduler->entered.wait();
    }
}

void TaskQueue::submit(std::function<void(unsigned)> work) {
    const auto task = std::make_shared<Task>(std::move(work));
    m_tasks.push_back(task);
    TaskPool::Scheduler* scheduler = m_pool.m_scheduler.get();
    task->scheduled = scheduler != nullptr ? task : nullptr;
    task->isWaiting = true;
    if (scheduler != nullptr) {
        scheduler->execute([&] { scheduler->tasks.run([raw = task.get()] { raw->runScheduled(); }); });
    }
}

void TaskQueue::help() {
    for (const auto& task : m_tasks) {
        if (m_tasks.front()->outcome.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            break;
        }
        task->runOnCaller();
    }
}

void TaskQueue::collect() {
    const std::shared_ptr<Task> oldest = std::move(m_tasks.front());
    m_tasks.pop_front();
    oldest->runOnCaller();
    oldest->outcome.get();
}

void TaskQueue::cancel() {
    for (; !m_tasks.empty(); m_tasks.pop_back()) {
        if (!m_tasks.back()->take()) {
            m_tasks.back()->outcome.wait();
        }
    }
}

unsigned workerCount() {
    static const unsigned count = std::max(std::thread::hardware_concurrency(), 1U);
    return count;
}

void runInParallel(std::size_t tasks, const std::function<void(unsigned, std::size_t)>& work,
                   const std::stop_token& stop) {
    std::atomic<std::size_t> next = 0;
    const auto serve = [&](unsigned worker) {
        try {
            for (std::size_t task = next++; task < tasks && !stop.stop_requested(); task = next++) {
                work(worker, task);
            }
        } catch (...) {
            next = tasks;
            throw;
        }
    };
    const auto threads = static_cast<unsigned>(std::clamp<std::size_t>(tasks, 1, workerCount()) - 1);
    TaskPool pool(threads);
    TaskQueue helpers(pool);
    while (helpers.size() < threads) {
        helpers.submit(serve);
    }
    serve(0);
    while (helpers.size() > 0) {
        helpers.collect();
    }
}

} // namespace redoscope
