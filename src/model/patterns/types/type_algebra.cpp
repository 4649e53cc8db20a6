#include "model/patterns/types/type_algebra.h"

#include <algorithm>
#include <tuple>

#include "base/sort_distinct.h"

namespace tablewright {
namespace {

using Type = const MachineType&;

bool is_integer(Type type) { return type.is_integer || type.is("iPTR"); }
bool is_float(Type type) { return type.is_float; }
bool is_vector(Type type) { return type.is_vector; }
bool is_scalar(Type type) { return !type.is_vector; }

bool is_element_of(Type element, Type vector) {
  return vector.is_vector && vector.scalar == &element;
}
bool is_sub_vector_of(Type part, Type whole) {
  return part.is_vector && whole.is_vector && part.is_scalable == whole.is_scalable &&
         part.scalar == whole.scalar && part.element_count < whole.element_count;
}
bool has_same_length(Type a, Type b) {
  return a.element_count == b.element_count && a.is_scalable == b.is_scalable;
}
bool has_same_size(Type a, Type b) {
  return a.size == b.size && a.has_scalable_size() == b.has_scalable_size();
}

/// Among types of one shape, the size of an element counts before the size of the whole.
auto rank_of(Type type) { return std::tuple(type.is_scalable, type.scalar->size, type.size); }
bool has_same_shape(Type a, Type b) {
  return a.is_vector == b.is_vector && a.is_scalable == b.is_scalable;
}

class Operations {
 public:
  explicit Operations(const TypeSetTable& table) : table_(table), types_(table.types) {}

  const TypeSet* meet(const TypeSet* set, const TypeSet* bound) const {
    if (bound->names_family) {
      bound = map(bound, [&](const BitSet& types) { return spell_out(types); });
    }
    if (bound->is_unknown() || set->allows_same(*bound)) return set;
    if (set->is_unknown()) return bound;
    // Without a default, the set is already empty in any mode that it does not name.
    const bool has_default = set->entries.front().mode == kDefaultMode;
    TypeEntries entries;
    for (const unsigned mode : modes_of(*set, has_default ? *bound : *set)) {
      entries.push_back({mode, meet(types_in(set->entries, mode), types_in(bound->entries, mode))});
    }
    return table_.intern(std::move(entries), set->address_space);
  }

  template <typename Test>
  const TypeSet* keep(const TypeSet* set, Test test) const {
    return map(or_legal(set), [&](const BitSet& types) { return where(types, test); });
  }

  const TypeSet* lowest(const TypeSet* set) const {
    return map(set, [&](const BitSet& types) {
      return where(types, [&](Type type) { return type.number == types.front(); });
    });
  }

  template <typename Relation>
  TypeAlgebra::Outcome relate(const TypeSet* a, const TypeSet* b, Relation holds) const {
    return map_both(a, b, [&](BitSet& left, BitSet& right) {
      left = where(left, [&](Type x) { return any(right, [&](Type y) { return holds(x, y); }); });
      right = where(right, [&](Type y) { return any(left, [&](Type x) { return holds(x, y); }); });
    });
  }

  TypeAlgebra::Outcome smaller(const TypeSet* a, const TypeSet* b) const {
    bool is_incomparable = false;
    TypeAlgebra::Outcome outcome = map_both(a, b, [&](BitSet& small, BitSet& large) {
      is_incomparable |= !keep_comparable(small, large);
      for (const auto kind : {is_scalar, is_vector}) keep_ordered(small, large, kind);
    });
    outcome.is_incomparable = is_incomparable;
    return outcome;
  }

 private:
  template <typename Test>
  BitSet where(const BitSet& set, Test test) const {
    BitSet kept;
    for (const unsigned number : set) {
      if (test(types_[number])) kept.insert(number);
    }
    return kept;
  }

  template <typename Test>
  bool any(const BitSet& set, Test test) const {
    return std::ranges::any_of(set, [&](unsigned number) { return test(types_[number]); });
  }

  static std::vector<unsigned> modes_of(const TypeSet& a, const TypeSet& b) {
    std::vector<unsigned> modes;
    for (const TypeSet* set : {&a, &b}) {
      for (const TypeSet::Entry& entry : set->entries) modes.push_back(entry.mode);
    }
    sort_distinct(modes);
    return modes;
  }

  const TypeSet* or_legal(const TypeSet* set) const {
    return set->is_unknown() ? table_.intern({{kDefaultMode, table_.legal()}}) : set;
  }

  template <typename Change>
  const TypeSet* map(const TypeSet* set, Change change) const {
    TypeEntries entries;
    for (const auto& [mode, types] : set->entries) entries.push_back({mode, change(types)});
    return entries == set->entries ? set : table_.intern(std::move(entries), set->address_space);
  }

  template <typename Change>
  TypeAlgebra::Outcome map_both(const TypeSet* a, const TypeSet* b, Change change) const {
    a = or_legal(a);
    b = or_legal(b);
    TypeEntries left;
    TypeEntries right;
    for (const unsigned mode : modes_of(*a, *b)) {
      left.push_back({mode, types_in(a->entries, mode)});
      right.push_back({mode, types_in(b->entries, mode)});
      change(left.back().types, right.back().types);
    }
    return {table_.intern(std::move(left), a->address_space),
            table_.intern(std::move(right), b->address_space)};
  }

