// A signal handler takes no argument, so the list of scratch files is the one global of the
// programs. A thread holds its lock only with the signals blocked, so a handler never waits for its
// own thread. The handler keeps the lock until the process ends, so no file is made after it ran.
#include "base/scratch_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <filesystem>
#include <system_error>

namespace tablewright {
namespace {

constexpr std::array kEndingSignals{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXCPU};

struct ScratchList {
  std::atomic_flag is_locked;
  ScratchFile* first = nullptr;
  std::atomic<unsigned> names_given = 0;

  void lock() {
    while (is_locked.test_and_set()) sched_yield();
  }
};
constinit ScratchList scratch_list;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

sigset_t ending_signals() {
  sigset_t signals{};
  sigemptyset(&signals);
  for (const int signal : kEndingSignals) sigaddset(&signals, signal);
  return signals;
}

std::string new_name_beside(const std::filesystem::path& neighbour) {
  constexpr std::size_t kKeptBytes = 200;  // A name has at most 255.
  return neighbour.parent_path() / fmt::format("{}.{}-{}.tmp",
                                               neighbour.filename().string().substr(0, kKeptBytes),
                                               getpid(), scratch_list.names_given++);
}

}  // namespace

void remove_scratch_files_on_signals() {
  struct sigaction action{};
  action.sa_mask = ending_signals();
  action.sa_handler = [](int signal) {
    scratch_list.lock();
    for (const ScratchFile* file = scratch_list.first; file != nullptr; file = file->next_) {
      unlink(file->path_.c_str());
    }
    // A shell or a build must see which signal it was.
    std::signal(signal, SIG_DFL);
    sigset_t own{};
    sigemptyset(&own);
    sigaddset(&own, signal);
    pthread_sigmask(SIG_UNBLOCK, &own, nullptr);
    std::raise(signal);
    _exit(128 + signal);  // The first process of a container survives its own signals.
  };
  for (const int signal : kEndingSignals) {
    struct sigaction inherited{};
    sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

Uninterrupted::Uninterrupted() {
  const sigset_t signals = ending_signals();
  pthread_sigmask(SIG_BLOCK, &signals, &earlier_mask_);
  scratch_list.lock();
}

Uninterrupted::~Uninterrupted() {
  scratch_list.is_locked.clear();
  pthread_sigmask(SIG_SETMASK, &earlier_mask_, nullptr);
}

ScratchFile::ScratchFile(const std::string& neighbour) {
  int cause = EEXIST;
  while (cause == EEXIST) {
    path_ = new_name_beside(neighbour);
    cause = create();
  }
  if (cause != 0) throw std::system_error(cause, std::generic_category());
}

int ScratchFile::create() {
  const Uninterrupted until_listed;
  descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor_ < 0) return errno;
  next_ = scratch_list.first;
  if (next_ != nullptr) next_->link_to_this_ = &next_;
  link_to_this_ = &scratch_list.first;
  scratch_list.first = this;
  return 0;
}

ScratchFile::~ScratchFile() {
  unlink(path_.c_str());
  const Uninterrupted until_unlisted;
  *link_to_this_ = next_;
  if (next_ != nullptr) next_->link_to_this_ = link_to_this_;
}

}  // namespace tablewright
