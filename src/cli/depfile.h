// Rules that tell Make and Ninja when to run a job again.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/command_line.h"

namespace tablewright {

/// What an output may depend on besides the root: the included files, the side files, and LLVM's
/// list of generic opcodes, which llvm-tblgen has compiled in but the model reads.
std::vector<std::string> further_inputs(const RecordSet& records, const LoadOptions& options);

std::string dependency_rule(std::span<const std::string> outputs,
                            std::span<const std::string> inputs);

/// The rule for `-d`. Like llvm-tblgen's, it leaves the root to the build's own rule.
std::string dependency_rule(const CommandLine& line, const RecordSet& records);

}  // namespace tablewright
