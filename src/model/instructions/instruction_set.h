// All of a target's instructions, in the order of their opcodes.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"
#include "model/instructions/instruction.h"

namespace tablewright {

class Target;

/// A part of `Target`: every instruction, numbered.
class InstructionSet {
 public:
  explicit InstructionSet(const Target& target);

  /// By opcode: the three groups below, one after another.
  std::span<const Instruction> all() const { return numbered_; }
  /// Those that all targets have. See `require_generic_order`.
  std::span<const Instruction> generic() const { return all().first(generic_count_); }
  /// The target's own pseudos, in bytewise order of name.
  std::span<const Instruction> pseudos() const {
    return all().subspan(generic_count_, pseudo_count_);
  }
  /// The rest, in bytewise order of name.
  std::span<const Instruction> real() const {
    return all().subspan(generic_count_ + pseudo_count_);
  }

  /// The target's versions of generic instructions, which have those instructions' opcodes.
  std::span<const Instruction> specialised() const { return specialised_; }
  /// Null for a record that is in neither `all` nor `specialised`.
  const Instruction* find(const Record& record) const;
  const Instruction* find(std::string_view name) const;
  /// Null for a record that is not in `all`.
  const Instruction* find_numbered(const Record& record) const;
  /// The namespace of the target's first instruction. Empty if it has none.
  std::string_view name_space() const;

  /// Throws a `Failure` if a fork has generic opcodes of its own, and no list of them. Their count,
  /// and so all other opcodes, are right without it; call this before printing their own numbers.
  void require_generic_order() const;

 private:
  void add_generic(std::vector<Instruction> generic);
  void add_in_known_order(std::vector<Instruction> generic, const std::string& list);

  const RecordSet& records_;
  std::vector<Instruction> numbered_;
  std::vector<Instruction> specialised_;
  std::size_t generic_count_ = 0;
  std::size_t pseudo_count_ = 0;
  /// By `Record::index`.
  std::vector<const Instruction*> by_record_;
  std::optional<Diagnostic> unknown_order_;
};

}  // namespace tablewright
