// The command line of `tablewright-lsp`, which is that of `tblgen-lsp-server`, and the databases
// that it names.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "cli/project/roots.h"
#include "eval/load.h"

namespace tablewright::lsp {

constexpr std::string_view kServerName = "tablewright-lsp";

enum class LogLevel : std::uint8_t { kError, kInfo, kVerbose };

struct Settings {
  /// If not empty, it is printed in place of serving.
  std::string answer;
  /// What each load starts from.
  LoadOptions load;
  std::vector<std::string> databases;
  LogLevel log = LogLevel::kInfo;
  bool is_pretty = false;
  /// Whether `// -----` lines part the messages, each of which then waits for all work on the last.
  bool is_delimited = false;
};

/// Reads the words after the program's name, or throws a `Failure`.
Settings read_settings(std::span<const std::string> words);

/// Adds the entries of a `tablegen_compile_commands.yml`. Of two for one file the first counts.
/// Throws a `Failure` that names the file and the cause.
void read_database(const std::string& path, ListedRoots& roots);

}  // namespace tablewright::lsp
