#include "latency/judging/comparison.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "command/wording.h"
#include "latency/results/host_snippets.h"
#include "model/instructions/instruction_set.h"
#include "model/patterns/inferred_flags.h"
#include "model/registers/registers.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/target.h"
#include "model/x86/required_features.h"

namespace tablewright {
namespace {

using enum Agreement;

/// How far a bound may be from a whole number and still stand for it.
constexpr double kErrorOfBounds = 0.35;

constexpr const char* kVaries = "its time depends on its data, or on the system";
constexpr const char* kStores = "it stores, and the model knows nothing of forwarding";
constexpr const char* kIncomplete = "another of its paths, which has no figure, may be slower";

Ruling incomparable(const char* cause) { return {kIncomparable, cause}; }

bool is_from_address(const Snippet& snippet) {
  return snippet.strategy == Strategy::kLoadToAddress;
}

/// Integer and floating-point units may each need a cycle to take the other's vector.
bool may_hold_bypass(const PathResult& path) {
  const Register* carrier = path.snippet->links.front().output.named;
  return !path.partners.empty() && *path.own > 1.35 && carrier != nullptr &&
         carrier->name.find("MM") != std::string::npos;
}

PathNeed need_of(const PathResult& path) {
  const Link& link = path.snippet->links.front();
  return {write_index(link), read_index(link), CycleRange::of_measured(*path.own, path.at_least),
          is_from_address(*path.snippet)};
}

void note_bound(const PathResult& path, bool is_load_form, Needs& needs) {
  const Link& link = path.snippet->links.front();
  const std::int64_t most = std::llround(std::floor(*path.at_most + kErrorOfBounds));
  if (!is_load_form || is_from_address(*path.snippet)) {
    needs.ceiling = std::max(needs.ceiling.value_or(0), most);
  }
  if (!is_from_address(*path.snippet) && read_index(link)) {
    needs.limits.push_back({write_index(link), read_index(link), {0, most, most}});
  }
}

/// Whether it has two inputs that may change places, and nothing else, such as a count or the
/// elements that a mask keeps.
bool is_symmetric(const Instruction& instruction, std::span<const Snippet> snippets) {
  return instruction.has(InstructionFlag::kIsCommutable) &&
         std::ranges::count_if(snippets, &Snippet::is_data_path) == 2 &&
         std::ranges::all_of(snippets.front().links.front().instruction.operands,
                             [](auto& it) { return it.kind == OperandValue::Kind::kRegister; });
}

bool has_same_output(const Link& a, const Link& b) {
  return a.output.kind == b.output.kind && write_index(a) == write_index(b);
}

/// Whether all that the register form names is among the load form's resources.
bool does_the_same_work(const Timing& load_form, const Timing& register_form) {
  return std::ranges::all_of(register_form.uses, [&](const ResourceUse& use) {
    return !use.is_named ||
           std::ranges::count(load_form.uses, use.resource, &ResourceUse::resource) > 0;
  });
}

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

/// One opcode's rows that can be compared, while its needs are worked out.
struct Comparison::Evidence {
  struct Row {
    const PathResult* path;
    Ruling* ruling;
    PathNeed need;
  };

  const Instruction& instruction;
  Needs& needs;
  Figures figures;
  /// The most that a data path without a figure may take. Infinite if nothing bounds it.
  double unknown = 0;
  std::vector<Row> rows = {};

  /// The data paths to one output.
  std::vector<Row> into(std::size_t write) const {
    std::vector<Row> found;
    std::ranges::copy_if(rows, std::back_inserter(found), [&](const Row& it) {
      return it.need.write == write && it.path->snippet->is_data_path();
    });
    return found;
  }

  /// The latency at which a path would be right, with the advance that it has.
  CycleRange latency_for(const Row& row) const {
    return row.need.cycles.plus(figures.advance(row.need.read));
  }

  /// Nothing unless all agree with the model.
  std::optional<CycleRange> latency_for_all(std::span<const Row> some) const {
    CycleRange range = latency_for(some.front());
    for (const Row& it : some) {
      if (it.ruling->disagrees()) return std::nullopt;
      range = range.and_also(latency_for(it));
    }
    return range;
  }

