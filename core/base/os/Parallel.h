#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <stop_token>

namespace redoscope {

/// The number of cores.
unsigned workerCount();

/// Calls `work(worker, task)` for each task below `tasks`, on all cores, and returns when all are done or `stop` is
/// requested. `worker` is below workerCount(), so that each thread can keep state of its own; each worker gets its
/// tasks in ascending order. What `work` throws ends the run and is thrown again here.
void runInParallel(std::size_t tasks, const std::function<void(unsigned, std::size_t)>& work,
                   const std::stop_token& stop = {});

/// Threads that run the tasks of TaskQueues, scheduled by oneTBB. They are the workers from 1 up, and the one thread
/// that uses the queues is worker 0. Pools share no threads, so a worker's number is safe to use in nested and
/// concurrent jobs.
class TaskPool {
public:
    /// Throws if a thread cannot be started. With no threads, worker 0 runs every task.
    explicit TaskPool(unsigned threads);

private:
    friend class TaskQueue;
    struct Scheduler;

    std::unique_ptr<Scheduler, void (*)(Scheduler*)> m_scheduler;
};

/// Tasks that run in parallel, and are collected in the order in which they were submitted.
class TaskQueue {
public:
    /// The pool has to outlive the queue.
    explicit TaskQueue(TaskPool& pool) : m_pool(pool) {}
    TaskQueue(const TaskQueue&) = delete;
    TaskQueue& operator=(const TaskQueue&) = delete;
    ~TaskQueue() { cancel(); }

    /// `work` is called with the number of its worker.
    void submit(std::function<void(unsigned)> work);
    /// The number of tasks that have not been collected.
    std::size_t size() const { return m_tasks.size(); }

    /// Runs tasks that no worker has begun on the calling thread, until the oldest one is done or none is left.
    void help();
    /// Waits for the oldest task, or runs it if no worker has begun it. Throws what the task threw.
    void collect();
    /// Drops the tasks that have not begun, and waits for the others.
    void cancel();

private:
    struct Task;

    TaskPool& m_pool;
    std::deque<std::shared_ptr<Task>> m_tasks;
};

} // namespace redoscope
