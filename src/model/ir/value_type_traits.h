#pragma once

#include <cstdint>
#include <string_view>

namespace tablewright {

struct Record;

/// What a record of class `ValueType` holds. A vector is an integer or a float if its elements are.
struct ValueTypeTraits {
  /// Throws a `Failure`.
  explicit ValueTypeTraits(const Record& type);

  const Record* record;
  /// Its enumerator.
  std::string_view name;
  /// In bits, and the least for a scalable type.
  std::int64_t size;
  /// Whether it stands for many types, as `iAny` does.
  bool is_overloaded;
  bool is_integer;
  bool is_float;
  bool is_vector;
  bool is_scalable;
  /// A group of RISC-V's vectors.
  bool is_tuple;
  /// One of CHERI's pointers.
  bool is_capability;
  /// Whether a value can have it while instructions are selected.
  bool is_normal;
  /// The number of vectors in a tuple.
  std::int64_t field_count;
  /// Of a vector: 0 and null for any other type.
  std::int64_t element_count;
  const Record* element;
};

}  // namespace tablewright
