#include "model/meanings/formula.h"

#include <algorithm>
#include <bit>

#include "records/bits.h"

namespace tablewright::meanings {
namespace {

constexpr std::uint64_t kAnyBits = ~std::uint64_t{0};

std::uint64_t compute_bits(Op op, std::uint64_t a, std::uint64_t b) {
  switch (op) {
    case Op::kAdd:
      return a + b;
    case Op::kSub:
      return a - b;
    case Op::kMul:
      return a * b;
    case Op::kDiv:
      return static_cast<std::int64_t>(a) / static_cast<std::int64_t>(b);
    case Op::kAnd:
      return a & b;
    case Op::kOr:
      return a | b;
    case Op::kXor:
      return a ^ b;
    case Op::kShl:
      return a << b % 64;
    case Op::kShr:
      return a >> b % 64;
    case Op::kSext:
      return static_cast<std::int64_t>(a << (64 - b)) >> (64 - b);
    case Op::kEq:
      return a == b ? 1 : 0;
    default:
      return static_cast<std::int64_t>(a) < static_cast<std::int64_t>(b) ? 1 : 0;
  }
}

std::int64_t compute(Op op, std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(compute_bits(op, a, b));
}

std::int64_t width_of(std::int64_t value) {
  return static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(value)));
}

bool commutes(Op op) {
  return op == Op::kAdd || op == Op::kMul || op == Op::kAnd || op == Op::kOr || op == Op::kXor ||
         op == Op::kEq;
}

}  // namespace

std::span<const Formula> FormulaNode::inputs() const {
  if (op <= Op::kArgument) return {};
  if (op == Op::kIf) return operands;
  return std::span(operands).first(op <= Op::kWidth ? 1 : 2);
}

Formulas::Formulas() {
  constant(0);
  constant(1);
  intern(FormulaNode{Op::kArgument});
}

std::optional<std::int64_t> Formulas::constant_of(Formula it) const {
  const FormulaNode& node = (*this)[it];
  return node.op == Op::kConstant ? std::optional(node.constant) : std::nullopt;
}

std::int64_t Formulas::evaluate(Formula it, const std::uint64_t* word,
                                std::int64_t argument) const {
  const FormulaNode& node = (*this)[it];
  const auto operand = [&](unsigned i) {
    const FormulaNode& next = (*this)[node.operands[i]];
    return next.op == Op::kConstant ? next.constant : evaluate(node.operands[i], word, argument);
  };
  switch (node.op) {
    case Op::kConstant:
      return node.constant;
    case Op::kWordBits:
      return static_cast<std::int64_t>(word[operand(0) / 64] >> operand(0) % 64 & node.ones);
    case Op::kArgument:
      return argument;
    case Op::kLookup:
      return table_of(node)[operand(0)].value_or(0);
    case Op::kIndexOf: {
      const FormulaTable& table = table_of(node);
      const auto found = std::ranges::find(table, std::optional(operand(0)));
      return found != table.end() ? found - table.begin() : -1;
    }
    case Op::kWidth:
      return width_of(operand(0));
    case Op::kIf:
      return operand(operand(0) != 0 ? 1 : 2);
    default: {
      const std::int64_t first = operand(0);
      return node.op == Op::kAnd && first == 0 ? 0 : compute(node.op, first, operand(1));
    }
  }
}

Formula Formulas::constant(std::int64_t value) {
  return intern({.op = Op::kConstant, .constant = value});
}

Formula Formulas::gather(std::span<const FieldRun> runs) {
  Formula value = Formula::kZero;
  for (const FieldRun run : runs) {
    for (unsigned done = 0; done < run.width;) {
      const unsigned at = run.at + done;
      const unsigned count = std::min(run.width - done, 64 - at % 64);
      const Formula bits = intern({Op::kWordBits, {constant(at), constant(count)}});
      value = apply(Op::kOr, value, apply(Op::kShl, bits, run.from + done));
      done += count;
    }
  }
  return value;
}

Formula Formulas::apply(Op op, Formula a, Formula b) {
  if (op == Op::kShl || op == Op::kShr) b = apply(Op::kAnd, b, 63);
  if (commutes(op) && constant_of(a)) std::swap(a, b);
  const auto is_known = [&](Formula it) {
    return constant_of(it) || (*this)[it].op == Op::kLookup;
  };
  if (const std::optional<std::int64_t> right = constant_of(b)) {
    if (is_known(a)) return transform(a, [&](std::int64_t it) { return compute(op, it, *right); });
    if (const std::optional<Formula> simpler = simplify(op, a, *right)) return *simpler;
  } else if (const std::optional<std::int64_t> left = constant_of(a); left && is_known(b)) {
    return transform(b, [&](std::int64_t it) { return compute(op, *left, it); });
  }
  if (a == b && op == Op::kEq) return Formula::kOne;
  if (a == b && (op == Op::kAnd || op == Op::kOr)) return a;
  return intern({op, {a, b}});
}

std::optional<Formula> Formulas::simplify(Op op, Formula a, std::int64_t b) {
  const std::uint64_t ones = (*this)[a].ones;
  const auto mask = static_cast<std::uint64_t>(b);
  const bool is_natural = ones >> 63 == 0;
  switch (op) {
    case Op::kMul:
    case Op::kDiv:
      return b == 1 ? std::optional(a) : std::nullopt;
    case Op::kAnd:
      return (ones & ~mask) == 0 ? std::optional(a) : std::nullopt;
    case Op::kSext:
      return ones >> (b - 1) == 0 ? std::optional(a) : std::nullopt;
    case Op::kEq:
      return (mask & ~ones) != 0 ? std::optional(Formula::kZero) : std::nullopt;
    case Op::kLt:
      if (is_natural && b <= 0) return Formula::kZero;
      return is_natural && ones < mask ? std::optional(Formula::kOne) : std::nullopt;
    default:
      if (op == Op::kOr && (ones & ~mask) == 0) return constant(b);
      return b == 0 ? std::optional(a) : std::nullopt;
  }
}

