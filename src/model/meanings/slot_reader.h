// One operand on its way from bits to text. It has three values:
//
//     bits of the field  --Steps-->  what an MCInst holds  --Shown-->  what assembly shows
//
// Aliases and compression patterns speak of the second, and users want the third.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "model/meanings/dag_reader.h"
#include "model/meanings/register_fields.h"

namespace tablewright::meanings {

/// One slot of an `MCInst`, as a function of the word.
struct SlotValue {
  /// Null if the slot has no bits, and nothing else says what it holds.
  const TypeMeaning* meaning = nullptr;
  Formula bits = {};
  /// A number, or a `RegisterNumber`. Nothing if the meaning does not say.
  std::optional<Formula> operand = {};
  bool is_register = false;
  /// Whether `bits` are those of the operand's further slots too.
  bool stands_for_operand = false;
  Formula is_valid = Formula::kOne;
  /// Of a register that has bits.
  const RegisterField* registers = nullptr;
  /// Whether those name a member of its class. Without a file of meanings, others are valid too.
  Formula is_member = Formula::kOne;
};

/// A slot as assembly shows it.
struct ShownSlot {
  Variable whole;
  /// Of a packed operand, in the order of `TypeMeaning::parts`.
  Variables::Named parts = {};
  Formula is_valid = Formula::kOne;
};

/// Each function may throw a `Failure`. `operands` are the instruction's, for dags to refer to.
class SlotReader {
 public:
  explicit SlotReader(DagReader& dags) : dags_(dags), formulas_(dags.formulas()) {}

  /// `own` is as for `SideFile::meaning_of`. Equal arguments give the same object.
  const TypeMeaning& meaning_of(const Record& type, const Record* own = nullptr);

  /// `kept` are those of the bits that the word holds or the record fixes.
  SlotValue read(const TypeMeaning& meaning, Formula bits, std::uint64_t kept);
  SlotValue read_part(const TypeMeaning& part, Formula whole);

  /// Under any meaning, as an alias may choose. Nothing if it is not known.
  std::optional<ShownSlot> show(const TypeMeaning& meaning, const SlotValue& slot,
                                const Variables& operands);
  /// The feature that must be settled before the meaning can be shown, or empty.
  std::string_view open_feature(const TypeMeaning& meaning) const;
  /// Whether the meaning could have given what the slot holds.
  Formula admits(const TypeMeaning& meaning, const SlotValue& slot);
  /// The bits from which the slot's own meaning would make `Formula::kArgument`, if any do.
  Formula bits_for_argument(const SlotValue& slot, const Variables& operands);
  /// The number by which assembly knows the slot's register.
  Formula register_number(const SlotValue& slot);

 private:
  struct Carried {
    Formula value;
    Formula is_valid = Formula::kOne;
  };

  Carried forward(const std::optional<Stated>& steps, Formula value, const Variables& operands);
  Formula backward(const std::optional<Stated>& steps, Formula value, const Variables& operands);
  void read_register(SlotValue& slot, std::uint64_t kept);
  const RegisterField& registers_of(const TypeMeaning& meaning, std::uint64_t kept);

  DagReader& dags_;
  Formulas& formulas_;
  std::map<std::pair<const Record*, const Record*>, TypeMeaning> meanings_;
  /// By class, `RegisterTable` and kept bits.
  std::map<std::tuple<const Record*, const Record*, std::uint64_t>, RegisterField> registers_;
  std::map<std::tuple<const TypeMeaning*, Formula, std::uint64_t>, SlotValue> slots_;
};

}  // namespace tablewright::meanings
