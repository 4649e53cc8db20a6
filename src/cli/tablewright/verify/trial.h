// One job, put to both generators.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/release.h"
#include "base/system/processes.h"
#include "cli/cmake/tablegen_call.h"
#include "cli/tablewright/compare/difference.h"

namespace tablewright {

/// Both run as programs, as in a build, so their costs compare and neither can end the report.
struct Generators {
  std::string reference;
  std::string ours;
  /// Only ours is told.
  std::optional<Release> release;
};

struct JobTrial {
  enum class Result : std::uint8_t { kSame, kCorrected, kDiffers, kFailed };
  struct Outputs {
    /// Whose they are, as the name of a folder.
    std::string_view side;
    OutputFiles files;
  };

  Result result = Result::kFailed;
  double reference_seconds = 0;
  double our_seconds = 0;
  /// Indented lines that explain the result.
  std::string details;
  /// Empty unless both wrote something, and not the same.
  std::vector<Outputs> outputs;
};

JobTrial try_job(const TreeJob& job, const Generators& generators, Workshop& workshop);

/// Throws a `Failure` if the program cannot be started.
Workshop::Run run_generator(const std::string& program, std::vector<std::string> words,
                            Workshop& workshop);

}  // namespace tablewright
