// Uses the instruction info of tests/cases/instr_info/features.td. Given an opcode's name, it
// prints the descriptor. Given feature bits too, it says whether they suffice, and then verifies
// that.
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/Support/ErrorHandling.h>
#include <llvm/TargetParser/SubtargetFeature.h>

#include <cassert>
#include <cstdio>
#include <cstdlib>

namespace llvm::Tiny {
enum { A0 = 1, A1 };
enum { RegRegClassID };
enum { Fast, Small, Vector };
}  // namespace llvm::Tiny

#define GET_INSTRINFO_ENUM
#define GET_INSTRINFO_MC_DESC
#define GET_INSTRINFO_OPERAND_ENUM
#define GET_INSTRINFO_NAMED_OPS
#define GET_AVAILABLE_OPCODE_CHECKER
#define ENABLE_INSTR_PREDICATE_VERIFIER
#include "TinyGenInstrInfo.inc"

// The verifier again, as a build without assertions has it.
#define Tiny_MC Unchecked
#define NDEBUG
#define ENABLE_INSTR_PREDICATE_VERIFIER
#include "TinyGenInstrInfo.inc"
#undef NDEBUG
#undef Tiny_MC

using namespace llvm;

int main(int Count, char** Arguments) {
  MCInstrInfo Info;
  InitTinyMCInstrInfo(&Info);
  unsigned Opcode = 0;
  while (Info.getName(Opcode) != Arguments[1]) ++Opcode;

  if (Count == 2) {
    const MCInstrDesc& Desc = Info.get(Opcode);
    std::printf("classes");
    for (const MCOperandInfo& Operand : Desc.operands()) std::printf(" %d", Operand.RegClass);
    for (const MCPhysReg Register : Desc.implicit_uses()) std::printf(", uses %d", Register);
    for (const MCPhysReg Register : Desc.implicit_defs()) std::printf(", sets %d", Register);
    std::printf(", loads %d, ra at %d\n", Desc.mayLoad(),
                Tiny::getNamedOperandIdx(Opcode, Tiny::OpName::ra));
    return 0;
  }

  FeatureBitset Features;
  for (unsigned Bit = 0; Arguments[2][Bit] != 0; ++Bit) {
    if (Arguments[2][Bit] == '1') Features.set(Bit);
  }
  std::puts(Tiny_MC::isOpcodeAvailable(Opcode, Features) ? "available" : "missing");
  Unchecked::verifyInstructionPredicates(Opcode, Features);
  install_fatal_error_handler([](void*, const char* Reason, bool) {
    std::puts(Reason);
    std::exit(1);
  });
  Tiny_MC::verifyInstructionPredicates(Opcode, Features);
}
