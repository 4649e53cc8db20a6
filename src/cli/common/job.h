// One job of `llvm-tblgen`, on a description that is loaded. Both programs run these.
#pragma once

#include "cli/common/command_line.h"
#include "cli/common/console.h"
#include "cli/common/outputs.h"

namespace tablewright {

/// Of a file that an action writes beside its main output.
std::string extra_path(const std::string& main, std::string_view suffix);

/// Enters the files that a line names, and those that its action writes beside them. Until the
/// `release` is known, that is all that it might write.
void enter_files(const CommandLine& line, FileLedger& ledger, Location job = Location::kNowhere,
                 std::optional<Release> release = {});

/// Where a job that a build runs keeps an image of its records. Nothing for any other job.
std::optional<std::string> image_folder(const CommandLine& line);

/// Runs the line's action, and shows its remarks.
Output run_action(const CommandLine& line, const Target& target, Diagnostics& diagnostics,
                  const Console& console);

/// The files of an action that has reported no error.
Delivery delivery_of(const CommandLine& line, const Output& output, const RecordSet& records,
                     const Console& console);

}  // namespace tablewright
