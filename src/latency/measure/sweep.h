// From opcodes to measurements: choose snippets, encode them, run them, and share out the pairs.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "latency/measure/measurement.h"
#include "latency/snippets/generator.h"

namespace tablewright {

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

}  // namespace tablewright
