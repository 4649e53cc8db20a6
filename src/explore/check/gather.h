// Runs the finders and the build, so that each fault is found once. `check` and the language server
// both report from this.
#pragma once

#include <bitset>
#include <functional>
#include <stop_token>

#include "command/build_report.h"
#include "explore/check/findings.h"

namespace tablewright {

struct KindSet {
  static KindSet all() { return {std::bitset<kFindingKinds.size()>().set()}; }
  bool has(Finding::Kind kind) const { return bits.test(static_cast<std::size_t>(kind)); }

  std::bitset<kFindingKinds.size()> bits;
};

struct CheckResult {
  /// By kind. Each has its `sources`.
  Findings findings;
  std::size_t encoding_count = 0;
  /// It owns some of those sources.
  BuildReport build;
};

/// Calls `try_build` only if a kind needs it. After a stop the result is not whole.
CheckResult gather_findings(const Target& target, KindSet kinds,
                            const std::function<BuildReport()>& try_build,
                            const std::stop_token& stop = {});

/// Whether a file is one of `places`, or in a folder that is. All are real paths.
bool lies_in(const std::string& file, std::span<const std::string> places);

/// Moves a diagnostic to the first of its places that lies in `own`. False if none does.
bool move_to_own_line(Diagnostic& diagnostic, const SourceFiles& sources,
                      std::span<const std::string> own);

}  // namespace tablewright
