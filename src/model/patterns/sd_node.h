#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/node_properties.h"
#include "model/patterns/type_profile.h"

namespace tablewright {

/// A record of class `SDNode`: an operator of the selection DAG.
struct SdNode {
  /// Throws a `Failure`.
  explicit SdNode(const Record& record);

  /// Whether it gives its one operand another type and keeps the bits.
  bool is_bitcast() const {
    return opcode == "ISD::BITCAST" && result_count == 1 && operand_count == 1;
  }

  /// Its enumerator in C++.
  std::string_view opcode;
  NodeProperties properties;
  std::int64_t result_count;
  /// Negative if it takes any number.
  std::int64_t operand_count;
};

/// The same with all that `SdNode` leaves unread.
struct TypedSdNode : SdNode {
  const Record* record;
  /// Shared by the nodes that name it.
  const TypeProfile* profile;
  /// Whether it keeps to the rounding mode and raises floating-point exceptions.
  bool is_strict_fp;
  std::uint32_t target_flags;
  /// Its C++ class, such as "ConstantSDNode".
  std::string_view class_name;
};

/// A part of `Target`: every record of class `SDNode`.
class SdNodes {
 public:
  explicit SdNodes(const Target& target);
  SdNodes(const SdNodes&) = delete;
  SdNodes& operator=(const SdNodes&) = delete;

  /// In natural order of name.
  std::span<const TypedSdNode> all() const { return nodes_; }

 private:
  std::vector<TypedSdNode> nodes_;
  std::unordered_map<const Record*, TypeProfile> profiles_;
};

}  // namespace tablewright
