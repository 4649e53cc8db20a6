// A library that `tablewright codec` wrote, in a folder of its own, and programs built on it. Each
// step fails the test if it fails.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "support/run.h"

namespace tablewright::test {

class CodecLibrary {
 public:
  /// `machine` are flags that `decode` takes too, and `choice` the others.
  explicit CodecLibrary(std::string root, std::vector<std::string> machine = {},
                        const std::vector<std::string>& choice = {}, std::string name = "isa");

  /// Runs a compiler of C99 with all warnings as errors.
  RunResult compile(const std::string& compiler, std::vector<std::string> arguments) const;
  /// Builds a file of the project under ASan and UBSan, and runs it.
  RunResult run(const std::string& source, const std::vector<std::string>& arguments = {}) const;
  /// The same for the body of a `main`, which may call `CHECK(test)`. Gives the tests that failed.
  std::string check(std::string_view statements) const;

  /// The lines of examples/codec/disassemble.c, and those of `decode --input`.
  std::string disassemble(std::string_view code) const;
  std::string decode(std::string_view code) const;

  const TempFolder& folder() const { return folder_; }

 private:
  RunResult run_tablewright(const std::string& command, std::vector<std::string> arguments) const;
  RunResult build_and_run(const std::string& path, const std::vector<std::string>& arguments) const;

  TempFolder folder_;
  std::string root_;
  std::vector<std::string> machine_;
  std::string name_;
};

}  // namespace tablewright::test
