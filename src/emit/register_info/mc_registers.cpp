// The tables behind `MCRegisterInfo`.
#include <ranges>

#include "emit/cpp/frames.h"
#include "emit/register_info/classes.h"

namespace tablewright {
namespace {

constexpr Releases kDescribesArtificial = after(kLlvm19);
/// The last argument of `InitMCRegisterInfo`, if there is no table of intervals.
constexpr TextByRelease kNoIntervals{{kLlvm22, ""}, {kNewestLlvm, ", nullptr"}};

void print_lane_lists(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.open("extern const LaneBitmask {}LaneMaskLists[] =", plan.target_name);
  for (const auto& [offset, masks] : plan.lists.lanes.rows()) {
    std::string line = fmt::format("/* {} */", offset);
    for (const LaneMask lanes : masks) append_item(line += ' ', lanes_text(lanes));
    if (plan.lists.lanes.terminator()) line += " LaneBitmask::getAll(),";
    out.line(line);
  }
  out.close("};\n");
}

void print_descriptors(const RegisterInfoPlan& plan, CodeWriter& out) {
  const std::string_view target = plan.target_name;
  const RegisterLists& lists = plan.lists;
  out.comment("Sub-registers, super-registers and units, each as a step from the one before.");
  write_table(out, fmt::format("extern const int16_t {}RegDiffLists[]", target), lists.steps);
  print_lane_lists(plan, out);
  write_table(out, fmt::format("extern const uint16_t {}SubRegIdxLists[]", target), lists.indices);
  const StringTable names = print_names(
      plan, plan.registers.all(), fmt::format("extern const char {}RegStrings[]", target), out);

  const bool has_artificial = kDescribesArtificial.has(plan.release);
  const auto last = [&](bool artificial) {
    return !has_artificial ? "" : artificial ? ", 1" : ", 0";
  };
  out.comment(
      "Offsets of the name, sub-registers, super-registers, sub-register indices, units and");
  out.comment(fmt::format("their lanes; then whether the register is constant{}.",
                          has_artificial ? ", and whether it is artificial" : ""));
  out.open("extern const MCRegisterDesc {}RegDesc[] =", target);
  out.line("{{ {}, 0, 0, 0, 0, 0, 0{} }},", names.offset_of(""), last(false));
  for (const Register& reg : plan.registers.all()) {
    const unsigned i = reg.number - 1;
    const unsigned units = lists.units_offset(reg.number) << RegisterLists::kUnitBits |
                           plan.units.of(reg.number).front();
    out.line("{{ {}, {}, {}, {}, {}, {}, {:d}{} }},", names.offset(i),
             lists.subs_offset(reg.number), lists.supers_offset(reg.number),
             lists.indices.offset(i), units, lists.lanes.offset(i), reg.constant,
             last(reg.artificial));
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

void print_unit_intervals(const RegisterInfoPlan& plan, CodeWriter& out) {
  out.comment("By register: its first unit, and the one after its last.");
  out.open("extern const unsigned {}RegUnitIntervals[][2] =", plan.target_name);
  out.line("{ 0, 0 },");
  for (const Register& reg : plan.registers.all()) {
    const BitSet& units = plan.units.of(reg.number);
    out.line("{{ {}, {} }},", units.front(), units.back() + 1);
  }
  out.close("};\n");
}

void print_registers_by_mode(const RegisterInfoPlan& plan, CodeWriter& out) {
  if (plan.registers_by_mode.all().empty()) return;
  out.line();
  const Namespace getters(out, qualify(plan.registers.scope(), "RegisterByHwMode"));
  for (const RegisterByMode& each : plan.registers_by_mode.all()) {
    out.open("LLVM_READONLY MCRegister get{}(unsigned HwMode)", each.record->name());
    out.open("switch (HwMode)");
    for (const auto& [mode, number] : each.choices.entries()) {
      out.line("case {}: return {}; // {}", mode, plan.registers[number].enumerator,
               comment_text(plan.modes.all()[mode].name));
    }
    out.line(R"(default: llvm_unreachable("no register is given for this mode");)");
    out.close();
    out.close();
  }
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

/// Gives the end of what it writes. Tables have millions of these, too many for `fmt::format`.
char* put_hex(char* next, std::uint64_t value, unsigned width, const char* digits) {
  *next++ = '0';
  *next++ = 'x';
  for (unsigned shift = width; shift > 0; shift -= 4) *next++ = digits[value >> (shift - 4) & 15];
  return next;
}

}  // namespace

void write_bits(CodeWriter& out, const BitSet& bits, unsigned count, unsigned width) {
  write_short_items(out, std::views::iota(0U, (count + width - 1) / width),
                    [&](char* next, unsigned i) {
                      return put_hex(next, bits.word(i * width / 64) >> i * width % 64, width,
                                     "0123456789abcdef");
                    });
}

std::string lanes_text(LaneMask lanes) {
  char digits[kLongestShortItem];
  const std::string_view number(digits, put_hex(digits, lanes, 64, "0123456789ABCDEF"));
  return fmt::format("LaneBitmask({})", number);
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
                             std::string_view classes, CodeWriter& out) {
  const std::string intervals = plan.units.are_intervals()
                                    ? fmt::format(", {}RegUnitIntervals", plan.target_name)
                                    : std::string(kNoIntervals[plan.release]);
  out.lines(fmt::format(R"({0}InitMCRegisterInfo(
    {1}RegDesc, {2}, RA, PC, {6}, {3},
    {1}RegUnitRoots, {4}, {1}RegDiffLists, {1}LaneMaskLists,
    {1}RegStrings, {1}RegClassStrings, {1}SubRegIdxLists, {5},
    {1}RegEncodingTable{7});)",
                        receiver, plan.target_name, plan.registers.limit(),
                        plan.classes.all().size(), plan.units.all().size(), plan.indices.limit(),
                        fmt::format(fmt::runtime(classes), plan.target_name), intervals));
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

void print_mc_registers(const RegisterInfoPlan& plan, CodeWriter& out) {
  const Namespace llvm(out, "llvm");
  print_descriptors(plan, out);
  if (plan.units.are_intervals()) print_unit_intervals(plan, out);
  plan.class_format().define_for_mc(plan, out);
  print_dwarf_tables(plan, DwarfTables::kDefine, out);

  out.open("extern const uint16_t {}RegEncodingTable[] =", plan.target_name);
  out.line("0,");
  write_items(out, plan.registers.all(), &Register::encoding);
  out.close("};\n");

  out.line("static inline void Init{}MCRegisterInfo(MCRegisterInfo *RI, unsigned RA,",
           plan.target_name);
  out.open("    unsigned DwarfFlavour = 0, unsigned EHFlavour = 0, unsigned PC = 0)");
  print_mc_initialisation(plan, "RI->", plan.class_format().first_for_mc, out);
  out.close();
  print_registers_by_mode(plan, out);
}

}  // namespace tablewright