  /// Replaces each family, such as `iAny`, by its legal members.
  BitSet spell_out(const BitSet& set) const {
    BitSet spelled;
    const BitSet& legal = table_.legal();
    for (const unsigned number : set) {
      Type type = types_[number];
      if (type.is("iAny")) {
        spelled |= where(legal, [](Type it) { return it.is_integer; });
      } else if (type.is("fAny")) {
        spelled |= where(legal, is_float);
      } else if (type.is("vAny")) {
        spelled |= where(legal, is_vector);
      } else if (type.is("Any")) {
        spelled |= where(legal, [](Type it) { return it.is_normal; });
      } else if (type.is("pAny") || type.is("iPTRAny")) {
        for (const TypeSet::Entry& entry : table_.pointers()->entries) spelled |= entry.types;
      } else {
        spelled.insert(number);
      }
    }
    return spelled;
  }

  BitSet meet(const BitSet& a, const BitSet& b) const {
    BitSet common = a;
    common &= b;
    match_wildcard(a, b, table_.any_pointer, common,
                   [](Type type) { return type.is_integer && !type.is_vector; });
    if (table_.any_capability != nullptr) {
      match_wildcard(a, b, *table_.any_capability, common,
                     [](Type type) { return type.is_capability; });
    }
    return common;
  }

  /// `iPTR` is one integer type, though we know not which. So it says more than a choice of
  /// several, and less than a single one: with {i32, i64} it gives `iPTR`, and with `i32` it gives
  /// `i32`.
  template <typename Test>
  void match_wildcard(const BitSet& a, const BitSet& b, Type wildcard, BitSet& common,
                      Test is_member) const {
    if (a.contains(wildcard.number) == b.contains(wildcard.number)) return;
    const BitSet unmatched = where(a.contains(wildcard.number) ? b : a, [&](Type type) {
      return is_member(type) && !common.contains(type.number);
    });
    if (unmatched.size() > 1) {
      common.insert(wildcard.number);
    } else {
      common |= unmatched;
    }
  }

  /// Leaves both integers if both have some, or else both floats; and vectors only if both have.
  bool keep_comparable(BitSet& a, BitSet& b) const {
    const auto both_have = [&](auto kind) { return any(a, kind) && any(b, kind); };
    const auto keep_in_both = [&](auto kind) {
      a = where(a, kind);
      b = where(b, kind);
    };
    if (!both_have(is_integer) && !both_have(is_float)) {
      const bool was_empty = a.empty() || b.empty();
      a = b = {};
      return was_empty;
    }
    keep_in_both(both_have(is_integer) ? is_integer : is_float);
    if (!both_have(is_vector)) keep_in_both(is_scalar);
    return true;
  }

  /// Within a kind, drops what is no larger than the least small type, and then what is no smaller
  /// than the greatest large one.
  void keep_ordered(BitSet& small, BitSet& large, bool (*kind)(Type)) const {
    const auto extreme = [&](const BitSet& set, auto is_better) {
      const MachineType* best = nullptr;
      for (const unsigned number : where(set, kind)) {
        Type type = types_[number];
        if (best == nullptr || is_better(rank_of(type), rank_of(*best))) best = &type;
      }
      return best;
    };
    const auto is_in_order = [](Type a, Type b) {
      return !has_same_shape(a, b) || rank_of(a) < rank_of(b);
    };
    if (const MachineType* least = extreme(small, std::less())) {
      large = where(large, [&](Type type) { return is_in_order(*least, type); });
    }
    if (const MachineType* greatest = extreme(large, std::greater())) {
      small = where(small, [&](Type type) { return is_in_order(type, *greatest); });
    }
  }

  const TypeSetTable& table_;
  const MachineTypes& types_;
};

TypeAlgebra::Outcome work_out(const Operations& operations, TypeOperation operation,
                              const TypeSet* a, const TypeSet* b) {
  switch (operation) {
    case TypeOperation::kMeet:
      return {operations.meet(a, b), b};
    case TypeOperation::kIntegers:
      return {operations.keep(a, is_integer), b};
    case TypeOperation::kFloats:
      return {operations.keep(a, is_float), b};
    case TypeOperation::kVectors:
      return {operations.keep(a, is_vector), b};
    case TypeOperation::kLowest:
      return {operations.lowest(a), b};
    case TypeOperation::kSmaller:
      return operations.smaller(a, b);
    case TypeOperation::kElementOf:
      return operations.relate(a, b, is_element_of);
    case TypeOperation::kSubVectorOf:
      return operations.relate(a, b, is_sub_vector_of);
    case TypeOperation::kSameLength:
      return operations.relate(a, b, has_same_length);
    case TypeOperation::kSameSize:
      break;
  }
  return operations.relate(a, b, has_same_size);
}

}  // namespace

TypeAlgebra::Outcome TypeAlgebra::look_up(const Key& key) {
  if (const auto known = outcomes_.find(key); known != outcomes_.end()) return known->second;
  return outcomes_[key] = work_out(Operations(table_), key.operation, key.first, key.second);
}

}  // namespace tablewright
