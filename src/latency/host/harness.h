// Times rounds of raw machine code on the host. It knows nothing of descriptions.
//
// The time-stamp counter runs at a fixed rate and the core does not, so a chain of one-cycle adds
// is timed in turn with the snippet. Each is timed in two loops that differ only in how many copies
// they hold: the difference is free of the cost of the loop and of reading the counter. Between
// them a block of NOPs is timed, whose rate falls when another thread shares the core.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "latency/host/sandbox.h"

namespace tablewright {

/// The middle of scratch memory. It is low, so that a pointer survives a 32-bit instruction, and
/// round, so that it survives one that clears the low 16 bits.
constexpr std::uint64_t kScratchAddress = 0x4000'0000;

constexpr unsigned kCacheLineBytes = 64;

/// General registers by their encoding.
enum GeneralRegister : std::uint8_t {
  kRax,
  kRcx,
  kRdx,
  kRbx,
  kRsp,
  kRbp,
  kRsi,
  kRdi,
  /// This and those above it belong to the timing loop.
  kR14 = 14,
};

/// Only the registers that a snippet uses are loaded: dirty upper halves slow SSE down, and MMX and
/// x87 exclude each other.
enum HostRegisterFile : std::uint8_t {
  kYmmFile = 1,
  kZmmFile = 2,
  /// Masks, and the vector registers from 16 up.
  kEvexFile = 4,
  kMmxFile = 8,
  kX87File = 16,
  /// AMX's tiles, each at its largest.
  kTileFile = 32,
};

/// Repeats over a whole register, or all of scratch memory.
using Pattern = std::array<std::uint64_t, 2>;

using GeneralValues = std::array<std::uint64_t, kR14>;

/// What the registers and scratch memory hold when a snippet starts.
struct MachineState {
  GeneralValues general = {};
  /// For every vector and MMX register. Masks are all ones.
  Pattern vector = {};
  /// For six places of the x87 stack, which leaves room to push.
  double x87 = 0;
  Pattern memory = {};
  /// A set of `HostRegisterFile`s.
  std::uint32_t files = 0;
};

/// What a run leaves behind, from which to tell whether its chain stayed valid.
struct FinalState {
  GeneralValues general = {};
  /// The x87 status word, with every exception that the run raised.
  std::uint16_t x87_status = 0;
};

struct LoopTicks {
  std::uint32_t short_loop = 0;
  std::uint32_t long_loop = 0;
};

/// Windows so close in time that the core's clock is unlikely to change among them.
struct Sample {
  std::uint32_t nops_before = 0;
  LoopTicks adds;
  LoopTicks snippet;
  std::uint32_t nops_after = 0;
};

struct Samples {
  /// How many more rounds the long loop runs than the short one.
  std::uint64_t extra_rounds = 0;
  std::uint64_t extra_adds = 0;
  /// How many NOPs a block has.
  std::uint64_t nops = 0;
  /// The least ticks of a block of loads, and of as many that are also compared. The second is no
  /// slower unless the core is saving power.
  std::uint32_t plain_loads = 0;
  std::uint32_t working_loads = 0;
  /// A slow instruction gets fewer than there is room for.
  std::size_t count = 0;
  std::array<Sample, 24> room = {};

  std::span<const Sample> taken() const { return std::span(room).first(count); }
};

/// How many rounds the short loop holds, and the long one a multiple of that. The first is enough
/// to hide the counting behind the chain, and the second fits the cache of decoded instructions.
constexpr unsigned kUsualCopies = 32;
constexpr unsigned kLongLoopFactor = 3;

struct Trial {
  /// One round. It must leave R14 and R15 alone.
  std::span<const std::uint8_t> code;
  MachineState state;
  unsigned copies = kUsualCopies;
};

struct TrialResult {
  Ending ending = Ending::kFinished;
  /// The rest has a meaning only if it finished.
  Samples samples;
  FinalState final_state;
};

/// A result for each trial, or for the first few if `limits` says to stop. Throws a `Failure` if
/// the system refuses what the sandbox needs.
std::vector<TrialResult> run_trials(std::span<const Trial> trials, const SandboxLimits& limits);

}  // namespace tablewright
