// The member functions that a scheduler and an allocator track register pressure with.
#include <algorithm>
#include <ranges>

#include "base/code_writer.h"
#include "emit/cpp/literals.h"
#include "emit/register_info/text.h"
#include "emit/tables/sequence_table.h"

namespace tablewright {
namespace {

void print_unit_check(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.line("assert(static_cast<unsigned>(RegUnit) < {} && \"no such register unit\");",
           plan.units.all().size());
}

void print_weights(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.open("const RegClassWeight &{}::getRegClassWeight(const TargetRegisterClass *RC) const",
           plan.class_name());
  out.comment("The weight of one member, and of the whole class.");
  out.open("static const RegClassWeight RCWeightTable[] =");
  for (const RegisterClass& each : plan.classes.all()) {
    const ClassPressure& pressure = plan.pressure.classes[each.id];
    out.line("{{{}, {}}}, // {}", pressure.weight, pressure.limit, comment_text(each.name));
  }
  out.close("};");
  out.line("return RCWeightTable[RC->getID()];");
  out.close("}\n");

  out.open("unsigned {}::getRegUnitWeight(MCRegUnit RegUnit) const", plan.class_name());
  print_unit_check(plan, out);
  const auto weights = std::span(plan.weights.weights).first(plan.units.all().size());
  if (std::ranges::max(weights) > 1) {
    write_array(out, "static const uint8_t RUWeightTable[]", weights);
    out.line("return RUWeightTable[static_cast<unsigned>(RegUnit)];");
  } else {
    out.line("return 1;");
  }
  out.close("}\n");
}

void print_sets(const RegisterInfoPlan& plan, CodeWriter& out) {
  const std::vector<PressureSet>& sets = plan.pressure.sets;
  out.line("unsigned {}::getNumRegPressureSets() const {{ return {}; }}\n", plan.class_name(),
           sets.size());

  out.open("const char *{}::getRegPressureSetName(unsigned Idx) const", plan.class_name());
  write_array(out, "static const char *PressureNameTable[]", sets,
              [](const PressureSet& set) { return string_literal(set.name); });
  out.line("return PressureNameTable[Idx];");
  out.close("}\n");

  out.comment("Reserved registers count too.");
  out.open("unsigned {}::getRegPressureSetLimit(const MachineFunction &MF, unsigned Idx) const",
           plan.class_name());
  const unsigned highest = std::ranges::max_element(sets, {}, &PressureSet::limit)->limit;
  write_array(out, fmt::format("static const {} PressureLimitTable[]", unsigned_type_for(highest)),
              sets, &PressureSet::limit);
  out.line("return PressureLimitTable[Idx];");
  out.close("}\n");
}

void print_set_lists(const RegisterInfoPlan& plan, CodeWriter& out) {
  std::vector<std::span<const int>> lists;
  for (const ClassPressure& each : plan.pressure.classes) lists.emplace_back(each.sets);
  const std::size_t class_count = lists.size();
  lists.insert(lists.end(), plan.pressure.sets_by_unit.begin(), plan.pressure.sets_by_unit.end());
  const SequenceTable table(lists, -1);
  const auto print_starts = [&](std::string_view name, std::size_t first, std::size_t end) {
    write_array(out, fmt::format("static const {} {}[]", unsigned_type_for(table.size() - 1), name),
                std::views::iota(first, end), [&](std::size_t i) { return table.offset(i); });
  };
  out.comment("The pressure sets that a class or a unit counts towards, up to a -1.");
  write_table(out, "static const int RCSetsTable[]", table);

  out.open("const int *{}::getRegClassPressureSets(const TargetRegisterClass *RC) const",
           plan.class_name());
  print_starts("RCSetStartTable", 0, class_count);
  out.line("return &RCSetsTable[RCSetStartTable[RC->getID()]];");
  out.close("}\n");

  out.open("const int *{}::getRegUnitPressureSets(MCRegUnit RegUnit) const", plan.class_name());
  print_unit_check(plan, out);
  print_starts("RUSetStartTable", class_count, lists.size());
  out.line("return &RCSetsTable[RUSetStartTable[static_cast<unsigned>(RegUnit)]];");
  out.close("}\n");
}

}  // namespace

void print_pressure_functions(const RegisterInfoPlan& plan, CodeWriter& out) {
  print_weights(plan, out);
  print_sets(plan, out);
  print_set_lists(plan, out);
}

}  // namespace tablewright
