#include "model/patterns/terms/node_predicate.h"

#include <array>
#include <bit>

#include "model/patterns/terms/typed_node.h"
#include "records/record.h"

namespace tablewright {
namespace {

using Test = NodePredicate::Test;
using enum NodePredicate::Test;

template <typename... Tests>
constexpr std::uint32_t mask_of(Tests... tests) {
  return ((1U << static_cast<unsigned>(tests)) | ...);
}

constexpr std::uint32_t kAccesses = mask_of(kLoad, kStore, kAtomic);
constexpr std::uint32_t kExtensions =
    mask_of(kNonExtending, kAnyExtending, kSignExtending, kZeroExtending);

/// The accesses that a test can describe.
struct Needs {
  std::uint32_t accesses = 0;
  std::string_view text = {};
};

constexpr Needs kAnyAccess{kAccesses, "IsLoad, IsStore or IsAtomic"};
constexpr Needs kLoadOrStore{mask_of(kLoad, kStore), "IsLoad or IsStore"};
constexpr Needs kLoadOrAtomic{mask_of(kLoad, kAtomic), "IsLoad or IsAtomic"};
constexpr Needs kOnlyStore{mask_of(kStore), "IsStore"};
constexpr Needs kOnlyAtomic{mask_of(kAtomic), "IsAtomic"};

struct TestSpelling {
  std::string_view field;
  bool value = true;
  Needs needs = {};
  /// C++ that is true of a node that fails it. `{}` is the node, as one of its kind of access.
  std::string_view failure = {};
};

/// In the order of `Test`.
constexpr auto kTests = std::to_array<TestSpelling>({
    {"IsLoad"},
    {"IsStore"},
    {"IsAtomic"},
    {"IsUnindexed", true, kLoadOrStore, "{}->getAddressingMode() != ISD::UNINDEXED"},
    {"IsNonExtLoad", true, kLoadOrAtomic, "{}->getExtensionType() != ISD::NON_EXTLOAD"},
    {"IsAnyExtLoad", true, kLoadOrAtomic, "{}->getExtensionType() != ISD::EXTLOAD"},
    {"IsSignExtLoad", true, kLoadOrAtomic, "{}->getExtensionType() != ISD::SEXTLOAD"},
    {"IsZeroExtLoad", true, kLoadOrAtomic, "{}->getExtensionType() != ISD::ZEXTLOAD"},
    {"IsTruncStore", false, kOnlyStore, "{}->isTruncatingStore()"},
    {"IsTruncStore", true, kOnlyStore, "!{}->isTruncatingStore()"},
    {"IsAtomicOrderingMonotonic", true, kOnlyAtomic,
     "{}->getMergedOrdering() != AtomicOrdering::Monotonic"},
    {"IsAtomicOrderingAcquire", true, kOnlyAtomic,
     "{}->getMergedOrdering() != AtomicOrdering::Acquire"},
    {"IsAtomicOrderingRelease", true, kOnlyAtomic,
     "{}->getMergedOrdering() != AtomicOrdering::Release"},
    {"IsAtomicOrderingAcquireRelease", true, kOnlyAtomic,
     "{}->getMergedOrdering() != AtomicOrdering::AcquireRelease"},
    {"IsAtomicOrderingSequentiallyConsistent", true, kOnlyAtomic,
     "{}->getMergedOrdering() != AtomicOrdering::SequentiallyConsistent"},
    {"IsAtomicOrderingAcquireOrStronger", true, kOnlyAtomic,
     "!isAcquireOrStronger({}->getMergedOrdering())"},
    {"IsAtomicOrderingAcquireOrStronger", false, kOnlyAtomic,
     "isAcquireOrStronger({}->getMergedOrdering())"},
    {"IsAtomicOrderingReleaseOrStronger", true, kOnlyAtomic,
     "!isReleaseOrStronger({}->getMergedOrdering())"},
    {"IsAtomicOrderingReleaseOrStronger", false, kOnlyAtomic,
     "isReleaseOrStronger({}->getMergedOrdering())"},
    {"HasNoUse"},
    {"HasOneUse"},
});

/// C++ for what a predicate is given.
struct Subject {
  std::string_view node;
  /// What stands before `->` to reach a member of the node.
  std::string_view pointer;
  /// The failures of `HasNoUse` and `HasOneUse`.
  std::string_view is_used;
  std::string_view is_not_used_once;
};

constexpr ByRelease<Subject> kSubject{
    {kLlvm20, {"Node", "Node", "!SDValue(N, 0).use_empty()", "!SDValue(N, 0).hasOneUse()"}},
    {kNewestLlvm, {"Op.getNode()", "Op", "N->hasAnyUseOfValue(0)", "!N->hasNUsesOfValue(1, 0)"}}};

/// Fragments for atomic loads that extend are for GlobalISel alone, and match no node of a DAG.
constexpr Releases kNoExtendingAtomics = until(kLlvm20);

[[noreturn]] void refuse(const NodePredicate& predicate, std::string_view why) {
  fail(predicate.record->error("fragment-predicate", "fragment '{}' {}", predicate.name, why));
}

void check_memory_fields(const NodePredicate& predicate) {
  const std::uint32_t tests = predicate.tests;
  bool says_more = false;
  const auto require = [&](bool is_set, std::string_view field, const Needs& needs) {
    if (!is_set || needs.accesses == 0) return;
    says_more = true;
    if ((tests & needs.accesses) == 0) {
      refuse(predicate, fmt::format("sets {}, which needs {}", field, needs.text));
    }
  };
  require(predicate.memory_type != nullptr, "MemoryVT", kAnyAccess);
  require(predicate.scalar_memory_type != nullptr, "ScalarMemoryVT", kLoadOrStore);
  for (std::size_t i = 0; i < kTests.size(); ++i) {
    require(predicate.has(static_cast<Test>(i)), kTests[i].field, kTests[i].needs);
  }
  if (std::popcount(tests & kAccesses) > 1) {
    refuse(predicate, "can set only one of IsLoad, IsStore and IsAtomic");
  }
  if (std::popcount(tests & kExtensions) > 1) {
    refuse(predicate, "can ask for only one way in which a load extends its value");
  }
  says_more |=
      predicate.address_spaces || (predicate.least_alignment > 0 && !predicate.has(kAtomic));
  if (predicate.is_on_memory() && !says_more) {
    refuse(predicate, fmt::format("sets {} but asks nothing of the access, such as its MemoryVT",
                                  kTests[std::countr_zero(tests)].field));
  }
}

/// Nothing for `?`, or for a field that it lacks. An unnamed fragment may hold a number that is no
/// bit, which is an error.
std::optional<bool> bit_in(const Record& fragment, std::string_view field) {
  return fragment.find(field).exists() ? fragment.get_optional_bit(field) : std::nullopt;
}

/// The C++ class of the roots of its alternatives.
std::string_view node_class_of(const NodePredicate& predicate) {
  std::string_view common;
  for (const TypedNode* tree : predicate.trees) {
    const TypedSdNode* root = tree->term->sd_node;
    const std::string_view own = root != nullptr ? root->class_name : "SDNode";
    if (!common.empty() && own != common) {
      refuse(predicate, fmt::format("has a predicate, so all its alternatives must match one class "
                                    "of node, and not both {} and {}",
                                    common, own));
    }
    common = own;
  }
  return common;
}

void add_refusal(std::string& code, std::string_view condition) {
  code += fmt::format("    if ({}) return false;\n", condition);
}

void add_memory_tests(std::string& code, const NodePredicate& predicate) {
  if (predicate.address_spaces) {
    std::string is_elsewhere;
    for (const std::int64_t space : *predicate.address_spaces) {
      if (!is_elsewhere.empty()) is_elsewhere += " && ";
      is_elsewhere += fmt::format("AddrSpace != {}", static_cast<std::uint64_t>(space));
    }
    code += "    unsigned AddrSpace = cast<MemSDNode>(N)->getAddressSpace();\n";
    add_refusal(code, is_elsewhere.empty() ? "true" : is_elsewhere);
  }
  if (predicate.least_alignment > 0) {
    add_refusal(
        code, fmt::format("cast<MemSDNode>(N)->getAlign() < Align({})", predicate.least_alignment));
  }
  if (predicate.memory_type != nullptr) {
    add_refusal(code, fmt::format("cast<MemSDNode>(N)->getMemoryVT() != MVT::{}",
                                  predicate.memory_type->name()));
  }
}

/// The tests that its fields ask for, in the reference's order.
std::string built_in_tests(const NodePredicate& predicate, Release release) {
  std::string code;
  std::string_view access = predicate.has(kLoad) ? "cast<LoadSDNode>(N)" : "cast<StoreSDNode>(N)";
  if (predicate.has(kAtomic)) access = "cast<AtomicSDNode>(N)";
  const auto add_tests = [&](Test first, Test last) {
    for (auto i = static_cast<std::size_t>(first); i <= static_cast<std::size_t>(last); ++i) {
      if (!predicate.has(static_cast<Test>(i))) continue;
      add_refusal(code, fmt::format(fmt::runtime(kTests[i].failure), access));
    }
  };
  if (predicate.is_on_memory()) add_memory_tests(code, predicate);
  add_tests(kMonotonic, kWeakerThanRelease);
  if (predicate.has(kAtomic) && (predicate.has(kSignExtending) || predicate.has(kZeroExtending)) &&
      kNoExtendingAtomics.has(release)) {
    code += "    return false;\n";
  } else {
    add_tests(kUnindexed, kTruncating);
  }
  if (predicate.scalar_memory_type != nullptr) {
    add_refusal(code, fmt::format("{}->getMemoryVT().getScalarType() != MVT::{}", access,
                                  predicate.scalar_memory_type->name()));
  }
  if (predicate.has(kNoUse)) add_refusal(code, kSubject[release].is_used);
  if (predicate.has(kOneUse)) add_refusal(code, kSubject[release].is_not_used_once);
  return code;
}

std::string immediate_test(const NodePredicate& predicate, const Subject& subject) {
  constexpr std::uint32_t kOfMemory =
      kExtensions | mask_of(kLoad, kStore, kUnindexed, kNonTruncating, kTruncating);
  if ((predicate.tests & kOfMemory) != 0 || predicate.memory_type != nullptr ||
      predicate.scalar_memory_type != nullptr) {
    refuse(predicate, "matches an immediate, so it cannot ask anything of a load or a store");
  }
  const std::array values{fmt::format("cast<ConstantSDNode>({})->getSExtValue()", subject.node),
                          fmt::format("{}->getAsAPIntVal()", subject.pointer),
                          fmt::format("cast<ConstantFPSDNode>({})->getValueAPF()", subject.node)};
  return fmt::format("    {} Imm = {};\n{}", predicate.immediate_type(),
                     values[static_cast<std::size_t>(predicate.immediate)],
                     predicate.immediate_code);
}

}  // namespace

NodePredicate::NodePredicate(const Record& fragment)
    : record(&fragment),
      name(fragment.name()),
      memory_type(fragment.get_optional_record("MemoryVT")),
      scalar_memory_type(fragment.get_optional_record("ScalarMemoryVT")),
      code(fragment.get_string("PredicateCode")),
      immediate_code(fragment.get_string("ImmediateCode")),
      global_isel_code(fragment.get_string("GISelPredicateCode")),
      global_isel_leaf_code(fragment.get_optional_string("GISelLeafPredicateCode")),
      uses_operands(bit_in(fragment, "PredicateCodeUsesOperands") == true) {
  const Dag parameters = fragment.get_dag("Operands");
  for (std::size_t i = 0; i < parameters.size(); ++i) operands.push_back(parameters.name(i));
  for (std::size_t i = 0; i < kTests.size(); ++i) {
    if (bit_in(fragment, kTests[i].field) == kTests[i].value) tests |= 1U << i;
  }
  if (!fragment.get("AddressSpaces").is_unset()) {
    address_spaces = fragment.get_ints("AddressSpaces");
  }
  if (!fragment.get("MinAlignment").is_unset()) least_alignment = fragment.get_int("MinAlignment");
  if (bit_in(fragment, "IsAPFloat") == true) immediate = Immediate::kApFloat;
  if (bit_in(fragment, "IsAPInt") == true) immediate = Immediate::kApInt;
}

std::string NodePredicate::function_name() const { return fmt::format("Predicate_{}", name); }

std::string_view NodePredicate::immediate_type() const {
  return std::array{"int64_t", "const APInt &",
                    "const APFloat &"}[static_cast<std::size_t>(immediate)];
}

std::string_view NodePredicate::immediate_type_name() const {
  return std::array{"I64", "APInt", "APFloat"}[static_cast<std::size_t>(immediate)];
}

std::string NodePredicate::selection_dag_code(Release release) const {
  const Subject& subject = kSubject[release];
  if (is_on_immediate()) return immediate_test(*this, subject);
  const std::string_view node_class = node_class_of(*this);
  check_memory_fields(*this);
  const std::string node = node_class == "SDNode"
                               ? fmt::format("SDNode *N = {}", subject.node)
                               : fmt::format("auto *N = cast<{}>({})", node_class, subject.node);
  const std::string built_in = built_in_tests(*this, release);
  return fmt::format("    {};\n    (void)N;\n{}{}", node, built_in,
                     code.empty() && !built_in.empty() ? "    return true;\n" : code);
}

}  // namespace tablewright
