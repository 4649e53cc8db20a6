// The tables behind `MCRegisterInfo`.
#include <ranges>

#include "emit/cpp/frames.h"
#include "emit/register_info/plan.h"
#include "emit/tables/sequence_table.h"
#include "emit/tables/string_tables.h"

namespace tablewright {
namespace {

template <typename Things>
StringTable names_of(const Things& things) {
  std::vector<std::string_view> names;
  for (const auto& thing : things) names.emplace_back(thing.name);
  return StringTable(std::move(names));
}

void print_descriptors(const RegisterInfoPlan& plan, const FlagValues& flags, CodeWriter& out) {
  const std::string_view target = plan.target_name;
  const RegisterLists& lists = plan.lists;
  out.comment("Sub-registers, super-registers and units, each as a step from the one before.");
  write_table(out, fmt::format("extern const int16_t {}RegDiffLists[]", target), lists.steps);
  write_table(out, fmt::format("extern const LaneBitmask {}LaneMaskLists[]", target), lists.lanes,
              [](std::string& text, LaneMask lanes) { text += lanes_text(lanes); });
  write_table(out, fmt::format("extern const uint16_t {}SubRegIdxLists[]", target), lists.indices);
  const StringTable names = names_of(plan.registers.all());
  print_string_table(out, names, fmt::format("extern const char {}RegStrings[]", target), flags);

  out.comment(
      "Offsets of the name, sub-registers, super-registers, sub-register indices, units and");
  out.comment("their lanes; then whether the register is constant, and whether it is artificial.");
  out.open("extern const MCRegisterDesc {}RegDesc[] =", target);
  out.line("{{ {}, 0, 0, 0, 0, 0, 0, 0 }},", names.offset_of(""));
  for (const Register& reg : plan.registers.all()) {
    const unsigned i = reg.number - 1;
    const unsigned units = lists.units_offset(reg.number) << RegisterLists::kUnitBits |
                           plan.units.of(reg.number).front();
    out.line("{{ {}, {}, {}, {}, {}, {}, {:d}, {:d} }},", names.offset(i),
             lists.subs_offset(reg.number), lists.supers_offset(reg.number),
             lists.indices.offset(i), units, lists.lanes.offset(i), reg.constant, reg.artificial);
  }
  out.close("};\n");

  out.open("extern const MCPhysReg {}RegUnitRoots[][2] =", target);
  const auto enumerator = enumerators(plan.registers);
  for (const RegisterUnit& unit : plan.units.all()) {
    if (unit.alias == kNoRegister) {
      out.line("{{ {} }},", enumerator(unit.root));
    } else {
      out.line("{{ {}, {} }},", enumerator(unit.root), enumerator(unit.alias));
    }
  }
  out.close("};\n");
}

void print_class_members(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.comment("The members of each class: in allocation order, and as one bit for each register.");
  out.open("namespace");
  for (const RegisterClass& each : plan.classes.all()) {
    if (each.members.empty()) continue;
    write_array(out, fmt::format("const MCPhysReg {}[]", each.name), each.orders.front(),
                enumerators(plan.registers));
    out.open("const uint8_t {}Bits[] =", each.name);
    write_bits(out, each.members, each.members.back() + 1, 8);
    out.close("};\n");
  }
  out.close("}\n");
}

void print_classes(const RegisterInfoPlan& plan, const FlagValues& flags, CodeWriter& out) {
  const StringTable names = names_of(plan.classes.all());
  print_string_table(out, names,
                     fmt::format("extern const char {}RegClassStrings[]", plan.target_name), flags);
  out.open("extern const MCRegisterClass {}MCRegisterClasses[] =", plan.target_name);
  for (const RegisterClass& each : plan.classes.all()) {
    const std::string members =
        each.members.empty() ? fmt::format("nullptr, nullptr, {}, 0, 0", names.offset(each.id))
                             : fmt::format("{0}, {0}Bits, {1}, {2}, sizeof({0}Bits)", each.name,
                                           names.offset(each.id), each.size());
    out.line("{{ {}, {}RegClassID, {}, {}, {}, {} }},", members, each.qualified_name(),
             each.sizes.is_uniform() ? each.sizes[kDefaultMode].size : 0, each.traits.copy_cost,
             each.traits.allocatable, each.base_order.has_value());
  }
  out.close("};\n");
}

/// Debugging information and exception handling each have a copy of the DWARF tables, either way.
struct DwarfMap {
  bool from_dwarf;
  bool for_exceptions;

