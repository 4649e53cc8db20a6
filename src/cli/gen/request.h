// The command line of `tablewright gen`, as plain data.
#pragma once

#include <string>
#include <vector>

namespace tablewright {

struct GenRequest {
  /// The long form: a file with one `llvm-tblgen` command line on each line.
  std::string jobs_file;

  /// The short form: actions, without `-gen-`, for one root.
  std::string root;
  std::vector<std::string> actions;
  std::string out_folder = ".";
  std::vector<std::string> include_folders;
  std::vector<std::string> macros;
  /// One rule for all the outputs. Empty for none.
  std::string depfile;

  /// Put before the words of every job.
  std::vector<std::string> common_words;
  /// 0 for one on each usable processor.
  unsigned threads = 0;
};

}  // namespace tablewright
