#include "base/system/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <fnmatch.h>
#include <sched.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <system_error>
#include <utility>

#include "base/system/descriptors.h"
#include "base/system/signals.h"

#ifdef __linux__
#include <sys/syscall.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace tablewright {

class ScratchFile;

namespace {

namespace fs = std::filesystem;

std::string read_all(int descriptor, std::size_t max_bytes) {
  struct stat status{};
  checked(fstat(descriptor, &status));
  std::string text;
  std::size_t size = 0;
  // A pipe has no size, so the buffer doubles until a read finds the end.
  for (auto known = static_cast<std::size_t>(status.st_size); known <= max_bytes; known = size) {
    if (size == text.size()) text.resize(std::max(known + 1, size * 2));
    const auto count = checked(read(descriptor, text.data() + size, text.size() - size));
    if (count == 0) {
      text.resize(size);
      return text;
    }
    size += static_cast<std::size_t>(count);
  }
  throw std::system_error(std::make_error_code(std::errc::file_too_large));
}

/// Where a chain of links ends, even if nothing is there yet. The caller has ruled out a cycle.
fs::path behind_links(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

/// A device or a pipe must stay one, and so must the file behind an inherited stream: replacing it
/// would cut a build's log off from all that follows.
bool is_written_in_place(const std::string& path) {
  const fs::file_status status = fs::status(path);
  if (fs::is_directory(status) || !fs::path(path).has_filename()) {
    throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  }
  return fs::is_other(status) || is_shared_stream(path);
}

/// In one step. False where the host or the file system cannot.
bool swap_names([[maybe_unused]] const char* one, [[maybe_unused]] const char* other) {
#ifdef __linux__
  constexpr unsigned kRenameExchange = 2;  // musl 1.2 names neither the flag nor the call.
  return syscall(SYS_renameat2, AT_FDCWD, one, AT_FDCWD, other, kRenameExchange) == 0;
#elif defined(__APPLE__)
  return renamex_np(one, other, RENAME_SWAP) == 0;
#else
  return false;
#endif
}

sigset_t ending_signals() {
  sigset_t signals{};
  sigemptyset(&signals);
  for (const int signal : kEndingSignals) sigaddset(&signals, signal);
  return signals;
}

/// A signal handler takes no argument, so this list is the one global of the programs. A thread
/// holds its lock only with the signals blocked, so a handler never waits for its own thread. The
/// handler keeps the lock until the process ends, so no file is made after it ran.
struct ScratchList {
  std::atomic_flag is_locked;
  ScratchFile* first = nullptr;
  std::atomic<unsigned> names_given = 0;

  void lock() {
    while (is_locked.test_and_set()) sched_yield();
  }
};
constinit ScratchList scratch_list;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

/// While one lives, an ending signal waits, whichever thread it comes to. Its thread must not
/// allocate or free memory meanwhile, since the waiting thread may have been stopped in `malloc`.
class Uninterrupted {
 public:
  Uninterrupted() {
    const sigset_t signals = ending_signals();
    pthread_sigmask(SIG_BLOCK, &signals, &earlier_mask_);
    scratch_list.lock();
  }
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted() {
    scratch_list.is_locked.clear();
    pthread_sigmask(SIG_SETMASK, &earlier_mask_, nullptr);
  }

 private:
  sigset_t earlier_mask_{};
};

}  // namespace

/// A new file beside another. Whatever has its name is removed when it goes, or at a signal.
class ScratchFile {
 public:
  explicit ScratchFile(const fs::path& neighbour) {
    constexpr std::size_t kKeptBytes = 200;  // A name has at most 255.
    const std::string stem = neighbour.filename().string().substr(0, kKeptBytes);
    int cause = EEXIST;
    while (cause == EEXIST) {
      path_ = neighbour.parent_path() /
              fmt::format("{}.{}-{}.tmp", stem, getpid(), scratch_list.names_given++);
      cause = create();
    }
    if (cause != 0) throw std::system_error(cause, std::generic_category());
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() {
    unlink(path_.c_str());
    const Uninterrupted until_unlisted;
    *link_to_this_ = next_;
    if (next_ != nullptr) next_->link_to_this_ = link_to_this_;
  }

  const char* path() const { return path_.c_str(); }
  /// Open for writing. The caller must take it, and close it.
  int descriptor() const { return descriptor_; }

  static void remove_all() {
    for (const ScratchFile* file = scratch_list.first; file != nullptr; file = file->next_) {
      unlink(file->path());
    }
  }

 private:
  /// Gives 0 or an `errno`.
  int create() {
    const Uninterrupted until_listed;
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0) return errno;
    next_ = scratch_list.first;
    if (next_ != nullptr) next_->link_to_this_ = &next_;
    link_to_this_ = &scratch_list.first;
    scratch_list.first = this;
    return 0;
  }

