// From the dags of a combine rule, and of the fragments that it uses, to checked patterns.
#pragma once

#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/combines/pattern.h"
#include "records/value_ref.h"

namespace tablewright {
class InstructionSet;
class Target;
struct Class;
}  // namespace tablewright

namespace tablewright::combines {

/// Turns dags into patterns. It owns the fragments that they refer to, and reads each once.
class PatternReader {
 public:
  /// Warnings go to `diagnostics`.
  PatternReader(const Target& target, Diagnostics& diagnostics);

  /// The arguments of `list`. Throws a `Failure` at `owner`, a rule, or at a fragment that it uses.
  std::vector<Pattern> read(Dag list, const Record& owner);

 private:
  Pattern read_pattern(ValueRef value, const Record& owner);
  Pattern read_operator(Dag dag, const Record& owner);
  const Instruction& instruction(const Record& record, const Record& owner) const;
  const Instruction& caller_of(const Intrinsic& intrinsic, const Record& owner) const;
  void read_arguments(Dag dag, Pattern& pattern, const Record& owner) const;
  PatternOperand read_operand(ValueRef value, std::string_view name, const Record& owner) const;
  OperandType read_type(const Record& type, const Record& owner) const;
  MachineFlags read_flags(Dag dag, const Record& owner) const;

  const Fragment& fragment(const Record& record, const Record& user);
  Fragment read_fragment(const Record& record, const Record& user);

  const Target& target_;
  const InstructionSet& instructions_;
  Diagnostics& diagnostics_;
  const Class* instruction_class_;
  const Class* intrinsic_class_;
  const Class* fragment_class_;
  const Class* builtin_class_;
  const Class* value_type_class_;
  const Class* type_of_class_;
  const Class* pack_class_;
  const Class* flag_class_;
  /// Null for one that is faulty.
  std::unordered_map<const Record*, std::unique_ptr<const Fragment>> fragments_;
};

}  // namespace tablewright::combines
