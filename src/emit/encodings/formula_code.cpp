// All arithmetic is on unsigned numbers of 64 bits, so none of it is undefined in C or panics in
// Rust.
#include "emit/encodings/formula_code.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tablewright {
namespace {

using meanings::Formula;
using meanings::FormulaNode;
using enum meanings::Op;

/// Formats for an operator's inputs.
struct OperatorText {
  meanings::Op op;
  std::string_view in_c;
  std::string_view in_rust;
};

constexpr auto kOperatorTexts = std::to_array<OperatorText>({
    {kWidth, "@width_of({})", "width_of({})"},
    {kAdd, "({} + {})", "u64::wrapping_add({}, {})"},
    {kSub, "({} - {})", "u64::wrapping_sub({}, {})"},
    {kMul, "({} * {})", "u64::wrapping_mul({}, {})"},
    {kDiv, "U64_OF(I64_OF({}) / I64_OF({}))", "((({} as i64) / ({} as i64)) as u64)"},
    {kAnd, "({} & {})", "({} & {})"},
    {kOr, "({} | {})", "({} | {})"},
    {kXor, "({} ^ {})", "({} ^ {})"},
    {kShl, "({} << {})", "({} << {})"},
    {kShr, "({} >> {})", "({} >> {})"},
    {kEq, "U64_OF({} == {})", "(({} == {}) as u64)"},
    {kLt, "U64_OF(I64_OF({}) < I64_OF({}))", "((({} as i64) < ({} as i64)) as u64)"},
    {kIf, "({} != 0 ? {} : {})", "(if {} != 0 {{ {} }} else {{ {} }})"},
});

/// With no suffix, for the right of an operator, where the left gives it a type.
std::string digits_of(std::uint64_t value) {
  constexpr std::uint64_t kLargestDecimal = 64;
  return value <= kLargestDecimal ? std::to_string(value) : fmt::format("{:#x}", value);
}

}  // namespace

std::string in_style(std::string_view text, const CodeStyle& style) {
  const bool is_cpp = style.language == Language::kCpp;
  return absl::StrReplaceAll(std::string(text),
                             {{"@", std::string(style.prefix)},
                              {"FUNCTION", is_cpp ? "constexpr" : "static inline"},
                              {"U64_OF", is_cpp ? "std::uint64_t" : "(uint64_t)"},
                              {"I64_OF", is_cpp ? "std::int64_t" : "(int64_t)"},
                              {"U64", is_cpp ? "std::uint64_t" : "uint64_t"}});
}

FormulaCode FormulaWriter::value(Formula root, std::string_view argument) {
  start(root, argument);
  std::string result = expression(root);
  return {std::exchange(locals_, {}), std::move(result)};
}

FormulaCode FormulaWriter::test(Formula root, std::string_view argument) {
  start(root, argument);
  std::string result = condition(root, true);
  return {std::exchange(locals_, {}), std::move(result)};
}

void FormulaWriter::start(Formula root, std::string_view argument) {
  argument_ = argument;
  uses_.clear();
  names_.clear();
  count_uses(root);
}

void FormulaWriter::count_uses(Formula formula) {
  if (++uses_[formula] > 1) return;
  for (const Formula input : formulas_[formula].inputs()) count_uses(input);
}

std::string FormulaWriter::literal(std::uint64_t value) const {
  return digits_of(value) + (is_rust_ ? "u64" : "ull");
}

std::string FormulaWriter::expression(Formula formula) {
  const FormulaNode& node = formulas_[formula];
  if (node.op == kConstant) return literal(node.constant);
  if (node.op == kArgument) return std::string(argument_);
  if (const auto known = names_.find(formula); known != names_.end()) return known->second;
  std::string text = spell(node);
  if (uses_[formula] == 1 || text == "word") return text;
  const std::string& name = names_[formula] = fmt::format("t{}", local_count_++);
  locals_.push_back(fmt::format("{} {} = {};", is_rust_ ? "let" : "const U64", name, text));
  return name;
}

