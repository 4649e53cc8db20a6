// ARGS: -gen-asm-matcher
include "inputs/base.td"

def Tiny : Parsed;
def pair : Operand<i32> { let MIOperandInfo = (ops Reg, Reg); }
def A : Op<"a $dts", (outs Reg:$dst)>;
def B : Op<"b $base", (outs), (ins (pair $base, $index):$address)>;
def vague : unknown_class;
def C : Op<"c $x", (outs), (ins vague:$x)>;
def D : Op<"d $d", (outs Reg:$d)> { let TwoOperandAliasConstraint = "$s = $d"; }
def MOV : Op<"mov $d, $s", (outs Reg:$d), (ins Reg:$s)>;
def : InstAlias<"e $d, $other", (MOV Reg:$d, R0)>;
def : InstAlias<"f $d", (MOV Reg:$d, Reg:$s)>;
def : InstAlias<"g $d, $d", (MOV Reg:$d, R0)>;

// EXPECTED
// err: fail_operands.td:6:5: error: the assembly string of 'A' has '$dts', which is no operand; did you mean 'dst'? [unknown-operand]
// err: def A : Op<"a $dts", (outs Reg:$dst)>;
// err:     ^
// err: fail_operands.td:7:5: error: the assembly string of 'B' has '$base', which is part of an operand; an assembler reads only whole ones [unknown-operand]
// err: def B : Op<"b $base", (outs), (ins (pair $base, $index):$address)>;
// err:     ^
// err: fail_operands.td:8:5: error: an assembler cannot read 'vague', which is no Operand and no register class [unparsable-operand]
// err: def vague : unknown_class;
// err:     ^
// err: fail_operands.td:9:5: note: it is an operand here
// err: def C : Op<"c $x", (outs), (ins vague:$x)>;
// err:     ^
// err: fail_operands.td:10:5: error: the TwoOperandAliasConstraint of 'D' must read '$a = $b', for two operands of its assembly string, but is '$s = $d' [bad-two-operand-form]
// err: def D : Op<"d $d", (outs Reg:$d)> { let TwoOperandAliasConstraint = "$s = $d"; }
// err:     ^
// err: fail_operands.td:12:1: error: this alias writes '$other', but its result lacks it [unknown-operand]
// err: def : InstAlias<"e $d, $other", (MOV Reg:$d, R0)>;
// err: ^
// err: fail_operands.td:13:1: error: the result of this alias needs '$s', but its assembly string lacks it [unwritten-operand]
// err: def : InstAlias<"f $d", (MOV Reg:$d, Reg:$s)>;
// err: ^
// err: fail_operands.td:14:1: error: this alias repeats '$d', but nothing would check that both are the same: that takes a tie, and a parser that does not report near misses [unchecked-operand]
// err: def : InstAlias<"g $d, $d", (MOV Reg:$d, R0)>;
// err: ^
