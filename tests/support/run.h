// Running tablewright-tblgen, or any other program, as a user would.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tablewright::test {

struct RunResult {
  /// 128 and up for a signal, as in a shell.
  int status;
  std::string out;
  std::string err;
};

/// Runs the command line without starting a process. `input` is its standard input.
RunResult run_in_process(const std::vector<std::string>& arguments, const std::string& input = "");

/// A new, empty folder, which is removed with all that it holds. Names are relative to it.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  std::string path(std::string_view name = ".") const;
  /// Makes the folders that it needs, and gives the file's path.
  std::string write(std::string_view name, std::string_view text) const;
  std::string read(std::string_view name) const;
  /// Sorted.
  std::vector<std::string> names() const;

  /// Runs a program, found through PATH, with this as its working folder.
  RunResult run(const std::string& program, std::vector<std::string> arguments,
                std::string_view input = "") const;
  RunResult run_tblgen(std::vector<std::string> arguments, std::string_view input = "") const;

 private:
  std::string path_;
};

}  // namespace tablewright::test