  std::string_view selector() const { return for_exceptions ? "EHFlavour" : "DwarfFlavour"; }
  std::string table(const RegisterInfoPlan& plan, std::size_t flavour) const {
    return fmt::format("{}{}{}{}", plan.registers.scope(), selector(), flavour,
                       from_dwarf ? "Dwarf2L" : "L2Dwarf");
  }
};

constexpr DwarfMap kDwarfMaps[]{{true, false}, {true, true}, {false, false}, {false, true}};

void print_dwarf_pairs(const DwarfFlavour& flavour, bool from_dwarf, const Registers& registers,
                       CodeWriter& out) {
  if (from_dwarf) {
    for (const auto& [number, reg] : flavour.registers) {
      out.line("{{ {}U, {} }},", number, registers[reg].enumerator);
    }
  } else {
    for (const auto& [reg, number] : flavour.numbers) {
      out.line("{{ {}, {}U }},", registers[reg].enumerator, number);
    }
  }
}

/// Tables have millions of these, which is too many for `fmt::format`.
void append_hex(std::string& text, std::uint64_t value, unsigned width, const char* digits) {
  text += "0x";
  for (unsigned shift = width; shift > 0; shift -= 4) text += digits[value >> (shift - 4) & 15];
}

}  // namespace

void write_bits(CodeWriter& out, const BitSet& bits, unsigned count, unsigned width) {
  std::string text;
  write_items(
      out, std::views::iota(0U, (count + width - 1) / width), [&](unsigned i) -> std::string_view {
        text.clear();
        append_hex(text, bits.word(i * width / 64) >> i * width % 64, width, "0123456789abcdef");
        return text;
      });
}

std::string lanes_text(LaneMask lanes) {
  std::string text = "LaneBitmask(";
  append_hex(text, lanes, 64, "0123456789ABCDEF");
  return text += ')';
}

void print_dwarf_tables(const RegisterInfoPlan& plan, DwarfTables what, CodeWriter& out) {
  for (const DwarfMap& map : kDwarfMaps) {
    for (std::size_t i = 0; i < plan.dwarf.flavours.size(); ++i) {
      const std::string table = map.table(plan, i);
      if (what == DwarfTables::kDeclare) {
        out.line("extern const MCRegisterInfo::DwarfLLVMRegPair {}[];", table);
        out.line("extern const unsigned {}Size;", table);
        continue;
      }
      out.open("extern const MCRegisterInfo::DwarfLLVMRegPair {}[] =", table);
      print_dwarf_pairs(plan.dwarf.flavours[i], map.from_dwarf, plan.registers, out);
      out.close("};");
      out.line("extern const unsigned {0}Size = std::size({0});\n", table);
    }
  }
}

void print_mc_initialisation(const RegisterInfoPlan& plan, std::string_view receiver,
                             CodeWriter& out) {
  out.lines(fmt::format(R"({0}InitMCRegisterInfo(
    {1}RegDesc, {2}, RA, PC, {1}MCRegisterClasses, {3},
    {1}RegUnitRoots, {4}, {1}RegDiffLists, {1}LaneMaskLists,
    {1}RegStrings, {1}RegClassStrings, {1}SubRegIdxLists, {5},
    {1}RegEncodingTable);)",
                        receiver, plan.target_name, plan.registers.limit(),
                        plan.classes.all().size(), plan.units.all().size(), plan.indices.limit()));
  if (plan.dwarf.flavours.empty()) return;
  for (const DwarfMap& map : kDwarfMaps) {
    out.line("switch ({}) {{", map.selector());
    out.lines("default:\n  llvm_unreachable(\"the target has no such DWARF numbering\");");
    for (std::size_t i = 0; i < plan.dwarf.flavours.size(); ++i) {
      out.lines(fmt::format("case {0}:\n  {1}{2}({3}, {3}Size, {4});\n  break;", i, receiver,
                            map.from_dwarf ? "mapDwarfRegsToLLVMRegs" : "mapLLVMRegsToDwarfRegs",
                            map.table(plan, i), map.for_exceptions));
    }
    out.line("}");
  }
}

void print_mc_registers(const RegisterInfoPlan& plan, const FlagValues& flags, CodeWriter& out) {
  const Namespace llvm(out, "llvm");
  print_descriptors(plan, flags, out);
  print_class_members(plan, out);
  print_classes(plan, flags, out);
  print_dwarf_tables(plan, DwarfTables::kDefine, out);

  out.open("extern const uint16_t {}RegEncodingTable[] =", plan.target_name);
  out.line("0,");
  write_items(out, plan.registers.all(), &Register::encoding);
  out.close("};\n");

  out.line("static inline void Init{}MCRegisterInfo(MCRegisterInfo *RI, unsigned RA,",
           plan.target_name);
  out.open("    unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0)");
  print_mc_initialisation(plan, "RI->", out);
  out.close();
}

}  // namespace tablewright
