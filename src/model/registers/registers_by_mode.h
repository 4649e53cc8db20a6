// The records of class `RegisterByHwMode`, which came after LLVM 22. Each stands for one register
// in each hardware mode, as a stack pointer may be one of 32 bits or of 64.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/hardware_modes.h"
#include "model/registers/registers.h"

namespace tablewright {

struct RegisterByMode {
  const Record* record;
  /// The C++ function from a mode's ID to the register: "RISCV::RegisterByHwMode::getSP".
  std::string getter;
  /// Each is a member of the record's `RegClass`.
  ByMode<RegisterNumber> choices;
};

/// A part of `Target`. It costs nothing if the description has no such record.
class RegistersByMode {
 public:
  explicit RegistersByMode(const Target& target);

  /// In natural order of name.
  std::span<const RegisterByMode> all() const { return registers_; }
  /// Null for any other record.
  const RegisterByMode* find(const Record& record) const;

 private:
  std::vector<RegisterByMode> registers_;
};

}  // namespace tablewright
