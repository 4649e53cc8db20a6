#include "cli/common/schedule.h"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <numeric>
#include <system_error>
#include <thread>
#include <vector>

#include "base/system/memory.h"
#include "base/system/threads.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

class Schedule {
 public:
  Schedule(std::span<const std::size_t> sizes, const GroupSteps& steps)
      : steps_(steps), unfinished_(sizes.begin(), sizes.end()) {}

  void work() {
    Lock lock(mutex_);
    while (true) {
      if (!ready_.empty()) {
        run_next(lock);
      } else if (next_group_ < unfinished_.size()) {
        load_next(lock);
      } else if (loading_ > 0) {
        loaded_.wait(lock);
      } else {
        return;
      }
    }
  }

 private:
  using Lock = std::unique_lock<std::mutex>;
  struct Task {
    std::size_t group;
    std::size_t job;
  };

  template <typename Step>
  static void unlocked(Lock& lock, Step step) {
    lock.unlock();
    step();
    lock.lock();
  }

  void load_next(Lock& lock) {
    const std::size_t group = next_group_++;
    ++loading_;
    unlocked(lock, [&] { steps_.load(group); });
    --loading_;
    for (std::size_t job = 0; job < unfinished_[group]; ++job) ready_.push_back({group, job});
    loaded_.notify_all();
  }

  void run_next(Lock& lock) {
    const Task task = ready_.front();
    ready_.pop_front();
    unlocked(lock, [&] { steps_.run(task.group, task.job); });
    if (--unfinished_[task.group] == 0) unlocked(lock, [&] { steps_.release(task.group); });
  }

  const GroupSteps& steps_;
  std::mutex mutex_;
  std::condition_variable loaded_;
  /// By group.
  std::vector<std::size_t> unfinished_;
  std::deque<Task> ready_;
  std::size_t next_group_ = 0;
  std::size_t loading_ = 0;
};

}  // namespace

void run_groups(std::span<const std::size_t> sizes, unsigned threads, const GroupSteps& steps) {
  Schedule schedule(sizes, steps);
  const std::size_t useful =
      std::min<std::size_t>(threads, std::reduce(sizes.begin(), sizes.end()));
  std::vector<std::jthread> others;
  for (std::size_t i = 1; i < useful; ++i) {
    try {
      others.emplace_back([&] { schedule.work(); });
    } catch (const std::system_error&) {
      break;  // Those that did start give the same result.
    }
  }
  schedule.work();
}

unsigned affordable_threads(unsigned wanted) {
  const MemoryLimits limits = memory_limits();
  const std::size_t most =
      std::min(limits.addresses / (kBytesPerThread + ValueStore::reserved_addresses()),
               limits.data / kBytesPerThread);
  return std::clamp<std::size_t>(most, 1, wanted != 0 ? wanted : usable_processors());
}

}  // namespace tablewright
