// -gen-global-isel: the members of a target's `InstructionSelector` that come from its patterns.
#include "command/action.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "base/code_writer.h"
#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/sort_distinct.h"
#include "base/system/files.h"
#include "emit/cpp/frames.h"
#include "emit/global_isel/selector/importer.h"
#include "emit/global_isel/table/executor.h"
#include "emit/global_isel/table/match_table.h"
#include "emit/global_isel/table/rule_set.h"
#include "model/global_isel/counterparts.h"
#include "model/target.h"

namespace tablewright {
namespace selector {
namespace {

constexpr Flag kCoverageFile{
    .name = "gisel-coverage-file",
    .help = "Warn of each rule that this file of coverage data does not list",
    .kind = Flag::kFile};
constexpr Flag kInstrument{.name = "instrument-gisel-coverage",
                           .help = "Make each rule record that it was used",
                           .kind = Flag::kSwitch};
constexpr Flag kOptimize{.name = "optimize-match-table",
                         .help = "Share checks between rules, and turn them into switches",
                         .kind = Flag::kSwitch,
                         .default_value = "true"};
constexpr Flag kWarnOnSkipped{.name = "warn-on-skipped-patterns",
                              .help = "Say why each pattern that gives no rule was skipped",
                              .kind = Flag::kSwitch};

/// The file in which a compiler built with `-instrument-gisel-coverage` notes the rules that it has
/// used. It is a series of runs, each a target's name, a zero byte, and rule numbers of 64 bits in
/// the host's byte order, up to one that is all ones.
std::optional<std::vector<std::uint64_t>> parse_coverage(std::string_view bytes,
                                                         std::string_view target) {
  std::vector<std::uint64_t> rules;
  while (!bytes.empty()) {
    const std::size_t name_size = bytes.find('\0');
    if (name_size >= bytes.size() - 1) return std::nullopt;
    const bool is_wanted = bytes.substr(0, name_size) == target;
    bytes.remove_prefix(name_size + 1);
    while (!bytes.empty()) {
      std::uint64_t rule = 0;
      if (bytes.size() < sizeof rule) return std::nullopt;
      std::memcpy(&rule, bytes.data(), sizeof rule);
      bytes.remove_prefix(sizeof rule);
      if (rule == UINT64_MAX) break;
      if (is_wanted) rules.push_back(rule);
    }
  }
  sort_distinct(rules);
  return rules;
}

/// The numbers that the file lists for the target, ascending. Nothing, and a warning, if it cannot
/// be read or is malformed.
std::optional<std::vector<std::uint64_t>> read_coverage(const std::string& path,
                                                        std::string_view target,
                                                        Diagnostics& diagnostics) {
  std::string problem = "it ends in the middle of a name or a number";
  try {
    if (auto rules = parse_coverage(read_file(path, limits::kFileBytes), target)) return rules;
  } catch (const std::system_error& error) {
    problem = error.code().message();
  }
  diagnostics.report(warning(Location::kNowhere, "coverage-file",
                             "the coverage file '{}' is ignored: {}", path, problem));
  return std::nullopt;
}

void import_all(const Job& job, const Patterns& patterns, gisel::RuleSet& rules) {
  std::optional<std::vector<std::uint64_t>> covered;
  if (const std::string path(job.flags.text(kCoverageFile)); !path.empty()) {
    covered = read_coverage(path, job.target.part<TargetDefinition>().name, job.diagnostics);
  }
  const bool explains_skips = job.flags.is_on(kWarnOnSkipped);
  Importer importer(patterns, rules);
  // The forms of one pattern mostly share their fate, which is told once.
  std::set<std::tuple<const Record*, Skip::Cause, std::string_view>> explained;
  std::unordered_set<const Record*> faulty;
  for (const Pattern& pattern : patterns.all()) {
    const Record& record = *pattern.record;
    if (faulty.contains(&record)) continue;
    const bool is_sound = job.diagnostics.attempt([&] {
      const auto [skip, number] = importer.import(pattern);
      if (skip && explains_skips && !skip->is_expected()) {
        if (!explained.emplace(&record, skip->cause, skip->subject).second) return;
        job.diagnostics.report(record.with_expansions(warning(record.where, "skipped-pattern",
                                                              "GlobalISel skips this pattern: {}",
                                                              skip->explanation())));
      } else if (!skip && covered && !std::ranges::binary_search(*covered, number)) {
        job.diagnostics.report(
            record.with_expansions(warning(record.where, "uncovered-pattern",
                                           "no test has used rule {}, from this pattern", number)));
      }
    });
    if (!is_sound) faulty.insert(&record);
    if (job.diagnostics.is_full()) return;
  }
}

/// All fragments' C++ is there, whether or not a rule calls it.
void add_predicates(const Patterns& patterns, gisel::Executor& executor) {
  executor.instruction_predicates.preamble =
      "const MachineFunction &MF = *MI.getParent()->getParent();\n"
      "const MachineRegisterInfo &MRI = MF.getRegInfo();\n"
      "const auto &Operands = State.RecordedOperands;\n"
      "(void)Operands;\n"
      "(void)MRI;\n";
  executor.operand_predicates.preamble =
      "const auto &Operands = State.RecordedOperands;\n"
      "Register Reg = MO.getReg();\n"
      "(void)Operands;\n"
      "(void)Reg;\n";
  // By `NodePredicate::Immediate`.
  const std::array on_immediates{&executor.i64_predicates, &executor.apint_predicates,
                                 &executor.apfloat_predicates};
  for (const NodePredicate& it : patterns.node_predicates()) {
    const auto add = [&](gisel::PredicateFunction& function, std::string_view code) {
      if (!code.empty()) function.cases.push_back({std::string(it.name), std::string(code)});
    };
    add(executor.instruction_predicates, it.global_isel_code);
    add(executor.operand_predicates, it.global_isel_leaf_code.value_or(""));
    add(*on_immediates[static_cast<std::size_t>(it.immediate)], it.immediate_code);
  }
}

void add_methods(gisel::Executor& executor) {
  executor.simple_predicate_method = fmt::format(
      R"(bool {}::testSimplePredicate(unsigned) const {{
  llvm_unreachable("only a combiner's rules have simple predicates");
  return false;
}}
)",
      executor.class_name);
  executor.entry_method = fmt::format(
      R"(bool {}::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {{
  const PredicateBitset AvailableFeatures = getAvailableFeatures();
  MachineIRBuilder B(I);
  State.MIs.clear();
  State.MIs.push_back(&I);
  if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), TII, MF->getRegInfo(), TRI,
                        RBI, AvailableFeatures, &CoverageInfo)) {{
    return true;
  }}
  return false;
}}
)",
      executor.class_name);
  executor.custom_action_method = fmt::format(
      R"(bool {}::runCustomAction(unsigned, const MatcherState &, NewMIVector &) const {{
  llvm_unreachable("only a combiner's rules have custom actions");
}}
)",
      executor.class_name);
}

