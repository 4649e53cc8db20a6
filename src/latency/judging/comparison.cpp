#include "latency/judging/comparison.h"

#include <algorithm>

#include "command/wording.h"
#include "latency/judging/evidence.h"
#include "latency/results/host_snippets.h"
#include "model/instructions/instruction_set.h"
#include "model/patterns/inferred_flags.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/target.h"
#include "model/x86/required_features.h"

namespace tablewright {
namespace {

constexpr const char* kVaries = "its time depends on its data, or on the system";
constexpr const char* kStores = "it stores, and the model knows nothing of forwarding";

Ruling incomparable(const char* cause) { return {Agreement::kIncomparable, cause}; }

std::string advice_on(const PathResult& path, const Figures& before, const Figures& after) {
  const PathNeed need = need_of(path);
  std::vector<std::string> steps;
  if (const std::int64_t latency = after.latency(need.write);
      latency != before.latency(need.write)) {
    const bool is_new = need.write >= before.writes.size() && need.write < after.writes.size();
    steps.push_back(
        fmt::format("{} {}", is_new ? "a write of its own, with Latency" : "Latency", latency));
  }
  if (const std::int64_t advance = after.advance(need.read); advance != before.advance(need.read)) {
    steps.push_back(fmt::format("ReadAdvance {}", advance));
  }
  return need.is_met_by(after) ? fmt::format("needs {}", fmt::join(steps, " and "))
                               : "no Latency and ReadAdvance fit all its paths";
}

}  // namespace

std::string_view name_of(Agreement agreement) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"", "unmodelled", "bound", "incomparable", "agrees", "slower", "faster"});
  return kNames[static_cast<std::size_t>(agreement)];
}

Comparison::Comparison(const Target& target, const Processor& processor, const Results& results)
    : target_(target),
      table_(table_of(target)),
      generator_(target, table_, options_for_host(target, {})),
      model_(target, processor),
      features_(target.part<Features>().enable(processor.features)),
      has_slow_deposit_(NameList("bdver4 znver1 znver2").contains(results.cpu)),
      opcodes_(results.opcodes.size()),
      has_rows_(target.part<InstructionSet>().all().size()) {
  for (const char* plain_load : {"MOV32rm", "MOVAPSrm"}) {
    const Instruction* instruction = target.part<InstructionSet>().find(plain_load);
    if (instruction == nullptr) continue;
    for (const Timing* timing : model_.timings_of(*instruction)) {
      for (const ResourceUse& use : timing->uses) {
        if (use.is_named) load_resources_.push_back(use.resource);
      }
    }
  }
  // A load form follows its register form.
  for (const bool load_forms : {false, true}) {
    for (std::size_t i = 0; i < opcodes_.size(); ++i) {
      const OpcodeResults& opcode = results.opcodes[i];
      const Instruction* instruction = target.part<InstructionSet>().find(opcode.name);
      if (instruction == nullptr) {
        opcodes_[i].paths.assign(opcode.paths.size(), {{.reason = "the description lacks it"},
                                                       {Agreement::kUnmodelled}});
      } else if (loads(*instruction) == load_forms) {
        judge(*instruction, opcode, opcodes_[i]);
      }
    }
  }
  add_unmeasured_load_forms();
  follow_load_forms();
}

bool Comparison::varies(const Instruction& instruction) const {
  static const NameList kDeposits = "PDEP* PEXT[0-9]*";
  return table_.varying.contains(instruction.name) ||
         (has_slow_deposit_ && kDeposits.contains(instruction.name));
}

bool Comparison::loads(const Instruction& instruction) const {
  return target_.part<InferredFlags>().of(instruction).has(InstructionFlag::kMayLoad) &&
         !stores(instruction) && !table_.address_arithmetic.contains(instruction.name);
}

bool Comparison::stores(const Instruction& instruction) const {
  return target_.part<InferredFlags>().of(instruction).has(InstructionFlag::kMayStore);
}

/// X86 marks a memory operand with `m`, or `mb` if it is broadcast, where a register has `r`.
const Instruction* Comparison::register_form_of(const Instruction& instruction) const {
  std::string name(instruction.name);
  const std::size_t mark = name.rfind('m');
  if (mark == std::string::npos || !loads(instruction)) return nullptr;
  name.replace(mark, name.compare(mark, 2, "mb") == 0 ? 2 : 1, "r");
  return target_.part<InstructionSet>().find(name);
}

bool Comparison::is_unmeasured(const Instruction& instruction) {
  const auto is_there = [&](const Feature* it) { return features_.test(it->id); };
  return !has_rows_[instruction.opcode] && !stores(instruction) &&
         !generator_.generate(instruction).refusal &&
         std::ranges::all_of(target_.part<x86::RequiredFeatures>().of(instruction), is_there);
}

