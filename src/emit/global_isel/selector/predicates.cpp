// What the fields of a fragment's predicate ask for, as checks of a match table.
#include <absl/container/inlined_vector.h>

#include <algorithm>
#include <array>

#include "emit/global_isel/selector/draft.h"
#include "records/record.h"

namespace tablewright::selector {
namespace {

using gisel::InstructionMatch;
using Ordering = InstructionMatch::Ordering;
using Size = InstructionMatch::Size;
using enum NodePredicate::Test;

constexpr Mistake kUncheckedMemory{"some of what a fragment asks of an access goes unchecked"};

/// Before, the `MemoryVT` of a store at the root counts only beside `IsTruncStore`.
constexpr Releases kSizedStoresAtRoot = after(kLlvm20);

struct OrderingTest {
  NodePredicate::Test test;
  std::string_view ordering;
  Ordering relation = Ordering::kExactly;
};

constexpr auto kOrderingTests = std::to_array<OrderingTest>({
    {kMonotonic, "Monotonic"},
    {kAcquire, "Acquire"},
    {kRelease, "Release"},
    {kAcquireRelease, "AcquireRelease"},
    {kSequentiallyConsistent, "SequentiallyConsistent"},
    {kAcquireOrStronger, "Acquire", Ordering::kOrStronger},
    {kWeakerThanAcquire, "Acquire", Ordering::kWeakerThan},
    {kReleaseOrStronger, "Release", Ordering::kOrStronger},
    {kWeakerThanRelease, "Release", Ordering::kWeakerThan},
});

/// What a fragment's fields ask of an access to memory.
enum class Demand : std::uint8_t {
  kAddressSpace,
  kAlignment,
  kSameSize,
  kSmallerSize,
  kMemoryType,
  kOrdering,
  /// The choice of opcode has seen to it.
  kMet,
};
using Demands = absl::InlinedVector<Demand, 4>;

const OrderingTest* ordering_of(const NodePredicate& it) {
  const auto* found = std::ranges::find_if(kOrderingTests, [&](const OrderingTest& each) {
    return it.has(each.test) && (it.has(kAtomic) || each.relation != Ordering::kExactly);
  });
  return found != kOrderingTests.end() ? found : nullptr;
}

bool has_own_opcode(const NodePredicate& it, const NodeCounterpart* node) {
  return node != nullptr && ((it.has(kSignExtending) && node->if_sign_extending != nullptr) ||
                             (it.has(kZeroExtending) && node->if_zero_extending != nullptr));
}

Demands demands_of(const NodePredicate& it, const NodeCounterpart* node) {
  Demands all;
  const auto add_if = [&](bool is_asked, Demand demand) {
    if (is_asked) all.push_back(demand);
  };
  const bool loads = it.has(kLoad) || it.has(kAtomic);
  const bool truncates = it.has(kStore) && it.has(kTruncating);
  add_if(it.is_on_memory() && it.address_spaces, Demand::kAddressSpace);
  add_if(it.is_on_memory() && it.least_alignment > 0, Demand::kAlignment);
  add_if(loads && it.has(kNonExtending), Demand::kSameSize);
  add_if(loads && it.has(kAnyExtending), Demand::kSmallerSize);
  add_if(truncates && it.memory_type == nullptr, Demand::kSmallerSize);
  add_if(it.has(kNonTruncating), it.has(kStore) ? Demand::kSameSize : Demand::kMet);
  add_if(has_own_opcode(it, node), Demand::kMet);
  add_if(it.is_on_memory() && it.memory_type != nullptr, Demand::kMemoryType);
  add_if((it.has(kLoad) || it.has(kStore)) && it.has(kUnindexed), Demand::kMet);
  add_if(ordering_of(it) != nullptr, Demand::kOrdering);
  return all;
}

/// Whether it asks for something that only C++ could check.
bool asks_beyond_table(const NodePredicate& it, const NodeCounterpart* node) {
  const bool extends = it.has(kSignExtending) || it.has(kZeroExtending);
  return !it.code.empty() || it.scalar_memory_type != nullptr ||
         (extends && !has_own_opcode(it, node));
}

MaybeSkip check_memory_type(const Importer& importer, const Record& named,
                            InstructionMatch& match) {
  const MachineType* type = importer.patterns.term(named).type;
  const auto low_level = type != nullptr ? importer.low_level_type(*type) : std::nullopt;
  if (!low_level) return Skip{Cause::kUnsupportedType, named.name()};
  match.check_memory_size(static_cast<std::int64_t>((low_level->bits() + 7) / 8));
  return std::nullopt;
}

MaybeSkip check_demand(const Importer& importer, const NodePredicate& it, Demand demand,
                       InstructionMatch& match) {
  if (demand == Demand::kMemoryType) return check_memory_type(importer, *it.memory_type, match);
  if (demand == Demand::kAddressSpace && it.address_spaces) {
    match.check_address_spaces(*it.address_spaces);
  }
  if (demand == Demand::kAlignment) match.check_alignment(it.least_alignment);
  if (demand == Demand::kSameSize) match.check_memory_size_to_type(Size::kEqual);
  if (demand == Demand::kSmallerSize) match.check_memory_size_to_type(Size::kLess);
  if (demand == Demand::kOrdering) {
    const OrderingTest& test = *ordering_of(it);
    match.check_atomic_ordering(test.ordering, test.relation);
  }
  return std::nullopt;
}

gisel::ImmediateType immediate_type_of(const NodePredicate& it) {
  if (it.immediate == NodePredicate::Immediate::kApInt) return gisel::ImmediateType::kAPInt;
  if (it.immediate == NodePredicate::Immediate::kApFloat) return gisel::ImmediateType::kAPFloat;
  return gisel::ImmediateType::kI64;
}

}  // namespace

bool can_stand_at_root(const NodePredicate& predicate, Release release) {
  const auto has = [&](NodePredicate::Test test) { return predicate.has(test); };
  constexpr std::array kUnderstood{kNoUse,         kOneUse,        kNonExtending, kAnyExtending,
                                   kSignExtending, kZeroExtending, kTruncating,   kNonTruncating};
  if (predicate.is_on_immediate() || !predicate.global_isel_code.empty()) return true;
  if (std::ranges::any_of(kUnderstood, has)) return true;
  const Demands demands = demands_of(predicate, nullptr);
  if (demands.empty()) return false;
  if (demands.front() == Demand::kMemoryType && has(kStore) && !has(kUnindexed)) {
    return kSizedStoresAtRoot.has(release);
  }
  return demands.front() != Demand::kOrdering || has(kAtomic);
}

std::string enumerator_of(const NodePredicate& predicate) {
  std::string_view family = predicate.immediate_type_name();
  if (predicate.global_isel_leaf_code) family = "MO";
  if (!predicate.global_isel_code.empty()) family = "MI";
  return fmt::format("GICXXPred_{}_Predicate_{}", family, predicate.name);
}

MaybeSkip check_predicate(const Importer& importer, const NodePredicate& predicate,
                          const NodeCounterpart* counterpart, InstructionMatch& match) {
  if (predicate.is_on_immediate()) {
    match.check_immediate_predicate(immediate_type_of(predicate), enumerator_of(predicate));
    return std::nullopt;
  }
  const Demands demands = demands_of(predicate, counterpart);
  if (!demands.empty()) {
    if (const MaybeSkip skip = check_demand(importer, predicate, demands.front(), match)) {
      return skip;
    }
  }
  if (predicate.has(kNoUse)) match.check_no_use();
  if (predicate.has(kOneUse)) match.check_one_use();
  if (!predicate.global_isel_code.empty()) return std::nullopt;
  const bool has_checks = !demands.empty() || predicate.has(kNoUse) || predicate.has(kOneUse);
  if (!has_checks ||
      (asks_beyond_table(predicate, counterpart) && !importer.target.repeats(kUncheckedMemory))) {
    return Skip{Cause::kPredicateWithoutCode, predicate.name};
  }
  return std::nullopt;
}

MaybeSkip check_further_fields(const Importer& importer, const NodePredicate& predicate,
                               const NodeCounterpart* counterpart, InstructionMatch& match) {
  if (!predicate.is_on_memory()) return std::nullopt;
  const Demands demands = demands_of(predicate, counterpart);
  const std::size_t first = match.check_count();
  for (std::size_t i = 1; i < demands.size(); ++i) {
    if (const MaybeSkip skip = check_demand(importer, predicate, demands[i], match)) return skip;
  }
  match.drop_repeated_checks(first);
  if (match.check_count() > first && importer.target.repeats(kUncheckedMemory)) {
    match.drop_checks(first);
  }
  return std::nullopt;
}

bool relies_on_operands(const NodePredicate& predicate) {
  const auto says_more = [](const TypedNode* operand) {
    return operand->kind() != TermKind::kAnyNode && operand->kind() != TermKind::kUnset;
  };
  return predicate.uses_operands || std::ranges::any_of(predicate.trees, [&](const TypedNode* it) {
           return std::ranges::any_of(it->operands(), says_more);
         });
}

}  // namespace tablewright::selector