std::string FormulaWriter::condition(Formula formula, bool is_wanted) {
  const FormulaNode& node = formulas_[formula];
  const char* const relation = is_wanted ? "==" : "!=";
  if (node.op != kEq || uses_[formula] > 1) {
    return fmt::format("{} {} 0", expression(formula), is_wanted ? "!=" : "==");
  }
  if (node.operands[1] == Formula::kZero) return condition(node.operands[0], !is_wanted);
  const std::array<std::string, 3> inputs = inputs_of(node);
  return fmt::format("{} {} {}", inputs[0], relation, inputs[1]);
}

std::array<std::string, 3> FormulaWriter::inputs_of(const FormulaNode& node) {
  std::array<std::string, 3> inputs;
  std::ranges::transform(node.inputs(), inputs.begin(), [&](Formula it) { return expression(it); });
  const std::optional<std::int64_t> right = formulas_.constant_of(node.operands[1]);
  if (right >= 0 && right <= INT32_MAX && node.op != kIf) {
    inputs[1] = digits_of(right.value_or(0));
  }
  return inputs;
}

std::string FormulaWriter::spell(const FormulaNode& node) {
  if (node.op == kWordBits) return word_bits(node);
  if (node.op == kLookup || node.op == kIndexOf) return table_use(node);
  const std::array<std::string, 3> inputs = inputs_of(node);
  if (node.op != kSext) return apply(node.op, inputs);
  const std::uint64_t sign = std::uint64_t{1} << (formulas_[node.operands[1]].constant - 1);
  const bool has_more_bits = formulas_[node.operands[0]].ones >= 2 * sign;
  const std::string low =
      has_more_bits ? apply(kAnd, {inputs[0], digits_of(2 * sign - 1)}) : inputs[0];
  return apply(kSub, {apply(kXor, {low, digits_of(sign)}), digits_of(sign)});
}

std::string FormulaWriter::apply(meanings::Op op, const std::array<std::string, 3>& inputs) const {
  const OperatorText& text = *std::ranges::find(kOperatorTexts, op, &OperatorText::op);
  return fmt::format(fmt::runtime(is_rust_ ? text.in_rust : text.in_c), inputs[0], inputs[1],
                     inputs[2]);
}

std::string FormulaWriter::word_bits(const FormulaNode& node) const {
  const std::int64_t lsb = formulas_[node.operands[0]].constant;
  std::string limb = "word";
  if (style_.is_wide) limb = fmt::format("word{}[{}]", is_rust_ ? "" : ".limbs", lsb / 64);
  if (lsb % 64 != 0) limb = fmt::format("({} >> {})", limb, lsb % 64);
  return node.ones == UINT64_MAX ? limb : apply(kAnd, {limb, digits_of(node.ones)});
}

/// A table of at most 64 truths is the bits of one number.
std::string FormulaWriter::table_use(const FormulaNode& node) {
  const meanings::FormulaTable& table = formulas_.table_of(node);
  const std::string input = expression(node.operands[0]);
  std::vector<std::string> entries;
  std::uint64_t truths = 0;
  // A search must not stop at a missing entry, and no table of registers' numbers holds this.
  const std::int64_t missing = node.op == kIndexOf ? -1 : 0;
  for (const std::optional<std::int64_t>& entry : table) {
    if (entry == 1) truths |= std::uint64_t{1} << entries.size() % 64;
    entries.push_back(fmt::format("{}{}", static_cast<std::uint64_t>(entry.value_or(missing)),
                                  is_rust_ ? "" : "u"));
  }
  if (node.op == kLookup && node.ones == 1 && table.size() <= 64) {
    return apply(kAnd, {apply(kShr, {literal(truths), input}), "1"});
  }
  const std::string name = fmt::format("table{}", local_count_++);
  // A constexpr function may have no static variable.
  const char* const storage = style_.language == Language::kC ? "static " : "";
  locals_.push_back(
      is_rust_
          ? fmt::format("let {}: &[u64] = &[{}];", name, fmt::join(entries, ", "))
          : fmt::format("{}const U64 {}[] = {{{}}};", storage, name, fmt::join(entries, ", ")));
  if (node.op == kLookup) {
    return fmt::format("{}[{}{}]", name, input, is_rust_ ? " as usize" : "");
  }
  return is_rust_ ? fmt::format("index_of({}, {})", name, input)
                  : fmt::format("@index_of({}, {}, {})", name, table.size(), input);
}

}  // namespace tablewright
