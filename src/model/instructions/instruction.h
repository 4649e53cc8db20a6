// One instruction, as its record describes it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/field_key.h"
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

/// Tells cheaply which instructions have the same `implicit_uses` and `implicit_defs`.
class ImplicitRegisterFields {
 public:
  using Identity = std::pair<std::uint32_t, std::uint32_t>;

  explicit ImplicitRegisterFields(const RecordSet& records)
      : uses_(records, "Uses"), defs_(records, "Defs") {}

  Identity identity(const Instruction& instruction) const {
    return {uses_.identity(*instruction.record), defs_.identity(*instruction.record)};
  }

 private:
  FieldKey uses_;
  FieldKey defs_;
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

/// The fields of an instruction that only its descriptor needs.
struct InstructionDetails {
  /// In bytes, or 0 if it is not fixed.
  std::int64_t size = 0;
  /// `TSFlags`, whose meaning is the target's own.
  std::uint64_t target_flags = 0;
  /// The subtarget feature under which it is deprecated, or null.
  const Record* deprecating_feature = nullptr;
  /// "X" if the C++ function `getXDeprecationInfo` decides that.
  std::optional<std::string_view> deprecation_check = {};
  bool wants_named_operands = false;
  bool wants_logical_operands = false;
};

class InstructionDetailsReader {
 public:
  explicit InstructionDetailsReader(const RecordSet& records) : records_(records) {}

  /// Throws a `Failure` at the instruction.
  InstructionDetails read(const Instruction& instruction) const;

 private:
  const RecordSet& records_;
  FieldKey size_{records_, "Size"};
  FieldKey target_flags_{records_, "TSFlags"};
  FieldKey deprecating_feature_{records_, "DeprecatedFeatureMask"};
  FieldKey deprecation_check_{records_, "ComplexDeprecationPredicate"};
  FieldKey named_operands_{records_, "UseNamedOperandTable"};
  FieldKey logical_operands_{records_, "UseLogicalOperandMappings"};
};

}  // namespace tablewright
