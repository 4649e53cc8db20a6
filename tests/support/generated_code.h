// For tests that compile and run what a generator wrote. Each step fails the test if it fails, so
// call it inside ASSERT_NO_FATAL_FAILURE.
#pragma once

#include <string>
#include <vector>

#include "base/release.h"
#include "support/run.h"

namespace tablewright::test {

/// examples/wren/Wren.td
std::string wren_description();

/// Runs a generator on a description, whose folder and LLVM's headers are on the include path.
void generate(const TempFolder& folder, const std::string& description, const std::string& action,
              const std::string& output, std::vector<std::string> flags = {},
              Release release = kDefaultRelease);

/// Builds `program` in the folder from a file under tests/, with warnings as errors, and links it
/// with LLVM. The folder and LLVM's headers are on the include path.
void compile_with_llvm(const TempFolder& folder, const std::string& source,
                       const std::string& program, std::vector<std::string> flags = {},
                       Release release = kDefaultRelease);

}  // namespace tablewright::test
