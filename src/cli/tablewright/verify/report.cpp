#include "cli/tablewright/verify/report.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/diagnostic_text.h"
#include "command/wording.h"

namespace tablewright {
namespace {

struct ResultLabel {
  std::string_view text;
  Colour colour;
};

/// By `JobTrial::Result`.
constexpr auto kResultLabels = std::to_array<ResultLabel>({{"same", Colour::kGreen},
                                                           {"corrected", Colour::kCyan},
                                                           {"different", Colour::kRed},
                                                           {"failed", Colour::kRed}});
constexpr std::string_view kTotalLabel = "Total CPU time";

std::string seconds_text(double seconds) { return fmt::format("{:.2f} s", seconds); }

}  // namespace

VerifyReport::VerifyReport(std::span<const TreeJob> jobs, bool shows_colour)
    : shows_colour_(shows_colour), jobs_(jobs.size()), name_width_(kTotalLabel.size()) {
  for (const TreeJob& job : jobs) name_width_ = std::max(name_width_, job.output.native().size());
}

std::string VerifyReport::row(std::string_view name, std::string_view theirs, std::string_view ours,
                              std::string_view result) const {
  return fmt::format("{:{}}  {:>9}  {:>11}  {}\n", name, name_width_, theirs, ours, result);
}

std::string VerifyReport::heading() const {
  return row("Job", "Reference", "Tablewright", "Result");
}

std::string VerifyReport::add(const TreeJob& job, const JobTrial& trial) {
  const auto result = static_cast<std::size_t>(trial.result);
  ++counts_[result];
  reference_seconds_ += trial.reference_seconds;
  our_seconds_ += trial.our_seconds;
  const ResultLabel& label = kResultLabels[result];
  return row(job.output.native(), seconds_text(trial.reference_seconds),
             seconds_text(trial.our_seconds), painted(shows_colour_, label.colour, label.text)) +
         trial.details;
}

std::string VerifyReport::total() const {
  std::vector<std::string> parts;
  for (std::size_t result = 0; result < counts_.size(); ++result) {
    if (counts_[result] == 0) continue;
    parts.push_back(fmt::format("{} {}", counts_[result], kResultLabels[result].text));
  }
  return row(kTotalLabel, seconds_text(reference_seconds_), seconds_text(our_seconds_),
             fmt::format("{}: {}", counted(jobs_, "job"), fmt::join(parts, ", ")));
}

}  // namespace tablewright
