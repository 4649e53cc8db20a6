#pragma once

#include <vector>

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

class SlotDomainReader {
 public:
  explicit SlotDomainReader(const Target& target) : target_(target) {}

  /// Throws a `Failure` if a register class is malformed.
  SlotDomain read(const OperandList& list, unsigned slot) const;

 private:
  const Target& target_;
};

}  // namespace tablewright
