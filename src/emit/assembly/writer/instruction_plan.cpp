#include "emit/assembly/writer/instruction_plan.h"

#include <absl/container/flat_hash_map.h>
#include <absl/types/span.h>

#include <algorithm>
#include <bit>
#include <span>

#include "emit/cpp/literals.h"
#include "model/assembly/assembly_string.h"
#include "model/assembly/printing.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright::asm_writer {
namespace {

constexpr unsigned kWordWidth = 64;

/// Turns the pieces of assembly strings into numbered C++ statements. Equal ones share a number.
class Statements {
 public:
  static constexpr Step kReturn = 0;

  explicit Statements(const AssemblyWriter& writer) : takes_subtarget_(writer.takes_subtarget) {
    number("return;");
  }

  /// Throws a `Failure` at the instruction.
  Step step_for(const AssemblyPiece& piece, const Instruction& instruction) {
    if (piece.kind == AssemblyPiece::Kind::kText) return text_step(piece.text);
    if (piece.kind == AssemblyPiece::Kind::kSpecial) return call("PrintSpecial", "", piece.text);
    return operand_step(piece, instruction);
  }

  std::vector<std::string> take() { return std::move(statements_); }

 private:
  Step text_step(const std::string& text) {
    const auto [known, is_new] = by_text_.try_emplace(text);
    if (!is_new) return known->second;
    // Only a character that needs no escape in either kind of literal is printed as one.
    std::string literal = string_literal(text);
    if (literal.size() == 3 && text != "'") literal = character_literal(text.front());
    return known->second = number(fmt::format("O << {};", literal));
  }

  Step operand_step(const AssemblyPiece& piece, const Instruction& instruction) {
    const Operand* operand = instruction.operands->find_operand(piece.name);
    if (operand == nullptr) {
      const OperandList& list = *instruction.operands;
      fail(instruction.record->error(
          "printed-sub-operand",
          "the assembly string of '{}' has '${}', which is a part of '${}'; only a whole operand "
          "can be printed",
          instruction.name, piece.name, list.operands[list.slots[piece.first_slot].operand].name));
    }
    const auto spell = [&] {
      const PrintMethod method = print_method_of(*operand);
      return call(
          method.name,
          fmt::format("{}, {}", method.takes_address ? ", Address" : "", operand->first_slot),
          piece.text);
    };
    if (!piece.text.empty()) return spell();
    const std::pair key(operand->type, operand->first_slot);
    const auto known = by_type_and_slot_.find(key);
    return known != by_type_and_slot_.end() ? known->second
                                            : by_type_and_slot_.emplace(key, spell()).first->second;
  }

  /// `place` is the arguments that say what to print, each after a comma.
  Step call(std::string_view method, std::string_view place, std::string_view modifier) {
    return number(fmt::format("{}(MI{}{}, O{});", method, place, takes_subtarget_ ? ", STI" : "",
                              modifier.empty() ? "" : ", " + string_literal(modifier)));
  }

  Step number(std::string statement) {
    const auto [known, is_new] = by_statement_.try_emplace(statement, statements_.size());
    if (is_new) statements_.push_back(std::move(statement));
    return known->second;
  }

  bool takes_subtarget_;
  std::vector<std::string> statements_;
  absl::flat_hash_map<std::string, Step> by_statement_;
  /// These two only spare the work of spelling a statement again.
  absl::flat_hash_map<std::string, Step> by_text_;
  absl::flat_hash_map<std::pair<const Record*, unsigned>, Step> by_type_and_slot_;
};

/// The steps that print one instruction.
struct Script {
  const Instruction* instruction;
  std::span<const Step> steps;
  /// How many of them the stages so far take care of.
  std::size_t done = 0;

  std::span<const Step> rest() const { return steps.subspan(done); }
};

using Scripts = std::vector<Script*>;

Instructions instructions_of(const Scripts& scripts) {
  Instructions instructions;
  for (const Script* script : scripts) instructions.push_back(script->instruction);
  return instructions;
}

/// Turns assembly strings into steps, which it owns. Most instructions differ from some other only
/// in the mnemonic, and share its steps.
class ScriptReader {
 public:
  explicit ScriptReader(const AssemblyWriter& writer)
      : variant_(writer.variant), statements_(writer) {}

  /// The mnemonic, and the steps after it. Throws a `Failure` at the instruction.
  std::pair<std::string, std::span<const Step>> read(const Instruction& instruction) {
    const std::string_view text = instruction.assembly;
    const auto is_special = [](char it) { return it == '$' || it == '\\' || it == '{'; };
    const std::string_view plain(text.begin(), std::ranges::find_if(text, is_special));
    const std::string_view rest = text.substr(plain.size());
    // Anything else may add to the mnemonic.
    const bool operand_follows = rest.starts_with('$') && !rest.starts_with("$$");
    if (!operand_follows) return parse(instruction);
    std::span<const Step>& steps = by_rest_[{instruction.operands.get(), rest}];
    if (steps.empty()) steps = parse(instruction).second;
    return {std::string(plain), steps};
  }

  std::vector<std::string> take_statements() { return statements_.take(); }

 private:
  std::pair<std::string, std::span<const Step>> parse(const Instruction& instruction) {
    const std::vector<AssemblyPiece> pieces = parse_assembly_string(instruction, variant_);
    const bool has_mnemonic = !pieces.empty() && pieces[0].kind == AssemblyPiece::Kind::kText;
    std::vector<Step>& steps = lists_.emplace_back();
    steps.reserve(pieces.size() + 1);
    for (const AssemblyPiece& piece : std::span(pieces).subspan(has_mnemonic ? 1 : 0)) {
      steps.push_back(statements_.step_for(piece, instruction));
    }
    steps.push_back(Statements::kReturn);
    return {has_mnemonic ? pieces[0].text : "", steps};
  }

