// -gen-instr-info: the opcodes of a target, and all that LLVM asks about an instruction by opcode.
#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <string>
#include <vector>

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/instr_info/descriptors.h"
#include "emit/instr_info/mappings.h"
#include "emit/instr_info/operand_lookups.h"
#include "emit/predicates/features.h"
#include "emit/predicates/functions.h"
#include "emit/tables/distinct.h"
#include "model/instructions/instruction_set.h"
#include "model/scheduling/instruction_classes.h"
#include "model/target.h"
#include "model/unique_names.h"
#include "records/record.h"

namespace tablewright {
namespace instr_info {
namespace {

constexpr Flag kTypesBySlot{
    .name = "instr-info-expand-mi-operand-info",
    .help = "In getOperandType, list the parts of an operand and not the operand as a whole",
    .kind = Flag::kSwitch,
    .default_value = "true"};

// Functions that tell whether a subtarget has an instruction.

constexpr std::string_view kVerifierSignature =
    "void verifyInstructionPredicates(unsigned Opcode, const FeatureBitset &Features)";

struct FeatureChecks {
  struct Need {
    RequiredPredicates predicates;
    std::string enumerator;
  };

  const AssemblerPredicates& predicates;
  /// Without repeats, in order of first use.
  std::vector<Need> needs = {};
  /// By opcode, an index into `needs`.
  std::vector<unsigned> need_of = {};
};

using Need = FeatureChecks::Need;

FeatureChecks plan_feature_checks(const Target& target, const Subject& subject) {
  const auto& predicates = target.part<AssemblerPredicates>();
  FeatureChecks plan{predicates};
  const FieldKey field = AssemblerPredicates::list_field(target.records());
  absl::flat_hash_map<std::uint32_t, unsigned> known;
  Distinct<RequiredPredicates> lists;
  plan.need_of.reserve(subject.instructions.size());
  for (const Instruction& instruction : subject.instructions) {
    const auto [entry, is_new] = known.try_emplace(field.identity(*instruction.record));
    if (is_new) entry->second = lists.add(predicates.required_by(*instruction.record));
    plan.need_of.push_back(entry->second);
  }
  for (const RequiredPredicates& list : lists.values()) {
    plan.needs.push_back({list, requirement_enumerator("CEFBS", list)});
  }
  return plan;
}

/// The empty one is left out.
std::vector<const Need*> in_table_order(const std::vector<Need>& needs) {
  std::vector<const Need*> sorted;
  for (const Need& need : needs) {
    if (!need.predicates.empty()) sorted.push_back(&need);
  }
  std::ranges::sort(sorted, is_listed_before, &Need::predicates);
  return sorted;
}

void print_required_features(const FeatureChecks& plan, const Subject& subject, CodeWriter& out) {
  const std::vector<const Need*> needs = in_table_order(plan.needs);
  const std::string_view type = unsigned_type_for(plan.needs.size());
  out.open("inline FeatureBitset computeRequiredFeatures(unsigned Opcode)");
  out.open("enum : {}", type);
  out.line("CEFBS_None,");
  for (const Need* need : needs) out.line("{},", need->enumerator);
  out.close("};\n");

  out.open("static constexpr FeatureBitset FeatureBitsets[] =");
  out.line("{},");
  for (const Need* need : needs) print_requirement_row(need->predicates, out);
  out.close("};");

  out.open("static constexpr {} RequiredFeaturesRefs[] =", type);
  for (const Instruction& instruction : subject.instructions) {
    out.line("{}, // {}", plan.needs[plan.need_of[instruction.opcode]].enumerator,
             comment_text(instruction.name));
  }
  out.close("};\n");
  out.line("assert(Opcode < {});", subject.instructions.size());
  out.line("return FeatureBitsets[RequiredFeaturesRefs[Opcode]];");
  out.close();
}

void print_availability(const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_AVAILABLE_OPCODE_CHECKER");
  const Scope scope(out, subject, subject.mc_scope());
  out.open("bool isOpcodeAvailable(unsigned Opcode, const FeatureBitset &Features)");
  const auto define = [&](std::string_view which, std::string_view value) {
    out.line("FeatureBitset {}Features = {};", which, value);
  };
  define("Available", "computeAvailableFeatures(Features)");
  define("Required", "computeRequiredFeatures(Opcode)");
  define("Missing", "(AvailableFeatures & RequiredFeatures) ^ RequiredFeatures");
  out.line("return !MissingFeatures.any();");
  out.close();
}

void print_verifier(const FeatureChecks& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "ENABLE_INSTR_PREDICATE_VERIFIER");
  out.directive("#include <sstream>\n");
  const Scope scope(out, subject, subject.mc_scope());
  out.directive("#ifndef NDEBUG");
  print_feature_names(plan.predicates, out);
  out.directive("#endif\n");

