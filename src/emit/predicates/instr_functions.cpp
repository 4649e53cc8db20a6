#include "emit/predicates/instr_functions.h"

#include "base/code_writer.h"
#include "command/predicate_text.h"

namespace tablewright {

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
                                InstrForm form, CodeWriter& out) {
  const PredicateContext context{target, form};
  const std::string scope = form == InstrForm::kMCInst ? "" : fmt::format("{}InstrInfo::", target);
  for (const InstrPredicate* function : functions.all()) {
    out.open("bool {}{}(const {} &MI)", scope, function->function, context.type());
    print_statement(*function->body, context, out);
    out.close();
    out.line();
  }
}

}  // namespace tablewright
