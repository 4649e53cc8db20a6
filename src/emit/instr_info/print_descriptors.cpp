// The tables behind `MCInstrInfo`, and the class that hands them to `TargetInstrInfo`.
#include <algorithm>
#include <array>
#include <charconv>
#include <ranges>

#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/instr_info/descriptors.h"
#include "emit/tables/string_tables.h"

namespace tablewright::instr_info {
namespace {

using enum InstructionFlag;

/// Where a descriptor has the offset of its implicit registers before that of its slots.
constexpr Releases kImplicitOffsetFirst = until(kLlvm20);
/// Where one function with a `switch` checks for deprecation, and not a table of functions.
constexpr Releases kSwitchesOnDeprecation = after(kLlvm22);
/// Where the header has a `SUBOP_` constant for each named part of an operand type.
constexpr Releases kNumbersNamedParts = after(kLlvm21);

/// What the constructor of the target's class takes, and passes on, before the opcodes.
/// `no_classes` ends the MC layer's initialisation if no class depends on the mode.
struct ConstructorSpelling {
  std::string_view parameters;
  std::string_view arguments;
  std::string_view no_classes;
};
constexpr ByRelease<ConstructorSpelling> kConstructor{
    {kLlvm21, {}},
    {kNewestLlvm,
     {"const TargetSubtargetInfo &STI, const TargetRegisterInfo &TRI, ", "TRI, ", ", nullptr, 0"}}};

struct FlagName {
  InstructionFlag flag;
  /// In the namespace `MCID`.
  std::string_view name;
};

// `HasOptionalDef` goes between the first group and the second, and `Variadic` before the third.
constexpr auto kFirstFlags = std::to_array<FlagName>({
    {kIsPreISelOpcode, "PreISelOpcode"},
    {kIsPseudo, "Pseudo"},
    {kIsMeta, "Meta"},
    {kIsReturn, "Return"},
    {kIsEHScopeReturn, "EHScopeReturn"},
    {kIsBranch, "Branch"},
    {kIsIndirectBranch, "IndirectBranch"},
    {kIsCompare, "Compare"},
    {kIsMoveImm, "MoveImm"},
    {kIsMoveReg, "MoveReg"},
    {kIsBitcast, "Bitcast"},
    {kIsAdd, "Add"},
    {kIsTrap, "Trap"},
    {kIsSelect, "Select"},
    {kIsBarrier, "Barrier"},
    {kHasDelaySlot, "DelaySlot"},
    {kIsCall, "Call"},
    {kCanFoldAsLoad, "FoldableAsLoad"},
    {kMayLoad, "MayLoad"},
    {kMayStore, "MayStore"},
    {kMayRaiseFPException, "MayRaiseFPException"},
    {kIsPredicable, "Predicable"},
    {kIsConvertibleToThreeAddress, "ConvertibleTo3Addr"},
    {kIsCommutable, "Commutable"},
    {kIsTerminator, "Terminator"},
    {kIsReMaterializable, "Rematerializable"},
    {kIsNotDuplicable, "NotDuplicable"},
});
constexpr auto kSecondFlags = std::to_array<FlagName>({
    {kUsesCustomInserter, "UsesCustomInserter"},
    {kHasPostISelHook, "HasPostISelHook"},
});
constexpr auto kThirdFlags = std::to_array<FlagName>({
    {kHasSideEffects, "UnmodeledSideEffects"},
    {kIsAsCheapAsAMove, "CheapAsAMove"},
    {kHasExtraSrcRegAllocReq, "ExtraSrcRegAllocReq"},
    {kHasExtraDefRegAllocReq, "ExtraDefRegAllocReq"},
    {kIsRegSequence, "RegSequence"},
    {kIsExtractSubreg, "ExtractSubreg"},
    {kIsInsertSubreg, "InsertSubreg"},
    {kIsConvergent, "Convergent"},
    {kVariadicOpsAreDefs, "VariadicOpsAreDefs"},
    {kIsAuthenticated, "Authenticated"},
});

void append_flags(std::string& line, const Descriptor& descriptor) {
  const auto add = [&](std::string_view name) {
    line.append("|(1ULL<<MCID::").append(name) += ')';
  };
  const auto add_group = [&](std::span<const FlagName> group) {
    for (const auto& [flag, name] : group) {
      if (descriptor.flags.has(flag)) add(name);
    }
  };
  const OperandList& list = *descriptor.instruction->operands;
  line += '0';
  add_group(kFirstFlags);
  if (std::ranges::any_of(list.operands, &Operand::is_optional_def)) add("HasOptionalDef");
  add_group(kSecondFlags);
  if (list.is_variadic) add("Variadic");
  add_group(kThirdFlags);
}

void append_descriptor(std::string& line, const Descriptor& descriptor, const Subject& subject) {
  const auto add = [&](std::int64_t number) {
    append_number(line, number);
    line += ", ";
  };
  const OperandList& list = *descriptor.instruction->operands;
  append_numbers(line += '{',
                 std::array<std::int64_t, 7>{
                     descriptor.instruction->opcode, std::ssize(list.slots),
                     descriptor.output_count, descriptor.details.size, descriptor.scheduling_class,
                     descriptor.implicit_use_count, descriptor.implicit_def_count});
  line += ' ';
  const bool slots_come_first = kSlotsComeFirst.has(subject.release);
  const auto add_slots = [&] {
    if (!slots_come_first) line.append(subject.target) += "OpInfoBase + ";
    add(descriptor.first_slot);
  };
  const auto add_implicit = [&] {
    if (slots_come_first) line.append(subject.target) += "ImpOpBase + ";
    add(descriptor.first_implicit);
  };
  if (kImplicitOffsetFirst.has(subject.release)) {
    add_implicit();
    add_slots();
  } else {
    add_slots();
    add_implicit();
  }
  append_flags(line, descriptor);
  char digits[16];
  const char* end =
      std::to_chars(digits, std::end(digits), descriptor.details.target_flags, 16).ptr;
  line.append(", 0x").append(digits, end - digits).append("ULL },");
}

void append_slot(std::string& line, const SlotInfo& slot) {
  line.append("{ ").append(slot.register_class.empty() ? "-1" : slot.register_class) += ", 0";
  using Kind = OperandTypes::Registers::Kind;
  if (slot.kind == Kind::kPointer) line += "|(1<<MCOI::LookupPtrRegClass)";
  if (slot.kind == Kind::kClassByMode) line += "|(1<<MCOI::LookupRegClassByHwMode)";
  if (slot.roles.is_predicate) line += "|(1<<MCOI::Predicate)";
  if (slot.roles.is_optional_def) line += "|(1<<MCOI::OptionalDef)";
  if (slot.roles.is_branch_target) line += "|(1<<MCOI::BranchTarget)";
  line.append(", ").append(slot.type) += ", ";
  if (slot.tied_to) {
    line += fmt::format("MCOI_TIED_TO({})", *slot.tied_to);
  } else {
    line += slot.is_early_clobber ? "MCOI_EARLY_CLOBBER" : "0";
  }
  line += " }";
}

template <typename T, typename Append>
void print_pool(const ListPool<T>& pool, Append append, CodeWriter& out) {
  std::size_t offset = 0;
  for (const std::vector<T>& list : pool.lists()) {
    if (list.empty()) continue;
    std::string line = fmt::format("/* {} */", offset);
    for (const T& element : list) {
      append(line += ' ', element);
      line += ',';
    }
    out.line(line);
    offset += list.size();
  }
}

void print_table_type(const Descriptors& plan, const Subject& subject, CodeWriter& out) {
  const auto require_no_gap = [&](std::string_view type, std::string_view member) {
    out.line("static_assert(alignof(MCInstrDesc) >= alignof({}),", type);
    out.line("              \"Unwanted padding between Insts and {}\");", member);
  };
  out.open("struct {}InstrTable", subject.target);
  out.line("MCInstrDesc Insts[{}];", plan.all.size());
  require_no_gap("MCPhysReg", "ImplicitOps");
  out.line("MCPhysReg ImplicitOps[{}];", std::max(plan.implicit_registers.size(), 1U));
  out.line("char Padding[sizeof(MCOperandInfo) - sizeof ImplicitOps % sizeof(MCOperandInfo)];");
  require_no_gap("MCOperandInfo", "OperandInfo");
  out.line("MCOperandInfo OperandInfo[{}];", plan.slots.size());
  out.close("};");
}

void print_table(const Descriptors& plan, const Subject& subject, CodeWriter& out) {
  const std::string gap = fmt::format(
      "(sizeof {0}InstrTable::ImplicitOps + sizeof {0}InstrTable::Padding)", subject.target);
  out.line("static_assert({} % sizeof(MCOperandInfo) == 0);", gap);
  out.line("static constexpr unsigned {}OpInfoBase = {} / sizeof(MCOperandInfo);", subject.target,
           gap);
  out.line();

  const auto next_member = [&] {
    out.outdent();
    out.open("},");
  };
  out.open("extern const {0}InstrTable {0}Descs =", subject.target);
  out.open();
  write_descriptors(plan, subject, out);
  next_member();
  write_implicit_registers(plan, out);
  next_member();
  out.line("0");
  next_member();
  write_slots(plan, out);
  out.close();
  out.close("};\n");
}

struct TableFormat {
  using Print = void (*)(const Descriptors&, const Subject&, CodeWriter&);
  Print type;
  Print definition;
};
constexpr ByRelease<TableFormat> kTableFormat{{kLlvm21, {print_table_type_21, print_table_21}},
                                              {kNewestLlvm, {print_table_type, print_table}}};

std::string deprecation_checks_name(const Subject& subject) {
  return fmt::format("{}InstrComplexDeprecationInfo{}", subject.target,
                     kSwitchesOnDeprecation.has(subject.release) ? "" : "s");
}

std::string deprecation_checks_declaration(const Subject& subject) {
  const std::string name = deprecation_checks_name(subject);
  return kSwitchesOnDeprecation.has(subject.release)
             ? fmt::format("bool {}(MCInst &Inst, const MCSubtargetInfo &STI, std::string &Info)",
                           name)
             : fmt::format("extern const MCInstrInfo::ComplexDeprecationPredicate {}[]", name);
}

/// The declarations of the other tables, which both their definitions and their users need.
struct Declarations {
  Declarations(const Descriptors& plan, const Subject& subject)
      : names(fmt::format("extern const char {}InstrNameData[]", subject.target)),
        name_offsets(fmt::format("extern const unsigned {}InstrNameIndices[]", subject.target)),
        deprecating_features(
            fmt::format("extern const uint8_t {}InstrDeprecationFeatures[]", subject.target)),
        deprecation_checks(deprecation_checks_declaration(subject)),
        classes_by_mode(fmt::format("extern const int16_t {}RegClassByHwModeTables[{}][{}]",
                                    subject.target, plan.modes.size(),
                                    plan.classes_by_mode.size())) {}

