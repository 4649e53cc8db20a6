// The `TargetRegisterClass` objects, and the tables that they point to.
#include "emit/register_info/text.h"
#include "emit/tables/sequence_table.h"

namespace tablewright {
namespace {

void print_class_masks(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.comment(
      "One bit for each class. A class's first mask has its sub-classes. Each further mask");
  out.comment(
      "goes with an index in SuperRegIdxSeqs, and has the classes that it leads here from.");
  const unsigned count = plan.classes.all().size();
  for (const RegisterClass& each : plan.classes.all()) {
    out.open("static const uint32_t {}SubClassMask[] =", each.name);
    write_bits(out, each.sub_classes, count, 32);
    for (const RegisterClass::Wholes& wholes : each.wholes) {
      out.line("// {}", comment_text(plan.indices[wholes.index].name));
      write_bits(out, wholes.classes, count, 32);
    }
    out.close("};\n");
  }
}

SequenceTable<std::vector<IndexNumber>> lay_out_whole_indices(const RegisterClasses& classes) {
  std::vector<std::vector<IndexNumber>> lists;
  for (const RegisterClass& each : classes.all()) {
    lists.emplace_back();
    for (const RegisterClass::Wholes& wholes : each.wholes) lists.back().push_back(wholes.index);
  }
  return SequenceTable(std::move(lists));
}

void print_super_classes(const RegisterClasses& classes, CodeWriter& out) {
  std::vector<std::string> ids;
  for (const RegisterClass& each : classes.all())
    ids.push_back(each.qualified_name() + "RegClassID");
  for (const RegisterClass& each : classes.all()) {
    if (each.super_classes.empty()) continue;
    write_array(out, fmt::format("static unsigned const {}Superclasses[]", each.name),
                each.super_classes, [&](ClassId id) -> std::string_view { return ids[id]; });
  }
  out.line();
}

void print_order_selector(const RegisterInfoPlan& plan, const RegisterClass& each,
                          CodeWriter& out) {
  out.line("static inline unsigned {}AltOrderSelect(const MachineFunction &MF, bool Rev) {{{}}}\n",
           each.name, each.traits.order_selector);
  out.open(
      "static ArrayRef<MCPhysReg> {}GetRawAllocationOrder(const MachineFunction &MF, bool Rev)",
      each.name);
  std::string orders = "ArrayRef(MCR.begin(), MCR.getNumRegs())";
  for (std::size_t i = 1; i < each.orders.size(); ++i) {
    const std::span<const RegisterNumber> order = each.orders[i];
    orders += order.empty() ? ", ArrayRef<MCPhysReg>()" : fmt::format(", ArrayRef(AltOrder{})", i);
    if (order.empty()) continue;
    out.open("static const MCPhysReg AltOrder{}[] =", i);
    write_items(out, order.first(order.size() - 1), enumerators(plan.registers));
    out.line(plan.registers[order.back()].enumerator);
    out.close("};");
  }
  out.line("const MCRegisterClass &MCR = {}MCRegisterClasses[{}RegClassID];", plan.target_name,
           each.qualified_name());
  out.line("const ArrayRef<MCPhysReg> Order[] = {{ {} }};", orders);
  out.line("const unsigned Select = {}AltOrderSelect(MF, Rev);", each.name);
  out.line("assert(Select < {});", each.orders.size());
  out.line("return Order[Select];");
  out.close("}\n");
}

void print_object(const RegisterInfoPlan& plan, const RegisterClass& each, unsigned indices_offset,
                  CodeWriter& out) {
  const ClassTraits& traits = each.traits;
  out.open("extern const TargetRegisterClass {}RegClass =", each.name);
  out.line("&{}MCRegisterClasses[{}RegClassID],", plan.target_name, each.name);
  out.line("{}SubClassMask, SuperRegIdxSeqs + {},", each.name, indices_offset);
  out.line("{},", lanes_text(plan.lanes.of_class(each.indices)));
  out.line("{}, {}, // allocation priority, and whether it is global", traits.allocation_priority,
           traits.global_priority);
  out.line("{:#04x}, // the target's flags", traits.target_flags);
  out.line("{}, {}, // has disjoint sub-registers; is covered by them", each.has_disjoint_parts,
           each.covered_by_parts);
  out.line("{}, {},", each.super_classes.empty() ? "nullptr" : each.name + "Superclasses",
           each.super_classes.size());
  out.line(traits.order_selector.empty() ? "nullptr" : each.name + "GetRawAllocationOrder");
  out.close("};");
}

}  // namespace

void print_class_objects(const RegisterInfoPlan& plan, CodeWriter& out) {
  print_class_masks(plan, out);
  const auto whole_indices = lay_out_whole_indices(plan.classes);
  write_table(out, "static const uint16_t SuperRegIdxSeqs[]", whole_indices);
  print_super_classes(plan.classes, out);
  for (const RegisterClass& each : plan.classes.all()) {
    if (!each.traits.order_selector.empty()) print_order_selector(plan, each, out);
  }

  out.open("namespace {}", plan.class_scope());
  for (const RegisterClass& each : plan.classes.all()) {
    print_object(plan, each, whole_indices.offset(each.id), out);
  }
  out.close("}\n");
  out.open("namespace");
  write_array(out, "const TargetRegisterClass *const RegisterClasses[]", plan.classes.all(),
              [](const RegisterClass& each) { return '&' + each.qualified_name() + "RegClass"; });
  out.close("}\n");
}

}  // namespace tablewright
