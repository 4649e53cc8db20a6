// Open files, for the other files of this folder.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace tablewright {

/// Throws `std::system_error` if a system call has failed.
template <typename Result>
Result checked(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

class OpenFile {
 public:
  OpenFile(const std::string& path, int flags)
      : descriptor_(checked(open(path.c_str(), flags | O_CLOEXEC))) {}
  explicit OpenFile(int descriptor) : descriptor_(descriptor) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (descriptor_ >= 0) close(descriptor_);
  }

  /// A network file system may report a full disk only now.
  void finish_writing() { checked(close(std::exchange(descriptor_, -1))); }

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

inline void write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const auto count = checked(write(descriptor, text.data(), text.size()));
    text.remove_prefix(static_cast<std::size_t>(count));
  }
}

}  // namespace tablewright
