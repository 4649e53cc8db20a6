// Which thread does what.
//
// Jobs come in groups that share a description, which must be loaded before any of them can run and
// should be freed soon after the last. So a thread takes a job of a loaded group if there is one,
// and otherwise loads the next group. Invariant: a group is loaded only by a thread that found no
// job, so each group in memory keeps some thread busy, and there are never more of them than
// threads.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace tablewright {

/// The steps are called from any thread, and must not throw.
struct GroupSteps {
  std::function<void(std::size_t group)> load;
  std::function<void(std::size_t group, std::size_t job)> run;
  std::function<void(std::size_t group)> release;
};

/// `sizes` has the number of jobs in each group, at least 1. The caller is one of the threads.
void run_groups(std::span<const std::size_t> sizes, unsigned threads, const GroupSteps& steps);

/// For `-j`, where 0 asks for one on each usable processor. Each thread may hold a description, so
/// under a limit on memory, too many would make jobs fail that fewer can run.
unsigned affordable_threads(unsigned wanted);

}  // namespace tablewright
