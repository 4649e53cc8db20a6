// The types of the values that registers hold and that instructions work on.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/hardware_modes.h"

namespace tablewright {

struct Class;

struct ValueType {
  /// Its place in the enumeration `MVT`. The first is 1.
  unsigned number;
  /// What its enumerator equals. Before LLVM 22 that is its `Value`, and those leave gaps.
  std::int64_t value;
  /// Its enumerator, without "MVT::".
  std::string_view name;
  /// In bits, and the least for a scalable type. 0 if it has no size.
  std::int64_t size;
  /// The first record of this type. Others, such as pointer types, are further names for it.
  const Record* record;
};

using TypeByMode = ByMode<const ValueType*>;

/// A part of `Target`: the distinct types among the records of class `ValueType`.
class ValueTypes {
 public:
  explicit ValueTypes(const Target& target);

  /// By number, from 1.
  std::span<const ValueType> all() const { return types_; }
  const ValueType& operator[](unsigned number) const { return types_[number - 1]; }
  /// By enumerator. Null if there is none.
  const ValueType* find(std::string_view name) const;
  /// What a record of class `ValueType` stands for in each mode. Throws a `Failure` at `user` for
  /// any other record.
  TypeByMode get(const Record& type, const Record& user) const;

 private:
  void add_by_name(const Record& record);
  void add_by_value(const Record& record);
  const ValueType* find(const Record& type) const;
  const ValueType* get_one(const Record& type, const Record& user) const;

  const HardwareModes& modes_;
  const Class* type_class_;
  const Class* selector_class_;
  /// Whether a record says which type it is by its `Value`, and not by its `LLVMName`.
  bool goes_by_value_ = false;
  std::vector<ValueType> types_;
  std::unordered_map<std::string_view, unsigned> by_name_;
};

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
