// -gen-global-isel-combiner: the match table and the C++ code of a pass that rewrites generic
// machine instructions.
#include <absl/strings/str_split.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <string>
#include <string_view>

#include "base/code_writer.h"
#include "base/text.h"
#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/cpp/switches.h"
#include "emit/global_isel/combiner/lowering.h"
#include "emit/global_isel/table/executor.h"
#include "emit/global_isel/table/match_table.h"
#include "emit/global_isel/table/rule_set.h"
#include "model/combines/pattern_reader.h"
#include "model/combines/rule.h"
#include "model/instructions/instruction.h"
#include "model/target.h"
#include "records/record.h"
#include "records/record_set.h"

namespace tablewright {
namespace combines {
namespace {

constexpr Flag kCombiners{.name = "combiners",
                          .help = "The GICombiner records to generate, separated by commas"};
constexpr Flag kLabelPredicates{
    .name = "gicombiner-debug-cxxpreds",
    .help = "Say above each C++ predicate which alternatives it belongs to",
    .kind = Flag::kSwitch};
constexpr Flag kShowInference{
    .name = "gicombiner-debug-typeinfer",
    .help = "Say on standard error which types are inferred, and from what",
    .kind = Flag::kSwitch};
constexpr Flag kShowRules{.name = "gicombiner-stop-after-parse",
                          .help = "Print the rules as they were understood, and generate nothing",
                          .kind = Flag::kSwitch};

// Each combiner pass has two hidden options, `-NAME-disable-rule` and `-NAME-only-enable-rule`.
// They append to one list of changes, in which `!` turns rules back on, and the pass replays that
// list.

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

/// The class and the command-line options that turn rules on and off.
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

// The methods that a combiner adds to those of every executor.

/// One that follows `invalid`, with an enumerator for each number below `count`.
void print_enumeration(std::size_t count, std::string (*enumerator)(unsigned),
                       std::string_view invalid, CodeWriter& out) {
  if (count == 0) return;
  out.open("enum");
  out.line("{} = {} + 1,", enumerator(0), invalid);
  for (unsigned number = 1; number < count; ++number) out.line("{},", enumerator(number));
  out.close("};\n");
}

std::string switch_method(const Combiner& combiner) {
  CodeWriter out;
  print_enumeration(combiner.rules.size(), switch_enumerator, "GICXXPred_Invalid", out);
  out.open("bool {}::testSimplePredicate(unsigned Predicate) const", combiner.class_name);
  out.line("return RuleConfig.isRuleEnabled(Predicate - GICXXPred_Invalid - 1);");
  out.close();
  return out.take();
}

/// The pass asks whether any rule could match before it runs the table.
constexpr Releases kFiltersOpcodes = after(kLlvm22);

std::string opcode_filter(const Combiner& combiner, const gisel::RuleSet& rules) {
  CodeWriter out;
  out.open("bool {}::canMatchOpcode(unsigned Opc) const", combiner.class_name);
  if (rules.all().empty()) {
    out.lines("(void)Opc;\nreturn false;");
  } else {
    out.open("switch (Opc)");
    std::set<const Instruction*> seen;
    for (const gisel::Rule* rule : gisel::by_priority(rules.all(), rules.target.release())) {
      const Instruction* opcode = rule->shape->opcode;
      if (seen.insert(opcode).second) out.line("case {}:", opcode->qualified_name());
    }
    out.lines("  return true;\ndefault:\n  return false;");
    out.close();
  }
  out.close("}\n");
  return out.take();
}

/// How the method that runs the table starts, and where it finds the target's descriptions.
struct EntrySpelling {
  std::string_view prologue;
  std::string_view descriptions;
};

constexpr ByRelease<EntrySpelling> kEntry{
    {kLlvm22,
     {"const TargetSubtargetInfo &ST = MF.getSubtarget();\n"
      "const PredicateBitset AvailableFeatures = getAvailableFeatures();\n"
      "B.setInstrAndDebugLoc(I);",
      "*ST.getInstrInfo(), MRI, *MRI.getTargetRegisterInfo(), *ST.getRegBankInfo()"}},
    {kNewestLlvm,
     {"const PredicateBitset AvailableFeatures = getAvailableFeatures();",
      "Helper.getTII(), MRI, Helper.getTRI(), Helper.getRBI()"}}};

std::string entry_method(const Combiner& combiner, Release release) {
  CodeWriter out;
  out.open("bool {}::{}(MachineInstr &I) const", combiner.class_name, combiner.method_name);
  out.lines(kEntry[release].prologue);
  out.lines(fmt::format(R"(State.MIs.clear();
State.MIs.push_back(&I);
if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(),
                      {},
                      AvailableFeatures, nullptr)) {{
  return true;
}}
return false;)",
                        kEntry[release].descriptions));
  out.close();
  return out.take();
}

