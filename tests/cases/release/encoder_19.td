// ARGS: -gen-emitter --llvm-release=19
// DIFFERS: the reference has no such flag.
// SHOW: UINT64_C(40960)
// SHOW: switch (
include "../inputs/tiny.td"

def ADDI : Op<(outs Reg:$d), (ins i32imm:$n)> {
  bits<2> d;
  bits<8> n;
  bits<16> Inst = {0b1010, n{7-4}, d, 0b00, n{3-0}};
}

// EXPECTED
// out:     UINT64_C(40960),  // ADDI
// out:     UINT64_C(0)
// out:   };
// out:   switch (opcode) {
// out:     case Tiny::ADDI: {
// out:       // d
// out:       op = getMachineOpValue(MI, MI.getOperand(0), Fixups, STI);
// out:       op &= UINT64_C(3);
// out:       op <<= 6;
// out:       Value |= op;
// out:       // n
// out:       op = getMachineOpValue(MI, MI.getOperand(1), Fixups, STI);
// out:       Value |= (op & UINT64_C(240)) << 4;
// out:       Value |= (op & UINT64_C(15));
// out:       break;
// out:     }
// out:     default: std::string msg;
// out:     raw_string_ostream Msg(msg);
// out:     Msg << "Not supported instr: " << MI;
// out:     report_fatal_error(Msg.str().c_str());
// out:   }
// out:   return Value;
// out: }
// out:   switch (MI.getOpcode()) {
// out:     case Tiny::ADDI: {
// out:       switch (OpNum) {
// out:         case 0:  // d
// out:           return 6;
// out:         case 1:  // n
// out:           return 0;
// out:       }
// out:       break;
// out:     }
// out:   }
// out:   std::string msg;
// out:   raw_string_ostream Msg(msg);
// out:   Msg << "Not supported instr[opcode]: " << MI << "[" << OpNum << "]";
// out:   report_fatal_error(Msg.str().c_str());
// out: }
