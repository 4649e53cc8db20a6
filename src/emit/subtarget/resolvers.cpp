// The functions that choose among a class's variants while the compiler runs. The one for an
// `MCInst` leaves out the transitions that need a `MachineInstr`.
#include <algorithm>

#include "base/code_writer.h"
#include "command/predicate_text.h"
#include "emit/subtarget/plan.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/sched_classes.h"

namespace tablewright {
namespace {

class ResolverPrinter {
 public:
  ResolverPrinter(const SubtargetPlan& plan, InstrForm form, CodeWriter& out)
      : plan_(plan),
        form_(form),
        conditions_(plan.predicates, {plan.target, form, true}, is_mc() ? "STI." : "this->"),
        out_(out) {}

  void print() {
    std::vector<const SchedClass*> variants;
    for (const SchedClass& it : plan_.classes.all()) {
      if (std::ranges::any_of(it.transitions, [&](const auto& next) { return can_test(next); })) {
        variants.push_back(&it);
      }
    }
    if (!variants.empty()) {
      out_.open("switch (SchedClass)");
      for (const SchedClass* it : variants) print_case(*it);
      out_.close("};");
    }
    out_.line(is_mc() ? "return 0; // No variant could be chosen."
                      : R"(report_fatal_error("Expected a variant SchedClass");)");
  }

 private:
  bool is_mc() const { return form_ == InstrForm::kMCInst; }

  bool can_test(const SchedTransition& transition) const {
    return !is_mc() || std::ranges::none_of(transition.conditions, &SchedCondition::has_code);
  }

  void print_case(const SchedClass& from) {
    out_.line("case {}: // {}", from.index, class_label(from.name));
    out_.indent();
    for (const ProcessorModel& model : plan_.processors.models()) {
      const std::span<const SchedTransition> transitions = from.transitions_on(model);
      if (transitions.empty()) continue;
      out_.line("if ({} == {}) {{ // {}", is_mc() ? "CPUID" : "SchedModel->getProcessorID()",
                model.index, comment_text(model.name));
      out_.indent();
      for (const SchedTransition& it : transitions) {
        if (can_test(it)) print_transition(it);
      }
      out_.close();
    }
    if (from.is_inferred()) out_.line("return {};", from.index);
    out_.line("break;");
    out_.outdent();
  }

  void print_transition(const SchedTransition& transition) {
    std::vector<const SchedCondition*> tests = transition.conditions;
    std::erase_if(tests, [](const SchedCondition* it) { return it->is_default; });
    std::string text;
    for (const SchedCondition* test : tests) {
      text.append(text.empty() ? "if (" : "\n    && ")
          .append(conditions_.expression(*test, tests.size() > 1));
    }
    if (!tests.empty()) out_.lines(text + ")");
    out_.line("{}return {}; // {}", tests.empty() ? "" : "  ", transition.to,
              class_label(plan_.classes.all()[transition.to].name));
  }

  const SubtargetPlan& plan_;
  InstrForm form_;
  SchedConditionPrinter conditions_;
  CodeWriter& out_;
};

}  // namespace

void print_resolver_body(const SubtargetPlan& plan, InstrForm form, CodeWriter& out) {
  if (form == InstrForm::kMachineInstr) {
    for (const std::string_view statements : plan.condition_prologue) out.lines(statements);
  }
  ResolverPrinter(plan, form, out).print();
}

}  // namespace tablewright
