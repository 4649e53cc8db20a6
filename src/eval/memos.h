// Two caches that spare a pass from evaluating again what an earlier pass has.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "base/arena.h"
#include "records/value.h"
#include "records/value_store.h"

namespace tablewright {

/// What the bodies of `!foreach` and its like came to lately.
///
/// A class that maps over a list meets the same few elements in thousands of records. A body is an
/// interned node, so its result follows from that node and the values of the operator's variables.
/// Its one effect is to instantiate `Class<...>` values, and that happens only the first time.
/// Invariant: no result is kept that rests on which records exist, or on one that is unfinished.
/// language/repeated_bodies.td pins this.
class BodyMemo {
 public:
  /// The body, a variable and its value, and for `!foldl` a second variable and its value.
  using Key = std::array<Value, 5>;
  struct Entry {
    Key key;
    Value result;
  };

  /// The one place where the key can be. It may hold another.
  Entry& place_of(const Key& key) { return entries_[hash_values(key) % kEntries]; }

 private:
  static constexpr std::size_t kEntries = 4096;

  std::vector<Entry> entries_{kEntries};
};

/// The results of one node. Its inputs are the values of `variables()`, in that order.
class Formula {
 public:
  static constexpr std::size_t kMostVariables = 96;

  Formula(std::span<const Value> variables, Arena& arena);

  std::span<const Value> variables() const { return variables_; }
  bool is_worth_asking() const { return credit_ > 0; }
  /// To be called once for each use, whether or not the inputs turn out to be known.
  void charge() { --credit_; }

  /// No value if these inputs are not among the latest.
  Value recall(std::span<const Value> inputs) {
    const Value* place = place_of(inputs);
    if (!place[inputs.size()] || !std::equal(inputs.begin(), inputs.end(), place)) return {};
    credit_ = std::min(credit_ + kUsesPerHit, kMostCredit);
    return place[inputs.size()];
  }
  void keep(std::span<const Value> inputs, Value result) {
    *std::ranges::copy(inputs, place_of(inputs)).out = result;
  }

 private:
  static constexpr std::size_t kPlaces = 32;
  static constexpr int kUsesPerHit = 3;
  static constexpr int kMostCredit = 1000;

  /// The one place where the inputs can be, with their result after them. It may hold others.
  Value* place_of(std::span<const Value> inputs) const {
    return places_ + hash_values(inputs) % kPlaces * (inputs.size() + 1);
  }

  std::span<const Value> variables_;
  Value* places_;
  int credit_ = 2 * kPlaces;
};

/// What the values of fields came to lately, by the values of the variables in them.
///
/// A field such as `Flags = {IsLoad, Form.Value}` is the same node in every record of its class,
/// and few records differ in what it reads. Once a node has been met often, its variables are
/// listed, and from then on its result is looked up by their values. A node that seldom repeats is
/// given up. The invariant is that of `BodyMemo`; language/repeated_fields.td pins it.
class FormulaMemo {
 public:
  /// Null while the node is rare, and once it is not worth asking. A record's last pass has rules
  /// of its own, and so formulas of its own.
  Formula* find(const ValueStore& store, Value node, bool last_pass) {
    const std::uint32_t key = node.payload() * 2 + (last_pass ? 1 : 0);
    Sighting& seen = sightings_[hash_values({}, key) % kSightings];
    if (seen.key != key) {
      if (--seen.count <= 0) seen = {key, 1, nullptr};
      return nullptr;
    }
    if (seen.count < kOften) {
      ++seen.count;
      if (seen.count == kOften && seen.formula == nullptr) seen.formula = add(store, node);
    }
    return seen.formula != nullptr && seen.formula->is_worth_asking() ? seen.formula : nullptr;
  }

 private:
  static constexpr std::size_t kSightings = 2048;
  static constexpr int kOften = 32;

  /// Nodes that share a place wear down each other's count, so the commonest keeps it.
  struct Sighting {
    std::uint32_t key;
    int count;
    Formula* formula;
  };

  /// Null if it has too many parts or variables, or a name that a last pass may change.
  Formula* add(const ValueStore& store, Value node);

  std::vector<Sighting> sightings_{kSightings};
  Arena arena_;
};

}  // namespace tablewright
