// `tablewright encodings` and `tablewright-tblgen -gen-instr-encodings`: from flags to a plan, and
// from that to text.
#include <absl/strings/str_split.h>

#include <algorithm>

#include "base/diagnostics.h"
#include "command/command.h"
#include "command/lookup.h"
#include "emit/encodings/line_diff.h"
#include "emit/encodings/plan.h"
#include "emit/encodings/planner.h"
#include "emit/encodings/selection.h"
#include "model/target.h"

namespace tablewright {
namespace {

constexpr Flag kFormat{.name = "format",
                       .help = "Write cpp, c, rust or json",
                       .default_value = "cpp",
                       .choices = "cpp, c, rust, json"};
constexpr Flag kGroup{.name = "group",
                      .help = "NAME=A,B,C: choose a family, and give the mask that it shares"};
constexpr Flag kInstructions{.name = "instructions",
                             .help = "Choose these names and globs, separated by commas"};
constexpr Flag kCheck{
    .name = "check",
    .help = "Compare with this file; if it is stale, show the difference and exit 1"};

using Printer = std::string (*)(const EncodingsPlan&);

Printer printer_for(const FlagValues& flags) {
  const std::string_view format = flags.text(kFormat);
  if (format == "cpp") return print_cpp;
  if (format == "c") return print_c;
  return format == "rust" ? print_rust : print_json;
}

struct Choice {
  /// In the order of names, each once.
  std::vector<const Record*> instructions;
  std::vector<GroupRequest> groups;
};

/// Reports every bad name at once.
Choice choose(const Selector& selector, std::span<const std::string> names,
              const FlagValues& flags) {
  Diagnostics faults;
  Choice choice{selector.by_flags(names, flags, faults), {}};
  std::vector<const Record*>& chosen = choice.instructions;
  for (const std::string& text : flags.all(kGroup)) {
    faults.attempt([&] {
      const GroupRequest& group = choice.groups.emplace_back(parse_group(text, selector));
      chosen.insert(chosen.end(), group.members.begin(), group.members.end());
    });
  }
  faults.fail_on_errors();
  if (chosen.empty() && (flags.has(kFeaturesFlag) || flags.has(kProcessorFlag)))
    chosen = selector.by_name("*");
  if (chosen.empty()) {
    fail(Location::kNowhere, "nothing-chosen",
         "no instruction is chosen; give names or globs ('*' is all), --class, --where, --list, "
         "--group, --mattr or --cpu");
  }
  sort_by_name(chosen);
  return choice;
}

std::string generate_encodings(const Target& target, std::span<const std::string> names,
                               const FlagValues& flags, Diagnostics& diagnostics) {
  const Printer print = printer_for(flags);
  const EncodingsPlan plan = plan_encodings(target, names, flags, diagnostics);
  if (std::ranges::any_of(plan.instructions, [](const auto& it) { return it.x86.has_value(); })) {
    if (print != print_json) {
      fail(Location::kNowhere, "no-bits",
           "{} describes no bits in 'Inst', so it has no masks; --format json gives each "
           "instruction's opcode, map, prefix and form",
           plan.target);
    }
    diagnostics.report(warning(Location::kNowhere, "no-bits",
                               "{} describes no bits in 'Inst', so the JSON has each instruction's "
                               "opcode, map, prefix and form, and no masks",
                               plan.target));
  }
  // The other formats have bytes only in comments, and can do without them.
  const auto lacks_bytes = [](const PlannedInstruction& it) {
    return it.opcode_bytes.size() != it.width / 8;
  };
  if (print == print_json && std::ranges::any_of(plan.instructions, lacks_bytes))
    ask_for_endian(target);
  return print(plan);
}

Output run_action(const Job& job) {
  std::vector<std::string> names;
  for (const std::string& text : job.flags.all(kInstructions)) {
    std::ranges::move(split_list(text), std::back_inserter(names));
  }
  return {generate_encodings(job.target, names, job.flags, job.diagnostics)};
}

/// Without their line ends.
std::vector<std::string> split_lines(std::string_view text) {
  std::vector<std::string> lines = absl::StrSplit(std::string(text), '\n');
  if (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

Answer check(const std::string& path, std::string_view fresh) {
  const std::string hunks = line_diff(split_lines(read_user_file(path)), split_lines(fresh));
  if (hunks.empty()) return {};
  return {.text = fmt::format("'{0}' is stale; to renew it, give -o in place of --check\n"
                              "--- {0}\n+++ {0}\t(from the description)\n{1}",
                              path, hunks),
          .is_negative = true};
}

Answer run_command(const Query& query) {
  std::string text =
      generate_encodings(query.target, query.arguments, query.flags, query.diagnostics);
  if (!query.flags.has(kCheck)) return {std::move(text)};
  return check(std::string(query.flags.text(kCheck)), text);
}

}  // namespace

EncodingsPlan plan_encodings(const Target& target, std::span<const std::string> names,
                             const FlagValues& flags, Diagnostics& diagnostics) {
  const std::string_view path = target.records().root->path;
  EncodingsPlan plan{.target = std::string(target.part<TargetDefinition>().name),
                     .source = std::string(path.substr(path.rfind('/') + 1))};
  const FeatureChoice features = feature_flags(target, flags);
  InstructionPlanner planner(target, features, endian_flag(flags));
  plan.is_big_endian = planner.endian() == Endian::kBig;
  plan.is_endian_known = planner.endian().has_value();
  const Selector selector(target, features);
  const Choice choice = choose(selector, names, flags);

  Diagnostics faults;
  for (const Record* record : choice.instructions) {
    faults.attempt([&] {
      std::ranges::move(planner.plan(*record).entries, std::back_inserter(plan.instructions));
    });
    if (faults.is_full()) break;
  }
  faults.fail_on_errors();
  plan_groups(choice.groups, selector.encoded(), planner, plan, diagnostics);
  if (plan.instructions.empty()) {
    fail(Location::kNowhere, "nothing-chosen",
         "no chosen instruction has an encoding in the chosen mode");
  }
  std::move(planner).finish(plan);
  return plan;
}

extern const Action kGenInstrEncodings{
    .name = "gen-instr-encodings",
    .help = "Generate the opcodes and masks of chosen instructions",
    .run = run_action,
    .flags = {&kInstructions, &kClassFlag, &kWhereFlag, &kListFlag, &kGroup, &kFeaturesFlag,
              &kProcessorFlag, &kFormat, &kEndianFlag},
    .reads_meanings = true};

extern const Command kEncodingsCommand{
    .name = "encodings",
    .help = "Write the opcodes and masks of chosen instructions as C++, C, Rust or JSON",
    .run = run_command,
    .flags = {&kClassFlag, &kWhereFlag, &kListFlag, &kGroup, &kFeaturesFlag, &kProcessorFlag,
              &kFormat, &kEndianFlag, &kCheck},
    .arguments = {.name = "NAME...", .help = "Instructions, by name or by glob", .most = kAnyCount},
    .reads_meanings = true};

}  // namespace tablewright
