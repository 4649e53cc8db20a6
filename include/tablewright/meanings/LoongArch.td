// What LoongArch's operands mean.

include "tablewright/Meanings.td"

def : Machine {
  let RegisterNames = "RegAliasName";
  let RegisterPrefix = "$";
  let AddressWidth = (when (lacks "64bit"), 32, 64);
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

// The offsets of `jirl` and `jiscr0` have the same hooks, and count from a register.
def : Meaning<["simm16_lsl2_br", "simm26_b", "simm26_symbol",
               "BEQZ.imm21", "BNEZ.imm21", "BCEQZ.imm21", "BCNEZ.imm21"]> {
  let From = PC;
}

// `ud` is the `amswap.w` whose operands would be illegal.
def : InstructionDecoder<["DecodeAMOrUDInstruction"], (any (ne $rk, 1), (ne $rd, $rj))>;
def : InstructionDecoder<["UD"]>;

//--- What instructions do, where the description does not say

def : JumpsAndLinks<["JIRL"], calls = (ne $rd, 0), returns = (eq $rj, 1)>;
foreach i = [0, 1] in
  def : Behaviour<["jiscr" # i]> {
    let Branches = Always;
    let Uses = [Unnamed<"SCR" # i>];
  }
def : Behaviour<["armmtflag", "x86mtflag"]> { let Sources = ["rd"]; }
def : Behaviour<["armmove", "ld[lr].[wd]"]> { let Updates = ["rd"]; }
def : Behaviour<["ertn"]> { let Returns = Always; }
def : UsesMemory<["asrt*", "cacop", "preld*"]>;
def : UsesMemory<["lddir", "ldpte"], loads = true>;
