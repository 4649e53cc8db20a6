#pragma once

#include <chrono>
#include <ctime>
#include <string>
#include <string_view>

namespace tablewright {

/// The report of `--time-phases`.
class PhaseTimes {
 public:
  /// Ends the phase that began with the end of the last, or with this object.
  void end(std::string_view phase);
  std::string report() const;

 private:
  struct Moment {
    std::clock_t cpu = std::clock();
    std::chrono::steady_clock::time_point wall = std::chrono::steady_clock::now();
  };

  static std::string row(std::string_view phase, const Moment& from, const Moment& to);

  Moment first_;
  Moment last_ = first_;
  std::string rows_;
};

}  // namespace tablewright
