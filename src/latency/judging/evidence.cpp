#include "latency/judging/evidence.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "latency/judging/comparison.h"
#include "model/instructions/instruction_set.h"
#include "model/registers/registers.h"
#include "model/target.h"

namespace tablewright {
namespace {

using enum Agreement;

/// How far a bound may be from a whole number and still stand for it.
constexpr double kErrorOfBounds = 0.35;

constexpr const char* kIncomplete = "another of its paths, which has no figure, may be slower";

bool is_from_address(const Snippet& snippet) {
  return snippet.strategy == Strategy::kLoadToAddress;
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

}  // namespace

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

bool does_the_same_work(const Timing& load_form, const Timing& register_form) {
  return std::ranges::all_of(register_form.uses, [&](const ResourceUse& use) {
    return !use.is_named ||
           std::ranges::count(load_form.uses, use.resource, &ResourceUse::resource) > 0;
  });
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
      *row.ruling = {kIncomparable, "no advance would fit this path from a mask or the flags"};
    }
    if (row.ruling->agreement >= kAgrees) needs.paths.push_back(row.need);
  }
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
      if (it.ruling->agreement == kFaster) *it.ruling = {kIncomparable, kIncomplete};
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
        *it.ruling = {kIncomparable, kIncomplete};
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