Formula Formulas::slice(Formula of, unsigned lsb, unsigned width) {
  return apply(Op::kAnd, apply(Op::kShr, of, lsb), static_cast<std::int64_t>(low_bits(width)));
}

Formula Formulas::width(Formula of) {
  return constant_of(of) ? transform(of, width_of) : intern({Op::kWidth, {of}});
}

Formula Formulas::when(Formula condition, Formula then, Formula otherwise) {
  if (constant_of(condition)) return condition != Formula::kZero ? then : otherwise;
  return then == otherwise ? then : intern({Op::kIf, {condition, then, otherwise}});
}

Formula Formulas::is_zero(Formula it) { return apply(Op::kEq, it, 0); }

Formula Formulas::truth(Formula it) { return (*this)[it].ones <= 1 ? it : is_zero(is_zero(it)); }

Formula Formulas::lookup(FormulaTable table, Formula index) {
  const auto size = static_cast<std::int64_t>(table.size());
  if ((*this)[index].ones >= table.size()) {
    const Formula is_inside =
        both(is_zero(apply(Op::kLt, index, 0)), apply(Op::kLt, index, constant(size)));
    index = when(is_inside, index, constant(size - 1));
  }
  if (const auto place = constant_of(index)) return constant(table[*place].value_or(0));
  const auto first = std::ranges::find_if(table, [](const auto& it) { return it.has_value(); });
  if (first == table.end()) return Formula::kZero;
  if (std::ranges::all_of(table, [&](const auto& it) { return !it || it == *first; })) {
    return constant(first->value_or(0));
  }
  return intern({Op::kLookup, {index}, intern(std::move(table))});
}

Formula Formulas::index_of(FormulaTable table, Formula value) {
  if (table.empty()) return constant(-1);
  const Formula found = intern({Op::kIndexOf, {value}, intern(std::move(table))});
  return constant_of(value) ? constant(evaluate(found, nullptr)) : found;
}

Formula Formulas::with_inputs(Formula it, const std::array<Formula, 3>& inputs) {
  const FormulaNode node = (*this)[it];
  if (node.inputs().empty()) return it;
  if (node.op == Op::kIf) return when(inputs[0], inputs[1], inputs[2]);
  if (node.inputs().size() == 2) return apply(node.op, inputs[0], inputs[1]);
  const Formula made = intern({node.op, {inputs[0]}, node.constant});
  return constant_of(inputs[0]) ? constant(evaluate(made, nullptr)) : made;
}

Formula Formulas::transform(Formula of, const std::function<std::int64_t(std::int64_t)>& function) {
  const FormulaNode node = (*this)[of];
  if (node.op == Op::kConstant) return constant(function(node.constant));
  FormulaTable table = table_of(node);
  for (std::optional<std::int64_t>& entry : table) {
    if (entry) entry = function(*entry);
  }
  return lookup(std::move(table), node.operands[0]);
}

Formula Formulas::intern(FormulaNode node) {
  constexpr std::uint32_t kLargest = 1U << 30;
  const Key key{node.op, node.operands[0], node.operands[1], node.operands[2], node.constant};
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  node.ones = ones_of(node);
  if (node.ones == 0 && node.op != Op::kConstant) return Formula::kZero;
  for (const Formula input : node.inputs()) {
    node.size = std::min(node.size + (*this)[input].size, kLargest);
  }
  nodes_.push_back(node);
  return known_[key] = static_cast<Formula>(nodes_.size() - 1);
}

std::int64_t Formulas::intern(FormulaTable table) {
  const auto [entry, is_new] = table_numbers_.try_emplace(table, tables_.size());
  if (is_new) tables_.push_back(std::move(table));
  return entry->second;
}

std::uint64_t Formulas::ones_of(const FormulaNode& node) const {
  const auto ones = [&](unsigned i) { return (*this)[node.operands[i]].ones; };
  switch (node.op) {
    case Op::kConstant:
      return node.constant;
    case Op::kWordBits:
      return low_bits(ones(1));
    case Op::kLookup: {
      std::uint64_t all = 0;
      for (const std::optional<std::int64_t>& entry : table_of(node)) all |= entry.value_or(0);
      return all;
    }
    case Op::kWidth:
      return 127;
    case Op::kAdd:
      return (ones(0) & ones(1)) == 0 ? ones(0) | ones(1) : kAnyBits;
    case Op::kMul:
      return ones(1) == 0 ? 0 : kAnyBits;
    case Op::kAnd:
      return ones(0) & ones(1);
    case Op::kOr:
    case Op::kXor:
      return ones(0) | ones(1);
    case Op::kShl:
    case Op::kShr:
    case Op::kSext:
      return constant_of(node.operands[1]) ? compute_bits(node.op, ones(0), ones(1)) : kAnyBits;
    case Op::kEq:
    case Op::kLt:
      return 1;
    case Op::kIf:
      return ones(1) | ones(2);
    default:
      return kAnyBits;
  }
}

}  // namespace tablewright::meanings