  /// Whether an advance would mend the row, and spoil none that leaves by the flags.
  bool can_advance(const Row& row) const {
    const auto wanted = needs.latencies.find(row.need.write);
    const std::int64_t most =
        wanted != needs.latencies.end() ? wanted->second.high : figures.latency(row.need.write);
    return row.need.cycles.low <= most && std::ranges::none_of(rows, [&](const Row& it) {
             return it.path->snippet->leaves_by_side && it.need.read == row.need.read;
           });
  }

  /// For a load form whose paths from registers disagree. Nothing if an advance is to blame.
  std::optional<std::int64_t> load_latency(std::span<const Row> some,
                                           std::optional<std::int64_t> in_step) const {
    const Row& slowest = slowest_of(some);
    const CycleRange needed = latency_for(slowest);
    const std::int64_t present = figures.latency(slowest.need.write);
    if (needed.low > in_step.value_or(present)) return needed.best;
    if (in_step) return in_step;
    const bool is_past_bound = present > needs.ceiling.value_or(present);
    return is_past_bound && figures.advance(slowest.need.read) > 0 ? std::optional(needed.best)
                                                                   : std::nullopt;
  }

  static const Row& slowest_of(std::span<const Row> some) {
    return *std::ranges::max_element(some, {}, [](const Row& it) { return *it.path->own; });
  }
};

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
        opcodes_[i].paths.assign(opcode.paths.size(),
                                 {{.reason = "the description lacks it"}, {kUnmodelled}});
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
  if (!modelled.own_cycles) return {kUnmodelled};
  if (!path.own) return {kBound};
  const Snippet& snippet = *path.snippet;
  if (varies(snippet.subject())) return incomparable(kVaries);
  if (stores(snippet.subject())) return incomparable(kStores);
  if (table_.exchanges.contains(snippet.subject().name))
    return incomparable("its values cross over");
  if (path.may_be_eliminated) return incomparable("a move may be eliminated");