  std::string path_;
  int descriptor_ = -1;
  ScratchFile* next_ = nullptr;
  ScratchFile** link_to_this_ = nullptr;
};

namespace {

void clean_up_and_end(int signal) {
  scratch_list.lock();
  ScratchFile::remove_all();
  // A shell or a build must see which signal it was.
  std::signal(signal, SIG_DFL);
  sigset_t own{};
  sigemptyset(&own);
  sigaddset(&own, signal);
  pthread_sigmask(SIG_UNBLOCK, &own, nullptr);
  std::raise(signal);
  _exit(128 + signal);  // The first process of a container survives its own signals.
}

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
  return read_all(OpenFile(path, O_RDONLY).descriptor(), max_bytes);
}

std::string read_standard_input(std::size_t max_bytes) { return read_all(STDIN_FILENO, max_bytes); }

bool file_holds(const std::string& path, std::string_view text) try {
  if (fs::file_size(path) != text.size()) return false;
  // In pieces that stay in the cache, since an output may be tens of megabytes.
  const OpenFile file(path, O_RDONLY);
  std::vector<char> piece(std::min(text.size() + 1, std::size_t{128} << 10));
  while (const std::size_t count = checked(read(file.descriptor(), piece.data(), piece.size()))) {
    if (!text.starts_with({piece.data(), count})) return false;
    text.remove_prefix(count);
  }
  return text.empty();
} catch (const std::system_error&) {
  return false;
}

std::optional<std::string> file_identity(const std::string& path) try {
  std::string real = path;
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) {
    if (errno != ENOENT) return std::nullopt;
    // "new/../old" leads somewhere once the folder is made.
    real = fs::weakly_canonical(fs::absolute(behind_links(path)));
    if (stat(real.c_str(), &status) != 0) return real;
  }
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return fmt::format("{}:{}", status.st_dev, status.st_ino);
} catch (const fs::filesystem_error&) {
  return std::nullopt;  // Whoever opens it will say what is wrong with the path.
}

std::string real_path(std::string_view path) {
  std::error_code cause;
  const std::filesystem::path whole = std::filesystem::absolute(path, cause);
  const std::filesystem::path real = std::filesystem::weakly_canonical(whole, cause);
  return cause ? whole.lexically_normal() : real;
}

std::vector<std::string> files_ending_in(const std::string& folder, std::string_view ending) {
  std::vector<std::string> paths;
  std::error_code cause;
  for (std::filesystem::directory_iterator it(folder.empty() ? "." : folder, cause), end; it != end;
       it.increment(cause)) {
    if (!it->path().native().ends_with(ending) || !it->is_regular_file(cause)) continue;
    paths.push_back(folder / it->path().filename());
  }
  std::ranges::sort(paths);
  return paths;
}

std::vector<std::string> files_below(const std::string& folder, std::string_view ending) {
  namespace fs = std::filesystem;
  std::vector<std::string> paths;
  std::error_code cause;
  for (fs::recursive_directory_iterator
           it(folder, fs::directory_options::skip_permission_denied, cause),
       end;
       it != end; it.increment(cause)) {
    if (it->path().filename().native().starts_with('.')) it.disable_recursion_pending();
    if (it->path().native().ends_with(ending) && it->is_regular_file(cause))
      paths.push_back(it->path());
  }
  std::ranges::sort(paths);
  return paths;
}

bool is_shared_stream(const std::string& path) {
  std::error_code ignored;
  return path == kStandardOutputFile || path == "/dev/stderr" || path.starts_with("/dev/fd/") ||
         path.starts_with("/proc/self/fd/") || fs::is_character_file(path, ignored);
}