  out.comment("With assertions on, stops the program if the subtarget lacks the instruction.");
  out.open(kVerifierSignature);
  out.directive("#ifndef NDEBUG");
  out.lines(fmt::format(R"(const FeatureBitset Lacking =
    computeRequiredFeatures(Opcode) & ~computeAvailableFeatures(Features);
if (Lacking.none())
  return;
std::ostringstream Report;
Report << "cannot emit " << {0}InstrNameData + {0}InstrNameIndices[Opcode]
       << ": the subtarget lacks";
for (unsigned Bit = 0; SubtargetFeatureNames[Bit]; ++Bit)
  if (Lacking[Bit])
    Report << ' ' << SubtargetFeatureNames[Bit];
report_fatal_error(Report.str().c_str());)",
                        subject.target));
  out.directive("#endif");
  out.close();
}

void print_feature_checks(const FeatureChecks& plan, const Subject& subject, CodeWriter& out) {
  out.directive("#if (defined(ENABLE_INSTR_PREDICATE_VERIFIER) && !defined(NDEBUG)) || \\");
  out.directive("    defined(GET_AVAILABLE_OPCODE_CHECKER)");
  out.directive("#define GET_COMPUTE_FEATURES");
  out.directive("#endif");
  {
    const Section section(out, "GET_COMPUTE_FEATURES");
    const Scope scope(out, subject, subject.mc_scope());
    print_feature_bits(plan.predicates, out);
    print_available_features(
        plan.predicates, subject.target,
        "inline FeatureBitset computeAvailableFeatures(const FeatureBitset &FB)", out,
        subject.release);
    print_required_features(plan, subject, out);
  }
  print_availability(subject, out);
  print_verifier(plan, subject, out);
}

// The whole file.

Subject subject_of(const Target& target) {
  const auto& definition = target.part<TargetDefinition>();
  const auto& instructions = target.part<InstructionSet>();
  instructions.require_generic_order();
  if (instructions.name_space().empty()) {
    fail(definition.record.error("no-instructions",
                                 "'{}' needs instructions of its own, and a Namespace for them",
                                 definition.name));
  }
  return {target.release(), definition.name, instructions.name_space(), instructions.all()};
}

struct Plan {
  Plan(const Target& target, const FlagValues& flags)
      : subject(subject_of(target)),
        functions(target.part<PredicateFunctions>()),
        descriptors(plan_descriptors(target, subject)),
        scheduling_classes(target.part<InstructionClasses>().all()),
        named_operands(plan_named_operands(descriptors, subject)),
        type_tables(
            plan_type_tables(target.part<OperandTypes>(), subject, flags.is_on(kTypesBySlot))),
        operand_sizes(plan_operand_sizes(descriptors, subject)),
        logical_types(plan_logical_types_20(target.part<OperandTypes>(), descriptors, subject)),
        feature_checks(plan_feature_checks(target, subject)),
        mappings(target.part<InstructionMappings>().all()) {}

