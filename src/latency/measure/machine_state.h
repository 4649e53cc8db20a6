// What the registers and scratch memory hold when a snippet starts.
#pragma once

#include <array>
#include <cstdint>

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
};

/// Repeats over a whole register, or all of scratch memory.
using Pattern = std::array<std::uint64_t, 2>;

using GeneralValues = std::array<std::uint64_t, kR14>;

struct MachineState {
  GeneralValues general = {};
  /// For every vector and MMX register. Masks are all ones.
  Pattern vector = {};
  /// For all eight places of the x87 stack.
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

}  // namespace tablewright
