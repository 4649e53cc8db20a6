// Files that must not outlive the process, even if a signal ends it.
#pragma once

#include <csignal>
#include <string>

namespace tablewright {

/// Makes the signals that ask a process to end remove its scratch files first. One that is ignored,
/// as under `nohup`, stays so. Only `main` may call it.
void remove_scratch_files_on_signals();

/// While one lives, such a signal waits, whichever thread it comes to. Its thread must not allocate
/// or free memory meanwhile, since the waiting thread may have been stopped inside `malloc`.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();

 private:
  sigset_t earlier_mask_{};
};

/// A new file beside another. Whatever has its name is removed when it goes.
class ScratchFile {
 public:
  /// Throws `std::system_error` if the folder takes no new file.
  explicit ScratchFile(const std::string& neighbour);
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile();

  const std::string& path() const { return path_; }
  /// Open for writing. The caller must take it, and close it.
  int descriptor() const { return descriptor_; }

 private:
  friend void remove_scratch_files_on_signals();

  /// Gives 0 or an `errno`.
  int create();

  std::string path_;
  int descriptor_ = -1;
  /// In the list of all scratch files.
  ScratchFile* next_ = nullptr;
  ScratchFile** link_to_this_ = nullptr;
};

}  // namespace tablewright
