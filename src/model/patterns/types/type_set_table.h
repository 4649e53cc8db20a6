#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/patterns/types/type_set.h"
#include "model/value_types.h"

namespace tablewright {

using TypeEntries = std::vector<TypeSet::Entry>;

/// Those of the mode, or else of the default mode, or else none.
const BitSet& types_in(const TypeEntries& entries, unsigned mode);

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
  /// `iPTR` stands for one of the integers, and `cPTR` for one of the capabilities. LLVM 19 has
  /// none of those, so that one may be null.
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

/// Sorted as the reference sorts types that depend on the mode, and without repeats.
void sort_types(std::vector<TypeByMode>& types);

}  // namespace tablewright
