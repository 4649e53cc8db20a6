// Paths, standard streams, and whole files in and out. Unless it says otherwise, a function throws
// `std::system_error` on failure.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

/// Paths that lead to whatever the standard streams are connected to.
constexpr const char* kStandardInputFile = "/dev/stdin";
constexpr const char* kStandardOutputFile = "/dev/stdout";

std::string read_file(const std::string& path, std::size_t max_bytes = SIZE_MAX);
std::string read_standard_input(std::size_t max_bytes);
/// False, and no exception, if the file cannot be read.
bool file_holds(const std::string& path, std::string_view text);

/// Equal for all paths to one file, through any kind of link, and whether or not it exists yet.
/// Nothing, and no exception, for what stores no text, such as a terminal or a pipe.
std::optional<std::string> file_identity(const std::string& path);

/// Absolute, and without symbolic links as far as it exists. It throws no exception.
std::string real_path(std::string_view path);
/// The paths of a folder's files whose names end so, sorted. None if it cannot be read.
std::vector<std::string> files_ending_in(const std::string& folder, std::string_view ending);
/// The same for a folder and all below it, except hidden ones.
std::vector<std::string> files_below(const std::string& folder, std::string_view ending);

/// Whether `path` is a device, or a stream that the process was given, such as /dev/fd/3. Many may
/// write to one of these, and no file belongs beside it.
bool is_shared_stream(const std::string& path);

void write_standard_output(std::string_view text);

enum class Stream : std::uint8_t { kOutput, kError };
bool is_terminal(Stream stream);

/// The file of the running program, behind any links. Empty if the host does not tell.
std::string this_program();

/// Whether `name` fits a shell's pattern, with `*`, `?` and `[a-z]`.
bool matches_glob(const char* glob, const char* name);

/// Makes a closed pipe or a file past its size limit fail the write, and makes the signals that ask
/// a process to end remove its unfinished files first. One that is ignored, as under `nohup`, stays
/// so. Only `main` may call it.
void handle_signals();

/// Replaces several files, or none. Each is replaced in one step, so a reader or a kill finds it
/// whole. A link stays a link, and a file keeps its permissions.
class FileReplacement {
 public:
  FileReplacement();
  FileReplacement(FileReplacement&&) noexcept;
  FileReplacement& operator=(FileReplacement&&) noexcept;
  ~FileReplacement();

  /// Writes the text beside the file. A stream or a pipe cannot wait, and gets it at once.
  void add(const std::string& path, std::string_view text);
  /// Puts the files in place, in order. If one fails, it puts the others back and throws a
  /// `std::filesystem::filesystem_error` with that one's path.
  void commit();

 private:
  class Pending;
  std::vector<std::unique_ptr<Pending>> pending_;
};

/// Throws if a `FileReplacement` could not write there now. It leaves nothing behind.
void check_replaceable(const std::string& path);

}  // namespace tablewright
