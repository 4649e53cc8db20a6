// Runs `tablewright` on inputs/Plover.td.
#pragma once

#include <absl/strings/str_split.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "support/places.h"
#include "support/run.h"

namespace tablewright::test {

inline std::string plover_folder() { return project_root() + "/tests/meanings/inputs"; }

class Plover : public testing::Test {
 protected:
  /// `words` has spaces between the arguments that follow the description.
  RunResult run(const std::string& command, const std::string& words,
                std::string_view input = "") const {
    std::vector<std::string> arguments = absl::StrSplit(words, ' ');
    arguments.insert(arguments.begin(),
                     {command, root_, "-I", llvm_include_folder(), "-I", plover_folder()});
    return folder_.run(tablewright_program(), arguments, input);
  }

  /// Puts a file of meanings in place of Plover's own, which it may include.
  void use_meanings(const std::string& text) {
    root_ = folder_.write("Root.td", "include \"Plover.td\"\n");
    folder_.write("PloverMeanings.td",
                  "include \"" + plover_folder() + "/PloverMeanings.td\"\n" + text);
  }

  const TempFolder& folder() const { return folder_; }

 private:
  TempFolder folder_;
  std::string root_ = plover_folder() + "/Plover.td";
};

}  // namespace tablewright::test
