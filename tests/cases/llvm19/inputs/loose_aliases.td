// Aliases that give the parts of operands one by one, as was done up to LLVM 21.
include "../asm_matcher/inputs/base.td"

def Tiny : Parsed;
def Low : RegisterClass<"Tiny", [i32], 32, (add R0, R1)>;

def FlagClass : AsmOperandClass { let Name = "Flag"; let IsOptional = true; }
def PairClass : AsmOperandClass { let Name = "Pair"; }
def flag : Operand<i32> { let ParserMatchClass = FlagClass; }
def address : Operand<iPTR> { let MIOperandInfo = (ops Reg:$base, i32imm:$offset); }
def pair : Operand<i64> { let MIOperandInfo = (ops i32imm, i32imm); let ParserMatchClass = PairClass; }
def status : OptionalDefOperand<OtherVT, (ops Low), (ops (i32 zero_reg))> {
  let ParserMatchClass = FlagClass;
}

def LOAD : Op<"load $d, $a, $f", (outs Reg:$d), (ins address:$a, flag:$f)>;
def SET : Op<"set $p, $s", (outs), (ins pair:$p, status:$s)>;

def : InstAlias<"peek $d, $b", (LOAD Reg:$d, Low:$b, 0, 1)>;
def : InstAlias<"top $n", (LOAD R0, R3, i32imm:$n, 2)>;
def : InstAlias<"touch ${a.offset}(${a.base})", (LOAD R1, address:$a, 3)>;
def : InstAlias<"put $p", (SET pair:$p, R1)>;
def : InstAlias<"half $n $s", (SET i32imm:$n, zero_reg, status:$s)>;
def : InstAlias<"none", (SET 0, 0, zero_reg)>;
def : MnemonicAlias<"fetch", "load">;
