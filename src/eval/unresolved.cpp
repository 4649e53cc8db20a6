#include "eval/unresolved.h"

#include <algorithm>

namespace tablewright {
namespace {

/// A part of `value` that is not concrete, or no value if it is stuck on its own account.
Value stuck_part(const ValueStore& store, Value value) {
  const Node& node = store.node(value);
  if (node.kind == ValueKind::kBits) {
    const std::span<const BitRun> runs = store.bits(value).runs();
    // References to fields are allowed, so anything else is the likelier culprit.
    const auto odd = std::ranges::find_if(
        runs, [&](const BitRun& run) { return store.kind(run.source) != ValueKind::kVariable; });
    return odd != runs.end() ? odd->source : runs.front().source;
  }
  Values parts = node.operands();
  if (node.is_iteration()) {
    parts = parts.subspan(1, 1);
  } else if (node.is(Op::kIf)) {
    parts = parts.first(1);
  }
  const auto part =
      std::ranges::find_if(parts, [&](Value each) { return !store.is_concrete(each); });
  return part != parts.end() ? *part : Value();
}

std::string why_stuck(const Context& context, Value value) {
  const Node& node = context.store.node(value);
  const std::string text = context.brief(value);
  if (node.kind == ValueKind::kVariable) {
    return fmt::format("it depends on '{}', which is unset or depends on itself", text);
  }
  if (std::ranges::any_of(node.operands(), &Value::is_unset))
    return fmt::format("{} works on '?'", text);
  if (node.kind == ValueKind::kField) return fmt::format("{} has no final value itself", text);
  if (node.is(Op::kCast)) {
    return fmt::format("{} does not fit in '{}'", context.brief(node[0]),
                       context.types[node.type].to_string());
  }
  if (node.is(Op::kListElement) || node.is(Op::kListSlice)) {
    return fmt::format("index {} is outside {}", context.brief(node[1]), context.brief(node[0]));
  }
  return fmt::format("{} cannot be worked out", text);
}

}  // namespace

bool is_resolved(const ValueStore& store, Value value, Layout layout) {
  if (store.is_concrete(value)) return true;
  if (store.kind(value) != ValueKind::kBits) return false;
  return std::ranges::all_of(store.bits(value).runs(), [&](const BitRun& run) {
    const Node* variable = store.node_if(ValueKind::kVariable, run.source);
    if (run.whole) return variable != nullptr || store.is_concrete(run.source);
    return variable != nullptr && layout.has((*variable)[0].symbol());
  });
}

Value misfit_in(const ValueStore& store, Value value) {
  if (!value.is_pending()) return {};
  const Node& node = store.node(value);
  if (node.is(Op::kCast) && store.number_of(node[0])) return value;
  if (node.kind == ValueKind::kBits) {
    for (const BitRun& run : store.bits(value).runs()) {
      if (const Value found = misfit_in(store, run.source)) return found;
    }
  }
  return node.is(Op::kCast) || node.kind == ValueKind::kBitOf ? misfit_in(store, node[0]) : Value();
}

std::string why_unresolved(const Context& context, Value value) {
  while (value.is_pending()) {
    const Value part = stuck_part(context.store, value);
    if (!part) return why_stuck(context, value);
    value = part;
  }
  return "it is " + context.describe(value);
}

}  // namespace tablewright
