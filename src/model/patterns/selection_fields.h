#pragma once

#include <cstdint>

#include "model/field_key.h"
#include "model/instructions/instruction.h"

namespace tablewright {

/// The fields that only the SelectionDAG and fast selectors read. One that is missing is 0.
class SelectionFields {
 public:
  explicit SelectionFields(const RecordSet& records)
      : code_size_(records, "CodeSize"),
        deactivation_(records, "supportsDeactivationSymbol"),
        hidden_(records, "FastIselShouldIgnore") {}

  /// It breaks ties between patterns, and has no unit.
  std::int64_t code_size(const Instruction& it) const {
    return code_size_.find(*it.record).as_int().value_or(0);
  }
  /// Whether the linker may replace it by a no-op, when a symbol that it is given is defined.
  bool takes_deactivation_symbol(const Instruction& it) const {
    return deactivation_.find_bit(*it.record).value_or(false);
  }
  /// For an `ImmLeaf`.
  bool is_hidden_from_fast_isel(const Record& leaf) const {
    return hidden_.find_bit(leaf).value_or(false);
  }

 private:
  FieldKey code_size_;
  FieldKey deactivation_;
  FieldKey hidden_;
};

}  // namespace tablewright
