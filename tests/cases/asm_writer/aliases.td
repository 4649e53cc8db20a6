// Each kind of condition, the order of patterns, and the aliases that are not printed.
// ARGS: -gen-asm-writer
// SHOW: OpToPatterns[] =
// SHOW: Conds[] =
// SHOW: char AsmStrings[] =
// SHOW: ::printCustomAliasOperand(
include "../inputs/printed.td"

def : InstAlias<"move\t$d, $a", (AddImm Reg:$d, Low:$a, 0)>;
def : InstAlias<"dec $d", (AddImm Reg:$d, Reg:$d, -1), 2>;
def : InstAlias<"inc \\{$d\\}", (Bump Reg:$d, 1)>;
def : InstAlias<"near $d, ${i}", (Load Reg:$d, (mem R3, small:$i))>;
def : InstAlias<"touch $m", (Load zero_reg, mem:$m)>;
def : InstAlias<"jump $to", (Branch R0, target:$to)>;
def : InstAlias<"skip $r", (Branch Named:$r, 8)>;
def : InstAlias<"zero $d", (Add ByMode:$d, R0, R0)>;

def : InstAlias<"all $d", (Add Reg:$d, R1, R0)>,
      Requires<[Needs<(all_of FeatureA, (not FeatureB))>, Predicate<"other()">]>;
def : InstAlias<"any $d", (Add Reg:$d, R1, R1)>,
      Requires<[Needs<(any_of (not FeatureA), FeatureB)>]>;
def : InstAlias<"nested $d", (Add Reg:$d, R1, R2)>,
      Requires<[Needs<(any_of FeatureA, (any_of FeatureB, FeatureC))>]>;

// Ambiguous, longer than the instruction, and only for reading, so that its fault goes unseen.
def : InstAlias<"this $d", (Add Reg:$d, R2, R2)>;
def : InstAlias<"that $d", (Add Reg:$d, R2, R2)>;
def : InstAlias<"a b c d $d", (Add Reg:$d, R3, R3)>;
def : InstAlias<"unread", (Add), 0>;

// EXPECTED
// out:   static const PatternsForOpcode OpToPatterns[] = {
// out:     {Ink::Add, 0, 4},
// out:     {Ink::AddImm, 4, 2},
// out:     {Ink::Branch, 6, 2},
// out:     {Ink::Bump, 8, 1},
// out:     {Ink::Load, 9, 2},
// out:   };
// out:   static const AliasPatternCond Conds[] = {
// out:     // Pattern 0, for Add
// out:     {AliasPatternCond::K_RegClassByHwMode, Ink::ByMode},
// out:     {AliasPatternCond::K_Reg, Ink::R0},
// out:     {AliasPatternCond::K_Reg, Ink::R0},
// out:     // Pattern 1, for Add
// out:     {AliasPatternCond::K_RegClass, Ink::RegRegClassID},
// out:     {AliasPatternCond::K_Reg, Ink::R1},
// out:     {AliasPatternCond::K_Reg, Ink::R0},
// out:     {AliasPatternCond::K_Feature, Ink::FeatureA},
// out:     {AliasPatternCond::K_NegFeature, Ink::FeatureB},
// out:     // Pattern 2, for Add
// out:     {AliasPatternCond::K_RegClass, Ink::RegRegClassID},
// out:     {AliasPatternCond::K_Reg, Ink::R1},
// out:     {AliasPatternCond::K_Reg, Ink::R1},
// out:     {AliasPatternCond::K_OrNegFeature, Ink::FeatureA},
// out:     {AliasPatternCond::K_OrFeature, Ink::FeatureB},
// out:     {AliasPatternCond::K_EndOrFeatures, 0},
// out:     // Pattern 3, for Add
// out:     {AliasPatternCond::K_RegClass, Ink::RegRegClassID},
// out:     {AliasPatternCond::K_Reg, Ink::R1},
// out:     {AliasPatternCond::K_Reg, Ink::R2},
// out:     {AliasPatternCond::K_OrFeature, Ink::FeatureA},
// out:     {AliasPatternCond::K_OrFeature, Ink::FeatureB},
// out:     {AliasPatternCond::K_OrFeature, Ink::FeatureC},
// out:     {AliasPatternCond::K_EndOrFeatures, 0},
// out:     // Pattern 4, for AddImm
// out:     {AliasPatternCond::K_RegClass, Ink::RegRegClassID},
// out:     {AliasPatternCond::K_TiedReg, 0},
// out:     {AliasPatternCond::K_Imm, uint32_t(-1)},
// out:     // Pattern 5, for AddImm
// out:     {AliasPatternCond::K_RegClass, Ink::RegRegClassID},
// out:     {AliasPatternCond::K_RegClass, Ink::LowRegClassID},
// out:     {AliasPatternCond::K_Imm, uint32_t(0)},
// out:     // Pattern 6, for Branch
// out:     {AliasPatternCond::K_Reg, Ink::R0},
// out:     // Pattern 7, for Branch
// out:     {AliasPatternCond::K_RegClass, Ink::RegRegClassID},
// out:     {AliasPatternCond::K_Imm, uint32_t(8)},
// out:     // Pattern 8, for Bump
// out:     {AliasPatternCond::K_RegClass, Ink::RegRegClassID},
// out:     {AliasPatternCond::K_Ignore, 0},
// out:     {AliasPatternCond::K_Imm, uint32_t(1)},
// out:     // Pattern 9, for Load
// out:     {AliasPatternCond::K_RegClass, Ink::RegRegClassID},
// out:     {AliasPatternCond::K_Reg, Ink::R3},
// out:     {AliasPatternCond::K_Custom, 1},
// out:     // Pattern 10, for Load
// out:     {AliasPatternCond::K_Reg, Ink::NoRegister},
// out:   };
// out:   static const char AsmStrings[] =
// out:     /* 0 */ "zero $\x01\0"
// out:     /* 8 */ "all $\x01\0"
// out:     /* 15 */ "any $\x01\0"
// out:     /* 22 */ "nested $\x01\0"
// out:     /* 32 */ "dec $\x01\0"
// out:     /* 39 */ "move	$\x01, $\x02\0"
// out:     /* 51 */ "jump $\xFF\x02\x01\0"
// out:     /* 61 */ "skip $\xFF\x01\x02\0"
// out:     /* 71 */ "inc {$\x01}\0"
// out:     /* 80 */ "near $\x01, $\x03\0"
// out:     /* 92 */ "touch $\xFF\x02\x03\0"
// out:   ;
// out: void InkInstPrinter::printCustomAliasOperand(const MCInst *MI, uint64_t Address,
// out:     unsigned OpIdx, unsigned PrintMethodIdx, const MCSubtargetInfo &STI, raw_ostream &OS) {
// out:   switch (PrintMethodIdx) {
// out:   default: llvm_unreachable("no print method has this number"); break;
// out:   case 0: printTarget(MI, Address, OpIdx, STI, OS); break;
// out:   case 1: printNamed(MI, OpIdx, STI, OS); break;
// out:   case 2: printMem(MI, OpIdx, STI, OS); break;
// out:   }
// out: }
