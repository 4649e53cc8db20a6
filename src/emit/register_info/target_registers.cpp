// The tables behind `TargetRegisterInfo`, and the member functions of its generated subclass.
#include <algorithm>
#include <ranges>

#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/register_info/plan.h"
#include "emit/tables/sequence_table.h"

namespace tablewright {
namespace {

// The `TargetRegisterClass` objects, and the tables that they point to.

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

// The other tables, and the member functions that read them.

/// By mode and then by class, the numbers of the types that the class has in that mode.
SequenceTable<std::vector<unsigned>> lay_out_types(const RegisterInfoPlan& plan) {
  std::vector<std::vector<unsigned>> lists;
  for (const HardwareMode& mode : plan.modes.all()) {
    for (const RegisterClass& each : plan.classes.all()) {
      lists.emplace_back();
      for (const TypeByMode& choice : each.traits.types) {
        if (const auto* type = choice.find(mode.id)) lists.back().push_back((*type)->number);
      }
    }
  }
  return SequenceTable(std::move(lists), plan.other_type.number);
}

void print_index_tables(const RegisterInfoPlan& plan, CodeWriter& out) {
  const std::span<const SubRegisterIndex> indices = plan.indices.all();
  out.open("static const char *SubRegIndexNameTable[] =");
  write_items(out, indices,
              [](const SubRegisterIndex& index) { return string_literal(index.name); });
  out.line("\"\"");
  out.close("};\n");

  out.comment(fmt::format("The offset and the size of each index, with {} for unknown.",
                          plan.unknown_extent));
  out.open("static const TargetRegisterInfo::SubRegCoveredBits SubRegIdxRangeTable[] =");
  for (const HardwareMode& mode : plan.modes.all()) {
    out.line("{{ {0}, {0} }}, // in {1}:", plan.unknown_extent, comment_text(mode.name));
    for (const SubRegisterIndex& index : indices) {
      const BitExtent extent = plan.extent_of(index, mode.id);
      out.line("{{ {}, {} }}, // {}", extent.offset, extent.size, comment_text(index.name));
    }
  }
  out.close("};\n");

  out.open("static const LaneBitmask SubRegIndexLaneMaskTable[] =");
  out.line("LaneBitmask::getAll(),");
  for (const SubRegisterIndex& index : indices) {
    out.line("{}, // {}", lanes_text(plan.lanes.of(index.number)), comment_text(index.name));
  }
  out.close("};\n");
}

void print_class_sizes(const RegisterInfoPlan& plan,
                       const SequenceTable<std::vector<unsigned>>& types, CodeWriter& out) {
  out.comment("Size, spill size and spill alignment in bits, and an offset into VTLists.");
  out.open("static const TargetRegisterInfo::RegClassInfo RegClassInfos[] =");
  std::size_t list = 0;
  for (const HardwareMode& mode : plan.modes.all()) {
    out.comment(fmt::format("In {}:", mode.name));
    for (const RegisterClass& each : plan.classes.all()) {
      const RegisterSize& size = each.sizes[mode.id];
      out.line("{{ {}, {}, {}, {} }}, // {}", size.size, size.spill_size, size.spill_alignment,
               types.offset(list++), comment_text(each.name));
    }
  }
  out.close("};\n");
}

void print_costs(const RegisterInfoPlan& plan, CodeWriter& out) {
  const std::span<const Register> registers = plan.registers.all();
  std::size_t models = 1;
  for (const Register& reg : registers) models = std::max(models, reg.costs_per_use.size());
  out.comment("For each model of cost in turn, that of using each register.");
  out.open("static const uint8_t CostPerUseTable[] =");
  for (std::size_t model = 0; model < models; ++model) {
    out.line("0,");
    write_items(out, registers, [&](const Register& reg) {
      return model < reg.costs_per_use.size() ? static_cast<unsigned>(reg.costs_per_use[model]) : 0;
    });
  }
  out.close("};\n");

  BitSet allocatable;
  for (const RegisterClass& each : plan.classes.all()) {
    if (each.traits.allocatable) allocatable |= each.members;
  }
  write_array(out, "static const bool InAllocatableClassTable[]",
              std::views::iota(0U, plan.registers.limit()), [&](RegisterNumber number) {
                return allocatable.contains(number) ? "true" : "false";
              });
  out.line(
      "static const TargetRegisterInfoDesc {}RegInfoDesc = {{ CostPerUseTable, {}, "
      "InAllocatableClassTable }};\n",
      plan.target_name, models);
}

void print_base_classes(const RegisterInfoPlan& plan, CodeWriter& out) {
  if (plan.base_classes.empty()) return;
  std::vector<const RegisterClass*> bases(plan.registers.limit());
  for (const RegisterClass* each : std::views::reverse(plan.base_classes)) {
    for (const RegisterNumber member : each->members) bases[member] = each;
  }
  out.open("const TargetRegisterClass *{}::getPhysRegBaseClass(MCRegister Reg) const",
           plan.class_name());
  out.line("static const uint16_t InvalidRegClassID = UINT16_MAX;");
  write_array(out, fmt::format("static const uint16_t Mapping[{}]", bases.size()), bases,
              [](const RegisterClass* base) {
                return base != nullptr ? base->qualified_name() + "RegClassID"
                                       : "InvalidRegClassID";
              });
  out.lines(R"(assert(Reg < ArrayRef(Mapping).size());
unsigned RCID = Mapping[Reg.id()];
if (RCID == InvalidRegClassID)
  return nullptr;
return RegisterClasses[RCID];)");
  out.close("}\n");
}

void print_constructor(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.comment("These are defined with the MC layer's tables.");
  out.lines(fmt::format(R"(extern const MCRegisterDesc {0}RegDesc[];
extern const int16_t {0}RegDiffLists[];
extern const LaneBitmask {0}LaneMaskLists[];
extern const char {0}RegStrings[];
extern const char {0}RegClassStrings[];
extern const MCPhysReg {0}RegUnitRoots[][2];
extern const uint16_t {0}SubRegIdxLists[];
extern const uint16_t {0}RegEncodingTable[];)",
                        plan.target_name));
  print_dwarf_tables(plan, DwarfTables::kDeclare, out);
  out.open(R"(
{0}::{0}(
    unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour, unsigned PC, unsigned HwMode)
    : TargetRegisterInfo(&{1}RegInfoDesc, RegisterClasses, RegisterClasses + {2},
                         SubRegIndexNameTable, SubRegIdxRangeTable, SubRegIndexLaneMaskTable,
                         {3}, RegClassInfos, VTLists, HwMode))",
           plan.class_name(), plan.target_name, plan.classes.all().size(),
           lanes_text(plan.lanes.covering()));
  print_mc_initialisation(plan, "", out);
  out.close("}\n");
}

