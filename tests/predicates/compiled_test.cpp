// Prints the example's predicates in every form, compiles them, and holds the evaluator to them.
#include <gtest/gtest.h>

#include <set>

#include "command/predicate_text.h"
#include "emit/cpp/frames.h"
#include "emit/predicates/functions.h"
#include "model/instructions/instruction_set.h"
#include "model/predicates/subtarget_predicates.h"
#include "model/scheduling/processors.h"
#include "predicates/sampler.h"
#include "support/description.h"
#include "support/generated_code.h"
#include "support/places.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

constexpr std::array kForms{InstrForm::kMachineInstr, InstrForm::kMCInst};
constexpr unsigned kDrawsPerOpcode = 40;

/// Calls `visit(context, negated)` for each of the eight ways to print a predicate.
template <typename Visit>
void for_each_style(Visit visit) {
  for (const InstrForm form : kForms) {
    for (const bool by_pointer : {false, true}) {
      for (const bool negated : {false, true}) {
        visit(PredicateContext{"Wren", form, by_pointer}, negated);
      }
    }
  }
}

class WrenPredicates : public testing::Test {
 protected:
  struct Question {
    std::string line;
    /// A digit for each answer, or `?` where the evaluator has none.
    std::string answers;
  };

  WrenPredicates() {
    const Class* const base = wren_.records().find_class("MCInstPredicate");
    for (const Record* record : wren_.records().derived_from(base)) {
      predicates_.push_back(&target_.part<InstrPredicates>().of(*record));
    }
    for (const ProcessorModel& model : target_.part<Processors>().models()) {
      models_.push_back(model.record);
    }
  }

  void print_enumerations(CodeWriter& out) const {
    const Namespace wren(out, "Wren");
    out.open("enum");
    for (const Instruction& each : target_.part<InstructionSet>().all()) {
      if (!each.is_generic()) out.line("{} = {},", each.name, each.opcode);
    }
    for (const Register& each : target_.part<Registers>().all()) {
      out.line("{} = {},", each.name, each.number);
    }
    out.close("};");
  }

  void print_functions(CodeWriter& out) const {
    const auto& functions = target_.part<PredicateFunctions>();
    out.open("struct WrenInstrInfo");
    declare_predicate_functions(functions, InstrForm::kMachineInstr, out);
    out.close("};");
    define_predicate_functions(functions, "Wren", InstrForm::kMachineInstr, out, kDefaultRelease);
    const Namespace mc(out, "Wren_MC");
    declare_predicate_functions(functions, InstrForm::kMCInst, out);
    define_predicate_functions(functions, "Wren", InstrForm::kMCInst, out, kDefaultRelease);
  }

  void print_idioms(CodeWriter& out) const {
    const auto& functions = target_.part<SubtargetPredicates>();
    for (const InstrForm form : kForms) {
      out.open(form == InstrForm::kMCInst ? "struct WrenMCInstrAnalysis : MCHooks"
                                          : "struct WrenGenSubtargetInfo : Hooks");
      declare_subtarget_predicates(functions, form, out);
      out.close("};");
      define_subtarget_predicates(functions, models_, "Wren", "Wren", form, out, target_.release());
    }
  }

  void print_answers(CodeWriter& out) const {
    out.open(
        "std::vector<bool> answers(unsigned N, const MachineInstr &Instr, const MCInst &Inst)");
    for (std::size_t i = 0; i < predicates_.size(); ++i) {
      out.open("if (N == {}) return", i);
      for_each_style([&](const PredicateContext& context, bool negated) {
        out.lines(fmt::format(
            "[](const {} {}MI) -> bool {{ return {}; }}({}{}),", context.type(),
            context.by_pointer ? "*" : "&", predicate_expression(*predicates_[i], context, negated),
            context.by_pointer ? "&" : "", context.form == InstrForm::kMCInst ? "Inst" : "Instr"));
      });
      out.close("};");
    }
    out.line("return {};");
    out.close();
  }

