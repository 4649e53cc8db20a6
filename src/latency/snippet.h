// A snippet is a few instructions which, repeated, form one chain: each waits for the one before,
// and the first waits for the last. The time of a round is then the sum of their latencies.
#pragma once

#include <cstdint>
#include <vector>

#include "model/predicates/concrete_instruction.h"

namespace tablewright {

/// In the order in which they are tried.
enum class Strategy : std::uint8_t {
  /// An implicit use overlaps an implicit definition.
  kImplicit,
  kTied,
  /// An output and an input are given overlapping registers.
  kSameRegister,
  /// A partner carries the result back to an input.
  kPair,
  /// The result of a load is part of its own address.
  kLoadToAddress,
  kStoreThenLoad,
  kReadModifyWrite,
  /// It has a memory operand, but the chain runs through its registers.
  kRegistersBesideMemory,
};

/// A way into or out of an instruction.
struct Port {
  enum class Kind : std::uint8_t { kSlot, kImplicit, kMemory };

  Kind kind = Kind::kSlot;
  /// For `kMemory`, the first slot of the address.
  unsigned slot = 0;
  /// What the slot holds, or the implicit register. Null for `kMemory`.
  const Register* named = nullptr;
};

/// One instruction of a snippet, and the chain's path through it.
struct Link {
  ConcreteInstruction instruction;
  Port input;
  Port output;
};

struct Snippet {
  Strategy strategy = Strategy::kImplicit;
  /// The instruction under test comes first.
  std::vector<Link> links;
  /// Registers that must point into scratch memory, and those that are added to such a pointer.
  std::vector<const Register*> bases;
  std::vector<const Register*> indexes;
  /// Whether it holds a move that a processor may carry out by renaming.
  bool may_be_eliminated = false;
};

}  // namespace tablewright
