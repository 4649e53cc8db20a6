// -gen-subtarget: the sections of its output, and the classes that tie the tables together.
#include <fmt/ranges.h>

#include <functional>

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/predicates/features.h"
#include "emit/predicates/functions.h"
#include "emit/subtarget/key_tables.h"
#include "emit/subtarget/plan.h"
#include "model/predicates/fusions.h"
#include "model/scheduling/processors.h"
#include "model/subtarget/subtarget_options.h"

namespace tablewright {
namespace {

constexpr std::string_view kSubtargetParameters =
    "const Triple &TT, StringRef CPU, StringRef TuneCPU, StringRef FS";
constexpr std::string_view kVariantResolver =
    "resolveVariantSchedClass(unsigned SchedClass, const MCInst *MI, const MCInstrInfo *MCII, "
    "unsigned CPUID) const";
/// The enumeration of hardware modes needs it.
constexpr Releases kIncludesBitmaskEnum = after(kLlvm19);

std::vector<SharedTable> shared_tables(const SubtargetPlan& plan) {
  std::vector<SharedTable> tables = key_table_format(plan.release).shared_tables(plan);
  const auto add = [&](std::string_view type, std::string_view parameter, std::string_view element,
                       std::string_view suffix, bool exists = true) {
    const std::string name = fmt::format("{}{}", plan.target, suffix);
    tables.push_back({type, parameter, exists ? fmt::format("{} {}[]", element, name) : "",
                      exists ? name : "nullptr"});
  };
  add("const MCWriteProcResEntry *", "WPR", "llvm::MCWriteProcResEntry", "WriteProcResTable");
  add("const MCWriteLatencyEntry *", "WL", "llvm::MCWriteLatencyEntry", "WriteLatencyTable");
  add("const MCReadAdvanceEntry *", "RA", "llvm::MCReadAdvanceEntry", "ReadAdvanceTable");
  add("const InstrStage *", "IS", "llvm::InstrStage", "Stages", plan.has_itineraries());
  add("const unsigned *", "OC", "unsigned", "OperandCycles", plan.has_itineraries());
  add("const unsigned *", "FP", "unsigned", "ForwardingPaths", plan.has_itineraries());
  return tables;
}

/// The last parameters or arguments of a constructor, one to a line.
template <typename Spell>
void print_for_each(std::span<const SharedTable> tables, Spell spell, std::string_view after,
                    CodeWriter& out) {
  for (const SharedTable& table : tables) {
    out.line("    {}{}", std::invoke(spell, table), &table == &tables.back() ? after : ",");
  }
}

std::string shared_resolver(const SubtargetPlan& plan) {
  return fmt::format(
      "unsigned resolveVariantSchedClassImpl(unsigned SchedClass, const MCInst *MI, "
      "const MCInstrInfo *MCII, {}unsigned CPUID)",
      plan.resolves_with_subtarget ? "const MCSubtargetInfo &STI, " : "");
}

void include_cpu_aliases(const SubtargetPlan& plan, CodeWriter& out) {
  if (!plan.resolves_cpu_aliases()) return;
  out.directive(fmt::format("#include \"llvm/TargetParser/{}TargetParser.h\"\n", plan.target));
}

void print_shared_resolver_call(const SubtargetPlan& plan, CodeWriter& out) {
  out.line("return {}_MC::resolveVariantSchedClassImpl(SchedClass, MI, MCII, {}CPUID);",
           plan.target, plan.resolves_with_subtarget ? "*this, " : "");
}

void define_predicates(const SubtargetPlan& plan, InstrForm form, CodeWriter& out) {
  std::vector<const Record*> models;
  for (const ProcessorModel& model : plan.processors.models()) models.push_back(model.record);
  define_subtarget_predicates(plan.subtarget_predicates, models, plan.target, plan.opcode_scope,
                              form, out, plan.release);
}

void print_scheduling_tables(const SubtargetPlan& plan, const FlagValues& flags, CodeWriter& out) {
  const bool has_pool = kPoolsClassNames.has(plan.release);
  out.directive(R"(// Only builds that can dump a class have its name.
#ifdef DBGFIELD
#error "<target>GenSubtargetInfo.inc requires a DBGFIELD macro"
#endif
#if !defined(NDEBUG) || defined(LLVM_ENABLE_DUMP)
#define DBGFIELD(x) x,)");
  if (has_pool) out.directive("#define DBGVAL_OR_NULLPTR(x) x");
  out.directive("#else\n#define DBGFIELD(x)");
  if (has_pool) out.directive("#define DBGVAL_OR_NULLPTR(x) nullptr");
  out.directive("#endif\n");
  print_itinerary_tables(plan.itinerary_tables, plan.target, plan.release, out);
  print_class_tables(plan.class_tables, plan.target, plan.release, flags, out);
  if (!has_pool) out.directive("#undef DBGFIELD\n");
  print_models(plan, out);
  if (has_pool) out.directive("#undef DBGFIELD\n#undef DBGVAL_OR_NULLPTR\n");
}

void print_mc_class(const SubtargetPlan& plan, std::span<const SharedTable> tables,
                    CodeWriter& out) {
  std::vector<std::string_view> parameters;
  for (const SharedTable& table : tables) parameters.push_back(table.parameter);
  const auto declared = [](const SharedTable& it) {
    return fmt::format("{}{}", it.type, it.parameter);
  };
  out.open("struct {}GenMCSubtargetInfo : public MCSubtargetInfo", plan.target);
  out.line("{}GenMCSubtargetInfo({},", plan.target, kSubtargetParameters);
  print_for_each(tables, declared, ")", out);
  out.line("    : MCSubtargetInfo(TT, CPU, TuneCPU, FS, {}) {{}}", fmt::join(parameters, ", "));
  out.open("unsigned {} {}", kVariantResolver, kOverrider[plan.release]);
  print_shared_resolver_call(plan, out);
  out.close();
  declare_mode_functions(plan, out);
  if (plan.resolves_cpu_aliases()) {
    out.open("bool isCPUStringValid(StringRef CPU) const {}", kOverrider[plan.release]);
    out.line("CPU = {}::resolveCPUAlias(CPU);", plan.target);
    out.line("return MCSubtargetInfo::isCPUStringValid(CPU);");
    out.close();
  }
  out.close("};\n");
}

void print_mc_section(const SubtargetPlan& plan, const FlagValues& flags, CodeWriter& out) {
  const Section section(out, "GET_SUBTARGETINFO_MC_DESC");
  include_cpu_aliases(plan, out);
  const Namespace llvm(out, "llvm");
  const KeyTableFormat& keys = key_table_format(plan.release);
  keys.print_features(plan, out);
  print_scheduling_tables(plan, flags, out);
  keys.print_processors(plan, out);
  {
    const Namespace mc(out, fmt::format("{}_MC", plan.target));
    out.open(shared_resolver(plan));
    print_resolver_body(plan, InstrForm::kMCInst, out);
    out.close();
  }
  out.line();
  const std::vector<SharedTable> tables = shared_tables(plan);
  print_mc_class(plan, tables, out);
  define_mode_functions(plan, InstrForm::kMCInst, out);
  out.open("static inline MCSubtargetInfo *create{}MCSubtargetInfoImpl({})", plan.target,
           kSubtargetParameters);
  print_cpu_alias_resolution(plan, out);
  out.line("return new {}GenMCSubtargetInfo(TT, CPU, TuneCPU, FS,", plan.target);
  print_for_each(tables, &SharedTable::argument, ");", out);
  out.close();
}

void print_parser_section(const SubtargetPlan& plan, CodeWriter& out) {
  const Section section(out, "GET_SUBTARGETINFO_TARGET_DESC");
  if (kIncludesBitmaskEnum.has(plan.release)) out.line(R"(#include "llvm/ADT/BitmaskEnum.h")");
  out.line(R"(#include "llvm/Support/Debug.h")");
  out.line(R"(#include "llvm/Support/raw_ostream.h")");
  out.line();
  include_cpu_aliases(plan, out);
  print_feature_parser(plan, out);
}

void print_header_section(const SubtargetPlan& plan, CodeWriter& out) {
  const Section section(out, "GET_SUBTARGETINFO_HEADER");
  const Namespace llvm(out, "llvm");
  out.line("class DFAPacketizer;");
  {
    const Namespace mc(out, fmt::format("{}_MC", plan.target));
    out.line("{};", shared_resolver(plan));
  }
  out.line();
  out.open("struct {}GenSubtargetInfo : public TargetSubtargetInfo", plan.target);
  out.line("explicit {}GenSubtargetInfo({});", plan.target, kSubtargetParameters);
  out.directive("public:");
  out.line(
      "unsigned resolveSchedClass(unsigned SchedClass, const MachineInstr *DefMI, "
      "const TargetSchedModel *SchedModel) const {};",
      kOverrider[plan.release]);
  out.line("unsigned {} {};", kVariantResolver, kOverrider[plan.release]);
  out.line("DFAPacketizer *createDFAPacketizer(const InstrItineraryData *IID) const;");
  print_mode_enum(plan, out);
  declare_mode_functions(plan, out);
  if (!plan.fusions.empty()) {
    out.line("std::vector<MacroFusionPredTy> getMacroFusions() const {};",
             kOverrider[plan.release]);
  }
  declare_inlining_sets(plan, out);
  declare_subtarget_predicates(plan.subtarget_predicates, InstrForm::kMachineInstr, out);
  out.close("};");
}

void print_constructor(const SubtargetPlan& plan, CodeWriter& out) {
  const std::vector<SharedTable> tables = shared_tables(plan);
  for (const SharedTable& table : tables) {
    if (!table.declaration.empty()) out.line("extern const {};", table.declaration);
  }
  const auto resolved = [&](const char* name) {
    return plan.resolves_cpu_aliases() ? fmt::format("{}::resolveCPUAlias({})", plan.target, name)
                                       : name;
  };
  out.line();
  out.line("{0}GenSubtargetInfo::{0}GenSubtargetInfo({1})", plan.target, kSubtargetParameters);
  out.line("  : TargetSubtargetInfo(TT, {}, {}, FS,", resolved("CPU"), resolved("TuneCPU"));
  print_for_each(tables, &SharedTable::distant_argument, ") {}", out);
  out.line();
}

void print_fusion_list(const SubtargetPlan& plan, CodeWriter& out) {
  if (plan.fusions.empty()) return;
  out.open("std::vector<MacroFusionPredTy> {}GenSubtargetInfo::getMacroFusions() const",
           plan.target);
  out.line("std::vector<MacroFusionPredTy> Fusions;");
  for (const Fusion& fusion : plan.fusions) {
    out.line("if (hasFeature({0}::{1})) Fusions.push_back(llvm::is{1});", plan.target, fusion.name);
  }
  out.line("return Fusions;");
  out.close();
}

void print_definition_section(const SubtargetPlan& plan, CodeWriter& out) {
  const Section section(out, "GET_SUBTARGETINFO_CTOR");
  out.directive("#include \"llvm/CodeGen/TargetSchedule.h\"\n");
  const Namespace llvm(out, "llvm");
  print_constructor(plan, out);
  out.open(
      "unsigned {}GenSubtargetInfo::resolveSchedClass(unsigned SchedClass, const MachineInstr *MI, "
      "const TargetSchedModel *SchedModel) const",
      plan.target);
  print_resolver_body(plan, InstrForm::kMachineInstr, out);
  out.close("}\n");
  out.open("unsigned {}GenSubtargetInfo::{}", plan.target, kVariantResolver);
  print_shared_resolver_call(plan, out);
  out.close("}\n");
  define_predicates(plan, InstrForm::kMachineInstr, out);
  define_mode_functions(plan, InstrForm::kMachineInstr, out);
  print_fusion_list(plan, out);
  define_inlining_sets(plan, out);
}

void print_feature_sections(const SubtargetPlan& plan, CodeWriter& out) {
  {
    const Section section(out, "GET_SUBTARGETINFO_ENUM");
    const Namespace llvm(out, "llvm");
    print_feature_enum(plan.target, plan.features, out);
  }
  const Section section(out, "GET_SUBTARGETINFO_MACRO", Section::Undef::kLast);
  print_feature_macros(plan, out);
}

void print_analysis_sections(const SubtargetPlan& plan, CodeWriter& out) {
  {
    const Section section(out, "GET_STIPREDICATE_DECLS_FOR_MC_ANALYSIS");
    declare_subtarget_predicates(plan.subtarget_predicates, InstrForm::kMCInst, out);
  }
  const Section section(out, "GET_STIPREDICATE_DEFS_FOR_MC_ANALYSIS");
  define_predicates(plan, InstrForm::kMCInst, out);
}

Output generate_subtarget(const Job& job) {
  const SubtargetPlan plan = plan_subtarget(job.target, job.diagnostics);
  CodeWriter out;
  write_banner(out,
               fmt::format("The features, processors and scheduling models of {}.", plan.target));
  print_feature_sections(plan, out);
  print_mc_section(plan, job.flags, out);
  print_parser_section(plan, out);
  print_header_section(plan, out);
  print_definition_section(plan, out);
  print_analysis_sections(plan, out);
  return {out.take()};
}

}  // namespace

extern const Action kGenSubtarget{.name = "gen-subtarget",
                                  .help = "Generate features, processors and scheduling models",
                                  .run = generate_subtarget};

}  // namespace tablewright
