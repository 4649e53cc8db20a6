// What LoongArch's operands mean.

include "tablewright/Meanings.td"

def : Machine {
  let RegisterNames = "RegAliasName";
  let RegisterPrefix = "$";
}

def : Prints<["printOperand", "printAtomicMemOp"], (text $value)>;

foreach n = 1...26 in {
  def : Reads<["decodeUImmOperand<" # n # ">"], [Unsigned<n>]>;
  def : Reads<["decodeUImmOperand<" # n # ", 1>"], [Unsigned<n>, Bias<1>]>;
  def : Reads<["decodeSImmOperand<" # n # ">"], [Signed<n>]>;
  foreach shift = 1...3 in
    def : Reads<["decodeSImmOperand<" # n # ", " # shift # ">"],
                [Signed<n>, Scale<!shl(1, shift)>]>;
}

// The offset of `jirl` has the same hooks, and counts from a register.
def : Meaning<["simm16_lsl2_br", "simm21_lsl2", "simm26_b", "simm26_symbol"]> { let From = PC; }

// `ud` is the `amswap.w` whose operands would be illegal. Its bits alone say so.
def : InstructionDecoder<["DecodeAMOrUDInstruction"]>;

//--- What instructions do, where the description does not say

def : JumpsAndLinks<["JIRL"], calls = (ne $rd, 0), returns = (eq $rj, 1)>;
def : Behaviour<["jiscr[01]"]> { let Branches = Always; }
def : Behaviour<["ertn"]> { let Returns = Always; }
def : UsesMemory<["asrt*", "cacop", "preld*"]>;
def : UsesMemory<["lddir", "ldpte"], loads = true>;
