// What `show --cpu` adds: reads operands as a user types them, "EAX,noreg,-8,_", and gathers what
// the processor's model says of the instruction with those.
#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "command/lookup.h"
#include "command/predicate_text.h"
#include "command/wording.h"
#include "explore/show/summary.h"
#include "explore/words/fields.h"
#include "model/instructions/instruction.h"
#include "model/instructions/instruction_set.h"
#include "model/predicates/concrete_instruction.h"
#include "model/predicates/instr_predicates.h"
#include "model/predicates/subtarget_predicates.h"
#include "model/predicates/variant_resolver.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

constexpr std::string_view kOpen = "_";
constexpr std::string_view kNone = "noreg";

bool is_numeral(std::string_view word) {
  return word.starts_with('-') || (!word.empty() && absl::ascii_isdigit(word.front()));
}

/// Reads the word for one slot.
class SlotParser {
 public:
  SlotParser(const Registers& registers, std::string name, SlotDomain domain)
      : registers_(registers), name_(std::move(name)), domain_(std::move(domain)) {}

  OperandValue parse(const std::string& word) const {
    if (word == kOpen) return {};
    if (word.empty()) fail(Location::kNowhere, "missing-operand", "'{}' has no value", name_);
    if (is_numeral(word) ? domain_.takes_immediate : !domain_.takes_register) {
      WordField field;
      field.name = name_;
      field.kept = ~WideWord(64);
      const std::uint64_t bits = parse_field_value(field, word).limb(0);
      return OperandValue::of_immediate(static_cast<std::int64_t>(bits));
    }
    if (word == kNone && domain_.may_be_empty) return OperandValue::of_register(nullptr);
    if (word == kNone || is_numeral(word)) reject(word);
    const Register& named = find(word);
    if (!admits(named.number)) reject(word);
    return OperandValue::of_register(&named);
  }

 private:
  bool admits(RegisterNumber number) const {
    return domain_.register_class == nullptr || std::ranges::count(domain_.members, number) > 0;
  }

  /// Several registers may have one assembly name, so a member of the class comes first.
  const Register& find(const std::string& word) const {
    if (const Register* named = registers_.find(word)) return *named;
    for (const RegisterNumber member : domain_.members) {
      if (registers_[member].assembly_name == word) return registers_[member];
    }
    if (const Register* named = registers_.find_by_assembly_name(word)) return *named;
    std::vector<std::string_view> names;
    for (const Register& each : registers_.all()) {
      if (admits(each.number)) names.push_back(each.name);
    }
    fail(Location::kNowhere, "unknown-register", "there is no register '{}'{}", word,
         suggestions(word, names));
  }

  [[noreturn]] void reject(std::string_view word) const {
    std::vector<std::string_view> names;
    names.reserve(domain_.members.size());
    for (const RegisterNumber member : domain_.members) names.push_back(registers_[member].name);
    refuse_register(word, name_, *domain_.register_class, names);
  }

  const Registers& registers_;
  std::string name_;
  SlotDomain domain_;
};

void require_count(const Instruction& instruction, std::size_t given) {
  const OperandList& list = *instruction.operands;
  const std::size_t wanted = list.slots.size();
  if (given == wanted || (given > wanted && list.is_variadic)) return;
  std::vector<std::string> names;
  names.reserve(wanted);
  for (unsigned slot = 0; slot < wanted; ++slot) names.push_back(slot_name(list, slot));
  fail(Location::kNowhere, "wrong-operand-count", "'{}' takes {}{}{}, and --operands has {}",
       instruction.name, list.is_variadic ? "at least " : "", counted(wanted, "operand"),
       wanted == 0 ? "" : fmt::format(" ({})", fmt::join(names, ", ")), given);
}

void check_ties(const OperandList& list, std::span<const OperandValue> values,
                Diagnostics& diagnostics) {
  for (unsigned slot = 0; slot < list.slots.size(); ++slot) {
    const std::optional<unsigned> output = list.slots[slot].tied_to;
    if (!output) continue;
    const Register* const read = values[slot].named_register;
    const Register* const written = values[*output].named_register;
    if (read == nullptr || written == nullptr || read == written) continue;
    diagnostics.report(warning(Location::kNowhere, "tied-operands-differ",
                               "'{}' is tied to '{}', so it cannot be {} while that is {}",
                               slot_name(list, slot), slot_name(list, *output), read->name,
                               written->name));
  }
}

/// Throws a `Failure` unless each slot gets a value that it can hold. Warns of tied slots that
/// differ.
std::vector<OperandValue> parse_operands(const Target& target, const Instruction& instruction,
                                         std::string_view text, Diagnostics& diagnostics) {
  std::vector<std::string> words;
  if (!text.empty()) words = absl::StrSplit(std::string(text), ',');
  require_count(instruction, words.size());
  const OperandList& list = *instruction.operands;
  const auto& registers = target.part<Registers>();
  const SlotDomainReader domains(target);
  std::vector<OperandValue> values;
  for (unsigned slot = 0; slot < words.size(); ++slot) {
    absl::StripAsciiWhitespace(&words[slot]);
    const SlotParser parser =
        slot < list.slots.size()
            ? SlotParser(registers, slot_name(list, slot), domains.read(list, slot))
            : SlotParser(registers, "...", {});
    values.push_back(parser.parse(words[slot]));
  }
  check_ties(list, values, diagnostics);
  return values;
}

