// ARGS: -gen-asm-matcher -asmparsernum=1 -match-prefix=KEEP
// SHOW: static const MatchEntry MatchTable
// SHOW: static const OperandMatchEntry
include "inputs/base.td"

def Second : AsmParser {
  let AsmParserClassName = "SecondParser";
  let ShouldEmitMatchRegisterName = false;
  let CallCustomParserForAllOperands = true;
  let OperandParserMethod = "parseAny";
}
def Tiny : Parsed<[DefaultAsmParser, Second]>;

def FlagClass : AsmOperandClass { let Name = "Flag"; let IsOptional = true; }
def flag : Operand<i32> { let ParserMatchClass = FlagClass; }
def KEEP : Op<"keep $f, $a, $b", (outs), (ins flag:$f, Reg:$a, Reg:$b)>;
def DROP : Op<"drop">;
def : InstAlias<"kept", (KEEP 1, R0, R1)>;
def : InstAlias<"dropped", (DROP)>;
def : MnemonicAlias<"hold", "keep">;

// EXPECTED
// out: static const MatchEntry MatchTable0[] = {
// out:   {0 /* keep */, Tiny::KEEP, Convert__Flag1_0__Reg1_1__Reg1_2, AMFBS_None, {MCK_Flag, MCK_Reg, MCK_Reg},},
// out:   {5 /* kept */, Tiny::KEEP, Convert__imm_95_1__regR0__regR1, AMFBS_None, {},},
// out: };
// out: static const OperandMatchEntry OperandMatchTable[2] = {
// out:   {0 /* keep */, 7, MCK_Reg, AMFBS_None},
// out:   {0 /* keep */, 1, MCK_Flag, AMFBS_None},
// out: };
