// From opcodes to results: choose snippets, encode them, run them, and share out the rounds.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "latency/results/results.h"
#include "latency/snippets/generator.h"

namespace tablewright {

struct SweepOptions {
  SnippetOptions snippets = {};
  /// As `choose_core` takes it.
  std::string_view core = {};
  bool with_throughput = false;
  /// Told how many snippets are finished, of how many that can run.
  std::function<void(std::size_t, std::size_t)> on_progress = {};
};

struct Sweep {
  Results results;
  /// Those that have no snippet.
  std::vector<OpcodeSnippets> refused;
};

/// Holds the thread on one core for as long as it lives.
class Sweeper {
 public:
  /// Throws a `Failure` unless the target is X86 and the host is x86-64 Linux.
  Sweeper(const Target& target, SweepOptions options);
  Sweeper(const Sweeper&) = delete;
  Sweeper& operator=(const Sweeper&) = delete;
  ~Sweeper();

  /// Results that have no opcodes yet, and so tell only of the host.
  const Results& blank() const { return blank_; }
  /// SIGINT and SIGTERM end it early. An opcode that the host cannot run gets one row, unless the
  /// options ask for all paths.
  Sweep run(std::span<const Instruction* const> opcodes);

 private:
  class Bench;

  std::unique_ptr<Bench> bench_;
  Results blank_;
};

}  // namespace tablewright
