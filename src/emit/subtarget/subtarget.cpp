// -gen-subtarget: the sections of its output, and the classes that tie the tables together.
#include <optional>

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/predicates/features.h"
#include "emit/predicates/functions.h"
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
constexpr std::string_view kSharedResolver =
    "unsigned resolveVariantSchedClassImpl(unsigned SchedClass, const MCInst *MI, "
    "const MCInstrInfo *MCII, const MCSubtargetInfo &STI, unsigned CPUID)";

/// An array that the MC layer defines and that both kinds of subtarget are constructed from.
struct SharedTable {
  std::string_view type;
  std::string_view suffix;
  /// Of one that is passed with its size.
  std::optional<std::size_t> size = {};
  bool exists = true;
};

std::vector<SharedTable> shared_tables(const SubtargetPlan& plan) {
  return {{"llvm::StringRef", "Names", plan.processors.names().size()},
          {"llvm::SubtargetFeatureKV", "FeatureKV", plan.features.named.size()},
          {"llvm::SubtargetSubTypeKV", "SubTypeKV", plan.processors.all().size()},
          {"llvm::MCWriteProcResEntry", "WriteProcResTable"},
          {"llvm::MCWriteLatencyEntry", "WriteLatencyTable"},
          {"llvm::MCReadAdvanceEntry", "ReadAdvanceTable"},
          {"llvm::InstrStage", "Stages", {}, plan.has_itineraries()},
          {"unsigned", "OperandCycles", {}, plan.has_itineraries()},
          {"unsigned", "ForwardingPaths", {}, plan.has_itineraries()}};
}

/// The last arguments of a constructor. Where the arrays are only declared, they need their sizes.
void print_table_arguments(const SubtargetPlan& plan, bool with_sizes, std::string_view after,
                           CodeWriter& out) {
  const std::vector<SharedTable> tables = shared_tables(plan);
  for (const SharedTable& table : tables) {
    std::string argument =
        table.exists ? fmt::format("{}{}", plan.target, table.suffix) : "nullptr";
    if (table.size == 0) {
      argument = "{}";
    } else if (table.size && with_sizes) {
      argument = fmt::format("ArrayRef({}, {})", argument, *table.size);
    }
    out.line("    {}{}", argument, &table == &tables.back() ? after : ",");
  }
}

void include_cpu_aliases(const SubtargetPlan& plan, CodeWriter& out) {
  if (!plan.resolves_cpu_aliases()) return;
  out.directive(fmt::format("#include \"llvm/TargetParser/{}TargetParser.h\"\n", plan.target));
}

void print_shared_resolver_call(const SubtargetPlan& plan, CodeWriter& out) {
  out.line("return {}_MC::resolveVariantSchedClassImpl(SchedClass, MI, MCII, *this, CPUID);",
           plan.target);
}

void define_predicates(const SubtargetPlan& plan, InstrForm form, CodeWriter& out) {
  std::vector<const Record*> models;
  for (const ProcessorModel& model : plan.processors.models()) models.push_back(model.record);
  define_subtarget_predicates(plan.subtarget_predicates, models, plan.target, plan.opcode_scope,
                              form, out, plan.release);
}

void print_scheduling_tables(const SubtargetPlan& plan, const FlagValues& flags, CodeWriter& out) {
  out.directive(R"(// Only builds that can dump a class have its name.
#ifdef DBGFIELD
#error "<target>GenSubtargetInfo.inc requires a DBGFIELD macro"
#endif
#if !defined(NDEBUG) || defined(LLVM_ENABLE_DUMP)
#define DBGFIELD(x) x,
#define DBGVAL_OR_NULLPTR(x) x
#else
#define DBGFIELD(x)
#define DBGVAL_OR_NULLPTR(x) nullptr
#endif
)");
  print_itinerary_tables(plan.itinerary_tables, plan.target, out);
  print_class_tables(plan.class_tables, plan.target, flags, out);
  print_models(plan, out);
  out.directive("#undef DBGFIELD\n#undef DBGVAL_OR_NULLPTR\n");
}