std::string action_method(const Combiner& combiner, const std::vector<std::string>& actions) {
  CodeWriter out;
  print_enumeration(actions.size(), action_enumerator, "GICXXCustomAction_Invalid", out);
  out.open(
      "bool {}::runCustomAction(unsigned ApplyID, const MatcherState &State, NewMIVector &OutMIs) "
      "const",
      combiner.class_name);
  out.line("Helper.getBuilder().setInstrAndDebugLoc(*State.MIs[0]);");
  if (!actions.empty()) {
    out.open("switch (ApplyID)");
    for (unsigned number = 0; const std::string& code : actions) {
      out.open("case {}:", action_enumerator(number++));
      out.lines(code);
      out.line("return true;");
      out.close();
    }
    out.close();
  }
  out.line(R"(llvm_unreachable("the table names a combine that does not exist");)");
  out.close();
  return out.take();
}

/// The whole file.
std::string combiner_file(const Combiner& combiner, std::string_view target_name,
                          const Lowering& lowering, const gisel::MatchTable& table) {
  const Release release = lowering.table.target.release();
  gisel::Executor executor;
  executor.release = release;
  executor.class_name = combiner.class_name;
  executor.target_name = target_name;
  for (unsigned number = 0; const std::string& code : lowering.predicates.values()) {
    executor.instruction_predicates.cases.push_back({code_name(number++), code});
  }
  executor.simple_predicate_method = switch_method(combiner);
  if (kFiltersOpcodes.has(release)) executor.entry_method = opcode_filter(combiner, lowering.table);
  executor.entry_method += entry_method(combiner, release);
  executor.custom_action_method = action_method(combiner, lowering.actions.values());

  CodeWriter head;
  write_banner(head, fmt::format("The combine rules of {}", combiner.record->name()));
  {
    const Section section(head, "GET_GICOMBINER_DEPS", Section::Undef::kNever);
    head.directive(R"(#include "llvm/ADT/SparseBitVector.h")");
    const Namespace llvm(head, "llvm");
    head.line("extern cl::OptionCategory GICombinerOptionCategory;");
  }
  {
    const Section section(head, "GET_GICOMBINER_TYPES", Section::Undef::kNever);
    print_rule_config(combiner, head);
  }
  gisel::print_bitset_type(lowering.table, "GET_GICOMBINER_TYPES", head);
  if (kFiltersOpcodes.has(release)) {
    const Section section(head, "GET_GICOMBINER_CLASS_MEMBERS", Section::Undef::kNever);
    head.line("bool canMatchOpcode(unsigned Opc) const override;");
  }
  gisel::print_feature_members(executor, "GET_GICOMBINER_CLASS_MEMBERS", head);
  gisel::print_state_members(executor, "GET_GICOMBINER_CLASS_MEMBERS", head);

  CodeWriter tail;
  gisel::print_feature_initialisers("GET_GICOMBINER_CONSTRUCTOR_INITS", tail);
  gisel::print_state_initialisers(lowering.table, "GET_GICOMBINER_CONSTRUCTOR_INITS", tail);
  return gisel::executor_file(head.take(), executor, table, "GET_GICOMBINER_IMPL", tail.take());
}

// Rules as they were understood, for their authors. Patterns are written as in a .td file, with
// every type that is known.

void dump_list(std::string_view title, const PatternList& list,
               std::span<const Pattern* const> marked, std::string_view mark, CodeWriter& out) {
  out.line(title);
  out.indent();
  for (const Pattern& pattern : list.all()) {
    out.line("{}{}", pattern.text(), std::ranges::count(marked, &pattern) > 0 ? mark : "");
  }
  out.outdent();
}

void dump_fragment(const Fragment& fragment, CodeWriter& out) {
  constexpr std::array kKindNames{"root", "gi_mo", "gi_imm"};
  std::vector<std::string> parameters;
  parameters.reserve(fragment.parameters.size());
  for (const auto& [name, kind] : fragment.parameters) {
    parameters.push_back(fmt::format("{}:${}", kKindNames[static_cast<std::size_t>(kind)], name));
  }
  const auto inputs = parameters.begin() + fragment.output_count;
  out.line("fragment {}: [{}] from [{}]", fragment.record->name(),
           fmt::join(parameters.begin(), inputs, ", "), fmt::join(inputs, parameters.end(), ", "));
  out.indent();
  for (unsigned number = 0; const PatternList& alternative : fragment.alternatives) {
    dump_list(fmt::format("alternative {}", number++), alternative, {}, {}, out);
  }
  out.outdent();
}

