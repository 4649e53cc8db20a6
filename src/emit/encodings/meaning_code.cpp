// All arithmetic is on unsigned numbers of 64 bits, so none of it is undefined in C or panics in
// Rust.
#include "emit/encodings/meaning_code.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/code_writer.h"

namespace tablewright {
namespace {

using meanings::Formula;
using meanings::FormulaNode;
using meanings::Op;

// In these texts, `@` stands for the prefix, `U64` for the integer, `U64_OF` and `I64_OF` for
// casts, and `FUNCTION` for what declares a function that a header may define.

struct Helper {
  Op op;
  std::string_view in_c;
  std::string_view in_rust;
};

constexpr auto kHelpers = std::to_array<Helper>({
    {Op::kWidth, R"(
FUNCTION U64 @width_of(U64 value) {
  U64 width = 0;
  for (; value != 0; value >>= 1) ++width;
  return width;
}
)",
     R"(
const fn width_of(value: u64) -> u64 { 64 - value.leading_zeros() as u64 }
)"},
    {Op::kIndexOf, R"(
FUNCTION U64 @index_of(const U64* table, U64 size, U64 value) {
  for (U64 i = 0; i < size; ++i) {
    if (table[i] == value) return i;
  }
  return UINT64_MAX;
}
)",
     R"(
const fn index_of(table: &[u64], value: u64) -> u64 {
    let mut i = 0;
    while i < table.len() {
        if table[i] == value { return i as u64; }
        i += 1;
    }
    u64::MAX
}
)"},
});

/// Formats for an operator's inputs.
struct OperatorText {
  Op op;
  std::string_view in_c;
  std::string_view in_rust;
};

constexpr auto kOperatorTexts = std::to_array<OperatorText>({
    {Op::kWidth, "@width_of({})", "width_of({})"},
    {Op::kAdd, "({} + {})", "u64::wrapping_add({}, {})"},
    {Op::kSub, "({} - {})", "u64::wrapping_sub({}, {})"},
    {Op::kMul, "({} * {})", "u64::wrapping_mul({}, {})"},
    {Op::kDiv, "U64_OF(I64_OF({}) / I64_OF({}))", "((({} as i64) / ({} as i64)) as u64)"},
    {Op::kAnd, "({} & {})", "({} & {})"},
    {Op::kOr, "({} | {})", "({} | {})"},
    {Op::kXor, "({} ^ {})", "({} ^ {})"},
    {Op::kShl, "({} << {})", "({} << {})"},
    {Op::kShr, "({} >> {})", "({} >> {})"},
    {Op::kEq, "U64_OF({} == {})", "(({} == {}) as u64)"},
    {Op::kLt, "U64_OF(I64_OF({}) < I64_OF({}))", "((({} as i64) < ({} as i64)) as u64)"},
    {Op::kIf, "({} != 0 ? {} : {})", "(if {} != 0 {{ {} }} else {{ {} }})"},
});

/// With no suffix, for the right of an operator, where the left gives it a type.
std::string digits_of(std::uint64_t value) {
  constexpr std::uint64_t kLargestDecimal = 64;
  return value <= kLargestDecimal ? std::to_string(value) : fmt::format("{:#x}", value);
}

/// The statements of one case.
struct CaseCode {
  std::vector<std::string> locals;
  std::string result;
};

/// A part that is used twice gets a local.
class CaseWriter {
 public:
  CaseWriter(const meanings::Formulas& formulas, const CodeStyle& style)
      : formulas_(formulas), style_(style), is_rust_(style.language == Language::kRust) {}

  CaseCode write(Formula root) && {
    count_uses(root);
    std::string result = expression(root);
    return {std::move(locals_), std::move(result)};
  }

 private:
  void count_uses(Formula formula) {
    if (++uses_[formula] > 1) return;
    for (const Formula input : formulas_[formula].inputs()) count_uses(input);
  }

  std::string literal(std::uint64_t value) const {
    return digits_of(value) + (is_rust_ ? "u64" : "ull");
  }

  std::string expression(Formula formula) {
    const FormulaNode& node = formulas_[formula];
    if (node.op == Op::kConstant) return literal(node.constant);
    if (node.op == Op::kArgument) return "value";
    if (const auto known = names_.find(formula); known != names_.end()) return known->second;
    std::string text = spell(node);
    if (uses_[formula] == 1) return text;
    const std::string& name = names_[formula] = fmt::format("t{}", locals_.size());
    locals_.push_back(fmt::format("{} {} = {};", is_rust_ ? "let" : "const U64", name, text));
    return name;
  }