  if (may_hold_bypass(path)) return incomparable("it may include a delay to reach its partner");
  const PathNeed need = need_of(path);
  if (need.cycles.admits(*modelled.own_cycles)) return {kAgrees};
  if (snippet.leaves_by_side) return incomparable("the model gives its flags its result's latency");
  if (!need.read && loads(snippet.subject())) {
    return incomparable("the description lacks this input, so it can have no advance");
  }
  return {*path.own > static_cast<double>(*modelled.own_cycles) ? kSlower : kFaster};
}

Ruling Comparison::rule_on(const ThroughputResult& result,
                           const ModelledThroughput& modelled) const {
  if (!result.copy.cycles) return {};
  if (!modelled.cycles) return {kUnmodelled};
  if (result.is_bound) return {kBound};
  const Instruction& instruction = result.snippet->subject();
  if (varies(instruction)) return incomparable(kVaries);
  if (stores(instruction) && table_.read_modify_write.contains(instruction.name)) {
    return incomparable(kStores);
  }
  if (throughputs_agree(*result.copy.cycles, *modelled.cycles)) return {kAgrees};
  if (loads(instruction) && *modelled.cycles < *result.copy.cycles && *result.copy.cycles < 0.95) {
    return incomparable("a core may hold back so many loads to save power");
  }
  return {*result.copy.cycles > *modelled.cycles ? kSlower : kFaster};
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
    if (judged.throughput.agreement >= kAgrees &&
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

void Comparison::weigh(const Instruction& instruction, const OpcodeResults& results,
                       JudgedOpcode& judged, Needs& needs) {
  Evidence evidence{instruction, needs, figures_of(*needs.timing),
                    slowest_unknown(instruction, results)};
  std::set<std::size_t> writes;
  for (std::size_t i = 0; i < judged.paths.size(); ++i) {
    const PathResult& path = results.paths[i];
    JudgedPath& it = judged.paths[i];
    if (it.modelled.timing != needs.timing) continue;
    if (it.ruling.agreement == kBound && path.snippet->is_data_path())
      note_bound(path, loads(instruction), needs);
    if (it.ruling.agreement < kAgrees) continue;
    evidence.rows.push_back({&path, &it.ruling, need_of(path)});
    if (path.snippet->is_data_path()) writes.insert(evidence.rows.back().need.write);
  }
  if (loads(instruction) && !needs.is_left_alone) writes.insert(0);
  for (const std::size_t write : writes) settle_latency(evidence, write);

  for (const Evidence::Row& row : evidence.rows) {
    // Flags that are right must stay so, if need be with a write of their own.
    if (row.path->snippet->leaves_by_side)
      needs.latencies.emplace(row.need.write, evidence.latency_for(row));
    if (row.path->snippet->enters_by_side && row.ruling->disagrees() &&
        !evidence.can_advance(row)) {
      *row.ruling = incomparable("no advance would fit this path from a mask or the flags");
    }
    if (row.ruling->agreement >= kAgrees) needs.paths.push_back(row.need);
  }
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

double Comparison::slowest_unknown(const Instruction& instruction, const OpcodeResults& results) {
  double slowest = 0;
  const std::vector<Snippet> snippets = generator_.generate(instruction).snippets;
  for (const Snippet& expected : snippets) {
    if (!expected.is_data_path()) continue;
    const std::string path = path_text(expected.links.front());
    double most = HUGE_VAL;
    bool has_row = false;
    bool has_like = false;
    for (const PathResult& it : results.paths) {
      has_like |= it.own && it.snippet && !is_from_address(*it.snippet) &&
                  has_same_output(it.snippet->links.front(), expected.links.front());
      if (it.path != path) continue;
      has_row = true;
      if (it.own) most = std::min(most, it.snippet && may_hold_bypass(it) ? *it.own : 0);
      if (it.at_most) most = std::min(most, *it.at_most);
    }
    // The oldest files have one path for most opcodes. Operands that commute take equally long.
    if (has_row || !has_like || !is_symmetric(instruction, snippets))
      slowest = std::max(slowest, most);
  }
  return slowest;
}

void Comparison::settle_latency(Evidence& evidence, std::size_t write) {
  const std::vector<Evidence::Row> rows = evidence.into(write);
  const auto has_address = [](const Evidence::Row& it) { return it.need.is_from_address; };
  if (loads(evidence.instruction) && std::ranges::none_of(rows, has_address)) {
    return settle_load_latency(evidence, write);
  }
  const CycleRange wanted =
      evidence.latency_for_all(rows).value_or(evidence.latency_for(Evidence::slowest_of(rows)));
  // No path through a register is slower than that through the load beside it.
  const bool is_slowest =
      loads(evidence.instruction) || evidence.unknown <= wanted.high + kErrorOfBounds;
  if (is_slowest || evidence.figures.latency(write) <= wanted.high) {
    evidence.needs.latencies.emplace(write, wanted);
  } else if (std::isinf(evidence.unknown)) {
    for (const Evidence::Row& it : evidence.rows) {
      if (it.ruling->agreement == kFaster) *it.ruling = incomparable(kIncomplete);
    }
  }
}

/// A vector cannot be an address, so the path that decides such a load's latency has only a bound.
void Comparison::settle_load_latency(Evidence& evidence, std::size_t write) {
  const std::vector<Evidence::Row> rows = evidence.into(write);
  Needs& needs = evidence.needs;
  const std::int64_t most =
      std::max(evidence.figures.latency(write), needs.ceiling.value_or(INT64_MAX));
  const std::optional<CycleRange> kept =
      rows.empty() ? std::nullopt : evidence.latency_for_all(rows);
  const bool is_content = rows.empty() || kept;
  const std::optional<std::int64_t> in_step =
      latency_in_step(evidence.instruction, needs, write, is_content);
  const std::optional<std::int64_t> wanted =
      is_content ? in_step : evidence.load_latency(rows, in_step);
  if (wanted && *wanted <= most) {
    needs.latencies.emplace(write, CycleRange::exactly(*wanted));
  } else if (kept) {
    needs.latencies.emplace(write, *kept);
  } else if (std::isinf(evidence.unknown)) {
    // Its latency may be too long, or its advance too short.
    for (const Evidence::Row& it : rows) {
      if (it.ruling->agreement == kFaster && evidence.figures.advance(it.need.read) > 0) {
        *it.ruling = incomparable(kIncomplete);
      }
    }
  }
}

/// A load form moves as its register form does, and takes no less than that and the load that its
/// advance hides.
std::optional<std::int64_t> Comparison::latency_in_step(const Instruction& load, const Needs& own,
                                                        std::size_t write,
                                                        bool only_if_changed) const {
  const Instruction* twin = register_form_of(load);
  const auto theirs = own.register_form != nullptr ? needs_.find(twin->opcode) : needs_.end();
  if (theirs == needs_.end() || theirs->second.is_left_alone) return std::nullopt;
  const auto range = theirs->second.latencies.find(write);
  if (range == theirs->second.latencies.end()) return std::nullopt;
  const std::int64_t before = figures_of(*theirs->second.timing).latency(write);
  const std::int64_t after = range->second.admits(before) ? before : range->second.best;
  if (only_if_changed && after == before) return std::nullopt;

  const Figures figures = figures_of(*own.timing);
  std::int64_t load_cycles = 0;
  for (const auto& [read, cycles] : figures.advances) load_cycles = std::max(load_cycles, cycles);
  const std::int64_t wanted = after + std::max(load_cycles, figures.latency(write) - before);
  return wanted != figures.latency(write) ? std::optional(wanted) : std::nullopt;
}

void Comparison::add_unmeasured_load_forms() {
  for (const Instruction& load : target_.part<InstructionSet>().real()) {
    const Instruction* twin = has_rows_[load.opcode] ? nullptr : register_form_of(load);
    if (twin == nullptr || !needs_.contains(twin->opcode)) continue;
    const std::vector<const Timing*> timings = model_.timings_of(load);
    const Timing* register_form = needs_.at(twin->opcode).timing;
    if (timings.size() != 1 || !does_the_same_work(*timings[0], *register_form)) continue;
    Needs needs{.timing = timings[0], .register_form = register_form};
    if (const std::optional<std::int64_t> wanted = latency_in_step(load, needs, 0, true)) {
      needs.latencies.emplace(0, CycleRange::exactly(*wanted));
      needs_.emplace(load.opcode, std::move(needs));
    }
  }
}

/// Null unless it has nothing but bounds, or would have if it were measured.
Needs* Comparison::needs_of_bounded(const Instruction& instruction, const Timing& timing) {
  if (const auto found = needs_.find(instruction.opcode); found != needs_.end()) {
    return found->second.paths.empty() && found->second.ceiling ? &found->second : nullptr;
  }
  const auto is_alone = [](const Snippet& it) { return it.links.size() == 1; };
  if (std::ranges::any_of(generator_.generate(instruction).snippets, is_alone)) return nullptr;
  return &needs_.emplace(instruction.opcode, Needs{.timing = &timing, .ceiling = INT64_MAX})
              .first->second;
}

/// `cvtsd2si` has a figure from an address, but only a bound from a vector. There the register form
/// is the one to follow.
void Comparison::follow_load_forms() {
  for (auto& [opcode, load] : needs_) {
    if (load.register_form == nullptr || load.is_left_alone || !load.latencies.contains(0) ||
        std::ranges::none_of(load.paths, &PathNeed::is_from_address)) {
      continue;
    }
    const std::int64_t before = figures_of(*load.timing).latency(0);
    if (load.latencies.at(0).admits(before)) continue;
    const Instruction& instruction = target_.part<InstructionSet>().all()[opcode];
    Needs* twin = needs_of_bounded(*register_form_of(instruction), *load.register_form);
    if (twin == nullptr) continue;
    const std::int64_t wanted =
        figures_of(*twin->timing).latency(0) + load.latencies.at(0).best - before;
    if (wanted < 1 || wanted > *twin->ceiling) continue;
    twin->latencies.emplace(0, CycleRange::exactly(wanted));
    for (PathNeed& it : load.limits) it.cycles.best = std::min(it.cycles.high, wanted);
  }
}

}  // namespace tablewright