void write_standard_output(std::string_view text) { write_all(STDOUT_FILENO, text); }

bool is_terminal(Stream stream) {
  return isatty(stream == Stream::kOutput ? STDOUT_FILENO : STDERR_FILENO) != 0;
}

std::string this_program() {
  std::error_code ignored;
#ifdef __APPLE__
  std::array<char, PATH_MAX> path{};
  std::uint32_t size = path.size();
  return _NSGetExecutablePath(path.data(), &size) == 0 ? fs::canonical(path.data(), ignored) : "";
#else
  return fs::read_symlink("/proc/self/exe", ignored);
#endif
}

bool matches_glob(const char* glob, const char* name) { return fnmatch(glob, name, 0) == 0; }

void handle_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  struct sigaction action{};
  action.sa_mask = ending_signals();
  action.sa_handler = clean_up_and_end;
  for (const int signal : kEndingSignals) {
    struct sigaction inherited{};
    sigaction(signal, nullptr, &inherited);
    if (inherited.sa_handler != SIG_IGN) sigaction(signal, &action, nullptr);
  }
}

/// One file's new text, which waits beside it.
class FileReplacement::Pending {
 public:
  Pending(const std::string& path, std::string_view text)
      : path_(path), target_(behind_links(path)), scratch_(target_) {
    OpenFile file(scratch_.descriptor());
    if (struct stat old{}; stat(target_.c_str(), &old) == 0) {
      // A rename asks only for the folder's permission, and root needs none.
      if ((old.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) {
        throw std::system_error(std::make_error_code(std::errc::permission_denied));
      }
      checked(faccessat(AT_FDCWD, target_.c_str(), W_OK, AT_EACCESS));
      checked(fchmod(file.descriptor(), old.st_mode & ~S_IFMT));
    }
    write_all(file.descriptor(), text);
    file.finish_writing();
  }

  const std::string& path() const { return path_; }

  /// Sets `errno` if it fails. The old file takes the scratch file's name, so that it can be put
  /// back, and is freed only after the lock is.
  bool put_in_place() {
    struct stat old{};
    was_absent_ = lstat(target_.c_str(), &old) != 0;
    if (!was_absent_ && S_ISREG(old.st_mode)) {
      is_swapped_ = swap_names(scratch_.path(), target_.c_str());
      if (is_swapped_) return true;
    }
    // NFS cannot swap, and then there is no way back.
    return std::rename(scratch_.path(), target_.c_str()) == 0;
  }

  void undo() {
    if (is_swapped_) swap_names(scratch_.path(), target_.c_str());
    if (was_absent_) unlink(target_.c_str());
  }

 private:
  std::string path_;
  std::string target_;
  ScratchFile scratch_;
  bool was_absent_ = false;
  bool is_swapped_ = false;
};

FileReplacement::FileReplacement() = default;
FileReplacement::FileReplacement(FileReplacement&&) noexcept = default;
FileReplacement& FileReplacement::operator=(FileReplacement&&) noexcept = default;
FileReplacement::~FileReplacement() = default;

void FileReplacement::add(const std::string& path, std::string_view text) {
  if (is_written_in_place(path)) {
    write_all(OpenFile(path, O_WRONLY | O_APPEND).descriptor(), text);
  } else {
    pending_.push_back(std::make_unique<Pending>(path, text));
  }
}

void FileReplacement::commit() {
  const std::vector<std::unique_ptr<Pending>> files = std::exchange(pending_, {});
  std::size_t done = 0;
  int cause = 0;
  {
    const Uninterrupted all_or_none;
    while (done < files.size() && files[done]->put_in_place()) ++done;
    if (done == files.size()) return;
    cause = errno;
    for (std::size_t i = 0; i < done; ++i) files[i]->undo();
  }
  throw fs::filesystem_error("", files[done]->path(), {cause, std::generic_category()});
}

void check_replaceable(const std::string& path) {
  if (is_written_in_place(path)) {
    checked(access(path.c_str(), W_OK));  // Opening a pipe would wait for a reader.
  } else {
    FileReplacement().add(path, "");
  }
}

}  // namespace tablewright
