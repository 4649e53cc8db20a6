// The signals that ask a process to end.
#pragma once

#include <array>
#include <functional>
#include <memory>

namespace tablewright {

extern const std::array<int, 5> kEndingSignals;

/// While it lives, an ending signal first runs `last_deed`, and only then takes its course. Unlike
/// a handler, the deed has a thread of its own, and may lock and allocate. Threads inherit the
/// watch from the one that makes it, so make it while there is no other.
class SignalWatch {
 public:
  explicit SignalWatch(std::function<void()> last_deed);
  SignalWatch(const SignalWatch&) = delete;
  SignalWatch& operator=(const SignalWatch&) = delete;
  ~SignalWatch();

 private:
  struct Watcher;
  std::unique_ptr<Watcher> watcher_;
};

}  // namespace tablewright
