#include "cli/phase_times.h"

#include <fmt/core.h>

namespace tablewright {

void PhaseTimes::end(std::string_view phase) {
  const Moment now;
  rows_ += row(phase, last_, now);
  last_ = now;
}

std::string PhaseTimes::report() const {
  return fmt::format("{:<10}{:>10}{:>10}\n{}{}", "Phase", "CPU (s)", "Wall (s)", rows_,
                     row("total", first_, last_));
}

std::string PhaseTimes::row(std::string_view phase, const Moment& from, const Moment& to) {
  return fmt::format("{:<10}{:>10.4f}{:>10.4f}\n", phase,
                     static_cast<double>(to.cpu - from.cpu) / CLOCKS_PER_SEC,
                     std::chrono::duration<double>(to.wall - from.wall).count());
}

}  // namespace tablewright
