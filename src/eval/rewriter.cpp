#include "eval/rewriter.h"

#include <absl/cleanup/cleanup.h>
#include <absl/container/fixed_array.h>

#include <algorithm>

#include "base/limits.h"
#include "base/system/threads.h"
#include "eval/bits_builder.h"
#include "eval/convert.h"
#include "eval/finish.h"
#include "records/dialects.h"

namespace tablewright {

// An optimised build needs under 1 KiB of stack a level, and a debug build more.
static_assert(kLargeStackBytes / limits::kEvaluationDepth >= 8192);

namespace {

class DepthGuard {
 public:
  explicit DepthGuard(Context& context) : depth_(context.depth) {
    if (depth_ == limits::kEvaluationDepth) refuse();
    ++depth_;
  }
  DepthGuard(const DepthGuard&) = delete;
  DepthGuard& operator=(const DepthGuard&) = delete;
  ~DepthGuard() { --depth_; }

 private:
  [[noreturn, gnu::cold, gnu::noinline]] static void refuse() {
    fail(Location::kNowhere, "too-deep",
         "evaluation nests more than {} deep; only an !if or a !cond that tests template "
         "arguments, and no field, can end a recursion",
         limits::kEvaluationDepth);
  }

  std::size_t& depth_;
};

/// The variables that an iteration binds. Its body is its last operand, and its list the second.
Values own_variables(const Node& iteration) {
  return iteration.op == Op::kFoldl ? iteration.operands().subspan(2, 2)
                                    : iteration.operands().first(1);
}

/// What `!if`, `!and` or `!or` comes to if its first operand decides it. Otherwise no value.
inline Value shortcut(const ValueStore& store, const Node& node, Value first) {
  if (node.op == Op::kIf) {
    const std::optional<bool> holds = truth_of(store, first);
    return holds ? node[*holds ? 1 : 2] : Value();
  }
  if (stops_logic(store, node.op, first) != true) return {};
  return Value::small(node.op == Op::kAnd ? 0 : -1);
}

/// The operand for `cast`, whose own has come to `arm`. An `!if` of type `int` may choose a `bit`,
/// which reaches `bits<2>` only by way of `int`; choice_conversions.td pins this.
Value operand_of_cast(Context& context, const Node& cast, Value arm) {
  const Type& wanted = context.types[cast.type];
  if (wanted.is(TypeKind::kRecord) || wanted.is(TypeKind::kString)) return arm;
  const Node* choice = context.store.node_if(ValueKind::kOperator, cast[0]);
  if (choice == nullptr || (choice->op != Op::kIf && choice->op != Op::kCond)) return arm;
  const Type* own = context.store.type_of(arm);
  if (own == nullptr || own->converts_to(wanted) || convert(context, arm, wanted)) return arm;
  const Value widened = cast_to(context, arm, context.types[choice->type]);
  return widened ? widened : arm;
}

/// `source`, from which bits are to be taken, in the type of the expression that it came from. An
/// `!if` of type `bits<2>` may choose an `int`, and 7 must not be cut to fit.
Value in_width_of(Context& context, Value expression, Value source) {
  if (source == expression) return source;
  const Type& wanted = *context.store.type_of(expression);
  const Type* own = context.store.type_of(source);
  if (own == nullptr || own == &wanted || wanted.is(TypeKind::kInt)) return source;
  if (!own->is(TypeKind::kInt) && own->converts_to(wanted)) return source;
  const Value number = cast_to(context, source, context.types.integer());
  return number ? cast_to(context, number, wanted) : source;
}

template <typename Shadow>
bool is_hidden(const ValueStore& store, const Node& variable, const Shadow* shadow) {
  for (; shadow != nullptr; shadow = shadow->outer) {
    const auto is_same = [&](Value own) { return &store.node(own) == &variable; };
    if (std::ranges::any_of(shadow->variables, is_same)) return true;
  }
  return false;
}

}  // namespace

Rewriter::Rewriter(Context& context, Bindings& bindings, const Draft* record, bool last_pass)
    : context_(&context),
      store_(&context.store),
      bindings_(&bindings),
      site_{record, last_pass},
      id_(last_pass ? ++context.last_pass_id : bindings.pass_id()),
      triggers_(bindings.triggers() |
                (last_pass ? trigger::kLastPass | trigger::kAnonymousName : 0)) {}

Rewriter::Rewriter(Context& context, FieldBindings& fields, const Draft& record)
    : context_(&context),
      store_(&context.store),
      fields_(&fields),
      site_{&record, true},
      id_(++context.last_pass_id),
      triggers_(~Triggers{0}) {}

Rewriter Rewriter::nested() const {
  Rewriter inner = *this;
  inner.root_ = &root();
  inner.id_ = ++context_->last_pass_id;
  return inner;
}

inline Value Rewriter::remember(const Node& node, Value result) const {
  node.memo_pass = id_;
  return node.memo = result;
}

void Rewriter::assume(Value part, Value result) const { remember(store_->node(part), result); }

Value Rewriter::rewrite_under_guard(Value part, Reach reach) const {
  if (is_postponed(store_->node(part))) return part;
  const Guard guard(*context_, reach);
  try {
    return (*this)(part);
  } catch (Failure& failure) {
    if (!guard.absorbs(failure)) throw;
    return postpone(*context_, std::move(failure), *store_->type_of(part));
  }
}

// Kept apart, so that each rule saves only the registers that it needs, and `rewrite` none.
template <Value (Rewriter::*Rule)(Value, const Node&) const>
[[gnu::noinline]] Value Rewriter::step(Value value, const Node& node) const {
  const DepthGuard guard(*context_);
  const std::uint32_t provisional = context_->provisional_results;
  const Value result = (this->*Rule)(value, node);
  return context_->provisional_results == provisional ? remember(node, result) : result;
}

inline bool Rewriter::read_inputs(Values variables, Value* inputs) const {
  for (const Value variable : variables) {
    const Node& node = store_->node(variable);
    Value& input = *inputs++;
    if (fields_ != nullptr) {
      input = fields_->latest_value(node[0].symbol());
      if (input.is_pending()) return false;
    } else {
      input = bindings_->find(node);
      if ((store_->triggers(input) & triggers_) != 0) return false;
    }
  }
  return true;
}

Value Rewriter::recall_or_rewrite(Value value, const Node& node) const {
  Formula* formula = context_->formula_memo.find(*store_, value, site_.last_pass);
  if (formula == nullptr || context_->named_too_early != nullptr) return rewrite(value, node);
  formula->charge();
  absl::FixedArray<Value, Formula::kMostVariables> inputs(formula->variables().size());
  if (!read_inputs(formula->variables(), inputs.data())) return rewrite(value, node);
  if (const Value known = formula->recall(inputs)) return remember(node, known);
  const std::uint32_t provisional = context_->provisional_results;
  const Value result = rewrite(value, node);
  if (context_->provisional_results == provisional) formula->keep(inputs, result);
  return result;
}

Value Rewriter::rewrite(Value value, const Node& node) const {
  if (node.kind == ValueKind::kVariable) {
    if (const Value constant = look_up_constant(node)) return remember(node, constant);
    return step<&Rewriter::variable>(value, node);
  }
  switch (node.kind) {
    case ValueKind::kOperator:
      break;
    case ValueKind::kField:
      return step<&Rewriter::field>(value, node);
    case ValueKind::kBitOf:
      return step<&Rewriter::bit>(value, node);
    case ValueKind::kBits:
      return step<&Rewriter::bits>(value, node);
    case ValueKind::kInstance:
      return step<&Rewriter::instance>(value, node);
    case ValueKind::kAnonymousName:
      return step<&Rewriter::anonymous_name>(value, node);
    default:
      return step<&Rewriter::list_or_dag>(value, node);
  }
  switch (node.op) {
    case Op::kAnd:
    case Op::kOr:
      return step<&Rewriter::logic>(value, node);
    case Op::kEq:
    case Op::kNe:
      return step<&Rewriter::comparison>(value, node);
    case Op::kIf:
      return step<&Rewriter::choice>(value, node);
    case Op::kCond:
      return step<&Rewriter::cond>(value, node);
    case Op::kStrConcat:
      return step<&Rewriter::concatenation>(value, node);
    case Op::kCast:
      return step<&Rewriter::cast>(value, node);
    default:
      return node.is_iteration() ? step<&Rewriter::iteration>(value, node)
                                 : step<&Rewriter::operation>(value, node);
  }
}

bool Rewriter::rewrite_all(std::span<Value> parts) const {
  bool changed = false;
  for (Value& part : parts) {
    const Value old = std::exchange(part, (*this)(part));
    changed |= part != old;
  }
  return changed;
}

Value Rewriter::look_up(const Node& variable) const {
  if (shadow_ != nullptr && is_hidden(*store_, variable, shadow_)) return {};
  return bindings_ != nullptr ? look_up_binding(variable) : look_up_field(variable);
}

inline Value Rewriter::look_up_constant(const Node& variable) const {
  if (shadow_ != nullptr) return {};
  Value found;
  if (bindings_ != nullptr) {
    found = bindings_->find(variable);
  } else {
    found = fields_->latest_value(variable[0].symbol());
    if (found.is_unset()) return {};
  }
  return found.is_pending() ? Value() : found;
}

/// A default is worked out on first use, which is when its effects happen. Any other value is only
/// simplified.
Value Rewriter::look_up_binding(const Node& variable) const {
  const Value value = bindings_->find(variable);
  if (!value.is_pending() || !bindings_->has_several()) return value;
  if (bindings_->is_default(variable)) return root()(value);
  Bindings none(*context_);
  return Rewriter(*context_, none, site_.record, root().site_.last_pass)(value);
}

Value Rewriter::look_up_field(const Node& variable) const {
  constexpr Value kInProgress = Value::from_raw(UINT32_MAX);
  const std::uint32_t slot = fields_->layout.find(variable[0].symbol());
  if (slot >= fields_->layout.size) return {};
  auto& results = fields_->results;
  if (!results.empty() && results[slot]) {
    if (results[slot] != kInProgress) return results[slot];
    ++context_->provisional_results;  // Fields that refer to each other stay as they are.
    return {};
  }
  const Value value = fields_->row[slot];
  if (!value.is_pending()) return value.is_unset() ? Value() : value;
  results.resize(fields_->layout.size);
  results[slot] = kInProgress;
  absl::Cleanup forget = [&] { results[slot] = {}; };
  const Value result = root().field_value(value);
  std::move(forget).Cancel();
  return results[slot] = result;
}

inline Value Rewriter::variable(Value value, const Node& node) const {
  if (is_postponed(node)) raise_postponed(*context_, node);
  const Value found = look_up(node);
  return found ? found : value;
}

inline Value Rewriter::field(Value value, const Node& node) const {
  const Value record = (*this)(node[0]);
  if (record == node[0]) return value;
  return fold_field(*context_, site_, record, node[1].symbol(), store_->types[node.type]);
}

inline Value Rewriter::bit(Value value, const Node& node) const {
  const Value source = (*this)(node[0]);
  if (source == node[0]) return value;
  return bit_of(*store_, in_width_of(*context_, node[0], source), node[1].payload());
}

inline Value Rewriter::anonymous_name(Value value, const Node& node) const {
  if (fields_ != nullptr && value == fields_->old_name) return fields_->new_name;
  if (!site_.last_pass) return value;
  const auto other = context_->renumbered.find(node[0].payload());
  return context_->anonymous_text(other != context_->renumbered.end() ? other->second
                                                                      : node[0].payload());
}

inline Value Rewriter::bits(Value value, const Node& node) const {
  const BitsView old(node, store_->types[node.type].width);
  // A reference to a field's `?` survives the last pass: that is how `Inst` names its operands.
  const bool keeps_references = fields_ != nullptr && root_ == nullptr;
  BitsBuilder result(*store_, old.width());
  bool changed = false;
  for (const BitRun& run : old.runs()) {
    const Node* variable = store_->node_if(ValueKind::kVariable, run.source);
    Value source = variable != nullptr && keeps_references ? look_up_constant(*variable) : Value();
    if (!source) source = in_width_of(*context_, run.source, (*this)(run.source));
    if (result.put_if_small(run.at, source, run.from, run.width)) {
      changed = true;
      continue;
    }
    const unsigned unset =
        keeps_references ? count_unset(*store_, source, {run.from, run.width}) : 0;
    if (unset == run.width || (source == run.source && !run.whole)) {
      result.put_run(run.at, run.source, run.from, run.width, run.whole != 0);
      continue;
    }
    changed = true;
    result.put(run.at, source, run.from, run.width);
    for (std::uint16_t i = 0; unset > 0 && i < run.width; ++i) {
      const auto from = static_cast<std::uint16_t>(run.from + i);
      if (count_unset(*store_, source, {from, 1}) == 1)
        result.put_run(run.at + i, run.source, from, 1);
    }
  }
  if (!changed) return value;
  result.put_known_of(old);
  return result.finish();
}

inline Value Rewriter::list_or_dag(Value value, const Node& node) const {
  ValueBuffer parts(node.operands().begin(), node.operands().end());
  // A dag's operator comes after its arguments; anonymous.td pins this.
  const std::size_t late = node.kind == ValueKind::kDag ? 1 : 0;
  bool changed = rewrite_all(std::span(parts).subspan(late));
  changed |= rewrite_all(std::span(parts).first(late));
  return changed ? store_->make_node(node.kind, store_->types[node.type], parts) : value;
}

inline Value Rewriter::instance(Value value, const Node& node) const {
  // Nothing in the arguments is final before the record that takes them has its own last pass.
  Rewriter inner = site_.last_pass ? nested() : *this;
  inner.site_.last_pass = false;
  const Rewriter& arguments = site_.last_pass ? inner : *this;
  ValueBuffer parts(node.operands().begin(), node.operands().end());
  if (!arguments.rewrite_all(parts)) return value;
  const Value call = make_instance(*context_, parts, InstanceView(node).state().where);
  if (has_variables(*context_, call)) return call;
  // An argument that is just a variable has become part of `call`, and so was known.
  const auto was_unknown = [&](Value argument) {
    return store_->kind(argument) != ValueKind::kVariable &&
           arguments.meets_unknown(argument, nullptr);
  };
  const bool settled = bindings_ != nullptr && bindings_->settles(node.triggers);
  if (!settled && std::ranges::any_of(InstanceView(node).arguments(), was_unknown)) return call;
  return instantiate(*context_, call);
}

Value Rewriter::refold(Value value, const Node& node, Values operands) const {
  const bool retries = site_.last_pass && (node.op == Op::kFoldl ||
                                           (node.op >= Op::kCast && node.op <= Op::kInstances));
  if (!retries && std::ranges::equal(operands, node.operands())) return value;
  return fold(*context_, site_, node.op, store_->types[node.type], operands);
}

inline Value Rewriter::operation(Value value, const Node& node) const {
  const Value first = (*this)(node[0]);
  if (node.op == Op::kNot && first.is_small_number())
    return Value::small(first.small_number() == 0 ? 1 : 0);
  const Value second = node.size > 1 ? (*this)(node[1]) : Value();
  const std::array operands{first, second, node.size > 2 ? (*this)(node[2]) : Value()};
  return refold(value, node, {operands.data(), node.size});
}

inline Value Rewriter::cast(Value value, const Node& node) const {
  return refold(value, node, std::array{operand_of_cast(*context_, node, (*this)(node[0]))});
}

inline Value Rewriter::choice(Value value, const Node& node) const {
  const Value test = (*this)(node[0]);
  if (const Value arm = shortcut(*store_, node, test)) return (*this)(arm);
  return refold(
      value, node,
      std::array{test, guarded(node[1], Reach::kUndecided), guarded(node[2], Reach::kUndecided)});
}

inline Value Rewriter::logic(Value value, const Node& node) const {
  const Value left = (*this)(node[0]);
  if (const Value decided = shortcut(*store_, node, left)) {
    if (!dialect::kLogicEvaluatesBoth.has(store_->release)) return decided;
    const Value unused = guarded(node[1], Reach::kRuledOut);
    const bool waits = dialect::kLogicNeedsBoth.has(store_->release) && !site_.last_pass &&
                       unused.is_pending() && !is_postponed(store_->node(unused));
    return waits ? refold(value, node, std::array{left, unused}) : decided;
  }
  const Value right = guarded(node[1], left.is_pending() ? Reach::kUndecided : Reach::kCertain);
  if (!left.is_small_number() || !right.is_small_number()) {
    return refold(value, node, std::array{left, right});
  }
  const std::int32_t a = left.small_number();
  const std::int32_t b = right.small_number();
  return Value::small(node.op == Op::kAnd ? a & b : a | b);
}

inline Value Rewriter::comparison(Value value, const Node& node) const {
  const std::array operands{(*this)(node[0]), (*this)(node[1])};
  if (const std::optional<bool> equal = are_equal_by_handle(operands[0], operands[1])) {
    return Value::bit(*equal == (node.op == Op::kEq));
  }
  return refold(value, node, operands);
}

/// `a # b # c` is `a # (b # c)`. Joining the chain at once spares interning each of its tails.
inline Value Rewriter::concatenation(Value value, const Node& node) const {
  ValueBuffer parts;
  bool changed = false;
  for (const Node* link = &node;;) {
    const Value head = (*link)[0];
    const Value tail = (*link)[1];
    changed |= parts.emplace_back((*this)(head)) != head;
    link = (store_->triggers(tail) & triggers_) != 0 ? &store_->node(tail) : nullptr;
    if (link != nullptr && link->is(Op::kStrConcat) && link->memo_pass != id_) continue;
    changed |= parts.emplace_back((*this)(tail)) != tail;
    break;
  }
  if (!changed) return value;
  const auto join = [&](Values some) {
    return fold(*context_, site_, Op::kStrConcat, store_->types.string(), some);
  };
  std::size_t first = parts.size() - 1;
  while (first > 0 && parts[first].is_string() && parts[first - 1].is_string()) --first;
  Value result = first + 1 < parts.size() ? join(Values(parts).subspan(first)) : parts.back();
  while (first > 0) result = join(std::array{parts[--first], result});
  return result;
}

inline Value Rewriter::iteration(Value value, const Node& node) const {
  std::array<Value, 5> operands{};
  std::ranges::copy(node.operands(), operands.begin());
  if (node.op == Op::kFoldl) operands[0] = (*this)(node[0]);
  operands[1] = (*this)(node[1]);
  const Shadow shadow{own_variables(node), shadow_};
  Rewriter body = nested();
  body.shadow_ = &shadow;
  operands[node.size - 1] = body.guarded(node.operands().back(), Reach::kUndecided);
  return refold(value, node, {operands.data(), node.size});
}

/// Arms that are not taken are rewritten too, for their effects.
inline Value Rewriter::cond(Value value, const Node& node) const {
  ValueBuffer operands(node.operands().begin(), node.operands().end());
  const bool takes_tests_first = dialect::kCondTestsFirst.has(store_->release);
  const bool is_lazy = dialect::kLazyCond.has(store_->release);
  Tests first;
  for (std::size_t i = 0; takes_tests_first && i < operands.size(); i += 2) {
    operands[i] = guarded(operands[i], first.rest());
    first.arm(truth_of(*store_, operands[i]));
  }
  Tests tests;
  for (std::size_t i = 0; i < operands.size(); i += 2) {
    if (!takes_tests_first) operands[i] = guarded(operands[i], tests.rest());
    const std::optional<bool> holds = truth_of(*store_, operands[i]);
    operands[i + 1] = guarded(operands[i + 1], tests.arm(holds));
    if (is_lazy && holds == true) operands.resize(i + 2);
  }
  return refold(value, node, operands);
}

/// `C<...>` is instantiated only if rewriting its arguments met no unknown variable, even one that
/// was then folded away, as in `!head([1, x])`. deferred_instance.td pins this.
bool Rewriter::holds_unknown(Value value, const Shadow* local) const {
  const Node& node = store_->node(value);
  const auto meets = [&](Value part) { return meets_unknown(part, local); };
  if (node.kind == ValueKind::kAnonymousName) return (*this)(value) == value;
  if (node.kind == ValueKind::kVariable) {
    if (is_hidden(*store_, node, local)) return false;
    const Value found = look_up(node);
    return !found || has_variables(*context_, found);
  }
  if (node.kind == ValueKind::kBits) {
    return std::ranges::any_of(store_->bits(value).runs(), meets, &BitRun::source);
  }
  if (node.is_iteration()) {
    const Shadow inner{own_variables(node), local};
    return (node.op == Op::kFoldl && meets(node[0])) || meets(node[1]) ||
           meets_unknown(node.operands().back(), &inner);
  }
  if (local == nullptr && node.is(Op::kCond) && dialect::kLazyCond.has(store_->release)) {
    for (std::size_t i = 0; i < node.size; i += 2) {
      if (meets(node[i]) || meets(node[i + 1])) return true;
      if (truth_of(*store_, guarded(node[i], Reach::kUndecided)) == true) return false;
    }
  }
  const bool is_lazy_logic =
      (node.is(Op::kAnd) || node.is(Op::kOr)) && !dialect::kLogicEvaluatesBoth.has(store_->release);
  if (local == nullptr && (node.is(Op::kIf) || is_lazy_logic)) {
    if (meets(node[0])) return true;
    const Value first = guarded(node[0], Reach::kUndecided);
    if (const Value rest = shortcut(*store_, node, first)) return meets(rest);
  }
  return std::ranges::any_of(node.operands(), meets);
}

bool mentions(const ValueStore& store, Value value, Value variable) {
  if (value == variable) return true;
  if ((store.triggers(value) & store.triggers(variable)) == 0) return false;
  const auto in_part = [&](Value part) { return mentions(store, part, variable); };
  if (store.kind(value) == ValueKind::kBits) {
    return std::ranges::any_of(store.bits(value).runs(), in_part, &BitRun::source);
  }
  return std::ranges::any_of(store.node(value).operands(), in_part);
}

bool has_variables(Context& context, Value value) {
  if ((context.store.triggers(value) & trigger::kAnyVariable) == 0) return false;
  const auto is_variable = [&](Value part) {
    return context.store.kind(part) == ValueKind::kVariable;
  };
  const Node& node = context.store.node(value);
  if (node.kind == ValueKind::kInstance && std::ranges::any_of(node.operands(), is_variable))
    return true;
  Bindings none(context);
  return Rewriter(context, none, nullptr).meets_unknown(value, nullptr);
}

}  // namespace tablewright
