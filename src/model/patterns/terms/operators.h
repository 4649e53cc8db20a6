// The operators that patterns are made of: nodes of the selection DAG with their type profiles,
// complex patterns, and the effects of each.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/node_properties.h"
#include "model/value_types.h"

namespace tablewright {

struct IntrinsicProperties;

/// A record of class `SDTypeConstraint`. It counts a node's values from 0: first the results, then
/// the operands. The numbers are as written, and may be outside the node.
struct TypeConstraint {
  /// What must hold for the value `subject`. Generated tables are sorted in this order.
  enum class Kind : std::uint8_t {
    /// It has `type`.
    kIsType,
    kIsPointer,
    /// These two allow vectors of such elements.
    kIsInteger,
    kIsFloat,
    kIsVector,
    /// It has the type of `other`.
    kSameType,
    /// It is not a value but names a type, which is smaller than that of `other`.
    kNamesSmallerType,
    /// Its type is smaller than that of `other`.
    kSmallerType,
    /// It is an element of the vector `other`, or a shorter vector of such elements.
    kElementOf,
    kSubVectorOf,
    /// It is a vector of `type`.
    kHasElements,
    /// It has as many elements, or as many bits, as `other`.
    kSameLength,
    kSameSize,
  };

  bool has_other() const {
    using enum Kind;
    return kind != kIsType && kind != kIsPointer && kind != kIsInteger && kind != kIsFloat &&
           kind != kIsVector && kind != kHasElements;
  }

  Kind kind;
  std::int64_t subject;
  /// 0 if the kind has none.
  std::int64_t other;
  /// Empty if the kind has none, and only then.
  TypeByMode type;
  /// Profiles share anonymous records, so its place is the first where the same was written.
  const Record* record;
};

/// The class that gives a constraint its kind, such as "SDTCisVT". LLVM's enumerator has that name.
std::string_view class_name_of(TypeConstraint::Kind kind);

/// The constraints of an `SDTypeProfile`, in the order in which they are written.
struct TypeProfile {
  /// Throws a `Failure` at a constraint.
  TypeProfile(const Target& target, const Record& profile);

  const Record* record;
  std::vector<TypeConstraint> constraints;
};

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

/// A record of class `ComplexPattern`: a part of a pattern that a C++ function matches.
struct ComplexPattern {
  /// Throws a `Failure`.
  explicit ComplexPattern(const Record& record);

  /// Of the value that it matches.
  const Record* type;
  NodeProperties properties;
};

/// Gives a complexity back, or throws a `Failure` at `owner` if it is beyond an `int`.
int checked_complexity(std::int64_t complexity, const Record& owner);

/// The same with all that `ComplexPattern` leaves unread.
struct TypedComplexPattern : ComplexPattern {
  const Record* record;
  /// The C++ function, and how many values it fills in.
  std::string_view function;
  unsigned operand_count;
  /// What it can match as the root of a pattern.
  std::vector<const TypedSdNode*> roots;
  /// What it adds to the complexity of a pattern.
  int complexity;
  /// Whether the function also takes the root of the match, and the node above this one.
  bool wants_root;
  bool wants_parent;
};

/// What a pattern or an instruction does besides computing its results.
struct Effects {
  enum Kind : std::uint8_t { kSideEffects = 1, kStore = 2, kLoad = 4 };

  std::uint8_t bits = 0;

  bool has(Kind kind) const { return (bits & kind) != 0; }
  void add_if(bool present, Kind kind) { bits |= present ? kind : 0; }

  Effects operator|(Effects other) const { return {static_cast<std::uint8_t>(bits | other.bits)}; }
  bool operator==(const Effects&) const = default;
};

Effects effects_of(NodeProperties properties);
Effects effects_of(const IntrinsicProperties& intrinsic);

}  // namespace tablewright