  unsigned variant_;
  Statements statements_;
  std::deque<std::vector<Step>> lists_;
  absl::flat_hash_map<std::pair<const OperandList*, std::string_view>, std::span<const Step>>
      by_rest_;
};

/// Also fills in the plan's statements, and a mnemonic for each script.
std::vector<Script> read_scripts(const InstructionSet& instructions, ScriptReader& reader,
                                 Diagnostics& diagnostics, InstructionPlan& plan) {
  std::vector<Script> scripts;
  scripts.reserve(instructions.all().size());
  for (const Instruction& instruction : instructions.all()) {
    // PHI has a string, but is gone before anything is printed.
    if (instruction.assembly.empty() || instruction.name == "PHI") continue;
    diagnostics.attempt([&] {
      auto [mnemonic, steps] = reader.read(instruction);
      scripts.push_back({&instruction, steps});
      plan.mnemonics.push_back(std::move(mnemonic));
    });
  }
  plan.statements = reader.take_statements();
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
  return group_by(scripts, [](std::span<const Step> rest) { return absl::MakeConstSpan(rest); });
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

/// Groups the kinds of remaining steps into leftovers. The first kind that is left takes in those
/// that differ from it in one place, which the earliest such kind decides.
///
/// Two kinds differ only at a place if they have the same steps before it and the same after it. So
/// each start and each end of a kind gets a number, and the kinds are filed under each such pair.
class LeftoverFinder {
 public:
  explicit LeftoverFinder(std::vector<Scripts> kinds)
      : kinds_(std::move(kinds)), gaps_(kinds_.size()) {
    Numbering starts;
    Numbering ends;
    for (std::size_t kind = kinds_.size(); kind-- > 0;) {
      const std::span<const Step> steps = kinds_[kind].front()->rest();
      std::vector<Gap>& gaps = gaps_[kind];
      gaps.resize(steps.size());
      for (std::size_t i = 1, back = steps.size() - 1; i < steps.size(); ++i, --back) {
        gaps[i].first = extended(starts, gaps[i - 1].first, steps[i - 1]);
        gaps[back - 1].second = extended(ends, gaps[back].second, steps[back]);
      }
      for (const Gap& gap : gaps) kinds_by_gap_[gap].push_back(kind);
    }
  }

  std::vector<Leftover> find() && {
    std::vector<Leftover> leftovers;
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
      if (!kinds_[kind].empty()) leftovers.push_back(take(kind));
    }
    return leftovers;
  }

 private:
  /// The numbers of the steps before a place and of those after it. 0 stands for no steps.
  using Gap = std::pair<unsigned, unsigned>;
  /// From the number of some steps, and one more step, to the number of them all.
  using Numbering = absl::flat_hash_map<std::pair<unsigned, Step>, unsigned>;

  static unsigned extended(Numbering& numbers, unsigned shorter, Step step) {
    return numbers.try_emplace({shorter, step}, numbers.size() + 1).first->second;
  }

  /// Nothing if no kind that is left differs from this one in just one place.
  std::optional<std::size_t> place_to_vary(std::size_t kind) {
    std::optional<std::size_t> best;
    std::size_t earliest = kinds_.size();
    for (std::size_t place = 0; place < gaps_[kind].size(); ++place) {
      std::vector<std::size_t>& alike = kinds_by_gap_[gaps_[kind][place]];
      while (!alike.empty() && kinds_[alike.back()].empty()) alike.pop_back();
      if (alike.empty() || alike.back() > earliest) continue;
      earliest = alike.back();
      best = place;
    }
    return best;
  }

  Leftover take(std::size_t kind) {
    Scripts members = std::exchange(kinds_[kind], {});
    const std::span<const Step> steps = members.front()->rest();
    const std::optional<std::size_t> place = place_to_vary(kind);
    if (!place) return {instructions_of(members), {steps.begin(), steps.end()}};

    for (const std::size_t other : kinds_by_gap_[gaps_[kind][*place]]) {
      std::ranges::copy(std::exchange(kinds_[other], {}), std::back_inserter(members));
    }
    std::ranges::sort(members, {},
                      [](const Script* script) { return script->instruction->opcode; });
    Leftover leftover{instructions_of(members), {steps.begin(), steps.end()}, place};
    for (const Scripts& group : group_by_step(members, *place)) {
      leftover.choices.push_back({{group.front()->rest()[*place]}, instructions_of(group)});
    }
    return leftover;
  }

  /// The scripts of each, by opcode. One that has been taken is empty.
  std::vector<Scripts> kinds_;
  /// By kind and place.
  std::vector<std::vector<Gap>> gaps_;
  /// The earliest is last, so that it is dropped cheaply once it has been taken.
  absl::flat_hash_map<Gap, std::vector<std::size_t>> kinds_by_gap_;
};

}  // namespace

InstructionPlan plan_instructions(const Target& target, const AssemblyWriter& writer,
                                  Diagnostics& diagnostics) {
  const auto& instructions = target.part<InstructionSet>();
  instructions.require_generic_order();
  InstructionPlan plan;
  plan.words.resize(instructions.all().size());
  ScriptReader reader(writer);
  std::vector<Script> scripts = read_scripts(instructions, reader, diagnostics, plan);
  place_mnemonics(scripts, plan);

  Scripts unfinished;
  for (Script& script : scripts) unfinished.push_back(&script);
  add_stages(unfinished, plan);
  plan.leftovers = LeftoverFinder(group_by_rest(unfinished)).find();
  return plan;
}

}  // namespace tablewright::asm_writer
