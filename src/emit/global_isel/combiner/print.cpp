#include "emit/global_isel/combiner/print.h"

#include "emit/cpp/frames.h"
#include "emit/global_isel/table/executor.h"
#include "records/record.h"

namespace tablewright::combines {
namespace {

/// One that follows `invalid`, with an enumerator for each number below `count`.
void print_enumeration(std::size_t count, std::string (*enumerator)(unsigned),
                       std::string_view invalid, CodeWriter& out) {
  if (count == 0) return;
  out.open("enum");
  out.line("{} = {} + 1,", enumerator(0), invalid);
  for (unsigned number = 1; number < count; ++number) out.line("{},", enumerator(number));
  out.close("};");
  out.line();
}

std::string switch_method(const Combiner& combiner) {
  CodeWriter out;
  print_enumeration(combiner.rules.size(), switch_enumerator, "GICXXPred_Invalid", out);
  out.open("bool {}::testSimplePredicate(unsigned Predicate) const", combiner.class_name);
  out.line("return RuleConfig.isRuleEnabled(Predicate - GICXXPred_Invalid - 1);");
  out.close();
  return out.take();
}

std::string entry_method(const Combiner& combiner) {
  CodeWriter out;
  out.open("bool {}::{}(MachineInstr &I) const", combiner.class_name, combiner.method_name);
  out.lines(R"(const TargetSubtargetInfo &ST = MF.getSubtarget();
const PredicateBitset AvailableFeatures = getAvailableFeatures();
B.setInstrAndDebugLoc(I);
State.MIs.clear();
State.MIs.push_back(&I);
if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), *ST.getInstrInfo(), MRI,
                      *MRI.getTargetRegisterInfo(), *ST.getRegBankInfo(), AvailableFeatures,
                      nullptr)) {
  return true;
}
return false;)");
  out.close();
  return out.take();
}

std::string action_method(const Combiner& combiner, const std::vector<std::string>& actions) {
  CodeWriter out;
  print_enumeration(actions.size(), action_enumerator, "GICXXCustomAction_Invalid", out);
  out.open(
      "bool {}::runCustomAction(unsigned ApplyID, const MatcherState &State, NewMIVector &OutMIs) "
      "const",
      combiner.class_name);
  out.line("Helper.getBuilder().setInstrAndDebugLoc(*State.MIs[0]);");
  if (!actions.empty()) {
    out.open("switch (ApplyID)");
    for (unsigned number = 0; const std::string& code : actions) {
      out.open("case {}:", action_enumerator(number++));
      out.lines(code);
      out.line("return true;");
      out.close();
    }
    out.close();
  }
  out.line(R"(llvm_unreachable("the table names a combine that does not exist");)");
  out.close();
  return out.take();
}

}  // namespace

std::string combiner_file(const Combiner& combiner, std::string_view target_name,
                          const Lowering& lowering, const gisel::MatchTable& table) {
  gisel::Executor executor;
  executor.class_name = combiner.class_name;
  executor.target_name = target_name;
  for (unsigned number = 0; const std::string& code : lowering.predicates.values()) {
    executor.instruction_predicates.cases.push_back({code_name(number++), code});
  }
  executor.simple_predicate_method = switch_method(combiner);
  executor.entry_method = entry_method(combiner);
  executor.custom_action_method = action_method(combiner, lowering.actions.values());

  CodeWriter head;
  write_banner(head, fmt::format("The combine rules of {}", combiner.record->name()));
  {
    const Section section(head, "GET_GICOMBINER_DEPS", Section::Undef::kNever);
    head.directive(R"(#include "llvm/ADT/SparseBitVector.h")");
    const Namespace llvm(head, "llvm");
    head.line("extern cl::OptionCategory GICombinerOptionCategory;");
  }
  {
    const Section section(head, "GET_GICOMBINER_TYPES", Section::Undef::kNever);
    print_rule_config(combiner, head);
  }
  gisel::print_bitset_type(lowering.table, "GET_GICOMBINER_TYPES", head);
  gisel::print_feature_members(executor, "GET_GICOMBINER_CLASS_MEMBERS", head);
  gisel::print_state_members(executor, "GET_GICOMBINER_CLASS_MEMBERS", head);

  CodeWriter tail;
  gisel::print_feature_initialisers("GET_GICOMBINER_CONSTRUCTOR_INITS", tail);
  gisel::print_state_initialisers(lowering.table, "GET_GICOMBINER_CONSTRUCTOR_INITS", tail);
  return gisel::executor_file(head.take(), executor, table, "GET_GICOMBINER_IMPL", tail.take());
}

}  // namespace tablewright::combines
