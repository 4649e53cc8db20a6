#pragma once

#include <memory>
#include <span>
#include <string>

#include "base/diagnostics.h"
#include "cli/console.h"
#include "cli/subcommand_line.h"

namespace tablewright {

/// One run of `tablewright`. Like `Tblgen`, it owns what the run builds.
class Explorer {
 public:
  explicit Explorer(Console console);
  ~Explorer();

  /// Takes the words after the program's name, and gives the exit status.
  int run(std::span<const std::string> arguments);

 private:
  void obey(SubcommandLine line);
  void answer(SubcommandLine& line);

  Console console_;
  Diagnostics diagnostics_;
  std::unique_ptr<const RecordSet> records_;
  std::unique_ptr<const Target> target_;
  bool answer_is_negative_ = false;
};

}  // namespace tablewright
