// Which of two rules is tried first. After the score, only the shape of a rule counts: its opcodes
// and the kinds of its checks, but not the types or values that they test for.
#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "emit/global_isel/table/matches.h"

namespace tablewright::gisel {

struct Rule;

struct Shape {
  struct Operand {
    std::vector<CheckKind> checks;
    /// For its check of `kDefinedBy`.
    const Shape* definer;
  };

  const Instruction* opcode;
  bool is_constant;
  std::vector<CheckKind> checks;
  std::vector<Operand> operands;
};

/// Makes each shape once, so that most comparisons end at the address.
class Shapes {
 public:
  const Shape& of(const InstructionMatch& instruction);

 private:
  Shape make(const InstructionMatch& instruction);
  static void describe(const InstructionMatch& instruction, std::string& key);

  std::unordered_map<std::string, Shape> by_key_;
  /// Kept between calls, to spare allocations.
  std::string key_;
};

/// In the order in which they are tried.
std::vector<const Rule*> by_priority(std::span<const Rule> rules, Release release);

}  // namespace tablewright::gisel
