// The automaton that tells a VLIW target whether one more instruction fits a packet. Its symbols
// are the distinct demands of the scheduling classes, and its resources are functional units.
#include <algorithm>
#include <bit>
#include <unordered_map>
#include <utility>

#include "base/code_writer.h"
#include "base/names.h"
#include "base/sort_distinct.h"
#include "command/action.h"
#include "emit/codegen/automaton.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/tables/distinct.h"
#include "emit/tables/string_map_order.h"
#include "model/scheduling/itineraries.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace packetizer {
namespace {

/// A bit for each functional unit.
using Units = Automaton::Resources;

/// For each stage, the ways to serve it: a unit, with those that it combines.
using Demand = std::vector<std::vector<Units>>;

/// A unit has the same bit in all sets of a group: its position in the last of them that lists it.
/// Where that gives two units of a set one bit, the set's are numbered by themselves.
constexpr Releases kUnitsNumberedByGroup = after(kLlvm22);
/// The reference always numbers so, and takes the sets in the order of their records' addresses.
constexpr Mistake kSharedUnitBit{"two functional units share a bit", until(kLlvm22)};
/// The reference finds a model's actions by its processor ID. That works only for a group whose
/// models come first, so any other gets the look-up of later releases: llvm19/packetizer_lookup.td.
constexpr Releases kFindsByProcessorId = until(kLlvm21);
/// Before, they come from a hash table that gives them last first unless two names share a bucket:
/// codegen/packets.td.
constexpr Releases kGroupsInStringMapOrder = after(kLlvm22);

struct Plan {
  const PacketGroup* group;
  /// For each class of each model in turn: the action for its demand, from 1, or 0 for none.
  std::vector<unsigned> actions = {};
  /// Where each model's start there.
  std::vector<std::size_t> starts = {};
  std::vector<std::string> symbols = {};
  Automaton automaton = {};
  /// Whether a model's processor ID is not taken for its position in the group, counted from 1.
  bool looks_models_up = true;
};

/// Where to report what is wrong with a whole group.
const Record& owner_of(const PacketGroup& group) { return *group.models.front()->itineraries; }

/// The tables of a later group start with those of the earlier ones: codegen/packets.td pins this.
class Planner {
 public:
  explicit Planner(const Target& target)
      : target_(target),
        itineraries_(target.part<Itineraries>()),
        packets_(target.part<Packets>()) {}

  Plan plan(const PacketGroup& group) {
    Plan result{&group};
    // The models are in order, so the last tells whether any is left out.
    result.looks_models_up = !kFindsByProcessorId.has(target_.release()) ||
                             group.models.back()->index != group.models.size();
    const UnitBits shared = bits_in(group);
    for (const ProcessorModel* model : group.models) {
      result.starts.push_back(actions_.size());
      const ItinerarySet& set = itineraries_.of(*model);
      number_units(set, shared);
      for (const Itinerary* it : set.by_class) {
        actions_.push_back(it != nullptr ? demands_.add(demand_of(*it)) + 1 : 0);
      }
    }
    result.actions = actions_;
    for (std::size_t action = 1; action <= demands_.values().size(); ++action) {
      result.symbols.push_back(std::to_string(action));
    }
    const Record& owner = owner_of(group);
    result.automaton =
        Automaton::determinise([&](Units taken) { return moves_from(taken, owner); }, owner);
    return result;
  }

 private:
  using UnitBits = std::unordered_map<const Record*, Units>;

  /// A unit's bit is its position in `FU`.
  void add_bits(const ItinerarySet& set, UnitBits& bits) const {
    target_.widths().functional_units.fit(set.units.size(), *set.record,
                                          "number of functional units");
    for (unsigned i = 0; i < set.units.size(); ++i) bits[set.units[i]] = Units{1} << i;
  }

  UnitBits bits_in(const PacketGroup& group) const {
    std::vector<const ItinerarySet*> sets;
    for (const ProcessorModel* model : group.models) sets.push_back(&itineraries_.of(*model));
    const bool is_by_name = kUnitsNumberedByGroup.has(target_.release());
    std::ranges::sort(sets, [&](const ItinerarySet* a, const ItinerarySet* b) {
      return is_by_name ? natural_less(a->record->name(), b->record->name())
                        : a->record->id < b->record->id;
    });
    UnitBits bits;
    for (const ItinerarySet* set : sets) add_bits(*set, bits);
    return bits;
  }

  void number_units(const ItinerarySet& set, const UnitBits& shared) {
    UnitBits bits;
    add_bits(set, bits);
    Units used = 0;
    for (const Record* unit : set.units) used |= shared.at(unit);
    const bool are_distinct = std::cmp_equal(std::popcount(used), bits.size());
    if (are_distinct ? kUnitsNumberedByGroup.has(target_.release())
                     : target_.repeats(kSharedUnitBit)) {
      for (const Record* unit : set.units) bits[unit] = shared.at(unit);
    }
    taken_by_ = bits;
    for (const CombinedUnit& it : packets_.combined_units()) {
      if (!taken_by_.contains(it.unit)) continue;
      for (const Record* member : it.members) taken_by_[it.unit] |= bits[member];
    }
  }

  Demand demand_of(const Itinerary& itinerary) const {
    Demand demand;
    for (const ItineraryStage& stage : itinerary.stages) {
      if (stage.units.empty()) continue;
      std::vector<Units>& ways = demand.emplace_back();
      for (const Record* unit : stage.units) ways.push_back(taken_by_.at(unit));
      sort_distinct(ways);
    }
    return demand;
  }

