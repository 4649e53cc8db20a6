#include "base/system/signals.h"

#include <pthread.h>

#include <atomic>
#include <csignal>
#include <thread>

namespace tablewright {

constexpr std::array<int, 5> kEndingSignals{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};

struct SignalWatch::Watcher {
  /// Ends the watch. From anyone else it does nothing, as is its default.
  static constexpr int kWakeUp = SIGURG;

  void watch(const std::function<void()>& last_deed) const {
    int signal = kWakeUp;
    while (signal == kWakeUp) {
      if (is_over) return;
      sigwait(&awaited, &signal);
    }
    last_deed();
    pthread_sigmask(SIG_UNBLOCK, &awaited, nullptr);
    std::raise(signal);
  }

  sigset_t awaited{};
  sigset_t earlier_mask{};
  std::atomic<bool> is_over = false;
  std::thread thread;
};

SignalWatch::SignalWatch(std::function<void()> last_deed) : watcher_(std::make_unique<Watcher>()) {
  sigemptyset(&watcher_->awaited);
  sigaddset(&watcher_->awaited, Watcher::kWakeUp);
  for (const int signal : kEndingSignals) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&watcher_->awaited, signal);
  }
  pthread_sigmask(SIG_BLOCK, &watcher_->awaited, &watcher_->earlier_mask);
  watcher_->thread = std::thread(&Watcher::watch, watcher_.get(), std::move(last_deed));
}

SignalWatch::~SignalWatch() {
  watcher_->is_over = true;
  pthread_kill(watcher_->thread.native_handle(), Watcher::kWakeUp);
  watcher_->thread.join();
  pthread_sigmask(SIG_SETMASK, &watcher_->earlier_mask, nullptr);
}

}  // namespace tablewright
