// The operations by which constraints narrow type sets.
//
// A target has a few thousand distinct sets and millions of constraints to apply, so each operation
// is worked out once, in each hardware mode apart, and from then on costs one look-up by address.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>

#include "model/patterns/types/type_set.h"

namespace tablewright {

/// Each operation takes an unknown set for that of all legal types, except `kMeet`.
enum class TypeOperation : std::uint8_t {
  /// Narrows the first to what the second allows, which may name a family such as `iAny`.
  kMeet,
  // These narrow the first and ignore the second.
  kIntegers,
  kFloats,
  kVectors,
  /// Keeps the lowest type of each mode.
  kLowest,
  // These leave each only the types that have a partner in the other.
  kSmaller,
  kElementOf,
  kSubVectorOf,
  kSameLength,
  kSameSize,
};

/// Remembers its results, so use one for many patterns, and on one thread.
class TypeAlgebra {
 public:
  struct Outcome {
    const TypeSet* first;
    const TypeSet* second;
    /// For `kSmaller`: in some mode both have types, but not both integers nor both floats.
    bool is_incomparable = false;
  };

  explicit TypeAlgebra(const TypeSetTable& table) : table_(table) {}

  Outcome apply(TypeOperation operation, const TypeSet* first, const TypeSet* second) {
    const Key key{first, second, operation};
    Recent& recent = recent_[key.hash() >> (64 - kRecentBits)];
    if (recent.key != key) recent = {key, look_up(key)};
    return recent.outcome;
  }

 private:
  struct Key {
    const TypeSet* first;
    const TypeSet* second;
    TypeOperation operation;

    std::uint64_t hash() const {
      return (reinterpret_cast<std::uintptr_t>(first) * 0x9e3779b1 +
              reinterpret_cast<std::uintptr_t>(second) + static_cast<std::uintptr_t>(operation)) *
             0x9e3779b97f4a7c15;
    }
    bool operator==(const Key&) const = default;
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Key& it) {  // NOLINT(*-identifier-naming)
      return Hash::combine(std::move(hash), it.hash());
    }
  };
  /// This is the hottest look-up of inference, and `outcomes_` does not fit the cache.
  struct Recent {
    Key key;
    Outcome outcome;
  };
  static constexpr unsigned kRecentBits = 11;

  Outcome look_up(const Key& key);

  const TypeSetTable& table_;
  absl::flat_hash_map<Key, Outcome> outcomes_;
  std::vector<Recent> recent_ = std::vector<Recent>(1 << kRecentBits);
};

}  // namespace tablewright
