// The automaton that tells a VLIW target whether one more instruction fits a packet. Its symbols
// are the distinct demands of the scheduling classes, and its resources are functional units.
#include <unordered_map>

#include "base/code_writer.h"
#include "base/sort_distinct.h"
#include "command/action.h"
#include "emit/codegen/automaton.h"
#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/tables/distinct.h"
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

/// The tables of a later group start with those of the earlier ones: codegen/packets.td pins this.
class Planner {
 public:
  explicit Planner(const Target& target)
      : itineraries_(target.part<Itineraries>()),
        packets_(target.part<Packets>()),
        widths_(target.widths()) {}

  Plan plan(const PacketGroup& group) {
    Plan result{&group};
    for (const ProcessorModel* model : group.models) {
      result.starts.push_back(actions_.size());
      const ItinerarySet& set = itineraries_.of(*model);
      number_units(set);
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
  /// A unit's bit is its position in `FU`.
  void number_units(const ItinerarySet& set) {
    widths_.functional_units.fit(set.units.size(), *set.record, "number of functional units");
    std::unordered_map<const Record*, Units> bits;
    for (unsigned i = 0; i < set.units.size(); ++i) bits[set.units[i]] = Units{1} << i;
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

  const Itineraries& itineraries_;
  const Packets& packets_;
  const FieldWidths& widths_;
  /// By unit of the itineraries in hand.
  std::unordered_map<const Record*, Units> taken_by_;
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
  for (std::size_t i = groups.size(); i-- > 0;) print(planner.plan(groups[i]), target, out);
  return {out.take()};
}

}  // namespace
}  // namespace packetizer

extern const Action kGenDfaPacketizer{.name = "gen-dfa-packetizer",
                                      .help = "Generate the automaton that fills VLIW packets",
                                      .run = packetizer::generate};

}  // namespace tablewright
