#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/instructions/instruction_flags.h"
#include "model/instructions/operands.h"

namespace tablewright {

struct Instruction {
  const Record* record = nullptr;
  std::string_view name;
  /// Of its enumerator in C++.
  std::string_view name_space;
  /// With `$operands` and `{variant|variant}`, as written.
  std::string_view assembly;
  /// Shared by the instructions whose operands and constraints are the same.
  std::shared_ptr<const OperandList> operands;
  /// As written, except that a predicate operand gives `kIsPredicable` and `kIsUnpredicable` takes
  /// it away. Nothing is inferred from patterns.
  InstructionFlags flags;
  /// Those that are `?`.
  InstructionFlags unset_flags;
  /// Only an `InstructionSet` sets it.
  unsigned opcode = 0;

  bool has(InstructionFlag flag) const { return flags.has(flag); }
  bool is_pseudo() const { return has(InstructionFlag::kIsPseudo); }
  /// Whether all targets have it, as they have `PHI` and `G_ADD`.
  bool is_generic() const { return name_space == "TargetOpcode"; }
  /// "ARM::MOVr"
  std::string qualified_name() const;
  /// The registers that it writes and reads without naming them.
  std::vector<const Record*> implicit_defs() const;
  std::vector<const Record*> implicit_uses() const;
  /// As written. `Features::requirement_of` says what they mean.
  std::vector<const Record*> predicates() const;
};

/// Reads instructions one at a time, for whoever does not need the whole `InstructionSet`. It
/// remembers operand lists, so use one reader for many instructions, and on one thread.
class InstructionReader {
 public:
  explicit InstructionReader(const RecordSet& records);
  InstructionReader(const InstructionReader&) = delete;
  InstructionReader& operator=(const InstructionReader&) = delete;
  ~InstructionReader();

  bool is_instruction(const Record& record) const;
  /// Throws a `Failure` at the record.
  Instruction read(const Record& record);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace tablewright
