#pragma once

#include <csignal>

namespace tablewright {

/// While it lives, SIGINT and SIGTERM wait to be asked for and do not end the process.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  bool has_come();

 private:
  sigset_t held_{};
  sigset_t earlier_mask_{};
  bool has_come_ = false;
};

}  // namespace tablewright