Ruling Comparison::rule_on(const PathResult& path, const ModelledLatency& modelled) const {
  if (!path.round.cycles) return {};
  if (!modelled.own_cycles) return {Agreement::kUnmodelled};
  if (!path.own) return {Agreement::kBound};
  const Snippet& snippet = *path.snippet;
  if (varies(snippet.subject())) return incomparable(kVaries);
  if (stores(snippet.subject())) return incomparable(kStores);
  if (table_.exchanges.contains(snippet.subject().name))
    return incomparable("its values cross over");
  if (path.may_be_eliminated) return incomparable("a move may be eliminated");

  if (may_hold_bypass(path)) return incomparable("it may include a delay to reach its partner");
  const PathNeed need = need_of(path);
  if (need.cycles.admits(*modelled.own_cycles)) return {Agreement::kAgrees};
  if (snippet.leaves_by_side) return incomparable("the model gives its flags its result's latency");
  if (!need.read && loads(snippet.subject())) {
    return incomparable("the description lacks this input, so it can have no advance");
  }
  return {*path.own > static_cast<double>(*modelled.own_cycles) ? Agreement::kSlower
                                                                : Agreement::kFaster};
}

Ruling Comparison::rule_on(const ThroughputResult& result,
                           const ModelledThroughput& modelled) const {
  if (!result.copy.cycles) return {};
  if (!modelled.cycles) return {Agreement::kUnmodelled};
  if (result.is_bound) return {Agreement::kBound};
  const Instruction& instruction = result.snippet->subject();
  if (varies(instruction)) return incomparable(kVaries);
  if (stores(instruction) && table_.read_modify_write.contains(instruction.name)) {
    return incomparable(kStores);
  }
  if (throughputs_agree(*result.copy.cycles, *modelled.cycles)) return {Agreement::kAgrees};
  if (loads(instruction) && *modelled.cycles < *result.copy.cycles && *result.copy.cycles < 0.95) {
    return incomparable("a core may hold back so many loads to save power");
  }
  return {*result.copy.cycles > *modelled.cycles ? Agreement::kSlower : Agreement::kFaster};
}

void Comparison::judge(const Instruction& instruction, const OpcodeResults& results,
                       JudgedOpcode& judged) {
  // A virtual machine may hide a feature that the processor has.
  has_rows_[instruction.opcode] = !results.paths.front().round.reason.starts_with(kLacksFeature);
  Needs needs{.is_left_alone = varies(instruction)};
  bool has_run = false;
  const auto take_in = [&](const Timed& timed, const Timing* timing) {
    has_run |= timed.status != MeasurementStatus::kSkipped;
    if (needs.timing == nullptr) needs.timing = timing;
  };
  for (const PathResult& path : results.paths) {
    JudgedPath& it = judged.paths.emplace_back();
    if (path.snippet) it.modelled = model_.of(*path.snippet);
    if (!path.snippet && !path.path.empty())
      it.modelled.reason = "the description has no such snippet";
    it.ruling = rule_on(path, it.modelled);
    take_in(path.round, it.modelled.timing);
    // Forwarding is seldom steady, and is no evidence against what a store shares with others.
    needs.is_left_alone |= path.round.is_flagged() && !stores(instruction);
  }
  if (const auto& result = results.throughput) {
    if (result->snippet) judged.modelled_throughput = model_.of_copies(*result->snippet);
    judged.throughput = rule_on(*result, judged.modelled_throughput);
    take_in(result->copy, judged.modelled_throughput.timing);
    needs.is_left_alone |= result->copy.is_flagged() && !stores(instruction);
    if (judged.throughput.agreement >= Agreement::kAgrees &&
        judged.modelled_throughput.timing == needs.timing) {
      needs.throughput = result->copy.cycles;
    }
  }
  if (!has_run || needs.timing == nullptr) return;
  if (const Instruction* twin = register_form_of(instruction)) {
    const std::vector<const Timing*> timings = model_.timings_of(*twin);
    if (!timings.empty() && does_the_same_work(*needs.timing, *timings.back())) {
      needs.register_form = timings.back();
    }
  }
  if (loads(instruction)) needs.load_resources = load_resources_;
  weigh(instruction, results, judged, needs);
  advise(results, judged, needs);
  needs_.emplace(instruction.opcode, std::move(needs));
}

void Comparison::advise(const OpcodeResults& results, JudgedOpcode& judged,
                        const Needs& needs) const {
  const Figures before = figures_of(*needs.timing);
  const Figures after = corrected(before, needs, *processor().model);
  for (std::size_t i = 0; i < judged.paths.size(); ++i) {
    JudgedPath& it = judged.paths[i];
    if (it.ruling.disagrees() && it.modelled.timing == needs.timing) {
      it.ruling.note = advice_on(results.paths[i], before, after);
    }
  }
  if (!judged.throughput.disagrees() || !needs.throughput) return;
  std::vector<std::string> changes;
  for (std::size_t write = 0; write < before.writes.size(); ++write) {
    for (const ResourceCycles& it : after.writes[write].resources) {
      if (std::ranges::count(before.writes[write].resources, it) > 0) continue;
      changes.push_back(fmt::format("{} for {}", it.resource->name, counted(it.cycles, "cycle")));
    }
  }
  judged.throughput.note = changes.empty() ? "needs other resources or micro-ops"
                                           : fmt::format("needs {}", fmt::join(changes, " and "));
}

}  // namespace tablewright
