// -register-info-debug. Back ends' tests match this text, so its labels are the reference's.
#include "emit/register_info/plan.h"

namespace tablewright {
namespace {

class Dump {
 public:
  explicit Dump(const RegisterInfoPlan& plan) : plan_(plan) {}

  std::string take() && {
    for (const RegisterClass& each : plan_.classes.all()) describe(each);
    for (const SubRegisterIndex& index : plan_.indices.all()) describe(index);
    for (const Register& reg : plan_.registers.all()) describe(reg);
    return out_.take();
  }

 private:
  void describe(const RegisterClass& each) {
    out_.line("RegisterClass {}:", each.name);
    by_mode("SpillSize", [&](unsigned mode) { return each.sizes[mode].spill_size; });
    by_mode("SpillAlignment", [&](unsigned mode) { return each.sizes[mode].spill_alignment; });
    number("NumRegs", each.size());
    lanes(plan_.lanes.of_class(each.indices));
    number("HasDisjunctSubRegs", each.has_disjoint_parts);
    number("CoveredBySubRegs", each.covered_by_parts);
    number("Allocatable", each.traits.allocatable);
    number("AllocationPriority", each.traits.allocation_priority);
    out_.line("\tBaseClassOrder: {}", each.base_order ? std::to_string(*each.base_order) : "None");
    names("Regs", each.members, plan_.registers);
    names("SubClasses", each.sub_classes, plan_.classes);
    names("SuperClasses", each.super_classes, plan_.classes);
  }

  void describe(const SubRegisterIndex& index) {
    out_.line("SubRegIndex {}:", index.name);
    lanes(plan_.lanes.of(index.number));
    number("AllSuperRegsCovered", index.only_in_covered);
    by_mode("Offset", [&](unsigned mode) { return index.extents[mode].offset; });
    by_mode("Size", [&](unsigned mode) { return index.extents[mode].size; });
  }

  void describe(const Register& reg) {
    const RegisterFamily& family = plan_.families[reg.number];
    out_.line("Register {}:", reg.name);
    std::string costs;
    for (const std::int64_t cost : reg.costs_per_use) costs += std::to_string(cost) + ' ';
    out_.line("\tCostPerUse: {}", costs);
    number("CoveredBySubregs", reg.covered_by_parts);
    number("HasDisjunctSubRegs", family.has_disjoint_parts);
    for (const SubRegister sub : family.subs) {
      out_.line("\tSubReg {} = {}", plan_.indices[sub.index].name,
                plan_.registers[sub.number].name);
    }
    for (const unsigned unit : plan_.units.of(reg.number)) out_.line("\tRegUnit {}", unit);
  }

  void number(std::string_view label, std::size_t value) { out_.line("\t{}: {}", label, value); }
  void lanes(LaneMask mask) { out_.line("\tLaneMask: {:016X}", mask); }

  template <typename Value>
  void by_mode(std::string_view label, Value value) {
    std::string text;
    for (const HardwareMode& mode : plan_.modes.all()) {
      text += fmt::format(" {}:{}", mode.is_default() ? "Default" : mode.name, value(mode.id));
    }
    out_.line("\t{}: {{{} }}", label, text);
  }

  template <typename Numbers, typename Table>
  void names(std::string_view label, const Numbers& numbers, const Table& table) {
    std::string text;
    for (const unsigned each : numbers) (text += ' ') += table[each].name;
    out_.line("\t{}:{}", label, text);
  }

  const RegisterInfoPlan& plan_;
  CodeWriter out_;
};

}  // namespace

std::string describe_registers(const RegisterInfoPlan& plan) { return Dump(plan).take(); }

}  // namespace tablewright
