// Open files, for the other files of this folder.
#pragma once

#include <cerrno>
#include <string>
#include <string_view>
#include <system_error>

namespace tablewright {

/// Throws `std::system_error` if a system call has failed.
template <typename Result>
Result checked(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

class OpenFile {
 public:
  OpenFile(const std::string& path, int flags);
  explicit OpenFile(int descriptor) : descriptor_(descriptor) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile();

  /// A network file system may report a full disk only now.
  void finish_writing();

  int descriptor() const { return descriptor_; }

 private:
  int descriptor_;
};

void write_all(int descriptor, std::string_view text);

}  // namespace tablewright
