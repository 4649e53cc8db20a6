// The files that a run reads, and where it looks for them.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "command/action.h"
#include "eval/load.h"

namespace tablewright {

/// Where a root file's includes are likely to be: its own folder, and then those of the LLVM
/// checkout that holds it, or else those of the installed LLVM.
std::vector<std::string> usual_include_folders(const std::string& root);

/// `load`, with Tablewright's own include files within reach.
std::unique_ptr<const RecordSet> load_for_job(LoadOptions options, Diagnostics& diagnostics);

/// For `LoadOptions::name_companion`: the description's own file of meanings, or else
/// Tablewright's.
CompanionRequest meanings_file(const RecordSet& records);

/// What a job may read besides the root: the included files, the side files, and those that tell
/// what llvm-tblgen has compiled in, which is its release and its list of generic opcodes.
std::vector<std::string> further_inputs(const RecordSet& records, const LoadOptions& options);

/// The files that a job reads besides the description, given its action's or command's flags.
std::vector<std::string> side_files(std::span<const Flag* const> taken, const FlagValues& values);

}  // namespace tablewright