  std::string names;
  std::string name_offsets;
  std::string deprecating_features;
  std::string deprecation_checks;
  std::string classes_by_mode;
};

void print_names(const Subject& subject, const Declarations& declare, const FlagValues& flags,
                 CodeWriter& out) {
  std::vector<std::string_view> names;
  names.reserve(subject.instructions.size());
  for (const Instruction& instruction : subject.instructions) names.push_back(instruction.name);
  const StringTable table(std::move(names));
  print_string_table(out, table, declare.names, flags, subject.release);
  write_array(out, declare.name_offsets, subject.instructions, [&](const Instruction& instruction) {
    return std::to_string(table.offset(instruction.opcode)) + 'U';
  });
  out.line();
}

void print_deprecation_switch(const Descriptors& plan, const Subject& subject,
                              const Declarations& declare, CodeWriter& out) {
  out.open(declare.deprecation_checks);
  out.open("switch (Inst.getOpcode())");
  for (const Instruction& instruction : subject.instructions) {
    if (const auto& check = plan.all[instruction.opcode].details.deprecation_check) {
      out.line("case {}: return get{}DeprecationInfo(Inst, STI, Info);",
               instruction.qualified_name(), *check);
    }
  }
  out.close();
  out.line("return false;");
  out.close();
}

void print_deprecations(const Descriptors& plan, const Subject& subject,
                        const Declarations& declare, CodeWriter& out) {
  const auto feature_of = [&](const Descriptor& descriptor) {
    const Record* feature = descriptor.details.deprecating_feature;
    return feature == nullptr ? "uint8_t(-1)"
                              : fmt::format("{}::{}", subject.target, feature->name());
  };
  const auto check_of = [](const Descriptor& descriptor) {
    const std::optional<std::string_view>& check = descriptor.details.deprecation_check;
    return check ? fmt::format("&get{}DeprecationInfo", *check) : "nullptr";
  };
  if (plan.has_deprecating_features) {
    write_array(out, declare.deprecating_features, plan.all, feature_of);
    out.line();
  }
  if (!plan.has_deprecation_checks) return;
  if (kSwitchesOnDeprecation.has(subject.release)) {
    print_deprecation_switch(plan, subject, declare, out);
  } else {
    write_array(out, declare.deprecation_checks, plan.all, check_of);
  }
  out.line();
}

void print_classes_by_mode(const Descriptors& plan, const Declarations& declare, CodeWriter& out) {
  if (plan.classes_by_mode.empty()) return;
  out.open("{} =", declare.classes_by_mode);
  for (const HardwareMode& mode : plan.modes) {
    out.comment(mode.name);
    out.open();
    for (std::size_t i = 0; const std::string& chosen : plan.classes_in_mode[mode.id]) {
      out.line("{}, // {}", chosen.empty() ? "-1" : chosen,
               comment_text(plan.classes_by_mode[i++].record->name()));
    }
    out.close("},");
  }
  out.close("};\n");
}

/// The call that hands over all the tables. `no_classes` ends it if none depends on the mode.
std::string initialisation(const Descriptors& plan, const Subject& subject,
                           std::string_view no_classes) {
  const std::string target(subject.target);
  return fmt::format(
      "InitMCInstrInfo({0}Descs.Insts, {0}InstrNameIndices, {0}InstrNameData, {1}, {2}, {3}{4});",
      target, plan.has_deprecating_features ? target + "InstrDeprecationFeatures" : "nullptr",
      plan.has_deprecation_checks ? deprecation_checks_name(subject) : "nullptr", plan.all.size(),
      plan.classes_by_mode.empty() ? no_classes
                                   : fmt::format(", &{}RegClassByHwModeTables[0][0], {}", target,
                                                 plan.classes_by_mode.size()));
}

std::string constructor_parameters(const Subject& subject, std::string_view default_opcode) {
  return fmt::format(
      "{1}unsigned CFSetupOpcode{0}, "
      "unsigned CFDestroyOpcode{0}, unsigned CatchRetOpcode{0}, unsigned ReturnOpcode{0}",
      default_opcode, kConstructor[subject.release].parameters);
}

}  // namespace

void write_descriptors(const Descriptors& plan, const Subject& subject, CodeWriter& out) {
  out.comment(fmt::format(
      "Opcode, operands, outputs, size, scheduling class, implicit uses, implicit defs,\n"
      "{}, flags, the target's flags.",
      kImplicitOffsetFirst.has(subject.release) ? "first implicit register, first operand"
                                                : "first operand, first implicit register"));
  std::string line;
  for (const Instruction& instruction : subject.instructions | std::views::reverse) {
    line.clear();
    append_descriptor(line, plan.all[instruction.opcode], subject);
    append_comment_text(line += " // ", instruction.name);
    out.line(line);
  }
}

void write_slots(const Descriptors& plan, CodeWriter& out) {
  std::vector<std::string> texts;
  for (const SlotInfo& slot : plan.slot_infos.values()) append_slot(texts.emplace_back(), slot);
  print_pool(plan.slots, [&](std::string& to, unsigned slot) { to += texts[slot]; }, out);
}

void write_implicit_registers(const Descriptors& plan, CodeWriter& out) {
  print_pool(plan.implicit_registers, [](std::string& to, const auto& name) { to += name; }, out);
}

void print_descriptors(const Descriptors& plan, const Subject& subject, const FlagValues& flags,
                       CodeWriter& out) {
  const TableFormat& table = kTableFormat[subject.release];
  {
    const Conditional wanted(out,
                             "defined(GET_INSTRINFO_MC_DESC) || defined(GET_INSTRINFO_CTOR_DTOR)");
    const Namespace scope(out, "llvm");
    out.comment(
        "A descriptor holds no pointers. The last opcode comes first, so each can find the end of\n"
        "Insts from its own address, and counts its offsets from there.");
    table.type(plan, subject, out);
  }
  const Section section(out, "GET_INSTRINFO_MC_DESC");
  const Namespace scope(out, "llvm");
  const Declarations declare(plan, subject);
  table.definition(plan, subject, out);
  print_names(subject, declare, flags, out);
  print_deprecations(plan, subject, declare, out);
  print_classes_by_mode(plan, declare, out);
  out.open("static inline void Init{}MCInstrInfo(MCInstrInfo *II)", subject.target);
  out.line("II->{}", initialisation(plan, subject, kConstructor[subject.release].no_classes));
  out.close();
}

void print_class_declaration(const Descriptors& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_HEADER");
  {
    const Namespace scope(out, "llvm");
    out.open("struct {}GenInstrInfo : public TargetInstrInfo", subject.target);
    out.line("explicit {}GenInstrInfo({});", subject.target,
             constructor_parameters(subject, " = ~0u"));
    out.line("~{}GenInstrInfo() override = default;", subject.target);
    out.close("};");
    if (!plan.classes_by_mode.empty()) {
      out.line("{};", Declarations(plan, subject).classes_by_mode);
    }
  }
  if (!kNumbersNamedParts.has(subject.release)) return;
  const Namespace scope(out, subject.opcode_scope());
  for (const auto& [type, name, index] : plan.named_parts) {
    out.line("constexpr unsigned SUBOP_{}_{} = {};", type->name(), name, index);
  }
}

void print_class_constructor(const Descriptors& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_CTOR_DTOR");
  const Namespace scope(out, "llvm");
  const Declarations declare(plan, subject);
  out.line("extern const {0}InstrTable {0}Descs;", subject.target);
  out.line("{};", declare.name_offsets);
  out.line("{};", declare.names);
  if (plan.has_deprecating_features) out.line("{};", declare.deprecating_features);
  if (plan.has_deprecation_checks) out.line("{};", declare.deprecation_checks);
  out.line();

  const std::string classes =
      plan.classes_by_mode.empty()
          ? ""
          : fmt::format(
                ", {}RegClassByHwModeTables[STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo)]",
                subject.target);
  out.line("{0}GenInstrInfo::{0}GenInstrInfo({1})", subject.target,
           constructor_parameters(subject, ""));
  out.open(
      "    : TargetInstrInfo({}CFSetupOpcode, CFDestroyOpcode, CatchRetOpcode, ReturnOpcode{})",
      kConstructor[subject.release].arguments, classes);
  out.line(initialisation(plan, subject, ""));
  out.close();
}

}  // namespace tablewright::instr_info
