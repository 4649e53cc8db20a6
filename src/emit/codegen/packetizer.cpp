// The automaton that tells a VLIW target whether one more instruction fits a packet. Its symbols
// are the distinct demands of the scheduling classes, and its resources are functional units.
#include <algorithm>
#include <array>
#include <bit>
#include <unordered_map>

#include "base/code_writer.h"
#include "base/sort_distinct.h"
#include "emit/action.h"
#include "emit/arrays.h"
#include "emit/banner.h"
#include "emit/codegen/automaton.h"
#include "emit/cpp_sections.h"
#include "emit/distinct.h"
#include "model/scheduling/itineraries.h"
#include "model/scheduling/packets.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "model/target_definition.h"
#include "records/record.h"

namespace tablewright {
namespace packetizer {
namespace {

/// A bit for each functional unit.
using Units = Automaton::Resources;
constexpr unsigned kMostUnits = 64;

/// For each stage, the units of which it needs one.
using Demand = std::vector<Units>;

struct Plan {
  const PacketGroup* group;
  /// For each class of each model in turn: the action for its demand, from 1, or 0 for none.
  std::vector<unsigned> actions = {};
  /// Where each model's start there.
  std::vector<std::size_t> starts = {};
  std::vector<std::string> symbols = {};
  Automaton automaton = {};
};

/// Where to report what is wrong with a whole group.
const Record& owner_of(const PacketGroup& group) { return *group.models.front()->itineraries; }

/// Like the reference, it carries all that it has learnt from one group into the next, whose tables
/// therefore start with the earlier group's: codegen/packets.td pins this.
class Planner {
 public:
  explicit Planner(const Target& target)
      : itineraries_(target.part<Itineraries>()), packets_(target.part<Packets>()) {}

  Plan plan(const PacketGroup& group) {
    number_units(group);
    combine_units();
    Plan result{&group};
    for (const ProcessorModel* model : group.models) {
      result.starts.push_back(actions_.size());
      for (const Itinerary* it : itineraries_.of(*model).by_class) {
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
  /// A unit's bit is its position in `FU`. Of several itineraries, the last to be defined decides.
  void number_units(const PacketGroup& group) {
    std::vector<const ItinerarySet*> sets;
    for (const ProcessorModel* model : group.models) sets.push_back(&itineraries_.of(*model));
    std::ranges::sort(sets, {}, [](const ItinerarySet* set) { return set->record->id; });
    for (const ItinerarySet* set : sets) {
      if (set->units.size() > kMostUnits) {
        fail(set->record->error("too-many-units",
                                "'{}' has {} functional units, and a packetizer can track {}",
                                set->name, set->units.size(), kMostUnits));
      }
      for (unsigned i = 0; i < set->units.size(); ++i) bits_[set->units[i]] = Units{1} << i;
    }
  }

  void combine_units() {
    for (const CombinedUnit& it : packets_.combined_units()) {
      const Units own = bits_of({&it.unit, 1});
      if (own != 0) members_[std::countr_zero(own)] = bits_of(it.members);
    }
  }

  /// A unit that is in no `FU` has none.
  Units bits_of(std::span<const Record* const> units) const {
    Units bits = 0;
    for (const Record* unit : units) {
      if (const auto found = bits_.find(unit); found != bits_.end()) bits |= found->second;
    }
    return bits;
  }

  Demand demand_of(const Itinerary& itinerary) const {
    Demand demand;
    for (const ItineraryStage& stage : itinerary.stages) demand.push_back(bits_of(stage.units));
    std::erase(demand, 0);
    return demand;
  }

  std::vector<Automaton::Move> moves_from(Units taken, const Record& owner) const {
    std::vector<Automaton::Move> moves;
    for (unsigned symbol = 0; symbol < demands_.values().size(); ++symbol) {
      std::vector<Units> outcomes{taken};
      for (const Units choices : demands_.values()[symbol]) {
        outcomes = take_one(choices, outcomes);
        if (outcomes.size() > limits::kAutomatonStates) fail_automaton_size(owner);
      }
      for (const Units outcome : outcomes) moves.push_back({symbol, outcome});
      if (moves.size() > limits::kAutomatonSteps) fail_automaton_size(owner);
    }
    return moves;
  }

  /// Each way to add one of `choices` to one of `states`.
  std::vector<Units> take_one(Units choices, std::span<const Units> states) const {
    std::vector<Units> outcomes;
    for (const Units taken : states) {
      for (Units rest = choices; rest != 0; rest &= rest - 1) {
        const int unit = std::countr_zero(rest);
        const Units wanted = Units{1} << unit | members_[unit];
        if ((taken & wanted) == 0) outcomes.push_back(taken | wanted);
      }
    }
    sort_distinct(outcomes);
    return outcomes;
  }

  const Itineraries& itineraries_;
  const Packets& packets_;
  std::unordered_map<const Record*, Units> bits_;
  /// By a combined unit's position.
  std::array<Units, kMostUnits> members_{};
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
  out.lines(fmt::format(R"(static Automaton<uint64_t> A(
    ArrayRef<{0}{1}Transition>({0}{1}Transitions), {0}{1}TransitionInfo);
unsigned Index = {0}{1}GetResourceIndex(IID->SchedModel.ProcID);
unsigned ProcResIdxStart = {0}{1}ProcResourceIndexStart[Index];
unsigned ProcResIdxNum = {0}{1}ProcResourceIndexStart[Index + 1] - ProcResIdxStart;
return new DFAPacketizer(IID, A, {{&{0}{1}ResourceIndices[ProcResIdxStart], ProcResIdxNum}});)",
                        target, plan.group->name));
  out.close();
}

void print(const Plan& plan, std::string_view target, CodeWriter& out) {
  const std::string name = fmt::format("{}{}", target, plan.group->name);
  out.line("\nnamespace {\n");
  print_actions(plan, name, out);
  plan.automaton.print(out, name, "uint64_t", plan.symbols);
  out.line("} // namespace\n");
  const Namespace llvm(out, "llvm");
  print_factory(plan, target, out);
}

/// The reference succeeds here, and writes an array of no elements with one initialiser:
/// codegen/idle_packetizer.td pins this.
void warn_if_idle(const Plan& plan, Diagnostics& diagnostics) {
  if (!plan.automaton.transitions.empty()) return;
  const Record& owner = owner_of(*plan.group);
  diagnostics.report(warning(owner.where, "empty-packetizer",
                             "no instruction fits a packet by the itineraries of '{}', so the "
                             "packetizer's tables are empty and will not compile",
                             owner.name()));
}

Output generate(const Job& job) {
  const std::string_view target = job.target.part<TargetDefinition>().name;
  const std::span<const PacketGroup> groups = job.target.part<Packets>().groups();
  CodeWriter out;
  write_banner(out, fmt::format("Which instructions of {} fit into one packet.", target));
  out.directive("#include \"llvm/CodeGen/DFAPacketizer.h\"");
  out.line("namespace llvm {}");
  Planner planner(job.target);
  // The reference takes the groups from a hash table, which gives them last first unless two names
  // share a bucket: codegen/packets.td.
  for (std::size_t i = groups.size(); i-- > 0;) {
    const Plan plan = planner.plan(groups[i]);
    warn_if_idle(plan, job.diagnostics);
    print(plan, target, out);
  }
  return {out.take()};
}

}  // namespace
}  // namespace packetizer

extern const Action kGenDfaPacketizer{
    "gen-dfa-packetizer", "Generate the automaton that fills VLIW packets", packetizer::generate};

}  // namespace tablewright