void print_mc_class(const SubtargetPlan& plan, CodeWriter& out) {
  out.open("struct {}GenMCSubtargetInfo : public MCSubtargetInfo", plan.target);
  out.line("{}GenMCSubtargetInfo({},", plan.target, kSubtargetParameters);
  out.lines(
      R"(    ArrayRef<StringRef> PN, ArrayRef<SubtargetFeatureKV> PF, ArrayRef<SubtargetSubTypeKV> PD,
    const MCWriteProcResEntry *WPR, const MCWriteLatencyEntry *WL, const MCReadAdvanceEntry *RA,
    const InstrStage *IS, const unsigned *OC, const unsigned *FP)
    : MCSubtargetInfo(TT, CPU, TuneCPU, FS, PN, PF, PD, WPR, WL, RA, IS, OC, FP) {})");
  out.open("unsigned {} override", kVariantResolver);
  print_shared_resolver_call(plan, out);
  out.close();
  declare_mode_functions(plan, out);
  if (plan.resolves_cpu_aliases()) {
    out.open("bool isCPUStringValid(StringRef CPU) const override");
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
  print_feature_table(plan, out);
  print_scheduling_tables(plan, flags, out);
  print_processor_tables(plan, out);
  {
    const Namespace mc(out, fmt::format("{}_MC", plan.target));
    out.open(kSharedResolver);
    print_resolver_body(plan, InstrForm::kMCInst, out);
    out.close();
  }
  out.line();
  print_mc_class(plan, out);
  define_mode_functions(plan, InstrForm::kMCInst, out);
  out.open("static inline MCSubtargetInfo *create{}MCSubtargetInfoImpl({})", plan.target,
           kSubtargetParameters);
  print_cpu_alias_resolution(plan, out);
  out.line("return new {}GenMCSubtargetInfo(TT, CPU, TuneCPU, FS,", plan.target);
  print_table_arguments(plan, false, ");", out);
  out.close();
}

void print_parser_section(const SubtargetPlan& plan, CodeWriter& out) {
  const Section section(out, "GET_SUBTARGETINFO_TARGET_DESC");
  for (const char* header : {"ADT/BitmaskEnum", "Support/Debug", "Support/raw_ostream"}) {
    out.line("#include \"llvm/{}.h\"", header);
  }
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
    out.line("{};", kSharedResolver);
  }
  out.line();
  out.open("struct {}GenSubtargetInfo : public TargetSubtargetInfo", plan.target);
  out.line("explicit {}GenSubtargetInfo({});", plan.target, kSubtargetParameters);
  out.directive("public:");
  out.line(
      "unsigned resolveSchedClass(unsigned SchedClass, const MachineInstr *DefMI, "
      "const TargetSchedModel *SchedModel) const override;");
  out.line("unsigned {} override;", kVariantResolver);
  out.line("DFAPacketizer *createDFAPacketizer(const InstrItineraryData *IID) const;");
  print_mode_enum(plan, out);
  declare_mode_functions(plan, out);
  if (!plan.fusions.empty()) {
    out.line("std::vector<MacroFusionPredTy> getMacroFusions() const override;");
  }
  declare_subtarget_predicates(plan.subtarget_predicates, InstrForm::kMachineInstr, out);
  out.close("};");
}

void print_constructor(const SubtargetPlan& plan, CodeWriter& out) {
  for (const SharedTable& table : shared_tables(plan)) {
    if (table.exists) out.line("extern const {} {}{}[];", table.type, plan.target, table.suffix);
  }
  const auto resolved = [&](const char* name) {
    return plan.resolves_cpu_aliases() ? fmt::format("{}::resolveCPUAlias({})", plan.target, name)
                                       : name;
  };
  out.line();
  out.line("{0}GenSubtargetInfo::{0}GenSubtargetInfo({1})", plan.target, kSubtargetParameters);
  out.line("  : TargetSubtargetInfo(TT, {}, {}, FS,", resolved("CPU"), resolved("TuneCPU"));
  print_table_arguments(plan, true, ") {}", out);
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
