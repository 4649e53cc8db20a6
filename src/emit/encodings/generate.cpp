#include "emit/encodings/generate.h"

#include <algorithm>

#include "command/lookup.h"
#include "emit/encodings/formats.h"
#include "emit/encodings/groups.h"
#include "emit/encodings/planner.h"
#include "emit/encodings/selection.h"
#include "emit/encodings/user_text.h"
#include "model/target.h"
#include "model/target_definition.h"

namespace tablewright {
namespace {

using encodings_flags::kClass;
using encodings_flags::kFormat;
using encodings_flags::kGroup;
using encodings_flags::kList;
using encodings_flags::kWhere;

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
  Choice choice;
  std::vector<const Record*>& chosen = choice.instructions;
  Diagnostics faults;
  const auto add_each = [&](std::span<const std::string> texts, auto find) {
    for (const std::string& text : texts) {
      faults.attempt([&] { std::ranges::copy(find(text), std::back_inserter(chosen)); });
    }
  };
  add_each(names, [&](const std::string& it) { return selector.by_name(it); });
  add_each(flags.all(kClass), [&](const std::string& it) { return selector.by_class(it); });
  add_each(flags.all(kWhere), [&](const std::string& it) { return selector.by_fields(it); });
  add_each(flags.all(kList), [&](const std::string& it) { return selector.by_list(it); });
  add_each(flags.all(kGroup), [&](const std::string& it) {
    return choice.groups.emplace_back(parse_group(it, selector)).members;
  });
  faults.fail_on_errors();
  if (chosen.empty()) {
    fail(Location::kNowhere, "nothing-chosen",
         "no instruction is chosen; give names or globs ('*' is all), --class, --where, --list or "
         "--group");
  }
  std::ranges::sort(chosen, {}, &Record::name);
  chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
  return choice;
}

constexpr Flag kInstructions{.name = "instructions",
                             .help = "Choose these names and globs, separated by commas"};

Output run_action(const Job& job) {
  std::vector<std::string> names;
  for (const std::string& text : job.flags.all(kInstructions)) {
    std::ranges::move(split_words(text, ","), std::back_inserter(names));
  }
  return {generate_encodings(job.target, names, job.flags, job.diagnostics)};
}

}  // namespace

EncodingsPlan plan_encodings(const Target& target, std::span<const std::string> names,
                             const FlagValues& flags, Diagnostics& diagnostics) {
  const std::string_view path = target.records().root->path;
  EncodingsPlan plan{.target = std::string(target.part<TargetDefinition>().name),
                     .source = std::string(path.substr(path.rfind('/') + 1))};
  InstructionPlanner planner(target, endian_flag(flags));
  plan.is_big_endian = planner.endian() == Endian::kBig;
  plan.is_endian_known = planner.endian().has_value();
  const Selector selector(target.records());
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
  return plan;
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

extern const Action kGenInstrEncodings{
    .name = "gen-instr-encodings",
    .help = "Generate the opcodes and masks of chosen instructions",
    .run = run_action,
    .flags = {&kInstructions, &kClass, &kWhere, &kList, &kGroup, &kFormat, &kEndianFlag}};

}  // namespace tablewright
