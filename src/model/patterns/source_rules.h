#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/inlined_vector.h>

#include <cstdint>
#include <span>

#include "model/patterns/effects.h"
#include "model/patterns/pattern_node.h"

namespace tablewright {

/// For a `PatternFold` over what a pattern matches: the effects of each alternative.
class SourceRules {
 public:
  /// As much of the root of a tree as matters to the node above it. Bitcasts in a row count as one.
  enum class Shape : std::uint8_t { kLeaf, kBitcastOfLeaf, kOther };

  struct Alternative {
    Effects effects = {};
    Shape shape = Shape::kOther;

    bool operator==(const Alternative&) const = default;
    template <typename Hash>
    friend Hash AbslHashValue(Hash hash, const Alternative& it) {  // NOLINT(*-identifier-naming)
      return Hash::combine(std::move(hash), it.effects.bits, it.shape);
    }
  };

  /// Without repeats, in order of first appearance. The leftmost operand varies slowest.
  using Summary = absl::InlinedVector<Alternative, 4>;

  Summary leaf(const PatternNode& node);
  Summary apply(const PatternNode& node, std::span<const Summary> operands, const Record& owner);
  static Summary either(std::span<const Summary> alternatives);

 private:
  struct Traits {
    Effects effects = {};
    bool is_bitcast = false;
  };

  Traits traits_of(const PatternNode& node);

  absl::flat_hash_map<const Record*, Traits> traits_;
};

}  // namespace tablewright
