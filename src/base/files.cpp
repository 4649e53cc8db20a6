#include "base/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

namespace tablewright {
namespace {

namespace fs = std::filesystem;

template <typename Result>
Result checked(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

class OpenFile {
 public:
  OpenFile(const std::string& path, int flags)
      : descriptor_(checked(open(path.c_str(), flags | O_CLOEXEC, 0666))) {}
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

void write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const auto count = checked(write(descriptor, text.data(), text.size()));
    text.remove_prefix(static_cast<std::size_t>(count));
  }
}

/// Where a chain of links ends, even if nothing is there yet. `fs::status` has refused a cycle.
fs::path behind_links(fs::path path) {
  while (fs::is_symlink(path)) path = path.parent_path() / fs::read_symlink(path);
  return path;
}

fs::path scratch_beside(const fs::path& path) {
  constexpr std::size_t kKeptBytes = 200;  // A name has at most 255.
  return path.parent_path() /
         fmt::format("{}.{}.tmp", path.filename().string().substr(0, kKeptBytes), gettid());
}

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
  return read_all(OpenFile(path, O_RDONLY).descriptor(), max_bytes);
}

std::string read_standard_input(std::size_t max_bytes) { return read_all(STDIN_FILENO, max_bytes); }

void replace_file(const std::string& path, std::string_view text) {
  const fs::file_status old = fs::status(path);
  if (fs::exists(old) && !fs::is_regular_file(old)) {  // A device or a pipe must stay one.
    write_all(OpenFile(path, O_WRONLY).descriptor(), text);
    return;
  }
  const fs::path target = behind_links(path);  // A link must stay one too.
  const std::string scratch = scratch_beside(target);
  try {
    OpenFile file(scratch, O_WRONLY | O_CREAT | O_TRUNC);
    write_all(file.descriptor(), text);
    file.finish_writing();
    if (fs::exists(old)) fs::permissions(scratch, old.permissions());
    fs::rename(scratch, target);
  } catch (const std::system_error&) {
    unlink(scratch.c_str());
    throw;
  }
}

void check_replaceable(const std::string& path) {
  const fs::file_status old = fs::status(path);
  if (fs::is_directory(old) || !fs::path(path).has_filename()) {
    throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  }
  if (fs::exists(old) && !fs::is_regular_file(old)) {  // Opening a pipe would wait for a reader.
    checked(access(path.c_str(), W_OK));
    return;
  }
  const std::string scratch = scratch_beside(behind_links(path));
  const OpenFile trial(scratch, O_WRONLY | O_CREAT);
  unlink(scratch.c_str());
}

void write_standard_output(std::string_view text) { write_all(STDOUT_FILENO, text); }

bool file_holds(const std::string& path, std::string_view text) {
  try {
    return fs::file_size(path) == text.size() && read_file(path) == text;
  } catch (const std::system_error&) {
    return false;
  }
}

}  // namespace tablewright
