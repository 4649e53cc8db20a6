#include "base/system/cache_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>
#include <thread>

#include "base/system/descriptors.h"
#include "base/system/files.h"

#ifdef __linux__
#include <link.h>
#include <sys/auxv.h>
#endif

namespace tablewright {
namespace {

/// Something else may have the name, and opening a pipe would wait.
constexpr int kPlainFileOnly = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;

/// What another user put into a shared folder must not decide this one's results.
std::optional<struct stat> status_if_own(int descriptor) {
  struct stat status{};
  if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode) || status.st_uid != geteuid()) {
    return std::nullopt;
  }
  return status;
}

#ifdef __linux__
/// As in `ld.so program`, where the kernel takes the loader for the program.
bool was_started_by_loader() {
  const auto names_loader = [](dl_phdr_info* program, std::size_t, void*) {
    const std::span headers(program->dlpi_phdr, program->dlpi_phnum);
    return std::ranges::any_of(headers, [](auto& it) { return it.p_type == PT_INTERP; }) ? 1 : -1;
  };
  return getauxval(AT_BASE) == 0 && dl_iterate_phdr(names_loader, nullptr) == 1;
}
#endif

}  // namespace

void Unmap::operator()(std::byte* start) const { munmap(start, bytes); }

MappedFile::MappedFile(const std::string& path) {
  const OpenFile file(open(path.c_str(), O_RDONLY | kPlainFileOnly));
  const std::optional<struct stat> status = status_if_own(file.descriptor());
  if (!status) return;
  const auto size = static_cast<std::size_t>(status->st_size);
  void* start = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file.descriptor(), 0);
  if (start == MAP_FAILED) return;
  start_ = {static_cast<std::byte*>(start), {size}};
#ifdef MADV_POPULATE_READ
  // One call in place of a fault for every few pages. It also reports a bad disk, which a fault
  // would answer with a signal. Linux before 5.14 does not know it.
  if (madvise(start, size, MADV_POPULATE_READ) != 0 && errno != EINVAL) start_ = {nullptr, {0}};
#endif
}

CacheClaim::CacheClaim(const std::string& path)
    : path_(path), draft_path_(path + ".new"), state_(take()) {}

CacheClaim::~CacheClaim() {
  if (state_ == State::kOurs && is_still_named()) unlink(draft_path_.c_str());
  if (descriptor_ >= 0) close(descriptor_);
}

CacheClaim::State CacheClaim::take() {
  descriptor_ = open(draft_path_.c_str(), O_RDWR | O_CREAT | kPlainFileOnly, S_IRUSR | S_IWUSR);
  if (!status_if_own(descriptor_)) return State::kImpossible;
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    return errno == EWOULDBLOCK ? State::kTaken : State::kImpossible;
  }
  // Its maker may have finished since it was opened, and then it is the finished file.
  if (!is_still_named()) return State::kTaken;
  const bool was_left_unfinished = lseek(descriptor_, 0, SEEK_END) != 0;
  if (was_left_unfinished &&
      (ftruncate(descriptor_, 0) != 0 || lseek(descriptor_, 0, SEEK_SET) != 0)) {
    return State::kImpossible;
  }
  struct statvfs disk{};
  if (fstatvfs(descriptor_, &disk) == 0) room_ = std::uintmax_t{disk.f_bavail} * disk.f_frsize / 10;
  return State::kOurs;
}

bool CacheClaim::is_still_named() const {
  struct stat named{};
  struct stat own{};
  return lstat(draft_path_.c_str(), &named) == 0 && fstat(descriptor_, &own) == 0 &&
         named.st_dev == own.st_dev && named.st_ino == own.st_ino;
}

/// It asks again and again, since `flock` has no time limit.
bool CacheClaim::wait(std::chrono::milliseconds patience) const {
  constexpr std::chrono::milliseconds kPause{5};
  const auto end = std::chrono::steady_clock::now() + patience;
  while (flock(descriptor_, LOCK_SH | LOCK_NB) != 0) {
    if (std::chrono::steady_clock::now() > end) return false;
    std::this_thread::sleep_for(kPause);
  }
  return true;
}

void CacheClaim::append(std::span<const std::byte> bytes) {
  if (bytes.size() > room_) throw std::system_error(ENOSPC, std::generic_category());
  room_ -= bytes.size();
  write_all(descriptor_, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

void CacheClaim::publish() {
  // After a deletion the name may be another maker's.
  if (is_still_named()) checked(std::rename(draft_path_.c_str(), path_.c_str()));
}

std::optional<std::string> identity_of_program() {
#ifdef __linux__
  if (was_started_by_loader()) return std::nullopt;
  const std::string path = "/proc/self/exe";  // It is the running file even if that was replaced.
#else
  const std::string path = this_program();
#endif
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return std::nullopt;
#ifdef __APPLE__
  const timespec changed = status.st_ctimespec;
#else
  const timespec changed = status.st_ctim;
#endif
  // Unlike the time of a file's contents, this one cannot be set.
  return fmt::format("{} {} {} {}.{}", status.st_dev, status.st_ino, status.st_size, changed.tv_sec,
                     changed.tv_nsec);
}

}  // namespace tablewright
