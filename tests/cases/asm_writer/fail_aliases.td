// ARGS: -gen-asm-writer
include "../inputs/printed.td"

def Pointer : Op<(outs ByMode:$d), (ins), "pointer $d">;
def Narrow : Op<(outs Low:$d), (ins), "narrow $d">;
class Pairs<int count> : Needs<!dag(any_of, !listsplat((all_of FeatureA, FeatureB), count), ?)>;
def Huge : Pairs<11>;
def Both : Op<(outs), (ins small:$a, small:$b), "both $a, $b">;

def A01 : InstAlias<"a", (Reg)>;
def A02 : InstAlias<"a $d", (Bump Reg:$d, Reg:$d, 1)>;
def A03 : InstAlias<"a $d", (Add Reg:$d, Low:$d, R0)>;
def A04 : InstAlias<"a $d", (Narrow Reg:$d)>;
def A05 : InstAlias<"a", (Narrow R3)>;
def A06 : InstAlias<"a", (Narrow 1)>;
def A07 : InstAlias<"a", (Narrow Low)>;
def A08 : InstAlias<"a", (Bump R0, 1:$i)>;
def A09 : InstAlias<"a", (Load R0, (mem R0))>;
def A10 : InstAlias<"a", (Load R0, 0)>;
def A11 : InstAlias<"a", (Pointer R0)>;
def A12 : InstAlias<"a", (AddImm R0, R0, 0x100000000)>;
def A13 : InstAlias<"a $x", (AddImm R0, R0, 1)>;
def A14 : InstAlias<"a $$1", (AddImm R0, R0, 2)>;
def A15 : InstAlias<"a ${d:high}", (AddImm Reg:$d, R0, 3)>;
def A16 : InstAlias<"a", (AddImm R0, R0, 4)>, Requires<[Huge]>;
def A17 : InstAlias<"a", (AddImm R0, R0, 5)>, Requires<[Pairs<6>]>;
def A18 : InstAlias<"a $i", (Both small:$i, small:$i)>;
def A19 : InstAlias<"a", (AddImm Reg:$d, R0, 6)>;

// EXPECTED
// err: fail_aliases.td:10:5: error: the alias "a" stands for Reg, which is no instruction [alias-not-an-instruction]
// err: def A01 : InstAlias<"a", (Reg)>;
// err:     ^
// err: fail_aliases.td:11:5: error: the alias "a $d" gives 'Bump' the wrong number of operands: 3, where it takes 2 (Reg:$d, small:$i) [alias-operand-count]
// err: def A02 : InstAlias<"a $d", (Bump Reg:$d, Reg:$d, 1)>;
// err:     ^
// err: fail_aliases.td:12:5: error: the alias "a $d" gives '$d' two types, 'Reg' and 'Low' [alias-operand-types]
// err: def A03 : InstAlias<"a $d", (Add Reg:$d, Low:$d, R0)>;
// err:     ^
// err: fail_aliases.td:13:5: error: the alias "a $d" gives Reg:$d for '$d', but 'Reg' is no sub-class of 'Low' [alias-register-class]
// err: def A04 : InstAlias<"a $d", (Narrow Reg:$d)>;
// err:     ^
// err: fail_aliases.td:14:5: error: the alias "a" gives R3 for '$d', but that register is not in 'Low' [alias-register-class]
// err: def A05 : InstAlias<"a", (Narrow R3)>;
// err:     ^
// err: fail_aliases.td:15:5: error: the alias "a" gives 1 for '$d', where a register class, a register or 'zero_reg' must stand [alias-operand-kind]
// err: def A06 : InstAlias<"a", (Narrow 1)>;
// err:     ^
// err: fail_aliases.td:16:5: error: the alias "a" gives Low for '$d', but no ':$name' after it [alias-operand-name]
// err: def A07 : InstAlias<"a", (Narrow Low)>;
// err:     ^
// err: fail_aliases.td:17:5: error: the alias "a" gives 1:$i for '$i', but a fixed value takes no name [alias-operand-name]
// err: def A08 : InstAlias<"a", (Bump R0, 1:$i)>;
// err:     ^
// err: fail_aliases.td:18:5: error: the alias "a" gives (mem R0) for '$m', whose parts must be written as (mem ...) with 2 arguments [alias-operand-parts]
// err: def A09 : InstAlias<"a", (Load R0, (mem R0))>;
// err:     ^
// err: fail_aliases.td:19:5: error: the alias "a" gives 0 for '$m', where a record of class 'Operand' must stand [alias-operand-kind]
// err: def A10 : InstAlias<"a", (Load R0, 0)>;
// err:     ^
// err: fail_aliases.td:20:5: error: the alias "a" gives R0 for '$d', whose registers depend on the hardware mode [alias-class-by-mode]
// err: def A11 : InstAlias<"a", (Pointer R0)>;
// err:     ^
// err: ../inputs/printed.td:16:5: note: 'ByMode' is defined here
// err: def ByMode : RegClassByHwMode<[DefaultMode, Wide], [Low, Reg]>;
// err:     ^
// err: fail_aliases.td:21:5: error: the fixed operand of 'A12' is 4294967296, but LLVM's alias condition holds only -2147483648 to 2147483647 [unprintable-alias]
// err: def A12 : InstAlias<"a", (AddImm R0, R0, 0x100000000)>;
// err:     ^
// err: fail_aliases.td:7:5: error: a printed alias or a compression pattern cannot test 'Huge': as an 'all_of' of 'any_of's, its condition has more than 1024 of them [feature-condition-too-large]
// err: def Huge : Pairs<11>;
// err:     ^
// err: fail_aliases.td:22:5: error: this alias cannot be printed: its result has no '$x'; with an 'EmitPriority' of 0 it is only read [unprintable-alias]
// err: def A13 : InstAlias<"a $x", (AddImm R0, R0, 1)>;
// err:     ^
// err: fail_aliases.td:23:5: error: this alias cannot be printed: its text has a dollar sign; with an 'EmitPriority' of 0 it is only read [unprintable-alias]
// err: def A14 : InstAlias<"a $$1", (AddImm R0, R0, 2)>;
// err:     ^
// err: fail_aliases.td:24:5: error: this alias cannot be printed: its text has the modifier 'high'; with an 'EmitPriority' of 0 it is only read [unprintable-alias]
// err: def A15 : InstAlias<"a ${d:high}", (AddImm Reg:$d, R0, 3)>;
// err:     ^
// err: fail_aliases.td:26:5: error: the number of conditions of 'A17' is 451, but LLVM's AliasPattern::NumConds holds only 0 to 255 [unprintable-alias]
// err: def A17 : InstAlias<"a", (AddImm R0, R0, 5)>, Requires<[Pairs<6>]>;
// err:     ^
// err: fail_aliases.td:28:5: error: this alias cannot be printed: its text would lose '$d'; with an 'EmitPriority' of 0 it is only read [unprintable-alias]
// err: def A19 : InstAlias<"a", (AddImm Reg:$d, R0, 6)>;
// err:     ^
// err: fail_aliases.td:27:5: error: this alias cannot be printed: it repeats '$i', and LLVM's tables can compare only registers; with an 'EmitPriority' of 0 it is only read [unprintable-alias]
// err: def A18 : InstAlias<"a $i", (Both small:$i, small:$i)>;
// err:     ^
