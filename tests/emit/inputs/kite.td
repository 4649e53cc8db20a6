// Instructions of 1 to 10 bytes.
include "llvm/Target/Target.td"

def KiteInfo : InstrInfo;
def Kite : Target { let InstructionSet = KiteInfo; }

let Namespace = "Kite" in
  foreach i = 0...15 in
    def R#i : Register<"r"#i>;
def GPR : RegisterClass<"Kite", [i32], 32, (sequence "R%u", 0, 15)>;

def uimm16 : Operand<i32>;
def uimm32 : Operand<i32>;
def address : Operand<i32> { let MIOperandInfo = (ops GPR:$base, uimm16:$offset); }

class Op<dag outputs, dag inputs, dag encoding> : Instruction {
  let Namespace = "Kite";
  let OutOperandList = outputs;
  let InOperandList = inputs;
  dag Inst = encoding;
}

def NOP : Op<(outs), (ins), (ascend 0b00000000)>;

let Constraints = "$old = $rd" in
  def INC : Op<(outs GPR:$rd), (ins GPR:$old), (ascend 0b0001, (operand "$rd", 4))>;

// These two differ only past their first byte.
def LOAD : Op<(outs GPR:$rd), (ins address:$a),
              (ascend 0b0010, (operand "$rd", 4), 0b0000, (operand "$a.base", 4),
                      (slice "$a.offset", 15, 8), (slice "$a.offset", 7, 0))>;
def FILL : Op<(outs), (ins GPR:$ra, GPR:$rb, uimm32:$value, uimm16:$count),
              (ascend 0b0010, (operand "$ra", 4), 0b0001, (operand "$rb", 4),
                      (operand "$count", 16), 0b00000000, (operand "$value", 32), 0b10100101)>;

#ifndef PLAIN
// The tied input must go through the output's method too. In llvm-tblgen's decoder it does not.
let Constraints = "$old = $rd" in
  def FLIP : Op<(outs GPR:$rd), (ins GPR:$old),
                (ascend 0b0011, (operand "$rd", 4, (encoder "encodeFlipped"),
                                                   (decoder "decodeFlipped")))>;
#endif
