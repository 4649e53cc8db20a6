// The tables behind `MCInstrInfo`, and the class that hands them to `TargetInstrInfo`.
#include <algorithm>
#include <array>
#include <ranges>

#include "emit/cpp/arrays.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/instr_info/descriptors.h"
#include "emit/tables/string_tables.h"

namespace tablewright::instr_info {
namespace {

using enum InstructionFlag;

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

void append_descriptor(std::string& line, const Descriptor& descriptor, std::string_view target) {
  const auto add = [&](std::int64_t number) {
    append_number(line, number);
    line += ", ";
  };
  const OperandList& list = *descriptor.instruction->operands;
  line += "{ ";
  add(descriptor.instruction->opcode);
  add(std::ssize(list.slots));
  add(descriptor.output_count);
  add(descriptor.details.size);
  add(descriptor.scheduling_class);
  add(descriptor.implicit_use_count);
  add(descriptor.implicit_def_count);
  line.append(target) += "OpInfoBase + ";
  add(descriptor.first_slot);
  add(descriptor.first_implicit);
  append_flags(line, descriptor);
  fmt::format_to(std::back_inserter(line), ", 0x{:x}ULL }},", descriptor.details.target_flags);
}

void append_slot(std::string& line, const SlotInfo& slot) {
  line.append("{ ").append(slot.register_class.empty() ? "-1" : slot.register_class) += ", 0";
  if (slot.is_class_by_mode) line += "|(1<<MCOI::LookupRegClassByHwMode)";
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

void print_table_type(const Descriptors& plan, std::string_view target, CodeWriter& out) {
  const Conditional wanted(out,
                           "defined(GET_INSTRINFO_MC_DESC) || defined(GET_INSTRINFO_CTOR_DTOR)");
  const Namespace scope(out, "llvm");
  const auto require_no_gap = [&](std::string_view type, std::string_view member) {
    out.line("static_assert(alignof(MCInstrDesc) >= alignof({}),", type);
    out.line("              \"Unwanted padding between Insts and {}\");", member);
  };
  out.comment(
      "A descriptor holds no pointers. The last opcode comes first, so each can find the end of\n"
      "Insts from its own address, and counts its offsets from there.");
  out.open("struct {}InstrTable", target);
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
  out.comment(
      "Opcode, operands, outputs, size, scheduling class, implicit uses, implicit defs,\n"
      "first operand, first implicit register, flags, the target's flags.");
  std::string line;
  for (const Instruction& instruction : subject.instructions | std::views::reverse) {
    line.clear();
    append_descriptor(line, plan.all[instruction.opcode], subject.target);
    out.line(line.append(" // ").append(comment_text(instruction.name)));
  }
  next_member();
  print_pool(plan.implicit_registers, [](std::string& to, const auto& name) { to += name; }, out);
  next_member();
  out.line("0");
  next_member();
  print_pool(plan.slots, append_slot, out);
  out.close();
  out.close("};\n");
}

/// The declarations of the other tables, which both their definitions and their users need.
struct Declarations {
  Declarations(const Descriptors& plan, std::string_view target)
      : names(fmt::format("extern const char {}InstrNameData[]", target)),
        name_offsets(fmt::format("extern const unsigned {}InstrNameIndices[]", target)),
        deprecating_features(
            fmt::format("extern const uint8_t {}InstrDeprecationFeatures[]", target)),
        deprecation_checks(fmt::format("extern const MCInstrInfo::ComplexDeprecationPredicate "
                                       "{}InstrComplexDeprecationInfos[]",
                                       target)),
        classes_by_mode(fmt::format("extern const int16_t {}RegClassByHwModeTables[{}][{}]", target,
                                    plan.modes.size(), plan.classes_by_mode.size())) {}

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
  print_string_table(out, table, declare.names, flags);
  write_array(out, declare.name_offsets, subject.instructions, [&](const Instruction& instruction) {
    return std::to_string(table.offset(instruction.opcode)) + 'U';
  });
  out.line();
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
  if (plan.has_deprecation_checks) {
    write_array(out, declare.deprecation_checks, plan.all, check_of);
    out.line();
  }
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
std::string initialisation(const Descriptors& plan, std::string_view target,
                           std::string_view no_classes) {
  const auto table_if = [&](bool exists, std::string_view name) {
    return exists ? fmt::format("{}{}", target, name) : "nullptr";
  };
  return fmt::format(
      "InitMCInstrInfo({0}Descs.Insts, {0}InstrNameIndices, {0}InstrNameData, {1}, {2}, {3}{4});",
      target, table_if(plan.has_deprecating_features, "InstrDeprecationFeatures"),
      table_if(plan.has_deprecation_checks, "InstrComplexDeprecationInfos"), plan.all.size(),
      plan.classes_by_mode.empty() ? no_classes
                                   : fmt::format(", &{}RegClassByHwModeTables[0][0], {}", target,
                                                 plan.classes_by_mode.size()));
}

std::string constructor_parameters(std::string_view default_opcode) {
  return fmt::format(
      "const TargetSubtargetInfo &STI, const TargetRegisterInfo &TRI, unsigned CFSetupOpcode{0}, "
      "unsigned CFDestroyOpcode{0}, unsigned CatchRetOpcode{0}, unsigned ReturnOpcode{0}",
      default_opcode);
}

}  // namespace

void print_descriptors(const Descriptors& plan, const Subject& subject, const FlagValues& flags,
                       CodeWriter& out) {
  print_table_type(plan, subject.target, out);

  const Section section(out, "GET_INSTRINFO_MC_DESC");
  const Namespace scope(out, "llvm");
  const Declarations declare(plan, subject.target);
  print_table(plan, subject, out);
  print_names(subject, declare, flags, out);
  print_deprecations(plan, subject, declare, out);
  print_classes_by_mode(plan, declare, out);
  out.open("static inline void Init{}MCInstrInfo(MCInstrInfo *II)", subject.target);
  out.line("II->{}", initialisation(plan, subject.target, ", nullptr, 0"));
  out.close();
}

void print_class_declaration(const Descriptors& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_HEADER");
  {
    const Namespace scope(out, "llvm");
    out.open("struct {}GenInstrInfo : public TargetInstrInfo", subject.target);
    out.line("explicit {}GenInstrInfo({});", subject.target, constructor_parameters(" = ~0u"));
    out.line("~{}GenInstrInfo() override = default;", subject.target);
    out.close("};");
    if (!plan.classes_by_mode.empty()) {
      out.line("{};", Declarations(plan, subject.target).classes_by_mode);
    }
  }
  const Namespace scope(out, subject.opcode_scope());
  for (const auto& [type, name, index] : plan.named_parts) {
    out.line("constexpr unsigned SUBOP_{}_{} = {};", type->name(), name, index);
  }
}

void print_class_constructor(const Descriptors& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_CTOR_DTOR");
  const Namespace scope(out, "llvm");
  const Declarations declare(plan, subject.target);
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
  out.line("{0}GenInstrInfo::{0}GenInstrInfo({1})", subject.target, constructor_parameters(""));
  out.open(
      "    : TargetInstrInfo(TRI, CFSetupOpcode, CFDestroyOpcode, CatchRetOpcode, ReturnOpcode{})",
      classes);
  out.line(initialisation(plan, subject.target, ""));
  out.close();
}

}  // namespace tablewright::instr_info
