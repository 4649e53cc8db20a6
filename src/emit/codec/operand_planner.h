// The types of operands, and the tables of registers and names that those refer to.
#pragma once

#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "emit/codec/plan.h"
#include "emit/tables/distinct.h"
#include "model/meanings/behaviour.h"
#include "model/meanings/catalogue.h"
#include "model/registers/registers.h"

namespace tablewright::codec {

/// The values of an instruction, in the order of its operands. A part that only repeats bits of
/// earlier ones is left out.
std::vector<const meanings::FieldValue*> operand_values(
    const meanings::InstructionMeaning& meaning);

class OperandPlanner {
 public:
  explicit OperandPlanner(meanings::Catalogue& catalogue);

  /// For one of the `operand_values`.
  PlannedOperand operand_for(const meanings::FieldValue& value,
                             const meanings::InstructionMeaning& meaning,
                             const meanings::Behaviour& behaviour);
  unsigned index_of(const meanings::NameTable& names);
  /// Their place in `register_lists`, and the formula for `Effects::spared_uses`. Throws a
  /// `Failure` at the instruction.
  std::pair<unsigned, Formula> list_unnamed(std::span<const meanings::UnnamedRegister> all,
                                            const Record& instruction);

  OperandTables finish() &&;

 private:
  /// What an operand's values stand for. Null is no register.
  struct Class {
    const Record* record;
    std::map<std::int64_t, const Register*> members = {};
  };

  unsigned list_of(std::span<const RegisterNumber> numbers);
  std::vector<RegisterNumber> parts_of(const Register& whole) const;
  unsigned class_of(const RegisterField& field);
  void add_class(const Record* record);
  Bank make_bank(std::span<const Record* const> classes,
                 std::map<RegisterNumber, std::int64_t>& ids);

  meanings::Catalogue& catalogue_;
  const Registers& registers_;
  /// Also those of instructions that are not chosen, so that a choice does not rename a type.
  std::map<const Record*, std::vector<RegisterNumber>> all_classes_;
  std::set<RegisterNumber> in_some_class_;
  std::size_t operand_name_lists_ = 0;
  std::vector<Class> classes_;
  std::map<const RegisterField*, unsigned> class_indices_;
  std::map<const meanings::NameTable*, unsigned> name_indices_;
  Distinct<RegisterNumber> used_registers_;
  ListPool<unsigned> register_lists_;
  Distinct<meanings::Origin> origins_;
  Distinct<NameList> name_lists_;
};

}  // namespace tablewright::codec
