// What was measured, as plain data. It holds names and not records, so that a file of results
// opens whole beside any description.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "latency/snippet.h"

namespace tablewright {

/// Of the JSON. It goes up when a key is removed or changes its meaning.
constexpr unsigned kResultsVersion = 1;

enum class MeasurementStatus : std::uint8_t {
  kMeasured,
  /// It ran, but gave no figure that can be trusted. Such a row is said to be flagged.
  kUnstable,
  /// It was not run, as when the host lacks a feature.
  kSkipped,
  kFaulted,
  kHung,
};

constexpr auto kStatusNames =
    std::to_array<std::string_view>({"measured", "unstable", "skipped", "faulted", "hung"});

constexpr std::string_view name_of(MeasurementStatus status) {
  return kStatusNames[static_cast<std::size_t>(status)];
}

/// Starts the reason of a row that was skipped for a feature.
constexpr std::string_view kLacksFeature = "the host lacks";

/// What came of timing one loop.
struct Timed {
  MeasurementStatus status = MeasurementStatus::kSkipped;
  /// Why it has no figure, in words that others with the same trouble share.
  std::string reason = {};
  /// Set exactly when the status is `kMeasured`.
  std::optional<double> cycles = {};
  /// How far apart its runs lay. Also set for most that are `kUnstable`.
  std::optional<double> spread = {};

  bool is_flagged() const { return status == MeasurementStatus::kUnstable; }
};

/// The latency of one path through an opcode.
struct PathResult {
  /// As `path_text` and `text_of` give them. Empty for an opcode that has only a throughput.
  std::string path = {};
  std::string strategy = {};
  std::vector<std::string> partners = {};
  bool may_be_eliminated = false;
  /// With "; " between the instructions.
  std::string assembly = {};
  /// One round of the whole snippet.
  Timed round = {};
  /// The share of the opcode itself. A round that has a figure has this or `at_most`.
  std::optional<double> own = {};
  /// With `own`, if part of that may be a wait for busy units.
  std::optional<double> at_least = {};
  std::optional<double> at_most = {};
  /// Nothing if the description has no such snippet.
  std::optional<Snippet> snippet = {};
};

struct ThroughputResult {
  /// Of one copy.
  Timed copy = {};
  /// Whether the copies may have waited for each other, so that the figure is only a limit.
  bool is_bound = false;
  std::optional<Snippet> snippet = {};

  std::optional<double> figure() const { return is_bound ? std::nullopt : copy.cycles; }
};

struct OpcodeResults {
  std::string name;
  /// Never empty. The slowest data path comes first.
  std::vector<PathResult> paths = {};
  std::optional<ThroughputResult> throughput = {};
};

/// When and where a sweep ran. The oldest files say none of it.
struct Circumstances {
  /// In UTC, as ISO 8601 has it.
  std::string date = {};
  std::string host = {};
  std::optional<double> load = {};
  std::optional<std::uint64_t> seed = {};
  std::vector<std::string> forbidden = {};
  std::optional<std::uint64_t> core = {};
  /// Empty unless the processor has several kinds.
  std::string core_kind = {};
};

struct Results {
  /// The host's processor as LLVM names it, such as "znver4".
  std::string cpu = {};
  std::string triple = {};
  /// The processor whose model stood beside them when they were saved. May be empty.
  std::string modelled_cpu = {};
  /// Whether a signal ended a sweep early. The snippets that it did not reach are left out.
  bool was_interrupted = false;
  /// Never empty. Merged results have one for each sweep.
  std::vector<Circumstances> runs = {{}};
  std::vector<OpcodeResults> opcodes = {};
};

/// Whether two sweeps gave the same figure, as far as the method can tell.
inline bool is_same_latency(double a, double b) {
  return std::abs(a - b) <= 0.1 + 0.03 * std::max(a, b);
}
inline bool is_same_throughput(double a, double b) {
  return std::abs(a - b) <= 0.02 + 0.05 * std::max(a, b);
}

}  // namespace tablewright
