// From the command line of `tablewright gen` to its jobs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "base/location.h"
#include "base/source_files.h"
#include "cli/cmake/tree_jobs.h"
#include "cli/common/command_line.h"
#include "cli/common/outputs.h"

namespace tablewright {

struct GenRequest {
  /// The long form: a file with one `llvm-tblgen` command line on each line.
  std::string jobs_file;

  /// The short form: actions, without `-gen-`, for one root.
  std::string root;
  /// In place of a root, a folder whose CMake files name the jobs. Any actions pick among those.
  TreeRequest tree;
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

struct ListedJob {
  /// Its line in the file of jobs, or in a CMake file. Nowhere for the short form.
  Location where;
  CommandLine line;

  /// "-gen-emitter ARM.td -o ARMGenMCCodeEmitter.inc"
  std::string name() const;
};

struct ListedJobs {
  std::vector<ListedJob> jobs;
  /// Those that named them.
  std::vector<std::string> cmake_files;
};

/// The jobs that a request stands for. One that is wrong is reported and left out, and trouble with
/// the whole request is thrown as a `Failure`. The files that name jobs are read into `sources`,
/// and every file that is named goes into the ledger.
ListedJobs list_jobs(const GenRequest& request, SourceFiles& sources, FileLedger& ledger,
                     Diagnostics& diagnostics);

/// Splits one line by the POSIX shell's rules for quotes, backslashes and `#`. Nothing is expanded,
/// so the words do not depend on the environment. Throws a `Failure` for a quote that stays open.
std::vector<std::string> shell_words(std::string_view line, Location start);

}  // namespace tablewright