  std::string spell(const FormulaNode& node) {
    if (node.op == Op::kWordBits) return word_bits(node);
    if (node.op == Op::kLookup || node.op == Op::kIndexOf) return table_use(node);
    std::array<std::string, 3> inputs;
    std::ranges::transform(node.inputs(), inputs.begin(),
                           [&](Formula it) { return expression(it); });
    const std::optional<std::int64_t> right = formulas_.constant_of(node.operands[1]);
    if (right >= 0 && right <= INT32_MAX && node.op != Op::kIf)
      inputs[1] = digits_of(right.value_or(0));
    if (node.op != Op::kSext) return apply(node.op, inputs);
    const std::uint64_t sign = std::uint64_t{1} << (formulas_[node.operands[1]].constant - 1);
    const bool has_more_bits = formulas_[node.operands[0]].ones >= 2 * sign;
    const std::string low =
        has_more_bits ? apply(Op::kAnd, {inputs[0], digits_of(2 * sign - 1)}) : inputs[0];
    return apply(Op::kSub, {apply(Op::kXor, {low, digits_of(sign)}), digits_of(sign)});
  }

  std::string apply(Op op, const std::array<std::string, 3>& inputs) const {
    const OperatorText& text = *std::ranges::find(kOperatorTexts, op, &OperatorText::op);
    return fmt::format(fmt::runtime(is_rust_ ? text.in_rust : text.in_c), inputs[0], inputs[1],
                       inputs[2]);
  }

  std::string word_bits(const FormulaNode& node) const {
    const std::int64_t lsb = formulas_[node.operands[0]].constant;
    std::string limb = "word";
    if (style_.is_wide) limb = fmt::format("word{}[{}]", is_rust_ ? "" : ".limbs", lsb / 64);
    if (lsb % 64 != 0) limb = fmt::format("({} >> {})", limb, lsb % 64);
    return apply(Op::kAnd, {limb, digits_of(node.ones)});
  }

  /// A table of at most 64 truths is the bits of one number.
  std::string table_use(const FormulaNode& node) {
    const meanings::FormulaTable& table = formulas_.table_of(node);
    const std::string input = expression(node.operands[0]);
    std::vector<std::string> entries;
    std::uint64_t truths = 0;
    // A search must not stop at a missing entry, and no table of registers' numbers holds this.
    const std::int64_t missing = node.op == Op::kIndexOf ? -1 : 0;
    for (const std::optional<std::int64_t>& entry : table) {
      if (entry == 1) truths |= std::uint64_t{1} << entries.size() % 64;
      entries.push_back(fmt::format("{}{}", static_cast<std::uint64_t>(entry.value_or(missing)),
                                    is_rust_ ? "" : "u"));
    }
    if (node.op == Op::kLookup && node.ones == 1 && table.size() <= 64) {
      return apply(Op::kAnd, {apply(Op::kShr, {literal(truths), input}), "1"});
    }
    const std::string name = fmt::format("table{}", locals_.size());
    locals_.push_back(
        is_rust_ ? fmt::format("let {}: &[u64] = &[{}];", name, fmt::join(entries, ", "))
                 : fmt::format("const U64 {}[] = {{{}}};", name, fmt::join(entries, ", ")));
    if (node.op == Op::kLookup)
      return fmt::format("{}[{}{}]", name, input, is_rust_ ? " as usize" : "");
    return is_rust_ ? fmt::format("index_of({}, {})", name, input)
                    : fmt::format("@index_of({}, {}, {})", name, table.size(), input);
  }

  const meanings::Formulas& formulas_;
  const CodeStyle& style_;
  bool is_rust_;
  std::vector<std::string> locals_;
  std::map<Formula, unsigned> uses_;
  std::map<Formula, std::string> names_;
};

struct MeaningFunction {
  std::string_view name;
  Formula PlannedMeaning::* formula;
  bool takes_value;
  /// That of a raw field, which needs no case, and its text.
  Formula usual;
  std::string_view otherwise;
};

