#pragma once

#include <unordered_map>
#include <vector>

#include "model/patterns/types/type_set.h"

namespace tablewright {

class WrittenClasses;

/// The types that records give the values of a pattern. Each function throws a `Failure` at the
/// record or at `user`. It remembers its answers, so threads cannot share one.
class RecordTypes {
 public:
  explicit RecordTypes(const Target& target);

  /// Of class `ValueType`.
  const TypeSet* of_value_type(const Record& type, const Record& user) const;
  /// A `RegisterClass` or a `RegClassByHwMode`.
  const TypeSet* of_register_class(const Record& register_class, const Record& user);
  /// The type of an instruction's operand, or of a part of one. It may be null.
  const TypeSet* of_operand(const Record* type);

  struct OfRegister {
    /// Those of all classes that hold it.
    const TypeSet* types;
    /// Null unless they agree on one, in all modes.
    const MachineType* only;
  };
  const OfRegister& of_register(const Record& record, const Record& user);

 private:
  std::optional<unsigned> address_space_of(const Record& type) const;
  const TypeSet* of_class_by_mode(const Record& selector) const;
  const std::vector<TypeByMode>& held_by(const Record& register_class, const Record& user) const;

  const Target& target_;
  const TypeSetTable& table_;
  const ValueTypes& value_types_;
  const WrittenClasses& classes_;
  const Class* pointer_type_;
  const Class* class_by_mode_;
  const Class* operand_;
  const Class* pointer_class_;
  std::unordered_map<const Record*, const TypeSet*> of_classes_;
  std::unordered_map<const Record*, const TypeSet*> of_operands_;
  std::unordered_map<const Record*, OfRegister> of_registers_;
};

}  // namespace tablewright
