#pragma once

#include <vector>

#include "model/record_sets.h"
#include "model/registers/registers.h"

namespace tablewright {

struct OperandList;

/// What one slot of an instruction may hold. Where the description does not say, anything.
struct SlotDomain {
  /// Null if it names none.
  const Record* register_class = nullptr;
  /// The members of that class. If it depends on the hardware mode, those of all modes.
  std::vector<RegisterNumber> members;
  bool takes_register = true;
  bool takes_immediate = true;
  /// Whether it may hold no register, as a part of an address may.
  bool may_be_empty = true;
};

/// Remembers the classes that it has expanded, so use one for many slots, and on one thread.
class SlotDomainReader {
 public:
  explicit SlotDomainReader(const Target& target);

  /// Throws a `Failure` if the slot's register class is malformed.
  SlotDomain read(const OperandList& list, unsigned slot);

 private:
  bool is_a(const Record& record, std::string_view class_name) const;
  std::vector<RegisterNumber> members_of(const Record& register_class);

  const Target& target_;
  const Registers& registers_;
  SetAlgebra sets_;
};

}  // namespace tablewright
