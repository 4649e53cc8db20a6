#include "latency/measure/interruption.h"

#include <array>

namespace tablewright {
namespace {

constexpr std::array kSignals{SIGINT, SIGTERM};

bool is_ignored(int signal) {
  struct sigaction action{};
  return sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

Interruption::Interruption() {
  sigemptyset(&held_);
  for (const int signal : kSignals) {
    if (!is_ignored(signal)) sigaddset(&held_, signal);
  }
  sigprocmask(SIG_BLOCK, &held_, &earlier_mask_);
}

Interruption::~Interruption() {
  has_come();  // A signal that is left pending would end the process before it prints.
  sigprocmask(SIG_SETMASK, &earlier_mask_, nullptr);
}

bool Interruption::has_come() {
  sigset_t pending{};
  sigpending(&pending);
  for (const int signal : kSignals) {
    int taken = 0;
    if (sigismember(&held_, signal) == 1 && sigismember(&pending, signal) == 1) {
      has_come_ |= sigwait(&held_, &taken) == 0;
    }
  }
  return has_come_;
}

}  // namespace tablewright
