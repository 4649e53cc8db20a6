// From opcodes to measurements: choose snippets, encode them, run them, and share out the pairs.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "latency/measure/latency_model.h"
#include "latency/snippet.h"
#include "latency/snippets/generator.h"

namespace tablewright {

/// One cycle, less the error of the method.
constexpr double kLeastLatency = 0.9;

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

/// What was found out about one snippet.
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

struct SweepOptions {
  SnippetOptions snippets;
  /// Told how many snippets are finished, of how many that can run.
  std::function<void(std::size_t, std::size_t)> on_progress;
};

struct RefusedOpcode {
  const Instruction* instruction;
  Refusal refusal;
};

struct SweepResult {
  Sweep sweep;
  /// The opcodes that have no snippet.
  std::vector<RefusedOpcode> refused;
};

/// SIGINT and SIGTERM end it early. Throws a `Failure` unless the target is X86 and the host is
/// x86-64 Linux.
SweepResult run_sweep(const Target& target, std::span<const Instruction* const> opcodes,
                      const SweepOptions& options);

/// docs/tuning/measure.md describes these.
std::string print_measurement_table(const Sweep& sweep);
std::string print_measurement_csv(const Sweep& sweep);
std::string print_measurement_json(const Sweep& sweep);
std::string print_measurement_yaml(const Sweep& sweep);
/// For standard error: each opcode that has no snippet, and then the counts by status and reason.
std::string print_sweep_summary(const SweepResult& result);

}  // namespace tablewright
