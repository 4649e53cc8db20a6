// A register by mode, wider opcodes, and a literal that ends before a digit.
// ARGS: -gen-asm-matcher -match-prefix=Push
// DIFFERS: the development tree has its own class for registers by mode.
// SHOW: case CVT_regTop:
// SHOW: char MnemonicTable[]
// SHOW: struct MatchEntry {
include "inputs/register_by_mode.td"

def : InstAlias<"2nd", (Push Top)>;

// EXPECTED
// out:       case CVT_regTop:
// out:         Inst.addOperand(MCOperand::createReg(Ink::RegisterByHwMode::getTop(STI->getHwMode(MCSubtargetInfo::HwMode_RegInfo))));
// out:         break;
// out:       case CVT_95_addRegOperands:
// out:         static_cast<InkOperand &>(*Operands[OpIdx]).addRegOperands(Inst, 1);
// out:         break;
// out:     }
// out:   }
// out: }
// out:       case CVT_regTop:
// out:         Operands[*(p + 1)]->setMCOperandNum(NumMCOperands);
// out:         Operands[*(p + 1)]->setConstraint("m");
// out:         ++NumMCOperands;
// out:         break;
// out:       case CVT_95_addRegOperands:
// out:         Operands[*(p + 1)]->setMCOperandNum(NumMCOperands);
// out:         Operands[*(p + 1)]->setConstraint("m");
// out:         NumMCOperands += 1;
// out:         break;
// out:     }
// out:   }
// out: }
// out: static const char MnemonicTable[] =
// out:     "\003" "2nd\003dup\004push";
// out: struct MatchEntry {
// out:   uint8_t Mnemonic;
// out:   uint32_t Opcode;
// out:   uint8_t ConvertFn;
// out:   uint8_t RequiredFeaturesIdx;
// out:   uint8_t Classes[1]; // InvalidMatchClass fills the rest.
// out:   StringRef getMnemonic() const {
// out:     return StringRef(MnemonicTable + Mnemonic + 1, MnemonicTable[Mnemonic]);
// out:   }
// out: };
