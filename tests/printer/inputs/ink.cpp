// Answers each line of its input, such as "print AC : Add r1 r2 r3". Before the colon come a task
// and the features that are on, and after it an instruction's name and operands.
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>

#include <iostream>

using namespace llvm;

namespace llvm::Ink {
enum { FeatureA, FeatureB, FeatureC };
}

#define GET_REGINFO_ENUM
#define GET_REGINFO_MC_DESC
#include "registers.inc"
#define GET_INSTRINFO_ENUM
#define GET_INSTRINFO_MC_DESC
#include "instructions.inc"
#define GEN_COMPRESS_INSTR
#define GEN_UNCOMPRESS_INSTR
#include "compress.inc"

constexpr uint64_t kAddress = 100;

/// `Subtarget` is empty for a writer that does not pass one.
template <typename... Subtarget>
struct PrinterBase : MCInstPrinter {
  using MCInstPrinter::MCInstPrinter;

  void printInst(const MCInst*, uint64_t, StringRef, const MCSubtargetInfo&,
                 raw_ostream&) override {}

  static void printOperand(const MCInst* inst, unsigned slot, const Subtarget&...,
                           raw_ostream& out) {
    const MCOperand& operand = inst->getOperand(slot);
    operand.isReg() ? out << 'r' << operand.getReg() - Ink::R0 : out << operand.getImm();
  }
  static void printOperand(const MCInst* inst, uint64_t address, unsigned slot, const Subtarget&...,
                           raw_ostream& out) {
    out << address + inst->getOperand(slot).getImm();
  }
  template <typename... Arguments>
  static void printTarget(Arguments&&... arguments) {
    std::get<sizeof...(arguments) - 1>(std::tie(arguments...)) << '@';
    printOperand(arguments...);
  }
  static void printNamed(const MCInst* inst, unsigned slot, const Subtarget&... subtarget,
                         raw_ostream& out) {
    printOperand(inst, slot, subtarget..., out << '%');
  }
  static void printMem(const MCInst* inst, unsigned slot, const Subtarget&... subtarget,
                       raw_ostream& out) {
    printOperand(inst, slot, subtarget..., out << '[');
    printOperand(inst, slot + 1, subtarget..., out << '+');
    out << ']';
  }
};

#define DECLARE_PRINTER(Name, Base, ...)                                                    \
  struct Name : Base {                                                                      \
    using PrinterBase::PrinterBase;                                                         \
    std::pair<const char*, uint64_t> getMnemonic(const MCInst&) const override;             \
    void printInstruction(const MCInst*, uint64_t, __VA_ARGS__);                            \
    bool printAliasInstr(const MCInst*, uint64_t, __VA_ARGS__);                             \
    void printCustomAliasOperand(const MCInst*, uint64_t, unsigned, unsigned, __VA_ARGS__); \
    static const char* getRegisterName(MCRegister);                                         \
  };

namespace full {
DECLARE_PRINTER(InkInstPrinter, PrinterBase<MCSubtargetInfo>, const MCSubtargetInfo&, raw_ostream&)
#define PRINT_ALIAS_INSTR
#include "full.inc"
}  // namespace full

namespace other {
DECLARE_PRINTER(InkOtherPrinter, PrinterBase<>, raw_ostream&)
#define PRINT_ALIAS_INSTR
#include "other.inc"
}  // namespace other

namespace one_alias {
DECLARE_PRINTER(InkOtherPrinter, PrinterBase<>, raw_ostream&)
#define PRINT_ALIAS_INSTR
#include "one_alias.inc"
}  // namespace one_alias

namespace no_aliases {
DECLARE_PRINTER(InkOtherPrinter, PrinterBase<>, raw_ostream&)
#define PRINT_ALIAS_INSTR
#include "no_aliases.inc"
}  // namespace no_aliases

struct Machine {
  Machine() {
    InitInkMCInstrInfo(&instructions);
    InitInkMCRegisterInfo(&registers, Ink::R0);
  }

  MCInst parse(StringRef text) const {
    SmallVector<StringRef> words;
    text.split(words, ' ');
    MCInst inst;
    while (instructions.getName(inst.getOpcode()) != words.front()) {
      inst.setOpcode(inst.getOpcode() + 1);
    }
    for (StringRef word : drop_begin(words)) {
      const bool is_register = word.consume_front("r");
      const int value = std::stoi(word.str());
      inst.addOperand(is_register ? MCOperand::createReg(Ink::R0 + value)
                                  : MCOperand::createImm(value));
    }
    return inst;
  }

  /// As `parse` reads it.
  void list(const MCInst& inst) const {
    outs() << instructions.getName(inst.getOpcode());
    for (unsigned slot = 0; slot < inst.size(); ++slot) {
      PrinterBase<>::printOperand(&inst, slot, outs() << ' ');
    }
  }

  template <typename Printer, typename... Subtarget>
  void print(const MCInst& inst, const Subtarget&... subtarget) const {
    Printer printer(syntax, instructions, registers);
    if (printer.printAliasInstr(&inst, kAddress, subtarget..., outs())) return;
    printer.printInstruction(&inst, kAddress, subtarget..., outs());
  }

  MCAsmInfo syntax;
  MCInstrInfo instructions;
  MCRegisterInfo registers;
};

int main() {
  const Machine machine;
  for (std::string line; std::getline(std::cin, line); outs() << '\n') {
    const auto [head, text] = StringRef(line).split(" : ");
    const auto [task, features] = head.split(' ');
    MCSubtargetInfo subtarget(Triple(), "", "", "", {}, {}, {}, nullptr, nullptr, nullptr, nullptr,
                              nullptr, nullptr);
    for (const char letter : features) subtarget.ToggleFeature(Ink::FeatureA + (letter - 'A'));
    const MCInst inst = machine.parse(text);

    outs() << line << " => ";
    if (task == "print") machine.print<full::InkInstPrinter>(inst, subtarget);
    if (task == "other") machine.print<other::InkOtherPrinter>(inst);
    if (task == "one_alias") machine.print<one_alias::InkOtherPrinter>(inst);
    if (task == "no_aliases") machine.print<no_aliases::InkOtherPrinter>(inst);
    if (task.ends_with("compress")) {
      MCInst result;
      const auto convert = task == "compress" ? compressInst : uncompressInst;
      machine.list(convert(result, inst, subtarget) ? result : inst);
    }
  }
}
