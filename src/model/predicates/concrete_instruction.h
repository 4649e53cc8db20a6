// An instruction with its operands filled in, and what each of its slots may hold.
#pragma once

#include <cstdint>
#include <vector>

#include "model/registers/registers.h"

namespace tablewright {

struct Instruction;
struct OperandList;

/// What one slot of an instruction holds.
struct OperandValue {
  enum class Kind : std::uint8_t {
    /// Not chosen yet, so that whatever depends on it is unknown.
    kOpen,
    kRegister,
    kImmediate,
  };

  Kind kind = Kind::kOpen;
  /// Null for no register, as in an address without an index.
  const Register* named_register = nullptr;
  std::int64_t immediate = 0;

  static OperandValue of_register(const Register* named) { return {Kind::kRegister, named}; }
  static OperandValue of_immediate(std::int64_t value) {
    return {Kind::kImmediate, nullptr, value};
  }
};

/// An instruction whose registers have been allocated.
struct ConcreteInstruction {
  /// A member of the target's `InstructionSet`.
  const Instruction* instruction = nullptr;
  /// One for each slot, outputs first, and then any that `variable_ops` stands for.
  std::vector<OperandValue> operands;
};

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
