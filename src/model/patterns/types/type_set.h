// The types that a value in a pattern may still have, and the table that keeps each such set once.
#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/bit_set.h"
#include "model/value_types.h"

namespace tablewright {

/// An enumerator of `MVT`. There is one object for each, so addresses can be compared.
struct MachineType : ValueTypeTraits {
  /// `is("iPTR")`, `is("Other")`
  bool is(std::string_view enumerator) const { return name == enumerator; }
  /// Whether its size is a multiple of one that only the running program knows.
  bool has_scalable_size() const { return is_scalable || is_tuple || is("aarch64svcount"); }
  /// Whether it is `iAny`, `vAny` or the like.
  bool is_family() const { return name.ends_with("Any"); }

  /// As `ValueType::number`.
  unsigned number;
  /// The type of a vector's elements. Any other type is its own.
  const MachineType* scalar;
};

/// A part of `Target`.
class MachineTypes {
 public:
  explicit MachineTypes(const Target& target);
  MachineTypes(const MachineTypes&) = delete;
  MachineTypes& operator=(const MachineTypes&) = delete;

  /// By number, from 1.
  std::span<const MachineType> all() const { return types_; }
  const MachineType& operator[](std::size_t number) const { return types_[number - 1]; }
  /// By enumerator. Null if there is none.
  const MachineType* find(std::string_view name) const;

 private:
  std::vector<MachineType> types_;
};

/// The possible types in each hardware mode. Sets are interned and immutable. After a `ModeCopier`
/// each has one type, and all that a generator needs are `first` and `address_space`.
struct TypeSet {
  struct Entry {
    unsigned mode;
    /// By `MachineType::number`.
    BitSet types;

    bool operator==(const Entry&) const = default;
  };

  /// Whether nothing has been said about the value yet.
  bool is_unknown() const { return entries.empty(); }
  /// Whether they allow the same in each mode, however they spell it.
  bool allows_same(const TypeSet& other) const { return plain == other.plain; }

  /// By ascending mode. A mode without an entry has the default mode's types, if that has one.
  std::vector<Entry> entries;
  /// If the first type that the value was given is a `PtrValueType`, its `AddrSpace`.
  std::optional<unsigned> address_space;

  /// The lowest type of the first entry, or `Other` if there is none.
  const MachineType* first = nullptr;
  /// The same without an address space, and without entries that add nothing.
  const TypeSet* plain = nullptr;
  /// Whether its only entry is the default mode's.
  bool is_uniform = false;
  /// Whether some entry has a type.
  bool is_possible = false;
  /// Whether each entry has at most one type, and whether each has exactly one.
  bool is_decided = true;
  bool is_exact = true;
  /// Whether some entry has a type such as `iAny`, which stands for the legal members of a family.
  bool names_family = false;
  /// "i32", "{i32, i64}" or "{RV64: i64; otherwise: i32}". "?" if it is unknown.
  std::string text;
};

using TypeEntries = std::vector<TypeSet::Entry>;

/// Those of the mode, or else of the default mode, or else none.
const BitSet& types_in(const TypeEntries& entries, unsigned mode);

/// Sorted as the reference sorts types that depend on the mode, and without repeats.
void sort_types(std::vector<TypeByMode>& types);

/// Each of `types` in each mode. A mode that only a later one names starts afresh, so for the
/// reference's result give them in its order. modes.td pins that.
TypeEntries entries_of(std::span<const TypeByMode> types);

/// A part of `Target`: interns type sets. Safe from any thread.
class TypeSetTable {
 public:
  explicit TypeSetTable(const Target& target);

  const TypeSet* intern(TypeEntries entries, std::optional<unsigned> address_space = {}) const;
  /// That one type in every mode.
  const TypeSet* only(const MachineType& type) const;

  const TypeSet* unknown() const { return unknown_; }
  /// All that some register class holds in some mode.
  const BitSet& legal() const { return legal_; }
  const TypeSet* pointer() const { return pointer_; }
  /// `iPTR`, and `cPTR` in the modes that have capabilities.
  const TypeSet* pointers() const { return pointers_; }

  const MachineTypes& types;
  const MachineType& other;
  const MachineType& i32;
  /// `iPTR` stands for one of the integers, and `cPTR` for one of the capabilities. Those came
  /// with LLVM 22, so that one may be null.
  const MachineType& any_pointer;
  const MachineType* any_capability;

 private:
  const TypeSet* intern_locked(TypeEntries entries, std::optional<unsigned> address_space) const;
  void find_legal_types(const Target& target);
  std::string text_of(const TypeEntries& entries) const;

  const HardwareModes& modes_;
  mutable std::mutex mutex_;
  mutable std::deque<TypeSet> sets_;
  /// By hash.
  mutable std::unordered_multimap<std::size_t, const TypeSet*> index_;
  const TypeSet* unknown_;
  const TypeSet* pointer_;
  const TypeSet* pointers_ = nullptr;
  BitSet legal_;
};

}  // namespace tablewright
