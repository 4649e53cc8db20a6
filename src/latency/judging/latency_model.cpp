#include "latency/judging/latency_model.h"

#include <absl/strings/ascii.h>

#include "latency/judging/figures.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "model/x86/condition_codes.h"
#include "records/provenance.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// `where_given`, but never a line that all models share: a class's default leads to the record
/// that lacks a `let`, and an argument of a multiclass to the `defm` that passes it.
Location line_for(const Record& cost, std::string_view field) {
  const Setting last = settings_of(cost, cost.store().symbols.find(field)).back();
  if (!last.takes_arguments()) {
    return last.step->kind == Step::Kind::kDeclare ? cost.where : last.step->where;
  }
  const std::vector<Location> places = listed_locations(cost);
  return places.size() > 1 ? places.back() : where_given(cost, field);
}

std::string_view name_if_any(const Record& record) { return record.anonymous ? "" : record.name(); }

unsigned output_slot_count(const OperandList& list) {
  return list.output_count < list.operands.size() ? list.operands[list.output_count].first_slot
                                                  : list.slots.size();
}

std::optional<unsigned> position_of(const Register& named,
                                    std::span<const Record* const> implicit) {
  const auto found = std::ranges::find(implicit, named.record);
  return found != implicit.end() ? std::optional<unsigned>(found - implicit.begin()) : std::nullopt;
}

/// Memory, and any output that is left without a write, takes the slowest.
const WriteTiming& write_for(const Link& link, const Timing& timing) {
  const std::size_t index = write_index(link);
  return index < timing.writes.size()
             ? timing.writes[index]
             : *std::ranges::max_element(timing.writes, {}, &WriteTiming::latency);
}

std::optional<LatencyTerm> advance_for(const Link& link, const Timing& timing,
                                       const WriteTiming& producer) {
  const std::optional<unsigned> use = read_index(link);
  const auto read = std::ranges::find_if(timing.reads, [&](const ReadTiming& it) {
    return it.use == use && (it.from == nullptr || it.from == producer.forwarded_as);
  });
  if (read == timing.reads.end() || read->cycles == 0) return std::nullopt;
  return LatencyTerm{name_if_any(read_of(*read)), -std::min(read->cycles, producer.latency),
                     line_for(*read->record, "Cycles")};
}

ModelledLink model_link(const Link& link, const Timing& timing, const WriteTiming& producer) {
  ModelledLink modelled{.advance = advance_for(link, timing, producer)};
  for (const WriteCost* step : write_for(link, timing).steps) {
    modelled.writes.push_back(
        {name_if_any(write_of(*step)), step->latency, line_for(*step->record, "Latency")});
  }
  return modelled;
}

std::string doubt_text(const Doubt& doubt) {
  if (doubt.text.empty()) return fmt::format("operand {}", doubt.slot);
  std::string code(doubt.text);
  std::ranges::replace(code, '\n', ' ');
  absl::RemoveExtraAsciiWhitespace(&code);
  return "C++: " + code;
}

std::string why_unknown(const Resolution& resolution, const ProcessorModel& model) {
  if (!resolution.doubts.empty()) {
    return "the variant depends on " + doubt_text(resolution.doubts.front());
  }
  return std::string(why_no_costs(*resolution.outcomes.front().timing, model));
}

}  // namespace

/// Writes go to the explicit outputs and then to the implicit ones. The first also stands for a
/// result that the description does not list.
std::size_t write_index(const Link& link) {
  const Instruction& instruction = *link.instruction.instruction;
  const unsigned outputs = output_slot_count(*instruction.operands);
  if (link.output.kind == Port::Kind::kImplicit) {
    const std::optional<unsigned> place =
        position_of(*link.output.named, instruction.implicit_defs());
    return place ? outputs + *place : 0;
  }
  return link.output.kind == Port::Kind::kSlot && link.output.slot < outputs ? link.output.slot
                                                                             : SIZE_MAX;
}

/// Reads go to every input slot, immediates too, and then to the implicit inputs.
std::optional<unsigned> read_index(const Link& link) {
  const Instruction& instruction = *link.instruction.instruction;
  const unsigned outputs = output_slot_count(*instruction.operands);
  if (link.input.kind == Port::Kind::kImplicit) {
    const std::optional<unsigned> place =
        position_of(*link.input.named, instruction.implicit_uses());
    if (!place) return std::nullopt;
    return instruction.operands->slots.size() - outputs + *place;
  }
  if (link.input.kind == Port::Kind::kMemory || link.input.slot < outputs) return std::nullopt;
  return link.input.slot - outputs;
}

LatencyModel::LatencyModel(const Target& target, const Processor& processor)
    : processor_(processor),
      sources_(target.records().sources),
      classes_(target.part<SchedClasses>()),
      resolver_(target, processor, InstrForm::kMachineInstr, kX86ConditionCodes) {}

ModelledLatency LatencyModel::of(const Snippet& snippet) try {
  const std::vector<Link>& links = snippet.links;
  std::vector<const Timing*> timings;
  for (const Link& link : links) {
    const Resolution resolution = resolver_.resolve(link.instruction);
    if (timings.emplace_back(resolution.timing()) != nullptr) continue;
    const std::string reason = why_unknown(resolution, *processor_.model);
    if (timings.size() == 1) return {.reason = reason};
    return {.reason = fmt::format("partner {}: {}", link.instruction.instruction->name, reason)};
  }

  ModelledLatency modelled{
      .cycles = 0,
      .own_cycles = figures_of(*timings[0]).path(write_index(links[0]), read_index(links[0])),
      .timing = timings[0]};
  const WriteTiming* producer = &write_for(links.back(), *timings.back());
  for (std::size_t i = 0; i < links.size(); ++i) {
    ModelledLink& link = modelled.links.emplace_back(model_link(links[i], *timings[i], *producer));
    const Record* rule =
        rule_for(classes_.of(*links[i].instruction.instruction), *processor_.model);
    if (rule != nullptr) link.rule = rule->where;
    *modelled.cycles += link.cycles();
    producer = &write_for(links[i], *timings[i]);
  }
  modelled.source = sources_.file_and_line(modelled.links.front().slowest_write().where);
  return modelled;
} catch (const Failure& failure) {
  return {.reason = failure.diagnostic.message};
}

ModelledThroughput LatencyModel::of_copies(const Snippet& copies) try {
  const Timing* timing = resolver_.resolve(copies.links.front().instruction).timing();
  if (timing == nullptr) return {};
  return {figures_of(*timing).throughput(*processor_.model),
          line_for(*timing->writes.front().steps.front()->record, "ReleaseAtCycles"), timing};
} catch (const Failure&) {
  return {};  // The rows of its latencies give the reason.
}

std::vector<const Timing*> LatencyModel::timings_of(const Instruction& instruction) try {
  const std::vector<OperandValue> open(instruction.operands->slots.size());
  std::vector<const Timing*> timings;
  for (const Outcome& it : resolver_.resolve({&instruction, open}).outcomes) {
    if (it.timing->kind == Timing::Kind::kKnown) timings.push_back(it.timing);
  }
  return timings;
} catch (const Failure&) {
  return {};
}

}  // namespace tablewright
