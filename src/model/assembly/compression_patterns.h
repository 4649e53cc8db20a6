// A `CompressPat` says when a short instruction does the work of a long one:
//
//     def : CompressPat<(ADDI GPR:$rd, GPR:$rd, simm6:$imm), (C_ADDI GPR:$rd, simm6:$imm)>;
//
// Each dag has one argument for each slot, except for inputs that are tied to an output. Up to
// LLVM 21 it may have those too.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/instructions/instruction.h"

namespace tablewright {

class Target;

/// What a pattern has in one slot of one of its instructions.
struct PatternSlot {
  enum class Kind : std::uint8_t { kOperand, kImmediate, kRegister };

  Kind kind = Kind::kOperand;
  /// The type that the pattern gives a `kOperand`, or the register of a `kRegister`, which may
  /// depend on the hardware mode.
  const Record* record = nullptr;
  std::int64_t immediate = 0;
  /// Of a `kOperand`, without `$`.
  std::string_view name = {};
  /// The type that the instruction gives the slot.
  const Record* declared = nullptr;
  /// Whether the instruction ties it to an output, and whether it is then a copy of that output's
  /// slot, for want of an argument of its own.
  bool is_tied = false;
  bool is_copy = false;
  /// Of a `kOperand`: the slot of the other instruction that has its value.
  unsigned counterpart = 0;
  /// An earlier slot that must hold the same value.
  std::optional<unsigned> repeats = {};
};

struct CompressionPattern {
  struct Form {
    Instruction instruction;
    std::vector<PatternSlot> slots = {};
  };

  const Record* record;
  Form long_form;
  Form short_form;
  /// Whether the short form is never turned back by this pattern.
  bool is_one_way;
};

/// In natural order of name. A pattern with an error is reported and left out.
std::vector<CompressionPattern> read_compression_patterns(const Target& target,
                                                          Diagnostics& diagnostics);

}  // namespace tablewright
