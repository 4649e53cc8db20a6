#pragma once

#include <memory>
#include <span>
#include <string>

#include "base/diagnostics.h"
#include "cli/common/command_line.h"
#include "cli/common/console.h"
#include "cli/common/outputs.h"

namespace tablewright {

/// One run of `tablewright-tblgen`. It owns all that the run builds, so that `main` can exit
/// without spending time on taking it apart.
class Tblgen {
 public:
  explicit Tblgen(Console console);
  ~Tblgen();

  /// Takes the words after the program's name, and gives the exit status.
  int run(std::span<const std::string> arguments);

 private:
  void obey(const CommandLine& line);
  void generate(const CommandLine& line);
  LoadOptions with_standard_input(LoadOptions options) const;

  Console console_;
  Diagnostics diagnostics_;
  FileLedger ledger_;
  std::unique_ptr<const RecordSet> records_;
  std::unique_ptr<const Target> target_;
  std::string time_report_;
};

}  // namespace tablewright
