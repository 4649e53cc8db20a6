// -gen-instr-info: the opcodes of a target, and all that LLVM asks about an instruction by opcode.

#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/instr_info/descriptors.h"
#include "emit/instr_info/feature_checks.h"
#include "emit/instr_info/mappings.h"
#include "emit/instr_info/operand_lookups.h"
#include "emit/predicates/instr_functions.h"
#include "model/instructions/instruction_set.h"
#include "model/scheduling/instruction_classes.h"
#include "model/target.h"
#include "model/unique_names.h"

namespace tablewright {
namespace instr_info {
namespace {

constexpr Flag kTypesBySlot{
    .name = "instr-info-expand-mi-operand-info",
    .help = "In getOperandType, list the parts of an operand and not the operand as a whole",
    .kind = Flag::kSwitch,
    .default_value = "true"};

Subject subject_of(const Target& target) {
  const auto& definition = target.part<TargetDefinition>();
  const auto& instructions = target.part<InstructionSet>();
  instructions.require_generic_order();
  if (instructions.name_space().empty()) {
    fail(definition.record.error("no-instructions",
                                 "'{}' needs instructions of its own, and a Namespace for them",
                                 definition.name));
  }
  return {definition.name, instructions.name_space(), instructions.all()};
}

struct Plan {
  Plan(const Target& target, const FlagValues& flags)
      : subject(subject_of(target)),
        functions(target.part<PredicateFunctions>()),
        descriptors(plan_descriptors(target, subject)),
        scheduling_classes(target.part<InstructionClasses>().all()),
        named_operands(plan_named_operands(descriptors)),
        type_tables(
            plan_type_tables(target.part<OperandTypes>(), subject, flags.is_on(kTypesBySlot))),
        operand_sizes(plan_operand_sizes(descriptors)),
        feature_checks(plan_feature_checks(target.part<AssemblerPredicates>(), subject)),
        mappings(target.part<InstructionMappings>().all()) {}

  Subject subject;
  const PredicateFunctions& functions;
  Descriptors descriptors;
  std::span<const InstructionClass> scheduling_classes;
  std::optional<NamedOperands> named_operands;
  std::optional<TypeTables> type_tables;
  std::optional<OperandSizes> operand_sizes;
  FeatureChecks feature_checks;
  std::span<const InstructionMapping> mappings;
};

void print_opcodes(const Plan& plan, CodeWriter& out) {
  const Section section(out, "GET_INSTRINFO_ENUM");
  const Namespace scope(out, plan.subject.opcode_scope());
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
  const Namespace scope(out, plan.subject.opcode_scope() + "::Sched");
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
  define_predicate_functions(plan.functions, plan.subject.target, InstrForm::kMachineInstr, out);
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
  const Namespace scope(out, plan.subject.mc_scope());
  define_predicate_functions(plan.functions, plan.subject.target, InstrForm::kMCInst, out);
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
