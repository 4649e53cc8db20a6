#include "latency/snippets/refusal.h"

namespace tablewright {

RefusalText text_of(Refusal refusal) {
  switch (refusal) {
    case Refusal::kPseudo:
      return {"pseudo", "it is a pseudo"};
    case Refusal::kControlFlow:
      return {"control-flow", "it is a branch, a call, a return or a trap"};
    case Refusal::kOtherMode:
      return {"other-mode", "it needs another mode of the processor"};
    case Refusal::kPrivileged:
      return {"privileged", "it is privileged"};
    case Refusal::kUnsafe:
      return {"unsafe", "it would upset the process that runs it"};
    case Refusal::kReservedRegister:
      return {"reserved-register", "it needs a reserved or forbidden register"};
    case Refusal::kUnknownAddress:
      return {"unknown-address", "it touches memory, but no operand gives a base register"};
    case Refusal::kNoRegisters:
      return {"no-registers", "too few registers are left for its operands"};
    case Refusal::kNoOutput:
      return {"no-output", "it has no output that a chain can run through"};
    case Refusal::kNoInput:
      return {"no-input", "it has no input that a chain can run through"};
    case Refusal::kBreaksDependency:
      return {"breaks-dependency", "a processor would not wait for its input"};
    case Refusal::kNoPartner:
      return {"no-partner", "no partner carries a result back to an input"};
  }
  return {};
}

}  // namespace tablewright
