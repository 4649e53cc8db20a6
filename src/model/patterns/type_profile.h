// What an operator of the selection DAG asks of the types of its results and operands.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/value_types.h"

namespace tablewright {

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

}  // namespace tablewright