/// For `-gicombiner-stop-after-parse`: the rule as it was understood.
void dump_rule(const CombineRule& rule, unsigned number, CodeWriter& out) {
  out.line("rule {}: {}", number, rule.record->name());
  out.indent();
  for (const Record* predicate : rule.predicates) out.line("requires {}", predicate->name());
  for (const auto& [name, type] : rule.data) out.line("data ${}: {}", name, type);
  dump_list("match", rule.match, {&rule.root, 1}, "  // the root", out);
  dump_list("apply", rule.apply, rule.replacements, "  // replaces the root", out);
  std::set<const Fragment*> shown{nullptr};
  for (const Pattern& pattern : rule.match.all()) {
    if (shown.insert(pattern.fragment).second) dump_fragment(*pattern.fragment, out);
  }
  if (rule.permutations.size() > 1) out.line("{} permutations", rule.permutations.size());
  out.outdent();
  out.line();
}

/// For `-gicombiner-debug-typeinfer`. Nothing for a rule that builds no instruction.
void dump_inference(const CombineRule& rule, CodeWriter& out) {
  const auto builds = [](const Pattern& it) { return it.instruction != nullptr; };
  if (std::ranges::none_of(rule.apply.all(), builds)) return;
  out.line("types in {}", rule.record->name());
  out.indent();
  for (const TypeGroup& group : rule.type_groups) {
    if (group.size() > 1) out.line("alike: ${}", fmt::join(group, ", $"));
  }
  for (const Pattern& pattern : rule.apply.all()) {
    out.line(pattern.text());
    for (std::size_t i = 0; i < pattern.operands.size(); ++i) {
      const PatternOperand& operand = pattern.operands[i];
      if (operand.has_inferred_type) {
        out.line("  operand {} gets the type of ${}", i, operand.type.source);
      } else if (operand.value && !operand.type.is_known()) {
        out.line("  operand {} has no type, so it is a plain immediate and no register", i);
      }
    }
  }
  out.outdent();
}

std::vector<const Record*> chosen_combiners(const Job& job) {
  std::vector<const Record*> chosen;
  for (const std::string& list : job.flags.all(kCombiners)) {
    for (const std::string& name : std::vector<std::string>(absl::StrSplit(list, ','))) {
      if (chosen.emplace_back(job.records.find_record(name)) != nullptr) continue;
      fail(job.records.start(), "unknown-combiner", "-combiners names '{}', which is no record{}",
           name, combiner_hint(job.records));
    }
  }
  if (chosen.empty()) {
    fail(job.records.start(), "unknown-combiner", "choose what to generate with -combiners=NAME{}",
         combiner_hint(job.records));
  }
  return chosen;
}

Output generate(const Job& job) {
  const std::string_view target_name = job.target.part<TargetDefinition>().name;
  const bool shows_rules = job.flags.is_on(kShowRules);
  PatternReader reader(job.target, job.diagnostics);
  CodeWriter out;
  CodeWriter remarks;
  for (const Record* record : chosen_combiners(job)) {
    const Combiner combiner(*record, job.diagnostics);
    gisel::RuleSet table(job.target, {.extended_types = job.flags.is_on(gisel::kExtendedTypes)});
    Lowering lowering{table, job.diagnostics, job.flags.is_on(kLabelPredicates)};
    for (unsigned number = 0; number < combiner.rules.size(); ++number) {
      job.diagnostics.attempt([&] {
        const CombineRule rule(*combiner.rules[number], reader, job.diagnostics);
        if (job.flags.is_on(kShowInference)) dump_inference(rule, remarks);
        shows_rules ? dump_rule(rule, number, out) : lower_rule(rule, number, lowering);
      });
    }
    if (shows_rules || job.diagnostics.has_errors()) continue;
    constexpr auto kNumbers = &FieldWidths::table_enumerators;
    table.fit(kNumbers, combiner.rules.size(), "number of combine rules");
    table.fit(kNumbers, lowering.predicates.values().size(), "number of C++ predicates");
    table.fit(kNumbers, lowering.actions.values().size(), "number of C++ actions");
    // C++ has no empty array of types.
    if (table.types().empty()) table.use_type(gisel::LowLevelType::scalar(1));
    out.raw(combiner_file(combiner, target_name, lowering, gisel::MatchTable(table)));
  }
  return {.text = out.take(), .remarks = remarks.take()};
}

}  // namespace
}  // namespace combines

extern const Action kGenGlobalIselCombiner{
    .name = "gen-global-isel-combiner",
    .help = "A GlobalISel pass made of combine rules",
    .run = combines::generate,
    .flags = {&combines::kCombiners, &combines::kLabelPredicates, &combines::kShowInference,
              &combines::kShowRules, &gisel::kExtendedTypes}};

}  // namespace tablewright
