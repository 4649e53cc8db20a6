#include "model/patterns/source_rules.h"

#include <algorithm>

#include "model/ir/intrinsic_properties.h"
#include "model/patterns/complex_pattern.h"
#include "model/patterns/sd_node.h"
#include "records/record.h"

namespace tablewright {
namespace {

using Alternative = SourceRules::Alternative;
using Shape = SourceRules::Shape;

bool is_constant(Shape shape) {
  return shape == Shape::kConstantLeaf || shape == Shape::kImmediate;
}
bool is_leaf(Shape shape) { return shape == Shape::kLeaf || shape == Shape::kConstantLeaf; }

template <typename List, typename Item>
void add_once(List& list, const Item& item) {
  if (std::ranges::find(list, item) == list.end()) list.push_back(item);
}

/// One alternative of each operand, taken together.
struct Choice {
  /// With the shape of the last.
  Alternative sum = {};
  bool has_constant = false;

  bool operator==(const Choice&) const = default;
};

using Choices = absl::InlinedVector<Choice, 8>;

Choices choices_among(std::span<const SourceRules::Summary> operands) {
  Choices choices(1);
  for (const SourceRules::Summary& operand : operands) {
    Choices longer;
    for (const auto& [sum, has_constant] : choices) {
      for (const Alternative& next : operand) {
        add_once(longer, Choice{{sum.effects | next.effects, next.shape,
                                 sum.has_misplaced_constant || next.has_misplaced_constant},
                                has_constant || is_constant(next.shape)});
      }
    }
    choices = std::move(longer);
  }
  return choices;
}

}  // namespace

SourceRules::Traits SourceRules::traits_of(const PatternNode& node) {
  if (const auto found = traits_.find(node.record); found != traits_.end()) return found->second;
  Traits traits;
  if (node.role == PatternRole::kSdNode) {
    const SdNode op(*node.record);
    traits = {effects_of(op.properties), op.properties.has(NodeProperty::kCommutative),
              op.is_bitcast() && !op.properties.has(NodeProperty::kVariadic)};
  } else if (node.role == PatternRole::kIntrinsic) {
    // LLVM's default properties say nothing about these traits.
    const IntrinsicProperties intrinsic(*node.record);
    traits = {effects_of(intrinsic) | effects_of(NodeProperties(*node.record)),
              intrinsic.has(IntrinsicFlag::kCommutative)};
  } else {
    traits = {effects_of(ComplexPattern(*node.record).properties)};
  }
  return traits_[node.record] = traits;
}

SourceRules::Summary SourceRules::leaf(const PatternNode& node) {
  if (node.role == PatternRole::kComplexPattern) return {{traits_of(node).effects, Shape::kLeaf}};
  const bool is_constant = node.record != nullptr ? node.record->name() == "immAllOnesV" ||
                                                        node.record->name() == "immAllZerosV"
                                                  : !node.value.is_unset();
  return {{.shape = is_constant ? Shape::kConstantLeaf : Shape::kLeaf}};
}

SourceRules::Summary SourceRules::apply(const PatternNode& node, std::span<const Summary> operands,
                                        const Record& owner) {
  if (node.role == PatternRole::kInstruction || node.role == PatternRole::kTransform) {
    fail(owner.error("result-in-source", "'{}' cannot match '{}', which belongs in a result",
                     owner.name(), node.record->name()));
  }
  // As in the reference, a complex pattern has its effects only as a leaf; inferred.td pins it.
  const Traits traits = node.role == PatternRole::kComplexPattern ? Traits() : traits_of(node);
  Summary summary;
  for (const auto& [sum, has_constant] : choices_among(operands)) {
    Alternative whole{sum.effects | traits.effects, Shape::kOther, sum.has_misplaced_constant};
    whole.has_misplaced_constant |=
        traits.is_commutative && has_constant && !is_constant(sum.shape);
    if (node.record->name() == "imm") {
      whole.shape = Shape::kImmediate;
    } else if (traits.is_bitcast && operands.size() == 1 && is_leaf(sum.shape)) {
      whole.shape = Shape::kBitcastOfLeaf;
    }
    add_once(summary, whole);
  }
  return summary;
}

SourceRules::Summary SourceRules::either(std::span<const Summary> alternatives) {
  Summary all;
  for (const Summary& summary : alternatives) {
    for (const Alternative& alternative : summary) add_once(all, alternative);
  }
  return all;
}

}  // namespace tablewright
