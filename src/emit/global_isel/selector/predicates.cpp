#include "emit/global_isel/selector/predicates.h"

#include <algorithm>
#include <array>

#include "records/record.h"

namespace tablewright::selector {
namespace {

using gisel::InstructionMatch;
using Ordering = InstructionMatch::Ordering;
using Size = InstructionMatch::Size;
using enum NodePredicate::Test;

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

/// What a fragment's fields ask of an access to memory. Only one field of each fragment counts, the
/// first in this order, so a description nests fragments to ask for several things.
/// tests/cases/global_isel/selector_memory.td pins that.
enum class Demand : std::uint8_t {
  kAddressSpace,
  kAlignment,
  kSameSize,
  kSmallerSize,
  kMemoryType,
  kOrdering,
  /// The choice of opcode has seen to it.
  kMet,
  kNone,
};

bool names_address_spaces(const NodePredicate& it) {
  return it.address_spaces && !it.address_spaces->empty();
}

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

Demand demand_of(const NodePredicate& it, const NodeCounterpart* node) {
  if (it.is_on_memory() && names_address_spaces(it)) return Demand::kAddressSpace;
  if (it.is_on_memory() && it.least_alignment > 0) return Demand::kAlignment;
  if (it.has(kLoad) || it.has(kAtomic)) {
    if (it.has(kNonExtending)) return Demand::kSameSize;
    if (it.has(kAnyExtending)) return Demand::kSmallerSize;
  }
  if (it.has(kStore) && it.has(kTruncating)) {
    return it.memory_type != nullptr ? Demand::kMemoryType : Demand::kSmallerSize;
  }
  if (it.has(kNonTruncating)) return it.has(kStore) ? Demand::kSameSize : Demand::kMet;
  if (has_own_opcode(it, node)) return Demand::kMet;
  if (it.is_on_memory() && it.memory_type != nullptr) return Demand::kMemoryType;
  if ((it.has(kLoad) || it.has(kStore)) && it.has(kUnindexed)) return Demand::kMet;
  return ordering_of(it) != nullptr ? Demand::kOrdering : Demand::kNone;
}

MaybeSkip check_memory_type(const Importer& importer, const Record& named,
                            InstructionMatch& match) {
  const MachineType* type = importer.patterns.term(named).type;
  const auto low_level = type != nullptr ? importer.low_level_type(*type) : std::nullopt;
  if (!low_level) return Skip{Cause::kUnsupportedType, named.name()};
  match.check_memory_size((low_level->bits() + 7) / 8);
  return std::nullopt;
}

MaybeSkip check_demand(const Importer& importer, const NodePredicate& it, Demand demand,
                       InstructionMatch& match) {
  if (demand == Demand::kMemoryType) return check_memory_type(importer, *it.memory_type, match);
  if (demand == Demand::kAddressSpace && it.address_spaces) {
    match.check_address_spaces(
        std::vector<unsigned>(it.address_spaces->begin(), it.address_spaces->end()));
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

bool can_stand_at_root(const NodePredicate& predicate) {
  const auto has = [&](NodePredicate::Test test) { return predicate.has(test); };
  constexpr std::array kUnderstood{kNoUse,         kOneUse,        kNonExtending, kAnyExtending,
                                   kSignExtending, kZeroExtending, kTruncating,   kNonTruncating};
  if (predicate.is_on_immediate() || !predicate.global_isel_code.empty()) return true;
  if (std::ranges::any_of(kUnderstood, has)) return true;
  const Demand demand = demand_of(predicate, nullptr);
  return demand == Demand::kOrdering ? has(kAtomic) : demand != Demand::kNone;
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
  const Demand demand = demand_of(predicate, counterpart);
  if (const MaybeSkip skip = check_demand(importer, predicate, demand, match)) return skip;
  if (predicate.has(kNoUse)) match.check_no_use();
  if (predicate.has(kOneUse)) match.check_one_use();
  if (!predicate.global_isel_code.empty()) {
    match.check_code_predicate(enumerator_of(predicate));
  } else if (demand == Demand::kNone && !predicate.has(kNoUse) && !predicate.has(kOneUse)) {
    return Skip{Cause::kPredicateWithoutCode, predicate.name};
  }
  return std::nullopt;
}

}  // namespace tablewright::selector
