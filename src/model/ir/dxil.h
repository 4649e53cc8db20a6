// The operations of DXIL, DirectX's intermediate language.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

#include "records/record.h"

namespace tablewright {

class Target;

struct DxilVersion {
  std::int64_t major;
  std::int64_t minor;

  std::strong_ordering operator<=>(const DxilVersion&) const = default;
};

/// Some records that hold from a version of DXIL on.
struct DxilChoice {
  DxilVersion since;
  std::vector<const Record*> records;
};

/// An intrinsic that becomes an operation.
struct DxilLowering {
  /// One of the intrinsic's arguments, or a constant.
  struct Argument {
    /// One of `DxilOperations::argument_kinds`.
    std::string_view kind;
    std::int64_t value;
  };

  /// Its enumerator.
  std::string_view intrinsic;
  /// Empty if they are the intrinsic's own.
  std::vector<Argument> arguments = {};
};

struct DxilOperation {
  const Record* record = nullptr;
  std::int64_t opcode = 0;
  std::string_view op_class;
  /// Of the result, and then of each argument.
  std::vector<const Record*> types;
  /// The place in `types` that tells which overload is meant, or -1.
  int overloaded_type = -1;
  /// Each by ascending version.
  std::vector<DxilChoice> overloads;
  std::vector<DxilChoice> stages;
  std::vector<DxilChoice> attributes;
  std::vector<DxilLowering> lowerings;
};

/// Sorts operations, each with a `record` and an `opcode`, and reports those that share an opcode.
template <typename Operation>
void sort_by_opcode(std::vector<Operation>& operations, Diagnostics& diagnostics) {
  std::ranges::stable_sort(operations, {}, &Operation::opcode);
  for (std::size_t i = 1; i < operations.size(); ++i) {
    if (operations[i].opcode != operations[i - 1].opcode) continue;
    const Record& first = *operations[i - 1].record;
    const Record& second = *operations[i].record;
    diagnostics.report(second
                           .error("repeated-dxil-opcode", "'{}' and '{}' both have the opcode {}",
                                  second.name(), first.name(), operations[i].opcode)
                           .note(first.where, "the other is defined here"));
  }
}

/// A part of `Target`.
struct DxilOperations {
  explicit DxilOperations(const Target& target);

  /// By opcode.
  std::vector<DxilOperation> operations;
  /// In bytewise order of their names. The lists below are in natural order.
  std::vector<const Record*> stages;
  std::vector<DxilVersion> versions;
  std::vector<const Record*> op_classes;
  std::vector<const Record*> types;
  std::vector<const Record*> attributes;
  std::vector<const Record*> properties;
  std::vector<std::string_view> argument_kinds;
};

}  // namespace tablewright
