// The operations of DXIL, DirectX's intermediate language.
#pragma once

#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

namespace tablewright {

struct Record;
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
  std::vector<std::string_view> argument_kinds;
};

}  // namespace tablewright