  Subject subject;
  const PredicateFunctions& functions;
  Descriptors descriptors;
  std::span<const InstructionClass> scheduling_classes;
  std::optional<NamedOperands> named_operands;
  std::optional<TypeTables> type_tables;
  std::optional<LogicalTable> operand_sizes;
  std::optional<LogicalTable> logical_types;
  FeatureChecks feature_checks;
  std::span<const InstructionMapping> mappings;
};

void print_opcodes(const Plan& plan, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_ENUM");
  const Scope scope(out, plan.subject, plan.subject.opcode_scope());
  out.open("enum");
  for (const Instruction& instruction : plan.subject.instructions) {
    out.line("{} = {},", instruction.name, instruction.opcode);
  }
  out.line("INSTRUCTION_LIST_END = {}", plan.subject.instructions.size());
  out.close("};");
  if (plan.descriptors.classes_by_mode.empty()) return;
  out.line();
  out.open("enum RegClassByHwModeUses : uint16_t");
  for (const auto& choice : plan.descriptors.classes_by_mode)
    out.line("{},", choice.record->name());
  out.close("};");
}

void print_scheduling_classes(const Plan& plan, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_SCHED_ENUM");
  const Scope scope(out, plan.subject, plan.subject.opcode_scope() + "::Sched");
  out.open("enum");
  UniqueNames names;
  for (unsigned index = 0; const InstructionClass& sched_class : plan.scheduling_classes) {
    out.line("{} = {},", names.take(std::string(sched_class.name)), index++);
  }
  out.line("SCHED_LIST_END = {}", plan.scheduling_classes.size());
  out.close("};");
}

void print_member_functions(const Plan& plan, CodeWriter& out) {
  {
    const Section section(out, "GET_INSTRINFO_HELPER_DECLS");
    declare_predicate_functions(plan.functions, InstrForm::kMachineInstr, out);
  }
  const Section section(out, "GET_INSTRINFO_HELPERS");
  define_predicate_functions(plan.functions, plan.subject.target, InstrForm::kMachineInstr, out,
                             plan.subject.release);
}

void print_mc_functions(const Plan& plan, CodeWriter& out) {
  {
    const Section section(out, "GET_INSTRINFO_MC_HELPER_DECLS");
    const Namespace outer(out, "llvm");
    out.line("class MCInst;");
    out.line("class FeatureBitset;");
    out.line();
    const Namespace inner(out, fmt::format("{}_MC", plan.subject.target));
    declare_predicate_functions(plan.functions, InstrForm::kMCInst, out);
    out.line("{};", kVerifierSignature);
  }
  const Section section(out, "GET_INSTRINFO_MC_HELPERS");
  const Scope scope(out, plan.subject, plan.subject.mc_scope());
  define_predicate_functions(plan.functions, plan.subject.target, InstrForm::kMCInst, out,
                             plan.subject.release);
}

Output generate(const Job& job) {
  const Plan plan(job.target, job.flags);
  const Subject& subject = plan.subject;
  CodeWriter out;
  write_banner(out,
               fmt::format("The opcodes and descriptors of {}'s instructions.", subject.target));
  print_opcodes(plan, out);
  print_scheduling_classes(plan, out);
  print_descriptors(plan.descriptors, subject, job.flags, out);
  print_class_declaration(plan.descriptors, subject, out);
  print_member_functions(plan, out);
  print_class_constructor(plan.descriptors, subject, out);
  if (plan.named_operands) print_named_operands(*plan.named_operands, subject, out);
  if (plan.type_tables) print_type_tables(*plan.type_tables, subject, out);
  if (plan.operand_sizes) print_operand_sizes(*plan.operand_sizes, subject, out);
  if (plan.logical_types) print_logical_types_20(*plan.logical_types, subject, out);
  print_mc_functions(plan, out);
  print_feature_checks(plan.feature_checks, subject, out);
  print_mappings(plan.mappings, subject, out);
  return {out.take()};
}

}  // namespace
}  // namespace instr_info

extern const Action kGenInstrInfo{.name = "gen-instr-info",
                                  .help = "Generate opcodes and instruction descriptors",
                                  .run = instr_info::generate,
                                  .flags = {&instr_info::kTypesBySlot}};

}  // namespace tablewright