  /// A part of a function may rely on the checks before it, and C++ would assert without them.
  static bool is_safe_to_run(const InstrPredicate& node, const ConcreteInstruction& subject) {
    if (node.kind == InstrPredicate::Kind::kDefinedFunction) return true;
    if (node.operands.empty()) return !evaluate(node, subject, InstrForm::kMCInst).is_unknown();
    return std::ranges::all_of(
        node.operands, [&](const InstrPredicate* part) { return is_safe_to_run(*part, subject); });
  }

  void add_questions(const ConcreteInstruction& subject, std::vector<Question>& questions) const {
    const Instruction& instruction = *subject.instruction;
    const std::string text =
        fmt::format("{} {}{}", instruction.opcode,
                    instruction.implicit_defs().size() + instruction.implicit_uses().size(),
                    operand_words(subject));
    for (std::size_t i = 0; i < predicates_.size(); ++i) {
      if (!is_safe_to_run(*predicates_[i], subject)) continue;
      Question& question = questions.emplace_back(Question{fmt::format("p{} {}", i, text), ""});
      for_each_style([&](const PredicateContext& context, bool negated) {
        const Verdict verdict = evaluate(*predicates_[i], subject, context.form);
        question.answers += digit(negated ? verdict.negated() : verdict);
      });
    }
    for (std::size_t i = 0; i < models_.size(); ++i) {
      Question& question = questions.emplace_back(Question{fmt::format("m{} {}", i, text), ""});
      for (const InstrForm form : kForms) {
        question.answers += idiom_digits(Idioms(target_, *models_[i], form), subject);
      }
    }
  }

  std::vector<Question> seeded_questions() const {
    Sampler sampler(target_);
    std::vector<Question> questions;
    for (const Instruction& instruction : target_.part<InstructionSet>().all()) {
      for (unsigned i = 0; i < kDrawsPerOpcode && !instruction.is_generic(); ++i) {
        add_questions(sampler.draw(instruction), questions);
      }
    }
    return questions;
  }

  /// The name of the function or model that a question is about. Empty for a mere part of one.
  std::string_view topic_of(const Question& question) const {
    const std::size_t index = std::stoul(question.line.substr(1));
    if (question.line.starts_with('m')) return models_[index]->name();
    return predicates_[index]->body != nullptr ? predicates_[index]->function : "";
  }

 private:
  Description wren_{"include \"Wren.td\"", {project_root() + "/examples/wren"}};
  Target target_{wren_.records()};
  std::vector<const InstrPredicate*> predicates_;
  std::vector<const Record*> models_;
};

TEST_F(WrenPredicates, CompiledAgreeWithTheEvaluator) {
  CodeWriter out;
  print_enumerations(out);
  print_functions(out);
  print_idioms(out);
  print_answers(out);
  const TempFolder folder;
  folder.write("WrenPredicates.inc", out.take());
  ASSERT_NO_FATAL_FAILURE(
      compile_with_llvm(folder, "predicates/inputs/wren_predicates.cpp", "predicates"));

  const std::vector<Question> questions = seeded_questions();
  std::string input;
  for (const Question& question : questions) input += question.line + '\n';
  const RunResult run = folder.run(folder.path("predicates"), {}, input);
  const std::vector<std::string_view> lines = lines_of(run.out);
  ASSERT_EQ(lines.size(), questions.size()) << run.err;

  std::map<std::string_view, std::set<char>> seen;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Question& question = questions[i];
    const auto agree = [](char ours, char compiled) { return ours == '?' || ours == compiled; };
    ASSERT_TRUE(std::ranges::equal(question.answers, lines[i], agree))
        << question.line << ": evaluated " << question.answers << ", compiled " << lines[i];
    seen[topic_of(question)].insert(question.answers.front());
  }

  // The sample reaches both answers, and "unknown" is given only where there is C++ to blame.
  for (const char* topic : {"isCopy", "isStackAccess", "hasThreeRegisters", "Wren3Model"}) {
    EXPECT_EQ(seen[topic], std::set({'0', '1'})) << topic;
  }
  for (const char* topic : {"isShortForm", "isFarCall"}) {
    EXPECT_EQ(seen[topic], std::set({'0', '?'})) << topic;
  }
}

}  // namespace
}  // namespace tablewright::test
