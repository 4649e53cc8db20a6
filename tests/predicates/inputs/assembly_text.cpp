// Turns instructions into assembly text with LLVM's printer. Its arguments are a triple and a
// processor, and a line of input such as "5 310 r1 r2 i-4" has a group, an opcode and operands.
//
// A line of output is empty unless the text parses back to the same opcode and operands, and is the
// first of its group to do so. Then it has three digits, which say whether LLVM takes it for a zero
// idiom, for dependency-breaking and for an optimizable move, and the text.
#include <llvm/ADT/APInt.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrAnalysis.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCObjectFileInfo.h>
#include <llvm/MC/MCParser/MCAsmParser.h>
#include <llvm/MC/MCParser/MCTargetAsmParser.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/TargetSelect.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <sstream>

using namespace llvm;

struct Recorder : MCStreamer {
  explicit Recorder(MCContext& Context) : MCStreamer(Context) {}
  void emitInstruction(const MCInst& Inst, const MCSubtargetInfo&) override { All.push_back(Inst); }
  bool emitSymbolAttribute(MCSymbol*, MCSymbolAttr) override { return true; }
  void emitCommonSymbol(MCSymbol*, uint64_t, Align) override {}

  std::vector<MCInst> All;
};

bool same(const MCOperand& A, const MCOperand& B) {
  return A.isReg() ? B.isReg() && A.getReg() == B.getReg() : B.isImm() && A.getImm() == B.getImm();
}

struct Machine {
  bool parsesTo(const std::string& Text, const MCInst& Wanted) const {
    SourceMgr Sources;
    Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text), SMLoc());
    MCContext Context(TheTriple, Asm.get(), Registers.get(), Subtarget.get(), &Sources);
    const std::unique_ptr<MCObjectFileInfo> File(TheTarget.createMCObjectFileInfo(Context, false));
    Context.setObjectFileInfo(File.get());
    Recorder Out(Context);
    TheTarget.createNullTargetStreamer(Out);
    const std::unique_ptr<MCAsmParser> Parser(createMCAsmParser(Sources, Context, Out, *Asm));
    const std::unique_ptr<MCTargetAsmParser> TargetParser(
        TheTarget.createMCAsmParser(*Subtarget, *Parser, *Instrs, Options));
    Parser->setTargetParser(*TargetParser);
    if (Parser->Run(false) || Out.All.size() != 1) return false;
    const MCInst& Got = Out.All.front();
    return Got.getOpcode() == Wanted.getOpcode() &&
           std::equal(Wanted.begin(), Wanted.end(), Got.begin(), Got.end(), same);
  }

  bool print(const MCInst& Inst) const {
    std::string Text;
    raw_string_ostream Stream(Text);
    Printer->printInst(&Inst, 0, "", *Subtarget, Stream);
    if (Text.find('\n') != std::string::npos || !parsesTo(Text, Inst)) return false;
    const unsigned ID = Subtarget->getSchedModel().getProcessorID();
    APInt Mask(64, 0);
    std::cout << Analysis->isZeroIdiom(Inst, Mask, ID)
              << Analysis->isDependencyBreaking(Inst, Mask, ID)
              << Analysis->isOptimizableRegisterMove(Inst, ID) << Text << std::flush;
    return true;
  }

  const Target& TheTarget;
  Triple TheTriple;
  std::string Processor;
  MCTargetOptions Options = {};
  std::unique_ptr<MCRegisterInfo> Registers{TheTarget.createMCRegInfo(TheTriple)};
  std::unique_ptr<MCAsmInfo> Asm{TheTarget.createMCAsmInfo(*Registers, TheTriple, Options)};
  std::unique_ptr<MCInstrInfo> Instrs{TheTarget.createMCInstrInfo()};
  std::unique_ptr<MCSubtargetInfo> Subtarget{
      TheTarget.createMCSubtargetInfo(TheTriple, Processor, "")};
  std::unique_ptr<MCInstrAnalysis> Analysis{TheTarget.createMCInstrAnalysis(Instrs.get())};
  std::unique_ptr<MCInstPrinter> Printer{
      TheTarget.createMCInstPrinter(TheTriple, 0, *Asm, *Instrs, *Registers)};
};

// A printer may crash on an immediate that stands for nothing, so each try has its own process.
bool printApart(const Machine& TheMachine, const MCInst& Inst) {
  if (fork() == 0) {
    const rlimit NoCore{0, 0};
    setrlimit(RLIMIT_CORE, &NoCore);
    alarm(20);
    _exit(TheMachine.print(Inst) ? 0 : 1);
  }
  int Status = 1;
  wait(&Status);
  return Status == 0;
}

int main(int, char** Arguments) {
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();
  InitializeAllAsmParsers();
  const Triple TheTriple(Arguments[1]);
  std::string Error;
  const Machine TheMachine{*TargetRegistry::lookupTarget(TheTriple, Error), TheTriple,
                           Arguments[2]};
  int Finished = -1;
  for (std::string Line; std::getline(std::cin, Line); std::cout << std::endl) {
    std::istringstream Words(Line);
    int Group = 0, Opcode = 0;
    Words >> Group >> Opcode;
    MCInst Inst;
    Inst.setOpcode(Opcode);
    char Letter = 0;
    for (int64_t Value = 0; Words >> Letter >> Value;) {
      Inst.addOperand(Letter == 'r' ? MCOperand::createReg(Value) : MCOperand::createImm(Value));
    }
    if (Group != Finished && printApart(TheMachine, Inst)) Finished = Group;
  }
}
