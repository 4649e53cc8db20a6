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

template <typename List, typename Item>
void add_once(List& list, const Item& item) {
  if (std::ranges::find(list, item) == list.end()) list.push_back(item);
}

/// Each way to take one alternative of each operand: their effects together, and the shape of the
/// last.
SourceRules::Summary choices_among(std::span<const SourceRules::Summary> operands) {
  SourceRules::Summary choices(1);
  for (const SourceRules::Summary& operand : operands) {
    SourceRules::Summary longer;
    for (const Alternative& sum : choices) {
      for (const Alternative& next : operand) {
        add_once(longer, Alternative{sum.effects | next.effects, next.shape});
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
    traits = {effects_of(op.properties),
              op.is_bitcast() && !op.properties.has(NodeProperty::kVariadic)};
  } else if (node.role == PatternRole::kIntrinsic) {
    // LLVM's default properties say nothing about these traits.
    const IntrinsicProperties intrinsic(*node.record);
    traits = {effects_of(intrinsic) | effects_of(NodeProperties(*node.record))};
  } else {
    traits = {effects_of(ComplexPattern(*node.record).properties)};
  }
  return traits_[node.record] = traits;
}

SourceRules::Summary SourceRules::leaf(const PatternNode& node) {
  if (node.role == PatternRole::kComplexPattern) return {{traits_of(node).effects, Shape::kLeaf}};
  return {{.shape = Shape::kLeaf}};
}

SourceRules::Summary SourceRules::apply(const PatternNode& node, std::span<const Summary> operands,
                                        const Record& owner) {
  if (node.role == PatternRole::kInstruction || node.role == PatternRole::kTransform) {
    fail(owner.error("result-in-source", "'{}' cannot match '{}', which belongs in a result",
                     owner.name(), node.record->name()));
  }
  const Traits traits = traits_of(node);
  Summary summary;
  for (const Alternative& sum : choices_among(operands)) {
    Alternative whole{sum.effects | traits.effects, Shape::kOther};
    if (traits.is_bitcast && operands.size() == 1 && sum.shape != Shape::kOther) {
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
