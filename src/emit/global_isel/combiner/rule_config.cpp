// Each combiner pass has two hidden options, `-NAME-disable-rule` and `-NAME-only-enable-rule`.
// They append to one list of changes, in which `!` turns rules back on, and the pass replays that
// list.
#include "base/code_writer.h"
#include "base/text.h"
#include "emit/cpp/literals.h"
#include "emit/cpp/switches.h"
#include "emit/global_isel/combiner/print.h"
#include "records/record.h"

namespace tablewright::combines {
namespace {

constexpr std::string_view kClass = R"(struct {config} {{
  SparseBitVector<> DisabledRules;

  bool isRuleEnabled(unsigned RuleID) const;
  bool parseCommandLineOption();
  bool setRuleEnabled(StringRef RuleIdentifier);
  bool setRuleDisabled(StringRef RuleIdentifier);
}};

)";

constexpr std::string_view kRanges = R"(
// The numbers that "*", "rule" or "first-last" stands for, from the first to one past the last.
static std::optional<std::pair<uint64_t, uint64_t>>
getRuleRangeForIdentifier(StringRef RuleIdentifier) {{
  constexpr uint64_t RuleCount = {count};
  if (RuleIdentifier == "*")
    return std::make_pair(uint64_t(0), RuleCount);
  const auto [From, To] = RuleIdentifier.split('-');
  const std::optional<uint64_t> Low = getRuleIdxForIdentifier(From);
  const std::optional<uint64_t> High = To.empty() ? Low : getRuleIdxForIdentifier(To);
  if (Low && High && *Low <= *High)
    return std::make_pair(*Low, *High < RuleCount ? *High + 1 : RuleCount);
  return std::nullopt;
}}
)";

constexpr std::string_view kSetter = R"(
bool {config}::setRule{state}(StringRef RuleIdentifier) {{
  const auto Rules = getRuleRangeForIdentifier(RuleIdentifier);
  if (Rules)
    for (uint64_t Rule = Rules->first; Rule < Rules->second; ++Rule)
      DisabledRules.{change}(Rule);
  return Rules.has_value();
}}
)";

constexpr std::string_view kOptions = R"(
static std::vector<std::string> {pass}Option;
static cl::list<std::string> {pass}DisableOption(
    "{flag}-disable-rule",
    cl::desc("Disable one or more combiner rules temporarily in the {quoted} pass"),
    cl::CommaSeparated, cl::Hidden, cl::cat(GICombinerOptionCategory),
    cl::callback([](const std::string &Str) {{ {pass}Option.push_back(Str); }}));
static cl::list<std::string> {pass}OnlyEnableOption(
    "{flag}-only-enable-rule",
    cl::desc("Disable all rules in the {quoted} pass then re-enable the specified ones"),
    cl::Hidden, cl::cat(GICombinerOptionCategory),
    cl::callback([](const std::string &CommaSeparatedArg) {{
      StringRef Str = CommaSeparatedArg;
      {pass}Option.push_back("*");
      do {{
        auto X = Str.split(",");
        {pass}Option.push_back(("!" + X.first).str());
        Str = X.second;
      }} while (!Str.empty());
    }}));

bool {config}::isRuleEnabled(unsigned RuleID) const {{
  return !DisabledRules.test(RuleID);
}}

// Replays the options in order, and stops at the first that names no rules.
bool {config}::parseCommandLineOption() {{
  for (const StringRef Change : {pass}Option) {{
    const bool IsUnderstood =
        Change.starts_with("!") ? setRuleEnabled(Change.drop_front()) : setRuleDisabled(Change);
    if (!IsUnderstood)
      return false;
  }}
  return true;
}}
)";

void print_lookup(const Combiner& combiner, CodeWriter& out) {
  std::vector<StringCase> cases;
  cases.reserve(combiner.rules.size());
  for (const Record* rule : combiner.rules) {
    cases.push_back({std::string(rule->name()), fmt::format("return {};", cases.size())});
  }
  out.comment("A rule goes by its number, and in a build with assertions also by its name.");
  out.open("static std::optional<uint64_t> getRuleIdxForIdentifier(StringRef RuleIdentifier)");
  out.line("uint64_t I;");
  out.line("bool Parsed = !RuleIdentifier.getAsInteger(0, I);");
  out.line("if (Parsed) return I;");
  out.directive("#ifndef NDEBUG");
  write_string_switch(out, "RuleIdentifier", std::move(cases));
  out.directive("#endif");
  out.line("return std::nullopt;");
  out.close();
}

std::string escaped(std::string_view text) {
  std::string result;
  append_escaped(result, text);
  return result;
}

}  // namespace

void print_rule_config(const Combiner& combiner, CodeWriter& out) {
  const std::string_view pass = combiner.record->name();
  const std::string config = fmt::format("{}RuleConfig", combiner.class_name);
  out.raw(fmt::format(kClass, fmt::arg("config", config)));
  print_lookup(combiner, out);
  out.raw(fmt::format(kRanges, fmt::arg("count", combiner.rules.size())));
  out.raw(fmt::format(kSetter, fmt::arg("config", config), fmt::arg("state", "Enabled"),
                      fmt::arg("change", "reset")));
  out.raw(fmt::format(kSetter, fmt::arg("config", config), fmt::arg("state", "Disabled"),
                      fmt::arg("change", "set")));
  out.raw(fmt::format(kOptions, fmt::arg("config", config), fmt::arg("pass", pass),
                      fmt::arg("quoted", escaped(pass)),
                      fmt::arg("flag", escaped(lower_case(pass)))));
}

}  // namespace tablewright::combines
