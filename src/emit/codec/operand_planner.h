// The types of operands, and the tables of registers and names that those refer to.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "emit/codec/plan.h"
#include "emit/codec/pool.h"
#include "model/meanings/catalogue.h"
#include "model/registers/registers.h"

namespace tablewright::codec {

/// The values of an instruction, in the order of its operands. No two have a bit in common.
std::vector<const meanings::FieldValue*> operand_values(
    const meanings::InstructionMeaning& meaning);

class OperandPlanner {
 public:
  explicit OperandPlanner(meanings::Catalogue& catalogue);

  /// For one of the `operand_values`.
  PlannedOperand operand_for(const meanings::FieldValue& value,
                             const meanings::InstructionMeaning& meaning);
  unsigned index_of(const meanings::NameTable& names);
  /// Its place in `register_lists`.
  unsigned list_of(std::span<const RegisterNumber> numbers);

  OperandTables finish() &&;

 private:
  /// What an operand's values stand for. Null is no register.
  struct Class {
    const Record* record;
    std::map<std::int64_t, const Register*> members = {};
  };

  unsigned class_of(const RegisterField& field);
  std::map<const Record*, std::vector<RegisterNumber>> all_classes() const;

  meanings::Catalogue& catalogue_;
  const Registers& registers_;
  std::vector<Class> classes_;
  std::map<const RegisterField*, unsigned> class_indices_;
  std::map<const meanings::NameTable*, unsigned> name_indices_;
  Pool<RegisterNumber> used_registers_;
  SequencePool<unsigned> register_lists_;
  Pool<meanings::Origin> origins_;
  Pool<NameList> name_lists_;
};

}  // namespace tablewright::codec
