// The table that `verify` prints, a row at a time.
#pragma once

#include <array>
#include <span>
#include <string>

#include "cli/tablewright/verify/trial.h"

namespace tablewright {

class VerifyReport {
 public:
  VerifyReport(std::span<const TreeJob> jobs, bool shows_colour);

  std::string heading() const;
  /// Counts the trial, and gives its row with the details.
  std::string add(const TreeJob& job, const JobTrial& trial);
  std::string total() const;

  std::size_t count(JobTrial::Result result) const { return counts_[static_cast<int>(result)]; }

 private:
  std::string row(std::string_view name, std::string_view theirs, std::string_view ours,
                  std::string_view result) const;

  bool shows_colour_;
  std::size_t jobs_;
  std::size_t name_width_;
  std::array<std::size_t, 4> counts_{};
  double reference_seconds_ = 0;
  double our_seconds_ = 0;
};

}  // namespace tablewright
