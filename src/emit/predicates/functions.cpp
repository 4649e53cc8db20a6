#include "emit/predicates/functions.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <unordered_map>

#include "base/code_writer.h"
#include "command/predicate_text.h"
#include "records/record.h"

namespace tablewright {
namespace {

// An `STIPredicate` is a switch on the opcode, whose cases are planned first.

/// The processors that give one answer for an opcode.
struct Answer {
  const InstrPredicate* predicate;
  std::uint64_t operand_mask;
  std::set<std::size_t> processors = {};

  bool operator==(const Answer&) const = default;
};

struct OpcodeCase {
  const Record* opcode;
  /// How many other opcodes are mentioned before it.
  std::size_t position;
  std::vector<Answer> answers = {};
  std::set<std::size_t> processors = {};
  /// Numbered in order of first use.
  std::set<std::size_t> predicates = {};

  void add(const SubtargetRule& rule, std::size_t processor, std::size_t predicate_number) {
    auto answer = std::ranges::find_if(answers, [&](const Answer& other) {
      return other.predicate == rule.predicate && other.operand_mask == rule.operand_mask;
    });
    if (answer == answers.end()) {
      answer = answers.insert(answer, {rule.predicate, rule.operand_mask});
    }
    answer->processors.insert(processor);
    processors.insert(processor);
    predicates.insert(predicate_number);
  }

  /// Brings together most of the cases that have the same answers, and so can share a body.
  std::array<std::size_t, 5> rank() const {
    return {processors.size(), *processors.rbegin(), predicates.size(), *predicates.rbegin(),
            position};
  }
};

std::vector<OpcodeCase> plan_cases(const SubtargetPredicate& function,
                                   std::span<const Record* const> models) {
  std::vector<OpcodeCase> cases;
  std::unordered_map<const Record*, std::size_t> case_of;
  std::unordered_map<const InstrPredicate*, std::size_t> numbers;
  for (const SubtargetRule& rule : function.rules) {
    const auto model = std::ranges::find(models, rule.model);
    if (model == models.end()) continue;
    const auto processor = static_cast<std::size_t>(model - models.begin());
    const std::size_t number = numbers.try_emplace(rule.predicate, numbers.size()).first->second;
    for (const Record* opcode : rule.opcodes) {
      const auto [place, is_new] = case_of.try_emplace(opcode, cases.size());
      if (is_new) cases.push_back({opcode, place->second});
      cases[place->second].add(rule, processor, number);
    }
  }
  std::ranges::sort(cases, {}, &OpcodeCase::rank);
  return cases;
}

bool exists_for(const SubtargetPredicate& function, InstrForm form) {
  return form == InstrForm::kMachineInstr || function.has_mc_form;
}

std::string signature(const SubtargetPredicate& function, InstrForm form) {
  const bool is_mc = form == InstrForm::kMCInst;
  return fmt::format(
      "{}(const {}MI{}{}) const", function.name, is_mc ? "MCInst &" : "MachineInstr *",
      function.reports_operands ? ", APInt &Mask" : "", is_mc ? ", unsigned ProcessorID" : "");
}

void print_return(const InstrPredicate& predicate, const PredicateContext& context,
                  CodeWriter& out) {
  out.lines(fmt::format("return {};", predicate_expression(predicate, context)));
}

void print_answer(const SubtargetPredicate& function, const Answer& answer,
                  const PredicateContext& context, CodeWriter& out) {
  out.open("if (ProcessorID == {})", fmt::join(answer.processors, " || ProcessorID == "));
  if (function.reports_operands && answer.operand_mask == 0) {
    out.line("Mask.clearAllBits();");
  } else if (function.reports_operands) {
    // Callers pass an APInt of one bit, which a plain number would not widen.
    out.line("Mask = APInt({}, {:#x});", std::bit_width(answer.operand_mask), answer.operand_mask);
  }
  print_return(*answer.predicate, context, out);
  out.close();
}

void print_body(const SubtargetPredicate& function, std::span<const OpcodeCase> cases,
                std::string_view opcode_scope, const PredicateContext& context, CodeWriter& out) {
  const bool is_mc = context.form == InstrForm::kMCInst;
  for (const std::string_view delegate : function.delegates) {
    out.line("if ({}(MI{}{})) return true;", delegate, function.reports_operands ? ", Mask" : "",
             is_mc ? ", ProcessorID" : "");
  }
  if (!is_mc) out.line("unsigned ProcessorID = getSchedModel().getProcessorID();");
  out.open("switch ({}getOpcode())", context.member());
  out.line("default: break;");
  for (std::size_t i = 0; i < cases.size(); ++i) {
    out.line("case {}::{}:", opcode_scope, cases[i].opcode->name());
    if (i + 1 < cases.size() && cases[i + 1].answers == cases[i].answers) continue;
    out.indent();
    for (const Answer& answer : cases[i].answers) print_answer(function, answer, context, out);
    out.line("break;");
    out.outdent();
  }
  out.close();
  print_return(*function.otherwise, context, out);
}

}  // namespace

void declare_predicate_functions(const PredicateFunctions& functions, InstrForm form,
                                 CodeWriter& out) {
  for (const InstrPredicate* function : functions.all()) {
    if (form == InstrForm::kMCInst) {
      out.line("bool {}(const MCInst &MI);", function->function);
    } else {
      out.line("static bool {}(const MachineInstr &MI);", function->function);
    }
  }
}

void define_predicate_functions(const PredicateFunctions& functions, std::string_view target,
                                InstrForm form, CodeWriter& out, Release release) {
  const PredicateContext context{target, form, false, release};
  const std::string scope = form == InstrForm::kMCInst ? "" : fmt::format("{}InstrInfo::", target);
  for (const InstrPredicate* function : functions.all()) {
    out.open("bool {}{}(const {} &MI)", scope, function->function, context.type());
    print_statement(*function->body, context, out);
    out.close("}\n");
  }
}

void declare_subtarget_predicates(const SubtargetPredicates& functions, InstrForm form,
                                  CodeWriter& out) {
  for (const SubtargetPredicate& function : functions.all()) {
    if (!exists_for(function, form)) continue;
    out.line("bool {}{};", signature(function, form), function.is_override ? " override" : "");
  }
}

void define_subtarget_predicates(const SubtargetPredicates& functions,
                                 std::span<const Record* const> models, std::string_view target,
                                 std::string_view opcode_scope, InstrForm form, CodeWriter& out,
                                 Release release) {
  const bool is_mc = form == InstrForm::kMCInst;
  const PredicateContext context{target, form, !is_mc, release};
  for (const SubtargetPredicate& function : functions.all()) {
    if (!exists_for(function, form)) continue;
    out.open("bool {}{}::{}", target, is_mc ? "MCInstrAnalysis" : "GenSubtargetInfo",
             signature(function, form));
    print_body(function, plan_cases(function, models), opcode_scope, context, out);
    out.close("}\n");
  }
}

}  // namespace tablewright
