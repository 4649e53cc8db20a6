// An operand as it was written, before the matcher has chosen an instruction.
#pragma once

#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCParser/MCParsedAsmOperand.h>
#include <llvm/Support/raw_ostream.h>

namespace llvm {

struct WrenOperand : MCParsedAsmOperand {
  enum Kind { kMnemonic, kRegister, kNumber, kAddress };

  WrenOperand(Kind kind, StringRef text, MCRegister reg = {}, int64_t number = 0)
      : kind(kind), text(text), reg(reg), number(number) {}

  bool isToken() const override { return kind == kMnemonic; }
  bool isReg() const override { return kind == kRegister; }
  bool isImm() const override { return kind == kNumber; }
  bool isMem() const override { return kind == kAddress; }
  StringRef getToken() const { return text; }
  MCRegister getReg() const override { return reg; }
  SMLoc getStartLoc() const override { return SMLoc::getFromPointer(text.begin()); }
  SMLoc getEndLoc() const override { return SMLoc::getFromPointer(text.end()); }
  void print(raw_ostream& out, const MCAsmInfo&) const override { out << text; }

  // Each `PredicateMethod` of WrenOperands.td.
  template <unsigned Width>
  bool isSigned() const {
    return isImm() && isInt<Width>(number);
  }
  template <unsigned Width>
  bool isUnsigned() const {
    return isImm() && isUInt<Width>(number);
  }
  template <unsigned Width>
  bool isDistance() const {
    return isImm() && isShiftedInt<Width, 2>(number);
  }
  bool isAddress() const { return isMem() && isInt<16>(number); }

  // Each `RenderMethod`.
  void addRegOperands(MCInst& inst, unsigned) const { inst.addOperand(MCOperand::createReg(reg)); }
  void addImmOperands(MCInst& inst, unsigned) const {
    inst.addOperand(MCOperand::createImm(number));
  }
  void addAddressOperands(MCInst& inst, unsigned) const {
    addRegOperands(inst, 1);
    addImmOperands(inst, 1);
  }

  Kind kind;
  /// A part of the source.
  StringRef text;
  MCRegister reg;
  int64_t number;
};

}  // namespace llvm