gisel::Executor plan_executor(const Target& target, const Patterns& patterns) {
  gisel::Executor executor;
  executor.release = target.release();
  executor.target_name = target.part<TargetDefinition>().name;
  executor.class_name = fmt::format("{}InstructionSelector", executor.target_name);
  const Counterparts& counterparts = target.part<Counterparts>();
  for (const OperandMatcher& it : counterparts.matchers()) {
    executor.complex_matchers.push_back({it.name, it.function});
  }
  for (const std::string_view it : counterparts.renderers())
    executor.custom_renderers.push_back({it, it});
  add_predicates(patterns, executor);
  add_methods(executor);
  return executor;
}

void check_callbacks(const gisel::Executor& executor, const gisel::RuleSet& rules) {
  constexpr auto kNumbers = &FieldWidths::table_enumerators;
  rules.fit(kNumbers, executor.complex_matchers.size(), "number of complex matchers");
  rules.fit(kNumbers, executor.custom_renderers.size(), "number of custom renderers");
  for (const gisel::PredicateFunction* function :
       {&executor.instruction_predicates, &executor.operand_predicates, &executor.i64_predicates,
        &executor.apint_predicates, &executor.apfloat_predicates}) {
    rules.fit(kNumbers, function->cases.size(), "number of C++ predicates");
  }
}

std::string print(const gisel::Executor& executor, const gisel::MatchTable& table) {
  CodeWriter head;
  write_banner(head, fmt::format("GlobalISel's instruction selector for {}", executor.target_name));
  print_bitset_type(table.rules(), "GET_GLOBALISEL_PREDICATE_BITSET", head);
  print_state_members(executor, "GET_GLOBALISEL_TEMPORARIES_DECL", head);
  print_state_initialisers(table.rules(), "GET_GLOBALISEL_TEMPORARIES_INIT", head);
  CodeWriter tail;
  print_feature_members(executor, "GET_GLOBALISEL_PREDICATES_DECL", tail);
  gisel::print_feature_initialisers("GET_GLOBALISEL_PREDICATES_INIT", tail);
  return executor_file(head.take(), executor, table, "GET_GLOBALISEL_IMPL", tail.take());
}

Output generate(const Job& job) {
  const Patterns& patterns = job.target.part<Patterns>();
  gisel::RuleSet rules(job.target, {.optimize = job.flags.is_on(kOptimize),
                                    .coverage = job.flags.is_on(kInstrument),
                                    .extended_types = job.flags.is_on(gisel::kExtendedTypes)});
  import_all(job, patterns, rules);
  if (job.diagnostics.has_errors()) return {};
  const gisel::Executor executor = plan_executor(job.target, patterns);
  check_callbacks(executor, rules);
  return {print(executor, gisel::MatchTable(rules))};
}

void count(const MaybeSkip& skip, Uptake& uptake) {
  if (!skip) {
    ++uptake.taken;
    return;
  }
  std::string reason = skip->explanation();
  const auto known = std::ranges::find(uptake.skipped, reason, &Uptake::Skip::reason);
  if (known != uptake.skipped.end()) {
    ++known->forms;
  } else {
    uptake.skipped.push_back({skip->code(), std::move(reason), 1});
  }
}

std::vector<std::optional<Uptake>> analyse(const Job& job, std::span<const Record* const> records) {
  const Patterns patterns(job.target, records, job.diagnostics);
  gisel::RuleSet rules(job.target, {});
  Importer importer(patterns, rules);
  std::unordered_map<const Record*, std::optional<Uptake>> by_record;
  for (const Record* record : records) by_record[record].emplace();
  for (const Record* record : patterns.left_out()) by_record[record].reset();
  for (const Pattern& pattern : patterns.all()) {
    std::optional<Uptake>& uptake = by_record[pattern.record];
    if (uptake &&
        !job.diagnostics.attempt([&] { count(importer.import(pattern).skip, *uptake); })) {
      uptake.reset();
    }
  }
  std::vector<std::optional<Uptake>> uptakes;
  for (const Record* record : records) uptakes.push_back(by_record[record]);
  return uptakes;
}

}  // namespace
}  // namespace selector

extern const Action kGenGlobalIsel{
    .name = "gen-global-isel",
    .help = "GlobalISel's instruction selector",
    .run = selector::generate,
    .flags = {&selector::kCoverageFile, &selector::kInstrument, &selector::kOptimize,
              &selector::kWarnOnSkipped, &gisel::kExtendedTypes},
    .analyse = selector::analyse};

}  // namespace tablewright
