#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "base/bit_set.h"
#include "model/registers/units.h"

namespace tablewright {

class NameList;
struct TargetTable;

/// The registers that a snippet may give to one operand. Equal pools are one object.
struct RegisterPool {
  /// The avoided ones come last.
  std::vector<const Register*> members;
  std::size_t preferred_count = 0;
  /// Of all members: by number, and their units.
  BitSet numbers;
  BitSet units;

  /// Whether a member of one can overlap a member of the other, and whether it can be the same.
  bool meets(const RegisterPool& other) const { return units.intersects(other.units); }
  bool shares_a_member(const RegisterPool& other) const {
    return numbers.intersects(other.numbers);
  }
};

class RegisterPools {
 public:
  RegisterPools(const Target& target, const TargetTable& table,
                std::span<const Register* const> forbidden);

  /// The usable members of a class, or of a choice of classes by mode. Null for the class stands
  /// for all registers, and null for `only` for no further limit.
  const RegisterPool& of_class(const Record* register_class, const NameList* only);
  /// For an operand that has no choice, whether or not the register is usable.
  const RegisterPool& of_register(const Register& named);

  const BitSet& units_of(const Register& named) const { return units_.of(named.number); }
  bool is_forbidden(const Register& named) const { return units_of(named).intersects(forbidden_); }
  bool is_reserved(const Register& named) const { return units_of(named).intersects(reserved_); }

 private:
  std::vector<RegisterNumber> members_of(const Record* register_class) const;
  const RegisterPool& intern(std::vector<const Register*> members);

  const Target& target_;
  const TargetTable& table_;
  const Registers& registers_;
  const RegisterUnits& units_;
  /// Units.
  BitSet forbidden_;
  BitSet reserved_;
  std::map<std::vector<const Register*>, RegisterPool> pools_;
  std::map<std::pair<const Record*, const NameList*>, const RegisterPool*> by_class_;
  /// By number.
  std::vector<const RegisterPool*> by_register_;
};

}  // namespace tablewright
