// The server's threads share nothing that changes. They hand one another tasks.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "base/system/threads.h"

namespace tablewright::lsp {

using Task = std::function<void()>;

class TaskQueue {
 public:
  /// Safe from any thread.
  void post(Task task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    has_task_.notify_one();
  }

  /// Waits for a task, and runs it. False if a stop was requested first.
  bool run_next(const std::stop_token& stop = {}) {
    std::unique_lock lock(mutex_);
    if (!has_task_.wait(lock, stop, [&] { return !tasks_.empty(); })) return false;
    const Task task = std::move(tasks_.front());
    tasks_.pop_front();
    lock.unlock();
    task();
    return true;
  }

 private:
  std::mutex mutex_;
  std::condition_variable_any has_task_;
  std::deque<Task> tasks_;
};

/// A thread that runs tasks in order, on a stack that suits the evaluator. They must not throw.
class Worker {
 public:
  void post(Task task) { queue_.post(std::move(task)); }

 private:
  void serve(const std::stop_token& stop) {
    while (queue_.run_next(stop)) {
    }
  }

  TaskQueue queue_;
  std::jthread thread_{
      [this](const std::stop_token& stop) { run_on_large_stack([&] { serve(stop); }); }};
};

}  // namespace tablewright::lsp
