// Which X86 instruction takes the place of another when one of its registers is in memory, as
// `ADD32rm` does for `ADD32rr`.
#pragma once

#include <array>
#include <map>
#include <string_view>
#include <vector>

#include "model/instructions/instruction.h"

namespace tablewright {
class Target;
}

namespace tablewright::x86 {

struct Fold {
  const Instruction* on_register;
  const Instruction* on_memory;
  /// What happens to operand 0, which may be a source or a destination. Not set for the others.
  bool loads = false;
  bool stores = false;
  bool can_fold = true;
  bool can_unfold = true;
  /// In bytes.
  unsigned alignment = 1;
  /// For a broadcast, the kind of element, such as "SS".
  std::string_view element = {};
};

/// By the opcode of `on_register`.
using FoldTable = std::map<unsigned, Fold>;

struct Folds {
  static constexpr unsigned kOperands = 5;

  /// Mnemonics are those of one variant of the assembly strings. Throws a `Failure`.
  Folds(const Target& target, unsigned variant);

  /// The masked instructions that cannot take in a load under their own mask, by opcode.
  std::vector<const Instruction*> needing_whole_source() const;

  /// Memory is both the destination and the first source.
  FoldTable in_place;
  /// These two are by the operand that moves to memory. Operand 0 is never broadcast.
  std::array<FoldTable, kOperands> plain;
  std::array<FoldTable, kOperands> broadcast;
};

}  // namespace tablewright::x86