constexpr auto kMeaningFunctions = std::to_array<MeaningFunction>({
    {"value_in", &PlannedMeaning::value, false, Formula::kZero, "0"},
    {"is_valid_in", &PlannedMeaning::is_valid, false, Formula::kOne, "1"},
    {"bits_for", &PlannedMeaning::bits_for_argument, true, Formula::kArgument, "value"},
});

/// Meanings with one formula share a case.
std::string cases_of(const EncodingsPlan& plan, const CodeStyle& style,
                     const MeaningFunction& function) {
  std::vector<Formula> order;
  std::map<Formula, std::vector<std::size_t>> numbers;
  for (std::size_t i = 0; i < plan.field_meanings.size(); ++i) {
    const Formula formula = plan.field_meanings[i].*function.formula;
    if (formula == function.usual) continue;
    if (!numbers.contains(formula)) order.push_back(formula);
    numbers[formula].push_back(i + 1);
  }
  const bool is_rust = style.language == Language::kRust;
  const std::string indent(is_rust ? 8 : 4, ' ');
  std::string text;
  for (const Formula formula : order) {
    const CaseCode code = CaseWriter(plan.formulas, style).write(formula);
    text += indent + (is_rust ? fmt::format("{} =>", fmt::join(numbers[formula], " | "))
                              : fmt::format("case {}:", fmt::join(numbers[formula], ": case ")));
    const std::string last = is_rust ? code.result : fmt::format("return {};", code.result);
    if (code.locals.empty()) {
      text += fmt::format(" {}{}\n", last, is_rust ? "," : "");
      continue;
    }
    const std::string next_line = "\n" + indent + indent.substr(indent.size() / 2);
    text += fmt::format(" {{{0}{1}{0}{2}\n{3}}}\n", next_line, fmt::join(code.locals, next_line),
                        last, indent);
  }
  return text;
}

bool uses(const meanings::Formulas& formulas, Formula formula, Op op) {
  return formulas[formula].op == op ||
         std::ranges::any_of(formulas[formula].inputs(),
                             [&](Formula it) { return uses(formulas, it, op); });
}

bool is_used(const EncodingsPlan& plan, Op op) {
  return std::ranges::any_of(plan.field_meanings, [&](const PlannedMeaning& meaning) {
    return std::ranges::any_of(kMeaningFunctions, [&](const MeaningFunction& it) {
      return uses(plan.formulas, meaning.*it.formula, op);
    });
  });
}

constexpr std::string_view kFunctionInC = R"(
FUNCTION U64 @{name}(unsigned meaning, {word} word{value}) {{
  (void)word;
  switch (meaning) {{
{cases}    default: return {otherwise};
  }}
}}
)";

constexpr std::string_view kFunctionInRust = R"(
pub const fn {name}(meaning: usize, word: {word}{value}) -> u64 {{
    match meaning {{
{cases}        _ => {otherwise},
    }}
}}
)";

}  // namespace

void write_meaning_functions(CodeWriter& out, const EncodingsPlan& plan, const CodeStyle& style) {
  const bool is_rust = style.language == Language::kRust;
  const std::string_view narrow = is_rust ? "u64" : "U64";
  std::string text;
  for (const MeaningFunction& function : kMeaningFunctions) {
    const std::string_view value = is_rust ? ", value: u64" : ", U64 value";
    text += fmt::format(fmt::runtime(is_rust ? kFunctionInRust : kFunctionInC),
                        fmt::arg("name", function.name),
                        fmt::arg("word", style.is_wide ? "@Word" : narrow),
                        fmt::arg("value", function.takes_value ? value : ""),
                        fmt::arg("cases", cases_of(plan, style, function)),
                        fmt::arg("otherwise", function.otherwise));
  }
  for (const Helper& helper : kHelpers) {
    if (is_used(plan, helper.op)) text.insert(0, is_rust ? helper.in_rust : helper.in_c);
  }
  text.pop_back();
  const bool is_cpp = style.language == Language::kCpp;
  out.lines(absl::StrReplaceAll(text, {{"@", std::string(style.prefix)},
                                       {"FUNCTION", is_cpp ? "constexpr" : "static inline"},
                                       {"U64_OF", is_cpp ? "std::uint64_t" : "(uint64_t)"},
                                       {"I64_OF", is_cpp ? "std::int64_t" : "(int64_t)"},
                                       {"U64", is_cpp ? "std::uint64_t" : "uint64_t"}}));
}

}  // namespace tablewright
