// Wren's instructions.

//--- Arithmetic

// One form on two registers, and one on a register and an immediate.
multiclass Arithmetic<int operation, string mnemonic, Immediate immediate, bit commutes> {
  let isCommutable = commutes in
    def "" : RegisterFormat<operation, mnemonic>;
  def I : ImmediateFormat<!add(0x10, operation), (ins GPR:$ra, immediate:$imm),
                          mnemonic # "i $rd, $ra, $imm">;
}

defm ADD : Arithmetic<0, "add", simm16, true>;
defm AND : Arithmetic<1, "and", uimm16, true>;
defm OR  : Arithmetic<2, "or",  uimm16, true>;
defm XOR : Arithmetic<3, "xor", uimm16, true>;
defm SLT : Arithmetic<4, "slt", simm16, false>;

def SUB : RegisterFormat<0x005, "sub">;
def SHL : RegisterFormat<0x006, "shl">;
def SHR : RegisterFormat<0x007, "shr">;

let Predicates = [HasMul], isCommutable = true in
  def MUL : RegisterFormat<0x100, "mul">;

// Replaces the upper half of a register and keeps the lower, so it reads the register it writes.
def MOVHI : ImmediateFormat<0x18, (ins GPR:$old, uimm16:$imm), "movhi $rd, $imm"> {
  let ra = 0;
  let Constraints = "$old = $rd";
}

//--- Memory

let mayLoad = true in
class Load<bits<8> opcode, string mnemonic>
    : ImmediateFormat<opcode, (ins (address $ra, $imm):$address), mnemonic # " $rd, $address">;

let mayStore = true in
class Store<bits<8> opcode, string mnemonic>
    : SplitFormat<opcode, (ins GPR:$rb, (address $ra, $imm):$address),
                  mnemonic # " $rb, $address">;

def LDB : Load<0x20, "ldb">;
def LDH : Load<0x21, "ldh">;
def LDW : Load<0x22, "ldw">;
def STB : Store<0x28, "stb">;
def STH : Store<0x29, "sth">;
def STW : Store<0x2a, "stw">;

//--- Control flow

let isBranch = true, isTerminator = true in
class Branch<bits<8> opcode, string mnemonic>
    : SplitFormat<opcode, (ins GPR:$ra, GPR:$rb, near:$imm), mnemonic # " $ra, $rb, $imm">;

def BEQ : Branch<0x30, "beq">;
def BNE : Branch<0x31, "bne">;
def BLT : Branch<0x32, "blt">;
def BGE : Branch<0x33, "bge">;

// Both leave the address of the next instruction in `rd`.
let isCall = true in {
  def JAL : JumpFormat<0x38, "jal">;
  def JALR : ImmediateFormat<0x39, (ins GPR:$ra, simm16:$imm), "jalr $rd, $ra, $imm">;
}

//--- Pseudos

let isMoveReg = true, isAsCheapAsAMove = true in
  def MOV : WrenPseudo<(outs GPR:$rd), (ins GPR:$ra), (ADDI GPR:$rd, GPR:$ra, 0)>;

let isMoveImm = true, isAsCheapAsAMove = true, isReMaterializable = true in
  def MOVI : WrenPseudo<(outs GPR:$rd), (ins simm16:$imm), (ADDI GPR:$rd, ZERO, simm16:$imm)>;

let mayLoad = true, Uses = [SP] in
  def RELOAD : WrenPseudo<(outs GPR:$rd), (ins simm16:$offset),
                          (LDW GPR:$rd, (address SP, simm16:$offset))>;

let isCall = true, Defs = [LR] in
  def CALL : WrenPseudo<(outs), (ins far:$target), (JAL LR, far:$target)>;

let isTerminator = true, isBarrier = true in {
  let isBranch = true in
    def JMP : WrenPseudo<(outs), (ins far:$target), (JAL ZERO, far:$target)>;
  let isReturn = true, Uses = [LR] in
    def RET : WrenPseudo<(outs), (ins), (JALR ZERO, LR, 0)>;
}
