// -gen-global-isel-combiner: the match table and the C++ code of a pass that rewrites generic
// machine instructions.
#include <absl/strings/str_split.h>

#include <algorithm>

#include "base/code_writer.h"
#include "command/action.h"
#include "emit/global_isel/combiner/print.h"
#include "emit/global_isel/table/match_table.h"
#include "emit/global_isel/table/rule_set.h"
#include "model/combines/pattern_reader.h"
#include "model/target.h"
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
    gisel::RuleSet table(job.target, {.widths = job.target.widths()});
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
              &combines::kShowRules}};

}  // namespace tablewright