std::string operand_text(const OperandValue& value) {
  if (value.kind == OperandValue::Kind::kOpen) return std::string(kOpen);
  if (value.kind == OperandValue::Kind::kImmediate) return std::to_string(value.immediate);
  return value.named_register != nullptr ? value.named_register->name : std::string(kNone);
}

std::string on_one_line(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  absl::RemoveExtraAsciiWhitespace(&text);
  return absl::StrReplaceAll(text, {{"( ", "("}});
}

class Summariser {
 public:
  Summariser(const Target& target, const OperandList& operands, InstrForm form)
      : target_(target),
        operands_(operands),
        conditions_(target.part<InstrPredicates>(), {target.part<TargetDefinition>().name, form},
                    "") {}

  /// For a record out of a multiclass, the outermost `defm`: that is where its numbers stand.
  std::string source_of(const Record* record) const {
    if (record == nullptr) return "";
    return target_.records().sources.file_and_line(listed_locations(*record).back());
  }

  DoubtSummary doubt(const Doubt& doubt) const {
    if (doubt.kind == Doubt::Kind::kFunction || doubt.kind == Doubt::Kind::kCode) {
      return {doubt.kind, on_one_line(std::string(doubt.text))};
    }
    return {doubt.kind, doubt.slot < operands_.slots.size() ? slot_name(operands_, doubt.slot)
                                                            : std::to_string(doubt.slot)};
  }

  IdiomSummary idiom(std::string_view name, const IdiomVerdict& answer) const {
    const Verdict& verdict = answer.verdict;
    return {name, verdict.truth,
            verdict.is_unknown() ? std::optional(doubt(verdict.doubt)) : std::nullopt,
            source_of(answer.rule != nullptr ? answer.rule->owner : nullptr)};
  }

  VariantSummary variant(const Outcome& outcome, const ProcessorModel& model) {
    VariantSummary summary;
    summary.name = outcome.sched_class->name;
    for (const SchedTransition* taken : outcome.taken) add_conditions(*taken, summary.when);
    for (const SchedTransition* other : outcome.passed_over) {
      add_conditions(*other, summary.unless.emplace_back());
    }
    summary.problem = why_no_costs(*outcome.timing, model);
    if (summary.problem.empty()) add_costs(*outcome.timing, summary);
    return summary;
  }

 private:
  void add_conditions(const SchedTransition& transition, ChoiceSummary& choice) {
    for (const SchedCondition* condition : transition.conditions) {
      if (condition->is_default) continue;
      const Record* named = condition->record;
      if (named->anonymous && condition->subject != nullptr) named = condition->subject;
      choice.push_back({named->anonymous ? "" : named->name(),
                        on_one_line(conditions_.expression(*condition)), source_of(named)});
    }
  }

  void add_costs(const Timing& timing, VariantSummary& summary) const {
    summary.latency = timing.latency();
    summary.input_delay = input_delay(timing);
    summary.micro_ops = timing.micro_ops;
    for (unsigned result = 0; result < timing.writes.size(); ++result) {
      for (const WriteCost* step : timing.writes[result].steps) {
        summary.writes.push_back({write_of(*step).name(), result, step->latency, step->micro_ops,
                                  source_of(step->record)});
      }
    }
    for (const ReadTiming& read : timing.reads) {
      if (read.cycles == 0) continue;
      summary.reads.push_back({read.use, read.from != nullptr ? read.from->name : "", read.cycles,
                               source_of(read.record)});
    }
    for (const ResourceUse& use : timing.uses) {
      summary.resources.push_back({use.resource->name, use.acquire, use.release, use.is_named});
    }
  }

  const Target& target_;
  const OperandList& operands_;
  SchedConditionPrinter conditions_;
};

}  // namespace

SchedulingSummary summarise_scheduling(const Target& target, const Record& instruction,
                                       const SchedulingRequest& request, Diagnostics& diagnostics) {
  const Processor& processor = find_processor(target, request.processor);
  const ProcessorModel& model = *processor.model;
  ConcreteInstruction subject{target.part<InstructionSet>().find(instruction), {}};
  const OperandList& operands = *subject.instruction->operands;
  Summariser summariser(target, operands, request.form);

  SchedulingSummary summary;
  summary.processor = processor.name;
  summary.model = model.name;
  if (request.operands) {
    subject.operands = parse_operands(target, *subject.instruction, *request.operands, diagnostics);
    std::ranges::transform(subject.operands, std::back_inserter(summary.operands.emplace()),
                           operand_text);
  } else {
    subject.operands.resize(operands.slots.size() + (operands.is_variadic ? 1 : 0));
  }

  const Idioms idioms(target, *model.record, request.form);
  summary.idioms = {
      summariser.idiom("zero_idiom", idioms.is_zero_idiom(subject)),
      summariser.idiom("dependency_breaking", idioms.is_dependency_breaking(subject)),
      summariser.idiom("optimizable_move", idioms.is_optimizable_move(subject)),
  };

  VariantResolver resolver(target, processor, request.form);
  const Resolution resolution = resolver.resolve(subject);
  const SchedClass& own_class = target.part<SchedClasses>().of(*subject.instruction);
  summary.rule_source = summariser.source_of(rule_for(own_class, model));
  for (const Doubt& doubt : resolution.doubts) summary.doubts.push_back(summariser.doubt(doubt));
  for (const Outcome& outcome : resolution.outcomes) {
    summary.variants.push_back(summariser.variant(outcome, model));
  }
  return summary;
}

}  // namespace tablewright
