// -register-info-debug. Back ends' tests match this text, so its labels are the reference's.
#include <algorithm>

#include "emit/register_info/plan.h"

namespace tablewright {
namespace {

constexpr Releases kDumpsUnits = after(kLlvm20);
/// Where it has weights and marks what is artificial, and a value for all modes stands alone.
constexpr Releases kDumpsDetails = after(kLlvm22);

class Dump {
 public:
  explicit Dump(const RegisterInfoPlan& plan)
      : plan_(plan), has_details_(kDumpsDetails.has(plan.release)) {}

  std::string take() && {
    for (const RegisterClass& each : plan_.classes.all()) describe(each);
    for (const SubRegisterIndex& index : plan_.indices.all()) describe(index);
    for (const Register& reg : plan_.registers.all()) describe(reg);
    return out_.take();
  }

 private:
  void describe(const RegisterClass& each) {
    out_.line("RegisterClass {}:", each.name);
    const bool is_uniform = each.sizes.is_uniform();
    by_mode("SpillSize", is_uniform, [&](unsigned mode) { return each.sizes[mode].spill_size; });
    by_mode("SpillAlignment", is_uniform,
            [&](unsigned mode) { return each.sizes[mode].spill_alignment; });
    number("NumRegs", each.size());
    lanes(plan_.lanes.of_class(each.indices));
    number("HasDisjunctSubRegs", each.has_disjoint_parts);
    number("CoveredBySubRegs", each.covered_by_parts);
    number("Allocatable", each.traits.allocatable);
    number("AllocationPriority", each.traits.allocation_priority);
    if (has_details_) number("Weight", plan_.pressure.classes[each.id].weight);
    out_.line("\tBaseClassOrder: {}", each.base_order ? std::to_string(*each.base_order) : "None");
    names("Regs", each.members, plan_.registers);
    names("SubClasses", each.sub_classes, plan_.classes);
    names("SuperClasses", each.super_classes, plan_.classes);
    mark(each.artificial);
  }

  void describe(const SubRegisterIndex& index) {
    out_.line("SubRegIndex {}:", index.name);
    lanes(plan_.lanes.of(index.number));
    number("AllSuperRegsCovered", index.only_in_covered);
    const bool is_uniform = std::ranges::all_of(
        index.extents, [&](BitExtent it) { return it == index.extents.front(); });
    by_mode("Offset", is_uniform,
            [&](unsigned mode) { return plan_.extent_of(index, mode).offset; });
    by_mode("Size", is_uniform, [&](unsigned mode) { return plan_.extent_of(index, mode).size; });
    mark(index.artificial);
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
    if (kDumpsUnits.has(plan_.release)) {
      for (const unsigned unit : plan_.units.of(reg.number)) out_.line("\tRegUnit {}", unit);
    }
    mark(reg.artificial);
  }

  void mark(bool is_artificial) {
    if (has_details_ && is_artificial) number("Artificial", 1);
  }

  void number(std::string_view label, std::size_t value) { out_.line("\t{}: {}", label, value); }
  void lanes(LaneMask mask) { out_.line("\tLaneMask: {:016X}", mask); }

  template <typename Value>
  void by_mode(std::string_view label, bool is_uniform, Value value) {
    if (has_details_ && is_uniform) return number(label, value(kDefaultMode));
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
  bool has_details_;
  CodeWriter out_;
};

}  // namespace

std::string describe_registers(const RegisterInfoPlan& plan) { return Dump(plan).take(); }

}  // namespace tablewright
