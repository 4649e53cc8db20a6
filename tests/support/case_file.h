// A test in one .td file. docs/contributing.md describes the format.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/release.h"
#include "support/run.h"

namespace tablewright::test {

class CaseFile {
 public:
  explicit CaseFile(std::string path);

  /// "dumps/fail_missing_class"
  std::string name() const;
  /// That of a folder such as `llvm21`, or else the default.
  Release release() const;
  bool must_fail() const;
  bool differs_from_reference() const { return differs_; }
  /// Whether the output is a dump or a document, which is the reference's to the byte.
  bool is_dump() const;

  /// Runs a TableGen program on the case without its expectations, so that they cannot change
  /// their own result. Paths of this machine are taken out of what it prints.
  RunResult run(const std::string& program) const;
  /// The same, but with the given include folder of LLVM, which must tell the release.
  RunResult run_on(const std::string& llvm_includes, const std::string& program) const;
  /// Whether it is a case of `tablewright`, and not of a TableGen program.
  bool has_commands() const { return !commands_.empty(); }
  /// The outputs of all, and the highest exit status.
  RunResult run_commands() const;

  const std::string& expectations() const { return expectations_; }
  std::string expectations_for(const RunResult& result) const;
  void rewrite(const std::string& expectations) const;

 private:
  std::vector<std::string> words_of(std::string_view line) const;
  RunResult run_on_installed(const std::string& program, std::vector<std::string> arguments) const;
  RunResult run(const std::string& llvm_includes, const std::string& program,
                std::vector<std::string> arguments) const;
  std::vector<std::string> tblgen_arguments() const;

  std::string path_;
  std::string input_;
  std::string expectations_;
  std::vector<std::string> arguments_;
  std::vector<std::string> commands_;
  /// What the stored paragraphs of a long output contain. Nothing if all of it is stored.
  std::optional<std::vector<std::string>> shown_;
  bool differs_ = false;
};

/// The .td files under tests/cases, apart from those in a folder named `inputs`.
std::vector<CaseFile> all_cases();

}  // namespace tablewright::test
