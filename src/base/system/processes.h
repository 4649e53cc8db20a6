// Running other programs. What cannot be started throws `std::system_error`.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/system/signals.h"

namespace tablewright {

struct ProcessResult {
  /// Its exit status, if no signal ended it.
  int status = 0;
  /// Otherwise that signal's name, such as "Segmentation fault".
  std::string signal;
  std::string output;
  std::string errors;
  /// With that of its own children.
  double cpu_seconds = 0;

  bool has_succeeded() const { return status == 0 && signal.empty(); }
};

/// The first word is the program, which is sought on PATH unless it has a slash.
ProcessResult run_process(std::vector<std::string> words, std::string_view input = "");

/// Call it before starting a child in another way. A process can inherit an ignored SIGCHLD, and
/// the system then throws away how each child ended.
void keep_child_endings();
/// Waits for a child to end, and gives its status as `waitpid` does.
int wait_for_child(int child);

/// A temporary folder for programs to write in. It goes with the object, or at a signal that ends
/// this process, which then ends those programs too. It has a `SignalWatch`, so make it before any
/// thread.
class Workshop {
 public:
  struct Run {
    ProcessResult process;
    /// The text of each file that it left, by name.
    std::map<std::string, std::string> files;
  };

  Workshop();
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop();

  const std::string& path() const { return path_; }
  /// Like `run_process`, but in an empty working folder of its own. Safe from any thread.
  Run run(std::vector<std::string> words);

 private:
  void clear_out();

  /// Guards the members below and all that is in the folder.
  std::mutex mutex_;
  std::string path_;
  std::set<int> children_;
  unsigned runs_ = 0;
  SignalWatch watch_;
};

}  // namespace tablewright
