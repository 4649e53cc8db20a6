#pragma once

#include <cstdint>
#include <string_view>

namespace tablewright {

struct Record;

/// The records of class `SDNodeProperty`.
enum class NodeProperty : std::uint8_t {
  kCommutative,
  kAssociative,
  kHasChain,
  kOutGlue,
  kInGlue,
  kOptInGlue,
  kMayStore,
  kMayLoad,
  kSideEffect,
  kMemOperand,
  kVariadic,
  /// Only LLVM 19 has these two. They have since become fields of `ComplexPattern`.
  kWantsRoot,
  kWantsParent,
};

/// The name of its record, such as "SDNPHasChain", which is also LLVM's enumerator.
std::string_view name_of(NodeProperty property);

/// The `Properties` of an `SDNode`, an `Intrinsic` or a `ComplexPattern`.
class NodeProperties {
 public:
  /// Throws a `Failure` at the record.
  explicit NodeProperties(const Record& record);

  bool has(NodeProperty property) const {
    return (bits_ >> static_cast<unsigned>(property) & 1) != 0;
  }
  /// Each at the position of its `NodeProperty`.
  unsigned bits() const { return bits_; }

 private:
  unsigned bits_ = 0;
};

}  // namespace tablewright
