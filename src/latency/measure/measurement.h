// What `tablewright measure` found out about each snippet.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "latency/report/modelled_latency.h"
#include "latency/snippet.h"

namespace tablewright {

enum class MeasurementStatus : std::uint8_t {
  kMeasured,
  /// It ran, but gave no figure that can be trusted.
  kUnstable,
  /// It was not run, as when the host lacks a feature.
  kSkipped,
  kFaulted,
  kHung,
};

constexpr std::string_view name_of(MeasurementStatus status) {
  switch (status) {
    case MeasurementStatus::kMeasured:
      return "measured";
    case MeasurementStatus::kUnstable:
      return "unstable";
    case MeasurementStatus::kSkipped:
      return "skipped";
    case MeasurementStatus::kFaulted:
      return "faulted";
    case MeasurementStatus::kHung:
      return "hung";
  }
  return {};
}

struct Measurement {
  Snippet snippet;
  /// The assembly of each link. Empty if the snippet has none.
  std::vector<std::string> text;
  /// Of one round. Empty if the snippet has none.
  std::vector<std::uint8_t> code;
  MeasurementStatus status = MeasurementStatus::kSkipped;
  /// Why it has no figure, in words that other snippets with the same trouble share.
  std::string reason;
  /// One round of the whole snippet. Set exactly when the status is `kMeasured`.
  std::optional<double> cycles;
  /// The share of the instruction under test: all of `cycles` if it is alone, and otherwise what
  /// the other links leave, if their latencies are known.
  std::optional<double> own_cycles;
  /// How far apart repeated estimates of `cycles` lay. Also set when the status is `kUnstable`.
  std::optional<double> spread;
  /// Filled in only if the sweep has a `modelled_cpu`.
  ModelledLatency modelled;

  /// The instruction under test.
  [[nodiscard]] const Instruction& instruction() const {
    return *snippet.links.front().instruction.instruction;
  }
};

/// One run of the command.
struct Sweep {
  /// The host's processor as LLVM names it, such as "znver4".
  std::string host_cpu;
  std::string triple;
  /// The processor whose scheduling model stands beside the results. May be empty.
  std::string modelled_cpu;
  /// In the order of the opcodes, and an opcode's plainest snippet first.
  std::vector<Measurement> measurements;
  /// Whether a signal ended it early. The snippets that it did not reach are left out.
  bool was_interrupted = false;
};

}  // namespace tablewright
