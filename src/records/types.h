#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "records/value.h"

namespace tablewright {

struct Class;

enum class TypeKind : std::uint8_t { kBit, kInt, kString, kDag, kRecord, kBits, kList };

/// Interned: equal types have equal addresses.
struct Type {
  TypeKind kind;
  std::uint32_t id;
  /// Of `bits<width>`.
  std::uint32_t width = 0;
  /// Of `list<element>`.
  const Type* element = nullptr;
  /// What a record of this type derives from, sorted by name. Empty for "any record".
  std::vector<const Class*> classes;

  bool is(TypeKind other) const { return kind == other; }
  bool derives_from(const Class& base) const;
  /// Whether each value of this type is, as it stands, a value of `other`.
  bool is_a(const Type& other) const;
  /// Whether some value of this type can be converted to `other`.
  bool converts_to(const Type& other) const;
  std::string to_string() const;
};

class TypeTable {
 public:
  /// How many types are there from the start.
  static constexpr std::uint32_t kBuiltIn = 5 + Value::kSmallBitsWidth + 1;

  TypeTable();

  const Type& operator[](std::uint32_t id) const { return *by_id_[id]; }
  std::size_t size() const { return by_id_.size(); }
  const Type& bit() const { return simple(TypeKind::kBit); }
  const Type& integer() const { return simple(TypeKind::kInt); }
  const Type& string() const { return simple(TypeKind::kString); }
  const Type& dag() const { return simple(TypeKind::kDag); }
  const Type& any_record() const { return simple(TypeKind::kRecord); }
  /// For the widths that fit a value's handle, which are there from the start.
  const Type& small_bits(std::uint32_t width) const { return *bits_[width]; }

  const Type& bits(std::uint32_t width);
  const Type& list(const Type& element);
  const Type& record(std::vector<const Class*> classes);
  /// The type that values of both convert to, or null.
  const Type* common(const Type& a, const Type& b);
  /// The next type, to be filled in. The functions above will not find it.
  Type& add(TypeKind kind);

 private:
  const Type& simple(TypeKind kind) const { return *by_id_[static_cast<std::size_t>(kind)]; }

  std::deque<Type> types_;
  std::vector<const Type*> by_id_;
  std::vector<const Type*> bits_;
  /// By the element's ID.
  std::vector<const Type*> lists_;
  absl::flat_hash_map<std::vector<const Class*>, const Type*> records_;
};

}  // namespace tablewright
