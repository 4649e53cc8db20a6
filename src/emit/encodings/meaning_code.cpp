#include "emit/encodings/meaning_code.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/code_writer.h"

namespace tablewright {
namespace {

using meanings::Formula;
using meanings::Op;

// The texts here are for `in_style`.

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
    const FormulaCode code = FormulaWriter(plan.formulas, style).value(formula, "value");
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
  out.lines(in_style(text, style));
}

}  // namespace tablewright
