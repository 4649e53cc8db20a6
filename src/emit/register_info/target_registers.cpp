// The tables behind `TargetRegisterInfo`, and the member functions of its generated subclass.
#include <algorithm>
#include <ranges>

#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/register_info/classes.h"

namespace tablewright {
namespace {

/// Where the names of static tables start with the target's.
constexpr Releases kTablesNameTarget = after(kLlvm22);
/// Where the names of the indices are offsets into one array, and not pointers.
constexpr Releases kIndexNamesAreOffsets = after(kLlvm22);
/// What the constructor passes between the descriptor and the lanes. {0} is the start of the
/// tables' names, and {1} the number of classes.
constexpr TextByRelease kClassesAndNames{
    {kLlvm22,
     "RegisterClasses, RegisterClasses + {1},\n                         SubRegIndexNameTable"},
    {kNewestLlvm, "{0}SubRegIndexStrings,\n                         {0}SubRegIndexNameOffsets"}};
constexpr TextByRelease kNoMasks{{kLlvm19, "return std::nullopt;"}, {kNewestLlvm, "return {};"}};

std::string_view table_prefix(const RegisterInfoPlan& plan) {
  return kTablesNameTarget.has(plan.release) ? plan.target_name : "";
}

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

void print_index_names(const RegisterInfoPlan& plan, CodeWriter& out) {
  const std::span<const SubRegisterIndex> indices = plan.indices.all();
  if (kIndexNamesAreOffsets.has(plan.release)) {
    const StringTable names = print_names(
        plan, indices,
        fmt::format("static constexpr char {}SubRegIndexStrings[]", table_prefix(plan)), out);
    out.open("static constexpr uint32_t {}SubRegIndexNameOffsets[] =", table_prefix(plan));
    write_items(out, indices,
                [&](const SubRegisterIndex& it) { return names.offset(it.number - 1); });
    if (indices.empty()) out.line("/* C++ has no empty arrays */ 0");
  } else {
    out.open("static const char *SubRegIndexNameTable[] =");
    write_items(out, indices, [](const SubRegisterIndex& it) { return string_literal(it.name); });
    out.line("\"\"");
  }
  out.close("};\n");
}

void print_index_tables(const RegisterInfoPlan& plan, CodeWriter& out) {
  const std::span<const SubRegisterIndex> indices = plan.indices.all();
  out.comment(fmt::format("The offset and the size of each index, with {} for unknown.",
                          plan.unknown_extent));
  out.open("static const TargetRegisterInfo::SubRegCoveredBits {}SubRegIdxRangeTable[] =",
           table_prefix(plan));
  for (const HardwareMode& mode : plan.modes.all()) {
    out.line("{{ {0}, {0} }}, // in {1}:", plan.unknown_extent, comment_text(mode.name));
    for (const SubRegisterIndex& index : indices) {
      const BitExtent extent = plan.extent_of(index, mode.id);
      out.line("{{ {}, {} }}, // {}", extent.offset, extent.size, comment_text(index.name));
    }
  }
  out.close("};\n");

  out.open("static const LaneBitmask {}SubRegIndexLaneMaskTable[] =", table_prefix(plan));
  out.line("LaneBitmask::getAll(),");
  for (const SubRegisterIndex& index : indices) {
    out.line("{}, // {}", lanes_text(plan.lanes.of(index.number)), comment_text(index.name));
  }
  out.close("};\n");
}

void print_class_sizes(const RegisterInfoPlan& plan,
                       const SequenceTable<std::vector<unsigned>>& types, CodeWriter& out) {
  out.comment("Size, spill size and spill alignment in bits, and an offset into VTLists.");
  out.open("static const TargetRegisterInfo::RegClassInfo {}RegClassInfos[] =", table_prefix(plan));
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
  out.open("static const uint8_t {}CostPerUseTable[] =", table_prefix(plan));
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
  write_array(out, fmt::format("static const bool {}InAllocatableClassTable[]", table_prefix(plan)),
              std::views::iota(0U, plan.registers.limit()), [&](RegisterNumber number) {
                return allocatable.contains(number) ? "true" : "false";
              });
  out.line(
      "static const TargetRegisterInfoDesc {0}RegInfoDesc = {{ {1}CostPerUseTable, {2}, "
      "{1}InAllocatableClassTable }};\n",
      plan.target_name, table_prefix(plan), models);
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
  if (plan.units.are_intervals()) {
    out.line("extern const unsigned {}RegUnitIntervals[][2];", plan.target_name);
  }
  print_dwarf_tables(plan, DwarfTables::kDeclare, out);
  out.open(R"(
{0}::{0}(
    unsigned RA, unsigned DwarfFlavour, unsigned EHFlavour, unsigned PC, unsigned HwMode)
    : TargetRegisterInfo(&{1}RegInfoDesc, {2}, {4}SubRegIdxRangeTable, {4}SubRegIndexLaneMaskTable,
                         {3}, {4}RegClassInfos, {4}VTLists, HwMode))",
           plan.class_name(), plan.target_name,
           fmt::format(fmt::runtime(kClassesAndNames[plan.release]), table_prefix(plan),
                       plan.classes.all().size()),
           lanes_text(plan.lanes.covering()), table_prefix(plan));
  print_mc_initialisation(plan, "", plan.class_format().first_for_target, out);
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
    out.line(kNoMasks[plan.release]);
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
  if (kTellsGeneralClasses.has(plan.release)) {
    print("isGeneralPurposeRegisterClass(const TargetRegisterClass *RC)", "GeneralPurposeRegisters",
          "hasSubClassEq(RC)");
  }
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
  const ClassFormat& classes = plan.class_format();
  classes.declare_for_target(plan, out);
  const auto types = lay_out_types(plan);
  write_table(
      out, fmt::format("static const MVT::SimpleValueType {}VTLists[]", table_prefix(plan)), types,
      [&](std::string& text, unsigned type) { (text += "MVT::") += plan.types[type].name; });
  print_index_names(plan, out);
  print_index_tables(plan, out);
  print_class_sizes(plan, types, out);
  classes.define_for_target(plan, out);
  print_costs(plan, out);
  print_index_functions(plan, out);
  print_pressure_functions(plan, out);
  classes.print_member_functions(plan, out);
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
