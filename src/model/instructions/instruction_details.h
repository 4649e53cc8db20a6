#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "model/field_key.h"

namespace tablewright {

struct Instruction;

/// The fields of an instruction that only its descriptor needs.
struct InstructionDetails {
  /// In bytes, or 0 if it is not fixed.
  std::int64_t size = 0;
  /// `TSFlags`, whose meaning is the target's own.
  std::uint64_t target_flags = 0;
  /// The subtarget feature under which it is deprecated, or null.
  const Record* deprecating_feature = nullptr;
  /// "X" if the C++ function `getXDeprecationInfo` decides that.
  std::optional<std::string_view> deprecation_check = {};
  bool wants_named_operands = false;
  bool wants_logical_operands = false;
};

class InstructionDetailsReader {
 public:
  explicit InstructionDetailsReader(const RecordSet& records);

  /// Throws a `Failure` at the instruction.
  InstructionDetails read(const Instruction& instruction) const;

 private:
  FieldKey target_flags_;
  FieldKey deprecating_feature_;
  FieldKey deprecation_check_;
  FieldKey named_operands_;
  FieldKey logical_operands_;
};

}  // namespace tablewright