  std::vector<Automaton::Move> moves_from(Units taken, const Record& owner) const {
    std::vector<Automaton::Move> moves;
    for (unsigned symbol = 0; symbol < demands_.values().size(); ++symbol) {
      std::vector<Units> outcomes{taken};
      for (const std::vector<Units>& choices : demands_.values()[symbol]) {
        outcomes = take_one(choices, outcomes);
        if (outcomes.size() > limits::kAutomatonStates) fail_automaton_size(owner);
      }
      for (const Units outcome : outcomes) moves.push_back({symbol, outcome});
      if (moves.size() > limits::kAutomatonSteps) fail_automaton_size(owner);
    }
    return moves;
  }

  /// Each way to add one of `choices` to one of `states`.
  static std::vector<Units> take_one(std::span<const Units> choices,
                                     std::span<const Units> states) {
    std::vector<Units> outcomes;
    for (const Units taken : states) {
      for (const Units wanted : choices) {
        if ((taken & wanted) == 0) outcomes.push_back(taken | wanted);
      }
    }
    sort_distinct(outcomes);
    return outcomes;
  }

  const Target& target_;
  const Itineraries& itineraries_;
  const Packets& packets_;
  /// By unit of the itineraries in hand.
  UnitBits taken_by_;
  Distinct<Demand> demands_;
  std::vector<unsigned> actions_;
};

void print_actions(const Plan& plan, std::string_view name, CodeWriter& out) {
  const std::vector<const ProcessorModel*>& models = plan.group->models;
  out.comment("The automaton's action for each scheduling class of each model.");
  write_array(out, fmt::format("constexpr unsigned {}ResourceIndices[]", name), plan.actions);
  out.line();
  out.comment("Where each model's actions start, and where the last end.");
  out.open("constexpr unsigned {}ProcResourceIndexStart[] =", name);
  out.line("0, // no model");
  for (std::size_t i = 0; i < models.size(); ++i) {
    out.line("{}, // {}", plan.starts[i], comment_text(models[i]->name));
  }
  out.line("{}", plan.actions.size());
  out.close("};\n");
}

void print_model_lookup(const Plan& plan, std::string_view name, CodeWriter& out) {
  const std::vector<const ProcessorModel*>& models = plan.group->models;
  out.comment("A model's position in that table.");
  out.open("int {}GetResourceIndex(unsigned ProcID)", name);
  out.open("static const unsigned {}ProcIdToProcResourceIdxTable[][2] =", name);
  for (std::size_t i = 0; i < models.size(); ++i) out.line("{{{}, {}}},", models[i]->index, i + 1);
  out.close("};");
  out.line("auto It = llvm::lower_bound({}ProcIdToProcResourceIdxTable, ProcID,", name);
  out.line("    [](const unsigned LHS[], unsigned Val) { return LHS[0] < Val; });");
  out.line("assert(*It[0] == ProcID);");
  out.line("return (*It)[1];");
  out.close("}\n");
}

void print_factory(const Plan& plan, std::string_view target, CodeWriter& out) {
  out.line("DFAPacketizer *{}GenSubtargetInfo::create{}DFAPacketizer(", target, plan.group->name);
  out.open("    const InstrItineraryData *IID) const");
  const std::string name = fmt::format("{}{}", target, plan.group->name);
  out.line("static Automaton<uint64_t> A(");
  out.line("    ArrayRef<{0}Transition>({0}Transitions), {0}TransitionInfo);", name);
  constexpr std::string_view kProcessorId = "IID->SchedModel.ProcID";
  if (plan.looks_models_up)
    out.line("unsigned Index = {}GetResourceIndex({});", name, kProcessorId);
  out.lines(fmt::format(R"(unsigned ProcResIdxStart = {0}ProcResourceIndexStart[{1}];
unsigned ProcResIdxNum = {0}ProcResourceIndexStart[{1} + 1] - ProcResIdxStart;
return new DFAPacketizer(IID, A, {{&{0}ResourceIndices[ProcResIdxStart], ProcResIdxNum}});)",
                        name, plan.looks_models_up ? "Index" : kProcessorId));
  out.close();
}

void print(const Plan& plan, std::string_view target, Release release, CodeWriter& out) {
  const std::string name = fmt::format("{}{}", target, plan.group->name);
  out.line("\nnamespace {\n");
  print_actions(plan, name, out);
  if (plan.looks_models_up) print_model_lookup(plan, name, out);
  plan.automaton.print(out, name, "uint64_t", plan.symbols, release);
  out.line("} // namespace\n");
  const Namespace llvm(out, "llvm");
  print_factory(plan, target, out);
}

std::vector<std::string_view> in_written_order(std::span<const PacketGroup> groups,
                                               Release release) {
  std::vector<std::string_view> names;
  for (const PacketGroup& group : groups) names.push_back(group.name);
  if (kGroupsInStringMapOrder.has(release)) return in_string_map_order(names, release);
  return {names.rbegin(), names.rend()};
}

Output generate(const Job& job) {
  const Release release = job.target.release();
  const std::string_view target = job.target.part<TargetDefinition>().name;
  const std::span<const PacketGroup> groups = job.target.part<Packets>().groups();
  CodeWriter out;
  write_banner(out, fmt::format("Which instructions of {} fit into one packet.", target));
  out.directive("#include \"llvm/CodeGen/DFAPacketizer.h\"");
  out.line("namespace llvm {}");
  Planner planner(job.target);
  for (const std::string_view name : in_written_order(groups, release)) {
    print(planner.plan(*std::ranges::find(groups, name, &PacketGroup::name)), target, release, out);
  }
  return {out.take()};
}

}  // namespace
}  // namespace packetizer

extern const Action kGenDfaPacketizer{.name = "gen-dfa-packetizer",
                                      .help = "Generate the automaton that fills VLIW packets",
                                      .run = packetizer::generate};

}  // namespace tablewright
