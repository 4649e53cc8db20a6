// The program that LLVM's `SelectCodeCommon` runs on each node of a selection DAG, as data.
//
// A pattern is a path of steps. The first ones walk the DAG, check it, and record values in
// numbered slots. The rest build machine nodes from those slots. Paths that start alike share their
// start, and then branch.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/arena.h"
#include "model/hardware_modes.h"

namespace tablewright {
struct Instruction;
struct Pattern;
struct Record;
}  // namespace tablewright

namespace tablewright::dag_isel {

/// Beside each are the meanings of `Step`'s place, operand and detail. A plural is in `lists`.
enum class StepKind : std::uint8_t {
  // Checks that neither move nor record. They can be done in any order.
  kCheckSame,           // -, slot
  kCheckChildSame,      // child, slot
  kCheckCondition,      // -, condition
  kCheckPredicate,      // which slots it takes or 0, predicate, slots
  kCheckOpcode,         // -, name, outline
  kCheckType,           // result, type
  kCheckChildType,      // child, type
  kCheckInteger,        // -, constant
  kCheckChildInteger,   // child, constant
  kCheckCondCode,       // -, name
  kCheckChildCondCode,  // child, name
  kCheckTypeOperand,    // -, type
  kCheckAndMask,        // -, constant
  kCheckOrMask,         // -, constant
  kCheckAllOnes,
  kCheckAllZeros,
  kCheckFoldable,

  // Those checks can also be done before these.
  kRecord,
  kRecordChild,  // child

  kRecordMemory,
  kCaptureGlue,
  kMoveToChild,    // child
  kMoveToSibling,  // child
  kMoveToParent,
  kCheckComplex,  // slot, complex pattern, number of results

  kEmitInteger,      // type, constant
  kEmitRegister,     // type, constant
  kConvertToTarget,  // slot
  kMergeChains,      // -, slots
  kCopyToRegister,   // slot, constant
  kTransform,        // slot, transform
  kEmitNode,         // -, node, number of results

  // Each pattern ends in one of these.
  kMorphNode,  // -, node, pattern
  kComplete,   // -, pattern, slots
};

struct Step {
  StepKind kind;
  std::uint16_t place = 0;
  std::uint32_t operand = 0;
  /// No part of its identity: it follows from the rest, or only names a pattern.
  std::uint32_t detail = 0;

  std::uint64_t identity() const {
    return std::uint64_t{operand} << 32 | std::uint64_t{place} << 16 | static_cast<unsigned>(kind);
  }
  bool operator==(const Step& other) const { return identity() == other.identity(); }

  bool is_plain_check() const { return kind < StepKind::kRecord; }
  bool lets_checks_pass() const { return kind <= StepKind::kRecordChild; }
  bool builds_node() const { return kind == StepKind::kEmitNode || kind == StepKind::kMorphNode; }
  bool is_last() const { return kind >= StepKind::kMorphNode; }
  /// For a last step.
  std::uint32_t pattern() const { return kind == StepKind::kMorphNode ? detail : operand; }
};
static_assert(sizeof(Step) == 12);

struct Branch;

/// Some steps, and then a branch unless they end a pattern. No two paths share memory.
struct Path {
  std::span<Step> steps;
  Branch* branch = nullptr;
};

struct Branch {
  /// A scope tries its arms in turn. A switch takes one, by the check that each arm starts with.
  enum class Kind : std::uint8_t { kScope, kOpcodeSwitch, kTypeSwitch };

  Kind kind;
  std::vector<Path> arms;
};

/// A value type, as far as a matcher cares, or a choice of them by hardware mode.
struct Type {
  /// A mode's ID and the number of a type.
  using Choice = std::pair<unsigned, unsigned>;

  /// In that mode, or else in the default mode. 0 if it has none.
  unsigned number_in(unsigned mode) const {
    const auto own = std::ranges::find(choices, mode, &Choice::first);
    if (own != choices.end()) return own->second;
    return choices.front().first == kDefaultMode ? choices.front().second : 0;
  }

  /// "MVT::i32", and what that equals.
  std::string enumerator = {};
  std::int64_t value = 0;
  /// By ascending mode. A plain type has itself, for the default mode.
  std::vector<Choice> choices = {};
  bool depends_on_mode = false;
  /// False for a chain and for glue.
  bool is_value = true;
  /// In bits, for i8, i16, i32 and i64, which have opcodes of their own. Otherwise 0.
  unsigned common_width = 0;
  /// Whether a value of this type may be an integer pointer, and whether a capability.
  bool may_be_address = false;
  bool may_be_capability = false;
  /// Whether it is known only when the compiler runs, as the pointer type is.
  bool is_placeholder = false;
};

/// What an opcode alone says about a node's results, whichever `SDNode` has it.
struct Outline {
  std::int64_t result_count;
  /// Of the first. 0 if it is not fixed.
  unsigned type;
};

struct Constant {
  std::int64_t value;
  /// Its enumerator, if it has one.
  std::string name = {};
};

/// A machine node to be built.
struct MachineNode {
  enum Flag : std::uint8_t { kChain = 1, kGlueIn = 2, kGlueOut = 4, kMemory = 8 };
  static constexpr std::int8_t kNotVariadic = -1;

  const Instruction* instruction;
  /// Both are in `lists`.
  std::uint32_t types;
  std::uint32_t slots;
  std::uint8_t flags = 0;
  /// It takes over the matched node's operands from this one on.
  std::int8_t first_variadic = kNotVariadic;
  bool has_deactivation_symbol = false;
};

/// Something that the table leaves to C++, and calls by number.
struct Callback {
  /// The record that it comes from, and the place for errors.
  const Record* record;
  /// What comments call it.
  std::string title;
  /// An expression for a condition or a complex pattern, and statements otherwise.
  std::string code;
  /// The slots that a complex pattern fills.
  unsigned result_count = 0;
};

struct Matcher {
  /// Whether one of the node's types does.
  bool depends_on_mode(const MachineNode& node) const {
    return std::ranges::any_of(lists[node.types],
                               [&](std::uint32_t it) { return types[it].depends_on_mode; });
  }

  /// A scope with an arm for each pattern, until it is optimised.
  Path root;
  /// Holds steps and lists.
  Arena memory;
  std::deque<Branch> branches;

  // What steps refer to. Equal operands have equal indexes.
  /// By `ValueType::number`, and then those that depend on the mode.
  std::vector<Type> types;
  std::vector<Outline> outlines;
  std::vector<std::string_view> names;
  std::vector<Constant> constants;
  std::vector<std::span<const std::uint32_t>> lists;
  std::vector<MachineNode> nodes;
  std::vector<Callback> conditions;
  std::vector<Callback> predicates;
  std::vector<Callback> complex_patterns;
  std::vector<Callback> transforms;
  std::vector<const Pattern*> patterns;
};

/// Calls `visit` with each step, in the order of the table.
template <typename Visit>
void for_each_step(const Path& path, const Visit& visit) {
  for (const Step& step : path.steps) visit(step);
  if (path.branch == nullptr) return;
  for (const Path& arm : path.branch->arms) for_each_step(arm, visit);
}

}  // namespace tablewright::dag_isel
