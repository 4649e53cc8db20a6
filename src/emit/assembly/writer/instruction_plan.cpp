#include "emit/assembly/writer/instruction_plan.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <bit>
#include <span>

#include "emit/assembly/writer/statements.h"
#include "model/instruction_set.h"
#include "model/target.h"

namespace tablewright::asm_writer {
namespace {

constexpr unsigned kWordWidth = 64;

/// The steps that print one instruction.
struct Script {
  const Instruction* instruction;
  std::vector<Step> steps = {};
  /// How many of them the stages so far take care of.
  std::size_t done = 0;

  std::span<const Step> rest() const { return std::span(steps).subspan(done); }
};

using Scripts = std::vector<Script*>;

Instructions instructions_of(const Scripts& scripts) {
  Instructions instructions;
  for (const Script* script : scripts) instructions.push_back(script->instruction);
  return instructions;
}

/// Also fills in the plan's statements, and a mnemonic for each script.
std::vector<Script> read_scripts(const InstructionSet& instructions, const AssemblyWriter& writer,
                                 Diagnostics& diagnostics, InstructionPlan& plan) {
  Statements statements(writer);
  std::vector<Script> scripts;
  for (const Instruction& instruction : instructions.all()) {
    // PHI has a string, but is gone before anything is printed.
    if (instruction.assembly.empty() || instruction.name == "PHI") continue;
    diagnostics.attempt([&] {
      const std::vector<AssemblyPiece> pieces = parse_assembly_string(instruction, writer.variant);
      const bool has_mnemonic = !pieces.empty() && pieces[0].kind == AssemblyPiece::Kind::kText;
      Script script{&instruction};
      script.steps.reserve(pieces.size() + 1);
      for (const AssemblyPiece& piece : std::span(pieces).subspan(has_mnemonic ? 1 : 0)) {
        script.steps.push_back(statements.step_for(piece, instruction));
      }
      script.steps.push_back(Statements::kReturn);
      scripts.push_back(std::move(script));
      plan.mnemonics.push_back(has_mnemonic ? pieces[0].text : "");
    });
  }
  plan.statements = statements.take();
  return scripts;
}

void place_mnemonics(std::span<const Script> scripts, InstructionPlan& plan) {
  plan.mnemonic_table = StringTable({plan.mnemonics.begin(), plan.mnemonics.end()});
  unsigned largest = 1;
  for (std::size_t i = 0; i < scripts.size(); ++i) {
    const unsigned stored = plan.mnemonic_table.offset(i) + 1;
    plan.words[scripts[i].instruction->opcode] = stored;
    largest = std::max(largest, stored);
  }
  plan.width = plan.mnemonic_width = std::bit_width(largest);
}

/// By what `key` makes of each one's remaining steps. The groups and their members keep the order
/// of `scripts`.
template <typename Key>
std::vector<Scripts> group_by(const Scripts& scripts, Key key) {
  absl::flat_hash_map<std::invoke_result_t<Key, std::span<const Step>>, std::size_t> places;
  std::vector<Scripts> groups;
  for (Script* script : scripts) {
    const auto [place, is_new] = places.try_emplace(key(script->rest()), groups.size());
    if (is_new) groups.emplace_back();
    groups[place->second].push_back(script);
  }
  return groups;
}

std::vector<Scripts> group_by_step(const Scripts& scripts, std::size_t ahead) {
  return group_by(scripts, [&](std::span<const Step> rest) { return rest[ahead]; });
}

std::vector<Scripts> group_by_rest(const Scripts& scripts) {
  return group_by(scripts,
                  [](std::span<const Step> rest) { return std::vector(rest.begin(), rest.end()); });
}

/// Takes the steps on which all of the group agree.
Command take_command(const Scripts& group) {
  std::span<const Step> shared = group.front()->rest();
  for (const Script* script : group) {
    shared = {shared.begin(), std::ranges::mismatch(shared, script->rest()).in1};
  }
  for (Script* script : group) script->done += shared.size();
  return {{shared.begin(), shared.end()}, instructions_of(group)};
}

/// Leaves in `unfinished` those that the word has no room for.
void add_stages(Scripts& unfinished, InstructionPlan& plan) {
  while (!unfinished.empty()) {
    const std::vector<Scripts> groups = group_by_step(unfinished, 0);
    const auto width = static_cast<unsigned>(std::bit_width(groups.size() - 1));
    if (plan.width + width > kWordWidth) return;
    Stage stage{plan.width, width, {}};
    for (const Scripts& group : groups) stage.commands.push_back(take_command(group));
    for (std::uint64_t choice = 1; choice < groups.size(); ++choice) {
      for (const Script* script : groups[choice]) {
        plan.words[script->instruction->opcode] |= choice << stage.shift;
      }
    }
    plan.width += width;
    plan.stages.push_back(std::move(stage));
    std::erase_if(unfinished, [](const Script* script) { return script->rest().empty(); });
  }
}

/// Nothing unless they differ in just one place.
std::optional<std::size_t> only_difference(std::span<const Step> a, std::span<const Step> b) {
  if (a.size() != b.size()) return std::nullopt;
  const std::size_t place = std::ranges::mismatch(a, b).in1 - a.begin();
  if (place == a.size() || !std::ranges::equal(a.subspan(place + 1), b.subspan(place + 1))) {
    return std::nullopt;
  }
  return place;
}

/// The first of `kinds` takes in those that differ from it in one place, which the earliest such
/// kind decides. All that are taken are left empty.
Leftover take_leftover(std::span<Scripts> kinds) {
  Scripts members = std::exchange(kinds.front(), {});
  const std::span<const Step> steps = members.front()->rest();
  std::optional<std::size_t> place;
  for (Scripts& kind : kinds) {
    if (kind.empty()) continue;
    const std::optional<std::size_t> difference = only_difference(steps, kind.front()->rest());
    if (!difference || (place && place != difference)) continue;
    place = difference;
    std::ranges::copy(std::exchange(kind, {}), std::back_inserter(members));
  }
  std::ranges::sort(members, {}, [](const Script* script) { return script->instruction->opcode; });

  Leftover leftover{instructions_of(members), {steps.begin(), steps.end()}, place};
  if (!place) return leftover;
  for (const Scripts& group : group_by_step(members, *place)) {
    leftover.choices.push_back({{group.front()->rest()[*place]}, instructions_of(group)});
  }
  return leftover;
}

}  // namespace

InstructionPlan plan_instructions(const Target& target, const AssemblyWriter& writer,
                                  Diagnostics& diagnostics) {
  const auto& instructions = target.part<InstructionSet>();
  instructions.require_generic_order();
  InstructionPlan plan;
  plan.words.resize(instructions.all().size());
  std::vector<Script> scripts = read_scripts(instructions, writer, diagnostics, plan);
  place_mnemonics(scripts, plan);

  Scripts unfinished;
  for (Script& script : scripts) unfinished.push_back(&script);
  add_stages(unfinished, plan);
  std::vector<Scripts> kinds = group_by_rest(unfinished);
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    if (!kinds[i].empty()) plan.leftovers.push_back(take_leftover(std::span(kinds).subspan(i)));
  }
  return plan;
}

}  // namespace tablewright::asm_writer
