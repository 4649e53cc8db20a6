// The sizes past which a register file is refused. docs/building/limits.md lists them.
#pragma once

#include <cstddef>

namespace tablewright::limits {

/// Register classes, and the pieces of an index. Generated tables hold their numbers in 16 bits.
constexpr std::size_t kRegisterTableSize = 0xffff;
/// Generated code has a table with an entry for each pair of them.
constexpr std::size_t kSubRegisterIndices = 8192;
/// Passes over the registers in search of equal weights. LLVM's targets need a few.
constexpr unsigned kBalancingRounds = 100;
constexpr unsigned kRegisterWeight = 1 << 20;

}  // namespace tablewright::limits