void print_callee_saved(const RegisterInfoPlan& plan, CodeWriter& out) {
  for (const SavedRegisterList& list : plan.callee_saved.lists) {
    out.open("static const MCPhysReg {}_SaveList[] =", list.name);
    write_items(out, list.saved, enumerators(plan.registers));
    out.line("0");
    out.close("};");
    out.open("static const uint32_t {}_RegMask[] =", list.name);
    write_bits(out, list.preserved, plan.registers.limit(), 32);
    out.close("};\n");
  }
}

/// A function that returns an array with one element for each list of callee-saved registers.
template <typename Spell>
void print_list_of_masks(const RegisterInfoPlan& plan, std::string_view head, std::string_view type,
                         std::string_view array, CodeWriter& out, Spell spell) {
  out.open(head);
  if (plan.callee_saved.lists.empty()) {
    out.line("return {};");
  } else {
    write_array(out, fmt::format("static {} {}[]", type, array), plan.callee_saved.lists, spell);
    out.line("return ArrayRef({});", array);
  }
  out.close("}\n");
}

/// A member function that is true if any of `tests` is.
void print_any_of(const RegisterInfoPlan& plan, std::string_view signature,
                  std::span<const std::string> tests, CodeWriter& out) {
  out.open("bool {}::{} const", plan.class_name(), signature);
  out.line("return");
  for (const std::string& test : tests) out.line("    {} ||", test);
  out.line("    false;");
  out.close("}\n");
}

void print_categories(const RegisterInfoPlan& plan, CodeWriter& out) {
  const auto print = [&](std::string_view signature, std::string_view category, const char* call) {
    std::vector<std::string> tests;
    for (const ClassId id : plan.classes.category(category)) {
      tests.push_back(plan.classes[id].qualified_name() + "RegClass." + call);
    }
    print_any_of(plan, signature, tests, out);
  };
  const auto print_for_register = [&](std::string_view function, std::string_view category) {
    print(fmt::format("{}(const MachineFunction &MF, MCRegister PhysReg)", function), category,
          "contains(PhysReg)");
  };
  print_for_register("isGeneralPurposeRegister", "GeneralPurposeRegisters");
  print("isGeneralPurposeRegisterClass(const TargetRegisterClass *RC)", "GeneralPurposeRegisters",
        "hasSubClassEq(RC)");
  print_for_register("isFixedRegister", "FixedRegisters");
  print_for_register("isArgumentRegister", "ArgumentRegisters");

  std::vector<std::string> constants;
  for (const Register& reg : plan.registers.all()) {
    if (reg.constant) constants.push_back("PhysReg == " + reg.enumerator);
  }
  print_any_of(plan, "isConstantPhysReg(MCRegister PhysReg)", constants, out);
}

}  // namespace

void print_target_registers(const RegisterInfoPlan& plan, CodeWriter& out) {
  const Namespace llvm(out, "llvm");
  const std::string owner = plan.class_name();
  out.line("extern const MCRegisterClass {}MCRegisterClasses[];\n", plan.target_name);
  const auto types = lay_out_types(plan);
  write_table(
      out, "static const MVT::SimpleValueType VTLists[]", types,
      [&](std::string& text, unsigned type) { (text += "MVT::") += plan.types[type].name; });
  print_index_tables(plan, out);
  print_class_sizes(plan, types, out);
  print_class_objects(plan, out);
  print_costs(plan, out);
  print_index_functions(plan, out);
  print_pressure_functions(plan, out);
  print_base_classes(plan, out);
  print_constructor(plan, out);

  print_callee_saved(plan, out);
  print_list_of_masks(
      plan, fmt::format("ArrayRef<const uint32_t *> {}::getRegMasks() const", owner),
      "const uint32_t *const", "Masks", out,
      [](const SavedRegisterList& list) { return std::string(list.name) + "_RegMask"; });
  print_categories(plan, out);
  print_list_of_masks(plan,
                      fmt::format("ArrayRef<const char *> {}::getRegMaskNames() const", owner),
                      "const char *", "Names", out,
                      [](const SavedRegisterList& list) { return string_literal(list.name); });

  out.open("const {}FrameLowering *{}::getFrameLowering(const MachineFunction &MF)",
           plan.target_name, owner);
  out.line("return static_cast<const {}FrameLowering *>(MF.getSubtarget().getFrameLowering());",
           plan.target_name);
  out.close();
}

}  // namespace tablewright
